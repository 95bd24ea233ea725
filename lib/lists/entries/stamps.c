/* Text copied from a chat. A message opens with a stamp: a time, maybe with a date, and its author
 * before or after it. Stamps are told from other times by coming back in one shape. */
#include "base/core/find.h"
#include "lists/entries/arrival.h"

#include <string.h>

enum { LONGEST_AUTHOR = 60, LONGEST_STAMP = 120 };

typedef enum { NO_STAMP, AUTHOR_AFTER, AUTHOR_BEFORE, TIME_ALONE, SHAPES } shape;

typedef struct {
    shape shape;
    size_t first, line; /* the pieces that it starts and ends in */
    fi_slice author;    /* empty for the same again, or for a notice of the chat's own */
    fi_slice text;      /* the start of the message */
    fi_when when;
    bool is_plain; /* a stamp even if it is the only one */
} stamp;

static bool has_a_time(fi_slice text)
{
    for (size_t i = 1; i + 2 < text.length && i < LONGEST_STAMP; i++)
        if ((text.data[i] == ':' || text.data[i] == '.' || text.data[i] == 'h') &&
            text.data[i - 1] >= '0' && text.data[i - 1] <= '9' && text.data[i + 1] >= '0' &&
            text.data[i + 1] <= '5' && text.data[i + 2] >= '0' && text.data[i + 2] <= '9')
            return true;
    return false;
}

/* Without the words of a date at its end: "Today at", "Dec". */
static fi_slice drop_date_words(fi_arena *arena, fi_slice text)
{
    const fi_words words = fi_words_of(arena, text);
    size_t end = words.count;
    for (bool goes_on = true; end && goes_on; end -= goes_on) {
        const fi_word *word = &words.items[end - 1];
        const bool is_day_of_month = fi_word_is_number(word) && word->text.length <= 2 &&
                                     ((end < words.count && fi_word_is(&word[1], FI_WORD_MONTH)) ||
                                      (end > 1 && fi_word_is(&word[-1], FI_WORD_MONTH)));
        goes_on = fi_word_is(word, FI_WORD_DAY) || fi_word_is(word, FI_WORD_MONTH) ||
                  fi_word_is(word, FI_WORD_BEFORE_NUMBER) || is_day_of_month;
        /* An author may be called May. */
        if (goes_on && end < words.count && !fi_slice_is(word[1].gap, " ") &&
            !fi_slice_is(word[1].gap, ", "))
            break;
        if (goes_on && end == words.count &&
            fi_slice_has(fi_slice_after(text, (size_t)(word->text.data - text.data)), "  "))
            break;
    }
    return end < words.count
               ? (fi_slice){text.data, (size_t)(words.items[end].text.data - text.data)}
               : text;
}

static bool is_a_counted_card(const fi_arrivals *found, fi_slice text)
{
    const fi_card_line line = fi_slice_has_any(text, FI_DIGITS)
                                  ? fi_card_line_read(found->set, found->arena, text)
                                  : (fi_card_line){0};
    return line.count.length && line.match.card;
}

static bool is_an_author(const fi_arrivals *found, fi_slice name)
{
    return name.length && name.length <= LONGEST_AUTHOR && !fi_slice_has_any(name, ":\t") &&
           !fi_slice_ends_with_any(name, "!?") && !is_a_counted_card(found, name);
}

/* "[21:41] Ann: ", "20/12/26, 21:41 - Ann: ", "21:41 <Ann> ", and "[20/12/26 21:41] Ann". */
static void read_author_after(const fi_arrivals *found, fi_slice rest, stamp *own)
{
    const bool is_closed = fi_slice_skip(&rest, "]") || fi_slice_skip(&rest, ")");
    const bool is_dashed = fi_slice_skip(&rest, " - ") || fi_slice_skip(&rest, " – ") ||
                           fi_slice_skip(&rest, " | ") || fi_slice_skip(&rest, ": ");
    if (!rest.length)
        own->shape = TIME_ALONE;
    if (!rest.length || (!is_closed && !is_dashed && !fi_slice_starts_with_any(rest, " \t")))
        return;
    rest = fi_slice_trim(rest);
    const bool is_angled = fi_slice_skip(&rest, "<");
    const char *end = rest.length ? memchr(rest.data, is_angled ? '>' : ':', rest.length) : NULL;
    const fi_slice name =
        fi_slice_trim(end ? (fi_slice){rest.data, (size_t)(end - rest.data)} : rest);
    const bool has_author = is_an_author(found, name) &&
                            (end || (is_closed && !fi_line_reads_as_prose(name) &&
                                     !fi_line_holds(found->set, found->arena, name).known));
    if (!has_author && !(own->when.has_date && is_dashed))
        return;
    own->shape = AUTHOR_AFTER;
    own->author = has_author ? name : fi_slice_of("");
    own->text = has_author && end
                    ? fi_slice_trim(fi_slice_after(rest, (size_t)(end - rest.data) + 1))
                    : fi_slice_of("");
    own->is_plain = has_author && (is_closed || is_angled || (own->when.has_date && is_dashed));
}

