/* What a list that was read has besides its cards: where it came from, and what is in doubt. */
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

/* A piece of the file that was not used but may have been meant, and what it could mean. Its
 * warning is among the list's findings; fi_validate() works out whether the verdict rests on it. */
typedef struct {
    const char *message; /* in English, since a list that is written keeps it */
    const char *spoken;  /* the same in the language of the thread that read the list */
    int line;
    fi_answer *answers; /* the first leaves the list as it was read */
    size_t answer_count;
    fi_shifts more, fewer;   /* the readings in which the arsenal gains and loses */
    const char *format_name; /* the format that it may name */
    const fi_format *format; /* that format, once fi_list_load() has found it */
    bool is_open;            /* nothing tells what it would change */
    bool is_comment;         /* so a list written as text has it still */
    bool is_harmless;        /* see fi_list_weigh_questions() */
} fi_question;

/* Where a list stood in a file that holds more than lists. Any text may be NULL. */
typedef struct fi_origin {
    const char *path; /* the file itself */
    const char *part; /* the place in it: "ann.txt", "row 3" */
    const char *player, *address, *name;
    bool is_message;  /* an e-mail or a chat, where words around the cards are usual */
    fi_names cover;   /* texts that came with it and hold no list, such as a covering letter */
    const int *lines; /* the file's line for each line of the text, if they differ */
    size_t line_count;
} fi_origin;

typedef struct fi_list_details {
    const char *path, *part;    /* as in its origin */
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
    /* A last small block of the arsenal that the only blank line sets off; 0 without one. */
    int last_block_line;
    long last_block_size;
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
/* Adds the lines "Source:" and "Email:", which keep where it came from when it is written as text.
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
