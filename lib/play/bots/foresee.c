/* What an ability or a deployment would bring, judged from its steps without playing it. */
#include "play/bots/private.h"

enum { PER_REPLACEMENT = 64 };

static int worth_of_unit_at(const outlook *own, int place)
{
    const fi_unit *unit = fi_board_unit(own->board, place);
    return fi_worth_of_unit(own, unit->card, unit->durability) + own->worths[unit->card].stake;
}

int fi_worth_in_hand(const outlook *own, int card)
{
    const fi_duel_card *played = fi_board_card(own->board, card);
    if (!(played->kind & FI_DEPLOYABLE))
        return played->ability_count ? 30 : 0;
    return fi_worth_of_unit(own, card, played->durability) / (2 + played->cost.total);
}

static int worth_of_repair(const outlook *own, const fi_step *step, int place, int amount)
{
    const fi_board *board = own->board;
    if (fi_slot_at(place) == FI_SLOT_BASE) {
        const int base = fi_board_base(board, fi_seat_at(place));
        const int room = board->rules.full_base - base;
        /* What would be wasted now may be of use later. */
        return amount <= room ? fi_worth_of_base(base + amount) - fi_worth_of_base(base)
                              : (room > amount / 2 ? 10 : 1) * room;
    }
    const fi_unit *unit = fi_board_unit(board, place);
    const int full = step->up_to ? step->up_to : fi_board_ceiling(board, place);
    const int after = unit->durability + amount < full ? unit->durability + amount : full;
    return fi_worth_of_unit(own, unit->card, after) -
           fi_worth_of_unit(own, unit->card, unit->durability);
}

static int held_total(const fi_seat *seat)
{
    int total = 0;
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        total += seat->held[kind];
    return total;
}

/* For whoever owns the place. */
static int worth_to_owner(const outlook *own, const fi_step *step, int place, int amount)
{
    const fi_board *board = own->board;
    const fi_seat *owner = &board->seats[fi_seat_at(place)];
    const bool is_fighter = (step->verb == FI_DO_HOLD || step->verb == FI_DO_READY) &&
                            fi_seat_at(place) == board->active && fi_slot_at(place) < FI_BACK_ROW;
    const int blow = is_fighter ? 10 * fi_unit_weapons(fi_board_unit(board, place)) : 0;
    switch (step->verb) {
    case FI_DO_REPAIR: return worth_of_repair(own, step, place, amount);
    case FI_DO_DESTROY: return -worth_of_unit_at(own, place);
    case FI_DO_SEND:
        return -worth_of_unit_at(own, place) *
               (step->into == FI_INTO_YOUR_HAND ? 3
                : step->into == FI_INTO_HAND    ? 1
                                                : 2) /
               2;
    case FI_DO_HOLD: return blow && fi_board_attackers(board) >> fi_slot_at(place) & 1 ? -blow : 0;
    case FI_DO_READY: return blow && fi_board_unit(board, place)->attacked ? blow : 0;
    case FI_DO_GAIN: return step->resources.total * amount * PER_RESOURCE;
    case FI_DO_STOP_INCOME: return -2 * PER_RESOURCE * __builtin_popcount(owner->occupied);
    case FI_DO_REPRIEVE: return WORTH_OF_GAME;
    case FI_DO_LOSE: return -WORTH_OF_GAME;
    default: return 0;
    }
}

int fi_worth_of_doing(const outlook *own, const fi_task *task, const fi_step *step, int place,
                      int amount)
{
    if (step->verb == FI_DO_DAMAGE)
        return fi_worth_of_harm(own, place, amount,
                                &(fi_cause){task->source,
                                            fi_board_card(own->board, task->card)->powers,
                                            FI_BY_EFFECT, false});
    if (step->verb == FI_DO_DRAW)
        return fi_worth_of_drawing(own, fi_seat_at(place), amount);
    if (step->verb == FI_DO_BOOST)
        return fi_worth_of_boost(own, step, place, amount);
    return fi_sympathy(own, fi_seat_at(place)) * worth_to_owner(own, step, place, amount);
}

