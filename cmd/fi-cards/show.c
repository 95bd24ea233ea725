/* Cards for a person to read: a table of many, or one in full. */
#include "cards.h"

#include <fi/markup.h>
#include <fi/rules.h>
#include <fi/text.h>

enum { NAME, FACTION, TYPE, RARITY, COST, INCOME, WEAPONS, DURABILITY, KEYWORDS, FIGURES, FACTS };

static const char *const labels[FACTS][FI_LANGUAGES] = {
    {"Name", "Nom"},
    {"Faction"},
    {"Type"},
    {"Rarity", "Rareté"},
    {"Cost", "Coût"},
    {"Income", "Revenus"},
    {"Weapons", "Armes"},
    {"Durability", "Durabilité"},
    {"Keywords", "Mots-clés"},
    {"Figures", "Valeurs"},
};

static const char *say(const cli *app, const char *english, const char *french)
{
    return app->language == FI_FRENCH ? french : english;
}

static const char *term_name(const cli *app, const fi_terms *terms, int term)
{
    return term == FI_UNKNOWN ? "?" : fi_translate(terms->items[term].name, app->language);
}

static const char *letters_text(const char *letters)
{
    if (!letters)
        return "?";
    return *letters ? letters : "-";
}

static const char *figure_text(fi_arena *arena, int figure)
{
    if (figure < 0)
        return figure == FI_UNKNOWN ? "?" : "-";
    return fi_arena_print(arena, "%d", figure);
}

static const char *other_figures(fi_arena *arena, const fi_card *card)
{
    fi_names figures = {0};
    for (size_t i = 0; i < card->figure_count; i++)
        fi_names_add(&figures, arena,
                     fi_arena_print(arena, "%s %d", card->figures[i].name, card->figures[i].value));
    return fi_names_join(&figures, arena, ", ");
}

static const char *fact_text(const cli *app, const fi_cardset *set, const fi_card *card, int fact)
{
    switch (fact) {
    case NAME: return fi_card_name(card, app->language);
    case FACTION: return term_name(app, &set->factions, card->faction);
    case TYPE: return term_name(app, &set->types, card->type);
    case RARITY: return term_name(app, &set->rarities, card->rarity);
    case COST: return letters_text(card->cost);
    case INCOME: return letters_text(card->income);
    case WEAPONS: return figure_text(app->arena, card->weapons);
    case DURABILITY: return figure_text(app->arena, card->durability);
    case KEYWORDS:
        return card->keywords_known ? fi_names_join(&card->keywords, app->arena, ", ") : "?";
    default: return other_figures(app->arena, card);
    }
}

/* A game with no resources has none of the facts that go with them, only its own figures. */
static bool game_has(const fi_cardset *set, int fact)
{
    if (fact == RARITY)
        return set->rarities.count;
    return fact < COST || (fact == FIGURES) == !*set->resources;
}

static void print_table_row(cli *app, const fi_cardset *set, const char *const *cells,
                            const size_t *widths, cli_style style)
{
    for (int fact = 0; fact < FACTS; fact++)
        if (game_has(set, fact))
            cli_cell(app, style, cells[fact], widths[fact] + 2);
    while (fi_slice_ends_with_any(fi_buffer_slice(&app->out), " "))
        app->out.length--;
    cli_print(app, "\n");
}

void print_card_table(cli *app, const card_selection *cards)
{
    size_t rows = cards->count + 1;
    const char **cells = FI_NEW(app->arena, const char *, rows *FACTS);
    size_t widths[FACTS] = {0};
    for (size_t row = 0; row < rows; row++)
        for (int fact = 0; fact < FACTS; fact++) {
            const char *text = row ? fact_text(app, cards->set, cards->items[row - 1], fact)
                                   : fi_translate(labels[fact], app->language);
            /* The two narrow figures get short headings. */
            if (!row && (fact == WEAPONS || fact == DURABILITY))
                text = fi_arena_print(app->arena, "%.3s", text);
            size_t width = fi_text_width(fi_slice_of(text));
            cells[row * FACTS + (size_t)fact] = text;
            widths[fact] = width > widths[fact] && fact != KEYWORDS ? width : widths[fact];
        }
    for (size_t row = 0; row < rows; row++)
        print_table_row(app, cards->set, cells + row * FACTS, widths, row ? CLI_PLAIN : CLI_BOLD);
    cli_print(app, "\n%zu %s %s\n", cards->count, say(app, "cards of", "cartes de"),
              fi_cardset_describe(cards->set, app->arena));
}

