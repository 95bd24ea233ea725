/* Reading a card set, and the words of one in other files. */
#ifndef FI_CARDS_READ_H
#define FI_CARDS_READ_H

#include <fi/cards.h>

enum { FI_SET_VERSION = 1 };

/* In the document's arena; NULL on a fault. The set's `folder` may be NULL. Its game is looked for
 * in `game_folders`, of which the last is the installed one. */
fi_cardset *fi_cardset_read(fi_document *document, const fi_node *root, const char *folder,
                            const fi_names *game_folders);
/* Reads its key over what `play` has already. */
void fi_play_read(fi_play *play, fi_document *document, const fi_node *node);
/* The term that `word` names. Otherwise a fault at `line` that calls it an unknown `what`. */
int fi_read_term(fi_document *document, int line, const char *word, const fi_terms *terms,
                 const char *what);

#endif
