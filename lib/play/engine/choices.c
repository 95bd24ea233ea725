/* The steps of an ability that ask a seat something. Such a step goes round the seats that it
 * concerns, from the ability's own: `progress` says how far, and `current` is that seat's base. */
#include "play/engine/private.h"

static bool concerns(const fi_board *board, const fi_task *task, const fi_step *step, int seat)
{
    const fi_selector *target = &step->target;
    if (board->seats[seat].fate)
        return false;
    if (step->who.kinds || step->who.pick)
        return fi_select(board, &step->who, task, seat);
    if (step->verb == FI_DO_LOOK || step->verb == FI_DO_DEMAND)
        return fi_select(board, target, task, seat);
    if (step->verb != FI_DO_TAKE)
        return seat == task->seat || step->verb == FI_DO_KEEP_ONE;
    if (target->pile == FI_FROM_FALLEN)
        return fi_is_whose(board, &(fi_selector){.whose = FI_OWNERS, .whose_of = target->pick},
                           task, seat);
    return target->pile == FI_FROM_SEEN ? seat == task->seen_seat
                                        : fi_is_whose(board, target, task, seat);
}

static int seat_to_ask(const fi_board *board, const fi_task *task, const fi_step *step)
{
    if (step->verb == FI_DO_REDIRECT)
        return (step->chooser == FI_OWNER_CHOOSES || task->tally) && task->answers >= 0
                   ? board->tasks[task->answers].actor
                   : task->seat;
    const bool is_yours =
        step->verb == FI_DO_LOOK ||
        (step->verb == FI_DO_TAKE && step->chooser == FI_YOU_CHOOSE && step->into < FI_INTO_GRID);
    return is_yours ? task->seat : fi_seat_at(task->current);
}

/* To keep one, a seat is asked about its ships and then about its structures. */
static unsigned row_to_thin(const fi_board *board, const fi_task *task)
{
    const unsigned occupied = board->seats[fi_seat_at(task->current)].occupied,
                   ships = occupied & FI_FRONT_SLOTS;
    const unsigned row = ships & (ships - 1) && task->left > 1 ? ships : occupied & ~ships;
    return row & (row - 1) ? row : 0;
}

static void offer_slots(move_list *moves, int seat, unsigned slots)
{
    offer_places(moves, fi_move_of(FI_MOVE_CHOOSE, -1, 0), 0, seat, slots);
}

static void offer_empty_slots(const fi_board *board, const fi_task *task, unsigned kind,
                              move_list *moves)
{
    const int seat = fi_seat_at(task->current);
    const unsigned row = ((1U << board->rules.lanes) - 1) << (kind == FI_SHIP ? 0 : FI_BACK_ROW);
    offer_slots(moves, seat,
                row & ~board->seats[seat].occupied &
                    fi_slots_where(board, &fi_task_step(board, task)->to, task, seat));
}

static void offer_resources(const fi_board *board, const fi_step *step, int seat, move_list *moves)
{
    const fi_seat *own = &board->seats[seat];
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        if (own->held[kind] < step->resources.units[kind] || own->own_powers & FI_NO_GAIN)
            return;
    for (fi_move move = fi_move_of(FI_MOVE_CHOOSE, -1, 0); move.ability < board->rules.cards->kinds;
         move.ability++)
        if (!step->resources.units[move.ability])
            offer(moves, move);
}

