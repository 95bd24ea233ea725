/* A tournament, kept in one file as in fi-event(5). Its state is computed from a log of actions.
 *
 * The file carries its own cards and format, so read lists under `format`. An event lives in the
 * arena that it was opened in, and is for one thread at a time. Players and rounds count from 0
 * here, and from 1 in files and messages. A change is in memory only until its room is saved, and
 * one that is refused changes nothing. */
#ifndef FI_EVENT_EVENT_H
#define FI_EVENT_EVENT_H

#include "rooms/event/entry.h"
#include "rooms/event/match.h"
#include "rooms/log/room.h"

#include <fi/validate.h>

enum {
    FI_MOST_PLAYERS = 4096,
    FI_MOST_MAIN_ROUNDS = 100,
    FI_MOST_EVENT_ROUNDS = FI_MOST_MAIN_ROUNDS + 25, /* the largest bracket has that many */
    FI_MOST_POINTS = 99,
};

/* From the third on, the whole event is a bracket. */
typedef enum { FI_SWISS, FI_ROUND_ROBIN, FI_KNOCKOUT, FI_DOUBLE_ELIMINATION } fi_event_style;
#define FI_STYLE_WORDS "swiss round-robin knockout double-elimination"

typedef struct {
    const char *name; /* or NULL */
    int rounds;       /* before the cut; 0 for the usual number */
    int cut;          /* 0 for none */
    int best_of;
    bool shows_lists;
    int table_size;
    int team_size; /* 0 for the format's */
    int points[3]; /* by fi_result; all 0 for the usual ones */
    bool has_third_place;
} fi_event_settings;

typedef struct {
    const char *path, *commitment; /* NULL for a player who did not draft */
    int seat;
} fi_drafted_seat;

/* Or a team. */
typedef struct {
    const char *name, *address; /* the second may be NULL */
    fi_registered_list *lists;
    size_t list_count;
    fi_drafted_seat draft;
    fi_names members;                              /* of a team */
    int fixed_table;                               /* or 0 */
    bool has_dropped, is_disqualified, is_removed; /* the last two have dropped too */
    bool may_swap;                                 /* by what its draft said at the last save */
    bool is_unnamed;                               /* its name was made from an address */
    bool has_own_address, has_own_handle;          /* by which its entries are known */
    int checks;
} fi_event_player;

typedef enum { FI_CAUTION, FI_GAME_LOSS, FI_MATCH_LOSS, FI_DISQUALIFICATION } fi_penalty_kind;
#define FI_PENALTY_WORDS "warning game match disqualify"

typedef struct {
    int player;
    fi_penalty_kind kind;
    const char *why; /* or NULL */
    int round;       /* in which it was given; FI_NONE before the first */
    int served_in;   /* the round in which it cost a game or a match, or FI_NONE */
} fi_penalty;

/* Those before FI_DID_PAIR are about a player. */
typedef enum {
    FI_DID_ADD,
    FI_DID_LIST,
    FI_DID_RENAME,
    FI_DID_DROP,
    FI_DID_RETURN,
    FI_DID_REMOVE,
    FI_DID_TABLE,
    FI_DID_CHECK,
    FI_DID_PENALTY,
    FI_DID_SEAT,
    FI_DID_GAME,
    FI_DID_RESULT,
    FI_DID_PAIR,
    FI_DID_STAND,
    FI_DID_SET,
    FI_DID_FORMAT,
    FI_DID_UNDO,
    FI_DID_KEEP,
    FI_DID_CLOSE,
} fi_event_action_kind;

