/* --to tts: a saved object, and its pictures beside it. */
#include "print.h"

#include <string.h>

void check_tabletop(cli *app)
{
    const char *base = cli_text(app, "base-url");
    fi_slice host = fi_slice_of(base);
    refuse_beside(app, "--to tts",
                  "overview sheet event no-cards missing-from page dpi " PAPER_OPTIONS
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

void deliver_tabletop(cli *app, const fi_print_job *job, const fi_tabletop *deck)
{
    const char *path = app->output_file, *base = cli_text(app, "base-url");
    const int stem = (int)(extension_of(path) - path);
    const size_t count = fi_tabletop_picture_count(deck);
    fi_names files = {0}, addresses = {0};
    for (size_t i = 0; i < count; i++) {
        fi_names_add(&files, app->arena,
                     i + 1 < count ? fi_arena_print(app->arena, "%.*s-%zu.png", stem, path, i + 1)
                                   : fi_arena_print(app->arena, "%.*s-back.png", stem, path));
        cli_require_replaceable(app, "-o", files.items[i]);
    }
    for (size_t i = 0; i < count; i++) {
        cli_check(app, fi_tabletop_write_picture(deck, i, &app->out, &app->error) &&
                           cli_write_file(app, files.items[i], fi_buffer_slice(&app->out)));
        app->out.length = 0;
        fi_names_add(&addresses, app->arena, fi_tabletop_address(app->arena, base, files.items[i]));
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
    fi_tabletop_write_object(deck, &addresses, &app->out);
}
