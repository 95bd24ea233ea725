#include "base/core/find.h"
#include "base/text/cells.h"
#include "base/text/csv.h"
#include "lists/read/cut.h"

#include <string.h>

#define SEPARATORS "\t;|,"

enum { MOST_CELLS = 1000000 };

const fi_piece *fi_cell_at(const fi_piece *row, size_t column)
{
    static const fi_piece empty = {.kind = FI_PIECE_CELL, .text = {"", 0}};
    return column < row->count ? &row->items[column] : &empty;
}

size_t fi_filled_cells(const fi_piece *row, size_t first, size_t end)
{
    size_t filled = 0;
    for (size_t i = first; i < end && i < row->count; i++)
        filled += row->items[i].text.length || row->items[i].marks & FI_NO_VALUE;
    return filled;
}

/* One row, as a separator would cut it. */
typedef struct {
    size_t cells, filled;
    bool is_tight;  /* unlike a sentence, which has a space after each comma */
    bool has_lines; /* inside a quoted cell */
    bool has_label; /* a word for cards or for their count */
} row_shape;

static bool is_label(fi_slice cell)
{
    enum { LONGEST_LABEL = 20 };
    fi_arena arena = {0};
    const char *key = cell.length <= LONGEST_LABEL ? fi_text_key(&arena, cell) : "";
    const bool is_known =
        fi_word_means(key, FI_WORD_CARD_COLUMN) || fi_word_means(key, FI_WORD_COUNT);
    fi_arena_release(&arena);
    return is_known;
}

static row_shape take_shape(fi_slice *rest, char separator, bool wants_labels)
{
    enum { LONGEST_ROW = 256 << 10 };
    fi_slice row = fi_slice_part(*rest, 0, LONGEST_ROW);
    const size_t length = row.length;
    row_shape shape = {0};
    for (bool more = true; more; row = fi_slice_after(row, 1)) {
        const fi_slice cell = fi_csv_take_written_cell(&row, separator);
        more = row.length && row.data[0] == separator;
        shape.cells++;
        shape.filled += fi_slice_trim(cell).length != 0;
        shape.has_lines |= fi_slice_has_any(cell, "\n");
        shape.has_label |= wants_labels && is_label(cell);
        shape.is_tight |=
            more && (strchr("\t|", separator) || (row.length > 1 && !strchr(" \n", row.data[1])));
    }
    *rest = fi_slice_after(*rest, length - row.length);
    return shape;
}

bool fi_cut_is_comment(fi_slice line)
{
    fi_slice rest = line;
    return fi_line_is_comment(line) &&
           !(fi_slice_skip(&rest, "#") && (fi_slice_starts_with_any(rest, SEPARATORS) ||
                                           (fi_slice_starts_with_any(rest, "DNRSV") &&
                                            fi_slice_has_any(fi_slice_part(rest, 0, 8), "!/?"))));
}

/* Whether a card's line has a comment before that place, as in "2 Pod  #cheap,fast". */
static bool is_in_comment(fi_slice line, const char *place)
{
    const fi_slice before = fi_slice_part(line, 0, (size_t)(place - line.data));
    const size_t start = fi_line_find_comment(before, 0, false);
    fi_slice card = fi_slice_part(before, 0, start);
    return start < before.length && fi_slice_starts_with_any(fi_line_unbullet(card), FI_DIGITS) &&
           fi_slice_chop(&card, "  ");
}

/* The separator of a table that starts here, or 0. It is the one that cuts this row and the next
 * into the most cells alike. A header, or a cell of several lines, needs no next row. */
static char find_separator(fi_slice line, fi_slice from_here)
{
    size_t most = 0;
    char best = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const char *first = memchr(line.data, *separator, line.length);
        /* One behind a backslash is part of a name. */
        if (first ? (first > line.data && first[-1] == '\\') || is_in_comment(line, first)
                  : !(*separator == ',' && *line.data == '"'))
            continue;
        fi_slice rest = from_here;
        const row_shape own = take_shape(&rest, *separator, !fi_slice_has_any(line, FI_DIGITS ":"));
        const bool is_table =
            own.has_lines || (own.cells > 1 && own.has_label) ||
            (own.is_tight && take_shape(&rest, *separator, false).cells == own.cells);
        /* Bars after a name may be a tally. */
        if (is_table && own.cells > most &&
            (*separator != '|' || own.filled > 1 || *line.data == '|')) {
            most = own.cells;
            best = *separator;
        }
    }
    return best;
}

