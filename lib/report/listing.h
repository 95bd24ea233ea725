/* A table for people, in words. The terminal, the web page and the printed page all show it. */
#ifndef FI_REPORT_LISTING_H
#define FI_REPORT_LISTING_H

#include <fi/memory.h>

typedef enum { FI_COLUMN_NAME, FI_COLUMN_WORD, FI_COLUMN_NUMBER } fi_column_kind;

typedef struct {
    const char *heading; /* marked with N_() */
    fi_column_kind kind;
    bool is_detail; /* a narrow screen may leave it out */
} fi_listing_column;

/* It lives in `arena`. Its texts are plain, and each is one line. */
typedef struct {
    fi_arena *arena;
    const char *title, *subtitle; /* the second may be NULL, as may `note` */
    const fi_listing_column *columns;
    size_t column_count;
    fi_names cells; /* row after row */
    const char *note;
    /* Each row is a slip for a result: the table, and then the two players. */
    bool is_slips;
} fi_listing;

void fi_listing_put(fi_listing *listing, const char *pattern, ...) FI_PRINTF(2, 3);
size_t fi_listing_rows(const fi_listing *listing);
const char *fi_listing_cell(const fi_listing *listing, size_t row, size_t column);
const char *fi_listing_heading(const fi_listing *listing, size_t column);
/* The columns that its widest cell takes on a terminal, the heading included. */
size_t fi_listing_width(const fi_listing *listing, size_t column);

/* A slip's words, for _(). */
enum { FI_SLIP_TABLE, FI_SLIP_WON, FI_SLIP_DRAWN, FI_SLIP_DROP, FI_SLIP_SIGNATURE, FI_SLIP_WORDS };
extern const char *const fi_slip_words[FI_SLIP_WORDS];

void fi_listing_write_text(fi_buffer *out, const fi_listing *listing);

#endif
