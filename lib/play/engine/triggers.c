/* Triggers, and which abilities they set off. */
#include "play/engine/private.h"

/* An announcement is answered at once, so a seat that cannot pay now does not count. */
bool fi_is_awaited_by_others(fi_game *game, unsigned trigger, int owner)
{
    const fi_board *board = board_of(game);
    const bool is_announced = trigger & (FI_ON_ANNOUNCEMENT | FI_ON_ATTACK | FI_ON_DEPLOYING);
    const fi_seat *seat = board->seats, *own = seat + owner, *end = seat + board->rules.seat_count;
    for (const fi_hand_sums *hand = game->hands; seat < end; seat++, hand++) {
        const fi_awaited met = fi_trigger_as_met(trigger, seat == own);
        if (seat->must & met || ((seat->may | hand->triggers) & met &&
                                 (!is_announced || may_afford(seat, hand, FI_ANSWERS))))
            return true;
    }
    return false;
}

/* An action or a reaction is judged by its price, and anything else by its card. */
APART static bool selects_subject(const fi_board *board, const fi_selector *about,
                                  const fi_task *trigger)
{
    const fi_duel_card *card = fi_board_card(board, trigger->card);
    if (trigger->kind != FI_TASK_ABILITY || trigger->holds_card)
        return fi_selects_card(about, card, fi_board_recall(board, trigger->source));
    fi_duel_card priced = *card;
    priced.cost = fi_task_ability(board, trigger)->price;
    return fi_selects_card(about, &priced, NULL);
}

bool fi_meets_trigger(const fi_board *board, const fi_ability *ability, int seat,
                      const fi_task *trigger)
{
    const fi_selector *about = &ability->about;
    if (about->pick == FI_PICK_SELF)
        return true;
    if (!is_plainly_whose(board, about->whose, seat, trigger->seat))
        return false;
    if (trigger->card < 0)
        return !(trigger->trigger & (FI_ON_DAMAGED | FI_ON_REPAIRED)) || !about->kinds ||
               about->kinds & FI_ANY_SEAT;
    if (about->looks_at_card)
        return selects_subject(board, about, trigger);
    return !about->kinds || about->kinds & fi_board_card(board, trigger->card)->kind;
}

static bool is_about(const fi_board *board, const fi_selector *about, const fi_task *task,
                     const fi_task *trigger)
{
    const fi_mark subject = trigger->source;
    return fi_is_whose(board, about, task, trigger->seat) &&
           !(about->other && subject.serial && subject.serial == task->source.serial) &&
           (!about->where ||
            fi_slots_where(board, about, task, trigger->seat) >> fi_slot_at(subject.place) & 1);
}

static bool is_caused_by(const fi_board *board, const fi_selector *cause, const fi_task *task,
                         const fi_task *trigger)
{
    const fi_mark mark = trigger->targets[0];
    if (cause->pick == FI_PICK_SELF)
        return mark.serial && mark.serial == task->source.serial;
    const fi_unit *unit = fi_board_recall(board, mark);
    return unit && fi_is_whose(board, cause, task, fi_seat_at(mark.place)) &&
           !(cause->other && mark.serial == task->source.serial) &&
           fi_selects_card(cause, fi_board_card(board, unit->card), unit);
}

bool fi_is_set_off(const fi_board *board, const fi_task *task)
{
    const fi_ability *ability = fi_task_ability(board, task);
    const fi_task *trigger = &board->tasks[task->answers];
    if ((ability->by_attack && !trigger->is_by_attack) ||
        (ability->by == FI_YOURS && trigger->actor != task->seat) ||
        (ability->by == FI_ENEMYS && fi_board_allies(board, trigger->actor, task->seat)) ||
        (ability->resource && !trigger->units[ability->resource - 1]))
        return false;
    if ((ability->aimed_at.kinds || ability->aimed_at.pick) &&
        fi_aimed_place(board, &ability->aimed_at, task) == FI_NOWHERE)
        return false;
    if ((ability->cause.kinds || ability->cause.pick) &&
        !is_caused_by(board, &ability->cause, task, trigger))
        return false;
    return ability->about.pick == FI_PICK_SELF || is_about(board, &ability->about, task, trigger);
}

/* A window looks at the sources of abilities in this order, and keeps its place in `progress`: the
 * trigger's own card; then each seat's grid, from the next seat on; then the cards that last. */
enum { OWN_CARD = 0, GRIDS = 1 };

APART static bool limits_allow(fi_game *game, const fi_task *task)
{
    const fi_view view = view_of(game, task->seat);
    return fi_limits_allow(&view, task);
}

