/* A draft in memory, and what the parts that read, judge and write it share. */
#ifndef FI_DRAFT_PRIVATE_H
#define FI_DRAFT_PRIVATE_H

#include "document/log.h"
#include "draft/embed.h"
#include "draft/state.h"

/* The newest that can be read. A file says the oldest whose readers know all that it uses. */
enum { FI_DRAFT_VERSION = 2 };

/* A seat's right to swap after one game. */
typedef struct fi_swap_window {
    int game; /* from 1 */
    bool defeated;
    int *net; /* by kind: copies taken, or given back if negative; NULL before any swap */
    fi_draft_swap latest;
    struct fi_swap_window *previous;
} fi_swap_window;

/* A game whose result came from a tournament. */
typedef struct fi_draft_match {
    fi_draft_event result; /* the latest word on it */
    fi_swap_window windows[2];
    bool is_wanted; /* for fi_draft_follow() */
    struct fi_draft_match *earlier;
} fi_draft_match;

typedef struct {
    const char *name, *key;
    bool bot;
    long past_turns;        /* answered, or made void by an undo */
    fi_swap_window *window; /* of its latest game, or NULL */
} fi_draft_player;

/* How a pick that stands was made. */
typedef struct {
    fi_draft_picker by;
    long turn;
} fi_draft_choice;

struct fi_draft {
    const fi_context *context;
    fi_arena *arena;
    fi_log log;
    int version, needed_version;       /* what the log's head says, and what it must say */
    size_t version_start, version_end; /* where it says so */

    fi_slice unread_texts;
    const fi_node *texts;
    const char *seed, *texts_hash;
    bool seed_chosen, shared;
    fi_draft_player *players;
    fi_draft_state state;
    fi_draft_choice *choices; /* by round, then by seat */
    uint32_t luck;            /* breaks the bots' ties */
    bool done;
    int games, withdrawn_games; /* the first includes the second */
    fi_draft_match *matches;

    fi_draft_event *events;
    size_t event_count;
};

/* The JSON of "set", "format" and "pool", which make a file independent of the installed data. */
void fi_draft_embed(json_t *setup, const fi_format *format, const fi_tally *pool);
/* Reads them back. NULL on a fault. */
const fi_format *fi_draft_read_embedded(const fi_context *context, fi_document *document,
                                        const fi_node *setup, fi_tally *pool);
/* Adds "ratings", where the set's cards can be played; and reads them, or else rates by figures. */
bool fi_draft_embed_ratings(json_t *setup, const fi_context *context, fi_cardset *set,
                            const fi_tally *pool, fi_error *error);
void fi_draft_read_ratings(fi_document *document, const fi_draft_state *state,
                           const fi_node *setup);
/* Reads [{"name","count"}]. A name that the set lacks is an unlisted card. */
fi_tally fi_draft_read_tally(fi_document *document, const fi_cardset *set, const fi_node *list);
/* The value under `key`; its absence is a fault. */
const fi_node *fi_draft_require(fi_document *document, const fi_node *map, const char *key);

/* The JSON of the pool's texts, in the pool's order; and the reader of that. */
const char *fi_draft_write_texts(fi_arena *arena, const fi_tally *pool);
void fi_draft_read_texts(fi_document *document, const fi_draft_state *state, const fi_node *list);
/* fi_draft_load_texts() for a draft that must not change: it parses them each time. */
bool fi_draft_lend_texts(const fi_draft *draft, fi_error *error);
/* A file's text with null for its cards' texts, which go to `unread_texts`; or, if they are not on
 * one line, the text as it is. */
fi_slice fi_draft_set_texts_aside(fi_draft *draft, fi_slice text);

/* Reads a draft's text. False if that is no draft; its log's `problems` has whatever else is wrong
 * with it. An `audit` also checks that picking ended when it should have. */
bool fi_draft_read(fi_draft *draft, fi_slice text, bool audit, fi_error *error);
/* Seats the players and shuffles the pool. */
bool fi_draft_read_setup(fi_draft *draft, fi_document *document, const fi_node *setup);
/* The plan's seed as a file keeps it, or a fresh one. */
const char *fi_draft_plan_seed(fi_arena *arena, const fi_draft_plan *plan);
fi_draft *fi_draft_blank(const fi_context *context, fi_arena *arena, const char *path);

/* Appends compact JSON. */
void fi_draft_write_json(fi_buffer *out, const json_t *value);
fi_draft_event fi_draft_read_event(const fi_draft *draft, fi_document *document,
                                   const fi_node *map);

/* The one way in which a draft changes, live and in a replay: logs the event if the rules allow. */
bool fi_draft_apply(fi_draft *draft, const fi_draft_event *event, fi_error *error);
/* Whether it is the seat's turn. */
bool fi_draft_check_turn(const fi_draft *draft, int seat, fi_error *error);
fi_draft_choice *fi_draft_choice_of(const fi_draft *draft, const fi_taken *taken);
/* The undo that the rules allow now; in booster mode `seat`'s, unless that is FI_NONE. */
bool fi_draft_find_undo(const fi_draft *draft, int seat, fi_draft_event *undo, fi_error *error);
bool fi_draft_apply_undo(fi_draft *draft, const fi_draft_event *undo, fi_error *error);
bool fi_draft_apply_result(fi_draft *draft, const fi_draft_event *result, fi_error *error);
bool fi_draft_apply_match(fi_draft *draft, const fi_draft_event *result, fi_error *error);
bool fi_draft_apply_swap(fi_draft *draft, const fi_draft_swap *swap, fi_error *error);
/* A bot that can pick now, or FI_NONE. */
int fi_draft_ready_bot(const fi_draft *draft);
/* Lets bots pick until a person is next, and ends the draft when it is finished. */
void fi_draft_advance(fi_draft *draft);
bool fi_draft_is_finished(const fi_draft *draft);

#endif
