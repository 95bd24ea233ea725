/* Who plays which side, in a game of two sides. The first seat has the first. */
#include "rooms/event/private.h"

/* NULL if the game has no such side. */
static const fi_term *side_at(const fi_event *event, int seat)
{
    const fi_terms *factions = &event->format->set->factions;
    for (size_t i = 0; i < factions->count; i++)
        if (!factions->items[i].neutral && !seat--)
            return &factions->items[i];
    return NULL;
}

bool fi_event_has_sides(const fi_event *event)
{
    return event->format->table.one_of_each_side && event->settings.table_size == 2 &&
           side_at(event, 1) && !side_at(event, 2);
}

const fi_term *fi_event_side(const fi_event *event, const fi_round *round,
                             const fi_event_match *match, int seat)
{
    return round->has_sides && match->table ? side_at(event, seat) : NULL;
}

/* 1 if the player had the first side in that round, -1 for the second, or 0. */
static int side_in(const fi_round *round, int player)
{
    const fi_event_match *match = fi_round_find(round, player);
    return match && match->table && round->has_sides ? 1 - 2 * fi_match_seat(match, player) : 0;
}

void fi_pairing_weigh_sides(fi_pairing *pairing)
{
    const fi_event *event = pairing->event;
    pairing->leans = FI_NEW(pairing->arena, int, event->player_count);
    pairing->needs = FI_NEW(pairing->arena, int, event->player_count);
    for (int player = 0; player < (int)event->player_count; player++) {
        for (int round = 0; round < event->round_count; round++)
            pairing->leans[player] += side_in(&event->rounds[round], player);
        for (int seat = 0; seat < 2; seat++)
            if (fi_player_list_in(&event->players[player], side_at(event, seat)->id))
                pairing->needs[player] += 1 - 2 * seat;
    }
}

bool fi_pairing_give_sides(const fi_pairing *pairing, fi_event_match *match)
{
    const fi_event *event = pairing->event;
    const fi_round *latest = fi_event_latest_round(event);
    const int one = match->players[0], other = match->players[1];
    const uint64_t purpose = FI_MOST_EVENT_ROUNDS + 1 + (uint64_t)event->round_count;
    const int reasons_to_turn[] = {
        pairing->needs[other] - pairing->needs[one], pairing->leans[one] - pairing->leans[other],
        side_in(latest, one) - side_in(latest, other),
        fi_event_lot(event, purpose, one) < fi_event_lot(event, purpose, other) ? 1 : -1};
    const int *reason = reasons_to_turn;
    while (!*reason)
        reason++;
    match->players[0] = *reason > 0 ? other : one;
    match->players[1] = *reason > 0 ? one : other;
    return pairing->needs[one] * pairing->needs[other] <= 0;
}
