/* The syntax of a query: its groups, its fields and its signs. values.c reads what follows a sign.
 */
#include "base/core/language.h"
#include "cards/query/parser.h"

#include <string.h>
#include <strings.h>

static const char spaces[] = " \t\r\n";
static const char word_ends[] = " \t\r\n()";
/* After a field, a comma leads to another value. */
static const char value_ends[] = " \t\r\n(),";

static void skip_spaces(query_parser *parser)
{
    parser->at += strspn(parser->at, spaces);
}

static bool is_at_word(const query_parser *parser, const char *word)
{
    size_t length = strcspn(parser->at, word_ends);
    return length == strlen(word) && !strncasecmp(parser->at, word, length);
}

/* A word, or what stands between two quotes or two slashes. */
static bool take_value(query_parser *parser, const char *ends, fi_slice *value)
{
    const char *start = parser->at;
    if (*start != '"' && *start != '/') {
        *value = (fi_slice){start, strcspn(start, ends)};
        parser->at += value->length;
        return true;
    }
    const char *end = start + 1;
    for (; *end && *end != *start; end++)
        end += *start == '/' && end[0] == '\\' && end[1];
    if (!*end)
        return fi_fail(parser->error, _("a %c is never closed"), *start);
    *value = (fi_slice){start + 1, (size_t)(end - start - 1)};
    parser->at = end + 1;
    return true;
}

static unsigned take_comparison(query_parser *parser)
{
    unsigned accepts = 0;
    if (!strncmp(parser->at, "!=", 2)) {
        parser->at += 2;
        return ACCEPTS_LESS | ACCEPTS_MORE | ACCEPTS_APART;
    }
    if (*parser->at == '<' || *parser->at == '>')
        accepts = *parser->at++ == '<' ? ACCEPTS_LESS : ACCEPTS_MORE;
    if (*parser->at == '=' || !accepts)
        accepts |= ACCEPTS_EQUAL;
    parser->at += *parser->at == '=';
    return accepts;
}

static bool count_term(query_parser *parser)
{
    enum { MOST_TERMS = 10000 };
    return ++parser->terms <= MOST_TERMS ||
           fi_fail(parser->error, _("over the limit of %d terms a query"), MOST_TERMS);
}

static bool parse_value(query_parser *parser, fi_query *term, const char *ends, bool follows_colon)
{
    query_value value = {.is_pattern = *parser->at == '/', .follows_colon = follows_colon};
    if (!take_value(parser, ends, &value.text))
        return false;
    if (!value.text.length && !fi_field_is_figure(term->field))
        return fi_fail(parser->error, _("%s: needs a value right after it"), term->id);
    return fi_query_read_value(parser, term, value);
}

static bool skip_comma(query_parser *parser, const fi_query *term)
{
    if (fi_field_is_figure(term->field) && term->accepts != ACCEPTS_EQUAL)
        return fi_fail(parser->error, _("a list with commas goes after : or =, as in %s:1,2"),
                       term->id);
    /* After a comma and a space, the next value would pass for a word of the name. */
    if (!strcspn(++parser->at, value_ends))
        return fi_fail(parser->error, _("a comma needs a value right after it"));
    return count_term(parser);
}

/* Makes `term` an "or" of one term for each value between commas. */
static bool parse_values(query_parser *parser, fi_query *term, bool follows_colon)
{
    fi_query model = *term;
    model.negated = false;
    term->kind = QUERY_ANY;
    do {
        fi_query *part = &FI_PUSH(parser->arena, term->parts, term->count);
        *part = model;
        if ((term->count > 1 && !skip_comma(parser, &model)) ||
            !parse_value(parser, part, value_ends, follows_colon))
            return false;
    } while (*parser->at == ',');
    return true;
}

static bool parse_figure(query_parser *parser, fi_query *term)
{
    parser->at += *parser->at == ':';
    skip_spaces(parser);
    const char *sign = parser->at;
    term->accepts = take_comparison(parser);
    const bool follows_colon = parser->at == sign;
    skip_spaces(parser);
    return parse_values(parser, term, follows_colon);
}

