#include "list/reader.h"

#include <fi/csv.h>

#include <string.h>

/* Where two columns could be the name or the count, the earlier role here wins. */
typedef enum {
    CARD,
    NAME,
    COUNT,
    DECK,
    NUMBER,
    ZONE,
    RESERVES,
    SIDE,
    LIST,
    PLAYER,
    FORMAT,
    FACT,
    OTHER,
} column_role;

static const char separators[] = "\t;|,";

static column_role role_of(fi_arena *arena, const char *cell)
{
    static const char *const words[] = {
        [CARD] = "card cardname cardtitle carte nomdelacarte nomcarte nomdecarte",
        [NAME] = "name cards cartes nom title titre item english nameen namefr",
        [COUNT] = "count qty quantity copies amount nombre quantite qte exemplaires owned have "
                  "main maindeck mainboard "
                  "cardcount numberofcopies nbexemplaires",
        [DECK] = "deck arsenal",
        [NUMBER] = "n no nb num number x q",
        [ZONE] = "zone section board pile where part emplacement",
        [RESERVES] = "reserves reserve sideboard sb",
        [SIDE] = "side camp",
        [LIST] = "list liste listname deckname arsenalname",
        [PLAYER] = "player joueur joueuse playername",
        [FORMAT] = "format",
        [FACT] = "type faction rarity rarete cost cout income revenus weapons armes durability "
                 "durabilite id uuid price prix "
                 "note notes comment comments commentaire text texte set power",
    };
    const char *key = strcmp(cell, "#") != 0 ? fi_text_key(arena, fi_slice_of(cell)) : "n";
    for (size_t i = 0; i < FI_COUNT(words); i++)
        if (fi_is_one_of(key, words[i]))
            return (column_role)i;
    return OTHER;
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
            table->roles[i] = table->roles[i] == DECK ? LIST : FACT;
    return best;
}

static bool has_card_below(const fi_list_table *table, const fi_list_reader *reader, size_t column,
                           fi_slice rest)
{
    fi_slice row = {0};
    while (fi_slice_next(&rest, '\n', &row) && fi_line_is_ornament(row))
        continue;
    fi_names cells = fi_csv_read_row(reader->arena, &row, table->separator);
    return cells.count == table->width &&
           fi_cardset_find(reader->set, reader->arena, fi_slice_of(cells.items[column]));
}

static bool try_header(fi_list_table *table, const fi_list_reader *reader, fi_slice line,
                       fi_slice rest)
{
    fi_names cells = fi_csv_read_row(reader->arena, &line, table->separator);
    size_t known = 0;
    table->width = cells.count;
    table->roles = FI_NEW(reader->arena, unsigned char, cells.count);
    for (size_t i = 0; i < cells.count; i++)
        known += (table->roles[i] = (unsigned char)role_of(reader->arena, cells.items[i])) != OTHER;
    size_t names = elect(table, CARD, NAME);
    table->has_counts = elect(table, COUNT, NUMBER) < table->width;
    if (names == table->width)
        return false;
    /* "Name,Night Shift" is no header, but "Name,Owned" above "Pod,2" is. */
    return known > 1 || (cells.count == 1 && table->separator == ',') ||
           (cells.count > 1 && has_card_below(table, reader, names, rest));
}

/* "2,Name" is a row, and "Player: Ann, name" a label, whatever words they have. */
static bool cannot_be_header(fi_slice line)
{
    size_t first_cell = 0;
    while (first_cell < line.length && !strchr(separators, line.data[first_cell]))
        first_cell++;
    fi_slice cell = fi_slice_part(line, 0, first_cell);
    return fi_slice_starts_with_any(cell, FI_DIGITS) || fi_slice_skip(&cell, "- ") ||
           memmem(cell.data, cell.length, ": ", 2);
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
    for (const char *separator = separators; *separator; separator++) {
        fi_list_table candidate = {.separator = *separator};
        if ((alone || memchr(line.data, *separator, line.length)) &&
            try_header(&candidate, reader, line, rest)) {
            /* A lone heading over plain lines needs no table, whose commas would cut names. */
            *table = alone ? (fi_list_table){0} : candidate;
            if (!alone && !reader->list->count)
                reader->list->form = *separator == '|' ? FI_FORM_MARKDOWN : FI_FORM_CSV;
            return true;
        }
    }
    return false;
}

