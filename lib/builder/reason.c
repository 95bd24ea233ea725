/* Says why no arsenal exists. */
#include "builder/problem.h"

/* What was left out and why, as the end of a sentence; "" if nothing was. */
static const char *left_out(fi_arena *arena, const fi_problem *problem)
{
    static const char *const causes[FI_OBSTACLES] = {
        [FI_IS_UNLISTED] = "not in the card set",
        [FI_IS_BANNED] = "banned",
        [FI_IS_FORBIDDEN] = "not allowed by the format",
        [FI_IS_OTHER_SIDE] = "of another side",
        [FI_IS_DOUBTFUL] = "whose legality rests on an unknown fact",
        [FI_IS_UNWANTED] = "not of those asked for",
        [FI_IS_OVER_LIMIT] = "over the copy limit",
    };
    fi_names parts = {0};
    for (int cause = FI_USABLE + 1; cause < FI_OBSTACLES; cause++)
        if (problem->left_out[cause])
            fi_names_add(&parts, arena,
                         fi_arena_print(arena, "%ld %s", problem->left_out[cause], causes[cause]));
    if (!parts.count)
        return "";
    return fi_arena_print(arena, " (%s left out: %s)", problem->options->pool ? "copies" : "cards",
                          fi_names_join(&parts, arena, ", "));
}

static bool is_impossible(const fi_problem *problem, long *work)
{
    fi_arena scratch = {0};
    const bool impossible =
        *work > 0 && fi_problem_solve(&scratch, problem, work, NULL) == FI_FALSE;
    fi_arena_release(&scratch);
    return impossible;
}

/* Drops a bound if the problem is impossible even without it, since that bound is then not the
 * cause. */
static void try_without(fi_problem *problem, long *bound, long lifted, long *work)
{
    const long before = *bound;
    *bound = lifted;
    if (before != lifted && !is_impossible(problem, work))
        *bound = before;
}

static fi_problem smallest_conflict(fi_arena *arena, const fi_problem *problem)
{
    fi_problem core = fi_problem_copy(arena, problem);
    long work = FI_SOLVER_WORK;
    core.max_groups = FI_UNLIMITED;
    if (!is_impossible(&core, &work))
        core.max_groups = problem->max_groups;
    for (size_t i = core.rule_count; i-- > 0;) {
        try_without(&core, &core.rules[i].max, FI_UNLIMITED, &work);
        try_without(&core, &core.rules[i].min, 0, &work);
    }
    return core;
}

static const char *bound_in_words(fi_arena *arena, const fi_rule *rule, bool upper)
{
    const long number = upper ? rule->max : rule->min;
    return fi_arena_print(
        arena, "at %s %ld card%s%s", upper ? "most" : "least", number, fi_plural(number),
        rule->limit ? fi_arena_print(arena, " of \"%s\"", rule->limit->text) : "");
}

static const char *source_of_cards(const fi_problem *problem)
{
    return problem->options->pool ? "the pool" : "the card set";
}

/* Copies, and of how many cards, since what a set leaves out is counted in cards. */
static const char *supply_in_words(fi_arena *arena, const fi_problem *problem, size_t rule)
{
    const long copies = fi_problem_supply(problem, rule);
    long cards = 0;
    for (size_t i = 0; i < problem->count; i++)
        cards += problem->choices[i].rules[rule] && problem->choices[i].most > 0;
    if (!copies)
        return "none";
    if (problem->options->pool || cards == copies)
        return fi_arena_print(arena, "only %ld", copies);
    return fi_arena_print(arena, "only %ld copies of %ld card%s", copies, cards, fi_plural(cards));
}

static const char *demand_in_words(fi_arena *arena, const fi_problem *problem, const fi_rule *rule)
{
    const long asked = problem->options->size;
    if (asked && !rule->limit)
        return fi_arena_print(arena, "the size asked for is %ld", asked);
    return fi_arena_print(arena, "it %s %s", rule->min ? "needs" : "may have",
                          bound_in_words(arena, rule, !rule->min));
}

static const char *one_broken_rule(fi_arena *arena, const fi_problem *problem, size_t i)
{
    const char *demand = demand_in_words(arena, problem, &problem->rules[i]);
    if (!problem->rules[i].min)
        return fi_arena_print(arena, "%s, and the list already has %ld", demand,
                              fi_problem_kept(problem, i));
    return fi_arena_print(arena, "%s, and %s has %s to give%s", demand, source_of_cards(problem),
                          supply_in_words(arena, problem, i), left_out(arena, problem));
}

const char *fi_problem_reason(fi_arena *arena, const fi_problem *problem)
{
    const fi_problem core = smallest_conflict(arena, problem);
    fi_names bounds = {0};
    size_t last = SIZE_MAX;
    for (size_t i = 0; i < core.rule_count; i++)
        for (int upper = 0; upper <= 1; upper++)
            if (upper ? core.rules[i].max != FI_UNLIMITED : core.rules[i].min > 0)
                fi_names_add(&bounds, arena, bound_in_words(arena, &core.rules[last = i], upper));
    if (core.max_groups == FI_UNLIMITED && bounds.count == 1)
        return one_broken_rule(arena, &core, last);
    if (core.max_groups != FI_UNLIMITED)
        fi_names_add(&bounds, arena,
                     fi_arena_print(arena, "at most %d faction%s", core.max_groups,
                                    fi_plural(core.max_groups)));
    return fi_arena_print(arena, "no choice from %s%s%s has all of these: %s",
                          source_of_cards(problem),
                          fi_problem_kept(problem, FI_SIZE_RULE) ? " that keeps the list" : "",
                          left_out(arena, problem), fi_names_join(&bounds, arena, "; "));
}
