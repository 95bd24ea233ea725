/* Several cards on one line, or one among other words. The line is cut into stretches of at most
 * one name each; a stretch without a name of the set is judged by its shape. */
#include "base/core/find.h"
#include "lists/read/line.h"

#include <string.h>

typedef struct {
    const fi_cardset *set;
    fi_arena *arena;
    fi_slice text;
    bool is_no_card; /* as a whole */
    fi_words words;
    fi_run run;
    size_t counted;
    fi_slice caption;   /* for the next card */
    fi_slice lone;      /* a count that waits for the next card */
    long each;          /* from "2 each:" */
    size_t first, done; /* the first card's first word, and the word after the last card */
    bool is_prose;      /* other words stand between its cards */
} cutter;

static bool is_wide(fi_slice gap)
{
    return fi_slice_has_any(gap, "\t") || fi_slice_has(gap, "  ");
}

static bool separates(fi_slice gap)
{
    if (fi_slice_is(gap, " "))
        return false;
    return fi_slice_has_any(gap, ",;|&+") || is_wide(gap) || fi_slice_has(gap, "/ ") ||
           fi_slice_has(gap, "•") || fi_slice_has(gap, "·") || fi_slice_has(gap, ". ") ||
           fi_slice_has(gap, "! ") || fi_slice_has(gap, "? ");
}

static bool is_filling(const fi_word *word)
{
    return fi_word_is(word, FI_WORD_COPIES) || fi_word_is(word, FI_WORD_EACH);
}

/* The first word of a mention, with the count before it. */
static size_t start_of(const cutter *line, const fi_mention *name, size_t floor)
{
    size_t at = name->first;
    while (name->count && at > floor && is_filling(&line->words.items[at - 1]))
        at--;
    return at > floor && name->count && fi_word_count(&line->words.items[at - 1]) == name->count &&
                   !separates(line->words.items[at].gap)
               ? at - 1
               : name->first;
}

/* The word after a mention, with the count after it. */
static size_t end_of(const cutter *line, const fi_mention *name, size_t start)
{
    size_t at = name->end;
    if (!name->count || start < name->first)
        return at;
    while (at < line->words.count && !fi_word_count(&line->words.items[at]))
        at++;
    at += at < line->words.count;
    return at + (at < line->words.count && is_filling(&line->words.items[at]));
}

static fi_slice count_text(const cutter *line, long count)
{
    return fi_slice_of(count ? fi_arena_print(line->arena, "%ld", count) : "");
}

static void add_card(cutter *line, fi_card_line card, size_t first, size_t end)
{
    fi_run *run = &line->run;
    line->is_prose |= run->count && !line->caption.length &&
                      (first > line->done + 1 || (run->items[run->count - 1].line.mark.length &&
                                                  fi_slice_is(line->words.items[first].gap, " ")));
    if (!card.count.length)
        card.count = line->lone.length ? line->lone : count_text(line, line->each);
    line->first = run->count ? line->first : first;
    FI_PUSH(line->arena, run->items, run->count) = (fi_run_card){card, line->caption};
    run->known += card.match.card != NULL;
    run->loose_ends += (size_t)(!card.match.card + !card.count.length + (card.mark.length != 0));
    line->counted += card.count.length != 0;
    line->caption = line->lone = (fi_slice){0};
    line->done = end;
}

/* Words between two cards are said of the first. */
static void attach_words(cutter *line, size_t end)
{
    fi_run *run = &line->run;
    size_t first = line->done;
    while (first < end && fi_word_is(&line->words.items[first], FI_WORD_AND))
        first++;
    if (!run->count || first >= end)
        return;
    run->items[run->count - 1].line.mark = fi_words_text(&line->words, first, end);
    run->loose_ends++;
}

/* Takes "Ships:" off the start of a stretch. Returns where the rest starts. */
static size_t take_caption(cutter *line, size_t first, size_t limit)
{
    const fi_words *words = &line->words;
    size_t end = limit < words->count ? limit : words->count - 1;
    while (end > first && !fi_slice_has_any(words->items[end].gap, ":"))
        end--;
    if (end <= first)
        return first;
    const long each = fi_count_heading_read(&(fi_words){words->items + first, end - first});
    line->each = each;
    line->caption = fi_words_text(words, first, end);
    attach_words(line, first);
    line->done = line->run.count ? end : line->done;
    return end;
}

/* A stretch with no name of the set in it, or with one that is only part of a longer name. */
static void read_unknown(cutter *line, size_t first, size_t end)
{
    enum { LONGEST_NAME = 6 };
    const fi_slice text = fi_words_text(&line->words, first, end);
    fi_run *run = &line->run;
    fi_card_line *last = run->count ? &run->items[run->count - 1].line : NULL;
    long count = 0;
    if (fi_count_read(text, &count) && last && !last->count.length && line->done == first) {
        last->count = text;
        run->loose_ends--;
        line->counted++;
        line->done = end;
    } else if (fi_count_read(text, &count)) {
        line->lone = text;
    } else if (end > first && end - first <= LONGEST_NAME &&
               !(line->is_no_card && text.length == line->text.length)) {
        const fi_card_line card = fi_card_line_read(line->set, line->arena, text);
        const fi_words own = {line->words.items + first, end - first};
        const bool has_count = fi_count_read(card.count, &count) && !card.count_is_bare &&
                               !fi_counts_no_cards(text, &own) &&
                               !fi_heading_read(line->set, text).kind;
        if (has_count ||
            (last && !card.count.length && !line->counted &&
             (!line->set->complete ||
              fi_cardset_suggest(line->set, line->arena, fi_arena_copy(line->arena, text))))) {
            attach_words(line, first);
            add_card(line, card, first, end);
        }
    }
}