/* Without the pass, where there is one. */
static void offer_answers(const fi_view *view, const fi_task *task, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_step *step = fi_task_step(board, task);
    const int seat = fi_seat_at(task->current),
              seized = step->verb == FI_DO_SEIZE ? fi_select_one(board, &step->target, task)
                                                 : FI_NOWHERE;
    switch (step->verb) {
    case FI_DO_MAY:
        if (seat != task->seat || fi_can_do(view, task, step + 1))
            offer(moves, fi_move_of(FI_MOVE_CHOOSE, -1, 0));
        return;
    case FI_DO_TAKE: fi_offer_cards(view, task, moves); return;
    case FI_DO_TOKEN:
        offer_empty_slots(board, task, fi_board_card(board, step->token)->kind, moves);
        return;
    case FI_DO_SEIZE:
        if (fi_board_has_unit(board, seized) && fi_seat_at(seized) != seat)
            offer_empty_slots(board, task, fi_board_card_at(board, seized)->kind, moves);
        return;
    case FI_DO_TRADE: offer_resources(board, step, seat, moves); return;
    case FI_DO_DEMAND:
        if (fi_board_affords(board, seat, &step->resources))
            offer(moves, fi_move_of(FI_MOVE_PAY, -1, 0));
        return;
    case FI_DO_LOOK:
        if (board->seats[seat].counts[FI_ARSENAL])
            offer(moves, fi_move_of(FI_MOVE_BOTTOM, -1, 0));
        return;
    case FI_DO_REDIRECT: fi_offer_redirections(board, task, moves); return;
    case FI_DO_KEEP_ONE: offer_slots(moves, seat, row_to_thin(board, task)); return;
    default:
        for (int other = 0; other < board->rules.seat_count; other++)
            offer_slots(moves, other, fi_select(board, &step->target, task, other));
    }
}

void fi_offer_choices(const fi_view *view, move_list *moves)
{
    const fi_board *board = view->board;
    const fi_task *task = &board->tasks[board->depth - 1];
    const fi_step *step = fi_task_step(board, task);
    if (step->verb == FI_DO_LOOK || step->verb == FI_DO_DEMAND || step->verb == FI_DO_MAY ||
        step->is_optional || (board->rules.is_of_1_1 && step->into >= FI_INTO_GRID))
        offer(moves, fi_move_of(FI_MOVE_PASS, -1, 0));
    offer_answers(view, task, moves);
    if (step->verb == FI_DO_DEMAND)
        fi_offer_recycling(view, moves);
}

static fi_view view_for_step(fi_game *game, const fi_task *task, int seat)
{
    fi_view view = view_of(game, seat);
    const fi_cards_in_view seen = fi_cards_at_stake(game, task);
    view.seen = seat == task->seat ? seen.cards : NULL;
    view.seen_count = seat == task->seat ? seen.count : 0;
    return view;
}

static void begin_for_seat(fi_game *game, fi_task *task, const fi_step *step, int seat)
{
    task->current = (short)base_of(seat);
    const fi_view view = view_for_step(game, task, task->seat);
    const bool is_counted =
        step->verb == FI_DO_TAKE || step->verb == FI_DO_TOKEN || step->verb == FI_DO_TRADE;
    const int amount = is_counted                     ? fi_step_amount(&view, task, step)
                       : step->verb == FI_DO_KEEP_ONE ? 2
                                                      : 1;
    task->left = (short)(step->verb == FI_DO_TAKE && step->sets
                             ? board_of(game)->seats[seat].counts[FI_HAND] - amount
                             : amount);
    task->is_begun = true;
}

static bool has_answers(fi_game *game, const fi_task *task, int seat)
{
    const fi_view view = view_for_step(game, task, seat);
    fi_move move;
    move_list moves = {&move, &move + 1};
    if (!view.board->seats[seat].fate && !view.board->seats[fi_seat_at(task->current)].fate)
        offer_answers(&view, task, &moves);
    return is_full(&moves);
}

