/* The cards on the table: whose turn it is, what is on offer and who holds what. It knows nothing
 * of files or players. A card is named by its "kind": its position in the table's `cards`. */
#ifndef FI_DRAFT_TABLE_H
#define FI_DRAFT_TABLE_H

#include <fi/drafting.h>

typedef struct {
    const fi_format *format;
    fi_draft_rules rules;
    fi_tally cards;
    int *limit; /* by kind: the copies that count toward one arsenal */
    int *deck;  /* the pool in dealt order; a packet's picked cards move to its front */
    int size;
    int *taken; /* by pick */
    int picks;
    int *rest;    /* by kind */
    int *held;    /* by seat, then by kind */
    int *counted; /* by seat */
} fi_table;

/* The copies of the card that one arsenal is sure to be allowed. */
int fi_draft_copy_limit(const fi_format *format, const fi_card *card);

fi_table fi_table_new(fi_arena *arena, const fi_format *format, const fi_draft_rules *rules,
                      const fi_tally *cards);
/* Starts afresh with the first `size` kinds of `deck`, which it borrows and reorders. */
void fi_table_deal(fi_table *table, int *deck, int size);
/* The kind with this card's key, or FI_UNKNOWN. */
int fi_table_kind(const fi_table *table, const fi_card *card);

/* The seat that makes this pick, counted from 0. */
int fi_table_seat(const fi_table *table, int pick);
/* The packet on offer is `deck` from `picks` up to here. */
int fi_table_packet_end(const fi_table *table);
bool fi_table_offers(const fi_table *table, int kind);
/* `kind` must be on offer. */
void fi_table_pick(fi_table *table, int kind);
void fi_table_unpick(fi_table *table);
/* Moves copies from the rest to the seat, or back if `copies` is negative. */
void fi_table_move(fi_table *table, int seat, int kind, int copies);

/* The seat's copies, by kind. */
int *fi_table_held(const fi_table *table, int seat);
/* The cards whose number in `copies`, by kind, is above 0. */
fi_tally fi_table_tally(const fi_table *table, fi_arena *arena, const int *copies);
bool fi_table_is_ready(const fi_table *table, fi_arena *scratch, int seat);
/* Whether no whole round is left in the pool. */
bool fi_table_is_spent(const fi_table *table);
/* Whether the draft ends here: after a whole round, with every seat ready or the pool spent. */
bool fi_table_is_finished(const fi_table *table, fi_arena *scratch);

/* Copies of cards to draw a pool from, as kinds in `cards`. */
typedef struct {
    fi_tally cards;
    int *copies;
    int pool_size;
} fi_source;

bool fi_source_open(fi_source *source, fi_arena *arena, const fi_draft_plan *plan, fi_error *error);
/* Each copy's kind, in order. */
int *fi_source_spread(fi_arena *arena, const fi_tally *cards);
/* The pool that this seed draws. */
fi_tally fi_source_draw(const fi_source *source, fi_arena *arena, const char *seed);
/* Whether a table that has just been dealt has enough for every seat's arsenal. */
bool fi_table_check_pool(const fi_table *table, fi_arena *scratch, fi_error *error);

/* The bots' judgement. A bot looks only at its own pile and at what is on offer. */
typedef struct fi_bots fi_bots;

fi_bots *fi_bots_new(fi_arena *arena, const fi_table *table);
/* Forgets all picks; `luck` then breaks the ties. Needed after a deal and after an unpick. */
void fi_bots_reset(fi_bots *bots, uint32_t luck);
/* The kind that the next seat should take. */
int fi_bots_choose(fi_bots *bots);
/* What speaks for the kind that was just chosen. */
const char *fi_bots_explain(const fi_bots *bots, fi_arena *arena, int kind);

#endif
