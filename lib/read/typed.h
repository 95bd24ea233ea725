/* The reader of a list that is typed, or saved from a spreadsheet. */
#ifndef FI_READ_TYPED_H
#define FI_READ_TYPED_H

#include "read/spreadsheet.h"

/* A line that is no card of the set. Only the whole list tells what it is. */
typedef struct {
    const char *text, *comment;
    fi_zone zone;
    int line;
    int paragraph;
    bool is_first;      /* no card, heading or other such line is above it */
    bool under_heading; /* no card is between it and a zone's heading */
    bool above_sheet;
} fi_unsettled;

typedef struct {
    fi_list_reader *reader;
    fi_slice all, rest;
    fi_spreadsheet *sheet; /* or NULL */
    fi_unsettled *unsettled;
    size_t unsettled_count;
    int *blanks; /* the first line of each gap between paragraphs */
    size_t blank_count;
    int last_blank;
    bool started;
    bool opens_with_a_name; /* of a card, with no count: it may be the list's title */
    long ordinal;           /* of the last numbered line */
    /* letter.c */
    bool in_signature, in_quotation;
    fi_truth has_own_cards;
    /* totals.c */
    struct fi_stated_total *totals;
    size_t total_count;
    int group_line;
} fi_typed_reader;

/* typed_line.c: a line that is no blank and no row of a sheet. */
void fi_typed_read_line(fi_typed_reader *typed, fi_slice line);

/* letter.c: true if the line belongs to a quotation or a signature, and has been dealt with. */
bool fi_typed_read_letter(fi_typed_reader *typed, fi_slice line);

/* The line "-- ". */
void fi_typed_read_signature_mark(fi_typed_reader *typed);

/* title.c */
/* True if the card's line is the first and is underlined, and so has become the list's name. */
bool fi_typed_read_title(fi_typed_reader *typed, const fi_card_line *card, const char *comment);
/* Once the whole list is read, warns if its first card may be the title after all. */
void fi_typed_check_title(const fi_typed_reader *typed);

/* unsettled.c */
/* Whether an unknown name with a count may be something else: a date, a title, a form's field. */
bool fi_line_may_be_no_card(fi_arena *scratch, const fi_card_line *card, fi_slice line);
void fi_typed_settle(fi_typed_reader *typed);

/* totals.c: figures and blank lines that hint at what the sender meant. */
void fi_typed_note_heading(fi_typed_reader *typed, fi_heading heading);
void fi_typed_check_totals(const fi_typed_reader *typed);

#endif
