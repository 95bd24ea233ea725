/* A web page or an HTML letter, as the lines that a reader would see. */
#include "base/find.h"
#include "import/unpack.h"

#include <string.h>

typedef struct {
    fi_page page;
    int struck_from, verbatim_from; /* the depth of the element that made it so, or 0 */
} html;

static bool has_style(const fi_markup *markup, const char *words)
{
    const fi_slice style = fi_markup_attribute(markup, "style");
    return style.length && fi_slice_has(style, words);
}

static void at_either_end(fi_page *page, const char *name)
{
    if (!strcmp(name, "tr"))
        fi_page_end_row(page);
    else if (!fi_page_is_at_line_start(page) &&
             fi_name_is_among(name, "p div li ul ol dt dd h1 h2 h3 h4 h5 h6 pre blockquote hr "
                                    "caption section article"))
        fi_page_break(page);
}

static void open_element(fi_markup *markup, const char *name)
{
    html *own = markup->data;
    markup->skip = fi_name_is_among(name, "head script style template") ||
                   has_style(markup, "display:none") || has_style(markup, "display: none");
    if (markup->skip)
        return;
    at_either_end(&own->page, name);
    if (!strcmp(name, "br"))
        fi_page_break(&own->page);
    own->page.quoted += !strcmp(name, "blockquote");
    if (!own->struck_from &&
        (fi_name_is_among(name, "s del strike") || has_style(markup, "line-through")))
        own->struck_from = markup->depth;
    if (!own->verbatim_from && (fi_name_is_among(name, "pre textarea") ||
                                has_style(markup, "space:pre") || has_style(markup, "space: pre")))
        own->verbatim_from = markup->depth;
}

static void close_element(fi_markup *markup, const char *name)
{
    html *own = markup->data;
    if (fi_name_is_among(name, "td th"))
        fi_page_end_cell(&own->page);
    at_either_end(&own->page, name);
    own->page.quoted -= own->page.quoted && !strcmp(name, "blockquote");
    own->struck_from = own->struck_from == markup->depth ? 0 : own->struck_from;
    own->verbatim_from = own->verbatim_from == markup->depth ? 0 : own->verbatim_from;
}

static void take_text(fi_markup *markup, fi_slice text)
{
    html *own = markup->data;
    fi_buffer plain = {0};
    bool after_space = fi_page_is_at_line_start(&own->page) ||
                       fi_slice_ends_with_any(fi_buffer_slice(&own->page.text), " ");
    for (size_t i = 0; i < text.length; i++) {
        const bool is_space = !own->verbatim_from && strchr(" \t\r\n", text.data[i]);
        if (!is_space || !after_space)
            fi_buffer_byte(&plain, (char)(is_space ? ' ' : text.data[i]));
        after_space = is_space;
    }
    if (plain.length)
        fi_page_add(&own->page, fi_buffer_slice(&plain), own->struck_from);
    fi_buffer_release(&plain);
}

fi_slice fi_html_text(fi_arena *arena, fi_slice bytes)
{
    html own = {0};
    fi_markup_read((fi_markup){open_element, close_element, take_text, .data = &own}, arena,
                   fi_text_decode(arena, bytes), true);
    return fi_page_finish(&own.page, arena);
}
