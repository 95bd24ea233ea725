/* The expansions that are laid over the chosen set, and who hears what reading them finds. */
#ifndef FI_CONTEXT_SETS_H
#define FI_CONTEXT_SETS_H

#include "base/document/document.h"

#include <fi/context.h>

/* Before anything is loaded: one more name or path, which is borrowed. The chosen set and the
 * formats then come with it. It is of one game: that of the first set to be used. */
void fi_context_add_expansion(fi_context *context, const char *name);

/* Hears each note and warning on the chosen set and its expansions as they load. Where there are
 * several mistakes it hears those too, as FI_ERROR, and the fi_error only counts them. */
void fi_context_listen(fi_context *context, fi_set_listener *hear, void *data);

/* Before anything is loaded: the cards of this format, which is borrowed, become the set that
 * `cards` names, and the format its usual one. */
void fi_context_adopt(fi_context *context, const fi_format *format);

/* The two halves of fi_context_set() for the chosen set. NULL on failure. */
fi_cardset *fi_context_chosen_set(fi_context *context, fi_error *error);
fi_cardset *fi_context_expand(fi_context *context, fi_cardset *set, fi_error *error);

/* A set from an already parsed set.yaml, with no folder of its own, in the document's arena. NULL
 * on a fault. */
fi_cardset *fi_context_read_set(const fi_context *context, fi_document *document,
                                const fi_node *root);

#endif