static bool parse_term(query_parser *parser, fi_query *term)
{
    fi_slice word = {parser->at, strcspn(parser->at, " \t\r\n():<>=!\"/")};
    const char *after = word.data + word.length;
    const char *sign = after + strspn(after, spaces);
    if (!word.length && strchr(":<>=", *after))
        return fi_fail(parser->error, _("%c needs a field before it, as in cost<=2 or type:ship"),
                       *after);
    if (fi_slice_starts_with_any(word, "|") || *word.data == '!' || fi_slice_is(word, "&&"))
        return fi_fail(parser->error, _("write \"or\", \"and\" and \"not\" as words"));
    term->kind = QUERY_VALUE;
    term->field = FI_FIELD_NAME;
    term->id = fi_field_id(FI_FIELD_NAME);
    if (!word.length ||
        (*after != ':' && strncmp(sign, "!=", 2) != 0 && !(*sign && strchr("<>=", *sign))))
        return parse_value(parser, term, word_ends, false) && fi_query_widen_word(parser, term);
    if (!fi_query_find_field(parser, word, &term->field, &term->id))
        return false;
    if (term->field == FI_FIELDS) {
        const char *shown = fi_text_line(parser->arena, word);
        return fi_fail(parser->error, _("unknown field \"%s\"; %s"), shown,
                       fi_field_advice(parser->arena, shown));
    }
    parser->at = sign;
    if (fi_field_is_figure(term->field))
        return parse_figure(parser, term);
    if (*sign != ':' && *sign != '=')
        return fi_fail(parser->error, _("%s takes a colon and a value, not a comparison"),
                       term->id);
    parser->at++;
    return parse_values(parser, term, true);
}

static bool parse_any(query_parser *parser, fi_query *any);

static bool parse_group(query_parser *parser, fi_query *group)
{
    parser->at++;
    if (++parser->depth > FI_MAX_NESTING)
        return fi_fail(parser->error, _("over the limit of %d levels of nesting"), FI_MAX_NESTING);
    if (!parse_any(parser, group))
        return false;
    if (*parser->at != ')')
        return fi_fail(parser->error, _("a ( is never closed"));
    parser->at++;
    parser->depth--;
    return true;
}

static bool parse_part(query_parser *parser, fi_query *part)
{
    *part = (fi_query){.set = parser->set, .mode = parser->mode};
    if (!count_term(parser))
        return false;
    if (is_at_word(parser, "not") && parser->at[strlen("not")]) {
        parser->at += strlen("not");
        skip_spaces(parser);
        part->negated = true;
    }
    for (; *parser->at == '-'; parser->at++)
        part->negated = !part->negated;
    if (*parser->at == '(')
        return parse_group(parser, part);
    if (!strcspn(parser->at, word_ends))
        return fi_fail(parser->error, _("a - needs a term right after it, as in -type:ship"));
    return parse_term(parser, part);
}

static bool parse_all(query_parser *parser, fi_query *all)
{
    *all = (fi_query){.kind = QUERY_ALL};
    for (skip_spaces(parser); *parser->at && *parser->at != ')' && !is_at_word(parser, "or");
         skip_spaces(parser))
        if (all->count && is_at_word(parser, "and"))
            parser->at += strlen("and");
        else if (!parse_part(parser, &FI_PUSH(parser->arena, all->parts, all->count)))
            return false;
    return all->count ||
           fi_fail(parser->error, _("a term is missing beside \"or\" or a parenthesis"));
}

static bool parse_any(query_parser *parser, fi_query *any)
{
    any->kind = QUERY_ANY;
    while (parse_all(parser, &FI_PUSH(parser->arena, any->parts, any->count))) {
        if (!is_at_word(parser, "or"))
            return true;
        parser->at += strlen("or");
    }
    return false;
}

const fi_query *fi_query_parse(fi_arena *arena, fi_cardset *set, const char *text,
                               fi_query_mode mode, fi_error *error)
{
    query_parser parser = {arena, set, mode, error, .at = text};
    fi_query *query = FI_NEW(arena, fi_query, 1);
    query->kind = QUERY_ALL;
    skip_spaces(&parser);
    if (!*parser.at ||
        (parse_any(&parser, query) && (!*parser.at || fi_fail(error, _("a ) has no ( before it")))))
        return query;
    fi_fail(error, _("in the query \"%s\": %s"),
            fi_text_shorten(arena, fi_text_line(arena, fi_slice_of(text)), 60), error->message);
    return NULL;
}
