/* A saved game that stays open, so that a move is saved without reading or replaying the file. It
 * is for one thread at a time, and must not be moved. */
#ifndef FI_LOG_KEPT_GAME_H
#define FI_LOG_KEPT_GAME_H

#include "rooms/log/game.h"

typedef struct {
    fi_arena arena, scratch; /* the second may be reset between calls */
    fi_context context;
    fi_position position;
    fi_live_game live;
    fi_room room; /* its `json` has only the log */
    fi_buffer text;
    size_t saved_moves;
} fi_kept_game;

/* Makes a game of version 1 version 2. Close it even on failure, and else go on with
 * fi_live_game_resume(). */
bool fi_kept_game_open(fi_kept_game *kept, const char *data_folder, const char *path,
                       fi_error *error);
void fi_kept_game_close(fi_kept_game *kept);
/* Whether no other program has changed the file. */
bool fi_kept_game_is_current(const fi_kept_game *kept);
/* Logs the moves that were made or taken back. After a failure it must be opened again. */
bool fi_kept_game_save(fi_kept_game *kept, fi_error *error);

#endif
