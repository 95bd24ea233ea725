#include "base/text/pattern.h"
#include "cards/query/tree.h"
#include "cards/sets/figures.h"

#include <fi/markup.h>

#include <string.h>

static fi_truth truth(bool holds)
{
    return holds ? FI_TRUE : FI_FALSE;
}

static fi_truth either(fi_truth one, fi_truth other)
{
    return one > other ? one : other;
}

static fi_truth match_term(int term, const fi_query *query)
{
    return term == FI_UNKNOWN ? FI_MAYBE : truth(term == query->number);
}

static const char *letters_of(const fi_card *card, fi_field field)
{
    return field == FI_FIELD_COST ? card->cost : card->income;
}

static int figure_of(const fi_card *card, fi_field field, const char *id)
{
    if (field == FI_FIELD_OF_GAME) {
        const fi_figure *figure = fi_card_figure(card, id);
        if (!figure || figure->is_none)
            return figure ? FI_NONE : FI_UNKNOWN;
        /* One below zero keeps its order, clear of the two marks. */
        return figure->value < 0 ? figure->value + FI_NONE : figure->value;
    }
    if (fi_field_has_letters(field))
        return fi_card_units(letters_of(card, field));
    return field == FI_FIELD_WEAPONS ? card->weapons : card->durability;
}

/* A figure that the card cannot have settles the matter, whatever the other one is. */
static fi_truth match_figure(long figure, long other, const fi_query *query)
{
    if (figure == FI_NONE || other == FI_NONE)
        return FI_FALSE;
    if (figure == FI_UNKNOWN || other == FI_UNKNOWN)
        return FI_MAYBE;
    if (figure == other)
        return truth(query->accepts & ACCEPTS_EQUAL);
    return truth(query->accepts & (figure < other ? ACCEPTS_LESS : ACCEPTS_MORE));
}

static fi_truth match_letters(const char *letters, const fi_query *query)
{
    if (!letters)
        return FI_MAYBE;
    fi_resources surplus = {0};
    fi_resources_add(&surplus, letters, 1);
    fi_resources_add(&surplus, query->key, -1);
    unsigned outcome = 0;
    for (size_t i = 0; i < FI_COUNT(surplus.units); i++)
        if (surplus.units[i])
            outcome |= surplus.units[i] < 0 ? ACCEPTS_LESS : ACCEPTS_MORE;
    if (outcome == (ACCEPTS_LESS | ACCEPTS_MORE))
        outcome = ACCEPTS_APART;
    return truth(query->accepts & (outcome ? outcome : ACCEPTS_EQUAL));
}

static fi_truth match_inside(const char *text, const fi_query *query, fi_arena *scratch)
{
    if (!text)
        return FI_FALSE;
    if (query->pattern)
        return fi_pattern_match(query->pattern, text);
    fi_slice whole = fi_slice_of(text);
    return truth(
        strstr(query->number ? fi_text_spelling(scratch, whole) : fi_text_key(scratch, whole),
               query->key));
}

static fi_truth match_texts(const char *const texts[FI_LANGUAGES], const fi_query *query,
                            fi_arena *scratch)
{
    fi_truth found = FI_FALSE;
    for (int language = 0; language < FI_LANGUAGES && found != FI_TRUE; language++) {
        const char *text = texts[language];
        if (text && query->field == FI_FIELD_TEXT)
            text = fi_markup_plain(scratch, query->set, text);
        found = either(found, match_inside(text, query, scratch));
    }
    return found;
}

static fi_truth match_text(const fi_card *card, const fi_query *query, fi_arena *scratch)
{
    if (card->text[FI_ENGLISH])
        return match_texts(card->text, query, scratch);
    return query->mode == FI_SEARCH_SUMMARIES
               ? either(FI_MAYBE, match_texts(card->summary, query, scratch))
               : FI_MAYBE;
}

/* A keyword matches with or without its number; a tag matches by any part. */
static fi_truth match_label(const char *label, const fi_query *query, fi_arena *scratch)
{
    if (query->pattern || query->field == FI_FIELD_TAG)
        return match_inside(label, query, scratch);
    fi_slice key = fi_slice_of(fi_text_key(scratch, fi_slice_of(label)));
    bool numbered = fi_slice_ends_with_any(fi_slice_of(query->key), "0123456789");
    return truth(fi_slice_skip(&key, query->key) &&
                 strspn(key.data, numbered ? "" : "0123456789") == key.length);
}

