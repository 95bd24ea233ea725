/* What loose words say. */
#include "base/core/find.h"
#include "lists/read/loose.h"

#include <string.h>

static bool is_in_list(const fi_loose_judge *on, const fi_card *card)
{
    for (size_t i = on->first; i < on->end; i++)
        if (on->reader->cards[i].entry.card == card && !on->reader->cards[i].is_left_out)
            return true;
    return false;
}

bool fi_loose_names_part_of_a_card(const fi_loose_judge *on)
{
    enum { SHORTEST = 4, MOST_CARDS = 200 };
    for (const fi_word *word = on->words.items; word < FI_END(on->words.items, on->words.count);
         word++) {
        if (strlen(word->key) < SHORTEST || fi_word_is(word, FI_WORD_TALK) ||
            (fi_word_is(word, FI_WORD_TOPIC) && !fi_word_is_capital(word)) ||
            fi_is_a_name(
                &(fi_words){
                    .items = &(fi_word){word->key, fi_slice_of(word->key), {0}, word->meanings}, 1},
                &on->names))
            continue;
        for (size_t i = on->first; i < on->end && i < on->first + MOST_CARDS; i++) {
            const char *key = on->reader->cards[i].entry.card->key, *at = strstr(key, word->key);
            if (at && (at == key || !at[strlen(word->key)]))
                return true;
        }
    }
    return false;
}

bool fi_loose_is_talk(fi_loose_judge *on)
{
    const fi_loose *loose = on->loose;
    if (loose->in_small_print && !on->cards.count)
        return true;
    if (fi_is_a_name(&on->words, &on->own_names) && !on->cards.count && !loose->shares_its_line &&
        (on->own_names.count || !fi_loose_names_part_of_a_card(on)))
        return on->has_signed = true;
    const bool is_detail = !on->reader->is_chat &&
                           (loose->in_signature || on->has_signed || !on->reader->is_message) &&
                           fi_is_signature_detail(loose->text, &on->words);
    return !on->cards.count &&
           (is_detail || (fi_is_small_talk(loose->text, &on->words, &on->names) &&
                          !fi_loose_names_part_of_a_card(on)));
}

bool fi_loose_agrees(const fi_loose_judge *on)
{
    enum { MOST_WORDS = 3 };
    return on->reader->steps[on->loose->step].standing == FI_AFTER && on->words.count &&
           on->words.count <= MOST_WORDS && fi_words_phrase(&on->words, 0, FI_WORD_ASSENT);
}

bool fi_loose_has_counted_mention(const fi_loose_judge *on, bool only_absent)
{
    for (size_t i = 0; i < on->cards.count; i++)
        if (on->cards.items[i].count && !(only_absent && is_in_list(on, on->cards.items[i].card)))
            return true;
    return false;
}

bool fi_loose_points_at_cards(const fi_loose_judge *on)
{
    const fi_words *words = &on->words;
    for (size_t i = 0; i < words->count; i++) {
        const char *next = i + 1 < words->count ? words->items[i + 1].key : "";
        if (fi_words_phrase(words, i, FI_WORD_LAST) &&
            fi_words_phrase(words, i, FI_WORD_TALK) < 2 &&
            fi_words_phrase(words, i, FI_WORD_FACT) < 2 && !fi_word_means(next, FI_WORD_TOPIC) &&
            !fi_word_means(next, FI_WORD_DAY) && !fi_word_means(next, FI_WORD_FIELD))
            return true;
    }
    return false;
}

bool fi_loose_is_legend(const fi_loose_judge *on)
{
    return on->words.count > 1 && !on->loose->is_field &&
           (fi_slice_has(on->loose->text, " = ") ||
            (on->words.count > 2 && fi_words_have(&on->words, FI_WORD_LEGEND) &&
             !fi_is_small_talk(on->loose->text, &on->words, &on->names)));
}

bool fi_loose_contradicts(const fi_loose_judge *on)
{
    size_t listed = 0;
    bool has_number = false;
    for (size_t i = 0; i < on->cards.count; i++)
        listed += is_in_list(on, on->cards.items[i].card);
    for (size_t i = 0, next = 0; i < on->words.count; i++) {
        next += next < on->cards.count && i >= on->cards.items[next].end;
        const long count = next < on->cards.count && i >= on->cards.items[next].first
                               ? 0
                               : fi_word_count(&on->words.items[i]);
        has_number |= count && count <= 4 && *on->words.items[i].key != 'u';
    }
    return !fi_words_have(&on->words, FI_WORD_CONDITION) &&
           (listed ? has_number || listed < on->cards.count ||
                         fi_words_have(&on->words, FI_WORD_TAKE_OUT) ||
                         fi_words_have(&on->words, FI_WORD_DENIAL)
                   : on->cards.count && fi_reader_is_short(on->reader));
}

bool fi_loose_changes_counts(const fi_loose_judge *on)
{
    const fi_words *words = &on->words;
    size_t counts = 0;
    bool points = false;
    for (size_t i = 0; i < words->count; i++) {
        const char *key = words->items[i].key;
        const bool is_count = (*key >= '0' && *key <= '4' && (!key[1] || !strcmp(key + 1, "s"))) ||
                              (*key > '9' && *key != 'u' && fi_word_count(&words->items[i]));
        counts += is_count;
        points |= fi_word_means(key, FI_WORD_ONE_COPY);
        points |=
            i && fi_word_is(&words->items[i - 1], FI_WORD_THAT) &&
            (is_count || fi_word_means(key, FI_WORD_CARDS) || fi_word_means(key, FI_WORD_LINE));
    }
    const bool corrects = fi_words_have(words, FI_WORD_CORRECTION);
    return (points || (corrects && (counts > 1 || on->cards.count)) ||
            (counts && !on->has_counts)) &&
           !fi_is_small_talk(on->loose->text, words, &on->names);
}

bool fi_loose_only_praises(const fi_loose_judge *on)
{
    for (size_t i = 0, next = 0; i < on->words.count; i++) {
        const fi_word *word = &on->words.items[i];
        if (next < on->cards.count && i == on->cards.items[next].first)
            i = on->cards.items[next++].end - 1;
        else if (!fi_is_praise(word) && !fi_word_is(word, FI_WORD_TALK))
            return false;
    }
    return true;
}

bool fi_loose_states_the_sizes(const fi_loose_judge *on)
{
    size_t zone = 0;
    for (const fi_word *word = on->words.items; word < FI_END(on->words.items, on->words.count);
         word++) {
        long size = 0;
        if (!fi_slice_number(word->text, 0, FI_MAX_COPIES, &size)) {
            if (!fi_word_is(word, FI_WORD_TOTAL) && !fi_word_is(word, FI_WORD_CARDS) &&
                !fi_word_is(word, FI_WORD_ZONE) && !fi_word_is(word, FI_WORD_TALK) &&
                !fi_word_is(word, FI_WORD_WITHIN))
                return false;
        } else if (zone > FI_RESERVES ||
                   size != fi_reader_copies(on->reader, on->first, on->end, FI_IN(zone++))) {
            return false;
        }
    }
    return zone > FI_RESERVES || (zone && fi_words_have(&on->words, FI_WORD_CARDS) &&
                                  !fi_words_have(&on->words, FI_WORD_ZONE));
}
