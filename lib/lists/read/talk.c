#include "base/core/find.h"
#include "lists/read/line.h"

#include <string.h>

fi_slice fi_address_find(fi_slice text)
{
    static const char ends[] = " \t<>()[],;:\"*";
    const char *at = text.length ? memchr(text.data, '@', text.length) : NULL;
    size_t first = at ? (size_t)(at - text.data) : 0, end = first;
    while (first && !strchr(ends, text.data[first - 1]))
        first--;
    while (at && end < text.length && !strchr(ends, text.data[end]))
        end++;
    fi_slice address = fi_slice_part(text, first, end);
    fi_slice_chop(&address, ".");
    const bool has_domain =
        at && at > address.data &&
        fi_slice_has_any(fi_slice_after(address, (size_t)(at - address.data)), ".");
    return has_domain ? address : fi_slice_of("");
}

static bool is_among(const fi_word *word, const fi_words *names)
{
    for (size_t i = 0; i < names->count; i++)
        if (!strcmp(word->key, names->items[i].key))
            return true;
    return false;
}

static bool means_at(const fi_words *words, size_t at, fi_meaning meaning)
{
    return at < words->count && fi_word_is(&words->items[at], meaning);
}

/* "at 10", "10:30", "£5", "5 min", "2nd" and "30 cards", but not "a 2" or "at 2 copies". */
static bool is_harmless_number(const fi_words *words, size_t at)
{
    enum { MORE_THAN_COPIES = 5 };
    const fi_word *word = &words->items[at];
    const char *unit = word->key + strspn(word->key, FI_DIGITS);
    const fi_word *next = at + 1 < words->count ? word + 1 : NULL;
    const fi_slice after = {word->text.data + word->text.length, next ? next->gap.length : 0};
    long value = 0;
    if (*unit)
        return *unit == 'h' || fi_word_means(unit, FI_WORD_AFTER_NUMBER);
    if (!fi_slice_number(word->text, 0, MORE_THAN_COPIES - 1, &value))
        return true;
    return means_at(words, at + 1, FI_WORD_AFTER_NUMBER) ||
           means_at(words, at + 1, FI_WORD_MONTH) ||
           (next && fi_word_is_number(next) && after.length == 1) ||
           (at && fi_word_is_number(word - 1) && word->gap.length == 1) ||
           fi_slice_has(word->gap, "£") || fi_slice_has(word->gap, "$") ||
           fi_slice_has(word->gap, "€") || fi_slice_has(after, "€") ||
           (at && (means_at(words, at - 1, FI_WORD_MONTH) ||
                   (word[-1].key[1] && means_at(words, at - 1, FI_WORD_BEFORE_NUMBER) &&
                    strcmp(word[-1].key, "at") != 0)));
}

static bool could_ask(const fi_words *words, size_t at)
{
    return means_at(words, at, FI_WORD_TAKE_OUT) || means_at(words, at, FI_WORD_CORRECTION) ||
           means_at(words, at, FI_WORD_ZONE) || means_at(words, at, FI_WORD_DOUBTFUL) ||
           means_at(words, at, FI_WORD_LAST) || means_at(words, at, FI_WORD_DENIAL) ||
           means_at(words, at, FI_WORD_CARDS) || fi_word_count(&words->items[at]);
}

/* Someone or somewhere, by a capital that no sentence's start explains: "Thanks, Sam". */
static bool is_proper_name(const fi_words *words, size_t at)
{
    const fi_word *word = &words->items[at];
    const bool is_shouted =
        word->text.length > 3 && word->text.data[1] >= 'A' && word->text.data[1] <= 'Z';
    return fi_slice_ends_with_any(word->gap, "@") ||
           (at && !is_shouted && fi_word_is_capital(word) &&
            (!fi_slice_has_any(word->gap, ".!?:") ||
             (at + 1 == words->count && !fi_slice_has_any(word->gap, ":"))));
}

/* "Sam, here it is", and "hi sam". */
static bool is_addressed(const fi_words *words, size_t at)
{
    if (!at)
        return words->count > 1 && fi_word_is_capital(words->items) &&
               fi_slice_starts_with_any(words->items[1].gap, ",");
    return at + 1 == words->count && (fi_words_phrase(words, 0, FI_WORD_GREETING) == at);
}

/* ":fire:" and the parts of an address. */
static bool is_no_word(const fi_word *word, fi_slice text, fi_slice address)
{
    const char *end = word->text.data + word->text.length;
    return (fi_slice_ends_with_any(word->gap, ":_") && end < text.data + text.length &&
            strchr(":_", *end)) ||
           (address.length && word->text.data >= address.data &&
            end <= address.data + address.length);
}

