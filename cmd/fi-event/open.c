/* The event's file, and refusals. */
#include "event.h"

#include <string.h>

void require_operands(cli *app, size_t fewest, size_t most)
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
    if (to_change)
        cli_require_file(app, app->arguments.operands.items[0], "an event");
    fi_event *event = fi_event_open(&app->context, app->arena, app->arguments.operands.items[0],
                                    to_change, &app->error);
    cli_check(app, event != NULL);
    return event;
}

fi_event *lock_event(cli *app, const fi_event *unlocked)
{
    fi_event *event = open_event(app, true, 0, SIZE_MAX);
    if (strcmp(event->room.commitment, unlocked->room.commitment) != 0)
        cli_die(app, "%s became another event while the lists were read", event->room.path);
    event->format = unlocked->format;
    return event;
}

void save_event(cli *app, fi_event *event)
{
    cli_check(app, fi_event_save(event, &app->error));
    fi_room_close(&event->room);
    for (size_t i = 0; i < event->warnings.count; i++)
        cli_warn(app, "%s", event->warnings.items[i]);
}

bool allowed(cli *app, bool succeeded)
{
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
