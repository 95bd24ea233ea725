#include "common/metagame.h"

#include "common/data.h"
#include "report/csv_table.h"
#include "report/metagame.h"

bool cli_print_rows(cli *app, json_t *rows, const char *columns)
{
    for (size_t i = 0; app->json && i < json_array_size(rows); i++)
        cli_json(app, json_incref(json_array_get(rows, i)));
    if (!app->json && cli_wants_csv(app))
        fi_csv_write_rows(&app->out, rows, columns);
    json_decref(rows);
    return app->json || cli_wants_csv(app);
}

void cli_print_metagame(cli *app, const fi_metagame *field)
{
    if (!field->lists) {
        cli_fail(app, CLI_NO, "there is no list to count");
        return;
    }
    if (cli_print_rows(app, fi_json_metagame(field, app->language), FI_METAGAME_COLUMNS))
        return;
    fi_listing listings[FI_METAGAME_LISTINGS];
    fi_metagame_listings(field, app->language, listings);
    for (size_t i = 0; i < FI_COUNT(listings); i++) {
        cli_print(app, i ? "\n" : "");
        fi_listing_write_text(&app->out, &listings[i]);
    }
}
