/* Finding the set's names among other words. */
#include "lists/read/line.h"

#include <string.h>

enum { LONGEST_NAME = 8 /* words */, LONGEST_KEY = 200 };

long fi_word_count(const fi_word *word)
{
    enum { MOST_LIKELY = 99 };
    long count = 0;
    for (fi_meaning number = FI_WORD_ONE; number <= FI_WORD_FOUR; number++)
        if (fi_word_is(word, number))
            return 1 + number - FI_WORD_ONE;
    return fi_count_read(fi_slice_of(word->key), &count) && count <= MOST_LIKELY ? count : 0;
}

/* A name goes on over a comma only if the card has one, and never over a gap between columns. */
static bool is_one_name(const fi_card *card, const fi_words *words, size_t first, size_t end)
{
    for (size_t i = first + 1; i < end; i++) {
        const fi_slice gap = words->items[i].gap;
        if (fi_slice_has_any(gap, "\t;|") || (gap.length > 1 && !fi_slice_trim(gap).length))
            return false;
        for (const char *sign = ",:("; *sign; sign++)
            if (memchr(gap.data, *sign, gap.length) && !strchr(card->name[FI_ENGLISH], *sign) &&
                !(card->name[FI_FRENCH] && strchr(card->name[FI_FRENCH], *sign)))
                return false;
    }
    return true;
}

/* The longest name from `first` up to `limit`. `plural` is the word that may end in an extra s. */
static fi_mention longest_name(const fi_cardset *set, const fi_words *words, size_t first,
                               size_t limit, size_t plural)
{
    char key[LONGEST_KEY + 1];
    fi_mention found = {0};
    size_t length = 0;
    for (size_t i = first; i < limit && i < first + LONGEST_NAME; i++) {
        const char *own = words->items[i].key;
        const size_t more = strlen(own) - (i == plural && own[strlen(own) - 1] == 's');
        if (length + more > LONGEST_KEY)
            break;
        memcpy(key + length, own, more);
        length += more;
        key[length] = 0;
        const fi_card *card = fi_cardset_find_key(set, (fi_slice){key, length});
        if (card && is_one_name(card, words, first, i + 1))
            found = (fi_mention){card, first, i + 1, 0};
    }
    return found;
}

/* The count before the word `at`, over "x" or "copies of", and no further back than `floor`. */
static long count_before(const fi_words *words, size_t at, size_t floor)
{
    while (at > floor && !fi_slice_has_any(words->items[at].gap, ",;.")) {
        const fi_word *word = &words->items[--at];
        if (fi_word_count(word) ||
            (!fi_word_is(word, FI_WORD_COPIES) && !fi_word_is(word, FI_WORD_EACH)))
            return fi_word_count(word);
    }
    return 0;
}

static fi_mention name_at(const fi_cardset *set, const fi_words *words, size_t at, long count)
{
    fi_mention found = longest_name(set, words, at, words->count, SIZE_MAX);
    for (size_t plural = at; count > 1 && plural < at + 3; plural++) {
        const fi_mention other = longest_name(set, words, at, words->count, plural);
        found = other.end > found.end ? other : found;
    }
    /* In "2 Drone 2 Hook Skiff" the second 2 is a count. */
    if (count && found.end > at + 1 && found.end < words->count &&
        fi_word_is_number(&words->items[found.end - 1]) &&
        fi_slice_is(words->items[found.end].gap, " ") &&
        longest_name(set, words, found.end, words->count, SIZE_MAX).card) {
        const fi_mention shorter = longest_name(set, words, at, found.end - 1, SIZE_MAX);
        found = shorter.card ? shorter : found;
    }
    found.count = count;
    return found;
}

/* How many words after the name give its count: "x2", "x 2", "(2)". */
static size_t take_count_after(const fi_words *words, fi_mention *found)
{
    size_t at = found->end;
    at += at + 1 < words->count && !strcmp(words->items[at].key, "x");
    if (at >= words->count || !strpbrk(words->items[at].key, FI_DIGITS) ||
        fi_slice_has_any(words->items[found->end].gap, ",;."))
        return 0;
    found->count = fi_word_count(&words->items[at]);
    return found->count ? at + 1 - found->end : 0;
}

fi_mentions fi_mentions_find(const fi_cardset *set, fi_arena *arena, const fi_words *words)
{
    fi_mentions all = {0};
    bool counts_lead = false;
    for (size_t at = 0, floor = 0; at < words->count; at++) {
        fi_mention found = name_at(set, words, at, count_before(words, at, floor));
        if (!found.card)
            continue;
        counts_lead |= found.count && !all.count;
        const size_t taken = found.count || counts_lead ? 0 : take_count_after(words, &found);
        const bool is_everyday =
            found.end == at + 1 || (found.end == at + 2 && fi_word_is_number(&words->items[at]));
        const bool stands_alone =
            (!at || !fi_slice_is(words->items[at].gap, " ")) &&
            (found.end == words->count || !fi_slice_is(words->items[found.end].gap, " "));
        if (found.count || !is_everyday || stands_alone ||
            fi_word_is_capital(&words->items[found.end - 1]))
            FI_PUSH(arena, all.items, all.count) = found;
        floor = found.end + taken;
        at = floor - 1;
    }
    return all;
}
