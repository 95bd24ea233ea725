#include "columns.h"

#include <fi/text.h>

enum { GAP = 2, TEXT_INDENT = 2, NARROWEST_TEXT = 24 };

static size_t width_of(const char *text)
{
    return fi_text_width(fi_slice_of(text));
}

static void plan_column(card_columns *columns, const fi_found_cards *cards, fi_fact fact)
{
    const fi_card_wording *wording = &columns->wording;
    const char *heading = fi_fact_label(fact);
    /* Narrow figures get short headings. */
    if (fact == FI_FACT_WEAPONS || fact == FI_FACT_DURABILITY ||
        (fact == FI_FACT_INCOME && columns->texts))
        heading = fi_arena_print(wording->arena, "%.3s", heading);
    size_t width = 0;
    for (size_t i = 0; i < cards->count; i++) {
        const size_t needed = width_of(fi_fact_text(wording, cards->items[i], fact));
        width = needed > width ? needed : width;
    }
    if (columns->texts && (fact == FI_FACT_KEYWORDS || (!width && fact != FI_FACT_COST)))
        return;
    columns->headings[fact] = heading;
    columns->widths[fact] = (width > width_of(heading) ? width : width_of(heading)) + GAP;
}

static size_t row_width(const card_columns *columns)
{
    size_t width = columns->margin;
    for (fi_fact fact = 0; fact < FI_FACTS; fact++)
        width += columns->widths[fact];
    return width;
}

static bool fits_on_row(const card_columns *columns, const char *text)
{
    return row_width(columns) + width_of(text) <= cli_prose_width(columns->app);
}

static void place_texts(card_columns *columns, const fi_found_cards *cards)
{
    const size_t start = row_width(columns), indent = columns->margin + TEXT_INDENT;
    size_t beside = 0, below = 0;
    for (size_t i = 0; i < cards->count; i++) {
        const char *text = fi_card_in_brief(&columns->wording, cards->items[i]);
        beside += *text ? cli_wrapped_lines(columns->app, text, start) : 1;
        below += fits_on_row(columns, text) ? 1 : 1 + cli_wrapped_lines(columns->app, text, indent);
        columns->has_paraphrase |= fi_card_paraphrase(&columns->wording, cards->items[i]) != NULL;
    }
    if (start + NARROWEST_TEXT <= cli_prose_width(columns->app) && beside <= below)
        columns->texts = TEXTS_BESIDE;
}

card_columns plan_columns(cli *app, const fi_found_cards *cards, fi_fact first, bool with_texts,
                          size_t margin, size_t room)
{
    card_columns columns = {app,
                            {&app->scratch, cards->set, app->language},
                            .margin = margin,
                            .texts = with_texts ? TEXTS_BELOW : NO_TEXTS};
    plan_column(&columns, cards, FI_FACT_NAME);
    if (columns.widths[FI_FACT_NAME] < room + GAP)
        columns.widths[FI_FACT_NAME] = room + GAP;
    for (fi_fact fact = first; fact < FI_FACTS; fact++)
        if (fi_game_has_fact(cards->set, fact))
            plan_column(&columns, cards, fact);
    if (with_texts)
        place_texts(&columns, cards);
    return columns;
}

static void end_line(cli *app)
{
    while (fi_slice_ends_with_any(fi_buffer_slice(&app->out), " "))
        app->out.length--;
    cli_print(app, "\n");
}

void print_headings(const card_columns *columns, const char *title)
{
    cli *app = columns->app;
    cli_cell(app, CLI_BOLD, title, columns->margin + columns->widths[FI_FACT_NAME]);
    for (fi_fact fact = FI_FACT_FACTION; fact < FI_FACTS; fact++)
        if (columns->headings[fact])
            cli_cell(app, CLI_BOLD, columns->headings[fact], columns->widths[fact]);
    if (columns->texts == TEXTS_BESIDE)
        cli_paint(app, CLI_BOLD, _("Text"));
    end_line(app);
}

void print_card_row(const card_columns *columns, const fi_card *card)
{
    cli *app = columns->app;
    for (fi_fact fact = 0; fact < FI_FACTS; fact++)
        if (columns->headings[fact])
            cli_cell(app, CLI_PLAIN, fact_cell(&columns->wording, card, fact),
                     columns->widths[fact]);
    const char *text = columns->texts ? fi_card_in_brief(&columns->wording, card) : "";
    if (*text && (columns->texts == TEXTS_BESIDE || fits_on_row(columns, text))) {
        cli_wrap_beside(app, text, row_width(columns));
        return;
    }
    end_line(app);
    cli_wrap(app, text, columns->margin + TEXT_INDENT);
}

void print_paraphrase_note(const card_columns *columns)
{
    if (columns->has_paraphrase)
        cli_wrap(columns->app, _("A paraphrase is a summary, not the card's text."), 0);
}
