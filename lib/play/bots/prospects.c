/* The learned bot's judgement of who is ahead: a score for the table, and one for each card. */
#include "play/bots/survey.h"

typedef struct {
    fi_bot_room *bots;
    const fi_board *board;
    fi_part table;
    float scores[2];
} judgement;

FI_UNROLLED void add_scores(judgement *all, fi_part part, int head)
{
    all->scores[0] += fi_net_score(all->bots->net, part, head);
    all->scores[1] += fi_net_score(all->bots->net, part, head + 1);
}

FI_UNROLLED fi_part part_of_card(const judgement *all, int card)
{
    return fi_net_join(all->bots->net, all->table,
                       &fi_parts_of_card(all->bots, all->board, card)->to_own);
}

static void add_grid(judgement *all, int seat, int head)
{
    const fi_net net = all->bots->net;
    for (unsigned slots = all->board->seats[seat].occupied; slots;) {
        const int place = fi_place(seat, fi_take_slot(&slots));
        fi_slot_survey slot;
        fi_survey_slot(all->bots, all->board, place, true, &slot);
        const int fight =
            fi_fight_row(fi_fighter_at(all->board, place), slot.attacker, slot.target);
        const fi_part part =
            fi_net_join(net, part_of_card(all, fi_board_unit(all->board, place)->card), &slot.part);
        add_scores(all, fi_net_add(net, part, fight + FI_FIGHTS, (const int[]){1}, 1), head);
    }
}

static void add_hand(judgement *all, int seat, const int *hand, int head)
{
    const fi_board *board = all->board;
    const fi_seat *own = &board->seats[seat];
    for (int i = 0; i < own->counts[FI_HAND]; i++) {
        const fi_packed cost = fi_board_card(board, hand[i])->cost.packed;
        const int amounts[FI_OF_HELD] = {!fi_board_shortfall(board, own->spendable, cost),
                                         !fi_board_shortfall(board, own->packed_income, cost)};
        add_scores(all,
                   fi_net_add(all->bots->net, part_of_card(all, hand[i]), FI_ROWS_HELD, amounts,
                              FI_OF_HELD),
                   head);
    }
}

void fi_judge_prospects(fi_bot_room *bots, const fi_game *game, float prospects[2])
{
    const fi_board *board = fi_game_board(game);
    const fi_view view = fi_game_view(game, board->active);
    judgement all = {bots, board, fi_survey_table(bots, &view, FI_IN_ALL, (int[2]){0}), {0}};
    add_scores(&all, all.table, FI_HEAD_TABLE);
    for (int side = 0; side < 2; side++) {
        const int seat = side ? fi_foe_of(board, view.seat) : view.seat;
        add_grid(&all, seat, FI_HEAD_GRID + 2 * side);
        add_hand(&all, seat, fi_game_pile(game, seat, FI_HAND), FI_HEAD_HAND + 2 * side);
    }
    for (int side = 0; side < 2; side++)
        prospects[side] =
            all.scores[side] / (1 + (all.scores[side] < 0 ? -all.scores[side] : all.scores[side]));
}
