/* --check of lists: the judge's audit of swaps that were made. */
#include "fi-swap/swap.h"

#include <string.h>

/* The lists of one stream differ only by where they begin. */
static const char *label(fi_arena *arena, const fi_list *list, const fi_list *other)
{
    bool streamed = !strcmp(list->file, other->file) && list->first_line != other->first_line;
    return streamed ? fi_arena_print(arena, "%s:%d", list->file, list->first_line) : list->file;
}

static void report_step(cli *app, const fi_swap *swap, size_t number)
{
    const char *result = fi_result_name(swap->terms.result);
    bool assumed = swap->terms.format->swap.agreed && !cli_flag(app, "result");
    if (number == 1 && swap->before.verdict == FI_ILLEGAL)
        cli_warn(app, "%s was illegal before any swap; fi-validate says why",
                 swap->before.list->file);
    swap_report_check(app, swap,
                      fi_arena_print(&app->scratch, "after game %zu%s, %s -> %s", number,
                                     assumed ? "" : fi_arena_print(&app->scratch, " (%s)", result),
                                     label(&app->scratch, swap->before.list, swap->after.list),
                                     label(&app->scratch, swap->after.list, swap->before.list)),
                      (fi_swap_label){NULL, number, !assumed});
}

static void report_table(cli *app, const fi_series_step *step, size_t number)
{
    cli_raise(app, cli_verdict_status(step->verdict));
    if (app->json || cli_wants_csv(app)) {
        json_t *line = fi_json_series_step(step, number);
        cli_print_row(app, json_incref(app->json ? line : json_object_get(line, "table")),
                      FI_SWAP_COLUMNS);
        json_decref(line);
        return;
    }
    cli_print(app, "after game %zu, both together: ", number);
    cli_paint(app, cli_verdict_style(step->verdict), swap_verdict_word(step->verdict));
    cli_print(app, "\n");
    cli_print_findings(app, "table", &step->findings, "  ");
}

static void check_series(cli *app)
{
    fi_series series = swap_read_series(app);
    if (!series.games)
        return;
    swap_series_terms(app, &series);
    const fi_series_step *steps = fi_series_audit(app->arena, &series);
    for (size_t i = 0; i + 1 < series.games; i++) {
        for (size_t player = 0; player < series.players; player++)
            report_step(app, &steps[i].swaps[player], i + 1);
        if (series.players > 1)
            report_table(app, &steps[i], i + 1);
        else
            cli_tell_findings(app, steps[i].swaps[0].after.list->file, &steps[i].findings);
        swap_finish_item(app);
    }
}

static void check_trade(cli *app, const fi_draft *draft)
{
    const fi_names *paths = &app->arguments.operands;
    if (paths->count != 2)
        cli_usage(app, "--check --draft takes the lists before and after the latest swap; "
                       "fi-draft verify audits all of a draft's swaps");
    const fi_list *before = swap_list(app, paths->items[0], draft);
    const fi_list *after = swap_list(app, paths->items[1], draft);
    const fi_swap_terms terms = swap_terms(app, before, draft);
    const fi_swap swap = fi_swap_audit(app->arena, &terms, before, after);
    swap_report_check(app, &swap, fi_arena_print(app->arena, "%s -> %s", before->file, after->file),
                      (fi_swap_label){0});
}

void swap_audit(cli *app)
{
    const fi_draft *draft = swap_open_draft(app, false);
    if (draft)
        check_trade(app, draft);
    else
        check_series(app);
}
