/* Text as the words that a search compares. */
#ifndef FI_RULES_WORDS_H
#define FI_RULES_WORDS_H

#include <fi/memory.h>

typedef struct {
    fi_slice spelt; /* without case or accents */
    fi_slice stem;  /* the start of that, which its plural and its tenses share */
} fi_word;

typedef struct {
    fi_word *items;
    size_t count;
} fi_words;

fi_words fi_words_of(fi_arena *arena, const char *text, fi_language language);
/* The same without repeats, and without words such as "the" unless there are no others. */
fi_words fi_words_of_question(fi_arena *arena, const char *text, fi_language language);
bool fi_word_is(const fi_word *word, const fi_word *other);

#endif
