/* A card set inside a stored file. */
#ifndef FI_DRAFT_EMBED_H
#define FI_DRAFT_EMBED_H

#include <fi/cards.h>

/* A new Jansson value, which fi_context_read_set() reads once it has been given its cards. */
struct json_t *fi_json_set_without_cards(const fi_cardset *set);

#endif
