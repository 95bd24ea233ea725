#include "lists/read/line.h"

#include <string.h>

/* One way to cut a line into a count and a name. */
typedef struct {
    fi_card_line line;
    bool plausible; /* good enough for a name that the set lacks */
} reading;

typedef struct {
    reading items[12];
    size_t count;
} readings;

/* None of the words has a digit, and most of what is tried starts or ends with one. */
static bool skip_any(fi_slice *text, const char *const *words)
{
    if (!text->length || fi_is_digit(text->data[0]))
        return false;
    while (*words && !fi_slice_skip(text, *words))
        words++;
    return *words;
}

static bool chop_any(fi_slice *text, const char *const *words)
{
    if (!text->length || fi_is_digit(text->data[text->length - 1]))
        return false;
    while (*words && !fi_slice_chop(text, *words))
        words++;
    return *words;
}

static const char *const times[] = {"x", "×", "*", "✕", NULL};
static const char *const links[] = {":", ",", ";", "-", "–", "—", "=", "|", NULL};
static const char *const units[] = {"copies", "copy", "exemplaires", "exemplaire",
                                    "ex.",    "pcs",  NULL};

bool fi_count_read(fi_slice text, long *count)
{
    size_t digit = 0;
    while (digit < text.length && !fi_is_digit(text.data[digit]))
        digit++;
    if (digit == text.length)
        return false;
    if (text.length == 1) {
        *count = text.data[0] - '0';
        return true;
    }
    text = fi_slice_trim(text);
    (void)(skip_any(&text, times) || chop_any(&text, times) || fi_slice_skip(&text, "+"));
    text = fi_slice_trim(text);
    /* Three zeros may be a thousands group. */
    (void)(fi_slice_chop(&text, ".0") || fi_slice_chop(&text, ".00") ||
           fi_slice_chop(&text, ",00"));
    return fi_slice_starts_with_any(text, FI_DIGITS) &&
           fi_slice_number(text, 0, FI_MAX_COPIES, count);
}

static void offer(readings *all, fi_slice name, fi_slice count, bool leads, bool plausible)
{
    name = fi_line_drop_icons(fi_slice_trim(name));
    if (name.length && all->count < FI_COUNT(all->items))
        all->items[all->count++] =
            (reading){{.name = name, .count = count, .count_leads = leads}, plausible};
}

static bool is_spaced(fi_slice rest)
{
    return fi_slice_starts_with_any(rest, " \t");
}

static void offer_after_count(readings *all, fi_slice count, fi_slice rest, bool marked)
{
    fi_slice name = fi_slice_trim(rest);
    if (skip_any(&name, times) || skip_any(&name, units)) {
        fi_slice linked = fi_slice_trim(name);
        if (fi_slice_skip(&linked, "of ") || fi_slice_skip(&linked, "de ") ||
            skip_any(&linked, links))
            offer(all, linked, count, true, is_spaced(name));
        offer(all, name, count, true, is_spaced(name));
    } else if (skip_any(&name, links)) {
        offer(all, name, count, true, rest.data[0] != '-' || is_spaced(name));
    }
    offer(all, rest, count, true, marked || is_spaced(rest));
}

static size_t digits_from(fi_slice text, size_t start)
{
    while (fi_slice_starts_with_any(fi_slice_after(text, start), FI_DIGITS))
        start++;
    return start;
}

static void offer_leading(readings *all, fi_slice text)
{
    bool bracketed = fi_slice_skip(&text, "(") || fi_slice_skip(&text, "[");
    skip_any(&text, times);
    text = fi_slice_trim(text);
    size_t first = fi_slice_starts_with_any(text, "-+");
    size_t end = digits_from(text, first);
    if (end == first)
        return;
    /* "2,15 Minutes" may be a fraction or two cells. */
    size_t fraction_end = fi_slice_starts_with_any(fi_slice_after(text, end), ".,/eE")
                              ? digits_from(text, end + 1)
                              : 0;
    const size_t ends[] = {fraction_end > end + 1 ? fraction_end : 0, end};
    for (size_t i = 0; i < FI_COUNT(ends); i++) {
        fi_slice rest = fi_slice_after(text, ends[i]);
        if (bracketed)
            skip_any(&rest, times);
        if (ends[i] && (!bracketed || fi_slice_skip(&rest, ")") || fi_slice_skip(&rest, "]")))
            offer_after_count(all, fi_slice_part(text, 0, ends[i]), rest, bracketed);
    }
}

