/* The table of several events. */
#ifndef FI_EVENT_SEASON_H
#define FI_EVENT_SEASON_H

#include "rooms/event/event.h"

typedef struct {
    const char *name, *address; /* the name that it last had; the second may be NULL */
    int rank;                   /* equals share one */
    int points, events;
    int *scores;    /* by event; FI_NONE where it took no part */
    bool *is_spare; /* by event: not among its best */
} fi_season_line;

typedef struct {
    const fi_event **events;
    size_t event_count;
    int best; /* how many of a player's events count; 0 for all */
    fi_season_line *lines;
    size_t count;
    fi_names warnings;
} fi_season;

/* It lives in `arena`. Fails if an event cannot be read, or is named twice. */
bool fi_season_open(fi_season *season, const fi_context *context, fi_arena *arena,
                    const fi_names *paths, int best, fi_error *error);

#endif
