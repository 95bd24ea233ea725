/* What the writers of a list's forms share. */
#ifndef FI_WRITE_WRITER_H
#define FI_WRITE_WRITER_H

#include "lists/model/questions.h"

typedef struct {
    fi_entry *items;
    size_t count;
} fi_entries;

/* A zone's lines, with each card's copies and comments gathered on its first. */
fi_entries fi_list_merged(fi_arena *arena, const fi_list *list, fi_zone zone);

typedef struct {
    const char *key, *label[FI_LANGUAGES], *value; /* `value` is NULL if the list has none */
} fi_header;

enum { FI_HEADERS = 4 };

void fi_list_headers(const fi_list *list, fi_header headers[FI_HEADERS]);
/* The zone's key in JSON and YAML. */
const char *fi_zone_key(const fi_list *list, fi_zone zone);

/* The same as a value, where the arsenal is "main". */
const char *fi_zone_id(const fi_list *list, fi_zone zone);
/* Its heading in a text list. */
const char *fi_zone_title(const fi_cardset *set, fi_zone zone, fi_language language);
/* A question with its label and its marks escaped, so that reading the list raises it again. */
const char *fi_question_line(fi_arena *arena, const fi_question *question, fi_language language);
/* The plainest line that reads back as `entry`. */
const char *fi_entry_line(fi_arena *arena, const fi_list *list, const fi_entry *entry,
                          fi_language language);

void fi_write_text_list(fi_buffer *out, fi_arena *arena, const fi_list *list, fi_language language,
                        bool markdown);

#endif
