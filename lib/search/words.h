/* Text as the words that a search compares. */
#ifndef FI_SEARCH_WORDS_H
#define FI_SEARCH_WORDS_H

#include <fi/memory.h>

/* A lexicon has one of these for each spelling, and one copy of each stem, so stems are compared
 * by their addresses. */
typedef struct {
    const char *spelt; /* without case or accents */
    const char *stem;  /* what its plural and its tenses share */
    bool is_filler;    /* such as "the" */
} fi_word;

typedef struct {
    const fi_word **items;
    size_t count;
} fi_words;

/* The words of one language that have been met so far. They live in `arena`. */
typedef struct {
    fi_arena *arena;
    fi_language language;
    struct sb_stemmer *stemmer;
    fi_index words, stems, fillers;
} fi_lexicon;

/* After success, fi_lexicon_close() must follow. */
bool fi_lexicon_open(fi_lexicon *lexicon, fi_arena *arena, fi_language language, fi_error *error);
void fi_lexicon_close(fi_lexicon *lexicon);

fi_words fi_words_of(fi_lexicon *lexicon, const char *text);
void fi_words_add(fi_words *words, fi_arena *arena, const fi_word *word);
/* How many of `words` have the stem of `word`. */
size_t fi_words_count(const fi_words *words, const fi_word *word);
/* Whether `run` is among `words`, in its order and with nothing between. */
bool fi_words_have_run(const fi_words *words, const fi_words *run);

#endif
