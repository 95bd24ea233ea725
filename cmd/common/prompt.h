/* Lines typed at a terminal, with editing, history and Tab completion; or read from a pipe. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include <fi/memory.h>

#include <histedit.h>

/* It must not be moved while it is open. */
typedef struct {
    EditLine *editor;
    History *history;
    const char *text;
    fi_names commands, cards; /* what Tab completes; a card may also follow a command */
    bool edits;               /* both ends are a terminal */
    bool typed_ahead;         /* keys were waiting when the prompt was shown */
} fi_prompt;

void fi_prompt_open(fi_prompt *input, fi_names commands);
void fi_prompt_close(fi_prompt *input);
/* The next line, trimmed, in `arena`; NULL at the end of the input. */
const char *fi_prompt_read(fi_prompt *input, fi_arena *arena, const char *text);
/* Whether a line can be read within this time. */
bool fi_prompt_waits(int milliseconds);
/* Drops the history and any cut text, which would show one person's picks to the next. */
void fi_prompt_forget(fi_prompt *input);

#endif
