/* Whether an arsenal can pay for itself. Every doubt is settled in the arsenal's favour, so that a
 * warning is always true. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "lists/check/checks.h"

#include <string.h>

static bool may_be_deployed(const fi_cardset *set, const fi_card *card)
{
    return card->type == FI_UNKNOWN || set->types.items[card->type].deployed;
}

static void check_openers(const fi_checker *checker)
{
    const fi_tally *main = &checker->report->main;
    for (size_t i = 0; i < main->count; i++)
        if (fi_card_is_opener(checker->set, main->items[i].card) != FI_FALSE)
            return;
    fi_check_report(checker, FI_WARNING, FI_NO_OPENER, NULL, 0,
                    _("no free ship or structure has income, so nothing can ever be paid for"))
        ->remedy = fi_advise(FI_ADVICE_FIND_OPENERS);
}

/* Marks what can be paid for, working up from the free cards. False if an income is unknown. */
static bool gather_income(const fi_checker *checker, fi_resources *income, bool *payable)
{
    const fi_tally *main = &checker->report->main;
    /* It goes round until every card has been tried with the same income. */
    for (size_t i = 0, tried = 0; tried < main->count; i = i + 1 < main->count ? i + 1 : 0) {
        const fi_card *card = main->items[i].card;
        tried++;
        if (payable[i] || fi_resources_can_pay(income, checker->set, card) == FI_FALSE)
            continue;
        payable[i] = true;
        if (!may_be_deployed(checker->set, card))
            continue;
        if (!card->income)
            return false;
        fi_resources_add(income, card->income, main->items[i].count);
        tried = *card->income ? 1 : tried;
    }
    return true;
}

static const char *resource_name(const fi_checker *checker, char letter)
{
    const fi_term *faction = fi_terms_by_letter(&checker->set->factions, letter);
    return faction && faction->resource[FI_ENGLISH]
               ? fi_arena_print(checker->arena, "%s (%c)", fi_spoken_text(faction->resource),
                                letter)
               : fi_arena_print(checker->arena, "%c", letter);
}

/* `letter` is the resource that is short, or 0 if none is by itself. */
static const char *lack_in_words(const fi_checker *checker, const fi_card *card,
                                 const fi_resources *income, char letter)
{
    const char *name = fi_spoken_text(card->name);
    if (!letter)
        return fi_arena_print(checker->arena,
                              _("\"%s\" costs %s, but all that can be deployed brings too few "
                                "resources that it takes"),
                              name, card->cost);
    const long units = income->units[letter - 'A'];
    const char *resource = resource_name(checker, letter);
    if (!units)
        return fi_arena_print(checker->arena,
                              _("\"%s\" costs %s, but all that can be deployed brings no %s"), name,
                              card->cost, resource);
    return fi_arena_print(checker->arena,
                          _("\"%s\" costs %s, but all that can be deployed brings only %ld %s"),
                          name, card->cost, units, resource);
}

static void report_unpayable(const fi_checker *checker, const fi_stack *stack,
                             const fi_resources *income)
{
    const fi_card *card = stack->card;
    fi_resources cost = {0};
    fi_resources_add(&cost, card->cost, 1);
    const char *lacking = card->cost;
    while (*lacking && (*lacking == checker->set->wild ||
                        cost.units[*lacking - 'A'] <= income->units[*lacking - 'A']))
        lacking++;
    fi_check_report(checker, FI_WARNING, FI_UNPAYABLE_COST, card, stack->line, "%s",
                    lack_in_words(checker, card, income, *lacking))
        ->remedy = _("add a source that can be paid for, or take it out");
}

void fi_check_economy(const fi_checker *checker)
{
    const fi_tally *main = &checker->report->main;
    fi_truth changed = FI_FALSE;
    for (size_t i = 0; i < main->count; i++)
        changed = main->items[i].card->changes_economy > changed
                      ? main->items[i].card->changes_economy
                      : changed;
    if (changed == FI_TRUE || !*checker->set->resources || !main->count)
        return;
    check_openers(checker);
    fi_resources income = {0};
    bool *payable = FI_NEW(checker->arena, bool, main->count);
    if (changed == FI_MAYBE || !gather_income(checker, &income, payable))
        return;
    for (size_t i = 0; i < main->count; i++)
        if (!payable[i])
            report_unpayable(checker, &main->items[i], &income);
}
