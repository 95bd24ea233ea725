/* Finding a sheet's header, and what its columns hold. */
#include "base/find.h"
#include "read/spreadsheet.h"

#include <fi/csv.h>

#include <string.h>

enum { LONGEST_HEADER = 4096, SAMPLED_ROWS = 8 };

/* The first rows under a header, which tell what its labels leave open. */
typedef struct {
    fi_arena arena;
    const fi_cardset *set;
    fi_names rows[SAMPLED_ROWS];
    size_t count;
} sample;

static const char *cell_of(const fi_names *row, size_t column)
{
    return column < row->count ? row->items[column] : "";
}

static void take_sample(sample *below, fi_slice rest, char separator)
{
    rest = fi_slice_part(rest, 0, LONGEST_HEADER);
    for (below->count = 0; below->count < SAMPLED_ROWS && rest.length;) {
        const fi_slice before = rest;
        fi_names row = fi_csv_read_row(&below->arena, &rest, separator);
        if (!fi_line_is_ornament(
                fi_slice_trim(fi_slice_part(before, 0, before.length - rest.length))))
            below->rows[below->count++] = row;
    }
}

static bool has_cards(sample *below, size_t column)
{
    for (size_t i = 0; i < below->count && i < 3; i++) {
        fi_slice cell =
            fi_line_unmark(&below->arena, fi_slice_of(cell_of(&below->rows[i], column)));
        fi_card_line card = fi_card_line_read(below->set, &below->arena, cell);
        if (card.match.card || (card.count_leads && !below->set->complete &&
                                !fi_slice_starts_with_any(card.name, FI_DIGITS)))
            return true;
    }
    return false;
}

/* How many of the first rows are numbered 1, 2, 3; 0 if one of them is not. */
static size_t numbered_rows(const sample *below, size_t column)
{
    for (size_t i = 0; i < below->count; i++) {
        long number = 0;
        if (!fi_count_read(fi_slice_of(cell_of(&below->rows[i], column)), &number) ||
            (size_t)number != i + 1)
            return i > 4 ? i : 0;
    }
    return below->count;
}

/* Beside "Card", a "Name" that two different cards share is the list's or the player's. */
static bool names_the_list(sample *below, size_t column, size_t cards)
{
    const char *name = below->count > 1 ? cell_of(&below->rows[0], column) : "";
    const char *next = below->count > 1 ? cell_of(&below->rows[1], column) : "";
    return *name && (!*next || !strcmp(name, next)) &&
           strcmp(cell_of(&below->rows[0], cards), cell_of(&below->rows[1], cards)) != 0 &&
           fi_heading_read(below->set, fi_slice_of(name)).kind == FI_NO_HEADING &&
           !has_cards(below, column);
}

static size_t find_role(const fi_spreadsheet *sheet, fi_column_role role, fi_meaning header)
{
    size_t i = 0;
    while (i < sheet->width && (sheet->columns[i].role != role ||
                                (role == FI_ROLE_HEADER && sheet->columns[i].header != header)))
        i++;
    return i;
}

/* The column that its label gives to the cards' names; the sheet's width if there is none. */
static size_t find_labelled_cards(const fi_spreadsheet *sheet)
{
    size_t i = 0;
    while (i < sheet->width &&
           (sheet->columns[i].role > FI_ROLE_NAME || sheet->columns[i].is_named_by_cards))
        i++;
    return i;
}

static bool is_blank_or_heading(const sample *below, const char *cell)
{
    return !*cell || fi_heading_read(below->set, fi_slice_of(cell)).kind != FI_NO_HEADING;
}

/* Whether the column's first name is repeated in the next row, or left to stand for it. */
static bool keeps_its_value(sample *below, size_t column)
{
    size_t row = 0;
    while (row < below->count && is_blank_or_heading(below, cell_of(&below->rows[row], column)))
        row++;
    const char *next = row + 1 < below->count ? cell_of(&below->rows[row + 1], column) : "";
    return is_blank_or_heading(below, next) ||
           !strcmp(fi_text_key(&below->arena, fi_slice_of(next)),
                   fi_text_key(&below->arena, fi_slice_of(cell_of(&below->rows[row], column))));
}

/* A list may be called after a card. Its name then stays the same while the cards change. */
static bool holds_a_header(const fi_spreadsheet *sheet, sample *below, size_t position)
{
    const fi_meaning header = sheet->columns[position].header;
    const size_t cards = find_labelled_cards(sheet);
    if (header == FI_MEANINGS || cards == sheet->width || !keeps_its_value(below, position))
        return false;
    const bool has_zones = find_role(sheet, FI_ROLE_ZONE, FI_MEANINGS) < sheet->width;
    /* One card alone under "Side" is more likely the reserves. */
    if (header != FI_WORD_NAME)
        return has_zones && (below->count < 2 || *cell_of(&below->rows[1], position));
    return has_zones || sheet->columns[cards].role == FI_ROLE_CARD || has_cards(below, cards) ||
           !keeps_its_value(below, cards);
}

