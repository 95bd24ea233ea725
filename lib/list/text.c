/* A list that is typed or saved from a spreadsheet, line by line. */
#include "cards/private.h"
#include "list/typed.h"

#include <fi/csv.h>

#include <string.h>

/* "2 Pod", exactly as the toolkit writes it, needs none of the rest of this file. */
static bool read_plain_line(fi_list_reader *reader, fi_slice line)
{
    if (line.length < 3 || line.data[0] < '1' || line.data[0] > '9' || line.data[1] != ' ' ||
        fi_cardset_may_lead_with(reader->set, line.data[0] - '0'))
        return false;
    const fi_card *card = fi_cardset_find_verbatim(reader->set, fi_slice_after(line, 2));
    if (!card)
        return false;
    FI_PUSH(reader->arena, reader->list->entries, reader->list->count) =
        (fi_entry){card, line.data[0] - '0', reader->zone, reader->line, NULL};
    reader->list->french_lines += !fi_slice_is(fi_slice_after(line, 2), card->name[FI_ENGLISH]);
    reader->counted++;
    reader->leading_counts++;
    return true;
}

static void read_blank(text_reader *text)
{
    const fi_list *list = text->reader->list;
    const fi_remark *last = list->remark_count ? &list->remarks[list->remark_count - 1] : NULL;
    int above = text->reader->line - 1;
    if (list->count &&
        (list->entries[list->count - 1].line == above || text->blank_below_cards == above))
        text->blank_below_cards = above + 1;
    if (text->title_open)
        text->strays[0].above_blank = true;
    if (!last || *last->text || (list->count && list->entries[list->count - 1].line > last->line))
        fi_reader_remark(text->reader, fi_slice_of(""));
}

/* `row` is the rest of the file from this line on, since a quoted cell may span lines. */
static void read_row(text_reader *text, fi_slice row)
{
    fi_list_reader *reader = text->reader;
    const char *start = row.data;
    fi_names cells = fi_csv_read_row(reader->arena, &row, text->table.separator);
    fi_slice words = fi_table_read_row(&text->table, reader, &cells);
    if (words.length)
        fi_typed_read_words(text, fi_line_normalise(reader->arena, words));
    for (const char *at = start; at + 1 < row.data; at++)
        reader->line += *at == '\n';
    text->rest = row;
}

/* A spreadsheet's #REF! or #N/A is no comment. */
static bool is_cell_error(fi_slice line)
{
    return fi_slice_skip(&line, "#") && fi_slice_starts_with_any(line, "DNRSV") &&
           fi_slice_has_any(fi_slice_part(line, 0, 8), "!/?");
}

static void read_line(text_reader *text, fi_slice raw, fi_slice from_here)
{
    fi_list_reader *reader = text->reader;
    fi_slice line = fi_line_normalise(reader->arena, raw);
    fi_slice hint = line;
    char separator = text->table.separator;
    text->is_mail = text->is_mail || fi_typed_is_greeting(reader, line);
    if (!separator && (reader->list->count ? fi_typed_read_signature(text, raw)
                                           : fi_typed_read_preamble(text, raw)))
        return;
    if (fi_line_is_ornament(line) || (fi_slice_skip(&hint, "sep=") && hint.length <= 1)) {
        read_blank(text);
    } else if (fi_table_read_header(&text->table, reader, raw, text->rest)) {
        for (size_t i = 0; !reader->list->count && i < text->stray_count; i++)
            text->strays[i].above_header = true;
        text->started = true;
    } else if (separator && memchr(raw.data, separator, raw.length) &&
               (!fi_typed_is_comment(line) || is_cell_error(line))) {
        read_row(text, from_here);
    } else {
        fi_typed_read_words(text, line);
    }
}

static void check_totals(const text_reader *text)
{
    fi_list *list = text->reader->list;
    long main = fi_list_size(list, FI_MAIN);
    long all = main + fi_list_size(list, FI_RESERVES) + fi_list_size(list, FI_ASIDE);
    for (size_t i = 0; i < text->total_count; i++) {
        const struct stated_total *total = &text->totals[i];
        if (total->stated == main || total->stated == all || total->stated == total->since_heading)
            continue;
        fi_finding *finding =
            fi_findings_add(&list->findings, text->reader->arena, FI_WARNING, FI_TOTAL_MISMATCH,
                            total->line, "the total says %ld, but the arsenal has %ld card%s",
                            total->stated, main, fi_plural(main));
        finding->remedy = "look for a missing or doubled line";
        fi_finding_set_figures(finding, main, total->stated);
    }
}

void fi_read_text_list(fi_list_reader *reader, fi_slice contents)
{
    text_reader text = {.reader = reader, .rest = contents};
    fi_slice from_here = contents;
    for (fi_slice line; fi_slice_next(&text.rest, '\n', &line);
         reader->line++, from_here = text.rest) {
        if (!text.table.separator && read_plain_line(reader, line)) {
            text.started = true;
            text.title_open = false;
        } else {
            read_line(&text, line, from_here);
            if (fi_reader_gives_up(reader, text.stray_count))
                return;
        }
    }
    fi_strays_settle(reader, text.strays, text.stray_count);
    if (text.total_count && !fi_findings_count(&reader->list->findings, FI_FAULT))
        check_totals(&text);
}
