/* The cards' abilities, for the commands that play games. */
#include "common/data.h"
#include "play/games/games.h"

const fi_effects *cli_effects(cli *app, fi_cardset *set, const char *own_file)
{
    const fi_effects *effects =
        fi_any_effects_load(&app->context, app->arena, set, own_file, &app->error);
    if (!effects)
        cli_die(app, "%s", app->error.message);
    for (size_t i = 0; i < effects->warnings.count; i++)
        cli_warn(app, "%s", effects->warnings.items[i]);
    /* Before the games, which may take minutes. */
    cli_check_outputs(app);
    return effects;
}
