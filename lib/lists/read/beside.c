/* Words beside a card, on its line or in its row. What every card has alike says nothing about any
 * one of them; what only some have sets those apart. */
#include "base/core/find.h"
#include "lists/read/columns.h"

#include <string.h>

typedef struct fi_note {
    size_t card;
    const char *text;
    const char *key; /* of what it says beyond the card's facts */
    unsigned char *label;
} note;

static bool is_term(const fi_cardset *set, fi_arena *scratch, const fi_word *word)
{
    return fi_word_is(word, FI_WORD_PRINTING) || fi_word_is(word, FI_WORD_FACT) ||
           fi_word_is(word, FI_WORD_AND) ||
           fi_heading_read(set, word->text).kind == FI_GROUP_HEADING ||
           !strcmp(word->key, fi_text_key(scratch, fi_slice_of(set->name))) ||
           (set->resources && strspn(word->text.data, set->resources) >= word->text.length);
}

/* A collector's number after a set, a figure after its name, and "3/5" are no counts. */
static bool is_figure(const fi_words *words, size_t at)
{
    const fi_word *word = &words->items[at];
    if (!fi_word_is_number(word) || strchr(word->key, 'x') || fi_slice_has_any(word->gap, "+"))
        return false;
    return (at + 1 < words->count &&
            (fi_slice_is(word[1].gap, "/") || fi_word_is(&word[1], FI_WORD_FACT))) ||
           (at && (fi_slice_has_any(word->gap, ")]/#") || fi_word_is(&word[-1], FI_WORD_FACT)));
}

/* "(M21) 7": the code of a set, since a collector's number follows it. */
static bool is_set_code(const fi_words *words, size_t at)
{
    enum { LONGEST_CODE = 5 };
    const fi_word *word = &words->items[at];
    return at + 1 < words->count && word->text.length <= LONGEST_CODE &&
           fi_slice_ends_with_any(word->gap, "([") && fi_slice_starts_with_any(word[1].gap, ")]") &&
           fi_word_is_number(word + 1);
}

static const char *key_of(fi_list_reader *reader, fi_slice text, fi_zone zone)
{
    fi_arena *scratch = &reader->scratch;
    const fi_words words = fi_words_of(scratch, text);
    fi_names kept = {0};
    for (size_t at = 0; at < words.count; at++) {
        const size_t phrase = fi_words_phrase(&words, at, FI_WORD_PRINTING);
        const fi_heading heading = fi_heading_read(reader->set, words.items[at].text);
        if (phrase)
            at += phrase - 1;
        else if (!is_term(reader->set, scratch, &words.items[at]) && !is_figure(&words, at) &&
                 !is_set_code(&words, at) &&
                 !(heading.kind == FI_ZONE_HEADING && heading.zone == zone))
            fi_names_add(&kept, scratch, words.items[at].key);
    }
    return words.count ? fi_names_join(&kept, reader->arena, " ")
                       : fi_arena_copy(reader->arena, text);
}

static void keep_note(fi_list_reader *reader, fi_column *column, note own)
{
    if (!column->note_count)
        FI_PUSH(reader->arena, reader->columns, reader->column_count) = column;
    FI_PUSH(reader->arena, column->notes, column->note_count) = own;
}

/* "# actually 3", "# x3" and "# swapped for Pod", but not "# 2 for 1" or "# cut against pirates".
 */
static bool amends_its_line(const fi_words *words, int count)
{
    size_t numbers = 0, unknown = 0;
    bool differs = false;
    for (const fi_word *word = words->items; word < FI_END(words->items, words->count); word++) {
        const bool is_none = !strcmp(word->key, "0") || !strcmp(word->key, "zero");
        const long given = fi_word_count(word);
        numbers += given || is_none;
        differs |= is_none ||
                   (given && given <= 4 && (given != count || fi_slice_has_any(word->gap, "+-")));
        unknown += !given && !is_none && !fi_word_is(word, FI_WORD_GUARDED) &&
                   !fi_word_is(word, FI_WORD_POINTER) && !fi_word_is(word, FI_WORD_COPIES);
    }
    if (!words->count || fi_words_have(words, FI_WORD_CONDITION))
        return false;
    if (numbers == 1 && differs &&
        (!unknown || fi_words_have(words, FI_WORD_CORRECTION) ||
         fi_words_have(words, FI_WORD_COUNT)))
        return true;
    return fi_words_phrase(words, 0, FI_WORD_GONE) || fi_words_have(words, FI_WORD_ONE_COPY);
}

