/* Many cards for a person to read: those of a set, or those of a list. */
#include "columns.h"
#include "write/writer.h"

#include <fi/text.h>

#include <string.h>

void print_card_table(cli *app, const fi_found_cards *cards)
{
    bool are_only_texts = true;
    for (size_t i = 0; i < cards->count; i++)
        are_only_texts &= fi_card_is_only_text(cards->set, cards->items[i]);
    const card_columns columns =
        plan_columns(app, cards, FI_FACT_FACTION, are_only_texts || cli_flag(app, "text"), 0, 0);
    print_headings(&columns, columns.headings[FI_FACT_NAME]);
    for (size_t i = 0; i < cards->count; i++)
        print_card_row(&columns, cards->items[i]);
    cli_print(app, _("\n%zu cards of %s\n"), cards->count,
              fi_cardset_describe(cards->set, app->arena));
    print_paraphrase_note(&columns);
}

static const char *group_title(cli *app, const fi_cardset *set, const fi_card_group *group)
{
    const char *type = _("Type unknown");
    if (group->type != FI_UNKNOWN)
        type = fi_translate(set->types.items[group->type].plural, app->language);
    return fi_arena_print(&app->scratch, "%s (%ld)", type, group->size);
}

static card_columns plan_overview(cli *app, const fi_overview *overview)
{
    fi_found_cards cards = {.set = overview->list->set};
    size_t margin = 0, room = 0;
    for (size_t i = 0; i < overview->count; i++) {
        const fi_card_group *group = &overview->groups[i];
        const size_t title = fi_text_width(fi_slice_of(group_title(app, cards.set, group)));
        room = title > room ? title : room;
        for (const fi_stack *stack = group->items; stack < FI_END(group->items, group->count);
             stack++) {
            const size_t count = strlen(fi_arena_print(&app->scratch, " %ld ", stack->count));
            margin = count > margin ? count : margin;
            FI_PUSH(&app->scratch, cards.items, cards.count) = stack->card;
        }
    }
    return plan_columns(app, &cards, FI_FACT_COST, true, margin, room > margin ? room - margin : 0);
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

static void print_zone_title(cli *app, const fi_overview *overview, fi_zone zone, bool is_searched)
{
    const fi_list *list = overview->list;
    fi_arena *arena = &app->scratch;
    const long size = fi_list_size(list, zone);
    const char *title = zone == FI_MAIN ? list_title(arena, list) : NULL;
    title = title ? title : fi_zone_title(list->set, zone, app->language);
    cli_paint(app, CLI_BOLD, fi_text_line(arena, fi_slice_of(title)));
    cli_print(app, _(": "));
    if (is_searched)
        cli_print(app, _("%ld of "), overview->matches[zone]);
    cli_print(app, P_("%ld card\n", "%ld cards\n", size), size);
}

/* Groups follow each other with no blank line and one row of headings, to fit a screen. */
void print_overview(cli *app, const fi_overview *overview, bool is_searched)
{
    const fi_cardset *set = overview->list->set;
    const card_columns columns = plan_overview(app, overview);
    print_zone_title(app, overview, FI_MAIN, is_searched);
    for (size_t i = 0; i < overview->count; i++) {
        const fi_card_group *group = &overview->groups[i];
        const bool starts_zone = !i || group->zone != group[-1].zone;
        if (starts_zone && group->zone != FI_MAIN) {
            cli_print(app, "\n");
            print_zone_title(app, overview, group->zone, is_searched);
        }
        if (starts_zone) {
            print_headings(&columns, group_title(app, set, group));
        } else {
            cli_paint(app, CLI_BOLD, group_title(app, set, group));
            cli_print(app, "\n");
        }
        for (const fi_stack *stack = group->items; stack < FI_END(group->items, group->count);
             stack++) {
            cli_print(app, "%*ld ", (int)columns.margin - 1, stack->count);
            print_card_row(&columns, stack->card);
        }
    }
    cli_print(app, _("\nCards of %s\n"), fi_cardset_describe(set, &app->scratch));
    print_paraphrase_note(&columns);
}
