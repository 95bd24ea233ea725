/* A CSV table in which each cell is put with its column's name, so that the header cannot drift
 * from the rows. */
#ifndef FI_REPORT_CSV_TABLE_H
#define FI_REPORT_CSV_TABLE_H

#include <fi/memory.h>

/* It starts zeroed, but for `out` and `arena`. Between rows it holds no memory of its own. */
typedef struct {
    fi_buffer *out;
    fi_arena *arena;        /* takes the header, once */
    const char *header;     /* NULL until it is written */
    fi_buffer names, cells; /* of the row in hand */
} fi_csv_table;

/* NULL leaves the cell empty. */
void fi_csv_put_text(fi_csv_table *table, const char *column, const char *text);
void fi_csv_put_number(fi_csv_table *table, const char *column, long number);
/* With at most this many significant digits. NAN leaves the cell empty. */
void fi_csv_put_real(fi_csv_table *table, const char *column, double number, int digits);
void fi_csv_put_flag(fi_csv_table *table, const char *column, bool flag);
/* Writes the row, and before the first one the header. False, with nothing written, if its columns
 * are not those of the header. */
bool fi_csv_end_row(fi_csv_table *table);
/* Drops the row but for its header, which a table needs even if it has no rows. */
void fi_csv_end_header(fi_csv_table *table);

/* A whole table from an array of objects. `columns` has their keys, with spaces between. "a.b" is
 * the key b of the object under a, in a column a_b. An array is one cell, with "; " between. */
struct json_t;
void fi_csv_write_rows(fi_buffer *out, const struct json_t *rows, const char *columns);
/* One row of such a table; for NULL only the header. */
void fi_csv_write_row(fi_buffer *out, const struct json_t *row, const char *columns,
                      bool with_header);

#endif
