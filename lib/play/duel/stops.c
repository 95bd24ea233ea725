/* When a person is asked, of the many chances to act that Future Invaders gives. */
#include "play/duel/lanes.h"

/* As a turn starts, an action is worth a question if it could not be used as well later. */
static bool is_last_chance(const fi_view *view, const fi_move *move)
{
    const fi_board *board = view->board;
    const fi_seat *own = &board->seats[view->seat];
    if (move->kind != FI_MOVE_USE)
        return move->kind == FI_MOVE_RECYCLE && view->seat == board->active &&
               !own->counts[FI_ARSENAL];
    const fi_price price = fi_move_price(board, view->seat, move);
    if (view->seat != board->active)
        return fi_board_card(board, move->card)->abilities[move->ability].limits &
               FI_ENEMY_TURN_START;
    return fi_board_lack(board, own->held, &price) < price.total || !own->counts[FI_ARSENAL];
}

bool fi_lanes_is_worth_asking(fi_live_game *live, int count)
{
    const fi_board *board = fi_game_board(live->game);
    const fi_view view = fi_game_view(live->game, board->decider);
    if (board->question != FI_ASK_ACTION)
        return count > 1 || board->question == FI_ASK_TURN;
    bool has_action = false;
    for (int i = 0; i < count; i++) {
        has_action |= live->moves[i].kind == FI_MOVE_USE;
        if (board->phase == FI_TURN_START && is_last_chance(&view, &live->moves[i]))
            return true;
    }
    if (live->stops_always[view.seat] || (live->stops_now && has_action))
        return true;
    if (has_action && board->phase == FI_TURN_MAIN && !board->is_fighting && !live->skipped_at)
        live->skipped_at = live->log.count + 1;
    return false;
}
