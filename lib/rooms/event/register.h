/* Players' lists: taking them in, reading them back, and the deck check. */
#ifndef FI_EVENT_REGISTER_H
#define FI_EVENT_REGISTER_H

#include "lists/model/compare.h"
#include "lists/model/questions.h"
#include "play/stats/metagame.h"
#include "rooms/event/event.h"
#include "rooms/event/roster.h"

#include <fi/swap.h>

typedef struct {
    const char *player; /* NULL for the one that the list names, or else its file's name */
    const char *team;   /* or NULL; the list is then one of this team's */
    bool insists;       /* on an illegal list, or on a new one after round 1 */
} fi_register_options;

typedef enum {
    FI_ENTRY_ADDED,
    FI_ENTRY_REPLACED,
    FI_ENTRY_UNCHANGED,
    FI_ENTRY_REFUSED,
    FI_ENTRY_OLDER,
    FI_ENTRY_HELD,
    FI_ENTRY_DISMISSED,
} fi_registration_outcome;

typedef struct {
    const char *player;
    fi_registration_outcome outcome;
    const char *reason; /* why it is refused, older or held */
    fi_report report;
    int entry; /* what the event keeps of it, or FI_NONE */
} fi_registration;

/* Adds the lists of one run, by the rules in fi-event(1), and returns one for each. They must have
 * been read under the event's format, and those of one file be in its order. */
const fi_registration *fi_event_register(fi_event *event, fi_list *const *lists, size_t count,
                                         const fi_register_options *options);
/* A player or a team with no list yet. */
fi_registration fi_event_register_name(fi_event *event, const fi_roster_entry *entry);
/* The address that a member of a team sent a list from, or NULL. */
const char *fi_event_member_address(const fi_event *event, const fi_event_player *team,
                                    const char *name);
/* Adds the seats of a finished draft, each with its arsenal; an event with no players takes the
 * draft's format and cards. On failure the event must not be saved. Returns one for each seat, and
 * NULL on failure. */
const fi_registration *fi_event_register_draft(fi_event *event, const fi_draft *draft,
                                               const char *path, fi_error *error);
/* Registers the arsenals that drafted players have built, or come to by swaps, since. */
void fi_event_take_arsenals(fi_event *event);
fi_list *fi_event_list(const fi_event *event, fi_arena *arena, const fi_event_player *player,
                       const fi_registered_list *list);
/* Of all the registered lists, with their players' matches. */
fi_metagame fi_event_metagame(const fi_event *event, fi_arena *arena);

typedef struct {
    const char *player; /* whose it is, or NULL */
    bool is_new_player; /* even if another has that name */
    bool accepts;       /* as it is: undecided, illegal, late or older */
    bool dismisses;
    const int *answers; /* to its first questions; FI_NONE leaves one open */
    size_t answer_count;
} fi_settlement;

/* Decides on an entry that waits. It may then wait for another reason. */
bool fi_event_settle(fi_event *event, int number, const fi_settlement *wish,
                     fi_registration *result, fi_error *error);
/* "refused", "undecided" or "held"; the second in the thread's language. */
const char *fi_wait_state(fi_wait wait);
const char *fi_wait_word(fi_wait wait);
/* Its player's name, or else the one that it came with. NULL without either. */
const char *fi_event_entry_name(const fi_event *event, const fi_event_entry *entry);
/* Why it waits. */
const char *fi_event_entry_reason(const fi_event *event, const fi_event_entry *entry);
/* A sentence that names the entries that wait, or NULL if none does. */
const char *fi_event_waiting(const fi_event *event);

typedef struct {
    int game;         /* of the match, from 1 */
    fi_result result; /* of the game before */
    bool has_result;  /* it was given, and is not only the default */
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

/* For the parts of lib/rooms/event: the list's report, within the player's drafted pile if there is
 * one. `player` may be NULL. Fails if that draft cannot be read. */
bool fi_event_validate(const fi_event *event, const fi_event_player *player, const fi_list *list,
                       fi_report *report, fi_error *error);

#endif
