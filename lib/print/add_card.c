/* What a game card says. */
#include "print/job.h"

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

static void add_text(fi_print_job *job, print_item *item)
{
    const char *text = fi_job_translate(job, item->card->text);
    const char *summary = fi_job_translate(job, item->card->summary);
    if (text) {
        fi_job_add_markup(job, item, text);
        return;
    }
    fi_job_add_heading(job, item, &item->card->keywords);
    if (!summary || !*summary) {
        fi_job_add_words(job, &item->text, SAY(job, "Text: ?", "Texte : ?"), false);
        return;
    }
    item->caption = SAY(job, "Summary, not the card’s text", "Résumé, pas le texte de la carte");
    fi_job_add_markup(job, item, summary);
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

/* A card that never stays in play does not show that it lacks this figure. */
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
    return fi_job_add_figures(job, *item, error) && fi_job_add(job, *item, copies, error);
}