bool fi_ask_step(fi_game *game, fi_task *task, const fi_step *step)
{
    fi_board *board = board_of(game);
    const int depth = board->depth;
    for (; task->progress < board->rules.seat_count; task->progress++, task->is_begun = false) {
        const int seat = fi_board_seat_after(board, task->seat, task->progress);
        if (!task->is_begun && !concerns(board, task, step, seat))
            continue;
        if (!task->is_begun)
            begin_for_seat(game, task, step, seat);
        const int asked = seat_to_ask(board, task, step);
        if (task->left > 0 && !(step->verb == FI_DO_TAKE && fi_take_unasked(game, task)) &&
            has_answers(game, task, asked))
            return ask(board, asked, FI_ASK_STEP);
        if (step->target.pile == FI_FROM_ARSENAL)
            fi_dice_shuffle(&game->dice, pile_of(game, seat, FI_ARSENAL),
                            board->seats[seat].counts[FI_ARSENAL]);
    }
    const int count = task->tally;
    if (step->verb == FI_DO_TAKE || step->verb == FI_DO_TOKEN)
        task->count = count;
    /* One card of "discard two" is not the deed. */
    const bool is_exact = step->verb == FI_DO_TAKE && !step->is_optional && !step->sets &&
                          !step->scale && step->amount != FI_MOST_AMOUNT;
    fi_end_step(board, task,
                count >= (is_exact ? step->amount : 1) ||
                    (step->verb == FI_DO_TAKE && step->amount == FI_MOST_AMOUNT &&
                     step->stop == FI_STOP_UNLESS_PAID));
    fi_open_window(board, depth);
    return false;
}

static void keep_one(fi_game *game, fi_task *task, int kept)
{
    const int seat = fi_seat_at(kept);
    const fi_cause cause = {{base_of(seat), 0}, 0, FI_BY_EFFECT, false};
    for (unsigned row = row_to_thin(board_of(game), task) & ~(1U << fi_slot_at(kept)); row;)
        fi_destroy(game, fi_place(seat, fi_take_slot(&row)), &cause);
    task->left = fi_slot_at(kept) < FI_BACK_ROW ? 2 : 1;
}

static void trade(fi_board *board, const fi_step *step, int seat, int gained)
{
    for (int kind = 0; kind < FI_RESOURCE_KINDS; kind++)
        board->seats[seat].held[kind] += (kind == gained) - step->resources.units[kind];
    fi_refresh_spendable(board, seat);
}

/* Everything but a pass and the steps that count for themselves. */
static void carry_out(fi_game *game, fi_task *task, const fi_step *step, const fi_move *move)
{
    fi_board *board = board_of(game);
    const int seat = fi_seat_at(task->current);
    int place = move->targets[0];
    const fi_view view = view_of(game, task->seat);
    switch (step->verb) {
    case FI_DO_MAY: return;
    case FI_DO_KEEP_ONE: keep_one(game, task, place); return;
    case FI_DO_TOKEN: fi_game_add_unit(game, place, step->token, true); break;
    case FI_DO_SEIZE: fi_move_unit(board, fi_select_one(board, &step->target, task), place); break;
    case FI_DO_TRADE: trade(board, step, seat, move->ability); break;
    case FI_DO_DEMAND: fi_pay(game, task, seat, &step->resources, move->pay_first); break;
    case FI_DO_LOOK: fi_game_add_card(game, seat, FI_ARSENAL, fi_take_top(game, seat)); break;
    default:
        task->made = fi_board_mark(board, place);
        fi_do_to_place(game, task, step, place, fi_step_amount(&view, task, step));
        return;
    }
    if (step->verb == FI_DO_TOKEN)
        task->made = fi_board_mark(board, place);
    tell_step(game, place == FI_NOWHERE ? base_of(seat) : place,
              place == FI_NOWHERE ? -1 : fi_board_unit(board, place)->card, task);
}

void fi_make_choice(fi_game *game, const fi_move *move)
{
    fi_board *board = board_of(game);
    int first = board->depth;
    fi_task *task = &board->tasks[first - 1];
    const fi_step *step = fi_task_step(board, task);
    if (move->kind == FI_MOVE_PASS) {
        task->left = 0;
    } else if (step->verb == FI_DO_TAKE) {
        first += fi_take_chosen(game, task, move);
    } else if (step->verb == FI_DO_REDIRECT) {
        task->left = (short)!fi_redirect(game, task, move);
    } else {
        carry_out(game, task, step, move);
        task->left--;
        task->tally++;
    }
    fi_open_window(board, first);
}
