/* The summary of solo games, side by side. */
#include "fi-stats/page.h"

static const char *estimate_text(stats_page *page, fi_estimate estimate, figure_kind kind)
{
    const char *margin = margin_text(page, margin_of(estimate), kind);
    return kind == AS_SHARE ? fi_arena_print(page->arena, "%s%% ±%s",
                                             page_percent(page, estimate.mean, 1), margin)
                            : fi_arena_print(page->arena, "%.2f ±%s", estimate.mean, margin);
}

static void print_summary(stats_page *page)
{
    page_cells kept = {0}, redraws = {0}, stalled = {0}, won = {0}, win_turn = {0}, ran_out = {0};
    for (size_t i = 0; i < page->count; i++) {
        const fi_simulation *games = page->studies[i].simulation;
        kept.cells[i] = estimate_text(page, games->kept_hand, AS_SHARE);
        redraws.cells[i] = estimate_text(page, games->redraws, AS_MEAN);
        stalled.cells[i] = estimate_text(page, games->stalled_turns, AS_MEAN);
        won.cells[i] = estimate_text(page, games->won, AS_SHARE);
        win_turn.cells[i] =
            games->won.mean > 0 ? estimate_text(page, games->win_turn, AS_MEAN) : "never";
        ran_out.cells[i] = estimate_text(page, games->ran_out, AS_SHARE);
    }
    page_row(page, "Start with an opener", &kept);
    page_row(page, "Redraws", &redraws);
    page_row(page, "Stalled turns", &stalled);
    page_row(page, "The base falls", &won);
    page_row(page, "  on turn", &win_turn);
    page_row(page, "The arsenal runs out", &ran_out);
}

void print_simulations(stats_page *page)
{
    const fi_simulation_setup *setup = &page->request->setup;
    page_heading(page, "%ld solo game%s, playing %s, seed %s", setup->games,
                 fi_plural(setup->games), setup->second ? "second" : "first", setup->seed);
    print_summary(page);
    page_note(page, "The base is unopposed. ± gives a 95%% confidence interval.");
    print_texts_not_played(page);
    for (const fi_study *study = page->studies; study < FI_END(page->studies, page->count); study++)
        print_limits_of_play(page, study, study->simulation->left_out,
                             study->simulation->change_economy);
    for (size_t i = 0; i < page->count; i++)
        print_by_turn(page, &page->studies[i]);
}
