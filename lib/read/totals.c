/* The totals that a list states, and a blank line that may stand for a heading. */
#include "base/language.h"
#include "read/typed.h"

typedef struct fi_stated_total {
    fi_heading heading;
    int line, group_line; /* its own, and that of the heading above it */
} stated_total;

void fi_typed_note_heading(fi_typed_reader *typed, fi_heading heading)
{
    enum { MOST_TOTALS = 100 };
    fi_list_reader *reader = typed->reader;
    bool is_total = heading.kind == FI_TOTAL_HEADING;
    bool is_reserves = heading.kind == FI_ZONE_HEADING && heading.zone == FI_RESERVES;
    if (heading.number != FI_UNKNOWN && (is_total || is_reserves) &&
        typed->total_count < MOST_TOTALS)
        FI_PUSH(reader->arena, typed->totals, typed->total_count) =
            (stated_total){heading, reader->line, typed->group_line};
    typed->group_line = is_total ? typed->group_line : reader->line;
}

/* The number in "Reserves (10)" may be a limit, so only more cards than that are a surprise. */
static void check_total(fi_list_reader *reader, const stated_total *total)
{
    fi_list *list = reader->list;
    const bool is_total = total->heading.kind == FI_TOTAL_HEADING;
    const long stated = total->heading.number,
               size = fi_list_size(list, is_total ? FI_MAIN : FI_RESERVES);
    if (is_total ? stated == size || stated == fi_list_size_between(list, 0, INT_MAX) ||
                       stated == fi_list_size_between(list, total->group_line, total->line)
                 : size <= stated)
        return;
    fi_finding *finding = fi_findings_add(
        &list->findings, reader->arena, FI_WARNING, FI_TOTAL_MISMATCH, total->line,
        is_total ? P_("the total says %ld, but the arsenal has %ld card",
                      "the total says %ld, but the arsenal has %ld cards", size)
                 : P_("the heading says %ld, but the reserves have %ld card",
                      "the heading says %ld, but the reserves have %ld cards", size),
        stated, size);
    finding->remedy = _("look for a missing or doubled line");
    fi_finding_set_figures(finding, size, stated);
}

/* Other games' tools set the sideboard off with a blank line and no heading. */
static void find_last_block(const fi_typed_reader *typed)
{
    enum { LARGEST_BLOCK = 15 };
    const fi_list_reader *reader = typed->reader;
    const fi_list *list = reader->list;
    int gap = 0;
    for (size_t i = 0; i < typed->blank_count; i++) {
        if (typed->blanks[i] < list->entries[0].line ||
            typed->blanks[i] > list->entries[list->count - 1].line)
            continue;
        if (gap)
            return;
        gap = typed->blanks[i];
    }
    for (size_t i = 0; gap && i < list->remark_count; i++)
        if (*list->remarks[i].text && list->remarks[i].line > gap &&
            !fi_list_size_between(list, gap, list->remarks[i].line))
            return; /* The block has a heading or a comment of its own. */
    if (reader->details->question_count &&
        reader->details->questions[reader->details->question_count - 1].line > gap)
        return; /* The block has a warning already. */
    const long below = gap ? fi_list_size_between(list, gap, INT_MAX) : 0,
               all = fi_list_size(list, FI_MAIN);
    if (below && below <= LARGEST_BLOCK && below * 3 <= all &&
        all == fi_list_size_between(list, 0, INT_MAX)) {
        reader->details->last_block_line = gap;
        reader->details->last_block_size = below;
    }
}

void fi_typed_check_totals(const fi_typed_reader *typed)
{
    const fi_list *list = typed->reader->list;
    if (!list->count || fi_findings_count(&list->findings, FI_FAULT))
        return;
    for (size_t i = 0; i < typed->total_count; i++)
        check_total(typed->reader, &typed->totals[i]);
    find_last_block(typed);
}
