/* The words that readers know, apart from the names of cards and a set's own terms. A word that is
 * missing here may cost a question, but never a wrong verdict. */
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
    FI_WORD_COST, /* with a number, it heads a group */
    FI_WORD_TOTAL,
    FI_WORD_CARDS,
    FI_WORD_LIMIT,
    FI_WORD_WITHIN,
    FI_WORD_FILLER,
    FI_WORD_NONE,
    FI_WORD_SETTINGS, /* a section of another tool's file that lists no cards */
    /* Captions. */
    FI_WORD_NAME,
    FI_WORD_PLAYER,
    FI_WORD_FORMAT,
    FI_WORD_SIDE,
    FI_WORD_ADDRESS,
    FI_WORD_NOTES,
    FI_WORD_FROM,
    FI_WORD_SENT,
    FI_WORD_MAIL,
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
    FI_WORD_AUTHOR,
    FI_WORD_FULL_NAME,
    FI_WORD_PART_OF_NAME,
    FI_WORD_NICKNAME,
    FI_WORD_SOMEONE_ELSE,
    FI_WORD_CONTENT,   /* of a message */
    FI_WORD_SWAP_IN,   /* in a form's question, the reserves */
    FI_WORD_CATALOGUE, /* a sheet of all the cards that there are, or that someone owns */
    FI_WORD_SHEET,     /* what a spreadsheet calls one that has no name */
    /* Beside a card. */
    FI_WORD_PRINTING, /* tells copies of one card apart: "foil" */
    FI_WORD_AND,
    FI_WORD_COPIES,
    FI_WORD_EACH,
    FI_WORD_ONE,
    FI_WORD_TWO,
    FI_WORD_THREE,
    FI_WORD_FOUR,
    /* Letters. */
    FI_WORD_TALK,
    FI_WORD_TOPIC,
    FI_WORD_PRAISE,
    FI_WORD_GUARDED, /* small talk only in a clause on such a topic */
    FI_WORD_POINTER, /* may stand for a card, and so spoils such a clause */
    FI_WORD_JOINT,   /* starts a clause */
    FI_WORD_IF,

    FI_WORD_GREETING,
    FI_WORD_CLOSING,
    FI_WORD_SMALL_PRINT, /* opens a paragraph that an employer or a mailer adds */
    FI_WORD_WROTE,
    FI_WORD_FORWARDED,
    FI_WORD_BEFORE_NUMBER, /* these two show that a number counts no cards: "at 10", "5 min" */
    FI_WORD_AFTER_NUMBER,
    FI_WORD_STREET,
    FI_WORD_MONTH,
    FI_WORD_DAY,
    FI_WORD_CORRECTION,
    FI_WORD_DENIAL,
    FI_WORD_TAKE_OUT,
    FI_WORD_GONE, /* opens a comment that takes its own line back */
    FI_WORD_PUT_IN,
    FI_WORD_CONDITION, /* makes a swap a plan for later games */
    FI_WORD_LAST,
    FI_WORD_ASSENT,
    FI_WORD_THAT,
    FI_WORD_ONE_COPY, /* tells one of a card's copies from the others */
    FI_WORD_LINE,
    FI_WORD_LEGEND,  /* says that how a card looks means something */
    FI_WORD_VERSION, /* in a sheet's name */
    FI_WORD_ON_BEHALF,
    FI_WORD_ELSEWHERE, /* keeps a sentence that names the reserves from being their heading */
    FI_MEANINGS
} fi_meaning;

/* Each has its words with spaces between. A phrase is run together, without accents and signs. */
extern const char *const fi_word_table[FI_MEANINGS][FI_LANGUAGES];
/* Those of FI_WORD_TALK, FI_WORD_TOPIC and FI_WORD_PRAISE, up to a NULL. */
extern const char *const fi_small_talk[], *const fi_small_talk_topics[],
                                              *const fi_small_talk_praise[];

typedef struct {
    uint64_t bits[(FI_MEANINGS + 63) / 64];
} fi_meanings;

static inline bool fi_meanings_have(const fi_meanings *meanings, fi_meaning meaning)
{
    return meanings->bits[meaning / 64] >> meaning % 64 & 1;
}

static inline bool fi_meaning_is_talk(fi_meaning meaning)
{
    return meaning >= FI_WORD_TALK && meaning <= FI_WORD_PRAISE;
}

/* All that a key means, but for small talk. */
const fi_meanings *fi_key_meanings(const char *key);
/* Whether `key`, from fi_text_key(), has this meaning in any language. */
bool fi_word_means(const char *key, fi_meaning meaning);
/* The same if it is at most `edits` typing mistakes away from such a word of six letters or more.
 */
bool fi_word_is_near(const char *key, fi_meaning meaning, int edits);

/* A run of letters and digits. */
typedef struct {
    const char *key;
    fi_slice text;
    fi_slice gap; /* between the word before and this one */
    const fi_meanings *meanings;
} fi_word;

static inline bool fi_word_is(const fi_word *word, fi_meaning meaning)
{
    return fi_meaning_is_talk(meaning) ? fi_word_means(word->key, meaning)
                                       : fi_meanings_have(word->meanings, meaning);
}

typedef struct {
    fi_word *items;
    size_t count;
} fi_words;

/* Only the first 8,000 bytes are looked at. */
enum { FI_LONGEST_LINE = 8000 };
fi_words fi_words_of(fi_arena *arena, fi_slice text);
/* How many words from `first` on make the longest phrase that has this meaning; 0 for none. */
size_t fi_words_phrase(const fi_words *words, size_t first, fi_meaning meaning);
bool fi_words_have(const fi_words *words, fi_meaning meaning);
/* The text from the word `first` up to the one before `end`. */
fi_slice fi_words_text(const fi_words *words, size_t first, size_t end);

bool fi_word_is_capital(const fi_word *word);
bool fi_word_is_number(const fi_word *word);

#endif
