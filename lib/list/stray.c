#include "list/reader.h"

#include <stdlib.h>
#include <string.h>

/* A search for a near name costs a pass over the set, so a file of junk gets only so many. */
enum { MOST_SEARCHES = 100, MOST_WORDS = 8 };

static bool is_near_a_card(const fi_list_reader *reader, const fi_stray *stray)
{
    return fi_cardset_suggest(reader->set, reader->arena,
                              fi_reader_quote(reader, stray->card.name)) != NULL;
}

static bool reads_as_prose(const fi_stray *stray)
{
    size_t words = 1;
    for (size_t i = 1; i < stray->text.length; i++)
        words += stray->text.data[i] == ' ' && stray->text.data[i - 1] != ' ';
    return !stray->card.quoted &&
           (words > MOST_WORDS || fi_slice_ends_with_any(stray->text, words > 2 ? ",.?" : ",") ||
            fi_slice_has_any(stray->text, "<>{}=@") ||
            memmem(stray->text.data, stray->text.length, "\uFFFD", 3));
}

/* In a partial set an unknown name may well be a card, so one line without a count casts doubt. */
static bool cards_have_counts(const fi_list_reader *reader, size_t strays)
{
    if (reader->set->complete)
        return reader->counted > reader->uncounted;
    return reader->counted && !reader->uncounted && strays == 1;
}

static bool is_title(const fi_list_reader *reader, const fi_stray *stray, size_t strays)
{
    if (stray->above_header || (stray->opens_mail && (stray->is_first || reads_as_prose(stray) ||
                                                      fi_slice_ends_with_any(stray->text, ":!"))))
        return true;
    return stray->is_first && stray->above_blank && cards_have_counts(reader, strays) &&
           (!stray->card.count.length || reader->leading_counts);
}

static void take_as_title(fi_list_reader *reader, const fi_stray *stray)
{
    fi_slice title = fi_line_unbullet(stray->text);
    if (stray->card.quoted && !stray->card.count.length)
        title = stray->card.name;
    fi_slice_chop(&title, ":");
    if (stray->is_first && !stray->opens_mail && !reader->list->name) {
        reader->list->name = fi_text_line(reader->arena, fi_slice_trim(title));
        reader->list->last_header_line = reader->list->last_header_line > stray->line
                                             ? reader->list->last_header_line
                                             : stray->line;
    } else {
        fi_reader_ignore(reader, title);
        reader->list->unkept = "lines that are no cards";
    }
}

static void keep_as_comment(fi_list_reader *reader, const fi_stray *stray)
{
    fi_reader_remark(reader,
                     fi_slice_of(fi_arena_print(reader->arena, "# %.*s", (int)stray->text.length,
                                                stray->text.data)));
}

static void take_as_heading(fi_list_reader *reader, const fi_stray *stray)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_WARNING, FI_UNKNOWN_HEADING,
                    stray->line,
                    "\"%s\" is no known heading, so its cards count with those above it",
                    fi_reader_quote(reader, stray->text))
        ->remedy = "put # before it, or write Reserves: if that is meant";
    keep_as_comment(reader, stray);
}

/* The last blank line above the cards, if they all put their counts first; or else 0. */
static int end_of_form(const fi_list_reader *reader)
{
    const fi_list *list = reader->list;
    int end = 0;
    if (!list->count || reader->leading_counts != list->count)
        return 0;
    for (size_t i = 0; i < list->remark_count && list->remarks[i].line < list->entries->line; i++)
        end = *list->remarks[i].text ? end : list->remarks[i].line;
    return end;
}

static void take_as_field(fi_list_reader *reader, const fi_stray *stray)
{
    reader->line = stray->line;
    reader->zone = stray->zone;
    fi_reader_ignore(reader, stray->text);
    keep_as_comment(reader, stray);
    if (stray->comment)
        fi_reader_keep_comment(reader, stray->comment);
}

