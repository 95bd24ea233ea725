#ifndef CLI_DIFFERENCES_H
#define CLI_DIFFERENCES_H

#include "common/cli.h"
#include "list/details.h"

/* What changed between two lists, zone by zone, to `out`. */
void cli_print_differences(cli *app, const fi_list *before, const fi_list *after,
                           const fi_differences *all);

#endif
