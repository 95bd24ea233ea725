/* A teacher that writes down how each score came about, and so can say how every weight bears on
 * it. */
#ifndef FI_WEIGHTS_TAPE_H
#define FI_WEIGHTS_TAPE_H

#include "play/bots/net.h"

/* Rows, or another sum, that were added to a sum. Notes count from 1. */
typedef struct {
    int note, other;
    int first, count, amounts_at;
    bool is_pulled;
} addition;

typedef struct {
    fi_part part;
    int head;
    float push; /* how much higher the score should have been */
} scoring;

/* A game is given up before it can fill a tape. */
enum { TAPE_LENGTH = 1 << 17 };

typedef struct {
    fi_teacher teacher;
    int notes, scoring_count, amount_count;
    addition additions[TAPE_LENGTH];
    fi_net_row pulls[TAPE_LENGTH];
    scoring scorings[TAPE_LENGTH];
    int amounts[TAPE_LENGTH * FI_OF_SLOT];
} tape;

/* Also makes a new tape ready. */
void tape_clear(tape *self);

static inline bool tape_is_full(const tape *self)
{
    return self->notes > TAPE_LENGTH / 2;
}

static inline void add_times(fi_net_row *to, const fi_net_row *from, float times)
{
#pragma GCC unroll 4
    for (int at = 0; at < FI_FOURS; at++)
        to->fours[at] += from->fours[at] * times;
}

/* Adds the way in which each weight should move to `pulls`. */
void tape_pull(tape *self, const fi_net_row *rows, fi_net_row *pulls);

#endif
