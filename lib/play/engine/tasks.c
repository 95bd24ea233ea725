/* The stack of what is under way: announcements, the chances to answer them, and their effects. */
#include "play/engine/private.h"

APART static bool can_react(fi_game *game, int seat, const fi_task *window)
{
    fi_board *board = board_of(game);
    const fi_seat *own = &board->seats[seat];
    const fi_hand_sums *hand = &game->hands[seat];
    const fi_awaited others =
        (own->may | hand->triggers) & -(fi_awaited)may_afford(own, hand, FI_ANSWERS);
    fi_awaited awaited = 0;
    for (const fi_task *trigger = &board->tasks[window->answers]; trigger < window; trigger++) {
        const bool is_own = trigger->seat == seat;
        const fi_awaited itself = is_own && trigger->card >= 0
                                      ? fi_board_card(board, trigger->card)->optional_about_itself
                                      : 0;
        awaited |= (others | itself) & fi_trigger_as_met(trigger->trigger, is_own);
    }
    if (own->fate || !awaited)
        return false;
    const fi_view view = view_of(game, seat);
    fi_move move;
    move_list moves = {&move, &move + 1};
    fi_offer_reactions(&view, &moves);
    return is_full(&moves);
}

/* What the triggers force comes first. Then each seat may answer, the active one last. */
APART static bool run_window(fi_game *game, fi_task *window)
{
    fi_board *board = board_of(game);
    if (window->stage == FI_TO_ANNOUNCE && fi_start_next_trigger(game, window))
        return false;
    window->stage = FI_TO_RESOLVE;
    unsigned triggers = 0;
    for (const fi_task *trigger = &board->tasks[window->answers]; trigger < window; trigger++)
        triggers |= trigger->trigger;
    for (; triggers & game->heard.optional && window->count < board->rules.seat_count;
         window->count++) {
        const int seat = fi_board_seat_after(board, board->active, window->count + 1);
        if (can_react(game, seat, window))
            return ask(board, seat, FI_ASK_REACTION);
    }
    /* Its triggers go with it. */
    for (board->depth--; board->depth > window->answers &&
                         board->tasks[board->depth - 1].kind == FI_TASK_TRIGGER &&
                         !board->someone_is_losing;)
        board->depth--;
    return false;
}

static void finish_ability(fi_game *game, const fi_task *task)
{
    fi_board *board = board_of(game);
    if (task->fails) {
        tell(game, FI_NEWS_FAILED, task->source.place, task->card, 0, task);
        if (fi_task_ability(board, task)->triggers & FI_ON_ENTERING && task->answers >= 0)
            board->tasks[task->answers].fails = true;
    }
    if (task->holds_card)
        fi_game_add_card(game, task->seat, FI_ARSENAL, task->card);
    const int first = --board->depth;
    if (task->trigger == FI_ON_ACTION && !task->fails &&
        fi_raise(game, FI_ON_ACTION_DONE, task->seat, task->card, task->source))
        fi_open_window(board, first);
}

/* One step at a time, since what a step sets off is resolved before the next. */
APART static bool run_ability(fi_game *game, fi_task *task)
{
    fi_board *board = board_of(game);
    const fi_ability *ability = fi_task_ability(board, task);
    const int depth = board->depth;
    while (!task->fails && task->stage != FI_TO_FINISH && task->step < ability->step_count &&
           !board->seats[task->seat].fate) {
        const fi_step *step = &ability->steps[task->step];
        tell(game, FI_NEWS_RESOLVING, task->source.place, task->card, 0, task);
        if (step->asks)
            return fi_ask_step(game, task, step);
        fi_end_step(board, task, fi_do_step(game, task, step));
        fi_refresh_figures(game);
        fi_open_window(board, depth);
        if (board->depth > depth || board->someone_is_losing)
            return false;
    }
    finish_ability(game, task);
    return false;
}

bool fi_run_at_once(fi_game *game, fi_task *task)
{
    const fi_board *board = board_of(game);
    const int below = board->depth - 1;
    if (!is_unhindered(game, task->trigger, task->seat, task->card))
        return false;
    task->stage = FI_TO_RESOLVE;
    run_ability(game, task);
    return board->depth == below && !board->someone_is_losing && !board->has_boosts &&
           !is_crowded(board);
}

/* A forced ability has its targets chosen here, and fails if there are none. */
static bool aim(fi_game *game, fi_task *task)
{
    fi_board *board = board_of(game);
    if (fi_task_ability(board, task)->target_count ||
        fi_task_ability(board, task)->mode_count > 1) {
        fi_move move;
        move_list moves = {&move, &move + 1};
        if (!board->seats[task->seat].fate)
            fi_offer_forced_targets(board, &moves);
        if (is_full(&moves))
            return ask(board, task->seat, FI_ASK_TARGET);
        task->fails = true;
    }
    task->stage = task->fails ? FI_TO_FINISH : FI_TO_ANNOUNCE;
    tell(game, FI_NEWS_USED, task->source.place, task->card, 0, task);
    return false;
}

bool fi_run_task(fi_game *game)
{
    fi_board *board = board_of(game);
    fi_task *task = &board->tasks[board->depth - 1];
    if (task->kind == FI_TASK_WINDOW)
        return run_window(game, task);
    if (task->kind == FI_TASK_TRIGGER || task->kind == FI_TASK_FALL) {
        board->depth--;
        if (task->kind == FI_TASK_FALL)
            fi_finish_falls(game);
        return false;
    }
    if (task->stage == FI_TO_AIM && aim(game, task))
        return true;
    if (task->stage == FI_TO_ANNOUNCE) {
        task->stage = FI_TO_RESOLVE;
        if (fi_is_awaited(game, task->trigger, task->seat, task->card)) {
            fi_open_window(board, board->depth - 1);
            return false;
        }
    }
    if (task->kind == FI_TASK_ABILITY)
        return run_ability(game, task);
    if (task->kind == FI_TASK_DEPLOY) {
        fi_run_deployment(game, task);
        return false;
    }
    fi_finish_attack(game);
    return false;
}
