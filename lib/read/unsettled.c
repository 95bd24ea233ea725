/* Lines that are no card of the set: each is an unknown card, the title, or left over. */
#include "base/find.h"
#include "base/language.h"
#include "read/typed.h"

#include <stdlib.h>
#include <string.h>

#define UNKNOWN_HEADING N_("\"%s\" is no known heading, so its cards count with those above it")
#define HEADING_REMEDY _("put # before it, or write Reserves: if that is meant")

enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };

/* "10:30", "10 am start", "2 replies" and "12 High Street". */
static bool counts_something_else(const fi_names *words, fi_slice line)
{
    if (words->count < 2 || !fi_slice_starts_with_any(line, FI_DIGITS))
        return false;
    const fi_slice after = fi_slice_after(line, strlen(words->items[0]));
    return (fi_slice_starts_with_any(after, ":") &&
            fi_slice_starts_with_any(fi_slice_after(after, 1), FI_DIGITS)) ||
           fi_word_means(words->items[1], FI_WORD_AFTER_NUMBER) ||
           (strlen(words->items[0]) > 1 &&
            fi_word_means(words->items[words->count - 1], FI_WORD_END_OF_STREET));
}

/* "4 May 2026", "20/12/2026", "+33 6 12 34 56 78", and those above. */
static bool is_no_count(fi_arena *scratch, fi_slice line)
{
    enum { PHONE_DIGITS = 6, MOST_WORDS = 6 };
    size_t digits = 0;
    for (size_t i = 0; i < line.length; i++)
        digits += line.data[i] >= '0' && line.data[i] <= '9';
    const fi_names words = fi_word_keys(scratch, fi_slice_part(line, 0, 100));
    size_t others = 0;
    if (counts_something_else(&words, line))
        return true;
    for (size_t i = 0; i < words.count; i++)
        others +=
            !strchr(FI_DIGITS, words.items[i][0]) && !fi_word_means(words.items[i], FI_WORD_MONTH);
    if (digits >= PHONE_DIGITS && others <= (fi_slice_starts_with_any(line, FI_DIGITS) ? 1U : 3U) &&
        words.count - others > 1)
        return true;
    return digits && words.count <= MOST_WORDS && fi_words_have(&words, FI_WORD_MONTH) &&
           (!others || digits > 4 || (others == 1 && !fi_slice_starts_with_any(line, FI_DIGITS)));
}

static bool has_label(fi_arena *scratch, fi_slice line)
{
    return fi_label_read(scratch, line).sign == ':';
}

/* "Area 51", "Units (20)", "Table: 4" and "2026 Winter Cup". */
static bool may_be_no_count(const fi_card_line *card, fi_slice line)
{
    long year = 0;
    return card->count_is_bare || fi_slice_number(card->count, FIRST_YEAR, LAST_YEAR, &year) ||
           (!card->count_leads && fi_slice_has_any(line, ":") &&
            !fi_slice_has_any(card->name, ":"));
}

bool fi_line_may_be_no_card(fi_arena *scratch, const fi_card_line *card, fi_slice line)
{
    return !card->quoted &&
           (may_be_no_count(card, line) || fi_line_reads_as_prose(fi_line_unbullet(line)) ||
            fi_slice_ends_with_any(line, ":") || is_no_count(scratch, line));
}

/* What the cards that are sure tell about the other lines. */
typedef struct {
    int first_line, last_line;
    bool *has_cards; /* by paragraph */
    bool have_counts, counts_lead;
    int last_paragraph; /* -1 if a signature follows it */
    size_t lines_among_cards;
} sure_cards;

