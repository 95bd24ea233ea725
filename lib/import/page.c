#include "import/unpack.h"

#include <fi/csv.h>

bool fi_page_is_at_line_start(const fi_page *page)
{
    return !page->text.length || page->text.data[page->text.length - 1] == '\n';
}

/* The readers refuse to guess whether a card that is ~~struck out~~ counts. */
void fi_page_add(fi_page *page, fi_slice text, bool is_struck)
{
    const char *mark = is_struck && fi_slice_trim(text).length ? "~~" : "";
    if (page->quoted && fi_page_is_at_line_start(page))
        fi_buffer_text(&page->text, "> ");
    fi_buffer_text(&page->text, mark);
    fi_buffer_add(&page->text, text);
    fi_buffer_text(&page->text, mark);
}

void fi_page_break(fi_page *page)
{
    fi_buffer_byte(&page->text, '\n');
}

void fi_page_end_cell(fi_page *page)
{
    fi_names_add(&page->cells, &page->row,
                 fi_arena_copy(&page->row, fi_slice_trim(fi_buffer_slice(&page->text))));
    page->text.length = 0;
}

void fi_write_cells(fi_buffer *out, const fi_names *cells, size_t first, size_t width)
{
    fi_buffer cell = {0};
    for (size_t i = first; i < width; i++, cell.length = 0) {
        for (const char *at = fi_cell(cells, i); *at; at++)
            if (*at == '\n')
                fi_buffer_text(&cell, FI_SOFT_BREAK);
            else if (*at != '\r')
                fi_buffer_byte(&cell, *at);
        fi_buffer_byte(&cell, '\0');
        fi_buffer_text(out, i > first ? "," : "");
        if (width - first > 1)
            fi_csv_write_cell(out, cell.data);
        else
            fi_buffer_text(out, cell.data);
    }
    fi_buffer_byte(out, '\n');
    fi_buffer_release(&cell);
}

void fi_page_end_row(fi_page *page)
{
    if (page->cells.count)
        fi_write_cells(&page->out, &page->cells, 0, page->cells.count);
    fi_buffer_add(&page->out, fi_buffer_slice(&page->text));
    fi_buffer_text(&page->out, fi_page_is_at_line_start(page) ? "" : "\n");
    page->text.length = 0;
    page->cells = (fi_names){0};
    fi_arena_reset(&page->row);
}

fi_slice fi_page_finish(fi_page *page, fi_arena *arena)
{
    fi_page_end_row(page);
    fi_buffer_release(&page->text);
    fi_arena_release(&page->row);
    return fi_slice_of(fi_buffer_finish(&page->out, arena));
}
