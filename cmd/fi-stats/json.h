/* What the two halves of the JSON share. Every value that is passed in is taken over. */
#ifndef STATS_JSON_H
#define STATS_JSON_H

#include "fi-stats/study.h"

typedef struct {
    const fi_cardset *set;
    fi_language language;
    bool second;
} json_view;

static inline void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static inline void put_number(json_t *object, const char *key, long number)
{
    put(object, key, json_integer(number));
}

/* {"T": 2, ...}, with every letter of the set. */
json_t *resources_json(const fi_cardset *set, const fi_resources *resources);
/* The study's sample hand, trace and simulation, where it has them. */
void put_games(json_t *object, const json_view *view, const list_study *study);

#endif