void fi_reader_note(fi_list_reader *reader, fi_column *column, fi_slice words, unsigned char *label)
{
    const fi_found *card = &reader->cards[reader->card_count - 1];
    if (card->is_left_out || card->entry.zone == FI_UNCOUNTED)
        return;
    const bool is_comment = fi_line_find_comment(words, 0, false) == 0;
    fi_column **own = is_comment ? &reader->comments : &reader->suffixes;
    if ((is_comment || !column) && !*own) {
        *own = FI_NEW(reader->arena, fi_column, 1);
        **own = (fi_column){"", "", .role = is_comment ? FI_ROLE_NOTES : FI_ROLE_UNKNOWN};
    }
    const fi_words all = is_comment ? fi_words_of(&reader->scratch, words) : (fi_words){0};
    const char *key = !is_comment ? key_of(reader, words, card->entry.zone)
                      : amends_its_line(&all, card->entry.count) ? "count"
                      : fi_words_name_a_zone(&all)               ? "zone"
                                                                 : "";
    if (*key)
        keep_note(reader, column && !is_comment ? column : *own,
                  (note){reader->card_count - 1,
                         fi_arena_copy(reader->arena, fi_slice_of(fi_reader_quote(reader, words))),
                         key, label});
}

void fi_reader_take_pinned(fi_list_reader *reader, const char *words, size_t first)
{
    if (words && reader->card_count > first) {
        fi_reader_note(reader, NULL, fi_slice_of(words), NULL);
    } else if (words) {
        fi_loose *loose = fi_reader_leave(reader, fi_slice_of(words));
        loose->shares_its_line = loose->is_pinned = true;
    }
}

/* The zone that a mark gives, as "(pra) 7 [Sideboard]" does; or else `zone`. "(1 in reserve)" gives
 * none. */
static fi_zone zone_in(const fi_cardset *set, fi_slice mark, fi_zone zone)
{
    for (size_t start = 0, end = 0; start < mark.length; start = end + 1) {
        for (end = start; end < mark.length && !strchr("()[]{},|", mark.data[end]);)
            end++;
        const fi_heading heading =
            fi_heading_read(set, fi_slice_trim(fi_slice_part(mark, start, end)));
        if (heading.kind == FI_ZONE_HEADING && heading.number == FI_UNKNOWN)
            return heading.zone;
    }
    return zone;
}

/* What a loose match has passed over at either end of a name: a star, a cross, a question mark. */
static fi_slice sign_beside(fi_list_reader *reader, const fi_card_line *card)
{
    const fi_words words = card->match.quality == FI_MATCH_LOOSE
                               ? fi_words_of(&reader->scratch, card->name)
                               : (fi_words){0};
    const fi_slice name = fi_words_text(&words, 0, words.count);
    if (!words.count ||
        (fi_slice_starts_with_any(card->name, "*_") && fi_slice_ends_with_any(card->name, "*_")))
        return (fi_slice){0};
    fi_slice sign = fi_slice_trim(
        fi_slice_after(card->name, (size_t)(name.data - card->name.data) + name.length));
    while (fi_slice_skip(&sign, "”") || fi_slice_skip(&sign, "’") || fi_slice_skip(&sign, "»") ||
           fi_slice_skip(&sign, ".") || fi_slice_skip(&sign, "!") || fi_slice_skip(&sign, "\"") ||
           fi_slice_skip(&sign, "'"))
        sign = fi_slice_trim(sign);
    if (!sign.length && !fi_slice_has_any(words.items->gap, "\"'") &&
        !fi_slice_has(words.items->gap, "“") && !fi_slice_has(words.items->gap, "«"))
        sign = fi_slice_trim(words.items->gap);
    const char *own = sign.length ? fi_arena_copy(&reader->scratch, sign) : "";
    return strstr(card->match.card->name[FI_ENGLISH], own) ? (fi_slice){0} : sign;
}

void fi_reader_add_marked(fi_list_reader *reader, const fi_card_line *card, fi_zone zone,
                          const char *comment)
{
    const fi_slice mark = card->mark.length ? card->mark : sign_beside(reader, card);
    const fi_words words = fi_words_of(&reader->scratch, mark);
    fi_reader_label(reader, FI_LABEL_CARD);
    if (!fi_reader_add(reader, card, zone_in(reader->set, mark, zone), comment))
        return;
    reader->list->would_lose =
        card->mark.length ? "marks beside the names" : reader->list->would_lose;
    if (fi_words_phrase(&words, 0, FI_WORD_CLOSING))
        fi_reader_leave(reader, mark)->shares_its_line = true;
    else if (mark.length)
        fi_reader_note(reader, NULL, mark, NULL);
    if (comment)
        fi_reader_note(reader, NULL, fi_slice_of(comment), NULL);
}

