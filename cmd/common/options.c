/* The values of a command's options. */
#include "common/cli.h"

#include <string.h>

const char *cli_text(const cli *app, const char *name)
{
    return fi_arguments_value(&app->arguments, name);
}

bool cli_flag(const cli *app, const char *name)
{
    return cli_text(app, name) != NULL;
}

long cli_number(const cli *app, const char *name, long fallback)
{
    fi_slice_number(fi_slice_of(cli_text(app, name)), LONG_MIN, LONG_MAX, &fallback);
    return fallback;
}

int cli_choice(const cli *app, const char *name, int fallback)
{
    for (size_t i = 0; i < app->arguments.given_count; i++) {
        const fi_given_option *given = &app->arguments.given[i];
        fi_slice words =
            fi_slice_of(strcmp(given->option->name, name) != 0 ? "" : given->option->value);
        fi_slice word;
        for (int position = 0; fi_slice_next(&words, '|', &word); position++)
            if (fi_slice_is(word, given->value))
                return position;
    }
    return fallback;
}
