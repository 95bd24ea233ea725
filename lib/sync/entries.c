/* The replies of the `rulings`, `rules`, `reminders` and `lore` routes. */
#include "sync/private.h"

#include <fi/text.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST_ID = 60 };

/* An id from the title, as people would type it, and one of its own. */
static const char *new_id(fi_arena *arena, fi_index *taken, const char *title, size_t position)
{
    const char *slug = fi_text_slug(arena, fi_slice_of(fi_text_shorten(arena, title, LONGEST_ID)));
    const char *id = *slug ? slug : "entry";
    while (fi_index_add(taken, arena, fi_slice_of(id), title))
        id = fi_arena_print(arena, "%s-%zu", id, position + 1);
    return id;
}

/* The site sends a missing text as "", and an entry is still of use without its title. */
static bool read_title(fi_reply *reply, const fi_node *map, const char *key, fi_rule *rule)
{
    if (!fi_reply_has(reply, map, key))
        return false;
    fi_reply_lines(reply, fi_node_get(map, key), rule->title);
    if (!rule->title[FI_ENGLISH]) {
        rule->title[FI_ENGLISH] = "Untitled";
        rule->title[FI_FRENCH] = "Sans titre";
    }
    return true;
}

/* The French names are in another order, so only the UUIDs and the English names are of use. */
static fi_names read_ruled_cards(const fi_sync *sync, fi_reply *reply, const fi_node *node)
{
    const fi_node *cards = fi_reply_object(reply, node);
    const fi_node *uuids = fi_node_get(cards, "uuids");
    const fi_node *names = fi_node_get(fi_node_get(cards, "names"), "en");
    size_t uuid_count = fi_reply_list(reply, uuids);
    size_t name_count = fi_reply_list(reply, names);
    fi_names ruled = {0};
    for (size_t i = 0; i < (uuid_count ? uuid_count : name_count); i++) {
        const char *uuid = uuid_count ? fi_reply_line(reply, &uuids->items[i]) : NULL;
        const fi_card *card = fi_index_find(&sync->cards_by_uuid, fi_slice_of(uuid));
        const char *name = i < name_count ? fi_reply_line(reply, &names->items[i]) : NULL;
        if (card || name)
            fi_names_add(&ruled, sync->arena, card ? card->name[FI_ENGLISH] : name);
    }
    return ruled;
}

static const char *read_date(fi_reply *reply, const fi_node *node)
{
    const char *date = fi_reply_line(
        reply, node && node->kind == FI_NODE_MAP ? fi_node_get(node, "ruling_made") : node);
    return date && strncmp(date, "0000", 4) != 0 ? date : NULL;
}

static void read_ruling_text(fi_arena *arena, fi_reply *reply, const fi_node *map, fi_rule *rule)
{
    const char *situation[FI_LANGUAGES];
    const char *answer[FI_LANGUAGES];
    fi_reply_texts(reply, fi_node_get(map, "situation"), situation);
    fi_reply_texts(reply, fi_node_get(map, "ruling"), answer);
    for (fi_language language = 0; language < FI_LANGUAGES; language++) {
        const char *first = fi_translate(situation, language);
        const char *second = fi_translate(answer, language);
        rule->text[language] = first && second ? fi_arena_print(arena, "%s\n\n%s", first, second)
                               : first         ? first
                                               : second;
    }
}

static int compare_newest_first(const void *one, const void *other)
{
    const fi_rule *first = one;
    const fi_rule *second = other;
    int order = strcmp(second->date ? second->date : "", first->date ? first->date : "");
    return order ? order : strcmp(first->id, second->id);
}

void fi_sync_read_rulings(fi_sync *sync, fi_reply *reply, const fi_node *list)
{
    fi_rules *rulings = &sync->entries[FI_RULING];
    fi_index ids = {0};
    for (size_t i = 0, count = fi_reply_list(reply, list); i < count; i++) {
        const fi_node *map = &list->items[i];
        fi_rule rule = {.kind = FI_RULING};
        if (!read_title(reply, map, "title", &rule) || !fi_reply_has(reply, map, "ruling"))
            return;
        rule.id = new_id(sync->arena, &ids, rule.title[FI_ENGLISH], i);
        rule.date = read_date(reply, fi_node_get(map, "date"));
        rule.cards = read_ruled_cards(sync, reply, fi_node_get(map, "cards"));
        rule.tags = fi_reply_tags(reply, fi_node_get(map, "tags"));
        read_ruling_text(sync->arena, reply, map, &rule);
        FI_PUSH(sync->arena, rulings->items, rulings->count) = rule;
    }
    if (rulings->count)
        qsort(rulings->items, rulings->count, sizeof *rulings->items, compare_newest_first);
}

void fi_sync_read_text_cards(fi_sync *sync, fi_rule_kind kind, fi_reply *reply, const fi_node *list)
{
    fi_arena *arena = sync->arena;
    fi_rules *entries = &sync->entries[kind];
    fi_index ids = {0};
    for (size_t i = 0, count = fi_reply_list(reply, list); i < count; i++) {
        const fi_node *map = &list->items[i];
        fi_rule rule = {.kind = kind};
        if (!read_title(reply, map, "name", &rule) || !fi_reply_has(reply, map, "body"))
            return;
        rule.id = new_id(arena, &ids, rule.title[FI_ENGLISH], i);
        fi_reply_texts(reply, fi_node_get(map, "body"), rule.text);
        const char *shown = fi_arena_print(arena, "%s\n%s", fi_slice_of(rule.text[FI_ENGLISH]).data,
                                           fi_slice_of(rule.text[FI_FRENCH]).data);
        fi_sync_offer_pictures(sync, reply, map, fi_rule_stem(arena, &rule), shown);
        FI_PUSH(arena, entries->items, entries->count) = rule;
    }
}
