/* Where data lives. */
#include "base/core/file.h"
#include "base/core/system.h"
#include "cards/context/folders.h"
#include "data_folder.h"

#include <errno.h>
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
    /* The XDG specification has a relative path ignored. */
    if (data_home && *data_home == '/')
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

const char *fi_user_texts_folder(fi_arena *arena, const char *user_folder, const fi_cardset *set)
{
    return user_folder ? fi_arena_print(arena, "%s/texts/%s", user_folder, set->game) : NULL;
}

/* A set whose folder cannot be entered is to be reported, not passed over for the bundled one. */
static bool is_in_closed_folder(fi_arena *arena, const char *path)
{
    return access(path, F_OK) != 0 && errno == EACCES &&
           fi_folder_exists(fi_path_folder(arena, path));
}

const char *fi_context_find_file(const fi_context *context, fi_arena *arena, const char *kind,
                                 const char *name, const char *ending)
{
    fi_names folders = fi_context_folders(context, arena, kind);
    for (size_t i = 0; *name && i < folders.count; i++) {
        const char *path = fi_arena_print(arena, "%s/%s%s", folders.items[i], name, ending);
        if (fi_file_exists(path) || (*ending == '/' && is_in_closed_folder(arena, path)))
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

fi_names fi_context_set_names(fi_context *context)
{
    return fi_context_list(context, &context->arena, "cards", "/set.yaml");
}
