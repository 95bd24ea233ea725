#include "reference/words.h"

#include <fi/text.h>

#include <string.h>

enum { SHORTEST_STEM = 3, MOST_WORDS = 32 };

static const char *const endings[FI_LANGUAGES][7] = {
    [FI_ENGLISH] = {"ing", "ied", "ed", "ie", "e", "y"},
    [FI_FRENCH] = {"ent", "er", "ez", "ee", "e", "ir"},
};

static const char *const empty_words[FI_LANGUAGES] = {
    [FI_ENGLISH] =
        " a about allowed am an and any anyone are as at be by can could did do does for "
        "from get happen happens has have how i if in into is it its many may me mean "
        "means much must my need of on or our rule rules s should so someone t than that "
        "the their them then there they this to we what when where which who why will "
        "with work works would you your ",
    [FI_FRENCH] =
        " a ai au aux avec c ce ces combien comment d dans de des doit dois du elle en est "
        "et faire fait faut il j je l la le les ma mes mon ne on ou par pas passe peut "
        "peux pour puis qu quand que quel quelle qui quoi regle regles s sa se ses si son "
        "sont sur t un une y ",
};

static bool chop_ending(fi_slice *word, const char *ending)
{
    return word->length >= SHORTEST_STEM + strlen(ending) && fi_slice_chop(word, ending);
}

static fi_slice stem_of(fi_slice word, fi_language language)
{
    chop_ending(&word, "s");
    for (const char *const *ending = endings[language]; *ending; ending++)
        if (chop_ending(&word, *ending))
            break;
    /* "scrapped" is "scrap", and "losses" is "loss". */
    if (word.length > SHORTEST_STEM && word.data[word.length - 1] == word.data[word.length - 2] &&
        word.data[word.length - 1] >= 'a')
        word.length--;
    return word;
}

fi_words fi_words_of(fi_arena *arena, const char *text, fi_language language)
{
    fi_words words = {0};
    fi_slice rest = fi_slice_of(fi_text_slug(arena, fi_slice_of(text)));
    for (fi_slice word; fi_slice_next(&rest, '-', &word);)
        FI_PUSH(arena, words.items, words.count) = (fi_word){word, stem_of(word, language)};
    return words;
}

bool fi_word_is(const fi_word *word, const fi_word *other)
{
    return word->stem.length == other->stem.length &&
           !memcmp(word->stem.data, other->stem.data, word->stem.length);
}

static bool is_among(const fi_words *words, const fi_word *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (fi_word_is(&words->items[i], word))
            return true;
    return false;
}

static fi_words choose(fi_arena *arena, const fi_words *words, const char *left_out)
{
    fi_words chosen = {0};
    for (size_t i = 0; i < words->count && chosen.count < MOST_WORDS; i++) {
        const fi_word *word = &words->items[i];
        const char *spaced = fi_arena_print(arena, " %s ", fi_arena_copy(arena, word->spelt));
        if (!strstr(left_out, spaced) && !is_among(&chosen, word))
            FI_PUSH(arena, chosen.items, chosen.count) = *word;
    }
    return chosen;
}

fi_words fi_words_of_question(fi_arena *arena, const char *text, fi_language language)
{
    fi_words all = fi_words_of(arena, text, language);
    fi_words telling = choose(arena, &all, empty_words[language]);
    return telling.count ? telling : choose(arena, &all, "");
}