static void offer_before_count(readings *all, fi_slice before, fi_slice count, bool bracketed,
                               bool marked)
{
    fi_slice name = fi_slice_trim(before);
    fi_slice unmarked = name;
    bool spaced = name.length < before.length;
    if (chop_any(&unmarked, times)) {
        bool apart = fi_slice_ends_with_any(unmarked, " \t([,;:");
        unmarked = fi_slice_trim(unmarked);
        if (!bracketed || fi_slice_chop(&unmarked, "(") || fi_slice_chop(&unmarked, "[")) {
            chop_any(&unmarked, links);
            offer(all, unmarked, count, false, apart);
        }
    }
    size_t offered = all->count;
    if (!bracketed && chop_any(&name, links)) {
        offer(all, name, count, false, spaced || !fi_slice_ends_with_any(before, "-"));
        return;
    }
    if (!bracketed || fi_slice_chop(&name, "(") || fi_slice_chop(&name, "["))
        offer(all, name, count, false, spaced || bracketed);
    if (all->count > offered)
        all->items[offered].line.count_is_bare = !marked && !fi_slice_ends_with_any(before, "\t");
}

static size_t digits_back_from(fi_slice text, size_t end)
{
    while (fi_slice_ends_with_any(fi_slice_part(text, 0, end), FI_DIGITS))
        end--;
    return end;
}

static void offer_trailing(readings *all, fi_slice text)
{
    bool bracketed = fi_slice_chop(&text, ")") || fi_slice_chop(&text, "]");
    text = fi_slice_trim(text);
    bool marked = chop_any(&text, times) || chop_any(&text, units);
    text = fi_slice_trim(text);
    size_t start = digits_back_from(text, text.length);
    if (start == text.length)
        return;
    size_t whole_start = fi_slice_ends_with_any(fi_slice_part(text, 0, start), ".,")
                             ? digits_back_from(text, start - 1)
                             : start;
    const size_t starts[] = {start, whole_start + 1 < start ? whole_start : 0};
    for (size_t i = 0; i < FI_COUNT(starts); i++) {
        fi_slice before = fi_slice_part(text, 0, starts[i]);
        fi_slice unsigned_ = before;
        if (fi_slice_chop(&unsigned_, "-") && fi_slice_ends_with_any(unsigned_, " \t,;:([x"))
            before = unsigned_;
        if (starts[i] && !fi_slice_ends_with_any(before, "."))
            offer_before_count(all, before, fi_slice_after(text, before.length), bracketed, marked);
    }
}

/* Whether the text from a bracket or a dash on is a mark such as "(Core Set)" or "[PRA] 7". Only
 * where the count is `known` can a number after it be a collector's and not the count. */
static bool is_mark(const fi_cardset *set, fi_slice mark, bool known)
{
    fi_slice inside = fi_slice_after(mark, 1), rest = mark;
    /* A name that the set lacks may itself go on after a dash. */
    if (!fi_slice_starts_with_any(mark, "([<{*|") &&
        !(set->complete &&
          (fi_slice_skip(&rest, "- ") || fi_slice_skip(&rest, "– ") || fi_slice_skip(&rest, "— "))))
        return false;
    while (fi_slice_ends_with_any(inside, ")]>}*"))
        inside.length--;
    return !fi_count_read(inside, &(long){0}) &&
           (known || !fi_slice_ends_with_any(mark, FI_DIGITS));
}

static bool match_beside(const fi_cardset *set, fi_arena *arena, fi_card_line *line, fi_slice name,
                         fi_slice mark)
{
    fi_match match = fi_cardset_match(set, arena, fi_slice_trim(name));
    if (!match.card)
        return false;
    *line = (fi_card_line){fi_slice_trim(name),
                           line->count,
                           mark,
                           {match.card, FI_MATCH_LOOSE, match.former},
                           line->count_leads,
                           .count_is_bare = line->count_is_bare};
    return true;
}

static bool is_quoted(fi_slice name)
{
    return name.length > 2 && fi_slice_starts_with_any(name, "\"") &&
           fi_slice_ends_with_any(name, "\"");
}

