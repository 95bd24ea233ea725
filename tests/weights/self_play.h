/* Games of the learned bot against itself, in which it tries moves by their odds. */
#ifndef FI_WEIGHTS_SELF_PLAY_H
#define FI_WEIGHTS_SELF_PLAY_H

#include "play/engine/game.h"
#include "tape.h"

typedef struct {
    fi_game_rules rules;
    fi_duel_deck *decks;
    size_t deck_count;
} playground;

typedef struct {
    const fi_net_row *rows;
    float curiosity; /* the reward for keeping an open mind */
    tape *record;
    /* Is called after each game, when every score on the tape has its push. */
    void (*learn)(void *data, tape *record);
    void *data;
} lesson;

void self_play(const playground *ground, const lesson *plan, fi_dice dice);

#endif
