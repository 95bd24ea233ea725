/* Pairing a round of a bracket. At tables of two its places are a power of two, and the best seeds
 * get the byes. */
#include "base/core/language.h"
#include "rooms/event/private.h"

typedef struct {
    int *places; /* two for each match */
    size_t count;
    size_t upper; /* the places before the lower bracket or the match for third place */
} bracket;

/* Seeds 1 and 2 can meet only in the final, 1 to 4 only in the semi-finals, and so on. */
static size_t seed_at(size_t place, size_t places)
{
    if (places == 1)
        return 0;
    const size_t seed = seed_at(place / 2, places / 2);
    return place % 2 ? places - 1 - seed : seed;
}

static size_t count_of(const int *seeds)
{
    size_t count = 0;
    while (seeds[count] != FI_NONE)
        count++;
    return count;
}

static bracket seeded(const fi_pairing *pairing, const int *seeds)
{
    const size_t count = count_of(seeds);
    bracket made = {.count = 2};
    while (made.count < count)
        made.count *= 2;
    made.upper = made.count;
    made.places = FI_NEW(pairing->arena, int, made.count);
    for (size_t place = 0; place < made.count; place++) {
        const size_t seed = seed_at(place, made.count);
        made.places[place] = seed < count ? seeds[seed] : FI_NONE;
    }
    return made;
}

static void add_place(const fi_event *event, bracket *made, int round, size_t position, bool loser)
{
    const int player = fi_bracket_outcome(event, round, position, loser);
    FI_PUSH(event->arena, made->places, made->count) =
        player != FI_NONE && !event->players[player].has_dropped ? player : FI_NONE;
}

/* The match of the upper bracket whose loser comes to this one of `count` in the lower. They cross
 * over, as is usual, so that two players do not soon meet again. `wave` is from 0. */
static size_t falls_from(size_t match, size_t count, int wave)
{
    const size_t first = count << (wave + 1), half = count / 2;
    if (count < 2)
        return match;
    if (!wave)
        return first == 8 ? match ^ (half - 1) : count - 1 - match;
    if (wave == 1)
        return first == 8 ? count - 1 - match : match ^ half;
    return first >= 64 ? match ^ 1 : first == 32 && wave == 2 ? count - 1 - match : match;
}

static void add_lower_bracket(const fi_event *event, bracket *made, size_t matches)
{
    const int step = event->round_count, last = step - 1;
    const size_t before = fi_bracket_shape_of(event, last).upper;
    for (size_t i = 0; step % 2 && i < 2 * matches; i++)
        add_place(event, made, last, step == 1 ? i : before + i, step == 1);
    for (size_t i = 0; !(step % 2) && i < matches; i++) {
        add_place(event, made, step / 2, falls_from(i, matches, step / 2 - 1), true);
        add_place(event, made, last, before + i, false);
    }
}

static bracket following(const fi_event *event)
{
    const fi_bracket_shape shape = fi_bracket_shape_of(event, event->round_count);
    const int last = event->round_count - 1;
    bracket made = {.upper = 2 * shape.upper};
    for (size_t i = 0; i < made.upper; i++)
        add_place(event, &made, last, i, false);
    add_lower_bracket(event, &made, shape.lower);
    if (shape.ending == FI_GRAND_FINAL) {
        add_place(event, &made, __builtin_ctzl(event->rounds->count), 0, false);
        add_place(event, &made, last, event->rounds[last].count - 1, !last);
    }
    for (size_t i = 0; shape.ending == FI_DECIDER && i < 2; i++)
        add_place(event, &made, last, 0, !i);
    if (shape.upper == 1 && event->settings.has_third_place) {
        add_place(event, &made, last, 0, true);
        add_place(event, &made, last, 1, true);
        made.count = made.places[2] == FI_NONE || made.places[3] == FI_NONE ? 2 : 4;
    }
    return made;
}

/* The seeds go to and fro over the tables, so that those are about as strong. */
static void seat_large_tables(fi_pairing *pairing, const int *seeds, size_t count, size_t tables)
{
    for (size_t table = 0; table < tables; table++) {
        int players[FI_LARGEST_TABLE], size = 0;
        for (size_t first = 0; first < count; first += tables) {
            const size_t seed = first + (first / tables % 2 ? tables - 1 - table : table);
            players[size++] = seed < count ? seeds[seed] : FI_NONE;
        }
        FI_PUSH(pairing->arena, pairing->round.matches, pairing->round.count) =
            fi_match_of(players, size);
    }
}

static void pair_large_bracket(fi_pairing *pairing)
{
    const fi_event *event = pairing->event;
    const fi_round *latest = fi_event_latest_round(event);
    const size_t size = (size_t)event->settings.table_size;
    if (!latest->is_knockout) {
        const int *seeds = fi_bracket_seeds(event, event->round_count, NULL);
        seat_large_tables(pairing, seeds, count_of(seeds), (count_of(seeds) + size - 1) / size);
        return;
    }
    bracket winners = {0};
    for (size_t i = 0; i < latest->count; i++)
        add_place(event, &winners, event->round_count - 1, i, false);
    seat_large_tables(pairing, winners.places, winners.count,
                      fi_bracket_shape_of(event, event->round_count).upper);
}

/* The count if there is none. An empty place must not be one that is settled. */
static size_t place_of(const bracket *made, const bool *is_settled, int player)
{
    size_t place = 0;
    while (place < made->count && (made->places[place] != player || is_settled[place / 2]))
        place++;
    return place;
}

/* The second player changes places with the first one's opponent. */
static bool rearrange(const fi_pairing *pairing, const bracket *made,
                      const fi_pairing_options *options, fi_error *error)
{
    bool *is_settled = FI_NEW(pairing->arena, bool, made->count / 2);
    for (size_t i = 0; i < options->by_hand_count; i++) {
        const int *players = options->by_hand[i].players;
        const size_t one = place_of(made, is_settled, players[0]);
        const bool is_so = one < made->count && made->places[one ^ 1] == players[1];
        const size_t other = is_so ? one ^ 1 : place_of(made, is_settled, players[1]);
        const int missing = players[one < made->count];
        if (one == made->count || other == made->count)
            return missing == FI_NONE
                       ? fi_fail(error, _("this round of the bracket has no bye to give"))
                       : fi_fail(error, _("%s is not in this round of the bracket"),
                                 pairing->event->players[missing].name);
        if ((one < made->upper) != (other < made->upper))
            return fi_fail(error, _("those two are in different parts of the bracket"));
        made->places[other] = made->places[one ^ 1];
        made->places[one ^ 1] = players[1];
        is_settled[one / 2] = true;
    }
    return true;
}

bool fi_pair_knockout(fi_pairing *pairing, const fi_pairing_options *options, fi_error *error)
{
    const fi_event *event = pairing->event;
    pairing->round.is_knockout = true;
    if (event->settings.table_size > 2) {
        pair_large_bracket(pairing);
        return !options->by_hand_count ||
               fi_fail(
                   error,
                   _("a bracket at larger tables follows its seeds, and is not paired by hand"));
    }
    const bracket made = fi_event_latest_round(event)->is_knockout
                             ? following(event)
                             : seeded(pairing, fi_bracket_seeds(event, event->round_count, NULL));
    if (!rearrange(pairing, &made, options, error))
        return false;
    for (size_t place = 0; place < made.count; place += 2)
        FI_PUSH(pairing->arena, pairing->round.matches, pairing->round.count) =
            fi_match_of(&made.places[place], 2);
    return true;
}
