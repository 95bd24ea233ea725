/* Matchings and Swiss rounds, at tables of two and of more, against an exhaustive search. */
#include "play/engine/dice.h"
#include "rooms/event/grouping.h"
#include "rooms/event/matching.h"
#include "rooms/event/private.h"
#include "support.h"

#include <string.h>

enum { MOST = 14, GRAPHS = 4000, EVENTS = 3000, LARGE_EVENTS = 200 };
#define BARRED ((int64_t)1 << 50)

static const fi_format any_format;

typedef struct {
    int count;
    int64_t costs[MOST][MOST];
} graph;

static int64_t least_cost(const graph *all)
{
    static int64_t least[1 << MOST];
    const unsigned everyone = (1U << all->count) - 1;
    for (unsigned left = 1; left <= everyone; left++) {
        const int one = __builtin_ctz(left);
        least[left] = MOST * BARRED;
        for (int other = one + 1; other < all->count && !__builtin_parity(left); other++) {
            const int64_t cost = all->costs[one][other] + least[left & ~(1U << one | 1U << other)];
            if (left >> other & 1 && cost < least[left])
                least[left] = cost;
        }
    }
    return least[everyone];
}

static void copy_row(const void *data, int one, int64_t *costs)
{
    const graph *all = data;
    memcpy(costs, all->costs[one], (size_t)all->count * sizeof *costs);
}

static void finds_the_cheapest_pairs_of_any_graph(void **state)
{
    fi_arena *arena = &((fi_context *)*state)->arena;
    fi_dice dice = {1};
    for (int number = 0; number < GRAPHS; number++) {
        graph all = {.count = 2 + 2 * fi_dice_below(&dice, MOST / 2)};
        const int range = 2 << fi_dice_below(&dice, 10);
        /* Vertices that are dear to everyone make for blossoms within blossoms. */
        for (int one = 0; one < all.count; one++)
            for (int other = 0; other < one; other++)
                all.costs[one][other] = all.costs[other][one] =
                    fi_dice_below(&dice, range) +
                    (number % 2) * (int64_t)range * (one / 3 - other / 3);
        const int *partners = fi_cheapest_pairs(arena, all.count, copy_row, &all);
        int64_t twice = 0;
        for (int one = 0; one < all.count; one++) {
            assert_true(partners[one] != one && partners[partners[one]] == one);
            twice += all.costs[one][partners[one]];
        }
        assert_int_equal(twice, 2 * least_cost(&all));
    }
}

/* The test's own account of an event. */
typedef struct {
    int points[MOST], byes[MOST];
    bool has_met[MOST][MOST];
} history;

static int64_t cost_of(const history *past, int one, int other)
{
    if (other == FI_NONE)
        return past->byes[one] * 100000000LL + past->points[one] * 100000LL;
    const int64_t gap = past->points[one] - past->points[other];
    return past->has_met[one][other] ? BARRED : gap * gap;
}

static int64_t best_round(const fi_event *event, const history *past)
{
    int active[MOST];
    graph all = {0};
    for (int player = 0; player < (int)event->player_count; player++)
        if (!event->players[player].has_dropped)
            active[all.count++] = player;
    if (all.count < 2)
        return BARRED;
    if (all.count % 2)
        active[all.count++] = FI_NONE;
    for (int one = 0; one < all.count; one++)
        for (int other = one + 1; other < all.count; other++)
            all.costs[one][other] = cost_of(past, active[one], active[other]);
    return least_cost(&all);
}

static int64_t play_round(fi_event *event, history *past, fi_dice *dice)
{
    static const fi_score scores[] = {{2, 0, 0}, {0, 2, 0}, {2, 1, 0}, {1, 2, 0}, {1, 1, 1}};
    const fi_round *round = &event->rounds[event->round_count - 1];
    int64_t cost = 0;
    size_t seated = 0;
    fi_error error;
    for (size_t i = 0; i < round->count; i++) {
        const int one = round->matches[i].players[0], other = round->matches[i].players[1];
        const fi_score score = scores[other == FI_NONE ? 0 : fi_dice_below(dice, FI_COUNT(scores))];
        cost += cost_of(past, one, other);
        seated += other == FI_NONE ? 1 : 2;
        past->points[one] += 3 * (score.won > score.lost) + score.drawn;
        past->byes[one] += other == FI_NONE;
        if (other == FI_NONE)
            continue;
        past->points[other] += 3 * (score.won < score.lost) + score.drawn;
        past->has_met[one][other] = past->has_met[other][one] = true;
        assert_true(fi_event_report(event, event->round_count - 1, one, &score, &error));
    }
    assert_int_equal(seated, fi_event_active(event));
    return cost;
}

