/* Opening a position or a saved game, with the cards and the format that it names or holds. */
#ifndef FI_DUEL_OPEN_H
#define FI_DUEL_OPEN_H

#include "duel/live_game.h"

typedef struct {
    const char *format, *effects; /* the caller's, or NULL */
    bool keeps_cards;             /* the context's chosen set beats one that the file names */
} fi_position_options;

/* Sets up the game of `root`, without its moves. It may choose the context's set. */
bool fi_position_open(fi_position *position, fi_context *context, fi_document *document,
                      const fi_node *root, const fi_position_options *options);
/* Its `players`; where it has none, "Seat 1" is a person and the others are bots. NULL on a fault.
 */
const fi_player *fi_position_players(const fi_position *position);

#endif