/* Whether it is such a word with a regular ending, in English or in French. */
static bool is_form_of(const char *key, fi_meaning meaning)
{
    enum { SHORTEST_STEM = 3, LONGEST = 24 };
    static const char *const endings[][2] = {
        {"", ""},       {"s", ""},       {"es", ""},     {"ed", ""},      {"ed", "e"},
        {"ing", ""},    {"ing", "e"},    {"ly", ""},     {"er", ""},      {"est", ""},
        {"ies", "y"},   {"e", ""},       {"e", "er"},    {"es", "er"},    {"ee", "er"},
        {"ez", "er"},   {"ons", "er"},   {"ent", "er"},  {"ant", "er"},   {"ais", "er"},
        {"ait", "er"},  {"erai", "er"},  {"era", "er"},  {"erais", "er"}, {"eras", "er"},
        {"erez", "er"}, {"erons", "er"}, {"erait", "er"}};
    const size_t length = strlen(key);
    for (size_t i = 0; i < FI_COUNT(endings) && length < LONGEST; i++) {
        const size_t stem = length - strlen(endings[i][0]);
        char plain[LONGEST + 2];
        if (stem > length || (i && stem < SHORTEST_STEM) || strcmp(key + stem, endings[i][0]) != 0)
            continue;
        memcpy(plain, key, length + 1);
        memcpy(plain + stem, endings[i][1], strlen(endings[i][1]) + 1);
        if (fi_word_means(plain, meaning))
            return true;
    }
    return false;
}

static size_t longest_talk(const fi_words *words, size_t at)
{
    static const fi_meaning kinds[] = {FI_WORD_TALK, FI_WORD_GREETING, FI_WORD_CLOSING,
                                       FI_WORD_MONTH};
    size_t longest = 0;
    for (size_t i = 0; i < FI_COUNT(kinds); i++) {
        const size_t length = fi_words_phrase(words, at, kinds[i]);
        longest = length > longest ? length : longest;
    }
    return longest;
}

static bool is_topic(const fi_words *words, size_t at)
{
    return at < words->count && !could_ask(words, at) &&
           (is_form_of(words->items[at].key, FI_WORD_TOPIC) || means_at(words, at, FI_WORD_DAY));
}

/* "2 people", "un peu" and "30 cards" count no copies. */
static bool counts_something_else(const fi_words *words, size_t at)
{
    const fi_word *word = &words->items[at];
    const bool is_joined = at + 1 < words->count && fi_slice_is(word[1].gap, " ");
    if (means_at(words, at, FI_WORD_CARDS))
        return at && fi_word_is_number(word - 1) && word[-1].text.length > 1;
    if (fi_word_is_number(word) && is_harmless_number(words, at))
        return true;
    return fi_word_count(word) && is_joined &&
           (is_topic(words, at + 1) ||
            (*word->key == 'u' && strlen(word[1].key) > 2 &&
             !means_at(words, at + 1, FI_WORD_JOINT) && longest_talk(words, at + 1)));
}

/* What one clause has had so far. */
typedef struct {
    bool has_guarded, has_topic, has_pointer;
    bool is_condition; /* "if it does not open" asks for nothing by itself */
} clause;

static bool is_harmless(const clause *said)
{
    return !said->has_guarded || said->is_condition || (said->has_topic && !said->has_pointer);
}

/* Returns how many words from `at` on it takes; 0 if they are no small talk. */
static size_t take_words(clause *said, const fi_words *words, size_t at, const fi_words *names)
{
    const fi_word *word = &words->items[at];
    const size_t length = longest_talk(words, at);
    /* The t of "can't" is no French pronoun. */
    const bool denies =
        !strcmp(word->key, "t") && word->gap.length && !fi_slice_has_any(word->gap, " -");
    if (length > 1)
        return length;
    if (means_at(words, at, FI_WORD_LAST) && is_topic(words, at + 1))
        return 1;
    said->has_pointer |= means_at(words, at, FI_WORD_POINTER);
    said->has_topic |= is_topic(words, at);
    if (!denies && (length || is_topic(words, at) || counts_something_else(words, at)))
        return 1;
    if (denies || is_form_of(word->key, FI_WORD_GUARDED))
        return said->has_guarded = true;
    return !could_ask(words, at) && !fi_word_is_number(word) &&
           (is_form_of(word->key, FI_WORD_TALK) ||
            (strlen(word->key) > 4 && is_form_of(word->key, FI_WORD_PRAISE)) ||
            is_among(word, names) || is_proper_name(words, at) || is_addressed(words, at));
}

