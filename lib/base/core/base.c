#include <fi/base.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool fi_fail(fi_error *error, const char *pattern, ...)
{
    /* The values may include the message that this one replaces. */
    fi_error next;
    va_list values;
    va_start(values, pattern);
    vsnprintf(next.message, sizeof next.message, pattern, values);
    va_end(values);
    *error = next;
    return false;
}

extern inline fi_slice fi_slice_of(const char *text);
extern inline fi_slice fi_slice_part(fi_slice slice, size_t start, size_t end);
extern inline fi_slice fi_slice_after(fi_slice slice, size_t start);
extern inline bool fi_slice_is(fi_slice slice, const char *text);
extern inline bool fi_slice_skip(fi_slice *slice, const char *text);
extern inline bool fi_slice_chop(fi_slice *slice, const char *text);
extern inline bool fi_slice_starts_with_any(fi_slice slice, const char *bytes);
extern inline bool fi_slice_ends_with_any(fi_slice slice, const char *bytes);

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

fi_slice fi_slice_trim(fi_slice slice)
{
    while (slice.length && is_space(slice.data[0]))
        slice = (fi_slice){slice.data + 1, slice.length - 1};
    while (slice.length && is_space(slice.data[slice.length - 1]))
        slice.length--;
    return slice;
}

bool fi_slice_is_in_any_case(fi_slice slice, const char *text)
{
    return slice.length == strlen(text) &&
           (!slice.length || !strncasecmp(slice.data, text, slice.length));
}

bool fi_slice_has_any(fi_slice slice, const char *bytes)
{
    for (; slice.length && *bytes; bytes++)
        if (memchr(slice.data, *bytes, slice.length))
            return true;
    return false;
}

bool fi_slice_next(fi_slice *rest, char separator, fi_slice *piece)
{
    if (!rest->length)
        return false;
    const char *end = memchr(rest->data, separator, rest->length);
    *piece = (fi_slice){rest->data, end ? (size_t)(end - rest->data) : rest->length};
    *rest = fi_slice_after(*rest, piece->length + 1);
    return true;
}

bool fi_slice_number(fi_slice slice, long min, long max, long *number)
{
    bool negative = slice.length && slice.data[0] == '-';
    long value = 0;
    if (slice.length == (size_t)negative)
        return false;
    for (size_t i = negative; i < slice.length; i++) {
        int digit = slice.data[i] - '0';
        if (digit < 0 || digit > 9 || value > (LONG_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    value = negative ? -value : value;
    if (value < min || value > max)
        return false;
    *number = value;
    return true;
}

const char *fi_translate(const char *const texts[FI_LANGUAGES], fi_language language)
{
    return texts[language] && *texts[language] ? texts[language] : texts[FI_ENGLISH];
}

const char *fi_plural(long count)
{
    return count == 1 ? "" : "s";
}
