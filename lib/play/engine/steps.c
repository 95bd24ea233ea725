/* The steps of an ability that ask nobody anything. */
#include "play/engine/private.h"

static void damage(fi_game *game, fi_task *task, const fi_step *step, int place, int amount)
{
    const fi_board *board = board_of(game);
    fi_cause cause = fi_cause_of(board, task, FI_BY_EFFECT);
    if (step->to.pick) {
        const fi_mark dealer = fi_picked(board, step->to.pick, task);
        const fi_unit *unit = fi_board_recall(board, dealer);
        if (!unit)
            return;
        cause = (fi_cause){dealer, unit->powers, FI_BY_EFFECT, false};
    }
    if ((task->is_harmless && !(cause.powers & FI_UNPREVENTABLE)) ||
        !fi_harm(game, place, amount, &cause))
        return;
    task->destroyed++;
    fi_harm(game, base_of(fi_seat_at(place)), fi_task_ability(board, task)->toll, &cause);
}

static void do_to_unit(fi_game *game, fi_task *task, const fi_step *step, int place)
{
    fi_board *board = board_of(game);
    fi_unit *unit = unit_at(board, place);
    const fi_mark mark = {place, unit->serial};
    const fi_cause cause = fi_cause_of(board, task, FI_BY_EFFECT);
    if (step->verb == FI_DO_DESTROY) {
        fi_destroy(game, place, &cause);
        task->destroyed++;
        return;
    }
    if (step->verb == FI_DO_SEND) {
        fi_lift_unit(game, place, step->into, task->seat);
        fi_raise(game, FI_ON_SENT_AWAY, fi_seat_at(place), unit->card, mark);
    } else {
        unit->attacked = step->verb == FI_DO_HOLD;
        board->has_marks = true;
        fi_refresh_seat(board, fi_seat_at(place));
    }
    tell_step(game, place, unit->card, task);
}

static void reprieve(fi_board *board, int saved)
{
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (fi_board_allies(board, seat, saved) && fi_board_base(board, seat) <= 0)
            board->seats[seat].turns_left = seat == board->active ? 2 : 1;
}

static void see(fi_game *game, fi_task *task, const fi_step *step, int seat, int amount)
{
    const int count = board_of(game)->seats[seat].counts[FI_ARSENAL];
    task->seen_seat = (short)seat;
    task->seen = (short)(amount < count ? amount : count);
    task->put_back = 0;
    for (int i = 1; i <= task->seen; i++)
        tell(game, step->is_shown ? FI_NEWS_STEP : FI_NEWS_SECRET, base_of(seat),
             pile_of(game, seat, FI_ARSENAL)[count - i], 0, task);
}

static int do_to_player(fi_game *game, fi_task *task, const fi_step *step, int seat, int amount)
{
    fi_board *board = board_of(game);
    int count = 1;
    switch (step->verb) {
    case FI_DO_DRAW:
        for (count = 0; count < amount && fi_draw(game, seat);)
            count++;
        return count;
    case FI_DO_LOSE:
        fi_put_out(game, seat, FI_LOST_BY_CARD);
        board->someone_is_losing = true;
        return 1;
    case FI_DO_SEE: see(game, task, step, seat, amount); return task->seen;
    case FI_DO_GAIN: fi_gain(board, seat, &step->resources, amount); break;
    case FI_DO_FORFEIT: count = fi_lose_resources(board, seat); break;
    case FI_DO_STOP_INCOME: board->seats[seat].has_no_income = true; break;
    case FI_DO_REPRIEVE: reprieve(board, seat); break;
    default: return 0;
    }
    tell_step(game, base_of(seat), -1, task);
    return count;
}

