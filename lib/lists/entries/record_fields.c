#include "lists/entries/records.h"

#include <string.h>

enum { SAMPLED = 30 };
enum { SAYS_PLAYER = 1, SAYS_NAME, SAYS_AUTHOR, SAYS_NICKNAME, HOLDS_NAMES };

/* What a field's first answers hold. */
typedef struct {
    size_t filled, with_cards, longest, names, addresses, dates;
    bool is_constant;
} answers;

size_t fi_cell_holds(const fi_cardset *set, const fi_piece *cell)
{
    return fi_slice_has_any(cell->text, "\n,;") ||
                   (fi_slice_has_any(cell->text, FI_DIGITS) && fi_slice_has_any(cell->text, " "))
               ? fi_piece_holds(set, cell)
               : 0;
}

static bool may_be_a_name(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    enum { LONGEST_NAME = 60 };
    const char *key = text.length <= LONGEST_NAME ? fi_text_key(arena, text) : "";
    return key[strspn(key, FI_DIGITS)] && !fi_when_find(text).end &&
           !fi_word_means(key, FI_WORD_YES) && !fi_word_means(key, FI_WORD_NO) &&
           !fi_slice_has_any(text, "\n") && !fi_cardset_find(set, arena, text);
}

static answers survey(const fi_records *records, fi_arena *arena, const fi_cardset *set,
                      size_t column)
{
    enum { SEARCHED_FOR_CARDS = 500 };
    answers all = {.is_constant = records->count > 1};
    for (size_t i = 0; i < records->count && i < (all.with_cards ? SAMPLED : SEARCHED_FOR_CARDS);
         i++) {
        const fi_piece *cell = fi_cell_at(records->rows[i], column);
        const fi_slice first = fi_cell_at(records->rows[0], column)->text, text = cell->text;
        const size_t cards = fi_cell_holds(set, cell);
        all.with_cards += cards != 0;
        all.longest = cards > all.longest ? cards : all.longest;
        if (i >= SAMPLED || !text.length)
            continue;
        const bool is_address = fi_address_find(text).length == text.length;
        all.is_constant &=
            text.length == first.length && !memcmp(text.data, first.data, text.length);
        all.filled += !fi_word_means(fi_text_key(arena, fi_slice_part(text, 0, 20)), FI_WORD_NONE);
        all.addresses += is_address;
        all.dates += !cards && fi_when_find(text).has_date;
        all.names += !cards && !is_address && may_be_a_name(set, arena, text);
    }
    return all;
}

static bool names_a_group(const fi_cardset *set, const fi_words *words)
{
    for (size_t i = 0; i < words->count; i++)
        if (!fi_word_is(&words->items[i], FI_WORD_GROUP) &&
            !fi_word_is(&words->items[i], FI_WORD_CARDS) &&
            fi_heading_read(set, words->items[i].text).kind == FI_GROUP_HEADING)
            return true;
    return false;
}

static void classify_cards(const fi_records *records, const fi_cardset *set, fi_prompt *field,
                           const fi_words *words, const answers *own, size_t longest)
{
    const bool is_first = own->longest == longest && !records->lists;
    const bool says_reserves =
        fi_words_have(words, FI_WORD_ZONE) || fi_words_have(words, FI_WORD_SWAP_IN);
    field->asks = FI_ASKS_PART;
    if (is_first || (own->longest >= FI_WHOLE_LIST && own->longest * 3 > longest * 2 &&
                     !says_reserves && !names_a_group(set, words) && !fi_count_heading_read(words)))
        field->asks = FI_ASKS_LIST;
    else if (fi_words_have(words, FI_WORD_MAYBEBOARD) || fi_words_have(words, FI_WORD_CUT))
        field->zone = FI_UNCOUNTED;
    else if (says_reserves || fi_heading_read(set, fi_slice_of(field->label)).zone == FI_RESERVES)
        field->zone = FI_RESERVES;
    else if (fi_words_have(words, FI_WORD_NOTES) || own->with_cards * 2 < own->filled)
        field->asks = FI_ASKS_NOTES;
    else if (!names_a_group(set, words))
        field->asks = FI_ASKS_CARDS;
}

static int rank_of(const fi_words *words, const answers *own)
{
    if (own->names * 2 <= own->filled || fi_words_have(words, FI_WORD_SOMEONE_ELSE))
        return 0;
    if (fi_words_have(words, FI_WORD_PLAYER) || fi_words_have(words, FI_WORD_FULL_NAME))
        return SAYS_PLAYER;
    if (fi_words_have(words, FI_WORD_NICKNAME))
        return SAYS_NICKNAME;
    if (fi_words_have(words, FI_WORD_AUTHOR))
        return SAYS_AUTHOR;
    if (fi_words_have(words, FI_WORD_FIELD) || fi_words_have(words, FI_WORD_FACT))
        return 0;
    if (fi_words_have(words, FI_WORD_NAME) || fi_words_have(words, FI_WORD_PART_OF_NAME))
        return SAYS_NAME;
    return own->is_constant ? 0 : HOLDS_NAMES;
}

