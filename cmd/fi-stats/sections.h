/* A page's sections, which draw with page.h. */
#ifndef STATS_SECTIONS_H
#define STATS_SECTIONS_H

#include "fi-stats/page.h"

/* Prints the page first if a list of this set cannot join it. */
void page_make_room(stats_page *page, const fi_cardset *set);
void page_add(stats_page *page, const fi_study *study);
void page_finish(stats_page *page);

void print_charts(stats_page *page);
void print_opening(stats_page *page);
void print_odds(stats_page *page);
void print_hand(stats_page *page, const fi_study *study);
void print_trace(stats_page *page, const fi_study *study);
void print_simulations(stats_page *page);
/* What a solo game leaves out, given the copies that lack a fact and that change the economy. */
void print_limits_of_play(stats_page *page, const fi_study *study, long left_out,
                          long change_economy);
void print_texts_not_played(stats_page *page);

#endif