/* A note is a comment if it only says how its card plays, with whom, or whose it is. */
static bool may_matter(fi_list_reader *reader, const note *own)
{
    const fi_words words = fi_words_of(&reader->scratch, fi_slice_of(own->text));
    const fi_mentions cards = fi_mentions_find(reader->set, &reader->scratch, &words);
    const fi_mention *card = cards.items, *end = FI_END(card, cards.count);
    for (size_t at = 0; at < words.count; at++) {
        const fi_word *word = &words.items[at];
        const bool is_turn = at && fi_word_is_number(word) &&
                             (!strcmp(word[-1].key, "turn") || !strcmp(word[-1].key, "tour"));
        if (card < end && at == card->first && !card->count)
            at = card++->end - 1;
        else if (!is_turn && !fi_is_praise(word) && !is_term(reader->set, &reader->scratch, word) &&
                 !(at && !strcmp(word[-1].key, "from") && fi_word_is_capital(word)))
            return true;
    }
    return !words.count;
}

/* How a column's values fall among one zone's cards. */
typedef struct {
    size_t cards, notes, values, small_numbers;
    const note *rarest; /* one with the value that the fewest have */
    size_t rarest_count;
} spread;

static spread spread_of(fi_list_reader *reader, const fi_column *column, fi_zone zone)
{
    enum { MOST_COPIES = 9 };
    fi_arena arena = {0};
    fi_index counts = {0};
    spread own = {0};
    for (size_t i = 0; i < reader->card_count; i++)
        own.cards += fi_reader_copies(reader, i, i + 1, FI_IN(zone)) != 0;
    for (int pass = 0; pass < 2; pass++) {
        for (const note *one = column->notes; one < column->notes + column->note_count; one++) {
            size_t *count = fi_index_slot(&counts, &arena, fi_slice_of(one->key), sizeof *count);
            if (reader->cards[one->card].entry.zone != zone)
                continue;
            if (!pass) {
                own.notes++;
                own.values += !(*count)++;
                own.small_numbers +=
                    fi_slice_number(fi_slice_of(one->key), 0, MOST_COPIES, &(long){0});
            } else if (!own.rarest || *count < own.rarest_count) {
                own.rarest = one;
                own.rarest_count = *count;
            }
        }
    }
    fi_arena_release(&arena);
    return own;
}

static fi_question *ask_of(fi_list_reader *reader, const fi_column *column, const note *first,
                           bool of_counts)
{
    reader->line = reader->cards[first->card].entry.line;
    const char *words = *column->label && !of_counts
                            ? fi_arena_print(&reader->scratch, "%s: %s", column->label, first->text)
                        : *column->label ? column->label
                                         : first->text;
    return fi_ask(reader, FI_LEFT_OVER,
                  of_counts ? N_("\"%s\" holds numbers that may or may not be the counts")
                            : N_("\"%s\" stands beside some cards, and may set them apart"),
                  fi_slice_of(words));
}

static void open_note(fi_list_reader *reader, fi_question *question, const note *own,
                      fi_openness openness)
{
    const fi_words words = fi_words_of(&reader->scratch, fi_slice_of(own->text));
    const fi_mentions cards = fi_mentions_find(reader->set, &reader->scratch, &words);
    fi_question_open(reader, question, own->card, own->card + 1, openness);
    for (size_t i = 0; i < cards.count && openness == FI_OPEN_COUNT; i++)
        fi_question_open_mention(reader, question, cards.items[i].card, cards.items[i].count);
    if (own->label && *own->label != FI_LABEL_COUNT)
        *own->label = FI_LABEL_UNKNOWN;
}

/* One question for each value, whose answers move the cards that have it. */
static void ask_of_values(fi_list_reader *reader, const fi_column *column, fi_zone zone,
                          bool is_free_text)
{
    const note *end = column->notes + column->note_count;
    fi_arena arena = {0};
    fi_index asked = {0};
    for (const note *one = column->notes; one < end && !fi_reader_has_asked_enough(reader); one++) {
        if (reader->cards[one->card].entry.zone != zone ||
            (is_free_text && !may_matter(reader, one)) ||
            fi_index_add(&asked, &arena, fi_slice_of(one->key), one))
            continue;
        fi_question *question = ask_of(reader, column, one, false);
        for (const note *same = one; same < end; same++)
            if (!strcmp(same->key, one->key) && reader->cards[same->card].entry.zone == zone)
                open_note(reader, question, same,
                          column == reader->comments && !strcmp(one->key, "zone") ? FI_OPEN_ZONE
                                                                                  : FI_OPEN_COUNT);
        fi_question_offer_zones(reader, question);
    }
    fi_arena_release(&arena);
}

