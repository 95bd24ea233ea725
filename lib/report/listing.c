#include "report/listing.h"

#include "base/language.h"

#include <fi/text.h>

enum { GAP = 2, SLIP_WIDTH = 78, SLIP_NAME_WIDTH = 24 };

const char *const fi_slip_words[FI_SLIP_WORDS] = {
    N_("Table"), N_("Games won"), N_("Games drawn"), N_("Drop"), N_("Signature"),
};

void fi_listing_put(fi_listing *listing, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    fi_names_add(&listing->cells, listing->arena, fi_arena_vprint(listing->arena, pattern, values));
    va_end(values);
}

size_t fi_listing_rows(const fi_listing *listing)
{
    return listing->column_count ? listing->cells.count / listing->column_count : 0;
}

const char *fi_listing_cell(const fi_listing *listing, size_t row, size_t column)
{
    return listing->cells.items[row * listing->column_count + column];
}

const char *fi_listing_heading(const fi_listing *listing, size_t column)
{
    return _(listing->columns[column].heading);
}

size_t fi_listing_width(const fi_listing *listing, size_t column)
{
    size_t widest = fi_text_width(fi_slice_of(fi_listing_heading(listing, column)));
    for (size_t row = 0; row < fi_listing_rows(listing); row++) {
        const size_t width = fi_text_width(fi_slice_of(fi_listing_cell(listing, row, column)));
        widest = width > widest ? width : widest;
    }
    return widest;
}

static void write_cell(fi_buffer *out, const char *text, size_t width, bool is_number)
{
    const size_t used = fi_text_width(fi_slice_of(text));
    const int room = used < width ? (int)(width - used) : 0;
    fi_buffer_print(out, "%*s%s%*s", is_number ? room : 0, "", text, GAP + (is_number ? 0 : room),
                    "");
}

static void end_line(fi_buffer *out)
{
    while (out->length && out->data[out->length - 1] == ' ')
        out->length--;
    fi_buffer_byte(out, '\n');
}

static void write_slip(fi_buffer *out, const fi_listing *listing, size_t row)
{
    fi_buffer_print(out, "%s %s   %s\n\n", _(fi_slip_words[FI_SLIP_TABLE]),
                    fi_listing_cell(listing, row, 0), listing->subtitle);
    for (size_t side = 1; side <= 2; side++) {
        write_cell(out, fi_listing_cell(listing, row, side), SLIP_NAME_WIDTH, false);
        fi_buffer_print(out, "%s ___  %s [ ]  %s _____________\n\n", _(fi_slip_words[FI_SLIP_WON]),
                        _(fi_slip_words[FI_SLIP_DROP]), _(fi_slip_words[FI_SLIP_SIGNATURE]));
    }
    fi_buffer_print(out, "%s ___\n", _(fi_slip_words[FI_SLIP_DRAWN]));
    for (int dash = 0; dash < SLIP_WIDTH / 2; dash++)
        fi_buffer_text(out, "- ");
    end_line(out);
}

void fi_listing_write_text(fi_buffer *out, const fi_listing *listing)
{
    for (size_t row = 0; listing->is_slips && row < fi_listing_rows(listing); row++)
        write_slip(out, listing, row);
    if (listing->is_slips)
        return;
    size_t *widths = FI_NEW(listing->arena, size_t, listing->column_count);
    for (size_t column = 0; column < listing->column_count; column++)
        widths[column] = fi_listing_width(listing, column);
    fi_buffer_print(out, "%s%s%s\n", listing->title, listing->subtitle ? " · " : "",
                    listing->subtitle ? listing->subtitle : "");
    for (size_t line = 0; line <= fi_listing_rows(listing); line++) {
        for (size_t column = 0; column < listing->column_count; column++)
            write_cell(out,
                       line ? fi_listing_cell(listing, line - 1, column)
                            : fi_listing_heading(listing, column),
                       widths[column], listing->columns[column].kind == FI_COLUMN_NUMBER);
        end_line(out);
    }
    if (listing->note)
        fi_buffer_print(out, "%s\n", listing->note);
}
