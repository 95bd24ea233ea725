/* Whose list it is, and what of it is for the public. */
#ifndef FI_LIST_PUBLIC_H
#define FI_LIST_PUBLIC_H

#include "list/details.h"

/* Whether both name one player. Unknown if either names none. */
fi_truth fi_list_same_player(const fi_list *one, const fi_list *other);
/* The name, or for an address or a phone number a part that does not give it away. NULL for NULL.
 */
const char *fi_public_name(fi_arena *arena, const char *name);
/* Takes out what is not for the public: comments, addresses and the sender's own words. */
void fi_list_make_public(fi_list *list, fi_arena *arena);

#endif
