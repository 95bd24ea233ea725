/* The learned bot's arithmetic. Each thing that it notices has a row of weights. A move's rows are
 * summed, each times its amount; what is negative is dropped; and one more row, a head, turns the
 * rest into a score. It only adds, multiplies and compares, so every machine plays alike. */
#ifndef FI_BOTS_NET_H
#define FI_BOTS_NET_H

#include "play/bots/features.h"

typedef float fi_four __attribute__((vector_size(16)));
typedef int fi_four_truths __attribute__((vector_size(16)));

enum { FI_FOURS = 4 };

typedef struct {
    fi_four fours[FI_FOURS];
} fi_net_row;

/* How many amounts describe each thing. */
enum {
    FI_OF_TABLE = 23,
    FI_OF_ALARMS = 4, /* the last of those, which are mostly 0 */
    FI_OF_SLOT = 9,
    FI_OF_OCCUPANT = 4, /* likewise */
    FI_OF_OFFER = 4,
    FI_OF_TARGET = 6,
    FI_OF_HELD = 2,
    FI_PACES = 8, /* see fi_pace_of() */
    FI_FIGHTS = FI_PACES * FI_PACES,
};

/* The moments at which the table is looked at. The last is for judging who is ahead. */
typedef enum { FI_IN_TURN, FI_IN_OTHERS_TURN, FI_BEFORE_INCOME, FI_IN_ANSWER, FI_IN_ALL } fi_moment;

/* Where each thing's rows begin. */
enum {
    FI_ROWS_TABLE = 0,                                            /* by moment */
    FI_ROWS_CARD = FI_ROWS_TABLE + (FI_IN_ALL + 1) * FI_OF_TABLE, /* to play, and then to own */
    FI_ROWS_SLOT = FI_ROWS_CARD + 2 * FI_FEATURES, /* to fill, and then as it is; each by row */
    FI_ROWS_OFFER = FI_ROWS_SLOT + 4 * FI_OF_SLOT, /* to deploy, from the hand, from the grid */
    FI_ROWS_TARGET = FI_ROWS_OFFER + 3 * FI_OF_OFFER,
    FI_ROWS_HELD = FI_ROWS_TARGET + FI_OF_TARGET,
    FI_ROWS_FIGHT = FI_ROWS_HELD + FI_OF_HELD,    /* to begin, as it is, and around a shot */
    FI_ROWS_GAIN = FI_ROWS_FIGHT + 3 * FI_FIGHTS, /* of an arrival, and of a use */
    FI_ROW_LAST_BLOW = FI_ROWS_GAIN + 4,
    FI_HEAD_WAIT,                           /* by moment */
    FI_HEAD_USE = FI_HEAD_WAIT + FI_IN_ALL, /* by moment */
    FI_HEAD_DRAW = FI_HEAD_USE + FI_IN_ALL,
    FI_HEAD_DEPLOY, /* by row */
    /* Those of the prospects are pairs: for the active seat, and for its foe. */
    FI_HEAD_TABLE = FI_HEAD_DEPLOY + 2,
    FI_HEAD_GRID = FI_HEAD_TABLE + 2, /* that seat's, and then the foe's */
    FI_HEAD_HAND = FI_HEAD_GRID + 4,
    FI_NET_ROWS = FI_HEAD_HAND + 4,
};

/* A sum of rows. */
typedef struct {
    fi_net_row sum;
    int note; /* the teacher's number for it; 0 without one */
} fi_part;

/* Is told of every sum and score, so as to fit the weights. */
typedef struct fi_teacher {
    int (*note_rows)(struct fi_teacher *self, int note, int first, const int *amounts, int count);
    int (*note_join)(struct fi_teacher *self, int note, int other);
    void (*note_score)(struct fi_teacher *self, const fi_part *part, int head);
} fi_teacher;

typedef struct {
    const fi_net_row *rows;
    fi_teacher *teacher; /* NULL in play */
} fi_net;

extern const fi_net_row fi_fitted_rows[FI_NET_ROWS];

/* Once these are unrolled, a sum stays in the processor's registers. */
#define FI_UNROLLED __attribute__((always_inline)) static inline

FI_UNROLLED fi_part fi_net_add(fi_net net, fi_part part, int first, const int *amounts, int count)
{
#pragma GCC unroll 24
    for (int i = 0; i < count; i++)
#pragma GCC unroll 4
        for (int at = 0; at < FI_FOURS; at++)
            part.sum.fours[at] += net.rows[first + i].fours[at] * (float)amounts[i];
    if (net.teacher)
        part.note = net.teacher->note_rows(net.teacher, part.note, first, amounts, count);
    return part;
}

FI_UNROLLED fi_part fi_net_join(fi_net net, fi_part part, const fi_part *other)
{
#pragma GCC unroll 4
    for (int at = 0; at < FI_FOURS; at++)
        part.sum.fours[at] += other->sum.fours[at];
    if (net.teacher)
        part.note = net.teacher->note_join(net.teacher, part.note, other->note);
    return part;
}

/* `these`, where `signs` is positive, and otherwise 0. */
FI_UNROLLED fi_four fi_where_positive(fi_four signs, fi_four these)
{
    return (fi_four)((signs > 0) & (fi_four_truths)these);
}

FI_UNROLLED float fi_net_score(fi_net net, fi_part part, int head)
{
    fi_four score = {0};
#pragma GCC unroll 4
    for (int at = 0; at < FI_FOURS; at++)
        score +=
            fi_where_positive(part.sum.fours[at], part.sum.fours[at]) * net.rows[head].fours[at];
    if (net.teacher) {
        const fi_part copy = part;
        net.teacher->note_score(net.teacher, &copy, head);
    }
    return (score[0] + score[2]) + (score[1] + score[3]);
}

#endif
