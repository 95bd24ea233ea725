/* A line with no name of the set. Its shape and its neighbours tell whether it is a card. */
#include "lists/read/reader.h"

#include <string.h>

typedef enum { NO_CARD, MAY_BE_CARD, CARD, AMBIGUOUS } certainty;

/* The lines around one, up to the blank ones or a heading's. */
typedef struct {
    bool has_cards;     /* besides that line */
    bool is_first;      /* of them */
    bool is_headed;     /* no card is between it and a heading */
    size_t lines_below; /* these two only for the first */
    long copies_below;
} paragraph;

static bool ends_paragraph(const fi_list_step *step)
{
    return step->kind > FI_STEP_ROW || fi_step_is_blank(step);
}

static paragraph look_around(const fi_list_reader *reader)
{
    enum { FARTHEST = 100 };
    const fi_list_step *own = reader->step;
    const fi_heading_line *heading =
        reader->heading_count ? &reader->headings[reader->heading_count - 1] : NULL;
    paragraph around = {.is_first = ends_paragraph(own - 1),
                        .is_headed = heading && heading->below == reader->card_count &&
                                     heading->heading.kind != FI_TOTAL_HEADING};
    for (const fi_list_step *step = own - 1;
         !around.has_cards && own - step < FARTHEST && !ends_paragraph(step); step--)
        around.has_cards = step->holds_known || step->holds_counted;
    for (const fi_list_step *step = own + 1;
         (around.is_first || !around.has_cards) && step - own < FARTHEST && !ends_paragraph(step);
         step++) {
        around.has_cards |= step->holds_known || step->holds_counted;
        around.lines_below += step->copies != 0;
        around.copies_below += step->copies;
    }
    return around;
}

/* "Area 51", "Units (20)", "Table: 4" and "2026 Winter Cup". */
static bool may_be_no_count(const fi_card_line *card, fi_slice line)
{
    enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };
    return card->count_is_bare || fi_slice_number(card->count, FIRST_YEAR, LAST_YEAR, &(long){0}) ||
           (!card->count_leads && fi_slice_has_any(line, ":") &&
            !fi_slice_has_any(card->name, ":"));
}

static certainty judge_counted(fi_list_reader *reader, const fi_card_line *card, fi_slice line)
{
    enum { FEW_COPIES = 4 };
    const fi_survey *sure = fi_steps_survey(reader);
    const paragraph around = look_around(reader);
    long count = 0;
    const bool is_count = fi_count_read(card->count, &count);
    const bool has_others =
        sure->first_step != SIZE_MAX && (sure->copies > count || !reader->step->holds_counted);
    const bool is_apart = has_others && !around.has_cards && !around.is_headed;
    const bool is_prose = fi_line_reads_as_prose(fi_line_unbullet(line));
    const bool is_odd = may_be_no_count(card, line) &&
                        (sure->leading * 2 > sure->counted || !sure->counted) && has_others;
    /* "4 Extras" may head four cards, and "30 in all" may sum them up. */
    const bool sums_up =
        (around.is_first && around.lines_below > 1 && count == around.copies_below) ||
        (count > FEW_COPIES && count * 2 == sure->copies);
    if (fi_slice_ends_with_any(line, ":") || (is_prose && (is_apart || !card->count_leads)) ||
        (is_odd &&
         (is_apart ? reader->set->complete || (!reader->card_count && !fi_slice_has_any(line, ":"))
                   : !is_count)))
        return NO_CARD;
    /* Where the other lines put their counts first, "Units (20)" is hardly 20 copies. */
    if (is_odd && card->count_is_bare && !reader->set->complete && count > FEW_COPIES)
        return AMBIGUOUS;
    const bool is_large =
        reader->set->complete && sure->largest && count > sure->largest + FEW_COPIES;
    /* "2 comments" is not written as a name is. */
    const bool is_common_word = reader->set->complete && has_others && card->name.length &&
                                *card->name.data >= 'a' && *card->name.data <= 'z';
    return is_count && (is_odd || is_prose || sums_up || is_large || is_common_word ||
                        (is_apart && reader->set->complete))
               ? MAY_BE_CARD
               : CARD;
}

static bool is_like_a_name(fi_slice line)
{
    return !fi_line_reads_as_prose(line) && !fi_slice_has_any(line, ":") &&
           !fi_slice_ends_with_any(line, "!.?") && !fi_slice_starts_with_any(line, "(");
}

static bool names_the_sender(fi_list_reader *reader, const fi_words *words)
{
    const char *name = reader->is_message ? reader->sender.name : NULL;
    const fi_words own = name ? fi_words_of(&reader->scratch, fi_slice_of(name)) : (fi_words){0};
    size_t same = 0;
    while (same < words->count && same < own.count &&
           !strcmp(words->items[same].key, own.items[same].key))
        same++;
    return same == words->count;
}

