#include "cards/sets/sort.h"

#include "base/text/text.h"
#include "cards/sets/fields.h"

#include <stdlib.h>
#include <string.h>

enum {
    BY_FACTION,
    BY_TYPE,
    BY_RARITY,
    BY_COST,
    BY_INCOME,
    BY_WEAPONS,
    BY_DURABILITY,
    BY_NAME,
    BY_RATING,
    KEYS
};

static const char key_names[] = "faction type rarity cost income weapons durability name rating";

typedef struct {
    const fi_card *card;
    const char *name;
    long ranks[KEYS]; /* in the order asked for; the name's is its place among all the names */
} sorted_card;

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const sorted_card *)one)->name, ((const sorted_card *)other)->name);
}

static int compare_ranks(const void *one, const void *other)
{
    const sorted_card *first = one;
    const sorted_card *second = other;
    for (size_t i = 0; i < KEYS; i++)
        if (first->ranks[i] != second->ranks[i])
            return first->ranks[i] < second->ranks[i] ? -1 : 1;
    return compare_names(one, other);
}

/* Unknown and absent figures go last in either direction. */
static long rank_of(const fi_card *card, size_t place, const int *ratings, size_t key,
                    bool reversed)
{
    const long values[] = {card->faction,
                           card->type,
                           card->rarity,
                           fi_card_units(card->cost),
                           fi_card_units(card->income),
                           card->weapons,
                           card->durability,
                           (long)place,
                           fi_rating_among(ratings, card)};
    if (values[key] < 0)
        return values[key] == FI_UNKNOWN ? LONG_MAX : LONG_MAX - 1;
    return reversed ? -values[key] : values[key];
}

/* KEYS if there is none. */
static size_t find_key(fi_arena *arena, const char *word, fi_error *error)
{
    const fi_names names = fi_names_split(arena, key_names, ' ');
    const fi_field field = fi_field_find(arena, fi_slice_of(word));
    for (size_t key = 0; key < names.count; key++)
        if (!strcmp(names.items[key], field == FI_FIELDS ? word : fi_field_id(field)))
            return key;
    fi_fail(error, "\"%s\"; %s", word, fi_text_advice(arena, word, &names));
    return KEYS;
}

bool fi_cards_sort(const fi_card **cards, size_t count, fi_card_order order, fi_error *error)
{
    fi_arena arena = {0};
    sorted_card *sorted = FI_NEW(&arena, sorted_card, count);
    const fi_names words = fi_names_split(&arena, order.keys, ',');
    size_t key = 0;
    for (size_t i = 0; i < count; i++)
        sorted[i] = (sorted_card){
            cards[i],
            .name = fi_text_key(&arena, fi_slice_of(fi_card_name(cards[i], order.language)))};
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (size_t level = 0; level < words.count && level < KEYS && key < KEYS; level++) {
        const bool reversed = words.items[level][0] == '-';
        key = find_key(&arena, words.items[level] + reversed, error);
        for (size_t i = 0; i < count && key < KEYS; i++)
            sorted[i].ranks[level] = rank_of(sorted[i].card, i, order.ratings, key, reversed);
    }
    qsort(sorted, count, sizeof *sorted, compare_ranks);
    for (size_t i = 0; i < count; i++)
        cards[i] = sorted[i].card;
    fi_arena_release(&arena);
    return key < KEYS;
}
