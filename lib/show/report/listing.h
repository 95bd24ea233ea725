/* The one model of a table, with its forms as text, CSV and HTML. print/listing.c draws it. */
#ifndef FI_REPORT_LISTING_H
#define FI_REPORT_LISTING_H

#include <fi/memory.h>

typedef enum { FI_COLUMN_NAME, FI_COLUMN_WORD, FI_COLUMN_NUMBER } fi_column_kind;

typedef struct {
    const char *heading; /* NULL in a listing that has no line of headings */
    fi_column_kind kind;
    bool is_detail; /* a narrow screen may leave it out */
    bool is_tight;  /* on a terminal, one space follows it and not two */
    size_t width;   /* on a terminal, with those spaces; it grows if a cell needs more */
} fi_listing_column;

/* It lives in `arena`, and borrows its texts. Each is one line, and plain. Only for a terminal may
 * a cell have colours, and the last cell of a row more lines. */
typedef struct {
    fi_arena *arena;
    const char *title, *subtitle, *note; /* each may be NULL */
    fi_listing_column *columns;
    size_t column_count;
    fi_names cells; /* row after row; NULL where a row has ended early */
    size_t indent;  /* on a terminal */
    /* Each row is a slip for a result: the table, and then its players. More than two play one
     * game. */
    bool is_slips;
} fi_listing;

/* A listing with a copy of these columns, and no rows. */
fi_listing fi_listing_of(fi_arena *arena, const fi_listing_column *columns, size_t count);
#define FI_LISTING(arena, columns) fi_listing_of(arena, columns, FI_COUNT(columns))
/* The next cell. A row ends when it is full. */
void fi_listing_add(fi_listing *listing, const char *text);
void fi_listing_put(fi_listing *listing, const char *pattern, ...) FI_PRINTF(2, 3);
/* Ends a row early. Its last cell may then run across the columns that are left. */
void fi_listing_end_row(fi_listing *listing);

/* For programs, a listing starts with no columns and each cell comes with its column's key, so that
 * the header cannot drift from the rows. The first row ends when its first key comes again.
 * A NULL text leaves the cell empty. */
void fi_listing_text(fi_listing *listing, const char *key, const char *text);
void fi_listing_number(fi_listing *listing, const char *key, const char *pattern, ...)
    FI_PRINTF(3, 4);
/* The same from a JSON reply, with at most `digits` significant digits. An array is one cell, with
 * "; " between its items. An object is a cell for each member, under KEY_MEMBER. */
struct json_t;
enum { FI_EXACT_DIGITS = 12 };
void fi_listing_value(fi_listing *listing, const char *key, struct json_t *value, int digits);
/* Several members of `object`, named in `columns` with spaces between. "a.b" is the member b of a,
 * under the key a_b, and "c=a.b" is the same under the key c. */
void fi_listing_take(fi_listing *listing, const struct json_t *object, const char *columns);

size_t fi_listing_rows(const fi_listing *listing);
const char *fi_listing_cell(const fi_listing *listing, size_t row, size_t column);

/* A slip's words, for _(). */
enum {
    FI_SLIP_TABLE,
    FI_SLIP_WON,
    FI_SLIP_DRAWN,
    FI_SLIP_DROP,
    FI_SLIP_SIGNATURE,
    FI_SLIP_WINNER,
    FI_SLIP_DRAW,
    FI_SLIP_WORDS
};
extern const char *const fi_slip_words[FI_SLIP_WORDS];

/* Widens the columns to hold their cells, as writing does. Returns where the last one starts. */
size_t fi_listing_fit(const fi_listing *listing);
void fi_listing_write_text(fi_buffer *out, const fi_listing *listing);
/* Several listings can make one table: `header` starts empty, and the first of them fills and
 * writes it. False, with nothing written, for a later one with other columns. */
bool fi_listing_write_csv(fi_buffer *out, const fi_listing *listing, fi_buffer *header);
/* The table and its note. */
void fi_listing_write_html(fi_buffer *out, const fi_listing *listing);
/* `text` is the users', and is escaped; `open` and `close` are markup. */
void fi_html_write(fi_buffer *out, const char *open, const char *text, const char *close);

#endif
