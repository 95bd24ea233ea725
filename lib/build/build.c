/* First any legal arsenal of the smallest size, then a good one, then its reserves. */
#include "build/score.h"

fi_build_options fi_build_defaults(fi_arena *arena, const fi_format *format,
                                   const fi_build_options *options)
{
    fi_build_options full = *options;
    fi_error ignored;
    full.seed = full.seed ? full.seed : "";
    full.traits = full.traits ? full.traits : fi_traits_load(arena, format->set, &ignored);
    if (!full.traits) {
        fi_traits *none = FI_NEW(arena, fi_traits, 1);
        none->set = format->set;
        full.traits = none;
    }
    return full;
}

static long size_of(const fi_problem *problem, const long *copies)
{
    long size = 0;
    for (size_t i = 0; i < problem->count; i++)
        size += copies[i];
    return size;
}

/* Leaves in `copies` the smallest solution that it can find, and the problem fixed at its size.
 * Returns whether no smaller one exists. */
static bool shrink(fi_problem *problem, long *work, long *copies)
{
    fi_rule *size = &problem->rules[FI_SIZE_RULE];
    long low = fi_most(size->min, fi_problem_kept(problem, FI_SIZE_RULE));
    bool proven = true;
    for (long high = size_of(problem, copies), guess = low; low < high; guess = (low + high) / 2) {
        fi_arena scratch = {0};
        size->max = guess;
        const fi_truth found = fi_problem_solve(&scratch, problem, work, copies);
        fi_arena_release(&scratch);
        proven = proven && found != FI_MAYBE;
        high = size_of(problem, copies);
        low = found == FI_TRUE ? low : guess + 1;
    }
    size->min = size->max = size_of(problem, copies);
    return proven;
}

static fi_build_result failure(fi_arena *arena, const fi_format *format, fi_truth found,
                               const char *reason)
{
    const fi_cardset *set = format->set;
    if (found == FI_MAYBE)
        reason = fi_arena_print(
            arena,
            "undecided: the limits of %s defeated the search, which is bounded in steps and to %d "
            "cards; an arsenal may still exist, so start from a partial list or ease a limit",
            format->name, FI_LARGEST_BUILD);
    else if (set->complete || format->trusts_unknown_cards)
        reason = fi_arena_print(arena, "no legal arsenal in %s: %s", format->name, reason);
    else
        reason = fi_arena_print(arena,
                                "no arsenal is surely legal in %s: %s\n"
                                "The %s set is partial; fi-sync fetches all its cards and facts.",
                                format->name, reason, set->name);
    return (fi_build_result){.found = found, .reason = reason};
}

static long missing_reserves(const fi_build_options *options)
{
    return options->reserves - (options->start ? fi_list_size(options->start, FI_RESERVES) : 0);
}

/* Whichever cards the arsenal takes, it leaves the same number for the reserves. */
static const char *lack_of_reserves(fi_arena *arena, const fi_problem *problem)
{
    const long size = problem->rules[FI_SIZE_RULE].min, wanted = missing_reserves(problem->options);
    int64_t spare = -size;
    for (size_t i = 0; i < problem->count; i++)
        spare += problem->choices[i].stock;
    if (spare >= wanted)
        return NULL;
    return fi_arena_print(
        arena, "%ld cards leave only %ld of the %ld needed for the reserves; ask for fewer", size,
        (long)spare, wanted);
}

/* New lines go by type and then by cost, as a player would lay the cards out. */
static void add_cards(fi_list *list, fi_arena *arena, fi_zone zone, const fi_problem *problem,
                      const long *copies)
{
    fi_ranked *ranked = FI_NEW(arena, fi_ranked, problem->count);
    size_t count = 0;
    for (size_t i = 0; i < problem->count; i++) {
        const fi_card *card = problem->choices[i].card;
        const int64_t type = card->type == FI_UNKNOWN ? INT16_MAX : card->type;
        const int64_t cost = card->cost ? fi_card_units(card->cost) : INT_MAX;
        if (copies[i])
            ranked[count++] = (fi_ranked){-(type << 32) - cost, i};
    }
    fi_rank(ranked, count);
    for (size_t i = 0; i < count; i++)
        fi_list_add(list, arena, zone, problem->choices[ranked[i].position].card,
                    copies[ranked[i].position]);
}

static fi_list *to_list(fi_deck *deck, fi_arena *arena)
{
    const fi_problem *problem = deck->problem;
    const fi_list *start = problem->options->start;
    fi_list *list = start ? fi_list_copy(arena, start) : fi_list_new(arena, problem->format);
    long *added = FI_NEW(arena, long, problem->count);
    list->format = problem->format;
    list->findings = (fi_findings){0};
    for (size_t i = 0; i < problem->count; i++)
        added[i] = deck->copies[i] - problem->choices[i].kept;
    add_cards(list, arena, FI_MAIN, problem, added);
    add_cards(list, arena, FI_RESERVES, problem,
              fi_deck_reserves(deck, arena, missing_reserves(problem->options)));
    return list;
}

static fi_build_result success(fi_arena *arena, const fi_problem *problem, const long *copies)
{
    fi_deck *deck = fi_deck_new(arena, problem, problem->rules[FI_SIZE_RULE].min);
    fi_deck_set(deck, copies);
    if (problem->format->play.lanes)
        fi_deck_improve(deck, arena);
    fi_list *list = to_list(deck, arena);
    return (fi_build_result){FI_TRUE, list, NULL, fi_deck_notes(deck, arena, list)};
}

static fi_build_result build_side(fi_arena *arena, const fi_format *format,
                                  const fi_build_options *options)
{
    const char *reason = fi_build_fault(arena, format, options);
    if (reason)
        return (fi_build_result){.found = FI_FALSE, .reason = reason};
    fi_problem problem = fi_problem_new(arena, format, options);
    long *copies = FI_NEW(arena, long, problem.count), work = FI_SOLVER_WORK;
    const fi_truth found = fi_problem_solve(arena, &problem, &work, copies);
    if (found != FI_TRUE)
        return failure(arena, format, found,
                       found == FI_FALSE ? fi_problem_reason(arena, &problem) : NULL);
    const bool smallest = shrink(&problem, &work, copies);
    reason = lack_of_reserves(arena, &problem);
    if (reason)
        return failure(arena, format, smallest ? FI_FALSE : FI_MAYBE, reason);
    return success(arena, &problem, copies);
}

fi_build_result fi_build(fi_arena *arena, const fi_format *format, const fi_build_options *options)
{
    const fi_build_options full = fi_build_defaults(arena, format, options);
    size_t count;
    const fi_build_options *sides = fi_build_sides(arena, format, &full, &count);
    fi_build_result best = build_side(arena, format, &sides[0]);
    for (size_t i = 1; i < count && best.found != FI_TRUE; i++) {
        const fi_build_result next = build_side(arena, format, &sides[i]);
        best = next.found > best.found ? next : best;
    }
    return best;
}

fi_truth fi_build_is_possible(fi_arena *scratch, const fi_format *format, const fi_tally *pool)
{
    if (pool->size < format->size.min)
        return FI_FALSE;
    const fi_build_options options = {.pool = pool};
    size_t count;
    const fi_build_options *sides = fi_build_sides(scratch, format, &options, &count);
    fi_truth best = FI_FALSE;
    for (size_t i = 0; i < count && best != FI_TRUE; i++) {
        const fi_problem problem = fi_problem_new(scratch, format, &sides[i]);
        long work = FI_SOLVER_WORK;
        const fi_truth found = fi_problem_solve(scratch, &problem, &work, NULL);
        best = found > best ? found : best;
    }
    return best;
}
