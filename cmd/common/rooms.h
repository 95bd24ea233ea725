/* Opening a draft or an event, and ending a change to one. */
#ifndef CLI_ROOMS_H
#define CLI_ROOMS_H

#include "common/cli.h"
#include "rooms/event/season.h"

#include <fi/draft.h>

/* Both die if the file cannot be opened. With `to_change`, end with cli_finish_change(). */
fi_draft *cli_open_draft(cli *app, fi_arena *arena, const char *path, bool to_change);
fi_event *cli_open_event(cli *app, fi_arena *arena, const char *path, bool to_change);
/* With --best. It tells the warnings. */
fi_season cli_open_season(cli *app, const fi_names *paths);
/* The new file of a `recover`, from -o, which then takes no other output. */
const char *cli_recovery_path(cli *app);
/* Unless `is_allowed`, says no with `app->error`. Returns `is_allowed`. */
bool cli_allow(cli *app, bool is_allowed);
/* The same, and it saves an allowed change, tells its warnings, and unlocks the room. Only then may
 * the change be acknowledged. A room that has just been created needs no saving. */
bool cli_finish_change(cli *app, fi_room *room, bool is_allowed);

#endif
