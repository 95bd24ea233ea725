/* Lines typed at a terminal, with editing, history and Tab completion; or read from a pipe. */
#ifndef PROMPT_H
#define PROMPT_H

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
} prompt;

void prompt_open(prompt *input, fi_names commands);
void prompt_close(prompt *input);
/* The next line, trimmed, in `arena`; NULL at the end of the input. */
const char *prompt_read(prompt *input, fi_arena *arena, const char *text);
/* Whether a line can be read within this time. */
bool prompt_waits(int milliseconds);
/* Drops the history and any cut text, which would show one person's picks to the next. */
void prompt_forget(prompt *input);

#endif
