/* Progress on standard error, for work that is long. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "common/cli.h"

typedef struct {
    cli *app;
    const char *what;
    size_t many;
    double shown;
    bool on_screen;
} cli_progress;

/* `what` is one piece, such as "page". With `many` of them, a terminal is told at once. */
cli_progress cli_progress_start(cli *app, const char *what, size_t many);
/* `data` is a cli_progress. */
void cli_progress_show(void *data, size_t done, size_t total);

#endif
