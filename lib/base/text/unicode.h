/* Stepping through UTF-8. */
#ifndef FI_TEXT_UNICODE_H
#define FI_TEXT_UNICODE_H

#include <fi/memory.h>

enum { FI_REPLACEMENT = 0xFFFD, FI_INVALID_BYTE = -1 };

/* Takes the first character off `rest`, which is not empty; one byte if that is invalid. */
int32_t fi_unicode_next(fi_slice *rest);
void fi_unicode_write(fi_buffer *out, int32_t character);
/* Whether every byte is printable ASCII, which needs no decoding and no cleaning. */
bool fi_unicode_is_plain(fi_slice text);
/* How many bytes at its start are. */
size_t fi_unicode_plain_length(fi_slice text);

/* The encoding of the lines that are not UTF-8, or NULL if all are. */
const char *fi_text_legacy_encoding(fi_slice text);
/* Appends `text` in that encoding. False if it lacks one of the characters. */
bool fi_text_encode(fi_buffer *out, const char *encoding, fi_slice text);

/* Unlike those of <ctype.h>, these are the same in every locale. */
static inline bool fi_is_digit(char byte)
{
    return (unsigned char)(byte - '0') <= 9;
}

static inline bool fi_is_ascii_letter(char byte)
{
    return (unsigned char)((byte | 0x20) - 'a') <= 'z' - 'a';
}

static inline bool fi_is_ascii_letter_or_digit(char byte)
{
    return fi_is_ascii_letter(byte) || fi_is_digit(byte);
}

#endif
