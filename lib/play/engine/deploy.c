/* A card on its way from the hand to the grid. */
#include "play/engine/private.h"

fi_task *fi_start_deployment(fi_game *game, int seat, const fi_move *move)
{
    fi_board *board = board_of(game);
    const fi_mark slot = {fi_place(seat, move->slot), 0};

    show_card(&board->seats[seat], move->card);
    fi_task *task = make_task(push(board), FI_TASK_DEPLOY, FI_ON_DEPLOYING, seat, move->card, slot);
    task->holds_card = true;
    return task;
}

/* Starts the next of the card's own conditions, which makes the deployment fail if it fails. */
static bool start_condition(fi_board *board, fi_task *task)
{
    const fi_duel_card *card = fi_board_card(board, task->card);
    while (card->about_itself & FI_ON_ENTERING && task->ability < card->ability_count) {
        const fi_ability *ability = &card->abilities[task->ability++];
        if (!(ability->triggers & FI_ON_ENTERING) || !ability->step_count || ability->mode)
            continue;
        fi_task *condition = make_task(push(board), FI_TASK_ABILITY, FI_ON_EFFECT, task->seat,
                                       task->card, task->source);
        condition->stage = FI_TO_AIM;
        condition->ability = task->ability - 1;
        condition->answers = board->depth - 2;
        return true;
    }
    return false;
}

static inline void put_on_grid(fi_game *game, int place, int card)
{
    fi_board *board = board_of(game);
    if (fi_board_has_unit(board, place)) {
        const fi_mark mark = fi_board_mark(board, place);
        const int replaced = fi_lift_unit(game, place, FI_INTO_BOTTOM, 0);
        tell(game, FI_NEWS_REPLACED, place, replaced, 0, NULL);
        fi_raise(game, FI_ON_REPLACED, fi_seat_at(place), replaced, mark);
    }
    const fi_mark mark = {place, fi_game_add_unit(game, place, card, true)->serial};
    fi_raise(game, FI_ON_DEPLOYED, fi_seat_at(place), card, mark);
}

bool fi_deploy_at_once(fi_game *game, int seat, const fi_move *move)
{
    fi_board *board = board_of(game);
    const fi_duel_card *card = fi_board_card(board, move->card);
    if (game->heard.all & (FI_ON_SPENT | FI_ON_RECYCLED) ||
        card->in_hand & (FI_ENTERS_ON_TERMS | FI_OWN_DISCOUNT) ||
        !is_unhindered(game, FI_ON_DEPLOYING, seat, move->card))
        return false;
    fi_take_from_hand(game, seat, move->card);
    show_card(&board->seats[seat], move->card);
    if (card->cost.total)
        fi_pay(game, NULL, seat, &card->cost, move->pay_first);
    put_on_grid(game, fi_place(seat, move->slot), move->card);
    fi_open_window(board, 0);
    return true;
}

void fi_run_deployment(fi_game *game, fi_task *task)
{
    fi_board *board = board_of(game);
    task->fails = task->fails || board->seats[task->seat].fate;
    if (!task->fails && start_condition(board, task))
        return;
    const int first = --board->depth, place = task->source.place, card = task->card,
              answers = task->answers;
    const bool is_halved = task->is_halved;
    if (task->fails) {
        fi_game_add_card(game, task->seat, FI_ARSENAL, card);
        tell(game, FI_NEWS_FAILED, place, card, 0, task);
        return;
    }
    put_on_grid(game, place, card);
    if (answers >= 0)
        board->tasks[answers].made = fi_board_mark(board, place);
    if (is_halved)
        fi_harm(game, place, (fi_board_card(board, card)->durability + 1) / 2,
                &(fi_cause){{base_of(fi_seat_at(place)), 0}, 0, FI_BY_EFFECT, false});
    fi_open_window(board, first);
}
