#include "common/folder.h"

#include "list/details.h"

#include <fi/file.h>
#include <fi/text.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

cli_folder cli_folder_open(cli *app, const char *option, bool replaces)
{
    const cli_folder folder = {cli_text(app, option), .replaces = replaces};
    if (!folder.path)
        return folder;
    const bool is_new = mkdir(folder.path, 0777) == 0;
    const int cause = errno;
    if (!is_new && !fi_folder_exists(folder.path))
        cli_die(app, "%s: cannot make this folder: %s", folder.path, strerror(cause));
    const char *own = fi_arena_print(app->arena, "%s/", fi_path_resolve(app->arena, folder.path));
    for (size_t i = 0; i < app->arguments.operands.count; i++) {
        const char *operand = app->arguments.operands.items[i];
        const char *input = fi_path_resolve(app->arena, operand);
        const char *inside = fi_arena_print(
            app->arena, "%s/", fi_folder_exists(input) ? input : fi_path_folder(app->arena, input));
        if (fi_folder_exists(input) ? strncmp(own, inside, strlen(inside)) != 0
                                    : strcmp(own, inside) != 0 || !replaces)
            continue;
        if (is_new)
            rmdir(folder.path);
        cli_usage(app,
                  "--%s %s would write among the entries, such as %s; choose a folder beside them",
                  option, folder.path, operand);
    }
    return folder;
}

static const char *name_for(fi_arena *arena, const fi_list *list)
{
    enum { LONGEST = 40 };
    const fi_list_details *details = fi_list_details_of(list);
    fi_slice file = fi_slice_of(fi_path_name(details->part   ? details->part
                                             : details->path ? details->path
                                                             : list->file));
    const char *dot = strrchr(file.data, '.');
    const fi_slice choices[] = {
        fi_slice_of(list->player),
        fi_slice_part(file, 0, dot ? (size_t)(dot - file.data) : file.length),
        fi_slice_of(list->name)};
    for (size_t i = 0; i < FI_COUNT(choices); i++) {
        const char *slug = fi_text_slug(
            arena, fi_slice_of(fi_text_shorten(arena, fi_text_line(arena, choices[i]), LONGEST)));
        if (*slug && strlen(slug) < NAME_MAX / 2)
            return slug;
    }
    return "list";
}

const char *cli_folder_path(cli *app, cli_folder *folder, const fi_list *list,
                            const char *extension)
{
    const char *base = name_for(app->arena, list), *name = base;
    /* Each name that is taken holds the last number that was tried after it. */
    long *last = fi_index_slot(&folder->names, app->arena, fi_slice_of(base), sizeof *last),
         *own = last;
    while (*own) {
        name = fi_arena_print(app->arena, "%s-%ld", base, ++*last);
        own = fi_index_slot(&folder->names, app->arena, fi_slice_of(name), sizeof *own);
    }
    *own = 1;
    return fi_path_join(app->arena, folder->path,
                        fi_arena_print(app->arena, "%s.%s", name, extension));
}

void cli_folder_put(cli *app, cli_folder *folder, const char *path, fi_slice contents)
{
    fi_arena arena = {0};
    fi_slice old = {0};
    const bool exists = fi_file_exists(path);
    const bool is_same =
        exists && fi_file_read(&arena, path, contents.length, "a list", &old, &app->error) &&
        old.length == contents.length && !memcmp(old.data, contents.data, old.length);
    fi_arena_release(&arena);
    if (!is_same && exists && (!folder->replaces || cli_is_draft(path)))
        cli_fail(app, CLI_TROUBLE, "%s is there already and differs, so it is left as it is%s",
                 path, folder->replaces ? "" : "; --force replaces it");
    else if (!is_same && !fi_file_replace(path, contents, &app->error))
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
    else
        folder->written++;
}
