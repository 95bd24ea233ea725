#include "fi-sync/fi-sync.h"

#include <fi/file.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 16, BYTES_A_REDRAW = 100000 };

#define ERASE_LINE "\r\033[K"

static void draw(progress *bar)
{
    if (!bar->wanted || !bar->total)
        return;
    fi_buffer line = {0};
    fi_buffer_print(&line, ERASE_LINE "%-8s [", bar->what);
    for (size_t i = 0; i < BAR_WIDTH; i++)
        fi_buffer_byte(&line, i < bar->done * BAR_WIDTH / bar->total ? '#' : '-');
    fi_buffer_print(&line, "] %zu/%zu", bar->done, bar->total);
    if (bar->bytes)
        fi_buffer_print(&line, "  %.1f MB", (double)bar->bytes / 1e6);
    bar->drawn = fi_file_write_all(STDERR_FILENO, fi_buffer_slice(&line));
    fi_buffer_release(&line);
}

void progress_erase(progress *bar)
{
    if (bar->drawn)
        fi_file_write_all(STDERR_FILENO, fi_slice_of(ERASE_LINE));
    bar->drawn = false;
}

static void warn(void *data, const char *message)
{
    progress *bar = data;
    fi_arena *arena = bar->app->arena;
    fi_names_add(&bar->warnings, arena, fi_arena_copy(arena, fi_slice_of(message)));
    progress_erase(bar);
    cli_warn(bar->app, "%s", message);
}

static void note(void *data, const char *message)
{
    progress *bar = data;
    progress_erase(bar);
    cli_note(bar->app, "%s", message);
}

static void step(void *data, const char *what, size_t done, size_t total)
{
    progress *bar = data;
    if (!bar->what || strcmp(bar->what, what) != 0)
        bar->what = fi_arena_copy(bar->app->arena, fi_slice_of(what));
    bar->done = done;
    bar->total = total;
    draw(bar);
}

static void receive(void *data, size_t bytes)
{
    progress *bar = data;
    bar->bytes += bytes;
    if (bar->bytes % BYTES_A_REDRAW < bytes)
        draw(bar);
}

fi_observer progress_start(progress *bar, cli *app)
{
    const char *terminal = getenv("TERM");
    bool dumb = terminal && !strcmp(terminal, "dumb");
    *bar = (progress){.app = app, .wanted = !app->quiet && !dumb && isatty(STDERR_FILENO)};
    return (fi_observer){bar, warn, note, step, receive};
}
