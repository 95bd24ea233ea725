/* The best Swiss round there is. Each rule of fi-event(1) costs more than all the later ones can
 * add up to, so the cheapest pairing keeps them in their order. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/event/matching.h"
#include "rooms/event/private.h"

#define HEAVIEST_RULE 0x1p44
#define A_REMATCH ((int64_t)1 << 52)

/* The free players, and after them the bye if they are odd. */
typedef struct {
    const fi_pairing *pairing;
    int *points;
    int64_t *bye_costs;
    int64_t a_gap, a_missing_deck;
} costing;

/* One of the two cannot have the side that is due. */
static int64_t cost_of_sides(const costing *state, int one, int other)
{
    const int *leans = state->pairing->leans, *needs = state->pairing->needs;
    if (needs[one] && needs[other])
        return (needs[one] == needs[other]) * state->a_missing_deck;
    return (needs[one] ? -needs[one] : leans[one]) * (needs[other] ? -needs[other] : leans[other]) >
           0;
}

static void fill_row(const void *data, int one, int64_t *costs)
{
    const costing *state = data;
    const fi_pairing *pairing = state->pairing;
    const int players = (int)pairing->free_count;
    for (int other = 0; one == players && other < players; other++)
        costs[other] = state->bye_costs[other];
    for (int other = 0; one < players && other < players; other++) {
        const int64_t gap = state->points[one] - state->points[other];
        costs[other] =
            gap * gap * state->a_gap +
            fi_have_met(&pairing->meetings, pairing->free[one], pairing->free[other]) * A_REMATCH;
    }
    for (int other = 0; pairing->leans && one < players && other < players; other++)
        costs[other] += cost_of_sides(state, pairing->free[one], pairing->free[other]);
    if (players % 2)
        costs[players] = one < players ? state->bye_costs[one] : 0;
}

/* More than so many of a lighter rule. */
static int64_t above(int64_t weight, double times)
{
    const double more = (double)weight * (times + 1);
    return (int64_t)(more < HEAVIEST_RULE ? more : HEAVIEST_RULE);
}

static costing costing_of(const fi_pairing *pairing)
{
    const double tables = (double)pairing->free_count / 2, rounds = pairing->event->round_count,
                 top = rounds * fi_event_points(pairing->event, FI_RESULT_WON);
    costing state = {pairing, FI_NEW(pairing->arena, int, pairing->free_count),
                     FI_NEW(pairing->arena, int64_t, pairing->free_count),
                     .a_gap = above(1, pairing->leans ? tables : 0)};
    const int64_t a_point_of_the_bye = above(state.a_gap, tables * top * top),
                  an_earlier_bye = above(a_point_of_the_bye, top);
    state.a_missing_deck = above(an_earlier_bye, rounds);
    for (size_t i = 0; i < pairing->free_count; i++) {
        const fi_event_standing *own = pairing->of_player[pairing->free[i]];
        state.points[i] = own->points;
        state.bye_costs[i] = own->byes * an_earlier_bye + own->points * a_point_of_the_bye;
    }
    return state;
}

static bool refuse(const fi_pairing *pairing, int one, int other, fi_error *error)
{
    const fi_event *event = pairing->event;
    return fi_fail(
        error,
        _("round %d cannot be paired without a rematch, such as %s against %s; %s, %s, or "
          "bring back a player who dropped"),
        event->round_count + 1, event->players[one].name, event->players[other].name,
        fi_advise(FI_ADVICE_PAIR_BY_HAND), fi_advise(FI_ADVICE_FEWER_ROUNDS));
}

bool fi_pair_swiss(fi_pairing *pairing, fi_error *error)
{
    const int players = (int)pairing->free_count;
    const costing state = costing_of(pairing);
    const int *partners =
        fi_cheapest_pairs(pairing->arena, players + players % 2, fill_row, &state);
    for (int i = 0; i < players; i++) {
        const int one = pairing->free[i];
        const int other = partners[i] < players ? pairing->free[partners[i]] : FI_NONE;
        if (other != FI_NONE && fi_have_met(&pairing->meetings, one, other))
            return refuse(pairing, one, other, error);
        if (i < partners[i])
            fi_pairing_add(pairing, one, other);
    }
    return true;
}
