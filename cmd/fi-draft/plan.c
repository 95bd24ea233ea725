/* The plan that the options of new, pool and simulate ask for. */
#include "rooms/draft/plan.h"

#include "base/core/advice.h"
#include "base/core/language.h"
#include "base/core/random.h"
#include "cards/sets/design.h"
#include "draft.h"

#include <string.h>

enum { SEED_BYTES = 8 };

/* A format brings its own game's cards, which would be dealt in place of those asked for. */
static void check_game(cli *app, const fi_format *format)
{
    if (!cli_flag(app, "cards"))
        return;
    const fi_cardset *chosen = fi_context_set(&app->context, NULL, &app->error);
    if (!chosen)
        cli_die(app, "%s", app->error.message);
    if (strcmp(chosen->game, format->set->game) != 0)
        cli_die(app, _("the %s format is for %s, but these cards are for %s; %s"), format->name,
                format->set->game, chosen->game, fi_advise(FI_ADVICE_CHOOSE_FORMAT));
}

/* A last comma is no name. */
static bool has_empty_name(fi_slice names)
{
    for (fi_slice name; fi_slice_next(&names, ',', &name);)
        if (!fi_slice_trim(name).length && names.length)
            return true;
    return false;
}

static void read_players(cli *app, fi_draft_plan *plan, const char *players)
{
    fi_slice text = fi_slice_trim(fi_slice_of(players));
    long seats = 0;
    if (!players)
        cli_usage(app, "say who drafts: --players 4, or --players Ann,Bo,Cy");
    if (players[strspn(players, "0123456789 -")]) {
        plan->names = fi_names_split(app->arena, players, ',');
        seats = (long)plan->names.count;
        if (has_empty_name(text))
            cli_usage(app, "--players has an empty name in \"%s\"", players);
    } else if (!fi_slice_number(text, 0, INT_MAX, &seats)) {
        cli_usage(app, "--players takes names, or a number from 2 to the limit of %d seats",
                  FI_MAX_SEATS);
    }
    plan->rules.seats = (int)seats;
}

static const fi_tally *read_source(cli *app, const fi_format *format)
{
    fi_tally *source = FI_NEW(app->arena, fi_tally, 1);
    *source = cli_pool(app, cli_text(app, "pool"), format);
    size_t unknown = 0;
    for (size_t i = 0; i < source->count; i++)
        unknown += !fi_card_is_listed(source->items[i].card);
    if (!unknown || format->trusts_unknown_cards)
        return source;
    if (format->set->complete)
        cli_die(app, "%s: the %s set lacks %zu of its names; mend %s first", cli_text(app, "pool"),
                format->set->name, unknown, unknown == 1 ? "it" : "them");
    cli_warn(app,
             "an arsenal with such a card is undecided, and the draft counts one copy of each; %s",
             fi_advise_on_gap(format->set, FI_ADVICE_SYNC));
    return source;
}

fi_draft_plan draft_plan(cli *app, const char *usual_players)
{
    const fi_format *format = cli_format(app, FI_USUAL_DRAFT_FORMAT);
    check_game(app, format);
    fi_draft_plan plan = {
        .rules.mode = (fi_draft_mode)cli_choice(app, "mode", FI_DRAFT_OPEN),
        .rules.snake = cli_flag(app, "snake"),
        .rules.picks = (int)cli_number(app, "picks", 0),
        .size = cli_number(app, "pool-size", 0),
        .seed = cli_text(app, "seed"),
        .bots = (int)cli_number(app, "bots", 0),
        .random_seating = cli_flag(app, "random-seating"),
        .shared = cli_flag(app, "shared"),
    };
    cli_check(app, fi_draft_plan_format(&plan, &app->context, format, &app->error));
    read_players(app, &plan, cli_flag(app, "players") ? cli_text(app, "players") : usual_players);
    if (!fi_draft_check_plan(&plan, &app->error))
        cli_usage(app, "%s", app->error.message);
    if (cli_flag(app, "pool"))
        plan.source = read_source(app, plan.format);
    return plan;
}

fi_draft_plan draft_plan_without_file(cli *app, const char *usual_players)
{
    if (app->arguments.operands.count)
        cli_usage(app, "%s takes no file; give a list of cards as --pool",
                  app->arguments.subcommand->name);
    fi_draft_plan plan = draft_plan(app, usual_players);
    if (!plan.seed)
        plan.seed = fi_random_seed(app->arena, SEED_BYTES);
    return plan;
}

void draft_warn_of_small_pool(cli *app, const fi_draft_plan *plan, long size)
{
    int advised = plan->format->draft.cards_per_player;
    if (size < (long)advised * plan->rules.seats)
        cli_warn(app,
                 "the pool has %ld cards, under the %d a player (%ld) that are advised; "
                 "a seat may end short",
                 size, advised, (long)advised * plan->rules.seats);
}
