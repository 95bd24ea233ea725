/* What the parts of the query parser share. */
#ifndef FI_QUERY_PARSER_H
#define FI_QUERY_PARSER_H

#include "cards/query/tree.h"

typedef struct {
    fi_arena *arena;
    fi_cardset *set;
    fi_query_mode mode;
    fi_error *error;
    const char *at;
    int depth, terms;
    const fi_pattern *last_pattern;
    const fi_traits *traits; /* NULL until a role is asked for */
} query_parser;

typedef struct {
    fi_slice text; /* without its quotes or slashes */
    bool is_pattern;
    bool follows_colon; /* for a figure: no comparison was written */
} query_value;

/* Finds the field or the game's figure that a word names, and its id; else gives FI_FIELDS. False
 * on a fault in the game's file. */
bool fi_query_find_field(const query_parser *parser, fi_slice word, fi_field *field,
                         const char **id);
/* Completes a term that has its field, and for a figure its comparison. */
/* In a search, makes a term for a plain word also match the cards that the word describes. */
bool fi_query_widen_word(query_parser *parser, fi_query *term);
bool fi_query_read_value(query_parser *parser, fi_query *term, query_value value);
/* The ids that a field with choices takes. Only a role needs `traits`. */
fi_names fi_query_choices(fi_arena *arena, const fi_cardset *set, const fi_traits *traits,
                          fi_field field);

#endif