/* A card's name with a mark after it, or with a set's code in square brackets before it. */
static void match_marked(const fi_cardset *set, fi_arena *arena, fi_card_line *line)
{
    enum { LONGEST_NAME = 100 };
    const fi_slice text = line->name;
    const char *close = text.data[0] == '[' ? memchr(text.data, ']', text.length) : NULL;
    fi_slice code = fi_slice_part(text, 0, close ? (size_t)(close - text.data) + 1 : 0);
    if (close && is_mark(set, code, true) &&
        match_beside(set, arena, line, fi_slice_after(text, code.length), code))
        return;
    for (size_t cut = 1; cut < text.length && cut < LONGEST_NAME; cut++) {
        const char sign = text.data[cut];
        if (text.data[cut - 1] != ' ' && sign != '(' && sign != '[' && sign != '|')
            continue;
        const fi_slice mark = fi_slice_after(text, cut);
        /* Spaces that align a column set a mark off too, outside quotes. */
        const bool is_aligned = line->count_leads && !is_quoted(text) && *mark.data != ' ' &&
                                cut > 2 && !memcmp(mark.data - 2, "  ", 2) &&
                                !fi_slice_has_any(mark, FI_DIGITS);
        if ((is_aligned || is_mark(set, mark, line->count.length != 0)) &&
            match_beside(set, arena, line, fi_slice_part(text, 0, cut), mark))
            return;
    }
}

static void match_name(const fi_cardset *set, fi_arena *arena, fi_card_line *line)
{
    const fi_slice name = line->name;
    line->match = fi_cardset_match(set, arena, name);
    if (line->match.quality == FI_MATCH_LOOSE && is_quoted(name))
        line->match = fi_cardset_match(set, arena, fi_slice_part(name, 1, name.length - 1));
    /* A tab separates two cells, so "Drone<tab>2" does not spell Drone 2. */
    else if (line->match.card && fi_slice_has_any(name, "\t"))
        line->match.quality = FI_MATCH_LOOSE;
    else if (!line->match.card && name.length)
        match_marked(set, arena, line);
}

/* A reading that uses all of the line beats one that passes over a mark. */
static int rank(const fi_card_line *line)
{
    long count = 0;
    int quality = line->match.card ? (int)line->match.quality + !line->mark.length : 0;
    return quality * 2 + (!line->count.length || fi_count_read(line->count, &count));
}

static bool differ(const fi_card_line *one, const fi_card_line *other)
{
    long counts[] = {1, 1};
    fi_count_read(one->count, &counts[0]);
    fi_count_read(other->count, &counts[1]);
    return one->match.card != other->match.card || counts[0] != counts[1];
}

static fi_card_line best_known(readings *all, const fi_cardset *set, fi_arena *arena,
                               fi_card_line best)
{
    for (size_t i = 0; i < all->count; i++) {
        fi_card_line *line = &all->items[i].line;
        match_name(set, arena, line);
        if (!line->match.card)
            continue;
        if (rank(line) > rank(&best))
            best = *line;
        else if (rank(line) == rank(&best) && best.mark.length &&
                 line->mark.length != best.mark.length)
            best = line->mark.length < best.mark.length ? *line : best;
        else if (rank(line) == rank(&best) && differ(line, &best))
            best.rival = line->match.card;
    }
    return best;
}

static fi_card_line best_unknown(const readings *all, fi_card_line line)
{
    size_t first = 0;
    while (first < all->count && !all->items[first].plausible)
        first++;
    if (first < all->count)
        line = all->items[first].line;
    line.quoted = is_quoted(line.name);
    if (line.quoted)
        line.name = fi_slice_part(line.name, 1, line.name.length - 1);
    return line;
}

fi_card_line fi_card_line_read(const fi_cardset *set, fi_arena *arena, fi_slice text)
{
    text = fi_line_drop_icons(text);
    fi_card_line whole = {.name = text};
    match_name(set, arena, &whole);
    if (whole.match.quality == FI_MATCH_SPELT)
        return whole;

    readings all;
    all.count = 0;
    offer_leading(&all, text);
    offer_trailing(&all, text);
    fi_card_line best = best_known(&all, set, arena, whole);
    return best.match.card ? best : best_unknown(&all, whole);
}

const fi_card *fi_card_line_plain(const fi_cardset *set, fi_slice text)
{
    return text.length > 2 && text.data[0] >= '1' && text.data[0] <= '9' && text.data[1] == ' ' &&
                   !fi_cardset_may_lead_with(set, text.data[0] - '0')
               ? fi_cardset_find_verbatim(set, fi_slice_after(text, 2))
               : NULL;
}

fi_card_line fi_card_line_of(const fi_cardset *set, fi_arena *arena, fi_slice name, fi_slice count)
{
    fi_card_line line = {.name = fi_line_normalise(arena, name),
                         .count = fi_line_normalise(arena, count),
                         .quoted = true};
    match_name(set, arena, &line);
    return line;
}
