/* The rows of a sheet, under a header or without one. */
#include "read/spreadsheet.h"

#include "base/language.h"

#include <fi/csv.h>

#include <string.h>

typedef struct fi_blank_zone {
    size_t entry;
    fi_zone above;
} blank_zone;

/* A spreadsheet saves "Player: Ann" above its sheet with an empty cell for each other column. */
static void drop_padding(fi_list_reader *reader, char separator)
{
    for (fi_meaning label = FI_WORD_NAME; label <= FI_WORD_SIDE; label++) {
        const char **header = fi_reader_header(reader, label);
        fi_slice value = fi_slice_of(*header);
        while (value.length && value.data[value.length - 1] == separator)
            value.length--;
        value = fi_slice_trim(value);
        *header = value.length ? fi_arena_copy(reader->arena, value) : NULL;
    }
}

fi_spreadsheet *fi_spreadsheet_open(fi_spreadsheet *sheet, fi_list_reader *reader)
{
    if (!sheet->separator)
        return NULL;
    sheet->line = reader->line;
    reader->details->has_rows = true;
    if (!reader->list->count) {
        reader->list->form = sheet->separator == '|' ? FI_FORM_MARKDOWN : FI_FORM_CSV;
        drop_padding(reader, sheet->separator);
    }
    if (reader->places)
        reader->places->sheet = sheet;
    return sheet;
}

/* Whether a row is a heading, a total or a line such as "Player: Ann", and no card. */
static bool is_text(fi_list_reader *reader, const fi_field *fields, size_t count)
{
    const fi_record record = fi_record_of(fields, count);
    bool has_number = false, has_zone = false;
    for (size_t i = 0; i < count; i++) {
        const fi_column_role role = fields[i].column->role;
        has_number |= role >= FI_ROLE_COUNT && role <= FI_ROLE_IN_ZONE &&
                      fi_slice_starts_with_any(fields[i].text, FI_DIGITS "-");
        has_zone |= role == FI_ROLE_ZONE && fields[i].text.length;
    }
    const fi_slice name = record.name->text;
    if (!name.length || fi_cardset_find(reader->set, &reader->scratch, name))
        return !name.length || (!has_number && fi_slice_starts_with_any(name, "#"));
    const fi_heading_kind heading = fi_heading_read(reader->set, name).kind;
    if (has_number)
        return !has_zone && (heading == FI_TOTAL_HEADING ||
                             (heading == FI_ZONE_HEADING && fi_slice_ends_with_any(name, ":")));
    /* Without a column of counts, the name's cell is read as any typed line is. */
    return heading != FI_NO_HEADING || fi_slice_has_any(name, ":#") ||
           (record.count && fi_line_reads_as_prose(name));
}

static fi_slice read_text(fi_list_reader *reader, const fi_field *fields, size_t count)
{
    const fi_record record = fi_record_of(fields, count);
    fi_names words = {0};
    for (size_t i = 0; i < count; i++)
        if (fields[i].column->role == FI_ROLE_HEADER)
            fi_reader_set(reader, fields[i].column->header, fields[i].text);
        else if (fields[i].text.length)
            fi_names_add(&words, &reader->scratch, fi_arena_copy(&reader->scratch, fields[i].text));
    const fi_slice text = fi_slice_of(fi_names_join(&words, &reader->scratch, " "));
    if (record.name->text.length || !record.count ||
        !fi_slice_starts_with_any(record.count->text, FI_DIGITS) ||
        fi_heading_read(reader->set, text).kind == FI_TOTAL_HEADING)
        return text;
    /* A count alone is its column's sum. */
    if (words.count == 1)
        return fi_slice_of(fi_arena_print(&reader->scratch, "Total: %s", text.data));
    fi_reader_report(reader, FI_FAULT, FI_BAD_LINE, _("\"%s\" has a count but no card"),
                     fi_reader_quote(reader, text))
        ->remedy = _("fill in the name");
    return fi_slice_of("");
}

static void follow_zones(fi_spreadsheet *sheet, fi_list_reader *reader, size_t entry, bool is_given)
{
    const fi_zone zone =
        entry < reader->list->count ? reader->list->entries[entry].zone : FI_UNCOUNTED;
    if (is_given) {
        sheet->repeats_zones |= sheet->zones_given++ && zone == sheet->last_zone;
        sheet->names_main |= zone == FI_MAIN;
        sheet->last_zone = zone;
    } else if (zone == FI_MAIN && sheet->last_zone != FI_MAIN) {
        FI_PUSH(reader->arena, sheet->blanks, sheet->blank_count) =
            (blank_zone){entry, sheet->last_zone};
    }
}

static bool names_a_zone(const fi_field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fi_heading_read(NULL, fields[i].text).kind == FI_ZONE_HEADING)
            return true;
    return false;
}

