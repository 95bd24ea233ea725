/* Progress: one line that changes on a terminal, and a line now and then in a log. */
#include "common/progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define TERMINAL_PAUSE 0.25
#define LOG_PAUSE 10.0

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

cli_progress cli_progress_start(cli *app, const char *what, size_t many)
{
    return (cli_progress){app, what, many, now(), false};
}

void cli_progress_show(void *data, size_t done, size_t total)
{
    cli_progress *meter = data;
    bool terminal = isatty(STDERR_FILENO);
    bool due = now() - meter->shown >= (terminal ? TERMINAL_PAUSE : LOG_PAUSE) ||
               (terminal && done == 1 && total >= meter->many);
    if (done == total && meter->on_screen)
        fputs("\r\033[K", stderr);
    if (meter->app->quiet || done == total || !due)
        return;
    fprintf(stderr, "%s%s: %s %zu of %zu%s", terminal ? "\r" : "",
            meter->app->arguments.command->name, meter->what, done, total, terminal ? "" : "\n");
    meter->shown = now();
    meter->on_screen = terminal;
}
