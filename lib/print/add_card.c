/* What a game card says. */
#include "print/job.h"

#include <string.h>

static const char *term_name(const fi_print_job *job, const fi_terms *terms, int index,
                             const char *unknown)
{
    return index >= 0 ? fi_job_translate(job, terms->items[index].name) : unknown;
}

static const char *faction_and_type(fi_print_job *job, const fi_cardset *set, const fi_card *card)
{
    return fi_arena_print(&job->arena, "%s · %s",
                          term_name(job, &set->factions, card->faction, "Faction ?"),
                          term_name(job, &set->types, card->type, "Type ?"));
}

/* A game's first rarity is its ordinary one, which cards do not show. */
static const char *rarity_label(fi_print_job *job, const fi_cardset *set, const fi_card *card)
{
    if (!set->rarities.count || card->rarity == 0)
        return NULL;
    return fi_job_capitals(
        job, term_name(job, &set->rarities, card->rarity, SAY(job, "Rarity ?", "Rareté ?")));
}

static void add_keywords(fi_print_job *job, print_item *item)
{
    const fi_names *keywords = &item->card->keywords;
    if (!keywords->count)
        return;
    fi_job_add_words(job, &item->text, fi_names_join(keywords, &job->arena, ", "), true);
    fi_job_add_words(job, &item->text, "\n", false);
}

static void add_text(fi_print_job *job, print_item *item)
{
    const char *text = fi_job_translate(job, item->card->text);
    const char *summary = fi_job_translate(job, item->card->summary);
    if (text) {
        item->text = fi_markup_parse(&job->arena, item->set, text);
        return;
    }
    add_keywords(job, item);
    if (!summary || !*summary) {
        fi_job_add_words(job, &item->text, SAY(job, "Text: ?", "Texte : ?"), false);
        return;
    }
    item->caption = SAY(job, "Summary, not the card’s text", "Résumé, pas le texte de la carte");
    fi_spans spans = fi_markup_parse(&job->arena, item->set, summary);
    for (size_t i = 0; i < spans.count; i++)
        FI_PUSH(&job->arena, item->text.items, item->text.count) = spans.items[i];
}

static const char *figure_of(fi_print_job *job, const fi_card *card, const char *name)
{
    for (size_t i = 0; i < card->figure_count; i++)
        if (!strcmp(card->figures[i].name, name))
            return fi_arena_print(&job->arena, "%d", card->figures[i].value);
    return "?";
}

/* The figures that any card of the set has, since one that a card lacks is unknown. */
static const fi_names *figure_names(fi_print_job *job, const fi_cardset *set)
{
    fi_slice key = fi_slice_of(fi_arena_print(&job->arena, "%p", (const void *)set));
    const fi_names *known = fi_index_find(&job->cards, key);
    if (known)
        return known;
    fi_names *names = FI_NEW(&job->arena, fi_names, 1);
    fi_index seen = {0};
    for (const fi_card *card = set->cards; card < set->cards + set->count; card++)
        for (size_t i = 0; i < card->figure_count; i++)
            if (!fi_index_add(&seen, &job->arena, fi_slice_of(card->figures[i].name), card))
                fi_names_add(names, &job->arena, card->figures[i].name);
    fi_index_add(&job->cards, &job->arena, key, names);
    return names;
}

static void add_figures(fi_print_job *job, print_item *item)
{
    enum { FEW = 4 };
    const fi_card *card = item->card;
    const fi_names *names = figure_names(job, item->set);
    size_t count = names->count <= FEW ? names->count : card->figure_count;
    for (size_t i = 0; i < count; i++) {
        const char *name = names->count <= FEW ? names->items[i] : card->figures[i].name;
        fi_job_add_value(job, &item->figures, name, figure_of(job, card, name));
    }
}

/* Whether a figure is shown: an unknown one is, in a game where some type has it. */
static bool shows(const print_item *item, int figure, bool weapons)
{
    const fi_terms *types = &item->set->types;
    for (size_t i = 0; figure == FI_UNKNOWN && i < types->count; i++)
        if (weapons ? types->items[i].armed : types->items[i].deployed)
            return true;
    return figure >= 0;
}

/* A card that never stays in play is not told that it has none. */
bool fi_job_shows_income(const print_item *item)
{
    const fi_card *card = item->card;
    return card->type < 0 || item->set->types.items[card->type].deployed ||
           fi_card_units(card->income) != 0;
}

bool fi_job_shows_weapons(const print_item *item)
{
    return shows(item, item->card->weapons, true);
}

bool fi_job_shows_durability(const print_item *item)
{
    return shows(item, item->card->durability, false);
}

static void describe(fi_print_job *job, print_item *item, const fi_card *card)
{
    const fi_cardset *set = item->set;
    bool listed = fi_card_is_listed(card);
    item->card = listed ? card : fi_card_unlisted(&job->arena, fi_slice_of(card->name[FI_ENGLISH]));
    item->title = fi_card_name(item->card, job->options.language);
    item->subtitle = faction_and_type(job, set, card);
    item->rarity = rarity_label(job, set, card);
    if (!listed)
        item->footer = SAY(job, "Not in the card set", "Absente de la liste des cartes");
    else if (set->made_up)
        item->footer = SAY(job, "Made-up practice card", "Carte d’entraînement inventée");
    if (listed && job->options.pictures)
        item->picture = fi_card_image(&job->arena, set, card, job->options.language);
    add_text(job, item);
    add_figures(job, item);
}

bool fi_print_add_card(fi_print_job *job, fi_cardset *set, const fi_card *card, long copies,
                       fi_error *error)
{
    if (!fi_cardset_load_texts(set, error))
        return false;
    fi_slice key =
        fi_slice_of(fi_arena_print(&job->arena, "%p %s", (void *)set, card->name[FI_ENGLISH]));
    print_item *const *known = fi_index_find(&job->cards, key);
    if (known)
        return fi_job_add(job, *known, copies, error);
    print_item **item = FI_NEW(&job->arena, print_item *, 1);
    *item = fi_job_new_item(job, ITEM_CARD, set);
    describe(job, *item, card);
    fi_index_add(&job->cards, &job->arena, key, item);
    return fi_job_add(job, *item, copies, error);
}