static void classify_words(fi_prompt *field, const fi_words *words, const answers *own,
                           const char *key)
{
    const bool is_id = words->count && (!strcmp(words->items[words->count - 1].key, "id") ||
                                        !strcmp(key, "authorid"));
    const bool says_list =
        fi_words_have(words, FI_WORD_MAIN) || fi_words_have(words, FI_WORD_LIST_COLUMN);
    if (own->addresses * 2 > own->filled && !fi_words_have(words, FI_WORD_SOMEONE_ELSE))
        field->asks = FI_ASKS_ADDRESS;
    else if (own->dates * 2 > own->filled)
        field->asks = FI_ASKS_TIME;
    else if (is_id)
        field->asks = fi_words_have(words, FI_WORD_AUTHOR) || words->count == 1
                          ? (*key == 'i' ? FI_ASKS_OTHER : FI_ASKS_HANDLE)
                          : FI_ASKS_OTHER;
    else if (fi_word_means(key, FI_WORD_SIDE) || fi_words_have(words, FI_WORD_FORMAT))
        *field = (fi_prompt){field->label, FI_ASKS_HEADER,
                             .key = fi_word_means(key, FI_WORD_SIDE) ? "side" : "format"};
    else if (fi_words_have(words, FI_WORD_ZONE))
        *field = (fi_prompt){field->label, FI_ASKS_PART, .zone = FI_RESERVES};
    else if (fi_words_have(words, FI_WORD_NOTES))
        field->asks = FI_ASKS_NOTES;
    else if (says_list && (words->count == 1 || fi_words_have(words, FI_WORD_NAME)))
        *field = (fi_prompt){field->label, FI_ASKS_HEADER, .key = "name"};
    else if ((field->rank = rank_of(words, own)))
        field->asks = FI_ASKS_NAME;
    field->is_part_of_name = field->rank && fi_words_have(words, FI_WORD_PART_OF_NAME);
}

/* Several fields that are as likely to name the player leave it unclear, unless they are the parts
 * of one name. */
static void find_name(fi_records *records)
{
    int best = INT_MAX;
    size_t rivals = 0, parts = 0;
    for (const fi_prompt *field = records->fields; field < records->fields + records->width;
         field++) {
        if (!field->rank || field->rank > best)
            continue;
        rivals = field->rank < best ? 1 : rivals + 1;
        parts = (field->rank < best ? 0 : parts) + field->is_part_of_name;
        best = field->rank;
    }
    records->is_unclear = rivals > 1 && !(parts && rivals == 2);
}

/* Of a form's several dates, the first is when it was sent. A birthday has no time of day. */
static void find_time(fi_records *records)
{
    bool is_found = false;
    for (size_t i = 0; i < records->width; i++) {
        fi_prompt *field = &records->fields[i];
        if (field->asks != FI_ASKS_TIME)
            continue;
        const bool is_it =
            !is_found && (!i || fi_when_find(fi_cell_at(records->rows[0], i)->text).has_time);
        field->asks = is_it ? FI_ASKS_TIME : FI_ASKS_OTHER;
        is_found |= is_it;
    }
}

void fi_records_classify(fi_records *records, fi_arena *arena, const fi_cardset *set)
{
    answers *all = FI_NEW(arena, answers, records->width);
    size_t longest = 0;
    bool has_author = false, has_content = false;
    for (size_t i = 0; i < records->width; i++) {
        all[i] = records->fields[i].asks ? all[i] : survey(records, arena, set, i);
        longest = all[i].longest > longest ? all[i].longest : longest;
    }
    for (size_t i = 0; i < records->width; i++) {
        fi_prompt *field = &records->fields[i];
        const fi_words words = fi_words_of(arena, fi_slice_of(field->label));
        const char *key = fi_text_key(arena, fi_slice_of(field->label));
        if (all[i].with_cards && longest >= FI_SOME_LIST)
            classify_cards(records, set, field, &words, &all[i], longest);
        else if (!field->asks)
            classify_words(field, &words, &all[i], key);
        has_content |=
            field->asks == FI_ASKS_LIST && !records->lists && fi_word_means(key, FI_WORD_CONTENT);
        has_author |= field->rank && fi_words_have(&words, FI_WORD_AUTHOR);
        records->lists += field->asks == FI_ASKS_LIST;
    }
    records->is_chat = has_author && has_content;
    find_name(records);
    find_time(records);
}
