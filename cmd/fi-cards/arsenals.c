/* --arsenals. */
#include "cards.h"
#include "common/data.h"
#include "show/report/lookups.h"

#include <fi/markup.h>
#include <fi/prebuilt.h>

static void print_about(cli *app, const fi_cardset *set, const fi_prebuilt *prebuilt)
{
    static const char *const labels[FI_ABOUTS] = {"Playstyle", "Difficulty", "Summary",
                                                  "Game plan", "Reserves",   "Notes"};
    for (size_t i = 0; i < FI_ABOUTS; i++) {
        const char *text = fi_translate(prebuilt->about[i], app->language);
        if (!text)
            continue;
        cli_paint(app, CLI_BOLD, fi_arena_print(app->arena, "\n%s\n", labels[i]));
        cli_wrap(app, fi_markup_plain(app->arena, set, text), 2);
    }
}

static void add_row(cli *app, fi_listing *table, const fi_prebuilt *prebuilt, const fi_list *list)
{
    const char *difficulty = fi_translate(prebuilt->about[FI_ABOUT_DIFFICULTY], app->language);
    fi_listing_add(table, cli_styled(app, app->arena, CLI_BOLD, prebuilt->handle));
    fi_listing_add(table, list->format_name ? list->format_name : "-");
    fi_listing_put(table, "%3ld cards, %2ld reserves  %s%s", fi_list_size(list, FI_MAIN),
                   fi_list_size(list, FI_RESERVES), fi_translate(prebuilt->name, app->language),
                   difficulty ? fi_arena_print(app->arena, " (%s)", difficulty) : "");
}

void print_arsenals(cli *app, const fi_cardset *set)
{
    static const fi_listing_column columns[] = {{0}, {.width = 14}, {0}};
    fi_listing table = FI_LISTING(app->arena, columns);
    fi_prebuilts prebuilts;
    const char *name = fi_names_join(&app->arguments.operands, app->arena, " ");
    cli_check(app, fi_prebuilts_load(app->arena, set, &prebuilts, &app->error));
    const fi_prebuilt *named =
        *name ? fi_prebuilts_find(&prebuilts, app->arena, name, &app->error) : NULL;
    cli_check(app, named || !*name);
    for (size_t i = 0; i < prebuilts.count; i++) {
        const fi_prebuilt *prebuilt = &prebuilts.items[i];
        if (named && named != prebuilt)
            continue;
        const fi_list *list = fi_prebuilt_list(app->arena, set, prebuilt);
        if (!cli_print_row(app, fi_json_prebuilt(prebuilt, list, app->language),
                           "list name format size reserves " FI_ABOUT_KEYS))
            add_row(app, &table, prebuilt, list);
    }
    cli_print_listing(app, &table);
    if (named && fi_listing_rows(&table))
        print_about(app, set, named);
    if (!prebuilts.count)
        cli_explain(app, CLI_NO, "the %s set has no prebuilt arsenals%s", set->name,
                    set->source ? "" : "; fi-sync downloads the official ones");
}
