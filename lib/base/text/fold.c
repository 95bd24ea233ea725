/* Keys, spellings and slugs: a name with the differences that do not matter taken out. */
#include "base/text/text.h"
#include "base/text/unicode.h"

#include <utf8proc.h>

typedef enum { KEY, SPELLING, SLUG } fold_kind;

/* Letters that Unicode does not decompose. */
static const char *plain_letters(int32_t character)
{
    switch (character) {
    case 0xE6: return "ae";
    case 0x153: return "oe";
    case 0xF8: return "o";
    case 0xF0:
    case 0x111: return "d";
    case 0xFE: return "th";
    case 0x131: return "i";
    case 0x142: return "l";
    default: return NULL;
    }
}

static int32_t plain_punctuation(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF || character == '"' ||
        character == '`' || character == 0x2BC || character == 0x201E)
        return '\'';
    return category == UTF8PROC_CATEGORY_PD ? '-' : character;
}

static bool is_letter_or_digit(int32_t character)
{
    if (character < 0x80)
        return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    utf8proc_category_t category = utf8proc_category(character);
    /* U+02BC is an apostrophe that Unicode files under letters. */
    return character != 0x2BC &&
           (category == UTF8PROC_CATEGORY_ND ||
            (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO));
}

static void write_folded(fi_buffer *out, int32_t character, fold_kind kind)
{
    if (is_letter_or_digit(character)) {
        const char *letters = plain_letters(character);
        if (letters)
            fi_buffer_text(out, letters);
        else
            fi_unicode_write(out, character);
    } else if (kind == SPELLING && character > ' ') {
        fi_unicode_write(out, plain_punctuation(character));
    } else if (kind == SLUG && out->length && out->data[out->length - 1] != '-') {
        fi_buffer_byte(out, '-');
    }
}

static void write_decomposed(fi_buffer *out, int32_t character, fold_kind kind)
{
    int32_t parts[32];
    int boundary = 0;
    utf8proc_ssize_t count =
        utf8proc_decompose_char(character, parts, FI_COUNT(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                    UTF8PROC_STRIPMARK | UTF8PROC_IGNORE,
                                &boundary);
    for (utf8proc_ssize_t i = 0; i < count && i < (utf8proc_ssize_t)FI_COUNT(parts); i++)
        write_folded(out, utf8proc_tolower(parts[i]), kind);
}

/* Most of the letters of most names. */
static void take_ascii_letters(fi_buffer *out, fi_slice *text)
{
    size_t count = 0;
    char *end = fi_buffer_reserve(out, text->length);
    for (; count < text->length && fi_is_ascii_letter(text->data[count]); count++)
        end[count] = (char)(text->data[count] | 0x20);
    out->length += count;
    *text = fi_slice_after(*text, count);
}

static char *fold(fi_arena *arena, fi_slice text, fold_kind kind)
{
    fi_buffer out = {0};
    for (take_ascii_letters(&out, &text); text.length; take_ascii_letters(&out, &text)) {
        int32_t character = fi_unicode_next(&text);
        /* Spacing does not matter, except that "1 5" is not "15". */
        if (kind == SPELLING && character == ' ' && fi_slice_starts_with_any(text, "0123456789") &&
            fi_slice_ends_with_any(fi_buffer_slice(&out), "0123456789"))
            fi_buffer_byte(&out, ' ');
        if (character >= 0x80)
            write_decomposed(&out, character, kind);
        else
            write_folded(&out, character, kind);
    }
    if (kind == SLUG && fi_slice_ends_with_any(fi_buffer_slice(&out), "-"))
        out.length--;
    return fi_buffer_finish(&out, arena);
}

char *fi_text_key(fi_arena *arena, fi_slice text)
{
    char *key = fi_arena_copy(arena, text), *end = key;
    for (size_t i = 0; i < text.length; i++) {
        if (fi_is_ascii_letter_or_digit(text.data[i]))
            *end++ = (char)(text.data[i] | 0x20); /* which leaves a digit as it is */
        else if (text.data[i] & 0x80)
            return fold(arena, text, KEY);
    }
    *end = '\0';
    return key;
}

char *fi_text_spelling(fi_arena *arena, fi_slice text)
{
    return fold(arena, text, SPELLING);
}

char *fi_text_slug(fi_arena *arena, fi_slice text)
{
    return fold(arena, text, SLUG);
}
