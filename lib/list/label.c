/* Lines that open with a label. */
#include "list/typed.h"

#include <fi/csv.h>

#include <string.h>

/* The value of "Label: value", or of a spreadsheet's "Label,value". */
static fi_slice label_value(const fi_list_reader *reader, fi_slice rest, char sign,
                            const char **comment)
{
    rest = fi_slice_trim(rest);
    (void)(fi_slice_skip(&rest, "**") || fi_slice_skip(&rest, "__"));
    if (sign == ':' && fi_slice_starts_with_any(rest, ",;")) {
        sign = rest.data[0];
        rest = fi_slice_after(rest, 1);
    }
    if (sign == ',' || sign == ';')
        return fi_slice_of(fi_csv_read_row(reader->arena, &rest, sign).items[0]);
    size_t end = fi_line_find_comment(rest, 0, true);
    *comment = end < rest.length ? fi_arena_copy(reader->arena, fi_slice_after(rest, end)) : NULL;
    return fi_line_unmark(reader->arena, fi_slice_trim(fi_slice_part(rest, 0, end)));
}

/* On a form, "Name:" above "Deck:" is the player's. */
static void name_the_list(fi_list_reader *reader, fi_slice name)
{
    fi_list *list = reader->list;
    if (list->name && !list->player) {
        list->player = list->name;
        list->name = NULL;
    }
    fi_reader_set(reader, FI_LABEL_NAME, name);
}

/* "SB: 2 Pod", "Reserves: none" and "Arsenal: Night Shift". */
static bool read_zone_label(text_reader *text, fi_slice label, fi_slice rest, fi_slice value)
{
    fi_list_reader *reader = text->reader;
    fi_heading heading = fi_heading_read(reader->set, label);
    if (heading.kind != FI_ZONE_HEADING || !value.length || fi_slice_starts_with_any(value, "#/"))
        return false;
    fi_card_line card = fi_card_line_read(reader->set, reader->arena, value);
    const char *key = fi_text_key(reader->arena, value);
    fi_slice number = fi_slice_of(key + strspn(key, FI_DIGITS));
    bool is_size =
        !card.match.card && (!number.length || fi_is_one_of(number.data, "card cards cartes"));
    /* Right under "Main: 30", "Reserves: 10" only sums the list up. */
    if (fi_is_one_of(key, "0 none aucune aucun no na") ||
        (is_size && text->has_main_heading && !reader->list->count))
        return true;
    if (is_size)
        fi_typed_follow_heading(text, heading);
    else if (heading.zone == FI_MAIN && !card.count_leads && !text->started)
        name_the_list(reader, value);
    else
        fi_typed_read_card_line(text, fi_slice_trim(rest), heading.zone);
    return true;
}

bool fi_typed_read_label(text_reader *text, fi_slice line)
{
    enum { LONGEST_LABEL = 32 };
    fi_list_reader *reader = text->reader;
    size_t length = 0;
    while (length < line.length && length < LONGEST_LABEL && !strchr(":=,;\t", line.data[length]) &&
           !(length && line.data[length] == '-' && line.data[length - 1] == ' '))
        length++;
    fi_slice words = fi_slice_part(line, 0, length);
    fi_slice rest = fi_slice_after(line, length + 1);
    if (length == line.length || length == LONGEST_LABEL ||
        fi_slice_starts_with_any(words, FI_DIGITS))
        return false;
    const char *comment = NULL;
    fi_slice value = label_value(reader, rest, line.data[length], &comment);
    const char *key = fi_text_key(reader->arena, words);
    fi_label label = fi_label_of(key);
    text->is_mail |= fi_is_one_of(key, "from subject objet");
    if (label == FI_NO_LABEL || (label == FI_LABEL_SIDE &&
                                 (!value.length || fi_slice_starts_with_any(value, FI_DIGITS "("))))
        return line.data[length] == ':' && read_zone_label(text, words, rest, value);
    if (fi_card_line_read(reader->set, reader->arena, line).match.card)
        return false;
    if (label == FI_LABEL_OTHER)
        fi_reader_remark(reader, line);
    else
        fi_reader_set(reader, label, value);
    if (comment && label != FI_LABEL_OTHER)
        fi_reader_keep_comment(reader, comment);
    return true;
}
