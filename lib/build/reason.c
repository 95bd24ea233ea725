/* Says why no arsenal exists. */
#include "build/problem.h"

#include <fi/validate.h>

/* The format without the rules that more cards could satisfy. */
static fi_format without_minimums(fi_arena *arena, const fi_format *format)
{
    fi_format lenient = *format;
    lenient.size.min = 0;
    lenient.limits = FI_NEW(arena, fi_limit, format->limit_count);
    for (size_t i = 0; i < format->limit_count; i++) {
        lenient.limits[i] = format->limits[i];
        lenient.limits[i].copies.min = 0;
    }
    return lenient;
}

static void write_finding(fi_buffer *out, const char *file, const fi_finding *finding)
{
    fi_buffer_print(out, "\n%s", file ? file : "the list");
    if (finding->line)
        fi_buffer_print(out, ":%d", finding->line);
    fi_buffer_print(out, ": %s", finding->message);
    if (finding->remedy)
        fi_buffer_print(out, "; %s", finding->remedy);
}

static const char *fault_of_start(fi_arena *arena, const fi_format *format,
                                  const fi_build_options *options)
{
    const fi_format lenient = without_minimums(arena, format);
    const fi_validate_options within = {.pool = options->pool};
    const fi_findings findings = fi_validate(arena, options->start, &lenient, &within).findings;
    fi_buffer text = {0};
    for (const fi_finding *at = findings.items; at != findings.items + findings.count; at++) {
        if (at->severity < FI_DOUBT || at->code == FI_EMPTY_LIST)
            continue;
        if (!text.length)
            fi_buffer_text(&text, "more cards cannot mend the list as it stands:");
        write_finding(&text, options->start->file, at);
    }
    return text.length ? fi_buffer_finish(&text, arena) : NULL;
}

const char *fi_build_fault(fi_arena *arena, const fi_format *format,
                           const fi_build_options *options)
{
    const bool small = options->size < format->size.min;
    if (options->size && (small || options->size > format->size.max))
        return fi_arena_print(arena, "%s takes at %s %d cards, not %ld; ask for another size",
                              format->name, small ? "least" : "most",
                              small ? format->size.min : format->size.max, options->size);
    if (options->reserves > format->max_reserves)
        return fi_arena_print(arena, "%s allows at most %d reserves, not %ld; ask for fewer",
                              format->name, format->max_reserves, options->reserves);
    return options->start ? fault_of_start(arena, format, options) : NULL;
}

const char *fi_problem_left_out(fi_arena *arena, const fi_problem *problem)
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
    return parts.count
               ? fi_arena_print(arena, " (left out: %s)", fi_names_join(&parts, arena, ", "))
               : "";
}

static bool is_impossible(const fi_problem *problem, long *work)
{
    fi_arena scratch = {0};
    const bool impossible =
        *work > 0 && fi_problem_solve(&scratch, problem, work, NULL) == FI_FALSE;
    fi_arena_release(&scratch);
    return impossible;
}

/* Lifts a bound for good if the problem is impossible even without it. */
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

static const char *one_broken_rule(fi_arena *arena, const fi_problem *problem, size_t i)
{
    const fi_rule *rule = &problem->rules[i];
    if (!rule->min)
        return fi_arena_print(arena, "it may have %s, and the list already has %ld",
                              bound_in_words(arena, rule, true), fi_problem_kept(problem, i));
    return fi_arena_print(arena, "it needs %s, and %s has only %ld to give%s",
                          bound_in_words(arena, rule, false), source_of_cards(problem),
                          fi_problem_supply(problem, i), fi_problem_left_out(arena, problem));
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
                          fi_problem_left_out(arena, problem), fi_names_join(&bounds, arena, "; "));
}
