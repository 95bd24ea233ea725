/* Quick ways to a card, for the readers of lists. */
#ifndef FI_SETS_LOOKUP_H
#define FI_SETS_LOOKUP_H

#include <fi/cards.h>

/* The card spelt byte for byte like this, or NULL: what most lines need. */
const fi_card *fi_cardset_find_verbatim(const fi_cardset *set, fi_slice name);
/* The card with a name whose fi_text_key() is this, or NULL. */
const fi_card *fi_cardset_find_key(const fi_cardset *set, fi_slice key);
/* False if no name starts with this number. */
bool fi_cardset_may_lead_with(const fi_cardset *set, long number);
/* fi_terms_find() for a key from fi_text_key(). */
int fi_terms_find_key(const fi_terms *terms, fi_arena *scratch, const char *key);

#endif
