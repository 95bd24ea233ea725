/* A saved game: a room whose setup is the position that was dealt, with its cards, and whose
 * actions are the moves. */
#ifndef FI_ROOM_GAME_H
#define FI_ROOM_GAME_H

#include "duel/live_game.h"
#include "room/room.h"

/* Reads `document->file`, a saved game of any version or a position, as a position with the moves
 * that stand. NULL on a fault. The room is then ready for fi_saved_game_save(). */
const fi_node *fi_saved_game_open(fi_room *room, fi_document *document);
/* Writes the game as a new file, which must not exist. */
bool fi_saved_game_create(fi_room *room, const fi_live_game *live, fi_error *error);
/* Logs the moves that were made or taken back since. If it fails, as it does once another program
 * has played on in the file, the room is of no more use. */
bool fi_saved_game_save(fi_room *room, const fi_live_game *live, fi_error *error);

#endif
