/* Entries as they arrive: one text may hold the lists of several players, or a tool's own matter
 * around one list. Each splitter here cuts one kind of such text into plain lists. */
#ifndef FI_ENTRIES_ARRIVAL_H
#define FI_ENTRIES_ARRIVAL_H

#include "read/reader.h"

/* From this many lines of cards on, a text is a list and no remark about one. */
enum { FI_FEWEST_LIST_LINES = 5 };

/* One list's text, and where it stood. */
typedef struct {
    fi_list_source source;
    fi_origin origin;
} fi_arrival;

/* What was cut out of a file. It lives in `arena`, and may borrow from the file's text. */
typedef struct {
    fi_arena *arena;
    const fi_cardset *set;
    fi_arrival *items;
    size_t count;
    fi_names notes; /* on what was left out */
} fi_arrivals;

/* Adds the lists in `whole`. False, with nothing added, if it is a plain list itself. */
bool fi_arrivals_split(fi_arrivals *found, const fi_arrival *whole);
/* `place` inside the part that `outer` names; either may be NULL. */
const char *fi_part_within(fi_arena *arena, const char *outer, const char *place);

/* The zone that a sheet, a pile or a file is called after, and whose it is: "Ann sideboard.txt". */
fi_zone fi_title_zone(const fi_cardset *set, const char *title, fi_slice *owner);

/* For the splitters. */

/* Pieces of a file put together as one list. It starts zeroed. */
typedef struct {
    fi_buffer text;
    int *lines;
    size_t line_count;
    fi_origin origin; /* its `part` is the place in the whole */
} fi_excerpt;

/* Appends whole lines, of which the first is the file's `line`. */
void fi_excerpt_add(fi_excerpt *excerpt, fi_arena *arena, fi_slice text, int line);
/* Appends one row of CSV. */
void fi_excerpt_add_row(fi_excerpt *excerpt, fi_arena *arena, const fi_names *cells, int line);
/* Takes the excerpt's text, and fills the gaps in its origin from that of `whole`. */
fi_arrival *fi_arrivals_add(fi_arrivals *found, const fi_arrival *whole, fi_excerpt *excerpt);
int fi_count_line_feeds(fi_slice text);

/* The rows of a spreadsheet, one at a time. */
typedef struct {
    fi_slice rest;
    char separator;
    int next_line;
    int line, number; /* of the current row: its first line, and its number in a spreadsheet */
    fi_slice text;
    fi_names cells;
} fi_rows;

/* The cells live in `arena`. */
bool fi_rows_next(fi_rows *rows, fi_arena *arena);
/* "" past the last one. */
const char *fi_cell(const fi_names *cells, size_t column);

/* A spreadsheet's first rows, by which its layout is told. */
typedef struct {
    fi_rows start;
    fi_rows *rows;
    size_t count, width;
} fi_top_rows;

/* Each takes a `whole` whose text is decoded, and returns whether it is of that kind. */
bool fi_split_chat(fi_arrivals *found, const fi_arrival *whole);
bool fi_split_tabletop(fi_arrivals *found, const fi_arrival *whole);
bool fi_split_draftmancer(fi_arrivals *found, const fi_arrival *whole);
bool fi_split_replies(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *sheet);
bool fi_split_by_player(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *sheet);
bool fi_split_columns(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *sheet);

#endif
