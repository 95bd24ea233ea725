/* A game in words for a person, in the thread's language. What is returned lives in the arena. */
#ifndef FI_DUEL_WORDS_H
#define FI_DUEL_WORDS_H

#include "base/core/language.h"
#include "play/engine/game.h"

typedef enum { FI_IN_HAND, FI_ON_TABLE, FI_AT_STAKE } fi_sight;

/* What the seats are called, and where the words are kept. */
typedef struct {
    fi_arena *arena;
    const char *const *names; /* by seat */
    bool has_icons;           /* for a page: "[T][O]" and an arrow, not "TO" and "->" */
} fi_naming;

/* Letters in alphabetical order; empty for none. */
const char *fi_say_resources(fi_arena *arena, const fi_duel_cards *cards, const int *units);
const char *fi_say_price(fi_arena *arena, const fi_duel_cards *cards, const fi_price *price);
/* Those letters as the naming wants them. */
const char *fi_say_units(const fi_naming *naming, const char *letters);
const char *fi_say_card(const fi_board *board, int card);
const char *fi_say_figure(fi_quantity figure);
const char *fi_say_power(unsigned power);
/* "3/10 +TT": weapons, durability and income. */
const char *fi_say_figures(fi_arena *arena, const fi_board *board, const fi_unit *unit);
/* Its keywords and text, or its summary labelled as one, on one line. */
const char *fi_say_text(const fi_naming *naming, const fi_cardset *set, const fi_card *facts);
/* "Ann's Drone (lane 2)", "Ann's base". */
const char *fi_say_place(const fi_naming *naming, const fi_board *board, int place);
/* What is under way, and what the decider is asked. */
const char *fi_say_task(const fi_naming *naming, const fi_board *board, const fi_task *task);
const char *fi_say_question(const fi_naming *naming, const fi_view *view);
/* A move is what is done, and then where; the second is NULL if there is no more to say. */
const char *fi_say_move(const fi_naming *naming, const fi_board *board, const fi_move *move);
const char *fi_say_move_detail(const fi_naming *naming, const fi_board *board, const fi_move *move);
const char *fi_say_outcome(const fi_naming *naming, const fi_board *board);

/* Tells a game as it goes: a line for each move, with what came of it. */
enum { FI_NARRATE_ALL = -1, FI_NARRATE_NO_SECRETS = -2 };

typedef struct fi_narrator {
    fi_listener listener;
    fi_naming naming;
    int viewer; /* the seat whose secrets it may tell, or one of those above */
    fi_buffer text;
    int parts; /* of the line that is open; 0 if none is */
    size_t line_start;
    bool needs_result; /* the line is left out if nothing comes of it */
    fi_task told;      /* what the last line was about */
    unsigned keywords; /* a bit for each that the next loss owes something to */
    /* Called, if it is set, before a turn is told. */
    void (*between_turns)(struct fi_narrator *self);
} fi_narrator;

fi_narrator fi_narrator_new(fi_naming naming, int viewer);
/* A line is a move, and then what came of it. */
void fi_narrator_start(fi_narrator *narrator, const char *words);
void fi_narrator_add(fi_narrator *narrator, const char *words);
void fi_narrator_turn(fi_narrator *narrator, int round, int seat);
/* The lines since the last call. The narrator then holds no memory. */
const char *fi_narrator_take(fi_narrator *narrator);

/* Lines of at most 80 columns. The seat's grid is at the bottom, under what its lanes face. */
const char *fi_picture_from_seat(const fi_naming *naming, const fi_board *board, int seat);
/* Every seat's grid. */
const char *fi_picture_of_board(const fi_naming *naming, const fi_board *board);
/* A paragraph for each scrap pile and, with the secrets, each hand. */
const char *fi_say_piles(const fi_naming *naming, const fi_game *game, bool with_secrets);

#endif
