/* Triggers, and which abilities they set off. */
#include "play/engine/private.h"

/* An announcement is answered at once, so a seat that cannot pay now does not count. */
bool fi_is_awaited_by_others(fi_game *game, unsigned trigger, int owner)
{
    fi_board *board = board_of(game);
    const bool is_announced = trigger & (FI_ON_ANNOUNCEMENT | FI_ON_ATTACK | FI_ON_DEPLOYING);
    fi_awaited awaited = 0;
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const fi_seat *own = &board->seats[seat];
        const fi_hand_sums *hand = sums_of(board, seat);
        const fi_awaited may_pay = -(fi_awaited)(!is_announced | may_afford(own, hand, true));
        awaited |= (own->must | ((own->may | hand->triggers) & may_pay)) >>
                   (seat != owner) * FI_OTHERS_SHIFT;
    }
    return awaited & trigger;
}

/* An action or a reaction is judged by its price, and anything else by its card. */
static bool is_about(const fi_board *board, const fi_selector *about, const fi_task *task,
                     const fi_task *trigger)
{
    const int place = trigger->source.place;
    if (!fi_is_whose(board, about, task, trigger->seat) ||
        (about->other && trigger->source.serial && trigger->source.serial == task->source.serial) ||
        (about->where &&
         !(fi_slots_where(board, about, task, trigger->seat) >> fi_slot_at(place) & 1)))
        return false;
    if (trigger->card < 0)
        return !(trigger->trigger & (FI_ON_DAMAGED | FI_ON_REPAIRED)) || !about->kinds ||
               about->kinds & FI_ANY_SEAT;
    const fi_duel_card *card = fi_board_card(board, trigger->card);
    if (trigger->kind != FI_TASK_ABILITY || trigger->holds_card)
        return fi_selects_card(
            about, card, about->looks_at_card ? fi_board_recall(board, trigger->source) : NULL);
    fi_duel_card priced = *card;
    priced.cost = fi_task_ability(board, trigger)->price;
    return fi_selects_card(about, &priced, NULL);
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
    if (!(ability->triggers & trigger->trigger) || (ability->by_attack && !trigger->is_by_attack) ||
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

/* Starts the card's next forced ability, from `window->ability` on. */
static inline bool start_from(fi_game *game, fi_task *window, int seat, int card, fi_mark source)
{
    fi_board *board = board_of(game);
    const fi_duel_card *played = fi_board_card(board, card);
    const fi_task *trigger = &board->tasks[window->step];
    const bool is_own = window->progress == OWN_CARD;
    if (!((is_own ? played->forced_about_itself : played->must) &
          fi_trigger_as_met(trigger->trigger, seat == trigger->seat)))
        return false;
    while (window->ability < played->ability_count) {
        const fi_ability *ability = &played->abilities[window->ability++];
        const bool is_active = played->kind & FI_DEPLOYABLE || ability->is_lasting;
        if (!is_active || ability->is_optional || (ability->about.pick == FI_PICK_SELF) != is_own ||
            ability->mode || !(ability->triggers & trigger->trigger))
            continue;
        fi_task *task = make_task(&board->tasks[board->depth], FI_TASK_ABILITY, FI_ON_EFFECT, seat,
                                  card, source);
        task->stage = FI_TO_AIM;
        task->answers = window->step;
        task->ability = window->ability - 1;
        if (!fi_is_set_off(board, task))
            continue;
        const fi_view view = view_of(game, seat);
        if (ability->limits && !fi_limits_allow(&view, task))
            continue;
        task->count = ability->resource ? trigger->units[ability->resource - 1] : trigger->count;
        fi_note_use(board, push(board));
        return true;
    }
    window->ability = 0;
    return false;
}

static bool start_from_grids(fi_game *game, fi_task *window)
{
    fi_board *board = board_of(game);
    const int seats = board->rules.seat_count;
    for (int turn = (window->progress - GRIDS) / FI_SLOT_BASE; turn < seats; turn++) {
        const int seat = fi_board_seat_after(board, board->active, turn + 1);
        const int start = GRIDS + turn * FI_SLOT_BASE;
        const fi_seat *owner = &board->seats[seat];
        const fi_task *trigger = &board->tasks[window->step];
        unsigned slots = owner->must & fi_trigger_as_met(trigger->trigger, seat == trigger->seat)
                             ? owner->forced_slots
                             : 0;
        for (slots &= ~0U << (window->progress - start); slots;) {
            const int slot = fi_take_slot(&slots), place = fi_place(seat, slot);
            window->ability = window->progress == start + slot ? window->ability : 0;
            window->progress = start + slot;
            if (start_from(game, window, seat, owner->units[slot].card,
                           fi_board_mark(board, place)))
                return true;
        }
        window->progress = start + FI_SLOT_BASE;
        window->ability = 0;
    }
    return false;
}

static bool start_for_trigger(fi_game *game, fi_task *window)
{
    fi_board *board = board_of(game);
    const fi_task *trigger = &board->tasks[window->step];
    const int lasting = GRIDS + board->rules.seat_count * FI_SLOT_BASE;
    if (window->progress == OWN_CARD) {
        if (trigger->card >= 0 &&
            start_from(game, window, trigger->seat, trigger->card, trigger->source))
            return true;
        window->progress = GRIDS;
    }
    fi_awaited forced = 0;
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        forced |= board->seats[seat].must >> (seat != trigger->seat) * FI_OTHERS_SHIFT;
    if (!(forced & trigger->trigger))
        return false;
    if (start_from_grids(game, window))
        return true;
    for (; window->progress - lasting < board->waiting_count; window->progress++) {
        const fi_task *card = &board->waiting[window->progress - lasting];
        const fi_mark source = {fi_place(card->seat, FI_SLOT_LASTING), 0};
        if (card->progress == FI_LASTS && start_from(game, window, card->seat, card->card, source))
            return true;
    }
    return false;
}

bool fi_start_next_trigger(fi_game *game, fi_task *window)
{
    fi_board *board = board_of(game);
    for (; &board->tasks[window->step] < window && !is_crowded(board); window->step++) {
        if (start_for_trigger(game, window))
            return true;
        window->progress = OWN_CARD;
    }
    return false;
}
