/* From the options to what the builder is asked for. */
#include "base/core/random.h"
#include "base/text/text.h"
#include "fi-build/modes.h"
#include "rooms/draft/seat_view.h"

enum { SEED_BYTES = 4, USUAL_RESERVES = 10 };

static const bool *chosen_factions(cli *app, const fi_cardset *set)
{
    const fi_names words = fi_names_split(app->arena, cli_text(app, "factions"), ',');
    const fi_names ids = fi_terms_ids(&set->factions, app->arena);
    bool *chosen = FI_NEW(app->arena, bool, set->factions.count);
    if (!words.count)
        cli_usage(app, "--factions needs some of %s", fi_names_join(&ids, app->arena, ", "));
    for (size_t i = 0; i < words.count; i++) {
        const int faction = fi_terms_find(&set->factions, app->arena, fi_slice_of(words.items[i]));
        if (faction == FI_UNKNOWN)
            cli_usage(app, "unknown faction \"%s\"; %s", words.items[i],
                      fi_text_advice(app->arena, words.items[i], &ids));
        chosen[faction] = true;
    }
    return chosen;
}

/* What the seat holds, or without one the list, and all that no seat holds. */
static void take_draft(cli *app, request *asked, const fi_draft *draft, fi_tally *pool)
{
    fi_tally own = fi_list_tally(app->arena, asked->wishes.start, FI_IN_ANY_ZONE), rest;
    cli_check(app, fi_draft_pool_seen(draft, app->arena, false, &rest, &app->error));
    for (size_t i = 0; i < own.count; i++)
        if (!fi_card_is_listed(own.items[i].card))
            cli_die(app, "%s:%d: \"%s\" is not among the cards of %s", asked->wishes.start->file,
                    own.items[i].line, own.items[i].card->name[FI_ENGLISH], cli_text(app, "draft"));
    if (cli_flag(app, "seat")) {
        const int seat = fi_draft_find_seat(draft, cli_text(app, "seat"), &app->error);
        cli_check(app, seat != FI_UNKNOWN);
        own = fi_draft_pile(draft, app->arena, seat);
    }
    *pool =
        fi_change_join(app->arena, &(fi_swap_change){.in = own}, &(fi_swap_change){.in = rest}).in;
    asked->pile = own.size;
}

static void take_pool(cli *app, request *asked, const fi_draft *draft)
{
    if (!draft && !cli_flag(app, "pool"))
        return;
    fi_tally *pool = FI_NEW(app->arena, fi_tally, 1);
    if (draft) {
        take_draft(app, asked, draft, pool);
    } else {
        *pool = cli_pool(app, cli_text(app, "pool"), asked->format);
        asked->pile = pool->size;
    }
    asked->wishes.pool = pool;
}

/* Plans need cards to bring in: as many as one swap may take, where there are that many. */
static long reserves_for_plans(const request *asked)
{
    const fi_format *format = asked->format;
    const fi_build_options *wishes = &asked->wishes;
    if (format->swap.from == FI_SWAP_FROM_POOL || wishes->pool ||
        (wishes->start && fi_list_size(wishes->start, FI_RESERVES)))
        return 0;
    return fi_least(fi_least(format->swap.max, format->max_reserves), USUAL_RESERVES);
}

static const fi_appraisal *appraise(cli *app, fi_cardset *set)
{
    if (!fi_appraisal_is_possible(set)) {
        if (plays_duels(app) || cli_flag(app, "field"))
            cli_die(app, "the builder has no weights for the %s set, so it cannot tune in duels",
                    set->name);
        return NULL;
    }
    const fi_appraisal *appraisal = fi_appraisal_make(
        app->arena, cli_effects(app, set, cli_text(app, "effects")), NULL, &app->error);
    cli_check(app, appraisal != NULL);
    return appraisal;
}

request read_request(cli *app, const fi_format *format, const fi_list *start, const fi_draft *draft)
{
    static const fi_speed speeds[] = {FI_AGGRO, FI_MIDRANGE, FI_CONTROL};
    const char *seed = cli_text(app, "seed"), *only = cli_text(app, "only");
    request asked = {format,
                     .wishes = {.start = start,
                                .speed = speeds[cli_choice(app, "speed", 1)],
                                .size = cli_number(app, "size", 0),
                                .seed = seed ? seed : fi_random_seed(app->arena, SEED_BYTES)}};
    fi_build_options *wishes = &asked.wishes;
    wishes->factions = cli_flag(app, "factions") ? chosen_factions(app, format->set) : NULL;
    wishes->only = only ? cli_query(app, format->set, only) : NULL;
    take_pool(app, &asked, draft);
    wishes->reserves =
        cli_number(app, "reserves", cli_flag(app, "plans") ? reserves_for_plans(&asked) : 0);
    if (start && cli_flag(app, "new-reserves")) {
        wishes->reserves = cli_number(app, "reserves",
                                      fi_most(wishes->reserves, fi_list_size(start, FI_RESERVES)));
        wishes->start = fi_without_reserves(app->arena, start);
    }
    wishes->traits = fi_traits_load(app->arena, format->set, &app->error);
    cli_check(app, wishes->traits != NULL);
    if (!cli_flag(app, "add") && !cli_flag(app, "remove"))
        wishes->appraisal = appraise(app, format->set);
    return asked;
}
