/* Each set of things that can be left over is solved once. There are fewer short tables than seats
 * at a full one, so its size says how many tables of each kind it fills. */
#include "rooms/event/grouping.h"

typedef struct {
    fi_table_cost cost;
    unsigned table; /* the one with the set's first thing; 0 until it is solved */
} solution;

typedef struct {
    const fi_grouping *all;
    solution *solutions;   /* by set */
    fi_table_cost *tables; /* by set, each with 1 added to its minor part; 0 until it is known */
} solver;

static int list_of(unsigned set, int *things)
{
    int count = 0;
    for (; set; set &= set - 1)
        things[count++] = __builtin_ctz(set);
    return count;
}

static fi_table_cost cost_of(const solver *self, unsigned table)
{
    int seated[FI_MOST_GROUPED_EXACTLY];
    if (!self->tables[table].minor) {
        const int size = list_of(table, seated);
        self->tables[table] =
            fi_cost_plus(fi_cost_of_table(self->all, seated, size), (fi_table_cost){0, 1});
    }
    return self->tables[table];
}

static fi_table_cost solve(const solver *self, unsigned left, int full, int all);

typedef struct {
    unsigned left;
    int full, all; /* tables, after this one */
} leftover;

static void fill_table(const solver *self, const leftover *after, unsigned table, unsigned others,
                       int seats)
{
    for (; seats && __builtin_popcount(others) >= seats; others &= others - 1)
        fill_table(self, after, table | (others & -others), others & (others - 1), seats - 1);
    if (seats)
        return;
    solution *best = &self->solutions[after->left];
    const fi_table_cost own = cost_of(self, table);
    if (best->table && !fi_cost_is_less(own, best->cost))
        return;
    const fi_table_cost cost =
        fi_cost_plus(own, solve(self, after->left & ~table, after->full, after->all));
    if (!best->table || fi_cost_is_less(cost, best->cost))
        *best = (solution){cost, table};
}

/* `full` of `all` the tables have one more than the others. */
static fi_table_cost solve(const solver *self, unsigned left, int full, int all)
{
    const int small = self->all->count / self->all->tables;
    if (left && !self->solutions[left].table) {
        if (full)
            fill_table(self, &(leftover){left, full - 1, all - 1}, left & -left, left & (left - 1),
                       small);
        if (all > full)
            fill_table(self, &(leftover){left, full, all - 1}, left & -left, left & (left - 1),
                       small - 1);
    }
    return self->solutions[left].cost;
}

fi_groups fi_group_exactly(fi_arena *arena, const fi_grouping *all)
{
    fi_arena scratch = {0};
    const size_t sets = (size_t)1 << all->count;
    const solver self = {all, FI_NEW(&scratch, solution, sets),
                         FI_NEW(&scratch, fi_table_cost, sets)};
    const fi_groups groups = {FI_NEW(arena, int, (size_t)all->count),
                              FI_NEW(arena, int, (size_t)all->tables + 1)};
    unsigned left = (unsigned)sets - 1;
    solve(&self, left, all->count % all->tables, all->tables);
    for (int *start = groups.starts; left; left &= ~self.solutions[left].table, start++)
        start[1] = *start + list_of(self.solutions[left].table, groups.seated + *start);
    fi_arena_release(&scratch);
    return groups;
}