/* Leaves in `task` what the step would count, as playing it does. */
static void count_step(const fi_board *board, fi_task *task, const fi_step *step, int place,
                       int amount)
{
    const fi_unit *unit = fi_board_has_unit(board, place) ? fi_board_unit(board, place) : NULL;
    const fi_seat *seat = &board->seats[fi_seat_at(place)];
    task->tally = (short)(task->tally + (step->verb == FI_DO_FORFEIT ? held_total(seat)
                                         : step->verb == FI_DO_DRAW  ? amount
                                                                     : 1));
    task->remaining = unit ? unit->durability : task->remaining;
    task->destroyed =
        (short)(task->destroyed +
                (unit && (step->verb == FI_DO_DESTROY ||
                          (step->verb == FI_DO_DAMAGE && amount >= unit->durability))));
    if (step->verb == FI_DO_SEE) {
        task->seen_seat = (short)fi_seat_at(place);
        task->seen = (short)(amount < seat->counts[FI_ARSENAL] ? amount : seat->counts[FI_ARSENAL]);
    }
}

/* Where a player picks one of the targets, each seat picks what suits it. */
static int worth_of_each(const outlook *own, fi_task *task, const fi_step *step)
{
    const fi_board *board = own->board;
    const fi_view view = fi_view_of_outlook(own);
    int worth = 0;
    task->tally = 0;
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        int picked = INT_MIN;
        task->current = (short)fi_place(seat, FI_SLOT_BASE);
        for (unsigned slots = !step->asks || fi_select(board, &step->who, task, seat)
                                  ? fi_select(board, &step->target, task, seat)
                                  : 0;
             slots;) {
            const int slot = fi_take_slot(&slots),
                      place = task->current = (short)fi_place(seat, slot);
            if (slot != FI_SLOT_BASE && !fi_board_has_unit(board, place))
                continue;
            const int amount = fi_step_amount(&view, task, step),
                      gain = fi_worth_of_doing(own, task, step, place, amount);
            count_step(board, task, step, place, amount);
            picked =
                fi_sympathy(own, seat) * gain > picked ? fi_sympathy(own, seat) * gain : picked;
            worth += step->asks ? 0 : gain;
        }
        worth += step->asks && picked != INT_MIN ? fi_sympathy(own, seat) * picked : 0;
    }
    task->count = task->tally;
    task->was_done = task->count;
    return worth;
}

/* A card that changes sides counts twice, if there is a slot for it. */
static int worth_of_handing_over(const outlook *own, int place, int seat, bool needs_slot)
{
    const fi_board *board = own->board;
    if (!fi_board_has_unit(board, place) ||
        (needs_slot &&
         __builtin_popcount(board->seats[seat].occupied >> (fi_slot_at(place) & FI_BACK_ROW) &
                            FI_FRONT_SLOTS) == board->rules.lanes))
        return 0;
    return (fi_sympathy(own, seat) - fi_sympathy(own, fi_seat_at(place))) *
           worth_of_unit_at(own, place);
}

static int worth_of_control(const outlook *own, const fi_task *task, const fi_step *step)
{
    const int place = fi_select_one(own->board, &step->target, task);
    const int other = fi_select_one(own->board, step->across ? &step->to : &step->who, task);
    if (!step->across)
        return worth_of_handing_over(own, place,
                                     other == FI_NOWHERE ? task->seat : fi_seat_at(other), true);
    return place == FI_NOWHERE || other == FI_NOWHERE
               ? 0
               : worth_of_handing_over(own, place, fi_seat_at(other), false) +
                     worth_of_handing_over(own, other, fi_seat_at(place), false);
}

static int worth_of_moving(const outlook *own, int from, int to)
{
    if (!fi_board_has_unit(own->board, from) || to == FI_NOWHERE || fi_seat_at(from) != own->seat)
        return 0;
    const fi_unit *unit = fi_board_unit(own->board, from);
    return fi_worth_of_slot(own, unit->card, unit->durability, fi_slot_at(to)) -
           fi_worth_of_slot(own, unit->card, unit->durability, fi_slot_at(from));
}

static int worth_of_rearranging(const outlook *own, const fi_task *task, const fi_step *step)
{
    const fi_board *board = own->board;
    /* A slot is judged for the attack to come, so a later move would be judged wrongly. */
    if (own->seat != board->active || board->is_fighting || board->phase != FI_TURN_MAIN)
        return 0;
    const int from = fi_select_one(board, &step->target, task),
              to = fi_select_one(board, &step->to, task);
    return worth_of_moving(own, from, to) + worth_of_moving(own, to, from) - SMALL_GAIN;
}

