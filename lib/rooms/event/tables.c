/* The numbers of a round's tables. */
#include "play/builder/rank.h"
#include "rooms/event/private.h"

/* The leaders sit at the first tables, and byes come last. */
static void order_by_points(fi_pairing *pairing)
{
    fi_round *round = &pairing->round;
    fi_ranked *ranked = FI_NEW(pairing->arena, fi_ranked, round->count);
    fi_event_match *ordered = FI_NEW(pairing->arena, fi_event_match, round->count);
    for (size_t i = 0; i < round->count; i++) {
        const fi_event_match *match = &round->matches[i];
        int64_t points = 0;
        for (int seat = 0; seat < match->size; seat++)
            points += pairing->of_player[match->players[seat]]->points;
        ranked[i] = (fi_ranked){match->size > 1 ? (points << 16) / match->size : INT64_MIN, i};
    }
    fi_rank(ranked, round->count);
    for (size_t i = 0; i < round->count; i++)
        ordered[i] = round->matches[ranked[i].position];
    round->matches = ordered;
}

typedef enum { HAS_BEGUN, IS_FIXED, STAYS, CLAIMS } claim;

/* The number that the match asks for on these grounds, or 0. */
static int wanted_number(const fi_event *event, const fi_round *old, const fi_event_match *match,
                         claim grounds)
{
    const fi_event_match *before = fi_round_find(old, *match->players);
    if (grounds != IS_FIXED)
        return before && fi_match_has_same_players(before, match) &&
                       (grounds == STAYS || fi_match_is_begun(before))
                   ? before->table
                   : 0;
    int lowest = 0;
    for (int seat = 0; seat < match->size; seat++) {
        const int fixed = event->players[match->players[seat]].fixed_table;
        lowest = fixed && (!lowest || fixed < lowest) ? fixed : lowest;
    }
    return lowest;
}

void fi_number_tables(fi_pairing *pairing, const fi_round *old)
{
    fi_round *round = &pairing->round;
    bool *is_taken = FI_NEW(pairing->arena, bool, FI_LAST_TABLE + 1);
    int next = 1;
    if (!round->is_knockout)
        order_by_points(pairing);
    for (claim grounds = HAS_BEGUN; grounds <= CLAIMS; grounds++)
        for (fi_event_match *match = round->matches; match < FI_END(round->matches, round->count);
             match++) {
            while (is_taken[next])
                next++;
            const int number =
                grounds == CLAIMS ? next : wanted_number(pairing->event, old, match, grounds);
            if (match->size > 1 && !match->table && number && !is_taken[number])
                is_taken[match->table = number] = true;
        }
}
