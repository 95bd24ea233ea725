/* What was asked, and what was found out about one list. Text and JSON are both made from these. */
#ifndef STATS_STUDY_H
#define STATS_STUDY_H

#include "common/cli.h"

#include <fi/trace.h>

typedef struct {
    const char *query; /* of --odds, or NULL */
    long at_least;
    int first_turn, last_turn; /* to give odds for; equal under --turn */
    bool charts, hand, simulate, trace;
    fi_trace_order order;
    fi_simulation_setup setup; /* without its format and traits, which are each list's */
} stats_request;

typedef struct {
    long seen;
    fi_chance chance;
} turn_odds;

/* It borrows nothing from its list. */
typedef struct {
    const char *file, *name, *player; /* the last two may be NULL */
    int first_line;
    const fi_format *format;
    const fi_traits *traits;
    long reserves;
    fi_profile profile;
    bool has_openers; /* whether the game has such a thing */
    fi_chance first_hand, with_one_redraw, in_format;
    fi_matches matches;
    turn_odds *odds; /* from the request's first turn to its last */
    /* Each is NULL unless it was asked for. */
    fi_trace *hand, *trace;
    fi_simulation *simulation;
} list_study;

/* What is loaded once for each card set. It starts zeroed, and lives in the command's arena. */
typedef struct {
    struct set_tools *items;
    size_t count;
} set_cache;

/* Fills `study`, in `arena`. On failure it says why, raises trouble and returns false. */
bool study_list(cli *app, fi_arena *arena, const stats_request *request, set_cache *cache,
                const fi_list *list, list_study *study);
json_t *study_json(const cli *app, const stats_request *request, const list_study *study);

#endif
