/* What a search of a set and a search of a list share. */
#include "cards.h"
#include "cards/sets/design.h"
#include "common/data.h"
#include "show/report/lookups.h"

const char *typed_query(cli *app)
{
    return fi_names_join(&app->arguments.operands, app->arena, " ");
}

fi_search read_search(cli *app, fi_cardset *set)
{
    const char *text = typed_query(app);
    fi_search search = fi_search_by_name(app->arena, set, text);
    if (!search.named)
        search.query = cli_query(app, set, text);
    search.takes_maybe = cli_flag(app, "maybe");
    return search;
}

void note_open_matches(cli *app, const fi_cardset *set, long count)
{
    if (count && !cli_has_spent_query(app))
        cli_note(app,
                 "%ld more card%s may match, but the facts are unknown; --maybe includes them%s",
                 count, fi_plural(count),
                 !fi_cardset_awaits_sync(set) ? "" : ", and fi-sync gets the full card list");
}

void print_count(cli *app, size_t count)
{
    if (app->json)
        cli_json(app, fi_json_count(count));
    else
        cli_print(app, "%s%zu\n", cli_wants_csv(app) ? "count\n" : "", count);
}

fi_form list_form(const cli *app)
{
    return cli_wants_csv(app) ? FI_FORM_CSV : cli_output_form(app, FI_FORM_TEXT);
}
