/* Running a draft, as fi-draft(1) describes: the deal, picks, results, the log and its audit.
 *
 * A call that changes a draft fails only because the rules refuse it, and then changes nothing.
 * Nothing here keeps one seat's cards from another: that is for the caller. */
#ifndef FI_DRAFTING_H
#define FI_DRAFTING_H

#include <fi/draft.h>

#include <jansson.h>

enum { FI_MAX_POOL = 100000 };

typedef enum { FI_DRAFT_OPEN, FI_DRAFT_PACKET, FI_DRAFT_BOOSTER } fi_draft_mode;

typedef struct {
    int seats;
    fi_draft_mode mode;
    bool snake; /* every second round runs backwards */
    int packet; /* its cards, except in open mode; in a plan for booster mode, 0 for the usual */
    int picks;  /* the fewest that a seat makes; the same */
} fi_draft_rules;

typedef struct {
    const fi_format *format; /* the texts that its set has loaded are kept in the draft */
    fi_draft_rules rules;
    const fi_tally *source; /* what the pool is drawn from; NULL for as few playsets as will do */
    long size;              /* 0 for all of `source`, or else for the format's cards a player */
    const char *seed;       /* NULL for one from the system */
    fi_names names;         /* one a seat, or none */
    int bots;               /* the last seats, before any random seating */
    bool random_seating, shared;
} fi_draft_plan;

/* Whether the seats, names and bots make sense. It does not look at the pool. */
bool fi_draft_check_plan(const fi_draft_plan *plan, fi_error *error);
/* Only the pool that the plan deals, in `arena`, whether or not it would do for its seats. */
bool fi_draft_deal(fi_arena *arena, const fi_draft_plan *plan, fi_tally *pool, fi_error *error);
/* Deals a draft in memory, and lets bots pick until a person is next. NULL if the plan or the pool
 * will not do. Give it a file, or else close it. */
fi_draft *fi_draft_new(const fi_context *context, fi_arena *arena, const fi_draft_plan *plan,
                       fi_error *error);
/* Fills in the texts of the draft's cards, which it otherwise may lack. Fails if they were altered.
 */
bool fi_draft_load_texts(const fi_draft *draft, fi_error *error);
/* Gives a new draft its file, which must not exist. */
bool fi_draft_create(fi_draft *draft, const char *path, fi_error *error);

typedef struct {
    fi_draft_rules rules;
    bool done, shared, paused;
    int next;  /* the seat to pick, or of several the furthest behind; FI_NONE once done */
    int picks; /* by all seats, without those taken back */
    int games; /* results recorded */
    long pool, rest;
    const char *commitment;
    /* Both are NULL until done, since a secret pick could be worked out from either. */
    const char *seed;
    const char *seal; /* changes with every action, and rests on all that came before */
    bool seed_chosen; /* whoever began the draft gave the seed */
} fi_draft_status;

typedef struct {
    bool bot;
    int cards;
    int counted; /* without copies that no arsenal could hold */
    bool defeated;
} fi_draft_seat;

/* The texts are valid until the draft next changes. */
fi_draft_status fi_draft_get_status(const fi_draft *draft);
fi_draft_seat fi_draft_get_seat(const fi_draft *draft, int seat);
/* Whether the seat's pile makes a legal arsenal. */
bool fi_draft_is_ready(const fi_draft *draft, int seat);
/* What the seat sees on offer: the open pool, or the packet while it holds it. */
fi_tally fi_draft_choices(const fi_draft *draft, fi_arena *arena, int seat);
/* How many more copies of the card would count toward the seat's arsenal. */
int fi_draft_copies_wanted(const fi_draft *draft, int seat, const fi_card *card);
/* What a bot would take in the seat's place, and why in a few words. NULL unless it may pick. */
const fi_card *fi_draft_hint(const fi_draft *draft, fi_arena *arena, int seat, const char **reason);
/* A good legal arsenal from the seat's pile, with as much of the rest as the format allows in its
 * reserves. NULL if there is none. */
fi_list *fi_draft_build(const fi_draft *draft, fi_arena *arena, int seat, fi_error *error);

