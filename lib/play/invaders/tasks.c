/* What is under way: paying, aiming, answering and resolving. */
#include "play/invaders/game.h"

/* The most that one step or one answer adds to the stack. */
enum { SPARE_TASKS = 8 };

game_task *fi_invaders_push(invaders_game *game, game_task task)
{
    task.had_decks = game->seats[0].counts[DECK] && game->seats[1].counts[DECK];
    game->tasks[game->depth] = task;
    return &game->tasks[game->depth++];
}

void fi_invaders_start_ability(invaders_game *game, int seat, int card, int ability, int place)
{
    fi_invaders_push(game, (game_task){TASK_ABILITY, TO_AIM, seat, card, ability,
                                       .zone = place < 0 ? NO_ZONE : zone_of(place),
                                       .serial = place < 0 ? 0 : unit_at(game, place)->serial});
}

void fi_invaders_start_loss(invaders_game *game, int seat, bool is_draw, int count, int by)
{
    fi_invaders_push(game, (game_task){is_draw ? TASK_DRAW : TASK_DRAIN, TO_ANSWER, seat,
                                       .amount = count, .is_by_opponent = by != seat});
}

static bool ask(invaders_game *game, int seat, game_question question)
{
    game->decider = seat;
    game->question = question;
    if (!fi_invaders_has_move(game))
        game->question = ASK_NOTHING;
    return game->question;
}

bool fi_invaders_offer(invaders_game *game, int seat, unsigned triggers)
{
    game->answers_to = triggers;
    return game->depth < MOST_TASKS - SPARE_TASKS && game->turn_moves < FI_MOST_TURN_MOVES &&
           ask(game, seat, ASK_ANSWER);
}

static const char *say_top(const invaders_game *game, int seat, card_pile pile, int count)
{
    const int *end = pile_of(game, seat, pile) + game->seats[seat].counts[pile];
    return fi_invaders_say_cards(game->narrator->naming.arena, game, end - count, count);
}

static void tell_drain(const invaders_game *game, int seat, int count)
{
    if (count)
        TELL_RESULT(game, _("%s drains %d (%s)"), SEAT_NAME(game, seat), count,
                    say_top(game, seat, DISCARDS, count));
}

static void tell_draw(const invaders_game *game, int seat, int count)
{
    if (!count || !game->narrator)
        return;
    if (game->narrator->viewer == seat || game->narrator->viewer == FI_NARRATE_ALL)
        TELL_RESULT(game, _("%s draws %s"), SEAT_NAME(game, seat),
                    say_top(game, seat, HAND, count));
    else
        TELL_RESULT(game, P_("%s draws %d card", "%s draws %d cards", count), SEAT_NAME(game, seat),
                    count);
}

static void run_loss(invaders_game *game, const game_task *task)
{
    const bool is_draw = task->kind == TASK_DRAW, is_mankind = task->seat != game->invader;
    if (task->amount && task->stage == TO_ANSWER &&
        fi_invaders_offer(game, task->seat, is_draw ? ON_DRAW : ON_DRAIN))
        return;
    const int moved =
        fi_invaders_turn_over(game, task->seat, DECK, is_draw ? HAND : DISCARDS, task->amount);
    (is_draw ? tell_draw : tell_drain)(game, task->seat, moved);
    game->has_drained |= moved && !is_draw && is_mankind && task->is_by_opponent;
    game->depth--;
    if (moved == task->amount)
        return;
    /* The Invader's card may yet empty its own deck too. */
    if (is_mankind && task->is_by_opponent && game->depth && top_task(game)->kind <= TASK_ABILITY)
        game->has_run_out = true;
    else
        fi_invaders_end(game, !task->seat, BY_DECK);
}

static void run_fall(invaders_game *game, const game_task *task)
{
    const int place = fi_invaders_find(game, task->serial);
    if (task->amount && task->stage == TO_ANSWER && task->is_by_opponent && place != FI_NOWHERE &&
        fi_invaders_offer(game, task->seat, ON_HEROS_FALL))
        return;
    game->depth--;
    if (!task->amount || place == FI_NOWHERE)
        return;
    TELL_RESULT(game, _("%s is destroyed"), CARD_NAME(game, task->card));
    fi_invaders_lose_card(game, place);
}

