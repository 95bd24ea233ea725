#include "play/engine/hand.h"

#include <string.h>

void fi_price_hand(fi_board *board, int seat)
{
    const int *cards = pile_in(board, seat, FI_HAND), count = board->seats[seat].counts[FI_HAND];
    const fi_packed spendable = board->seats[seat].spendable;
    const unsigned anyway = -(unsigned)board->has_boosts;
    fi_hand_part *parts = sums_of(board, seat)->parts;
    int start = 0;
    do {
        unsigned found = 0;
#pragma GCC unroll 8
        for (int i = STRIDE - 1; i >= 0; i--)
            found += found + is_affordable(board, spendable, cards[start + i]);
        unsigned *affordable = &parts[start / PART].affordable;
        *affordable = (start % PART ? *affordable : anyway) | found << start % PART;
    } while ((start += STRIDE) < count);
}

void fi_sum_up_hand(fi_board *board, int seat)
{
    const int *cards = pile_in(board, seat, FI_HAND), count = board->seats[seat].counts[FI_HAND];
    fi_hand_sums *sums = sums_of(board, seat);
    sums->triggers = 0;
    memset(sums->parts, 0, (size_t)(count / PART + 1) * sizeof *sums->parts);
    for (int at = 0, first = 0; at < count; at++) {
        for (first = 0; cards[first] != cards[at];)
            first++;
        count_in_hand(board, seat, at, first == at);
    }
}

static unsigned without_bit(unsigned bits, unsigned below)
{
    return (bits & below) | (bits >> 1 & ~below);
}

static void take_from_sums(fi_board *board, int seat, int card, unsigned copies)
{
    fi_hand_sums *sums = sums_of(board, seat);
    fi_hand_part *part = sums->parts;
    const unsigned others = copies & (copies - 1), below = (copies ^ others) - 1;
    part->firsts = without_bit(part->firsts | (others & -others), below);
    part->deploys = without_bit(part->deploys, below);
    part->uses = without_bit(part->uses, below);
    part->answers = without_bit(part->answers, below);
    part->affordable = without_bit(part->affordable, below);
    if (fi_board_card(board, card)->in_hand == FI_TO_DEPLOY)
        return;
    const int *cards = pile_in(board, seat, FI_HAND);
    sums->triggers = 0;
    for (int i = 0; i < board->seats[seat].counts[FI_HAND]; i++)
        sums->triggers |= fi_board_card(board, cards[i])->in_hand;
}

bool fi_take_from_hand(fi_board *board, int seat, int card)
{
    int *cards = pile_in(board, seat, FI_HAND), *count = &board->seats[seat].counts[FI_HAND];
    const unsigned copies = copies_among(cards, *count, card);
    int at = copies ? __builtin_ctz(copies) : PART;
    while (at < *count && cards[at] != card)
        at++;
    if (at >= *count)
        return false;
    --*count;
    do {
        int next[STRIDE];
        memcpy(next, cards + at + 1, sizeof next);
        memcpy(cards + at, next, sizeof next);
    } while ((at += STRIDE) < *count);
    if (*count < PART)
        take_from_sums(board, seat, card, copies);
    else
        fi_sum_up_hand(board, seat);
    return true;
}
