/* A game's vocabulary: factions, types and rarities, and the numbers of play. */
#include "base/text/text.h"
#include "cards/sets/private.h"

#include <string.h>

enum { MOST_TERMS = 256 };

/* Spares folding a name whose first letters rule it out. */
static bool may_start_alike(const char *name, const char *key)
{
    for (; (*name | 0x20) >= 'a' && (*name | 0x20) <= 'z'; name++, key++)
        if ((*name | 0x20) != *key)
            return false;
    return *name || !*key;
}

static bool answers_to(const fi_term *term, fi_arena *scratch, const char *key)
{
    const char *const names[] = {term->id, term->name[FI_ENGLISH], term->name[FI_FRENCH],
                                 term->plural[FI_ENGLISH], term->plural[FI_FRENCH]};
    for (size_t i = 0; i < FI_COUNT(names); i++)
        if (names[i] && may_start_alike(names[i], key) &&
            !strcmp(fi_text_key(scratch, fi_slice_of(names[i])), key))
            return true;
    return false;
}

static int find_id(const fi_terms *terms, fi_slice id)
{
    for (size_t i = 0; i < terms->count; i++)
        if (fi_slice_is(id, terms->items[i].id))
            return (int)i;
    return FI_UNKNOWN;
}

int fi_terms_find_key(const fi_terms *terms, fi_arena *scratch, const char *key)
{
    for (size_t i = 0; *key && i < terms->count; i++)
        if (answers_to(&terms->items[i], scratch, key))
            return (int)i;
    return FI_UNKNOWN;
}

int fi_terms_find(const fi_terms *terms, fi_arena *scratch, fi_slice word)
{
    const int found = find_id(terms, word);
    return found != FI_UNKNOWN ? found
                               : fi_terms_find_key(terms, scratch, fi_text_key(scratch, word));
}

fi_names fi_terms_ids(const fi_terms *terms, fi_arena *arena)
{
    fi_names ids = {0};
    for (size_t i = 0; i < terms->count; i++)
        fi_names_add(&ids, arena, terms->items[i].id);
    return ids;
}

const fi_term *fi_terms_by_letter(const fi_terms *terms, char letter)
{
    for (size_t i = 0; letter && i < terms->count; i++)
        if (terms->items[i].letter == letter)
            return &terms->items[i];
    return NULL;
}

int fi_read_term(fi_document *document, int line, const char *word, const fi_terms *terms,
                 const char *what)
{
    int found = word ? fi_terms_find(terms, document->arena, fi_slice_of(word)) : FI_UNKNOWN;
    if (word && found == FI_UNKNOWN) {
        fi_names ids = fi_terms_ids(terms, document->arena);
        fi_document_fail(document, line, "unknown %s \"%s\"; %s", what, word,
                         fi_text_advice(document->arena, word, &ids));
    }
    return found;
}

static const char *read_capitals(fi_document *document, const fi_node *node, size_t most)
{
    const char *text = fi_read_text(document, node, "");
    if (strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen(text) && strlen(text) <= most)
        return text;
    fi_document_fail(document, node->line, "\"%s\" must be %s from A to Z, not \"%s\"", node->key,
                     most == 1 ? "one capital" : "capitals", text);
    return "";
}

static const char *read_colour(fi_document *document, const fi_node *node, const char *fallback)
{
    const char *text = fi_read_text(document, node, fallback);
    if (node && text &&
        (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6))
        fi_document_fail(document, node->line, "\"colour\" must be like \"#DC6300\", not \"%s\"",
                         text);
    return text;
}

static void read_term(fi_term *term, fi_document *document, const fi_node *map)
{
    fi_read_translated(document, map, "name", term->name);
    fi_read_translated(document, map, "plural", term->plural);
    fi_read_translated(document, map, "resource", term->resource);
    if (!term->name[FI_ENGLISH])
        term->name[FI_ENGLISH] = term->id;
    if (!term->plural[FI_ENGLISH])
        term->plural[FI_ENGLISH] = term->name[FI_ENGLISH];
    if (fi_node_get(map, "letter"))
        term->letter = read_capitals(document, fi_node_get(map, "letter"), 1)[0];
    term->colour = read_colour(document, fi_node_get(map, "colour"), term->colour);
    term->neutral = fi_read_flag(document, fi_node_get(map, "neutral"), term->neutral);
    term->deployed = fi_read_flag(document, fi_node_get(map, "deployed"), term->deployed);
    term->armed = fi_read_flag(document, fi_node_get(map, "armed"), term->armed);
    term->copies =
        fi_read_number(document, fi_node_get(map, "copies"), 0, FI_UNLIMITED, term->copies);
}

