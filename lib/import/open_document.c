/* An OpenDocument spreadsheet or text, with its tracked changes accepted. */
#include "base/language.h"
#include "import/unpack.h"

#include <string.h>

typedef struct {
    fi_arena arena;
    fi_workbook book;
    fi_page text, notes;
    fi_index struck_styles;
    const char *style; /* the one that is being defined */
    bool is_sheet, is_text;
    int paragraphs, note_from, struck_from; /* how many are open; depths, or 0 */
    long row, column, rows, columns;        /* where the cell is, and how often it is repeated */
    fi_names column_styles;
} office;

static fi_page *page_of(office *own)
{
    return own->note_from ? &own->notes : &own->text;
}

static void open_in_sheet(fi_markup *markup, office *own, const char *name)
{
    enum { MOST_STYLED_COLUMNS = 256 };
    if (!strcmp(name, "table")) {
        fi_workbook_add_sheet(&own->book, fi_markup_attribute(markup, "name"));
        own->row = 0;
        own->column_styles = (fi_names){0};
    } else if (!strcmp(name, "table-column")) {
        const char *style =
            fi_arena_copy(&own->arena, fi_markup_attribute(markup, "default-cell-style-name"));
        for (long i = fi_markup_number(markup, "number-columns-repeated", 1);
             i > 0 && own->column_styles.count < MOST_STYLED_COLUMNS; i--)
            fi_names_add(&own->column_styles, &own->arena, style);
    } else if (!strcmp(name, "table-row")) {
        own->rows = fi_markup_number(markup, "number-rows-repeated", 1);
        own->column = 0;
    } else if (fi_name_is_among(name, "table-cell covered-table-cell")) {
        own->columns = fi_markup_number(markup, "number-columns-repeated", 1);
        own->text.text.length = 0;
        fi_workbook_merge(&own->book, own->row, own->column,
                          own->row + fi_markup_number(markup, "number-rows-spanned", 1) - 1);
        if (!fi_markup_attribute(markup, "style-name").length &&
            fi_index_find(&own->struck_styles,
                          fi_slice_of(fi_cell(&own->column_styles, (size_t)own->column))))
            own->struck_from = markup->depth;
    }
}

static void open_element(fi_markup *markup, const char *name)
{
    office *own = markup->data;
    const fi_slice strike = fi_markup_attribute(markup, "text-line-through-style");
    markup->skip = fi_name_is_among(name, "tracked-changes note-citation master-styles meta");
    own->is_sheet |= !strcmp(name, "spreadsheet");
    own->is_text |= !strcmp(name, "text") && markup->depth == 3;
    if (!strcmp(name, "style"))
        own->style = fi_arena_copy(&own->arena, fi_markup_attribute(markup, "name"));
    if (strike.length && !fi_slice_is(strike, "none") && own->style)
        fi_index_add(&own->struck_styles, &own->arena, fi_slice_of(own->style), own);
    if (!own->struck_from && !markup->skip &&
        fi_index_find(&own->struck_styles, fi_markup_attribute(markup, "style-name")))
        own->struck_from = markup->depth;
    if (!own->note_from && fi_name_is_among(name, "annotation note shapes"))
        own->note_from = markup->depth;
    else if (fi_name_is_among(name, "creator date"))
        markup->skip = own->note_from;
    else if (fi_name_is_among(name, "p h"))
        own->paragraphs++;
    else if (fi_name_is_among(name, "s tab"))
        fi_page_add(page_of(own), fi_slice_of(*name == 's' ? " " : "\t"), false);
    else if (!strcmp(name, "line-break"))
        fi_page_break(page_of(own));
    else if (own->is_sheet && !own->note_from)
        open_in_sheet(markup, own, name);
    else if (!strcmp(name, "table-row"))
        fi_page_end_row(page_of(own));
}

static void close_cell(office *own)
{
    const fi_slice value = fi_slice_trim(fi_buffer_slice(&own->text.text));
    const char *text = value.length ? fi_arena_copy(&own->arena, value) : NULL;
    for (long i = 0;
         text && own->book.count && i < own->rows * own->columns && !own->book.is_too_large; i++)
        fi_workbook_set(&own->book, own->row + i / own->columns, own->column + i % own->columns,
                        text);
    own->column += own->columns;
}

static void close_element(fi_markup *markup, const char *name)
{
    office *own = markup->data;
    const bool in_sheet = own->is_sheet && !own->note_from;
    const bool is_cell = fi_name_is_among(name, "table-cell covered-table-cell");
    if (fi_name_is_among(name, "p h")) {
        own->paragraphs--;
        fi_page_break(page_of(own));
    } else if (is_cell && in_sheet) {
        close_cell(own);
    } else if (is_cell) {
        fi_page_end_cell(page_of(own));
    } else if (!strcmp(name, "table-row") && in_sheet) {
        own->row += own->rows;
    } else if (!strcmp(name, "table-row")) {
        fi_page_end_row(page_of(own));
    }
    own->note_from = own->note_from == markup->depth ? 0 : own->note_from;
    own->struck_from = own->struck_from == markup->depth ? 0 : own->struck_from;
}

static void take_text(fi_markup *markup, fi_slice text)
{
    office *own = markup->data;
    if (own->paragraphs)
        fi_page_add(page_of(own), text, own->struck_from);
}

void fi_unpack_open_document(fi_unpacker *unpacker, fi_part part, fi_slice bytes)
{
    office own = {.book.arena = &own.arena};
    const char *fault =
        fi_markup_read((fi_markup){open_element, close_element, take_text, .data = &own},
                       &own.arena, bytes, false);
    const fi_slice text = fi_page_finish(&own.text, &own.arena),
                   notes = fi_page_finish(&own.notes, &own.arena);
    if (fault || (!own.is_sheet && !own.is_text))
        fi_unpack_fail(unpacker, part,
                       fault ? fault
                             : _("this is neither a spreadsheet nor a text; save the list as one"));
    else if (own.is_sheet)
        fi_workbook_unpack(&own.book, unpacker, part);
    else
        fi_unpack_add(unpacker, part, text);
    fi_unpack_add_notes(unpacker, part, fault ? fi_slice_of("") : notes);
    fi_arena_release(&own.arena);
}
