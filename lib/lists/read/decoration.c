#include "base/core/find.h"
#include "lists/read/line.h"

#include <string.h>
#include <utf8proc.h>

/* 0 for a character that is not seen. */
static int32_t plain_character(int32_t character)
{
    enum { FULL_WIDTH_OFFSET = 0xFEE0, MINUS_SIGN = 0x2212, JOINER = 0x200D };
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
        category == UTF8PROC_CATEGORY_ZP)
        return ' ';
    /* Old editors end a file with Ctrl-Z. */
    if ((category == UTF8PROC_CATEGORY_CF && character != JOINER) || character == 0x1A)
        return 0;
    if (character > ' ' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET)
        return character - FULL_WIDTH_OFFSET;
    return character == MINUS_SIGN ? '-' : character;
}

fi_slice fi_line_normalise(fi_arena *arena, fi_slice line)
{
    if (fi_unicode_is_plain(line))
        return fi_slice_trim(line);
    fi_buffer plain = {0};
    while (line.length) {
        const size_t run = fi_unicode_plain_length(line);
        fi_buffer_add(&plain, fi_slice_part(line, 0, run));
        if (!(line = fi_slice_after(line, run)).length)
            break;
        int32_t character = fi_unicode_next(&line);
        character = character <= 0 ? FI_REPLACEMENT : plain_character(character);
        if (character)
            fi_unicode_write(&plain, character);
    }
    line = fi_slice_of(fi_text_safe(arena, fi_buffer_slice(&plain)));
    fi_buffer_release(&plain);
    return fi_slice_trim(line);
}

static size_t break_length(fi_slice text)
{
    fi_slice rest = text;
    if (fi_slice_starts_with_any(text, "\n\v\f"))
        return 1;
    (void)(fi_slice_skip(&rest, "\u2028") || fi_slice_skip(&rest, "\u2029") ||
           fi_slice_skip(&rest, "\xC2\x85"));
    return text.length - rest.length;
}

bool fi_line_next(fi_slice *rest, fi_slice *line)
{
    size_t end = 0, skipped = 0;
    if (!rest->length)
        return false;
    /* No printable ASCII character is a break. */
    while ((end += fi_unicode_plain_length(fi_slice_after(*rest, end))) < rest->length &&
           !(skipped = break_length(fi_slice_after(*rest, end))))
        end++;
    *line = fi_slice_part(*rest, 0, end);
    *rest = fi_slice_after(*rest, end + skipped);
    return true;
}

static bool skip_bullet(fi_slice *line)
{
    static const char *const bullets[] = {"- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "•",
                                          "◦",  "‣",   "·",  "▪",   "●",  "►",  ">",  "[ ]",
                                          "☐",  "☑",   "✓",  "✔",   ",",  ";"};
    if (!line->length || fi_is_ascii_letter_or_digit(*line->data))
        return false;
    for (size_t i = 0; i < FI_COUNT(bullets); i++)
        if (fi_slice_skip(line, bullets[i]))
            return true;
    return false;
}

fi_slice fi_line_unbullet(fi_slice line)
{
    while (skip_bullet(&line))
        line = fi_slice_trim(line);
    while (fi_slice_ends_with_any(line, ",; \t") &&
           !fi_slice_ends_with_any(fi_slice_part(line, 0, line.length - 1), "\\"))
        line.length--;
    return line;
}

long fi_line_take_ordinal(fi_slice *line)
{
    size_t digits = 0;
    long ordinal = 0;
    while (fi_slice_starts_with_any(fi_slice_after(*line, digits), FI_DIGITS))
        digits++;
    const fi_slice rest = fi_slice_after(*line, digits);
    if (!fi_slice_starts_with_any(rest, ".)") ||
        !fi_slice_starts_with_any(fi_slice_after(rest, 1), " \t") ||
        !fi_slice_number(fi_slice_part(*line, 0, digits), 1, INT_MAX, &ordinal))
        return 0;
    *line = fi_slice_trim(fi_slice_after(rest, 1));
    return ordinal;
}

static bool is_icon(fi_slice text)
{
    return text.length == 3 && text.data[0] == '[' && text.data[2] == ']' &&
           fi_is_ascii_letter(text.data[1]);
}

fi_slice fi_line_drop_icons(fi_slice line)
{
    while (is_icon(fi_slice_part(line, 0, 3)))
        line = fi_slice_trim(fi_slice_after(line, 3));
    while (line.length > 3 && is_icon(fi_slice_after(line, line.length - 3)))
        line = fi_slice_trim(fi_slice_part(line, 0, line.length - 3));
    return line;
}

static bool is_escape(fi_slice text)
{
    return fi_slice_skip(&text, "\\") &&
           fi_slice_starts_with_any(text, "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~");
}

/* The length of "](address)" at the start of `text`, or 0. */
static size_t link_end_length(fi_slice text)
{
    enum { LONGEST_ADDRESS = 300 };
    text = fi_slice_part(text, 0, LONGEST_ADDRESS);
    const char *end =
        text.length > 2 && !memcmp(text.data, "](", 2) ? memchr(text.data, ')', text.length) : NULL;
    return end && fi_slice_has_any((fi_slice){text.data, (size_t)(end - text.data)}, "/.")
               ? (size_t)(end - text.data) + 1
               : 0;
}