static sure_cards survey(const fi_typed_reader *typed)
{
    const fi_list_reader *reader = typed->reader;
    const fi_list *list = reader->list;
    sure_cards sure = {list->count ? list->entries[0].line : 0,
                       list->count ? list->entries[list->count - 1].line : INT_MAX,
                       FI_NEW(reader->arena, bool, typed->blank_count + 1),
                       .have_counts = reader->counted > reader->uncounted,
                       .counts_lead = reader->leading_counts * 2 > reader->counted};
    for (size_t i = 0, paragraph = 0; i < list->count; i++) {
        while (paragraph < typed->blank_count && typed->blanks[paragraph] < list->entries[i].line)
            paragraph++;
        sure.has_cards[paragraph] = true;
    }
    sure.last_paragraph =
        typed->in_signature ? -1 : typed->unsettled[typed->unsettled_count - 1].paragraph;
    for (size_t i = 0; i < typed->unsettled_count; i++)
        sure.lines_among_cards +=
            typed->unsettled[i].line > sure.first_line && typed->unsettled[i].line < sure.last_line;
    return sure;
}

typedef enum { CARD, DOUBTED_CARD, AMBIGUOUS, TITLE, WORDS, DOUBTED_WORDS } line_kind;

static line_kind judge_counted(fi_list_reader *reader, const sure_cards *sure,
                               const fi_unsettled *line, const fi_card_line *card)
{
    enum { FEW_COPIES = 4 };
    const fi_slice text = fi_slice_of(line->text);
    bool stands_apart =
        line->above_sheet ||
        (sure->first_line && !sure->has_cards[line->paragraph] && !line->under_heading);
    bool is_odd = may_be_no_count(card, text) && (sure->counts_lead || line->above_sheet);
    long count = 0;
    if (is_no_count(&reader->scratch, text) || fi_slice_ends_with_any(text, ":") ||
        (stands_apart && fi_line_reads_as_prose(text)))
        return DOUBTED_WORDS;
    if (is_odd && stands_apart && !has_label(&reader->scratch, text) && line->is_first)
        return TITLE;
    if (is_odd && stands_apart && (reader->set->complete || line->above_sheet))
        return WORDS;
    /* Where the other lines put their counts first, "Units (20)" is hardly 20 copies. */
    if (is_odd && card->count_is_bare && !reader->set->complete &&
        fi_count_read(card->count, &count) && count > FEW_COPIES)
        return AMBIGUOUS;
    return reader->trusting && (is_odd || fi_line_reads_as_prose(text)) ? DOUBTED_CARD : CARD;
}

/* Apart from the cards and below them: the sender's name, or words such as "Judge use only". */
static bool signs_off(fi_list_reader *reader, const sure_cards *sure, const fi_unsettled *line)
{
    const fi_slice text = fi_slice_of(line->text);
    const char *last = strrchr(line->text, ' ');
    fi_mention mention;
    return sure->have_counts && line->line > sure->last_line && !sure->has_cards[line->paragraph] &&
           !line->under_heading &&
           ((reader->is_message && line->paragraph == sure->last_paragraph) ||
            (last && last != strchr(line->text, ' ') && last[1] >= 'a' && last[1] <= 'z')) &&
           !fi_reader_find_mentions(reader, text, &mention, 1);
}

static line_kind judge_bare(fi_list_reader *reader, const sure_cards *sure,
                            const fi_unsettled *line)
{
    const fi_slice text = fi_slice_of(line->text);
    const bool complete = reader->set->complete, is_above = line->line < sure->first_line;
    fi_mention mention;
    if (line->is_first && !reader->is_message && !has_label(&reader->scratch, text) &&
        (line->above_sheet || (is_above && sure->have_counts && !fi_line_reads_as_prose(text) &&
                               (complete || !sure->has_cards[line->paragraph]))))
        return TITLE;
    bool is_chatter = reader->is_message && (sure->have_counts || line->is_first) &&
                      (line->is_first || fi_slice_ends_with_any(text, "!.") ||
                       fi_slice_starts_with_any(text, "(:abcdefghijklmnopqrstuvwxyz") ||
                       !*fi_text_key(&reader->scratch, text));
    if (line->above_sheet || is_chatter || signs_off(reader, sure, line) ||
        fi_line_reads_as_prose(text) || fi_slice_ends_with_any(text, ":") ||
        is_no_count(&reader->scratch, text))
        return WORDS;
    if (sure->have_counts && has_label(&reader->scratch, text))
        return DOUBTED_WORDS;
    if (!complete)
        return sure->have_counts ? DOUBTED_CARD : CARD;
    /* A complete set tells that it is no card, but it may be one's name with a slip. */
    bool is_last_word =
        line->line > sure->last_line && (!reader->is_message || line->under_heading);
    return !sure->have_counts || is_last_word || !*fi_text_key(&reader->scratch, text) ||
                   (!is_above && fi_reader_find_mentions(reader, text, &mention, 1))
               ? CARD
               : WORDS;
}

