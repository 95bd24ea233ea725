#include "fi-stats/study.h"

#include "common/data.h"

enum { MOST_NAMES_WARNED_OF = 10 };

typedef struct set_tools {
    const fi_traits *traits;
    const fi_query *query;
} set_tools;

/* Odds of 0 would look like an answer, where the query only has a typo. */
static void warn_of_idle_query(cli *app, const fi_cardset *set, const fi_query *query,
                               const char *text)
{
    for (size_t i = 0; i < set->count; i++)
        if (fi_query_match(query, &set->cards[i]) != FI_FALSE)
            return;
    const char *near = fi_cardset_suggest(set, app->arena, text);
    if (near)
        cli_warn(app, "no card in the %s set matches \"%s\"; did you mean \"%s\"?", set->name, text,
                 near);
    else if (set->complete)
        cli_warn(app, "no card in the %s set matches \"%s\"; see fi-query(7)", set->name, text);
}

static set_tools tools_for(cli *app, const fi_study_request *request, set_cache *cache,
                           fi_cardset *set)
{
    for (size_t i = 0; i < cache->count; i++)
        if (cache->items[i].traits->set == set)
            return cache->items[i];
    set_tools tools = {
        .traits = fi_traits_load(app->arena, set, &app->error),
        .query = request->query ? cli_query(app, set, request->query) : NULL,
    };
    cli_check(app, tools.traits != NULL);
    if (tools.query)
        warn_of_idle_query(app, set, tools.query, request->query);
    FI_PUSH(app->arena, cache->items, cache->count) = tools;
    return tools;
}

static void warn_of_name(cli *app, const fi_list *list, const fi_stack *stack)
{
    const char *name = fi_card_name(stack->card, FI_ENGLISH);
    const char *near = fi_cardset_suggest(list->set, &app->scratch, name);
    cli_warn(app, "%s:%d: the %s set has no card \"%s\", so its facts are unknown; %s", list->file,
             stack->line, list->set->name, name,
             cli_advice_on_name(&app->scratch, list->set, near));
}

static void warn_of_names(cli *app, const fi_list *list, const fi_tally *tally)
{
    if (app->quiet || list->format->trusts_unknown_cards)
        return;
    long unlisted = 0;
    for (size_t i = 0; i < tally->count; i++)
        if (!fi_card_is_listed(tally->items[i].card) && ++unlisted <= MOST_NAMES_WARNED_OF)
            warn_of_name(app, list, &tally->items[i]);
    if (unlisted > MOST_NAMES_WARNED_OF)
        cli_warn(app, "%s: and %ld more; fi-validate lists them all", list->file,
                 unlisted - MOST_NAMES_WARNED_OF);
    if (unlisted)
        cli_hint_at_another_set(app, list);
}

bool study_list(cli *app, fi_arena *arena, const fi_study_request *request, set_cache *cache,
                const fi_list *list, fi_study *study)
{
    const set_tools tools = tools_for(app, request, cache, list->format->set);
    const fi_tally tally = fi_list_tally(&app->scratch, list, FI_IN(FI_MAIN));
    warn_of_names(app, list, &tally);
    const bool is_studied =
        fi_study_list(arena, request, tools.traits, tools.query, list, study, &app->error);
    cli_raise(app, study->odds_are_open ? CLI_UNDECIDED : CLI_YES);
    if (!is_studied)
        cli_fail(app, CLI_TROUBLE, "%s: %s", list->file, app->error.message);
    return is_studied;
}
