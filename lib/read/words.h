/* The words that readers know, apart from the names of cards and a set's own terms. */
#ifndef FI_READ_WORDS_H
#define FI_READ_WORDS_H

#include <fi/memory.h>

typedef enum {
    /* Headings. */
    FI_WORD_MAIN,
    FI_WORD_RESERVES,
    FI_WORD_MAYBEBOARD,
    FI_WORD_CUT,        /* a maybeboard as a heading, but perhaps only a remark in a comment */
    FI_WORD_DOUBTFUL,   /* its cards may or may not be meant to count */
    FI_WORD_ZONE,       /* speaks of a zone even in the middle of a sentence */
    FI_WORD_SHORT_ZONE, /* may stand for the reserves when it is alone */
    FI_WORD_GROUP,
    FI_WORD_TOTAL,
    FI_WORD_CARDS,
    FI_WORD_LIMIT,
    FI_WORD_WITHIN,
    FI_WORD_FILLER,
    FI_WORD_NONE,
    /* Labels. */
    FI_WORD_NAME,
    FI_WORD_PLAYER,
    FI_WORD_FORMAT,
    FI_WORD_SIDE,
    FI_WORD_ADDRESS,
    FI_WORD_NOTES,
    FI_WORD_MAIL,
    FI_WORD_SENT, /* opens an earlier message that is quoted without ">" */
    FI_WORD_FIELD,
    FI_WORD_TO_CHECK,
    FI_WORD_TO_SETTLE,
    /* Columns and keys. */
    FI_WORD_CARD_COLUMN,
    FI_WORD_NAME_COLUMN,
    FI_WORD_COUNT,
    FI_WORD_NUMBER,
    FI_WORD_OWNED,
    FI_WORD_ZONE_COLUMN,
    FI_WORD_LIST_COLUMN,
    FI_WORD_FACT,
    FI_WORD_AFFIX, /* as in "isSideboard" and "Reserve qty" */
    FI_WORD_YES,
    FI_WORD_NO,
    FI_WORD_FORENAME,
    FI_WORD_NICKNAME,
    FI_WORD_SOMEONE_ELSE,
    FI_WORD_SHEET, /* what a spreadsheet calls one that has no name */
    /* Letters. */
    FI_WORD_GREETING,
    FI_WORD_CLOSING,
    FI_WORD_WROTE,
    FI_WORD_FORWARDED,
    FI_WORD_CHANGE,       /* in a sentence that asks for one */
    FI_WORD_AFTER_NUMBER, /* shows that the number before it counts no cards: "10 am" */
    FI_WORD_END_OF_STREET,
    FI_WORD_MONTH,
    FI_WORD_ONE,
    FI_WORD_TWO,
    FI_WORD_THREE,
    FI_MEANINGS
} fi_meaning;

/* Whether `key`, from fi_text_key(), has this meaning in any language. */
bool fi_word_means(const char *key, fi_meaning meaning);
/* The same if it is at most `edits` typing mistakes away from such a word of six letters or more.
 */
bool fi_word_is_near(const char *key, fi_meaning meaning, int edits);
/* The keys of the words of `text`. */
fi_names fi_word_keys(fi_arena *arena, fi_slice text);
/* Whether up to three words from `first` on have this meaning, run together. */
bool fi_words_start_with(const fi_names *words, size_t first, fi_meaning meaning);
bool fi_words_have(const fi_names *words, fi_meaning meaning);

#endif
