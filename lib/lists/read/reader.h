/* What the parts of the reader share.
 *
 * An entry's pieces are laid out in reading order, as steps. Each step is read for what it says by
 * itself, and gets a label. What is left is loose, and where it stands among the cards decides
 * whether it raises a question. */
#ifndef FI_READ_READER_H
#define FI_READ_READER_H

#include "lists/read/entry.h"

typedef enum {
    FI_STEP_LINE,
    FI_STEP_ROW,
    FI_STEP_FIELD,
    FI_STEP_OPEN,
    FI_STEP_CLOSE,
    FI_STEP_FAULT
} fi_step_kind;

typedef struct {
    const fi_piece *piece;
    fi_slice text;         /* of a line, or of a row with one filled cell */
    unsigned char *labels; /* of a row's cells */
    int line;
    unsigned char kind, label, standing;
    unsigned char marks; /* with those of what it is inside */
    const fi_passage *passage;
    bool is_indented;
    bool holds_known, holds_counted, holds_one_unknown; /* once the steps are surveyed */
    int copies;
} fi_list_step;

/* A card's line. */
typedef struct {
    fi_entry entry; /* FI_UNCOUNTED in a maybeboard */
    size_t step;
    int paragraph;
    int section; /* how many headings are above it */
    int block;   /* of columns, from 1; 0 outside a table with several */
    bool has_count;
    bool is_left_out; /* it is hidden, struck out or misplaced, and not counted */
    unsigned char marks;
} fi_found;

/* Words that no reader used. */
typedef struct {
    fi_slice text;
    size_t step, below; /* the first card under it */
    unsigned char *labels;
    size_t label_count;
    int paragraph, section;
    fi_zone zone;
    bool is_comment, is_field, is_pinned, in_notes, in_signature, in_small_print;
    bool shares_its_line; /* with cards */
    bool is_counted;      /* as the card `below`, though it may be none */
} fi_loose;

/* What the lines that are surely cards tell about the others. */
typedef struct {
    bool is_made;
    size_t counted, bare, leading;
    long largest;      /* count */
    size_t first_step; /* with a card */
    long copies;
} fi_survey;

/* What headings and closings have set for the lines below them. */
typedef struct {
    fi_zone zone;
    long each;    /* copies of a name without a count, or 0 */
    long ordinal; /* of the last numbered line */
    bool in_notes, in_signature, in_small_print, in_settings;
} fi_state;

typedef struct {
    fi_arena *arena;
    fi_arena scratch; /* for one step at a time */
    const fi_cardset *set;
    fi_read_options options;
    fi_list *list;

    fi_sender sender;
    bool is_message, is_chat;
    bool has_bare_name; /* the list's name is from "Name:" */
    int name_parts;     /* that the player's name was put together from */

    fi_list_step *steps, *step; /* the second is the one that is being read */
    size_t step_count;
    fi_survey survey;
    int line, paragraph, section, block;
    fi_state state;
    unsigned headed; /* FI_IN() of each zone that had a heading */
    const fi_node *parent;
    /* Those of the piece that is being read. */
    unsigned char *labels;
    size_t label_count;
    unsigned marks;
    fi_place place;

    fi_found *cards;
    size_t card_count, counted_cards;
    fi_loose *loose;
    size_t loose_count;
    struct fi_heading_line *headings;
    size_t heading_count;
    struct fi_column *suffixes, *comments; /* what follows cards on their lines */
    struct fi_column **columns;            /* each that has left words beside a card */
    size_t column_count;
    fi_index columns_by_key;
    fi_index unlisted; /* by key, so that equal names share a stand-in */
    size_t findings_seen, faults, notes, searches, openings, tables;
    bool has_given_up, is_too_long;
} fi_list_reader;

/* A heading or a total, and where it stands. */
typedef struct fi_heading_line {
    fi_heading heading;
    size_t below; /* the first card under it */
    int line;
    fi_slice text;
    size_t own_cards; /* on its own line, as in "Reserves: 2 Pod" */
} fi_heading_line;

/* steps.c */
void fi_steps_lay_out(fi_list_reader *reader, const fi_arrival *arrival);
const fi_survey *fi_steps_survey(fi_list_reader *reader);
bool fi_step_is_blank(const fi_list_step *step);
/* The one check that each piece has a label. It keeps them with the list if that was asked for. */
void fi_steps_account(fi_list_reader *reader);

/* quotes.c: tells the message that holds the list from those that it quotes, or that quote it. */
void fi_steps_sort_messages(fi_list_reader *reader, size_t first);

/* collect.c: adding to the list that is being read. */

/* Ends a step. False if reading should stop, because the faults and the loose lines outnumber the
 * cards of the largest set: one fault then takes the place of all that was read. */
