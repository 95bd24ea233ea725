/* The event's file, and refusals. */
#include "event.h"

#include <string.h>

static void require_operands(cli *app, size_t fewest, size_t most)
{
    const size_t count = app->arguments.operands.count;
    const fi_command *own = app->arguments.subcommand;
    if (count < 1 + fewest || count - 1 > most)
        cli_usage(app, "%s takes %s%s", own->name, own->operands,
                  count > 1 + fewest && most ? "; a name with spaces needs quotes" : "");
}

fi_event *open_event(cli *app, bool to_change, size_t fewest, size_t most)
{
    require_operands(app, fewest, most);
    fi_event *event = fi_event_open(&app->context, app->arena, app->arguments.operands.items[0],
                                    to_change, &app->error);
    cli_check(app, event != NULL);
    return event;
}

fi_event *lock_event(cli *app, const fi_event *unlocked)
{
    fi_event *event = open_event(app, true, 0, SIZE_MAX);
    if (strcmp(event->log.commitment, unlocked->log.commitment) != 0)
        cli_die(app, "%s became another event while the lists were read", event->log.path);
    event->format = unlocked->format;
    return event;
}

void save_event(cli *app, fi_event *event)
{
    cli_check(app, fi_event_save(event, &app->error));
    fi_event_close(event);
    for (size_t i = 0; i < event->warnings.count; i++)
        cli_warn(app, "%s", event->warnings.items[i]);
}

bool allowed(cli *app, bool succeeded)
{
    if (!succeeded && app->json)
        cli_json(app, fi_json_refusal(app->error.message));
    if (!succeeded)
        cli_fail(app, CLI_NO, "%s", app->error.message);
    return succeeded;
}

int player_at(cli *app, const fi_event *event, size_t operand)
{
    const int player = fi_event_find(event, app->arguments.operands.items[operand], &app->error);
    allowed(app, player != FI_UNKNOWN);
    return player;
}

static fi_event_settings read_settings(const cli *app, fi_event_settings old)
{
    return (fi_event_settings){
        cli_flag(app, "name") ? cli_text(app, "name") : old.name,
        (int)cli_number(app, "rounds", old.rounds), (int)cli_number(app, "cut", old.cut),
        (int)cli_number(app, "best-of", old.best_of), cli_choice(app, "lists", old.shows_lists)};
}

void event_new(cli *app)
{
    require_operands(app, 0, 0);
    const fi_event_plan plan = {cli_format(app, NULL), (fi_style)cli_choice(app, "style", FI_SWISS),
                                read_settings(app, (fi_event_settings){.best_of = 3}),
                                cli_text(app, "seed")};
    const fi_event *event = fi_event_create(&app->context, app->arena,
                                            app->arguments.operands.items[0], &plan, &app->error);
    cli_check(app, event != NULL);
    print_status(app, event);
    if (!plan.format->set->complete && !plan.format->trusts_unknown_cards)
        cli_warn(app,
                 "the event keeps the %s set as it is now, which is partial; with fi-sync first, "
                 "fewer lists are undecided",
                 plan.format->set->name);
}

void event_set(cli *app)
{
    if (app->arguments.given_count == (size_t)(app->json + app->quiet))
        cli_usage(app, "set needs something to change, such as --rounds or --lists");
    fi_event *event = open_event(app, true, 0, 0);
    const fi_action action = {FI_DID_SET, .settings = read_settings(app, event->settings)};
    if (!allowed(app, fi_event_do(event, action, &app->error)))
        return;
    save_event(app, event);
    print_status(app, event);
}
