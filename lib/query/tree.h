/* A parsed query. */
#ifndef FI_QUERY_TREE_H
#define FI_QUERY_TREE_H

#include <fi/query.h>
#include <fi/text.h>

typedef enum {
    QUERY_FACTION,
    QUERY_TYPE,
    QUERY_RARITY,
    QUERY_KEYWORD,
    QUERY_TAG,
    QUERY_NAME,
    QUERY_TEXT,
    QUERY_IS,
    QUERY_COST,
    QUERY_INCOME,
    QUERY_WEAPONS,
    QUERY_DURABILITY,
    QUERY_ALL,
    QUERY_ANY,
} query_kind;

/* The words for the kinds up to QUERY_DURABILITY, and for `is:`, in order. */
#define QUERY_FIELDS "faction type rarity keyword tag name text is cost income weapons durability"
#define QUERY_PROPERTIES "opener known"
enum { IS_OPENER, IS_KNOWN };

/* A comparison is the set of outcomes that it accepts. */
enum { ACCEPTS_LESS = 1, ACCEPTS_EQUAL = 2, ACCEPTS_MORE = 4 };

struct fi_query {
    query_kind kind;
    bool negated;
    const fi_cardset *set;
    fi_query_mode mode;
    long number; /* a term's index, a property or a figure */
    unsigned accepts;
    const char *key;
    const fi_pattern *pattern;
    fi_query *parts;
    size_t count;
};

#endif