/* Starts the card's forced abilities from `window->ability` on, until one is left under way. */
static bool start_from(fi_game *game, fi_task *window, int seat, int card, fi_mark source)
{
    fi_board *board = board_of(game);
    const fi_duel_card *played = fi_board_card(board, card);
    const fi_task *trigger = &board->tasks[window->step];
    const bool is_own = window->progress == OWN_CARD;
    while (window->ability < played->ability_count) {
        const fi_ability *ability = &played->abilities[window->ability++];
        const bool is_active = played->kind & FI_DEPLOYABLE || ability->is_lasting;
        if (!is_active || ability->is_optional || (ability->about.pick == FI_PICK_SELF) != is_own ||
            ability->mode || !(ability->triggers & trigger->trigger) ||
            !fi_meets_trigger(board, ability, seat, trigger))
            continue;
        fi_task *task = make_task(&board->tasks[board->depth], FI_TASK_ABILITY, FI_ON_EFFECT, seat,
                                  card, source);
        task->stage = FI_TO_AIM;
        task->answers = window->step;
        task->ability = window->ability - 1;
        if ((!ability->has_plain_trigger && !fi_is_set_off(board, task)) ||
            (ability->limits && !limits_allow(game, task)))
            continue;
        task->count = ability->resource ? trigger->units[ability->resource - 1] : trigger->count;
        fi_note_use(board, push(board));
        if (!ability->asks_nothing || !fi_run_at_once(game, task))
            return true;
    }
    window->ability = 0;
    return false;
}

APART static bool start_from_grids(fi_game *game, fi_task *window, const fi_task *trigger)
{
    fi_board *board = board_of(game);
    const unsigned passed = (unsigned)window->progress - GRIDS;
    unsigned ahead = ~0U << passed % FI_SLOT_BASE;
    for (int turn = (int)(passed / FI_SLOT_BASE); turn < board->rules.seat_count;
         turn++, ahead = ~0U) {
        const int seat = fi_board_seat_after(board, board->active, turn + 1);
        const fi_seat *owner = &board->seats[seat];
        const fi_awaited met = fi_trigger_as_met(trigger->trigger, seat == trigger->seat);
        for (unsigned slots;
             owner->must & met && (slots = fi_slots_with(owner, FI_WITH_FORCED) & ahead);) {
            const int slot = fi_take_slot(&slots), at = GRIDS + turn * FI_SLOT_BASE + slot;
            const fi_unit *unit = &owner->units[slot];
            ahead = ~1U << slot;
            if (!(fi_board_card(board, unit->card)->must & met))
                continue;
            window->ability = window->progress == at ? window->ability : 0;
            window->progress = at;
            if (start_from(game, window, seat, unit->card,
                           (fi_mark){fi_place(seat, slot), unit->serial}))
                return true;
        }
    }
    return false;
}

APART static bool start_from_lasting(fi_game *game, fi_task *window)
{
    const fi_board *board = board_of(game);
    const int lasting = GRIDS + board->rules.seat_count * FI_SLOT_BASE;
    if (window->progress < lasting) {
        window->progress = lasting;
        window->ability = 0;
    }
    for (; window->progress - lasting < board->waiting_count; window->progress++) {
        const fi_task *card = &board->waiting[window->progress - lasting];
        const fi_mark source = {fi_place(card->seat, FI_SLOT_LASTING), 0};
        if (card->progress == FI_LASTS && start_from(game, window, card->seat, card->card, source))
            return true;
    }
    return false;
}

static bool start_for_trigger(fi_game *game, fi_task *window)
{
    const fi_board *board = board_of(game);
    const fi_task *trigger = &board->tasks[window->step];
    if (window->progress == OWN_CARD) {
        if (trigger->card >= 0 &&
            fi_board_card(board, trigger->card)->forced_about_itself & trigger->trigger &&
            start_from(game, window, trigger->seat, trigger->card, trigger->source))
            return true;
        window->progress = GRIDS;
    }
    return game->heard.forced & trigger->trigger &&
           (start_from_grids(game, window, trigger) ||
            (board->waiting_count && start_from_lasting(game, window)));
}

bool fi_start_next_trigger(fi_game *game, fi_task *window)
{
    fi_board *board = board_of(game);
    for (; &board->tasks[window->step] < window && !is_crowded(board); window->step++) {
        if (start_for_trigger(game, window))
            return true;
        window->progress = OWN_CARD;
        window->ability = 0;
    }
    return false;
}
