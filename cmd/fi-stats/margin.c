/* The margin of an estimate. */
#include "fi-stats/simulation.h"

#include <math.h>

const char *margin_text(stats_page *page, double margin, figure_kind kind)
{
    return kind == AS_SHARE ? fi_arena_print(page->arena, "%.1f", ceil(margin * 1000) / 10)
                            : fi_arena_print(page->arena, "%.2f", ceil(margin * 100) / 100);
}

double margin_of(fi_estimate estimate)
{
    return fmax(estimate.high - estimate.mean, estimate.mean - estimate.low);
}
