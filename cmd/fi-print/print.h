/* What the files of fi-print share. */
#ifndef CMD_PRINT_H
#define CMD_PRINT_H

#include "common/data.h"

#include <fi/print.h>

typedef struct {
    cli *app;
    double shown; /* when, in seconds */
    bool on_screen;
} progress;

/* The page and the look that the command line asks for. */
fi_print_options read_options(cli *app);
/* Adds all that the command line asks for. */
void gather(cli *app, fi_print_job *job);

/* Dies if the form is unknown, or would go to a terminal. */
fi_print_form choose_form(cli *app);
void deliver(cli *app, fi_print_job *job, fi_print_form form, progress *meter);

progress progress_start(cli *app);
/* `data` is a progress. */
void progress_show(void *data, size_t done, size_t total);

#endif
