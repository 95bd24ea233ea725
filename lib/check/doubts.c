/* Judges the list again under each other reading: one doubt at a time, and then all together. */
#include "check/doubts.h"

#include "base/language.h"
#include "check/checks.h"

/* Past this many lines, every doubt is taken to matter. */
enum { LONGEST_TRIED = 2000 };

typedef struct {
    const fi_report *report;
    const fi_validate_options *options;
} trial;

static void add_shifted_zone(fi_list *list, fi_arena *arena, const fi_list *read, fi_zone zone,
                             const fi_question *doubts, size_t count, bool more)
{
    fi_tally tally = {0};
    for (size_t i = 0; i < read->count; i++)
        if (read->entries[i].zone == zone)
            FI_PUSH(arena, tally.items, tally.count) =
                (fi_stack){read->entries[i].card, .count = read->entries[i].count};
    for (size_t i = 0; i < count; i++) {
        const fi_shifts *shifts = more ? &doubts[i].more : &doubts[i].fewer;
        for (size_t j = 0; j < shifts->count; j++)
            if (shifts->items[j].zone == zone)
                FI_PUSH(arena, tally.items, tally.count) =
                    (fi_stack){shifts->items[j].card, .count = shifts->items[j].copies};
    }
    if (tally.count)
        fi_tally_settle(&tally);
    for (size_t i = 0; i < tally.count; i++)
        if (tally.items[i].count > 0)
            FI_PUSH(arena, list->entries, list->count) =
                (fi_entry){tally.items[i].card, (int)tally.items[i].count, .zone = zone};
}

static bool verdict_differs(const trial *on, const fi_question *doubts, size_t count, bool more)
{
    const fi_list *read = on->report->list;
    fi_arena arena = {0};
    fi_list list = {.set = read->set, .side = read->side};
    for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++)
        add_shifted_zone(&list, &arena, read, zone, doubts, count, more);
    const fi_format *format = count == 1 && doubts->format ? doubts->format : on->report->format;
    bool differs =
        fi_check_as_read(&arena, &list, format, on->options).verdict != on->report->verdict;
    fi_arena_release(&arena);
    return differs;
}

static bool could_change(const trial *on, const fi_question *doubts, size_t count)
{
    return doubts->is_open || on->report->list->count > LONGEST_TRIED ||
           (doubts->format && doubts->format->set != on->report->format->set) ||
           verdict_differs(on, doubts, count, true) || verdict_differs(on, doubts, count, false);
}

/* The first doubt that matters, or NULL. */
static const fi_question *find_decisive(const fi_report *report, const fi_validate_options *options)
{
    const fi_list_details *details = fi_list_details_of(report->list);
    const trial on = {report, options};
    if (!details->question_count || report->verdict == FI_UNREADABLE)
        return NULL;
    for (size_t i = 0; i < details->question_count; i++)
        if (could_change(&on, &details->questions[i], 1))
            return &details->questions[i];
    return details->question_count > 1 &&
                   could_change(&on, details->questions, details->question_count)
               ? details->questions
               : NULL;
}

void fi_check_doubts(fi_arena *arena, fi_report *report, const fi_validate_options *options)
{
    const fi_question *doubt = find_decisive(report, options);
    if (!doubt)
        return;
    for (size_t i = 0; i < report->findings.count; i++)
        if (report->findings.items[i].severity == FI_ERROR)
            report->findings.items[i].severity = FI_DOUBT;
    fi_findings_add(&report->findings, arena, FI_DOUBT, FI_DOUBTFUL_READING, doubt->line,
                    _("the verdict depends on what was meant: %s"), doubt->spoken)
        ->remedy = _("ask its sender");
    fi_findings_sort(&report->findings, arena);
    report->verdict = FI_UNDECIDED;
}

void fi_list_weigh_questions(fi_list *list, fi_arena *arena)
{
    if (!fi_list_details_of(list)->question_count)
        return;
    const fi_report report = fi_check_as_read(arena, list, list->format, NULL);
    const bool are_harmless = report.verdict != FI_UNREADABLE && !find_decisive(&report, NULL);
    fi_list_details *details = fi_list_change_details(list, arena);
    for (size_t i = 0; i < details->question_count; i++)
        details->questions[i].is_harmless |= are_harmless;
}
