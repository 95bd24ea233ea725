/* The search bot: it tries the learned bot's likeliest moves in imagined games. That bot plays them
 * on for a few turns, and then judges who is ahead. */
#include "play/bots/halving.h"
#include "play/bots/private.h"

enum { TURNS_AHEAD = 8, MOVES_AHEAD = 70 };

#define WIDEST_GAP 4.0F /* in log odds, from the best liked move to a candidate */

typedef struct {
    fi_bot_room *bots;
    const fi_view *view;
} guesser;

static bool has_shown_faction(const fi_board *board, const fi_seat *seat, int count, int card)
{
    for (int i = 0; i < count; i++)
        if (fi_board_card(board, seat->shown[i])->facts->faction ==
            fi_board_card(board, card)->facts->faction)
            return true;
    return !count;
}

/* No seat knows another's list. So a guess is a card that it has shown, or one of the same faction,
 * from the set or from the guesser's own list. */
static int guess_card(void *data, int seat, fi_dice *dice)
{
    const guesser *state = data;
    const fi_view *view = state->view;
    const fi_seat *other = &view->board->seats[seat];
    const int shown = other->shown_count < FI_REMEMBERED ? other->shown_count : FI_REMEMBERED;
    const int owned = view->board->seats[view->seat].counts[FI_OWNED];
    for (;;) {
        const int source = fi_dice_below(dice, 16);
        if (source < 2 && shown)
            return other->shown[fi_dice_below(dice, shown)];
        const int card =
            source < 8 && owned
                ? view->owned[fi_dice_below(dice, owned)]
                : state->bots->playable[fi_dice_below(dice, state->bots->playable_count)];
        if (has_shown_faction(view->board, other, shown, card))
            return card;
    }
}

static void imagine(void *data, fi_dice dice)
{
    const guesser *state = data;
    fi_game_imagine(state->bots->imagined, state->view, guess_card, data, dice);
}

static float play_on(void *data, const fi_move *move)
{
    fi_bot_room *bots = ((const guesser *)data)->bots;
    const int seat = ((const guesser *)data)->view->seat;
    const fi_board *board = fi_game_board(bots->trial);
    fi_game_copy(bots->trial, bots->imagined);
    int turns = 0, judged = board->phase == FI_TURN_MAIN ? board->active : -1;
    fi_game_play(bots->trial, move);
    for (int moves = 0; !fi_board_is_over(board) && !board->seats[seat].fate; moves++) {
        if (board->question == FI_ASK_TURN && board->active != judged) {
            const int side = fi_prospects_of(board, seat);
            judged = board->active;
            if ((++turns >= TURNS_AHEAD || moves >= MOVES_AHEAD) && side >= 0) {
                float prospects[2];
                fi_judge_prospects(bots, bots->trial, prospects);
                return prospects[side];
            }
        }
        bool had_choice;
        const fi_view view = fi_game_view(bots->trial, board->decider);
        const fi_move next = fi_learned_choose(bots, &view, &had_choice);
        fi_game_play(bots->trial, &next);
    }
    /* Of two wins the sooner is better. */
    return fi_outcome_for(board, seat) * (1 + 0.02F / (float)(1 + turns));
}

fi_move fi_search_choose(fi_bot_room *bots, const fi_view *view, fi_dice *dice, bool *had_choice)
{
    if (view->board->question == FI_ASK_REDRAW || fi_learned_is_idle(view))
        return fi_learned_choose(bots, view, had_choice);
    fi_search search = {imagine, play_on, .data = &(guesser){bots, view}};
    const int legal = fi_view_moves(view, bots->moves, bots->room),
              count = fi_learned_options(bots, view, legal);
    const float least = fi_best_option(bots->options, count)->score - WIDEST_GAP;
    for (const fi_option *option = bots->options; option < bots->options + count; option++)
        if (option->score >= least)
            fi_search_offer(&search, *option->move, option->score);
    *had_choice = legal > 1;
    return fi_search_decide(&search, dice);
}

void fi_bot_play_out(fi_bot_room *bots, const fi_game *game, int times, float *shares)
{
    const fi_board *board = fi_game_board(bots->trial);
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        shares[seat] = 0;
    for (int time = 0; time < times; time++) {
        fi_game_copy(bots->trial, game);
        fi_game_shuffle(bots->trial, fi_dice_branch((fi_dice){0}, (uint64_t)time));
        while (!fi_board_is_over(board)) {
            bool had_choice;
            const fi_view view = fi_game_view(bots->trial, board->decider);
            const fi_move move = fi_learned_choose(bots, &view, &had_choice);
            fi_game_play(bots->trial, &move);
        }
        for (int seat = 0; seat < board->rules.seat_count; seat++)
            shares[seat] += (float)fi_has_won(board, seat) / (float)times;
    }
}
