#include "play/games/games.h"

#include "play/effects/entries.h"
#include "play/invaders/invaders.h"

bool fi_has_own_engine(const fi_cardset *set)
{
    return !strcmp(set->game, FI_INVADERS);
}

const fi_effects *fi_any_effects_load_with(const fi_context *context, fi_cardset *set,
                                           fi_effects_source source, fi_document *own,
                                           const fi_node *root)
{
    return (fi_has_own_engine(set) ? fi_invaders_load : fi_effects_load_with)(context, set, source,
                                                                              own, root);
}

const fi_effects *fi_any_effects_load(const fi_context *context, fi_arena *arena, fi_cardset *set,
                                      const char *own_file, fi_error *error)
{
    fi_document own = {.arena = arena, .file = own_file, .error = error};
    const fi_node *root = fi_effect_file_load(&own);
    return own.failed ? NULL : fi_any_effects_load_with(context, set, FI_FOR_NEW_GAME, &own, root);
}