/* False once every step has all the targets that it can. */
static bool ask_for_target(invaders_game *game, game_task *task)
{
    const card_ability *ability = ability_of(game, task);
    for (; task->step < ability->step_count; task->step++) {
        int wanted = fi_aims_of(&ability->steps[task->step]);
        for (int i = 0; i < task->aim_count; i++)
            wanted -= task->aims[i].step == task->step;
        if (wanted && ask(game, task->seat, ASK_TARGET))
            return true;
    }
    task->step = 0;
    return false;
}

/* A card that gains or loses tokens every turn does so in this one too. */
void fi_invaders_arrive(invaders_game *game, game_task *task)
{
    game_task upkeep = *task;
    upkeep.ability = fi_ability_on(card_at(game, task->card), ON_EVERY_TURN);
    const card_ability *ability = ability_of(game, &upkeep);
    for (int i = 0; i < ability->step_count; i++)
        if (ability->steps[i].verb == DO_TOKENS)
            fi_invaders_do_step(game, &upkeep, i);
    task->kind = TASK_ABILITY;
}

static void finish(invaders_game *game, const game_task *task)
{
    if (task->kind == TASK_CARD)
        fi_invaders_put(game, task->seat, DISCARDS, task->card);
    game->depth--;
    if (task->seat == game->invader && task->had_decks && !game->seats[0].counts[DECK] &&
        !game->seats[1].counts[DECK])
        fi_invaders_end(game, !game->invader, BY_BOTH_DECKS);
    else if (game->has_run_out && task->seat == game->invader)
        fi_invaders_end(game, game->invader, BY_DECK);
}

/* Another move has come between the task and what it does next. */
static void tell_whose_doing(const invaders_game *game, game_task *task)
{
    if (task->was_answered)
        TELL_MOVE(game, _("%s takes effect"), CARD_NAME(game, task->card));
    task->was_answered = false;
}

static void enter(invaders_game *game, game_task *task)
{
    const bool stays = task->kind == TASK_CARD && task->zone != NO_ZONE;
    /* An answer may have filled its slot. */
    if (task->is_cancelled || (stays && !has_room(game, task->seat, task->zone))) {
        finish(game, task);
        return;
    }
    tell_whose_doing(game, task);
    task->stage = TO_RESOLVE;
    if (stays) {
        task->serial = fi_invaders_enter(game, task->seat, task->zone, task->card)->serial;
        fi_invaders_arrive(game, task);
    }
}

static void run_card(invaders_game *game, game_task *task)
{
    switch (task->stage) {
    case TO_PAY:
        if (task->amount && ask(game, task->seat, ASK_DISCARD))
            return;
        if (task->paid)
            TELL_RESULT(game, _("%s discards %s"), SEAT_NAME(game, task->seat),
                        say_top(game, task->seat, DISCARDS, task->paid));
        tell_drain(game, task->seat,
                   fi_invaders_turn_over(game, task->seat, DECK, DISCARDS,
                                         card_at(game, task->card)->figures[DRAIN_COST]));
        task->stage = TO_AIM;
        return;
    case TO_AIM: task->stage = ask_for_target(game, task) ? TO_AIM : TO_ANSWER; return;
    case TO_ANSWER:
        if (task->kind != TASK_CARD || task->is_cancelled ||
            !fi_invaders_offer(game, !task->seat, ON_OPPONENTS_PLAY))
            task->stage = TO_ENTER;
        return;
    case TO_ENTER: enter(game, task); return;
    case TO_RESOLVE:
        if (task->step == ability_of(game, task)->step_count) {
            finish(game, task);
            return;
        }
        tell_whose_doing(game, task);
        fi_invaders_do_step(game, task, task->step++);
    }
}

void fi_invaders_run_task(invaders_game *game)
{
    game_task *task = &game->tasks[game->depth - 1];
    if (task->kind <= TASK_ABILITY)
        run_card(game, task);
    else if (task->kind == TASK_FALL)
        run_fall(game, task);
    else if (task->kind != TASK_PLACE)
        run_loss(game, task);
    else if (!ask(game, task->seat, ASK_PLACE))
        game->depth--;
}
