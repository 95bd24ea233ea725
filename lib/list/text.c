/* A list that is typed or saved from a spreadsheet, line by line. */
#include "cards/private.h"
#include "list/reader.h"

#include <fi/csv.h>

#include <string.h>

typedef struct {
    fi_list_reader *reader;
    fi_slice rest;
    fi_list_table table;
    fi_stray *strays;
    size_t stray_count;
    bool started;    /* a card, a heading or a stray has been read */
    bool title_open; /* nothing but labels has followed the first stray */
    long ordinal;    /* of the last numbered line */
    long sizes[FI_ZONES], size_at_heading;
    size_t summed;
    struct stated_total {
        long stated, since_heading;
        int line;
    } * totals;
    size_t total_count;
} text_reader;

/* "2 Pod", exactly as the toolkit writes it, needs none of the rest of this file. */
static bool read_plain_line(fi_list_reader *reader, fi_slice line)
{
    if (line.length < 3 || line.data[0] < '1' || line.data[0] > '9' || line.data[1] != ' ' ||
        fi_cardset_may_lead_with(reader->set, line.data[0] - '0'))
        return false;
    const fi_card *card = fi_cardset_find_verbatim(reader->set, fi_slice_after(line, 2));
    if (!card)
        return false;
    FI_PUSH(reader->arena, reader->list->entries, reader->list->count) =
        (fi_entry){card, line.data[0] - '0', reader->zone, reader->line, NULL};
    reader->counted++;
    reader->leading_counts++;
    return true;
}

static long size_so_far(text_reader *text)
{
    const fi_list *list = text->reader->list;
    for (; text->summed < list->count; text->summed++)
        text->sizes[list->entries[text->summed].zone] += list->entries[text->summed].count;
    return text->sizes[FI_MAIN] + text->sizes[FI_RESERVES] + text->sizes[FI_ASIDE];
}

static void follow_heading(text_reader *text, fi_heading heading)
{
    fi_list_reader *reader = text->reader;
    if (heading.kind == FI_ZONE_HEADING)
        reader->zone = heading.zone;
    else if (reader->zone == FI_ASIDE) /* It is one group of cards among others. */
        reader->zone = FI_MAIN;
    text->size_at_heading = size_so_far(text);
}

static void read_comment(text_reader *text, fi_slice line)
{
    fi_list_reader *reader = text->reader;
    fi_heading heading = fi_heading_read(reader->set, reader->arena, line);
    bool is_zone = heading.kind == FI_ZONE_HEADING;
    if (is_zone || heading.kind == FI_GROUP_HEADING)
        follow_heading(text, heading);
    /* The writer gives the other zones their headings. */
    if (!is_zone || heading.zone == FI_MAIN)
        fi_reader_remark(reader, line);
}

/* "2 Arsenal" may be copies of a card that the set lacks; "10 Reserves" and "7 Ships:" are not. */
static bool may_be_a_card(const fi_card_line *card, fi_slice line)
{
    if (card->quoted)
        return true;
    return card->count_leads && !fi_slice_ends_with_any(line, ":sx") &&
           !fi_slice_chop(&line, "deck") && !fi_slice_chop(&line, "board") &&
           !fi_slice_chop(&line, "total") && !fi_slice_chop(&line, "card");
}

static bool read_heading(text_reader *text, fi_slice line, const char *comment)
{
    fi_list_reader *reader = text->reader;
    fi_heading heading = fi_heading_read(reader->set, reader->arena, line);
    if (heading.kind == FI_NO_HEADING ||
        (heading.kind == FI_DOUBTFUL_HEADING && !fi_slice_ends_with_any(line, ":")))
        return false;
    if (heading.kind == FI_DOUBTFUL_HEADING)
        fi_reader_refuse(reader, FI_BAD_LINE, line,
                         "leaves it open whether the cards under it count",
                         "write Reserves: or Arsenal:");
    else if (heading.kind != FI_TOTAL_HEADING)
        follow_heading(text, heading);
    else if (heading.number != FI_UNKNOWN)
        FI_PUSH(reader->arena, text->totals, text->total_count) = (struct stated_total){
            heading.number, size_so_far(text) - text->size_at_heading, reader->line};
    if (heading.kind == FI_GROUP_HEADING)
        fi_reader_remark(reader,
                         comment ? fi_slice_of(fi_arena_print(reader->arena, "%.*s  %s",
                                                              (int)line.length, line.data, comment))
                                 : line);
    else if (comment)
        fi_reader_remark(reader, fi_slice_of(fi_arena_print(reader->arena, "# Note: %s",
                                                            comment + strspn(comment, "#/ "))));
    return true;
}

