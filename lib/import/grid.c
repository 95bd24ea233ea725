/* A workbook's sheets as CSV, with a line for each row so that lines and rows have one number. */
#include "base/language.h"
#include "import/unpack.h"

#include <string.h>

enum { MOST_CELLS = 2000000 };

typedef struct {
    size_t row, column, last_row;
} merged_cell;

typedef struct fi_sheet_cells {
    const char *name;
    fi_names *rows;
    size_t count, first_column, width;
    merged_cell *merged;
    size_t merged_count;
} sheet_cells;

void fi_workbook_add_sheet(fi_workbook *book, fi_slice name)
{
    book->is_too_large |= ++book->cells > MOST_CELLS;
    if (!book->is_too_large)
        FI_PUSH(book->arena, book->sheets, book->count) =
            (sheet_cells){fi_arena_copy(book->arena, name), .first_column = SIZE_MAX};
}

static void set_cell(fi_workbook *book, sheet_cells *sheet, size_t row, size_t column,
                     const char *text)
{
    /* Empty cells before it take room too. */
    const size_t present = row < sheet->count ? sheet->rows[row].count : 0;
    book->cells += 1 + (row < sheet->count ? 0 : row - sheet->count) +
                   (column < present ? 0 : column - present);
    book->is_too_large |= book->cells > MOST_CELLS;
    if (book->is_too_large)
        return;
    while (sheet->count <= row)
        FI_PUSH(book->arena, sheet->rows, sheet->count) = (fi_names){0};
    while (sheet->rows[row].count <= column)
        fi_names_add(&sheet->rows[row], book->arena, "");
    sheet->rows[row].items[column] = text;
    sheet->first_column = column < sheet->first_column ? column : sheet->first_column;
    sheet->width = column < sheet->width ? sheet->width : column + 1;
}

void fi_workbook_set(fi_workbook *book, long row, long column, const char *text)
{
    if (book->count && *text && row >= 0 && column >= 0)
        set_cell(book, &book->sheets[book->count - 1], (size_t)row, (size_t)column, text);
}

void fi_workbook_merge(fi_workbook *book, long row, long column, long last_row)
{
    sheet_cells *sheet = book->count ? &book->sheets[book->count - 1] : NULL;
    if (sheet && row >= 0 && column >= 0 && last_row > row)
        FI_PUSH(book->arena, sheet->merged, sheet->merged_count) =
            (merged_cell){(size_t)row, (size_t)column, (size_t)last_row};
}

/* A merged "Reserves" is about each row beside it, but a list in one tall cell is one list. */
static void fill_down(fi_workbook *book, sheet_cells *sheet)
{
    for (size_t i = 0; i < sheet->merged_count; i++) {
        const merged_cell cell = sheet->merged[i];
        const char *text =
            cell.row < sheet->count ? fi_cell(&sheet->rows[cell.row], cell.column) : "";
        if (!*text || strnlen(text, 200) == 200 || strchr(text, '\n'))
            continue;
        for (size_t row = cell.row + 1;
             row <= cell.last_row && row < sheet->count && !book->is_too_large; row++) {
            book->is_too_large |= ++book->cells > MOST_CELLS;
            if (sheet->rows[row].count)
                set_cell(book, sheet, row, cell.column, text);
        }
    }
}

static void unpack_sheet(const sheet_cells *sheet, fi_unpacker *unpacker, fi_part part)
{
    fi_buffer text = {0};
    size_t size = 0;
    for (size_t i = 0; i < sheet->count && size <= FI_MAX_LIST_BYTES; i++) {
        size += sheet->width;
        for (size_t j = 0; j < sheet->rows[i].count && size <= FI_MAX_LIST_BYTES; j++)
            size += strlen(sheet->rows[i].items[j]);
        if (size <= FI_MAX_LIST_BYTES)
            fi_write_cells(&text, &sheet->rows[i], sheet->first_column, sheet->width);
    }
    if (size > FI_MAX_LIST_BYTES)
        fi_unpack_fail(unpacker, part, _("over the limit of 4 MiB of text in a sheet"));
    else
        fi_unpack_add(unpacker, part, fi_buffer_slice(&text));
    if (size > FI_MAX_LIST_BYTES)
        fi_unpacker_count_bytes(unpacker, size);
    fi_buffer_release(&text);
}

void fi_workbook_unpack(fi_workbook *book, fi_unpacker *unpacker, fi_part part)
{
    size_t filled = 0;
    for (size_t i = 0; i < book->count; i++) {
        fill_down(book, &book->sheets[i]);
        filled += book->sheets[i].count != 0;
    }
    if (book->is_too_large || !filled) {
        fi_unpack_fail(unpacker, part,
                       filled || book->is_too_large
                           ? _("over the limit of 2,000,000 cells in a workbook")
                           : _("its sheets are empty"));
        return;
    }
    for (size_t i = 0; i < book->count && fi_unpacker_count_members(unpacker, 1); i++) {
        fi_part own = part;
        if (filled > 1) {
            own.kind = FI_PART_SHEET;
            own.title = book->sheets[i].name;
            own.place = fi_part_within(book->arena, part.place, own.title);
        }
        if (book->sheets[i].count)
            unpack_sheet(&book->sheets[i], unpacker, own);
    }
}
