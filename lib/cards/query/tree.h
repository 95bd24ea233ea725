/* A parsed query. */
#ifndef FI_QUERY_TREE_H
#define FI_QUERY_TREE_H

#include "base/text/text.h"
#include "cards/sets/fields.h"

#include <fi/query.h>

typedef enum {
    QUERY_ALL,
    QUERY_ANY,
    QUERY_VALUE,   /* a field against a word, a pattern or a number */
    QUERY_FIGURES, /* a figure against another of the same card */
    QUERY_LETTERS, /* a cost or an income against some resources */
} query_kind;

/* The words for `is:`, in order. */
#define QUERY_PROPERTIES "opener known rare"
enum { IS_OPENER, IS_KNOWN, IS_RARE };

/* A comparison is the set of outcomes that it accepts. Letters are apart when each side has one
 * that the other lacks. */
enum { ACCEPTS_LESS = 1, ACCEPTS_EQUAL = 2, ACCEPTS_MORE = 4, ACCEPTS_APART = 8 };

struct fi_query {
    query_kind kind;
    fi_field field, other_figure;
    const char *id, *other_id; /* of those two */
    bool negated;
    const fi_cardset *set;
    fi_query_mode mode;
    long number; /* a term's index, a property or a figure */
    unsigned accepts;
    const char *key; /* a folded word, or letters */
    const fi_pattern *pattern;
    const fi_role *role;
    fi_query *parts;
    size_t count;
};

/* Starts a new search: the steps that its patterns took so far no longer count. */
void fi_query_renew(const fi_query *query);
/* Whether one of its patterns has run into its bound in this search. */
bool fi_query_is_spent(const fi_query *query);

#endif