/* A card's own name may hold a # or a //, so each place where a comment could start is tried. */
static fi_card_line read_card(const fi_list_reader *reader, fi_slice *line, const char **comment)
{
    enum { MOST_TRIES = 4 };
    size_t first = fi_line_find_comment(*line, 0, false);
    size_t end = first;
    fi_card_line best = {0};
    for (size_t tries = 0, cut = first; tries < MOST_TRIES;
         tries++, cut = fi_line_find_comment(*line, cut + 2, false)) {
        fi_slice words = fi_line_unmark(
            reader->arena, fi_line_unbullet(fi_slice_trim(fi_slice_part(*line, 0, cut))));
        fi_card_line card = fi_card_line_read(reader->set, reader->arena, words);
        if (cut == first ||
            (card.match.quality == FI_MATCH_SPELT && fi_slice_has_any(card.name, "#/"))) {
            best = card;
            end = cut;
        }
        if (cut == line->length)
            break;
    }
    *comment = end < line->length ? fi_arena_copy(reader->arena, fi_slice_after(*line, end)) : NULL;
    *line = fi_line_unmark(reader->arena, fi_slice_trim(fi_slice_part(*line, 0, end)));
    return best;
}

/* Takes "3." off a numbered line, and returns it; 0 if there is none. */
static long take_ordinal(fi_slice *line)
{
    size_t digits = 0;
    long ordinal = 0;
    while (fi_slice_starts_with_any(fi_slice_after(*line, digits), FI_DIGITS))
        digits++;
    fi_slice rest = fi_slice_after(*line, digits);
    if (!fi_slice_starts_with_any(rest, ".)") ||
        !fi_slice_starts_with_any(fi_slice_after(rest, 1), " \t") ||
        !fi_slice_number(fi_slice_part(*line, 0, digits), 1, INT_MAX, &ordinal))
        return 0;
    *line = fi_slice_trim(fi_slice_after(rest, 1));
    return ordinal;
}

static void keep_stray(text_reader *text, const fi_card_line *card, fi_slice line, fi_zone zone,
                       const char *comment)
{
    FI_PUSH(text->reader->arena, text->strays, text->stray_count) =
        (fi_stray){*card, line, comment, zone, text->reader->line, .is_first = !text->started};
}

static void read_card_line(text_reader *text, fi_slice line, fi_zone zone)
{
    fi_list_reader *reader = text->reader;
    const char *comment = NULL;
    fi_slice whole = line;
    long ordinal = take_ordinal(&line);
    fi_card_line card = read_card(reader, &line, &comment);
    bool in_sequence = ordinal <= 1 || ordinal == text->ordinal + 1;
    text->ordinal = ordinal ? ordinal : text->ordinal;
    if (!in_sequence && !card.count.length)
        fi_reader_refuse(reader, FI_AMBIGUOUS_LINE, whole,
                         "starts with a number that may be a count or the line's own",
                         "write a count without the dot");
    else if (card.match.card)
        fi_reader_add(reader, &card, zone, comment);
    else if ((!may_be_a_card(&card, line) && read_heading(text, line, comment)) ||
             (!comment && fi_table_read_loose_row(reader, line)))
        return;
    else if (card.count.length && (text->started || !card.count_is_bare))
        fi_reader_add(reader, &card, zone, comment);
    else
        keep_stray(text, &card, line, zone, comment);
}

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

/* "SB: 2 Pod", "Reserves: none" and "Arsenal: Night Shift". */
static bool read_zone_label(text_reader *text, fi_slice label, fi_slice rest, fi_slice value)
{
    fi_list_reader *reader = text->reader;
    fi_heading heading = fi_heading_read(reader->set, reader->arena, label);
    if (heading.kind != FI_ZONE_HEADING || !value.length || fi_slice_starts_with_any(value, "#/"))
        return false;
    fi_card_line card = fi_card_line_read(reader->set, reader->arena, value);
    const char *key = fi_text_key(reader->arena, value);
    fi_slice number = fi_slice_of(key + strspn(key, FI_DIGITS));
    if (!card.match.card &&
        (!number.length || fi_is_one_of(number.data, "none aucune aucun no na card cards cartes")))
        follow_heading(text, heading);
    else if (heading.zone == FI_MAIN && !card.count_leads && !text->started)
        fi_reader_set(reader, FI_LABEL_NAME, value);
    else
        read_card_line(text, fi_slice_trim(rest), heading.zone);
    return true;
}

static bool read_label(text_reader *text, fi_slice line)
{
    enum { LONGEST_LABEL = 32 };
    fi_list_reader *reader = text->reader;
    size_t length = 0;
    while (length < line.length && length < LONGEST_LABEL && !strchr(":=,;\t", line.data[length]))
        length++;
    fi_slice words = fi_slice_part(line, 0, length);
    fi_slice rest = fi_slice_after(line, length + 1);
    if (length == line.length || length == LONGEST_LABEL ||
        fi_slice_starts_with_any(words, FI_DIGITS))
        return false;
    const char *comment = NULL;
    fi_slice value = label_value(reader, rest, line.data[length], &comment);
    fi_label label = fi_label_of(fi_text_key(reader->arena, words));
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
        fi_reader_remark(reader, fi_slice_of(fi_arena_print(reader->arena, "# Note: %s",
                                                            comment + strspn(comment, "#/ "))));
    return true;
}