/* "Ann — Today at 21:41", "Ann, [20.12.26 21:41]" and "Ann  21:41". */
static void read_author_before(const fi_arrivals *found, fi_slice before, stamp *own)
{
    fi_slice name = before;
    while (fi_slice_ends_with_any(name, " \t,[(-|"))
        name.length--;
    const bool is_dashed = fi_slice_chop(&name, "—") || fi_slice_chop(&name, "•") ||
                           fi_slice_chop(&name, "·") || fi_slice_chop(&name, "–");
    name = fi_slice_trim(name);
    const fi_slice gap = fi_slice_after(before, name.length);
    if (!is_an_author(found, name) || (fi_slice_is(gap, " ") && !own->when.has_date))
        return;
    own->shape = AUTHOR_BEFORE;
    own->author = name;
    own->is_plain = (is_dashed && fi_slice_has(gap, "—")) ||
                    (fi_slice_has_any(gap, "[") && (own->when.has_date || fi_slice_has(gap, "  ")));
}

static fi_slice text_of(const fi_arrivals *found, const fi_piece *page, size_t at)
{
    const fi_piece *piece = &page->items[at];
    return piece->kind == FI_PIECE_LINE || piece->separator
               ? fi_line_normalise(found->arena, piece->text)
               : fi_slice_of("");
}

/* A time alone is the same author's again, unless a name stands right above it. */
static void look_above(const fi_arrivals *found, const fi_piece *page, stamp *own,
                       bool is_bracketed)
{
    size_t at = own->line;
    const bool is_dashed = at > 1 && fi_slice_is(text_of(found, page, at - 1), "—");
    at -= is_dashed;
    const fi_slice name = at ? text_of(found, page, at - 1) : fi_slice_of("");
    const fi_words words = fi_words_of(found->arena, name);
    const bool is_plain =
        is_dashed || at == 1 || fi_slice_starts_with_any(page->items[own->line].text, " \t");
    const bool is_set_off = (words.count > 1 && fi_is_a_name(&words, &(fi_words){0})) || is_plain ||
                            (at > 1 && !text_of(found, page, at - 2).length);
    if (is_bracketed || !is_set_off || !is_an_author(found, name) || fi_line_reads_as_prose(name) ||
        has_a_time(name) || fi_line_holds(found->set, found->arena, name).known)
        return;
    *own = (stamp){AUTHOR_BEFORE, at - 1, own->line, name, .when = own->when, .is_plain = is_plain};
}

static stamp read_stamp(const fi_arrivals *found, const fi_piece *page, size_t at)
{
    stamp own = {.first = at, .line = at};
    const fi_slice line = text_of(found, page, at);
    own.when = fi_when_find(line);
    if (!own.when.has_time)
        return own;
    fi_slice before = fi_slice_part(line, 0, own.when.start),
             rest = fi_slice_after(line, own.when.end);
    const char *dash = fi_slice_find(before, fi_slice_of("— "));
    before = dash ? (fi_slice){before.data, (size_t)(dash - before.data) + strlen("—")}
                  : drop_date_words(found->arena, before);
    fi_slice_skip(&rest, " Uhr");
    fi_slice end = rest;
    while (fi_slice_starts_with_any(end, "]):* "))
        end = fi_slice_after(end, 1);
    if (!*fi_text_key(found->arena, before) && before.length <= strlen("— ["))
        read_author_after(found, rest, &own);
    else if (!end.length)
        read_author_before(found, before, &own);
    if (own.shape == TIME_ALONE)
        look_above(found, page, &own, fi_slice_starts_with_any(line, "["));
    return own;
}

