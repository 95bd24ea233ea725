/* What a spreadsheet's cell says, as the value that a set's file would give. */
#include "base/text/text.h"
#include "cards/sets/private.h"

#include <string.h>
#include <strings.h>

/* How a Markdown table marks both ends of what is struck out. */
static const char strike[] = "~~";

static fi_slice trim(fi_slice text)
{
    do
        text = fi_slice_trim(text);
    while (fi_slice_skip(&text, "\u00A0") || fi_slice_chop(&text, "\u00A0") ||
           fi_slice_skip(&text, "\u200B") || fi_slice_chop(&text, "\u200B"));
    return text;
}

const char *fi_cell_clean(fi_arena *arena, const char *cell, bool *has_struck_text)
{
    char *text = fi_arena_copy(arena, fi_slice_of(cell));
    size_t length = 0;
    while (*cell) {
        const size_t mark = sizeof strike - 1;
        const char *end = strncmp(cell, strike, mark) != 0 ? NULL : strstr(cell + mark, strike);
        if (end) {
            *has_struck_text = true;
            cell = end + mark;
        } else {
            text[length++] = *cell++;
        }
    }
    return fi_text_safe(arena, trim((fi_slice){text, length}));
}

bool fi_cell_is_error(const char *text)
{
    static const char *const errors[] = {"#DIV/0!", "#ERROR!", "#N/A",     "#NAME?",
                                         "#NOM?",   "#NULL!",  "#NUM!",    "#NOMBRE!",
                                         "#REF!",   "#SPILL!", "#VALEUR!", "#VALUE!"};
    for (size_t i = 0; i < FI_COUNT(errors); i++)
        if (!strcmp(text, errors[i]))
            return true;
    long number;
    fi_slice rest = fi_slice_of(text);
    /* LibreOffice numbers its other errors. */
    return fi_slice_skip(&rest, "Err:") && fi_slice_number(rest, 500, 599, &number);
}

static bool says_none(const char *text)
{
    static const char *const words[] = {"-", "–", "—", "none", "n/a", "aucun", "aucune"};
    for (size_t i = 0; i < FI_COUNT(words); i++)
        if (!strcasecmp(text, words[i]))
            return true;
    return false;
}

/* A whole number as a cell's format shows it: 7.00, 7,0 or 7.0E+00. Any other text stays as it is,
 * and so does 1,000, which may be one or a thousand. */
static const char *without_format(fi_arena *arena, const char *text)
{
    static const char digits[] = "0123456789";
    enum { LONGEST = 9, GROUP = 3 };
    const fi_slice whole = {text, strspn(text, digits)};
    const char *point =
        text + whole.length + (text[whole.length] && strchr(".,", text[whole.length]));
    fi_slice fraction = {point, strspn(point, digits)}, rest = fi_slice_of(point + fraction.length);
    long exponent = 0;
    if (!whole.length ||
        (rest.length ? !fi_slice_skip(&rest, "e+") || !fi_slice_number(rest, 0, LONGEST, &exponent)
                     : fraction.length == GROUP))
        return text;
    while (fraction.length > (size_t)exponent && fi_slice_chop(&fraction, "0"))
        continue;
    if (fraction.length > (size_t)exponent)
        return text;
    return fi_arena_print(arena, "%.*s%.*s%.*s", (int)whole.length, whole.data,
                          (int)fraction.length, fraction.data,
                          (int)((size_t)exponent - fraction.length), "000000000");
}

static char *with_commas(fi_arena *arena, const char *text)
{
    char *copy = fi_arena_copy(arena, fi_slice_of(text));
    for (char *at = copy; (at = strpbrk(at, ";\n"));)
        *at = ',';
    return copy;
}

