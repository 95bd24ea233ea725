#include "lists/read/words.h"

#include "base/text/text.h"
#include "base/text/unicode.h"

#include <pthread.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_PHRASE = 40, SLOTS = 4096 };

/* An open hash table of every word with its meanings, at most half full. Small talk is most of it,
 * and only letters need that, so it goes in when it is first asked for. */
typedef struct {
    const char *word;
    size_t length;
    fi_meanings meanings;
} slot;

static slot plain_words[SLOTS], talk_words[2 * SLOTS];

static slot *find(fi_slice key, bool is_talk)
{
    slot *const slots = is_talk ? talk_words : plain_words;
    const size_t last = (is_talk ? FI_COUNT(talk_words) : FI_COUNT(plain_words)) - 1;
    uint32_t hash = 0;
    for (size_t i = 0; i < key.length; i++)
        hash = (hash + (unsigned char)key.data[i]) * 0x9E3779B1U;
    for (size_t at = hash >> 16;; at++) {
        slot *here = &slots[at & last];
        if (!here->word ||
            (here->length == key.length && !memcmp(here->word, key.data, key.length)))
            return here;
    }
}

static void add_words(const char *all, fi_meaning meaning)
{
    fi_slice rest = fi_slice_of(all);
    for (fi_slice word; fi_slice_next(&rest, ' ', &word);) {
        slot *own = find(word, fi_meaning_is_talk(meaning));
        own->word = word.data;
        own->length = word.length;
        own->meanings.bits[meaning / 64] |= (uint64_t)1 << meaning % 64;
    }
}

static void add_plain_words(void)
{
    for (fi_meaning meaning = 0; meaning < FI_MEANINGS; meaning++)
        for (int language = 0; language < FI_LANGUAGES; language++)
            add_words(fi_word_table[meaning][language], meaning);
}

static void add_talk_words(void)
{
    const char *const *const tables[] = {fi_small_talk, fi_small_talk_topics, fi_small_talk_praise};
    for (fi_meaning meaning = FI_WORD_TALK; meaning <= FI_WORD_PRAISE; meaning++)
        for (const char *const *words = tables[meaning - FI_WORD_TALK]; *words; words++)
            add_words(*words, meaning);
}

static const fi_meanings *meanings_of(fi_slice key, bool is_talk)
{
    static pthread_once_t plain_once = PTHREAD_ONCE_INIT, talk_once = PTHREAD_ONCE_INIT;
    static const fi_meanings none;
    pthread_once(is_talk ? &talk_once : &plain_once, is_talk ? add_talk_words : add_plain_words);
    return key.length && key.length < LONGEST_PHRASE ? &find(key, is_talk)->meanings : &none;
}

const fi_meanings *fi_key_meanings(const char *key)
{
    return meanings_of(fi_slice_of(key), false);
}

bool fi_word_means(const char *key, fi_meaning meaning)
{
    return fi_meanings_have(meanings_of(fi_slice_of(key), fi_meaning_is_talk(meaning)), meaning);
}

bool fi_word_is_near(const char *key, fi_meaning meaning, int edits)
{
    enum { SHORTEST = 6 };
    for (int language = 0; language < FI_LANGUAGES && strlen(key) >= SHORTEST - 1; language++) {
        fi_slice rest = fi_slice_of(fi_word_table[meaning][language]);
        for (fi_slice word; fi_slice_next(&rest, ' ', &word);) {
            char known[LONGEST_PHRASE] = {0};
            memcpy(known, word.data, fi_slice_part(word, 0, LONGEST_PHRASE - 1).length);
            if (word.length >= SHORTEST && fi_text_distance(key, known, edits) <= edits)
                return true;
        }
    }
    return fi_word_means(key, meaning);
}

/* The bytes of the letter or digit that opens `text`; 0 if something else does. */
static size_t letter_length(fi_slice text)
{
    const unsigned char byte = (unsigned char)text.data[0];
    if (byte < 0x80)
        return fi_is_ascii_letter_or_digit((char)byte);
    fi_slice rest = text;
    const int32_t character = fi_unicode_next(&rest);
    const utf8proc_category_t category = character > 0 ? utf8proc_category(character) : 0;
    const bool is_selector = character >= 0xFE00 && character <= 0xFE0F;
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND && !is_selector
               ? text.length - rest.length
               : 0;
}

fi_words fi_words_of(fi_arena *arena, fi_slice text)
{
    fi_words words = {0};
    text = fi_slice_part(text, 0, FI_LONGEST_LINE);
    for (size_t start = 0, done = 0; start < text.length; start++) {
        size_t end = start, more = 0;
        while (end < text.length && (more = letter_length(fi_slice_after(text, end))))
            end += more;
        const fi_slice word = fi_slice_part(text, start, end);
        const char *key = end > start ? fi_text_key(arena, word) : "";
        if (!*key)
            continue;
        FI_PUSH(arena, words.items, words.count) =
            (fi_word){key, word, fi_slice_part(text, done, start), fi_key_meanings(key)};
        start = done = end;
    }
    return words;
}

size_t fi_words_phrase(const fi_words *words, size_t first, fi_meaning meaning)
{
    enum { MOST_WORDS = 5 };
    char phrase[LONGEST_PHRASE];
    size_t length = 0, longest = 0;
    for (size_t i = first; i < words->count && i < first + MOST_WORDS; i++) {
        const size_t more = strlen(words->items[i].key);
        if (length + more >= sizeof phrase)
            break;
        memcpy(phrase + length, words->items[i].key, more + 1);
        length += more;
        if (i == first ? fi_word_is(&words->items[i], meaning) : fi_word_means(phrase, meaning))
            longest = i + 1 - first;
    }
    return longest;
}

bool fi_words_have(const fi_words *words, fi_meaning meaning)
{
    for (size_t i = 0; i < words->count; i++)
        if (fi_words_phrase(words, i, meaning))
            return true;
    return false;
}

fi_slice fi_words_text(const fi_words *words, size_t first, size_t end)
{
    if (first >= end)
        return fi_slice_of("");
    const fi_slice from = words->items[first].text, to = words->items[end - 1].text;
    return (fi_slice){from.data, (size_t)(to.data - from.data) + to.length};
}

bool fi_word_is_capital(const fi_word *word)
{
    fi_slice text = word->text;
    return utf8proc_isupper(fi_unicode_next(&text));
}

bool fi_word_is_number(const fi_word *word)
{
    return fi_is_digit(word->key[0]);
}
