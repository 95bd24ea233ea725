/* What each step of an ability does. */
#include "play/invaders/game.h"

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

/* A zone's own power counts only against the Invader. */
int fi_invaders_attack(invaders_game *game, int seat, int zone)
{
    bool has_attackers = game->seats[seat].filled[zone];
    for (int slot = 0; slot < game->seats[!seat].filled[zone]; slot++)
        has_attackers |= game->seats[!seat].zones[zone][slot].is_snatched;
    if (!has_attackers)
        return 0;
    EACH_PLACE (place, game)
        if (zone_of(place) == zone &&
            (!unit_at(game, place)->is_turned || unit_at(game, place)->is_snatched))
            fi_invaders_need(game, unit_at(game, place)->card, POWER);
    const int attack = fi_invaders_total(game, seat, zone),
              defence = fi_invaders_total(game, !seat, zone) +
                        (seat == game->invader ? fi_invaders_zone_power(game, zone) : 0);
    TELL_RESULT(game, _("%d against %d in %s"), attack, defence, ZONE_NAME(game, zone));
    return attack > defence ? attack - defence : 0;
}

static void act_on_card(invaders_game *game, const game_task *task, const card_step *step,
                        int place, int zone)
{
    table_card *unit = unit_to_change(game, place);
    const int card = unit->card, seat = seat_of(place);
    if (step->verb == DO_DESTROY && unit->is_hero) {
        fi_invaders_push(game, (game_task){TASK_FALL, TO_ANSWER, seat, card, .serial = unit->serial,
                                           .amount = 1, .is_by_opponent = seat != task->seat});
    } else if (step->verb <= DO_SACRIFICE) {
        TELL_RESULT(game, step->verb == DO_DESTROY ? _("%s is destroyed") : _("%s is sacrificed"),
                    CARD_NAME(game, card));
        fi_invaders_lose_card(game, place);
    } else if (step->verb == DO_MOVE && has_room(game, seat, zone)) {
        TELL_RESULT(game, _("%s moves to %s"), CARD_NAME(game, card), ZONE_NAME(game, zone));
        fi_invaders_move(game, place, zone);
    } else if (step->verb == DO_RETURN) {
        TELL_RESULT(game, _("%s goes on top of its deck"), CARD_NAME(game, card));
        fi_invaders_put(game, seat, DECK, fi_invaders_lift(game, place).card);
    } else if (step->verb == DO_POWER) {
        TELL_RESULT(game, _("%s gets %+d power"), CARD_NAME(game, card), step->amount);
        unit->power = (short)within(unit->power + step->amount, -MOST_NUMBER, MOST_NUMBER);
    } else if (step->verb == DO_SNATCH) {
        TELL_RESULT(game, _("%s changes sides for this attack"), CARD_NAME(game, card));
        unit->is_snatched = game->is_attacking = true;
    }
}

static void act_on_zone(invaders_game *game, const game_task *task, const card_step *step, int zone)
{
    if (step->verb == DO_ATTACK) {
        fi_invaders_start_loss(game, !task->seat, false, fi_invaders_attack(game, task->seat, zone),
                               task->seat);
        return;
    }
    const int room = fi_invaders_zone_power(game, zone);
    game->zone_power[zone] =
        within(game->zone_power[zone] + within(step->amount, -room, MOST_NUMBER), 0,
               game->all->zone_power[zone]);
    TELL_RESULT(game, _("%s has power %d"), ZONE_NAME(game, zone),
                fi_invaders_zone_power(game, zone));
}

static void shuffle_in(invaders_game *game, int seat, card_pile pile, int count)
{
    count = fi_invaders_turn_over(game, seat, pile, DECK, count);
    fi_invaders_shuffle(game, seat, DECK);
    TELL_RESULT(
        game, P_("%s shuffles %d card into the deck", "%s shuffles %d cards into the deck", count),
        SEAT_NAME(game, seat), count);
    if (pile == HAND && seat == game->invader)
        game->discounted = -1;
    if (pile == HAND)
        fi_invaders_start_loss(game, seat, true, count, seat);
}

