/* Arsenals to fit weights on: near those that the builder likes, and some way off. */
#ifndef FI_WEIGHTS_DECKS_H
#define FI_WEIGHTS_DECKS_H

#include "play/builder/score.h"
#include "play/tune/opponents.h"

typedef struct {
    fi_arena *arena;
    const fi_format *format;
    const fi_effects *effects;
    fi_build_options options;
    fi_dice dice;
} deck_maker;

/* `weights` is the builder's file, or NULL for the bundled one. */
bool deck_maker_init(deck_maker *maker, fi_context *context, const char *set, const char *weights,
                     const char *seed, fi_error *error);
/* NULL if the wish that goes with that number cannot be met. Tuning ends in lists that draw many
 * cards, whose long games are unlike any others. */
fi_deck *build_one(deck_maker *maker, int number, bool loves_drawing);
/* Makes up to `most` random swaps. */
void vary(deck_maker *maker, fi_deck *deck, int most);
fi_duel_deck cards_of(const deck_maker *maker, const fi_deck *deck);

#endif
