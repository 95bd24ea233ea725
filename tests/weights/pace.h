/* Amounts differ in size, and many rise and fall together, which makes learning slow. So the
 * weights are moved in terms of unrelated mixtures of the amounts, each of size 1, by Adam. */
#ifndef FI_WEIGHTS_PACE_H
#define FI_WEIGHTS_PACE_H

#include "tape.h"

typedef struct {
    /* Sums of products of amounts, and then their Cholesky factor, from `starts` to the diagonal.
     */
    double products[FI_NET_ROWS][FI_NET_ROWS];
    int starts[FI_NET_ROWS];
    double seen[FI_NET_ROWS], given[FI_NET_ROWS]; /* the times that it was added, and not as 0 */
    fi_net_row means[FI_NET_ROWS], squares[FI_NET_ROWS];
} pacer;

/* Show it some tapes, and then settle it. */
void pacer_watch(pacer *self, const tape *record);
void pacer_settle(pacer *self);
/* Turns a change in the mixtures' terms into one of the weights. */
void pacer_unmix(const pacer *self, fi_net_row *change);
/* Moves the weights, and uses `pulls` up. */
void pacer_step(pacer *self, fi_net_row *pulls, float rate, fi_net_row *rows);

#endif
