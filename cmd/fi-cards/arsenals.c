/* --arsenals. */
#include "cards.h"
#include "common/data.h"
#include "report/lookups.h"

#include <fi/prebuilt.h>

#include <string.h>

enum { FORMAT_WIDTH = 14 };

static void print_arsenal(cli *app, const fi_prebuilt *prebuilt, const fi_list *list,
                          size_t handle_width)
{
    const char *name = fi_translate(prebuilt->name, app->language);
    long size = fi_list_size(list, FI_MAIN);
    long reserves = fi_list_size(list, FI_RESERVES);
    if (app->json) {
        cli_json(app, fi_json_prebuilt(prebuilt, list, app->language));
        return;
    }
    cli_cell(app, CLI_BOLD, prebuilt->handle, handle_width + 2);
    cli_cell(app, CLI_PLAIN, list->format_name ? list->format_name : "-", FORMAT_WIDTH);
    cli_print(app, "%3ld cards, %2ld reserves  %s\n", size, reserves, name);
}

void print_arsenals(cli *app, const fi_cardset *set)
{
    fi_prebuilts prebuilts;
    size_t width = 0;
    if (app->arguments.operands.count)
        cli_usage(app, "--arsenals takes no query; fi-fmt @NAME shows one");
    cli_check(app, fi_prebuilts_load(app->arena, set, &prebuilts, &app->error));
    for (size_t i = 0; i < prebuilts.count; i++)
        width =
            strlen(prebuilts.items[i].handle) > width ? strlen(prebuilts.items[i].handle) : width;
    fi_csv_table table = {.out = &app->out, .arena = app->arena};
    for (size_t i = 0; i < prebuilts.count; i++) {
        const fi_list *list = fi_prebuilt_list(app->arena, set, &prebuilts.items[i]);
        if (cli_wants_csv(app))
            fi_csv_prebuilt(&table, &prebuilts.items[i], list, app->language);
        else
            print_arsenal(app, &prebuilts.items[i], list, width);
    }
    if (!prebuilts.count)
        cli_explain(app, CLI_NO,
                    "the %s set has no prebuilt arsenals; fi-sync downloads the official ones",
                    set->name);
}
