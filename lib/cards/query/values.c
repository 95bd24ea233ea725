/* What follows a field in a query: a word, a pattern, a number or letters. */
#include "base/core/language.h"
#include "base/text/pattern.h"
#include "cards/query/parser.h"
#include "cards/sets/figures.h"

#include <string.h>

fi_names fi_query_choices(fi_arena *arena, const fi_cardset *set, const fi_traits *traits,
                          fi_field field)
{
    if (field == FI_FIELD_IS)
        return fi_names_split(arena, QUERY_PROPERTIES, ' ');
    if (field != FI_FIELD_ROLE)
        return fi_terms_ids(fi_field_terms(set, field), arena);
    fi_names ids = {0};
    for (size_t i = 0; i < traits->role_count; i++)
        fi_names_add(&ids, arena, traits->roles[i].id);
    return ids;
}

static bool has_key(fi_arena *arena, const char *name, const char *key)
{
    return name && *key && !strcmp(fi_text_key(arena, fi_slice_of(name)), key);
}

static bool is_called(fi_arena *arena, const char *const names[FI_LANGUAGES], const char *key)
{
    return has_key(arena, names[FI_ENGLISH], key) || has_key(arena, names[FI_FRENCH], key);
}

/* An id comes before a name, which another role may share. */
static long find_choice(const query_parser *parser, fi_field field, const fi_names *ids,
                        fi_slice word)
{
    const fi_terms *terms = fi_field_terms(parser->set, field);
    if (terms)
        return fi_terms_find(terms, parser->arena, word);
    const char *key = fi_text_key(parser->arena, word);
    for (size_t i = 0; i < ids->count; i++)
        if (has_key(parser->arena, ids->items[i], key))
            return (long)i;
    for (size_t i = 0; field == FI_FIELD_ROLE && i < ids->count; i++)
        if (is_called(parser->arena, parser->traits->roles[i].name, key))
            return (long)i;
    return FI_UNKNOWN;
}

static bool fail_on_choice(const query_parser *parser, fi_field field, const char *value,
                           const char *advice)
{
    if (field == FI_FIELD_IS)
        return fi_fail(parser->error, _("unknown property \"%s\"; %s"), value, advice);
    return fi_fail(parser->error, _("unknown %s \"%s\"; %s"), fi_field_id(field), value, advice);
}

static bool read_choice(const query_parser *parser, fi_query *term, fi_slice word)
{
    const fi_field field = term->field;
    const fi_names ids = fi_query_choices(parser->arena, parser->set, parser->traits, field);
    term->number = find_choice(parser, field, &ids, word);
    if (term->number == FI_UNKNOWN) {
        const char *shown = fi_text_line(parser->arena, word);
        return fail_on_choice(parser, field, shown, fi_text_advice(parser->arena, shown, &ids));
    }
    if (field == FI_FIELD_IS && term->number == IS_RARE && !parser->set->rarities.count)
        return fi_fail(parser->error, _("the %s set has no rarities"), parser->set->name);
    term->role = field == FI_FIELD_ROLE ? &parser->traits->roles[term->number] : NULL;
    return true;
}