static void take_as_title(fi_list_reader *reader, fi_slice text, const fi_card_line *card)
{
    fi_slice title = card->quoted && !card->count.length ? card->name : fi_line_unbullet(text);
    fi_list *list = reader->list;
    fi_slice_chop(&title, ":");
    list->name = fi_text_line(reader->arena, fi_slice_trim(title));
    list->last_header_line =
        list->last_header_line > reader->line ? list->last_header_line : reader->line;
}

/* The only such line, above a last small block of a list without reserves, may be their heading. */
static bool doubt_last_heading(fi_list_reader *reader, const sure_cards *sure, fi_slice text)
{
    const fi_list *list = reader->list;
    long below = 0;
    if (sure->lines_among_cards > 1 || fi_list_size(list, FI_RESERVES))
        return false;
    for (size_t i = 0; i < list->count; i++)
        below += list->entries[i].line > reader->line ? list->entries[i].count : 0;
    if (below * 3 > fi_list_size(list, FI_MAIN))
        return false;
    fi_question *doubt = fi_reader_doubt(reader, FI_UNKNOWN_HEADING, HEADING_REMEDY,
                                         UNKNOWN_HEADING, fi_reader_quote(reader, text));
    for (size_t i = 0; i < list->count; i++)
        if (list->entries[i].line > reader->line)
            fi_doubt_move(doubt, reader->arena, &list->entries[i], FI_RESERVES,
                          list->entries[i].count);
    return true;
}

static void leave_line(fi_list_reader *reader, const sure_cards *sure, const fi_unsettled *line)
{
    const fi_slice text = fi_slice_of(line->text);
    const bool is_among_cards = line->line > sure->first_line && line->line < sure->last_line;
    if (fi_reader_leave(reader, FI_LEFT_LINE, text) ||
        (is_among_cards && doubt_last_heading(reader, sure, text)))
        reader->list->would_lose = "lines that are in doubt";
    else if (is_among_cards)
        fi_reader_report(reader, FI_WARNING, FI_UNKNOWN_HEADING, _(UNKNOWN_HEADING),
                         fi_reader_quote(reader, text))
            ->remedy = HEADING_REMEDY;
    else
        fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                         _("\"%s\" is no card, and plays no part"), fi_reader_quote(reader, text));
    fi_reader_keep_comment(reader, fi_arena_print(&reader->scratch, "# %s", line->text));
}

/* The reading in which the line is a card, if it was left over, or none if it was counted. */
static void doubt_line(fi_list_reader *reader, const fi_unsettled *line, const fi_card_line *card,
                       bool is_counted)
{
    long count = 1;
    fi_count_read(card->count, &count);
    const fi_entry entry = {fi_card_unlisted(reader->arena, card->name), (int)count,
                            .zone = is_counted ? line->zone : FI_UNCOUNTED};
    fi_question *doubt = fi_reader_doubt(
        reader, is_counted && !card->count.length ? FI_NO_COUNT : FI_LEFT_OVER,
        is_counted ? _("put # before it if it is none")
                   : _("put # before it, or its name in quotes if it is a card"),
        !is_counted          ? N_("\"%s\" reads as a date, a number or a label, and is not counted")
        : card->count.length ? N_("\"%s\" is counted, though it may be a label and no card")
                             : N_("\"%s\" has no count, and is taken for one card"),
        fi_reader_quote(reader, fi_slice_of(line->text)));
    fi_doubt_move(doubt, reader->arena, &entry, is_counted ? FI_UNCOUNTED : line->zone, count);
}

