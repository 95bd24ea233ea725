/* --suggest. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "common/report.h"
#include "common/rows.h"
#include "fi-build/modes.h"
#include "show/report/duel.h"
#include "show/report/tuning.h"

#include <math.h>
#include <string.h>

enum { GAMES = 100000, FIGURE_WIDTH = 16, RATE_WIDTH = 8 };

static const char *swap_in_words(cli *app, const fi_suggestion *swap)
{
    return fi_arena_print(app->arena, "-1 %s, +1 %s", fi_card_name(swap->out, app->language),
                          fi_card_name(swap->in, app->language));
}

/* Figures are rounded first, so that a change is the difference of the two that are shown. */
static double shown(const fi_estimate *estimate)
{
    return round(estimate->mean * 100) / 100;
}

static const char *change_in_words(cli *app, const fi_estimate *before, const fi_estimate *after)
{
    const double change = shown(after) - shown(before);
    return cli_styled(app, app->arena, change < 0 ? CLI_GOOD : CLI_PLAIN,
                      fi_arena_print(app->arena, "%.2f (%+.2f)", shown(after), change));
}

static void print_duels(cli *app, const fi_suggestions *advice)
{
    static const fi_listing_column columns[] = {{.heading = "Swap"},
                                                {"  Wins", .width = RATE_WIDTH},
                                                {" Draws", .width = RATE_WIDTH},
                                                {"Losses", .width = RATE_WIDTH},
                                                {.heading = "Gain (95% interval)"}};
    fi_listing table = FI_LISTING(app->arena, columns);
    fi_listing_add(&table, "As it is");
    fi_listing_add_record(&table, advice->as_it_is.duels.before);
    fi_listing_end_row(&table);
    for (size_t i = 0; i < advice->count; i++) {
        const fi_tuned_change *measured = &advice->swaps[i].duels;
        fi_listing_add(&table, swap_in_words(app, &advice->swaps[i]));
        fi_listing_add_record(&table, measured->after);
        fi_listing_add(&table, cli_styled(app, app->arena, CLI_GOOD,
                                          fi_gain_in_words(app->arena, measured->gain)));
    }
    table.note = advice->count ? NULL : "No single swap is better than chance.";
    cli_print_listing(app, &table);
}

static void print_solo_games(cli *app, const fi_suggestions *advice)
{
    static const fi_listing_column columns[] = {{.heading = "Swap"},
                                                {"Stalled turns", .width = FIGURE_WIDTH},
                                                {.heading = "Turn of the win"}};
    const fi_simulation *before = &advice->as_it_is.solo;
    fi_listing table = FI_LISTING(app->arena, columns);
    fi_listing_add(&table, "As it is");
    fi_listing_put(&table, "%.2f", shown(&before->stalled_turns));
    fi_listing_put(&table, "%.2f", shown(&before->capped_win_turn));
    for (size_t i = 0; i < advice->count; i++) {
        const fi_simulation *after = &advice->swaps[i].solo;
        fi_listing_add(&table, swap_in_words(app, &advice->swaps[i]));
        fi_listing_add(&table, change_in_words(app, &before->stalled_turns, &after->stalled_turns));
        fi_listing_add(&table,
                       change_in_words(app, &before->capped_win_turn, &after->capped_win_turn));
    }
    table.note = advice->count ? NULL : "No single swap both raises the score and plays better.";
    cli_print_listing(app, &table);
}

/* As one word for a shell. */
static const char *quoted_name(cli *app, const fi_card *card)
{
    fi_buffer word = {0};
    for (const char *at = fi_card_name(card, app->language); *at; at++)
        fi_buffer_print(&word, "%s%c", strchr("\"$`\\", *at) ? "\\" : "", *at);
    return fi_arena_print(app->arena, "\"%s\"", fi_buffer_finish(&word, app->arena));
}

static void tell_how(cli *app, const fi_suggestions *advice)
{
    const bool trades = cli_flag(app, "draft");
    if (advice->count)
        cli_note(app, "to make the first swap, use %s %s %s %s",
                 trades ? "fi-swap --draft with --out" : "--remove",
                 quoted_name(app, advice->swaps->out), trades ? "--in" : "--add",
                 quoted_name(app, advice->swaps->in));
}

static void suggest(cli *app, const fi_list *list, const request *asked)
{
    const fi_tuning job = plan_duels(app, list, asked, GAMES);
    fi_suggestions advice;
    start_progress(job.field, job.games);
    const bool is_done = fi_tune_advise(app->arena, list, &job, &advice, &app->error);
    finish_progress(job.field);
    cli_check(app, is_done);
    if (!cli_print_reply(app, fi_json_advice(app->arena, list, &job, &advice, app->language),
                         "swaps", job.field ? FI_ADVICE_COLUMNS : FI_SOLO_ADVICE_COLUMNS))
        (job.field ? print_duels : print_solo_games)(app, &advice);
    if (app->json)
        return;
    if (job.field)
        explain_duels(app, list, &job, advice.as_it_is.duels.before);
    else
        cli_note(app,
                 "each line is %ld solo games on the same shuffles, seed %s; texts are not played",
                 advice.as_it_is.solo.games, job.options->seed);
    tell_how(app, &advice);
}

void suggest_swaps(cli *app, const fi_list *list, const request *asked)
{
    const fi_validate_options within = {.pool = asked->wishes.pool};
    const fi_report report = fi_validate(app->arena, list, list->format, &within);
    if (report.verdict != FI_LEGAL) {
        cli_tell_report(app, &report);
        cli_fail(app, cli_verdict_status(report.verdict), _("suggestions need a legal list; %s"),
                 fi_advise(FI_ADVICE_COMPLETE));
    } else {
        suggest(app, list, asked);
    }
}
