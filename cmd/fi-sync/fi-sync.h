/* What the parts of fi-sync share. */
#ifndef FI_SYNC_COMMAND_H
#define FI_SYNC_COMMAND_H

#include "common/cli.h"
#include "report/sync.h"

#include <fi/sync.h>

/* Passes on a sync's warnings, and draws a bar if standard error is a terminal. */
typedef struct {
    cli *app;
    fi_names warnings;
    bool wanted, drawn;
    const char *what;
    size_t done, total, bytes;
} progress;

fi_observer progress_start(progress *bar, cli *app);
void progress_erase(progress *bar);

void print_status(cli *app, const fi_sync_status *status);
void print_report(cli *app, const fi_sync_request *request, const fi_sync_report *report);

#endif
