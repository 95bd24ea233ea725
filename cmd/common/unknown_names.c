/* What to tell a user about names that the card set lacks. */
#include "cards/sets/design.h"
#include "common/data.h"

const char *cli_advice_on_name(fi_arena *arena, const fi_cardset *set, const char *near)
{
    if (near)
        return fi_arena_print(arena, "did you mean \"%s\"?", near);
    return set->complete ? "check the name, or choose a set with --cards"
                         : fi_advise_on_gap(set, FI_ADVICE_SYNC);
}

static bool knows_most(const fi_cardset *set, const fi_list *list)
{
    fi_arena scratch = {0};
    size_t found = 0;
    for (size_t i = 0; i < list->count; i++) {
        found += fi_cardset_find(set, &scratch, fi_slice_of(list->entries[i].card->key)) != NULL;
        fi_arena_reset(&scratch);
    }
    fi_arena_release(&scratch);
    return found * 2 > list->count;
}

void cli_hint_at_another_set(cli *app, const fi_list *list)
{
    size_t unknown = 0;
    for (size_t i = 0; i < list->count; i++)
        unknown += !fi_card_is_listed(list->entries[i].card);
    if (app->hinted_at_set || unknown * 2 <= list->count)
        return;
    app->hinted_at_set = true;
    const bool takes_cards = fi_command_option(app->arguments.command, app->arguments.subcommand,
                                               fi_slice_of("--cards"));
    fi_names names = fi_context_set_names(&app->context);
    for (size_t i = 0; i < names.count; i++) {
        const fi_cardset *set = fi_context_set(&app->context, names.items[i], &app->error);
        if (set && set != list->set && knows_most(set, list))
            cli_note(app,
                     takes_cards ? "these look like cards of the %s set; try --cards %s"
                                 : "these look like cards of the %s set; to use them, begin again "
                                   "with `new --cards %s`",
                     names.items[i], names.items[i]);
    }
}

void cli_warn_of_unknown_names(cli *app, const fi_list *list)
{
    enum { MOST_WARNINGS = 20 };
    fi_arena arena = {0};
    long unknown = 0;
    for (size_t i = 0; i < list->count && !list->format->trusts_unknown_cards; i++) {
        const fi_entry *entry = &list->entries[i];
        if (fi_card_is_listed(entry->card) || ++unknown > MOST_WARNINGS)
            continue;
        const char *name = entry->card->name[FI_ENGLISH];
        const char *near = fi_cardset_suggest(list->set, &arena, name);
        cli_warn(app, "%s:%d: \"%s\" is not in the %s set%s", list->file, entry->line, name,
                 list->set->name,
                 near ? fi_arena_print(&arena, "; did you mean \"%s\"?", near) : "");
    }
    if (unknown > MOST_WARNINGS)
        cli_warn(app, "%s: %ld more lines have unknown names", list->file, unknown - MOST_WARNINGS);
    if (unknown)
        cli_hint_at_another_set(app, list);
    fi_arena_release(&arena);
}
