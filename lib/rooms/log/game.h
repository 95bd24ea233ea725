/* A saved game: a room whose setup is the position that was dealt, with its cards, and whose
 * actions are the moves. */
#ifndef FI_LOG_GAME_H
#define FI_LOG_GAME_H

#include "play/duel/live_game.h"
#include "rooms/log/room.h"

typedef struct {
    const char *path;
    char seal[72]; /* the file's latest that this program has seen; "" before it has any */
} fi_saved_game;

typedef struct {
    const char *format, *effects; /* the caller's, or NULL */
    bool keeps_cards;             /* the context's chosen set beats one that the file names */
    bool takes_any_game;          /* and not only Future Invaders */
} fi_position_options;

/* Reads `document->file`, a saved game of any version or a position, as a position with the moves
 * that stand. NULL on a fault. */
const fi_node *fi_saved_game_read(fi_saved_game *saved, fi_document *document);
/* Reads it so, and sets up its game without its moves. It may choose the context's set. Returns the
 * players, or NULL on a fault; where the file has none, "Seat 1" is a person among bots. */
const fi_player *fi_saved_game_open(fi_saved_game *saved, fi_position *position,
                                    fi_context *context, fi_document *document,
                                    const fi_position_options *options);
/* Logs the moves that were made or taken back since. With `is_new` the file must not exist. It
 * fails, and changes nothing, once another program has played on in the file. */
bool fi_saved_game_save(fi_saved_game *saved, bool is_new, const fi_live_game *live,
                        fi_error *error);

#endif
