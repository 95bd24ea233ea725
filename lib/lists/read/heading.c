#include "lists/read/line.h"

#include <string.h>

enum { LONGEST_HEADING = 80, SHORTEST_STEM = 4 };

static bool is_term(const fi_cardset *set, fi_arena *arena, const char *key)
{
    return fi_word_means(key, FI_WORD_GROUP) ||
           (set && (fi_terms_find_key(&set->types, arena, key) != FI_UNKNOWN ||
                    fi_terms_find_key(&set->factions, arena, key) != FI_UNKNOWN ||
                    fi_terms_find_key(&set->rarities, arena, key) != FI_UNKNOWN));
}

static bool is_aside(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    fi_term aside = set ? set->aside : (fi_term){0};
    if (!aside.id)
        return false;
    /* "Hero deck" and "Mankind heroes" too. */
    fi_slice_chop(&text, "deck");
    for (size_t i = 0; i < set->factions.count; i++)
        fi_slice_skip(&text, set->factions.items[i].id);
    bool singular = text.length >= SHORTEST_STEM && text.length <= strlen(aside.id) &&
                    !memcmp(text.data, aside.id, text.length);
    return singular || fi_terms_find(&(fi_terms){&aside, 1}, arena, text) == 0;
}

/* A heading's words, sorted out. */
typedef struct {
    const char *key;    /* all but its count, its limit and fillers, run together */
    const char *phrase; /* the same with its fillers */
    long number;
    bool only_terms; /* one by one, or run together */
    bool says_cards;
} heading_words;

static heading_words read_words(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    heading_words words = {.number = FI_UNKNOWN, .only_terms = true};
    const fi_words all = fi_words_of(arena, text);
    fi_names kept = {0}, phrase = {0};
    for (size_t i = 0; i < all.count; i++) {
        const fi_word *word = &all.items[i];
        long number = 0;
        /* "Cards in reserve" is a heading, but "2 in reserve" is a remark. */
        bool is_filler = fi_word_is(word, FI_WORD_FILLER) ||
                         (fi_word_is(word, FI_WORD_WITHIN) && words.number == FI_UNKNOWN);
        if (fi_count_read(fi_slice_of(word->key), &number)) {
            words.number = number > words.number ? number : words.number;
        } else if (fi_word_is(word, FI_WORD_CARDS)) {
            words.says_cards = true;
        } else if (!i || !fi_word_is(word, FI_WORD_LIMIT)) {
            fi_names_add(&phrase, arena, word->key);
            if (is_filler)
                continue;
            fi_names_add(&kept, arena, word->key);
            words.only_terms = words.only_terms && is_term(set, arena, word->key);
        }
    }
    words.key = kept.count == 1 ? *kept.items : fi_names_join(&kept, arena, "");
    words.phrase = phrase.count == kept.count ? words.key : fi_names_join(&phrase, arena, "");
    words.only_terms = words.only_terms || (kept.count > 1 && is_term(set, arena, words.key));
    return words;
}

static fi_heading classify(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    heading_words words = read_words(set, arena, text);
    const fi_meanings *meanings = fi_key_meanings(words.key);
    fi_heading heading = {FI_ZONE_HEADING, FI_MAIN, .number = words.number};
    if (fi_meanings_have(meanings, FI_WORD_RESERVES))
        heading.zone = FI_RESERVES;
    else if (fi_meanings_have(meanings, FI_WORD_MAYBEBOARD) ||
             (fi_meanings_have(meanings, FI_WORD_CUT) && !fi_line_is_comment(text)))
        heading.zone = FI_UNCOUNTED;
    else if (is_aside(set, arena, fi_slice_of(words.phrase)))
        heading.zone = FI_ASIDE;
    else if (fi_meanings_have(meanings, FI_WORD_TOTAL))
        heading.kind = FI_TOTAL_HEADING;
    else if (!*words.key && words.says_cards)
        heading.kind = words.number == FI_UNKNOWN || fi_slice_ends_with_any(text, ":)")
                           ? FI_GROUP_HEADING
                           : FI_TOTAL_HEADING;
    else if (words.number != FI_UNKNOWN && fi_meanings_have(meanings, FI_WORD_COST))
        heading = (fi_heading){FI_GROUP_HEADING, .number = FI_UNKNOWN};
    else if (*words.key && words.only_terms)
        heading.kind = FI_GROUP_HEADING;
    else if (!fi_meanings_have(meanings, FI_WORD_MAIN))
        heading.kind = FI_NO_HEADING;
    return heading;
}

