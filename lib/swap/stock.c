/* Where the cards come from, and where they go. */
#include "base/advice.h"
#include "swap/private.h"

static const char *holder(const fi_swap_terms *terms)
{
    if (terms->source == FI_STOCK_RESERVES)
        return "the reserves have";
    return terms->format->swap.from == FI_SWAP_FROM_POOL ? "the rest of the pool has"
                                                         : "the collection has";
}

static const char *remedy_for(const fi_swap *swap, const fi_card *card, long held)
{
    if (swap->terms.source == FI_STOCK_COLLECTION && fi_tally_copies(&swap->before.reserves, card))
        return swap->terms.format->swap.from == FI_SWAP_FROM_POOL
                   ? "this format does not swap from reserves"
                   : "a collection stands in for the reserves, so list them in it too";
    if (held)
        return "bring in fewer";
    return swap->terms.source == FI_STOCK_RESERVES ? fi_advise(FI_ADVICE_NAME_COLLECTION)
                                                   : "choose a card that it has";
}

static void check_entering(fi_swap *swap, fi_arena *arena, const fi_stack *entering)
{
    long held = fi_tally_copies(&swap->terms.stock, entering->card);
    if (held >= entering->count)
        return;
    const char *name = entering->card->name[FI_ENGLISH];
    fi_finding *finding = fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_IN_POOL,
                                          entering->line, "%ld of \"%s\" to bring in, and %s %ld",
                                          entering->count, name, holder(&swap->terms), held);
    finding->card = name;
    finding->remedy = remedy_for(swap, entering->card, held);
    fi_finding_set_figures(finding, entering->count, held);
    fi_swap_suggest(swap, arena, finding, entering->card, &swap->terms.stock);
}

static void report_reserves(fi_swap *swap, fi_arena *arena, fi_code code, fi_tally wrong,
                            const fi_tally *due)
{
    for (size_t i = 0; i < wrong.count; i++) {
        const fi_card *card = wrong.items[i].card;
        long listed = fi_tally_copies(&swap->after.reserves, card);
        long left = fi_tally_copies(due, card);
        fi_finding *finding =
            fi_findings_add(&swap->findings, arena, FI_ERROR, code, wrong.items[i].line,
                            "the reserves list %ld of \"%s\", and the swap leaves %ld there",
                            listed, card->name[FI_ENGLISH], left);
        finding->card = card->name[FI_ENGLISH];
        finding->remedy = "cards only move between the arsenal and its reserves";
        fi_finding_set_figures(finding, listed, left);
    }
}

static void check_reserves_left(fi_swap *swap, fi_arena *arena)
{
    fi_tally due = fi_swap_stock_left(arena, swap);
    fi_tally missing = fi_swap_minus(arena, &due, &swap->after.reserves);
    /* Their lines are those of an earlier list. */
    for (size_t i = 0; i < missing.count; i++)
        missing.items[i].line = 0;
    report_reserves(swap, arena, FI_NOT_IN_POOL, fi_swap_minus(arena, &swap->after.reserves, &due),
                    &due);
    report_reserves(swap, arena, FI_UNEVEN_SWAP, missing, &due);
}

void fi_swap_check_stock(fi_swap *swap, fi_arena *arena)
{
    if (swap->terms.source == FI_STOCK_ANY)
        return;
    size_t known = swap->findings.count;
    for (size_t i = 0; i < swap->change.in.count; i++)
        check_entering(swap, arena, &swap->change.in.items[i]);
    /* Once a card has come in that the stock lacked, the right reserves cannot be worked out. */
    if (swap->terms.source == FI_STOCK_RESERVES && swap->findings.count == known)
        check_reserves_left(swap, arena);
}
