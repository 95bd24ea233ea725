#include "base/core/advice.h"
#include "base/core/findings.h"
#include "base/core/language.h"
#include "cards/sets/design.h"
#include "lists/check/checks.h"

#include <string.h>

fi_finding *fi_check_report(const fi_checker *checker, fi_severity severity, fi_code code,
                            const fi_card *card, int line, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    fi_finding *finding = fi_findings_vadd(&checker->report->findings, checker->arena, severity,
                                           code, line, pattern, values);
    va_end(values);
    finding->card = card ? card->name[FI_ENGLISH] : NULL;
    return finding;
}

const char *fi_check_advice(const fi_cardset *set)
{
    return fi_advise_on_gap(set, FI_ADVICE_SYNC);
}

fi_finding *fi_check_doubt(const fi_checker *checker, const fi_stack *stack, const char *pattern,
                           ...)
{
    va_list values;
    va_start(values, pattern);
    const char *message = fi_arena_vprint(checker->arena, pattern, values);
    va_end(values);
    fi_finding *finding = fi_check_report(checker, FI_DOUBT, FI_UNKNOWN_FACT, stack->card,
                                          stack->last_line, "%s", message);
    finding->remedy = fi_check_advice(checker->set);
    return finding;
}

static void count_cards(fi_checker *checker)
{
    fi_report *report = checker->report;
    report->main = fi_list_tally(checker->arena, report->list, FI_IN(FI_MAIN));
    report->reserves = fi_list_tally(checker->arena, report->list, FI_IN(FI_RESERVES));
    report->aside = fi_list_size(report->list, FI_ASIDE);
    checker->all = report->reserves.size || report->aside
                       ? fi_list_tally(checker->arena, report->list, FI_IN_ANY_ZONE)
                       : report->main;
    report->fingerprint = fi_tally_fingerprint(&report->main);
    report->reserves_fingerprint = fi_tally_fingerprint(&report->reserves);
    report->factions = FI_NEW(checker->arena, long, checker->set->factions.count);
    for (size_t i = 0; i < report->main.count; i++) {
        const fi_stack *stack = &report->main.items[i];
        *(stack->card->faction == FI_UNKNOWN ? &report->unknown_faction
                                             : &report->factions[stack->card->faction]) +=
            stack->count;
    }
}

fi_report fi_check_as_read(fi_arena *arena, const fi_list *list, const fi_format *format,
                           const fi_validate_options *options)
{
    fi_report report = {.list = list, .format = format, .side = FI_UNKNOWN};
    fi_checker checker = {.arena = arena, .format = format, .set = format->set, .report = &report};
    fi_findings_append(&report.findings, arena, &list->findings);
    count_cards(&checker);
    fi_check_names(&checker);
    /* Rules are not held against a list of which a part is missing, or whose format is unknown. */
    if (fi_list_is_whole(list, false)) {
        fi_check_sizes(&checker);
        fi_check_copies(&checker);
        fi_check_bans(&checker);
        fi_check_limits(&checker);
        fi_check_factions(&checker);
        if (options && options->pool)
            fi_check_pool(&report.findings, arena, format, &checker.all, options->pool, false);
        fi_check_registration(&checker, options ? options->expected : NULL);
        fi_check_format(&checker);
        fi_check_economy(&checker);
        fi_check_own_cards(&checker);
    }
    fi_findings_sort(&report.findings, arena);
    report.verdict = fi_findings_verdict(&report.findings);
    return report;
}

fi_report fi_validate(fi_arena *arena, const fi_list *list, const fi_format *format,
                      const fi_validate_options *options)
{
    fi_report report = fi_check_as_read(arena, list, format, options);
    fi_check_questions(arena, &report, options);
    return report;
}
