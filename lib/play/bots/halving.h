/* The search of every game: its likeliest moves are tried in imagined games. */
#ifndef FI_BOTS_HALVING_H
#define FI_BOTS_HALVING_H

#include "play/engine/game.h"

enum { FI_MOST_CANDIDATES = 4 };

typedef struct {
    fi_move move;
    float liking, prospects; /* the second is summed over the guesses */
} fi_candidate;

typedef struct {
    /* Guesses the hidden cards afresh. */
    void (*imagine)(void *data, fi_dice dice);
    /* The seat's prospects after the move, from 0 to 1, in the game that was last imagined. */
    float (*play_on)(void *data, const fi_move *move);
    void *data;
    int count;
    fi_candidate list[FI_MOST_CANDIDATES + 1];
} fi_search;

/* Keeps the move if it is among the best liked. `liking` is in log odds. */
void fi_search_offer(fi_search *search, fi_move move, float liking);
fi_move fi_search_decide(fi_search *search, fi_dice *dice);

#endif
