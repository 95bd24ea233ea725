/* What every part of libfi shares: errors, slices, languages and three-valued truth.
 *
 * libfi never prints. A function that can fail returns false or NULL and fills the caller's
 * fi_error. Unless a header says otherwise, threads may share what they pass as const, and
 * anything else is for one thread at a time. */
#ifndef FI_BASE_H
#define FI_BASE_H

#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define FI_VERSION "2.0.0"

#ifdef __GNUC__
#define FI_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define FI_PRINTF(pattern, first)
#endif

#define FI_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* Just past the last item. An empty array may be NULL, to which C lets nothing be added, not even
 * 0. */
#define FI_END(items, count) ((count) ? (items) + (count) : (items))

enum {
    FI_UNKNOWN = -1,        /* a figure or an index that is not known */
    FI_NONE = -2,           /* a figure that this kind of card does not have */
    FI_UNLIMITED = INT_MAX, /* a maximum that is not set */
};

/* Limits on input. Each is refused with a message that names it. */
enum {
    FI_MAX_LIST_BYTES = 4 << 20,
    FI_MAX_SET_BYTES = 64 << 20,
    FI_MAX_COPIES = 9999,
    FI_MAX_NESTING = 64,
    FI_MAX_CARDS = 50000,
    FI_MAX_SEATS = 256,
    FI_MAX_PRINTED = 10000,
};

typedef enum { FI_ENGLISH, FI_FRENCH, FI_LANGUAGES } fi_language;

/* Ordered so that "and" is the minimum and "or" the maximum. */
typedef enum { FI_FALSE, FI_MAYBE, FI_TRUE } fi_truth;

/* One line for a person: the file and line where there is one, the cause, and what would mend it.
 */
typedef struct {
    char message[1024];
} fi_error;

/* Fills `error` and returns false, for `return fi_fail(...)`. */
bool fi_fail(fi_error *error, const char *pattern, ...) FI_PRINTF(2, 3);

/* Borrowed bytes, not terminated. */
typedef struct {
    const char *data;
    size_t length;
} fi_slice;

/* Readers call the inline ones on every line, mostly with constants. */

/* The slice of a C string; empty for NULL. */
inline fi_slice fi_slice_of(const char *text)
{
    const fi_slice slice = {text ? text : "", text ? strlen(text) : 0};
    return slice;
}

/* The bytes from `start` up to `end`, both clamped to the slice. */
inline fi_slice fi_slice_part(fi_slice slice, size_t start, size_t end)
{
    end = end < slice.length ? end : slice.length;
    start = start < end ? start : end;
    const fi_slice part = {start ? slice.data + start : slice.data, end - start};
    return part;
}

inline fi_slice fi_slice_after(fi_slice slice, size_t start)
{
    return fi_slice_part(slice, start, slice.length);
}

inline bool fi_slice_is(fi_slice slice, const char *text)
{
    return slice.length == strlen(text) &&
           (!slice.length || !memcmp(slice.data, text, slice.length));
}

/* Whether the bytes are those of `text`, but for ASCII case. */
bool fi_slice_is_in_any_case(fi_slice slice, const char *text);

/* Drop `text` from one end, ignoring ASCII case. False, and no change, if it is not there. */
inline bool fi_slice_skip(fi_slice *slice, const char *text)
{
    if (*text && (!slice->length || (slice->data[0] | 0x20) != (*text | 0x20) ||
                  !fi_slice_is_in_any_case(fi_slice_part(*slice, 0, strlen(text)), text)))
        return false;
    *slice = fi_slice_after(*slice, strlen(text));
    return true;
}

inline bool fi_slice_chop(fi_slice *slice, const char *text)
{
    const size_t length = strlen(text);
    if (length && (slice->length < length ||
                   (slice->data[slice->length - 1] | 0x20) != (text[length - 1] | 0x20) ||
                   !fi_slice_is_in_any_case(fi_slice_after(*slice, slice->length - length), text)))
        return false;
    slice->length -= length;
    return true;
}

/* Whether the first, or the last, byte is one of `bytes`. */
inline bool fi_slice_starts_with_any(fi_slice slice, const char *bytes)
{
    while (slice.length && *bytes && *bytes != slice.data[0])
        bytes++;
    return slice.length && *bytes;
}

inline bool fi_slice_ends_with_any(fi_slice slice, const char *bytes)
{
    return slice.length && fi_slice_starts_with_any(fi_slice_after(slice, slice.length - 1), bytes);
}

/* Without ASCII white space at either end. */
fi_slice fi_slice_trim(fi_slice slice);
bool fi_slice_has_any(fi_slice slice, const char *bytes);
/* Moves the text before the next `separator` out of `rest`. False once `rest` is empty. */
bool fi_slice_next(fi_slice *rest, char separator, fi_slice *piece);
/* Reads a whole decimal number, with an optional minus. False if it is none or is out of range. */
bool fi_slice_number(fi_slice slice, long min, long max, long *number);

/* `texts[language]`, or the English one where that is NULL or empty. */
const char *fi_translate(const char *const texts[FI_LANGUAGES], fi_language language);
/* "s" unless `count` is 1. */
const char *fi_plural(long count);

#endif
