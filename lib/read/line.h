/* What one line or cell says by itself, whatever stands around it. */
#ifndef FI_READ_LINE_H
#define FI_READ_LINE_H

#include "document/parts.h"
#include "list/details.h"
#include "read/words.h"

#include <fi/text.h>

#define FI_DIGITS "0123456789"

/* card_line.c: which card a line names, and how many. */

typedef struct {
    fi_slice name, count; /* `count` is empty if the line has none */
    fi_slice mark;        /* what was passed over beside the name: "(Core Set)" */
    fi_match match;
    bool count_leads;
    bool count_is_bare; /* a number at the end, which may as well be part of a title or a heading */
    bool quoted;
    const fi_card *rival; /* the card of another reading that is just as good */
} fi_card_line;

fi_card_line fi_card_line_read(const fi_cardset *set, fi_arena *arena, fi_slice text);
/* The same for a name whose count is given elsewhere. */
fi_card_line fi_card_line_of(const fi_cardset *set, fi_arena *arena, fi_slice name, fi_slice count);
/* Reads "2", "2.0", "2x" and the like; false if it is no count from 0 to FI_MAX_COPIES. */
bool fi_count_read(fi_slice text, long *count);

/* decoration.c: what surrounds the words of a line. */

/* Trimmed and safe, with plain spaces, digits and signs for their look-alikes. */
fi_slice fi_line_normalise(fi_arena *arena, fi_slice line);
/* Moves the text before the next line feed or soft break out of `rest`. */
bool fi_line_next(fi_slice *rest, fi_slice *line);
/* Without bullets, quote marks and check boxes before it, or empty cells after it. */
fi_slice fi_line_unbullet(fi_slice line);
/* Without icon codes such as [S] at either end. */
fi_slice fi_line_drop_icons(fi_slice line);
/* Without Markdown's emphasis, links and backslashes. */
fi_slice fi_line_unmark(fi_arena *arena, fi_slice line);
/* Where the next comment starts, from `from` on, or the line's length. With `spaced`, its marker
 * needs a space on both sides, so that "Deck #2" is a name. */
size_t fi_line_find_comment(fi_slice line, size_t from, bool spaced);
fi_slice fi_line_drop_comment(fi_slice line);
/* Where "~~" opens struck text in a cell, or NULL. It takes a second one, and no backslash. */
const char *fi_cell_find_strike(fi_slice cell);
bool fi_line_is_comment(fi_slice line);
bool fi_line_reads_as_prose(fi_slice line);
/* Whether the line is only a rule, a code fence or empty cells. */
bool fi_line_is_ornament(fi_slice line);
/* Makes every line end a line feed, in place, and returns the new length. `after_return` carries
 * over from one piece of a file to the next. */
size_t fi_lines_unify(char *text, size_t length, bool *after_return);
/* A file's bytes as UTF-8 with line feeds: `bytes` itself, or a copy in `arena`. */
fi_slice fi_lines_decode(fi_arena *arena, fi_slice bytes);

/* heading.c: headings and labels. */

typedef enum { FI_NO_HEADING, FI_ZONE_HEADING, FI_GROUP_HEADING, FI_TOTAL_HEADING } fi_heading_kind;

typedef struct {
    fi_heading_kind kind;
    fi_zone zone;    /* may be FI_UNCOUNTED */
    long number;     /* or FI_UNKNOWN */
    fi_slice remark; /* other words, in brackets after it */
} fi_heading;

/* With a NULL set, only the headings that all games share. */
fi_heading fi_heading_read(const fi_cardset *set, fi_slice text);

typedef struct {
    fi_meaning meaning; /* from FI_WORD_NAME to FI_WORD_TO_SETTLE, or else FI_MEANINGS */
    fi_slice words, rest;
    char sign; /* what stands between the two; 0 if the line opens with no label */
} fi_label;

/* Cuts "Player: Ann", "Player,Ann" or "Player - Ann" in two. */
fi_label fi_label_read(fi_arena *arena, fi_slice line);
fi_meaning fi_label_meaning(const char *key);

#endif
