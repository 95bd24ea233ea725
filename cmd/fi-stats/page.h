/* The text report: as many lists of one card set as fit side by side, a column each. */
#ifndef STATS_PAGE_H
#define STATS_PAGE_H

#include "fi-stats/study.h"

enum { PAGE_MOST_COLUMNS = 6, PAGE_LABEL_WIDTH = 29 };

typedef struct {
    cli *app;
    const fi_study_request *request;
    fi_arena *arena; /* holds the studies and any text, until the page is printed */
    fi_study studies[PAGE_MOST_COLUMNS];
    size_t count, column_width;
    bool follows_another;
} stats_page;

/* For the sections. A row has a cell for each study. */
typedef struct {
    const char *cells[PAGE_MOST_COLUMNS];
} page_cells;

const fi_cardset *page_set(const stats_page *page);
void page_heading(stats_page *page, const char *pattern, ...) FI_PRINTF(2, 3);
/* The heading of a section on one study, which it names if there are several. */
void page_heading_of(stats_page *page, const fi_study *study, const char *text);
/* Its name, or else its file. */
const char *page_title(const fi_study *study);
void page_row(stats_page *page, const char *label, const page_cells *row);
void page_note(stats_page *page, const char *pattern, ...) FI_PRINTF(2, 3);
/* The name of what a letter stands for: "oil". */
const char *page_resource(const stats_page *page, char letter);
/* A share in percent, without the sign. It is never rounded to 0 or to 100. */
const char *page_percent(const stats_page *page, double share, int decimals);

void page_styled_row(stats_page *page, cli_style style, const char *label, const page_cells *row);
const char *page_file_of(const fi_study *study);

typedef enum { AS_MEAN, AS_SHARE } figure_kind;
/* The distance to the farther end of the interval; and that in words, rounded up. */
double margin_of(fi_estimate estimate);
const char *margin_text(stats_page *page, double margin, figure_kind kind);

/* Prints the page first if a list of this set cannot join it. */
void page_make_room(stats_page *page, const fi_cardset *set);
void page_add(stats_page *page, const fi_study *study);
void page_finish(stats_page *page);

void print_charts(stats_page *page);
void print_opening(stats_page *page);
void print_odds(stats_page *page);
void print_hand(stats_page *page, const fi_study *study);
void print_trace(stats_page *page, const fi_study *study);
void print_by_turn(stats_page *page, const fi_study *study);
void print_simulations(stats_page *page);
/* What a solo game leaves out, given the copies that lack a fact and that change the economy. */
void print_limits_of_play(stats_page *page, const fi_study *study, long left_out,
                          long change_economy);
void print_texts_not_played(stats_page *page);

#endif
