/* The cards and the format inside a draft's file, which a later sync must not change. */
#include "draft/embed.h"

#include "base/language.h"
#include "cards/expansion.h"
#include "context/folders.h"
#include "draft/private.h"

#include <jansson.h>

static void set_text(json_t *map, const char *key, const char *text)
{
    if (text && *text)
        json_object_set_new(map, key, fi_json_text(text));
}

static void set_flag(json_t *map, const char *key, bool flag)
{
    json_object_set_new(map, key, json_boolean(flag));
}

static void set_limit(json_t *map, const char *key, int limit)
{
    json_object_set_new(map, key,
                        limit == FI_UNLIMITED ? json_string("unlimited") : json_integer(limit));
}

typedef enum { FACTION, TYPE, RARITY } term_kind;

static json_t *term_json(const fi_term *term, term_kind kind)
{
    json_t *map = json_object();
    set_text(map, "id", term->id);
    set_text(map, "name", term->name[FI_ENGLISH]);
    set_text(map, "name_fr", term->name[FI_FRENCH]);
    set_text(map, "plural", term->plural[FI_ENGLISH]);
    set_text(map, "plural_fr", term->plural[FI_FRENCH]);
    set_text(map, "resource", term->resource[FI_ENGLISH]);
    set_text(map, "resource_fr", term->resource[FI_FRENCH]);
    set_text(map, "colour", term->colour);
    set_text(map, "letter", (char[]){term->letter, 0});
    if (kind == FACTION)
        set_flag(map, "neutral", term->neutral);
    if (kind == TYPE) {
        set_flag(map, "deployed", term->deployed);
        set_flag(map, "armed", term->armed);
    }
    if (kind == RARITY)
        set_limit(map, "copies", term->copies);
    return map;
}

static json_t *terms_json(const fi_terms *terms, term_kind kind)
{
    json_t *list = json_array();
    for (size_t i = 0; i < terms->count; i++)
        json_array_append_new(list, term_json(&terms->items[i], kind));
    return list;
}

static json_t *play_json(const fi_play *play)
{
    json_t *map = json_object();
    set_limit(map, "redraws", play->redraws);
    if (play->hand)
        set_limit(map, "hand", play->hand);
    if (play->lanes)
        set_limit(map, "lanes", play->lanes);
    if (play->base_durability)
        set_limit(map, "base_durability", play->base_durability);
    return map;
}

/* Rows parse in half the time of maps, and every command parses them. */
static const char *const columns[] = {"name", "name_fr", "faction", "type",        "rarity",
                                      "cost", "income",  "weapons", "durability",  "keywords",
                                      "tags", "economy", "figures", "former_names"};

static json_t *columns_json(void)
{
    json_t *names = json_array();
    for (size_t i = 0; i < FI_COUNT(columns); i++)
        json_array_append_new(names, json_string(columns[i]));
    return names;
}

static json_t *card_json(const fi_cardset *set, const fi_card *card)
{
    json_t *map = fi_json_card(set, card);
    json_t *row = json_array();
    if (card->changes_economy != FI_MAYBE)
        set_flag(map, "economy", card->changes_economy == FI_TRUE);
    for (size_t i = 0; i < FI_COUNT(columns); i++) {
        json_t *fact = json_object_get(map, columns[i]);
        json_array_append(row, fact ? fact : json_null());
    }
    json_decref(map);
    return row;
}

/* The pool's cards, and the banned ones, without which the format would not read the same. */
static json_t *cards_json(const fi_format *format, const fi_tally *pool)
{
    const fi_cardset *set = format->set;
    json_t *cards = json_array();
    for (size_t i = 0; i < pool->count; i++)
        json_array_append_new(cards, card_json(set, pool->items[i].card));
    for (size_t i = 0; i < set->count; i++)
        if (fi_format_bans(format, &set->cards[i]) && !fi_tally_copies(pool, &set->cards[i]))
            json_array_append_new(cards, card_json(set, &set->cards[i]));
    return cards;
}

json_t *fi_json_set_without_cards(const fi_cardset *set)
{
    json_t *map = json_object();
    set_text(map, "name", set->name);
    set_text(map, "title", set->title);
    set_text(map, "game", set->game);
    set_text(map, "date", set->date);
    set_flag(map, "complete", set->complete);
    set_flag(map, "made_up", set->made_up);
    json_object_set_new(map, "factions", terms_json(&set->factions, FACTION));
    json_object_set_new(map, "types", terms_json(&set->types, TYPE));
    json_object_set_new(map, "rarities", terms_json(&set->rarities, RARITY));
    set_text(map, "resources", set->resources);
    json_object_set_new(map, "play", play_json(&set->play));
    fi_json_keep_expansions(map, set);
    return map;
}

static json_t *set_json(const fi_format *format, const fi_tally *pool)
{
    json_t *map = fi_json_set_without_cards(format->set);
    json_object_set_new(map, "columns", columns_json());
    json_object_set_new(map, "cards", cards_json(format, pool));
    return map;
}