typedef struct {
    fi_slice name, count, reserves;
    fi_zone zone;

    const char *unexplained, *refused;
} table_row;

static void read_reserves_cell(table_row *row, fi_arena *arena, fi_slice cell)
{
    const char *key = fi_text_key(arena, cell);
    if (fi_is_one_of(key, "yes true oui vrai x y"))
        row->zone = FI_RESERVES;
    else if (*key && !fi_is_one_of(key, "no false non faux n"))
        row->reserves = cell;
}

static void read_zone_cell(table_row *row, const fi_list_reader *reader, fi_slice cell,
                           column_role role)
{
    long number = 0;
    fi_heading heading = fi_heading_read(reader->set, reader->arena, cell);
    if (heading.kind == FI_ZONE_HEADING && (role == ZONE || heading.zone != FI_MAIN))
        row->zone = heading.zone;
    else if (role == ZONE && heading.kind != FI_GROUP_HEADING)
        row->refused = cell.data;
    else if (role == OTHER && fi_count_read(cell, &number))
        row->unexplained = cell.data;
    if (role != ZONE)
        reader->list->unkept = "other columns";
}

static void read_cell(table_row *row, fi_list_reader *reader, fi_slice cell, column_role role)
{
    static const fi_label labels[] = {[SIDE] = FI_LABEL_SIDE,
                                      [LIST] = FI_LABEL_NAME,
                                      [PLAYER] = FI_LABEL_PLAYER,
                                      [FORMAT] = FI_LABEL_FORMAT};
    if (role == SIDE && fi_slice_starts_with_any(cell, FI_DIGITS))
        role = RESERVES;

    if (!cell.length)
        return;
    if (role == CARD)
        row->name = cell;
    else if (role == COUNT)
        row->count = cell;
    else if (role == RESERVES)
        read_reserves_cell(row, reader->arena, cell);
    else if (role >= SIDE && role <= FORMAT)
        fi_reader_set(reader, labels[role], cell);
    else
        read_zone_cell(row, reader, cell, role);
}

static void add_row(const fi_list_table *table, fi_list_reader *reader, const table_row *row)
{
    /* Beside a count for the reserves, 0 is the usual way to say that a card is not in this zone.
     */
    if (row->count.length && !(row->reserves.length && fi_slice_is(row->count, "0"))) {
        fi_reader_add_named(reader, row->name, row->count, row->zone);
    } else if (table->has_counts && !row->reserves.length) {
        fi_reader_refuse(reader, FI_BAD_COUNT, row->name, "has an empty count",
                         "write how many copies, or 0");
    } else if (!table->has_counts && row->unexplained) {
        fi_reader_refuse(reader, FI_BAD_COUNT, fi_slice_of(row->unexplained),
                         "may be a count, but no column is headed so",
                         "head the column of copies with Count");
    } else if (!table->has_counts) {
        fi_card_line line = fi_card_line_read(reader->set, reader->arena,
                                              fi_line_normalise(reader->arena, row->name));
        fi_reader_add(reader, &line, row->zone, NULL);
    }
    if (row->reserves.length && !fi_slice_is(row->reserves, "0"))
        fi_reader_add_named(reader, row->name, row->reserves, FI_RESERVES);
}

