/* The actions and reactions that a seat can use. */
#include "play/engine/private.h"

static bool may_go_without(const fi_selector *target, bool has_one)
{
    return target->need == FI_IF_WANTED || (!has_one && (target->need || target->if_first_costs));
}

static void offer_second_targets(const fi_board *board, const fi_task *task, fi_move move,
                                 move_list *moves)
{
    const fi_selector *targets = fi_task_ability(board, task)->targets;
    unsigned found = 0;
    /* "Up to two" with only the second is the same as with only the first. */
    const bool needs_one = fi_needs_second_target(board, task) &&
                           (task->targets[0].place != FI_NOWHERE ||
                            targets[0].need != FI_IF_WANTED || targets[1].need != FI_IF_WANTED);
    move.targets[0] = (short)task->targets[0].place;
    for (int seat = 0; needs_one && seat < board->rules.seat_count; seat++) {
        const unsigned slots = fi_select_targets(board, task, 1, seat);
        offer_places(moves, move, 1, seat, slots);
        found |= slots;
    }
    if (!needs_one || may_go_without(&targets[1], found))
        offer(moves, move);
}

/* The move with each way to choose the task's targets. */
static void offer_targets(const fi_board *board, fi_task *task, fi_move move, move_list *moves)
{
    const fi_ability *ability = fi_task_ability(board, task);
    unsigned found = 0;
    if (!ability->target_count) {
        offer(moves, move);
        return;
    }
    for (int seat = 0; seat < board->rules.seat_count && !is_full(moves); seat++) {
        unsigned slots = fi_select_targets(board, task, 0, seat);
        found |= slots;
        if (ability->target_count == 1)
            offer_places(moves, move, 0, seat, slots);
        while (ability->target_count > 1 && slots) {
            task->targets[0] = fi_board_mark(board, fi_place(seat, fi_take_slot(&slots)));
            offer_second_targets(board, task, move, moves);
        }
    }
    if (may_go_without(ability->targets, found)) {
        task->targets[0] = (fi_mark){FI_NOWHERE, 0};
        offer_second_targets(board, task, move, moves);
    }
}

void fi_offer_forced_targets(const fi_board *board, move_list *moves)
{
    fi_task trial = board->tasks[board->depth - 1];
    fi_move move = fi_move_of(FI_MOVE_CHOOSE, -1, 0);
    for (const int modes = fi_task_ability(board, &trial)->mode_count; move.ability < modes;
         move.ability++, trial.ability++)
        offer_targets(board, &trial, move, moves);
}

bool fi_may_enter(const fi_view *view, int card, int slot)
{
    const fi_duel_card *played = fi_board_card(view->board, card);
    fi_task trial;
    make_task(&trial, FI_TASK_ABILITY, FI_ON_EFFECT, view->seat, card,
              (fi_mark){fi_place(view->seat, slot), 0});
    trial.is_trial = true;
    for (; trial.ability < played->ability_count; trial.ability++) {
        const fi_ability *ability = &played->abilities[trial.ability];
        fi_move move;
        move_list moves = {&move, &move + 1};
        if (ability->triggers != FI_ON_ENTERING || !ability->limits)
            continue;
        offer_targets(view->board, &trial, fi_move_of(FI_MOVE_CHOOSE, -1, 0), &moves);
        if (!fi_limits_allow(view, &trial) || (ability->limits & FI_HAS_COSTS && !is_full(&moves)))
            return false;
    }
    return true;
}

void fi_move_task(const fi_board *board, int seat, const fi_move *move, fi_task *task)
{
    const fi_ability *ability = &fi_board_card(board, move->card)->abilities[move->ability];
    const unsigned trigger = move->trigger < 0      ? FI_ON_ACTION
                             : ability->is_reaction ? FI_ON_REACTION
                                                    : FI_ON_EFFECT;
    const fi_mark source = ability->about.pick == FI_PICK_SELF
                               ? board->tasks[move->trigger].source
                               : fi_board_mark(board, fi_place(seat, move->slot));
    make_task(task, FI_TASK_ABILITY, trigger, seat, move->card, source);
    task->ability = move->ability;
    task->answers = move->trigger;
    task->is_trial = task->holds_card = move->slot == FI_SLOT_HAND;
    task->count = move->trigger < 0 ? 0 : board->tasks[move->trigger].count;
    for (int i = 0; i < ability->target_count && i < FI_MOST_TARGETS; i++)
        task->targets[i] = fi_board_mark(board, move->targets[i]);
}