static void come_and_go(fi_event *event, fi_dice *dice, int entries)
{
    fi_error error;
    for (; entries > 0 && event->player_count < MOST - 1; entries--) {
        const int player = (int)event->player_count;
        const fi_event_action add = {FI_DID_ADD, .player = player,
                                     .name = fi_arena_print(event->arena, "P%d", player)};
        assert_true(fi_event_do(event, add, &error));
    }
    for (int player = 0; player < (int)event->player_count; player++)
        if (!fi_dice_below(dice, 12)) {
            const fi_event_action_kind kind =
                event->players[player].has_dropped ? FI_DID_RETURN : FI_DID_DROP;
            assert_true(fi_event_do(event, (fi_event_action){kind, .player = player}, &error));
        }
}

static void pairs_every_round_as_well_as_can_be(void **state)
{
    int refusals = 0;
    for (uint64_t number = 0; number < EVENTS; number++) {
        fi_arena arena = {0};
        fi_dice dice = {number};
        fi_event event = {*state,
                          &arena,
                          fi_room_new(&arena, FI_ROOM_EVENT, "e"),
                          .format = &any_format,
                          .luck = number,
                          .settings = {.rounds = MOST, .best_of = 3, .table_size = 2}};
        history past = {0};
        come_and_go(&event, &dice, 2 + fi_dice_below(&dice, 10));
        for (bool goes_on = true; goes_on && event.round_count < MOST;) {
            const int64_t best = best_round(&event, &past);
            goes_on = fi_event_pair(&event, &(fi_pairing_options){.round = event.round_count},
                                    &(fi_error){0});
            assert_int_equal(goes_on, best < BARRED);
            refusals += !goes_on;
            if (goes_on)
                assert_int_equal(play_round(&event, &past, &dice), best);
            come_and_go(&event, &dice, !fi_dice_below(&dice, 6));
        }
        fi_arena_release(&arena);
    }
    assert_true(refusals > EVENTS / 2);
}

/* The test's own account at larger tables. */
typedef struct {
    int points[MOST], shorts[MOST], firsts[MOST];
    bool has_met[MOST][MOST];
} table_history;

/* The rules of the manual, each outweighing the next. `first` is FI_NONE for the best first seat.
 */
static int64_t cost_of_table(const table_history *past, unsigned table, bool is_short, int first)
{
    int64_t cost = 0, firsts = MOST;
    for (int one = 0; one < MOST; one++) {
        if (!(table >> one & 1))
            continue;
        cost += is_short ? past->shorts[one] : 0;
        firsts = past->firsts[one] < firsts ? past->firsts[one] : firsts;
        for (int other = 0; other < one; other++) {
            const int64_t gap = past->points[one] - past->points[other];
            cost += (table >> other & 1) *
                    (past->has_met[one][other] * 1000000000000 + gap * gap * 1000);
        }
    }
    return cost + (first == FI_NONE ? firsts : past->firsts[first]);
}

/* Tries every way to seat those who are left at so many tables. */
static int64_t best_tables(const table_history *past, unsigned left, int tables, int full)
{
    int64_t best = left || tables ? INT64_MAX / 2 : 0;
    for (unsigned table = left; table && tables; table = (table - 1) & left) {
        const int size = __builtin_popcount(table);
        if (!(table & left & -left) || size > full || size < full - 1)
            continue;
        const int64_t cost = cost_of_table(past, table, size < full, FI_NONE) +
                             best_tables(past, left & ~table, tables - 1, full);
        best = cost < best ? cost : best;
    }
    return best;
}

