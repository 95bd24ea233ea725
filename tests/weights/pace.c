#include "pace.h"

#include <math.h>

#define RIDGE 0.04 /* keeps the steps of a rare amount small */

void pacer_watch(pacer *self, const tape *record)
{
    for (int note = 1; note <= record->notes; note++) {
        const addition *added = &record->additions[note];
        const int *amounts = &record->amounts[added->amounts_at];
        for (int i = 0, row = added->first; i < added->count; i++, row++) {
            self->starts[row] = added->first;
            self->seen[row]++;
            self->given[row] += amounts[i] != 0;
            for (int j = 0; j <= i; j++)
                self->products[row][added->first + j] += (double)amounts[i] * amounts[j];
        }
    }
}

void pacer_settle(pacer *self)
{
    for (int row = 0; row < FI_NET_ROWS; row++) {
        double *own = self->products[row];
        if (self->given[row] <= 0) {
            self->starts[row] = row;
            own[row] = 1;
            continue;
        }
        own[row] += RIDGE * own[row] * self->seen[row] / self->given[row];
        for (int other = self->starts[row]; other <= row; other++) {
            own[other] /= self->seen[row];
            for (int at = self->starts[row]; at < other; at++)
                own[other] -= own[at] * self->products[other][at];
            own[other] = other < row ? own[other] / self->products[other][other] : sqrt(own[other]);
        }
    }
}

static void divide(fi_net_row *row, double by)
{
    for (int at = 0; at < FI_FOURS; at++)
        row->fours[at] /= (float)by;
}

void pacer_unmix(const pacer *self, fi_net_row *change)
{
    for (int row = FI_NET_ROWS; row--;) {
        divide(&change[row], self->products[row][row]);
        for (int other = self->starts[row]; other < row; other++)
            add_times(&change[other], &change[row], (float)-self->products[row][other]);
    }
}

void pacer_step(pacer *self, fi_net_row *pulls, float rate, fi_net_row *rows)
{
    for (int row = 0; row < FI_NET_ROWS; row++) {
        for (int other = self->starts[row]; other < row; other++)
            add_times(&pulls[row], &pulls[other], (float)-self->products[row][other]);
        divide(&pulls[row], self->products[row][row]);
    }
    for (int row = 0; row < FI_NET_ROWS; row++)
        for (int at = 0; at < FI_FOURS; at++) {
            fi_four *pull = &pulls[row].fours[at], *mean = &self->means[row].fours[at],
                    *square = &self->squares[row].fours[at];
            *pull += 1e-12F; /* numbers that fade to nearly nothing are slow to work with */
            *mean += (*pull - *mean) * 0.1F;
            *square += (*pull * *pull - *square) * 0.002F;
            for (int i = 0; i < 4; i++)
                (*pull)[i] = (*mean)[i] / (sqrtf((*square)[i]) + 0.05F);
        }
    pacer_unmix(self, pulls);
    for (int row = 0; row < FI_NET_ROWS; row++)
        add_times(&rows[row], &pulls[row], rate);
}
