/* Spreadsheets and Markdown tables. */
#ifndef FI_READ_SPREADSHEET_H
#define FI_READ_SPREADSHEET_H

#include "read/record.h"

#define FI_SEPARATORS "\t;|,"

/* Columns that give one card a row. A sheet may have several, side by side. */
typedef struct {
    size_t first, end;
    fi_zone zone;
    bool has_zone;
    bool is_headed;  /* by a zone or a group, so its place in the list is not in doubt */
    size_t *entries; /* of a block whose zone is in doubt */
    size_t entry_count;
} fi_block;

typedef struct fi_spreadsheet {
    char separator; /* 0 for a lone heading, such as "Card", over plain lines */
    fi_column *columns;
    size_t width;
    fi_block *blocks;
    size_t block_count;
    int line;
    /* Rows with no zone under one that has it: a merged cell, or plain cards of the arsenal. */
    struct fi_blank_zone *blanks;
    size_t blank_count;
    fi_zone last_zone;
    size_t zones_given;
    bool names_main, repeats_zones;
} fi_spreadsheet;

/* spreadsheet_header.c: the sheet whose header opens `text`, which then moves past it; or NULL. */
fi_spreadsheet *fi_spreadsheet_find(fi_arena *arena, const fi_cardset *set, fi_slice *text);

/* spreadsheet.c */

/* Returns `sheet`, or NULL if its rows are plain lines. */
fi_spreadsheet *fi_spreadsheet_open(fi_spreadsheet *sheet, fi_list_reader *reader);
/* Takes a row off `text`. One that holds a heading or a total is not read but returned, as lines.
 */
fi_slice fi_spreadsheet_read_row(fi_spreadsheet *sheet, fi_list_reader *reader, fi_slice *text);
/* Settles what only the whole sheet tells. `sheet` may be NULL. */
void fi_spreadsheet_close(const fi_spreadsheet *sheet, fi_list_reader *reader);
/* Reads a line of cells that has no header above it, if it is one. */
bool fi_spreadsheet_read_loose_row(fi_list_reader *reader, fi_slice line, fi_zone zone,
                                   const char *comment);

#endif
