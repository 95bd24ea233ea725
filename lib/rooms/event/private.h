/* What the parts of an event share. */
#ifndef FI_EVENT_PRIVATE_H
#define FI_EVENT_PRIVATE_H

#include "rooms/event/event.h"

#include <fi/draft.h>

enum { FI_WIDEST_NAME = 60, FI_MOST_SHIFTED = 1000000 };

/* actions.c and read_action.c: an action as it is stored. */
struct json_t *fi_event_action_write(const fi_event_action *action);
fi_event_action fi_event_action_read(const fi_context *context, fi_document *document,
                                     const fi_node *map);
struct json_t *fi_settings_write(const fi_event_settings *settings);
fi_event_settings fi_settings_read(fi_document *document, const fi_node *map);
/* Safe for a terminal. The first is NULL for an absent node, which the second makes a fault. */
const char *fi_read_line(fi_document *document, const fi_node *node);
const char *fi_require_line(fi_document *document, const fi_node *map, const char *key);

/* entry_json.c */
struct json_t *fi_event_entry_write(const fi_event_entry *entry);
/* NULL for NULL, and perhaps after a fault. */
const fi_event_entry *fi_event_entry_read(fi_document *document, const fi_node *map);

/* times.c: 0 for what is no time. */
int64_t fi_event_read_time(const char *text);

