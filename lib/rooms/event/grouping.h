/* The best way to divide things among the fewest tables that hold them, as even in size as can be.
 */
#ifndef FI_EVENT_GROUPING_H
#define FI_EVENT_GROUPING_H

#include "play/engine/dice.h"

#include <fi/memory.h>

enum { FI_MOST_GROUPED_EXACTLY = 18 };

typedef struct {
    int count, tables;
    const int *points;
    const int *shorts, *firsts;    /* how often each has had a short table, and a first seat */
    const unsigned char *meetings; /* of each with each */
} fi_grouping;

/* The first outweighs the second. */
typedef struct {
    int64_t major, minor;
} fi_table_cost;

static inline fi_table_cost fi_cost_plus(fi_table_cost one, fi_table_cost other)
{
    return (fi_table_cost){one.major + other.major, one.minor + other.minor};
}

static inline bool fi_cost_is_less(fi_table_cost one, fi_table_cost other)
{
    return one.major != other.major ? one.major < other.major : one.minor < other.minor;
}

/* By the rules of fi-event(1), in their order. Last, those who must meet again have met least. */
static inline fi_table_cost fi_cost_of_table(const fi_grouping *all, const int *seated, int size)
{
    const bool is_short = size * all->tables < all->count;
    int64_t repeats = 0, gaps = 0, meetings = 0, shorts = 0, firsts = INT_MAX;
    for (int seat = 0; seat < size; seat++) {
        const int one = seated[seat];
        const unsigned char *met = all->meetings + (size_t)one * (size_t)all->count;
        shorts += is_short ? all->shorts[one] : 0;
        firsts = all->firsts[one] < firsts ? all->firsts[one] : firsts;
        for (int other = 0; other < seat; other++) {
            const int64_t gap = all->points[one] - all->points[seated[other]];
            gaps += gap * gap;
            repeats += met[seated[other]] != 0;
            meetings += met[seated[other]];
        }
    }
    return (fi_table_cost){(repeats << 44) + gaps, ((shorts + firsts) << 24) + meetings};
}

/* The things table after table; `starts` has where each table begins, and then the count. */
typedef struct {
    int *seated, *starts;
} fi_groups;

/* The cheapest there is, for a few. Among equals, the order of the things decides. */
fi_groups fi_group_exactly(fi_arena *arena, const fi_grouping *all);
/* The cheapest that a search of bounded length finds. */
fi_groups fi_group_by_search(fi_arena *arena, const fi_grouping *all, fi_dice dice);

#endif
