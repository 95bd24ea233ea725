/* fi-event new and set. */
#include "cards/sets/design.h"
#include "event.h"

static void read_points(cli *app, int points[3])
{
    static const fi_result order[] = {FI_RESULT_WON, FI_RESULT_DRAWN, FI_RESULT_LOST};
    const fi_names given = fi_names_split(app->arena, cli_text(app, "points"), ',');
    for (size_t i = 0; i < FI_COUNT(order); i++) {
        long number = 0;
        if (given.count != FI_COUNT(order) ||
            !fi_slice_number(fi_slice_of(given.items[i]), !i, FI_MOST_POINTS, &number))
            cli_usage(app,
                      "--points takes those of a win, a draw and a loss, up to %d, as in 3,1,0",
                      FI_MOST_POINTS);
        points[order[i]] = (int)number;
    }
}

static fi_event_settings read_settings(cli *app, fi_event_settings old)
{
    fi_event_settings settings = old;
    settings.name = cli_flag(app, "name") ? cli_text(app, "name") : old.name;
    settings.rounds = (int)cli_number(app, "rounds", old.rounds);
    settings.cut = (int)cli_number(app, "cut", old.cut);
    settings.table_size = (int)cli_number(app, "table-size", old.table_size);
    settings.best_of = (int)cli_number(app, "best-of",
                                       settings.table_size > 2 ? 1
                                       : old.table_size == 2   ? old.best_of
                                                               : 3);
    settings.team_size = (int)cli_number(app, "team-size", old.team_size);
    settings.shows_lists = cli_choice(app, "lists", old.shows_lists);
    settings.has_third_place = cli_choice(app, "third-place", old.has_third_place);
    if (cli_flag(app, "points"))
        read_points(app, settings.points);
    return settings;
}

static const fi_format *format_for(cli *app)
{
    cli_at_most_one(app, "draft format");
    cli_at_most_one(app, "draft cards");
    cli_at_most_one(app, "draft with");
    if (!cli_flag(app, "draft"))
        return cli_format(app, NULL);
    const fi_draft *draft = cli_open_draft(app, app->arena, cli_text(app, "draft"), false);
    cli_check(app, fi_draft_load_texts(draft, &app->error));
    return fi_draft_format(draft);
}

void event_new(cli *app)
{
    require_operands(app, 0, 0);
    cli_require_file(app, app->arguments.operands.items[0], "an event");
    const fi_event_plan plan = {
        format_for(app), (fi_event_style)cli_choice(app, "style", FI_SWISS),
        read_settings(app, (fi_event_settings){.best_of = 3, .table_size = 2}),
        cli_text(app, "seed")};
    fi_event *event = fi_event_begin(&app->context, app->arena, app->arguments.operands.items[0],
                                     &plan, &app->error);
    cli_check(app, event != NULL);
    const bool is_allowed = !cli_flag(app, "draft") || register_drafts(app, event, &(size_t){0});
    cli_check(app, !is_allowed || fi_event_create(event, &app->error));
    if (!cli_finish_change(app, &event->room, is_allowed))
        return;
    print_status(app, event);
    if (!cli_flag(app, "draft") && fi_cardset_awaits_sync(plan.format->set) &&
        !plan.format->trusts_unknown_cards)
        cli_warn(app,
                 "the event keeps the %s set as it is now, which is partial; with fi-sync first, "
                 "fewer lists are undecided",
                 plan.format->set->name);
}

void event_set(cli *app)
{
    bool changes = false;
    for (const fi_option *own = app->arguments.subcommand->options; own->name; own++)
        changes |= cli_flag(app, own->name);
    if (!changes)
        cli_usage(app, "set needs something to change, such as --rounds or --lists");
    fi_event *event = open_event(app, true, 0, 0);
    const fi_event_action action = {FI_DID_SET, .settings = read_settings(app, event->settings)};
    if (!cli_finish_change(app, &event->room, fi_event_do(event, action, &app->error)))
        return;
    print_status(app, event);
}
