/* The arsenals and pools that come with a card set. */
#include "base/core/advice.h"
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/document/document.h"
#include "base/text/text.h"
#include "cards/sets/expansion.h"
#include "lists/read/stream.h"

#include <fi/prebuilt.h>

#include <string.h>

enum { NEWEST_VERSION = 1 };

/* The rest of the node is a list. */
static void take_about(fi_document *document, fi_prebuilt *prebuilt)
{
    const fi_node *whole = prebuilt->node, *about = fi_node_get(whole, "about");
    if (!about)
        return;
    const fi_names keys = fi_names_split(document->arena, FI_ABOUT_KEYS, ' ');
    for (size_t i = 0; i < keys.count; i++)
        fi_read_translated(document, about, keys.items[i], prebuilt->about[i]);
    fi_node *rest = FI_NEW(document->arena, fi_node, whole->count);
    *rest = (fi_node){FI_NODE_MAP, whole->line, .items = rest + 1};
    for (size_t i = 0; i < whole->count; i++)
        if (&whole->items[i] != about)
            rest[++rest->count] = whole->items[i];
    prebuilt->node = rest;
}

static bool read_folder(fi_arena *arena, const char *folder, fi_prebuilts *prebuilts,
                        fi_error *error)
{
    fi_document document = {.arena = arena,
                            .file = folder ? fi_path_join(arena, folder, "arsenals.yaml") : NULL,
                            .error = error};
    if (!document.file || !fi_file_exists(document.file))
        return true;
    const fi_node *root = fi_document_load_cached(&document, FI_MAX_SET_BYTES, N_("a card set"));
    fi_read_version(&document, root, NEWEST_VERSION);
    const fi_node *all =
        fi_read_map(&document, root, "version arsenals") ? fi_node_get(root, "arsenals") : NULL;
    for (size_t i = 0, count = fi_read_list(&document, all); all && i < count && !document.failed;
         i++) {
        fi_prebuilt prebuilt = {.node = &all->items[i]};
        fi_read_translated(&document, prebuilt.node, "name", prebuilt.name);
        if (!prebuilt.name[FI_ENGLISH])
            fi_document_fail(&document, prebuilt.node->line, _("this arsenal needs a \"name\""));
        prebuilt.handle = fi_arena_print(
            arena, "@%s", fi_text_slug(arena, fi_slice_of(prebuilt.name[FI_ENGLISH])));
        take_about(&document, &prebuilt);
        FI_PUSH(arena, prebuilts->items, prebuilts->count) = prebuilt;
    }
    return !document.failed;
}

bool fi_prebuilts_load(fi_arena *arena, const fi_cardset *set, fi_prebuilts *prebuilts,
                       fi_error *error)
{
    const fi_expansions *expansions = fi_cardset_expansions(set);
    *prebuilts = (fi_prebuilts){0};
    /* The first of one name is the one that is found. */
    for (size_t i = expansions->count; i-- > 0;)
        if (!read_folder(arena, expansions->items[i].folder, prebuilts, error))
            return false;
    return read_folder(arena, set->folder, prebuilts, error);
}

const fi_prebuilt *fi_prebuilts_find(const fi_prebuilts *prebuilts, fi_arena *scratch,
                                     const char *name, fi_error *error)
{
    const char *key = fi_text_key(scratch, fi_slice_of(name));
    fi_names handles = {0};
    for (int language = 0; language < FI_LANGUAGES; language++)
        for (size_t i = 0; *key && i < prebuilts->count; i++)
            if (!strcmp(fi_text_key(scratch, fi_slice_of(prebuilts->items[i].name[language])), key))
                return &prebuilts->items[i];
    for (size_t i = 0; i < prebuilts->count; i++)
        fi_names_add(&handles, scratch, prebuilts->items[i].handle);
    if (handles.count)
        fi_fail(error, _("there is no such arsenal; %s"), fi_text_advice(scratch, name, &handles));
    else
        fi_fail(error, _("this card set has no prebuilt arsenals; %s"),
                fi_advise(FI_ADVICE_SYNC_ARSENALS));
    return NULL;
}

fi_list *fi_prebuilt_list(fi_arena *arena, const fi_cardset *set, const fi_prebuilt *prebuilt)
{
    fi_list *list = fi_list_from_node(arena, set, prebuilt->handle, prebuilt->node);
    /* The lines of a file that the user never opens would only puzzle. */
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].line = 0;
    list->form = FI_FORM_TEXT;
    return list;
}
