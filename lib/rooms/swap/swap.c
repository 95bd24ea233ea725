/* The two ways to a swap: from the cards that are to change, and from the list that came of it. */
#include "base/core/language.h"
#include "lists/model/public.h"
#include "rooms/swap/private.h"

#include <string.h>

fi_swap_terms fi_swap_terms_of_list(fi_arena *arena, const fi_list *list, const fi_format *format,
                                    const fi_tally *collection)
{
    fi_swap_terms terms = {.format = format, .limit = FI_UNKNOWN};
    if (collection || format->swap.from == FI_SWAP_FROM_POOL) {
        terms.source = FI_STOCK_COLLECTION;
        terms.stock = collection ? *collection : terms.stock;
    } else {
        terms.stock = fi_list_tally(arena, list, FI_IN(FI_RESERVES));
        terms.source = terms.stock.size ? FI_STOCK_RESERVES : FI_STOCK_ANY;
    }
    return terms;
}

static fi_swap begin(fi_arena *arena, const fi_swap_terms *terms, const fi_list *before,
                     fi_swap_change change)
{
    return (fi_swap){.terms = *terms,
                     .change = change,
                     .before = fi_validate(arena, before, terms->format, NULL)};
}

/* A name that the set lacks is spelt as its owner has it, not as it was just typed. */
static void adopt_spellings(fi_tally *cards, const fi_tally *owned)
{
    for (size_t i = 0, j = 0; i < cards->count && j < owned->count;) {
        int order = strcmp(cards->items[i].card->key, owned->items[j].card->key);
        if (!order)
            cards->items[i].card = owned->items[j].card;
        i += order <= 0;
        j += order >= 0;
    }
}

/* As in the draft, a card that goes out stays with the seat for each of its own that comes in. */
static fi_tally first_copies(fi_arena *arena, const fi_tally *cards, long count)
{
    fi_tally first = {0};
    for (size_t i = 0; i < cards->count && first.size < count; i++) {
        fi_stack stack = cards->items[i];
        stack.count = stack.count < count - first.size ? stack.count : count - first.size;
        first.size += stack.count;
        FI_PUSH(arena, first.items, first.count) = stack;
    }
    return first;
}

fi_swap fi_swap_make(fi_arena *arena, const fi_swap_terms *terms, const fi_list *list,
                     const fi_swap_change *wanted)
{
    fi_swap swap = begin(arena, terms, list, fi_swap_net(arena, wanted));
    adopt_spellings(&swap.change.out, &swap.before.main);
    adopt_spellings(&swap.change.in, &terms->stock);
    adopt_spellings(&swap.change.in, &swap.before.main);
    const fi_tally freed = fi_swap_common(arena, &swap.change.out, &swap.before.main);
    const fi_list *after = fi_swap_exchange(arena, list, FI_MAIN, &freed, &swap.change.in);
    if (terms->source == FI_STOCK_RESERVES)
        after = fi_swap_exchange(arena, after, FI_RESERVES, &swap.change.in, &freed);
    if (terms->source == FI_STOCK_DRAFT) {
        const fi_tally rest = fi_draft_rest(terms->draft, arena),
                       lacking = fi_swap_minus(arena, &swap.change.in, &rest),
                       own = fi_swap_common(arena, &lacking, &swap.before.reserves);
        const fi_tally staying = first_copies(arena, &freed, own.size);
        after = fi_swap_exchange(arena, after, FI_RESERVES, &own, &staying);
    }
    swap.after = fi_validate(arena, after, terms->format, NULL);
    fi_swap_decide(&swap, arena, &wanted->out);
    return swap;
}

fi_swap fi_swap_audit(fi_arena *arena, const fi_swap_terms *terms, const fi_list *before,
                      const fi_list *after)
{
    fi_swap swap = begin(arena, terms, before, fi_change_between(arena, before, after));
    const fi_tally carried = terms->source == FI_STOCK_RESERVES ? fi_swap_stock_left(arena, &swap)
                                                                : swap.before.reserves;
    if (!fi_list_size(after, FI_RESERVES))
        after = fi_swap_exchange(arena, after, FI_RESERVES, &(fi_tally){0}, &carried);
    swap.after = fi_validate(arena, after, terms->format, NULL);
    if (fi_list_same_player(before, after) == FI_FALSE)
        fi_findings_add(&swap.findings, arena, FI_WARNING, FI_DIFFERENT_PLAYERS, 0,
                        _("the list before is %s's, and the list after is %s's"), before->player,
                        after->player)
            ->remedy = _("give one player's lists, in the order of the games");
    fi_swap_decide(&swap, arena, &swap.change.out);
    return swap;
}

bool fi_swap_is_refused(const fi_swap *swap)
{
    return swap->verdict >= FI_ILLEGAL;
}

long fi_swap_size(const fi_swap *swap)
{
    const fi_swap_change *change = &swap->change;
    return change->out.size > change->in.size ? change->out.size : change->in.size;
}

const char *fi_result_name(fi_result result)
{
    static const char *const names[] = {"lost", "won", "drawn"};
    return names[result];
}

const char *fi_stock_name(fi_stock_kind kind)
{
    static const char *const names[] = {"any", "reserves", "collection", "draft"};
    return names[kind];
}
