/* What the readers of packed files share. */
#ifndef FI_IMPORT_UNPACK_H
#define FI_IMPORT_UNPACK_H

#include "import/import.h"

#include <zip.h>

/* unpack.c */

typedef struct {
    fi_buffer *out;
    size_t bytes, members; /* unpacked so far */
    int depth;
    long group;
    const char *refusal; /* the limit that the whole file is over */
} fi_unpacker;

/* Each returns false, from then on, once a limit is passed. */
bool fi_unpacker_count_bytes(fi_unpacker *unpacker, size_t bytes);
bool fi_unpacker_count_members(fi_unpacker *unpacker, size_t members);
/* Before a packed file inside another; the caller then lowers `depth` again. */
bool fi_unpacker_enter(fi_unpacker *unpacker);
/* `part` says where the bytes stand and who sent them. */
void fi_unpack_any(fi_unpacker *unpacker, fi_part part, fi_slice bytes);
void fi_unpack_add(fi_unpacker *unpacker, fi_part part, fi_slice text);
void fi_unpack_fail(fi_unpacker *unpacker, fi_part part, const char *fault);
/* Comments, page headers and the like: they are read beside the list. */
void fi_unpack_add_notes(fi_unpacker *unpacker, fi_part part, fi_slice text);

/* archive.c */

typedef struct {
    fi_unpacker *unpacker;
    zip_t *zip;
    fi_arena arena;
    const char *fault; /* the first */
} fi_archive;

void fi_unpack_zip(fi_unpacker *unpacker, fi_part part, fi_slice bytes);

/* markup.c: XML and HTML, as calls. No entity is declared, fetched or expanded. */

typedef struct fi_markup {
    /* Names come without their prefix. Any of these may be NULL. */
    void (*open)(struct fi_markup *markup, const char *name);
    void (*close)(struct fi_markup *markup, const char *name);
    void (*text)(struct fi_markup *markup, fi_slice text);
    void *data;
    bool skip; /* set it in `open` to hear nothing of that element's contents or its end */

    void *parser;
    const unsigned char **attributes;
    int attribute_count, depth, skipped;
    bool is_html;
    const char *fault;
} fi_markup;

/* Returns why it could not be read, or NULL. */
const char *fi_markup_read(fi_markup markup, fi_arena *arena, fi_slice bytes, bool is_html);
/* Reads a member of the archive, if it is there. A failure is left in the archive. */
void fi_markup_read_member(fi_markup markup, fi_archive *archive, const char *name);
/* In `open`: the attribute's value, or an empty slice. */
fi_slice fi_markup_attribute(const fi_markup *markup, const char *name);
long fi_markup_number(const fi_markup *markup, const char *name, long fallback);
int fi_markup_line(const fi_markup *markup);
/* Whether `name` is one of `names`, which are set off by spaces. */
bool fi_name_is_among(const char *name, const char *names);
/* In archive.c. Empty if there is no such member. */
fi_slice fi_archive_read(fi_archive *archive, const char *name);

/* page.c: a document's paragraphs as lines, and its tables as CSV. It starts zeroed. */

typedef struct {
    fi_buffer out, text;
    fi_arena row;
    fi_names cells;
    int quoted;
} fi_page;

void fi_page_add(fi_page *page, fi_slice text, bool is_struck);
void fi_page_break(fi_page *page);
bool fi_page_is_at_line_start(const fi_page *page);
void fi_page_end_cell(fi_page *page);
/* At both ends of a row. */
void fi_page_end_row(fi_page *page);
fi_slice fi_page_finish(fi_page *page, fi_arena *arena);
/* Appends a row of CSV on one line: a cell's line feeds become soft breaks. */
void fi_write_cells(fi_buffer *out, const fi_names *cells, size_t first, size_t width);

/* grid.c: a workbook's sheets, filled cell by cell. It starts zeroed. */

typedef struct {
    fi_arena *arena;
    struct fi_sheet_cells *sheets;
    size_t count, cells;
    bool is_too_large;
} fi_workbook;

void fi_workbook_add_sheet(fi_workbook *book, fi_slice name);
/* Rows and columns count from 0. `text` is borrowed. */
void fi_workbook_set(fi_workbook *book, long row, long column, const char *text);
/* The cell also stands in the rows below it, up to `last_row`. */
void fi_workbook_merge(fi_workbook *book, long row, long column, long last_row);
void fi_workbook_unpack(fi_workbook *book, fi_unpacker *unpacker, fi_part part);

/* The kinds of file. */

void fi_unpack_xlsx(fi_archive *archive, fi_part part);
void fi_unpack_docx(fi_archive *archive, fi_part part);
/* `bytes` is the content.xml of an .ods or .odt, or all of a flat one. */
void fi_unpack_open_document(fi_unpacker *unpacker, fi_part part, fi_slice bytes);
void fi_unpack_xml(fi_unpacker *unpacker, fi_part part, fi_slice bytes);
void fi_unpack_mail(fi_unpacker *unpacker, fi_part part, fi_slice bytes, bool is_mailbox);
fi_slice fi_html_text(fi_arena *arena, fi_slice bytes);

#endif
