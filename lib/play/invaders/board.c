/* The `board` of the game's file, and what effects files change of it. */
#include "play/invaders/cards.h"

#define KEYS "attacker draws slots heroes ops_tokens stays zones falls icons strategies"

typedef struct {
    const fi_effect_entry *files;
    size_t count;
    fi_document *document; /* of the value that was taken last */
    fi_node *merged;
    size_t merged_count;
} board_reader;

static const fi_node *take(board_reader *board, const char *key)
{
    const fi_effect_entry *file = &board->files[board->count - 1];
    while (file > board->files && !fi_node_get(file->node, key))
        file--;
    const fi_node *node = fi_node_get(file->node, key);
    board->document = file->document;
    if (node)
        FI_PUSH(file->document->arena, board->merged, board->merged_count) = *node;
    else
        fi_document_fail(file->document, file->node->line, "the board needs \"%s\"", key);
    return node;
}

static int take_number(board_reader *board, const char *key, int min, int max)
{
    const fi_node *node = take(board, key);
    return fi_read_number(board->document, node, min, max, min);
}

/* A file may give one icon, and leave the others. */
static const fi_node *merge_icons(board_reader *board, const card_reader *reader)
{
    fi_arena *arena = board->files->document->arena;
    fi_node *icons = FI_NEW(arena, fi_node, 1), *items = NULL;
    const fi_node *first = fi_node_get(board->files->node, "icons");
    fi_names names = {0};
    for (size_t i = 0; first && first->kind == FI_NODE_MAP && i < first->count; i++)
        fi_names_add(&names, arena, first->items[i].key);
    for (const fi_effect_entry *file = board->files + board->count; file-- > board->files;) {
        const fi_node *map = fi_node_get(file->node, "icons");
        const bool is_map =
            map && fi_read_map(file->document, map, fi_names_join(&names, arena, " "));
        for (size_t i = 0; is_map && i < map->count; i++) {
            *icons = (fi_node){FI_NODE_MAP, .key = "icons", .items = items, .count = icons->count};
            const fi_node *icon = fi_node_get(map, map->items[i].key);
            /* Its words are read here first, so that a slip is told with its own place. */
            if (icon && !fi_node_get(icons, icon->key) &&
                fi_invaders_read_words(reader, file->document, icon))
                FI_PUSH(arena, items, icons->count) = map->items[i];
        }
    }
    *icons = (fi_node){FI_NODE_MAP, .key = "icons", .items = items, .count = icons->count};
    FI_PUSH(arena, board->merged, board->merged_count) = *icons;
    return icons;
}

static int read_term(fi_document *document, const fi_node *node, const fi_terms *terms, int line)
{
    const char *word = fi_read_text(document, node, "");
    const int found = fi_terms_find(terms, document->arena, fi_slice_of(word));
    const fi_names ids = fi_terms_ids(terms, document->arena);
    if (found == FI_UNKNOWN)
        fi_document_fail(document, line, "\"%s\" is none of %s", word,
                         fi_names_join(&ids, document->arena, ", "));
    return found == FI_UNKNOWN ? 0 : found;
}

static fi_term read_names(fi_document *document, const fi_node *node)
{
    fi_term term = {.id = fi_read_text(document, fi_node_get(node, "id"), "")};
    term.name[FI_ENGLISH] = term.id;
    fi_read_translated(document, node, "name", term.name);
    if (!*term.id)
        fi_document_fail(document, node->line, "this needs an \"id\"");
    return term;
}

static void read_zones(board_reader *board, invaders_cards *all)
{
    const fi_node *list = take(board, "zones");
    fi_document *document = board->document;
    const size_t count = fi_read_list(document, list);
    if (list && (!count || count > MOST_ZONES))
        fi_document_fail(document, list->line, "a board has 1 to %d zones", MOST_ZONES);
    for (size_t i = 0; list && i < count && !document->failed &&
                       fi_read_map(document, &list->items[i], "id name name_fr power");
         i++) {
        const fi_node *node = &list->items[i];
        FI_PUSH(document->arena, all->zones.items, all->zones.count) = read_names(document, node);
        all->zone_power[i] =
            fi_read_number(document, fi_node_get(node, "power"), 0, MOST_NUMBER, 0);
    }
    list = take(board, "falls");
    document = board->document;
    if (!list)
        return;
    if (fi_read_list(document, list) > MOST_ZONES)
        fi_document_fail(document, list->line, "\"falls\" has at most %d items", MOST_ZONES);
    for (size_t i = 0; !document->failed && i < list->count; i++)
        for (size_t j = 0, zones = fi_read_list(document, &list->items[i]); j < zones; j++)
            all->falls[i] |=
                1U << read_term(document, &list->items[i].items[j], &all->zones, list->line);
}

static void read_strategies(board_reader *board, card_reader *reader)
{
    invaders_cards *all = reader->all;
    const fi_node *list = take(board, "strategies");
    fi_document *document = board->document;
    const size_t count = fi_read_list(document, list);
    if (count > MOST_STRATEGIES)
        fi_document_fail(document, list->line, "over the limit of %d strategies", MOST_STRATEGIES);
    for (size_t i = 0; i < count && !document->failed &&
                       fi_read_map(document, &list->items[i], "id name name_fr side abilities");
         i++) {
        const fi_node *node = &list->items[i];
        fi_term *term = FI_NEW(document->arena, fi_term, 1);
        *term = read_names(document, node);
        invaders_card *card = &all->cards[all->count + all->strategy_count++];
        *card = (invaders_card){term->name, .id = term->id};
        card->side =
            read_term(document, fi_node_get(node, "side"), &all->set->factions, node->line);
        reader->gaps = &reader->effects->coverage[all->count + (int)i].gaps;
        fi_invaders_read_abilities(reader, document, fi_node_get(node, "abilities"), card);
        if (reader->gaps->count)
            fi_names_add(&reader->effects->unplayed[card->side], document->arena, *term->name);
    }
}

static word_set words_of_icon(const card_reader *reader, fi_document *document, const char *icon)
{
    return fi_invaders_read_words(reader, document, fi_node_get(reader->icons, icon));
}

bool fi_invaders_read_board(card_reader *reader, const fi_effect_entry *files, size_t count)
{
    invaders_cards *all = reader->all;
    board_reader board = {files, count, .document = files->document};
    for (size_t i = 0; i < count; i++)
        if (!fi_read_map(files[i].document, files[i].node, KEYS))
            return false;
    const fi_node *attacker = take(&board, "attacker");
    all->attacker =
        read_term(board.document, attacker, &all->set->factions, attacker ? attacker->line : 0);
    all->draws = take_number(&board, "draws", 1, MOST_NUMBER);
    all->slots = take_number(&board, "slots", 1, MOST_SLOTS);
    all->heroes = take_number(&board, "heroes", 0, MOST_NUMBER);
    all->ops_tokens = take_number(&board, "ops_tokens", 0, MOST_NUMBER);
    const fi_node *stays = take(&board, "stays");
    all->stays = fi_read_names(board.document, stays);
    reader->icons = merge_icons(&board, reader);
    all->hero_words = words_of_icon(reader, files->document, "hero");
    all->ops_words = words_of_icon(reader, files->document, "ops-centre");
    read_zones(&board, all);
    read_strategies(&board, reader);
    fi_node *merged = FI_NEW(files->document->arena, fi_node, 1);
    *merged = (fi_node){FI_NODE_MAP, .items = board.merged, .count = board.merged_count};
    all->board = merged;
    for (size_t i = 0; i < count; i++)
        if (files[i].document->failed)
            return false;
    return true;
}
