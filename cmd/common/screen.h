/* The terminal of a command that people sit at. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "common/cli.h"

/* Adds to `out` what clears a terminal, and what has scrolled off it. */
void cli_clear_screen(cli *app);
void cli_clear_screen_on_signals(const cli *app);
/* The terminal's lines, or 24. */
size_t cli_height(const cli *app);

#endif
