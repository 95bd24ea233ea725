/* What the readers of a list's forms share.
 *
 * A reader cuts its input into pieces: lines, cells or keys. It uses each for a card, a count, a
 * zone or a header, or else hands it to fi_reader_leave(), where one check looks at what it could
 * mean. No piece is simply dropped. */
#ifndef FI_READ_READER_H
#define FI_READ_READER_H

#include "base/language.h"
#include "read/line.h"

#define FI_LIST_TOO_LARGE _("over the limit of 4 MiB a list; put a line of --- between lists")

/* Where an entry stands in its file, for an edit in place. */
typedef struct {
    fi_entry entry; /* its count may be 0 */
    fi_slice name;  /* as it is written */
    const struct fi_spreadsheet *sheet;
    fi_slice row;
    const fi_node *item, *parent;
    const struct fi_field *name_field, *count_field; /* NULL where one text holds both */
    bool holds_more;                                 /* than this card, its count and its zone */
} fi_place;

typedef struct {
    fi_place *items;
    size_t count;
    int heading_lines[FI_ZONES];        /* each zone's last heading, or 0 */
    const struct fi_spreadsheet *sheet; /* the last one */
    const fi_node *root;                /* the map that holds the zones, or NULL */
    const fi_node *zones[FI_ZONES];     /* the last key of each in it, or NULL */
    bool was_pasted;                    /* so the nodes' offsets are not the file's */
    fi_arena scratch;                   /* holds the fields; the caller releases it */
} fi_places;

typedef struct {
    fi_arena *arena;
    fi_arena scratch; /* for one piece at a time */
    const fi_cardset *set;
    bool trusting; /* unknown names pass for cards, so whatever else is unknown must be doubted */
    bool is_message;
    fi_list *list;
    fi_list_details *details;
    int line;
    fi_zone zone;
    int *heading_lines; /* of zones, in order */
    size_t heading_count;
    unsigned headed;   /* FI_IN() of each zone that had a heading */
    fi_index unlisted; /* by key, so that equal names share a stand-in */
    size_t counted, uncounted, leading_counts;
    size_t findings_seen, faults, notes, searches, marks;
    bool given_up, has_marks;
    struct fi_suspect *suspects;
    size_t suspect_count;
    fi_index columns_by_key;
    struct fi_column **columns;
    size_t column_count;
    fi_places *places; /* NULL unless they are wanted */
    fi_place place;    /* of the entry that is being read */
} fi_list_reader;

/* parse.c */

typedef struct {
    bool trusting;
    fi_places *places; /* filled in if it is not NULL; the text must then be decoded already */
    const fi_origin *origin; /* NULL for a file that holds nothing but lists */
} fi_read_options;

fi_list *fi_list_read(fi_arena *arena, const fi_cardset *set, const fi_list_source *source,
                      fi_read_options options);
/* fi_list_load() for a list that has an origin. */
fi_list *fi_list_load_from(fi_context *context, fi_arena *arena, const fi_format *format,
                           const fi_list_source *source, const fi_origin *origin, fi_error *error);
/* How many lines of `text` are cards of the set, or unknown names with a count. */
size_t fi_text_count_cards(const fi_cardset *set, fi_slice text, size_t *known);
bool fi_has_too_many_values(fi_slice text);
/* Whether the text, from its first character that is no space, is meant as JSON. */
bool fi_looks_like_json(fi_slice text);

/* collect.c: adding to the list that is being read. */

fi_list_reader fi_reader_start(fi_arena *arena, const fi_cardset *set, const char *file,
                               int first_line);
/* Ends a piece. False if reading should stop, because the faults and the `unsettled` lines
 * outnumber the cards of the largest set: one fault then takes the place of all that was read. */
bool fi_reader_goes_on(fi_list_reader *reader, size_t unsettled);
/* Adds the entry, or a finding on why there is none. */
void fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment);
void fi_reader_enter(fi_list_reader *reader, fi_zone zone);
void fi_reader_remark(fi_list_reader *reader, fi_slice text);
/* Keeps, on a line of its own, the comment of a line that is not written back as it was. */
void fi_reader_keep_comment(fi_list_reader *reader, const char *comment);
/* Where the list keeps its name, player, format or side. */
const char **fi_reader_header(const fi_list_reader *reader, fi_meaning label);
/* Takes the value of any label that fi_label_meaning() knows. */
void fi_reader_set(fi_list_reader *reader, fi_meaning label, fi_slice value);
/* A finding on the current line. The result, for filling in the rest, is valid until the next. */
fi_finding *fi_reader_report(fi_list_reader *reader, fi_severity severity, fi_code code,
                             const char *pattern, ...) FI_PRINTF(4, 5);
void fi_reader_refuse_struck(fi_list_reader *reader, fi_slice text);
const char *fi_reader_quote(fi_list_reader *reader, fi_slice text);
const char *fi_reader_quote_card(fi_list_reader *reader, const fi_card *card);
/* The card that `name` is likely a typo for. A file gets only so many of these searches. */
const fi_card *fi_reader_suggest(fi_list_reader *reader, fi_slice name);

/* leftovers.c: the one check on what no reader used. */

typedef enum {
    FI_LEFT_LINE,    /* a line of words */
    FI_LEFT_FIELD,   /* the value of a label such as Event, where a card's name is no surprise */
    FI_LEFT_TITLE,   /* the same, but it may be a mistyped header too */
    FI_LEFT_COMMENT, /* left over on purpose */
    FI_LEFT_BESIDE,  /* a cell, a key or a mark beside the last card, and about it */
    FI_LEFT_CARD_COMMENT, /* a comment there */
} fi_leftover;

/* Returns whether it may mean something. */
bool fi_reader_leave(fi_list_reader *reader, fi_leftover kind, fi_slice text);
/* Warns of the suspects. The entries must be complete, and in the order of their lines. */
void fi_reader_check_leftovers(fi_list_reader *reader);
/* A warning whose readings the caller then fills in. `pattern` is marked with N_(), since the doubt
 * has it in English too. A caller that gives a translated value sets that `message` itself. */
fi_question *fi_reader_doubt(fi_list_reader *reader, fi_code code, const char *remedy,
                             const char *pattern, ...) FI_PRINTF(4, 5);
/* Adds the reading in which `entry` is in `zone` and has `copies`. */
void fi_doubt_move(fi_question *doubt, fi_arena *arena, const fi_entry *entry, fi_zone zone,
                   long copies);

/* mentions.c: the cards that a text names among other words. */

typedef struct {
    const fi_card *card;
    long count; /* 0 if no number stands beside the name */
} fi_mention;

/* Returns how many it found, at most `room`. */
size_t fi_reader_find_mentions(fi_list_reader *reader, fi_slice text, fi_mention *found,
                               size_t room);

/* The forms. */

void fi_read_typed_list(fi_list_reader *reader, fi_slice contents);
/* A text that came with the list: its labels fill gaps, and the rest is left over. */
void fi_read_cover(fi_list_reader *reader, fi_slice text);
void fi_read_node_list(fi_list_reader *reader, const fi_node *root);

#endif