bool fi_is_small_talk(fi_slice text, const fi_words *words, const fi_words *names)
{
    const fi_slice address = fi_address_find(text);
    clause said = {0};
    for (size_t at = 0, length = 1; at < words->count; at += length) {
        const fi_word *word = &words->items[at];
        if (!at || fi_slice_has_any(word->gap, ",.!?;:()") || fi_slice_has(word->gap, " - ") ||
            means_at(words, at, FI_WORD_JOINT)) {
            if (!is_harmless(&said))
                return false;
            said = (clause){.is_condition = at && !fi_slice_has_any(word->gap, ".!?") &&
                                            means_at(words, at, FI_WORD_IF)};
        }
        /* A postscript is judged by what it says. */
        const bool opens_postscript =
            !at && words->count > 1 && (!strcmp(word->key, "ps") || !strcmp(word->key, "p"));
        length = opens_postscript || is_no_word(word, text, address)
                     ? 1
                     : take_words(&said, words, at, names);
        if (!length)
            return false;
    }
    return is_harmless(&said) && text.length <= FI_LONGEST_LINE;
}

bool fi_is_praise(const fi_word *word)
{
    return is_form_of(word->key, FI_WORD_PRAISE);
}

/* "Hannah", "Han", "HW" and "hannah_w" may all sign for Hannah Weiss. */
static bool may_stand_for(const fi_word *word, const fi_words *names)
{
    enum { SHARED_START = 3 };
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i].key;
        if (strlen(word->key) < SHARED_START
                ? *name == *word->key
                : !strncmp(name, word->key, SHARED_START) || strstr(name, word->key))
            return true;
    }
    return false;
}

bool fi_is_a_name(const fi_words *words, const fi_words *names)
{
    enum { MOST_WORDS = 3 };
    for (size_t i = 0; i < words->count; i++) {
        const bool is_known =
            may_stand_for(&words->items[i], names) || (i && *words->items[i].key == 'x');
        if (could_ask(words, i) ||
            (!is_known && (!fi_word_is_capital(&words->items[i]) || (names->count && !i))))
            return false;
    }
    return words->count && words->count <= MOST_WORDS;
}

bool fi_is_signature_detail(fi_slice text, const fi_words *words)
{
    enum { SHORT_WORD = 3, PHONE_DIGITS = 6, WORDS_BESIDE_AN_ADDRESS = 8 };
    size_t plain = 0, digits = 0, capitals = 0;
    fi_slice motto = text;
    if (words->count > SHORT_WORD &&
        (fi_slice_skip(&motto, "\"") || fi_slice_skip(&motto, "“") || fi_slice_skip(&motto, "«")))
        return true;
    for (size_t i = 0; i < words->count; i++) {
        const fi_word *word = &words->items[i];
        const bool is_number = fi_word_is_number(word);
        if (!is_number && could_ask(words, i))
            return false;
        digits += is_number ? word->text.length : 0;
        capitals += fi_word_is_capital(word);
        plain += !is_number && !fi_word_is_capital(word) && word->text.length > SHORT_WORD &&
                 !fi_slice_ends_with_any(word->gap, "@./");
    }
    const bool has_address = fi_address_find(text).length || fi_slice_has(text, "www.") ||
                             fi_slice_has(text, "://") || digits >= PHONE_DIGITS;
    /* "she/her", and a street */
    if ((words->count == 2 && fi_slice_is(words->items[1].gap, "/")) ||
        fi_counts_no_cards(text, words))
        return true;
    return has_address ? plain <= 2 || words->count <= WORDS_BESIDE_AN_ADDRESS
                       : capitals && !plain && (capitals > 1 || words->count <= 2 || digits > 1);
}

bool fi_counts_no_cards(fi_slice text, const fi_words *words)
{
    enum { PHONE_DIGITS = 6, MOST_WORDS = 6 };
    size_t digits = 0, others = 0;
    for (size_t i = 0; i < words->count; i++) {
        const bool is_number = fi_word_is_number(&words->items[i]);
        digits += is_number ? strspn(words->items[i].key, FI_DIGITS) : 0;
        others += !is_number && !means_at(words, i, FI_WORD_MONTH);
    }
    const bool leads = fi_slice_starts_with_any(text, FI_DIGITS);
    if (leads && words->count > 1 && !strchr(words->items->key, 'x') &&
        ((fi_slice_is(words->items[1].gap, ":") && fi_word_is_number(&words->items[1])) ||
         means_at(words, 1, FI_WORD_AFTER_NUMBER) ||
         (digits > 1 && means_at(words, 1, FI_WORD_CARDS)) ||
         (digits > 1 && means_at(words, words->count - 1, FI_WORD_STREET))))
        return true;
    if (digits >= PHONE_DIGITS && others <= (leads ? 1U : 3U) && words->count - others > 1)
        return true;
    return digits && words->count <= MOST_WORDS && fi_words_have(words, FI_WORD_MONTH) &&
           (!others || digits > 4 || (others == 1 && !leads));
}

bool fi_line_asks_a_swap(fi_slice line)
{
    fi_arena scratch = {0};
    const fi_words words = fi_words_of(&scratch, line);
    const bool is_swap =
        fi_words_have(&words, FI_WORD_TAKE_OUT) && fi_words_have(&words, FI_WORD_PUT_IN);
    fi_arena_release(&scratch);
    return is_swap;
}
