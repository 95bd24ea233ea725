#include "cards/lookup.h"
#include "read/reader.h"

#include <string.h>

enum { LONGEST_NAME = 8 /* words */, LONGEST_TYPO = 3, LONGEST_KEY = 200 };

typedef struct {
    const char *key;
    bool is_capital;
} word;

/* The words around the one that is being looked at, which is `words[1]`. */
typedef struct {
    fi_slice rest;
    word words[1 + LONGEST_NAME + 1];
} window;

static bool is_in_a_word(char byte)
{
    return (byte & 0x80) || (byte >= '0' && byte <= '9') ||
           ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static void slide(window *view, fi_arena *arena)
{
    word next = {"", false};
    while (!*next.key && view->rest.length) {
        size_t length = 0;
        while (length < view->rest.length && is_in_a_word(view->rest.data[length]))
            length++;
        const char first = view->rest.data[0];
        if (length)
            next = (word){fi_text_key(arena, fi_slice_part(view->rest, 0, length)),
                          (first < 'a' || first > 'z') && (first < '0' || first > '9')};
        view->rest = fi_slice_after(view->rest, length + 1);
    }
    memmove(view->words, view->words + 1, sizeof view->words - sizeof next);
    view->words[FI_COUNT(view->words) - 1] = next;
}

static long count_of(const char *key)
{
    enum { MOST_LIKELY = 99 };
    long count = 0;
    for (fi_meaning number = FI_WORD_ONE; number <= FI_WORD_THREE; number++)
        if (fi_word_means(key, number))
            return 1 + number - FI_WORD_ONE;
    return fi_count_read(fi_slice_of(key), &count) && count <= MOST_LIKELY ? count : 0;
}

/* The longest name that starts at `words[1]`, and its `length` in words. After a number, a near
 * name will do: "2 Iron Galleons". */
static const fi_card *find_name(fi_list_reader *reader, const word *words, size_t *length)
{
    char key[LONGEST_KEY];
    size_t ends[1 + LONGEST_NAME] = {0}, count = 0;
    for (; count < LONGEST_NAME && *words[count + 1].key; count++) {
        size_t more = strlen(words[count + 1].key);
        if (ends[count] + more > sizeof key)
            break;
        memcpy(key + ends[count], words[count + 1].key, more);
        ends[count + 1] = ends[count] + more;
    }
    const fi_card *card = NULL;
    for (*length = count; *length; --*length)
        if ((card = fi_cardset_find_key(reader->set, (fi_slice){key, ends[*length]})))
            return card;
    if (!count_of(words[0].key))
        return NULL;
    for (*length = count < LONGEST_TYPO ? count : LONGEST_TYPO; *length; --*length)
        if ((*length > 1 || words[1].is_capital) &&
            (card = fi_reader_suggest(reader, (fi_slice){key, ends[*length]})))
            return card;
    return NULL;
}

size_t fi_reader_find_mentions(fi_list_reader *reader, fi_slice text, fi_mention *found,
                               size_t room)
{
    fi_arena keys = {0};
    window view = {.rest = text};
    size_t count = 0;
    for (size_t i = 0; i < FI_COUNT(view.words); i++)
        view.words[i].key = "";
    for (size_t i = 1; i < FI_COUNT(view.words); i++)
        slide(&view, &keys);
    while (*view.words[1].key && count < room) {
        size_t length = 0;
        const fi_card *card = find_name(reader, view.words, &length);
        const char *after = view.words[length + 1].key;
        long copies = count_of(view.words[0].key);
        copies = copies || !strpbrk(after, FI_DIGITS) ? copies : count_of(after);
        /* "If you don't mind" and "in 15 minutes" name no card. */
        bool is_everyday = length == 1 || (length == 2 && count_of(view.words[1].key));
        if (card && (copies || !is_everyday || view.words[length].is_capital))
            found[count++] = (fi_mention){card, copies};
        for (size_t i = 0; i < (card ? length : 1); i++)
            slide(&view, &keys);
    }
    fi_arena_release(&keys);
    return count;
}
