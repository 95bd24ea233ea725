/* Questions at the terminal, each answered with one key. */
#ifndef CLI_ASK_H
#define CLI_ASK_H

#include "common/cli.h"

typedef struct {
    cli *app;
    int terminal;
    bool has_stopped; /* by q, Ctrl-C or Ctrl-D; nothing more is asked */
} cli_asker;

/* Uses the terminal itself, so input and output may be pipes. Without one, it ends the command with
 * a message that begins with `what` and ends with `instead`. */
cli_asker cli_ask_open(cli *app, const char *what, const char *instead);
/* Returns the position of the chosen answer, or FI_NONE if the question is left open. */
int cli_ask(cli_asker *asker, const char *heading, const char *question, const fi_names *answers);
/* Puts each of the list's questions and applies the answers. Returns how many stay open. */
size_t cli_ask_about_list(cli_asker *asker, fi_list *list, fi_arena *arena);

#endif
