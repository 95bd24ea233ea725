/* A set: its own keys, and under them its game.yaml or the set that it is laid over. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "cards/sets/private.h"
#include "cards/sets/set_bytes.h"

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

bool fi_cardset_has_same_game(const fi_cardset *set, fi_arena *scratch,
                              const fi_names *game_folders)
{
    const char *folder = find_game(scratch, set, game_folders);
    fi_stamp now = {0};
    if (!folder || !set->game_folder)
        return folder == set->game_folder;
    return !strcmp(folder, set->game_folder) &&
           fi_stamp_add_file(&now, fi_path_join(scratch, folder, "game.yaml")) &&
           fi_stamp_equal(&now, &set->private_->game_stamp);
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
    fi_stamp_add_file(&set->private_->game_stamp, document.file);
    const fi_node *root = fi_document_load(&document, FI_MAX_LIST_BYTES, "a game");
    fi_read_version(&document, root, FI_SET_VERSION);
    if (fi_read_map(&document, root, "version title format board " FI_GAME_KEYS)) {
        set->game_title = fi_read_text(&document, fi_node_get(root, "title"), set->game);
        set->default_format = fi_read_text(&document, fi_node_get(root, "format"), set->game);
        fi_cardset_read_game_keys(set, &document, root);
    }
    set_document->failed = document.failed;
}

static const char *text_at(const fi_set_source *source, const char *key, const char *fallback)
{
    return fi_read_text(source->document, fi_node_get(source->root, key), fallback);
}

static bool flag_at(const fi_set_source *source, const char *key, bool fallback)
{
    return fi_read_flag(source->document, fi_node_get(source->root, key), fallback);
}

static void read_heading(fi_cardset *set, const fi_set_source *source, const char *name)
{
    set->name = text_at(source, "name", name);
    set->title = text_at(source, "title", NULL);
    set->date = text_at(source, "date", set->date);
    set->source = text_at(source, "source", NULL);
    set->complete = flag_at(source, "complete", set->complete);
}

/* The last part of the path of its folder, or else of its file. */
static const char *label_of(const fi_set_source *source)
{
    fi_arena *arena = source->document->arena;
    const char *path =
        source->folder ? fi_path_resolve(arena, source->folder) : source->document->file;
    return fi_text_line(arena, fi_slice_of(fi_path_name(path)));
}

static void begin_alone(fi_cardset *set, const fi_set_source *source)
{
    fi_document *document = source->document;
    const char *path = source->folder ? source->folder : document->file;
    const fi_node *extends = fi_node_get(source->root, "extends");
    set->folder = source->folder;
    read_heading(set, source,
                 source->root ? fi_text_line(document->arena, fi_slice_of(path))
                              : fi_path_stem(document->arena, label_of(source)));
    set->made_up = flag_at(source, "made_up", false);
    set->private_->name = set->name;
    set->private_->mark = text_at(source, "mark", NULL);
    if (extends)
        fi_document_fail(document, extends->line,
                         "only a set in a file of its own can extend another");
    fi_expansions_read(&set->private_->expansions, document,
                       fi_node_get(source->root, "expansions"));
    read_game(set, source->game_folders, document, source->root);
}

/* The whole is named for all its parts, so that no report can pass for one on the base alone. */
static fi_expansion begin_over(fi_cardset *set, const fi_set_source *source)
{
    fi_document *document = source->document;
    fi_arena *arena = document->arena;
    fi_expansion expansion = {.file = label_of(source), .folder = source->folder};
    fi_cardset_copy(set, source->base);
    expansion.name = text_at(source, "name", fi_path_stem(arena, expansion.file));
    expansion.mark = text_at(source, "mark", NULL);
    if (source->extends)
        read_heading(set, source, expansion.name);
    else
        set->name = fi_arena_print(arena, "%s+%s", set->name, expansion.name);
    const fi_names keys = fi_names_split(arena, FI_GAME_KEYS, ' ');
    for (size_t i = 0; i < keys.count; i++)
        if (fi_node_get(source->root, keys.items[i]))
            fi_names_add(&expansion.game_keys, arena, keys.items[i]);
    const char *game = fi_text_slug(arena, fi_slice_of(text_at(source, "game", set->game)));
    if (strcmp(game, set->game) != 0)
        fi_document_fail(document, 0, "these cards are for %s, but the %s set is for %s", game,
                         source->base->name, set->game);
    if (set->private_->expansions.count == FI_MAX_NESTING)
        fi_document_fail(document, 0, FI_TOO_MANY_EXPANSIONS);
    return expansion;
}

static bool end_over(fi_set_reader *reader, fi_expansion *expansion)
{
    fi_document *document = reader->document;
    fi_expansions *expansions = &reader->set->private_->expansions;
    document->failed = !fi_cardset_read_texts(reader->set, expansion->folder, document->error);
    if (document->failed)
        return false;
    fi_expansion_record(expansion, reader);
    FI_PUSH(document->arena, expansions->items, expansions->count) = *expansion;
    return true;
}

/* Returns the node of its cards, if they are in the document. */
static const fi_node *check_root(const fi_set_source *source)
{
    const fi_node *root = source->root;
    if (!root || root->kind == FI_NODE_LIST)
        return root;
    const fi_node *cards = fi_node_get(root, "cards");
    fi_read_version(source->document, root, FI_SET_VERSION);
    fi_read_map(source->document, root,
                "version name title game date source complete made_up mark extends expansions "
                "columns cards " FI_GAME_KEYS);
    if (!cards)
        fi_document_fail(source->document, root->line,
                         "a card set needs a list of \"cards\"; see fi-set(5)");
    return cards;
}

fi_cardset *fi_cardset_read(const fi_set_source *source)
{
    fi_document *document = source->document;
    fi_cardset *set = FI_NEW(document->arena, fi_cardset, 1);
    fi_findings untold = {0};
    fi_set_reader reader = {set,
                            source->base,
                            document,
                            source->remarks ? source->remarks : &untold,
                            .file = document->file,
                            .place = document->file};
    fi_expansion expansion = {0};
    set->private_ = FI_NEW(document->arena, struct fi_cardset_private, 1);
    set->private_->arena = document->arena;
    const fi_node *cards = check_root(source);
    if (source->base)
        expansion = begin_over(set, source);
    else
        begin_alone(set, source);
    fi_cardset_read_game_keys(set, document, source->root);
    if (document->failed)
        return NULL;
    if (source->sheets) {
        fi_set_reader_reserve(&reader, 1);
        fi_set_reader_take_sheets(&reader, source->sheets);
    } else {
        fi_set_reader_take_cards(&reader, cards, fi_node_get(source->root, "columns"));
    }
    if (!fi_set_reader_end(&reader))
        return NULL;
    fi_cardset_index(set);
    return !source->base || end_over(&reader, &expansion) ? set : NULL;
}