/* What the seat gains if the task that it answers does not happen. */
static int worth_of_stopping(const outlook *own, const fi_task *task)
{
    const fi_task *trigger = &own->board->tasks[task->answers];
    const outlook theirs = {own->board, own->worths, trigger->seat, NULL, 0};
    const int worth = trigger->fails ? 0 : fi_worth_of_task(&theirs, trigger);
    return fi_board_allies(own->board, own->seat, trigger->seat) ? -worth : worth;
}

static int worth_of_thinning(const outlook *own)
{
    int worth = 0;
    for (int seat = 0; seat < own->board->rules.seat_count; seat++)
        for (int row = 0; row <= FI_BACK_ROW; row += FI_BACK_ROW) {
            const int count =
                __builtin_popcount(own->board->seats[seat].occupied >> row & FI_FRONT_SLOTS);
            worth +=
                (fi_board_allies(own->board, own->seat, seat) ? -80 : 80) * (count ? count - 1 : 0);
        }
    return worth;
}

static int worth_of_step(const outlook *own, fi_task *task, const fi_step *step)
{
    if (step->verb < FI_DO_CHOOSE)
        return worth_of_each(own, task, step);
    const int payer =
        step->verb == FI_DO_DEMAND ? fi_select_one(own->board, &step->target, task) : FI_NOWHERE;
    task->was_done = true;
    switch (step->verb) {
    case FI_DO_MOVE:
    case FI_DO_SWAP:
        return step->across ? worth_of_control(own, task, step)
                            : worth_of_rearranging(own, task, step);
    case FI_DO_SEIZE: return worth_of_control(own, task, step);
    case FI_DO_FAIL: return task->answers < 0 ? 0 : worth_of_stopping(own, task);
    case FI_DO_PREVENT:
    case FI_DO_REDIRECT: return task->answers < 0 ? 0 : worth_of_stopping(own, task) / 2;
    case FI_DO_LOOK: return SMALL_GAIN;
    case FI_DO_TRADE: return step->resources.total ? 1 : PER_RESOURCE * step->amount;
    case FI_DO_PAY:
        task->was_done = fi_board_affords(own->board, task->seat, &step->resources);
        return -PER_RESOURCE * step->resources.total;
    case FI_DO_MATCH:
        task->was_done =
            task->answers >= 0 &&
            fi_board_affords(
                own->board, task->seat,
                &fi_board_card(own->board, own->board->tasks[task->answers].card)->cost);
        return 0;
    case FI_DO_DEMAND:
        task->was_done = payer != FI_NOWHERE &&
                         fi_board_affords(own->board, fi_seat_at(payer), &step->resources);
        return task->was_done
                   ? -fi_sympathy(own, fi_seat_at(payer)) * PER_RESOURCE * step->resources.total
                   : 0;
    case FI_DO_KEEP_ONE: return worth_of_thinning(own);
    case FI_DO_TAKE:
    case FI_DO_TOKEN: {
        const int worth = step->verb == FI_DO_TAKE ? fi_worth_of_takings(own, task, step)
                                                   : fi_worth_of_tokens(own, task, step);
        task->was_done =
            task->count || (step->amount == FI_MOST_AMOUNT && step->stop == FI_STOP_UNLESS_PAID);
        return worth;
    }
    default: return 0;
    }
}

/* The board is as it was before the steps, so only the count of what they destroy tells that. */
static bool is_likely(const outlook *own, const fi_task *task, const fi_condition *condition)
{
    const fi_view view = fi_view_of_outlook(own);
    const fi_selector *of = &condition->measure.of;
    if (of->bound_count && of->bounds->what == FI_IT_IS_PRESENT)
        return (task->destroyed != 0) == condition->is_denied;
    return fi_condition_holds(&view, task, condition);
}

/* An option is taken if it is worth it together with all that follows. */
static int worth_of_option(const outlook *own, fi_task *task, const fi_step *step)
{
    const fi_view view = fi_view_of_outlook(own);
    fi_task declining = *task;
    declining.step += step->length;
    declining.was_done = false;
    const int without = fi_worth_of_steps(own, &declining);
    const int with = fi_can_do(&view, task, step + 1) ? fi_worth_of_steps(own, task) : without;
    return (with > without) == !(step->who.kinds || step->who.pick) ? with : without;
}

