/* The cards on the table: whose turn it is, what is on offer and who holds what. It knows nothing
 * of files or players. A card is named by its "kind": its position in the table's `cards`. */
#ifndef FI_DRAFT_STATE_H
#define FI_DRAFT_STATE_H

#include <fi/drafting.h>

typedef struct {
    const fi_format *format;
    fi_draft_rules rules;
    fi_tally cards;
    int *limit;   /* by kind: the copies that count toward one arsenal */
    int *ratings; /* by kind, for the bots */
    int *deck;    /* the pool in dealt order; a packet's picked cards move to its front */
    int size;
    int *taken; /* by pick */
    int picks;
    int *rest;    /* by kind */
    int *held;    /* by seat, then by kind */
    int *counted; /* by seat */
} fi_draft_state;

/* The copies of the card that one arsenal is sure to be allowed. */
int fi_draft_copy_limit(const fi_format *format, const fi_card *card);

fi_draft_state fi_draft_state_new(fi_arena *arena, const fi_format *format,
                                  const fi_draft_rules *rules, const fi_tally *cards);
/* Starts afresh with the first `size` kinds of `deck`, which it borrows and reorders. */
void fi_draft_state_deal(fi_draft_state *state, int *deck, int size);
/* The kind with this card's key, or FI_UNKNOWN. */
int fi_draft_state_kind(const fi_draft_state *state, const fi_card *card);

/* The seat that makes this pick, counted from 0. */
int fi_draft_state_seat(const fi_draft_state *state, int pick);
/* The packet on offer is `deck` from `picks` up to here. */
int fi_draft_state_packet_end(const fi_draft_state *state);
bool fi_draft_state_offers(const fi_draft_state *state, int kind);
/* `kind` must be on offer. */
void fi_draft_state_pick(fi_draft_state *state, int kind);
void fi_draft_state_unpick(fi_draft_state *state);
/* Moves copies from the rest to the seat, or back if `copies` is negative. */
void fi_draft_state_move(fi_draft_state *state, int seat, int kind, int copies);

/* The seat's copies, by kind. */
int *fi_draft_state_held(const fi_draft_state *state, int seat);
/* The cards whose number in `copies`, by kind, is above 0. */
fi_tally fi_draft_state_tally(const fi_draft_state *state, fi_arena *arena, const int *copies);
bool fi_draft_state_is_ready(const fi_draft_state *state, fi_arena *scratch, int seat);
/* Whether no whole round is left in the pool. */
bool fi_draft_state_is_spent(const fi_draft_state *state);
/* Whether the draft ends here: after a whole round, with every seat ready or the pool spent. */
bool fi_draft_state_is_finished(const fi_draft_state *state, fi_arena *scratch);

/* Copies of cards to draw a pool from, as kinds in `cards`. */
typedef struct {
    fi_tally cards;
    int *copies;
    int pool_size;
} fi_pool_source;

bool fi_pool_source_open(fi_pool_source *source, fi_arena *arena, const fi_draft_plan *plan,
                         fi_error *error);
/* Each copy's kind, in order. */
int *fi_pool_source_spread(fi_arena *arena, const fi_tally *cards);
/* The pool that this seed draws. */
fi_tally fi_pool_source_draw(const fi_pool_source *source, fi_arena *arena, const char *seed);
/* Whether a state that has just been dealt has enough for every seat's arsenal. */
bool fi_draft_state_check_pool(const fi_draft_state *state, fi_arena *scratch, fi_error *error);

/* The bots' judgement. A bot looks only at its own pile and at what is on offer. */
typedef struct fi_bots fi_bots;

fi_bots *fi_bots_new(fi_arena *arena, const fi_draft_state *state);
/* Forgets all picks; `luck` then breaks the ties. Needed after a deal and after an unpick. */
void fi_bots_reset(fi_bots *bots, uint32_t luck);
/* The kind that the next seat should take. */
int fi_bots_choose(fi_bots *bots);
/* What speaks for the kind that was just chosen. */
const char *fi_bots_explain(const fi_bots *bots, fi_arena *arena, int kind);

#endif
