/* The cards of a spreadsheet, a row each. */
#include "base/text/text.h"
#include "cards/sets/figures.h"
#include "cards/sets/private.h"

#include <string.h>

enum { LABEL_WIDTH = 40, MOST_LABELS = 20, MOST_ROWS = 1 << 20 };

typedef struct {
    fi_set_reader *reader;
    fi_sheet_header header;
    fi_sheet_rows rows;
    bool *is_used;        /* by label: whether a column that is passed over has anything in it */
    const char **figures; /* by label: the game's own figure that it names, or NULL */
    fi_terms game_figures;
    fi_arena scratch;
    int row;
} sheet_reader;

/* The cells of a row by fi_card_columns; NULL where the sheet has no such column. */
typedef struct {
    const char *cells[FI_CARD_COLUMNS];
    const char *errors[FI_CARD_COLUMNS]; /* of formulas */
    const char **figures;                /* by label */
    size_t filled;
    const char *label; /* the first cell that is not empty, in any column */
    bool has_struck_text;
} row_cells;

static const char *joint_of(int column)
{
    const fi_cell_kind kind = fi_card_columns[column].kind;
    return kind == FI_CELL_LIST ? "," : kind == FI_CELL_TEXT ? "\n" : NULL;
}

static bool check_header(const sheet_reader *sheet)
{
    const fi_sheet_header *header = &sheet->header;
    const char *first[FI_CARD_COLUMNS] = {0};
    bool is_sound = true;
    for (size_t i = 0; i < header->labels.count; i++) {
        const int column = header->columns[i];
        if (column == FI_UNKNOWN || joint_of(column))
            continue;
        if (first[column]) {
            fi_set_reader_remark(sheet->reader, FI_ERROR, header->row,
                                 "the columns \"%s\" and \"%s\" both give the %s; rename one",
                                 first[column], header->labels.items[i],
                                 fi_card_columns[column].key);
            is_sound = false;
        }
        first[column] = header->labels.items[i];
    }
    return is_sound;
}

static void tell_of_other_columns(sheet_reader *sheet)
{
    const fi_sheet_header *header = &sheet->header;
    fi_arena *arena = &sheet->scratch;
    fi_names others = {0};
    for (size_t i = 0; i < header->labels.count && others.count < MOST_LABELS; i++) {
        if (!sheet->is_used[i])
            continue;
        const char *label = fi_text_shorten(arena, header->labels.items[i], LABEL_WIDTH);
        const char *near = *label ? fi_sheet_nearest_key(arena, label) : NULL;
        for (size_t j = 0; near && j < header->labels.count; j++)
            if (header->columns[j] != FI_UNKNOWN && fi_card_columns[header->columns[j]].key == near)
                near = NULL;
        if (near)
            fi_set_reader_remark(sheet->reader, FI_WARNING, header->row,
                                 "the column \"%s\" is passed over; did you mean \"%s\"?", label,
                                 near);
        else
            fi_names_add(&others, arena,
                         *label ? fi_arena_print(arena, "\"%s\"", label) : "one with no heading");
    }
    if (others.count)
        fi_set_reader_remark(sheet->reader, FI_NOTE, header->row,
                             "unknown column%s passed over: %s", others.count > 1 ? "s are" : " is",
                             fi_names_join(&others, arena, ", "));
}

static const char *standing_text(sheet_reader *sheet, const fi_names *cells, size_t column,
                                 bool *has_struck_text)
{
    const fi_piece *row = sheet->rows.taken;
    const char *text = column < cells->count ? cells->items[column] : "";
    if (row && column < row->count && (row->items[column].marks & FI_STRUCK)) {
        *has_struck_text = true;
        text = row->items[column].unstruck ? row->items[column].unstruck : "";
    }
    return fi_cell_clean(&sheet->scratch, text, has_struck_text);
}

static row_cells sort_cells(sheet_reader *sheet, const fi_names *cells)
{
    row_cells row = {.label = ""};
    row.figures = FI_NEW(&sheet->scratch, const char *, sheet->header.labels.count);
    for (size_t i = 0; i < cells->count && !*row.label; i++)
        row.label = cells->items[i];
    for (size_t i = 0; i < sheet->header.labels.count; i++) {
        const int column = sheet->header.columns[i];
        if (sheet->figures[i] && i < cells->count) {
            row.figures[i] = standing_text(sheet, cells, i, &row.has_struck_text);
            row.filled += *row.figures[i] != 0;
        }
        if (column == FI_UNKNOWN) {
            sheet->is_used[i] |= !sheet->figures[i] && i < cells->count && *cells->items[i];
            continue;
        }
        /* Editors trim a row's last separators, but a cost that is cut off is not free. */
        if (i >= cells->count && fi_card_columns[column].kind == FI_CELL_LETTERS)
            continue;
        const char *earlier = row.cells[column];
        const char *text = standing_text(sheet, cells, i, &row.has_struck_text);
        if (*fi_text_key(&sheet->scratch, fi_slice_of(text)))
            row.filled++;
        if (fi_cell_is_error(text))
            row.errors[column] = text;
        if (!earlier || !*earlier)
            row.cells[column] = text;
        else if (*text)
            row.cells[column] =
                fi_arena_print(&sheet->scratch, "%s%s%s", earlier, joint_of(column), text);
    }
    return row;
}

