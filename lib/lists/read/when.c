/* Dates and times, in any order and punctuation. */
#include "lists/read/line.h"

#include <string.h>

enum { NEAR_THE_START = 120, MOST_NUMBERS = 16 };

typedef struct {
    fi_slice text;
    struct {
        size_t start, end;
        long value;
    } items[MOST_NUMBERS];
    size_t count;
} numbers;

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static void find_numbers(numbers *all)
{
    const fi_slice text = all->text;
    for (size_t at = 0; at < text.length && all->count < MOST_NUMBERS; at++) {
        const size_t start = at;
        long value = 0;
        for (; at < text.length && is_digit(text.data[at]); at++)
            value = at - start < 9 ? value * 10 + text.data[at] - '0' : value;
        if (at > start) {
            all->items[all->count].start = start;
            all->items[all->count].end = at;
            all->items[all->count++].value = value;
        }
    }
}

static size_t digits_of(const numbers *all, size_t at)
{
    return at < all->count ? all->items[at].end - all->items[at].start : 0;
}

/* What stands before the number `at`, after the one before it. */
static fi_slice gap_before(const numbers *all, size_t at)
{
    return fi_slice_part(all->text, at ? all->items[at - 1].end : 0,
                         at < all->count ? all->items[at].start : all->text.length);
}

static bool is_joined(const numbers *all, size_t at, const char *signs)
{
    const fi_slice gap = fi_slice_trim(gap_before(all, at));
    return at < all->count && gap.length == 1 && strchr(signs, gap.data[0]) &&
           gap_before(all, at).data == gap.data;
}

static int64_t seconds_at(long year, long month, long day)
{
    enum { DAYS_BEFORE_1970 = 719469, SECONDS_A_DAY = 86400 };
    year += year < 100 ? 2000 : 0;
    if (month < 1 || month > 12 || day < 1 || day > 31 || year < 1971 || year > 9999)
        return 0;
    /* From March on, so that a leap day comes last. */
    year -= month < 3;
    const long days = year * 365 + year / 4 - year / 100 + year / 400 +
                      (153 * ((month + 9) % 12) + 2) / 5 + day - DAYS_BEFORE_1970;
    return (int64_t)days * SECONDS_A_DAY;
}

/* The month that is named in `text`, or 0. */
static long month_in(fi_slice text)
{
    static const char *const starts[] = {"jan",     "feb fev",  "mar",      "apr avr",
                                         "may mai", "jun juin", "jul juil", "aug aou",
                                         "sep",     "oct",      "nov",      "dec"};
    fi_arena arena = {0};
    const fi_words words = text.length > 3 ? fi_words_of(&arena, text) : (fi_words){0};
    long month = 0;
    for (size_t i = 0; i < words.count; i++)
        for (size_t j = 0; j < FI_COUNT(starts) && fi_word_is(&words.items[i], FI_WORD_MONTH);
             j++) {
            fi_slice rest = fi_slice_of(starts[j]);
            for (fi_slice start; fi_slice_next(&rest, ' ', &start);)
                month =
                    !strncmp(words.items[i].key, start.data, start.length) ? (long)j + 1 : month;
        }
    fi_arena_release(&arena);
    return month;
}

/* Returns how many numbers the date at `at` takes; 0 if there is none. */
static size_t read_date(const numbers *all, size_t at, fi_when *when)
{
    const long first = all->items[at].value,
               second = at + 1 < all->count ? all->items[at + 1].value : 0;
    if (is_joined(all, at + 1, "/.-") && is_joined(all, at + 2, "/.-") &&
        digits_of(all, at + 1) <= 2 &&
        (digits_of(all, at) == 4 || digits_of(all, at + 2) % 2 == 0)) {
        const long third = all->items[at + 2].value;
        const bool year_leads = digits_of(all, at) == 4;
        when->readings[0] =
            year_leads ? seconds_at(first, second, third) : seconds_at(third, second, first);
        /* Nobody who writes dots puts the month first. */
        when->readings[1] = year_leads || is_joined(all, at + 1, ".")
                                ? when->readings[0]
                                : seconds_at(third, first, second);
        when->is_american = is_joined(all, at + 1, "/");
        return when->readings[0] || when->readings[1] ? 3 : 0;
    }
    if (digits_of(all, at) > 2 || digits_of(all, at + 1) != 4)
        return 0;
    const long month = month_in(gap_before(all, at + 1));
    when->readings[0] = when->readings[1] =
        seconds_at(second, month ? month : month_in(gap_before(all, at)), first);
    return when->readings[0] ? 2 : 0;
}

