/* Putting cards in order. */
#ifndef FI_SETS_SORT_H
#define FI_SETS_SORT_H

#include <fi/cards.h>

typedef struct {
    const char *keys;     /* such as "faction,-cost", or NULL */
    fi_language language; /* of the names, by which ties go */
    const int *ratings;   /* by index, with FI_UNKNOWN; NULL if none is known */
} fi_card_order;

/* On an unknown key, `error` has it in quotes and what to use instead. */
bool fi_cards_sort(const fi_card **cards, size_t count, fi_card_order order, fi_error *error);

static inline int fi_rating_among(const int *ratings, const fi_card *card)
{
    return ratings && fi_card_is_listed(card) ? ratings[card->index] : FI_UNKNOWN;
}

#endif
