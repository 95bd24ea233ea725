#include "common/rooms.h"

fi_draft *cli_open_draft(cli *app, fi_arena *arena, const char *path, bool to_change)
{
    if (to_change)
        cli_require_file(app, path, "a draft");
    fi_draft *draft = fi_draft_open_in(&app->context, arena, path, to_change, &app->error);
    if (!draft)
        cli_die(app, "%s", app->error.message);
    return draft;
}

fi_event *cli_open_event(cli *app, fi_arena *arena, const char *path, bool to_change)
{
    if (to_change)
        cli_require_file(app, path, "an event");
    fi_event *event = fi_event_open(&app->context, arena, path, to_change, &app->error);
    if (!event)
        cli_die(app, "%s", app->error.message);
    return event;
}

fi_season cli_open_season(cli *app, const fi_names *paths)
{
    fi_season season;
    cli_check(app, fi_season_open(&season, &app->context, app->arena, paths,
                                  (int)cli_number(app, "best", 0), &app->error));
    for (size_t i = 0; i < season.warnings.count; i++)
        cli_warn(app, "%s", season.warnings.items[i]);
    return season;
}

const char *cli_recovery_path(cli *app)
{
    const char *path = app->output_file;
    if (!path)
        cli_usage(app, "recover needs -o NEW, and leaves the damaged file as it is");
    app->output_file = NULL;
    return path;
}

bool cli_allow(cli *app, bool is_allowed)
{
    if (!is_allowed)
        cli_fail(app, CLI_NO, "%s", app->error.message);
    return is_allowed;
}

bool cli_finish_change(cli *app, fi_room *room, bool is_allowed)
{
    cli_check(app, !is_allowed || room->lock < 0 || fi_room_save(room, &app->error));
    fi_room_close(room);
    for (size_t i = 0; is_allowed && i < room->warnings.count; i++)
        cli_warn(app, "%s", room->warnings.items[i]);
    return cli_allow(app, is_allowed);
}
