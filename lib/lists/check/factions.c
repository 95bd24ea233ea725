/* The rules on factions and sides. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "lists/check/checks.h"

static const char *faction_name(const fi_checker *checker, int faction)
{
    return fi_spoken_text(checker->set->factions.items[faction].name);
}

/* `allowed` is the format's factions, or NULL where it is the list's side that bars the card. */
static void report_foreign(const fi_checker *checker, const fi_stack *stack,
                           const fi_names *allowed)
{
    const char *name = fi_spoken_text(stack->card->name);
    const char *faction = faction_name(checker, stack->card->faction);
    const char *message =
        allowed ? fi_arena_print(checker->arena, _("\"%s\" is %s, but %s allows only %s"), name,
                                 faction, checker->format->name,
                                 fi_names_join(allowed, checker->arena, ", "))
                : fi_arena_print(checker->arena, _("\"%s\" is %s, but this list's side is %s"),
                                 name, faction, faction_name(checker, checker->report->side));
    fi_finding *finding = fi_check_report(checker, FI_ERROR, FI_FACTION_NOT_ALLOWED, stack->card,
                                          stack->line, "%s", message);
    finding->remedy = _("take it out");
    fi_finding_set_figures(finding, stack->count, 0);
}

static void check_allowed(const fi_checker *checker)
{
    const fi_tally *main = &checker->report->main;
    fi_names allowed = {0};
    for (size_t i = 0; i < checker->set->factions.count; i++)
        if (checker->format->allowed_factions[i])
            fi_names_add(&allowed, checker->arena, faction_name(checker, (int)i));
    for (size_t i = 0; i < main->count; i++) {
        fi_truth fits = fi_format_allows_faction(checker->format, main->items[i].card);
        if (fits == FI_FALSE)
            report_foreign(checker, &main->items[i], &allowed);
        else if (fits == FI_MAYBE && fi_card_is_listed(main->items[i].card))
            fi_check_doubt(checker, &main->items[i],
                           _("the %s set lacks the faction of \"%s\", which may not be allowed"),
                           checker->set->name, fi_spoken_text(main->items[i].card->name));
    }
}

static bool has_unknown_faction(const fi_stack *stack)
{
    return stack->card->faction == FI_UNKNOWN && fi_card_is_listed(stack->card);
}

/* The first line of the faction with the fewest cards, which is the easiest to give up. */
static int line_of_smallest(const fi_checker *checker)
{
    const fi_report *report = checker->report;
    const fi_stack *smallest = NULL;
    for (size_t i = 0; i < report->main.count; i++) {
        const fi_stack *stack = &report->main.items[i];
        int faction = stack->card->faction;
        if (faction != FI_UNKNOWN && !checker->set->factions.items[faction].neutral &&
            (!smallest || report->factions[faction] < report->factions[smallest->card->faction]))
            smallest = stack;
    }
    return smallest ? smallest->line : 0;
}

static void check_number(const fi_checker *checker, int max)
{
    const fi_report *report = checker->report;
    fi_names present = {0};
    long possible = 0;
    long unknown = 0;
    for (size_t i = 0; i < checker->set->factions.count; i++) {
        if (checker->set->factions.items[i].neutral)
            continue;
        possible++;
        if (report->factions[i])
            fi_names_add(&present, checker->arena,
                         fi_arena_print(checker->arena, "%ld %s", report->factions[i],
                                        faction_name(checker, (int)i)));
    }
    long have = (long)present.count;
    if (have > max) {
        fi_finding *finding = fi_check_report(
            checker, FI_ERROR, FI_TOO_MANY_FACTIONS, NULL, line_of_smallest(checker),
            P_("%ld faction (%s), but %s allows at most %d",
               "%ld factions (%s), but %s allows at most %d", have),
            have, fi_names_join(&present, checker->arena, ", "), checker->format->name, max);
        finding->remedy = fi_arena_print(
            checker->arena,
            P_("take out the cards of %ld", "take out the cards of %ld", have - max), have - max);
        fi_finding_set_figures(finding, have, max);
        return;
    }
    for (size_t i = 0; i < report->main.count; i++)
        unknown += has_unknown_faction(&report->main.items[i]);
    for (size_t i = 0; possible > max && have + unknown > max && i < report->main.count; i++)
        if (has_unknown_faction(&report->main.items[i]))
            fi_check_doubt(
                checker, &report->main.items[i],
                _("the %s set lacks the faction of \"%s\", so there may be more than %d"),
                checker->set->name, fi_spoken_text(report->main.items[i].card->name), max);
}

