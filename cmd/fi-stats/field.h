#ifndef FI_STATS_FIELD_H
#define FI_STATS_FIELD_H

#include "common/cli.h"

/* --field: the metagame of its lists, and of the operands. */
void show_field(cli *app);

#endif
