/* Bringing a list up to date with the trades that a draft has recorded. */
#include "rooms/swap/private.h"

#include <fi/drafting.h>

#include <string.h>

static bool repeats_last_trade(fi_arena *arena, const fi_swap_terms *terms, const fi_tally *main,
                               const fi_swap_change *wanted)
{
    fi_swap_change net = fi_swap_net(arena, wanted);
    const fi_draft_swap trade = {terms->seat, net.out, net.in, fi_tally_fingerprint(main), main};
    return fi_draft_has_swap(terms->draft, &trade);
}

static bool is_trade_of(const fi_draft_action *action, int seat)
{
    return action->kind == FI_DRAFT_SWAP && action->swap.seat == seat;
}

typedef struct {
    fi_tally main;
    bool fits;          /* the trades lead on from the list's arsenal */
    bool repeats_older; /* `wanted` is one of them, but too old to be known for a retry */
} replay;

/* The position of the seat's latest trade, from this arsenal unless it is NULL; or else `count`. */
static size_t latest_trade(const fi_draft_action *log, size_t count, int seat,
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
                            const fi_swap_change *wanted)
{
    const size_t count = fi_draft_log_length(terms->draft);
    const fi_draft_action *log = fi_draft_log(terms->draft);
    const fi_fingerprint arsenal = fi_tally_fingerprint(main);
    const fi_swap_change net = fi_swap_net(arena, wanted);
    const size_t first = latest_trade(log, count, terms->seat, &arsenal),
                 last = latest_trade(log, count, terms->seat, NULL);
    replay now = {*main, .fits = first < count};
    for (size_t i = first; i < count && now.fits; i++) {
        const fi_draft_swap *trade = &log[i].swap;
        if (!is_trade_of(&log[i], terms->seat) ||
            (i == last && repeats_last_trade(arena, terms, &now.main, wanted)))
            continue;
        now.repeats_older |=
            fi_tally_equals(&trade->out, &net.out) && fi_tally_equals(&trade->in, &net.in);
        now.fits = !fi_swap_minus(arena, &trade->out, &now.main).size;
        const fi_tally kept = fi_swap_minus(arena, &now.main, &trade->out);
        now.main = fi_swap_plus(arena, &kept, &trade->in);
    }
    return now;
}

/* A list that was edited meanwhile can still follow the trades since the last result. */
static fi_swap_change missed_since_result(fi_arena *arena, const fi_swap_terms *terms,
                                          const fi_tally *main, const fi_swap_change *behind)
{
    fi_draft_swap traded = fi_draft_swapped(terms->draft, arena, terms->seat);
    fi_tally gone = fi_swap_common(arena, &traded.out, main);
    fi_tally come = fi_swap_common(arena, &behind->in, &traded.in);
    return behind->out.size != come.size || fi_swap_minus(arena, &behind->out, &gone).size
               ? (fi_swap_change){0}
               : (fi_swap_change){behind->out, come};
}

const fi_list *fi_swap_catch_up(fi_arena *arena, const fi_swap_terms *terms, const fi_list *list,
                                const fi_swap_change *wanted)
{
    const fi_tally main = fi_list_tally(arena, list, FI_IN(FI_MAIN));
    const fi_swap_change whole = {fi_list_tally(arena, list, FI_IN_ANY_ZONE),
                                  fi_draft_pile(terms->draft, arena, terms->seat)};
    const fi_swap_change behind = fi_swap_net(arena, &whole);
    if (!behind.out.size || repeats_last_trade(arena, terms, &main, wanted))
        return NULL;
    const replay now = replay_trades(arena, terms, &main, wanted);
    /* Updating the list would let that trade be made a second time. Left as it is, the list is
     * refused. */
    if (now.repeats_older)
        return NULL;
    const fi_swap_change missed = now.fits ? fi_swap_net(arena, &(fi_swap_change){main, now.main})
                                           : missed_since_result(arena, terms, &main, &behind);
    return missed.out.size ? fi_swap_exchange(arena, list, FI_MAIN, &missed.out, &missed.in) : NULL;
}
