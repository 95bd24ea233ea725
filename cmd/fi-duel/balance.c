/* --balance. */
#include "play/tune/balance.h"

#include "base/text/text.h"
#include "common/progress.h"
#include "common/rows.h"
#include "duel.h"
#include "play/builder/score.h"
#include "show/report/tuning.h"

#include <math.h>
#include <stdlib.h>

enum {
    GAMES_IN_ALL = 720000, /* at the cards' own costs */
    LEAST_GAMES = 200,     /* that may be asked for */
    FEWEST_GAMES = 3000,
    MOST_GAMES = 24000,
    NAME_WIDTH = 24,
    HALF_CHART = 10,
    MOST_NAMED = 10,
};

/* The outliers first. */
static int compare_gains(const void *one, const void *other)
{
    const fi_card_balance *pair[] = {one, other};
    const double sizes[] = {fabs(pair[0]->gain.mean), fabs(pair[1]->gain.mean)};
    return sizes[0] > sizes[1]   ? -1
           : sizes[0] < sizes[1] ? 1
                                 : pair[0]->card->index - pair[1]->card->index;
}

/* A gain that may be chance is shaded. */
static const char *bar_of(cli *app, fi_estimate gain, double largest)
{
    const long length = largest > 0 ? lround(HALF_CHART * gain.mean / largest) : 0;
    const char *block = gain.low > 0 || gain.high < 0 ? "█" : "░";
    fi_buffer bar = {0};
    for (long at = -HALF_CHART; at <= fi_most(length, 0); at++)
        fi_buffer_text(&bar, !at ? "│" : at > 0 || at >= length ? block : " ");
    return fi_buffer_finish(&bar, app->arena);
}

static void print_chart(cli *app, const fi_card_balance *cards, size_t count)
{
    static const fi_listing_column columns[] = {{.heading = "Card"},
                                                {"Cost", .kind = FI_COLUMN_NUMBER},
                                                {"Fair", .kind = FI_COLUMN_NUMBER},
                                                {.heading = "Gain (95% interval)"},
                                                {.heading = "  too dear│too cheap"}};
    fi_listing table = FI_LISTING(app->arena, columns);
    /* A few fair cards must not fill the chart. */
    const double largest = fmax(fabs(cards->gain.mean), 0.03);
    for (const fi_card_balance *own = cards; own < cards + count; own++) {
        fi_listing_add(&table, fi_text_shorten(app->arena, fi_card_name(own->card, app->language),
                                               NAME_WIDTH));
        fi_listing_put(&table, "%d", own->cost);
        fi_listing_put(&table, own->fair_cost == FI_NO_FAIR_COST ? "none" : "%d", own->fair_cost);
        fi_listing_add(&table, fi_gain_in_words(app->arena, own->gain));
        fi_listing_add(&table, bar_of(app, own->gain, largest));
    }
    cli_print_listing(app, &table);
}

static void print_balance(cli *app, const setting *game, fi_card_balance *cards, size_t count)
{
    json_t *rows = json_array();
    fi_win_count all = {0};
    qsort(cards, count, sizeof *cards, compare_gains);
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(rows, fi_json_balance(&cards[i], app->language));
        fi_record_add(&all, cards[i].record, 1);
    }
    if (!cli_print_rows(app, rows, FI_BALANCE_COLUMNS))
        print_chart(app, cards, count);
    cli_note(
        app,
        "a gain is points of win rate, for one copy in place of an ordinary card of its faction");
    cli_note(app,
             "each cost is tried in %ld duels between bots; people would play otherwise; seed %s",
             cards->record.games, game->seed);
    if (all.at_limit)
        cli_note(app, "%s", fi_limit_in_words(app->arena, all));
}

/* It is no fault while there are others to measure. */
static void tell_left_out(cli *app, const fi_names *cards, bool is_all, const char *why)
{
    const fi_names first = {cards->items, (size_t)fi_least((long)cards->count, MOST_NAMED)};
    const char *text = fi_arena_print(
        app->arena, "not measured, since %s: %s%s", why, fi_names_join(&first, app->arena, ", "),
        cards->count > first.count
            ? fi_arena_print(app->arena, " and %zu more", cards->count - first.count)
            : "");
    if (cards->count && is_all)
        cli_fail(app, CLI_UNDECIDED, "%s", text);
    else if (cards->count)
        cli_warn(app, "%s", text);
}

static fi_balance *begin(cli *app, const setting *game, const fi_appraisal *appraisal, size_t cards)
{
    fi_build_options *options = FI_NEW(app->arena, fi_build_options, 1);
    fi_opponents *field = FI_NEW(app->arena, fi_opponents, 1);
    const fi_build_options wish = {.seed = game->seed,
                                   .appraisal = fi_without_outliers(app->arena, appraisal)};
    *options = fi_build_defaults(app->arena, game->format, &wish);
    cli_check(app, fi_opponents_init(field, app->arena, game->format, game->effects, &app->error));
    field->jobs = (int)cli_number(app, "jobs", field->jobs);
    fi_opponents_vary(field, app->arena, game->format, options, 0);
    const long games = fi_least(fi_most(GAMES_IN_ALL / (long)cards, FEWEST_GAMES), MOST_GAMES);
    return field->count ? fi_balance_new(app->arena, game->format, options, field,
                                         (size_t)cli_number(app, "games", games))
                        : NULL;
}

void run_balance(cli *app)
{
    if (cli_number(app, "games", LEAST_GAMES) < LEAST_GAMES)
        cli_usage(app, "--balance needs at least %d games", LEAST_GAMES);
    const setting game = load_setting(app, NULL);
    if (game.engine != &fi_lanes_engine)
        cli_die(app, "--balance needs the builder, which %s does not have",
                game.format->set->game_title);
    const fi_found_cards cards = find_cards(app, &game);
    if (!cards.count)
        return;
    const fi_appraisal *appraisal = fi_appraisal_make(app->arena, game.effects, NULL, &app->error);
    if (!appraisal)
        cli_die(app, "%s", app->error.message);
    cli_check_outputs(app);
    fi_balance *balance = begin(app, &game, appraisal, cards.count);
    fi_card_balance *results = FI_NEW(app->arena, fi_card_balance, cards.count);
    fi_names unplayed = {0}, unpaid = {0};
    size_t count = 0;
    cli_progress meter = cli_progress_start(app, "card", 2);
    for (size_t i = 0; i < cards.count; i++) {
        const fi_card *card = cards.items[i];
        const bool is_played = appraisal->cards[card->index].is_played;
        if (is_played && balance && fi_balance_card(balance, card, &results[count]))
            count++;
        else
            fi_names_add(is_played ? &unpaid : &unplayed, app->arena,
                         fi_card_name(card, app->language));
        cli_progress_show(&meter, i + 1, cards.count);
    }
    if (count)
        print_balance(app, &game, results, count);
    tell_left_out(app, &unplayed, !count,
                  "the engine does not play all of the card (--explain says why)");
    tell_left_out(
        app, &unpaid, !count,
        game.format->set->complete
            ? "the set has too few playable cards for an arsenal that pays for it"
            : "until fi-sync is run, too few cards are known for an arsenal that pays for it");
}
