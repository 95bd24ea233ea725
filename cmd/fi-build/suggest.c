/* --suggest. */
#include "common/report.h"
#include "fi-build/modes.h"
#include "report/study.h"

#include <fi/text.h>

#include <math.h>
#include <string.h>

enum { MOST_SUGGESTIONS = 3, FIGURE_WIDTH = 16 };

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

static void print_table(cli *app, const fi_suggestions *advice)
{
    static const char unchanged[] = "As it is";
    const fi_simulation *before = &advice->before;
    size_t width = sizeof unchanged + 1;
    for (size_t i = 0; i < advice->count; i++) {
        size_t needed = fi_text_width(fi_slice_of(swap_in_words(app, &advice->items[i]))) + 2;
        width = needed > width ? needed : width;
    }
    cli_cell(app, CLI_BOLD, "Swap", width);
    cli_cell(app, CLI_BOLD, "Stalled turns", FIGURE_WIDTH);
    cli_paint(app, CLI_BOLD, "Turn of the win");
    cli_print(app, "\n");
    cli_cell(app, CLI_PLAIN, unchanged, width);
    cli_print(app, "%-*.2f%.2f\n", FIGURE_WIDTH, shown(&before->stalled_turns),
              shown(&before->capped_win_turn));
    for (const fi_suggestion *at = advice->items; at != advice->items + advice->count; at++) {
        cli_cell(app, CLI_PLAIN, swap_in_words(app, at), width);
        print_change(app, &before->stalled_turns, &at->after.stalled_turns, FIGURE_WIDTH);
        print_change(app, &before->capped_win_turn, &at->after.capped_win_turn, 0);
        cli_print(app, "\n");
    }
}

/* As one word for a shell. */
static const char *quoted_name(cli *app, const fi_card *card)
{
    fi_buffer word = {0};
    for (const char *at = fi_card_name(card, app->language); *at; at++)
        fi_buffer_print(&word, "%s%c", strchr("\"$`\\", *at) ? "\\" : "", *at);
    return fi_arena_print(app->arena, "\"%s\"", fi_buffer_finish(&word, app->arena));
}

static void print_text(cli *app, const fi_suggestions *advice, const char *seed)
{
    const fi_simulation *before = &advice->before;
    print_table(app, advice);
    if (!advice->count)
        cli_print(app, "No single swap both raises the score and plays better.\n");
    cli_note(app, "each line is %ld solo games on the same shuffles, seed %s; texts are not played",
             before->games, seed);
    if (before->left_out)
        cli_note(app, "%ld card%s never deployed, for unknown facts; fi-sync fetches them",
                 before->left_out, fi_plural(before->left_out));
    if (advice->count)
        cli_note(app, "to make the first swap, use --remove %s --add %s",
                 quoted_name(app, advice->items->out), quoted_name(app, advice->items->in));
}

void suggest_swaps(cli *app, const fi_list *list, const fi_build_options *options)
{
    const fi_validate_options within = {.pool = options->pool};
    const fi_report report = fi_validate(app->arena, list, list->format, &within);
    fi_suggestions advice;
    if (report.verdict != FI_LEGAL) {
        cli_tell_report(app, &report);
        cli_fail(app, cli_verdict_status(report.verdict),
                 "--suggest needs a legal list; mend this one first, or complete it with fi-build");
        return;
    }
    cli_check(app,
              fi_build_suggest(app->arena, list, options, MOST_SUGGESTIONS, &advice, &app->error));
    if (app->json)
        cli_json(app, fi_json_suggestions(list, &advice, options->seed, app->language));
    else
        print_text(app, &advice, options->seed);
}
