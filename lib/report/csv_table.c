#include "report/csv_table.h"

#include <fi/csv.h>

#include <math.h>

static fi_buffer *start_cell(fi_csv_table *table, const char *column)
{
    if (table->names.length) {
        fi_buffer_byte(&table->names, ',');
        fi_buffer_byte(&table->cells, ',');
    }
    fi_csv_write_cell(&table->names, column);
    return &table->cells;
}

void fi_csv_put_text(fi_csv_table *table, const char *column, const char *text)
{
    fi_csv_write_cell(start_cell(table, column), text);
}

/* Not as text, in which a minus sign would be guarded like a formula. */
void fi_csv_put_number(fi_csv_table *table, const char *column, long number)
{
    fi_buffer_print(start_cell(table, column), "%ld", number);
}

void fi_csv_put_real(fi_csv_table *table, const char *column, double number, int digits)
{
    fi_buffer *cells = start_cell(table, column);
    if (!isnan(number))
        fi_buffer_print(cells, "%.*g", digits, number);
}

void fi_csv_put_flag(fi_csv_table *table, const char *column, bool flag)
{
    fi_csv_put_text(table, column, flag ? "yes" : "no");
}

static bool end_row(fi_csv_table *table, bool writes_cells)
{
    if (!table->header) {
        table->header = fi_arena_copy(table->arena, fi_buffer_slice(&table->names));
        fi_buffer_print(table->out, "%s\n", table->header);
    }
    const bool fits = fi_slice_is(fi_buffer_slice(&table->names), table->header);
    if (fits && writes_cells) {
        fi_buffer_add(table->out, fi_buffer_slice(&table->cells));
        fi_buffer_byte(table->out, '\n');
    }
    fi_buffer_release(&table->names);
    fi_buffer_release(&table->cells);
    return fits;
}

bool fi_csv_end_row(fi_csv_table *table)
{
    return end_row(table, true);
}

void fi_csv_end_header(fi_csv_table *table)
{
    end_row(table, false);
}
