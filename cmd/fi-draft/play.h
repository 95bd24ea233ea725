/* A sitting of fi-draft play. It holds no lock while anyone thinks: the file is read again for each
 * turn, and once more, under its lock, for each change. */
#ifndef PLAY_H
#define PLAY_H

#include "common/prompt.h"
#include "draft.h"

typedef struct {
    cli *app;
    const char *path;
    fi_prompt input;
    fi_context context; /* owns `draft` */
    fi_draft *draft;
    int own_seat;     /* from --seat, or FI_NONE to play every person's */
    int viewer;       /* whose cards may be on the screen, or FI_NONE */
    size_t told;      /* the events that have been announced */
    draft_rows pages; /* the choices that are still to be listed */
    bool quits;
} sitting;

/* The next line typed; NULL, with `quits` set, at the end of the input or on "quit". */
const char *sitting_ask(sitting *play, const char *text);
void sitting_list(sitting *play, const fi_query *query);
/* These return whether the draft has changed, so that the turn is over. */
bool sitting_obey(sitting *play, const char *line);
bool sitting_undo(sitting *play, const char *unused);
/* Whether people who must not see each other's cards take turns at this screen. */
bool sitting_is_passed_round(const sitting *play);
fi_names sitting_command_names(fi_arena *arena);

/* veil.c */
void veil_screen(cli *app);
void veil_on_signals(const cli *app);

#endif