typedef struct {
    fi_arena *arena;
    fi_piece page;
    fi_slice rest;
    int line;
    size_t cells;
    char separator; /* of the open table */
    bool is_tight;
    bool is_aligned; /* by spaces, which stand for its separator */
} cutter;

static int count_line_feeds(fi_slice text)
{
    int feeds = 0;
    for (size_t i = 0; i < text.length; i++)
        feeds += text.data[i] == '\n';
    return feeds;
}

static void take_row(cutter *text)
{
    const fi_slice start = text->rest;
    fi_arena scratch = {0};
    const fi_names cells = fi_csv_read_row(&scratch, &text->rest, text->separator);
    size_t count = cells.count;
    while (count && !*cells.items[count - 1])
        count--;
    text->cells += count;
    count = text->cells > MOST_CELLS ? 0 : count;
    const fi_piece row = {.kind = FI_PIECE_ROW,
                          .line = text->line,
                          .text = fi_slice_part(start, 0, start.length - text->rest.length),
                          .items = FI_NEW(text->arena, fi_piece, count),
                          .count = count,
                          .separator = text->separator};
    for (size_t i = 0; i < count; i++) {
        fi_slice cell = fi_slice_of(fi_arena_copy(text->arena, fi_slice_of(cells.items[i])));
        row.items[i] =
            (fi_piece){.kind = FI_PIECE_CELL,
                       .line = text->line,
                       .text = text->separator == '|' ? fi_line_unmark(text->arena, cell) : cell};
        text->line += count_line_feeds(cell);
    }
    text->line = row.line + count_line_feeds(row.text);
    FI_PUSH(text->arena, text->page.items, text->page.count) = row;
    fi_arena_release(&scratch);
}

/* Its cells are what stands between gaps of two spaces or more. */
static fi_piece aligned_row(fi_arena *arena, fi_slice line, int number)
{
    fi_piece row = {.kind = FI_PIECE_ROW, .line = number, .text = line};
    for (size_t end = 0; (line = fi_slice_trim(fi_slice_after(line, end))).length;) {
        for (end = 1; end < line.length && !fi_slice_is(fi_slice_part(line, end, end + 2), "  ");)
            end++;
        FI_PUSH(arena, row.items, row.count) =
            (fi_piece){.kind = FI_PIECE_CELL, .line = number, .text = fi_slice_part(line, 0, end)};
    }
    return row;
}

/* A line with two numbers needs its header to say which one is the count. */
static bool heads_aligned_numbers(fi_slice line, fi_slice below)
{
    fi_arena scratch = {0};
    fi_slice next = {0};
    size_t labels = 0, numbers = 0;
    while (fi_slice_next(&below, '\n', &next) && next.length && fi_line_is_ornament(next))
        continue;
    const fi_piece header = aligned_row(&scratch, line, 0), row = aligned_row(&scratch, next, 0);
    for (size_t i = 0; i < header.count && row.count == header.count; i++) {
        labels += is_label(header.items[i].text);
        numbers += fi_slice_number(row.items[i].text, 0, LONG_MAX, &(long){0});
    }
    fi_arena_release(&scratch);
    return labels > 1 && numbers > 1;
}

static bool take_aligned_row(cutter *text)
{
    fi_slice after = text->rest, line = after;
    fi_slice_next(&after, '\n', &line);
    if (!fi_slice_has(fi_slice_trim(line), "  ") || fi_line_is_ornament(line) ||
        fi_cut_is_comment(line) ||
        !(text->is_aligned ||
          (!fi_slice_has_any(line, FI_DIGITS SEPARATORS) && heads_aligned_numbers(line, after))))
        return false;
    const fi_piece row = aligned_row(text->arena, line, text->line++);
    FI_PUSH(text->arena, text->page.items, text->page.count) = row;
    text->cells += row.count;
    text->rest = after;
    return text->is_aligned = true;
}

