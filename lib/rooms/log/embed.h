/* A card set and a format inside a room's file. */
#ifndef FI_LOG_EMBED_H
#define FI_LOG_EMBED_H

#include "base/document/document.h"

#include <fi/list.h>

/* A new string, or NULL for NULL, which json_pack() leaves out under "o*". */
struct json_t *fi_json_optional(const char *text);
/* A new Jansson value, which fi_context_read_set() reads once it has been given its cards. */
struct json_t *fi_json_set_without_cards(const fi_cardset *set);
/* Adds "format" and "set". With a `pool` the set has its cards, and the banned ones, without which
 * the format would not read the same. For NULL it has all, with their texts if the format has
 * limits, which may ask about them; those must have been loaded. */
void fi_embed_format(struct json_t *setup, fi_arena *scratch, const fi_format *format,
                     const fi_tally *pool);
/* Adds a card of another set to that set. */
void fi_embed_card(struct json_t *setup, fi_arena *scratch, const fi_cardset *set,
                   const fi_card *card);
/* Reads those two keys back. NULL on a fault. */
const fi_format *fi_read_embedded_format(const fi_context *context, fi_document *document,
                                         const fi_node *setup);

#endif
