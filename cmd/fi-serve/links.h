#ifndef CMD_SERVE_LINKS_H
#define CMD_SERVE_LINKS_H

#include "common/cli.h"

/* As JSON, or as text with QR codes on a terminal. It takes the reference. */
void print_links(cli *app, json_t *links);

#endif
