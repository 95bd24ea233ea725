/* Finding cards by name. */
#include "base/text/text.h"
#include "cards/sets/private.h"

#include <stdlib.h>
#include <string.h>

static int compare_keys(const void *one, const void *other)
{
    return strcmp(((const fi_card *)one)->key, ((const fi_card *)other)->key);
}

static uint32_t letters_of(const char *key)
{
    uint32_t letters = 0;
    for (; *key; key++)
        letters |= 1U << ((unsigned char)*key % 32);
    return letters;
}

void fi_cardset_reserve_aliases(fi_cardset *set, size_t count)
{
    struct fi_cardset_private *private_ = set->private_;
    private_->aliases = FI_NEW(private_->arena, fi_alias, count);
    fi_index_reserve(&private_->by_key, private_->arena, count);
    fi_index_reserve(&private_->by_name, private_->arena, count);
}

const fi_alias *fi_cardset_add_alias(fi_cardset *set, const fi_card *card, const char *name,
                                     const char *key, bool former)
{
    struct fi_cardset_private *private_ = set->private_;
    fi_arena *arena = private_->arena;
    fi_alias *alias = &private_->aliases[private_->alias_count++];
    *alias = (fi_alias){card, name, key, former, letters_of(key), strlen(key)};
    const fi_alias *earlier = fi_index_add(&private_->by_key, arena, fi_slice_of(key), alias);
    if (!former && (!earlier || earlier->card == card))
        fi_index_add(&private_->by_name, arena, fi_slice_of(name), alias);
    if (key[0] >= '0' && key[0] <= '9')
        private_->leading_numbers |= UINT64_C(1) << (strtoul(name, NULL, 10) % 64);
    return earlier;
}

/* Returns whether the name now leads to the card. */
static bool add_other_name(fi_cardset *set, const fi_card *card, const char *name, bool former)
{
    const char *key = fi_text_key(set->private_->arena, fi_slice_of(name));
    if (!*key)
        return false;
    const fi_alias *earlier = fi_cardset_add_alias(set, card, name, key, former);
    return !earlier || earlier->card == card;
}

/* Where names clash, an English one beats a French one, and both beat a former one. A French name
 * that would not lead to its card is dropped, or a list written in French would read back wrong. */
static void index_other_names(fi_cardset *set)
{
    for (size_t i = 0; i < set->count; i++) {
        fi_card *card = &set->cards[i];
        if (card->name[FI_FRENCH] && !add_other_name(set, card, card->name[FI_FRENCH], false))
            card->name[FI_FRENCH] = NULL;
        card->index = (int)i;
    }
    for (size_t i = 0; i < set->count; i++)
        for (size_t j = 0; j < set->cards[i].former_names.count; j++)
            add_other_name(set, &set->cards[i], set->cards[i].former_names.items[j], true);
}

void fi_cardset_index(fi_cardset *set)
{
    size_t names = set->count * FI_LANGUAGES;
    for (size_t i = 0; i < set->count; i++)
        names += set->cards[i].former_names.count;
    fi_cardset_reserve_aliases(set, names);
    qsort(set->cards, set->count, sizeof *set->cards, compare_keys);
    for (const fi_card *card = set->cards; card != FI_END(set->cards, set->count); card++)
        fi_cardset_add_alias(set, card, card->name[FI_ENGLISH], card->key, false);
    index_other_names(set);
}

const fi_card *fi_cardset_find_verbatim(const fi_cardset *set, fi_slice name)
{
    const fi_alias *alias = fi_index_find(&set->private_->by_name, name);
    return alias ? alias->card : NULL;
}

const fi_card *fi_cardset_find_key(const fi_cardset *set, fi_slice key)
{
    const fi_alias *alias = fi_index_find(&set->private_->by_key, key);
    return alias ? alias->card : NULL;
}

bool fi_cardset_may_lead_with(const fi_cardset *set, long number)
{
    return set->private_->leading_numbers >> (number % 64) & 1;
}

static bool is_spelt(fi_arena *scratch, const char *spelling, const char *name)
{
    return name && !strcmp(spelling, fi_text_spelling(scratch, fi_slice_of(name)));
}

fi_match fi_cardset_match(const fi_cardset *set, fi_arena *scratch, fi_slice name)
{
    const fi_card *card = fi_cardset_find_verbatim(set, name);
    if (card)
        return (fi_match){card, FI_MATCH_SPELT, false};
    const fi_alias *alias =
        fi_index_find(&set->private_->by_key, fi_slice_of(fi_text_key(scratch, name)));
    if (!alias)
        return (fi_match){0};
    const char *spelling = fi_text_spelling(scratch, name);
    bool spelt = is_spelt(scratch, spelling, alias->name) ||
                 is_spelt(scratch, spelling, alias->card->name[FI_FRENCH]);
    return (fi_match){alias->card, spelt ? FI_MATCH_SPELT : FI_MATCH_LOOSE, alias->former};
}

const fi_card *fi_cardset_find(const fi_cardset *set, fi_arena *scratch, fi_slice name)
{
    return fi_cardset_match(set, scratch, name).card;
}

const char *fi_cardset_suggest(const fi_cardset *set, fi_arena *scratch, const char *name)
{
    const char *key = fi_text_key(scratch, fi_slice_of(name));
    size_t length = strlen(key);
    uint32_t letters = letters_of(key);
    int bound = fi_text_typo_bound(length);
    const char *nearest = NULL;
    for (size_t i = 0; i < set->private_->alias_count && bound >= 0; i++) {
        const fi_alias *alias = &set->private_->aliases[i];
        /* An edit changes the length by one at most, and brings in or takes out one letter. */
        if (labs((long)alias->key_length - (long)length) > bound ||
            __builtin_popcount(alias->letters ^ letters) > 2 * bound)
            continue;
        int distance = fi_text_distance(key, alias->key, bound);
        if (distance <= bound) {
            nearest = alias->former ? alias->card->name[FI_ENGLISH] : alias->name;
            bound = distance - 1;
        }
    }
    return nearest;
}