static bool is_comment(fi_slice line)
{
    fi_slice rest = line;
    return fi_slice_skip(&rest, "#") || fi_slice_skip(&rest, "//") ||
           fi_slice_skip(&rest, "http://") || fi_slice_skip(&rest, "https://") ||
           (fi_slice_skip(&rest, "<!--") && fi_slice_chop(&rest, "-->"));
}

static void read_words(text_reader *text, fi_slice line)
{
    fi_slice bare = fi_line_unbullet(line);
    if (is_comment(bare)) {
        read_comment(text, fi_slice_part(line, (size_t)(bare.data - line.data), line.length));
        return;
    }
    /* The comma of "Hello," stays, since it tells prose from a name. */
    line = fi_slice_after(line, (size_t)(bare.data - line.data));
    if (!bare.length || read_label(text, line))
        return;
    bool first = !text->started;
    read_card_line(text, line, text->reader->zone);
    text->title_open = first && text->stray_count;
    text->started = true;
}

static void read_blank(text_reader *text)
{
    const fi_list *list = text->reader->list;
    const fi_remark *last = list->remark_count ? &list->remarks[list->remark_count - 1] : NULL;
    if (text->title_open)
        text->strays[0].above_blank = true;
    if (!last || *last->text || (list->count && list->entries[list->count - 1].line > last->line))
        fi_reader_remark(text->reader, fi_slice_of(""));
}

/* `row` is the rest of the file from this line on, since a quoted cell may span lines. */
static void read_row(text_reader *text, fi_slice row)
{
    fi_list_reader *reader = text->reader;
    const char *start = row.data;
    fi_names cells = fi_csv_read_row(reader->arena, &row, text->table.separator);
    fi_slice words = fi_table_read_row(&text->table, reader, &cells);
    if (words.length)
        read_words(text, fi_line_normalise(reader->arena, words));
    for (const char *at = start; at + 1 < row.data; at++)
        reader->line += *at == '\n';
    text->rest = row;
}

/* A spreadsheet's #REF! or #N/A is no comment. */
static bool is_cell_error(fi_slice line)
{
    return fi_slice_skip(&line, "#") && fi_slice_starts_with_any(line, "DNRSV") &&
           fi_slice_has_any(fi_slice_part(line, 0, 8), "!/?");
}

static void read_line(text_reader *text, fi_slice raw, fi_slice from_here)
{
    fi_list_reader *reader = text->reader;
    fi_slice line = fi_line_normalise(reader->arena, raw);
    fi_slice hint = line;
    char separator = text->table.separator;
    if (fi_line_is_ornament(line) || (fi_slice_skip(&hint, "sep=") && hint.length <= 1)) {
        read_blank(text);
    } else if (fi_table_read_header(&text->table, reader, raw, text->rest)) {
        for (size_t i = 0; !reader->list->count && i < text->stray_count; i++)
            text->strays[i].above_header = true;
        text->started = true;
    } else if (separator && memchr(raw.data, separator, raw.length) &&
               (!is_comment(line) || is_cell_error(line))) {
        read_row(text, from_here);
    } else {
        read_words(text, line);
    }
}

static void check_totals(const text_reader *text)
{
    fi_list *list = text->reader->list;
    long main = fi_list_size(list, FI_MAIN);
    long all = main + fi_list_size(list, FI_RESERVES) + fi_list_size(list, FI_ASIDE);
    for (size_t i = 0; i < text->total_count; i++) {
        const struct stated_total *total = &text->totals[i];
        if (total->stated == main || total->stated == all || total->stated == total->since_heading)
            continue;
        fi_finding *finding =
            fi_findings_add(&list->findings, text->reader->arena, FI_WARNING, FI_TOTAL_MISMATCH,
                            total->line, "the total says %ld, but the arsenal has %ld card%s",
                            total->stated, main, fi_plural(main));
        finding->remedy = "look for a missing or doubled line";
        fi_finding_set_figures(finding, main, total->stated);
    }
}

void fi_read_text_list(fi_list_reader *reader, fi_slice contents)
{
    text_reader text = {.reader = reader, .rest = contents};
    fi_slice from_here = contents;
    for (fi_slice line; fi_slice_next(&text.rest, '\n', &line);
         reader->line++, from_here = text.rest) {
        if (!text.table.separator && read_plain_line(reader, line)) {
            text.started = true;
            text.title_open = false;
        } else {
            read_line(&text, line, from_here);
        }
    }
    fi_strays_settle(reader, text.strays, text.stray_count);
    if (text.total_count && !fi_findings_count(&reader->list->findings, FI_FAULT))
        check_totals(&text);
}
