#include "common/rows.h"

#include "report/csv_table.h"

bool cli_print_rows(cli *app, json_t *rows, const char *columns)
{
    for (size_t i = 0; app->json && i < json_array_size(rows); i++)
        cli_json(app, json_incref(json_array_get(rows, i)));
    if (cli_wants_csv(app))
        fi_csv_write_rows(&app->out, rows, columns);
    json_decref(rows);
    return app->json || cli_wants_csv(app);
}

bool cli_print_row(cli *app, json_t *row, const char *columns)
{
    if (app->json)
        cli_json(app, json_incref(row));
    if (cli_wants_csv(app)) {
        fi_csv_write_row(&app->out, row, columns, !app->has_csv_header);
        app->has_csv_header = true;
    }
    json_decref(row);
    return app->json || cli_wants_csv(app);
}

bool cli_print_reply(cli *app, json_t *reply, const char *key, const char *columns)
{
    if (app->json)
        cli_json(app, json_incref(reply));
    if (cli_wants_csv(app))
        fi_csv_write_rows(&app->out, json_object_get(reply, key), columns);
    json_decref(reply);
    return app->json || cli_wants_csv(app);
}
