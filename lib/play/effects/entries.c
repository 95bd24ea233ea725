#include "play/effects/entries.h"

#include "base/core/file.h"
#include "cards/sets/expansion.h"

enum { NEWEST_VERSION = 1 };

typedef struct {
    fi_effect_files *files;
    fi_effect_entry *entries;
    fi_arena *arena, scratch;
    fi_error *error;
} reader;

static void pass_over(reader *state, fi_document *document, const fi_node *node, const char *name)
{
    const fi_cardset *set = state->files->set;
    if (state->files->check)
        state->files->check(state->files->data, document, node);
    const char *near = fi_cardset_suggest(set, &state->scratch, name);
    fi_names_add(&state->files->effects->warnings, state->arena,
                 fi_arena_print(state->arena, "%s:%d: the %s set has no card \"%s\"%s%s%s",
                                document->file, node->line, set->name, name,
                                near ? "; did you mean \"" : "", near ? near : "",
                                near ? "\"?" : ""));
}

/* A later file's entries take the place of an earlier one's. */
static bool index_file(reader *state, fi_document *document, const fi_node *root, bool is_bundled)
{
    fi_effect_files *files = state->files;
    fi_read_version(document, root, NEWEST_VERSION);
    if (!fi_read_map(document, root, "version cards board"))
        return !document->failed;
    const fi_node *cards = fi_node_get(root, "cards"), *board = fi_node_get(root, "board");
    if (board)
        FI_PUSH(state->arena, files->boards, files->board_count) =
            (fi_effect_entry){document, board, is_bundled};
    for (size_t i = 0, count = fi_read_list(document, cards); cards && i < count; i++) {
        const fi_node *node = &cards->items[i];
        if (!fi_read_map(document, node, "name keywords abilities missing written_for"))
            break;
        const char *name = fi_read_text(document, fi_node_get(node, "name"), NULL);
        if (!name)
            return fi_document_fail(document, node->line,
                                    "this entry needs the \"name\" of its card");
        fi_arena_reset(&state->scratch);
        const fi_card *card = fi_cardset_find(files->set, &state->scratch, fi_slice_of(name));
        if (card && state->entries[card->index].document == document)
            return fi_document_fail(document, node->line, "\"%s\" is on line %d too; merge the two",
                                    name, state->entries[card->index].node->line);
        if (card)
            state->entries[card->index] = (fi_effect_entry){document, node, is_bundled};
        else if (!is_bundled)
            pass_over(state, document, node, name);
    }
    return !document->failed;
}

const fi_node *fi_effect_file_load(fi_document *document)
{
    return document->file ? fi_document_load_cached(document, FI_MAX_LIST_BYTES, "an effects file")
                          : NULL;
}

static bool index_folder(reader *state, const char *folder, bool is_bundled)
{
    fi_document *document = FI_NEW(state->arena, fi_document, 1);
    *document = (fi_document){.arena = state->arena, .error = state->error};
    document->file = folder ? fi_path_join(state->arena, folder, "effects.yaml") : NULL;
    if (!folder || !fi_file_exists(document->file))
        return true;
    const fi_node *root = fi_effect_file_load(document);
    return !document->failed && index_file(state, document, root, is_bundled);
}

/* An entry that was written for a card's old text would play in place of the new one. */
static bool index_expansions(reader *state, const fi_cardset *set)
{
    const fi_expansions *expansions = fi_cardset_expansions(set);
    for (size_t i = 0; i < expansions->count; i++) {
        const fi_expansion *expansion = &expansions->items[i];
        for (size_t card = 0; card < set->count; card++)
            if (fi_revision_changes(fi_expansion_revision(expansion, &set->cards[card]), "text"))
                state->entries[card] = (fi_effect_entry){0};
        if (!index_folder(state, expansion->folder, false))
            return false;
    }
    return true;
}

const fi_effect_entry *fi_effect_files_read(fi_effect_files *files, fi_document *own,
                                            const fi_node *root)
{
    const fi_cardset *set = files->set;
    reader state = {files, FI_NEW(own->arena, fi_effect_entry, set->count + 1), own->arena,
                    .error = own->error};
    const bool is_whole =
        index_folder(&state, set->game_folder, true) && index_folder(&state, set->folder, false) &&
        index_expansions(&state, set) && index_folder(&state, files->user_folder, false) &&
        (!root || index_file(&state, own, root, false));
    fi_arena_release(&state.scratch);
    return is_whole ? state.entries : NULL;
}
