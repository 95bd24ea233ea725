#include "base/text/unicode.h"

#include "base/text/text.h"

#include <string.h>
#include <utf8proc.h>

int32_t fi_unicode_next(fi_slice *rest)
{
    int32_t character = (unsigned char)rest->data[0];
    utf8proc_ssize_t size = 1;
    if (character >= 0x80)
        size = utf8proc_iterate((const uint8_t *)rest->data, (utf8proc_ssize_t)rest->length,
                                &character);
    rest->data += size > 0 ? size : 1;
    rest->length -= size > 0 ? (size_t)size : 1;
    return size > 0 ? character : FI_INVALID_BYTE;
}

void fi_unicode_write(fi_buffer *out, int32_t character)
{
    uint8_t *end = (uint8_t *)fi_buffer_reserve(out, 4);
    out->length += (size_t)utf8proc_encode_char(character, end);
}

/* Eight bytes at once: a top bit shows if one is below a space or above a tilde. */
static bool are_plain(const char *bytes)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return !(((word - ones * ' ') | (word + ones) | word) & ones * 0x80);
}

size_t fi_unicode_plain_length(fi_slice text)
{
    enum { STRIDE = sizeof(uint64_t) };
    size_t length = 0;
    while (length + STRIDE <= text.length && are_plain(text.data + length))
        length += STRIDE;
    /* The last eight may overlap those before. */
    if (length && length + STRIDE > text.length && are_plain(text.data + text.length - STRIDE))
        return text.length;
    while (length < text.length && (unsigned char)(text.data[length] - ' ') <= '~' - ' ')
        length++;
    return length;
}

bool fi_unicode_is_plain(fi_slice text)
{
    return fi_unicode_plain_length(text) == text.length;
}

static bool is_unsafe(int32_t character)
{
    bool reorders = (character >= 0x202A && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7F && character < 0xA0) || reorders ||
           character == 0xFFFE || character == 0xFFFF;
}

static char *make_safe(fi_arena *arena, fi_slice text, bool one_line)
{
    if (fi_unicode_is_plain(text))
        return fi_arena_copy(arena, text);
    fi_buffer out = {0};
    while (text.length) {
        size_t plain = fi_unicode_plain_length(text);
        fi_buffer_add(&out, fi_slice_part(text, 0, plain));
        text = fi_slice_after(text, plain);
        if (!text.length)
            break;
        int32_t character = fi_unicode_next(&text);
        if (character == '\r' && fi_slice_starts_with_any(text, "\n"))
            continue;
        if (character == '\r' || character == 0x2028 || character == 0x2029)
            character = '\n';
        if (character == '\n' || character == '\t')
            fi_unicode_write(&out, one_line ? ' ' : character);
        else
            fi_unicode_write(&out, is_unsafe(character) ? FI_REPLACEMENT : character);
    }
    return fi_buffer_finish(&out, arena);
}

char *fi_text_safe(fi_arena *arena, fi_slice text)
{
    return make_safe(arena, text, false);
}

char *fi_text_line(fi_arena *arena, fi_slice text)
{
    return make_safe(arena, text, true);
}

static size_t next_width(fi_slice *rest)
{
    int32_t character = fi_unicode_next(rest);
    return character < 0x80 ? 1 : (size_t)utf8proc_charwidth(character);
}

size_t fi_text_width(fi_slice text)
{
    size_t width = 0;
    if (fi_unicode_is_plain(text))
        return text.length;
    while (text.length)
        width += next_width(&text);
    return width;
}

const char *fi_text_shorten(fi_arena *arena, const char *text, size_t width)
{
    fi_slice rest = fi_slice_of(text);
    if (fi_text_width(rest) <= width)
        return text;
    const char *end = text;
    for (size_t used = 0; (used += next_width(&rest)) < width;)
        end = rest.data;
    return fi_arena_print(arena, "%.*s…", (int)(end - text), text);
}
