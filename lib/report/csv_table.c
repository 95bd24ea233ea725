#include "report/csv_table.h"

#include <fi/csv.h>

#include <jansson.h>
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

static void put_value(fi_csv_table *table, const char *column, const json_t *value)
{
    enum { DIGITS = 12 };
    if (json_is_integer(value))
        fi_csv_put_number(table, column, (long)json_integer_value(value));
    else if (json_is_real(value))
        fi_csv_put_real(table, column, json_real_value(value), DIGITS);
    else if (json_is_boolean(value))
        fi_csv_put_flag(table, column, json_is_true(value));
    else
        fi_csv_put_text(table, column, json_string_value(value));
}

void fi_csv_write_rows(fi_buffer *out, const json_t *rows, const char *columns)
{
    fi_arena arena = {0};
    fi_csv_table table = {.out = out, .arena = &arena};
    const fi_names keys = fi_names_split(&arena, columns, ' ');
    for (size_t row = 0; !row || row < json_array_size(rows); row++) {
        for (size_t i = 0; i < keys.count; i++)
            put_value(&table, keys.items[i],
                      json_object_get(json_array_get(rows, row), keys.items[i]));
        if (json_array_size(rows))
            fi_csv_end_row(&table);
        else
            fi_csv_end_header(&table);
    }
    fi_arena_release(&arena);
}
