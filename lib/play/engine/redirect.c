/* Changing a target of the ability that is answered. */
#include "play/engine/private.h"

/* Whether the answered ability could have `place` for its target `index`, in place of the one that
 * it has: it is of the same type, and any other target still fits. */
static bool can_redirect(const fi_board *board, const fi_task *task, int index, int place)
{
    fi_task changed = board->tasks[task->answers];
    const int old = fi_board_find(board, changed.targets[index]);
    if (old == FI_NOWHERE || old == place ||
        fi_slot_at(old) / FI_MOST_LANES != fi_slot_at(place) / FI_MOST_LANES ||
        (fi_task_step(board, task)->same_owner && fi_seat_at(old) != fi_seat_at(place)))
        return false;
    changed.targets[index] = fi_board_mark(board, place);
    const int second = fi_board_find(board, changed.targets[1]);
    return second == FI_NOWHERE ||
           fi_select_targets(board, &changed, 1, fi_seat_at(second)) >> fi_slot_at(second) & 1;
}

/* The next place after `after` that the target can be changed to, or FI_NOWHERE. */
static int next_redirection(const fi_board *board, const fi_task *task, int index, int after)
{
    for (int seat = after < 0 ? 0 : fi_seat_at(after); seat < board->rules.seat_count; seat++)
        for (unsigned slots = fi_select_targets(board, &board->tasks[task->answers], index, seat);
             slots;) {
            const int place = fi_place(seat, fi_take_slot(&slots));
            if (place > after && can_redirect(board, task, index, place))
                return place;
        }
    return FI_NOWHERE;
}

/* Once two targets are on offer, they are the task's own, and `tally` is the index plus 1. */
void fi_offer_redirections(const fi_board *board, const fi_task *task, move_list *moves)
{
    fi_move move = fi_move_of(FI_MOVE_CHOOSE, -1, 0);
    for (int i = 0; task->tally && i < FI_MOST_TARGETS; i++) {
        move.ability = (short)(task->tally - 1);
        move.targets[0] = (short)task->targets[i].place;
        offer(moves, move);
    }
    if (task->tally || task->answers < 0 || board->tasks[task->answers].kind != FI_TASK_ABILITY)
        return;
    const bool in_pairs = fi_task_step(board, task)->chooser == FI_YOU_OFFER_TWO;
    for (; move.ability < fi_task_ability(board, &board->tasks[task->answers])->target_count;
         move.ability++)
        for (int one = -1; (one = next_redirection(board, task, move.ability, one)) >= 0;) {
            move.targets[0] = (short)one;
            for (int other = one;
                 in_pairs && (other = next_redirection(board, task, move.ability, other)) >= 0;) {
                move.targets[1] = (short)other;
                offer(moves, move);
            }
            if (!in_pairs)
                offer(moves, move);
        }
}

bool fi_redirect(fi_game *game, fi_task *task, const fi_move *move)
{
    fi_board *board = board_of(game);
    if (move->targets[1] != FI_NOWHERE) {
        task->tally = (short)(move->ability + 1);
        for (int i = 0; i < FI_MOST_TARGETS; i++)
            task->targets[i] = fi_board_mark(board, move->targets[i]);
        return false;
    }
    const int place = move->targets[0];
    task->tally = 1;
    board->tasks[task->answers].targets[move->ability] = fi_board_mark(board, place);
    tell_step(game, place, fi_board_has_unit(board, place) ? fi_board_unit(board, place)->card : -1,
              task);
    return true;
}
