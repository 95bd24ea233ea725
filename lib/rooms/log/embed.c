/* The cards and the format inside a room's file, which a later sync must not change. */
#include "rooms/log/embed.h"

#include "base/core/language.h"
#include "cards/context/folders.h"
#include "cards/context/sets.h"
#include "cards/sets/expansion.h"
#include "rooms/log/room.h"

#include <jansson.h>

json_t *fi_json_optional(const char *text)
{
    return text ? fi_json_text(text) : NULL;
}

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
#define FACT_COLUMNS                                                                               \
    "name name_fr faction type rarity cost income weapons durability keywords tags economy "       \
    "figures former_names namesakes"
#define TEXT_COLUMNS " text text_fr summary summary_fr"

static json_t *card_json(const fi_cardset *set, const fi_card *card, const fi_names *columns)
{
    json_t *map = fi_json_card(set, card);
    json_t *row = json_array();
    if (card->changes_economy != FI_MAYBE)
        set_flag(map, "economy", card->changes_economy == FI_TRUE);
    for (size_t i = 0; i < columns->count; i++) {
        json_t *fact = json_object_get(map, columns->items[i]);
        json_array_append(row, fact ? fact : json_null());
    }
    json_decref(map);
    return row;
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

static json_t *layers_json(const fi_format *format)
{
    json_t *layers = json_array();
    for (size_t i = 0; i < format->layer_count; i++)
        json_array_append_new(layers, fi_json_node(format->layers[i].root));
    /* A format without a name takes its file's, which is not kept. */
    set_text(json_array_get(layers, format->layer_count - 1), "name", format->name);
    return layers;
}

void fi_embed_format(json_t *setup, fi_arena *scratch, const fi_format *format,
                     const fi_tally *pool)
{
    const fi_cardset *set = format->set;
    const fi_names columns = fi_names_split(
        scratch, !pool && format->limit_count ? FACT_COLUMNS TEXT_COLUMNS : FACT_COLUMNS, ' ');
    json_t *map = fi_json_set_without_cards(set), *rows = json_array();
    for (size_t i = 0; pool && i < pool->count; i++)
        json_array_append_new(rows, card_json(set, pool->items[i].card, &columns));
    for (const fi_card *card = set->cards; card != FI_END(set->cards, set->count); card++)
        if (!pool || (fi_format_bans(format, card) && !fi_tally_copies(pool, card)))
            json_array_append_new(rows, card_json(set, card, &columns));
    json_object_set_new(map, "columns", fi_json_names(&columns));
    json_object_set_new(map, "cards", rows);
    json_object_set_new(setup, "format", layers_json(format));
    json_object_set_new(setup, "set", map);
}

void fi_embed_card(json_t *setup, fi_arena *scratch, const fi_cardset *set, const fi_card *card)
{
    const json_t *map = json_object_get(setup, "set"), *keys = json_object_get(map, "columns");
    fi_names columns = {0};
    for (size_t i = 0; i < json_array_size(keys); i++)
        fi_names_add(&columns, scratch, json_string_value(json_array_get(keys, i)));
    json_array_append_new(json_object_get(map, "cards"), card_json(set, card, &columns));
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

const fi_format *fi_read_embedded_format(const fi_context *context, fi_document *document,
                                         const fi_node *setup)
{
    const fi_node *set_node = fi_read_required(document, setup, "set");
    const fi_node *layers = fi_read_required(document, setup, "format");
    fi_cardset *set = document->failed ? NULL : fi_context_read_set(context, document, set_node);
    return set ? read_format(document, set, layers) : NULL;
}