static void read_block(fi_spreadsheet *sheet, fi_block *block, fi_list_reader *reader,
                       const fi_field *fields)
{
    const size_t width = block->end - block->first, entry = reader->list->count;
    bool is_given =
        fi_record_read(reader, fields, width, block->has_zone ? block->zone : reader->zone);
    if (sheet->block_count == 1 && (!is_given || names_a_zone(fields, width)))
        follow_zones(sheet, reader, entry, is_given);
    if (block > sheet->blocks && !block->is_headed && !is_given && entry < reader->list->count)
        FI_PUSH(reader->arena, block->entries, block->entry_count) = entry;
}

/* Side by side, a heading is for its own block only. */
static void read_block_text(fi_block *block, fi_list_reader *reader, fi_slice text)
{
    const fi_heading heading = fi_heading_read(reader->set, text);
    block->is_headed |= heading.kind == FI_ZONE_HEADING || heading.kind == FI_GROUP_HEADING;
    block->has_zone |= heading.kind == FI_ZONE_HEADING;
    block->zone = heading.kind == FI_ZONE_HEADING ? heading.zone : block->zone;
    if (heading.kind == FI_NO_HEADING && text.length &&
        !fi_reader_leave(reader, FI_LEFT_LINE, text))
        fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                         _("\"%s\" is no card, and plays no part"), fi_reader_quote(reader, text));
}

fi_slice fi_spreadsheet_read_row(fi_spreadsheet *sheet, fi_list_reader *reader, fi_slice *text)
{
    const fi_slice start = *text;
    const fi_names cells = fi_csv_read_row(&reader->scratch, text, sheet->separator);
    const fi_slice row = fi_slice_part(start, 0, start.length - text->length);
    fi_field *fields = FI_NEW(&reader->scratch, fi_field, sheet->width);
    for (size_t i = 0; i < sheet->width; i++) {
        fi_slice cell = fi_slice_of(i < cells.count ? cells.items[i] : "");
        fields[i] = (fi_field){
            &sheet->columns[i],
            sheet->separator == '|' ? fi_line_unmark(&reader->scratch, cell) : cell, .position = i};
    }
    for (size_t i = sheet->width; i < cells.count; i++) {
        if (*cells.items[i] && i == sheet->width) {
            fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                             _("\"%s\" has more cells than the header"),
                             fi_reader_quote(reader, fi_slice_trim(row)))
                ->remedy = _("put quotes around a cell that holds the separator");
            return fi_slice_of("");
        }
        if (*cells.items[i])
            fi_reader_leave(reader, FI_LEFT_LINE, fi_slice_of(cells.items[i]));
    }
    for (fi_block *block = sheet->blocks; block < FI_END(sheet->blocks, sheet->block_count);
         block++) {
        const fi_field *own = fields + block->first;
        reader->place = (fi_place){.sheet = sheet, .row = row};
        if (!is_text(reader, own, block->end - block->first))
            read_block(sheet, block, reader, own);
        else if (sheet->block_count > 1)
            read_block_text(block, reader, read_text(reader, own, block->end - block->first));
        else
            return read_text(reader, own, block->end);
    }
    return fi_slice_of("");
}

#define BLANK_ZONE N_("\"%s\" has no zone, and is counted in the arsenal, unlike the row above")

static fi_question *doubt_blank_zone(fi_list_reader *reader, const fi_card *card)
{
    fi_question *doubt = fi_reader_doubt(reader, FI_LEFT_OVER, _("give every row its zone"),
                                         BLANK_ZONE, fi_reader_quote_card(reader, card));
    doubt->message = fi_arena_print(reader->arena, BLANK_ZONE,
                                    fi_reader_quote(reader, fi_slice_of(card->name[FI_ENGLISH])));
    return doubt;
}

/* A merged cell is saved as a value and then blanks. But where only the reserves are marked, a
 * blank is a card of the arsenal. */
static void settle_blank_zones(const fi_spreadsheet *sheet, fi_list_reader *reader)
{
    fi_entry *entries = reader->list->entries;
    if (!sheet->blank_count || (!sheet->names_main && sheet->zones_given > 1))
        return;
    bool is_merged = sheet->names_main && !sheet->repeats_zones;
    for (size_t i = 0; i < sheet->blank_count; i++)
        is_merged &= sheet->blanks[i].above != FI_UNCOUNTED;
    reader->line = entries[sheet->blanks->entry].line;
    fi_question *doubt =
        is_merged ? NULL : doubt_blank_zone(reader, entries[sheet->blanks->entry].card);
    for (const blank_zone *blank = sheet->blanks; blank < FI_END(sheet->blanks, sheet->blank_count);
         blank++)
        if (doubt)
            fi_doubt_move(doubt, reader->arena, &entries[blank->entry], blank->above,
                          entries[blank->entry].count);
        else
            entries[blank->entry].zone = blank->above;
}

