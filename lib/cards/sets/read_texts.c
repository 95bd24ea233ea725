/* texts.yaml, which is read only when the texts are wanted. */
#include "base/core/file.h"
#include "cards/sets/private.h"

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

bool fi_cardset_read_texts(fi_cardset *set, const char *folder, fi_error *error)
{
    fi_arena *arena = set->private_->arena;
    if (!folder)
        return true;
    fi_document document = {
        .arena = arena, .file = fi_path_join(arena, folder, "texts.yaml"), .error = error};
    const fi_node *root = fi_file_exists(document.file)
                              ? fi_document_load_cached(&document, FI_MAX_SET_BYTES, "a card set")
                              : NULL;
    fi_read_version(&document, root, FI_SET_VERSION);
    const fi_node *list =
        fi_read_map(&document, root, "version cards") ? fi_node_get(root, "cards") : NULL;
    for (size_t i = 0, count = fi_read_list(&document, list); list && i < count; i++)
        read_card_texts(set, &document, &list->items[i]);
    return !document.failed;
}

bool fi_cardset_load_texts(fi_cardset *set, fi_error *error)
{
    if (set->private_->texts_loaded || !set->folder)
        return true;
    set->private_->texts_loaded = fi_cardset_read_texts(set, set->folder, error);
    return set->private_->texts_loaded;
}
