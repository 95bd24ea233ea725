/* Factions, types, rarities and resources: the game's own, and whatever the site has added. */
#include "base/text/text.h"
#include "cards/sync/private.h"

#include <string.h>

/* The site's factions are plural, and our ids singular. */
static const char *new_id(fi_arena *arena, bool is_faction, const char *name)
{
    fi_slice id = fi_slice_of(fi_text_slug(arena, fi_slice_of(name)));
    fi_slice singular = id;
    bool plural = is_faction && id.length > 3 && fi_slice_chop(&singular, "s") &&
                  !fi_slice_ends_with_any(singular, "siou-");
    return fi_arena_copy(arena, plural ? singular : id);
}

static int find_or_add(fi_sync *sync, fi_terms *terms, const char *const name[FI_LANGUAGES])
{
    int found = fi_terms_find(terms, sync->arena, fi_slice_of(name[FI_ENGLISH]));
    if (found != FI_UNKNOWN)
        return found;
    const char *id = new_id(sync->arena, terms == &sync->set.factions, name[FI_ENGLISH]);
    found = fi_terms_find(terms, sync->arena, fi_slice_of(id));
    if (found != FI_UNKNOWN || !*id)
        return found;
    const fi_cardset *game = sync->game;
    const fi_names known = fi_terms_ids(terms == &sync->set.factions ? &game->factions
                                        : terms == &sync->set.types  ? &game->types
                                                                     : &game->rarities,
                                        sync->arena);
    const char *near = fi_text_nearest(sync->arena, id, &known);
    if (near) {
        fi_sync_warn_odd(
            sync, "\"%s\" may be a slip for \"%s\"; its cards are kept, with that fact unknown",
            name[FI_ENGLISH], near);
        return FI_UNKNOWN;
    }
    FI_PUSH(sync->arena, terms->items, terms->count) =
        (fi_term){.id = id, .name = {name[FI_ENGLISH], name[FI_FRENCH]}, .copies = FI_UNKNOWN};
    return (int)terms->count - 1;
}

/* The tree does not tell a number or a truth value from a text, and neither names a term. */
static bool is_word(fi_arena *arena, const char *name)
{
    const char *key = fi_text_key(arena, fi_slice_of(name));
    return key[strspn(key, "0123456789")] && strcmp(name, "true") != 0 &&
           strcmp(name, "false") != 0;
}

int fi_sync_read_term(fi_sync *sync, fi_terms *terms, fi_reply *reply, const fi_node *node)
{
    /* In 2024 there was no "name" level. */
    const fi_node *named = fi_node_get(node, "name") ? fi_node_get(node, "name") : node;
    const char *name[FI_LANGUAGES];
    fi_reply_lines(reply, named, name);
    if (name[FI_ENGLISH] && !is_word(sync->arena, name[FI_ENGLISH]))
        fi_reply_refuse(reply, named, NULL, "a name");
    if (!name[FI_ENGLISH] || reply->document.failed)
        return FI_UNKNOWN;
    /* A search folds the name of every term, so it is made once for each spelling. */
    const char *key = fi_arena_print(sync->arena, "%s %s", node->key, name[FI_ENGLISH]);
    struct {
        bool is_found;
        int index;
    } *term = fi_index_slot(&sync->terms_by_name, sync->arena, fi_slice_of(key), sizeof *term);
    if (!term->is_found)
        term->index = find_or_add(sync, terms, name);
    term->is_found = true;
    return term->index;
}

/* The limit that all the cards of a rarity agree on, or 0. */
static int agreed_limit(const fi_card *cards, const int *stated, size_t count, int rarity)
{
    int limit = 0;
    for (size_t i = 0; i < count; i++) {
        if (cards[i].rarity != rarity || stated[i] <= 0)
            continue;
        if (limit && limit != stated[i])
            return 0;
        limit = stated[i];
    }
    return limit;
}

void fi_sync_settle_copy_limits(fi_sync *sync, fi_card *cards, const int *stated, size_t count)
{
    fi_term *rarities = sync->set.rarities.items;
    for (size_t i = 0; i < sync->set.rarities.count; i++) {
        const int limit = agreed_limit(cards, stated, count, (int)i);
        if (limit && rarities[i].copies != FI_UNKNOWN && rarities[i].copies != limit)
            fi_sync_warn(sync,
                         "the copy limit of %s cards is now %d, not %d; "
                         "a format that states its own limit keeps it",
                         rarities[i].name[FI_ENGLISH], limit, rarities[i].copies);
        rarities[i].copies = limit ? limit : rarities[i].copies;
    }
    for (size_t i = 0; i < count; i++) {
        const fi_term *rarity = cards[i].rarity == FI_UNKNOWN ? NULL : &rarities[cards[i].rarity];
        if (!rarity || (stated[i] > 0 ? stated[i] == rarity->copies : rarity->copies != FI_UNKNOWN))
            continue;
        fi_sync_warn_odd(sync,
                         "%s has no copy limit that its cards agree on; "
                         "\"%s\" is kept, with its rarity unknown",
                         rarity->name[FI_ENGLISH], cards[i].name[FI_ENGLISH]);
        cards[i].rarity = FI_UNKNOWN;
    }
}

/* A new faction takes the one new letter that its cards use. The site does not check letters, so
 * any other may be a slip. */
static void find_letter(fi_sync *sync, int faction)
{
    fi_cardset *set = &sync->set;
    char letter = 0;
    for (const fi_card *card = set->cards; card < FI_END(set->cards, set->count); card++) {
        if (card->faction != faction)
            continue;
        const char *used = fi_arena_print(sync->arena, "%s%s", fi_slice_of(card->cost).data,
                                          fi_slice_of(card->income).data);
        for (; *used; used++) {
            if (strchr(set->resources, *used))
                continue;
            if (letter && letter != *used)
                return;
            letter = *used;
        }
    }
    set->factions.items[faction].letter = letter;
    set->resources = fi_arena_print(sync->arena, "%s%s", set->resources, (char[]){letter, '\0'});
}

static void doubt_letters(fi_sync *sync, const fi_card *card, const char *fact,
                          const char **letters)
{
    const char *strange = *letters ? *letters + strspn(*letters, sync->set.resources) : "";
    if (!*strange)
        return;
    fi_sync_warn_odd(sync, "%c is no resource; \"%s\" is kept, with its %s unknown", *strange,
                     card->name[FI_ENGLISH], fact);
    *letters = NULL;
}

static void settle_card(fi_sync *sync, fi_card *card)
{
    const fi_term *type = card->type == FI_UNKNOWN ? NULL : &sync->set.types.items[card->type];
    /* The site writes 0 for a figure that a card does not have. */
    if (card->weapons <= 0 && !(type && type->armed))
        card->weapons = type ? FI_NONE : FI_UNKNOWN;
    if (card->durability <= 0 && !(type && type->deployed))
        card->durability = type ? FI_NONE : FI_UNKNOWN;
    doubt_letters(sync, card, "cost", &card->cost);
    doubt_letters(sync, card, "income", &card->income);
}

void fi_sync_finish_terms(fi_sync *sync)
{
    fi_cardset *set = &sync->set;
    for (size_t i = sync->game->factions.count; i < set->factions.count; i++)
        find_letter(sync, (int)i);
    for (const fi_card *card = set->cards; card < FI_END(set->cards, set->count); card++) {
        if (card->type < (int)sync->game->types.count)
            continue;
        set->types.items[card->type].deployed |= card->durability > 0;
        set->types.items[card->type].armed |= card->weapons > 0;
    }
    for (size_t i = 0; i < set->count; i++)
        settle_card(sync, &set->cards[i]);
}
