/* Amounts that are counted, conditions, and whether limits and costs allow an ability. */
#include "play/engine/private.h"

/* The card that a pick stands for where it never was on a grid, or -1. */
static int card_off_grid(const fi_board *board, fi_pick pick, const fi_task *task)
{
    return pick == FI_PICK_TAKEN                           ? task->taken
           : pick == FI_PICK_SELF                          ? task->card
           : pick == FI_PICK_SUBJECT && task->answers >= 0 ? board->tasks[task->answers].card
                                                           : -1;
}

static int measure_seat(const fi_board *board, fi_quantity what, int seat)
{
    const int base = fi_board_base(board, seat) > 0 ? fi_board_base(board, seat) : 0;
    int held = 0;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        held += board->seats[seat].held[kind];
    switch (what) {
    case FI_ITS_DURABILITY: return base;
    case FI_ITS_FULL_DURABILITY: return board->rules.full_base;
    case FI_ITS_DAMAGE: return board->rules.full_base - base;
    case FI_THEIR_RESOURCES: return held;
    default: return what == FI_THEIR_NUMBER || what == FI_IT_IS_PRESENT;
    }
}

static int measure_card(const fi_board *board, const fi_measure *measure, int card,
                        const fi_unit *unit)
{
    const fi_duel_card *played = fi_board_card(board, card);
    if (measure->what == FI_THEIR_NUMBER)
        return fi_selects_card(&measure->of, played, unit);
    return measure->what < FI_THEIR_NUMBER ? fi_quantity_of(played, unit, measure->what) : 0;
}

static int measure_pick(const fi_board *board, const fi_task *task, const fi_measure *measure)
{
    const fi_mark mark = fi_picked(board, measure->of.pick, task);
    const fi_unit *unit = fi_board_recall(board, mark);
    const int card = unit ? unit->card : card_off_grid(board, measure->of.pick, task);
    if (card >= 0)
        return measure_card(board, measure, card, unit);
    return fi_slot_at(mark.place) == FI_SLOT_BASE && !(measure->of.kinds & FI_ANY_CARD)
               ? measure_seat(board, measure->what, fi_seat_at(mark.place))
               : 0;
}

static int measure_grid(const fi_board *board, const fi_task *task, const fi_measure *measure,
                        int seat)
{
    int sum = 0;
    for (unsigned slots = fi_select(board, &measure->of, task, seat); slots;) {
        const int slot = fi_take_slot(&slots);
        if (slot == FI_SLOT_BASE)
            sum += measure_seat(board, measure->what, seat);
        else if (measure->what == FI_THEIR_NUMBER)
            sum++;
        else if (!measure->of.empty)
            sum += measure_card(board, measure, board->seats[seat].units[slot].card,
                                &board->seats[seat].units[slot]);
    }
    return sum;
}

static int measure_now(const fi_view *view, const fi_task *task, const fi_measure *measure)
{
    const fi_board *board = view->board;
    switch (measure->what) {
    case FI_LAST_COUNTED: return task->count;
    case FI_LAST_REMAINING: return task->remaining;
    case FI_LAST_WAS_DONE: return task->was_done;
    case FI_IS_YOUR_TURN: return board->active == task->seat;
    case FI_DESTROYED_SO_FAR: return task->destroyed;
    default: break;
    }
    if (measure->of.pick)
        return measure_pick(board, task, measure);
    if (measure->of.pile == FI_FROM_SEEN)
        return fi_count_in_pile(view, task, &measure->of, task->seen_seat);
    int sum = 0;
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (!measure->of.pile)
            sum += measure_grid(board, task, measure, seat);
        else if (!board->seats[seat].fate && fi_is_whose(board, &measure->of, task, seat))
            sum += fi_count_in_pile(view, task, &measure->of, seat);
    return sum;
}

int fi_scaled_amount(const fi_view *view, const fi_task *task, const fi_step *step)
{
    const fi_scale *scale = step->scale;
    const long amount = scale->plus + (long)step->amount *
                                          (measure_now(view, task, &scale->measure) / scale->every);
    return amount > scale->most ? scale->most : amount < -scale->most ? -scale->most : (int)amount;
}

static bool holds_once(const fi_view *view, const fi_task *task, const fi_condition *condition)
{
    const int value = measure_now(view, task, &condition->measure) -
                      (condition->less ? measure_now(view, task, condition->less) : 0);
    return value >= condition->least && value <= condition->most;
}

