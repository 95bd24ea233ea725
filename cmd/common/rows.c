#include "common/rows.h"

void cli_print_listing(cli *app, const fi_listing *listing)
{
    fi_listing bold = *listing;
    bold.columns = fi_listing_of(bold.arena, listing->columns, listing->column_count).columns;
    if (bold.title)
        bold.title = cli_styled(app, bold.arena, CLI_BOLD, bold.title);
    for (size_t i = 0; i < bold.column_count && bold.columns[i].heading; i++)
        bold.columns[i].heading = cli_styled(app, bold.arena, CLI_BOLD, bold.columns[i].heading);
    fi_listing_write_text(&app->out, &bold);
}

bool cli_print_csv(cli *app, const fi_listing *listing)
{
    return fi_listing_write_csv(&app->out, listing, &app->csv_header);
}

bool cli_print_row(cli *app, json_t *row, const char *columns)
{
    if (app->json && row)
        cli_json(app, json_incref(row));
    if (cli_wants_csv(app)) {
        fi_arena arena = {0};
        fi_listing listing = {.arena = &arena};
        fi_listing_take(&listing, row, columns);
        listing.cells.count = row ? listing.cells.count : 0;
        cli_print_csv(app, &listing);
        fi_arena_release(&arena);
    }
    json_decref(row);
    return app->json || cli_wants_csv(app);
}

bool cli_print_rows(cli *app, json_t *rows, const char *columns)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        cli_print_row(app, json_incref(json_array_get(rows, i)), columns);
    json_decref(rows);
    return cli_print_row(app, NULL, columns);
}

bool cli_print_reply(cli *app, json_t *reply, const char *key, const char *columns)
{
    json_t *rows = app->json ? json_pack("[O]", reply) : json_incref(json_object_get(reply, key));
    json_decref(reply);
    return cli_print_rows(app, rows, columns);
}
