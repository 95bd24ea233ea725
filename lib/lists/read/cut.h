/* Cuts a text into the tree of pieces that packed files give too. The pieces live in the arena,
 * and borrow from the text. */
#ifndef FI_READ_CUT_H
#define FI_READ_CUT_H

#include "base/core/language.h"
#include "base/document/document.h"
#include "lists/read/line.h"

enum { FI_MOST_LINES = 250000 };
#define FI_TOO_MANY_LINES _("over the limit of 250,000 lines or 1,000,000 cells a list")

/* A file's text as a page, and how it was written. */
typedef struct {
    fi_piece page;
    fi_form form;           /* text, JSON or YAML */
    const char *would_lose; /* what writing the list again would, or NULL */
    bool was_pasted;        /* so its nodes' offsets are not the file's */
    const fi_node *root;    /* of JSON or YAML, or NULL */
} fi_cut;

/* cut.c. `text` is decoded. `name` only tells YAML by its extension. */
fi_cut fi_cut_file(fi_arena *arena, const fi_cardset *set, const char *name, fi_slice text,
                   int first_line, bool wants_offsets);
/* The same for a file's bytes, which may be no text at all. */
fi_cut fi_cut_bytes(fi_arena *arena, const fi_cardset *set, const char *name, fi_slice bytes,
                    int first_line);
/* Whether the text, from its first character that is no space, is meant as JSON. */
bool fi_looks_like_json(fi_slice text);
/* A fault of one line, and not of the file, has a `line`. `remedy` may be NULL. */
fi_piece fi_fault_piece(int line, const char *message, const char *remedy);

/* cut_text.c: lines, and rows where a separator makes a table of them. */
fi_piece fi_cut_text(fi_arena *arena, fi_slice contents, int first_line);
/* A spreadsheet's #REF! and a column called # are no comments. */
bool fi_cut_is_comment(fi_slice line);
/* A cell that holds lines of its own, as a page. */
fi_piece fi_cut_cell(fi_arena *arena, const fi_piece *row, const fi_piece *cell);
/* An empty cell past the row's last. */
const fi_piece *fi_cell_at(const fi_piece *row, size_t column);
size_t fi_filled_cells(const fi_piece *row, size_t first, size_t end);

/* cut_nodes.c: `comments` has one, or NULL, for each of the text's first lines. */
void fi_cut_nodes(fi_cut *cut, fi_arena *arena, const fi_cardset *set, int first_line,
                  fi_names comments);

/* survey.c: how much of a list a text holds. */

typedef struct {
    size_t known;   /* cards of the set */
    size_t counted; /* names that the set lacks, each with a count */
    long copies;
    bool has_count, count_leads;
} fi_holding;

/* One line, which has been through fi_line_normalise(). */
fi_holding fi_line_holds(const fi_cardset *set, fi_arena *scratch, fi_slice line);
/* The lines of cards in a piece and all that is inside it, but for what is hidden. */
size_t fi_piece_holds(const fi_cardset *set, const fi_piece *piece);

#endif
