/* Figures that a game is set up with. */
#ifndef FI_FORMAT_FIGURE_H
#define FI_FORMAT_FIGURE_H

#include <fi/format.h>

/* What `start` becomes at a table of so many players. */
static inline int fi_table_figure_grown(const fi_table_rules *table, const fi_table_figure *figure,
                                        int start, int players)
{
    return start + (players - table->players.min) / figure->per_players * figure->add;
}

/* Its value for lists of this size; the last step holds for larger ones too. */
static inline int fi_table_figure_for(const fi_table_figure *figure, long size)
{
    for (size_t i = 0; i < figure->step_count; i++)
        if (size <= figure->steps[i].size || i + 1 == figure->step_count)
            return figure->steps[i].value;
    return figure->value;
}

/* The figure that moves on a track, or NULL. */
static inline const fi_table_figure *fi_table_marker(const fi_table_rules *table)
{
    for (size_t i = 0; i < table->figure_count; i++)
        if (table->figures[i].track)
            return &table->figures[i];
    return NULL;
}

#endif
