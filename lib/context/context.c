/* Where data lives, and the sets that have been loaded from there. */
#include "base/system.h"
#include "cards/design.h"
#include "cards/read.h"
#include "context/folders.h"
#include "data_folder.h"

#include <fi/file.h>
#include <fi/text.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const char *find_data_folder(fi_arena *arena)
{
    const char *programs = fi_program_folder(arena);
    if (!programs)
        return FI_DATA_FOLDER;
    const char *beside = fi_path_join(arena, fi_path_folder(arena, programs), "share/fi-toolkit");
    return fi_folder_exists(fi_path_join(arena, beside, "cards/games")) ? beside : FI_DATA_FOLDER;
}

void fi_context_init(fi_context *context, const char *data_folder)
{
    *context = (fi_context){.cards = setting("FI_CARDS")};
    fi_arena *arena = &context->arena;
    const char *data_home = setting("XDG_DATA_HOME");
    const char *home = setting("HOME");
    if (data_home)
        context->user_folder = fi_path_join(arena, data_home, "fi-toolkit");
    else if (home)
        context->user_folder = fi_path_join(arena, home, ".local/share/fi-toolkit");
    context->data_folder =
        data_folder ? fi_arena_copy(arena, fi_slice_of(data_folder)) : find_data_folder(arena);
}

void fi_context_release(fi_context *context)
{
    fi_arena_release(&context->arena);
    *context = (fi_context){0};
}

fi_names fi_context_folders(const fi_context *context, fi_arena *arena, const char *kind)
{
    fi_names folders = {0};
    if (context->user_folder) {
        fi_names_add(&folders, arena, fi_path_join(arena, context->user_folder, kind));
        fi_names_add(&folders, arena, context->user_folder);
    }
    fi_names_add(&folders, arena, fi_path_join(arena, context->data_folder, kind));
    return folders;
}

const char *fi_context_find_file(const fi_context *context, fi_arena *arena, const char *kind,
                                 const char *name, const char *ending)
{
    fi_names folders = fi_context_folders(context, arena, kind);
    for (size_t i = 0; *name && i < folders.count; i++) {
        const char *path = fi_arena_print(arena, "%s/%s%s", folders.items[i], name, ending);
        if (fi_file_exists(path))
            return path;
    }
    return NULL;
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

fi_names fi_context_list(const fi_context *context, fi_arena *arena, const char *kind,
                         const char *ending)
{
    fi_names folders = fi_context_folders(context, arena, kind);
    fi_names names = {0};
    for (size_t i = 0; i < folders.count; i++) {
        fi_names found;
        fi_error absent;
        fi_folder_list(arena, folders.items[i], &found, &absent);
        for (size_t j = 0; j < found.count; j++) {
            fi_slice stem = fi_slice_of(found.items[j]);
            fi_slice_chop(&stem, ending);
            const char *name = fi_arena_copy(arena, stem);
            if (!fi_names_has(&names, name) &&
                fi_context_find_file(context, arena, kind, name, ending))
                fi_names_add(&names, arena, name);
        }
    }
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

fi_names fi_context_set_names_in(const fi_context *context, fi_arena *arena)
{
    return fi_context_list(context, arena, "cards", "/set.yaml");
}

fi_names fi_context_set_names(fi_context *context)
{
    return fi_context_set_names_in(context, &context->arena);
}

static const char *find_set_file(const fi_context *context, fi_arena *arena, const char *name,
                                 fi_error *error)
{
    const char *named =
        strchr(name, '/') ? NULL : fi_context_find_file(context, arena, "cards", name, "/set.yaml");
    if (named)
        return named;
    if (fi_folder_exists(name))
        return fi_path_join(arena, name, "set.yaml");
    if (fi_file_exists(name) || strchr(name, '/'))
        return name;
    fi_names names = fi_context_set_names_in(context, arena);
    if (names.count)
        fi_fail(error, "unknown card set \"%s\"; %s", name, fi_text_advice(arena, name, &names));
    else
        fi_fail(error, "no card sets in %s; install fi-toolkit again", context->data_folder);
    return NULL;
}

fi_cardset *fi_context_read_set_in(const fi_context *context, fi_document *document,
                                   const fi_node *root, const char *folder)
{
    const fi_names games = fi_context_folders(context, document->arena, "cards/games");
    return fi_cardset_read(document, root, folder, &games);
}

/* Whether the set in this file is bundled, or is one that a sync wrote. */
static bool is_stock(const fi_context *context, fi_arena *arena, const char *file)
{
    const char *folder = fi_path_resolve(arena, fi_path_folder(arena, file));
    const char *bundled =
        fi_arena_print(arena, "%s/cards/%s/set.yaml", context->data_folder, fi_path_name(folder));
    return fi_file_is_same(file, bundled) ||
           (!strcmp(fi_path_name(file), "set.yaml") &&
            fi_file_exists(fi_path_join(arena, folder, "sync.yaml")));
}

fi_cardset *fi_context_set(fi_context *context, const char *name, fi_error *error)
{
    fi_arena *arena = &context->arena;
    if (!name)
        name = context->cards ? context->cards : FI_DEFAULT_GAME;
    fi_cardset *const *known = fi_index_find(&context->sets, fi_slice_of(name));
    if (known)
        return *known;
    fi_arena scratch = {0};
    const char *file = find_set_file(context, &scratch, name, error);
    file = file ? fi_arena_copy(arena, fi_slice_of(file)) : NULL;
    fi_arena_release(&scratch);
    fi_document document = {.arena = arena, .file = file, .error = error, .is_card_set = true};
    const fi_node *root = file ? fi_document_load(&document, FI_MAX_SET_BYTES, "a card set") : NULL;
    if (!root)
        return NULL;
    name = fi_arena_copy(arena, fi_slice_of(name));
    bool has_folder = !strcmp(fi_path_name(document.file), "set.yaml");
    fi_cardset **set = FI_NEW(arena, fi_cardset *, 1);
    *set = fi_context_read_set_in(context, &document, root,
                                  has_folder ? fi_path_folder(arena, document.file) : NULL);
    if (*set && !is_stock(context, arena, file))
        fi_cardset_call_home_made(*set);
    if (*set)
        fi_index_add(&context->sets, arena, fi_slice_of(name), set);
    return *set;
}

fi_cardset *fi_context_read_set(fi_context *context, fi_document *document, const fi_node *root)
{
    return fi_context_read_set_in(context, document, root, NULL);
}
