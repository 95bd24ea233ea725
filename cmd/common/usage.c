/* Arguments that do not go together. */
#include "common/cli.h"

#include <string.h>

void cli_at_most_one(cli *app, const char *names)
{
    fi_names options = fi_names_split(app->arena, names, ' ');
    const char *first = NULL;
    for (size_t i = 0; i < options.count; i++) {
        if (!cli_flag(app, options.items[i]))
            continue;
        if (first)
            cli_usage(app, "--%s and --%s do not go together", first, options.items[i]);
        first = options.items[i];
    }
}

void cli_needs(cli *app, const char *name, const char *needed)
{
    if (cli_flag(app, name) && !cli_flag(app, needed))
        cli_usage(app, "--%s needs --%s", name, needed);
}

void cli_require_file(cli *app, const char *path, const char *what)
{
    if (!strcmp(path, "-"))
        cli_usage(app, "%s is changed in a file of its own, so \"-\" will not do; name the file",
                  what);
}
