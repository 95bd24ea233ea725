/* Cards as JSON. */
#include "cards/sets/private.h"

#include <jansson.h>

static void set_text(json_t *object, const char *key, const char *text)
{
    if (text)
        json_object_set_new(object, key, fi_json_text(text));
}

static void set_term(json_t *object, const char *key, const fi_terms *terms, int term)
{
    set_text(object, key, term == FI_UNKNOWN ? NULL : terms->items[term].id);
}

/* "None" needs saying only where the card's type does not imply it. */
static void set_figure(json_t *object, const char *key, int figure, bool expected)
{
    if (figure >= 0)
        json_object_set_new(object, key, json_integer(figure));
    else if (figure == FI_NONE && expected)
        set_text(object, key, "");
}

static void set_names(json_t *object, const char *key, const fi_names *names, bool known)
{
    if (known)
        json_object_set_new(object, key, fi_json_names(names));
}

static void set_figures(json_t *object, const fi_cardset *set, const fi_card *card)
{
    const fi_term *type = card->type == FI_UNKNOWN ? NULL : &set->types.items[card->type];
    set_figure(object, "weapons", card->weapons, !type || type->armed);
    set_figure(object, "durability", card->durability, !type || type->deployed);
    if (!card->figure_count)
        return;
    json_t *figures = json_object();
    for (size_t i = 0; i < card->figure_count; i++)
        json_object_set_new(figures, card->figures[i].name,
                            card->figures[i].is_none ? json_string("")
                                                     : json_integer(card->figures[i].value));
    json_object_set_new(object, "figures", figures);
}

json_t *fi_json_card_facts(const fi_cardset *set, const fi_card *card)
{
    json_t *object = json_object();
    set_text(object, "name", card->name[FI_ENGLISH]);
    set_text(object, "name_fr", card->name[FI_FRENCH]);
    set_term(object, "faction", &set->factions, card->faction);
    set_term(object, "type", &set->types, card->type);
    set_term(object, "rarity", &set->rarities, card->rarity);
    set_text(object, "cost", card->cost);
    set_text(object, "income", card->income);
    set_figures(object, set, card);
    set_names(object, "keywords", &card->keywords, card->keywords_known);
    set_names(object, "tags", &card->tags, card->tags_known);
    set_text(object, "text", card->text[FI_ENGLISH]);
    set_text(object, "text_fr", card->text[FI_FRENCH]);
    set_text(object, "summary", card->summary[FI_ENGLISH]);
    set_text(object, "summary_fr", card->summary[FI_FRENCH]);
    set_names(object, "sources", &card->sources, card->sources.count);
    set_text(object, "uuid", card->uuid);
    set_names(object, "former_names", &card->former_names, card->former_names.count);
    if (card->namesakes)
        json_object_set_new(object, "namesakes", json_integer(card->namesakes));
    return object;
}

json_t *fi_json_card(const fi_cardset *set, const fi_card *card)
{
    json_t *object = fi_json_card_facts(set, card);
    const fi_card_design design = fi_card_design_of(set, card);
    const fi_expansion *adder = fi_card_added_by(set, card),
                       *changer = fi_card_changed_by(set, card);
    set_text(object, "art", design.art);
    set_text(object, "flavor", design.flavor[FI_ENGLISH]);
    set_text(object, "flavor_fr", design.flavor[FI_FRENCH]);
    set_text(object, "artist", design.artist);
    set_text(object, "mark", design.mark);
    set_text(object, "added_by", adder ? adder->file : NULL);
    set_text(object, "changed_by", changer ? changer->file : NULL);
    return object;
}
