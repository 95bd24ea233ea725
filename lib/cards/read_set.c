/* set.yaml, the game.yaml under it, and texts.yaml. */
#include "cards/private.h"

#include <fi/csv.h>
#include <fi/file.h>
#include <fi/text.h>

#include <string.h>

static const char *find_game(fi_arena *arena, const fi_cardset *set, const fi_names *folders)
{
    if (set->folder && fi_file_exists(fi_path_join(arena, set->folder, "game.yaml")))
        return set->folder;
    for (size_t i = 0; *set->game && i < folders->count; i++) {
        const char *folder = fi_path_join(arena, folders->items[i], set->game);
        if (fi_file_exists(fi_path_join(arena, folder, "game.yaml")))
            return folder;
    }
    return NULL;
}

static void read_game(fi_cardset *set, const fi_names *folders, fi_document *set_document,
                      const fi_node *set_root)
{
    const fi_node *name = fi_node_get(set_root, "game");
    fi_arena *arena = set_document->arena;
    set->game = fi_text_slug(arena, fi_slice_of(fi_read_text(set_document, name, FI_DEFAULT_GAME)));
    set->game_folder = find_game(arena, set, folders);
    set->game_title = set->default_format = set->game;
    /* A set that brings its own factions can do without. */
    if (!set->game_folder && !fi_node_get(set_root, "factions"))
        fi_document_fail(set_document, name ? name->line : 0,
                         "unknown game \"%s\": it has no folder in %s, "
                         "and there is no game.yaml beside the set",
                         set->game, folders->items[folders->count - 1]);
    if (set_document->failed || !set->game_folder)
        return;
    fi_document document = {.arena = arena,
                            .file = fi_path_join(arena, set->game_folder, "game.yaml"),
                            .error = set_document->error};
    const fi_node *root = fi_document_load(&document, FI_MAX_LIST_BYTES, "a game");
    fi_read_version(&document, root, FI_SET_VERSION);
    if (fi_read_map(&document, root, "version title format " FI_GAME_KEYS)) {
        set->game_title = fi_read_text(&document, fi_node_get(root, "title"), set->game);
        set->default_format = fi_read_text(&document, fi_node_get(root, "format"), set->game);
        fi_cardset_read_game_keys(set, &document, root);
    }
    set_document->failed = document.failed;
}

/* A map with the columns as its keys, whose values each row then fills in. */
static fi_node *read_columns(fi_document *document, const fi_node *columns)
{
    if (!columns)
        return NULL;
    fi_names names = fi_read_names(document, columns);
    fi_node *cells = FI_NEW(document->arena, fi_node, names.count);
    for (size_t i = 0; i < names.count; i++)
        cells[i] = (fi_node){.key = names.items[i], .line = columns->line};
    fi_read_map(document, &(fi_node){.kind = FI_NODE_MAP, .items = cells, .count = names.count},
                FI_CARD_KEYS);
    return cells;
}

static bool has_width(fi_document *document, size_t values, size_t columns, int line)
{
    return values == columns ||
           fi_document_fail(
               document, line,
               "this row has %zu value%s, but \"columns\" names %zu; write ~ for an unknown fact",
               values, fi_plural((long)values), columns);
}

static bool fill_cells(fi_document *document, fi_node *cells, size_t count, const fi_node *row)
{
    if (!has_width(document, row->count, count, row->line))
        return false;
    for (size_t i = 0; i < count; i++) {
        const char *key = cells[i].key;
        cells[i] = row->items[i];
        cells[i].key = key;
    }
    return true;
}

static void read_cards(fi_cardset *set, fi_document *document, const fi_node *list,
                       const fi_node *columns)
{
    size_t count = fi_read_list(document, list);
    if (!list)
        return;
    if (count > FI_MAX_CARDS) {
        fi_document_fail(document, list->items[FI_MAX_CARDS].line, FI_SET_TOO_LARGE);
        return;
    }
    size_t column_count = fi_read_list(document, columns);
    fi_node *cells = read_columns(document, columns);
    set->cards = FI_NEW(document->arena, fi_card, count);
    for (; set->count < count && !document->failed; set->count++) {
        const fi_node *item = &list->items[set->count];
        const fi_node row = {
            .kind = FI_NODE_MAP, .line = item->line, .items = cells, .count = column_count};
        bool is_row = columns && item->kind == FI_NODE_LIST;
        if (is_row ? fill_cells(document, cells, column_count, item)
                   : fi_read_map(document, item, FI_CARD_KEYS))
            fi_card_read(&set->cards[set->count], set, document, is_row ? &row : item);
        set->cards[set->count].index = item->line;
    }
}

/* In a table, a list is one cell with commas. */
static void read_table_row(fi_cardset *set, fi_document *document, fi_node *cells, size_t count,
                           fi_names values, int line)
{
    if (!has_width(document, values.count, count, line))
        return;
    for (size_t i = 0; i < count; i++) {
        bool unknown = !strcmp(values.items[i], "~");
        cells[i] = (fi_node){unknown ? FI_NODE_NULL : FI_NODE_TEXT, line, cells[i].key,
                             .text = unknown ? NULL : values.items[i]};
    }
    fi_card *card = &set->cards[set->count++];
    fi_card_read(card, set, document,
                 &(fi_node){.kind = FI_NODE_MAP, .line = line, .items = cells, .count = count});
    card->index = line;
}

