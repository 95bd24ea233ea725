/* The parts of a letter that are no list: quotations of earlier ones, and the signature. */
#include "base/language.h"
#include "read/typed.h"

#include <string.h>

enum { LONGEST_COURTESY = 40 };

static bool is_sure_as_it_stands(fi_list_reader *reader, fi_slice line)
{
    fi_card_line card = fi_card_line_read(reader->set, &reader->scratch, fi_line_unbullet(line));
    long count = 0;
    /* A house's number and a postcode are larger than most counts. */
    return card.match.card || (fi_count_read(card.count, &count) && count < 10 &&
                               !fi_line_may_be_no_card(&reader->scratch, &card, line));
}

/* A # may start a comment, or be part of a card's name. */
static bool is_sure_card(fi_list_reader *reader, fi_slice line)
{
    return is_sure_as_it_stands(reader, line) ||
           is_sure_as_it_stands(reader, fi_line_drop_comment(line));
}

/* Whether a line of `rest` that is not quoted is a card. With `in_answer`, only the lines above
 * the next quoted words are looked at. */
static bool has_unquoted_card(fi_list_reader *reader, fi_slice rest, bool in_answer)
{
    bool found = false;
    for (fi_slice line; !found && fi_line_next(&rest, &line);) {
        const bool is_quoted = fi_slice_starts_with_any(line, ">");
        if (is_quoted && in_answer && !fi_line_is_ornament(line))
            break;
        const fi_arena held = reader->scratch;
        reader->scratch = (fi_arena){0};
        found = !is_quoted && is_sure_card(reader, fi_slice_trim(line));
        fi_arena_release(&reader->scratch);
        reader->scratch = held;
    }
    return found;
}

/* If the sender typed no card, the quoted ones are the list. */
static bool has_own_cards(fi_typed_reader *typed)
{
    if (typed->has_own_cards == FI_MAYBE)
        typed->has_own_cards =
            has_unquoted_card(typed->reader, typed->all, false) ? FI_TRUE : FI_FALSE;
    return typed->has_own_cards == FI_TRUE;
}

static void pass_over_signature(fi_list_reader *reader, fi_slice line)
{
    fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                     _("\"%s\" opens a signature, which plays no part"),
                     fi_reader_quote(reader, line));
    reader->list->would_lose = "signature";
}

static bool says_who_wrote(fi_arena *scratch, fi_slice line)
{
    /* A # right before a word is part of a name, as in "Store #2". */
    line = fi_slice_trim(fi_slice_part(line, 0, fi_line_find_comment(line, 0, true)));
    if (!fi_slice_ends_with_any(line, ":"))
        return false;
    const fi_names words = fi_word_keys(scratch, line);
    return words.count && fi_word_means(words.items[words.count - 1], FI_WORD_WROTE);
}

/* "On Monday, Ann wrote:" heads the lines that start with ">"; "Sent: Monday" heads the rest. */
static bool opens_quotation(fi_typed_reader *typed, fi_slice line, const fi_names *words)
{
    fi_list_reader *reader = typed->reader;
    bool takes_the_rest =
        reader->list->count && fi_words_start_with(words, 0, FI_WORD_SENT) &&
        (words->count <= 2 || fi_label_read(&reader->scratch, line).meaning == FI_WORD_SENT);
    if ((!takes_the_rest && !says_who_wrote(&reader->scratch, line)) || is_sure_card(reader, line))
        return false;
    /* "Add Pod, as you wrote:" is the sender's own, unlike a line with an address. */
    if (!takes_the_rest && !fi_slice_has_any(line, "@"))
        fi_reader_leave(reader, fi_words_have(words, FI_WORD_CHANGE) ? FI_LEFT_LINE : FI_LEFT_FIELD,
                        line);
    reader->is_message = typed->in_quotation = true;
    typed->rest.length = takes_the_rest ? 0 : typed->rest.length;
    fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                     has_own_cards(typed) ? _("\"%s\" opens a quoted message, which plays no part")
                                          : _("\"%s\" is no card, and plays no part"),
                     fi_reader_quote(reader, line));
    reader->list->would_lose = "quoted message";
    return true;
}

