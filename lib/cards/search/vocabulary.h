/* The words that players use for what the entries say, from vocabulary.yaml: see
 * fi-texts(5). */
#ifndef FI_SEARCH_VOCABULARY_H
#define FI_SEARCH_VOCABULARY_H

#include "base/document/document.h"

#include <fi/rules.h>

enum { FI_LONGEST_PHRASE = 8 }; /* in words */

typedef struct {
    const char *key;
    fi_names phrases;
} fi_phrase_list;

typedef struct {
    fi_phrase_list *items;
    size_t count;
} fi_phrase_lists;

/* All zero is a vocabulary with no words. Threads may share one. */
typedef struct {
    /* Under what they mean; the key is "" for those that mean nothing. */
    fi_phrase_lists synonyms[FI_LANGUAGES];
    /* Under the id of the entry that deals with them. */
    fi_phrase_lists topics[FI_LANGUAGES][FI_RULE_KINDS];
} fi_vocabulary;

/* Adds a parsed file's words, in the document's arena. False on a fault. */
bool fi_vocabulary_read(fi_vocabulary *vocabulary, fi_document *document, const fi_node *root);
/* The game's words, the set's and then the user's, in `arena`. `user_folder` is the context's, or
 * NULL. Any of the files may be absent. */
bool fi_vocabulary_load(fi_arena *arena, const fi_cardset *set, const char *user_folder,
                        fi_vocabulary *vocabulary, fi_error *error);

#endif
