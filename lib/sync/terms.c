/* Factions, types, rarities and resources: the game's own, and whatever the site has added. */
#include "sync/private.h"

#include <fi/text.h>

#include <string.h>

enum { MOST_TERMS = 256 };

static const char *const term_keys[] = {"faction", "type", "rarity"};

static fi_terms *terms_of(fi_cardset *set, fi_term_kind kind)
{
    return kind == FI_FACTION_TERM ? &set->factions
           : kind == FI_TYPE_TERM  ? &set->types
                                   : &set->rarities;
}

static fi_terms copy_terms(fi_arena *arena, const fi_terms *terms)
{
    fi_terms copy = {0};
    for (size_t i = 0; i < terms->count; i++)
        FI_PUSH(arena, copy.items, copy.count) = terms->items[i];
    return copy;
}

void fi_sync_start_terms(fi_sync *sync)
{
    sync->set.factions = copy_terms(sync->arena, &sync->game->factions);
    sync->set.types = copy_terms(sync->arena, &sync->game->types);
    sync->set.rarities = copy_terms(sync->arena, &sync->game->rarities);
}

/* The site's factions are plural, and our ids singular. */
static const char *new_id(fi_arena *arena, fi_term_kind kind, const char *name)
{
    fi_slice id = fi_slice_of(fi_text_slug(arena, fi_slice_of(name)));
    fi_slice singular = id;
    bool plural = kind == FI_FACTION_TERM && id.length > 3 && fi_slice_chop(&singular, "s") &&
                  !fi_slice_ends_with_any(singular, "siou-");
    return fi_arena_copy(arena, plural ? singular : id);
}

static int find_or_add(fi_sync *sync, fi_term_kind kind, const char *const name[FI_LANGUAGES])
{
    fi_terms *terms = terms_of(&sync->set, kind);
    const char *id = new_id(sync->arena, kind, name[FI_ENGLISH]);
    int found = fi_terms_find(terms, sync->arena, fi_slice_of(name[FI_ENGLISH]));
    if (found == FI_UNKNOWN)
        found = fi_terms_find(terms, sync->arena, fi_slice_of(id));
    if (found != FI_UNKNOWN || !*id)
        return found;
    FI_PUSH(sync->arena, terms->items, terms->count) =
        (fi_term){.id = id, .name = {name[FI_ENGLISH], name[FI_FRENCH]}, .copies = FI_UNKNOWN};
    return (int)terms->count - 1;
}

static int find_once(fi_sync *sync, fi_term_kind kind, const char *const name[FI_LANGUAGES])
{
    fi_slice key = fi_slice_of(name[FI_ENGLISH]);
    const int *known = fi_index_find(&sync->terms_by_name[kind], key);
    if (known)
        return *known;
    int *found = FI_NEW(sync->arena, int, 1);
    *found = find_or_add(sync, kind, name);
    fi_index_add(&sync->terms_by_name[kind], sync->arena, key, found);
    return *found;
}

int fi_sync_read_term(fi_sync *sync, fi_term_kind kind, fi_reply *reply, const fi_node *card)
{
    const fi_node *node = fi_node_get(card, term_keys[kind]);
    /* In 2024 there was no "name" level. */
    const fi_node *named = fi_node_get(node, "name");
    const char *name[FI_LANGUAGES];
    fi_reply_lines(reply, named ? named : node, name);
    if (!name[FI_ENGLISH])
        return FI_UNKNOWN;
    int index = find_once(sync, kind, name);
    if (index >= MOST_TERMS || sync->terms_by_name[kind].count > MOST_TERMS)
        fi_reply_refuse(reply, node, NULL, "one of at most 256 different names");
    int copies = fi_reply_number(reply, fi_node_get(node, "max_card_count"));
    if (kind == FI_RARITY_TERM && index != FI_UNKNOWN && copies > 0)
        sync->set.rarities.items[index].copies = copies;
    return index;
}

static uint32_t letters_in(const char *letters)
{
    uint32_t mask = 0;
    for (; letters && *letters; letters++)
        mask |= 1U << (*letters - 'A');
    return mask;
}

/* A new faction takes the one new letter that its cards use, if no other faction has taken it. */
static void find_resources(fi_sync *sync)
{
    fi_cardset *set = &sync->set;
    uint32_t *by_faction = FI_NEW(sync->arena, uint32_t, set->factions.count);
    uint32_t known = letters_in(sync->game->resources);
    uint32_t all = known;
    for (const fi_card *card = set->cards; card < set->cards + set->count; card++) {
        uint32_t letters = letters_in(card->cost) | letters_in(card->income);
        all |= letters;
        if (card->faction != FI_UNKNOWN)
            by_faction[card->faction] |= letters;
    }
    for (size_t i = sync->game->factions.count; i < set->factions.count; i++) {
        uint32_t own = by_faction[i] & ~known;
        if (__builtin_popcount(own) != 1)
            continue;
        set->factions.items[i].letter = (char)('A' + __builtin_ctz(own));
        known |= own;
    }
    fi_buffer letters = {0};
    for (; all; all &= all - 1)
        fi_buffer_byte(&letters, (char)('A' + __builtin_ctz(all)));
    set->resources = fi_buffer_finish(&letters, sync->arena);
}

static void describe_new_types(fi_sync *sync)
{
    fi_cardset *set = &sync->set;
    for (const fi_card *card = set->cards; card < set->cards + set->count; card++) {
        if (card->type < (int)sync->game->types.count)
            continue;
        set->types.items[card->type].deployed |= card->durability > 0;
        set->types.items[card->type].armed |= card->weapons > 0;
    }
}

static void check_copy_limits(const fi_sync *sync)
{
    const fi_terms *known = &sync->game->rarities;
    for (size_t i = 0; i < sync->set.rarities.count; i++) {
        const fi_term *rarity = &sync->set.rarities.items[i];
        if (rarity->copies == FI_UNKNOWN)
            fi_sync_warn(sync, "the new rarity %s has no copy limit, so it counts as unknown",
                         rarity->name[FI_ENGLISH]);
        else if (i < known->count && rarity->copies != known->items[i].copies)
            fi_sync_warn(sync,
                         "the copy limit of %s cards is now %d, not %d; "
                         "a format that states its own limit keeps it",
                         rarity->name[FI_ENGLISH], rarity->copies, known->items[i].copies);
    }
}

/* The site writes 0 for a figure that a card does not have. */
static void settle_card(const fi_cardset *set, fi_card *card)
{
    const fi_term *type = card->type == FI_UNKNOWN ? NULL : &set->types.items[card->type];
    if (card->weapons <= 0 && !(type && type->armed))
        card->weapons = type ? FI_NONE : FI_UNKNOWN;
    if (card->durability <= 0 && !(type && type->deployed))
        card->durability = type ? FI_NONE : FI_UNKNOWN;
    if (card->rarity != FI_UNKNOWN && set->rarities.items[card->rarity].copies == FI_UNKNOWN)
        card->rarity = FI_UNKNOWN;
}

void fi_sync_finish_terms(fi_sync *sync)
{
    find_resources(sync);
    describe_new_types(sync);
    check_copy_limits(sync);
    for (size_t i = 0; i < sync->set.count; i++)
        settle_card(&sync->set, &sync->set.cards[i]);
}
