/* The phases of a turn, the ways to win, and making a move. */
#include "play/invaders/game.h"

static void check_table(invaders_game *game)
{
    unsigned fallen = 0;
    for (int zone = 0; zone < zone_count(game); zone++)
        fallen |= (unsigned)!fi_invaders_zone_power(game, zone) << zone;
    for (int i = 0; fallen && i < MOST_ZONES; i++)
        if (game->all->falls[i] && !(game->all->falls[i] & ~fallen))
            fi_invaders_end(game, game->invader, BY_ZONES);
    EACH_PLACE (place, game) {
        const table_card *unit = unit_at(game, place);
        const invaders_card *card = card_at(game, unit->card);
        if (card->wins_at && unit->tokens >= card->wins_at)
            fi_invaders_end(game, seat_of(place), BY_CARD);
        if (card->needs_company && !unit->is_hero && !game->depth && game->phase != OVER &&
            game->seats[seat_of(place)].filled[zone_of(place)] == 1) {
            TELL_RESULT(game, _("%s is left alone, and is discarded"), CARD_NAME(game, unit->card));
            fi_invaders_lose_card(game, place);
        }
    }
}

static void mark_due(invaders_game *game, unsigned trigger)
{
    EACH_PLACE (place, game)
        unit_to_change(game, place)->is_due =
            seat_of(place) == game->active &&
            card_at(game, unit_at(game, place)->card)->triggers & trigger;
}

/* False if no more cards are due. */
static bool start_due(invaders_game *game, unsigned trigger)
{
    EACH_PLACE (place, game) {
        table_card *unit = unit_to_change(game, place);
        if (!unit->is_due)
            continue;
        unit->is_due = false;
        TELL_MOVE(game, _("%s takes effect"), CARD_NAME(game, unit->card));
        fi_invaders_start_ability(game, game->active, unit->card,
                                  fi_ability_on(card_at(game, unit->card), trigger), place);
        return true;
    }
    return false;
}

static void attack(invaders_game *game)
{
    int drain = 0;
    TELL_MOVE(game, game->skips_attack ? _("%s skips the attack") : _("%s attacks"),
              SEAT_NAME(game, game->invader));
    for (int zone = 0; !game->skips_attack && zone < zone_count(game); zone++)
        drain += fi_invaders_attack(game, game->invader, zone);
    game->skips_attack = false;
    fi_invaders_start_loss(game, !game->invader, false, drain, game->invader);
}

static void pass_on(invaders_game *game)
{
    if (game->active == game->invader && !game->has_drained) {
        TELL_MOVE(game, _("%s was not drained"), SEAT_NAME(game, !game->invader));
        fi_invaders_move_plot(game, -1);
    }
    if (game->active != game->invader && game->round == FI_MOST_ROUNDS)
        fi_invaders_end(game, -1, BY_DECK);
    if (game->phase == OVER)
        return;
    EACH_PLACE (place, game) {
        table_card *unit = unit_to_change(game, place);
        unit->is_used = unit->has_moved = unit->is_snatched = false;
    }
    game->has_plotted = game->has_drained = game->is_attacking = false;
    game->discounted = -1;
    game->turn_moves = 0;
    game->active = !game->active;
    game->round += game->active == game->invader;
    game->phase = DRAWING;
}

static void run_phase(invaders_game *game)
{
    const int seat = game->active;
    switch (game->phase++) {
    case SETTING_UP:
        if (game->seats[!game->invader].counts[HEROES])
            fi_invaders_push(game, (game_task){TASK_PLACE, .seat = !game->invader});
        break;
    case DRAWING:
        if (game->narrator)
            fi_narrator_turn(game->narrator, game->round, seat);
        fi_invaders_start_loss(game, seat, true, game->all->draws, seat);
        break;
    case STARTING:
        EACH_PLACE (place, game)
            unit_to_change(game, place)->is_turned &= seat_of(place) != seat;
        mark_due(game, ON_EVERY_TURN);
        break;
    case IN_UPKEEP: game->phase -= start_due(game, ON_EVERY_TURN); break;
    case IN_MAIN_PHASE:
        game->phase--;
        game->question = ASK_TURN;
        game->decider = seat;
        break;
    case ENDING: game->phase -= fi_invaders_offer(game, !seat, ON_OPPONENTS_END); break;
    case ATTACKING:
        if (seat == game->invader)
            attack(game);
        mark_due(game, ON_TURNS_END);
        break;
    default:
        game->phase = PASSING_ON;
        if (!start_due(game, ON_TURNS_END))
            pass_on(game);
    }
}