/* "Plating: 2", "Plating (2)" and "Plating2" are "Plating 2", which is what games play. */
static const char *plain_keyword(fi_arena *arena, const char *keyword)
{
    fi_slice name = fi_slice_of(keyword);
    fi_slice_chop(&name, ".");
    const fi_slice whole = name;
    const bool has_brackets = fi_slice_chop(&name, ")");
    const size_t end = name.length;
    while (fi_slice_ends_with_any(name, "0123456789"))
        name.length--;
    const fi_slice number = {keyword + name.length, end - name.length};
    const bool is_balanced = !has_brackets || fi_slice_chop(&name, "(");
    while (fi_slice_ends_with_any(name, " :="))
        name.length--;
    if (!number.length || !is_balanced || !name.length ||
        strcspn(keyword, "0123456789+-(") < name.length)
        return fi_arena_copy(arena, whole);
    return fi_arena_print(arena, "%.*s %.*s", (int)name.length, name.data, (int)number.length,
                          number.data);
}

/* A slash or a full stop separates only before a space, so that "+1/+1" stays whole. */
static char *plain_keywords(fi_arena *arena, const char *text)
{
    char *list = with_commas(arena, text);
    for (char *at = list; (at = strpbrk(at, "/.")); at++)
        if (at[1] == ' ')
            *at = ',';
    fi_names keywords = fi_names_split(arena, list, ',');
    for (size_t i = 0; i < keywords.count; i++)
        keywords.items[i] = plain_keyword(arena, keywords.items[i]);
    return fi_arena_copy(arena, fi_slice_of(fi_names_join(&keywords, arena, ",")));
}

/* "power 3, drain: 2, discard none" */
static void read_figures(fi_node *node, fi_arena *arena, const char *text)
{
    const fi_names pairs = fi_names_split(arena, with_commas(arena, text), ',');
    fi_node *items = FI_NEW(arena, fi_node, pairs.count);
    for (size_t i = 0; i < pairs.count; i++) {
        fi_slice name = fi_slice_of(pairs.items[i]);
        while (fi_slice_ends_with_any(name, "-0123456789"))
            name.length--;
        const char *number = pairs.items[i] + name.length;
        if (!*number && !fi_slice_chop(&name, " none"))
            name.length = 0;
        while (fi_slice_ends_with_any(name, " :="))
            name.length--;
        /* The reader of cards refuses a text here, and says what is wanted. */
        if (!name.length) {
            node->kind = FI_NODE_TEXT;
            node->text = pairs.items[i];
            return;
        }
        items[i] = (fi_node){FI_NODE_TEXT, node->line, fi_arena_copy(arena, name), .text = number};
    }
    *node = (fi_node){FI_NODE_MAP, node->line, node->key, .items = items, .count = pairs.count};
}

fi_node fi_cell_value(fi_arena *arena, const fi_card_column *column, const char *text, int row,
                      bool empty_is_none)
{
    fi_node node = {FI_NODE_NULL, row, .key = column->key};
    const bool may_be_none = column->kind != FI_CELL_PLAIN && column->kind != FI_CELL_FIGURES;
    if (!text || !strcmp(text, "?") || !strcmp(text, "~"))
        return node;
    /* Where the type has the figure, this does not say that it is 0. */
    if (column->kind == FI_CELL_NUMBER && !strcasecmp(text, "n/a"))
        return node;
    if (column->kind == FI_CELL_NUMBER || column->kind == FI_CELL_LETTERS)
        text = without_format(arena, text);
    /* A card may be called None. */
    const bool is_none = *text ? column != fi_card_columns && says_none(text)
                               : empty_is_none && column->kind != FI_CELL_NUMBER;
    if (is_none ? !may_be_none : !*text)
        return node;
    text = is_none ? "" : text;
    if (column->kind == FI_CELL_FIGURES) {
        read_figures(&node, arena, text);
        return node;
    }
    node.kind = FI_NODE_TEXT;
    if (!strcmp(column->key, "keywords"))
        node.text = plain_keywords(arena, text);
    else
        node.text = column->kind == FI_CELL_LIST ? with_commas(arena, text)
                                                 : fi_arena_copy(arena, fi_slice_of(text));
    return node;
}