static certainty judge_bare(fi_list_reader *reader, fi_slice line, const fi_words *words)
{
    const fi_survey *sure = fi_steps_survey(reader);
    const paragraph around = look_around(reader);
    const bool have_counts = sure->counted > sure->bare && !reader->state.each;
    const bool is_above = !reader->card_count && sure->first_step != SIZE_MAX && !around.is_headed;
    const bool is_capital = fi_word_is_capital(&words->items[words->count - 1]) &&
                            !fi_words_phrase(words, 0, FI_WORD_GREETING);
    if (!is_like_a_name(line) || (reader->counted_cards && names_the_sender(reader, words)) ||
        (reader->is_message && !is_capital && fi_is_small_talk(line, words, &(fi_words){0})))
        return NO_CARD;
    if (reader->set->complete)
        return around.is_headed && !around.has_cards          ? MAY_BE_CARD
               : is_above || have_counts || !around.has_cards ? NO_CARD
                                                              : MAY_BE_CARD;
    if (!reader->card_count && fi_reader_is_above_header(reader))
        return NO_CARD;
    if (!have_counts)
        return CARD;
    if (is_above)
        return around.has_cards && !reader->is_message ? MAY_BE_CARD : NO_CARD;
    const bool is_chatter = reader->is_message && !fi_word_is_capital(words->items);
    const bool may_sign = reader->is_message && !around.has_cards && around.is_first &&
                          ends_paragraph(reader->step + 1) && !around.is_headed;
    return is_chatter || may_sign ||
                   (!around.has_cards && words->count > 2 &&
                    !fi_word_is_capital(&words->items[words->count - 1]))
               ? NO_CARD
               : MAY_BE_CARD;
}

static certainty judge(fi_list_reader *reader, const fi_card_line *card, fi_slice line,
                       const fi_words *words)
{
    const bool is_in_list = reader->step->standing == FI_OWN && !reader->state.in_signature &&
                            !reader->state.in_notes && !(reader->marks & FI_APART);
    if (card->quoted && is_in_list)
        return CARD;
    /* Signs alone are a fault in a file, and a smile in a message. */
    if (!words->count)
        return is_in_list && !reader->is_message && !fi_slice_has_any(line, "\xE2\xF0") ? CARD
                                                                                        : NO_CARD;
    if (fi_counts_no_cards(line, words))
        return NO_CARD;
    const fi_mentions named = reader->set->complete && !reader->step->piece->node
                                  ? fi_mentions_find(reader->set, &reader->scratch, words)
                                  : (fi_mentions){0};
    /* The search for a slip is slow, and cannot make a card any surer. */
    const bool is_counted = is_in_list && card->count.length && !reader->step->piece->node;
    const certainty counted = is_counted ? judge_counted(reader, card, line) : NO_CARD;
    if (counted == CARD && !named.count)
        return CARD;
    const fi_card *meant = fi_reader_suggest(reader, card->name);
    /* Words around a name of a complete set are no other card's name, unless by a slip. */
    if (named.count && (!meant || meant == named.items->card))
        return NO_CARD;
    if (meant && (card->count.length || words->count > 1 || (!reader->is_message && is_in_list)))
        return CARD;
    if (!is_in_list) {
        const bool may_be_listed = !reader->set->complete && !reader->state.in_signature;
        return may_be_listed && (reader->step->piece->node ||
                                 fi_line_holds(reader->set, &reader->scratch, line).counted)
                   ? CARD
                   : NO_CARD;
    }
    if (reader->step->piece->node)
        return CARD;
    return is_counted ? counted : judge_bare(reader, line, words);
}

/* A greeting makes a letter of a file, and a closing ends its list. */
static bool closes(fi_list_reader *reader, const fi_words *words, fi_slice line)
{
    enum { LONGEST_COURTESY = 60 };
    const bool is_past_list = reader->counted_cards || reader->step->standing == FI_AFTER;
    reader->is_message |=
        !reader->card_count && fi_words_phrase(words, 0, FI_WORD_GREETING) &&
        (words->count == 1 || fi_slice_has_any(line, ",!") || reader->set->complete);
    reader->state.in_small_print |= is_past_list &&
                                    fi_words_phrase(words, 0, FI_WORD_SMALL_PRINT) &&
                                    (reader->state.in_signature || words->count > 7);
    if (!is_past_list || line.length > LONGEST_COURTESY ||
        !fi_words_phrase(words, 0, FI_WORD_CLOSING))
        return false;
    /* Where cards go without counts, "Best Offer" may be one that the set lacks. */
    const fi_survey *sure = fi_steps_survey(reader);
    return reader->set->complete || sure->counted > sure->bare || fi_slice_has_any(line, ",!");
}

void fi_reader_take_unlisted(fi_list_reader *reader, const fi_card_line *card, fi_slice line,
                             fi_zone zone, const char *comment)
{
    const fi_words words = fi_words_of(&reader->scratch, line);
    const bool is_closing = closes(reader, &words, line);
    const certainty sure = is_closing ? NO_CARD : judge(reader, card, line, &words);
    if (sure == AMBIGUOUS)
        fi_reader_report(
            reader, FI_FAULT, FI_AMBIGUOUS_LINE,
            _("\"%s\" ends in a number that may be a count, or part of a name or a heading"),
            fi_reader_quote(reader, line))
            ->remedy = _("write a count first, or put # before a heading");
    fi_loose *loose = sure <= MAY_BE_CARD ? fi_reader_leave(reader, line) : NULL;
    if (sure == NO_CARD && comment)
        fi_reader_keep_comment(reader, fi_slice_of(comment));
    const bool is_added =
        (sure == MAY_BE_CARD || sure == CARD) && fi_reader_add(reader, card, zone, comment);
    if (loose)
        loose->is_counted = is_added;
    reader->is_message |= is_closing;
    reader->state.in_signature |= is_closing;
}
