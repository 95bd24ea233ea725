/* An Excel workbook: its sheets' names, the texts and styles that they share, and their cells. */
#include "base/find.h"
#include "base/language.h"
#include "import/unpack.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    bool is_struck, is_date;
} cell_style;

typedef struct {
    fi_arena *arena;
    fi_workbook book;
    fi_names names, ids, strings, comments;
    fi_index targets, date_formats;
    bool *struck_fonts;
    size_t font_count;
    cell_style *styles;
    size_t style_count;
    /* The text and the cell that are being read. */
    fi_page value;
    bool in_value, is_struck;
    long row, column;
    char type;
    cell_style style;
} excel;

static const char *attribute(const fi_markup *markup, const char *name)
{
    return fi_arena_copy(((excel *)markup->data)->arena, fi_markup_attribute(markup, name));
}

static bool is_a_strike(const fi_markup *markup, const char *name)
{
    return !strcmp(name, "strike") &&
           !fi_slice_starts_with_any(fi_markup_attribute(markup, "val"), "0f");
}

static void open_index(fi_markup *markup, const char *name)
{
    excel *own = markup->data;
    if (!strcmp(name, "sheet")) {
        fi_names_add(&own->names, own->arena, attribute(markup, "name"));
        fi_names_add(&own->ids, own->arena, attribute(markup, "id"));
    } else if (!strcmp(name, "Relationship")) {
        const char *target = attribute(markup, "Target");
        fi_index_add(&own->targets, own->arena, fi_slice_of(attribute(markup, "Id")),
                     *target == '/' ? target + 1 : fi_arena_print(own->arena, "xl/%s", target));
    }
}

static void open_style(fi_markup *markup, const char *name)
{
    enum { FIRST_DATE_FORMAT = 14, LAST_DATE_FORMAT = 22 };
    excel *own = markup->data;
    markup->skip = fi_name_is_among(name, "cellStyleXfs dxfs");
    if (!strcmp(name, "font")) {
        FI_PUSH(own->arena, own->struck_fonts, own->font_count) = false;
    } else if (is_a_strike(markup, name) && own->font_count) {
        own->struck_fonts[own->font_count - 1] = true;
    } else if (!strcmp(name, "numFmt") &&
               fi_slice_has_in_any_case(fi_slice_of(attribute(markup, "formatCode")), "yy")) {
        fi_index_add(&own->date_formats, own->arena, fi_slice_of(attribute(markup, "numFmtId")),
                     own);
    } else if (!strcmp(name, "xf")) {
        const size_t font = (size_t)fi_markup_number(markup, "fontId", 0);
        const long format = fi_markup_number(markup, "numFmtId", 0);
        FI_PUSH(own->arena, own->styles, own->style_count) = (cell_style){
            font < own->font_count && own->struck_fonts[font],
            (format >= FIRST_DATE_FORMAT && format <= LAST_DATE_FORMAT) ||
                fi_index_find(&own->date_formats, fi_markup_attribute(markup, "numFmtId"))};
    }
}

/* "C12" is row 11 and column 2. What is not given stays as it is. */
static void read_reference(fi_slice text, long *row, long *column)
{
    long letters = 0, number = 0;
    for (int i = 0; i < 4 && text.length && text.data[0] >= 'A' && text.data[0] <= 'Z';
         i++, text = fi_slice_after(text, 1))
        letters = letters * 26 + text.data[0] - 'A' + 1;
    *column = letters ? letters - 1 : *column;
    *row = fi_slice_number(text, 1, INT_MAX, &number) ? number - 1 : *row;
}

static void merge(excel *own, fi_slice range)
{
    long rows[2] = {-1, -1}, columns[2] = {-1, -1};
    fi_slice corner;
    for (size_t i = 0; i < 2 && fi_slice_next(&range, ':', &corner); i++)
        read_reference(corner, &rows[i], &columns[i]);
    fi_workbook_merge(&own->book, rows[0], columns[0], rows[1]);
}

static void open_element(fi_markup *markup, const char *name)
{
    excel *own = markup->data;
    markup->skip = !strcmp(name, "rPh") || !strcmp(name, "extLst");
    own->in_value = !strcmp(name, "v") || !strcmp(name, "t");
    own->is_struck =
        is_a_strike(markup, name) || (own->is_struck && !fi_name_is_among(name, "r si c"));
    if (!strcmp(name, "row")) {
        own->row = fi_markup_number(markup, "r", own->row + 2) - 1;
        own->column = -1;
    } else if (!strcmp(name, "c")) {
        const size_t style = (size_t)fi_markup_number(markup, "s", 0);
        const fi_slice type = fi_markup_attribute(markup, "t");
        own->column++;
        read_reference(fi_markup_attribute(markup, "r"), &own->row, &own->column);
        own->type = (char)(type.length == 1 ? type.data[0] : type.length ? 't' : 'n');
        own->style = style < own->style_count ? own->styles[style] : (cell_style){0};
    } else if (!strcmp(name, "mergeCell")) {
        merge(own, fi_markup_attribute(markup, "ref"));
    }
}

