/* Whether a swap is allowed. Every rule is tried, so that a refusal gives every reason. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/swap/private.h"

/* Looking for a near name takes a pass over the cards, so only the first few get one. */
enum { MOST_SUGGESTIONS = 20 };

void fi_swap_suggest(const fi_swap *swap, fi_arena *arena, fi_finding *finding, const fi_card *card,
                     const fi_tally *among)
{
    if (fi_card_is_listed(card) || fi_tally_copies(among, card) ||
        swap->findings.count > MOST_SUGGESTIONS)
        return;
    fi_names names = {0};
    for (size_t i = 0; i < among->count; i++)
        fi_names_add(&names, arena, among->items[i].card->name[FI_ENGLISH]);
    finding->suggestion = fi_text_nearest(arena, card->name[FI_ENGLISH], &names);
    if (finding->suggestion)
        finding->remedy = fi_arena_print(arena, _("did you mean \"%s\"?"), finding->suggestion);
}

static void report_absent(fi_swap *swap, fi_arena *arena, const fi_stack *asked, long held,
                          const fi_tally *aside)
{
    const char *name = asked->card->name[FI_ENGLISH];
    fi_finding *finding = fi_findings_add(&swap->findings, arena, FI_ERROR, FI_NOT_IN_ARSENAL, 0,
                                          _("%ld of \"%s\" to take out, and the arsenal has %ld"),
                                          asked->count, fi_spoken_text(asked->card->name), held);
    finding->card = name;
    fi_finding_set_figures(finding, asked->count, held);
    finding->remedy = held ? _("take out fewer") : _("take out a card that it has");
    if (fi_tally_copies(&swap->before.reserves, asked->card))
        finding->remedy = _("copies in the reserves are out already");
    if (fi_tally_copies(aside, asked->card))
        finding->remedy = fi_arena_print(arena, _("%s take no part in a swap"),
                                         fi_spoken_text(swap->terms.format->set->aside.name));
    fi_swap_suggest(swap, arena, finding, asked->card, &swap->before.main);
}

static void check_arsenal(fi_swap *swap, fi_arena *arena, const fi_tally *asked_out)
{
    const fi_tally aside = fi_list_tally(arena, swap->before.list, FI_IN(FI_ASIDE));
    for (size_t i = 0; i < asked_out->count; i++) {
        long held = fi_tally_copies(&swap->before.main, asked_out->items[i].card);
        if (held < asked_out->items[i].count)
            report_absent(swap, arena, &asked_out->items[i], held, &aside);
    }
}

static void check_side(fi_swap *swap, fi_arena *arena)
{
    const fi_term *sides = swap->terms.format->set->factions.items;
    int was = swap->before.side;
    int is = swap->after.side;
    if (was != is && was != FI_UNKNOWN && is != FI_UNKNOWN)
        fi_findings_add(&swap->findings, arena, FI_ERROR, FI_WRONG_SIDES,
                        swap->after.list->side_line, _("the side changes from %s to %s"),
                        fi_spoken_text(sides[was].name), fi_spoken_text(sides[is].name))
            ->remedy = _("a swap keeps its side");
}

static void warn_if_changed(fi_swap *swap, fi_arena *arena, fi_zone zone, const char *name)
{
    const fi_swap_change whole = {fi_list_tally(arena, swap->before.list, FI_IN(zone)),
                                  fi_list_tally(arena, swap->after.list, FI_IN(zone))};
    fi_swap_change net = fi_swap_net(arena, &whole);
    if (net.out.size || net.in.size)
        fi_findings_add(&swap->findings, arena, FI_WARNING, FI_BEYOND_THE_RULES, 0,
                        _("the %s changed too (%ld out, %ld in), which is no part of this swap"),
                        name, net.out.size, net.in.size);
}

static void check_other_zones(fi_swap *swap, fi_arena *arena)
{
    const fi_term *aside = &swap->terms.format->set->aside;
    if (swap->terms.source != FI_STOCK_RESERVES && swap->terms.source != FI_STOCK_DRAFT)
        warn_if_changed(swap, arena, FI_RESERVES, _("reserves"));
    if (aside->id)
        warn_if_changed(swap, arena, FI_ASIDE, fi_spoken_text(aside->name));
}

void fi_swap_decide(fi_swap *swap, fi_arena *arena, const fi_tally *asked_out)
{
    check_arsenal(swap, arena, asked_out);
    if (swap->terms.source == FI_STOCK_DRAFT) {
        fi_swap_check_draft(swap, arena);
    } else {
        fi_swap_check_numbers(swap, arena);
        fi_swap_check_stock(swap, arena);
    }
    check_side(swap, arena);
    check_other_zones(swap, arena);
    fi_findings_append(&swap->findings, arena, &swap->after.findings);
    swap->verdict = fi_findings_verdict(&swap->findings);
}
