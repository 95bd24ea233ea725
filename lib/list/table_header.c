/* Finding a table's header, and what its columns hold. */
#include "list/columns.h"

#include <fi/csv.h>

#include <string.h>

static column_role role_of(fi_arena *arena, const char *cell)
{
    static const char *const words[] = {
        [CARD] = "card cardname cardtitle carte nomdelacarte nomcarte nomdecarte",
        [NAME] = "name cards cartes nom title titre item english nameen namefr",
        [COUNT] = ("count qty quantity copies amount nombre quantite qte exemplaires "
                   "main maindeck mainboard "
                   "cardcount numberofcopies nbexemplaires"),
        [DECK] = "deck arsenal indeck deckqty deckcount",
        [OWNED] = "owned have",
        [NUMBER] = "n no nb num number x q",
        [ZONE] = "zone section board pile where part emplacement",
        [RESERVES] = "reserves reserve sideboard sb",
        [SIDE] = "side camp",
        [LIST] = "list liste listname deckname arsenalname",
        [PLAYER] = "player joueur joueuse playername participant",
        [FORMAT] = "format",
        [FACT] = ("type faction rarity rarete cost cout income revenus weapons armes durability "
                  "durabilite id uuid price prix "
                  "note notes comment comments commentaire text texte set power"),
    };
    const char *key = strcmp(cell, "#") != 0 ? fi_text_key(arena, fi_slice_of(cell)) : "n";
    for (size_t i = 0; i < FI_COUNT(words); i++)
        if (fi_is_one_of(key, words[i]))
            return (column_role)i;
    if (fi_may_mean_left_out(key))
        return DOUBTFUL;
    return strstr(key, "reserve") || strstr(key, "sideboard") ? RESERVES : OTHER;
}

/* Gives `role` to the first column that has the best role from there to `last`. The others lose
 * theirs. Returns that column, or the width if there is none. */
static size_t elect(fi_list_table *table, column_role role, column_role last)
{
    size_t best = table->width;
    for (size_t i = 0; i < table->width; i++)
        if (table->roles[i] >= role && table->roles[i] <= last &&
            (best == table->width || table->roles[i] < table->roles[best]))
            best = i;
    for (size_t i = 0; i < table->width; i++)
        if (i == best)
            table->roles[i] = (unsigned char)role;
        else if (table->roles[i] >= role && table->roles[i] <= last)
            table->roles[i] = table->roles[i] == DECK ? DECK : FACT;
    return best;
}

/* Takes a row off `rest`. The cell is "" if the row is not as wide as the header. */
static const char *next_cell(const fi_list_table *table, const fi_list_reader *reader,
                             size_t column, fi_slice *rest)
{
    fi_slice row = {0};
    while (fi_slice_next(rest, '\n', &row) && fi_line_is_ornament(row))
        continue;
    fi_names cells = fi_csv_read_row(reader->arena, &row, table->separator);
    return cells.count == table->width ? cells.items[column] : "";
}

static bool has_card_below(const fi_list_table *table, const fi_list_reader *reader, size_t column,
                           fi_slice rest)
{
    return fi_cardset_find(reader->set, reader->arena,
                           fi_slice_of(next_cell(table, reader, column, &rest)));
}

/* Beside "Card", a "Name" that two different cards share is the list's or the player's. */
static bool names_the_list(const fi_list_table *table, const fi_list_reader *reader, size_t column,
                           fi_slice rest)
{
    const unsigned char *cards = memchr(table->roles, CARD, table->width);
    if (!cards)
        return false;
    fi_slice again = rest;
    const char *name = next_cell(table, reader, column, &rest);
    const char *card = next_cell(table, reader, (size_t)(cards - table->roles), &again);
    return *name && !strcmp(name, next_cell(table, reader, column, &rest)) &&
           strcmp(card, next_cell(table, reader, (size_t)(cards - table->roles), &again)) != 0 &&
           fi_heading_read(reader->set, fi_slice_of(name)).kind == FI_NO_HEADING;
}

/* Whether the rows under a column headed "#" go 1, 2, 3. */
static bool numbers_its_rows(const fi_list_table *table, const fi_list_reader *reader,
                             size_t column, fi_slice rest)
{
    char expected[] = "1";
    for (fi_slice row; expected[0] <= '3' && fi_slice_next(&rest, '\n', &row);) {
        if (fi_line_is_ornament(row))
            continue;
        fi_names cells = fi_csv_read_row(reader->arena, &row, table->separator);
        if (column >= cells.count || strcmp(cells.items[column], expected) != 0)
            return false;
        expected[0]++;
    }
    return expected[0] > '3';
}

