/* A played card as a row of amounts, which the fitted weights turn into a rating. Nothing here
 * knows a card's name or its set, so the weights serve any set. */
#ifndef FI_BOTS_FEATURES_H
#define FI_BOTS_FEATURES_H

#include "play/engine/ability.h"

enum {
    FI_FEATURE_UNIT = 100, /* amounts are in hundredths */
    FI_FIGURE_FEATURES = 24,
    FI_EFFECT_KINDS = 14,
    FI_EFFECT_TIMES = 3,
    FI_FEATURES = FI_FIGURE_FEATURES + FI_EFFECT_KINDS * FI_EFFECT_TIMES,
};

typedef struct {
    int amounts[FI_FEATURES];
} fi_features;

fi_features fi_features_of(const fi_duel_cards *cards, const fi_duel_card *card);
/* Its key in the file of weights. */
const char *fi_feature_name(fi_arena *arena, int feature);
/* Whether it is about stopping or removing an opponent's cards. */
bool fi_feature_is_answer(int feature);

#endif
