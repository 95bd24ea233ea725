/* The parts of fi_lanes_engine that have files of their own. */
#ifndef FI_DUEL_LANES_H
#define FI_DUEL_LANES_H

#include "play/duel/live_game.h"

void fi_lanes_play(fi_game *game, const fi_play_entry *entry);
bool fi_lanes_read_position(fi_position *position, const fi_format *format);
bool fi_lanes_play_position(fi_position *position, bool settles, fi_move_log *log,
                            fi_refusal *refusal);
struct json_t *fi_lanes_board_json(fi_arena *scratch, const fi_game *game);
bool fi_lanes_is_worth_asking(fi_live_game *live, int count);

#endif
