/* One card of a set's file. */
#include "cards/private.h"

#include <fi/text.h>

#include <string.h>

enum { LARGEST_FIGURE = 9999, LONGEST_NAME = 200 };

static int read_term_fact(fi_document *document, const fi_node *map, const char *key,
                          const fi_terms *terms)
{
    const fi_node *node = fi_node_get(map, key);
    return node ? fi_read_term(document, node->line, fi_read_text(document, node, NULL), terms, key)
                : FI_UNKNOWN;
}

static const char *read_letters(fi_document *document, const fi_cardset *set, const fi_node *node)
{
    const char *letters = fi_read_text(document, node, NULL);
    if (letters && (letters[strspn(letters, set->resources)] || strlen(letters) > LARGEST_FIGURE))
        fi_document_fail(
            document, node->line,
            "\"%s\" must have a letter a unit, out of %s, or be \"\" for none; not \"%s\"",
            node->key, set->resources, fi_text_shorten(document->arena, letters, 40));
    return letters;
}

static int read_figure(fi_document *document, const fi_node *node, bool applies)
{
    if (node && node->text && !*node->text)
        return FI_NONE;
    return fi_read_number(document, node, 0, LARGEST_FIGURE, applies ? FI_UNKNOWN : FI_NONE);
}

static void read_other_figures(fi_card *card, fi_document *document, const fi_node *map)
{
    if (map && map->kind != FI_NODE_MAP)
        fi_document_fail(document, map->line,
                         "\"figures\" must be names with numbers, such as {power: 3}");
    for (size_t i = 0; map && !document->failed && i < map->count; i++) {
        int value = fi_read_number(document, &map->items[i], -LARGEST_FIGURE, LARGEST_FIGURE, 0);
        FI_PUSH(document->arena, card->figures, card->figure_count) =
            (fi_figure){map->items[i].key, value};
    }
}

static fi_truth changes_economy(const fi_card *card, const fi_cardset *set, fi_arena *arena)
{
    const struct fi_cardset_private *private_ = set->private_;
    if (fi_names_has(&private_->economy_keys, card->key))
        return FI_TRUE;
    for (size_t i = 0; i < card->former_names.count; i++)
        if (fi_names_has(&private_->economy_keys,
                         fi_text_key(arena, fi_slice_of(card->former_names.items[i]))))
            return FI_TRUE;
    for (size_t i = 0; i < card->tags.count; i++)
        if (fi_names_has(&private_->economy_tags, card->tags.items[i]))
            return FI_TRUE;
    return card->tags_known ? FI_FALSE : FI_MAYBE;
}

static const char *read_name(fi_document *document, const fi_node *node)
{
    fi_slice name = fi_slice_trim(fi_slice_of(fi_read_text(document, node, NULL)));
    if (name.length > LONGEST_NAME)
        fi_document_fail(document, node->line, "over the limit of %d bytes a name", LONGEST_NAME);
    return name.length ? fi_text_line(document->arena, name) : NULL;
}

void fi_card_read_texts(fi_card *card, fi_document *document, const fi_node *map)
{
    card->text[FI_ENGLISH] =
        fi_read_text(document, fi_node_get(map, "text"), card->text[FI_ENGLISH]);
    card->text[FI_FRENCH] =
        fi_read_text(document, fi_node_get(map, "text_fr"), card->text[FI_FRENCH]);
    card->summary[FI_ENGLISH] =
        fi_read_text(document, fi_node_get(map, "summary"), card->summary[FI_ENGLISH]);
    card->summary[FI_FRENCH] =
        fi_read_text(document, fi_node_get(map, "summary_fr"), card->summary[FI_FRENCH]);
    if (fi_node_get(map, "sources"))
        card->sources = fi_read_names(document, fi_node_get(map, "sources"));
}

static fi_names read_labels(fi_document *document, const fi_node *node)
{
    return node && node->text ? fi_names_split(document->arena, node->text, ',')
                              : fi_read_names(document, node);
}

static void read_facts(fi_card *card, const fi_cardset *set, fi_document *document,
                       const fi_node *map)
{
    card->faction = read_term_fact(document, map, "faction", &set->factions);
    card->type = read_term_fact(document, map, "type", &set->types);
    card->rarity = read_term_fact(document, map, "rarity", &set->rarities);
    card->cost = read_letters(document, set, fi_node_get(map, "cost"));
    card->income = read_letters(document, set, fi_node_get(map, "income"));
    const fi_term *type = card->type == FI_UNKNOWN ? NULL : &set->types.items[card->type];
    card->weapons = read_figure(document, fi_node_get(map, "weapons"), !type || type->armed);
    card->durability =
        read_figure(document, fi_node_get(map, "durability"), !type || type->deployed);
    const fi_node *keywords = fi_node_get(map, "keywords");
    const fi_node *tags = fi_node_get(map, "tags");
    card->keywords = read_labels(document, keywords);
    card->keywords_known = keywords != NULL;
    card->tags = read_labels(document, tags);
    card->tags_known = tags != NULL;
    read_other_figures(card, document, fi_node_get(map, "figures"));
}

void fi_card_read(fi_card *card, fi_cardset *set, fi_document *document, const fi_node *map)
{
    card->name[FI_ENGLISH] = read_name(document, fi_node_get(map, "name"));
    card->name[FI_FRENCH] = read_name(document, fi_node_get(map, "name_fr"));
    card->key = fi_text_key(document->arena, fi_slice_of(card->name[FI_ENGLISH]));
    if (!*card->key)
        fi_document_fail(document, map->line,
                         "this card needs a \"name\" with a letter or a digit in it");
    card->uuid = fi_read_text(document, fi_node_get(map, "uuid"), NULL);
    card->former_names = fi_read_names(document, fi_node_get(map, "former_names"));
    read_facts(card, set, document, map);
    fi_card_read_texts(card, document, map);
    fi_card_read_design(card, set, document, map);
    const fi_node *economy = fi_node_get(map, "economy");
    if (economy)
        card->changes_economy = fi_read_flag(document, economy, false) ? FI_TRUE : FI_FALSE;
    else
        card->changes_economy = changes_economy(card, set, document->arena);
}
