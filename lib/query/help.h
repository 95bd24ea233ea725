/* Help for someone who is typing a query. */
#ifndef FI_QUERY_HELP_H
#define FI_QUERY_HELP_H

#include <fi/query.h>

/* Terms that the word `typed` could become, among others that do not start like it. */
fi_names fi_query_completions(fi_arena *arena, const fi_cardset *set, const char *typed);
/* A warning about a query that is valid but may not mean what it seems to; or NULL. */
const char *fi_query_caution(fi_arena *arena, const fi_query *query);

#endif