static int stated_side(const fi_checker *checker)
{
    const fi_list *list = checker->report->list;
    fi_slice word = fi_slice_of(list->side);
    fi_slice_skip(&word, "the ");
    int side = fi_terms_find(&checker->set->factions, checker->arena, word);
    fi_names sides = fi_terms_ids(&checker->set->factions, checker->arena);
    if (side == FI_UNKNOWN)
        fi_check_report(checker, FI_FAULT, FI_UNKNOWN_SIDE, NULL, list->side_line,
                        _("unknown side \"%s\""), list->side)
            ->remedy = fi_text_advice(checker->arena, list->side, &sides);
    return side;
}

/* The side of most of the known cards, so that the findings fall on the few strays. */
static int likely_side(const fi_checker *checker)
{
    const long *copies = checker->report->factions;
    int side = FI_UNKNOWN;
    for (size_t i = 0; i < checker->set->factions.count; i++)
        if (!checker->set->factions.items[i].neutral &&
            copies[i] > (side == FI_UNKNOWN ? 0 : copies[side]))
            side = (int)i;
    if (side == FI_UNKNOWN) {
        fi_names sides = fi_terms_ids(&checker->set->factions, checker->arena);
        fi_check_report(checker, FI_DOUBT, FI_UNKNOWN_SIDE, NULL, 0,
                        _("no known card tells which side this list is for"))
            ->remedy = fi_arena_print(checker->arena, _("add a line \"Side: %s\""),
                                      fi_names_join(&sides, checker->arena, _("\" or \"Side: ")));
    }
    return side;
}

static void check_side(const fi_checker *checker)
{
    fi_report *report = checker->report;
    report->side = report->list->side ? stated_side(checker) : likely_side(checker);
    for (size_t i = 0; report->side != FI_UNKNOWN && i < checker->all.count; i++) {
        const fi_stack *stack = &checker->all.items[i];
        int faction = stack->card->faction;
        if (faction != FI_UNKNOWN && faction != report->side &&
            !checker->set->factions.items[faction].neutral)
            report_foreign(checker, stack, NULL);
        else if (has_unknown_faction(stack) && !checker->format->trusts_unknown_cards)
            fi_check_doubt(checker, stack,
                           _("the %s set lacks the side of \"%s\", which may be the other one"),
                           checker->set->name, fi_spoken_text(stack->card->name));
    }
}

/* A list that leaves out such cards is taken to use those of the box. */
static void check_aside(const fi_checker *checker)
{
    const fi_cardset *set = checker->set;
    const fi_list *list = checker->report->list;
    const int side = checker->report->side;
    const char *heading = fi_spoken_text(set->aside.name);
    for (const fi_entry *entry = list->entries; entry < FI_END(list->entries, list->count);
         entry++) {
        const char *name = fi_spoken_text(entry->card->name);
        const bool is_aside = fi_card_is_aside(set, entry->card);
        if (entry->zone == FI_MAIN && is_aside)
            fi_check_report(checker, FI_ERROR, FI_MISPLACED_CARD, entry->card, entry->line,
                            _("\"%s\" is no card of the deck"), name)
                ->remedy = fi_arena_print(checker->arena, _("move it under \"%s:\""), heading);
        else if (entry->zone == FI_ASIDE && set->aside_side && side != FI_UNKNOWN &&
                 strcmp(set->factions.items[side].id, set->aside_side) != 0)
            fi_check_report(checker, FI_ERROR, FI_MISPLACED_CARD, entry->card, entry->line,
                            _("\"%s\" is under %s, which this side does not have"), name, heading)
                ->remedy = _("take it out");
    }
}

void fi_check_factions(const fi_checker *checker)
{
    if (checker->format->allowed_factions)
        check_allowed(checker);
    if (checker->format->max_factions != FI_UNLIMITED)
        check_number(checker, checker->format->max_factions);
    if (checker->format->sides)
        check_side(checker);
    if (checker->format->sides && checker->set->aside.id)
        check_aside(checker);
}
