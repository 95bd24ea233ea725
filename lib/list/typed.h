/* The reader of a list that is typed or saved from a spreadsheet. */
#ifndef FI_LIST_TYPED_H
#define FI_LIST_TYPED_H

#include "list/reader.h"

typedef struct {
    fi_list_reader *reader;
    fi_slice rest;
    fi_list_table table;
    fi_stray *strays;
    size_t stray_count;
    bool started;    /* a card, a heading or a stray has been read */
    bool title_open; /* nothing but labels has followed the first stray */
    bool has_main_heading, is_mail;
    bool is_unencoded;     /* the rest was searched for quoted-printable, and has none */
    int blank_below_cards; /* the last of the blank lines that come straight after a card */
    long ordinal;          /* of the last numbered line */
    long sizes[FI_ZONES], size_at_heading;
    size_t summed;
    struct stated_total {
        long stated, since_heading;
        int line;
    } * totals;
    size_t total_count;
} text_reader;

/* words.c: one line that is no blank and no row of a table. */
void fi_typed_read_words(text_reader *text, fi_slice line);
void fi_typed_read_card_line(text_reader *text, fi_slice line, fi_zone zone);
void fi_typed_follow_heading(text_reader *text, fi_heading heading);
bool fi_typed_is_comment(fi_slice line);

/* label.c: "Player: Ann" and "SB: 2 Pod". False if the line is none such. */
bool fi_typed_read_label(text_reader *text, fi_slice line);

enum { FI_LONGEST_COURTESY = 40 };

/* mail.c */
bool fi_typed_is_greeting(const fi_list_reader *reader, fi_slice line);
/* The lines that "On Monday, Ann wrote:" takes from `raw` on, since it may be wrapped; or 0. */
int fi_typed_attribution_length(const text_reader *text, fi_slice raw);
/* A loose test, for a line that would otherwise be passed over on a guess. */
bool fi_typed_may_be_a_card(const fi_list_reader *reader, fi_slice raw);

/* mail.c and signature.c: if `raw` opens a part that is no list, above the first card or below it,
 * these read all of that part and return true. */
bool fi_typed_read_preamble(text_reader *text, fi_slice raw);
bool fi_typed_read_signature(text_reader *text, fi_slice raw);

#endif
