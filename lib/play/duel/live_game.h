/* A game with people at it: the bots' moves, when a person is asked, undo, and the moves as a menu.
 */
#ifndef FI_DUEL_LIVE_GAME_H
#define FI_DUEL_LIVE_GAME_H

#include "play/duel/engine.h"

typedef struct {
    const char *name;
    bool is_person;
    fi_bot_kind bot;
} fi_player;

/* It must not be moved once started. */
typedef struct fi_live_game {
    const fi_engine *engine;
    const fi_effects *effects;
    const fi_player *players;
    const char *seed;
    fi_game *start, *game;
    fi_move_log log;
    fi_narrator narrator;
    /* By seat: a person is asked at every chance to act, not only before combat. */
    bool *stops_always;
    /* The search bot makes the moves of its turn only in fi_live_game_search(), and its answers in
     * between are the learned bot's. */
    bool defers_search;
    size_t untouched; /* the log has not been shorter since this was last set */
    /* The rest is its own. */
    fi_bot_room *bots;
    fi_move *moves;
    int most_moves;
    size_t skipped_at; /* the log's length, plus 1, where a person's chance was passed over */
    bool stops_now, has_held_move;
    fi_play_entry held_move; /* the attack that waits for that chance */
} fi_live_game;

/* Takes over `game`, which is dealt or arranged and no more. `scratch` takes the news; it may be
 * reset whenever they have been taken. */
void fi_live_game_start(fi_live_game *live, fi_arena *arena, fi_arena *scratch,
                        const fi_effects *effects, fi_game *game, const fi_player *players,
                        const char *seed);
/* After moves were added to its log from a saved game. */
void fi_live_game_resume(fi_live_game *live);
/* Plays on until a person is to decide, or the game is over. */
void fi_live_game_advance(fi_live_game *live);
/* A person's move. */
void fi_live_game_play(fi_live_game *live, fi_play_entry entry);
/* Whether it waits for fi_live_game_search(), which makes one move. */
bool fi_live_game_is_deferred(const fi_live_game *live);
void fi_live_game_search(fi_live_game *live);
/* The person who chose the last move that any did, or -1. */
int fi_live_game_last_mover(const fi_live_game *live);
/* Goes back to before the last move of that person, or for -1 of any. False if there is none. */
bool fi_live_game_undo(fi_live_game *live, int seat);
/* A copy of a game that was dealt, in `arena`, after so many of these moves. */
fi_game *fi_game_after(fi_arena *arena, const fi_game *start, const fi_move_log *log, size_t count);
/* A new reference to the moves from `first` on. */
struct json_t *fi_json_moves(fi_arena *scratch, const fi_game *start, const fi_move_log *log,
                             size_t first);
fi_move fi_live_game_hint(fi_live_game *live);
/* A new reference to the position that was dealt, with every move since. */
struct json_t *fi_json_game_so_far(fi_arena *scratch, const fi_live_game *live);

/* Moves that differ only in their lane or target. */
typedef struct {
    const fi_move *moves;
    int count;
} fi_menu_item;

typedef struct {
    fi_menu_item *items; /* the pass or the end first, if there is one */
    size_t count;
} fi_menu;

static inline bool fi_move_is_from_hand(const fi_move *move)
{
    return move->kind == FI_MOVE_DEPLOY || move->slot == FI_SLOT_HAND;
}

fi_menu fi_menu_of(fi_arena *arena, const fi_game *game);

#endif
