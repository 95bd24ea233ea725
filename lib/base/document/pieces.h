/* The one tree that every container gives: messages and pages, with lines and cells in them.
 * Only fi-import has the libraries that unpack archives, office files and mail, so the other
 * commands run it and take the tree from its output. */
#ifndef FI_DOCUMENT_PIECES_H
#define FI_DOCUMENT_PIECES_H

#include <fi/memory.h>

typedef enum {
    /* Entries that have nothing to do with one another: an archive, a mailbox. */
    FI_PIECE_BUNDLE,
    /* Its body, as a page without a name, and then its attachments, of any kind. */
    FI_PIECE_MESSAGE,
    /* Pages that belong together, each with its name: a workbook's sheets. */
    FI_PIECE_BOOK,
    /* Lines and rows in reading order, and pages inside it. The name of a page inside another is a
     * heading for that page alone: a deck's zone, a key, a form's question. A cell that stands
     * directly in a page is a field, such as the name of a deck. */
    FI_PIECE_PAGE,
    FI_PIECE_ROW, /* cells */
    FI_PIECE_CELL,
    FI_PIECE_LINE,
    /* A file inside another whose bytes need no unpacking: text, CSV, JSON or YAML. */
    FI_PIECE_FILE,
    FI_PIECE_FAULT, /* its text says why something could not be read */
} fi_piece_kind;

/* How a piece looked to its sender. A mark holds for all that is inside the piece too. */
enum {
    FI_HIDDEN = 1 << 0,   /* a row, a column or a sheet that was not shown */
    FI_STRUCK = 1 << 1,   /* all or some of its words are struck out */
    FI_QUOTED = 1 << 2,   /* from an earlier message; its text is without the ">" */
    FI_APART = 1 << 3,    /* outside the flow of the text: a text box, a header, a footer, a note */
    FI_NO_VALUE = 1 << 4, /* a formula that was saved without its result */
    /* A merged cell covers this one. Below the merged cell's first row, it has that cell's text in
     * the first column; otherwise it is empty. */
    FI_COVERED = 1 << 5,
};

typedef struct {
    const char *name, *address; /* as they were written; either may be NULL */
    const char *handle;         /* what tells a chat's author from the others, or NULL */
    const char *recipients;     /* their names and addresses, or NULL */
    const char *subject;        /* or NULL */
    int64_t time;               /* seconds since 1970, or 0 */
    int64_t other_time;         /* with day and month exchanged, where that may be meant; or 0 */
} fi_sender;

typedef struct fi_piece {
    unsigned char kind; /* an fi_piece_kind */
    unsigned char marks;
    char separator; /* of a row that was cut from a text, which is then its `text` */
    bool is_bare;   /* a line that is known to have only ASCII words, with spaces between */
    int line;       /* from 1, in its file, sheet or message */
    /* UTF-8, but for a file's bytes. Only a cell's may hold line feeds. */
    fi_slice text;
    /* Of a member, an attachment, a sheet or a message ("message 2"); a page's heading; or a cell's
     * key. NULL for none. */
    const char *name;
    const char *note;        /* a comment that is pinned to a cell or a line, or NULL */
    const fi_sender *sender; /* never NULL for a message */
    struct fi_piece *items;  /* a row has a cell for each column up to its last filled one */
    size_t count;
    const char *unstruck;       /* what is left of a text that is only partly struck out, or NULL */
    const struct fi_node *node; /* that it was cut from, or NULL */
} fi_piece;

/* The form in which a tree travels from fi-import to the command that ran it. */
void fi_piece_write(fi_buffer *out, const fi_piece *piece);
/* NULL unless `bytes` is one whole tree, which borrows from it. Each text ends in a NUL. */
const fi_piece *fi_piece_read(fi_arena *arena, fi_slice bytes);

/* Runs the fi-import beside this program on a file's bytes. A failure gives a fault. */
const fi_piece *fi_piece_unpack(fi_arena *arena, const char *name, fi_slice bytes);

#endif
