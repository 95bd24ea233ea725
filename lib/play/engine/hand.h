/* A hand, and the sums that are kept of it so that no decision has to look at each card.
 *
 * A hand's order is random, so a loop that ends with it is one that the processor guesses wrong.
 * These go over whole strides of cards instead. A pile has a stride of spare room for that. */
#ifndef FI_ENGINE_HAND_H
#define FI_ENGINE_HAND_H

#include "play/engine/game.h"

enum { STRIDE = 8, PART = 32 };

static inline int *pile_in(fi_board *board, int seat, fi_pile pile)
{
    return (void *)((char *)board + board->seats[seat].piles[pile]);
}

static inline fi_hand_sums *sums_of(fi_board *board, int seat)
{
    return (void *)((char *)board + board->seats[seat].hand_sums);
}

/* A bit for each of the first PART of `count` cards that is `card`. */
static inline unsigned copies_among(const int *cards, int count, int card)
{
    static const unsigned bits[STRIDE] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t found = 0;
    int start = 0;
    do {
        unsigned own = 0;
        for (int i = 0; i < STRIDE; i++)
            own |= bits[i] & -(unsigned)(cards[start + i] == card);
        found |= (uint64_t)own << start;
    } while ((start += STRIDE) < count && start < PART);
    return (unsigned)(found & (((uint64_t)1 << (count < PART ? count : PART)) - 1));
}

static inline unsigned is_affordable(const fi_board *board, fi_packed spendable, int card)
{
    return fi_packed_covers(&board->rules.cards->layout, spendable,
                            fi_board_card(board, card)->least_cost);
}

/* Call it when the seat's resources have changed. */
void fi_price_hand(fi_board *board, int seat);
/* Works out all the sums afresh. */
void fi_sum_up_hand(fi_board *board, int seat);
bool fi_take_from_hand(fi_board *board, int seat, int card);

static inline void count_in_hand(fi_board *board, int seat, int at, bool is_first)
{
    const int card = pile_in(board, seat, FI_HAND)[at], bit = at % PART;
    const fi_awaited own = fi_board_card(board, card)->in_hand;
    fi_hand_sums *sums = sums_of(board, seat);
    fi_hand_part *part = &sums->parts[at / PART];
    const unsigned can_pay = is_affordable(board, board->seats[seat].spendable, card);
    sums->triggers |= own;
    part->firsts |= (unsigned)is_first << bit;
    part->deploys |= (unsigned)((own & FI_TO_DEPLOY) != 0) << bit;
    part->uses |= (unsigned)((own & FI_TO_USE) != 0) << bit;
    part->answers |= (unsigned)((own & FI_TO_ANSWER) != 0) << bit;
    part->affordable = (part->affordable & ~(1U << bit)) | (can_pay | board->has_boosts) << bit;
}

static inline void add_to_hand(fi_board *board, int seat, int card)
{
    int *cards = pile_in(board, seat, FI_HAND);
    const int at = board->seats[seat].counts[FI_HAND]++;
    const bool is_first = !copies_among(cards, at, card);
    cards[at] = card;
    if (at < PART)
        count_in_hand(board, seat, at, is_first);
    else
        fi_sum_up_hand(board, seat);
}

#endif