/* Each card has one option on a trigger. */
static bool is_open_to(const fi_ability *ability, const fi_task *trigger, int place)
{
    if (!ability->is_optional || trigger->is_in_chain)
        return false;
    if (ability->is_reaction)
        return !trigger->is_answered;
    return trigger->current != fi_seat_at(place) ||
           !(trigger->options_taken >> fi_slot_at(place) & 1);
}

/* The move, if its ability's limits and trigger allow it, with each choice of targets. */
APART static void offer_after_trial(const fi_view *view, const fi_ability *ability, fi_move move,
                                    move_list *moves)
{
    fi_task task;
    fi_move_task(view->board, view->seat, &move, &task);
    if ((!ability->limits || fi_limits_allow(view, &task)) &&
        (move.trigger < 0 || ability->has_plain_trigger || fi_is_set_off(view->board, &task)))
        offer_targets(view->board, &task, move, moves);
}

static inline unsigned plain_targets(const fi_view *view, const fi_ability *ability, int seat)
{
    const unsigned turned = view->board->all_slots & -(unsigned)ability->targets->empty;
    return ability->plain_slots[seat == view->seat] &
           ((view->board->seats[seat].occupied ^ turned) | 1U << FI_SLOT_BASE);
}

/* Most abilities have no limit, and at most one target that is told by its kind and its seat. */
__attribute__((always_inline)) static inline void
offer_use(const fi_view *view, const fi_ability *ability, fi_move move, move_list *moves)
{
    const fi_board *board = view->board;
    if (ability->is_plain & !ability->target_count) {
        offer(moves, move);
    } else if (ability->is_plain & board->has_plain_targets) {
        for (int seat = 0; seat < board->rules.seat_count; seat += 2) {
            const uint64_t next =
                seat + 1 < board->rules.seat_count ? plain_targets(view, ability, seat + 1) : 0;
            offer_places(moves, move, 0, seat,
                         plain_targets(view, ability, seat) | next << FI_SLOTS_A_SEAT);
        }
    } else {
        offer_after_trial(view, ability, move, moves);
    }
}

APART static void offer_actions_of(const fi_view *view, int card, int slot, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_duel_card *played = fi_board_card(board, card);
    fi_move move = fi_move_of(FI_MOVE_USE, card, slot);
    for (unsigned uses = played->uses; uses;) {
        const fi_ability *ability = &played->abilities[move.ability = (short)fi_take_slot(&uses)];
        fi_price room;
        if (ability->is_lasting == (slot == FI_SLOT_LASTING) &&
            fi_board_affords(board, view->seat,
                             fi_board_price(board, view->seat, played, ability, -1, &room)))
            offer_use(view, ability, move, moves);
    }
}

static inline void offer_from_hand(const fi_view *view, int card, move_list *moves)
{
    const fi_duel_card *played = fi_board_card(view->board, card);
    if (played->has_one_action & !view->board->has_boosts)
        offer_use(view, played->abilities, fi_move_of(FI_MOVE_USE, card, FI_SLOT_HAND), moves);
    else
        offer_actions_of(view, card, FI_SLOT_HAND, moves);
}

static bool lasts_for(const fi_task *waiting, int seat)
{
    return waiting->seat == seat && waiting->progress == FI_LASTS;
}