/* One scalar with a line a card. libyaml's cost is by the scalar, so this loads much faster. */
static void read_table(fi_cardset *set, fi_document *document, const fi_node *table,
                       const fi_node *columns)
{
    size_t column_count = fi_read_list(document, columns);
    fi_node *cells = read_columns(document, columns);
    size_t lines = 1;
    for (const char *at = table->text; (at = strchr(at, '\n')) && *++at;)
        lines++;
    if (lines > FI_MAX_CARDS)
        fi_document_fail(document, table->line, FI_SET_TOO_LARGE);
    set->cards = FI_NEW(document->arena, fi_card, document->failed ? 0 : lines);
    fi_slice rest = fi_slice_of(table->text);
    fi_slice row;
    for (int line = table->line + 1; !document->failed && fi_slice_next(&rest, '\n', &row); line++)
        if (fi_slice_trim(row).length)
            read_table_row(set, document, cells, column_count,
                           fi_csv_read_row(document->arena, &row, '|'), line);
}

static void read_header(fi_cardset *set, fi_document *document, const fi_node *root)
{
    set->name = fi_read_text(document, fi_node_get(root, "name"), set->name);
    set->title = fi_read_text(document, fi_node_get(root, "title"), NULL);
    set->date = fi_read_text(document, fi_node_get(root, "date"), NULL);
    set->source = fi_read_text(document, fi_node_get(root, "source"), NULL);
    set->complete = fi_read_flag(document, fi_node_get(root, "complete"), false);
    set->made_up = fi_read_flag(document, fi_node_get(root, "made_up"), false);
    set->private_->mark = fi_read_text(document, fi_node_get(root, "mark"), NULL);
}

fi_cardset *fi_cardset_read(fi_document *document, const fi_node *root, const char *folder,
                            const fi_names *game_folders)
{
    fi_arena *arena = document->arena;
    fi_cardset *set = FI_NEW(arena, fi_cardset, 1);
    set->private_ = FI_NEW(arena, struct fi_cardset_private, 1);
    set->private_->arena = arena;
    set->folder = folder;
    set->name = fi_text_line(arena, fi_slice_of(folder ? folder : document->file));
    const fi_node *cards = root->kind == FI_NODE_LIST ? root : fi_node_get(root, "cards");
    fi_read_version(document, root, FI_SET_VERSION);
    if (cards != root && fi_read_map(document, root,
                                     "version name title game date source complete made_up mark "
                                     "columns cards " FI_GAME_KEYS))
        read_header(set, document, root);
    if (!cards)
        fi_document_fail(document, root->line,
                         "a card set needs a list of \"cards\"; see fi-set(5)");
    read_game(set, game_folders, document, root);
    fi_cardset_read_game_keys(set, document, root);
    const fi_node *columns = fi_node_get(root, "columns");
    if (columns && cards && cards->kind == FI_NODE_TEXT)
        read_table(set, document, cards, columns);
    else
        read_cards(set, document, cards, columns);
    if (!document->failed)
        fi_cardset_index(set, document);
    return document->failed ? NULL : set;
}

static void read_card_texts(fi_cardset *set, fi_document *document, const fi_node *map)
{
    if (!fi_read_map(document, map, "name " FI_CARD_TEXT_KEYS))
        return;
    const char *name = fi_read_text(document, fi_node_get(map, "name"), "");
    const fi_card *card = fi_cardset_find(set, document->arena, fi_slice_of(name));
    if (card)
        fi_card_read_texts(&set->cards[card->index], document, map);
    else
        fi_document_fail(document, map->line, "set.yaml has no card \"%s\"", name);
}

bool fi_cardset_load_texts(fi_cardset *set, fi_error *error)
{
    fi_arena *arena = set->private_->arena;
    if (set->private_->texts_loaded || !set->folder)
        return true;
    fi_document document = {
        .arena = arena, .file = fi_path_join(arena, set->folder, "texts.yaml"), .error = error};
    const fi_node *root = fi_file_exists(document.file)
                              ? fi_document_load(&document, FI_MAX_SET_BYTES, "a card set")
                              : NULL;
    fi_read_version(&document, root, FI_SET_VERSION);
    const fi_node *list =
        fi_read_map(&document, root, "version cards") ? fi_node_get(root, "cards") : NULL;
    for (size_t i = 0, count = fi_read_list(&document, list); list && i < count; i++)
        read_card_texts(set, &document, &list->items[i]);
    set->private_->texts_loaded = !document.failed;
    return !document.failed;
}

const char *fi_cardset_describe(const fi_cardset *set, fi_arena *arena)
{
    return fi_arena_print(arena, "%s (%s%s%s)", set->name, set->made_up ? "made up, " : "",
                          set->complete ? "" : "partial, ", set->date ? set->date : "undated");
}
