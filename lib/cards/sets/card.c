/* Questions about one card. */
#include "base/text/text.h"
#include "cards/sets/private.h"

#include <string.h>

fi_card fi_card_blank(const char *name, const char *key)
{
    fi_card card = {.name = {name}, .key = key, .changes_economy = FI_MAYBE};
    card.index = card.faction = card.type = card.rarity = FI_UNKNOWN;
    card.weapons = card.durability = FI_UNKNOWN;
    return card;
}

fi_card *fi_card_unlisted(fi_arena *arena, fi_slice name)
{
    fi_card *card = FI_NEW(arena, fi_card, 1);
    *card = fi_card_blank(fi_text_line(arena, name), fi_text_key(arena, name));
    return card;
}

bool fi_card_is_listed(const fi_card *card)
{
    return card->index != FI_UNKNOWN;
}

bool fi_card_is_known(const fi_card *card)
{
    return card->faction != FI_UNKNOWN && card->type != FI_UNKNOWN && card->rarity != FI_UNKNOWN &&
           card->cost && card->income && card->weapons != FI_UNKNOWN &&
           card->durability != FI_UNKNOWN;
}

const char *fi_card_name(const fi_card *card, fi_language language)
{
    return fi_translate(card->name, language);
}

int fi_card_units(const char *letters)
{
    return letters ? (int)strlen(letters) : FI_UNKNOWN;
}

fi_truth fi_card_is_opener(const fi_cardset *set, const fi_card *card)
{
    if ((card->cost && *card->cost) || (card->income && !*card->income) ||
        (card->type != FI_UNKNOWN && !set->types.items[card->type].deployed))
        return FI_FALSE;
    return card->cost && card->income && card->type != FI_UNKNOWN ? FI_TRUE : FI_MAYBE;
}

fi_truth fi_card_has_keyword(const fi_card *card, const char *keyword)
{
    for (size_t i = 0; i < card->keywords.count; i++) {
        fi_slice rest = fi_slice_of(card->keywords.items[i]);
        if (fi_slice_skip(&rest, keyword) && !rest.data[strspn(rest.data, " 0123456789")])
            return FI_TRUE;
    }
    return card->keywords_known ? FI_FALSE : FI_MAYBE;
}

fi_truth fi_card_has_tag(const fi_card *card, const char *tag)
{
    if (fi_names_has(&card->tags, tag))
        return FI_TRUE;
    return card->tags_known ? FI_FALSE : FI_MAYBE;
}

bool fi_card_is_aside(const fi_cardset *set, const fi_card *card)
{
    return set->aside_type && card->type != FI_UNKNOWN &&
           !strcmp(set->types.items[card->type].id, set->aside_type);
}
