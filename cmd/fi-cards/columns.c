#include "columns.h"

#include "base/text/text.h"

enum { TEXT_INDENT = 2, NARROWEST_TEXT = 24 };

card_table plan_card_table(cli *app, const fi_found_cards *cards, fi_fact first, bool has_texts,
                           const int *ratings)
{
    card_table table = {app,
                        {&app->scratch, cards->set, app->language},
                        .has_texts = has_texts,
                        .ratings = ratings};
    size_t count = ratings ? 3 : 2;
    for (fi_fact fact = first; fact < FI_FACTS; fact++) {
        bool is_useful = !has_texts || fact == FI_FACT_COST;
        for (size_t i = 0; !is_useful && fact != FI_FACT_KEYWORDS && i < cards->count; i++)
            is_useful = *fi_fact_text(&table.wording, cards->items[i], fact);
        table.shows[fact] = is_useful && fi_game_has_fact(cards->set, fact);
        count += table.shows[fact];
    }
    table.listing = fi_listing_of(&app->scratch, (fi_listing_column[FI_FACTS + 2]){0}, count);
    return table;
}

static const char *bold(const card_table *table, const char *text)
{
    return cli_styled(table->app, table->wording.arena, CLI_BOLD, text);
}

void end_card_row(card_table *table, const char *text)
{
    fi_listing_end_row(&table->listing);
    fi_names_add(&table->texts, table->wording.arena, text);
}

void add_card_headings(card_table *table, const char *title)
{
    fi_listing_add(&table->listing, bold(table, title));
    if (table->ratings)
        fi_listing_add(&table->listing, bold(table, _("Rating")));
    for (fi_fact fact = 0; fact < FI_FACTS; fact++) {
        const bool is_short = fact == FI_FACT_WEAPONS || fact == FI_FACT_DURABILITY ||
                              (fact == FI_FACT_INCOME && table->has_texts);
        const char *heading =
            fi_arena_print(table->wording.arena, is_short ? "%.3s" : "%s", fi_fact_label(fact));
        if (table->shows[fact])
            fi_listing_add(&table->listing, bold(table, heading));
    }
    fi_listing_add(&table->listing, bold(table, _("Text")));
    end_card_row(table, NULL);
}

void add_card_row(card_table *table, const char *count, const fi_card *card)
{
    fi_listing_put(&table->listing, "%s%s", count, fi_card_name(card, table->wording.language));
    if (table->ratings)
        fi_listing_add(&table->listing, rating_cell(table->wording.arena, table->ratings, card));
    for (fi_fact fact = 0; fact < FI_FACTS; fact++)
        if (table->shows[fact])
            fi_listing_add(&table->listing, fact_cell(&table->wording, card, fact));
    fi_listing_add(&table->listing, "");
    end_card_row(table, table->has_texts ? fi_card_in_brief(&table->wording, card) : "");
    table->has_paraphrase |= table->has_texts && fi_card_paraphrase(&table->wording, card);
}

/* The text as a last cell that starts at `start`. If it is too long for its row, it goes on in
 * that column, or for an `indent` other than 0 it all goes under the row. */
static const char *text_cell(const card_table *table, const char *text, size_t start, size_t indent)
{
    fi_arena *arena = table->wording.arena;
    if (!*text || !indent ||
        start + fi_text_width(fi_slice_of(text)) <= cli_prose_width(table->app))
        return cli_wrapped(table->app, arena, text, start);
    return fi_arena_print(arena, "\n%*s%s", (int)indent, "",
                          cli_wrapped(table->app, arena, text, indent));
}

static size_t extra_lines(const card_table *table, size_t start, size_t indent)
{
    size_t lines = 0;
    for (size_t i = 0; i < table->texts.count; i++)
        if (table->texts.items[i])
            for (const char *at = text_cell(table, table->texts.items[i], start, indent); *at; at++)
                lines += *at == '\n';
    return lines;
}

void finish_card_table(card_table *table, size_t margin, const char *last_line)
{
    fi_listing *listing = &table->listing;
    const size_t start = fi_listing_fit(listing), indent = margin + TEXT_INDENT;
    const bool are_beside = table->has_texts &&
                            start + NARROWEST_TEXT <= cli_prose_width(table->app) &&
                            extra_lines(table, start, 0) <= extra_lines(table, start, indent);
    for (size_t row = 0; row < table->texts.count; row++) {
        const char *text = table->texts.items[row];
        const char **cell = &listing->cells.items[(row + 1) * listing->column_count - 1];
        if (text)
            *cell = text_cell(table, text, start, are_beside ? 0 : indent);
        else if (!are_beside)
            *cell = NULL;
    }
    cli_print_listing(table->app, listing);
    cli_print(table->app, "%s", last_line);
    if (table->has_paraphrase)
        cli_wrap(table->app, _("A paraphrase is a summary, not the card's text."), 0);
}