/* The capitals that `word` stands for, as "tt" or "oil" does; or NULL. */
static const char *find_letters(const query_parser *parser, fi_slice word)
{
    const fi_terms *factions = &parser->set->factions;
    const char *key = fi_text_key(parser->arena, word);
    for (size_t i = 0; i < factions->count; i++)
        if (factions->items[i].letter && is_called(parser->arena, factions->items[i].resource, key))
            return fi_arena_print(parser->arena, "%c", factions->items[i].letter);
    char *letters = fi_arena_copy(parser->arena, word);
    for (char *letter = letters; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return *letters && !letters[strspn(letters, parser->set->resources)] ? letters : NULL;
}

bool fi_query_find_field(const query_parser *parser, fi_slice word, fi_field *field,
                         const char **id)
{
    *field = fi_field_find(parser->arena, word);
    if (*field != FI_FIELDS) {
        *id = fi_field_id(*field);
        return true;
    }
    fi_terms figures;
    if (!fi_game_figures(&figures, parser->arena, parser->set, parser->error))
        return false;
    const int place = fi_terms_find(&figures, parser->arena, word);
    if (place != FI_UNKNOWN) {
        *field = FI_FIELD_OF_GAME;
        *id = figures.items[place].id;
    }
    return true;
}

static bool refuse_figure(const query_parser *parser, const fi_query *term)
{
    const char *id = term->id, *letters = parser->set->resources;
    const char *or_letters = fi_field_has_letters(term->field) && *letters
                                 ? fi_arena_print(parser->arena, _(", letters out of %s"), letters)
                                 : "";
    return fi_fail(parser->error,
                   _("%s takes = < <= > or >= and a whole number%s or another figure, as in %s<=2"),
                   id, or_letters, id);
}

static bool read_figure(const query_parser *parser, fi_query *term, query_value value)
{
    if (fi_slice_number(value.text, 0, INT_MAX, &term->number))
        return true;
    if (!fi_query_find_field(parser, value.text, &term->other_figure, &term->other_id))
        return false;
    if (fi_field_is_figure(term->other_figure)) {
        term->kind = QUERY_FIGURES;
        return true;
    }
    term->key = fi_field_has_letters(term->field) ? find_letters(parser, value.text) : NULL;
    if (!term->key)
        return refuse_figure(parser, term);
    term->kind = QUERY_LETTERS;
    term->accepts |= value.follows_colon ? ACCEPTS_MORE : 0;
    return true;
}

static bool read_words(query_parser *parser, fi_query *term, query_value value)
{
    if (term->field == FI_FIELD_TEXT && !fi_cardset_load_texts(parser->set, parser->error))
        return false;
    if (value.is_pattern) {
        term->pattern = parser->last_pattern = fi_pattern_compile_beside(
            parser->arena, value.text, parser->last_pattern, parser->error);
        return term->pattern != NULL;
    }
    /* In a text, and in a word such as "&", the punctuation is what is asked for. */
    term->key = fi_text_key(parser->arena, value.text);
    term->number = term->field == FI_FIELD_TEXT || !*term->key;
    if (term->number)
        term->key = fi_text_spelling(parser->arena, value.text);
    return true;
}

bool fi_query_read_value(query_parser *parser, fi_query *term, query_value value)
{
    if (fi_field_is_figure(term->field))
        return read_figure(parser, term, value);
    if (!fi_field_has_choices(term->field))
        return read_words(parser, term, value);
    if (term->field == FI_FIELD_ROLE && !parser->traits)
        parser->traits = fi_traits_load(parser->arena, parser->set, parser->error);
    if (term->field == FI_FIELD_ROLE && !parser->traits)
        return false;
    return read_choice(parser, term, value.text);
}

static bool is_keyword(const query_parser *parser, const char *key)
{
    for (const fi_card *card = parser->set->cards;
         card != FI_END(parser->set->cards, parser->set->count); card++)
        for (size_t i = 0; i < card->keywords.count; i++) {
            const char *keyword = card->keywords.items[i];
            if ((*keyword | ' ') == *key &&
                fi_slice_is(fi_slice_of(key),
                            fi_text_key(parser->arena,
                                        (fi_slice){keyword, strcspn(keyword, "0123456789")})))
                return true;
        }
    return false;
}

/* A format's limit keeps to the name, so that no verdict changes with a game's vocabulary. */
bool fi_query_widen_word(query_parser *parser, fi_query *term)
{
    static const fi_field fields[] = {FI_FIELD_FACTION, FI_FIELD_TYPE, FI_FIELD_RARITY,
                                      FI_FIELD_ROLE, FI_FIELD_KEYWORD};
    if (parser->mode == FI_FACTS_ONLY || term->pattern || term->number)
        return true;
    if (!parser->traits &&
        !(parser->traits = fi_traits_load(parser->arena, parser->set, parser->error)))
        return false;
    fi_query any = {QUERY_ANY, .negated = term->negated, .set = term->set, .mode = term->mode};
    term->negated = false;
    FI_PUSH(parser->arena, any.parts, any.count) = *term;
    for (size_t i = 0; i < FI_COUNT(fields); i++) {
        fi_query other = *term;
        other.field = fields[i];
        if (other.field == FI_FIELD_KEYWORD) {
            other.number = is_keyword(parser, term->key) ? 0 : FI_UNKNOWN;
        } else {
            const fi_names ids =
                fi_query_choices(parser->arena, parser->set, parser->traits, other.field);
            other.number = find_choice(parser, other.field, &ids, fi_slice_of(term->key));
        }
        if (other.number == FI_UNKNOWN)
            continue;
        other.role = other.field == FI_FIELD_ROLE ? &parser->traits->roles[other.number] : NULL;
        FI_PUSH(parser->arena, any.parts, any.count) = other;
    }
    *term = any;
    return true;
}