void fi_invaders_advance(invaders_game *game)
{
    for (bool may_have_changed = true; !game->question && game->phase != OVER;) {
        if (may_have_changed)
            check_table(game);
        may_have_changed = game->depth && top_task(game)->stage >= TO_ENTER;
        if (game->phase != OVER)
            (game->depth ? fi_invaders_run_task : run_phase)(game);
    }
    /* The cards that were being played when the game ended. */
    for (; game->phase == OVER && game->depth; game->depth--)
        if (top_task(game)->kind == TASK_CARD)
            fi_invaders_put(game, top_task(game)->seat, DISCARDS, top_task(game)->card);
}

static void play_card(invaders_game *game, int seat, const fi_move *move)
{
    const int zone = move->targets[0], price = fi_invaders_price(game, seat, move->card);
    if (zone == NO_ZONE)
        TELL_MOVE(game, _("%s plays %s"), SEAT_NAME(game, seat), CARD_NAME(game, move->card));
    else
        TELL_MOVE(game, _("%s plays %s in %s"), SEAT_NAME(game, seat), CARD_NAME(game, move->card),
                  ZONE_NAME(game, zone));
    for (unsigned left = seat == game->invader ? game->enabled : 0; left;) {
        const card_step *levy = card_at(game, game->all->count + fi_take_slot(&left))->levy;
        if (levy && fi_invaders_is_among(game, move->card, false, levy->cards) == FI_MAYBE)
            fi_invaders_need(game, move->card, ITS_TYPE);
    }
    if (seat == game->invader && move->card == game->discounted)
        game->discounted = -1;
    fi_invaders_take_from_hand(game, seat, move->card);
    fi_invaders_push(game, (game_task){TASK_CARD, TO_PAY, seat, move->card, move->ability,
                                       .zone = zone, .amount = price});
}

static void use(invaders_game *game, int seat, const fi_move *move)
{
    TELL_MOVE(game, _("%s uses %s"), SEAT_NAME(game, seat), CARD_NAME(game, move->card));
    if (move->kind == MOVE_STRATEGY) {
        game->enabled |= 1U << (move->card - game->all->count);
    } else {
        table_card *unit = unit_to_change(game, move->targets[1]);
        const int tokens = card_at(game, move->card)->abilities[move->ability].tokens;
        unit->tokens = (short)(unit->tokens - tokens);
        unit->is_used |= !tokens;
    }
    fi_invaders_start_ability(game, seat, move->card, move->ability, move->targets[1]);
}

static void take_plot_action(invaders_game *game, int seat, int card)
{
    if (card < 0)
        TELL_MOVE(game, _("%s takes the plot action to draw"), SEAT_NAME(game, seat));
    else
        TELL_MOVE(game, _("%s takes the plot action to lower a cost"), SEAT_NAME(game, seat));
    game->has_plotted = true;
    game->discounted = card;
    fi_invaders_move_plot(game, -1);
    if (card < 0)
        fi_invaders_start_loss(game, seat, true, 1, seat);
}

