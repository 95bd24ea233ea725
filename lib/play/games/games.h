/* Which engine plays a set's cards. */
#ifndef FI_GAMES_GAMES_H
#define FI_GAMES_GAMES_H

#include "play/effects/effects.h"

/* Whether that is another than the one of Future Invaders, which the builder and the pages need. */
bool fi_has_own_engine(const fi_cardset *set);
/* As in effects.h, for any game. */
const fi_effects *fi_any_effects_load(const fi_context *context, fi_arena *arena, fi_cardset *set,
                                      const char *own_file, fi_error *error);
const fi_effects *fi_any_effects_load_with(const fi_context *context, fi_cardset *set,
                                           fi_effects_source source, fi_document *own,
                                           const fi_node *root);

#endif
