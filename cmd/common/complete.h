/* What the two halves of --complete share: following the line, and offering values. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

#include "common/cli.h"

typedef struct {
    cli *app;
    const char *kept;  /* the start of the word that is not being completed: "--format=" */
    const char *typed; /* the rest */
    const fi_command *subcommand;
    const fi_option *awaiting;
    const char *format, *draft, *seat, *plans;
    const char *file; /* a subcommand's first operand */
    size_t operands;
} cli_completion;

/* Writes `start` and `rest` as one candidate, if that begins with what is typed. */
void cli_offer(const cli_completion *word, const char *start, const char *rest);
/* `kind` is the value's name in the help: "SEAT", "a4|letter|WxH", "FACTION,...". */
void cli_offer_values(cli_completion word, const char *kind);

#endif