static bool try_header(fi_list_table *table, const fi_list_reader *reader, fi_slice line,
                       fi_slice rest)
{
    fi_names cells = fi_csv_read_row(reader->arena, &line, table->separator);
    size_t known = 0;
    table->width = cells.count;
    table->roles = FI_NEW(reader->arena, unsigned char, cells.count);
    for (size_t i = 0; i < cells.count; i++)
        known += (table->roles[i] = (unsigned char)role_of(reader->arena, cells.items[i])) < OTHER;
    const unsigned char *first_count = memchr(table->roles, COUNT, table->width);
    if (first_count != memrchr(table->roles, COUNT, table->width))
        table->doubt = "has more than one column of counts";
    const unsigned char *number = memchr(table->roles, NUMBER, table->width);
    unsigned char *name = memchr(table->roles, NAME, table->width);
    if (name && !memchr(table->roles, LIST, table->width) && !reader->list->name &&
        names_the_list(table, reader, (size_t)(name - table->roles), rest))
        *name = LIST;
    elect(table, PLAYER, PLAYER);
    size_t names = elect(table, CARD, NAME);
    table->has_counts = elect(table, COUNT, NUMBER) < table->width;
    if (names == table->width)
        return false;
    if (number && *number == COUNT &&
        numbers_its_rows(table, reader, (size_t)(number - table->roles), rest))
        table->doubt = "has a column that may hold counts or the rows' numbers";
    /* "Name,Night Shift" is no header, but "Name,Owned" above "Pod,2" is. */
    return known > 1 || (cells.count == 1 && table->separator == ',') ||
           (cells.count > 1 && has_card_below(table, reader, names, rest));
}

/* "2,Name" is a row, "# Qty, name" a comment and "Player: Ann, name" a label. */
static bool cannot_be_header(fi_slice line)
{
    size_t first_cell = 0;
    while (first_cell < line.length && !strchr(FI_SEPARATORS, line.data[first_cell]))
        first_cell++;
    fi_slice cell = fi_slice_part(line, 0, first_cell);
    return fi_slice_starts_with_any(cell, FI_DIGITS) || fi_slice_skip(&cell, "- ") ||
           fi_slice_skip(&cell, "//") || (cell.length > 1 && cell.data[0] == '#') ||
           memmem(cell.data, cell.length, ": ", 2);
}

/* A spreadsheet saves "Player: Ann" above its table with an empty cell for each other column. */
static void drop_padding(fi_list_reader *reader, char separator)
{
    for (fi_label label = FI_LABEL_NAME; label < FI_LABEL_OTHER; label++) {
        const char **field = fi_reader_field(reader, label);
        fi_slice value = fi_slice_of(*field);
        if (!value.length || value.data[value.length - 1] != separator)
            continue;
        while (value.length && value.data[value.length - 1] == separator)
            value.length--;
        value = fi_slice_trim(value);
        *field = value.length ? fi_arena_copy(reader->arena, value) : NULL;
    }
}

bool fi_table_read_header(fi_list_table *table, fi_list_reader *reader, fi_slice line,
                          fi_slice rest)
{
    enum { LONGEST_HEADER = 4096, LONGEST_LONE_HEADER = 12 };
    bool alone =
        line.length <= LONGEST_LONE_HEADER && !fi_slice_has_any(line, ":#/\t;|," FI_DIGITS);
    if (line.length > LONGEST_HEADER || cannot_be_header(line) ||
        (alone && fi_cardset_find(reader->set, reader->arena, line)))
        return false;
    for (const char *separator = FI_SEPARATORS; *separator; separator++) {
        fi_list_table candidate = {.separator = *separator};
        if ((alone || memchr(line.data, *separator, line.length)) &&
            try_header(&candidate, reader, line, rest)) {
            if (candidate.doubt)
                fi_reader_refuse(reader, FI_BAD_LINE, line, candidate.doubt,
                                 "keep one column of names, and one headed Count");
            /* A lone heading over plain lines needs no table, whose commas would cut names. */
            *table = alone ? (fi_list_table){0} : candidate;
            if (!alone && !reader->list->count) {
                reader->list->form = *separator == '|' ? FI_FORM_MARKDOWN : FI_FORM_CSV;
                drop_padding(reader, *separator);
            }
            return true;
        }
    }
    return false;
}