static void look_below(fi_spreadsheet *sheet, sample *below, size_t position)
{
    fi_column *column = &sheet->columns[position];
    const size_t cards = find_role(sheet, FI_ROLE_CARD, FI_MEANINGS);
    const size_t numbered = column->role == FI_ROLE_NUMBER ? numbered_rows(below, position) : 0;
    bool is_who = !strcmp(column->key, "participant") ||
                  (column->role == FI_ROLE_NAME && cards < sheet->width &&
                   names_the_list(below, position, cards));
    if (numbered > 2) {
        column->role = numbered > 4 ? FI_ROLE_FACT : FI_ROLE_UNKNOWN;
    } else if (is_who) {
        column->header = column->role == FI_ROLE_NAME ? FI_WORD_NAME : FI_WORD_PLAYER;
        column->role = find_role(sheet, FI_ROLE_HEADER, column->header) < sheet->width
                           ? FI_ROLE_FACT
                           : FI_ROLE_HEADER;
    } else if ((column->role == FI_ROLE_IN_ZONE || column->role == FI_ROLE_DOUBTFUL ||
                fi_heading_read(below->set, fi_slice_of(column->label)).kind == FI_GROUP_HEADING) &&
               column->role > FI_ROLE_NAME && has_cards(below, position) &&
               !holds_a_header(sheet, below, position)) {
        /* "Reserves" or "Ships" above the names themselves. */
        column->heads_its_cards = column->role != FI_ROLE_DOUBTFUL;
        column->role = FI_ROLE_CARD;
        column->is_named_by_cards = true;
    }
}

/* A block ends where a name or a count comes that it has already. */
static bool starts_a_block(const fi_spreadsheet *sheet, size_t first, size_t position)
{
    const fi_column *column = &sheet->columns[position];
    bool has_name = false, repeats = false;
    for (size_t i = first; i < position; i++) {
        has_name |= sheet->columns[i].role <= FI_ROLE_NAME;
        repeats |= !strcmp(sheet->columns[i].key, column->key);
    }
    bool name_follows = false;
    for (size_t i = position; i < sheet->width && i < position + 3; i++)
        name_follows |= sheet->columns[i].role <= FI_ROLE_NAME;
    return has_name && name_follows && column->role <= FI_ROLE_NUMBER &&
           (repeats || column->is_named_by_cards);
}

/* `titles` is the row above the header, which may give each block its zone. */
static void find_blocks(fi_spreadsheet *sheet, fi_arena *arena, const fi_cardset *set,
                        const fi_names *titles)
{
    for (size_t i = 0; i < sheet->width; i++) {
        if (!i || starts_a_block(sheet, sheet->blocks[sheet->block_count - 1].first, i))
            FI_PUSH(arena, sheet->blocks, sheet->block_count) = (fi_block){.first = i};
        fi_block *block = &sheet->blocks[sheet->block_count - 1];
        const fi_column *column = &sheet->columns[i];
        fi_heading heading = fi_heading_read(
            set, fi_slice_of(column->heads_its_cards ? column->label : cell_of(titles, i)));
        block->end = i + 1;
        block->is_headed |= heading.kind != FI_NO_HEADING || column->role == FI_ROLE_ZONE;
        block->has_zone |= heading.kind == FI_ZONE_HEADING;
        block->zone = heading.kind == FI_ZONE_HEADING ? heading.zone : block->zone;
    }
}

static bool are_titles(const fi_cardset *set, const fi_names *cells)
{
    size_t titles = 0;
    for (size_t i = 0; i < cells->count; i++) {
        fi_heading_kind kind = fi_heading_read(set, fi_slice_of(cells->items[i])).kind;
        if (*cells->items[i] && kind != FI_ZONE_HEADING && kind != FI_GROUP_HEADING)
            return false;
        titles += *cells->items[i] != '\0';
    }
    return titles > 1;
}

