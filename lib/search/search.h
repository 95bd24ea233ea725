/* Searching the rules with a vocabulary that the caller has loaded. */
#ifndef FI_SEARCH_SEARCH_H
#define FI_SEARCH_SEARCH_H

#include "search/vocabulary.h"

typedef struct {
    const fi_cardset *set;
    const fi_rules *rules;
    const fi_vocabulary *vocabulary;
} fi_search_scope;

/* As fi_rules_search(), which loads the game's and the set's vocabulary on each call. */
bool fi_search_rules(fi_arena *arena, const fi_search_scope *scope, const char *query,
                     fi_language language, fi_rules_answer *answer, fi_error *error);

#endif
