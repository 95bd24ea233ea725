/* What one line or cell says by itself, whatever stands around it. */
#ifndef FI_READ_LINE_H
#define FI_READ_LINE_H

#include "base/document/pieces.h"
#include "base/text/text.h"
#include "base/text/unicode.h"
#include "cards/sets/lookup.h"
#include "lists/model/questions.h"
#include "lists/read/words.h"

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
/* "2 Pod", exactly as the toolkit writes it, needs none of the rest. NULL for any other line. */
const fi_card *fi_card_line_plain(const fi_cardset *set, fi_slice text);
/* The same as fi_card_line_read() for a name whose count is given elsewhere. */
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
/* Takes "3." off a numbered line, and returns it; 0 if there is none. */
long fi_line_take_ordinal(fi_slice *line);
/* Without icon codes such as [S] at either end. */
fi_slice fi_line_drop_icons(fi_slice line);
/* Without Markdown's emphasis, links and backslashes. */
fi_slice fi_line_unmark(fi_arena *arena, fi_slice line);
/* Where the next comment starts, from `from` on, or the line's length. With `spaced`, its marker
 * needs a space on both sides, so that "Deck #2" is a name. */
size_t fi_line_find_comment(fi_slice line, size_t from, bool spaced);
fi_slice fi_line_drop_comment(fi_slice line);
/* Where "~~" opens struck text, or NULL. It takes a second one, and no backslash. */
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

/* heading.c: headings and captions. */

typedef enum { FI_NO_HEADING, FI_ZONE_HEADING, FI_GROUP_HEADING, FI_TOTAL_HEADING } fi_heading_kind;

typedef struct {
    fi_heading_kind kind;
    fi_zone zone;    /* may be FI_UNCOUNTED */
    long number;     /* or FI_UNKNOWN */
    fi_slice remark; /* other words, in brackets after it */
} fi_heading;

/* With a NULL set, only the headings that all games share. */
fi_heading fi_heading_read(const fi_cardset *set, fi_slice text);

/* The words that say what the rest of a line is. */
typedef struct {
    fi_meaning meaning; /* from FI_WORD_NAME to FI_WORD_TO_SETTLE, or else FI_MEANINGS */
    fi_slice words, rest;
    char sign; /* what stands between the two; 0 if the line opens with no caption */
} fi_caption;

/* Cuts "Player: Ann", "Player,Ann" or "Player - Ann" in two. */
fi_caption fi_caption_read(fi_arena *arena, fi_slice line);
fi_meaning fi_caption_meaning(const char *key);
/* The count that "2 copies each:" gives to the names under it, or 0. */
long fi_count_heading_read(const fi_words *words);
/* "And here are my reserves": small talk around the zone's word. */
bool fi_words_announce_reserves(const fi_words *words);
/* Whether the words speak of a zone, other than to deny it. A few words need only hint at one. */
bool fi_words_name_a_zone(const fi_words *words);

/* run.c: the cards among other words. The names are found first, and then the count beside each. */

typedef struct {
    const fi_card *card;
    size_t first, end; /* of its words */
    long count;        /* 0 if no number stands beside it */
} fi_mention;

typedef struct {
    fi_mention *items;
    size_t count;
} fi_mentions;

/* Without "if you don't mind" and "in 15 minutes", which name no card. */
fi_mentions fi_mentions_find(const fi_cardset *set, fi_arena *arena, const fi_words *words);
/* The count that a word gives, in figures or in letters; 0 for none. */
long fi_word_count(const fi_word *word);

typedef struct {
    fi_card_line line;
    fi_slice caption; /* before it: "Ships" */
} fi_run_card;

typedef struct {
    fi_run_card *items; /* none if the line only speaks of cards */
    size_t count, known;
    fi_slice lead, tail; /* the words before the first card, and the sentences after the last */
    bool has_commas;
    size_t loose_ends; /* what a better reading would not have: unknown names, no count, words */
} fi_run;

/* `is_no_card` spares work where fi_card_line_read() has found none in all of `text`. */
fi_run fi_run_read(const fi_cardset *set, fi_arena *arena, fi_slice text, bool is_no_card);

/* talk.c: the words of a letter that ask for nothing. */

/* `names` holds those of the people and the event that the message is between and about. */
bool fi_is_small_talk(fi_slice text, const fi_words *words, const fi_words *names);
/* Whether it only says how a card plays. */
bool fi_is_praise(const fi_word *word);
/* As in "1 Scout out, 1 Miner in". */
bool fi_line_asks_a_swap(fi_slice line);
/* Whether it is only a name: one of `names`, or any if there are none. */
bool fi_is_a_name(const fi_words *words, const fi_words *names);
/* A title, a firm, a street, a number or an address. */
bool fi_is_signature_detail(fi_slice text, const fi_words *words);
/* A date, a time, a phone number or a house's, where a count could stand. */
bool fi_counts_no_cards(fi_slice text, const fi_words *words);
/* The first e-mail address in `text`, or an empty slice. */
fi_slice fi_address_find(fi_slice text);

/* when.c: dates and times. */

typedef struct {
    size_t start, end; /* in the text */
    bool has_date, has_time;
    /* In seconds since 1970, with the day first and with the month first. They are equal if there
     * is one reading, and 0 for one that no calendar has or without a date. */
    int64_t readings[2];
    bool is_american; /* by its AM or PM and its slashes */
} fi_when;

/* The first time of day with the date beside it, or else the first date, near the start of `text`.
 * Its `end` is 0 if there is none. */
fi_when fi_when_find(fi_slice text);
/* Gives each its time: all are read alike, in the way that puts them closest together. */
void fi_when_settle(const fi_when *stamps, fi_sender *const *senders, size_t count);

#endif
