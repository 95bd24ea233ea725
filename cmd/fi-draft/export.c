/* fi-draft export: a pile, an arsenal, the pool or the log. */
#include "common/folder.h"
#include "draft.h"
#include "rooms/draft/arsenal.h"

/* A list can name only a format that its reader can look up. */
static const char *findable_name(cli *app, const fi_format *format)
{
    fi_names names = fi_context_format_names(&app->context);
    return fi_names_has(&names, format->name) ? format->name : NULL;
}

/* NULL, with the refusal told, if the pile makes no arsenal. */
static const fi_list *list_of_seat(cli *app, const fi_draft *draft, int seat)
{
    const fi_format *format = fi_draft_format(draft);
    bool builds = cli_flag(app, "build");
    fi_tally pile = fi_draft_pile(draft, app->arena, seat);
    fi_list *list = builds ? fi_draft_arsenal(draft, &app->scratch, seat, &app->error)
                           : draft_list_of(app, format, &pile);
    if (!cli_allow(app, list != NULL) || !list)
        return NULL;
    list->player = fi_draft_seat_name(draft, seat);
    list->format_name = builds ? findable_name(app, format) : NULL;
    long left_out = pile.size - fi_list_size(list, FI_MAIN) - fi_list_size(list, FI_RESERVES);
    if (left_out)
        cli_note(app, "the format's rules for reserves leave out %ld of %s's cards", left_out,
                 list->player);
    return list;
}

static void export_seat(cli *app, const fi_draft *draft)
{
    const fi_list *list = list_of_seat(app, draft, draft_seat(app, draft, FI_NONE, NULL));
    if (list)
        draft_write_list(app, list, NULL);
}

static void export_seats(cli *app, const fi_draft *draft)
{
    if (!cli_allow(app, fi_draft_may_see_pile(draft, FI_NONE, 0, &app->error)))
        return;
    cli_folder folder = cli_folder_open(app, "split", cli_flag(app, "force"));
    const fi_form form = cli_output_form(app, FI_FORM_TEXT);
    for (int seat = 0, written = 0; seat < fi_draft_get_status(draft).rules.seats; seat++) {
        fi_arena_reset(&app->scratch);
        const fi_list *list = list_of_seat(app, draft, seat);
        if (!list)
            continue;
        cli_print(app, "%s", written++ && !folder.path && form != FI_FORM_JSON ? "---\n" : "");
        draft_write_list(app, list, NULL);
        if (!folder.path)
            continue;
        const fi_slice text = fi_slice_of(fi_buffer_finish(&app->out, &app->scratch));
        cli_folder_put(app, &folder, cli_folder_path(app, &folder, list, cli_extension_of(form)),
                       text);
    }
    /* Some of the seats in one file could pass for all of them. */
    if (app->output_file && app->status != CLI_YES)
        app->out.length = 0;
    if (folder.path)
        cli_note(app, "%zu list%s written to %s", folder.written, fi_plural((long)folder.written),
                 folder.path);
}

static void export_pool(cli *app, const fi_draft *draft)
{
    fi_tally cards;
    if (!cli_allow(
            app, fi_draft_pool_seen(draft, app->arena, cli_flag(app, "all"), &cards, &app->error)))
        return;
    draft_write_list(app, draft_list_of(app, fi_draft_format(draft), &cards), NULL);
}

static void export_log(cli *app, const fi_draft *draft)
{
    if (!cli_print_rows(app, fi_json_draft_actions(draft, 0, FI_NONE), FI_DRAFT_ACTION_COLUMNS))
        draft_print_log(app, draft, 0, FI_NONE);
}

void draft_export(cli *app)
{
    const char *path = draft_path(app, false);
    const bool every_seat = cli_flag(app, "seats") || cli_flag(app, "split");
    cli_at_most_one(app, "seat seats rest all log");
    cli_at_most_one(app, "seat split rest all log");
    cli_at_most_one(app, "split output");
    cli_needs(app, "force", "split");
    if (cli_flag(app, "build") && !every_seat && !cli_flag(app, "seat"))
        cli_usage(app, "--build needs --seat, --seats or --split");
    void (*export)(cli *, const fi_draft *) = every_seat              ? export_seats
                                              : cli_flag(app, "seat") ? export_seat
                                              : cli_flag(app, "log")  ? export_log
                                                                      : export_pool;
    if (export == export_pool && !cli_flag(app, "rest") && !cli_flag(app, "all"))
        cli_usage(app, "say what to export: --seat SEAT, --seats, --rest, --all or --log");
    app->is_private = true;
    export(app, cli_open_draft(app, app->arena, path, false));
}
