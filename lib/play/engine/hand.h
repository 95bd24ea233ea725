/* A hand, and the sums that are kept of it so that no decision has to look at each card.
 *
 * A hand's order is random, so a loop that ends with it is one that the processor guesses wrong.
 * These go over whole strides of cards instead. A pile has a stride of spare room for that. */
#ifndef FI_ENGINE_HAND_H
#define FI_ENGINE_HAND_H

#include "play/engine/game.h"

#include <string.h>

enum { STRIDE = 8, SUMMED = FI_HAND_BITS, SUMMED_CARDS = (1 << SUMMED) - 1 };

#define EACH_ROLE ((uint64_t)1 << FI_DEPLOYS | (uint64_t)1 << FI_ACTS | (uint64_t)1 << FI_ANSWERS)
/* In the sums of a hand that has more cards than they have bits for. */
#define MORE_CARDS ((uint64_t)1 << 63)

static inline uint64_t field_of(fi_hand_role role)
{
    return (uint64_t)SUMMED_CARDS << role;
}

/* Of the cards from `start` on, which are past the sums. */
unsigned fi_later_cards(const fi_view *view, fi_hand_role role, int start);

/* A bit for each of SUMMED cards from `start` on that can be paid for in that role. */
static inline unsigned open_cards(const fi_view *view, fi_hand_role role, int start)
{
    return start ? fi_later_cards(view, role, start)
                 : (unsigned)(view->sums->open >> role) & SUMMED_CARDS;
}

/* Whether `cards[index]` is the first of its kind, so that copies give one move. */
static inline bool is_first_copy(const int *cards, int index)
{
    int first = 0;
    while (cards[first] != cards[index])
        first++;
    return first == index;
}

/* Takes `cards[at]` out; `count` are left. */
static inline void close_gap(int *cards, int at, int count)
{
    do {
        int next[STRIDE];
        memcpy(next, cards + at + 1, sizeof next);
        memcpy(cards + at, next, sizeof next);
    } while ((at += STRIDE) < count);
}

/* Call it when the seat's resources have changed. */
void fi_price_hand(fi_game *game, int seat);
/* Works out all the sums afresh. */
void fi_sum_up_hand(fi_game *game, int seat);
void fi_add_to_hand(fi_game *game, int seat, int card);
/* False if no card came: the seat may not draw, or has lost by an empty arsenal. */
bool fi_draw(fi_game *game, int seat);
bool fi_take_from_hand(fi_game *game, int seat, int card);

#endif