/* Takes the card with this name, or for NULL the hint. Bots then pick until a person is next. */
bool fi_draft_pick(fi_draft *draft, int seat, const char *name, fi_error *error);
/* Takes back the latest result if no swap rests on it, or else the latest pick of a person or
 * hand-over to a bot, and the bots' picks that rest on that. Unless `seat` is FI_NONE, the pick
 * must be that seat's; in booster mode it is that seat's latest, whatever others have picked from
 * other packets. */
bool fi_draft_undo(fi_draft *draft, int seat, fi_error *error);
/* While a draft is paused nobody picks, not even a bot. */
bool fi_draft_pause(fi_draft *draft, bool pauses, fi_error *error);
bool fi_draft_replace(fi_draft *draft, int seat, bool bot, fi_error *error);
/* Ends a game. Every other seat is defeated; with no winners it is a draw, and none is. */
bool fi_draft_result(fi_draft *draft, const int *winners, size_t count, fi_error *error);

typedef enum {
    FI_DRAFT_PICK,
    FI_DRAFT_UNDO,
    FI_DRAFT_REPLACE,
    FI_DRAFT_END,
    FI_DRAFT_RESULT,
    FI_DRAFT_SWAP,
    FI_DRAFT_ARSENAL,
    FI_DRAFT_PAUSE,
    FI_DRAFT_RESUME,
    FI_DRAFT_FOLLOW,
} fi_draft_action_kind;

/* How far the event is that a draft follows. */
typedef enum { FI_STAGE_LEFT, FI_STAGE_ENTRIES, FI_STAGE_GAMES, FI_STAGE_OVER } fi_event_stage;

typedef enum { FI_BY_PERSON, FI_BY_BOT, FI_BY_HINT } fi_draft_picker;

typedef struct {
    fi_draft_action_kind kind;
    int seat;            /* FI_NONE for an end, a result and the undoing of one */
    const fi_card *card; /* pick */
    fi_draft_picker by;  /* pick: who chose; replace: who has the seat now */
    int picks;           /* undo: how many were taken back */
    const int *winners;  /* result */
    size_t winner_count;
    fi_draft_swap swap;
    const int *table; /* result: the seats that played, winners included; none if all did */
    size_t table_size;
    /* result, arsenal, follow: the tournament that gave it, or NULL. With the same source, round,
     * game and table, a later result takes its place. */
    const char *source;
    int round, game; /* the second is how many games of the match came before */
    bool is_withdrawn;
    bool is_hand_over; /* undo: the seat goes back to its person */
    fi_tally arsenal;
    const char *file; /* follow: the event's */
    fi_event_stage stage;
} fi_draft_action;

/* Everything that has happened, in order. It is valid until the draft next changes. */
const fi_draft_action *fi_draft_log(const fi_draft *draft);
size_t fi_draft_log_length(const fi_draft *draft);
/* A new reference to the action as the file has it, without its seal; and without a NULL `card`. */
json_t *fi_draft_action_json(const fi_draft_action *action);

typedef struct {
    fi_names problems;     /* each with its place; none if the draft is sound */
    const fi_draft *draft; /* NULL unless it is sound */
} fi_draft_audit;

/* Replays the file against the rules and its commitment, which must be `commitment` unless that is
 * NULL. Fails only if it cannot be read as a draft. */
bool fi_draft_verify(const fi_context *context, fi_arena *arena, const char *path,
                     const char *commitment, fi_draft_audit *audit, fi_error *error);

/* Writes what is whole of a damaged draft as the new file `to`. NULL on failure. */
const fi_draft *fi_draft_recover(const fi_context *context, fi_arena *arena, const char *path,
                                 const char *to, fi_error *error);

typedef struct {
    const fi_card *card;
    long dealt, picked; /* copies, over all runs */
    /* The mean round, from 1, in which a copy was picked; with packets, its mean turn within its
     * packet. 0 if none was picked. */
    double turn;
} fi_draft_card_picks;

typedef struct {
    long runs, pool;
    long picks;      /* over all runs */
    long short_runs; /* in which some seat ended without a legal arsenal */
    long *short_by_seat;
    fi_draft_card_picks *cards; /* those dealt, the most wanted first */
    size_t card_count;
} fi_draft_trials;

/* Has bots draft `runs` times, from a new deal each time. It fails as fi_draft_new() does. */
bool fi_draft_simulate(const fi_context *context, fi_arena *arena, const fi_draft_plan *plan,
                       long runs, fi_draft_trials *trials, fi_error *error);

#endif
