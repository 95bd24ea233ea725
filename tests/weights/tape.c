#include "tape.h"

#include <math.h>

#define LEAST_PUSH 3e-4F

static int note_rows(fi_teacher *teacher, int note, int first, const int *amounts, int count)
{
    tape *self = (tape *)teacher;
    self->additions[++self->notes] = (addition){note, 0, first, count, self->amount_count, false};
    for (int i = 0; i < count; i++)
        self->amounts[self->amount_count + i] = amounts[i];
    self->amount_count += count;
    return self->notes;
}

static int note_join(fi_teacher *teacher, int note, int other)
{
    tape *self = (tape *)teacher;
    self->additions[++self->notes] = (addition){.note = note, .other = other};
    return self->notes;
}

static void note_score(fi_teacher *teacher, const fi_part *part, int head)
{
    tape *self = (tape *)teacher;
    self->scorings[self->scoring_count++] = (scoring){*part, head, 0};
}

void tape_clear(tape *self)
{
    self->teacher = (fi_teacher){note_rows, note_join, note_score};
    self->notes = self->scoring_count = self->amount_count = 0;
}

static inline void pull_note(tape *self, int note, const fi_net_row *pull)
{
    if (!note)
        return;
    if (self->additions[note].is_pulled)
        add_times(&self->pulls[note], pull, 1);
    else
        self->pulls[note] = *pull;
    self->additions[note].is_pulled = true;
}

void tape_pull(tape *self, const fi_net_row *rows, fi_net_row *pulls)
{
    for (int i = 0; i < self->scoring_count; i++) {
        const scoring *score = &self->scorings[i];
        fi_net_row pull;
        if (fabsf(score->push) < LEAST_PUSH)
            continue;
#pragma GCC unroll 4
        for (int at = 0; at < FI_FOURS; at++) {
            const fi_four sum = score->part.sum.fours[at];
            pulls[score->head].fours[at] += fi_where_positive(sum, sum) * score->push;
            pull.fours[at] = fi_where_positive(sum, rows[score->head].fours[at]) * score->push;
        }
        pull_note(self, score->part.note, &pull);
    }
    for (int note = self->notes; note; note--) {
        const addition *added = &self->additions[note];
        if (!added->is_pulled)
            continue;
        const fi_net_row pull = self->pulls[note];
        pull_note(self, added->note, &pull);
        pull_note(self, added->other, &pull);
        for (int i = 0; i < added->count; i++)
            add_times(&pulls[added->first + i], &pull, (float)self->amounts[added->amounts_at + i]);
    }
}
