#include "common/folder.h"

#include "base/core/file.h"
#include "base/core/inputs.h"
#include "base/text/text.h"
#include "common/private.h"
#include "lists/model/origin.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

cli_folder cli_folder_open(cli *app, const char *option, bool replaces)
{
    const cli_folder folder = {cli_text(app, option), .replaces = replaces};
    if (!folder.path)
        return folder;
    app->is_private = true;
    const bool is_new = mkdir(folder.path, (mode_t)cli_new_mode(app, 0777, (fi_slice){0})) == 0;
    const int cause = errno;
    if (!is_new && !fi_folder_exists(folder.path))
        cli_die(app, "%s: cannot make this folder: %s", folder.path, strerror(cause));
    const char *own = fi_arena_print(app->arena, "%s/", fi_path_resolve(app->arena, folder.path));
    for (size_t i = 0; i < app->arguments.operands.count; i++) {
        const char *operand = app->arguments.operands.items[i];
        /* Now, since a file is written here before the last of them is read. */
        fi_inputs_add_folder(operand);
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
    const char *part = list->origin.part;
    const fi_slice choices[] = {
        fi_slice_of(list->player),
        fi_slice_of(part && !strchr(part, '.') ? part : fi_list_owner_by_file(list, arena)),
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

/* Not with fi_file_read(), which would make it an input. */
static fi_slice read_start(fi_buffer *bytes, const char *path, size_t most)
{
    FILE *file = fopen(path, "r");
    if (file) {
        bytes->length = fread(fi_buffer_reserve(bytes, most), 1, most, file);
        fclose(file);
    }
    return fi_buffer_slice(bytes);
}

void cli_folder_put(cli *app, cli_folder *folder, const char *path, fi_slice contents)
{
    enum { TELLING_BYTES = 1024 };
    fi_buffer bytes = {0};
    const bool exists = fi_file_exists(path);
    const fi_slice old = read_start(&bytes, path, contents.length + TELLING_BYTES);
    const bool is_same = exists && old.length == contents.length &&
                         !memcmp(old.data, contents.data, old.length),
               is_foreign = exists && folder->is_own && !folder->is_own(old);
    fi_buffer_release(&bytes);
    if (is_foreign)
        cli_fail(app, CLI_TROUBLE,
                 "%s is there already and is from no earlier run, so it is left as it is; choose "
                 "another folder",
                 path);
    else if (exists && !is_same && !folder->replaces)
        cli_fail(app, CLI_TROUBLE,
                 "%s is there already and differs, so it is left as it is; --force replaces it",
                 path);
    else if (!is_same && !cli_write_file(app, path, contents))
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
    else
        folder->written++;
}
