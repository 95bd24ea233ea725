/* The shape of a bracket, which follows from its first round. In a double one, the lower bracket
 * starts a round after the upper, and takes in the upper's losers every second round. */
#include "rooms/event/private.h"

int fi_bracket_start(const fi_event *event)
{
    int rounds = 0;
    while (rounds < event->round_count && !event->rounds[rounds].is_knockout)
        rounds++;
    return rounds;
}

fi_bracket_shape fi_bracket_shape_of(const fi_event *event, int round)
{
    const int start = fi_bracket_start(event), step = round - start;
    const size_t first = event->rounds[start].count, size = (size_t)event->settings.table_size;
    fi_bracket_shape shape = {.upper = first};
    for (int i = 0; i < step; i++)
        shape.upper = shape.upper > 1 ? (shape.upper + size - 1) / size : 0;
    if (event->style != FI_DOUBLE_ELIMINATION)
        return shape;
    const int lower_rounds = 2 * __builtin_ctzl(first);
    shape.lower = step && step <= lower_rounds ? first >> (step + 1) / 2 : 0;
    shape.ending = step == lower_rounds + 1   ? FI_GRAND_FINAL
                   : step == lower_rounds + 2 ? FI_DECIDER
                                              : FI_PLAIN_MATCH;
    return shape;
}

const int *fi_bracket_seeds(const fi_event *event, int rounds, const bool *is_out)
{
    const size_t most =
        event->style >= FI_KNOCKOUT ? event->player_count : (size_t)event->settings.cut;
    const fi_event_standing *ranking = fi_event_ranking(event, event->arena, rounds);
    int *seeds = FI_NEW(event->arena, int, event->player_count + 1);
    size_t count = 0;
    for (size_t i = 0; i < event->player_count && count < most; i++)
        if (is_out ? !is_out[ranking[i].player] : !event->players[ranking[i].player].has_dropped)
            seeds[count++] = ranking[i].player;
    seeds[count] = FI_NONE;
    return seeds;
}

int fi_bracket_outcome(const fi_event *event, int round, size_t position, bool loser)
{
    const fi_event_match *match = &event->rounds[round].matches[position];
    const int winner = round + 1 == event->round_count ? match->winner : match->advanced;
    return loser && winner != FI_NONE ? fi_match_opponent(match, winner) : winner;
}

/* The winner of the upper bracket has not lost yet, and so must be beaten twice. */
bool fi_bracket_goes_on(const fi_event *event)
{
    const fi_bracket_shape next = fi_bracket_shape_of(event, event->round_count);
    if (next.ending != FI_DECIDER)
        return next.upper || next.lower || next.ending;
    const fi_event_match *final = fi_event_latest_round(event)->matches;
    const int unbeaten = fi_bracket_outcome(event, __builtin_ctzl(event->rounds->count), 0, false);
    return final->winner != FI_NONE && final->winner != unbeaten &&
           fi_match_seat(final, unbeaten) != FI_NONE;
}
