/* Swaps with the rest of a draft's pool. The draft says who holds what, and a list only follows. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/swap/private.h"

fi_swap_terms fi_swap_terms_of_seat(const fi_draft *draft, int seat)
{
    return (fi_swap_terms){.format = fi_draft_format(draft),
                           .source = FI_STOCK_DRAFT,
                           .draft = draft,
                           .seat = seat,
                           .limit = FI_UNKNOWN};
}

static fi_draft_swap trade_of(const fi_swap *swap)
{
    return (fi_draft_swap){swap->terms.seat, swap->change.out, swap->change.in,
                           swap->before.fingerprint, &swap->before.main};
}

static void advise_on_pile(fi_finding *finding, fi_arena *arena, int seat, long listed, long held)
{
    finding->remedy = fi_arena_print(arena, _("check the seat, or %s %d"),
                                     fi_advise(FI_ADVICE_SEE_PILE_OF), seat + 1);
    fi_finding_set_figures(finding, listed, held);
}

static void report_unheld(fi_swap *swap, fi_arena *arena, const fi_stack *extra, long held)
{
    const char *name = extra->card->name[FI_ENGLISH];
    fi_finding *finding =
        fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_IN_POOL, extra->line,
                        _("the list has %ld of \"%s\", and %s holds %ld in the draft"),
                        held + extra->count, fi_spoken_text(extra->card->name),
                        fi_draft_seat_name(swap->terms.draft, swap->terms.seat), held);
    finding->card = name;
    advise_on_pile(finding, arena, swap->terms.seat, held + extra->count, held);
    if (fi_swap_size(swap))
        finding->remedy = fi_arena_print(arena, _("%s; a list that missed trades catches up %s"),
                                         finding->remedy, fi_advise(FI_ADVICE_WITH_NO_SWAP));
}

/* If this is another seat's list, say so once, and not for each card. */
static void report_foreign(fi_swap *swap, fi_arena *arena, long listed, long held)
{
    fi_finding *finding =
        fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_IN_POOL, 0,
                        _("%s holds %ld of this list's %ld cards in the draft"),
                        fi_draft_seat_name(swap->terms.draft, swap->terms.seat), held, listed);
    advise_on_pile(finding, arena, swap->terms.seat, listed, held);
}

static void check_pile(fi_swap *swap, fi_arena *arena, const fi_list *list)
{
    fi_tally pile = fi_draft_pile(swap->terms.draft, arena, swap->terms.seat);
    fi_tally listed = fi_list_tally(arena, list, FI_IN_ANY_ZONE);
    fi_tally extra = fi_swap_minus(arena, &listed, &pile);
    if (extra.size > listed.size / 2)
        report_foreign(swap, arena, listed.size, listed.size - extra.size);
    else
        for (size_t i = 0; i < extra.count; i++)
            report_unheld(swap, arena, &extra.items[i],
                          fi_tally_copies(&pile, extra.items[i].card));
}

/* Whether the swap is the sum of several trades that the draft has, and the list lacks. */
static bool is_all_traded(const fi_swap *swap, fi_arena *arena)
{
    fi_draft_swap traded = fi_draft_swapped(swap->terms.draft, arena, swap->terms.seat);
    fi_tally pile = fi_draft_pile(swap->terms.draft, arena, swap->terms.seat);
    fi_tally listed = fi_list_tally(arena, swap->before.list, FI_IN_ANY_ZONE);
    return fi_tally_equals(&traded.out, &swap->change.out) &&
           fi_tally_equals(&traded.in, &swap->change.in) &&
           fi_swap_minus(arena, &listed, &pile).size;
}

void fi_swap_check_draft(fi_swap *swap, fi_arena *arena)
{
    const fi_draft_swap trade = trade_of(swap);
    swap->recorded = fi_swap_size(swap) &&
                     (fi_draft_has_swap(swap->terms.draft, &trade) || is_all_traded(swap, arena));
    check_pile(swap, arena, swap->recorded ? swap->after.list : swap->before.list);
    if (swap->recorded || !fi_swap_size(swap))
        return;
    fi_findings reasons = fi_draft_check_swap(swap->terms.draft, arena, &trade);
    /* A card that the pile lacks is either missing from the list or too often in it. Both get a
     * finding. */
    for (size_t i = 0; i < reasons.count; i++)
        if (reasons.items[i].code != FI_NOT_IN_ARSENAL)
            FI_PUSH(arena, swap->findings.items, swap->findings.count) = reasons.items[i];
}

void fi_swap_record(const fi_swap *swap, fi_arena *arena, fi_draft *draft)
{
    const fi_draft_swap trade = trade_of(swap);
    if (!swap->recorded && fi_swap_size(swap))
        fi_draft_record_swap(draft, arena, &trade);
}