/* Where the other lines put their counts first, "Units (20)" and "Area 51" are hardly 20 and 51
 * copies. A complete set refuses the name anyway. */
static bool has_odd_count(const fi_list_reader *reader, const fi_stray *stray, bool others_trail)
{
    enum { FEW_COPIES = 4 };
    long count = 0;
    return stray->card.count_is_bare && !reader->set->complete && !others_trail &&
           fi_count_read(stray->card.count, &count) && count > FEW_COPIES;
}

static void settle(fi_list_reader *reader, const fi_stray *stray, bool near, bool title,
                   bool others_trail)
{
    reader->line = stray->line;
    reader->zone = stray->zone;
    bool heading = fi_slice_ends_with_any(stray->text, ":");
    if (!title && has_odd_count(reader, stray, others_trail)) {
        fi_reader_refuse(reader, FI_AMBIGUOUS_LINE, stray->text,
                         "ends in a number that may be a count, or part of a name or a heading",
                         "write a count first, or put # before a heading");
        return;
    }
    if (near || !(title || heading || reads_as_prose(stray))) {
        if (!stray->card.count.length && !reader->set->complete &&
            reader->counted > reader->uncounted)
            fi_findings_add(&reader->list->findings, reader->arena, FI_WARNING, FI_NO_COUNT,
                            stray->line, "\"%s\" has no count, and is taken for one card",
                            fi_reader_quote(reader, stray->text))
                ->remedy = "put # before it if it is none";
        fi_reader_add(reader, &stray->card, stray->zone, stray->comment);
        return;
    }
    if (stray->comment)
        fi_reader_keep_comment(reader, stray->comment);
    if (title)
        take_as_title(reader, stray);
    else if (heading)
        take_as_heading(reader, stray);
    else
        fi_reader_refuse(reader, FI_BAD_LINE, stray->text, "is not a card",
                         "put # before it if it is a comment");
}

static int compare_entries(const void *one, const void *other)
{
    const fi_entry *first = one;
    const fi_entry *second = other;
    return first->line != second->line ? first->line - second->line
                                       : (int)first->zone - (int)second->zone;
}

static int compare_remarks(const void *one, const void *other)
{
    return ((const fi_remark *)one)->line - ((const fi_remark *)other)->line;
}

static bool is_no_list(const fi_list_reader *reader, const fi_stray *strays, size_t count)
{
    size_t prose = 0;
    if (reader->list->count || reader->list->findings.count || strays[0].above_header)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (strays[i].card.count.length ||
            (i < MOST_SEARCHES && is_near_a_card(reader, &strays[i])))
            return false;
        prose += reads_as_prose(&strays[i]);
    }
    return reader->set->complete || prose * 2 > count;
}

void fi_strays_settle(fi_list_reader *reader, const fi_stray *strays, size_t count)
{
    fi_list *list = reader->list;
    if (!count)
        return;
    if (is_no_list(reader, strays, count)) {
        reader->line = strays[0].line;
        fi_reader_refuse(reader, FI_BAD_LINE, strays[0].text,
                         "is not a card, and nor is any other line",
                         "a list has lines such as \"2 Pod\"");
        return;
    }
    size_t numbered = 0;
    for (size_t i = 0; i < count; i++)
        numbered += strays[i].card.count_is_bare;
    bool others_trail = reader->counted > reader->leading_counts ||
                        (!reader->leading_counts && numbered * 2 > count + reader->uncounted);
    int form_end = end_of_form(reader);
    for (size_t i = 0; i < count; i++) {
        bool near = i < MOST_SEARCHES && is_near_a_card(reader, &strays[i]);
        if (!near && strays[i].may_be_field && strays[i].line < form_end)
            take_as_field(reader, &strays[i]);
        else
            settle(reader, &strays[i], near, is_title(reader, &strays[i], count), others_trail);
    }
    if (list->count)
        qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    if (list->remark_count)
        qsort(list->remarks, list->remark_count, sizeof *list->remarks, compare_remarks);
}
