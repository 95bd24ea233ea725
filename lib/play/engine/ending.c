/* The ways to lose, and the end of the game. */
#include "play/engine/private.h"

void fi_seat_neighbours(fi_board *board)
{
    const int count = board->rules.seat_count;
    for (int seat = 0; seat < count; seat++) {
        fi_seat *own = &board->seats[seat];
        if (board->rules.teams) {
            own->left = own->right = seat ^ 1;
            continue;
        }
        own->left = own->right = seat;
        do
            own->left = fi_board_seat_after(board, own->left, count - 1);
        while (board->seats[own->left].fate && own->left != seat);
        do
            own->right = fi_board_seat_after(board, own->right, 1);
        while (board->seats[own->right].fate && own->right != seat);
    }
}

static void clear_away(fi_game *game, int seat)
{
    fi_board *board = board_of(game);
    for (unsigned slots = board->seats[seat].occupied; slots;) {
        const int place = fi_place(seat, fi_take_slot(&slots));
        fi_lift_unit(game, place,
                     fi_board_unit(board, place)->owner == seat ? FI_INTO_NOWHERE : FI_INTO_BOTTOM,
                     0);
    }
    fi_end_boosts(board, FI_UNTIL_YOUR_TURN, seat);
    fi_end_boosts(board, FI_THROUGH_YOUR_TURN, seat);
    for (int i = board->waiting_count - 1; i >= 0; i--)
        if (board->waiting[i].seat == seat || board->waiting[i].progress == seat)
            fi_drop_waiting(game, i);
}

void fi_settle_outcome(fi_game *game)
{
    fi_board *board = board_of(game);
    int last = -1;
    bool goes_on = false;
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (!board->seats[seat].fate) {
            goes_on = goes_on || (last >= 0 && last != board->seats[seat].side);
            last = board->seats[seat].side;
        }
    if (!goes_on) {
        board->phase = last >= 0 && board->seats[last].base > 0 ? FI_WON : FI_DRAWN;
        board->winner = last;
        return;
    }
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (board->seats[seat].fate)
            clear_away(game, seat);
    fi_seat_neighbours(board);
}

void fi_put_out(fi_game *game, int seat, fi_fate fate)
{
    fi_seat *loser = &board_of(game)->seats[seat];
    if (loser->fate)
        return;
    loser->fate = fate;
    board_of(game)->has_losers = true;
    board_of(game)->has_plain_targets = false;
    open_lanes(board_of(game));
    tell(game, FI_NEWS_OUT, base_of(seat), -1, (int)fate, NULL);
}

static bool is_falling(const fi_board *board, int seat)
{
    return !board->seats[seat].fate && fi_board_base(board, seat) <= 0 &&
           !board->seats[seat].turns_left;
}

void fi_announce_falls(fi_game *game)
{
    fi_board *board = board_of(game);
    board->someone_is_losing = false;
    make_task(push(board), FI_TASK_FALL, 0, 0, -1, (fi_mark){0});
    const int first = board->depth;
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (is_falling(board, seat))
            fi_raise(game, FI_ON_BASE_FALLS, seat, -1, (fi_mark){base_of(seat), 0});
    fi_open_window(board, first);
}

void fi_finish_falls(fi_game *game)
{
    for (int seat = 0; seat < board_of(game)->rules.seat_count; seat++)
        if (is_falling(board_of(game), seat))
            fi_put_out(game, seat, FI_BASE_FELL);
    fi_settle_outcome(game);
}
