/* --add and --remove. */
#include "fi-build/modes.h"

#include <string.h>

static const char *zone_name(fi_zone zone)
{
    return zone == FI_MAIN ? "the arsenal has" : "the reserves have";
}

/* A name that a partial set lacks may be a real card, and the verdict then says so. */
static void add(cli *app, fi_list *list, const fi_entry *entry)
{
    if (list->set->complete && !list->format->trusts_unknown_cards &&
        !fi_card_is_listed(entry->card))
        cli_card(app, list->set, entry->card->name[FI_ENGLISH]);
    fi_list_add(list, app->arena, entry->zone, entry->card, entry->count);
}

static bool take_out(cli *app, fi_list *list, const fi_entry *entry)
{
    const char *name = fi_card_name(entry->card, app->language);
    const long removed = fi_list_remove(list, app->arena, entry->zone, entry->card, entry->count);
    if (removed == entry->count)
        return true;
    const fi_tally reserves = fi_list_tally(app->arena, list, FI_IN(FI_RESERVES));
    const char *near =
        fi_card_is_listed(entry->card) ? NULL : fi_cardset_suggest(list->set, app->arena, name);
    const char *advice = "";
    if (near)
        advice = fi_arena_print(app->arena, "; did you mean \"%s\"?", near);
    else if (fi_tally_copies(&reserves, entry->card))
        advice = fi_arena_print(app->arena, "; \"SB: %s\" takes it from the reserves", name);
    cli_fail(app, CLI_NO, "nothing was changed: cannot remove %d %s, as %s %ld%s", entry->count,
             name, zone_name(entry->zone), removed, advice);
    return false;
}

static fi_entry read_entry(cli *app, const fi_cardset *set, const fi_given_option *given)
{
    fi_slice text = fi_slice_trim(fi_slice_of(given->value));
    const bool reserve = fi_slice_skip(&text, "SB:");
    fi_entry entry;
    if (!fi_list_parse_entry(app->arena, set, fi_arena_copy(app->arena, text), &entry, &app->error))
        cli_usage(app, "--%s: %s", given->option->name, app->error.message);
    entry.zone = reserve ? FI_RESERVES : FI_MAIN;
    return entry;
}

fi_list *edit_by_hand(cli *app, const fi_list *list)
{
    fi_list *edited = fi_list_copy(app->arena, list);
    for (size_t i = 0; i < app->arguments.given_count; i++) {
        const fi_given_option *given = &app->arguments.given[i];
        const bool adds = !strcmp(given->option->name, "add");
        if (!adds && strcmp(given->option->name, "remove") != 0)
            continue;
        const fi_entry entry = read_entry(app, list->set, given);
        if (adds)
            add(app, edited, &entry);
        else if (!take_out(app, edited, &entry))
            return NULL;
    }
    return edited;
}
