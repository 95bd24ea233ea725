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

static const json_t *value_at(const json_t *value, const char *path)
{
    fi_slice rest = fi_slice_of(path);
    for (fi_slice key; fi_slice_next(&rest, '.', &key);)
        value = json_object_getn(value, key.data, key.length);
    return value;
}

/* A text, a number, a stack of cards or a finding. */
static const char *item_in_words(fi_arena *arena, const json_t *item)
{
    const json_t *count = json_object_get(item, "count"), *code = json_object_get(item, "code");
    if (count)
        return fi_arena_print(arena, "%ld %s", (long)json_integer_value(count),
                              json_string_value(json_object_get(item, "name")));
    if (json_is_integer(item))
        return fi_arena_print(arena, "%ld", (long)json_integer_value(item));
    return json_string_value(code ? code : item);
}

static const char *array_in_words(fi_arena *arena, const json_t *array)
{
    fi_names words = {0};
    for (size_t i = 0; i < json_array_size(array); i++)
        fi_names_add(&words, arena, item_in_words(arena, json_array_get(array, i)));
    return fi_names_join(&words, arena, "; ");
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
    else if (json_is_array(value))
        fi_csv_put_text(table, column, array_in_words(table->arena, value));
    else
        fi_csv_put_text(table, column, json_string_value(value));
}

static void put_values(fi_csv_table *table, const json_t *row, const char *columns)
{
    const fi_names paths = fi_names_split(table->arena, columns, ' ');
    for (size_t i = 0; i < paths.count; i++) {
        const fi_names keys = fi_names_split(table->arena, paths.items[i], '.');
        put_value(table, fi_names_join(&keys, table->arena, "_"), value_at(row, paths.items[i]));
    }
}

void fi_csv_write_row(fi_buffer *out, const json_t *row, const char *columns, bool with_header)
{
    fi_arena arena = {0};
    fi_csv_table table = {.out = out, .arena = &arena};
    put_values(&table, row, columns);
    if (!with_header)
        table.header = fi_arena_copy(&arena, fi_buffer_slice(&table.names));
    end_row(&table, row != NULL);
    fi_arena_release(&arena);
}

void fi_csv_write_rows(fi_buffer *out, const json_t *rows, const char *columns)
{
    for (size_t i = 0; !i || i < json_array_size(rows); i++)
        fi_csv_write_row(out, json_array_get(rows, i), columns, !i);
}
