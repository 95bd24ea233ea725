/* The reply of the `cards` route, as cards that each name and each UUID leads to one of. */
#include "base/text/text.h"
#include "cards/sync/private.h"

#include <stdlib.h>
#include <string.h>

/* By key, and then as in the reply. */
static int compare_cards(const void *one, const void *other)
{
    const fi_card *first = one;
    const fi_card *second = other;
    int order = strcmp(first->key, second->key);
    return order ? order : first->index - second->index;
}

static bool is_repeat(const fi_sync *sync, const fi_card *card, const fi_card *other)
{
    return card->uuid && other->uuid && !strcmp(card->uuid, other->uuid) &&
           !strcmp(fi_sync_card_facts(sync, card), fi_sync_card_facts(sync, other)) &&
           !strcmp(fi_names_join(&card->tags, sync->arena, "\n"),
                   fi_names_join(&other->tags, sync->arena, "\n"));
}

/* The cards come sorted, so a namesake is the one before. A list cannot say which of the two it
 * means, so nothing is known of that card. */
static void add_card(fi_sync *sync, const fi_card *card)
{
    fi_cardset *set = &sync->set;
    if (!fi_index_add(&sync->cards_by_key, sync->arena, fi_slice_of(card->key),
                      &set->cards[set->count])) {
        set->cards[set->count++] = *card;
        return;
    }
    fi_card *first = &set->cards[set->count - 1];
    if (is_repeat(sync, first, card))
        return;
    fi_sync_warn_odd(sync,
                     "\"%s\" and \"%s\" cannot be told apart by name; "
                     "they count as one card, whose facts are unknown",
                     first->name[FI_ENGLISH], card->name[FI_ENGLISH]);
    const int namesakes = first->namesakes + 1;
    *first = *fi_card_unlisted(sync->arena, fi_slice_of(first->name[FI_ENGLISH]));
    first->namesakes = namesakes;
    set->complete = false;
}

/* A UUID that two cards share would lead arsenals and rulings to the wrong one. */
static void index_uuids(fi_sync *sync)
{
    fi_index owners = {0};
    fi_card *cards = sync->set.cards;
    for (fi_card *card = cards; card < FI_END(cards, sync->set.count); card++) {
        const fi_card *first =
            card->uuid ? fi_index_add(&owners, sync->arena, fi_slice_of(card->uuid), card) : NULL;
        if (!first)
            continue;
        fi_sync_warn_odd(sync, "\"%s\" and \"%s\" have the same UUID, so they go by name alone",
                         first->name[FI_ENGLISH], card->name[FI_ENGLISH]);
        cards[first - cards].uuid = card->uuid = NULL;
    }
    for (const fi_card *card = cards; card < FI_END(cards, sync->set.count); card++)
        if (card->uuid)
            fi_index_add(&sync->cards_by_uuid, sync->arena, fi_slice_of(card->uuid), card);
}

/* A list in French could mean either card, so the name is left to neither. */
static void drop_shared_french_names(fi_sync *sync)
{
    fi_index owners = {0};
    fi_card *cards = sync->set.cards;
    for (fi_card *card = cards; card < FI_END(cards, sync->set.count); card++) {
        const char *name = card->name[FI_FRENCH];
        const fi_slice key = fi_slice_of(fi_text_key(sync->arena, fi_slice_of(name)));
        const fi_card *english = fi_index_find(&sync->cards_by_key, key);
        const fi_card *other =
            english || !name ? english : fi_index_add(&owners, sync->arena, key, card);
        if (!other || other == card)
            continue;
        fi_sync_warn_odd(sync,
                         "the French name \"%s\" of \"%s\" is dropped, since \"%s\" has it too",
                         name, card->name[FI_ENGLISH], other->name[FI_ENGLISH]);
        card->name[FI_FRENCH] = NULL;
        if (!english)
            cards[other - cards].name[FI_FRENCH] = NULL;
        sync->set.complete = false;
    }
}

static void finish_cards(fi_sync *sync, fi_reply *reply, const fi_node *list)
{
    fi_names incomplete = {0};
    for (size_t i = 0; i < sync->set.count; i++) {
        fi_card *card = &sync->set.cards[i];
        fi_sync_find_keywords(sync, card);
        if (fi_card_is_listed(card))
            fi_sync_list_pictures(sync, reply, &list->items[card->index], card->key,
                                  fi_sync_card_facts(sync, card));
        card->index = (int)i;
        if (!fi_card_is_known(card))
            fi_names_add(&incomplete, sync->arena, card->name[FI_ENGLISH]);
    }
    if (incomplete.count)
        fi_sync_warn(
            sync, "some facts stay unknown for %zu card%s: %s", incomplete.count,
            fi_plural((long)incomplete.count),
            fi_text_shorten(sync->arena, fi_names_join(&incomplete, sync->arena, ", "), 200));
}

static fi_terms copy_terms(fi_arena *arena, const fi_terms *terms)
{
    fi_terms copy = {0};
    for (size_t i = 0; i < terms->count; i++)
        FI_PUSH(arena, copy.items, copy.count) = terms->items[i];
    return copy;
}

void fi_sync_read_cards(fi_sync *sync, fi_reply *reply, const fi_node *list)
{
    size_t count = fi_reply_list(reply, list);
    if (!count) {
        fi_document_fail(&reply->document, 0, "at cards: the reply has no cards");
        return;
    }
    fi_card *cards = FI_NEW(sync->arena, fi_card, count);
    sync->set = (fi_cardset){.complete = true,
                             .factions = copy_terms(sync->arena, &sync->game->factions),
                             .types = copy_terms(sync->arena, &sync->game->types),
                             .rarities = copy_terms(sync->arena, &sync->game->rarities),
                             .resources = sync->game->resources,
                             .cards = FI_NEW(sync->arena, fi_card, count)};
    count = fi_sync_read_each_card(sync, reply, list, cards);
    if (!count)
        return;
    qsort(cards, count, sizeof *cards, compare_cards);
    for (size_t i = 0; i < count; i++)
        add_card(sync, &cards[i]);
    index_uuids(sync);
    drop_shared_french_names(sync);
    fi_sync_finish_terms(sync);
    finish_cards(sync, reply, list);
}
