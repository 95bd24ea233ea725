/* Bar charts of the profiles. The bars of one chart share a scale across the page. */
#include "fi-stats/page.h"

#include <stddef.h>
#include <string.h>

enum { EIGHTHS = 8, LONGEST_UNBROKEN_CURVE = 12 };

typedef struct {
    const char *label;
    long values[PAGE_MOST_COLUMNS];
    bool shaded;
} bar_row;

typedef struct {
    bar_row *rows;
    size_t count;
    long greatest;
} chart;

static void add_row(stats_page *page, chart *bars, bar_row row, bool even_if_empty)
{
    long greatest = 0;
    for (size_t i = 0; i < page->count; i++)
        greatest = row.values[i] > greatest ? row.values[i] : greatest;
    if (greatest || even_if_empty)
        FI_PUSH(page->arena, bars->rows, bars->count) = row;
    bars->greatest = greatest > bars->greatest ? greatest : bars->greatest;
}

/* A block for each card if they fit, and never nothing for something. */
static const char *draw_bar(stats_page *page, const chart *bars, long value, bool shaded)
{
    static const char *const ends[EIGHTHS] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int digits = (int)strlen(fi_arena_print(page->arena, "%2ld", bars->greatest));
    long room = (long)page->column_width - digits - 3;
    long eighths = value * EIGHTHS;
    if (room > 0 && bars->greatest > room)
        eighths = eighths * room / bars->greatest;
    if (shaded)
        eighths = (eighths + EIGHTHS / 2) / EIGHTHS * EIGHTHS;
    if (value && !eighths)
        eighths = 1;
    fi_buffer text = {0};
    fi_buffer_print(&text, "%*ld%s", digits, value, value ? " " : "");
    for (; eighths >= EIGHTHS; eighths -= EIGHTHS)
        fi_buffer_text(&text, shaded ? "░" : "█");
    fi_buffer_text(&text, ends[eighths]);
    return fi_buffer_finish(&text, page->arena);
}

static void print_chart(stats_page *page, const char *title, const chart *bars)
{
    if (bars->count)
        page_heading(page, "%s", title);
    for (const bar_row *row = bars->rows; row < FI_END(bars->rows, bars->count); row++) {
        page_cells drawn = {0};
        for (size_t i = 0; i < page->count; i++)
            drawn.cells[i] = draw_bar(page, bars, row->values[i], row->shaded);
        page_row(page, row->label, &drawn);
    }
}

/* `member` is the offset of a histogram in a profile. */
static const fi_histogram *histogram_of(const fi_study *study, size_t member)
{
    return (const fi_histogram *)((const char *)&study->profile + member);
}

static bar_row histogram_row(const stats_page *page, size_t member, size_t bar, const char *label)
{
    bar_row row = {.label = label};
    for (size_t i = 0; i < page->count; i++) {
        const fi_histogram *histogram = histogram_of(&page->studies[i], member);
        row.values[i] = bar < histogram->count ? histogram->copies[bar] : 0;
    }
    return row;
}

static void add_unknown_row(stats_page *page, chart *bars, size_t member)
{
    bar_row row = {.label = "unknown", .shaded = true};
    for (size_t i = 0; i < page->count; i++)
        row.values[i] = histogram_of(&page->studies[i], member)->left_out;
    add_row(page, bars, row, false);
}

static void print_curve(stats_page *page)
{
    const size_t member = offsetof(fi_profile, curve);
    chart bars = {0};
    page_cells means = {0};
    size_t length = 0;
    for (size_t i = 0; i < page->count; i++) {
        const fi_profile *profile = &page->studies[i].profile;
        length = profile->curve.count > length ? profile->curve.count : length;
        means.cells[i] = profile->curve.left_out < profile->size
                             ? fi_arena_print(page->arena, "%5.2f", profile->mean_cost)
                             : " -";
    }
    for (size_t cost = 0; cost < length; cost++)
        add_row(page, &bars,
                histogram_row(page, member, cost, fi_arena_print(page->arena, "%zu", cost)),
                cost < LONGEST_UNBROKEN_CURVE);
    add_unknown_row(page, &bars, member);
    print_chart(page, "Cost curve", &bars);
    if (length)
        page_row(page, "mean", &means);
}

static void print_terms(stats_page *page, const char *title, const fi_terms *terms, size_t member)
{
    chart bars = {0};
    for (size_t i = 0; i < terms->count; i++) {
        const char *name = fi_translate(terms->items[i].name, page->app->language);
        add_row(page, &bars, histogram_row(page, member, i, name), false);
    }
    add_unknown_row(page, &bars, member);
    print_chart(page, title, &bars);
}

static void add_resource(stats_page *page, chart *bars, char letter)
{
    const char *name = page_resource(page, letter);
    bool wild = letter == page_set(page)->wild, used = false;
    bar_row income = {.label = fi_arena_print(page->arena, "Income in %s", name)};
    bar_row costs = {.label =
                         fi_arena_print(page->arena, "Costs in %s", wild ? "any resource" : name),
                     .shaded = true};
    for (size_t i = 0; i < page->count; i++) {
        income.values[i] = page->studies[i].profile.income.units[letter - 'A'];
        costs.values[i] = page->studies[i].profile.costs.units[letter - 'A'];
        used |= income.values[i] || costs.values[i];
    }
    add_row(page, bars, income, used);
    add_row(page, bars, costs, used);
}

static void print_economy(stats_page *page)
{
    chart bars = {0};
    for (const char *letter = page_set(page)->resources; *letter; letter++)
        add_resource(page, &bars, *letter);
    page_cells unknown = {0};
    bool any_unknown = false;
    for (size_t i = 0; i < page->count; i++) {
        long copies = page->studies[i].profile.income_left_out;
        unknown.cells[i] = fi_arena_print(page->arena, "%2ld card%s", copies, fi_plural(copies));
        any_unknown |= copies > 0;
    }
    print_chart(page, "Income against costs", &bars);
    if (bars.count && any_unknown)
        page_row(page, "unknown income", &unknown);
}

static void print_roles(stats_page *page)
{
    const size_t member = offsetof(fi_profile, roles);
    const fi_traits *traits = page->studies[0].traits;
    chart bars = {0};
    for (size_t i = 0; i < traits->role_count; i++) {
        const char *name = fi_translate(traits->roles[i].name, page->app->language);
        add_row(page, &bars, histogram_row(page, member, i, name), true);
    }
    add_unknown_row(page, &bars, member);
    print_chart(page, "Roles", &bars);
}

static void print_left_out(stats_page *page)
{
    page_cells row = {0};
    bool any = false;
    for (size_t i = 0; i < page->count; i++) {
        const fi_profile *profile = &page->studies[i].profile;
        row.cells[i] = fi_arena_print(page->arena, "%ld card%s", profile->left_out,
                                      fi_plural(profile->left_out));
        any |= profile->left_out > 0;
    }
    if (any)
        page_row(page, "Left out for unknown facts", &row);
}

void print_charts(stats_page *page)
{
    const fi_cardset *set = page_set(page);
    print_left_out(page);
    print_curve(page);
    print_terms(page, "Types", &set->types, offsetof(fi_profile, types));
    print_terms(page, "Factions", &set->factions, offsetof(fi_profile, factions));
    print_terms(page, "Rarities", &set->rarities, offsetof(fi_profile, rarities));
    print_economy(page);
    print_roles(page);
}
