/* Cards in columns of facts, with or without their texts. */
#ifndef CARDS_COLUMNS_H
#define CARDS_COLUMNS_H

#include "cards.h"

typedef struct {
    cli *app;
    fi_card_wording wording;
    const char *headings[FI_FACTS]; /* NULL for a fact that has no column */
    size_t widths[FI_FACTS];
    size_t margin; /* the width of what the caller prints before each name */
    enum { NO_TEXTS, TEXTS_BELOW, TEXTS_BESIDE } texts; /* one that fits is never below */
    bool has_paraphrase;
} card_columns;

/* Columns for the facts from `first` on, and the name. With texts, they make room for those: the
 * keywords join the text, a column with nothing in it goes, and the texts go where they take fewer
 * lines. `room` is the least width of the names. */
card_columns plan_columns(cli *app, const fi_found_cards *cards, fi_fact first, bool with_texts,
                          size_t margin, size_t room);
/* `title` stands over the margin and the names. */
void print_headings(const card_columns *columns, const char *title);
void print_card_row(const card_columns *columns, const fi_card *card);
/* Explains the label, if a row has it. */
void print_paraphrase_note(const card_columns *columns);

#endif
