/* --suggest. */
#include "common/report.h"
#include "common/rows.h"
#include "fi-build/modes.h"
#include "report/study.h"
#include "report/tuning.h"

#include <fi/text.h>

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

static void print_change(cli *app, const fi_estimate *before, const fi_estimate *after,
                         size_t width)
{
    const double change = shown(after) - shown(before);
    const char *text = fi_arena_print(app->arena, "%.2f (%+.2f)", shown(after), change);
    if (width)
        cli_cell(app, change < 0 ? CLI_GOOD : CLI_PLAIN, text, width);
    else
        cli_paint(app, change < 0 ? CLI_GOOD : CLI_PLAIN, text);
}

static const char unchanged[] = "As it is";

static size_t width_of_swaps(cli *app, const fi_suggestions *advice)
{
    size_t width = sizeof unchanged + 1;
    for (size_t i = 0; i < advice->count; i++) {
        size_t needed = fi_text_width(fi_slice_of(swap_in_words(app, &advice->items[i]))) + 2;
        width = needed > width ? needed : width;
    }
    return width;
}

static void print_duels(cli *app, const fi_measured_swaps *advice)
{
    const size_t width = width_of_swaps(app, &advice->swaps);
    cli_cell(app, CLI_BOLD, "Swap", width);
    cli_cell(app, CLI_BOLD, "Wins", RATE_WIDTH);
    cli_paint(app, CLI_BOLD, "Gain (95% interval)");
    cli_print(app, "\n");
    cli_cell(app, CLI_PLAIN, unchanged, width);
    cli_print(app, "%.1f%%\n", 100 * advice->before.mean);
    for (size_t i = 0; i < advice->swaps.count; i++) {
        const fi_comparison *measured = &advice->measured[i];
        cli_cell(app, CLI_PLAIN, swap_in_words(app, &advice->swaps.items[i]), width);
        cli_cell(app, CLI_PLAIN, fi_arena_print(app->arena, "%.1f%%", 100 * measured->after.mean),
                 RATE_WIDTH);
        cli_paint(app, CLI_GOOD, fi_gain_in_words(app->arena, measured));
        cli_print(app, "\n");
    }
    if (!advice->swaps.count)
        cli_print(app, "No single swap is better than chance.\n");
}

static void print_solo_games(cli *app, const fi_suggestions *advice)
{
    const fi_simulation *before = &advice->before;
    const size_t width = width_of_swaps(app, advice);
    cli_cell(app, CLI_BOLD, "Swap", width);
    cli_cell(app, CLI_BOLD, "Stalled turns", FIGURE_WIDTH);
    cli_paint(app, CLI_BOLD, "Turn of the win");
    cli_print(app, "\n");
    cli_cell(app, CLI_PLAIN, unchanged, width);
    cli_print(app, "%-*.2f%.2f\n", FIGURE_WIDTH, shown(&before->stalled_turns),
              shown(&before->capped_win_turn));
    for (const fi_suggestion *at = advice->items; at != FI_END(advice->items, advice->count);
         at++) {
        cli_cell(app, CLI_PLAIN, swap_in_words(app, at), width);
        print_change(app, &before->stalled_turns, &at->after.stalled_turns, FIGURE_WIDTH);
        print_change(app, &before->capped_win_turn, &at->after.capped_win_turn, 0);
        cli_print(app, "\n");
    }
    if (!advice->count)
        cli_print(app, "No single swap both raises the score and plays better.\n");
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
                 quoted_name(app, advice->items->out), trades ? "--in" : "--add",
                 quoted_name(app, advice->items->in));
}

static void suggest_by_duels(cli *app, const fi_list *list, const request *asked)
{
    const fi_tuning job = plan_duels(app, list, asked, GAMES);
    fi_measured_swaps advice;
    cli_check(app, fi_tune_advise(app->arena, list, &job, &advice, &app->error));
    if (!cli_print_reply(app, fi_json_advice(app->arena, list, &job, &advice, app->language),
                         "swaps", FI_ADVICE_COLUMNS))
        print_duels(app, &advice);
    if (app->json)
        return;
    explain_duels(app, list, &job, advice.games);
    tell_how(app, &advice.swaps);
}

/* For a game that the engine cannot play. */
static void suggest_by_solo_games(cli *app, const fi_list *list, const fi_build_options *options)
{
    fi_suggestions advice;
    cli_check(app,
              fi_build_suggest(app->arena, list, options, FI_MOST_ADVICE, &advice, &app->error));
    if (!cli_print_reply(app, fi_json_suggestions(list, &advice, options->seed, app->language),
                         "swaps", FI_SUGGESTION_COLUMNS))
        print_solo_games(app, &advice);
    if (app->json)
        return;
    cli_note(app, "each line is %ld solo games on the same shuffles, seed %s; texts are not played",
             advice.before.games, options->seed);
    tell_how(app, &advice);
}

void suggest_swaps(cli *app, const fi_list *list, const request *asked)
{
    const fi_validate_options within = {.pool = asked->wishes.pool};
    const fi_report report = fi_validate(app->arena, list, list->format, &within);
    if (report.verdict != FI_LEGAL) {
        cli_tell_report(app, &report);
        cli_fail(app, cli_verdict_status(report.verdict),
                 "--suggest needs a legal list; mend this one first, or complete it with fi-build");
    } else if (asked->wishes.appraisal) {
        suggest_by_duels(app, list, asked);
    } else {
        suggest_by_solo_games(app, list, &asked->wishes);
    }
}
