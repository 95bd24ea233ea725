/* A Word document, with its tracked changes accepted. */
#include "import/unpack.h"

#include <string.h>

typedef struct {
    fi_page page;
    bool in_text, is_struck, is_hidden;
} word_text;

static bool is_on(const fi_markup *markup)
{
    const fi_slice value = fi_markup_attribute(markup, "val");
    return !fi_slice_is(value, "0") && !fi_slice_is(value, "false") && !fi_slice_is(value, "off");
}

static void open_element(fi_markup *markup, const char *name)
{
    word_text *own = markup->data;
    /* A text box is saved twice, the second time as a fallback. */
    markup->skip = fi_name_is_among(name, "del moveFrom pPr rPrChange Fallback");
    own->in_text = !strcmp(name, "t");
    if (!strcmp(name, "r"))
        own->is_struck = own->is_hidden = false;
    else if (fi_name_is_among(name, "strike dstrike"))
        own->is_struck |= is_on(markup);
    else if (!strcmp(name, "vanish"))
        own->is_hidden = is_on(markup);
    else if (fi_name_is_among(name, "br cr"))
        fi_page_break(&own->page);
    else if (fi_name_is_among(name, "tab noBreakHyphen"))
        fi_page_add(&own->page, fi_slice_of(*name == 't' ? "\t" : "-"), false);
    else if (!strcmp(name, "tr"))
        fi_page_end_row(&own->page);
}

static void close_element(fi_markup *markup, const char *name)
{
    word_text *own = markup->data;
    own->in_text = false;
    if (!strcmp(name, "p"))
        fi_page_break(&own->page);
    else if (!strcmp(name, "tc"))
        fi_page_end_cell(&own->page);
    else if (!strcmp(name, "tr"))
        fi_page_end_row(&own->page);
}

static void take_text(fi_markup *markup, fi_slice text)
{
    word_text *own = markup->data;
    if (own->in_text && !own->is_hidden)
        fi_page_add(&own->page, text, own->is_struck);
}

static fi_slice text_of(fi_archive *archive, const char *members)
{
    const fi_names names = fi_names_split(&archive->arena, members, ' ');
    word_text own = {0};
    for (size_t i = 0; i < names.count; i++)
        fi_markup_read_member((fi_markup){open_element, close_element, take_text, .data = &own},
                              archive,
                              fi_arena_print(&archive->arena, "word/%s.xml", names.items[i]));
    return fi_page_finish(&own.page, &archive->arena);
}

void fi_unpack_docx(fi_archive *archive, fi_part part)
{
    const fi_slice text = text_of(archive, "document document2");
    const fi_slice notes = text_of(archive, "header1 header2 header3 comments footnotes endnotes");
    if (archive->fault)
        return;
    fi_unpack_add(archive->unpacker, part, text);
    fi_unpack_add_notes(archive->unpacker, part, notes);
}