static const char *read_id(fi_document *document, const fi_node *map, const char *own_keys)
{
    const char *keys =
        fi_arena_print(document->arena, "id name name_fr plural plural_fr%s", own_keys);
    if (!fi_read_map(document, map, keys))
        return NULL;
    const char *id = fi_read_text(document, fi_node_get(map, "id"), "");
    if (*id && !strcmp(id, fi_text_slug(document->arena, fi_slice_of(id))))
        return id;
    fi_document_fail(document, map->line,
                     "this needs an \"id\" of small letters, digits and hyphens");
    return NULL;
}

static void read_terms(fi_terms *terms, fi_document *document, const fi_node *list,
                       const char *own_keys)
{
    for (size_t i = 0, count = fi_read_list(document, list); i < count; i++) {
        const char *id = read_id(document, &list->items[i], own_keys);
        if (!id)
            return;
        if (find_id(terms, fi_slice_of(id)) == FI_UNKNOWN)
            FI_PUSH(document->arena, terms->items, terms->count) =
                (fi_term){.id = id, .copies = FI_UNLIMITED};
        if (terms->count > MOST_TERMS)
            fi_document_fail(document, list->items[i].line, "over the limit of %d %s", MOST_TERMS,
                             list->key);
        read_term(&terms->items[find_id(terms, fi_slice_of(id))], document, &list->items[i]);
    }
}

void fi_play_read(fi_play *play, fi_document *document, const fi_node *node)
{
    if (!fi_read_map(document, node, "hand redraws lanes base_durability"))
        return;
    play->hand = fi_read_number(document, fi_node_get(node, "hand"), 1, 100, play->hand);
    play->redraws =
        fi_read_number(document, fi_node_get(node, "redraws"), 0, FI_UNLIMITED, play->redraws);
    play->lanes = fi_read_number(document, fi_node_get(node, "lanes"), 1, 100, play->lanes);
    play->base_durability = fi_read_number(document, fi_node_get(node, "base_durability"), 1, 9999,
                                           play->base_durability);
}

static void read_resources(fi_cardset *set, fi_document *document, const fi_node *node)
{
    fi_buffer letters = {0};
    const char *named = read_capitals(document, node, SIZE_MAX);
    for (int code = 'A'; code <= 'Z'; code++) {
        const fi_term *faction = fi_terms_by_letter(&set->factions, (char)code);
        if (faction || strchr(named, code) || (set->resources && strchr(set->resources, code)))
            fi_buffer_byte(&letters, (char)code);
        if (faction && faction->neutral)
            set->wild = (char)code;
    }
    set->resources = fi_buffer_finish(&letters, document->arena);
}

static void read_economy(struct fi_cardset_private *private_, fi_document *document,
                         const fi_node *node)
{
    fi_arena *arena = document->arena;
    if (!fi_read_map(document, node, "tags cards"))
        return;
    fi_names tags = fi_read_names(document, fi_node_get(node, "tags"));
    fi_names cards = fi_read_names(document, fi_node_get(node, "cards"));
    if (tags.count + cards.count > MOST_TERMS)
        fi_document_fail(document, node->line,
                         "over the limit of %d names; mark cards with \"economy: true\"",
                         MOST_TERMS);
    for (size_t i = 0; i < tags.count; i++)
        fi_names_add(&private_->economy_tags, arena, tags.items[i]);
    for (size_t i = 0; i < cards.count; i++)
        fi_names_add(&private_->economy_keys, arena,
                     fi_text_key(arena, fi_slice_of(cards.items[i])));
}

void fi_cardset_read_game_keys(fi_cardset *set, fi_document *document, const fi_node *root)
{
    read_terms(&set->factions, document, fi_node_get(root, "factions"),
               " resource resource_fr letter colour neutral");
    read_terms(&set->types, document, fi_node_get(root, "types"), " letter deployed armed");
    read_terms(&set->rarities, document, fi_node_get(root, "rarities"), " copies");
    read_resources(set, document, fi_node_get(root, "resources"));
    const fi_node *aside = fi_node_get(root, "aside");
    if (aside && (set->aside.id = read_id(document, aside, " type side"))) {
        read_term(&set->aside, document, aside);
        set->aside_type = fi_read_text(document, fi_node_get(aside, "type"), NULL);
        set->aside_side = fi_read_text(document, fi_node_get(aside, "side"), NULL);
    }
    fi_play_read(&set->play, document, fi_node_get(root, "play"));
    read_economy(set->private_, document, fi_node_get(root, "economy"));
}