/* Each kind uses only the fields that name it. */
typedef struct {
    fi_event_action_kind kind;
    const char *time;
    bool is_joined; /* to the one before, so that one undo takes back both */
    int player;
    const char *name;            /* add, rename */
    bool is_unnamed;             /* add, rename */
    const char *address;         /* add, list */
    fi_drafted_seat draft;       /* add */
    fi_names members;            /* add; rename: the one member whose name it is */
    fi_registered_list list;     /* list, keep */
    const fi_event_entry *entry; /* keep; list, where it may be NULL */
    int closed;                  /* close: the entry */
    int round;                   /* seat, game, result, pair */
    fi_round pairings;           /* pair: it takes the place of that round and all later ones */
    bool keeps_results;          /* pair: of the tables that stay */
    int planned_rounds;          /* pair, in round 1: the usual number; 0 in logs of version 1 */
    int table;                   /* table, seat: its number, or 0 for none */
    fi_event_match seating;      /* seat: the whole match that the player is then in */
    fi_score score;              /* game, result */
    bool is_lost_by_all;         /* result */
    fi_verdict verdict;          /* check */
    fi_penalty_kind penalty;     /* penalty */
    const char *why;             /* penalty, where it may be NULL */
    fi_event_settings settings;  /* set */
    const fi_format *format;     /* format */
    const fi_node *embedded;     /* format: the same as it is stored */
} fi_event_action;

typedef struct {
    const fi_context *context;
    fi_arena *arena;
    fi_room room;
    const fi_format *first_format, *format;
    const char *seed;
    uint64_t luck; /* from the seed */
    fi_event_style style;
    fi_event_settings first_settings, settings;
    fi_event_player *players;
    size_t player_count;
    fi_event_entry *entries;
    size_t entry_count;
    fi_index index; /* see fi_event_index_slot() */
    fi_round rounds[FI_MOST_EVENT_ROUNDS];
    int round_count;
    int planned_rounds; /* the usual number, once round 1 has fixed it; or 0 */
    /* By player: who was out when the cut was made, and who qualified as the organiser last knew.
     */
    bool *was_out, *qualified;
    fi_penalty *penalties;
    size_t penalty_count;
    fi_event_action *actions;
    size_t action_count;
    size_t first_undone; /* by a new undo; otherwise the log's length as it was read */
} fi_event;

/* file.c */

typedef struct {
    const fi_format *format;
    fi_event_style style;
    fi_event_settings settings;
    const char *seed; /* NULL for a fresh one */
} fi_event_plan;

/* An event in memory, for the second to write as a new file, which must not exist. It is closed by
 * that, or else must be. NULL on failure. */
fi_event *fi_event_begin(const fi_context *context, fi_arena *arena, const char *path,
                         const fi_event_plan *plan, fi_error *error);
bool fi_event_create(fi_event *event, fi_error *error);
/* Writes what is whole of a damaged event as the new file `to`. NULL on failure. */
fi_event *fi_event_recover(const fi_context *context, fi_arena *arena, const char *path,
                           const char *to, fi_error *error);
/* With `to_change` it waits for the file's lock, which covers one save. NULL, with no lock held, if
 * the file is unreadable or has been altered. */
fi_event *fi_event_open(const fi_context *context, fi_arena *arena, const char *path,
                        bool to_change, fi_error *error);
/* One whose room is yet to be read. Saving that room first brings up to date the swaps of any draft
 * that the players came from. */
fi_event *fi_event_blank(const fi_context *context, fi_arena *arena, const char *path);
/* Carries out the action and logs it, or says why the rules refuse it. All the actions between two
 * saves are joined. */
bool fi_event_do(fi_event *event, fi_event_action action, fi_error *error);
/* For one of its `actions`. */
bool fi_event_is_undone(const fi_event *event, const fi_event_action *action);

/* actions.c */

const char *fi_event_action_name(fi_event_action_kind kind);
const char *fi_penalty_name(fi_penalty_kind kind);
/* A new reference to [won, lost, drawn]. */
struct json_t *fi_json_score(fi_score score);

/* times.c */

const char *fi_event_write_time(fi_arena *arena, int64_t seconds);

/* state.c */

const char *fi_event_style_name(fi_event_style style);
/* FI_NONE if nobody has the name. */
int fi_event_lookup(const fi_event *event, const char *name);
/* By name, whatever its case, accents and punctuation; the second also by a part of it that fits
 * only one. FI_UNKNOWN on failure. */
