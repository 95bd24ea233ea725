/* Entries in words. */
#include "fi-rules/fi-rules.h"
#include "reference/cards.h"

#include <fi/markup.h>
#include <fi/text.h>

#include <string.h>

enum { INDENT = 2, MOST_TITLES = 10 };

static const struct {
    const char *one[FI_LANGUAGES], *all[FI_LANGUAGES];
} kind_words[FI_RULE_KINDS] = {
    [FI_RULE] = {{"rule", "règle"}, {"Rules", "Règles"}},
    [FI_GLOSSARY] = {{"glossary", "glossaire"}, {"Glossary", "Glossaire"}},
    [FI_RULING] = {{"ruling", "jugement"}, {"Rulings", "Jugements"}},
    [FI_REMINDER] = {{"reminder", "aide-mémoire"}, {"Reminders", "Aide-mémoire"}},
    [FI_LORE] = {{"lore", "univers"}, {"Lore", "Univers"}},
};

static const char *say(const cli *app, const char *english, const char *french)
{
    return app->language == FI_FRENCH ? french : english;
}

static const char *plain_text(cli *app, const fi_cardset *set, const fi_rule *rule)
{
    return fi_markup_plain(app->arena, set, fi_translate(rule->text, app->language));
}

static void print_heading(cli *app, const fi_rule *rule)
{
    fi_names labels = {0};
    fi_names_add(&labels, app->arena, kind_words[rule->kind].one[app->language]);
    if (rule->date)
        fi_names_add(&labels, app->arena, rule->date);
    if (rule->summary)
        fi_names_add(&labels, app->arena, say(app, "summary", "résumé"));
    cli_paint(app, CLI_BOLD, fi_translate(rule->title, app->language));
    cli_paint(app, CLI_DIM,
              fi_arena_print(app->arena, " (%s)", fi_names_join(&labels, app->arena, ", ")));
    cli_print(app, "\n");
}

/* An item's text is wrapped as a block, and its marker stands in for the first line's indent. */
static void print_paragraph(cli *app, const char *paragraph)
{
    if (!*paragraph) {
        cli_print(app, "\n");
        return;
    }
    fi_slice marker = {paragraph, fi_markup_marker_length(fi_slice_of(paragraph))};
    size_t indent = INDENT + fi_text_width(marker);
    cli_print(app, "%*s%.*s", INDENT, "", (int)marker.length, marker.data);
    size_t start = app->out.length;
    cli_wrap(app, paragraph + marker.length, indent);
    app->out.length -= indent;
    memmove(app->out.data + start, app->out.data + start + indent, app->out.length - start);
}

static void print_entry(cli *app, const fi_cardset *set, const fi_rule *rule)
{
    print_heading(app, rule);
    fi_slice rest = fi_slice_trim(fi_slice_of(plain_text(app, set, rule)));
    for (fi_slice paragraph; fi_slice_next(&rest, '\n', &paragraph);)
        print_paragraph(app, fi_arena_copy(app->arena, fi_slice_trim(paragraph)));
    fi_names cards = fi_rule_card_names(app->arena, set, rule, app->language);
    if (cards.count)
        print_paragraph(app, fi_arena_print(app->arena, "%s %s", say(app, "Cards:", "Cartes :"),
                                            fi_names_join(&cards, app->arena, ", ")));
}

static void print_titles_from(cli *app, const fi_rules *rules, size_t first)
{
    size_t left = rules->count - first;
    cli_print(app, "\n%zu %s\n", left,
              say(app, "more (--all shows them):", "de plus (--all les montre) :"));
    for (size_t i = 0; i < left && i < MOST_TITLES; i++) {
        cli_print(app, "%*s", INDENT, "");
        print_heading(app, &rules->items[first + i]);
    }
    if (left > MOST_TITLES)
        cli_print(app, "%*s…\n", INDENT, "");
}

void print_entries(cli *app, const fi_cardset *set, const fi_rules *rules, size_t whole)
{
    for (size_t i = 0; i < rules->count && i < whole; i++) {
        cli_print(app, "%s", i ? "\n" : "");
        print_entry(app, set, &rules->items[i]);
    }
    if (rules->count > whole)
        print_titles_from(app, rules, whole);
}

static void print_kind(cli *app, const fi_rules *rules, fi_rule_kind kind)
{
    fi_names titles = {0};
    bool summaries = false;
    for (size_t i = 0; i < rules->count; i++) {
        if (rules->items[i].kind != kind)
            continue;
        fi_names_add(&titles, app->arena, fi_translate(rules->items[i].title, app->language));
        summaries |= rules->items[i].summary;
    }
    if (!titles.count)
        return;
    cli_paint(app, CLI_BOLD, kind_words[kind].all[app->language]);
    cli_paint(app, CLI_DIM,
              fi_arena_print(app->arena, " (%zu%s)", titles.count,
                             summaries ? say(app, ", summaries", ", résumés") : ""));
    cli_print(app, "\n");
    cli_wrap(app, fi_names_join(&titles, app->arena, "\u00A0· "), INDENT);
    cli_print(app, "\n");
}

void print_contents(cli *app, const fi_rules *rules)
{
    for (fi_rule_kind kind = 0; kind < FI_RULE_KINDS; kind++)
        print_kind(app, rules, kind);
    cli_print(app, "%s\n",
              say(app, "fi-rules WORDS finds an entry, and fi-rules --all shows every one.",
                  "fi-rules MOTS cherche une entrée, et fi-rules --all les montre toutes."));
}
