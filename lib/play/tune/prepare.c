/* Reserves and swap plans. Each opponent has a coach, who first says what it would bring in from
 * all the cards, and then plans with the reserves that were chosen. */
#include "play/tune/coach.h"

enum {
    LONGEST_PLAN = 10,
    /* Of an opponent's games. */
    ROUND_PERCENT = 18,
    ROUNDS = 4, /* half of them choose the reserves, if there are places to fill */
    MEASURING_PERCENT = 14,
};

typedef struct {
    fi_opponents field;
    fi_tuning job;
    fi_coach *coach;
    long *most; /* by choice: what the format and the pool allow */
    int rounds; /* that it has learnt */
} matchup;

typedef struct {
    fi_arena *arena;
    const fi_tuning *job;
    fi_list *list; /* with the reserves so far */
    matchup *matchups;
    size_t count;
} planner;

static bool meet_opponent(const planner *state, size_t opponent, const fi_build_options *options,
                          fi_error *error)
{
    matchup *one = &state->matchups[opponent];
    one->field = fi_opponents_only(state->job->field, opponent);
    one->job = (fi_tuning){options, &one->field, state->job->keep,
                           .games = fi_games_an_opponent(state->job)};
    one->coach =
        fi_coach_new(state->arena, fi_without_reserves(state->arena, state->list), &one->job,
                     fi_dice_branch(fi_dice_of(options->seed, "plans"), opponent), error);
    if (!one->coach)
        return false;
    const fi_problem *problem = one->coach->deck->problem;
    one->most = FI_NEW(state->arena, long, problem->count);
    for (size_t i = 0; i < problem->count; i++)
        one->most[i] = problem->choices[i].most;
    return true;
}

static fi_tally cards_held(const planner *state)
{
    return fi_list_tally(state->arena, state->list, FI_IN(FI_MAIN) | FI_IN(FI_RESERVES));
}

/* Leaves the plan in the coach's deck. It may bring in the reserves, and with `or_new` any card
 * that the options wish for. Every round but the first is played around the plan so far. */
static void work_out_plan(const planner *state, matchup *one, bool or_new, int until_round)
{
    fi_deck *deck = one->coach->deck;
    const fi_tally held = cards_held(state);
    fi_deck_restore(deck, one->coach->first_slots);
    for (size_t i = 0; i < deck->problem->count; i++) {
        fi_choice *choice = &deck->problem->choices[i];
        const bool is_new = or_new && fi_fits_factions(state->job, deck, choice->card) &&
                            fi_build_wants(state->job->options, state->list->set, choice->card);
        choice->most =
            is_new ? one->most[i] : fi_least(one->most[i], fi_tally_copies(&held, choice->card));
    }
    for (; one->rounds < until_round; one->rounds++) {
        fi_coach_learn(one->coach, ROUND_PERCENT);
        fi_deck_restore(deck, one->coach->first_slots);
        fi_coach_improve(one->coach, (int)fi_least(state->list->format->swap.max, LONGEST_PLAN));
    }
}

/* Of the cards that plans want more of than the list holds, the one worth most; or NULL. A matchup
 * counts as much as it is lost. */
static const fi_card *most_wanted(const planner *state)
{
    const fi_problem *problem = state->matchups->coach->deck->problem;
    const fi_tally held = cards_held(state);
    const fi_card *best = NULL;
    double best_worth = 0;
    for (size_t i = 0; i < problem->count; i++) {
        const long copies = fi_tally_copies(&held, problem->choices[i].card);
        double worth = 0;
        for (const matchup *one = state->matchups; one != state->matchups + state->count; one++)
            if (one->coach->deck->copies[i] > copies)
                worth += (1 - one->coach->first_rate) * one->coach->beliefs[i].gain;
        if (worth > best_worth) {
            best = problem->choices[i].card;
            best_worth = worth;
        }
    }
    return best;
}

/* Places that no plan wants go to the best-rated cards. */
static bool choose_reserves(planner *state, fi_error *error)
{
    fi_build_options rest = *state->job->options;
    rest.start = state->list;
    rest.size = fi_list_size(state->list, FI_MAIN);
    if (fi_missing_reserves(&rest) <= 0)
        return true;
    for (size_t i = 0; i < state->count; i++)
        work_out_plan(state, &state->matchups[i], true, ROUNDS / 2);
    for (const fi_card *card; fi_missing_reserves(&rest) && (card = most_wanted(state));)
        fi_list_add(state->list, state->arena, FI_RESERVES, card, 1);
    const fi_build_result filled = fi_build(state->arena, state->list->format, &rest);
    state->list = filled.list;
    return filled.list || fi_fail(error, "%s", filled.reason);
}

size_t fi_games_an_opponent(const fi_tuning *job)
{
    enum { MOST_SHARES = 10 };
    return job->games / (size_t)fi_least((long)job->field->count, MOST_SHARES);
}

fi_list *fi_tune_prepare(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                         fi_tuned_change *plans, fi_error *error)
{
    const size_t count = job->field->count;
    planner state = {arena, job, fi_list_copy(arena, list), FI_NEW(arena, matchup, count), count};
    /* A reserve that the list has may come in, whatever the wishes for new cards are. */
    fi_build_options any = *job->options;
    any.only = NULL;
    any.factions = NULL;
    for (size_t i = 0; i < count; i++)
        if (!meet_opponent(&state, i, &any, error))
            return NULL;
    if (!choose_reserves(&state, error))
        return NULL;
    for (size_t i = 0; i < count; i++) {
        work_out_plan(&state, &state.matchups[i], !fi_list_size(state.list, FI_RESERVES), ROUNDS);
        plans[i] = fi_coach_measure(state.matchups[i].coach, MEASURING_PERCENT);
    }
    return state.list;
}
