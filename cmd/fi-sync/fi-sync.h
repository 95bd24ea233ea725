/* What the parts of fi-sync share. */
#ifndef FI_SYNC_COMMAND_H
#define FI_SYNC_COMMAND_H

#include "common/cli.h"
#include "report/sync.h"

#include <fi/sync.h>

void print_status(cli *app, const fi_sync_status *status);
void print_report(cli *app, const fi_sync_request *request, const fi_sync_report *report);

#endif
