/* The texts inside an archive, a document or a mailbox. Only fi-import has the libraries that
 * unpack them, so the other commands run it and read its output. */
#ifndef FI_DOCUMENT_PARTS_H
#define FI_DOCUMENT_PARTS_H

#include <fi/memory.h>

/* It breaks a line, or a cell's text, without starting a new line of the file. */
#define FI_SOFT_BREAK "\u2028"

typedef enum { FI_PART_FILE, FI_PART_SHEET, FI_PART_MESSAGE, FI_PART_ATTACHMENT } fi_part_kind;

/* Any text may be NULL. */
typedef struct {
    long group; /* the same for the parts of one message or one workbook, which stand together */
    fi_part_kind kind;
    const char *place; /* in the file: "ann.eml, deck.txt" */
    const char *title; /* the last name in that, even where one sheet needs no place */
    const char *player, *address;
    const char *fault; /* why it has no text */
    fi_slice text;
} fi_part;

typedef struct {
    fi_part *items;
    size_t count;
} fi_parts;

void fi_part_write(fi_buffer *out, const fi_part *part);
/* False unless `bytes` is one or more whole parts, which borrow from it. */
bool fi_parts_read(fi_arena *arena, fi_slice bytes, fi_parts *parts);
/* Runs the fi-import beside this program on a file's bytes. A failure
 * gives one part with a fault. */
fi_parts fi_parts_unpack(fi_arena *arena, const char *name, fi_slice bytes);

#endif