int fi_event_find_whole(const fi_event *event, const char *name, fi_error *error);
int fi_event_find(const fi_event *event, const char *name, fi_error *error);
/* Before round 1, a round with no matches. */
const fi_round *fi_event_latest_round(const fi_event *event);
/* Whether the player is in any round. One who dropped before that takes no part in the event. */
bool fi_event_has_played(const fi_event *event, int player);
bool fi_event_takes_part(const fi_event *event, int player);
/* How many take part, and how many of them have not dropped. */
size_t fi_event_field(const fi_event *event);
size_t fi_event_active(const fi_event *event);
int fi_event_points(const fi_event *event, fi_result result);
/* 0 if it is not for teams. */
int fi_event_team_size(const fi_event *event);
/* Those of a match but `without`, which may be FI_NONE. They may be addresses. */
const char *fi_event_names(const fi_event *event, const fi_event_match *match, int without,
                           const char *separator);

/* teams.c */

bool fi_event_is_member(const fi_event *event, const fi_event_player *team, const char *name);

/* sides.c */

/* The side that this seat of a match plays in that round, or NULL. */
const fi_term *fi_event_side(const fi_event *event, const fi_round *round,
                             const fi_event_match *match, int seat);

/* rounds.c */

typedef enum { FI_NEXT_MAIN_ROUND, FI_NEXT_KNOCKOUT_ROUND, FI_NO_NEXT_ROUND } fi_next_round;

/* How many rounds come before the knockout ones, as far as is known now. */
int fi_event_main_rounds(const fi_event *event);
fi_next_round fi_event_next_round(const fi_event *event);
/* No round is left, and no table is playing. */
bool fi_event_is_over(const fi_event *event);
/* "Round 2 of 5", "Semi-finals". */
const char *fi_event_round_name(const fi_event *event, fi_arena *arena, int round);
/* "Third place", "Lower bracket"; "" for a plain match. */
const char *fi_bracket_part_name(fi_bracket_part part);

/* standings.c */

typedef struct {
    int player, points, wins, losses, draws; /* a bye is among the wins */
    int byes;
    double omw, gw, ogw;
    int progress; /* how far it came in the knockout rounds; 0 if it was not in them */
    uint64_t lot;
} fi_event_standing;

/* After so many rounds, the best first: one for each player. Those who take no part are last. */
fi_event_standing *fi_event_standings(const fi_event *event, fi_arena *arena, int rounds);

/* FI_NONE until the event is over. */
int fi_event_champion(const fi_event *event);

/* pair.c */

typedef struct {
    int round; /* the next one, or one that is to be paired again */
    const fi_event_match *by_hand;
    size_t by_hand_count;
    bool may_drop_results; /* otherwise the tables that have begun stay */
} fi_pairing_options;

bool fi_event_pair(fi_event *event, const fi_pairing_options *options, fi_error *error);
/* Whether the next round could be paired now, with nothing done by hand. It changes nothing. */
bool fi_event_can_pair(const fi_event *event, fi_error *error);

/* seat.c */

/* Puts a late or returning player into the latest round: at this table unless it is 0, or with a
 * bye, or else where there is room. */
bool fi_event_seat(fi_event *event, int player, int table, bool gets_bye, fi_error *error);

/* apply_results.c */

/* Whether a match of that round can end so for one of its players. */
bool fi_event_check_score(const fi_event *event, int round, const fi_event_match *match,
                          fi_score score, fi_error *error);

/* result.c */

/* Records or corrects the result of a player's match. The same result again is no change. With no
 * `score`, all at the table lose. */
bool fi_event_report(fi_event *event, int round, int player, const fi_score *score,
                     fi_error *error);
/* Whether a player's score has the games and the match that penalties have cost. */
bool fi_event_check_penalties(const fi_event *event, int round, int player, fi_score score,
                              fi_error *error);
/* The score with which the player wins the match from where it stands, or draws it. */
fi_score fi_event_closing_score(const fi_event *event, int round, int player, bool wins);

/* conflict.c */

/* What a correction has left wrong in the bracket, or NULL. Until that is mended, it stands still
 * and nobody is champion. */
const char *fi_event_conflict(const fi_event *event);
/* The round that a correction has put in doubt, or FI_NONE. */
int fi_event_doubted_round(const fi_event *event);

#endif
