/* The piles, the zones and the plot track. */
#include "play/invaders/game.h"

void fi_invaders_put(invaders_game *game, int seat, card_pile pile, int card)
{
    game->piles[pile_start(game, seat, pile) + game->seats[seat].counts[pile]++] = card;
    if (pile == HAND && game->draw_marks)
        game->draw_marks[seat * game->all->count + card] = game->draw_mark;
}

void fi_invaders_take_from_hand(invaders_game *game, int seat, int card)
{
    int *hand = &game->piles[pile_start(game, seat, HAND)], at = 0;
    while (hand[at] != card)
        at++;
    const int after = --game->seats[seat].counts[HAND] - at;
    memmove(&hand[at], &hand[at + 1], (size_t)after * sizeof *hand);
}

int fi_invaders_turn_over(invaders_game *game, int seat, card_pile from, card_pile to, int count)
{
    int *left = &game->seats[seat].counts[from];
    count = count < *left ? count : *left;
    for (int i = 0; i < count; i++)
        fi_invaders_put(game, seat, to, pile_of(game, seat, from)[--*left]);
    return count;
}

void fi_invaders_shuffle(invaders_game *game, int seat, card_pile pile)
{
    fi_dice_shuffle(&game->dice, &game->piles[pile_start(game, seat, pile)],
                    game->seats[seat].counts[pile]);
}

table_card *fi_invaders_enter(invaders_game *game, int seat, int zone, int card)
{
    table_card *unit = &game->seats[seat].zones[zone][game->seats[seat].filled[zone]++];
    *unit = (table_card){card, ++game->serials, .tokens = (short)card_at(game, card)->tokens,
                         .is_hero = card_at(game, card)->is_hero && seat != game->invader};
    return unit;
}

table_card fi_invaders_lift(invaders_game *game, int place)
{
    table_card *unit = unit_to_change(game, place);
    const table_card lifted = *unit;
    const int after = --game->seats[seat_of(place)].filled[zone_of(place)] - place % MOST_SLOTS;
    memmove(unit, unit + 1, (size_t)after * sizeof *unit);
    return lifted;
}

void fi_invaders_move(invaders_game *game, int place, int zone)
{
    seat_state *seat = &game->seats[seat_of(place)];
    const table_card unit = fi_invaders_lift(game, place);
    seat->zones[zone][seat->filled[zone]++] = unit;
}

void fi_invaders_lose_card(invaders_game *game, int place)
{
    const int seat = seat_of(place);
    const table_card unit = fi_invaders_lift(game, place);
    fi_invaders_put(game, seat, unit.is_hero ? REMOVED : DISCARDS, unit.card);
    if (unit.is_hero && !game->seats[seat].counts[HEROES])
        fi_invaders_end(game, game->invader, BY_HEROES);
    else if (unit.is_hero)
        fi_invaders_push(game, (game_task){TASK_PLACE, .seat = seat, .zone = zone_of(place)});
}

int fi_invaders_find(const invaders_game *game, int serial)
{
    EACH_PLACE (place, game)
        if (unit_at(game, place)->serial == serial)
            return place;
    return FI_NOWHERE;
}

int fi_invaders_zone_power(const invaders_game *game, int zone)
{
    const seat_state *invader = &game->seats[game->invader];
    int power = game->zone_power[zone];
    for (int slot = 0; slot < invader->filled[zone]; slot++)
        power -= card_at(game, invader->zones[zone][slot].card)->weakens;
    return power > 0 ? power : 0;
}

int fi_invaders_total(const invaders_game *game, int seat, int zone)
{
    int total = 0;
    for (int owner = 0; owner < 2; owner++)
        for (int slot = 0; slot < game->seats[owner].filled[zone]; slot++) {
            const table_card *unit = &game->seats[owner].zones[zone][slot];
            if (owner == seat ? !unit->is_turned && !unit->is_snatched : unit->is_snatched)
                total += power_of(game, unit);
        }
    return total;
}

void fi_invaders_move_plot(invaders_game *game, int spaces)
{
    const int plot = game->plot + spaces;
    game->plot = plot < 0 ? 0 : plot > game->rules.track ? game->rules.track : plot;
    TELL_RESULT(game, _("the plot marker is on %d"), game->plot);
    if (!game->plot)
        fi_invaders_end(game, !game->invader, BY_PLOT);
}

void fi_invaders_end(invaders_game *game, int winner, win_cause cause)
{
    if (game->phase == OVER)
        return;
    game->phase = OVER;
    game->question = ASK_NOTHING;
    game->winner = winner;
    game->cause = cause;
}

void fi_invaders_need(invaders_game *game, int card, card_figure figure)
{
    if (card_at(game, card)->unknown >> figure & 1 && game->unknown_card < 0) {
        game->unknown_card = card;
        game->unknown_figure = (int)figure;
    }
}

fi_truth fi_invaders_is_among(const invaders_game *game, int card, bool is_hero, word_set words)
{
    const invaders_card *own = card_at(game, card);
    if (words == ANY_CARD || (own->words | (is_hero ? game->all->hero_words : 0)) & words)
        return FI_TRUE;
    return own->maybe_words & words ? FI_MAYBE : FI_FALSE;
}
