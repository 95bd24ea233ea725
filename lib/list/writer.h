/* What the writers of a list's forms share. */
#ifndef FI_LIST_WRITER_H
#define FI_LIST_WRITER_H

#include <fi/list.h>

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

void fi_write_text_list(fi_buffer *out, fi_arena *arena, const fi_list *list, fi_language language,
                        bool markdown);

#endif