bool fi_reader_goes_on(fi_list_reader *reader);
void fi_reader_label(fi_list_reader *reader, fi_label label);
/* Adds the card and returns true, or adds a finding on why there is none. */
bool fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment);
fi_loose *fi_reader_leave(fi_list_reader *reader, fi_slice text);
void fi_reader_follow(fi_list_reader *reader, fi_heading heading, fi_slice text);
void fi_reader_remark(fi_list_reader *reader, fi_slice text);
/* Keeps words on a line of their own, as a comment that reads back as no more than that. */
void fi_reader_keep_comment(fi_list_reader *reader, fi_slice words);
/* Takes the value of any caption that fi_caption_meaning() knows. */
void fi_reader_set(fi_list_reader *reader, fi_meaning caption, fi_slice value);
/* A finding on the current line. The result, for filling in the rest, is valid until the next. */
fi_finding *fi_reader_report(fi_list_reader *reader, fi_severity severity, fi_code code,
                             const char *pattern, ...) FI_PRINTF(4, 5);
const char *fi_reader_quote(fi_list_reader *reader, fi_slice text);
/* The card that `name` is likely a typo for, or NULL. A file gets only so many of these searches.
 */
const fi_card *fi_reader_suggest(fi_list_reader *reader, fi_slice name);
/* The copies that are counted on the lines from `first` up to `end`, in the zones of FI_IN(). */
long fi_reader_copies(const fi_list_reader *reader, size_t first, size_t end, unsigned zones);

/* Whether the arsenal, as it was read, is too small for its likely format. */
bool fi_reader_is_short(const fi_list_reader *reader);

/* typed.c and captions.c: a line, or a cell that is read as one. */
void fi_reader_take_line(fi_list_reader *reader, fi_slice line);
void fi_reader_take_cards(fi_list_reader *reader, fi_slice line, fi_zone zone);
bool fi_reader_take_caption(fi_list_reader *reader, fi_slice line);

/* unlisted.c: a line with no name of the set is a card, or is left loose. */
void fi_reader_take_unlisted(fi_list_reader *reader, const fi_card_line *card, fi_slice line,
                             fi_zone zone, const char *comment);

/* rows.c and table_questions.c */
struct fi_columns *fi_reader_take_row(fi_list_reader *reader, struct fi_columns *open);
/* Whether a header that names the cards' column comes between this step and the first card. */
bool fi_reader_is_above_header(fi_list_reader *reader);
void fi_rows_close(fi_list_reader *reader, const struct fi_columns *table);

/* beside.c: words beside the last card, in a column or, for NULL, after it on its line. */
void fi_reader_note(fi_list_reader *reader, struct fi_column *column, fi_slice words,
                    unsigned char *label);
/* A comment that is pinned to a piece, which gave the cards from `first` on. It may be NULL. */
void fi_reader_take_pinned(fi_list_reader *reader, const char *words, size_t first);
/* fi_reader_add() with the line's mark, which may give the zone, and its comment. */
void fi_reader_add_marked(fi_list_reader *reader, const fi_card_line *card, fi_zone zone,
                          const char *comment);
void fi_ask_of_notes(fi_list_reader *reader);

/* loose.c and layout.c: the questions that loose words raise, and those of the cards' layout. */
void fi_ask_of_loose(fi_list_reader *reader);
void fi_ask_of_layout(fi_list_reader *reader);

/* questions.c */

#define FI_UNHEADED_BLOCK N_("\"%s\" opens a block of columns that has no known heading")

typedef enum {
    FI_OPEN_ZONE,  /* the card may be in any zone, or in none */
    FI_OPEN_COUNT, /* and have any count */
} fi_openness;

/* A warning on the current line. `pattern` is marked with N_(), and quotes `words`. The result is
 * valid until the next. */
fi_question *fi_ask(fi_list_reader *reader, fi_code code, const char *pattern, fi_slice words);
bool fi_reader_has_asked_enough(fi_list_reader *reader);
/* fi_ask() for words that may be about any card. It offers the swap that they ask for. */
void fi_ask_of_all(fi_list_reader *reader, const char *pattern, fi_slice words);
/* Leaves the cards from `first` up to `end` open. */
void fi_question_open(fi_list_reader *reader, fi_question *question, size_t first, size_t end,
                      fi_openness openness);
/* The same for a card that a loose line only speaks of. */
void fi_question_open_mention(fi_list_reader *reader, fi_question *question, const fi_card *card,
                              long count);
/* Offers each zone for the cards that are open so far. */
void fi_question_offer_zones(fi_list_reader *reader, fi_question *question);
/* Offers the swap that the words ask for, if they are plain. */
void fi_question_offer_swap(fi_list_reader *reader, fi_question *question, const fi_words *words);

#endif
