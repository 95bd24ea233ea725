/* What a card is worth in duels, and what it should cost. The same job gives the same result on
 * every machine, with any number of threads. */
#ifndef FI_TUNE_BALANCE_H
#define FI_TUNE_BALANCE_H

#include "play/tune/opponents.h"

enum { FI_NO_FAIR_COST = -1 };

typedef struct {
    const fi_card *card;
    fi_estimate gain; /* in the share of games won, by one copy in place of an ordinary card */
    int cost, fair_cost;
    fi_win_count record; /* of the arsenals that had it */
} fi_card_balance;

typedef struct fi_balance fi_balance;

/* The ratings to build the arsenals by. The best tenth and the cards of expansions rate 0, since a
 * card that won every game would hide what any other gains, and its own gain too. */
const fi_appraisal *fi_without_outliers(fi_arena *arena, const fi_appraisal *appraisal);

/* `field` must have opponents, and `options` a seed, traits and an appraisal. Each cost of a card
 * is tried in about `games` games. */
fi_balance *fi_balance_new(fi_arena *arena, const fi_format *format,
                           const fi_build_options *options, fi_opponents *field, size_t games);
/* The card must be played in full. False if no arsenal can be built that pays for it. */
bool fi_balance_card(fi_balance *self, const fi_card *card, fi_card_balance *result);

#endif
