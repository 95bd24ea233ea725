#include "cards/sets/facts.h"

#include "base/core/language.h"
#include "base/text/text.h"

#include <fi/markup.h>

#include <string.h>

const char *fi_fact_label(fi_fact fact)
{
    static const char *const labels[FI_FACTS] = {
        N_("Name"),   N_("Faction"), N_("Type"),       N_("Rarity"),   N_("Cost"),
        N_("Income"), N_("Weapons"), N_("Durability"), N_("Keywords"), N_("Figures"),
    };
    return _(labels[fact]);
}

bool fi_game_has_fact(const fi_cardset *set, fi_fact fact)
{
    if (fact == FI_FACT_RARITY)
        return set->rarities.count;
    return fact < FI_FACT_COST || fact == FI_FACT_KEYWORDS ||
           (fact == FI_FACT_FIGURES) == !*set->resources;
}

static const char *term_name(const fi_terms *terms, int term, fi_language language)
{
    return term == FI_UNKNOWN ? FI_UNKNOWN_MARK : fi_translate(terms->items[term].name, language);
}

static const char *figure_text(fi_arena *arena, int figure)
{
    if (figure < 0)
        return figure == FI_UNKNOWN ? FI_UNKNOWN_MARK : "";
    return fi_arena_print(arena, "%d", figure);
}

static const char *other_figures(fi_arena *arena, const fi_card *card)
{
    fi_names figures = {0};
    for (size_t i = 0; i < card->figure_count; i++)
        fi_names_add(&figures, arena,
                     fi_arena_print(arena, card->figures[i].is_none ? "%s none" : "%s %d",
                                    card->figures[i].name, card->figures[i].value));
    return fi_names_join(&figures, arena, ", ");
}

const char *fi_fact_text(const fi_card_wording *wording, const fi_card *card, fi_fact fact)
{
    const fi_cardset *set = wording->set;
    switch (fact) {
    case FI_FACT_NAME: return fi_card_name(card, wording->language);
    case FI_FACT_FACTION: return term_name(&set->factions, card->faction, wording->language);
    case FI_FACT_TYPE: return term_name(&set->types, card->type, wording->language);
    case FI_FACT_RARITY: return term_name(&set->rarities, card->rarity, wording->language);
    case FI_FACT_COST: return card->cost ? card->cost : FI_UNKNOWN_MARK;
    case FI_FACT_INCOME: return card->income ? card->income : FI_UNKNOWN_MARK;
    case FI_FACT_WEAPONS: return figure_text(wording->arena, card->weapons);
    case FI_FACT_DURABILITY: return figure_text(wording->arena, card->durability);
    case FI_FACT_KEYWORDS:
        return card->keywords_known ? fi_names_join(&card->keywords, wording->arena, ", ")
                                    : FI_UNKNOWN_MARK;
    default: return other_figures(wording->arena, card);
    }
}

static const char *plain(const fi_card_wording *wording, const char *const texts[FI_LANGUAGES])
{
    const char *markup = fi_translate(texts, wording->language);
    return markup ? fi_markup_plain(wording->arena, wording->set, markup) : NULL;
}

const char *fi_card_plain_text(const fi_card_wording *wording, const fi_card *card)
{
    return plain(wording, card->text);
}

const char *fi_card_paraphrase(const fi_card_wording *wording, const fi_card *card)
{
    const char *summary =
        fi_translate(card->text, wording->language) ? NULL : plain(wording, card->summary);
    return summary && *summary ? summary : NULL;
}

/* A translated text names its keywords in its own language, so the English one is asked. */
static const char *unsaid_keywords(const fi_card_wording *wording, const fi_card *card)
{
    fi_arena *arena = wording->arena;
    const char *text =
        fi_card_plain_text(&(fi_card_wording){arena, wording->set, FI_ENGLISH}, card);
    const char *said = fi_text_key(arena, fi_slice_of(text));
    fi_names unsaid = {0};
    for (size_t i = 0; i < card->keywords.count; i++)
        if (!strstr(said, fi_text_key(arena, fi_slice_of(card->keywords.items[i]))))
            fi_names_add(&unsaid, arena, card->keywords.items[i]);
    return fi_names_join(&unsaid, arena, ", ");
}

const char *fi_card_in_brief(const fi_card_wording *wording, const fi_card *card)
{
    fi_arena *arena = wording->arena;
    const char *text = fi_card_plain_text(wording, card);
    const char *paraphrase = fi_card_paraphrase(wording, card);
    if (paraphrase)
        text = fi_arena_print(arena, "%s%s", _("Paraphrase: "), paraphrase);
    const char *lines = fi_arena_print(arena, "%s\n%s", unsaid_keywords(wording, card),
                                       text ? text : _("(text unknown)"));
    const fi_names paragraphs = fi_names_split(arena, lines, '\n');
    return fi_text_line(arena, fi_slice_of(fi_names_join(&paragraphs, arena, " / ")));
}

bool fi_card_is_only_text(const fi_cardset *set, const fi_card *card)
{
    /* A game that marks no type as deployed has not said which cards stay in play. */
    bool tells_apart = false;
    for (size_t i = 0; i < set->types.count; i++)
        tells_apart |= set->types.items[i].deployed;
    return tells_apart && card->type != FI_UNKNOWN && !set->types.items[card->type].deployed;
}