bool fi_condition_holds(const fi_view *view, const fi_task *task, const fi_condition *condition)
{
    const fi_board *board = view->board;
    bool holds = !condition->of_any_enemy && holds_once(view, task, condition);
    for (int seat = 0; condition->of_any_enemy && !holds && seat < board->rules.seat_count;
         seat++) {
        fi_task trial = *task;
        trial.current = (short)base_of(seat);
        holds = !board->seats[seat].fate && !fi_board_allies(board, seat, task->seat) &&
                holds_once(view, &trial, condition);
    }
    holds = holds != condition->is_denied;
    return !condition->next || holds == condition->is_either
               ? holds
               : fi_condition_holds(view, task, condition->next);
}

static bool rests_in_a_pile(const fi_board *board, const fi_unit *unit)
{
    bool is_there = unit && unit->is_gone && unit->rests_in == FI_ARSENAL;
    /* A card that has been recycled since it fell is out of reach. */
    for (int i = 0; unit && unit->is_gone && unit->rests_in == FI_SCRAP &&
                    i < board->seats[unit->owner].counts[FI_SCRAP];
         i++)
        is_there |= fi_board_pile(board, unit->owner, FI_SCRAP)[i] == unit->card;
    return is_there;
}

bool fi_can_do(const fi_view *view, const fi_task *task, const fi_step *step)
{
    const fi_board *board = view->board;
    const int amount = fi_step_amount(view, task, step);
    if (step->verb == FI_DO_PAY)
        return fi_board_affords(board, task->seat, &step->resources);
    if (step->target.pile == FI_FROM_FALLEN)
        return rests_in_a_pile(board,
                               fi_board_recall(board, fi_picked(board, step->target.pick, task)));
    if (step->verb == FI_DO_TAKE)
        return step->sets ||
               measure_now(view, task, &(fi_measure){FI_THEIR_NUMBER, step->target}) >=
                   (amount == FI_MOST_AMOUNT ? 0
                    : step->is_optional      ? 1
                                             : amount);
    if (step->verb > FI_DO_BOOST || step->who.kinds)
        return true;
    const int place = fi_select_one(board, &step->target, task);
    if (place == FI_NOWHERE || step->verb != FI_DO_DAMAGE || fi_seat_at(place) != task->seat)
        return place != FI_NOWHERE;
    return amount <= (fi_slot_at(place) == FI_SLOT_BASE ? fi_board_base(board, task->seat)
                                                        : fi_board_unit(board, place)->durability);
}

/* A target that must be chosen is a cost's own proof. */
static bool can_meet_costs(const fi_view *view, const fi_task *task, const fi_ability *ability)
{
    for (const fi_step *step = ability->steps; step < ability->steps + ability->step_count; step++)
        if (step->stop == FI_STOP_UNLESS_PAID && step->target.pick != FI_PICK_FIRST &&
            step->target.pick != FI_PICK_SECOND && !fi_can_do(view, task, step))
            return false;
    return true;
}

static bool is_used_up(const fi_board *board, const fi_task *task, const fi_ability *ability)
{
    const fi_unit *unit = fi_board_recall(board, task->source);
    const int first = task->ability - ability->mode;
    return unit && (unit->uses >> (FI_USED_UP + first) & 1 ||
                    (ability->uses &&
                     (int)(unit->uses >> first * FI_USE_BITS & FI_MOST_USES) >= ability->uses));
}

bool fi_limits_allow(const fi_view *view, const fi_task *task)
{
    const fi_board *board = view->board;
    const fi_ability *ability = fi_task_ability(board, task);
    const unsigned limits = ability->limits;
    const bool is_enemys = !fi_board_allies(board, task->seat, board->active);
    return !(limits & (FI_SO_OFTEN | FI_ONCE_A_GAME) && is_used_up(board, task, ability)) &&
           !(limits & FI_OWN_TURN && task->seat != board->active) &&
           !(limits & FI_ENEMY_TURN && !is_enemys) &&
           !(limits & FI_BEFORE_COMBAT && board->is_fighting) &&
           !(limits & FI_ENEMY_TURN_START && !(is_enemys && board->phase == FI_TURN_START)) &&
           !(limits & FI_EMPTY_HAND && board->seats[task->seat].counts[FI_HAND] > task->is_trial) &&
           !(limits & FI_ON_CONDITION && !fi_condition_holds(view, task, ability->condition)) &&
           !(limits & FI_HAS_COSTS && !can_meet_costs(view, task, ability));
}

void fi_note_use(fi_board *board, const fi_task *task)
{
    const fi_ability *ability = fi_task_ability(board, task);
    board->turn_moves++;
    if (!(ability->limits & (FI_SO_OFTEN | FI_ONCE_A_GAME)))
        return;
    const int place = fi_board_find(board, task->source), first = task->ability - ability->mode;
    if (!fi_board_has_unit(board, place))
        return;
    unit_at(board, place)->uses += (uint64_t)1
                                   << (ability->limits & FI_ONCE_A_GAME ? FI_USED_UP + first
                                                                        : first * FI_USE_BITS);
    board->has_marks = true;
}
