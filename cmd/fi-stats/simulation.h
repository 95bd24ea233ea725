/* What the summary of solo games shares with the table of their turns. */
#ifndef STATS_SIMULATION_H
#define STATS_SIMULATION_H

#include "fi-stats/sections.h"

typedef enum { AS_MEAN, AS_SHARE } figure_kind;

/* The distance to the farther end of the interval. */
double margin_of(fi_estimate estimate);
/* Rounded up, so that it is never understated. */
const char *margin_text(stats_page *page, double margin, figure_kind kind);
void print_by_turn(stats_page *page, const fi_study *study);

#endif