static bool is_header(fi_spreadsheet *sheet, sample *below, fi_slice *text)
{
    const fi_names cells = fi_csv_read_row(&below->arena, text, sheet->separator);
    size_t known = 0, names = 0;
    sheet->width = cells.count;
    sheet->columns = FI_NEW(&below->arena, fi_column, cells.count);
    for (size_t i = 0; i < cells.count; i++) {
        sheet->columns[i] = fi_column_of(&below->arena, below->set, cells.items[i]);
        known += sheet->columns[i].role < FI_ROLE_DOUBTFUL ||
                 fi_heading_read(below->set, fi_slice_of(cells.items[i])).kind == FI_GROUP_HEADING;
        if (fi_card_line_read(below->set, &below->arena, fi_slice_of(cells.items[i])).match.card &&
            sheet->columns[i].role == FI_ROLE_UNKNOWN)
            return false;
    }
    if (!known)
        return false;
    take_sample(below, *text, sheet->separator);
    bool has_cards_below = false;
    for (size_t i = 0; i < cells.count; i++) {
        look_below(sheet, below, i);
        names += sheet->columns[i].role <= FI_ROLE_NAME;
        has_cards_below |= sheet->columns[i].role <= FI_ROLE_NAME &&
                           !sheet->columns[i].is_named_by_cards && below->count &&
                           below->rows[0].count == cells.count && has_cards(below, i);
    }
    /* "Name,Night Shift" is no header, but "Name,Level" above "Pod,2" is. */
    return names && (known > 1 || has_cards_below);
}

/* "2,Name" is a row, "# Qty, name" a comment and "Player: Ann, name" a label. */
static bool cannot_be_header(fi_slice line)
{
    size_t first_cell = 0;
    while (first_cell < line.length && !strchr(FI_SEPARATORS, line.data[first_cell]))
        first_cell++;
    fi_slice cell = fi_slice_part(line, 0, first_cell);
    return line.length > LONGEST_HEADER || fi_slice_starts_with_any(cell, FI_DIGITS) ||
           fi_slice_skip(&cell, "- ") || fi_slice_skip(&cell, "//") ||
           (cell.length > 1 && cell.data[0] == '#') || fi_slice_has(cell, ": ");
}

static fi_spreadsheet *keep(fi_arena *arena, const fi_spreadsheet *found)
{
    fi_spreadsheet *sheet = FI_NEW(arena, fi_spreadsheet, 1);
    *sheet = (fi_spreadsheet){found->separator, FI_NEW(arena, fi_column, found->width),
                              .width = found->width};
    for (size_t i = 0; i < found->width; i++) {
        sheet->columns[i] = found->columns[i];
        sheet->columns[i].key = fi_arena_copy(arena, fi_slice_of(found->columns[i].key));
        sheet->columns[i].label = *found->columns[i].label
                                      ? fi_arena_copy(arena, fi_slice_of(found->columns[i].label))
                                      : fi_arena_print(arena, "column %zu", i + 1);
    }
    return sheet;
}

static fi_spreadsheet *find_with(fi_arena *arena, sample *below, fi_slice *text, char separator)
{
    fi_slice rest = fi_slice_part(*text, 0, 3 * LONGEST_HEADER), under_titles = rest;
    fi_names titles = fi_csv_read_row(&below->arena, &under_titles, separator);
    fi_spreadsheet found = {.separator = separator};
    if (are_titles(below->set, &titles) && is_header(&found, below, &under_titles))
        rest = under_titles;
    else if (is_header(&found, below, &rest))
        titles.count = 0;
    else
        return NULL;
    fi_spreadsheet *sheet = keep(arena, &found);
    find_blocks(sheet, arena, below->set, &titles);
    *text = fi_slice_after(*text, (size_t)(rest.data - text->data));
    return sheet;
}

fi_spreadsheet *fi_spreadsheet_find(fi_arena *arena, const fi_cardset *set, fi_slice *text)
{
    enum { LONGEST_LONE_HEADER = 12 };
    fi_slice rest = *text, line = {0};
    if (!fi_slice_next(&rest, '\n', &line) || cannot_be_header(line))
        return NULL;
    sample below = {.set = set};
    fi_spreadsheet *sheet = NULL;
    if (line.length <= LONGEST_LONE_HEADER &&
        !fi_slice_has_any(line, ":#/" FI_SEPARATORS FI_DIGITS) &&
        fi_column_of(&below.arena, set, fi_arena_copy(&below.arena, line)).role <= FI_ROLE_NAME &&
        !fi_cardset_find(set, &below.arena, line)) {
        sheet = FI_NEW(arena, fi_spreadsheet, 1);
        *text = rest;
    }
    for (const char *separator = FI_SEPARATORS; !sheet && *separator; separator++)
        if (memchr(line.data, *separator, line.length))
            sheet = find_with(arena, &below, text, *separator);
    fi_arena_release(&below.arena);
    return sheet;
}
