/* Exact odds as text. Where facts are unknown, a count or a chance is a range. */
#include "cards/sets/design.h"
#include "fi-stats/page.h"

#include <string.h>

enum { DECIMALS = 2 };

static const char *matches_text(stats_page *page, fi_matches matches)
{
    return fi_arena_print(page->arena, matches.maybe ? "%ld to %ld" : "%ld", matches.sure,
                          matches.sure + matches.maybe);
}

static const char *chance_text(stats_page *page, fi_chance chance)
{
    const char *low = page_percent(page, chance.low, DECIMALS);
    const char *high = page_percent(page, chance.high, DECIMALS);
    return strcmp(low, high) != 0 ? fi_arena_print(page->arena, "%s to %s%%", low, high)
                                  : fi_arena_print(page->arena, "%s%%", low);
}

static void explain_ranges(stats_page *page)
{
    const fi_cardset *set = page_set(page);
    page_note(page, "A range is what unknown facts leave open%s.",
              !fi_cardset_awaits_sync(set) ? "" : "; fi-sync fetches the full card list");
}

void print_opening(stats_page *page)
{
    page_cells openers = {0}, first = {0}, second = {0}, allowed = {0};
    bool has_openers = true, uncertain = false;
    for (size_t i = 0; i < page->count; i++) {
        const fi_study *study = &page->studies[i];
        openers.cells[i] = matches_text(page, study->profile.openers);
        first.cells[i] = chance_text(page, study->first_hand);
        second.cells[i] = chance_text(page, study->with_one_redraw);
        allowed.cells[i] = chance_text(page, study->in_format);
        has_openers &= study->has_openers;
        uncertain |= study->profile.openers.maybe > 0;
    }
    if (!has_openers)
        return;
    page_heading(page, "Opening: the odds of a free card with income");
    page_row(page, "Openers", &openers);
    page_row(page, "In the first hand", &first);
    page_row(page, "With one redraw", &second);
    page_row(page, "With the format's redraws", &allowed);
    if (uncertain)
        explain_ranges(page);
}

static void print_turn(stats_page *page, int turn)
{
    size_t row = (size_t)(turn - page->request->first_turn);
    long seen = page->studies[0].odds[row].seen;
    bool seen_alike = true;
    page_cells chances = {0};
    for (size_t i = 0; i < page->count; i++) {
        chances.cells[i] = chance_text(page, page->studies[i].odds[row].chance);
        seen_alike &= page->studies[i].odds[row].seen == seen;
    }
    const char *label = turn ? fi_arena_print(page->arena, "By turn %d", turn) : "Opening hand";
    if (seen_alike)
        label = fi_arena_print(page->arena, "%s (%ld card%s)", label, seen, fi_plural(seen));
    page_row(page, label, &chances);
}

void print_odds(stats_page *page)
{
    const fi_study_request *request = page->request;
    page_cells matches = {0};
    bool uncertain = false;
    for (size_t i = 0; i < page->count; i++) {
        matches.cells[i] = matches_text(page, page->studies[i].matches);
        uncertain |= page->studies[i].matches.maybe > 0;
    }
    page_heading(page, "Odds of at least %ld of: %s", request->at_least, request->query);
    page_row(page, "Cards that match", &matches);
    for (int turn = request->first_turn; turn <= request->last_turn; turn++)
        print_turn(page, turn);
    if (uncertain)
        explain_ranges(page);
}
