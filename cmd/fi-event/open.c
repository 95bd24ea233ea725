/* The event's file, and its players as operands. */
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
    return cli_open_event(app, app->arena, app->arguments.operands.items[0], to_change);
}

fi_event *lock_event(cli *app, const fi_event *unlocked)
{
    fi_event *event = open_event(app, true, 0, SIZE_MAX);
    if (strcmp(event->room.commitment, unlocked->room.commitment) != 0)
        cli_die(app, "%s became another event while the lists were read", event->room.path);
    event->format = unlocked->format;
    return event;
}

int player_at(cli *app, const fi_event *event, size_t operand)
{
    return fi_event_find(event, app->arguments.operands.items[operand], &app->error);
}

bool is_season(const cli *app)
{
    return app->arguments.operands.count > 1 || cli_flag(app, "best");
}