static void take_text(fi_markup *markup, fi_slice text)
{
    excel *own = markup->data;
    if (own->in_value)
        fi_page_add(&own->value, text, own->is_struck);
}

/* Excel writes a carriage return as "_x000D_". */
static const char *take_value(excel *own)
{
    static const char code[] = "_x000D_";
    const fi_slice value = fi_slice_trim(fi_buffer_slice(&own->value.text));
    char *text = value.length ? fi_arena_copy(own->arena, value) : NULL;
    for (char *at = text; at && (at = strstr(at, code));)
        memset(at, '\r', sizeof code - 1);
    own->value.text.length = 0;
    return text ? text : "";
}

/* A date is saved as a number of days, which would read as a count. */
static const char *date_of(fi_arena *arena, const char *days)
{
    enum { DAYS_BEFORE_1970 = 25569, LAST_DAY = 100000, SECONDS_A_DAY = 86400 };
    const long day = strtol(days, NULL, 10);
    const time_t when = day > 0 && day < LAST_DAY ? (day - DAYS_BEFORE_1970) * SECONDS_A_DAY : 0;
    struct tm date;
    if (day < DAYS_BEFORE_1970 || !when || !gmtime_r(&when, &date))
        return days;
    return fi_arena_print(arena, "%d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
                          date.tm_mday);
}

static const char *cell_text(excel *own, const char *value)
{
    enum { LONGEST_STRUCK = 400 };
    long index = 0;
    if (own->type == 's')
        value = fi_slice_number(fi_slice_of(value), 0, (long)own->strings.count - 1, &index)
                    ? own->strings.items[index]
                    : "#REF!";
    else if (own->type == 'b')
        value = *value == '1' ? "TRUE" : "FALSE";
    else if (own->type == 'n' && own->style.is_date)
        value = date_of(own->arena, value);
    return own->style.is_struck && *value
               ? fi_arena_print(own->arena, "~~%.*s~~", LONGEST_STRUCK, value)
               : value;
}

static void close_element(fi_markup *markup, const char *name)
{
    excel *own = markup->data;
    own->in_value = false;
    if (!strcmp(name, "si"))
        fi_names_add(&own->strings, own->arena, take_value(own));
    else if (!strcmp(name, "comment"))
        fi_names_add(&own->comments, own->arena, take_value(own));
    else if (!strcmp(name, "c") && own->value.text.length)
        fi_workbook_set(&own->book, own->row, own->column, cell_text(own, take_value(own)));
}

void fi_unpack_xlsx(fi_archive *archive, fi_part part)
{
    excel own = {&archive->arena, .book.arena = &archive->arena};
    const fi_markup cells = {open_element, close_element, take_text, .data = &own};
    fi_markup_read_member((fi_markup){open_index, .data = &own}, archive, "xl/workbook.xml");
    fi_markup_read_member((fi_markup){open_index, .data = &own}, archive,
                          "xl/_rels/workbook.xml.rels");
    fi_markup_read_member((fi_markup){open_style, .data = &own}, archive, "xl/styles.xml");
    fi_markup_read_member(cells, archive, "xl/sharedStrings.xml");
    for (size_t i = 0; i < own.names.count && !archive->fault && !archive->unpacker->refusal; i++) {
        const char *member = fi_index_find(&own.targets, fi_slice_of(own.ids.items[i]));
        if (!member || zip_name_locate(archive->zip, member, ZIP_FL_NOCASE) < 0)
            archive->fault = _("this workbook is damaged: one of its sheets is missing");
        own.row = -1;
        fi_workbook_add_sheet(&own.book, fi_slice_of(own.names.items[i]));
        fi_markup_read_member(cells, archive, member);
        fi_markup_read_member(cells, archive,
                              fi_arena_print(own.arena, "xl/comments%zu.xml", i + 1));
        fi_markup_read_member(cells, archive,
                              fi_arena_print(own.arena, "xl/comments/comment%zu.xml", i + 1));
    }
    fi_page_finish(&own.value, own.arena);
    if (archive->fault)
        return;
    fi_workbook_unpack(&own.book, archive->unpacker, part);
    fi_unpack_add_notes(archive->unpacker, part,
                        fi_slice_of(fi_names_join(&own.comments, own.arena, "\n")));
}