static bool opens_signature(const fi_typed_reader *typed, fi_slice line, const fi_names *words)
{
    fi_list_reader *reader = typed->reader;
    /* Where cards go without counts, "Best Offer" may be one that the set lacks. */
    bool is_no_card = reader->counted > reader->uncounted || fi_slice_has_any(line, ",!");
    return reader->list->count && line.length <= LONGEST_COURTESY && is_no_card &&
           !fi_slice_has_any(line, FI_DIGITS) && fi_words_start_with(words, 0, FI_WORD_CLOSING) &&
           !fi_cardset_find(reader->set, &reader->scratch, line);
}

/* A signature's "Name:" is not the list's, and the list's own headers come first. */
static void read_beside_the_list(fi_typed_reader *typed, fi_slice line)
{
    fi_list_reader *reader = typed->reader;
    fi_label label = fi_label_read(&reader->scratch, line);
    bool is_taken = label.meaning == FI_WORD_NAME ||
                    (label.meaning <= FI_WORD_SIDE && *fi_reader_header(reader, label.meaning));
    if (label.meaning == FI_MEANINGS || label.sign != ':' ||
        (is_taken && label.meaning == FI_WORD_FORMAT))
        fi_reader_leave(reader, FI_LEFT_LINE, line);
    else if (!is_taken)
        fi_reader_set(reader, label.meaning, label.rest);
}

/* A sender who fills in a quoted form types cards under its headings. Above the sender's first
 * card, the heading may as well be the quotation's last line, so it is only left over. */
static bool passes_over_quoted(fi_typed_reader *typed, fi_slice line)
{
    fi_list_reader *reader = typed->reader;
    line = fi_line_unbullet(line);
    if (fi_heading_read(reader->set, line).kind != FI_ZONE_HEADING ||
        fi_slice_ends_with_any(line, ".") || !has_unquoted_card(reader, typed->rest, true))
        return true;
    if (!reader->list->count)
        fi_reader_leave(reader, FI_LEFT_LINE, line);
    return !reader->list->count;
}

bool fi_typed_read_letter(fi_typed_reader *typed, fi_slice line)
{
    enum { LONGEST_READ = 200 };
    fi_list_reader *reader = typed->reader;
    if (typed->in_quotation && fi_slice_starts_with_any(line, ">") && has_own_cards(typed))
        return passes_over_quoted(typed, line);
    if (typed->in_signature && fi_heading_read(reader->set, line).kind == FI_ZONE_HEADING)
        typed->in_signature = false;
    if (fi_line_find_comment(line, 0, false) == 0 || line.length > LONGEST_READ ||
        (fi_slice_starts_with_any(fi_line_unbullet(line), FI_DIGITS) && !typed->in_signature &&
         !fi_slice_ends_with_any(line, ":")))
        return false;
    const fi_names words = fi_word_keys(&reader->scratch, line);
    reader->is_message |= !reader->list->count && fi_words_start_with(&words, 0, FI_WORD_GREETING);
    if (opens_quotation(typed, line, &words))
        return true;
    if (!typed->in_signature && opens_signature(typed, line, &words)) {
        typed->in_signature = true;
        pass_over_signature(reader, line);
    }
    if (typed->in_signature && is_sure_card(reader, line))
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                         _("\"%s\" looks like a card, but stands below the signature"),
                         fi_reader_quote(reader, line))
            ->remedy = _("move it up, or take it out");
    else if (typed->in_signature)
        read_beside_the_list(typed, fi_line_unbullet(line));
    return typed->in_signature;
}

void fi_typed_read_signature_mark(fi_typed_reader *typed)
{
    if (typed->in_signature || !typed->reader->list->count)
        return;
    typed->in_signature = true;
    pass_over_signature(typed->reader, fi_slice_of("--"));
}

void fi_read_cover(fi_list_reader *reader, fi_slice text)
{
    fi_typed_reader typed = {.reader = reader};
    reader->line = 0;
    reader->zone = FI_MAIN;
    for (fi_slice line; fi_reader_goes_on(reader, 0) && fi_line_next(&text, &line);)
        if (!fi_slice_starts_with_any(line, ">"))
            read_beside_the_list(&typed, fi_line_normalise(&reader->scratch, line));
}
