/* Cards in tables and one by one. */
#include "cards/expansion.h"
#include "draft.h"

#include <fi/markup.h>
#include <fi/text.h>

#include <stdlib.h>
#include <string.h>

enum { NAME, FACTION, TYPE, COST, INCOME, WEAPONS, DURABILITY, RATING, NOTES, COLUMNS };
enum { WIDEST_CELL = 32 };

typedef const char *cells[COLUMNS];

static const char *term_text(const cli *app, const fi_terms *terms, int term)
{
    return term == FI_UNKNOWN ? "?" : fi_translate(terms->items[term].name, app->language);
}

static const char *letters_text(const char *letters)
{
    return !letters ? "?" : *letters ? letters : "-";
}

static const char *figure_text(cli *app, int figure)
{
    if (figure < 0)
        return figure == FI_UNKNOWN ? "?" : "-";
    return fi_arena_print(&app->scratch, "%d", figure);
}

static void fill_cells(cli *app, const fi_cardset *set, const fi_draft_row *row, cells line)
{
    const fi_card *card = row->card;
    const char *name = fi_card_name(card, app->language);
    line[NAME] = row->count > 1 ? fi_arena_print(&app->scratch, "%s x%ld", name, row->count) : name;
    line[FACTION] = term_text(app, &set->factions, card->faction);
    line[TYPE] = term_text(app, &set->types, card->type);
    line[COST] = letters_text(card->cost);
    line[INCOME] = letters_text(card->income);
    line[WEAPONS] = figure_text(app, card->weapons);
    line[DURABILITY] = figure_text(app, card->durability);
    line[RATING] = figure_text(app, row->rating);
    line[NOTES] = row->at_limit ? "at limit" : fi_names_join(&card->keywords, &app->scratch, ", ");
}

static void print_cells(cli *app, cells line, const size_t *widths, cli_style style, size_t margin)
{
    size_t used = margin;
    for (int column = 0; column < NOTES; column++) {
        if (!widths[column])
            continue;
        cli_cell(app, style, line[column], widths[column] + 1);
        used += widths[column] + 1;
    }
    size_t room = app->terminal && cli_width(app) > used + 8 ? cli_width(app) - used - 1 : SIZE_MAX;
    if (*line[NOTES])
        cli_paint(app, style, fi_text_shorten(&app->scratch, line[NOTES], room));
    while (app->out.data[app->out.length - 1] == ' ')
        app->out.length--;
    cli_print(app, "\n");
}

void draft_print_rows(cli *app, const fi_cardset *set, fi_draft_rows rows, bool numbered)
{
    static const cells heading = {"Card", "Faction", "Type",   "Cost", "Income",
                                  "Wpn",  "Dur",     "Rating", ""};
    cells *lines = FI_NEW(&app->scratch, cells, rows.count + 1);
    size_t widths[COLUMNS] = {0};
    memcpy(lines[0], heading, sizeof heading);
    for (size_t i = 0; i <= rows.count; i++) {
        if (i)
            fill_cells(app, set, &rows.items[i - 1], lines[i]);
        for (int column = 0; column < NOTES; column++) {
            size_t width = fi_text_width(fi_slice_of(lines[i][column])) + (column == NAME);
            if (width > widths[column] && width <= WIDEST_CELL)
                widths[column] = width;
        }
    }
    if (!rows.shows_ratings)
        widths[RATING] = 0;
    for (size_t i = 0; rows.count && i <= rows.count; i++) {
        const char *margin = !numbered ? "  "
                             : i ? fi_arena_print(&app->scratch, "%3zu  ", rows.items[i - 1].number)
                                 : "     ";
        cli_print(app, "%s", margin);
        print_cells(app, lines[i], widths, !i || rows.items[i - 1].at_limit ? CLI_DIM : CLI_PLAIN,
                    strlen(margin));
    }
}

static void print_text(cli *app, const fi_cardset *set, const fi_card *card)
{
    const char *text = fi_translate(card->text, app->language);
    const char *summary = fi_translate(card->summary, app->language);
    if (card->keywords.count)
        cli_wrap(app,
                 fi_arena_print(&app->scratch, "Keywords: %s",
                                fi_names_join(&card->keywords, &app->scratch, ", ")),
                 2);
    if (text && *text)
        cli_wrap(
            app,
            fi_arena_print(&app->scratch, "Text: %s", fi_markup_plain(&app->scratch, set, text)),
            2);
    else if (summary)
        cli_wrap(app,
                 fi_arena_print(&app->scratch, "Summary, not the card's text: %s",
                                fi_markup_plain(&app->scratch, set, summary)),
                 2);
    else if (!text)
        cli_print(app, "  Its text is not known.\n");
}

void draft_print_card(cli *app, const fi_cardset *set, const fi_card *card)
{
    cells line;
    fill_cells(app, set, &(fi_draft_row){.card = card}, line);
    cli_paint(app, CLI_BOLD, line[NAME]);
    cli_print(app, "%s\n  Faction %s, type %s, rarity %s\n", set->made_up ? " (made up)" : "",
              line[FACTION], line[TYPE], term_text(app, &set->rarities, card->rarity));
    cli_print(app, "  Cost %s, income %s, weapons %s, durability %s\n", line[COST], line[INCOME],
              line[WEAPONS], line[DURABILITY]);
    const char *revisions = fi_card_describe_revisions(set, card, app->arena);
    if (*revisions)
        cli_print(app, "  %s\n", fi_text_line(app->arena, fi_slice_of(revisions)));
    print_text(app, set, card);
}
