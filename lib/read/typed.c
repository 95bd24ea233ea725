/* A list that is typed or saved from a spreadsheet, cut into lines and rows. */
#include "read/typed.h"

#include "cards/lookup.h"

#include <fi/csv.h>

#include <string.h>

/* "2 Pod", exactly as the toolkit writes it, needs none of the rest of the reader. */
static bool read_plain_line(const fi_typed_reader *typed, fi_slice line)
{
    fi_list_reader *reader = typed->reader;
    if (typed->sheet || typed->in_signature || reader->places || reader->zone == FI_UNCOUNTED ||
        line.length < 3 || line.data[0] < '1' || line.data[0] > '9' || line.data[1] != ' ' ||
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

static void read_blank(fi_typed_reader *typed)
{
    fi_list_reader *reader = typed->reader;
    if (!typed->blank_count || typed->last_blank < reader->line - 1) {
        FI_PUSH(reader->arena, typed->blanks, typed->blank_count) = reader->line;
        fi_reader_remark(reader, fi_slice_of(""));
    }
    typed->last_blank = reader->line;
}

static void read_lines(fi_typed_reader *typed, fi_slice raw)
{
    for (fi_slice line; fi_line_next(&raw, &line);) {
        line = fi_line_normalise(&typed->reader->scratch, line);
        typed->reader->place = (fi_place){0};
        if (!fi_line_is_ornament(line) && !fi_typed_read_letter(typed, line))
            fi_typed_read_line(typed, line);
    }
}

/* Moves on to `rest`, past the lines of a row whose cells hold line feeds. */
static void skip_to(fi_typed_reader *typed, fi_slice start, fi_slice rest)
{
    for (const char *at = start.data; at + 1 < rest.data; at++)
        typed->reader->line += *at == '\n';
    typed->rest = rest;
}

/* In a whole row of the open sheet, any other separator is only a cell's text. */
static bool is_only_text(const fi_typed_reader *typed, fi_slice row, char separator)
{
    const fi_spreadsheet *open = typed->sheet;
    return open && open->width > 1 && separator != open->separator &&
           fi_csv_read_row(&typed->reader->scratch, &row, open->separator).count == open->width;
}

static bool read_header(fi_typed_reader *typed, fi_slice from_here)
{
    fi_list_reader *reader = typed->reader;
    fi_slice rest = from_here;
    fi_spreadsheet *sheet = fi_spreadsheet_find(reader->arena, reader->set, &rest);
    if (!sheet || is_only_text(typed, from_here, sheet->separator))
        return false;
    for (size_t i = 0; !typed->started && i < typed->unsettled_count; i++)
        typed->unsettled[i].above_sheet = true;
    fi_spreadsheet_close(typed->sheet, reader);
    typed->sheet = fi_spreadsheet_open(sheet, reader);
    typed->started = true;
    typed->in_signature = false;
    skip_to(typed, from_here, rest);
    return true;
}

/* A spreadsheet's #REF! or #N/A is no comment. */
static bool is_cell_error(fi_slice line)
{
    return fi_slice_skip(&line, "#") && fi_slice_starts_with_any(line, "DNRSV") &&
           fi_slice_has_any(fi_slice_part(line, 0, 8), "!/?");
}

static void read_line(fi_typed_reader *typed, fi_slice raw, fi_slice from_here)
{
    fi_list_reader *reader = typed->reader;
    fi_slice line = fi_line_normalise(&reader->scratch, raw), hint = line, rest = from_here;
    if (fi_slice_is(raw, "-- ")) {
        fi_typed_read_signature_mark(typed);
    } else if (fi_line_is_ornament(line) || (fi_slice_skip(&hint, "sep=") && hint.length <= 1)) {
        read_blank(typed);
    } else if (read_header(typed, from_here)) {
        return;
    } else if (typed->sheet && memchr(raw.data, typed->sheet->separator, raw.length) &&
               (!fi_line_is_comment(line) || is_cell_error(line))) {
        read_lines(typed, fi_spreadsheet_read_row(typed->sheet, reader, &rest));
        skip_to(typed, from_here, rest);
    } else {
        read_lines(typed, raw);
    }
}

void fi_read_typed_list(fi_list_reader *reader, fi_slice contents)
{
    fi_typed_reader typed = {reader, contents, contents, .has_own_cards = FI_MAYBE};
    fi_slice from_here = contents;
    for (fi_slice line; fi_slice_next(&typed.rest, '\n', &line);
         reader->line++, from_here = typed.rest) {
        if (read_plain_line(&typed, line)) {
            typed.started = true;
            continue;
        }
        read_line(&typed, line, from_here);
        if (!fi_reader_goes_on(reader, typed.unsettled_count))
            return;
    }
    fi_spreadsheet_close(typed.sheet, reader);
    fi_columns_check(reader);
    fi_typed_check_title(&typed);
    fi_typed_settle(&typed);
    fi_typed_check_totals(&typed);
}
