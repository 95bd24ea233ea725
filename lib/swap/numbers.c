/* Who may swap, when, and how many cards. */
#include "swap/private.h"

static void check_result(fi_swap *swap, fi_arena *arena)
{
    fi_result result = swap->terms.result;
    bool agreed = swap->terms.format->swap.agreed;
    if (!fi_swap_size(swap) || result == FI_RESULT_LOST || (agreed && result == FI_RESULT_WON))
        return;
    fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_DEFEATED, 0, "the game was %s, and %s",
                    fi_result_name(result),
                    agreed ? "only a loser can name a number to swap"
                           : "only the defeated may swap")
        ->remedy = "play the same list again";
}

static void check_game(fi_swap *swap, fi_arena *arena)
{
    int most = swap->terms.format->swap.games;
    if (swap->terms.game < most)
        return;
    fi_finding *finding = fi_findings_add(&swap->findings, arena, FI_ERROR, FI_TOO_MANY_SWAPS, 0,
                                          "this list is for game %d, and a match has at most %d",
                                          swap->terms.game + 1, most);
    finding->remedy = "check each match by itself";
    fi_finding_set_figures(finding, swap->terms.game + 1, most);
}

static void check_even(fi_swap *swap, fi_arena *arena)
{
    long out = swap->change.out.size;
    long in = swap->change.in.size;
    if (out == in)
        return;
    fi_finding *finding = fi_findings_add(&swap->findings, arena, FI_ERROR, FI_UNEVEN_SWAP, 0,
                                          "%ld card%s out and %ld in, but cards go one for one",
                                          out, fi_plural(out), in);
    finding->remedy = out > in ? fi_arena_print(arena, "bring in %ld more", out - in)
                               : fi_arena_print(arena, "take out %ld more", in - out);
    fi_finding_set_figures(finding, in, out);
}

static void report_size(fi_swap *swap, fi_arena *arena, const char *rule, long allowed)
{
    long size = fi_swap_size(swap);
    fi_finding *finding = fi_findings_add(
        &swap->findings, arena, FI_ERROR, size > allowed ? FI_TOO_MANY_SWAPS : FI_UNEVEN_SWAP, 0,
        "%ld card%s swapped, and %s %ld", size, fi_plural(size), rule, allowed);
    finding->remedy = size > allowed ? fi_arena_print(arena, "swap %ld fewer", size - allowed)
                                     : fi_arena_print(arena, "swap %ld more", allowed - size);
    fi_finding_set_figures(finding, size, allowed);
}

static void warn_if_unadvised(fi_swap *swap, fi_arena *arena, long number)
{
    fi_range advised = swap->terms.format->swap.advised;
    if (number >= advised.min && number <= advised.max)
        return;
    fi_finding *finding = fi_findings_add(
        &swap->findings, arena, FI_WARNING, FI_BEYOND_THE_RULES, 0,
        "a swap of %ld card%s is outside the advised %d %s", number, fi_plural(number), advised.min,
        advised.max == FI_UNLIMITED ? "or more" : fi_arena_print(arena, "to %d", advised.max));
    fi_finding_set_figures(finding, number, number < advised.min ? advised.min : advised.max);
}

/* Where nobody says what number was named, it is taken to be the number swapped. */
static void check_named_number(fi_swap *swap, fi_arena *arena)
{
    long named = swap->terms.limit == FI_UNKNOWN ? fi_swap_size(swap) : swap->terms.limit;
    if (fi_swap_size(swap) != named)
        report_size(swap, arena, "each player must change exactly", named);
    warn_if_unadvised(swap, arena, named);
}

void fi_swap_check_numbers(fi_swap *swap, fi_arena *arena)
{
    const fi_format *format = swap->terms.format;
    check_result(swap, arena);
    check_game(swap, arena);
    check_even(swap, arena);
    if (fi_swap_size(swap) > format->swap.max)
        report_size(swap, arena, fi_arena_print(arena, "%s allows at most", format->name),
                    format->swap.max);
    if (format->swap.agreed && swap->terms.result != FI_RESULT_DRAWN)
        check_named_number(swap, arena);
}
