/* One card of a set's file, read over what is known of it already. */
#include "base/text/text.h"
#include "cards/sets/private.h"

enum { LARGEST_FIGURE = 9999 };

static void read_term_fact(int *term, fi_set_reader *reader, const fi_node *node,
                           const fi_terms *terms)
{
    fi_document *document = reader->document;
    if (node)
        *term = fi_read_term(document, node->line, fi_read_text(document, node, NULL), terms,
                             node->key);
    fi_set_reader_go_on(reader);
}

/* A type that is new to the card decides whether it has the figure at all. */
static void read_figure(int *figure, fi_set_reader *reader, const fi_node *node, bool applies,
                        bool has_new_type)
{
    if (has_new_type && (!applies || *figure == FI_NONE))
        *figure = applies ? FI_UNKNOWN : FI_NONE;
    if (node && node->text && !*node->text)
        *figure = FI_NONE;
    else
        *figure = fi_read_number(reader->document, node, 0, LARGEST_FIGURE, *figure);
    /* A spreadsheet has the column for every card, and a 0 often fills it. */
    if (reader->is_sheet && node && !applies && !*figure)
        *figure = FI_NONE;
    fi_set_reader_go_on(reader);
}

static void set_other_figure(fi_card *card, fi_index *places, fi_arena *arena, fi_figure figure)
{
    size_t *place = fi_index_slot(places, arena, fi_slice_of(figure.name), sizeof *place);
    if (*place && *place <= card->figure_count) {
        card->figures[*place - 1] = figure;
        return;
    }
    FI_PUSH(arena, card->figures, card->figure_count) = figure;
    *place = card->figure_count;
}

/* The figures that it has already are the base's, so they are copied before any is changed. */
static void read_other_figures(fi_card *card, fi_document *document, const fi_node *map)
{
    if (!map)
        return;
    if (map->kind != FI_NODE_MAP)
        fi_document_fail(document, map->line,
                         "\"figures\" must be names with numbers, such as {power: 3}");
    const fi_card old = *card;
    fi_index places = {0};
    card->figures = NULL;
    card->figure_count = 0;
    for (size_t i = 0; i < old.figure_count; i++)
        set_other_figure(card, &places, document->arena, old.figures[i]);
    for (size_t i = 0; !document->failed && i < map->count; i++) {
        const fi_node *node = &map->items[i];
        if (node->kind == FI_NODE_NULL)
            continue;
        fi_figure figure = {node->key, .is_none = node->text && !*node->text};
        if (!figure.is_none)
            figure.value = fi_read_number(document, node, -LARGEST_FIGURE, LARGEST_FIGURE, 0);
        set_other_figure(card, &places, document->arena, figure);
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

static void read_labels(fi_names *labels, bool *is_known, fi_set_reader *reader,
                        const fi_node *node)
{
    if (!node)
        return;
    *labels = node->text ? fi_names_split(reader->document->arena, node->text, ',')
                         : fi_read_names(reader->document, node);
    *is_known = true;
    fi_set_reader_go_on(reader);
}

static void read_facts(fi_card *card, fi_set_reader *reader, const fi_node *map)
{
    const fi_cardset *set = reader->set;
    const int old_type = card->type;
    read_term_fact(&card->faction, reader, fi_node_get(map, "faction"), &set->factions);
    read_term_fact(&card->type, reader, fi_node_get(map, "type"), &set->types);
    read_term_fact(&card->rarity, reader, fi_node_get(map, "rarity"), &set->rarities);
    card->cost = fi_set_reader_letters(reader, fi_node_get(map, "cost"), card->cost);
    fi_set_reader_go_on(reader);
    card->income = fi_set_reader_letters(reader, fi_node_get(map, "income"), card->income);
    fi_set_reader_go_on(reader);
    const fi_term *type = card->type == FI_UNKNOWN ? NULL : &set->types.items[card->type];
    read_figure(&card->weapons, reader, fi_node_get(map, "weapons"), !type || type->armed,
                card->type != old_type);
    read_figure(&card->durability, reader, fi_node_get(map, "durability"), !type || type->deployed,
                card->type != old_type);
    read_labels(&card->keywords, &card->keywords_known, reader, fi_node_get(map, "keywords"));
    read_labels(&card->tags, &card->tags_known, reader, fi_node_get(map, "tags"));
    card->namesakes = fi_read_number(reader->document, fi_node_get(map, "namesakes"), 0,
                                     FI_MAX_CARDS, card->namesakes);
    read_other_figures(card, reader->document, fi_node_get(map, "figures"));
    fi_set_reader_go_on(reader);
}

/* A list that is written in French must go on meaning the base's card. */
static void read_french_name(fi_card *card, fi_set_reader *reader, const fi_node *node)
{
    const char *name = fi_set_reader_name(reader, node);
    fi_set_reader_go_on(reader);
    const fi_card *owner =
        name && reader->base
            ? fi_cardset_find(reader->base, reader->document->arena, fi_slice_of(name))
            : NULL;
    if (owner && owner->key != card->key)
        fi_set_reader_remark(reader, FI_WARNING, node->line,
                             "the French name \"%s\" is dropped, since \"%s\" has it", name,
                             owner->name[FI_ENGLISH]);
    else if (name)
        card->name[FI_FRENCH] = name;
}

void fi_card_read(fi_card *card, fi_set_reader *reader, const fi_node *map)
{
    fi_document *document = reader->document;
    const fi_node *former = fi_node_get(map, "former_names"),
                  *economy = fi_node_get(map, "economy");
    const fi_truth by_old_tags =
        fi_card_is_listed(card) ? changes_economy(card, reader->set, document->arena) : FI_MAYBE;
    read_french_name(card, reader, fi_node_get(map, "name_fr"));
    card->uuid = fi_read_text(document, fi_node_get(map, "uuid"), card->uuid);
    if (former)
        card->former_names = fi_read_names(document, former);
    fi_set_reader_go_on(reader);
    read_facts(card, reader, map);
    fi_card_read_texts(card, document, map);
    fi_set_reader_go_on(reader);
    fi_card_read_design(card, reader, map);
    /* What was said outright is not undone by tags. */
    if (economy)
        card->changes_economy = fi_read_flag(document, economy, false) ? FI_TRUE : FI_FALSE;
    else if (card->changes_economy == by_old_tags)
        card->changes_economy = changes_economy(card, reader->set, document->arena);
    fi_set_reader_go_on(reader);
}