void fi_offer_actions(const fi_view *view, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    if (is_crowded(board))
        return;
    for (int start = 0; start < own->counts[FI_HAND]; start += SUMMED)
        for (unsigned found = open_cards(view, FI_ACTS, start); found;)
            offer_from_hand(view, view->hand[start + fi_take_slot(&found)], moves);
    if (!(own->may & own->means & FI_TO_USE))
        return;
    for (unsigned slots = fi_slots_with(own, FI_WITH_ACTIONS); slots && !is_full(moves);) {
        const int slot = fi_take_slot(&slots);
        const int card = own->units[slot].card;
        if (!fi_board_shortfall(board, own->spendable, fi_board_card(board, card)->least_use))
            offer_actions_of(view, card, slot, moves);
    }
    for (int i = 0; i < board->waiting_count; i++)
        if (lasts_for(&board->waiting[i], view->seat))
            offer_actions_of(view, board->waiting[i].card, FI_SLOT_LASTING, moves);
}

/* `trigger` is the task to answer. */
static void offer_answers_of(const fi_view *view, int card, int slot, int trigger, bool is_subject,
                             move_list *moves)
{
    const fi_board *board = view->board;
    const fi_duel_card *played = fi_board_card(board, card);
    fi_move move = fi_move_of(FI_MOVE_USE, card, slot);
    move.trigger = (short)trigger;
    for (; move.ability < played->ability_count && !is_full(moves); move.ability++) {
        const fi_ability *ability = &played->abilities[move.ability];
        fi_price room;
        if (ability->triggers & board->tasks[trigger].trigger &&
            ability->is_lasting == (slot == FI_SLOT_LASTING) &&
            (ability->about.pick == FI_PICK_SELF) == is_subject &&
            is_open_to(ability, &board->tasks[trigger], fi_place(view->seat, slot)) &&
            fi_board_affords(board, view->seat,
                             fi_board_price(board, view->seat, played, ability, trigger, &room)) &&
            fi_meets_trigger(board, ability, view->seat, &board->tasks[trigger]))
            offer_use(view, ability, move, moves);
    }
}

static void offer_answers_to(const fi_view *view, int trigger, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    const fi_awaited wanted =
        fi_trigger_as_met(board->tasks[trigger].trigger, board->tasks[trigger].seat == view->seat);
    for (int start = 0; view->sums->triggers & wanted && start < own->counts[FI_HAND];
         start += SUMMED)
        for (unsigned found = open_cards(view, FI_ANSWERS, start); found;) {
            const int card = view->hand[start + fi_take_slot(&found)];
            if (fi_board_card(board, card)->in_hand & wanted)
                offer_answers_of(view, card, FI_SLOT_HAND, trigger, false, moves);
        }
    if (!(own->may & wanted))
        return;
    for (unsigned slots = fi_slots_with(own, FI_WITH_OPTIONS); slots;) {
        const int slot = fi_take_slot(&slots);
        offer_answers_of(view, own->units[slot].card, slot, trigger, false, moves);
    }
    for (int i = 0; i < board->waiting_count; i++)
        if (lasts_for(&board->waiting[i], view->seat))
            offer_answers_of(view, board->waiting[i].card, FI_SLOT_LASTING, trigger, false, moves);
}

void fi_offer_reactions(const fi_view *view, move_list *moves)
{
    const fi_board *board = view->board;
    const int window = board->depth - 1;
    for (int at = board->tasks[window].answers; at < window && !is_crowded(board); at++) {
        const fi_task *trigger = &board->tasks[at];
        if (trigger->seat == view->seat && trigger->card >= 0 &&
            fi_board_card(board, trigger->card)->optional_about_itself & trigger->trigger)
            offer_answers_of(view, trigger->card, fi_slot_at(trigger->source.place), at, true,
                             moves);
        offer_answers_to(view, at, moves);
    }
}

void fi_offer_recycling(const fi_view *view, move_list *moves)
{
    const int *scrap = fi_board_pile(view->board, view->seat, FI_SCRAP);
    for (int i = 0; i < view->board->seats[view->seat].counts[FI_SCRAP]; i++)
        if (is_first_copy(scrap, i))
            offer(moves, fi_move_of(FI_MOVE_RECYCLE, scrap[i], 0));
}
