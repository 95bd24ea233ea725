/* What reference cards say. */
#include "print/job.h"

#include <string.h>

static const char *topic_name(const fi_print_job *job, fi_rule_kind topic)
{
    static const char *const names[FI_RULE_KINDS][FI_LANGUAGES] = {
        [FI_RULE] = {"Rules", "Règles"},      [FI_GLOSSARY] = {"Glossary", "Glossaire"},
        [FI_RULING] = {"Ruling", "Jugement"}, [FI_REMINDER] = {"Reminder", "Aide-mémoire"},
        [FI_LORE] = {"Lore", "Univers"},
    };
    return fi_job_translate(job, names[topic]);
}

static const char *title_of(const fi_print_job *job, const fi_rule *rule)
{
    const char *title = fi_job_translate(job, rule->title);
    return title && *title ? title : topic_name(job, rule->kind);
}

static void add_text(fi_print_job *job, print_item *item, const fi_rule *rule)
{
    fi_spans spans = fi_markup_parse(&job->arena, item->set, fi_job_translate(job, rule->text));
    for (size_t i = 0; i < spans.count; i++)
        FI_PUSH(&job->arena, item->text.items, item->text.count) = spans.items[i];
    if (rule->summary)
        item->footer = SAY(job, "Summary, not the official text", "Résumé, pas le texte officiel");
}

static void add_diagram(fi_print_job *job, print_item *item, const fi_format *format,
                        const char *diagram)
{
    enum { MOST_LANES = 12 };
    if (strcmp(diagram, "grid") != 0)
        fi_job_warn(job, "\"%s\": there is no diagram \"%s\"; use grid", item->title, diagram);
    else if (format->play.lanes < 1 || format->play.lanes > MOST_LANES)
        fi_job_warn(job, "\"%s\": the diagram is left out; it needs a format with 1 to %d lanes",
                    item->title, MOST_LANES);
    else
        item->lanes = format->play.lanes;
}

static print_item *entry_card(fi_print_job *job, const fi_format *format, const fi_rule *rule)
{
    print_item *item = fi_job_new_item(job, ITEM_REFERENCE, format->set);
    item->topic = rule->kind;
    item->title = title_of(job, rule);
    item->subtitle = topic_name(job, rule->kind);
    if (rule->date)
        item->subtitle = fi_arena_print(&job->arena, "%s · %s", item->subtitle, rule->date);
    if (job->options.pictures)
        item->picture = fi_job_translate(job, rule->image);
    if (rule->diagram)
        add_diagram(job, item, format, rule->diagram);
    if (rule->cards.count) {
        fi_job_add_words(job, &item->text, fi_names_join(&rule->cards, &job->arena, ", "), true);
        fi_job_add_words(job, &item->text, "\n", false);
    }
    add_text(job, item, rule);
    return item;
}

static print_item *glossary_card(fi_print_job *job, const fi_cardset *set)
{
    print_item *item = fi_job_new_item(job, ITEM_REFERENCE, set);
    item->topic = FI_GLOSSARY;
    item->title = topic_name(job, FI_GLOSSARY);
    item->subtitle = fi_job_game_title(set);
    return item;
}

static void add_definition(fi_print_job *job, print_item *glossary, const fi_rule *rule)
{
    const char *term = title_of(job, rule), *colon = SAY(job, ": ", "\u00A0: ");
    const char *numbered = fi_arena_print(&job->arena, "%s N", term);
    fi_slice rest = fi_slice_of(fi_job_translate(job, rule->text));
    fi_rule entry = *rule;
    /* A keyword's text opens with its name and number, which would then be there twice. */
    if (fi_slice_skip(&rest, numbered) &&
        (fi_slice_skip(&rest, ": ") || fi_slice_skip(&rest, " : "))) {
        term = numbered;
        entry.text[job->options.language] = rest.data;
    }
    fi_job_add_words(job, &glossary->text, term, true);
    fi_job_add_words(job, &glossary->text, colon, false);
    add_text(job, glossary, &entry);
    fi_job_add_words(job, &glossary->text, "\n", false);
}

bool fi_print_add_rules(fi_print_job *job, const fi_format *format, const fi_rules *rules,
                        fi_error *error)
{
    print_item *glossary = NULL;
    bool added = true;
    for (size_t i = 0; added && i < rules->count; i++) {
        const fi_rule *rule = &rules->items[i];
        if (rule->kind != FI_GLOSSARY) {
            added = fi_job_add(job, entry_card(job, format, rule), 1, error);
            continue;
        }
        if (!glossary) {
            glossary = glossary_card(job, format->set);
            added = fi_job_add(job, glossary, 1, error);
        }
        add_definition(job, glossary, rule);
    }
    return added;
}
