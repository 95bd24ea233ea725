/* The engine of Invaders, as in fi-invaders(7). */
#ifndef FI_INVADERS_INVADERS_H
#define FI_INVADERS_INVADERS_H

#include "play/effects/effects.h"

#define FI_INVADERS "invaders"

/* As fi_effects_load_with(). The cards name their engine. */
const fi_effects *fi_invaders_load(const fi_context *context, fi_cardset *set,
                                   fi_effects_source source, fi_document *own, const fi_node *root);

#endif
