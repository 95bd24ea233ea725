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
    int last_blank_line;
    long ordinal; /* of the last numbered line */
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

/* mail.c */
bool fi_typed_is_greeting(const fi_list_reader *reader, fi_slice line);
/* If `raw` opens a part of an e-mail that is no list, reads all of that part and returns true. */
bool fi_typed_read_mail_part(text_reader *text, fi_slice raw);

#endif
