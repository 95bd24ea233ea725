/* The figures that only some games have, under the names in the game's figures.yaml. */
#ifndef FI_SETS_FIGURES_H
#define FI_SETS_FIGURES_H

#include <fi/cards.h>

/* Each has an `id` and a `name`; there are none without the file. False on a fault in it. */
bool fi_game_figures(fi_terms *figures, fi_arena *arena, const fi_cardset *set, fi_error *error);
/* NULL if it is not known. */
const fi_figure *fi_card_figure(const fi_card *card, const char *id);

#endif