static bool repeats_header(const fi_sheet_header *header, const fi_names *cells)
{
    for (size_t i = 0; i < header->labels.count; i++)
        if (header->columns[i] != FI_UNKNOWN &&
            (i >= cells->count || strcmp(cells->items[i], header->labels.items[i]) != 0))
            return false;
    return true;
}

static bool overflows(const fi_sheet_header *header, const fi_names *cells)
{
    for (size_t i = header->labels.count; i < cells->count; i++)
        if (*cells->items[i])
            return true;
    return false;
}

static const char *cell_under(const row_cells *row, const char *key)
{
    size_t column = 0;
    while (strcmp(fi_card_columns[column].key, key) != 0)
        column++;
    return row->cells[column] ? row->cells[column] : "";
}

/* Headings, remarks and sums stand between the cards. */
static bool is_no_card(sheet_reader *sheet, const row_cells *row)
{
    static const char *const sums[] = {"total", "totals", "grandtotal", "sum"};
    const char *key = fi_text_key(&sheet->scratch, fi_slice_of(row->label));
    for (size_t i = 0; i < FI_COUNT(sums); i++)
        if (!strcmp(key, sums[i]) && !*cell_under(row, "rarity") &&
            (!*cell_under(row, "name") || !*cell_under(row, "type")))
            return true;
    return row->filled == 1 && sheet->header.known > 1;
}

/* A formula's error is never what the designer meant. Excel also gives one for a picture that
 * stands in a cell, which a card can do without. */
static const char *sound_cell(const sheet_reader *sheet, const row_cells *row, size_t column)
{
    const char *key = fi_card_columns[column].key, *error = row->errors[column];
    if (!error)
        return row->cells[column];
    if (!strcmp(key, "art"))
        fi_set_reader_remark(sheet->reader, FI_WARNING, sheet->row,
                             "its art is %s, and is passed over; give the path of a picture's file",
                             error);
    else
        fi_set_reader_remark(sheet->reader, FI_ERROR, sheet->row,
                             "\"%s\" is %s, the error of a formula; mend that, or put ' before "
                             "a text that starts with +, - or =",
                             key, error);
    return NULL;
}

/* A figure in a column of its own is read as a cost is: an empty cell can say that there is none.
 */
static void add_figures(const sheet_reader *sheet, const row_cells *row, fi_node *map,
                        bool empty_is_none)
{
    fi_arena *arena = sheet->reader->document->arena;
    fi_node *items = NULL;
    size_t count = 0;
    for (size_t i = 0; i < map->count; i++)
        FI_PUSH(arena, items, count) = map->items[i];
    for (size_t figure = 0; figure < sheet->game_figures.count; figure++)
        for (size_t i = 0; i < sheet->header.labels.count; i++)
            if (row->figures[i] && sheet->figures[i] == sheet->game_figures.items[figure].id)
                FI_PUSH(arena, items, count) =
                    fi_cell_value(arena, &(fi_card_column){sheet->figures[i], FI_CELL_LETTERS, ""},
                                  row->figures[i], sheet->row, empty_is_none);
    if (count && map->kind != FI_NODE_TEXT)
        *map = (fi_node){FI_NODE_MAP, map->line, map->key, .items = items, .count = count};
}

static void take_card(const sheet_reader *sheet, const row_cells *row, bool is_new)
{
    fi_node values[FI_CARD_COLUMNS];
    const char *type = cell_under(row, "type");
    /* Of a card that is there already, or is only sketched, an empty cell says nothing. */
    const bool empty_is_none = is_new && *type && strcmp(type, "?") != 0;
    for (size_t i = 0; i < FI_CARD_COLUMNS; i++) {
        values[i] = fi_cell_value(sheet->reader->document->arena, &fi_card_columns[i],
                                  sound_cell(sheet, row, i), sheet->row, empty_is_none);
        if (fi_card_columns[i].kind == FI_CELL_FIGURES)
            add_figures(sheet, row, &values[i], empty_is_none);
    }
    fi_set_reader_take_card(sheet->reader, &(fi_node){.kind = FI_NODE_MAP,
                                                      .line = sheet->row,
                                                      .items = values,
                                                      .count = FI_CARD_COLUMNS});
}

