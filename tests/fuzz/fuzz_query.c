/* A query parses or says why not, and has an answer for any card. */
#include "support.h"

#include <stdlib.h>

void fuzz(fi_context *context, const fi_format *practice, fi_slice input)
{
    enum { STRIDE = 60 };
    fi_error error = {{0}};
    const fi_query *query =
        fi_query_parse(&context->arena, practice->set, fi_arena_copy(&context->arena, input),
                       FI_SEARCH_SUMMARIES, &error);
    if (!query && !*error.message)
        abort();
    for (size_t i = 0; query && i < practice->set->count; i += STRIDE)
        fi_query_match(query, &practice->set->cards[i]);
    if (query)
        fi_query_match(query, fi_card_unlisted(&context->arena, fi_slice_of("Unknown")));
}