/* Whether a row is a heading, a total or a line such as "Player: Ann" and no card. */
static bool is_text_row(const fi_list_reader *reader, const table_row *row, bool has_zones)
{
    if (!row->name.length)
        return true;
    if (fi_cardset_find(reader->set, reader->arena, row->name))
        return !fi_slice_starts_with_any(row->count, FI_DIGITS "-") &&
               fi_slice_starts_with_any(row->name, "#");
    if (!fi_slice_starts_with_any(row->count, FI_DIGITS "-") && !row->reserves.length)
        return fi_slice_has_any(row->name, ":#") ||
               fi_heading_read(reader->set, reader->arena, row->name).kind != FI_NO_HEADING;
    return !has_zones &&
           fi_heading_read(reader->set, reader->arena, row->name).kind == FI_TOTAL_HEADING;
}

fi_slice fi_table_read_row(const fi_list_table *table, fi_list_reader *reader,
                           const fi_names *cells)
{
    table_row row = {.zone = reader->zone};
    fi_names words = {0};
    bool has_zone = false;
    for (size_t i = 0; i < cells->count; i++) {
        column_role role = i < table->width ? table->roles[i] : OTHER;
        fi_slice cell = fi_slice_of(cells->items[i]);
        read_cell(&row, reader,
                  table->separator == '|' ? fi_line_unmark(reader->arena, cell) : cell, role);
        has_zone |= role == ZONE && cell.length;
        if (cell.length && (role < SIDE || role > FORMAT))
            fi_names_add(&words, reader->arena, cells->items[i]);
    }
    fi_slice text = fi_slice_of(fi_names_join(&words, reader->arena, " "));
    if (!row.name.length && fi_slice_starts_with_any(row.count, FI_DIGITS)) {
        /* A count alone is its column's sum. */
        if (words.count == 1)
            return fi_slice_of(fi_arena_print(reader->arena, "Total: %s", text.data));
        if (fi_heading_read(reader->set, reader->arena, text).kind == FI_TOTAL_HEADING)
            return text;
        fi_reader_refuse(reader, FI_BAD_LINE, text, "has a count but no card", "fill in the name");
        return fi_slice_of("");
    }
    if (is_text_row(reader, &row, has_zone))
        return text;
    if (cells->count > table->width && *cells->items[table->width])
        fi_reader_refuse(reader, FI_BAD_LINE, text, "has more cells than the header",
                         "put quotes around a cell that holds the separator");
    else if (row.refused)
        fi_reader_refuse(reader, FI_BAD_LINE, fi_slice_of(row.refused), "is no zone",
                         "write main or reserves");
    else
        add_row(table, reader, &row);
    return fi_slice_of("");
}

static bool sort_loose_cells(table_row *row, const fi_list_reader *reader, const fi_names *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        fi_slice cell = fi_slice_of(cells->items[i]);
        long number = 0;
        if (!cell.length)
            continue;
        fi_slice *place = fi_count_read(cell, &number) ? &row->count : &row->name;
        fi_heading heading =
            place == &row->name && !fi_cardset_find(reader->set, reader->arena, cell)
                ? fi_heading_read(reader->set, reader->arena, cell)
                : (fi_heading){0};
        if (heading.kind == FI_ZONE_HEADING)
            row->zone = heading.zone;
        else if (heading.kind == FI_GROUP_HEADING)
            reader->list->unkept = "other columns";
        else if (heading.kind == FI_TOTAL_HEADING || place->length)
            return false;
        else
            *place = cell;
    }
    /* In "2 Pod, 3" the first cell has a count of its own. */
    fi_card_line line = fi_card_line_read(reader->set, reader->arena, row->name);
    return row->name.length && row->count.length && !line.count_leads;
}

bool fi_table_read_loose_row(fi_list_reader *reader, fi_slice line)
{
    for (const char *separator = separators; *separator; separator++) {
        table_row row = {.zone = reader->zone};
        fi_slice rest = line;
        if (!memchr(line.data, *separator, line.length))
            continue;
        fi_names cells = fi_csv_read_row(reader->arena, &rest, *separator);
        if (sort_loose_cells(&row, reader, &cells)) {
            fi_reader_add_named(reader, row.name, row.count, row.zone);
            return true;
        }
    }
    return false;
}
