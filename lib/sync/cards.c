/* The reply of the `cards` route. */
#include "sync/private.h"

#include <fi/text.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 200, LONGEST_COST = 9999 };

static const char *read_letters(fi_reply *reply, const fi_node *node)
{
    if (!node)
        return NULL;
    fi_slice text = fi_slice_of(fi_reply_text(reply, node));
    char *letters = fi_arena_copy(reply->document.arena, text);
    bool valid = text.length <= LONGEST_COST;
    for (char *letter = letters; valid && *letter; letter++) {
        *letter &= ~0x20;
        valid = *letter >= 'A' && *letter <= 'Z';
    }
    if (!valid)
        fi_reply_refuse(reply, node, NULL, "a letter a unit");
    return valid ? letters : NULL;
}

static bool read_card(fi_sync *sync, fi_reply *reply, const fi_node *map, fi_card *card)
{
    if (!fi_reply_has(reply, map, "cost income weapons durability faction type rarity") ||
        !fi_reply_name(reply, map, "name", card->name))
        return false;
    for (int language = 0; language < FI_LANGUAGES; language++)
        if (fi_slice_of(card->name[language]).length > LONGEST_NAME)
            fi_reply_refuse(reply, map, "name", "at most 200 bytes a name");
    card->key = fi_text_key(sync->arena, fi_slice_of(card->name[FI_ENGLISH]));
    card->uuid = fi_reply_line(reply, fi_node_get(map, "uuid"));
    card->faction = fi_sync_read_term(sync, FI_FACTION_TERM, reply, map);
    card->type = fi_sync_read_term(sync, FI_TYPE_TERM, reply, map);
    card->rarity = fi_sync_read_term(sync, FI_RARITY_TERM, reply, map);
    card->cost = read_letters(reply, fi_node_get(map, "cost"));
    card->income = read_letters(reply, fi_node_get(map, "income"));
    card->weapons = fi_reply_number(reply, fi_node_get(map, "weapons"));
    card->durability = fi_reply_number(reply, fi_node_get(map, "durability"));
    card->tags = fi_reply_tags(reply, fi_node_get(map, "tags"));
    fi_reply_texts(reply, fi_node_get(map, "body"), card->text);
    card->keywords_known = fi_node_get(map, "body") != NULL;
    if (card->keywords_known && !card->text[FI_ENGLISH])
        card->text[FI_ENGLISH] = card->text[FI_FRENCH] = "";
    return !reply->document.failed;
}

/* By key, and then as in the reply. */
static int compare_cards(const void *one, const void *other)
{
    const fi_card *first = one;
    const fi_card *second = other;
    int order = strcmp(first->key, second->key);
    return order ? order : first->index - second->index;
}

static int agreed_number(int one, int other)
{
    return one == other ? one : FI_UNKNOWN;
}

static const char *agreed_letters(const char *one, const char *other)
{
    return one && other && !strcmp(one, other) ? one : NULL;
}

/* A list cannot say which of two namesakes it means, so only what they share is known. */
static void merge_namesake(const fi_sync *sync, fi_card *card, const fi_card *other)
{
    fi_sync_warn(sync,
                 "\"%s\" and \"%s\" cannot be told apart by name; "
                 "they count as one card, and facts in which they differ are unknown",
                 card->name[FI_ENGLISH], other->name[FI_ENGLISH]);
    card->faction = agreed_number(card->faction, other->faction);
    card->type = agreed_number(card->type, other->type);
    card->rarity = agreed_number(card->rarity, other->rarity);
    card->weapons = agreed_number(card->weapons, other->weapons);
    card->durability = agreed_number(card->durability, other->durability);
    card->cost = agreed_letters(card->cost, other->cost);
    card->income = agreed_letters(card->income, other->income);
}

static void add_card(fi_sync *sync, const fi_card *card)
{
    fi_cardset *set = &sync->set;
    if (!*card->key) {
        fi_sync_warn(sync, "\"%s\" is left out: a card's name needs a letter or a digit",
                     card->name[FI_ENGLISH]);
        return;
    }
    bool namesake = fi_index_add(&sync->cards_by_key, sync->arena, fi_slice_of(card->key),
                                 &set->cards[set->count]) != NULL;
    if (!namesake)
        set->cards[set->count++] = *card;
    /* The cards come sorted, so a namesake is the one before. */
    fi_card *last = &set->cards[set->count - 1];
    bool repeated = card->uuid &&
                    fi_index_add(&sync->cards_by_uuid, sync->arena, fi_slice_of(card->uuid), last);
    if (namesake && !repeated)
        merge_namesake(sync, last, card);
    else if (!namesake && repeated)
        last->uuid = NULL;
}

static void finish_cards(fi_sync *sync, fi_reply *reply, const fi_node *list)
{
    fi_names incomplete = {0};
    fi_sync_finish_terms(sync);
    for (size_t i = 0; i < sync->set.count; i++) {
        fi_card *card = &sync->set.cards[i];
        fi_sync_find_keywords(sync, card);
        fi_sync_offer_pictures(sync, reply, &list->items[card->index], card->key,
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

void fi_sync_read_cards(fi_sync *sync, fi_reply *reply, const fi_node *list)
{
    size_t count = fi_reply_list(reply, list);
    fi_sync_start_terms(sync);
    fi_card *cards = FI_NEW(sync->arena, fi_card, count);
    for (size_t i = 0; i < count; i++) {
        cards[i].index = (int)i;
        if (!read_card(sync, reply, &list->items[i], &cards[i]))
            return;
    }
    qsort(cards, count, sizeof *cards, compare_cards);
    sync->set.cards = FI_NEW(sync->arena, fi_card, count);
    for (size_t i = 0; i < count; i++)
        add_card(sync, &cards[i]);
    if (sync->set.count)
        finish_cards(sync, reply, list);
    else
        fi_document_fail(&reply->document, 0, "at cards: the reply has no cards");
}