static void read_named(cutter *line, const fi_mention *name, size_t first, size_t end)
{
    const fi_words *words = &line->words;
    const size_t start = start_of(line, name, first), stop = end_of(line, name, start);
    const bool goes_on =
        stop == name->end && stop < end && fi_slice_is(words->items[stop].gap, " ");
    const bool is_inside =
        start == name->first && start > first && fi_word_is_number(&words->items[first]);
    if (!line->set->complete && (goes_on || is_inside)) {
        read_unknown(line, first, end);
        return;
    }
    for (size_t i = start; i < name->first; i++)
        line->each = fi_word_is(&words->items[i], FI_WORD_EACH) ? name->count : line->each;
    const fi_slice text = fi_words_text(words, name->first, name->end);
    attach_words(line, start);
    add_card(line,
             (fi_card_line){text,
                            count_text(line, name->count),
                            fi_words_text(words, stop, end),
                            {name->card, FI_MATCH_LOOSE, false},
                            .count_leads = start < name->first},
             start, end > stop ? end : stop);
}

/* A stretch ends at a separator outside its name and outside brackets, or where the next card
 * starts. */
static size_t find_end(cutter *line, size_t first, const fi_mention *name, const fi_mention *next)
{
    const fi_words *words = &line->words;
    const size_t after = name ? end_of(line, name, start_of(line, name, first)) : 0;
    const size_t limit = next ? start_of(line, next, after) : words->count;
    bool in_brackets = false;
    size_t end = first + 1;
    for (; end < limit; end++) {
        const fi_slice gap = words->items[end].gap;
        in_brackets &= !fi_slice_has_any(gap, ")]");
        const bool is_in_name = name && end > name->first && end < after;
        if (!is_in_name && !in_brackets && !fi_slice_starts_with_any(fi_slice_trim(gap), "([") &&
            (separates(gap) || fi_word_is(&words->items[end], FI_WORD_AND))) {
            line->run.has_commas |= fi_slice_has_any(gap, ",;");
            break;
        }
        in_brackets |= fi_slice_has_any(gap, "([");
    }
    return end;
}

static void cut(cutter *line)
{
    const fi_words *words = &line->words;
    const fi_mentions names = fi_mentions_find(line->set, line->arena, words);
    for (size_t first = 0, end = 0, at = 0; first < words->count; first = end) {
        const fi_mention *name = at < names.count ? &names.items[at] : NULL;
        first += first + 1 < words->count && (!name || name->first != first) &&
                 fi_word_is(&words->items[first], FI_WORD_AND);
        end = find_end(line, first, name, at + 1 < names.count ? name + 1 : NULL);
        name = name && name->first < end ? name : NULL;
        first = take_caption(line, first, name ? name->first : end - 1);
        at += name != NULL;
        if (name)
            read_named(line, name, first, end);
        else
            read_unknown(line, first, end);
    }
}

/* "Oops, swap one Pod for Mind" and "Pod is the key" only speak of cards. */
static bool lists_cards(const cutter *line)
{
    enum { FEWEST_IN_PROSE = 3 };
    const fi_run *run = &line->run;
    const fi_words lead = {line->words.items, line->first};
    const fi_slice caption = run->items[0].caption;
    const fi_word *last = line->first ? &lead.items[line->first - 1] : NULL;
    const bool has_lead = last &&
                          (!caption.length || last->text.data >= caption.data + caption.length) &&
                          !fi_words_announce_reserves(&lead);
    if (has_lead && fi_words_have(&lead, FI_WORD_TAKE_OUT) && !fi_words_have(&lead, FI_WORD_MAIN))
        return false;
    if (line->counted >= FEWEST_IN_PROSE && run->known)
        return true;
    if (has_lead || line->is_prose || (!run->known && run->count < 2))
        return false;
    for (size_t i = 0; i < run->count; i++)
        if (!run->items[i].line.count.length && run->items[i].line.mark.length)
            return false;
    return line->counted || line->done == line->words.count;
}

fi_run fi_run_read(const fi_cardset *set, fi_arena *arena, fi_slice text, bool is_no_card)
{
    cutter line = {set, arena, text, is_no_card, .words = fi_words_of(arena, text)};
    fi_run *run = &line.run;
    cut(&line);
    if (!run->count || text.length > FI_LONGEST_LINE || !lists_cards(&line))
        return (fi_run){.loose_ends = 1};
    const fi_slice caption = run->items[0].caption;
    const char *start = caption.length ? caption.data : line.words.items[line.first].text.data;
    run->lead = fi_slice_trim(fi_slice_part(text, 0, line.first ? (size_t)(start - text.data) : 0));
    if (line.done < line.words.count)
        run->tail =
            fi_slice_after(text, (size_t)(line.words.items[line.done].text.data - text.data));
    run->loose_ends += (size_t)((run->lead.length != 0) + (run->tail.length != 0));
    return *run;
}