/* Most lines are such, and need no other look. "10h30" is a time, and no word. */
static bool take_bare_line(cutter *text)
{
    const fi_slice rest = text->rest;
    size_t end = 0;
    while (end < rest.length &&
           (fi_is_ascii_letter(rest.data[end]) || rest.data[end] == ' ' ||
            (fi_is_digit(rest.data[end]) && (!end || rest.data[end - 1] != 'h'))))
        end++;
    const fi_slice line = {rest.data, end};
    if ((end < rest.length && rest.data[end] != '\n') || fi_slice_starts_with_any(line, " ") ||
        fi_slice_ends_with_any(line, " "))
        return false;
    FI_PUSH(text->arena, text->page.items, text->page.count) =
        (fi_piece){.kind = FI_PIECE_LINE, .is_bare = true, .line = text->line++, .text = line};
    text->rest = fi_slice_after(rest, end + 1);
    return true;
}

static void take_line(cutter *text, fi_slice line)
{
    do {
        fi_piece own = {.kind = FI_PIECE_LINE, .line = text->line, .text = line};
        fi_line_next(&line, &own.text);
        FI_PUSH(text->arena, text->page.items, text->page.count) = own;
    } while (line.length && text->page.count <= FI_MOST_LINES);
    text->line++;
}

/* A count rules out a header, so outside a table "2 Grab, Then Run" is a line. */
static bool may_have_cells(fi_slice line, bool is_in_table)
{
    const bool is_counted = !is_in_table && line.length && fi_is_digit(*line.data);
    for (size_t i = 0; i < line.length; i++) {
        const char sign = line.data[i];
        if (sign == '\t' || sign == '|' || sign == '"' ||
            ((sign == ',' || sign == ';') &&
             !(is_counted && i + 1 < line.length && line.data[i + 1] == ' ')))
            return true;
    }
    return false;
}

static bool is_a_row(cutter *text, fi_slice line)
{
    if (!may_have_cells(line, text->separator) || fi_cut_is_comment(line) ||
        fi_line_is_ornament(line))
        return false;
    fi_slice rest = text->rest;
    const row_shape own =
        text->separator ? take_shape(&rest, text->separator, false) : (row_shape){0};
    if (own.has_lines || (own.cells > 1 && (own.is_tight || !text->is_tight ||
                                            line.data[line.length - 1] == text->separator)))
        return true;
    const char separator = find_separator(line, text->rest);
    rest = text->rest;
    if (separator) {
        text->separator = separator;
        text->is_tight = take_shape(&rest, separator, false).is_tight;
    }
    return separator;
}

static void take_line_or_row(cutter *text)
{
    fi_slice after = text->rest, line = after;
    fi_slice_next(&after, '\n', &line);
    if (is_a_row(text, line)) {
        take_row(text);
        return;
    }
    /* Excel's hint of its separator is no line of the sheet. */
    fi_slice hint = line;
    take_line(text, fi_slice_skip(&hint, "sep=") && hint.length <= 1 ? fi_slice_of("") : line);
    text->rest = after;
}

fi_piece fi_cut_text(fi_arena *arena, fi_slice contents, int first_line)
{
    cutter text = {
        arena, {.kind = FI_PIECE_PAGE, .line = first_line}, contents, .line = first_line};
    while (text.rest.length) {
        if (text.page.count >= FI_MOST_LINES || text.cells > MOST_CELLS) {
            FI_PUSH(arena, text.page.items, text.page.count) =
                fi_fault_piece(0, FI_TOO_MANY_LINES, NULL);
            break;
        }
        const bool may_be_aligned = text.is_aligned || !fi_is_digit(*text.rest.data);
        if (!(may_be_aligned && take_aligned_row(&text)) && !take_bare_line(&text))
            take_line_or_row(&text);
    }
    return text.page;
}

fi_piece fi_cut_cell(fi_arena *arena, const fi_piece *row, const fi_piece *cell)
{
    fi_piece page = fi_cut_text(arena, fi_lines_decode(arena, cell->text), cell->line);
    page.marks = cell->marks | row->marks;
    page.note = cell->note;
    /* Only in a text does a line feed in a cell start a new line of the file. */
    for (size_t i = 0; !row->separator && i < page.count; i++)
        page.items[i].line = cell->line ? cell->line : row->line;
    return page;
}
