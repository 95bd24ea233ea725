/* Cards in columns of facts, with or without their texts. */
#ifndef CARDS_COLUMNS_H
#define CARDS_COLUMNS_H

#include "cards.h"

/* A column for the name, one for each fact that is shown, and a last one for the texts. */
typedef struct {
    cli *app;
    fi_card_wording wording;
    bool has_texts, has_paraphrase, shows[FI_FACTS];
    const int *ratings; /* NULL without that column */
    fi_listing listing;
    fi_names texts; /* by row; NULL for a row that is no card */
} card_table;

/* Has the facts from `first` on. Texts need room: the keywords join them, and a column with nothing
 * in it goes. */
card_table plan_card_table(cli *app, const fi_found_cards *cards, fi_fact first, bool has_texts,
                           const int *ratings);
/* `title` stands over the names. Narrow figures get short headings. */
void add_card_headings(card_table *table, const char *title);
void add_card_row(card_table *table, const char *count, const fi_card *card);
void end_card_row(card_table *table, const char *text);
/* The texts go where they take fewer lines. `margin` is the room before the names. */
void finish_card_table(card_table *table, size_t margin, const char *last_line);

#endif
