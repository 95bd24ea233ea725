#include "base/text/text.h"
#include "base/text/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

static bool opens_with(fi_slice bytes, const char *mark, size_t length)
{
    return bytes.length >= length && !memcmp(bytes.data, mark, length);
}

const char *fi_text_wide_encoding(fi_slice start)
{
    if (opens_with(start, "\xFF\xFE\0\0", 4))
        return "UTF-32LE";
    if (opens_with(start, "\0\0\xFE\xFF", 4))
        return "UTF-32BE";
    if (opens_with(start, "\xFF\xFE", 2))
        return "UTF-16LE";
    if (opens_with(start, "\xFE\xFF", 2))
        return "UTF-16BE";
    if (start.length < 4)
        return NULL;
    /* Without a mark, two Latin characters give it away by their zero bytes. */
    const char *at = start.data;
    if (at[0] && !at[1] && at[2] && !at[3])
        return "UTF-16LE";
    return !at[0] && at[1] && !at[2] && at[3] ? "UTF-16BE" : NULL;
}

static size_t unit_size(const char *encoding)
{
    if (!strncmp(encoding, "UTF-32", 6))
        return 4;
    return !strncmp(encoding, "UTF-16", 6) ? 2 : 1;
}

/* iconv() does not write through its input pointer, though its type says that it may. */
typedef union {
    const char *given;
    char *passed;
} iconv_input;

bool fi_text_encode(fi_buffer *out, const char *encoding, fi_slice text)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    iconv_input in = {text.data};
    size_t room = text.length * 4 + 4;
    char *end = fi_buffer_reserve(out, room);
    const bool is_exact =
        !text.length || iconv(converter, &in.passed, &text.length, &end, &room) == 0;
    out->length = (size_t)(end - out->data);
    iconv_close(converter);
    return is_exact;
}

size_t fi_text_convert(fi_buffer *out, const char *encoding, fi_slice bytes)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        fi_unicode_write(out, FI_REPLACEMENT);
        return bytes.length;
    }
    iconv_input in = {bytes.data};
    size_t left = bytes.length;
    size_t unit = unit_size(encoding);
    while (left >= unit) {
        size_t room = left * 3 + 4;
        char *end = fi_buffer_reserve(out, room);
        bool invalid =
            iconv(converter, &in.passed, &left, &end, &room) == (size_t)-1 && errno == EILSEQ;
        out->length = (size_t)(end - out->data);
        if (!invalid)
            break;
        fi_unicode_write(out, FI_REPLACEMENT);
        in.given += unit;
        left -= unit;
    }
    iconv_close(converter);
    return bytes.length - left;
}

static bool starts_with_eight_ascii_bytes(fi_slice text)
{
    uint64_t word = UINT64_MAX;
    if (text.length >= sizeof word)
        memcpy(&word, text.data, sizeof word);
    return !(word & UINT64_MAX / 0xFF * 0x80);
}

static bool is_utf8(fi_slice text)
{
    while (text.length)
        if (starts_with_eight_ascii_bytes(text))
            text = fi_slice_after(text, sizeof(uint64_t));
        else if (fi_unicode_next(&text) == FI_INVALID_BYTE)
            return false;
    return true;
}

/* These bytes are é, à, ç, è and ê on a Mac, and rare or unassigned on Windows. */
const char *fi_text_legacy_encoding(fi_slice text)
{
    fi_slice line;
    if (is_utf8(text))
        return NULL;
    while (fi_slice_next(&text, '\n', &line))
        if (!is_utf8(line) && fi_slice_has_any(line, "\x8E\x88\x8D\x8F\x90"))
            return "MACINTOSH";
    return "WINDOWS-1252";
}

/* Line by line, since pasting mixes encodings within a file. */
static void convert_legacy(fi_buffer *out, fi_slice bytes)
{
    const char *encoding = fi_text_legacy_encoding(bytes);
    const char *end = bytes.data + bytes.length;
    for (fi_slice line; fi_slice_next(&bytes, '\n', &line);) {
        line.length += line.data + line.length < end;
        if (is_utf8(line))
            fi_buffer_add(out, line);
        else
            fi_text_convert(out, encoding, line);
    }
}

fi_slice fi_text_decode(fi_arena *arena, fi_slice bytes)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const char *wide = fi_text_wide_encoding(bytes);
    fi_slice_skip(&bytes, mark);
    if (!wide && is_utf8(bytes))
        return bytes;
    fi_buffer out = {0};
    if (!wide)
        convert_legacy(&out, bytes);
    else if (fi_text_convert(&out, wide, bytes) < bytes.length)
        fi_unicode_write(&out, FI_REPLACEMENT);
    size_t length = out.length;
    fi_slice text = {fi_buffer_finish(&out, arena), length};
    fi_slice_skip(&text, mark);
    return text;
}
