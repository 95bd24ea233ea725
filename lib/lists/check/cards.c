/* The rules on each card: its name, its copies, bans, and the pool that it must come out of. */
#include "base/core/language.h"
#include "lists/check/checks.h"

/* A suggestion costs a pass over the set, so one list gets only so many. */
enum { MOST_SUGGESTIONS = 100 };

static void report_unknown(const fi_checker *checker, const fi_stack *stack, const char *near)
{
    const fi_cardset *set = checker->set;
    const char *name = stack->card->name[FI_ENGLISH];
    const char *question =
        near ? fi_arena_print(checker->arena, _("did you mean \"%s\"?"), near) : NULL;
    fi_finding *finding = NULL;
    if (checker->format->trusts_unknown_cards) {
        finding = fi_check_report(checker, FI_NOTE, FI_UNKNOWN_CARD, stack->card, stack->line,
                                  _("\"%s\" is taken on trust"), name);
        finding->remedy = question;
    } else if (set->complete && set->is_draft_pool) {
        finding = fi_check_report(checker, FI_ERROR, FI_UNKNOWN_CARD, stack->card, stack->line,
                                  _("the draft's set has no card \"%s\""), name);
        finding->remedy = question;
    } else if (set->complete) {
        finding = fi_check_report(checker, FI_ERROR, FI_UNKNOWN_CARD, stack->card, stack->line,
                                  _("the %s set has no card \"%s\""), set->name, name);
        finding->remedy =
            near ? question : _("check its spelling, or put # before the line if it is no card");
    } else {
        finding = fi_check_report(checker, FI_DOUBT, FI_UNKNOWN_CARD, stack->card, stack->line,
                                  _("\"%s\" is not in the partial %s set"), name, set->name);
        finding->remedy = near ? fi_arena_print(checker->arena, _("%s If not, %s"), question,
                                                fi_check_advice(set))
                               : fi_check_advice(set);
    }
    finding->suggestion = near;
}

void fi_check_names(const fi_checker *checker)
{
    fi_report *report = checker->report;
    for (size_t i = 0; i < checker->all.count; i++) {
        const fi_stack *stack = &checker->all.items[i];
        if (fi_card_is_listed(stack->card))
            continue;
        bool may_search = ++report->unknown_names <= MOST_SUGGESTIONS;
        const char *near = may_search ? fi_cardset_suggest(checker->set, checker->arena,
                                                           stack->card->name[FI_ENGLISH])
                                      : NULL;
        if (near || !checker->format->trusts_unknown_cards)
            report_unknown(checker, stack, near);
        report->provisional |= fi_tally_copies(&report->main, stack->card) ||
                               fi_tally_copies(&report->reserves, stack->card);
    }
}

static const char *excess_in_words(const fi_checker *checker, const fi_stack *stack,
                                   bool with_reserves, int most)
{
    const fi_card *card = stack->card;
    const char *copies = fi_arena_print(
        checker->arena,
        with_reserves ? P_("%ld copy of \"%s\" with the reserves",
                           "%ld copies of \"%s\" with the reserves", stack->count)
                      : P_("%ld copy of \"%s\"", "%ld copies of \"%s\"", stack->count),
        stack->count, fi_spoken_text(card->name));
    if (card->rarity == FI_UNKNOWN)
        return fi_arena_print(checker->arena, _("%s, but %s allows %d of any card"), copies,
                              checker->format->name, most);
    return fi_arena_print(checker->arena, _("%s, but %s allows %d of a %s card"), copies,
                          checker->format->name, most,
                          fi_spoken_text(checker->set->rarities.items[card->rarity].name));
}