fi_slice fi_line_unmark(fi_arena *arena, fi_slice line)
{
    if (!fi_slice_has_any(line, "*_`\\]"))
        return line;
    fi_buffer plain = {0};
    size_t link_start = SIZE_MAX;
    while (line.length) {
        size_t link_end = link_start == SIZE_MAX ? 0 : link_end_length(line);
        if (link_end) {
            plain.data[link_start] = ' ';
            link_start = SIZE_MAX;
            line = fi_slice_after(line, link_end);
        } else if (!fi_slice_skip(&line, "**") && !fi_slice_skip(&line, "__") &&
                   !fi_slice_skip(&line, "`")) {
            link_start = line.data[0] == '[' ? plain.length : link_start;
            line = fi_slice_after(line, is_escape(line));
            fi_buffer_byte(&plain, line.data[0]);
            line = fi_slice_after(line, 1);
        }
    }
    return fi_slice_trim(fi_slice_of(fi_buffer_finish(&plain, arena)));
}

size_t fi_line_find_comment(fi_slice line, size_t from, bool spaced)
{
    for (size_t i = from; i < line.length; i++) {
        const char sign = line.data[i];
        if (sign != '#' && sign != '<' && sign != '/' && sign != '\\')
            continue;
        fi_slice before = fi_slice_part(line, 0, i);
        fi_slice after = fi_slice_after(line, i);
        if (is_escape(after))
            i++;
        else if ((fi_slice_skip(&after, "#") || fi_slice_skip(&after, "<!--") ||
                  (!fi_slice_ends_with_any(before, ":") && fi_slice_skip(&after, "//"))) &&
                 (!spaced || (fi_slice_ends_with_any(before, " \t") &&
                              fi_slice_starts_with_any(after, " \t"))))
            return i;
    }
    return line.length;
}

fi_slice fi_line_drop_comment(fi_slice line)
{
    return fi_slice_trim(fi_slice_part(line, 0, fi_line_find_comment(line, 0, false)));
}

const char *fi_cell_find_strike(fi_slice cell)
{
    const char *first = fi_slice_find(cell, fi_slice_of("~~"));
    return first && !fi_slice_has_any(cell, "\\") &&
                   fi_slice_has(fi_slice_after(cell, (size_t)(first - cell.data) + 2), "~~")
               ? first
               : NULL;
}

bool fi_line_is_comment(fi_slice line)
{
    return fi_slice_skip(&line, "#") || fi_slice_skip(&line, "//") ||
           fi_slice_skip(&line, "http://") || fi_slice_skip(&line, "https://") ||
           (fi_slice_skip(&line, "<!--") && fi_slice_chop(&line, "-->"));
}

bool fi_line_reads_as_prose(fi_slice line)
{
    enum { MOST_WORDS = 8 };
    size_t words = 1;
    for (size_t i = 1; i < line.length; i++)
        words += line.data[i] == ' ' && line.data[i - 1] != ' ';
    return words > MOST_WORDS || fi_slice_ends_with_any(line, words > 2 ? ",.?" : ",") ||
           fi_slice_has_any(line, "<>{}=@");
}

bool fi_line_is_ornament(fi_slice line)
{
    fi_slice rest = line;
    /* Every line is asked, often, and most start with a count. */
    if (line.length && fi_is_digit(*line.data))
        return false;
    if (fi_slice_skip(&rest, "```") || fi_slice_skip(&rest, "~~~"))
        return !fi_slice_has_any(rest, " `" FI_DIGITS) ||
               fi_line_is_ornament(fi_slice_trim(fi_slice_part(rest, 0, 2)));
    while (rest.length)
        if (fi_slice_starts_with_any(rest, "-=_*~`+|:,;.> \t"))
            rest = fi_slice_after(rest, 1);
        else if (!fi_slice_skip(&rest, "\"\"") && !fi_slice_skip(&rest, "─") &&
                 !fi_slice_skip(&rest, "—") && !fi_slice_skip(&rest, "═"))
            return false;
    return true;
}

size_t fi_lines_unify(char *text, size_t length, bool *after_return)
{
    if (!length || (!*after_return && !memchr(text, '\r', length)))
        return length;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        char byte = text[i];
        if (byte == '\r')
            text[kept++] = '\n';
        else if (byte != '\n' || !*after_return)
            text[kept++] = byte;
        *after_return = byte == '\r';
    }
    return kept;
}

fi_slice fi_lines_decode(fi_arena *arena, fi_slice bytes)
{
    fi_slice text = fi_text_decode(arena, bytes);
    bool after_return = false;
    if (!text.length || !memchr(text.data, '\r', text.length))
        return text;
    char *copy = fi_arena_copy(arena, text);
    return (fi_slice){copy, fi_lines_unify(copy, text.length, &after_return)};
}
