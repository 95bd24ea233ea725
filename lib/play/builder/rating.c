/* A card's figures against its cost. The weights are ours. */
#include "play/builder/rating.h"

#include "play/builder/problem.h"

#include <string.h>

enum {
    PER_WEAPON = 40,
    PER_INCOME = 130,
    PER_ARMED_DURABILITY = 8,
    PER_UNARMED_DURABILITY = 20,
    PER_KEYWORD_POINT = 25,
    PRICE_OF_A_SLOT = 200,
    PRICE_OF_A_UNIT = 85,
    PRICE_OF_A_ONE_USE_UNIT = 25, /* the text is taken to repay the rest */
    PRICE_OF_ANOTHER_RESOURCE = 40,
    LOWEST_KNOWN = FI_RATING_MAX / 4,
    LARGEST_FIGURE = 1000,
};

static long figure(long value)
{
    return fi_least(fi_most(value, 0), LARGEST_FIGURE);
}

/* The N of keywords such as "Bombard N". One without a number may as well be a drawback. */
static long keyword_points(const fi_card *card)
{
    long points = 0;
    for (size_t i = 0; i < card->keywords.count; i++) {
        long number;
        if (fi_slice_number(fi_slice_trim(fi_slice_of(strrchr(card->keywords.items[i], ' '))), 0,
                            LARGEST_FIGURE, &number))
            points += number;
    }
    return figure(points);
}

static long further_resources(const fi_cardset *set, const char *cost)
{
    long kinds = 0;
    for (const char *letter = set->resources; cost && *letter; letter++)
        kinds += *letter != set->wild && strchr(cost, *letter);
    return fi_most(kinds - 1, 0);
}

static long surplus(const fi_cardset *set, const fi_card *card)
{
    const fi_term *type = &set->types.items[card->type];
    const long units = figure(fi_card_units(card->cost));
    if (!type->deployed)
        return -PRICE_OF_A_ONE_USE_UNIT * units;
    return PER_WEAPON * figure(card->weapons) + PER_INCOME * figure(fi_card_units(card->income)) +
           (type->armed ? PER_ARMED_DURABILITY : PER_UNARMED_DURABILITY) *
               figure(card->durability) +
           PER_KEYWORD_POINT * keyword_points(card) - PRICE_OF_A_SLOT - PRICE_OF_A_UNIT * units;
}

int fi_card_rating(const fi_cardset *set, const fi_card *card)
{
    if (card->type == FI_UNKNOWN)
        return 0;
    long rating = FI_RATING_FAIR + surplus(set, card) -
                  PRICE_OF_ANOTHER_RESOURCE * further_resources(set, card->cost);
    rating = fi_least(fi_most(rating, LOWEST_KNOWN), FI_RATING_MAX);
    if (fi_card_is_known(card))
        return (int)rating;
    return (int)(rating * (LOWEST_KNOWN - 1) / FI_RATING_MAX / (card->cost ? 1 : 2));
}