/* The shape of the chat's stamps, or NO_STAMP if it is no chat. */
static shape find_shape(const stamp *stamps, size_t count)
{
    size_t scores[SHAPES] = {0};
    for (size_t i = 0; i < count; i++)
        scores[stamps[i].shape] += stamps[i].is_plain ? 2 : stamps[i].author.length != 0;
    const shape best = scores[AUTHOR_AFTER] >= scores[AUTHOR_BEFORE] ? AUTHOR_AFTER : AUTHOR_BEFORE;
    return scores[best] >= 2 ? best : NO_STAMP;
}

static size_t keep_alike(stamp *stamps, size_t count, shape usual)
{
    size_t kept = 0, plain = 0;
    for (size_t i = 0; i < count; i++)
        plain += stamps[i].is_plain;
    for (size_t i = 0; i < count; i++)
        if ((stamps[i].shape == TIME_ALONE && kept) ||
            (stamps[i].shape == usual &&
             (stamps[i].is_plain || stamps[i].when.has_date || !plain) &&
             (!kept || stamps[i].first > stamps[kept - 1].line)))
            stamps[kept++] = stamps[i];
    return kept;
}

static fi_piece page_between(fi_arena *arena, const fi_piece *page, const stamp *opening,
                             size_t end)
{
    fi_piece message = {.kind = FI_PIECE_PAGE};
    const fi_piece *line = opening ? &page->items[opening->line] : NULL;
    if (opening && opening->text.length)
        fi_piece_add(
            arena, &message,
            (fi_piece){FI_PIECE_LINE, line->marks, .line = line->line, .text = opening->text});
    /* An exporter adds paragraphs such as "{Reactions}" to a message. */
    bool is_added = false;
    for (size_t i = opening ? opening->line + 1 : 0; i < end; i++) {
        const fi_slice text = page->items[i].text;
        is_added = text.length && (is_added || (fi_slice_starts_with_any(text, "{") &&
                                                fi_slice_ends_with_any(text, "}")));
        if (!is_added)
            fi_piece_add(arena, &message, page->items[i]);
    }
    return message;
}

static bool split(fi_arrivals *found, const fi_arrival *whole, const stamp *stamps, size_t count)
{
    fi_arena *arena = found->arena;
    const fi_piece *page = &whole->passages->piece;
    fi_piece *messages = FI_NEW(arena, fi_piece, count + 1);
    fi_when *times = FI_NEW(arena, fi_when, count);
    fi_sender **senders = FI_NEW(arena, fi_sender *, count);
    const char *author = NULL;
    size_t kept = 1;
    messages[0] = page_between(arena, page, NULL, stamps->first);
    for (size_t i = 0; i < count; i++) {
        fi_slice name = stamps[i].author;
        /* WhatsApp marks an author who is no contact, and Markdown makes a name bold. */
        while (fi_slice_starts_with_any(name, "~* "))
            name = fi_slice_after(name, 1);
        while (fi_slice_chop(&name, "*"))
            continue;
        author = name.length ? fi_text_line(arena, name) : author;
        senders[i] = FI_NEW(arena, fi_sender, 1);
        *senders[i] = (fi_sender){author, .handle = author};
        times[i] = stamps[i].when;
        messages[kept] = page_between(arena, page, &stamps[i],
                                      i + 1 < count ? stamps[i + 1].first : page->count);
        messages[kept].sender = author ? senders[i] : NULL;
        kept += messages[kept].count != 0;
    }
    fi_when_settle(times, senders, count);
    return fi_split_chat(found, whole, messages, kept);
}

bool fi_split_stamped(fi_arrivals *found, const fi_arrival *whole)
{
    const fi_piece *page = &whole->passages->piece;
    stamp *stamps = NULL;
    size_t count = 0;
    for (size_t i = 0; i < page->count && count < FI_MAX_CARDS; i++) {
        if (page->items[i].is_bare || !has_a_time(page->items[i].text))
            continue;
        const stamp own = read_stamp(found, page, i);
        if (own.shape)
            FI_PUSH(found->arena, stamps, count) = own;
    }
    const shape usual = find_shape(stamps, count);
    count = usual ? keep_alike(stamps, count, usual) : 0;
    return count && split(found, whole, stamps, count);
}