static fi_truth match_labels(const fi_names *labels, bool known, const fi_query *query,
                             fi_arena *scratch)
{
    fi_truth found = known ? FI_FALSE : FI_MAYBE;
    for (size_t i = 0; i < labels->count && found != FI_TRUE; i++)
        found = either(found, match_label(labels->items[i], query, scratch));
    return found;
}

static fi_truth match(const fi_query *query, const fi_card *card, fi_arena *scratch);

static fi_truth match_parts(const fi_query *query, const fi_card *card, fi_arena *scratch)
{
    fi_truth settling = truth(query->kind == QUERY_ANY);
    fi_truth result = truth(query->kind == QUERY_ALL);
    for (size_t i = 0; i < query->count && result != settling; i++) {
        fi_truth part = match(&query->parts[i], card, scratch);
        if (part == settling || part == FI_MAYBE)
            result = part;
    }
    return result;
}

/* The first rarity is the ordinary one. A format may set other limits, but makes no card rare. */
static fi_truth match_rare(const fi_terms *rarities, const fi_card *card)
{
    if (card->rarity == FI_UNKNOWN)
        return FI_MAYBE;
    return truth(rarities->items[card->rarity].copies < rarities->items[0].copies);
}

static fi_truth match_property(const fi_query *query, const fi_card *card)
{
    if (query->number == IS_OPENER)
        return fi_card_is_opener(query->set, card);
    if (query->number == IS_RARE)
        return match_rare(&query->set->rarities, card);
    /* A sync makes every card known, so a verdict cannot count on one that is not. */
    if (fi_card_is_known(card))
        return FI_TRUE;
    return query->mode == FI_FACTS_ONLY ? FI_MAYBE : FI_FALSE;
}

static fi_truth match_value(const fi_query *query, const fi_card *card, fi_arena *scratch)
{
    switch (query->field) {
    case FI_FIELD_FACTION: return match_term(card->faction, query);
    case FI_FIELD_TYPE: return match_term(card->type, query);
    case FI_FIELD_RARITY: return match_term(card->rarity, query);
    case FI_FIELD_KEYWORD:
        return match_labels(&card->keywords, card->keywords_known, query, scratch);
    case FI_FIELD_TAG: return match_labels(&card->tags, card->tags_known, query, scratch);
    case FI_FIELD_NAME: /* A name that the set lacks may be a card's name in the other language. */
        return either(match_texts(card->name, query, scratch),
                      fi_card_is_listed(card) ? FI_FALSE : FI_MAYBE);
    case FI_FIELD_TEXT: return match_text(card, query, scratch);
    case FI_FIELD_IS: return match_property(query, card);
    case FI_FIELD_ROLE: return fi_card_has_role(card, query->role);
    default: return match_figure(figure_of(card, query->field, query->id), query->number, query);
    }
}

static fi_truth match_plainly(const fi_query *query, const fi_card *card, fi_arena *scratch)
{
    switch (query->kind) {
    case QUERY_VALUE: return match_value(query, card, scratch);
    case QUERY_FIGURES:
        return match_figure(figure_of(card, query->field, query->id),
                            figure_of(card, query->other_figure, query->other_id), query);
    case QUERY_LETTERS: return match_letters(letters_of(card, query->field), query);
    default: return match_parts(query, card, scratch);
    }
}

static fi_truth match(const fi_query *query, const fi_card *card, fi_arena *scratch)
{
    fi_truth result = match_plainly(query, card, scratch);
    return query->negated ? (fi_truth)(FI_TRUE - result) : result;
}

void fi_query_renew(const fi_query *query)
{
    if (query->pattern)
        fi_pattern_renew(query->pattern);
    for (size_t i = 0; i < query->count; i++)
        fi_query_renew(&query->parts[i]);
}

bool fi_query_is_spent(const fi_query *query)
{
    bool is_spent = query->pattern && fi_pattern_is_spent(query->pattern);
    for (size_t i = 0; i < query->count; i++)
        is_spent |= fi_query_is_spent(&query->parts[i]);
    return is_spent;
}

fi_truth fi_query_match(const fi_query *query, const fi_card *card)
{
    fi_arena scratch = {0};
    fi_truth result = match(query, card, &scratch);
    fi_arena_release(&scratch);
    return result;
}
