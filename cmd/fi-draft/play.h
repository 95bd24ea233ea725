/* One run of fi-draft play. It holds no lock while anyone thinks: the file is read again for each
 * turn, and once more, under its lock, for each change. */
#ifndef PLAY_H
#define PLAY_H

#include "common/prompt.h"
#include "draft.h"

typedef struct {
    cli *app;
    const char *path;
    fi_prompt input;
    fi_arena arena;  /* owns `draft` */
    fi_arena latest; /* owns a later reading of it, for one command */
    fi_draft *draft;
    int own_seat;        /* from --seat, or FI_NONE to play every person's */
    int viewer;          /* whose cards may be on the screen, or FI_NONE */
    size_t told;         /* the actions that have been announced */
    fi_draft_rows pages; /* the choices that are still to be listed */
    fi_draft_order order;
    int awaited; /* whom the screen says it waits for, or FI_NONE */
    bool quits;
    bool is_to_hand_over;
} play_state;

/* The next line typed; NULL, with `quits` set, at the end of the input or on "quit". */
const char *play_ask(play_state *play, const char *text);
/* Says why not, and returns false. */
bool play_refuse(play_state *play, const char *why);
/* The name of the choice with this number, or else the text itself. NULL for a wrong number. */
const char *play_name_meant(play_state *play, const char *text);

/* What only looks. Like every typed command they return whether the draft has changed. */
void play_list(play_state *play, const fi_query *query);
bool play_turn_page(play_state *play);
bool play_search(play_state *play, const char *query);
bool play_sort(play_state *play, const char *order);
bool play_describe(play_state *play, const char *card);
bool play_hint(play_state *play, const char *unused);
bool play_pile(play_state *play, const char *seat);
bool play_status(play_state *play, const char *unused);
bool play_log(play_state *play, const char *count);

/* These return whether the draft has changed, so that the turn is over. */
bool play_run_command(play_state *play, const char *line);
bool play_undo(play_state *play, const char *unused);
/* Whether people who must not see each other's cards take turns at this screen. */
bool play_shares_keyboard(const play_state *play);
fi_names play_command_names(fi_arena *arena);

#endif
