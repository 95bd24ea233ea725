/* The rows of a table, under a header or without one. */
#include "list/columns.h"

#include <fi/csv.h>

#include <string.h>

#define YES_MARKS "yes true oui vrai x y"

typedef struct {
    fi_slice name, count, reserves;
    fi_zone zone;
    const char *unexplained, *refused;
    bool may_be_left_out, has_other_cells;
} table_row;

static void read_reserves_cell(table_row *row, fi_arena *arena, fi_slice cell)
{
    const char *key = fi_text_key(arena, cell);
    if (fi_is_one_of(key, YES_MARKS))
        row->zone = FI_RESERVES;
    else if (*key && !fi_is_one_of(key, "no false non faux n"))
        row->reserves = cell;
}

static bool marks_as_left_out(const char *key, column_role role)
{
    return fi_may_mean_left_out(key) || (role == DOUBTFUL && fi_is_one_of(key, YES_MARKS));
}

static void read_zone_cell(table_row *row, const fi_list_reader *reader, fi_slice cell,
                           column_role role)
{
    long number = 0;
    fi_heading heading = fi_heading_read(reader->set, cell);
    if (heading.kind == FI_ZONE_HEADING && (role == ZONE || heading.zone != FI_MAIN))
        row->zone = heading.zone;
    else if (role == ZONE && heading.kind != FI_GROUP_HEADING)
        row->refused = cell.data;
    else if (role >= OTHER && fi_count_read(cell, &number))
        row->unexplained = cell.data;
    else if (role >= OTHER)
        row->may_be_left_out |= marks_as_left_out(fi_text_key(reader->arena, cell), role);
    if (role != ZONE)
        reader->list->unkept = "other columns";
}

static void read_cell(table_row *row, fi_list_reader *reader, fi_slice cell, column_role role)
{
    static const fi_label labels[] = {[SIDE] = FI_LABEL_SIDE,
                                      [LIST] = FI_LABEL_NAME,
                                      [PLAYER] = FI_LABEL_PLAYER,
                                      [FORMAT] = FI_LABEL_FORMAT};
    if (role == DECK)
        role = fi_heading_read(reader->set, cell).kind == FI_ZONE_HEADING ? ZONE : LIST;
    if (role == SIDE && fi_slice_starts_with_any(cell, FI_DIGITS))
        role = RESERVES;

    if (!cell.length)
        return;
    if (role == CARD)
        row->name = cell;
    else if (role == COUNT)
        row->count = cell;
    else if (role == RESERVES)
        read_reserves_cell(row, reader->arena, cell);
    else if (role >= SIDE && role <= FORMAT)
        fi_reader_set(reader, labels[role], cell);
    else
        read_zone_cell(row, reader, cell, role);
}

static void add_row(const fi_list_table *table, fi_list_reader *reader, const table_row *row)
{
    /* Beside a count for the reserves, 0 is the usual way to say that a card is not in this zone.
     */
    if (row->count.length && !(row->reserves.length && fi_slice_is(row->count, "0"))) {
        fi_reader_add_named(reader, row->name, row->count, row->zone);
    } else if (table->has_counts && !row->reserves.length) {
        fi_reader_refuse(reader, FI_BAD_COUNT, row->name, "has an empty count",
                         "write how many copies, or 0");
    } else if (!table->has_counts && row->unexplained) {
        fi_reader_refuse(reader, FI_BAD_COUNT, fi_slice_of(row->unexplained),
                         "may be a count, but no column is headed so",
                         "head the column of copies with Count");
    } else if (!table->has_counts) {
        fi_card_line line = fi_card_line_read(reader->set, reader->arena,
                                              fi_line_normalise(reader->arena, row->name));
        fi_reader_add(reader, &line, row->zone, NULL);
    }
    if (row->reserves.length && !fi_slice_is(row->reserves, "0"))
        fi_reader_add_named(reader, row->name, row->reserves, FI_RESERVES);
}

/* Whether a row is a heading, a total or a line such as "Player: Ann" and no card. */
static bool is_text_row(const fi_list_reader *reader, const table_row *row, bool has_zones)
{
    if (!row->name.length)
        return true;
    if (fi_cardset_find(reader->set, reader->arena, row->name))
        return !fi_slice_starts_with_any(row->count, FI_DIGITS "-") &&
               fi_slice_starts_with_any(row->name, "#");
    if (!fi_slice_starts_with_any(row->count, FI_DIGITS "-") && !row->reserves.length)
        return fi_slice_has_any(row->name, ":#") ||
               fi_heading_read(reader->set, row->name).kind != FI_NO_HEADING;
    return !has_zones && fi_heading_read(reader->set, row->name).kind == FI_TOTAL_HEADING;
}

