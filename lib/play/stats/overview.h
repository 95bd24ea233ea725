/* A list's cards, zone by zone and type by type. It lives in the arena that it was made in, and
 * borrows from its list. */
#ifndef FI_STATS_OVERVIEW_H
#define FI_STATS_OVERVIEW_H

#include "cards/query/search.h"
#include "cards/sets/sort.h"

#include <fi/list.h>

typedef struct {
    fi_zone zone;
    int type; /* or FI_UNKNOWN, which comes last in its zone */
    fi_stack *items;
    size_t count;
    long size; /* in copies */
} fi_card_group;

typedef struct {
    const fi_list *list;
    fi_card_group *groups; /* none is empty */
    size_t count;
    long matches[FI_ZONES];   /* the copies in the groups */
    long may_match[FI_ZONES]; /* further copies, on which unknown facts leave the search open */
} fi_overview;

/* Takes the cards that `search` matches. `order` is for fi_cards_sort(), whose failure is the only
 * one; with no keys it puts the cheapest first. */
bool fi_list_overview(fi_arena *arena, const fi_list *list, const fi_search *search,
                      fi_card_order order, fi_overview *overview, fi_error *error);
/* Its cards as a list of their own, with their counts and zones. */
fi_list *fi_overview_list(fi_arena *arena, const fi_overview *overview);

#endif
