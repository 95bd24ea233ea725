/* Sets, formats, queries and cards out of the command line. */
#include "common/data.h"

#include "common/private.h"

#include <sys/stat.h>

void cli_warn_of_format(cli *app, const fi_format *format)
{
    if (!format->warnings.count ||
        fi_index_add(&app->warned_formats, app->arena, fi_slice_of(format->name), format))
        return;
    for (size_t i = 0; i < format->warnings.count; i++)
        cli_warn(app, "%s", format->warnings.items[i]);
}

const fi_format *cli_format(cli *app, const char *fallback)
{
    const char *given = cli_text(app, "format");
    const fi_format *format =
        fi_context_format(&app->context, given ? given : fallback, &app->error);
    if (!format)
        cli_die(app, "%s", app->error.message);
    cli_warn_of_format(app, format);
    return format;
}

fi_cardset *cli_set(cli *app)
{
    if (cli_flag(app, "format"))
        return cli_format(app, NULL)->set;
    fi_cardset *set = fi_context_set(&app->context, NULL, &app->error);
    if (!set)
        cli_die(app, "%s", app->error.message);
    return set;
}

const fi_query *cli_query(cli *app, fi_cardset *set, const char *text)
{
    const fi_query *query = fi_query_parse(app->arena, set, text, FI_SEARCH_SUMMARIES, &app->error);
    if (!query)
        cli_die(app, "%s\nThe query language: man 7 fi-query", app->error.message);
    return query;
}

const fi_card *cli_card(cli *app, const fi_cardset *set, const char *name)
{
    const fi_card *card = fi_cardset_find(set, app->arena, fi_slice_of(name));
    if (card)
        return card;
    const char *near = fi_cardset_suggest(set, app->arena, name);
    cli_die(app, "the %s set has no card \"%s\"; %s", set->name, name,
            near ? fi_arena_print(app->arena, "did you mean \"%s\"?", near)
                 : "fi-cards lists its cards");
}

const fi_draft *cli_peek_at_draft(cli *app, const char *path)
{
    struct stat file;
    return path && stat(path, &file) == 0 && S_ISREG(file.st_mode)
               ? fi_draft_open(&app->context, path, FI_DRAFT_READ, &app->error)
               : NULL;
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
    fi_names names = fi_context_set_names(&app->context);
    for (size_t i = 0; i < names.count; i++) {
        const fi_cardset *set = fi_context_set(&app->context, names.items[i], &app->error);
        if (set && set != list->set && knows_most(set, list))
            cli_note(app, "these look like cards of the %s set; try --cards %s", names.items[i],
                     names.items[i]);
    }
}
