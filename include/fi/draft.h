/* A draft and the swaps after it, kept in one file as in fi-draft(5).
 *
 * The file alone says who holds which copy. It carries its own cards and format, so read lists
 * under fi_draft_format(). A draft lives in the arena that it was opened in, and is for one
 * thread at a time. Seats count from 0 here, and from 1 in
 * files and messages. A change is in memory only until fi_draft_save(). */
#ifndef FI_DRAFT_H
#define FI_DRAFT_H

#include <fi/list.h>

typedef struct fi_draft fi_draft;

/* With `to_change` it waits for the file's lock, and holds it until the draft is saved or closed.
 * NULL, with no lock held, if the file is unreadable or has been tampered with. */
fi_draft *fi_draft_open_in(const fi_context *context, fi_arena *arena, const char *path,
                           bool to_change, fi_error *error);
/* Replaces the file, whole or not at all; does nothing if nothing changed. The lock covers one
 * save, so open the draft again for a further change. */
bool fi_draft_save(fi_draft *draft, fi_error *error);
/* Gives up the lock. The draft can still be looked at. */
void fi_draft_close(fi_draft *draft);

/* Its `set` has the cards of the pool, with the facts that they had when the draft began. */
const fi_format *fi_draft_format(const fi_draft *draft);
/* The seat with this number ("1" is seat 0) or player's name; FI_UNKNOWN on failure. */
int fi_draft_find_seat(const fi_draft *draft, const char *text, fi_error *error);
/* The player's name, or "Seat 3" without one. */
const char *fi_draft_seat_name(const fi_draft *draft, int seat);

/* What the seat holds now, swaps included; what no seat holds; and all of it together. */
fi_tally fi_draft_pile(const fi_draft *draft, fi_arena *arena, int seat);
fi_tally fi_draft_rest(const fi_draft *draft, fi_arena *arena);
fi_tally fi_draft_pool(const fi_draft *draft);

/* A trade between a seat and the rest of the pool. Cards are matched by key. Once the seat has an
 * arsenal, what the rest lacks may come from its own unused picks. */
typedef struct {
    int seat;
    fi_tally out, in;
    fi_fingerprint arsenal; /* of the list's main cards before the trade; may be left empty */
    /* Those cards, or NULL. They must be the seat's arsenal, and become it if it has none. */
    const fi_tally *from;
} fi_draft_swap;

/* What the seat has traded since its last result, counted net: `in.size` of its limit is spent. */
fi_draft_swap fi_draft_swapped(const fi_draft *draft, fi_arena *arena, int seat);
/* Whether this very swap, from the same arsenal, is the seat's latest since its last result. Then
 * a kill came between saving the draft and the list: write the list, and record nothing. */
bool fi_draft_has_swap(const fi_draft *draft, const fi_draft_swap *swap);
/* Every reason against the swap: `not-defeated`, `uneven-swap`, `too-many-swaps` (net, since the
 * last result), `not-in-arsenal` (the seat's pile lacks it) and `not-in-pool` (the rest lacks it).
 * Whether the new list is legal is for the caller to check. */
fi_findings fi_draft_check_swap(const fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap);
/* The same, and if there is none the swap is made. Save the draft first and the list after it. */
fi_findings fi_draft_record_swap(fi_draft *draft, fi_arena *arena, const fi_draft_swap *swap);

#endif
