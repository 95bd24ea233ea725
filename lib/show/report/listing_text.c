/* A listing on a terminal. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "show/report/listing.h"

#include <string.h>

enum { SLIP_WIDTH = 78, SLIP_NAME_WIDTH = 24 };

const char *const fi_slip_words[FI_SLIP_WORDS] = {
    N_("Table"),     N_("Games won"), N_("Games drawn"), N_("Drop"),
    N_("Signature"), N_("Winner"),    N_("A draw"),
};

/* A colour, from ESC to "m", takes no room. */
static size_t width_of(const char *text)
{
    size_t width = 0;
    for (; *text >= ' ' && *text <= '~'; text++)
        width++;
    while (*text) {
        const size_t plain = strcspn(text, "\033");
        width += fi_text_width((fi_slice){text, plain});
        text += plain + strcspn(text + plain, "m");
        text += *text != '\0';
    }
    return width;
}

static size_t gap_after(const fi_listing_column *column)
{
    return column->is_tight ? 1 : 2;
}

/* Line 0 has the headings. NULL where the line has ended. */
static const char *text_at(const fi_listing *listing, size_t line, size_t column)
{
    if (column == listing->column_count)
        return NULL;
    return line ? fi_listing_cell(listing, line - 1, column) : listing->columns[column].heading;
}

static void fit_column(const fi_listing *listing, size_t index, size_t rows)
{
    fi_listing_column *column = &listing->columns[index];
    const bool is_number = column->kind == FI_COLUMN_NUMBER;
    size_t widest = 0;
    for (size_t line = 0; line <= rows; line++) {
        const char *text = text_at(listing, line, index);
        const size_t width =
            text && (is_number || text_at(listing, line, index + 1)) ? width_of(text) : 0;
        widest = width > widest ? width : widest;
    }
    if (widest + (is_number ? gap_after(column) : 1) > column->width)
        column->width = widest + gap_after(column);
}

size_t fi_listing_fit(const fi_listing *listing)
{
    const size_t rows = fi_listing_rows(listing);
    size_t start = listing->indent;
    for (size_t i = 0; i < listing->column_count; i++) {
        fit_column(listing, i, rows);
        start += i ? listing->columns[i - 1].width : 0;
    }
    return start;
}

/* Spaces are owed until a text follows them, so that no line ends in any. */
static void write_line(fi_buffer *out, const fi_listing *listing, size_t line)
{
    size_t owed = listing->indent;
    const char *text;
    for (size_t i = 0; (text = text_at(listing, line, i)); i++) {
        const fi_listing_column *column = &listing->columns[i];
        const bool is_padded = column->kind == FI_COLUMN_NUMBER || text_at(listing, line, i + 1);
        const size_t room = is_padded ? column->width - width_of(text) : 0;
        const size_t before = column->kind == FI_COLUMN_NUMBER ? room - gap_after(column) : 0;
        owed += before;
        if (*text && *text != '\n') {
            memset(fi_buffer_reserve(out, owed), ' ', owed);
            out->length += owed;
            owed = 0;
        }
        fi_buffer_text(out, text);
        owed += room - before;
    }
    fi_buffer_byte(out, '\n');
}

static void write_slip(fi_buffer *out, const fi_listing *listing, size_t row)
{
    fi_buffer_print(out, "%s %s   %s\n\n", _(fi_slip_words[FI_SLIP_TABLE]),
                    fi_listing_cell(listing, row, 0), listing->subtitle);
    const bool is_one_game = listing->column_count > 3;
    for (size_t side = 1; side < listing->column_count && *fi_listing_cell(listing, row, side);
         side++) {
        const char *name = fi_listing_cell(listing, row, side);
        const int room = SLIP_NAME_WIDTH - (int)width_of(name);
        fi_buffer_print(out, "%s%*s  %s ___  %s [ ]  %s _____________\n\n", name,
                        room > 0 ? room : 0, "",
                        _(fi_slip_words[is_one_game ? FI_SLIP_WINNER : FI_SLIP_WON]),
                        _(fi_slip_words[FI_SLIP_DROP]), _(fi_slip_words[FI_SLIP_SIGNATURE]));
    }
    fi_buffer_print(out, "%s ___\n", _(fi_slip_words[is_one_game ? FI_SLIP_DRAW : FI_SLIP_DRAWN]));
    for (int dash = 1; dash < SLIP_WIDTH / 2; dash++)
        fi_buffer_text(out, "- ");
    fi_buffer_text(out, "-\n");
}

void fi_listing_write_text(fi_buffer *out, const fi_listing *listing)
{
    for (size_t row = 0; listing->is_slips && row < fi_listing_rows(listing); row++)
        write_slip(out, listing, row);
    if (listing->is_slips)
        return;
    fi_listing_fit(listing);
    if (listing->title)
        fi_buffer_print(out, "%s%s%s\n", listing->title, listing->subtitle ? " · " : "",
                        listing->subtitle ? listing->subtitle : "");
    for (size_t line = !listing->columns->heading; line <= fi_listing_rows(listing); line++)
        write_line(out, listing, line);
    if (listing->note)
        fi_buffer_print(out, "%s\n", listing->note);
}
