/* Names and encodings. Text is UTF-8 once it has been through fi_text_decode(). */
#ifndef FI_TEXT_TEXT_H
#define FI_TEXT_TEXT_H

#include <fi/memory.h>

#define FI_DIGITS "0123456789"

/* The iconv name of the UTF-16 or UTF-32 that `start` opens with, marked or not; otherwise NULL. */
const char *fi_text_wide_encoding(fi_slice start);
/* Appends as much of `bytes` as makes whole characters, and returns how many bytes that took.
 * What is not valid in `encoding` becomes U+FFFD. */
size_t fi_text_convert(fi_buffer *out, const char *encoding, fi_slice bytes);
/* A file's bytes as UTF-8 without a byte-order mark: from UTF-8, UTF-16, UTF-32, Windows-1252 or
 * Mac Roman. The result is `bytes` itself or lives in `arena`. */
fi_slice fi_text_decode(fi_arena *arena, fi_slice bytes);

/* A copy that is safe on a terminal and in JSON: invalid bytes and control characters become
 * U+FFFD. Line feeds and tabs are kept by fi_text_safe() and become spaces in fi_text_line(). */
char *fi_text_safe(fi_arena *arena, fi_slice text);
char *fi_text_line(fi_arena *arena, fi_slice text);

/* A name's key: no accents or ligatures, lower case, letters and digits only. */
char *fi_text_key(fi_arena *arena, fi_slice text);
/* The same with its punctuation, all kinds of quote and of dash each made one. */
char *fi_text_spelling(fi_arena *arena, fi_slice text);
/* The same with one hyphen between words, for file names and ids. */
char *fi_text_slug(fi_arena *arena, fi_slice text);

/* The columns that the text takes on a terminal. */
size_t fi_text_width(fi_slice text);
/* The text, cut with an ellipsis if it is wider than `width` columns. */
const char *fi_text_shorten(fi_arena *arena, const char *text, size_t width);

/* The edits between two keys (a swap of neighbours is one), or `bound` + 1 if there are more. */
int fi_text_distance(const char *one, const char *other, int bound);
/* How many edits still make a key of this length a likely typo. */
int fi_text_typo_bound(size_t length);
/* The one of `names` that `word` is likely a typo for, or NULL. */
const char *fi_text_nearest(fi_arena *arena, const char *word, const fi_names *names);
/* For a message about a word that is none of `names`: `did you mean "x"?` or `use one of ...`. */
const char *fi_text_advice(fi_arena *arena, const char *word, const fi_names *names);

/* A PCRE2 pattern that ignores case. It lives in `arena`, and is for one thread at a time. */
typedef struct fi_pattern fi_pattern;
const fi_pattern *fi_pattern_compile(fi_arena *arena, fi_slice source, fi_error *error);
/* FI_MAYBE if the match ran into its bound on steps or memory. */
fi_truth fi_pattern_match(const fi_pattern *pattern, const char *text);

#endif