int fi_do_to_place(fi_game *game, fi_task *task, const fi_step *step, int place, int amount)
{
    const bool is_seat = fi_slot_at(place) == FI_SLOT_BASE;
    if (!is_seat && step->verb > FI_DO_REPAIR)
        task->remaining = fi_board_unit(board_of(game), place)->durability;
    if (step->verb == FI_DO_DAMAGE)
        damage(game, task, step, place, amount);
    else if (step->verb == FI_DO_REPAIR)
        fi_repair(game, place, amount, step->up_to);
    else if (step->verb == FI_DO_BOOST)
        fi_boost_place(game, task, step, place, amount);
    else if (is_seat)
        return do_to_player(game, task, step, fi_seat_at(place), amount);
    else if (step->verb < FI_DO_BOOST)
        do_to_unit(game, task, step, place);
    return 1;
}

static fi_view view_with_seen(fi_game *game, const fi_task *task)
{
    fi_view view = view_of(game, task->seat);
    const fi_cards_in_view seen = fi_cards_at_stake(game, task);
    view.seen = seen.cards;
    view.seen_count = seen.count;
    return view;
}

static int amount_now(fi_game *game, const fi_task *task, const fi_step *step)
{
    if (!step->scale)
        return step->amount;
    const fi_view view = view_with_seen(game, task);
    return fi_scaled_amount(&view, task, step);
}

static bool is_for_each(const fi_step *step)
{
    const fi_selector *of = step->scale ? &step->scale->measure.of : NULL;
    return of && (of->pick == FI_PICK_CURRENT || of->whose_of == FI_PICK_CURRENT ||
                  of->where_of == FI_PICK_CURRENT);
}

static int do_if_there(fi_game *game, fi_task *task, const fi_step *step, int place, bool varies,
                       int amount)
{
    task->current = (short)place;
    if (fi_slot_at(place) != FI_SLOT_BASE && !fi_board_has_unit(board_of(game), place))
        return 0;
    return fi_do_to_place(game, task, step, place, varies ? amount_now(game, task, step) : amount);
}

static bool do_to_each(fi_game *game, fi_task *task, const fi_step *step)
{
    const fi_board *board = board_of(game);
    const bool varies = is_for_each(step);
    const int amount = varies ? 0 : amount_now(game, task, step);
    const int picked = step->target.pick ? fi_picked_place(board, step->target.pick, task) : 0;
    int count = 0;
    if (step->target.pick && picked != FI_NOWHERE)
        count = do_if_there(game, task, step, picked, varies, amount);
    for (int seat = 0; !step->target.pick && seat < board->rules.seat_count; seat++)
        for (unsigned slots = fi_select(board, &step->target, task, seat); slots;)
            count +=
                do_if_there(game, task, step, fi_place(seat, fi_take_slot(&slots)), varies, amount);
    task->count = count;
    return count;
}

/* A move is a swap with an empty slot of the same grid. A swap across grids exchanges control. */
static bool rearrange(fi_game *game, const fi_task *task, const fi_step *step)
{
    fi_board *board = board_of(game);
    const int from = fi_select_one(board, &step->target, task);
    int to = fi_select_one(board, &step->to, task);
    if (to == FI_NOWHERE && (step->to.pick == FI_PICK_FIRST || step->to.pick == FI_PICK_SECOND))
        to = task->targets[step->to.pick - FI_PICK_FIRST].place;
    if (!fi_board_has_unit(board, from) || to == FI_NOWHERE || to == from ||
        fi_slot_at(from) / FI_MOST_LANES != fi_slot_at(to) / FI_MOST_LANES ||
        (fi_seat_at(from) != fi_seat_at(to)) != step->across ||
        fi_board_has_unit(board, to) != (step->verb == FI_DO_SWAP))
        return false;
    fi_move_unit(board, from, to);
    tell_step(game, to, fi_board_unit(board, to)->card, task);
    return true;
}

/* The resources that a recycled card gave become the first resource of the step. */
static void convert(fi_board *board, const fi_task *trigger, const fi_step *step)
{
    int *held = board->seats[trigger->seat].held, converted = 0, into = 0;
    for (int kind = FI_RESOURCE_KINDS - 1; kind >= 0; kind--) {
        const int given = fi_board_card(board, trigger->card)->income.units[kind];
        const int units = given < held[kind] ? given : held[kind];
        held[kind] -= units;
        converted += units;
        into = step->resources.units[kind] ? kind : into;
    }
    held[into] += converted;
    fi_refresh_spendable(board, trigger->seat);
}