static void flip(invaders_game *game, int seat, word_set icon)
{
    const int count = game->seats[seat].counts[DECK],
              card = count ? pile_of(game, seat, DECK)[count - 1] : -1;
    if (!fi_invaders_turn_over(game, seat, DECK, DISCARDS, 1)) {
        fi_invaders_end(game, !seat, BY_DECK);
        return;
    }
    TELL_RESULT(game, _("%s drains %d (%s)"), SEAT_NAME(game, seat), 1, CARD_NAME(game, card));
    const fi_truth has_icon = fi_invaders_is_among(game, card, false, icon);
    if (has_icon == FI_MAYBE)
        fi_invaders_need(game, card, ITS_TYPE);
    game->has_drained |= seat != game->invader;
    if (has_icon == FI_TRUE && seat == game->invader) {
        TELL_RESULT(game, "%s", _("the next attack is skipped"));
        game->skips_attack = true;
    }
}

static void change_tokens(invaders_game *game, const game_task *task, int amount)
{
    const int place = fi_invaders_find(game, task->serial);
    if (place == FI_NOWHERE)
        return;
    table_card *unit = unit_to_change(game, place);
    unit->tokens = (short)within(unit->tokens + amount, 0, MOST_NUMBER);
    TELL_RESULT(game, P_("%s has %d token", "%s has %d tokens", unit->tokens),
                CARD_NAME(game, unit->card), unit->tokens);
}

/* What it answers is just under it. */
static void answer(invaders_game *game, const card_step *step)
{
    game_task *under = &game->tasks[game->depth - 2];
    if (step->verb == DO_CANCEL) {
        const fi_truth fits = fi_invaders_is_among(game, under->card, false, step->cards);
        if (fits == FI_MAYBE)
            fi_invaders_need(game, under->card, ITS_TYPE);
        if ((under->is_cancelled = fits))
            TELL_RESULT(game, _("%s is cancelled"), CARD_NAME(game, under->card));
        return;
    }
    const int spared = within(step->amount, 0, under->amount);
    under->amount -= spared;
    if (under->kind == TASK_FALL)
        TELL_RESULT(game, _("%s is saved"), CARD_NAME(game, under->card));
    else
        TELL_RESULT(game, P_("%d card stays in the deck", "%d cards stay in the deck", spared),
                    spared);
}

static void act_on_aims(invaders_game *game, const game_task *task, int index)
{
    const card_step *step = &ability_of(game, task)->steps[index];
    for (int i = 0; i < task->aim_count && game->phase != OVER; i++) {
        const int place = fi_invaders_find(game, task->aims[i].serial);
        if (task->aims[i].step == index && step->verb >= DO_ZONE)
            act_on_zone(game, task, step, task->aims[i].zone);
        else if (task->aims[i].step == index && place != FI_NOWHERE)
            act_on_card(game, task, step, place, task->aims[i].zone);
    }
}

void fi_invaders_do_step(invaders_game *game, const game_task *task, int index)
{
    const card_step *step = &ability_of(game, task)->steps[index];
    const int seat = task->seat;
    const bool is_loss = step->verb == DO_DRAW || step->verb == DO_DRAIN;
    if (game->has_run_out && !is_loss)
        return;
    if (is_loss && step->who != YOU)
        fi_invaders_start_loss(game, !seat, step->verb == DO_DRAW, step->amount, seat);
    if (is_loss && step->who != OPPONENT)
        fi_invaders_start_loss(game, seat, step->verb == DO_DRAW, step->amount, seat);
    switch (step->verb) {
    case DO_TOKENS: change_tokens(game, task, step->amount); break;
    case DO_PLOT: fi_invaders_move_plot(game, step->amount); break;
    case DO_RECYCLE: shuffle_in(game, seat, DISCARDS, step->amount); break;
    case DO_REDRAW: shuffle_in(game, seat, HAND, FI_UNLIMITED); break;
    case DO_FLIP: flip(game, !seat, step->cards); break;
    case DO_CANCEL:
    case DO_PREVENT: answer(game, step); break;
    case DO_OPS:
        game->ops = within(game->ops + step->amount, 0, MOST_NUMBER);
        TELL_RESULT(game, P_("%s has %d token", "%s has %d tokens", game->ops), _("Ops centre"),
                    game->ops);
        break;
    default: act_on_aims(game, task, index);
    }
}
