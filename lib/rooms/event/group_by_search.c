/* It starts from the order of points, and exchanges two things while that helps. Then it makes a
 * few exchanges at random, does the same again, and keeps the outcome unless it is worse. */
#include "play/builder/rank.h"
#include "rooms/event/grouping.h"

enum {
    FIRST_REACH = 48, /* the tables on either side that one exchanges with */
    LATER_REACH = 10,
    SHAKING_REACH = 3,
    SHAKES = 2,
    WORK = 16000000, /* in looks at two things */
};

typedef struct {
    int tables[2], places[2];
} exchange;

typedef struct {
    fi_arena *arena;
    const fi_grouping *all;
    fi_groups groups;
    fi_table_cost *costs, total;
    bool *is_waiting; /* by table: to be looked at again */
    int *waiting, waiting_count;
    exchange *made; /* since the best so far */
    size_t made_count;
    long work;
} search;

static fi_table_cost cost_at(search *self, int table)
{
    const int *starts = self->groups.starts, size = starts[table + 1] - starts[table];
    self->work += size * (size + 1) / 2;
    return fi_cost_of_table(self->all, self->groups.seated + starts[table], size);
}

static void change_places(const search *self, exchange move)
{
    int *seated = self->groups.seated;
    const int first = seated[move.places[0]];
    seated[move.places[0]] = seated[move.places[1]];
    seated[move.places[1]] = first;
}

static void weigh_again(search *self, int table)
{
    const fi_table_cost old = self->costs[table];
    self->costs[table] = cost_at(self, table);
    self->total = fi_cost_plus(fi_cost_plus(self->total, self->costs[table]),
                               (fi_table_cost){-old.major, -old.minor});
}

static void wait_for_a_look(search *self, int table)
{
    if (!self->is_waiting[table])
        self->waiting[self->waiting_count++] = table;
    self->is_waiting[table] = true;
}

static void make(search *self, exchange move)
{
    change_places(self, move);
    FI_PUSH(self->arena, self->made, self->made_count) = move;
    for (int side = 0; side < 2; side++) {
        weigh_again(self, move.tables[side]);
        wait_for_a_look(self, move.tables[side]);
    }
}

static void try_tables(search *self, int one, int other)
{
    const int *starts = self->groups.starts;
    for (int first = starts[one]; first < starts[one + 1]; first++)
        for (int second = starts[other]; second < starts[other + 1]; second++) {
            const exchange move = {{one, other}, {first, second}};
            const fi_table_cost before = fi_cost_plus(self->costs[one], self->costs[other]);
            if (!before.major && !before.minor)
                return;
            change_places(self, move);
            const fi_table_cost own = cost_at(self, one);
            const bool helps = fi_cost_is_less(own, before) &&
                               fi_cost_is_less(fi_cost_plus(own, cost_at(self, other)), before);
            change_places(self, move);
            if (helps)
                make(self, move);
        }
}

static void descend(search *self, int reach)
{
    while (self->waiting_count) {
        const int table = self->waiting[--self->waiting_count];
        self->is_waiting[table] = false;
        for (int other = table > reach ? table - reach : 0;
             other <= table + reach && other < self->all->tables; other++)
            if (other != table)
                try_tables(self, table, other);
    }
}

static void shake(search *self, fi_dice *dice)
{
    const int tables = self->all->tables, *starts = self->groups.starts;
    int table = fi_dice_below(dice, tables);
    for (int tries = tables; tries && !self->costs[table].major; tries--)
        table = fi_dice_below(dice, tables);
    for (int i = 0; tables > 1 && i < SHAKES; i++) {
        const int step =
            1 + fi_dice_below(dice, tables > SHAKING_REACH ? SHAKING_REACH : tables - 1);
        const int other = (table + (fi_dice_below(dice, 2) ? step : tables - step)) % tables;
        const int first = starts[table] + fi_dice_below(dice, starts[table + 1] - starts[table]);
        make(self, (exchange){{table, other},
                              {first, starts[other] +
                                          fi_dice_below(dice, starts[other + 1] - starts[other])}});
        table = other;
    }
}

/* No exchange moves a short table along the order of points, so their places are chosen first:
 * `least` is the cost of so many tables, of which so many are short. */
static void place_short_tables(const search *self)
{
    const fi_grouping *all = self->all;
    const int full = (all->count + all->tables - 1) / all->tables,
              shorts = full * all->tables - all->count, width = shorts + 1;
    int64_t *least = FI_NEW(self->arena, int64_t, (size_t)(all->tables + 1) * (size_t)width);
    bool *ends_short = FI_NEW(self->arena, bool, (size_t)(all->tables + 1) * (size_t)width);
    for (int at = width; at < (all->tables + 1) * width; at++) {
        const int tables = at / width, used = at % width, end = tables * full - used;
        least[at] = INT64_MAX;
        for (int is_short = 0; is_short <= (used > 0) && end <= all->count; is_short++) {
            const int before = at - width - is_short, size = full - is_short;
            if (used - is_short >= tables || least[before] == INT64_MAX)
                continue;
            const int64_t cost =
                least[before] +
                fi_cost_of_table(all, self->groups.seated + end - size, size).major %
                    ((int64_t)1 << 44);
            ends_short[at] = cost <= least[at] ? is_short : ends_short[at];
            least[at] = cost <= least[at] ? cost : least[at];
        }
    }
    for (int table = all->tables, used = shorts; table; used -= ends_short[table-- * width + used])
        self->groups.starts[table] = table * full - used;
}

static search begin(fi_arena *arena, const fi_grouping *all)
{
    const size_t count = (size_t)all->count, tables = (size_t)all->tables;
    search self = {arena,
                   all,
                   {FI_NEW(arena, int, count), FI_NEW(arena, int, tables + 1)},
                   FI_NEW(arena, fi_table_cost, tables),
                   .is_waiting = FI_NEW(arena, bool, tables),
                   .waiting = FI_NEW(arena, int, tables)};
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, count);
    for (size_t i = 0; i < count; i++)
        ranked[i] = (fi_ranked){all->points[i], i};
    fi_rank(ranked, count);
    for (size_t i = 0; i < count; i++)
        self.groups.seated[i] = (int)ranked[i].position;
    place_short_tables(&self);
    for (int table = 0; table < all->tables; table++) {
        weigh_again(&self, table);
        wait_for_a_look(&self, table);
    }
    return self;
}

fi_groups fi_group_by_search(fi_arena *arena, const fi_grouping *all, fi_dice dice)
{
    search self = begin(arena, all);
    descend(&self, FIRST_REACH);
    while (self.work < WORK && all->tables > 1 && (self.total.major || self.total.minor)) {
        const fi_table_cost best = self.total;
        self.made = NULL;
        self.made_count = 0;
        shake(&self, &dice);
        descend(&self, LATER_REACH);
        for (size_t i = fi_cost_is_less(best, self.total) ? self.made_count : 0; i--;) {
            change_places(&self, self.made[i]);
            weigh_again(&self, self.made[i].tables[0]);
            weigh_again(&self, self.made[i].tables[1]);
        }
    }
    return self.groups;
}
