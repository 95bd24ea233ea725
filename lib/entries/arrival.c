#include "entries/arrival.h"

#include "read/packed.h"
#include "read/spreadsheet.h"

#include <fi/csv.h>

#include <string.h>

int fi_count_line_feeds(fi_slice text)
{
    int feeds = 0;
    for (size_t i = 0; i < text.length; i++)
        feeds += text.data[i] == '\n';
    return feeds;
}

void fi_excerpt_add(fi_excerpt *excerpt, fi_arena *arena, fi_slice text, int line)
{
    fi_slice_chop(&text, "\n");
    fi_buffer_add(&excerpt->text, text);
    fi_buffer_byte(&excerpt->text, '\n');
    for (int i = 0, feeds = fi_count_line_feeds(text); i <= feeds; i++)
        FI_PUSH(arena, excerpt->lines, excerpt->line_count) = line + i;
}

void fi_excerpt_add_row(fi_excerpt *excerpt, fi_arena *arena, const fi_names *cells, int line)
{
    fi_buffer row = {0};
    for (size_t i = 0; i < cells->count; i++) {
        fi_buffer_text(&row, i ? "," : "");
        fi_csv_write_cell(&row, cells->items[i]);
    }
    fi_excerpt_add(excerpt, arena, fi_buffer_slice(&row), line);
    fi_buffer_release(&row);
}

fi_zone fi_title_zone(const fi_cardset *set, const char *title, fi_slice *owner)
{
    const char *dot = title ? strrchr(title, '.') : NULL;
    const fi_slice whole =
        dot && dot[1] != ' ' ? (fi_slice){title, (size_t)(dot - title)} : fi_slice_of(title);
    for (size_t start = 0; start < whole.length; start++) {
        *owner = fi_slice_part(whole, 0, start);
        if (start && !fi_slice_ends_with_any(*owner, " _-"))
            continue;
        const fi_heading heading = fi_heading_read(set, fi_slice_after(whole, start));
        while (fi_slice_ends_with_any(*owner, " _-"))
            owner->length--;
        if (heading.kind == FI_ZONE_HEADING && (!start || heading.zone <= FI_RESERVES))
            return heading.zone;
    }
    *owner = fi_slice_of(title);
    return FI_MAIN;
}

const char *fi_part_within(fi_arena *arena, const char *outer, const char *place)
{
    if (!outer || !place)
        return outer ? outer : place;
    return fi_arena_print(arena, "%s, %s", outer, place);
}

fi_arrival *fi_arrivals_add(fi_arrivals *found, const fi_arrival *whole, fi_excerpt *excerpt)
{
    const size_t length = excerpt->text.length;
    fi_origin origin = excerpt->origin;
    origin.path = whole->origin.path;
    origin.part = fi_part_within(found->arena, whole->origin.part, origin.part);
    origin.lines = excerpt->lines;
    origin.line_count = excerpt->line_count;
    /* Whoever sent a sheet of several players' lists is not each of them. */
    if (!origin.player && !origin.address) {
        origin.player = whole->origin.player;
        origin.address = whole->origin.address;
    }
    fi_arrival *added = &FI_PUSH(found->arena, found->items, found->count);
    *added = (fi_arrival){
        {.first_line = 1, .text = {fi_buffer_finish(&excerpt->text, found->arena), length}},
        origin};
    return added;
}

bool fi_rows_next(fi_rows *rows, fi_arena *arena)
{
    const fi_slice start = rows->rest;
    if (!start.length)
        return false;
    rows->cells = fi_csv_read_row(arena, &rows->rest, rows->separator);
    rows->text = fi_slice_part(start, 0, start.length - rows->rest.length);
    rows->line = rows->next_line;
    rows->next_line += fi_count_line_feeds(rows->text);
    rows->number++;
    return true;
}

const char *fi_cell(const fi_names *cells, size_t column)
{
    return column < cells->count ? cells->items[column] : "";
}

enum { TOP_ROWS = 5 };

/* A header, or a cell of several lines, is near the top and starts with no count. */
static bool may_be_a_sheet(fi_slice text)
{
    fi_slice line;
    for (int i = 0; i < TOP_ROWS && fi_slice_next(&text, '\n', &line); i++)
        if (!fi_slice_starts_with_any(line, FI_DIGITS "{") &&
            fi_slice_has_any(line, FI_SEPARATORS "\""))
            return true;
    return false;
}

/* The separator that the top rows have most of, outside quotes. */
static char find_separator(fi_slice text)
{
    size_t counts[sizeof FI_SEPARATORS] = {0}, best = sizeof FI_SEPARATORS - 2, rows = 0;
    bool in_quotes = false;
    for (size_t i = 0; i < text.length && rows < TOP_ROWS; i++) {
        const char *separator = in_quotes ? NULL : strchr(FI_SEPARATORS, text.data[i]);
        in_quotes ^= text.data[i] == '"';
        rows += !in_quotes && text.data[i] == '\n';
        /* The first row weighs most: a cell below may hold a whole list with its commas. */
        if (separator && *separator)
            counts[strcspn(FI_SEPARATORS, (const char[]){*separator, 0})] += rows ? 1 : 100;
    }
    for (size_t i = 0; FI_SEPARATORS[i]; i++)
        best = counts[i] > counts[best] ? i : best;
    return FI_SEPARATORS[best];
}

static bool split_sheet(fi_arrivals *found, const fi_arrival *whole)
{
    enum { SAMPLED_ROWS = 60, WIDEST = 2000, LONGEST_ROW = 256 << 10 };
    const fi_slice text = whole->source.text;
    fi_arena arena = {0};
    fi_top_rows sheet = {
        .start = {text, find_separator(text), .next_line = whole->source.first_line}};
    fi_rows rows = sheet.start;
    rows.rest = fi_slice_part(text, 0, LONGEST_ROW);
    while (sheet.count < SAMPLED_ROWS && fi_rows_next(&rows, &arena)) {
        FI_PUSH(&arena, sheet.rows, sheet.count) = rows;
        sheet.width = rows.cells.count > sheet.width ? rows.cells.count : sheet.width;
    }
    bool is_split = sheet.width <= WIDEST && (fi_split_replies(found, whole, &sheet) ||
                                              fi_split_by_player(found, whole, &sheet) ||
                                              fi_split_columns(found, whole, &sheet));
    fi_arena_release(&arena);
    return is_split;
}

bool fi_arrivals_split(fi_arrivals *found, const fi_arrival *whole)
{
    const fi_slice bytes = whole->source.text;
    const bool is_sheet = may_be_a_sheet(bytes);
    /* Most lists end here, at next to no cost. */
    if (whole->source.fault || !bytes.length || bytes.length > FI_MAX_LIST_BYTES ||
        (!is_sheet && !memchr(bytes.data, ':', bytes.length) &&
         !memchr(bytes.data, '[', bytes.length)) ||
        fi_why_not_text(bytes))
        return false;
    fi_arrival decoded = *whole;
    decoded.source.text = fi_lines_decode(found->arena, bytes);
    if (fi_looks_like_json(decoded.source.text))
        return fi_split_tabletop(found, &decoded);
    return fi_split_draftmancer(found, &decoded) || fi_split_chat(found, &decoded) ||
           (is_sheet && split_sheet(found, &decoded));
}