void fi_spreadsheet_close(const fi_spreadsheet *sheet, fi_list_reader *reader)
{
    if (!sheet || reader->given_up)
        return;
    const int line = reader->line;
    settle_blank_zones(sheet, reader);
    for (const fi_block *block = sheet->blocks; block < FI_END(sheet->blocks, sheet->block_count);
         block++) {
        reader->line = sheet->line;
        fi_question *doubt =
            block->entry_count
                ? fi_reader_doubt(
                      reader, FI_UNKNOWN_HEADING, _("write Arsenal or Reserves above each block"),
                      N_("\"%s\" opens another block of columns, whose cards are counted with the "
                         "first"),
                      fi_reader_quote(reader, fi_slice_of(sheet->columns[block->first].label)))
                : NULL;
        for (size_t i = 0; doubt && i < block->entry_count; i++) {
            const fi_entry *entry = &reader->list->entries[block->entries[i]];
            fi_doubt_move(doubt, reader->arena, entry, FI_RESERVES, entry->count);
        }
    }
    reader->line = line;
}

/* "2 Pod, 1 Dart": each cell starts with a count, but for the rest of a name with a comma in it. */
static bool read_run_of_cards(fi_list_reader *reader, const fi_names *cells, fi_zone zone,
                              const char *comment)
{
    fi_card_line *lines = FI_NEW(&reader->scratch, fi_card_line, cells->count);
    size_t count = 0;
    for (size_t i = 0; i < cells->count; i++) {
        const char *joined =
            i + 1 < cells->count
                ? fi_arena_print(&reader->scratch, "%s, %s", cells->items[i], cells->items[i + 1])
                : "";
        fi_card_line line = fi_card_line_read(reader->set, &reader->scratch, fi_slice_of(joined));
        if (line.match.quality == FI_MATCH_SPELT && fi_slice_has_any(line.name, ","))
            i++;
        else if (*cells->items[i])
            line = fi_card_line_read(reader->set, &reader->scratch, fi_slice_of(cells->items[i]));
        else
            continue;
        if (!line.count.length || line.count_is_bare || (!line.match.card && !line.count_leads) ||
            !*fi_text_key(&reader->scratch, line.name) ||
            (!line.match.card && fi_slice_starts_with_any(line.name, FI_DIGITS)))
            return false;
        lines[count++] = line;
    }
    for (size_t i = 0; count > 1 && i < count; i++)
        fi_reader_add(reader, &lines[i], zone, i ? NULL : comment);
    return count > 1;
}

/* The first number is the count, and the first other cell that is no heading the name. */
static bool read_cells(fi_list_reader *reader, const fi_names *cells, fi_zone zone)
{
    fi_field *fields = FI_NEW(&reader->scratch, fi_field, cells->count);
    fi_field *name = NULL, *count = NULL;
    size_t others = 0;
    for (size_t i = 0; i < cells->count; i++) {
        const fi_slice cell = fi_slice_of(cells->items[i]);
        long number = 0;
        bool is_count = fi_count_read(cell, &number);
        fi_heading_kind heading = is_count || fi_cardset_find(reader->set, &reader->scratch, cell)
                                      ? FI_NO_HEADING
                                      : fi_heading_read(reader->set, cell).kind;
        fi_field **use = is_count ? &count : &name;
        fields[i] = (fi_field){.text = cell, .position = i};
        if (heading == FI_TOTAL_HEADING)
            return false;
        if (cell.length && !heading && !*use)
            *use = &fields[i];
        else
            others += cell.length && !heading;
    }
    const fi_card_line line = name && count
                                  ? fi_card_line_read(reader->set, &reader->scratch, name->text)
                                  : (fi_card_line){0};
    /* In "2 Pod, 3" the first cell has a count of its own. */
    if (!name || !count || line.count_leads || (others && !line.match.card))
        return false;
    for (size_t i = 0; i < cells->count; i++)
        fields[i].column = fi_reader_column(
            reader, &fields[i] == name    ? "card"
                    : &fields[i] == count ? "count"
                                          : fi_arena_print(&reader->scratch, "column %zu", i + 1));
    fi_record_read(reader, fields, cells->count, zone);
    return true;
}

bool fi_spreadsheet_read_loose_row(fi_list_reader *reader, fi_slice line, fi_zone zone,
                                   const char *comment)
{
    enum { LONGEST_ROW = 4096 };
    for (const char *separator = FI_SEPARATORS; *separator && line.length <= LONGEST_ROW;
         separator++) {
        fi_slice rest = line;
        if (!memchr(line.data, *separator, line.length))
            continue;
        const fi_names cells = fi_csv_read_row(&reader->scratch, &rest, *separator);
        if (read_run_of_cards(reader, &cells, zone, comment) ||
            (!comment && read_cells(reader, &cells, zone)))
            return true;
    }
    return false;
}