fi_heading fi_heading_read(const fi_cardset *set, fi_slice text)
{
    if (!text.length || text.length > LONGEST_HEADING)
        return (fi_heading){.number = FI_UNKNOWN};
    fi_arena scratch = {0};
    fi_heading heading = classify(set, &scratch, text);
    const char *bracket = memchr(text.data, '(', text.length);
    if (!heading.kind && bracket && fi_slice_ends_with_any(text, "):*")) {
        size_t cut = (size_t)(bracket - text.data);
        fi_heading before = classify(set, &scratch, fi_slice_part(text, 0, cut));
        before.remark = fi_slice_after(text, cut);
        heading = before.kind == FI_ZONE_HEADING ? before : heading;
    }
    fi_arena_release(&scratch);
    return heading;
}

fi_meaning fi_caption_meaning(const char *key)
{
    for (fi_meaning meaning = FI_WORD_NAME; meaning <= FI_WORD_TO_SETTLE; meaning++)
        if (fi_word_means(key, meaning))
            return meaning;
    return FI_MEANINGS;
}

fi_caption fi_caption_read(fi_arena *arena, fi_slice line)
{
    enum { LONGEST_CAPTION = 32 };
    size_t length = 0;
    while (length < line.length && length < LONGEST_CAPTION &&
           !strchr(":=,;\t", line.data[length]) &&
           !(length && line.data[length] == '-' && line.data[length - 1] == ' '))
        length++;
    if (length == line.length || length == LONGEST_CAPTION ||
        fi_slice_starts_with_any(line, FI_DIGITS))
        return (fi_caption){.meaning = FI_MEANINGS};
    fi_caption caption = {.words = fi_slice_part(line, 0, length),
                          .rest = fi_slice_trim(fi_slice_after(line, length + 1)),
                          .sign = line.data[length]};
    caption.meaning = fi_caption_meaning(fi_text_key(arena, caption.words));
    (void)(fi_slice_skip(&caption.rest, "**") || fi_slice_skip(&caption.rest, "__"));
    caption.rest = fi_slice_trim(caption.rest);
    return caption;
}

long fi_count_heading_read(const fi_words *words)
{
    long count = 0;
    for (size_t i = 0; i < words->count; i++) {
        const fi_word *word = &words->items[i];
        const long own = fi_word_count(word);
        if (own ? count != 0 : !fi_word_is(word, FI_WORD_EACH) && !fi_word_is(word, FI_WORD_COPIES))
            return 0;
        count += own;
    }
    return count;
}

bool fi_words_announce_reserves(const fi_words *words)
{
    enum { MOST_WORDS = 10 };
    size_t zones = 0;
    for (size_t i = 0; i < words->count && words->count <= MOST_WORDS; i++) {
        const char *key = words->items[i].key;
        const bool is_zone =
            fi_word_means(key, FI_WORD_ZONE) && fi_word_means(key, FI_WORD_RESERVES);
        zones += is_zone;
        if (fi_word_means(key, FI_WORD_ELSEWHERE) || fi_word_means(key, FI_WORD_MAIN) ||
            (!is_zone && !fi_word_means(key, FI_WORD_TALK) && !fi_word_means(key, FI_WORD_CARDS) &&
             !fi_word_count(&words->items[i])))
            return false;
    }
    return zones == 1;
}

static bool is_denied(const fi_words *words, size_t at)
{
    return (at && fi_words_phrase(words, at - 1, FI_WORD_NONE)) ||
           (at > 1 && fi_words_phrase(words, at - 2, FI_WORD_NONE) == 2) ||
           (at + 2 == words->count && fi_word_is(&words->items[at + 1], FI_WORD_NONE));
}

bool fi_words_name_a_zone(const fi_words *words)
{
    enum { FEW_WORDS = 3 };
    for (size_t i = 0; i < words->count; i++) {
        const char *key = words->items[i].key;
        const bool hints =
            words->count <= FEW_WORDS &&
            (fi_word_is_near(key, FI_WORD_RESERVES, strlen(key) > 7 ? 2 : 1) ||
             fi_words_phrase(words, i, FI_WORD_CUT) || fi_word_means(key, FI_WORD_DOUBTFUL) ||
             (words->count == 1 && fi_word_means(key, FI_WORD_SHORT_ZONE)));
        if ((hints || fi_words_phrase(words, i, FI_WORD_ZONE)) && !is_denied(words, i))
            return true;
    }
    return false;
}