fi_slice fi_table_read_row(const fi_list_table *table, fi_list_reader *reader,
                           const fi_names *cells)
{
    table_row row = {.zone = reader->zone};
    fi_names words = {0};
    bool has_zone = false;
    for (size_t i = 0; i < cells->count; i++) {
        column_role role = i < table->width ? table->roles[i] : OTHER;
        fi_slice cell = fi_slice_of(cells->items[i]);
        read_cell(&row, reader,
                  table->separator == '|' ? fi_line_unmark(reader->arena, cell) : cell, role);
        has_zone |= role == ZONE && cell.length;
        if (cell.length && (role < SIDE || role > FORMAT))
            fi_names_add(&words, reader->arena, cells->items[i]);
    }
    fi_slice text = fi_slice_of(fi_names_join(&words, reader->arena, " "));
    if (!row.name.length && fi_slice_starts_with_any(row.count, FI_DIGITS)) {
        /* A count alone is its column's sum. */
        if (words.count == 1)
            return fi_slice_of(fi_arena_print(reader->arena, "Total: %s", text.data));
        if (fi_heading_read(reader->set, text).kind == FI_TOTAL_HEADING)
            return text;
        fi_reader_refuse(reader, FI_BAD_LINE, text, "has a count but no card", "fill in the name");
        return fi_slice_of("");
    }
    if (is_text_row(reader, &row, has_zone))
        return text;
    if (cells->count > table->width && *cells->items[table->width])
        fi_reader_refuse(reader, FI_BAD_LINE, text, "has more cells than the header",
                         "put quotes around a cell that holds the separator");
    else if (row.refused)
        fi_reader_refuse(reader, FI_BAD_LINE, fi_slice_of(row.refused), "is no zone",
                         "write main or reserves");
    else if (row.may_be_left_out && !has_zone && row.zone == FI_MAIN &&
             !fi_slice_is(row.count, "0"))
        fi_reader_refuse(reader, FI_BAD_LINE, text,
                         "is marked in a way that leaves it open whether it counts",
                         "write main or reserves in a column headed Zone, or take the row out");
    else
        add_row(table, reader, &row);
    return fi_slice_of("");
}

/* Words after a known card and its count. */
static bool is_note(const fi_list_reader *reader, fi_slice name, fi_slice cell)
{
    return fi_cardset_find(reader->set, reader->arena, name) &&
           !fi_card_line_read(reader->set, reader->arena, cell).match.card &&
           fi_heading_read(reader->set, cell).kind == FI_NO_HEADING &&
           !fi_slice_starts_with_any(cell, FI_DIGITS);
}

static bool sort_loose_cells(table_row *row, const fi_list_reader *reader, const fi_names *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        fi_slice cell = fi_slice_of(cells->items[i]);
        long number = 0;
        if (!cell.length)
            continue;
        fi_slice *place = fi_count_read(cell, &number) ? &row->count : &row->name;
        fi_heading heading =
            place == &row->name && !fi_cardset_find(reader->set, reader->arena, cell)
                ? fi_heading_read(reader->set, cell)
                : (fi_heading){0};
        if (heading.kind == FI_ZONE_HEADING)
            row->zone = heading.zone;
        else if (heading.kind == FI_GROUP_HEADING ||
                 (place == &row->name && row->count.length && is_note(reader, row->name, cell)))
            row->has_other_cells = true;
        else if (heading.kind == FI_TOTAL_HEADING || place->length)
            return false;
        else
            *place = cell;
    }
    /* In "2 Pod, 3" the first cell has a count of its own. */
    fi_card_line line = fi_card_line_read(reader->set, reader->arena, row->name);
    return row->name.length && row->count.length && !line.count_leads;
}

bool fi_table_read_loose_row(fi_list_reader *reader, fi_slice line)
{
    for (const char *separator = FI_SEPARATORS; *separator; separator++) {
        table_row row = {.zone = reader->zone};
        fi_slice rest = line;
        if (!memchr(line.data, *separator, line.length))
            continue;
        fi_names cells = fi_csv_read_row(reader->arena, &rest, *separator);
        if (sort_loose_cells(&row, reader, &cells)) {
            if (row.has_other_cells)
                reader->list->unkept = "other columns";
            fi_reader_add_named(reader, row.name, row.count, row.zone);
            return true;
        }
    }
    return false;
}