/* apply_entries.c */
bool fi_event_apply_list(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_event_apply_keep(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_event_apply_close(fi_event *event, const fi_event_action *action, fi_error *error);
/* NULL if the slot is empty. */
fi_registered_list *fi_player_list_in(const fi_event_player *player, const char *slot);

/* A mark leads to an entry, and a name to how many numbers have been tried after it. The others
 * lead to a player: a name in any spelling, an address, a handle, and the public form of a name
 * that has one. */
typedef enum {
    FI_KEY_MARK,
    FI_KEY_NAME,
    FI_KEY_ADDRESS,
    FI_KEY_HANDLE,
    FI_KEY_SHOWN,
    FI_KEY_NAMESAKES
} fi_event_key;
/* A number from 1, or 0; it may be changed. */
int *fi_event_index_slot(fi_event *event, fi_event_key kind, const char *text);
/* The same from 0. FI_NONE without one, and for NULL. */
int fi_event_index_find(const fi_event *event, fi_event_key kind, const char *text);

/* apply.c: the one way in which the state changes, live and in a replay. Not for an undo. */
bool fi_event_apply(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_settings_check(const fi_event *event, const fi_event_settings *settings, fi_error *error);

/* The parts of that, in apply_rounds.c and apply_results.c. */
bool fi_event_apply_pairing(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_event_apply_seat(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_event_apply_result(fi_event *event, const fi_event_action *action, fi_error *error);
bool fi_event_apply_penalty(fi_event *event, const fi_event_action *action, fi_error *error);
/* In the latest round, those that are still to cost something. */
void fi_event_serve_penalties(fi_event *event);

/* guards.c: the rules that only a new action is held to, since older logs may break them. */
bool fi_event_allows(const fi_event *event, const fi_event_action *action, fi_error *error);

/* file.c: takes the new actions from this position on out of the log, as if they had not been. */
void fi_event_forget(fi_event *event, size_t position);

/* teams.c: fails if the actions from this position on leave a team that is not whole. */
bool fi_event_check_teams(const fi_event *event, size_t position, fi_error *error);
bool fi_event_rename_member(fi_event *event, const fi_event_action *action, fi_error *error);

/* state.c */
/* What is the same in all spellings of a name. It ends with a NUL. */
fi_slice fi_name_key(fi_arena *arena, const char *name);
/* Fails for an address or a phone number that the public would see as another player's name. */
bool fi_event_check_shown_name(const fi_event *event, int player, const char *name,
                               fi_error *error);
void fi_event_warn(fi_event *event, const char *pattern, ...) FI_PRINTF(2, 3);
/* What the seed gives the player for this purpose. It rests on no other player. */
uint64_t fi_event_lot(const fi_event *event, uint64_t purpose, int player);

/* meetings.c: who has met whom so far. */
typedef struct {
    unsigned char *bits;
    size_t players;
} fi_meetings;

fi_meetings fi_meetings_of(const fi_event *event, fi_arena *arena);

static inline bool fi_have_met(const fi_meetings *meetings, int one, int other)
{
    const size_t bit = (size_t)one * meetings->players + (size_t)other;
    return meetings->bits[bit / 8] >> bit % 8 & 1;
}

/* A round that is being paired, after the rounds of `event`. */
typedef struct {
    const fi_event *event;
    fi_arena *arena;
    const fi_event_standing *standings;
    const fi_event_standing **of_player;
    fi_meetings meetings;
    int *free; /* the active players who are in no match yet, in the seed's order */
    size_t free_count;
    fi_round round;
    /* By player, if there are sides: how often it had the first one more than the second; and 1 or
     * -1 if it has a deck for only the first or the second. */
    int *leans, *needs;
} fi_pairing;

void fi_pairing_add(fi_pairing *pairing, int one, int other);
/* These pair the free players. */
bool fi_pair_large_tables(fi_pairing *pairing, fi_error *error);
bool fi_pair_swiss(fi_pairing *pairing, fi_error *error);
bool fi_pair_round_robin(fi_pairing *pairing, fi_error *error);
/* Makes the whole round. */
bool fi_pair_knockout(fi_pairing *pairing, const fi_pairing_options *options, fi_error *error);
/* The rounds in which so many players all meet. */
int fi_round_robin_length(size_t players);
/* Whether two active players have yet to meet. */
bool fi_round_robin_is_open(const fi_event *event);

/* The usual number of rounds before any cut. */
int fi_event_usual_rounds(const fi_event *event, size_t players);

/* tables.c: numbers the round's tables. `old` is the round that it replaces, or an empty one. */
void fi_number_tables(fi_pairing *pairing, const fi_round *old);

/* sides.c */
bool fi_event_has_sides(const fi_event *event);
/* Fills in `leans` and `needs`. */
void fi_pairing_weigh_sides(fi_pairing *pairing);
/* Seats two players by the sides that they are due. False if one then has no deck. */
bool fi_pairing_give_sides(const fi_pairing *pairing, fi_event_match *match);

/* standings.c: as fi_event_standings(), by results alone. */
fi_event_standing *fi_event_ranking(const fi_event *event, fi_arena *arena, int rounds);

/* bracket.c */
typedef struct {
    size_t upper, lower;    /* matches; a single bracket has only the first kind */
    fi_bracket_part ending; /* of a double bracket, or FI_PLAIN_MATCH before it */
} fi_bracket_shape;

/* The position of the first knockout round, or the number of rounds if there is none. */
int fi_bracket_start(const fi_event *event);
/* Of a round after the bracket's first, which has been paired. */
fi_bracket_shape fi_bracket_shape_of(const fi_event *event, int round);
/* The players who enter the bracket after so many rounds, the best first; then FI_NONE. */
const int *fi_bracket_seeds(const fi_event *event, int rounds, const bool *is_out);
/* Who went on from the match at this position of a round, or FI_NONE; with `loser`, who did not. */
int fi_bracket_outcome(const fi_event *event, int round, size_t position, bool loser);
bool fi_bracket_goes_on(const fi_event *event);

/* conflict.c */
/* Takes the results as they now are for those that the bracket rests on. */
void fi_event_accept_bracket(fi_event *event);

/* drafted.c */
/* The draft that the player came from. NULL if it cannot be opened, or is another one now. */
fi_draft *fi_event_open_draft(const fi_event *event, const fi_drafted_seat *seat, bool to_change,
                              fi_error *error);
bool fi_event_is_from_draft(const fi_event *event, int player, const fi_drafted_seat *seat);
/* The arsenal that the player's draft has now. False if it has none, or cannot be read. */
bool fi_event_drafted_list(const fi_event *event, const fi_event_player *player,
                           fi_registered_list *list);

/* tell_drafts.c: gives each draft that players came from the results and the arsenals as they now
 * stand. A failure is a warning. */
void fi_event_tell_drafts(void *state);

#endif
