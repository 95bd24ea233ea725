/* Swaps with the rest of a draft's pool. The draft says who holds what, and a list only follows. */
#include "swap/private.h"

#include <fi/drafting.h>

#include <string.h>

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
                           swap->before.fingerprint};
}

static bool are_equal(fi_arena *arena, const fi_tally *one, const fi_tally *other)
{
    return one->size == other->size && !fi_swap_minus(arena, one, other).size;
}

static void advise_on_pile(fi_finding *finding, fi_arena *arena, int seat, long listed, long held)
{
    finding->remedy = fi_arena_print(
        arena, "check the seat, or see its pile with fi-draft export --seat %d", seat + 1);
    fi_finding_set_figures(finding, listed, held);
}

static void report_unheld(fi_swap *swap, fi_arena *arena, const fi_stack *extra, long held)
{
    const char *name = extra->card->name[FI_ENGLISH];
    fi_finding *finding = fi_findings_add(
        &swap->findings, arena, FI_ERROR, FI_NOT_IN_POOL, extra->line,
        "the list has %ld of \"%s\", and %s holds %ld in the draft", held + extra->count, name,
        fi_draft_seat_name(swap->terms.draft, swap->terms.seat), held);
    finding->card = name;
    advise_on_pile(finding, arena, swap->terms.seat, held + extra->count, held);
    if (fi_swap_size(swap))
        finding->remedy =
            fi_arena_print(arena, "%s; a list that missed trades catches up without --out and --in",
                           finding->remedy);
}

/* Another seat's list is one mistake, not one for each card. */
static void report_foreign(fi_swap *swap, fi_arena *arena, long listed, long held)
{
    fi_finding *finding =
        fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_IN_POOL, 0,
                        "%s holds %ld of this list's %ld cards in the draft",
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
    return are_equal(arena, &traded.out, &swap->change.out) &&
           are_equal(arena, &traded.in, &swap->change.in) &&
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
    /* A card that the pile lacks is either not in the list or too often in it: both are told. */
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

static bool repeats_last_trade(fi_arena *arena, const fi_swap_terms *terms, const fi_tally *main,
                               const fi_change *wanted)
{
    fi_change net = fi_swap_net(arena, wanted);
    const fi_draft_swap trade = {terms->seat, net.out, net.in, fi_tally_fingerprint(main)};
    return fi_draft_has_swap(terms->draft, &trade);
}

static bool is_trade_of(const fi_draft_event *event, int seat)
{
    return event->kind == FI_EVENT_SWAP && event->swap.seat == seat;
}

typedef struct {
    fi_tally main;
    bool fits;          /* the trades lead on from the list's arsenal */
    bool repeats_older; /* `wanted` is one of them, but too old to be known for a retry */
} replay;

/* The position of the seat's latest trade, from this arsenal unless it is NULL; or else `count`. */
static size_t latest_trade(const fi_draft_event *log, size_t count, int seat,
                           const fi_fingerprint *arsenal)
{
    for (size_t i = count; i--;)
        if (is_trade_of(&log[i], seat) &&
            (!arsenal || !strcmp(log[i].swap.arsenal.digits, arsenal->digits)))
            return i;
    return count;
}

/* Follows the trades that were made since `main`, except a last one that `wanted` will finish. */
static replay replay_trades(fi_arena *arena, const fi_swap_terms *terms, const fi_tally *main,
                            const fi_change *wanted)
{
    size_t count = 0;
    const fi_draft_event *log = fi_draft_log(terms->draft, &count);
    const fi_fingerprint arsenal = fi_tally_fingerprint(main);
    const fi_change net = fi_swap_net(arena, wanted);
    const size_t first = latest_trade(log, count, terms->seat, &arsenal),
                 last = latest_trade(log, count, terms->seat, NULL);
    replay now = {*main, .fits = first < count};
    for (size_t i = first; i < count && now.fits; i++) {
        const fi_draft_swap *trade = &log[i].swap;
        if (!is_trade_of(&log[i], terms->seat) ||
            (i == last && repeats_last_trade(arena, terms, &now.main, wanted)))
            continue;
        now.repeats_older |=
            are_equal(arena, &trade->out, &net.out) && are_equal(arena, &trade->in, &net.in);
        now.fits = !fi_swap_minus(arena, &trade->out, &now.main).size;
        const fi_tally kept = fi_swap_minus(arena, &now.main, &trade->out);
        now.main = fi_swap_plus(arena, &kept, &trade->in);
    }
    return now;
}

/* A list that was edited meanwhile can still follow the trades since the last result. */
static fi_change missed_since_result(fi_arena *arena, const fi_swap_terms *terms,
                                     const fi_tally *main, const fi_change *behind)
{
    fi_draft_swap traded = fi_draft_swapped(terms->draft, arena, terms->seat);
    fi_tally gone = fi_swap_common(arena, &traded.out, main);
    fi_tally come = fi_swap_common(arena, &behind->in, &traded.in);
    return behind->out.size != come.size || fi_swap_minus(arena, &behind->out, &gone).size
               ? (fi_change){0}
               : (fi_change){behind->out, come};
}

const fi_list *fi_swap_catch_up(fi_arena *arena, const fi_swap_terms *terms, const fi_list *list,
                                const fi_change *wanted)
{
    const fi_tally main = fi_list_tally(arena, list, FI_IN(FI_MAIN));
    const fi_change whole = {fi_list_tally(arena, list, FI_IN_ANY_ZONE),
                             fi_draft_pile(terms->draft, arena, terms->seat)};
    const fi_change behind = fi_swap_net(arena, &whole);
    if (!behind.out.size || repeats_last_trade(arena, terms, &main, wanted))
        return NULL;
    const replay now = replay_trades(arena, terms, &main, wanted);
    /* Caught up, the list would make that trade a second time; left behind, it is refused. */
    if (now.repeats_older)
        return NULL;
    const fi_change missed = now.fits ? fi_swap_net(arena, &(fi_change){main, now.main})
                                      : missed_since_result(arena, terms, &main, &behind);
    return missed.out.size ? fi_swap_exchange(arena, list, FI_MAIN, &missed.out, &missed.in) : NULL;
}
