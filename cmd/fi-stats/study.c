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

static set_tools tools_for(cli *app, const stats_request *request, set_cache *cache,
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
}

static fi_tally in_written_order(fi_arena *arena, const fi_list *list)
{
    fi_tally tally = {.size = fi_list_size(list, FI_MAIN)};
    for (const fi_entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->zone == FI_MAIN)
            FI_PUSH(arena, tally.items, tally.count) =
                (fi_stack){entry->card, entry->count, entry->line, entry->line};
    return tally;
}

/* The stand-ins for unknown names live no longer than their list, and a study outlives it. */
static fi_tally detached(fi_arena *arena, fi_tally tally)
{
    for (fi_stack *stack = tally.items; stack < tally.items + tally.count; stack++)
        if (!fi_card_is_listed(stack->card))
            stack->card = fi_card_unlisted(arena, fi_slice_of(stack->card->name[FI_ENGLISH]));
    return tally;
}

static void study_opening(list_study *study)
{
    const fi_profile *profile = &study->profile;
    fi_play play = study->format->play;
    study->has_openers = profile->curve.count > 0 && play.hand > 0;
    study->first_hand = fi_chance_opening(profile->size, profile->openers, play.hand, 0);
    study->with_one_redraw = fi_chance_opening(profile->size, profile->openers, play.hand, 1);
    study->in_format = fi_chance_opening(profile->size, profile->openers, play.hand, play.redraws);
}

static void study_odds(cli *app, fi_arena *arena, const stats_request *request, list_study *study)
{
    long size = study->profile.size;
    size_t count = 0;
    for (int turn = request->first_turn; turn <= request->last_turn; turn++) {
        long seen = study->format->play.hand + turn < size ? study->format->play.hand + turn : size;
        fi_chance chance = fi_chance_at_least(size, study->matches, seen, request->at_least);
        FI_PUSH(arena, study->odds, count) = (turn_odds){seen, chance};
        if (chance.low < chance.high)
            cli_raise(app, CLI_UNDECIDED);
    }
}

static bool study_games(fi_arena *arena, const stats_request *request, const fi_tally *arsenal,
                        list_study *study, fi_error *error)
{
    fi_simulation_setup setup = request->setup;
    setup.format = study->format;
    setup.traits = study->traits;
    study->hand = request->hand ? FI_NEW(arena, fi_trace, 1) : NULL;
    study->trace = request->trace ? FI_NEW(arena, fi_trace, 1) : NULL;
    study->simulation = request->simulate ? FI_NEW(arena, fi_simulation, 1) : NULL;
    if (study->hand &&
        !fi_trace_opening(arena, &setup, arsenal, request->order, study->hand, error))
        return false;
    if (study->trace && !fi_trace_game(arena, &setup, arsenal, request->order, study->trace, error))
        return false;
    return !study->simulation || fi_simulate(arena, &setup, arsenal, study->simulation, error);
}

bool study_list(cli *app, fi_arena *arena, const stats_request *request, set_cache *cache,
                const fi_list *list, list_study *study)
{
    set_tools tools = tools_for(app, request, cache, list->format->set);
    fi_tally tally = detached(arena, fi_list_tally(arena, list, FI_IN(FI_MAIN)));
    warn_of_names(app, list, &tally);
    *study = (list_study){
        .file = fi_arena_copy(arena, fi_slice_of(list->file)),
        .first_line = list->first_line,
        .player = list->player ? fi_arena_copy(arena, fi_slice_of(list->player)) : NULL,
        .name = list->name ? fi_arena_copy(arena, fi_slice_of(list->name)) : NULL,
        .format = list->format,
        .traits = tools.traits,
        .reserves = fi_list_size(list, FI_RESERVES),
        .profile = fi_tally_profile(arena, tools.traits, &tally),
    };
    study_opening(study);
    if (tools.query) {
        study->matches = fi_tally_matches(&tally, tools.query);
        study_odds(app, arena, request, study);
    }
    if (request->order == FI_TRACE_STACKED)
        tally = detached(arena, in_written_order(arena, list));
    if (study_games(arena, request, &tally, study, &app->error))
        return true;
    cli_fail(app, CLI_TROUBLE, "%s: %s", list->file, app->error.message);
    return false;
}