static void settle(fi_list_reader *reader, const sure_cards *sure, const fi_unsettled *line)
{
    const fi_slice text = fi_slice_of(line->text);
    const fi_card_line card =
        fi_card_line_read(reader->set, &reader->scratch, fi_line_unbullet(text));
    line_kind kind = card.quoted && !line->above_sheet ? CARD
                     : card.count.length               ? judge_counted(reader, sure, line, &card)
                                                       : judge_bare(reader, sure, line);
    reader->line = line->line;
    reader->zone = line->zone;
    if (kind != CARD && kind != DOUBTED_CARD && fi_reader_suggest(reader, card.name) &&
        !is_no_count(&reader->scratch, text) && (!reader->is_message || strchr(line->text, ' ')))
        kind = CARD;
    if (kind == TITLE && !reader->list->name && !fi_reader_leave(reader, FI_LEFT_TITLE, text))
        take_as_title(reader, text, &card);
    else if (kind == AMBIGUOUS)
        fi_reader_report(
            reader, FI_FAULT, FI_AMBIGUOUS_LINE,
            _("\"%s\" ends in a number that may be a count, or part of a name or a heading"),
            fi_reader_quote(reader, text))
            ->remedy = _("write a count first, or put # before a heading");
    else if (kind > DOUBTED_CARD)
        leave_line(reader, sure, line);
    else
        fi_reader_add(reader, &card, line->zone, line->comment);
    if (kind > DOUBTED_CARD && line->comment)
        fi_reader_keep_comment(reader, line->comment);
    if (kind == DOUBTED_CARD || (kind == DOUBTED_WORDS && reader->trusting))
        doubt_line(reader, line, &card, kind == DOUBTED_CARD);
}

static bool is_no_list(fi_typed_reader *typed)
{
    fi_list_reader *reader = typed->reader;
    size_t prose = 0;
    if (reader->list->count || typed->started)
        return false;
    for (size_t i = 0; i < typed->unsettled_count && fi_reader_goes_on(reader, 0); i++) {
        const fi_slice text = fi_slice_of(typed->unsettled[i].text);
        const fi_card_line card = fi_card_line_read(reader->set, &reader->scratch, text);
        bool is_words = fi_line_reads_as_prose(text) || is_no_count(&reader->scratch, text) ||
                        fi_slice_has(text, "\uFFFD");
        if (!is_words && (card.count.length || fi_reader_suggest(reader, card.name)))
            return false;
        prose += is_words;
    }
    return reader->set->complete || prose * 2 > typed->unsettled_count;
}

static int compare_entries(const void *one, const void *other)
{
    const fi_entry *first = one, *second = other;
    return first->line != second->line ? first->line - second->line
                                       : (int)first->zone - (int)second->zone;
}

static int compare_remarks(const void *one, const void *other)
{
    return ((const fi_remark *)one)->line - ((const fi_remark *)other)->line;
}

void fi_typed_settle(fi_typed_reader *typed)
{
    fi_list_reader *reader = typed->reader;
    fi_list *list = reader->list;
    if (!typed->unsettled_count)
        return;
    if (is_no_list(typed)) {
        reader->line = typed->unsettled[0].line;
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                         _("\"%s\" is not a card, and nor is any other line"),
                         fi_reader_quote(reader, fi_slice_of(typed->unsettled[0].text)))
            ->remedy = _("a list has lines such as \"2 Pod\"");
        return;
    }
    const sure_cards sure = survey(typed);
    reader->place = (fi_place){0};
    for (size_t i = 0; i < typed->unsettled_count && fi_reader_goes_on(reader, 0); i++)
        settle(reader, &sure, &typed->unsettled[i]);
    if (list->count)
        qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    if (list->remark_count)
        qsort(list->remarks, list->remark_count, sizeof *list->remarks, compare_remarks);
}