static void offer_counts(fi_list_reader *reader, fi_question *question, const fi_column *column)
{
    fi_answer answer = {.text = _("they are the counts")};
    for (const note *one = column->notes; one < column->notes + column->note_count; one++) {
        const fi_entry *entry = &reader->cards[one->card].entry;
        long count = 0;
        if (fi_count_read(fi_slice_of(one->key), &count) && count != entry->count)
            FI_PUSH(reader->arena, answer.shifts.items, answer.shifts.count) =
                (fi_shift){entry->card, entry->zone, count - entry->count};
    }
    if (answer.shifts.count)
        FI_PUSH(reader->arena, question->answers, question->answer_count) = answer;
}

/* Either group may be the one that is out, so all are open. The answers move the smaller. */
static void ask_of_groups(fi_list_reader *reader, const fi_column *column, fi_zone zone,
                          const spread *own, bool of_counts)
{
    const note *example = own->rarest ? own->rarest : &column->notes[0];
    fi_question *question = ask_of(reader, column, example, of_counts);
    const bool blanks_are_fewer =
        own->notes < own->cards && own->cards - own->notes < own->rarest_count;
    for (int pass = 0; pass < 2; pass++) {
        const note *one = column->notes, *end = one + column->note_count;
        for (size_t i = 0; i < reader->card_count; i++) {
            while (one < end && one->card < i)
                one++;
            const bool has_note = one < end && one->card == i;
            const bool is_smaller =
                blanks_are_fewer ? !has_note : has_note && !strcmp(one->key, example->key);
            if (fi_reader_copies(reader, i, i + 1, FI_IN(zone)) && is_smaller == !pass)
                open_note(reader, question, has_note ? one : &(note){i, "", "", NULL},
                          FI_OPEN_COUNT);
        }
        if (!pass && of_counts)
            offer_counts(reader, question, column);
        else if (!pass)
            fi_question_offer_zones(reader, question);
    }
}

static bool differs_from_counts(const fi_list_reader *reader, const fi_column *column)
{
    for (const note *one = column->notes; one < column->notes + column->note_count; one++) {
        long count = 0;
        if (!fi_count_read(fi_slice_of(one->key), &count) ||
            count != reader->cards[one->card].entry.count)
            return true;
    }
    return false;
}

static void ask_of_column(fi_list_reader *reader, const fi_column *column, fi_zone zone)
{
    enum { FEW_VALUES = 4 };
    const spread own = spread_of(reader, column, zone);
    const bool is_typed = column == reader->suffixes, is_counts = column->role <= FI_ROLE_IN_ZONE;
    const bool is_alike = own.values == 1 && own.notes >= own.cards &&
                          (own.cards > 1 || zone != FI_MAIN || reader->counted_cards == 1);
    if (!own.notes || column->holds_counts ||
        (is_alike && !is_counts &&
         !(is_typed &&
           (own.small_numbers || (!reader->cards->has_count && fi_reader_is_short(reader))))))
        return;
    if (is_counts ||
        (!is_typed && column->role == FI_ROLE_UNKNOWN && own.small_numbers == own.notes)) {
        if (is_counts || differs_from_counts(reader, column))
            ask_of_groups(reader, column, zone, &own, true);
    } else if (!is_typed && column->role != FI_ROLE_NOTES && own.notes >= own.cards &&
               own.values > FEW_VALUES && own.values * 4 > own.cards * 3) {
        return; /* A value for each card, such as its number or its text, sorts none into groups. */
    } else if (column->role == FI_ROLE_NOTES || is_typed || own.values > FEW_VALUES) {
        ask_of_values(reader, column, zone,
                      column != reader->comments && (column->role == FI_ROLE_NOTES || !is_typed));
    } else {
        ask_of_groups(reader, column, zone, &own, false);
    }
}

void fi_ask_of_notes(fi_list_reader *reader)
{
    enum { MOST_COLUMNS = 50 };
    for (size_t i = 0; i < reader->column_count && i < MOST_COLUMNS; i++)
        for (fi_zone zone = FI_MAIN; zone < FI_ZONES; zone++)
            ask_of_column(reader, reader->columns[i], zone);
    if (reader->column_count > MOST_COLUMNS)
        fi_ask_of_all(reader, N_("\"%s\" is one of too many columns or keys of unknown meaning"),
                      fi_slice_of(reader->columns[MOST_COLUMNS]->label));
}
