/* fi-draft export: a pile, an arsenal, the pool or the log. */
#include "draft.h"

/* A list can name only a format that its reader can look up. */
static const char *findable_name(cli *app, const fi_format *format)
{
    fi_names names = fi_context_format_names(&app->context);
    return fi_names_has(&names, format->name) ? format->name : NULL;
}

static void export_seat(cli *app, const fi_draft *draft)
{
    const fi_format *format = fi_draft_format(draft);
    int seat = draft_seat(app, draft, FI_NONE, NULL);
    bool builds = cli_flag(app, "build");
    fi_tally pile = fi_draft_pile(draft, app->arena, seat);
    fi_list *list = builds ? fi_draft_build(draft, app->arena, seat, &app->error)
                           : draft_list_of(app, format, &pile);
    if (!list) {
        cli_fail(app, CLI_NO, "%s", app->error.message);
        return;
    }
    list->player = fi_draft_seat_name(draft, seat);
    list->format_name = builds ? findable_name(app, format) : NULL;
    draft_write_list(app, list, NULL);
    long left_out = pile.size - fi_list_size(list, FI_MAIN) - fi_list_size(list, FI_RESERVES);
    if (left_out)
        cli_note(app, "the format's rules for reserves leave out %ld of the pile's cards",
                 left_out);
}

static void export_pool(cli *app, const fi_draft *draft)
{
    fi_tally cards;
    if (!fi_draft_pool_seen(draft, app->arena, cli_flag(app, "all"), &cards, &app->error)) {
        cli_fail(app, CLI_NO, "%s", app->error.message);
        return;
    }
    draft_write_list(app, draft_list_of(app, fi_draft_format(draft), &cards), NULL);
}

static void export_log(cli *app, const fi_draft *draft)
{
    if (!app->json) {
        draft_print_log(app, draft);
        return;
    }
    json_t *events = fi_json_draft_events(draft, 0, FI_NONE);
    for (size_t i = 0; i < json_array_size(events); i++)
        cli_json(app, json_incref(json_array_get(events, i)));
    json_decref(events);
}

void draft_export(cli *app)
{
    const char *path = draft_path(app, false);
    cli_at_most_one(app, "seat rest all log");
    cli_needs(app, "build", "seat");
    void (*export)(cli *, const fi_draft *) = cli_flag(app, "seat")  ? export_seat
                                              : cli_flag(app, "log") ? export_log
                                                                     : export_pool;
    if (export == export_pool && !cli_flag(app, "rest") && !cli_flag(app, "all"))
        cli_usage(app, "say what to export: --seat SEAT, --rest, --all or --log");
    export(app, draft_open(app, path, FI_DRAFT_READ));
}
