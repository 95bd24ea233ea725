/* What the readers of a list's forms share. */
#ifndef FI_LIST_READER_H
#define FI_LIST_READER_H

#include <fi/list.h>
#include <fi/text.h>

#define FI_DIGITS "0123456789"
#define FI_LIST_TOO_LARGE "over the limit of 4 MiB a list; put a line of --- between lists"

/* card_line.c: which card a line names, and how many. */

typedef struct {
    fi_slice name, count; /* `count` is empty if the line has none */
    fi_match match;
    bool count_leads;
    bool count_is_bare; /* a number at the end, which may as well be part of a title or a heading */
    bool quoted;
    const fi_card *rival; /* the card of another reading that is just as good */
} fi_card_line;

fi_card_line fi_card_line_read(const fi_cardset *set, fi_arena *arena, fi_slice text);
/* Reads "2", "2.0", "2x" and the like; false if it is no count from 0 to FI_MAX_COPIES. */
bool fi_count_read(fi_slice text, long *count);

/* decoration.c: what surrounds the words of a line. */

/* Trimmed and safe, with plain spaces, digits and signs for their look-alikes. */
fi_slice fi_line_normalise(fi_arena *arena, fi_slice line);
/* Without bullets, quote marks and check boxes before it, or empty cells after it. */
fi_slice fi_line_unbullet(fi_slice line);
/* Without icon codes such as [S] at either end. */
fi_slice fi_line_drop_icons(fi_slice line);
/* Without Markdown's emphasis, links and backslashes. */
fi_slice fi_line_unmark(fi_arena *arena, fi_slice line);
/* Where the next comment starts, from `from` on, or the line's length. With `spaced`, its marker
 * needs a space on both sides, so that "Deck #2" is a name. */
size_t fi_line_find_comment(fi_slice line, size_t from, bool spaced);
/* Whether the line is only a rule, a code fence or empty cells. */
bool fi_line_is_ornament(fi_slice line);
/* Makes every line end a line feed, in place, and returns the new length. `after_return` carries
 * over from one piece of a file to the next. */
size_t fi_lines_unify(char *text, size_t length, bool *after_return);

/* heading.c: the words that are no cards. */

typedef enum {
    FI_NO_HEADING,
    FI_ZONE_HEADING,
    FI_GROUP_HEADING, /* "Ships" */
    FI_TOTAL_HEADING,
    FI_DOUBTFUL_HEADING, /* "Maybe:", whose cards may or may not be meant to count */
} fi_heading_kind;

typedef struct {
    fi_heading_kind kind;
    fi_zone zone;
    long number; /* or FI_UNKNOWN */
} fi_heading;

/* With a NULL set, only the headings that all games share. */
fi_heading fi_heading_read(const fi_cardset *set, fi_slice text);
/* Whether this key, such as "bench", suggests that its cards may not count. */
bool fi_may_mean_left_out(const char *key);

typedef enum {
    FI_LABEL_NAME,
    FI_LABEL_PLAYER,
    FI_LABEL_FORMAT,
    FI_LABEL_SIDE,
    FI_LABEL_OTHER,
    FI_NO_LABEL
} fi_label;

fi_label fi_label_of(const char *key);
/* `words` are separated by spaces. */
bool fi_is_one_of(const char *key, const char *words);

/* collect.c: adding to the list that is being read. */

typedef struct {
    fi_arena *arena;
    const fi_cardset *set;
    fi_list *list;
    int line;
    fi_zone zone;
    fi_index unlisted; /* by key, so that equal names share a stand-in */
    size_t counted, uncounted, leading_counts;
    size_t findings_seen, faults;
    bool given_up;
} fi_list_reader;

fi_list_reader fi_reader_start(fi_arena *arena, const fi_cardset *set, const char *file,
                               int first_line);
/* Adds the entry, or a finding on why there is none. */
void fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment);
/* The same where name and count come apart, as in a table. An empty count is one copy. */
void fi_reader_add_named(fi_list_reader *reader, fi_slice name, fi_slice count, fi_zone zone);
void fi_reader_remark(fi_list_reader *reader, fi_slice text);
/* Keeps, on a line of its own, the comment of a line that is not written back as it was. */
void fi_reader_keep_comment(fi_list_reader *reader, const char *comment);
/* Where the list keeps a label that comes before FI_LABEL_OTHER. */
const char **fi_reader_field(const fi_list_reader *reader, fi_label label);
void fi_reader_set(fi_list_reader *reader, fi_label label, fi_slice value);
/* A fault on the current line, which quotes `text`. */
void fi_reader_refuse(fi_list_reader *reader, fi_code code, fi_slice text, const char *cause,
                      const char *remedy);
/* A note that `text` on the current line plays no part. */
void fi_reader_ignore(fi_list_reader *reader, fi_slice text);
/* Whether reading should stop, because the faults and the `strays` outnumber the cards of the
 * largest set. One fault then takes the place of all that was read. */
bool fi_reader_gives_up(fi_list_reader *reader, size_t strays);
const char *fi_reader_quote(const fi_list_reader *reader, fi_slice text);

/* table_header.c and table_rows.c: spreadsheets and Markdown tables. */

typedef struct {
    char separator; /* 0 until a header has been read */
    unsigned char *roles;
    size_t width;
    bool has_counts;
    const char *doubt; /* what keeps its header from being trusted, or NULL */
} fi_list_table;

/* Whether `line` is a header row; `rest` is what follows it. */
bool fi_table_read_header(fi_list_table *table, fi_list_reader *reader, fi_slice line,
                          fi_slice rest);
/* Reads a row. One that holds a heading or a total is not read but returned, as a line of text. */
fi_slice fi_table_read_row(const fi_list_table *table, fi_list_reader *reader,
                           const fi_names *cells);
/* Reads a line of cells that has no header above it, if they leave no doubt. */
bool fi_table_read_loose_row(fi_list_reader *reader, fi_slice line);

/* stray.c: lines with no count and no known card, which only the whole list can explain. */

typedef struct {
    fi_card_line card;
    fi_slice text;
    const char *comment;
    fi_zone zone;
    int line;
    bool is_first, above_blank, above_header, opens_mail;
    bool may_be_field; /* "Pod number: 4", above every card */
} fi_stray;

void fi_strays_settle(fi_list_reader *reader, const fi_stray *strays, size_t count);

/* The forms. */

void fi_read_text_list(fi_list_reader *reader, fi_slice contents);
void fi_read_node_list(fi_list_reader *reader, const fi_node *root);
/* Whether the text, from its first character that is no space, is meant as JSON. */
bool fi_looks_like_json(fi_slice text);

#endif
