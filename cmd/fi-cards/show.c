/* One card in full, for a person to read. */
#include "base/text/text.h"
#include "cards.h"
#include "cards/sets/design.h"
#include "cards/sets/expansion.h"

#include <fi/markup.h>
#include <fi/rules.h>

const char *fact_cell(const fi_card_wording *wording, const fi_card *card, fi_fact fact)
{
    const char *text = fi_fact_text(wording, card, fact);
    return *text || fact >= FI_FACT_KEYWORDS ? text : "-";
}

static void print_field(cli *app, const char *label, const char *value)
{
    cli_print_field(app, 2, label, 12, value && *value ? value : NULL);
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
    const char *title =
        fi_arena_print(app->arena, "%s%s%s%s", heading, rule->date ? ", " : "",
                       rule->date ? rule->date : "", rule->summary ? _(" (summary)") : "");
    print_section(app, set, title, fi_translate(rule->text, app->language));
}

static void print_references(cli *app, const fi_cardset *set, const fi_card *card)
{
    fi_rules rules;
    cli_check(app,
              fi_rules_load(&app->context, app->arena, set,
                            FI_OF_KIND(FI_GLOSSARY) | FI_OF_KIND(FI_RULING), &rules, &app->error));
    for (size_t i = 0; i < card->keywords.count; i++) {
        const fi_rule *entry = fi_rules_keyword(&rules, card->keywords.items[i]);
        if (entry)
            print_rule(app, set, entry, fi_translate(entry->title, app->language));
    }
    for (size_t i = 0; i < rules.count; i++)
        if (fi_rule_concerns(&rules.items[i], set, app->arena, card))
            print_rule(app, set, &rules.items[i],
                       fi_arena_print(app->arena, _("Ruling: %s"),
                                      fi_translate(rules.items[i].title, app->language)));
}

static void print_design(cli *app, const fi_cardset *set, const fi_card *card)
{
    const fi_card_design design = fi_card_design_of(set, card);
    const char *flavor = fi_translate(design.flavor, app->language);
    print_field(app, _("Flavor"), fi_text_line(app->arena, fi_slice_of(flavor)));
    print_field(app, _("Artist"), fi_text_line(app->arena, fi_slice_of(design.artist)));
    print_field(app, _("Your files"), fi_card_describe_revisions(set, card, app->arena));
}

void print_card(cli *app, const fi_cardset *set, const fi_card *card, const int *ratings)
{
    const char *text = fi_translate(card->text, app->language);
    const char *summary = fi_translate(card->summary, app->language);
    cli_paint(app, CLI_BOLD, fi_card_name(card, app->language));
    cli_print(app, "%s\n",
              fi_card_added_by(set, card) ? _(" (a home-made card)")
              : set->made_up              ? _(" (a made-up card)")
                                          : "");
    if (card->name[FI_FRENCH])
        print_field(app, C_("the name in the other language", "In French"),
                    card->name[app->language == FI_FRENCH ? FI_ENGLISH : FI_FRENCH]);
    print_field(app, _("Formerly"), fi_names_join(&card->former_names, app->arena, ", "));
    for (fi_fact fact = FI_FACT_FACTION; fact < FI_FACTS; fact++)
        if (fi_game_has_fact(set, fact) || fact == FI_FACT_FIGURES)
            print_field(app, fi_fact_label(fact),
                        fact_cell(&(fi_card_wording){app->arena, set, app->language}, card, fact));
    if (fi_rating_among(ratings, card) != FI_UNKNOWN)
        print_field(app, _("Rating"),
                    fi_arena_print(app->arena, _("%d of 1000, by the builder's estimate"),
                                   ratings[card->index]));
    print_field(app, _("Tags"), fi_names_join(&card->tags, app->arena, ", "));
    print_field(app, _("Sources"), fi_names_join(&card->sources, app->arena, ", "));
    print_design(app, set, card);
    print_field(app, _("Card set"), fi_cardset_describe(set, app->arena));
    if (text && *text)
        print_section(app, set, _("Text"), text);
    else if (!text && summary)
        print_section(app, set, _("Summary, not the card's text"), summary);
    print_references(app, set, card);
}
