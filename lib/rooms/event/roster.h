/* Who is coming, from any list of names: lines, a spreadsheet or a document. */
#ifndef FI_EVENT_ROSTER_H
#define FI_EVENT_ROSTER_H

#include <fi/memory.h>

typedef struct {
    const char *name, *address; /* the second may be NULL */
    fi_names members;           /* of a team */
} fi_roster_entry;

typedef struct {
    fi_roster_entry *items;
    size_t count;
} fi_roster;

/* A column of teams makes an entry of each team, if `has_teams`. It lives in `arena`. */
bool fi_roster_read(fi_arena *arena, const char *file, fi_slice bytes, bool has_teams,
                    fi_roster *roster, fi_error *error);

#endif
