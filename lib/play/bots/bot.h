/* Players that decide from a view alone. They judge a card by its figures and abilities. */
#ifndef FI_BOTS_BOT_H
#define FI_BOTS_BOT_H

#include "play/engine/game.h"

typedef enum {
    FI_BOT_RANDOM,
    FI_BOT_RULES,
    FI_BOT_LEARNED,
    FI_BOT_SEARCH,
    FI_BOT_KINDS
} fi_bot_kind;

/* Room to think in, for one thread and for games under these rules. */
typedef struct fi_bot_room fi_bot_room;
fi_bot_room *fi_bot_room_new(fi_arena *arena, const fi_game_rules *rules);

/* The seat of the view must be the decider. `had_choice` is whether another move was legal. */
fi_move fi_bot_choose(fi_bot_room *bots, fi_bot_kind kind, const fi_view *view, fi_dice *dice,
                      bool *had_choice);

/* For a referee, since it sees every hand: each seat's share of the wins when the learned bot plays
 * the game out so many times, with the arsenals shuffled. */
void fi_bot_play_out(fi_bot_room *bots, const fi_game *game, int times, float *shares);

const char *fi_bot_name(fi_bot_kind kind);
bool fi_bot_from_name(const char *name, fi_bot_kind *kind);

#endif
