/* First any legal arsenal of the smallest size, then a good one, then its reserves. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "cards/sets/design.h"
#include "play/builder/score.h"

enum { MOST_EXTRA_CARDS = 3, SEARCHES_A_SIZE = 16 };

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
    fi_quota *size = &problem->rules[FI_SIZE_RULE];
    long low = fi_most(size->min, fi_problem_kept(problem, FI_SIZE_RULE));
    bool proven = true;
    for (long high = size_of(problem, copies), guess = low; low < high; guess = (low + high) / 2) {
        fi_arena scratch = {0};
        size->max = guess;
        const fi_truth found = fi_problem_solve(&scratch, problem, NULL, work, copies);
        fi_arena_release(&scratch);
        proven = proven && found != FI_MAYBE;
        high = size_of(problem, copies);
        low = found == FI_TRUE ? low : guess + 1;
    }
    size->min = size->max = size_of(problem, copies);
    return proven;
}

static fi_build_result failure(fi_arena *arena, const fi_format *format, fi_truth found,
                               const char *reason, bool must_play)
{
    const fi_cardset *set = format->set;
    if (found == FI_MAYBE)
        reason = fi_arena_print(
            arena,
            _("undecided: the limits of %s defeated the search, which is bounded in steps and to "
              "%d cards; an arsenal may still exist, so start from a partial list or ease a limit"),
            format->name, FI_LARGEST_BUILD);
    else if (must_play)
        reason = fi_arena_print(arena,
                                _("no arsenal in %s can be played and paid for: %s\n"
                                  "The %s set is partial; %s."),
                                format->name, reason, set->name,
                                fi_advise_on_gap(set, FI_ADVICE_SYNC_FACTS));
    else if (set->complete || format->trusts_unknown_cards)
        reason = fi_arena_print(arena, _("no legal arsenal in %s: %s"), format->name, reason);
    else
        reason = fi_arena_print(arena,
                                _("no arsenal is surely legal in %s: %s\n"
                                  "The %s set is partial; %s."),
                                format->name, reason, set->name,
                                fi_advise_on_gap(set, FI_ADVICE_SYNC_FACTS));
    return (fi_build_result){.found = found, .reason = reason, .lacks_known_cards = must_play};
}

/* The number of cards left for the reserves does not depend on which the arsenal takes. */
static const char *lack_of_reserves(fi_arena *arena, const fi_problem *problem)
{
    const long size = problem->rules[FI_SIZE_RULE].min,
               wanted = fi_missing_reserves(problem->options);
    int64_t spare = -size;
    for (size_t i = 0; i < problem->count; i++)
        spare += problem->choices[i].stock;
    if (spare >= wanted)
        return NULL;
    return fi_arena_print(
        arena, _("%ld cards leave only %ld of the %ld needed for the reserves; ask for fewer"),
        size, (long)spare, wanted);
}

/* With the whole set to choose from there are many good arsenals, and the seed picks among them. */
static fi_deck *search_from(fi_arena *arena, const fi_problem *problem, const long *copies,
                            fi_random *random, bool is_bold)
{
    const bool has_score = problem->format->play.lanes;
    fi_deck *deck =
        fi_deck_new(arena, problem, has_score && !problem->options->pool ? random : NULL);
    fi_deck_fill(deck, copies);
    if (has_score)
        fi_deck_improve(deck, random, is_bold);
    return deck;
}

/* Changes `copies` to a solution with that many more cards. NULL if none is found. */
static const fi_problem *with_extra_cards(fi_arena *arena, const fi_problem *problem, long extra,
                                          long *copies)
{
    fi_problem *larger = FI_NEW(arena, fi_problem, 1);
    long work = FI_SOLVER_WORK;
    *larger = fi_problem_copy(arena, problem);
    fi_quota *size = &larger->rules[FI_SIZE_RULE];
    size->max = size->min += extra;
    if (problem->options->size || size->max > problem->format->size.max ||
        lack_of_reserves(arena, larger))
        return NULL;
    return fi_problem_solve(arena, larger, NULL, &work, copies) == FI_TRUE ? larger : NULL;
}

/* A format that demands dear cards can trap a search among some that it never pays for. The whole
 * set nearly always has a way out: in another search, or with a few more cards. */
static fi_deck *best_deck(fi_arena *arena, const fi_problem *problem, long *copies)
{
    fi_random random;
    fi_random_init(&random, problem->options->seed, "build");
    fi_deck *best = search_from(arena, problem, copies, &random, false);
    if (problem->options->pool || !problem->format->play.lanes ||
        fi_problem_kept(problem, FI_SIZE_RULE) == best->economy.size)
        return best;
    for (long extra = 0; extra <= MOST_EXTRA_CARDS && fi_deck_unpaid(best); extra++) {
        const fi_problem *sized = extra ? with_extra_cards(arena, problem, extra, copies) : problem;
        for (int i = 0; sized && i < SEARCHES_A_SIZE && fi_deck_unpaid(best); i++) {
            fi_deck *next = search_from(arena, sized, copies, &random, true);
            best = fi_deck_unpaid(next) < (extra ? 1 : fi_deck_unpaid(best)) ? next : best;
        }
    }
    return best;
}

static bool adds_unpaid_cards(fi_deck *deck)
{
    fi_economy_forecast(&deck->economy);
    for (size_t i = 0; i < deck->problem->count; i++)
        if (deck->copies[i] > deck->problem->choices[i].kept && deck->merits[i].price->lack)
            return true;
    return false;
}

static fi_build_result success(fi_arena *arena, fi_deck *deck, const fi_problem *smallest)
{
    const long least = smallest->rules[FI_SIZE_RULE].min;
    fi_list *list = fi_deck_list(deck, arena);
    fi_names notes = fi_build_notes(arena, list, smallest->options);
    if (deck->economy.size > least)
        fi_names_add(&notes, arena,
                     fi_arena_print(arena,
                                    _("%ld cards, as no %ld were found that can all be paid for"),
                                    deck->economy.size, least));
    return (fi_build_result){FI_TRUE, list, .notes = notes};
}

static fi_build_result build_side(fi_arena *arena, const fi_format *format,
                                  const fi_build_options *options)
{
    const char *reason = fi_build_fault(arena, format, options);
    if (reason)
        return (fi_build_result){.found = FI_FALSE, .reason = reason};
    fi_problem problem = fi_problem_new(arena, format, options);
    const bool must_play = fi_problem_keep_playable(arena, &problem);
    long *copies = FI_NEW(arena, long, problem.count), work = FI_SOLVER_WORK;
    const fi_truth found = fi_problem_solve(arena, &problem, NULL, &work, copies);
    if (found != FI_TRUE)
        return failure(arena, format, found,
                       found == FI_FALSE ? fi_problem_reason(arena, &problem) : NULL, must_play);
    const bool smallest = shrink(&problem, &work, copies);
    reason = lack_of_reserves(arena, &problem);
    if (reason)
        return failure(arena, format, smallest ? FI_FALSE : FI_MAYBE, reason, false);
    fi_deck *deck = best_deck(arena, &problem, copies);
    if (must_play && adds_unpaid_cards(deck))
        return failure(arena, format, FI_MAYBE, NULL, true);
    return success(arena, deck, &problem);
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
        const fi_truth found = fi_problem_solve(scratch, &problem, NULL, &work, NULL);
        best = found > best ? found : best;
    }
    return best;
}
