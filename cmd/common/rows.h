/* Tables as JSON or CSV, from one set of objects. `columns` is as in report/csv_table.h. */
#ifndef CLI_ROWS_H
#define CLI_ROWS_H

#include "common/data.h"

/* Writes the array `rows` if either form is asked for, and says whether. It takes the reference. */
bool cli_print_rows(cli *app, json_t *rows, const char *columns);
/* The same for a table that comes a row at a time. */
bool cli_print_row(cli *app, json_t *row, const char *columns);
/* The same for a reply that is one line of JSON, and whose table is its array under `key`. */
bool cli_print_reply(cli *app, json_t *reply, const char *key, const char *columns);

#endif
