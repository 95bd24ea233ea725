/* Everyone meets everyone. Those of round 1 follow the circle method; the meetings that late
 * entries and pairings by hand leave open are made up for at the end. */
#include "base/core/language.h"
#include "rooms/event/matching.h"
#include "rooms/event/private.h"

enum { OFF_SCHEDULE = 1 << 13, NO_MATCH = 1 << 26 };

int fi_round_robin_length(size_t players)
{
    return (int)(players % 2 || !players ? players : players - 1);
}

bool fi_round_robin_is_open(const fi_event *event)
{
    fi_arena scratch = {0};
    const fi_meetings meetings = fi_meetings_of(event, &scratch);
    bool is_open = false;
    for (int one = 0; one < (int)event->player_count && !is_open; one++)
        for (int other = 0; !event->players[one].has_dropped && other < one; other++)
            is_open |= !event->players[other].has_dropped && !fi_have_met(&meetings, one, other);
    fi_arena_release(&scratch);
    return is_open;
}

/* Round 1 seats the players face to face in a ring; then all but one move on a seat each round.
 * Returns each player's opponent, FI_NONE for a bye, and FI_UNKNOWN where nothing is planned. */
static int *schedule(const fi_pairing *pairing)
{
    const fi_event *event = pairing->event;
    const fi_round *first = &event->rounds[0];
    const int tables = event->round_count ? (int)first->count : 0, moving = 2 * tables - 1;
    int *planned = FI_NEW(pairing->arena, int, event->player_count);
    int *ring = FI_NEW(pairing->arena, int, 2 * (size_t)tables);
    for (size_t player = 0; player < event->player_count; player++)
        planned[player] = FI_UNKNOWN;
    for (int table = 0; table < tables; table++) {
        ring[table] = first->matches[table].players[0];
        ring[moving - table] = first->matches[table].players[1];
    }
    for (int seat = 0; event->round_count < moving && seat <= moving; seat++) {
        const int opposite = moving - seat;
        const int one = ring[seat == moving ? seat : (seat + event->round_count) % moving];
        if (one != FI_NONE)
            planned[one] =
                ring[opposite == moving ? opposite : (opposite + event->round_count) % moving];
    }
    return planned;
}

typedef struct {
    const fi_pairing *pairing;
    const int *planned;
} costing;

/* Two of the schedule do not meet before their round, which would leave both idle then. */
static int64_t cost_of(const costing *state, int one, int other)
{
    if (one == FI_NONE || other == FI_NONE || fi_have_met(&state->pairing->meetings, one, other))
        return NO_MATCH;
    if (state->planned[one] == other)
        return 0;
    return state->planned[one] == FI_UNKNOWN || state->planned[other] == FI_UNKNOWN
               ? NO_MATCH - OFF_SCHEDULE
               : NO_MATCH;
}

static int player_at(const fi_pairing *pairing, int place)
{
    return (size_t)place < pairing->free_count ? pairing->free[place] : FI_NONE;
}

static void fill_row(const void *data, int one, int64_t *costs)
{
    const costing *state = data;
    const int players = (int)state->pairing->free_count;
    for (int other = 0; other < players + players % 2; other++)
        costs[other] =
            cost_of(state, player_at(state->pairing, one), player_at(state->pairing, other));
}

bool fi_pair_round_robin(fi_pairing *pairing, fi_error *error)
{
    const int players = (int)pairing->free_count;
    if (players > FI_MOST_MAIN_ROUNDS)
        return fi_fail(error, _("over the limit of %d players in a round robin"),
                       FI_MOST_MAIN_ROUNDS);
    const costing state = {pairing, schedule(pairing)};
    const int *partners =
        fi_cheapest_pairs(pairing->arena, players + players % 2, fill_row, &state);
    for (int i = 0; i < players; i++) {
        const int one = pairing->free[i], other = player_at(pairing, partners[i]);
        const bool meets = cost_of(&state, one, other) < NO_MATCH;
        if (meets && i < partners[i])
            fi_pairing_add(pairing, one, other);
        /* Whoever is idle in a round that makes up for missed ones has not missed a match. */
        else if (!meets && (state.planned[one] != FI_UNKNOWN || !pairing->event->round_count))
            fi_pairing_add(pairing, one, FI_NONE);
    }
    return pairing->round.count || fi_fail(error, _("everyone has met everyone already"));
}
