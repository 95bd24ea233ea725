#include "cards/sets/figures.h"

#include "base/core/file.h"
#include "base/document/document.h"

enum { NEWEST_VERSION = 1 };

bool fi_game_figures(fi_terms *figures, fi_arena *arena, const fi_cardset *set, fi_error *error)
{
    fi_document document = {.arena = arena, .error = error};
    document.file = set->game_folder ? fi_path_join(arena, set->game_folder, "figures.yaml") : NULL;
    *figures = (fi_terms){0};
    if (!document.file || !fi_file_exists(document.file))
        return true;
    const fi_node *root = fi_document_load(&document, FI_MAX_LIST_BYTES, "a game's figures");
    fi_read_version(&document, root, NEWEST_VERSION);
    fi_read_map(&document, root, "version figures");
    const fi_node *list = fi_node_get(root, "figures");
    for (size_t i = 0, count = fi_read_list(&document, list);
         i < count && fi_read_map(&document, &list->items[i], "id name name_fr"); i++) {
        const fi_node *node = &list->items[i];
        fi_term term = {.id = fi_read_text(&document, fi_node_get(node, "id"), NULL)};
        term.name[FI_ENGLISH] = term.id;
        fi_read_translated(&document, node, "name", term.name);
        if (!term.id)
            return fi_document_fail(&document, node->line, "a figure needs an id; add one");
        FI_PUSH(arena, figures->items, figures->count) = term;
    }
    return !document.failed;
}

const fi_figure *fi_card_figure(const fi_card *card, const char *id)
{
    for (size_t i = 0; i < card->figure_count; i++)
        if (!strcmp(card->figures[i].name, id))
            return &card->figures[i];
    return NULL;
}