static bool do_to_trigger(fi_game *game, const fi_task *task, const fi_step *step)
{
    fi_board *board = board_of(game);
    fi_task *trigger = task->answers < 0 ? NULL : &board->tasks[task->answers];
    if (!trigger || (step->verb == FI_DO_CONVERT && trigger->trigger != FI_ON_RECYCLED))
        return false;
    trigger->fails |= step->verb == FI_DO_FAIL;
    trigger->is_harmless |= step->verb == FI_DO_PREVENT;
    if (step->verb == FI_DO_CONVERT)
        convert(board, trigger, step);
    if (step->verb != FI_DO_FAIL)
        tell_step(game, trigger->source.place, trigger->card, task);
    return true;
}

/* The card stays on the table: until a player's turn for its other steps, or until this turn ends
 * for its lasting abilities. */
static bool set_aside(fi_game *game, fi_task *task, const fi_step *step)
{
    fi_board *board = board_of(game);
    const bool waits = step->verb == FI_DO_WAIT;
    const int place = waits ? fi_select_one(board, &step->target, task) : base_of(task->seat);
    if (waits)
        task->stage = FI_TO_FINISH;
    if (place == FI_NOWHERE || board->waiting_count == FI_MOST_WAITING ||
        (!waits && !task->holds_card))
        return false;
    fi_task *kept = &board->waiting[board->waiting_count++];
    *kept = *task;
    kept->stage = FI_TO_RESOLVE;
    kept->step++;
    kept->answers = -1;
    kept->progress = step->at_end ? FI_WAITS_FOR_END : waits ? fi_seat_at(place) : FI_LASTS;
    task->holds_card = false;
    fi_refresh_seat(board, task->seat);
    tell_step(game, place, task->card, task);
    return true;
}

static bool pay(fi_game *game, fi_task *task, const fi_step *step)
{
    if (!fi_board_affords(board_of(game), task->seat, &step->resources))
        return false;
    fi_pay(game, task, task->seat, &step->resources, 0);
    tell_step(game, base_of(task->seat), -1, task);
    return true;
}

static bool holds(fi_game *game, const fi_task *task, const fi_step *step)
{
    const fi_view view = view_with_seen(game, task);
    return fi_condition_holds(&view, task, step->condition);
}

bool fi_do_step(fi_game *game, fi_task *task, const fi_step *step)
{
    switch (step->verb) {
    case FI_DO_CHOOSE: return fi_select_one(board_of(game), &step->target, task) != FI_NOWHERE;
    case FI_DO_MOVE:
    case FI_DO_SWAP: return rearrange(game, task, step);
    case FI_DO_PAY: return pay(game, task, step);
    case FI_DO_MATCH: return fi_match_price(game, task, step);
    case FI_DO_FAIL:
    case FI_DO_PREVENT:
    case FI_DO_CONVERT: return do_to_trigger(game, task, step);
    case FI_DO_WAIT:
    case FI_DO_LAST: return set_aside(game, task, step);
    case FI_DO_IF: return holds(game, task, step);
    case FI_DO_ELSE: return false;
    default: return do_to_each(game, task, step);
    }
}

void fi_end_step(const fi_board *board, fi_task *task, bool was_done)
{
    const fi_step *step = fi_task_step(board, task);
    task->step += 1 + (was_done ? 0 : step->length);
    /* An "else" is the last step that its "if" governs, so a false "if" lands behind it. */
    task->was_done = step->verb == FI_DO_ELSE ? task->was_done : was_done;
    task->progress = task->tally = 0;
    task->is_begun = false;
    task->fails |=
        !was_done && (step->stop == FI_STOP_UNLESS_DONE || step->stop == FI_STOP_UNLESS_PAID);
    if (step->stop == FI_STOP_IF_DONE && was_done)
        task->stage = FI_TO_FINISH;
}
