/* What a list that was read has besides its cards: where it came from, and what is still open. */
#ifndef FI_LIST_DETAILS_H
#define FI_LIST_DETAILS_H

#include <fi/list.h>

/* The zone of a maybeboard. No entry of a list has it. */
#define FI_UNCOUNTED FI_ZONES

/* Copies that another reading would add to a zone, or take from it if negative. */
typedef struct {
    const fi_card *card;
    fi_zone zone;
    long copies;
} fi_shift;

typedef struct {
    fi_shift *items;
    size_t count;
} fi_shifts;

/* One way to settle a question. */
typedef struct {
    const char *text;   /* "they are reserves", in the language of the thread that read the list */
    fi_shifts shifts;   /* from the list as it was read */
    const char *format; /* the one that the list is then for, or NULL */
} fi_answer;

/* A card's line that a question leaves open. It may be meant for any zone, with from `least` to
 * `most` copies; fewer than none take copies off the card's other lines. */
typedef struct {
    size_t id;      /* the same in each question on that line */
    fi_entry entry; /* as it was read; FI_UNCOUNTED if it was not counted */
    long least, most;
} fi_opening;

/* What a piece that was not understood leaves open. Its warning is among the list's findings;
 * fi_validate() works out whether the verdict rests on it. */
typedef struct {
    const char *message; /* in English, since a list that is written keeps it */
    const char *spoken;  /* the same in the language of the thread that read the list */
    int line;
    fi_answer *answers; /* the first leaves the list as it was read */
    size_t answer_count;
    fi_opening *openings;
    size_t opening_count;
    const fi_format *format; /* another that the list may be for, or NULL */
    bool opens_all;
    bool is_harmless; /* see fi_list_weigh_questions() */
} fi_question;

#define FI_LABELS(X)                                                                               \
    X(FI_LABEL_CARD, "card")                                                                       \
    X(FI_LABEL_COUNT, "count")                                                                     \
    X(FI_LABEL_HEADING, "heading")                                                                 \
    X(FI_LABEL_HEADER, "header")                                                                   \
    X(FI_LABEL_TOTAL, "total")                                                                     \
    X(FI_LABEL_COMMENT, "comment")                                                                 \
    X(FI_LABEL_TALK, "talk")                                                                       \
    X(FI_LABEL_UNKNOWN, "unknown")

typedef enum { FI_NO_LABEL, FI_LABELS(FI_CODE_CONSTANT) } fi_label;

const char *fi_label_name(fi_label label);

/* A line or a cell of the entry, and what it was taken for. */
typedef struct {
    const char *place, *text;
    fi_label label;
} fi_labelled;

typedef struct fi_list_details {
    const char *path, *part;    /* the file that holds more than lists, and the place in it */
    const char *address;        /* the player's e-mail address, or NULL */
    const char *handle;         /* what tells a chat's author from the others, or NULL */
    int64_t time;               /* when it was sent, in seconds since 1970; or 0 */
    int64_t other_time;         /* with day and month exchanged, where that may be meant; or 0 */
    const char *unclear_sender; /* why it is not sure whose list it is, or NULL */
    bool names_its_player;      /* itself, and not by its sender, its sheet or its column */
    fi_question *questions;
    size_t question_count;
    fi_entry *uncounted; /* its maybeboard */
    size_t uncounted_count;
    fi_remark *uncounted_remarks; /* the comments and blank lines among those cards */
    size_t uncounted_remark_count;
    fi_labelled *pieces; /* only if they were asked for */
    size_t piece_count;
    bool has_rows; /* of a table with a header */
} fi_list_details;

/* Never NULL. */
const fi_list_details *fi_list_details_of(const fi_list *list);
/* A copy of them in `arena`, which `list` takes for its own, to change. */
fi_list_details *fi_list_change_details(fi_list *list, fi_arena *arena);

/* Makes the answer's changes, and takes the question and its warning off the list. */
void fi_list_answer(fi_list *list, fi_arena *arena, size_t question, size_t answer);

/* The copies, in any zone, on the lines strictly between two. */
long fi_list_size_between(const fi_list *list, int above, int below);
/* Where it starts, for a row of a report: "all.txt:12". */
const char *fi_list_place(const fi_list *list, fi_arena *arena);
/* Adds the lines "Source:", "Email:" and "Sent:", which keep where it came from when it is written
 * as text.
 */
void fi_list_note_origin(fi_list *list, fi_arena *arena);
/* What changed between two lists, in one zone. */
typedef struct {
    const fi_card *card;
    fi_zone zone;
    long before, after;
} fi_difference;

typedef struct {
    fi_difference *items; /* by zone, then by key */
    size_t count;
} fi_differences;

fi_differences fi_list_compare(fi_arena *arena, const fi_list *before, const fi_list *after);

#endif