int fi_worth_of_steps(const outlook *own, fi_task *task)
{
    const fi_ability *ability = fi_task_ability(own->board, task);
    int worth = 0;
    while (task->step < ability->step_count) {
        const fi_step *step = &ability->steps[task->step++];
        if (step->verb == FI_DO_MAY)
            return worth + worth_of_option(own, task, step);
        if (step->length) {
            task->step +=
                step->condition && is_likely(own, task, step->condition) ? 0 : step->length;
            continue;
        }
        worth += worth_of_step(own, task, step);
        if (step->stop && step->stop != FI_STOP_IF_DONE && !task->was_done)
            return ability->triggers & FI_ON_ENTERING ? -WORTH_OF_GAME : worth;
        if (step->stop == FI_STOP_IF_DONE && step->verb == FI_DO_REDIRECT)
            break;
    }
    return worth;
}

int fi_worth_of_task(const outlook *own, const fi_task *task)
{
    const fi_board *board = own->board;
    if (task->kind == FI_TASK_DEPLOY)
        return fi_worth_of_unit(own, task->card, fi_board_card(board, task->card)->durability);
    if (task->kind == FI_TASK_ATTACK) {
        const fi_cause cause = {task->source, 0, FI_BY_WEAPONS, true};
        const int target = fi_board_find(board, task->targets[0]);
        const fi_unit *ship = fi_board_recall(board, task->source);
        return target == FI_NOWHERE || !ship
                   ? 0
                   : fi_worth_of_harm(own, target, fi_unit_weapons(ship), &cause);
    }
    fi_task trial = *task;
    return task->kind == FI_TASK_ABILITY ? fi_worth_of_steps(own, &trial) : 0;
}

/* With its best target, if it chooses one. */
static int worth_of_arrival(const outlook *own, fi_task task)
{
    const fi_board *board = own->board;
    const fi_ability *ability = fi_task_ability(board, &task);
    int best = fi_worth_of_task(own, &task);
    for (int seat = 0, tried = 0; ability->target_count && seat < board->rules.seat_count; seat++)
        for (unsigned slots = fi_select_targets(board, &task, 0, seat); slots;) {
            task.targets[0] = fi_board_mark(board, fi_place(seat, fi_take_slot(&slots)));
            const int worth = fi_worth_of_task(own, &task);
            best = !tried++ || worth > best ? worth : best;
        }
    return ability->is_optional && best < 0 ? 0 : best;
}

int fi_worth_of_arriving(const outlook *own, int card, int slot)
{
    const fi_duel_card *played = fi_board_card(own->board, card);
    const int place = fi_place(own->seat, slot);
    int worth = 0;
    for (int i = 0; played->about_itself & FI_ON_ARRIVAL && i < played->ability_count; i++)
        if (played->abilities[i].triggers & FI_ON_ARRIVAL &&
            played->abilities[i].about.pick == FI_PICK_SELF && !played->abilities[i].mode)
            worth += worth_of_arrival(
                own,
                (fi_task){FI_TASK_ABILITY, FI_TO_AIM, FI_ON_EFFECT, own->seat, own->seat, card, i,
                          .source = {place, 0}, .targets = {{FI_NOWHERE, 0}, {FI_NOWHERE, 0}},
                          .answers = -1, .made = {FI_NOWHERE, 0}, .taken = -1, .is_trial = true});
    return worth;
}

int fi_worth_of_deploying(const outlook *own, int card, int slot)
{
    const fi_board *board = own->board;
    const fi_duel_card *played = fi_board_card(board, card);
    const int place = fi_place(own->seat, slot);
    int worth = fi_worth_of_unit(own, card, played->durability);
    if (fi_board_has_unit(board, place)) {
        const fi_unit *old = fi_board_unit(board, place);
        worth -= worth_of_unit_at(own, place) + PER_REPLACEMENT;
        if (worth <= 0 &&
            fi_board_base(board, fi_seat_at(fi_board_opposite(board, own->seat, slot))) >
                played->weapons)
            return worth;
        worth -= fi_worth_of_slot(own, old->card, old->durability, slot);
    }
    worth += fi_worth_of_slot(own, card, played->durability, slot);
    return worth + fi_worth_of_arriving(own, card, slot);
}