static void check_copies_of(const fi_checker *checker, const fi_stack *stack, bool with_reserves)
{
    const fi_card *card = stack->card;
    fi_range limit = fi_format_copy_limit(checker->format, card);
    if (stack->count > limit.max) {
        fi_finding *finding =
            fi_check_report(checker, FI_ERROR, FI_TOO_MANY_COPIES, card, stack->last_line, "%s",
                            excess_in_words(checker, stack, with_reserves, limit.max));
        finding->remedy =
            stack->line == stack->last_line
                ? fi_arena_print(checker->arena, _("take out %ld"), stack->count - limit.max)
                : fi_arena_print(checker->arena, _("take out %ld (it is on line %d too)"),
                                 stack->count - limit.max, stack->line);
        fi_finding_set_figures(finding, stack->count, limit.max);
    } else if (stack->count > limit.min && fi_card_is_listed(card)) {
        fi_finding *finding = fi_check_doubt(
            checker, stack,
            with_reserves
                ? P_("the %s set lacks the rarity of \"%s\", so %ld copy with the reserves may be "
                     "too many",
                     "the %s set lacks the rarity of \"%s\", so %ld copies with the reserves may "
                     "be too many",
                     stack->count)
                : P_("the %s set lacks the rarity of \"%s\", so %ld copy may be too many",
                     "the %s set lacks the rarity of \"%s\", so %ld copies may be too many",
                     stack->count),
            checker->set->name, fi_spoken_text(card->name), stack->count);
        fi_finding_set_figures(finding, stack->count, limit.min);
    }
}

void fi_check_copies(const fi_checker *checker)
{
    const fi_report *report = checker->report;
    fi_tally counted = report->main;
    if (checker->format->reserves_share_copy_limit)
        counted = fi_list_tally(checker->arena, report->list, FI_IN(FI_MAIN) | FI_IN(FI_RESERVES));
    for (size_t i = 0; i < counted.count; i++) {
        bool shared = counted.size != report->main.size &&
                      fi_tally_copies(&report->reserves, counted.items[i].card);
        check_copies_of(checker, &counted.items[i], shared);
    }
}

void fi_check_bans(const fi_checker *checker)
{
    for (size_t i = 0; checker->format->banned.count && i < checker->all.count; i++) {
        const fi_stack *stack = &checker->all.items[i];
        if (!fi_format_bans(checker->format, stack->card))
            continue;
        fi_finding *finding = fi_check_report(
            checker, FI_ERROR, FI_BANNED_CARD, stack->card, stack->line,
            _("\"%s\" is banned in %s"), fi_spoken_text(stack->card->name), checker->format->name);
        finding->remedy = _("take it out");
        fi_finding_set_figures(finding, stack->count, 0);
    }
}

/* Whether the pool's spare copies could be this card's under its name in the other language. */
typedef struct {
    bool unlisted, untranslated;
} spare_names;

static spare_names find_spare_names(const fi_format *format, const fi_tally *wanted,
                                    const fi_tally *pool)
{
    spare_names spare = {0};
    for (size_t i = 0; !format->set->complete && !format->trusts_unknown_cards && i < pool->count;
         i++) {
        const fi_card *card = pool->items[i].card;
        if (pool->items[i].count <= fi_tally_copies(wanted, card))
            continue;
        spare.unlisted |= !fi_card_is_listed(card);
        spare.untranslated |= !card->name[FI_FRENCH];
    }
    return spare;
}

void fi_check_pool(fi_findings *findings, fi_arena *arena, const fi_format *format,
                   const fi_tally *wanted, const fi_tally *pool, bool is_shared)
{
    spare_names spare = find_spare_names(format, wanted, pool);
    for (size_t i = 0; i < wanted->count; i++) {
        const fi_stack *stack = &wanted->items[i];
        const fi_card *card = stack->card;
        long owned = fi_tally_copies(pool, card);
        if (stack->count <= owned)
            continue;
        bool open =
            fi_card_is_listed(card) ? spare.unlisted && !card->name[FI_FRENCH] : spare.untranslated;
        fi_finding *finding = fi_findings_add(
            findings, arena, open ? FI_DOUBT : FI_ERROR, FI_NOT_IN_POOL, stack->last_line,
            is_shared ? P_("together the lists have %ld copy of \"%s\", but the pool has %ld",
                           "together the lists have %ld copies of \"%s\", but the pool has %ld",
                           stack->count)
                      : P_("the list has %ld copy of \"%s\", but the pool has %ld",
                           "the list has %ld copies of \"%s\", but the pool has %ld", stack->count),
            stack->count, fi_spoken_text(card->name), owned);
        finding->card = card->name[FI_ENGLISH];
        finding->remedy =
            open ? fi_arena_print(arena,
                                  _("a name that the set lacks may be the same card in French; %s"),
                                  fi_check_advice(format->set))
                 : fi_arena_print(arena, _("take out %ld"), stack->count - owned);
        fi_finding_set_figures(finding, stack->count, owned);
    }
}