static void read_row(sheet_reader *sheet, const fi_names *cells)
{
    fi_set_reader *reader = sheet->reader;
    const row_cells row = sort_cells(sheet, cells);
    const char *name = cell_under(&row, "name");
    const bool is_new =
        !reader->base || !fi_cardset_find(reader->base, &sheet->scratch, fi_slice_of(name));
    if (row.has_struck_text)
        fi_set_reader_remark(reader, FI_WARNING, sheet->row, "%s is struck out, and is passed over",
                             *name ? "some of its text" : "this card");
    if (!row.filled || (row.has_struck_text && !*name) || repeats_header(&sheet->header, cells))
        return;
    if (overflows(&sheet->header, cells))
        fi_set_reader_remark(reader, FI_ERROR, sheet->row,
                             "this row has more cells than the %zu columns that row %d names; put "
                             "quotes around a cell that holds the separator",
                             sheet->header.labels.count, sheet->header.row);
    else if (is_new && is_no_card(sheet, &row))
        fi_set_reader_remark(reader, FI_NOTE, sheet->row,
                             "\"%s\" is taken for no card, and passed over",
                             fi_text_shorten(&sheet->scratch, row.label, LABEL_WIDTH));
    else
        take_card(sheet, &row, is_new);
}

static void read_rows(sheet_reader *sheet)
{
    fi_names cells;
    sheet->rows = sheet->header.below;
    while (!sheet->reader->has_stopped &&
           fi_sheet_take_row(&sheet->scratch, &sheet->rows, &cells) &&
           (sheet->row = sheet->rows.number) <= MOST_ROWS) {
        if (!cells.count) {
            fi_set_reader_remark(sheet->reader, FI_ERROR, sheet->row,
                                 "over the limit of 64 KiB a row");
            return;
        }
        read_row(sheet, &cells);
        fi_arena_reset(&sheet->scratch);
    }
    if (sheet->rows.number > MOST_ROWS)
        fi_set_reader_remark(sheet->reader, FI_ERROR, MOST_ROWS + 1,
                             "over the limit of 1,048,576 rows a sheet");
}

/* "Drain", or "Drain cost". */
static void find_figures(sheet_reader *sheet, fi_arena *arena)
{
    fi_set_reader *reader = sheet->reader;
    const fi_names *labels = &sheet->header.labels;
    fi_terms *figures = &sheet->game_figures;
    fi_error error;
    if (!fi_game_figures(figures, reader->document->arena, reader->set, &error))
        fi_set_reader_remark(reader, FI_ERROR, 0, "%s", error.message);
    sheet->figures = FI_NEW(arena, const char *, labels->count);
    for (size_t i = 0; i < labels->count; i++) {
        fi_slice label = fi_slice_of(labels->items[i]);
        fi_slice_chop(&label, " cost");
        const int figure = fi_terms_find(figures, arena, label);
        if (sheet->header.columns[i] == FI_UNKNOWN && figure != FI_UNKNOWN)
            sheet->figures[i] = figures->items[figure].id;
    }
}

/* A workbook may have sheets of notes and sums, where a lone "Name" heads no cards. */
static bool read_sheet(fi_set_reader *reader, const fi_sheet *source, bool is_alone)
{
    fi_arena arena = {0};
    sheet_reader sheet = {reader, .header = fi_sheet_find_header(&arena, source)};
    const bool has_cards = sheet.header.known > (is_alone ? 0U : 1U);
    sheet.is_used = FI_NEW(&arena, bool, sheet.header.labels.count);
    reader->place = fi_arena_copy(reader->document->arena, fi_slice_of(source->place));
    if (has_cards && check_header(&sheet)) {
        find_figures(&sheet, &arena);
        read_rows(&sheet);
        tell_of_other_columns(&sheet);
    } else if (!has_cards && sheet.header.nameless_row) {
        fi_set_reader_remark(reader, FI_WARNING, sheet.header.nameless_row,
                             "these columns have no Name among them, so the sheet is passed over");
    } else if (!has_cards && !is_alone) {
        fi_set_reader_remark(reader, FI_NOTE, 0,
                             "this sheet has no columns of cards, and is passed over");
    }
    fi_arena_release(&sheet.scratch);
    fi_arena_release(&arena);
    return has_cards;
}

void fi_set_reader_take_sheets(fi_set_reader *reader, const fi_sheets *sheets)
{
    bool has_header = false;
    reader->is_sheet = true;
    reader->file = sheets->file;
    for (size_t i = 0; i < sheets->count && !reader->has_stopped; i++)
        has_header |= read_sheet(reader, &sheets->items[i], sheets->count == 1);
    reader->place = sheets->file;
    if (sheets->has_pictures)
        fi_set_reader_remark(
            reader, FI_WARNING, 0,
            "pictures within the workbook are passed over; save each as a PNG or a "
            "JPEG, and give its path in an Art column");
    if (!has_header)
        fi_set_reader_remark(reader, FI_ERROR, 0,
                             "no row names the columns; put one above the cards, such as Name, "
                             "Faction, Type, Rarity, Cost");
    else if (!reader->mistakes && !reader->places.count)
        fi_set_reader_remark(reader, FI_ERROR, 0,
                             "there are no cards under the names of the columns");
}