/* Takes " PM", " p. m." or " a.m." off `rest`, and returns its first letter; or 0. */
static char take_half_of_day(fi_slice *rest)
{
    fi_slice text = fi_slice_trim(*rest);
    const int half = fi_slice_skip(&text, "a") ? 'a' : fi_slice_skip(&text, "p") ? 'p' : 0;
    (void)(fi_slice_skip(&text, ". ") || fi_slice_skip(&text, "."));
    if (!half || !fi_slice_skip(&text, "m") ||
        (text.length && (text.data[0] | 0x20) >= 'a' && (text.data[0] | 0x20) <= 'z'))
        return 0;
    fi_slice_skip(&text, ".");
    *rest = text;
    return (char)half;
}

/* Takes "+01:00" or " UTC-0800" off `rest`, and returns its seconds. */
static long take_offset(fi_slice *rest)
{
    fi_slice text = *rest;
    long hours = 0, minutes = 0;
    (void)(fi_slice_skip(&text, " UTC") || fi_slice_skip(&text, " GMT") ||
           fi_slice_skip(&text, " "));
    const long sign = fi_slice_skip(&text, "+") ? 1 : fi_slice_skip(&text, "-") ? -1 : 0;
    const size_t colon = fi_slice_starts_with_any(fi_slice_after(text, 2), ":");
    if (!sign || text.length < 4 || !fi_slice_number(fi_slice_part(text, 0, 2), 0, 14, &hours) ||
        !fi_slice_number(fi_slice_part(text, 2 + colon, 4 + colon), 0, 59, &minutes))
        return 0;
    *rest = fi_slice_after(text, 4 + colon);
    return sign * (hours * 60 + minutes) * 60;
}

/* A dot makes a time only beside a date, since it is also that of a price. */
static bool read_time(const numbers *all, size_t at, fi_when *when, long *seconds)
{
    if (!is_joined(all, at + 1, when->has_date ? ":.h" : ":") || digits_of(all, at) > 2 ||
        digits_of(all, at + 1) != 2 || all->items[at].value > 24 || all->items[at + 1].value > 59)
        return false;
    const bool has_seconds = is_joined(all, at + 2, ":.") && digits_of(all, at + 2) == 2;
    const size_t last = at + 1 + has_seconds + (has_seconds && is_joined(all, at + 3, "."));
    fi_slice rest = fi_slice_after(all->text, all->items[last].end);
    const char half = take_half_of_day(&rest);
    const long hours =
        half ? all->items[at].value % 12 + (half == 'p' ? 12 : 0) : all->items[at].value;
    *seconds = (hours * 60 + all->items[at + 1].value) * 60 +
               (has_seconds ? all->items[at + 2].value : 0) - take_offset(&rest);
    when->start = when->has_date ? when->start : all->items[at].start;
    when->end = (size_t)(rest.data - all->text.data);
    when->has_time = true;
    when->is_american = half && (when->is_american || !when->has_date);
    return true;
}

fi_when fi_when_find(fi_slice text)
{
    enum { LONGEST_GAP = 12 };
    numbers all = {.text = fi_slice_part(text, 0, NEAR_THE_START)};
    fi_when when = {0};
    long seconds = 0;
    find_numbers(&all);
    for (size_t at = 0; at + 1 < all.count && !(when.has_date && when.has_time); at++) {
        if (all.items[at].start < when.end)
            continue;
        if (when.end && all.items[at].start > when.end + LONGEST_GAP)
            break;
        const size_t taken = when.has_date ? 0 : read_date(&all, at, &when);
        if (taken) {
            when.start = when.has_time ? when.start : all.items[at].start;
            when.end = all.items[at + taken - 1].end;
            when.has_date = true;
        } else if (!when.has_time) {
            read_time(&all, at, &when, &seconds);
        }
    }
    for (size_t i = 0; i < FI_COUNT(when.readings); i++)
        when.readings[i] = when.has_date && when.readings[i] ? when.readings[i] + seconds : 0;
    when.is_american &= when.has_time;
    return when;
}

/* From the first to the last, or INT64_MAX if one of them cannot be read that way. */
static int64_t span_of(const fi_when *stamps, size_t count, size_t way)
{
    int64_t first = INT64_MAX, last = 0;
    for (const fi_when *when = stamps; when < FI_END(stamps, count); when++) {
        if (when->has_date && !when->readings[way])
            return INT64_MAX;
        first = when->has_date && when->readings[way] < first ? when->readings[way] : first;
        last = when->readings[way] > last ? when->readings[way] : last;
    }
    return last ? last - first : 0;
}

void fi_when_settle(const fi_when *stamps, fi_sender *const *senders, size_t count)
{
    const int64_t spans[] = {span_of(stamps, count, 0), span_of(stamps, count, 1)};
    const size_t way = spans[0] == spans[1] ? count && stamps->is_american : spans[1] < spans[0];
    for (size_t i = 0; i < count; i++) {
        const int64_t *readings = stamps[i].readings;
        senders[i]->time = readings[way];
        senders[i]->other_time =
            spans[!way] != INT64_MAX && readings[0] != readings[1] ? readings[!way] : 0;
    }
}
