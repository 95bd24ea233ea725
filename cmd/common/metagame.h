#ifndef CLI_METAGAME_H
#define CLI_METAGAME_H

#include "common/cli.h"
#include "stats/metagame.h"

/* In the form that was asked for. Without a list, the answer is no. */
void cli_print_metagame(cli *app, const fi_metagame *field);
/* Flat objects as lines of JSON, or as CSV if that was asked for; and whether either was. `columns`
 * heads a table without rows. It takes the reference. */
bool cli_print_rows(cli *app, json_t *rows, const char *columns);

#endif