static int64_t play_table(fi_event *event, table_history *past, const fi_event_match *match,
                          int full, fi_dice *dice)
{
    const int winner = fi_dice_below(dice, match->size + 1);
    const bool is_drawn = winner == match->size;
    unsigned table = 0;
    for (int seat = 0; seat < match->size; seat++)
        table |= 1U << match->players[seat];
    const int64_t cost = cost_of_table(past, table, match->size < full, *match->players);
    for (int seat = 0; seat < match->size; seat++) {
        const int player = match->players[seat];
        past->points[player] += is_drawn         ? 1
                                : seat == winner ? 2 * event->settings.table_size - 1
                                                 : 0;
        past->shorts[player] += match->size < full;
        past->firsts[player] += !seat;
        for (int other = 0; other < match->size; other++)
            past->has_met[player][match->players[other]] = true;
    }
    assert_true(fi_event_report(event, event->round_count - 1,
                                match->players[is_drawn ? 0 : winner],
                                &(fi_score){!is_drawn, 0, is_drawn}, &(fi_error){0}));
    return cost;
}

static void seats_larger_tables_as_well_as_can_be(void **state)
{
    for (uint64_t number = 0; number < LARGE_EVENTS; number++) {
        fi_arena arena = {0};
        fi_dice dice = {number};
        const int size = 3 + (int)number % 4;
        fi_event event = {*state,
                          &arena,
                          fi_room_new(&arena, FI_ROOM_EVENT, "e"),
                          .format = &any_format,
                          .luck = number,
                          .settings = {.rounds = MOST, .best_of = 1, .table_size = size}};
        table_history past = {0};
        come_and_go(&event, &dice, 4 + fi_dice_below(&dice, 9));
        while (event.round_count < 5 && fi_event_active(&event) > 1) {
            const int count = (int)fi_event_active(&event), tables = (count + size - 1) / size,
                      full = (count + tables - 1) / tables;
            unsigned active = 0;
            for (size_t player = 0; player < event.player_count; player++)
                active |= (unsigned)!event.players[player].has_dropped << player;
            int64_t left = best_tables(&past, active, tables, full);
            assert_true(fi_event_pair(&event, &(fi_pairing_options){.round = event.round_count},
                                      &(fi_error){0}));
            const fi_round *round = fi_event_latest_round(&event);
            assert_int_equal(round->count, tables);
            for (size_t i = 0; i < round->count; i++)
                left -= play_table(&event, &past, &round->matches[i], full, &dice);
            assert_int_equal(left, 0);
            come_and_go(&event, &dice, !fi_dice_below(&dice, 6));
        }
        fi_arena_release(&arena);
    }
}

static fi_table_cost cost_of_groups(const fi_grouping *all, fi_groups groups)
{
    fi_table_cost cost = {0};
    for (const int *start = groups.starts; start < groups.starts + all->tables; start++)
        cost = fi_cost_plus(cost, fi_cost_of_table(all, groups.seated + *start, start[1] - *start));
    return cost;
}

/* Where the best is known, the search that larger events use finds its repeats and its gaps. */
static void the_search_for_tables_finds_the_best(void **state)
{
    enum { COUNT = FI_MOST_GROUPED_EXACTLY, ROUNDS = 4 };
    fi_arena *arena = &((fi_context *)*state)->arena;
    fi_dice dice = {1};
    for (int count = COUNT - 3; count <= COUNT; count++) {
        int points[COUNT] = {0};
        unsigned char meetings[COUNT * COUNT] = {0};
        const fi_grouping all = {count,           (count + 3) / 4, points,
                                 (int[COUNT]){0}, (int[COUNT]){0}, meetings};
        for (int round = 0; round < ROUNDS; round++) {
            const fi_groups found = fi_group_by_search(arena, &all, dice);
            assert_int_equal(cost_of_groups(&all, found).major,
                             cost_of_groups(&all, fi_group_exactly(arena, &all)).major);
            for (const int *start = found.starts; start < found.starts + all.tables; start++) {
                const int *seated = found.seated + *start, size = start[1] - *start;
                points[seated[fi_dice_below(&dice, size)]] += 7;
                for (int two = 0; two < size * size; two++)
                    meetings[seated[two / size] * count + seated[two % size]]++;
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(finds_the_cheapest_pairs_of_any_graph),
        TEST(pairs_every_round_as_well_as_can_be),
        TEST(seats_larger_tables_as_well_as_can_be),
        TEST(the_search_for_tables_finds_the_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
