/* Many cards for a person to read: those of a set, or those of a list. */
#include "base/text/text.h"
#include "columns.h"
#include "lists/model/origin.h"
#include "lists/write/writer.h"

#include <string.h>

void print_card_table(cli *app, const fi_found_cards *cards, const int *ratings)
{
    bool are_only_texts = true;
    for (size_t i = 0; i < cards->count; i++)
        are_only_texts &= fi_card_is_only_text(cards->set, cards->items[i]);
    card_table table = plan_card_table(app, cards, FI_FACT_FACTION,
                                       are_only_texts || cli_flag(app, "text"), ratings);
    add_card_headings(&table, fi_fact_label(FI_FACT_NAME));
    for (size_t i = 0; i < cards->count; i++)
        add_card_row(&table, "", cards->items[i]);
    finish_card_table(&table, 0,
                      fi_arena_print(app->arena, _("\n%zu cards of %s\n"), cards->count,
                                     fi_cardset_describe(cards->set, app->arena)));
}

static const char *group_title(cli *app, const fi_cardset *set, const fi_card_group *group)
{
    const char *type = _("Type unknown");
    if (group->type != FI_UNKNOWN)
        type = fi_translate(set->types.items[group->type].plural, app->language);
    return fi_arena_print(&app->scratch, "%s (%ld)", type, group->size);
}

/* `margin` becomes the room that the counts need. */
static fi_found_cards cards_of(cli *app, const fi_overview *overview, size_t *margin)
{
    fi_found_cards cards = {.set = overview->list->set};
    for (size_t i = 0; i < overview->count; i++)
        for (size_t j = 0; j < overview->groups[i].count; j++) {
            const fi_stack *stack = &overview->groups[i].items[j];
            const size_t width = strlen(fi_arena_print(&app->scratch, " %ld ", stack->count));
            *margin = width > *margin ? width : *margin;
            FI_PUSH(&app->scratch, cards.items, cards.count) = stack->card;
        }
    return cards;
}

/* NULL for a nameless list on standard input. */
static const char *list_title(fi_arena *arena, const fi_list *list)
{
    if (list->name && list->player)
        return fi_arena_print(arena, "%s (%s)", list->name, list->player);
    if (list->name || list->player)
        return list->name ? list->name : list->player;
    return strcmp(list->file, "-") != 0 ? fi_list_place(list, arena) : NULL;
}

static void add_zone_title(card_table *table, const fi_overview *overview, fi_zone zone,
                           bool is_searched)
{
    const fi_list *list = overview->list;
    fi_arena *arena = table->wording.arena;
    const long size = fi_list_size(list, zone);
    const char *title = zone == FI_MAIN ? list_title(arena, list) : NULL;
    title = title ? title : fi_zone_title(list->set, zone, table->wording.language);
    const char *count = fi_arena_print(arena, P_("%ld card\n", "%ld cards\n", size), size);
    fi_listing_put(&table->listing, "%s%s%s%s%.*s", zone == FI_MAIN ? "" : "\n",
                   cli_styled(table->app, arena, CLI_BOLD, fi_text_line(arena, fi_slice_of(title))),
                   _(": "),
                   is_searched ? fi_arena_print(arena, _("%ld of "), overview->matches[zone]) : "",
                   (int)strlen(count) - 1, count);
    end_card_row(table, NULL);
}

/* Groups follow each other with no blank line and one row of headings, to fit a screen. */
void print_overview(cli *app, const fi_overview *overview, bool is_searched, const int *ratings)
{
    size_t margin = 0;
    const fi_found_cards cards = cards_of(app, overview, &margin);
    card_table table = plan_card_table(app, &cards, FI_FACT_COST, true, ratings);
    add_zone_title(&table, overview, FI_MAIN, is_searched);
    for (size_t i = 0; i < overview->count; i++) {
        const fi_card_group *group = &overview->groups[i];
        const bool starts_zone = !i || group->zone != group[-1].zone;
        if (starts_zone && group->zone != FI_MAIN)
            add_zone_title(&table, overview, group->zone, is_searched);
        if (starts_zone) {
            add_card_headings(&table, group_title(app, cards.set, group));
        } else {
            fi_listing_add(&table.listing, cli_styled(app, &app->scratch, CLI_BOLD,
                                                      group_title(app, cards.set, group)));
            fi_listing_add(&table.listing, "");
            end_card_row(&table, NULL);
        }
        for (size_t j = 0; j < group->count; j++)
            add_card_row(
                &table,
                fi_arena_print(&app->scratch, "%*ld ", (int)margin - 1, group->items[j].count),
                group->items[j].card);
    }
    finish_card_table(&table, margin,
                      fi_arena_print(&app->scratch, _("\nCards of %s\n"),
                                     fi_cardset_describe(cards.set, &app->scratch)));
}
