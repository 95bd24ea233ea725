/* A draft in memory, and what the parts that read, judge and write it share. */
#ifndef FI_DRAFT_PRIVATE_H
#define FI_DRAFT_PRIVATE_H

#include "rooms/draft/state.h"
#include "rooms/log/room.h"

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
    fi_draft_action result;  /* the latest word on it */
    fi_swap_window *windows; /* by seat of its table */
    bool is_wanted;          /* for fi_draft_follow() */
    struct fi_draft_match *earlier;
} fi_draft_match;

typedef struct {
    const char *name, *key;
    bool bot;
    long past_turns;        /* answered, or made void by an undo */
    fi_swap_window *window; /* of its latest game, or NULL */
    int *arsenal;           /* by kind; NULL if it has kept none */
    size_t handed_over;     /* the log's length once a bot had taken it over, or 0 */
} fi_draft_player;

/* How a pick that stands was made. */
typedef struct {
    fi_draft_picker by;
    long turn;
    size_t position; /* in the log */
} fi_draft_choice;

struct fi_draft {
    const fi_context *context;
    fi_arena *arena;
    fi_room room;
    bool is_audited; /* its replay also checks that picking ended when it should have */

    const char *seed, *texts_hash;
    bool seed_chosen, shared;
    fi_draft_player *players;
    fi_draft_state state;
    fi_draft_choice *choices; /* by round, then by seat */
    uint32_t luck;            /* breaks the bots' ties */
    bool done, is_paused;
    fi_draft_action leader;     /* the latest word on which event it follows */
    int games, withdrawn_games; /* the first includes the second */
    fi_draft_match *matches;

    fi_draft_action *actions;
    size_t action_count;
};

/* Adds "ratings", where the set's cards can be played; and reads them, or else rates by figures. */
bool fi_draft_embed_ratings(json_t *setup, const fi_context *context, fi_cardset *set,
                            const fi_tally *pool, fi_error *error);
void fi_draft_read_ratings(fi_document *document, const fi_draft_state *state,
                           const fi_node *setup);
/* Reads [{"name","count"}]. A name that the set lacks is an unlisted card. */
fi_tally fi_draft_read_tally(fi_document *document, const fi_cardset *set, const fi_node *list);

/* The pool's texts, in the pool's order. */
json_t *fi_draft_texts_json(const fi_tally *pool);

/* The room's `replay`. */
void fi_draft_replay(void *state, fi_document *document);
/* Seats the players and shuffles the pool. */
bool fi_draft_read_setup(fi_draft *draft, fi_document *document, const fi_node *setup);
/* A draft of this pool, in which nobody has picked. NULL on failure. */
fi_draft *fi_draft_begin(const fi_context *context, fi_arena *arena, const fi_draft_plan *plan,
                         const char *seed, const fi_tally *pool, fi_error *error);
/* The plan's seed as a file keeps it, or a fresh one. */
const char *fi_draft_plan_seed(fi_arena *arena, const fi_draft_plan *plan);
fi_draft *fi_draft_blank(const fi_context *context, fi_arena *arena, const char *path);

fi_draft_action fi_draft_read_action(const fi_draft *draft, fi_document *document,
                                     const fi_node *map);

/* The one way in which a draft changes, live and in a replay. Fails if the rules forbid it. */
bool fi_draft_carry_out(fi_draft *draft, const fi_draft_action *action, fi_error *error);
/* The same for a new action, which it logs. */
bool fi_draft_apply(fi_draft *draft, const fi_draft_action *action, fi_error *error);
/* Whether it is the seat's turn. */
bool fi_draft_check_turn(const fi_draft *draft, int seat, fi_error *error);
fi_draft_choice *fi_draft_choice_of(const fi_draft *draft, const fi_taken *taken);
/* The undo that the rules allow now; in booster mode `seat`'s, unless that is FI_NONE. */
bool fi_draft_find_undo(const fi_draft *draft, int seat, fi_draft_action *undo, fi_error *error);
bool fi_draft_apply_undo(fi_draft *draft, const fi_draft_action *undo, fi_error *error);
/* A result with a sorted copy of these winners. */
fi_draft_action fi_draft_won_by(fi_arena *arena, const int *winners, size_t count);
bool fi_draft_apply_result(fi_draft *draft, const fi_draft_action *result, fi_error *error);
bool fi_draft_apply_match(fi_draft *draft, const fi_draft_action *result, fi_error *error);
bool fi_draft_apply_arsenal(fi_draft *draft, const fi_draft_action *action, fi_error *error);
bool fi_draft_apply_swap(fi_draft *draft, const fi_draft_swap *swap, fi_error *error);
/* A bot that can pick now, or FI_NONE. */
int fi_draft_ready_bot(const fi_draft *draft);
/* Lets bots pick until a person is next, and ends the draft when it is finished. */
void fi_draft_advance(fi_draft *draft);

#endif
