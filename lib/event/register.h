/* Players' lists: taking them in, reading them back, and the deck check. */
#ifndef FI_EVENT_REGISTER_H
#define FI_EVENT_REGISTER_H

#include "event/event.h"
#include "list/details.h"
#include "stats/metagame.h"

#include <fi/swap.h>

typedef struct {
    const char *player; /* NULL for the one that the list names, or else its file's name */
    const char *team;   /* or NULL; the list is then one of this team's */
    bool insists;       /* on an illegal list, or on a new one after round 1 */
} fi_entry_wish;

typedef enum {
    FI_ENTRY_ADDED,
    FI_ENTRY_REPLACED,
    FI_ENTRY_UNCHANGED,
    FI_ENTRY_REFUSED
} fi_entry_fate;

typedef struct {
    const char *player;
    fi_entry_fate fate;
    const char *reason; /* of a refusal */
    fi_report report;
} fi_registration;

/* `list` must have been read under the event's format. */
fi_registration fi_event_register(fi_event *event, const fi_list *list, const fi_entry_wish *wish);
/* A player with no list yet. */
fi_registration fi_event_register_name(fi_event *event, const char *name);
/* Adds the seats of a finished draft, each with an arsenal built from its pile: all, or on failure
 * an event that must not be saved. Returns one for each seat, and NULL on failure. */
const fi_registration *fi_event_register_draft(fi_event *event, const fi_draft *draft,
                                               const char *path, fi_error *error);
fi_list *fi_event_list(const fi_event *event, fi_arena *arena, const fi_event_player *player,
                       const fi_registered_list *list);
/* Of all the registered lists, with their players' matches. */
fi_metagame fi_event_metagame(const fi_event *event, fi_arena *arena);

typedef struct {
    int game;         /* of the match, from 1 */
    fi_result result; /* of the game before */
} fi_check_terms;

typedef struct {
    const fi_registered_list *registered; /* the player's that is nearest */
    fi_differences differences;
    fi_findings findings;
    fi_verdict verdict;
    bool would_be_a_swap; /* it fails in game 1, and would pass after a defeat */
    fi_fingerprint fingerprint;
} fi_deck_check;

/* Holds the list on the table against the register, and logs the verdict. Fails if the player has
 * no list. */
bool fi_event_check(fi_event *event, int player, const fi_list *list, const fi_check_terms *terms,
                    fi_deck_check *check, fi_error *error);
/* A table of the latest round: one that is still playing if there is one, and of those one whose
 * players have been checked least. NULL if there is none. */
const fi_event_match *fi_event_draw_table(const fi_event *event, const char *seed, fi_error *error);

/* For the parts of lib/event: the list's report, within the player's drafted pile if there is one.
 * `player` may be NULL. Fails if that draft cannot be read. */
bool fi_event_validate(const fi_event *event, const fi_event_player *player, const fi_list *list,
                       fi_report *report, fi_error *error);
bool fi_event_keep_list(fi_event *event, int player, const char *slot, const fi_report *report,
                        fi_error *error);

#endif
