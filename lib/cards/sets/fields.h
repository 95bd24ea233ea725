/* The names by which queries and sorting ask for a card's facts. */
#ifndef FI_SETS_FIELDS_H
#define FI_SETS_FIELDS_H

#include <fi/cards.h>

typedef enum {
    FI_FIELD_FACTION,
    FI_FIELD_TYPE,
    FI_FIELD_RARITY,
    FI_FIELD_ROLE,
    FI_FIELD_IS,
    FI_FIELD_KEYWORD,
    FI_FIELD_TAG,
    FI_FIELD_NAME,
    FI_FIELD_TEXT,
    FI_FIELD_COST,
    FI_FIELD_INCOME,
    FI_FIELD_WEAPONS,
    FI_FIELD_DURABILITY,
    FI_FIELDS,
    FI_FIELD_OF_GAME, /* a figure that only the set's game has; a query keeps its id */
} fi_field;

/* The field with this English, French or short name, whatever its case and accents; or FI_FIELDS.
 */
fi_field fi_field_find(fi_arena *scratch, fi_slice word);
/* Its English name. */
const char *fi_field_id(fi_field field);
/* For a message about a word that names no field. */
const char *fi_field_advice(fi_arena *arena, const char *word);
/* The set's factions, types or rarities; NULL for any other field. */
const fi_terms *fi_field_terms(const fi_cardset *set, fi_field field);

/* Whether its values are a few words that can be listed. */
static inline bool fi_field_has_choices(fi_field field)
{
    return field <= FI_FIELD_IS;
}

static inline bool fi_field_is_figure(fi_field field)
{
    return (field >= FI_FIELD_COST && field <= FI_FIELD_DURABILITY) || field == FI_FIELD_OF_GAME;
}

static inline bool fi_field_has_letters(fi_field field)
{
    return field == FI_FIELD_COST || field == FI_FIELD_INCOME;
}

#endif