static void print_field(cli *app, const char *label, const char *value)
{
    if (!value || !*value)
        return;
    cli_print(app, "  ");
    cli_cell(app, CLI_DIM, label, 12);
    cli_print(app, "%s\n", value);
}

static void print_section(cli *app, const fi_cardset *set, const char *title, const char *markup)
{
    cli_print(app, "\n");
    cli_paint(app, CLI_BOLD, title);
    cli_print(app, "\n");
    cli_wrap(app, fi_markup_plain(app->arena, set, markup), 2);
}

static void print_rule(cli *app, const fi_cardset *set, const fi_rule *rule, const char *heading)
{
    const char *title = fi_arena_print(app->arena, "%s%s%s%s", heading, rule->date ? ", " : "",
                                       rule->date ? rule->date : "",
                                       rule->summary ? say(app, " (summary)", " (résumé)") : "");
    print_section(app, set, title, fi_translate(rule->text, app->language));
}

static void print_references(cli *app, const fi_cardset *set, const fi_card *card)
{
    fi_rules rules;
    cli_check(app,
              fi_rules_load(&app->context, set, FI_OF_KIND(FI_GLOSSARY) | FI_OF_KIND(FI_RULING),
                            &rules, &app->error));
    for (size_t i = 0; i < card->keywords.count; i++) {
        const fi_rule *entry = fi_rules_keyword(&rules, card->keywords.items[i]);
        if (entry)
            print_rule(app, set, entry, fi_translate(entry->title, app->language));
    }
    for (size_t i = 0; i < rules.count; i++)
        if (fi_rule_concerns(&rules.items[i], set, app->arena, card))
            print_rule(app, set, &rules.items[i],
                       fi_arena_print(app->arena, "%s %s", say(app, "Ruling:", "Jugement :"),
                                      fi_translate(rules.items[i].title, app->language)));
}

void print_card(cli *app, const fi_cardset *set, const fi_card *card)
{
    const char *text = fi_translate(card->text, app->language);
    const char *summary = fi_translate(card->summary, app->language);
    cli_paint(app, CLI_BOLD, fi_card_name(card, app->language));
    cli_print(app, "%s\n", set->made_up ? say(app, " (a made-up card)", " (carte inventée)") : "");
    if (card->name[FI_FRENCH])
        print_field(app, say(app, "In French", "En anglais"),
                    card->name[app->language == FI_FRENCH ? FI_ENGLISH : FI_FRENCH]);
    print_field(app, say(app, "Formerly", "Autrefois"),
                fi_names_join(&card->former_names, app->arena, ", "));
    for (int fact = FACTION; fact < FACTS; fact++)
        if (game_has(set, fact) || fact == FIGURES)
            print_field(app, fi_translate(labels[fact], app->language),
                        fact_text(app, set, card, fact));
    print_field(app, say(app, "Tags", "Étiquettes"), fi_names_join(&card->tags, app->arena, ", "));
    print_field(app, "Sources", fi_names_join(&card->sources, app->arena, ", "));
    print_field(app, say(app, "Card set", "Jeu"), fi_cardset_describe(set, app->arena));
    if (text && *text)
        print_section(app, set, say(app, "Text", "Texte"), text);
    else if (!text && summary)
        print_section(
            app, set,
            say(app, "Summary, not the card's text", "Résumé, et non le texte de la carte"),
            summary);
    print_references(app, set, card);
}