static json_t *layers_json(const fi_format *format)
{
    json_t *layers = json_array();
    for (size_t i = 0; i < format->layer_count; i++)
        json_array_append_new(layers, fi_json_node(format->layers[i].root));
    /* A format without a name takes its file's, which is not kept. */
    set_text(json_array_get(layers, format->layer_count - 1), "name", format->name);
    return layers;
}

void fi_draft_embed(json_t *setup, const fi_format *format, const fi_tally *pool)
{
    json_object_set_new(setup, "format", layers_json(format));
    json_object_set_new(setup, "set", set_json(format, pool));
    json_object_set_new(setup, "pool", fi_json_tally(pool, FI_ENGLISH));
}

/* Only a format's limits can ask about texts. */
bool fi_embed_format(json_t *setup, const fi_format *format, fi_error *error)
{
    const fi_cardset *set = format->set;
    const bool needs_texts = format->limit_count;
    if (needs_texts && !fi_cardset_load_texts(format->set, error))
        return false;
    static const char *const text_columns[] = {"text", "text_fr", "summary", "summary_fr"};
    json_t *map = fi_json_set_without_cards(set), *names = columns_json(), *cards = json_array();
    for (size_t i = 0; needs_texts && i < FI_COUNT(text_columns); i++)
        json_array_append_new(names, json_string(text_columns[i]));
    for (const fi_card *card = set->cards; card != FI_END(set->cards, set->count); card++) {
        json_t *row = card_json(set, card);
        for (size_t i = 0; needs_texts && i < FI_COUNT(text_columns); i++)
            json_array_append_new(row, fi_json_text((i < 2 ? card->text : card->summary)[i % 2]));
        json_array_append_new(cards, row);
    }
    json_object_set_new(map, "columns", names);
    json_object_set_new(map, "cards", cards);
    json_object_set_new(setup, "format", layers_json(format));
    json_object_set_new(setup, "set", map);
    return true;
}

const fi_node *fi_draft_require(fi_document *document, const fi_node *map, const char *key)
{
    const fi_node *node = fi_node_get(map, key);
    if (!node)
        fi_document_fail(document, map ? map->line : 0,
                         _("\"%s\" is missing here; see fi-draft(5)"), key);
    return node;
}

static fi_entry read_entry(fi_document *document, const fi_cardset *set, const fi_node *map)
{
    fi_read_map(document, map, "name count");
    fi_slice name =
        fi_slice_of(fi_read_text(document, fi_draft_require(document, map, "name"), ""));
    const fi_card *card = fi_cardset_find(set, document->arena, name);
    return (fi_entry){
        .card = card ? card : fi_card_unlisted(document->arena, name),
        .count =
            fi_read_number(document, fi_draft_require(document, map, "count"), 1, FI_MAX_POOL, 1),
        .line = map->line,
    };
}

fi_tally fi_draft_read_tally(fi_document *document, const fi_cardset *set, const fi_node *list)
{
    fi_list cards = {.set = set};
    for (size_t i = 0, count = fi_read_list(document, list); i < count && !document->failed; i++)
        FI_PUSH(document->arena, cards.entries, cards.count) =
            read_entry(document, set, &list->items[i]);
    return fi_list_tally(document->arena, &cards, FI_IN(FI_MAIN));
}

static const fi_format *read_format(fi_document *document, fi_cardset *set, const fi_node *list)
{
    size_t count = fi_read_list(document, list);
    fi_format_layer *layers = FI_NEW(document->arena, fi_format_layer, count);
    for (size_t i = 0; i < count; i++)
        layers[i] = (fi_format_layer){document->file, &list->items[i]};
    if (document->failed)
        return NULL;
    const fi_format *format = fi_format_build(document->arena, set, layers, count, document->error);
    document->failed = !format;
    return format;
}

const fi_format *fi_draft_read_embedded(const fi_context *context, fi_document *document,
                                        const fi_node *setup, fi_tally *pool)
{
    const fi_node *set_node = fi_draft_require(document, setup, "set");
    const fi_node *layers = fi_draft_require(document, setup, "format");
    const fi_node *pool_node = fi_draft_require(document, setup, "pool");
    fi_cardset *set = document->failed ? NULL : fi_context_read_set(context, document, set_node);
    if (!set)
        return NULL;
    *pool = fi_draft_read_tally(document, set, pool_node);
    if (!pool->size)
        fi_document_fail(document, pool_node->line, _("the pool is empty"));
    for (size_t i = 0; i < pool->count; i++)
        if (!fi_card_is_listed(pool->items[i].card))
            fi_document_fail(document, pool->items[i].line, _("the draft's set has no card \"%s\""),
                             pool->items[i].card->name[FI_ENGLISH]);
    return read_format(document, set, layers);
}

const fi_format *fi_read_embedded_format(const fi_context *context, fi_document *document,
                                         const fi_node *setup)
{
    const fi_node *set_node = fi_node_get(setup, "set"), *layers = fi_node_get(setup, "format");
    if (!set_node || !layers)
        fi_document_fail(document, setup->line, _("\"set\" and \"format\" are needed here"));
    fi_cardset *set = document->failed ? NULL : fi_context_read_set(context, document, set_node);
    return set ? read_format(document, set, layers) : NULL;
}