static void move_card(invaders_game *game, int seat, int place, int zone)
{
    table_card *unit = unit_to_change(game, place);
    TELL_MOVE(game, _("%s moves %s to %s"), SEAT_NAME(game, seat), CARD_NAME(game, unit->card),
              ZONE_NAME(game, zone));
    if (card_at(game, unit->card)->is_mobile && !unit->has_moved) {
        unit->has_moved = true;
    } else {
        if (fi_invaders_is_among(game, unit->card, unit->is_hero, game->all->ops_words) == FI_MAYBE)
            fi_invaders_need(game, unit->card, ITS_TYPE);
        game->ops--;
        TELL_RESULT(game, P_("%s has %d token", "%s has %d tokens", game->ops), _("Ops centre"),
                    game->ops);
    }
    fi_invaders_move(game, place, zone);
}

static void aim(invaders_game *game, game_task *task, const fi_move *move)
{
    const card_step *step = &ability_of(game, task)->steps[task->step];
    const table_card *unit = move->card < 0 ? &(table_card){0} : unit_at(game, move->targets[1]);
    if (move->card >= 0) {
        const word_set guard = card_at(game, move->card)->impervious;
        if (fi_invaders_is_among(game, move->card, unit->is_hero, step->cards) == FI_MAYBE)
            fi_invaders_need(game, move->card, ITS_TYPE);
        if (!step->ignores_protection &&
            fi_invaders_is_among(game, task->card, false, guard) == FI_MAYBE)
            fi_invaders_need(game, task->card, ITS_TYPE);
    }
    task->aims[task->aim_count].step = task->step;
    task->aims[task->aim_count].serial = unit->serial;
    task->aims[task->aim_count++].zone = move->targets[0];
}

/* Only the first hero comes upright. */
static void place_hero(invaders_game *game, game_task *task, const fi_move *move)
{
    const int seat = task->seat, zone = move->targets[0];
    TELL_MOVE(game, _("%s places the hero %s in %s"), SEAT_NAME(game, seat),
              CARD_NAME(game, move->card), ZONE_NAME(game, zone));
    if (game->depth > 1)
        task[-1].was_answered = true;
    game->seats[seat].counts[HEROES]--;
    table_card *unit = fi_invaders_enter(game, seat, zone, move->card);
    unit->is_hero = true;
    unit->is_turned = game->seats[seat].counts[REMOVED];
    const int ability = fi_ability_on(card_at(game, move->card), ON_PLAY);
    *task = (game_task){TASK_ABILITY,
                        TO_AIM,
                        seat,
                        move->card,
                        game->depth < MOST_TASKS / 2 ? ability : -1,
                        .zone = zone,
                        .serial = unit->serial};
    fi_invaders_arrive(game, task);
}

void fi_invaders_play(invaders_game *game, const fi_move *move)
{
    const int seat = game->decider;
    game_task *task = &game->tasks[game->depth ? game->depth - 1 : 0];
    task->was_answered |= game->question == ASK_ANSWER && move->kind != FI_MOVE_PASS;
    game->question = ASK_NOTHING;
    game->turn_moves++;
    switch (move->kind) {
    case FI_MOVE_END: game->phase = ENDING; break;
    case MOVE_PLOT: take_plot_action(game, seat, move->card); break;
    case MOVE_PLAY: play_card(game, seat, move); break;
    case MOVE_MOVE: move_card(game, seat, move->targets[1], move->targets[0]); break;
    case MOVE_USE:
    case MOVE_STRATEGY: use(game, seat, move); break;
    case MOVE_CHOOSE: aim(game, task, move); break;
    case MOVE_PLACE: place_hero(game, task, move); break;
    case MOVE_SACRIFICE:
        TELL_MOVE(game, _("%s sacrifices %s"), SEAT_NAME(game, seat), CARD_NAME(game, move->card));
        fi_invaders_lose_card(game, move->targets[1]);
        break;
    case MOVE_DISCARD:
        fi_invaders_take_from_hand(game, seat, move->card);
        fi_invaders_put(game, seat, DISCARDS, move->card);
        task->amount--;
        task->paid++;
        break;
    default:
        if (game->depth)
            task->stage = TO_ENTER;
        else
            game->phase = ATTACKING;
    }
    fi_invaders_advance(game);
}
