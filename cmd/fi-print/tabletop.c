/* --to tts: a saved object, and its pictures beside it. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "print.h"

#include <glib.h>
#include <string.h>

void check_tabletop(cli *app)
{
    const char *base = cli_text(app, "base-url");
    fi_slice host = fi_slice_of(base);
    refuse_beside(app, "--to tts",
                  "overview sheet event no-cards missing-from changed-since page dpi " PAPER_OPTIONS
                  " " REFERENCE_OPTIONS);
    if (!takes_many_files(app->output_file))
        cli_usage(app, "--to tts writes pictures beside its file; name one, as in -o deck.json");
    if (base && (!(fi_slice_skip(&host, "https://") || fi_slice_skip(&host, "http://")) ||
                 !host.length || *host.data == '/' || strpbrk(base, " ?#")))
        cli_usage(app,
                  "--base-url takes the address of a folder, such as https://example.org/cards, "
                  "not \"%s\"",
                  base);
}

/* Where the picture in `path` will be: by its name under `base`, or for NULL on this computer. */
static const char *address_of(fi_arena *arena, const char *base, const char *path)
{
    fi_slice folder = fi_slice_of(base);
    while (fi_slice_ends_with_any(folder, "/"))
        folder.length--;
    char *name =
        g_uri_escape_string(base ? fi_path_name(path) : fi_path_resolve(arena, path), "/", false);
    const char *address = base ? fi_arena_print(arena, "%s/%s", fi_text_line(arena, folder), name)
                               : fi_arena_print(arena, "file://%s", name);
    g_free(name);
    return address;
}

void deliver_tabletop(cli *app, fi_print_job *job)
{
    const char *path = app->output_file, *base = cli_text(app, "base-url");
    const int stem = (int)(extension_of(path) - path);
    const size_t count = fi_print_paginate(job);
    fi_names files = {0}, addresses = {0};
    for (size_t i = 0; i < count; i++) {
        fi_names_add(&files, app->arena,
                     i + 1 < count ? fi_arena_print(app->arena, "%.*s-%zu.png", stem, path, i + 1)
                                   : fi_arena_print(app->arena, "%.*s-back.png", stem, path));
        cli_require_replaceable(app, "-o", files.items[i]);
    }
    for (size_t i = 0; i < count; i++) {
        cli_check(app, fi_print_write(job, FI_PRINT_PNG, i + 1, &app->out, &app->error) &&
                           cli_write_file(app, files.items[i], fi_buffer_slice(&app->out)));
        app->out.length = 0;
        fi_names_add(&addresses, app->arena, address_of(app->arena, base, files.items[i]));
    }
    tell_warnings(app, job);
    const char *names = fi_names_join(&files, app->arena, ", ");
    if (base)
        cli_note(app, "upload these to %s: %s", base, names);
    else
        cli_note(app,
                 "wrote %s, which only this computer will show; for other players, host them "
                 "and give --base-url",
                 names);
    fi_print_write_tabletop(job, &addresses, &app->out);
}
