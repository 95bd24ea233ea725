/* A card set and a format inside a stored file. */
#ifndef FI_DRAFT_EMBED_H
#define FI_DRAFT_EMBED_H

#include <fi/context.h>

/* A new Jansson value, which fi_context_read_set() reads once it has been given its cards. */
struct json_t *fi_json_set_without_cards(const fi_cardset *set);
/* Adds "format" and "set", with all the set's cards. Fails if their texts are needed and
 * unreadable. */
bool fi_embed_format(struct json_t *setup, const fi_format *format, fi_error *error);
/* Reads those two keys back. NULL on a fault. */
const fi_format *fi_read_embedded_format(const fi_context *context, fi_document *document,
                                         const fi_node *setup);
/* The setup as text and as a tree, or NULL on a fault. It takes the reference. */
const fi_node *fi_draft_freeze(fi_document *document, struct json_t *setup, const char **text);

#endif
