/* One typed line: a comment, a label, a heading or a card. */
#include "base/find.h"
#include "base/language.h"
#include "read/typed.h"

#include <fi/csv.h>

#include <string.h>

static void follow_heading(fi_typed_reader *typed, fi_heading heading)
{
    fi_list_reader *reader = typed->reader;
    if (heading.kind == FI_ZONE_HEADING)
        fi_reader_enter(reader, heading.zone);
    else if (heading.kind == FI_GROUP_HEADING && reader->zone == FI_ASIDE)
        fi_reader_enter(reader, FI_MAIN); /* It is one group of cards among others. */
    fi_typed_note_heading(typed, heading);
}

static void read_comment(fi_typed_reader *typed, fi_slice line)
{
    fi_list_reader *reader = typed->reader;
    fi_heading heading = fi_heading_read(reader->set, line);
    /* "# Reserves (none yet)" may be a heading or a remark, so the sender is asked. */
    if (heading.remark.length && heading.zone != reader->zone)
        fi_reader_doubt(reader, FI_UNKNOWN_HEADING, _("put the heading on a line of its own"),
                        N_("\"%s\" is taken for a heading, though it may be only a remark"),
                        fi_reader_quote(reader, line))
            ->is_comment = true;
    if (heading.kind == FI_ZONE_HEADING || heading.kind == FI_GROUP_HEADING)
        follow_heading(typed, heading);
    else
        fi_reader_leave(reader, FI_LEFT_COMMENT, line);
    /* The writer gives the other zones their headings. */
    if (heading.kind != FI_ZONE_HEADING || heading.zone == FI_MAIN)
        fi_reader_remark(reader, line);
    else if (heading.remark.length)
        fi_reader_keep_comment(reader, fi_arena_copy(&reader->scratch, line));
}

/* "2 Arsenal" may be copies of a card that the set lacks; "10 Reserves" and "7 Ships:" are not. */
static bool may_be_a_card(const fi_card_line *card, fi_slice line)
{
    return card->quoted || (card->count_leads && !fi_slice_ends_with_any(line, ":sx") &&
                            !fi_slice_chop(&line, "deck") && !fi_slice_chop(&line, "board") &&
                            !fi_slice_chop(&line, "total") && !fi_slice_chop(&line, "card"));
}

static bool read_heading(fi_typed_reader *typed, fi_slice line, const char *comment)
{
    fi_list_reader *reader = typed->reader;
    fi_heading heading = fi_heading_read(reader->set, line);
    if (heading.kind == FI_NO_HEADING)
        return false;
    follow_heading(typed, heading);
    if (heading.remark.length) {
        fi_reader_leave(reader, FI_LEFT_LINE, heading.remark);
        fi_reader_keep_comment(
            reader, fi_arena_print(&reader->scratch, "# %.*s", (int)line.length, line.data));
    }
    if (heading.kind == FI_GROUP_HEADING)
        fi_reader_remark(reader, line);
    if (comment)
        fi_reader_keep_comment(reader, comment);
    return true;
}

/* A card's own name may hold a # or a //, so each place where a comment could start is tried. */
static fi_card_line read_card(fi_list_reader *reader, fi_slice *line, const char **comment)
{
    enum { MOST_TRIES = 4 };
    size_t first = fi_line_find_comment(*line, 0, false);
    size_t end = first;
    fi_card_line best = {0};
    for (size_t tries = 0, cut = first; tries < MOST_TRIES;
         tries++, cut = fi_line_find_comment(*line, cut + 2, false)) {
        fi_slice words = fi_line_unmark(
            &reader->scratch, fi_line_unbullet(fi_slice_trim(fi_slice_part(*line, 0, cut))));
        fi_card_line card = fi_card_line_read(reader->set, &reader->scratch, words);
        if (cut == first ||
            (!best.match.card && card.mark.length && words.data[words.length - 1] != ')') ||
            (card.match.quality == FI_MATCH_SPELT && fi_slice_has_any(card.name, "#/"))) {
            best = card;
            end = cut;
        }
        if (cut == line->length)
            break;
    }
    *comment = end < line->length ? fi_arena_copy(reader->arena, fi_slice_after(*line, end)) : NULL;
    *line = fi_line_unmark(&reader->scratch, fi_slice_trim(fi_slice_part(*line, 0, end)));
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

static bool is_struck_out(fi_slice line)
{
    line = fi_line_drop_comment(line);
    return fi_slice_has(line, "~~") && !fi_slice_has(line, "\\~");
}

/* A separator behind a backslash is part of a name, so its line is no row of cells. */
static bool escapes_a_separator(fi_slice line)
{
    line = fi_line_drop_comment(line);
    return fi_slice_has(line, "\\,") || fi_slice_has(line, "\\;") || fi_slice_has(line, "\\|");
}

static void keep_unsettled(fi_typed_reader *typed, fi_slice line, fi_zone zone, const char *comment)
{
    fi_list_reader *reader = typed->reader;
    const fi_list *list = reader->list;
    int heading = reader->heading_count ? reader->heading_lines[reader->heading_count - 1] : 0;
    const fi_unsettled unsettled = {
        fi_arena_copy(reader->arena, line),
        comment,
        zone,
        reader->line,
        (int)typed->blank_count,
        .is_first = !typed->started && !typed->unsettled_count,
        .under_heading =
            zone != reader->zone ||
            (heading && (!list->count || list->entries[list->count - 1].line < heading))};
    FI_PUSH(reader->arena, typed->unsettled, typed->unsettled_count) = unsettled;
}

static void read_card_line(fi_typed_reader *typed, fi_slice line, fi_zone zone)
{
    fi_list_reader *reader = typed->reader;
    const char *comment = NULL;
    fi_slice whole = line;
    long ordinal = take_ordinal(&line);
    fi_card_line card = read_card(reader, &line, &comment);
    bool in_sequence = ordinal <= 1 || ordinal == typed->ordinal + 1;
    typed->ordinal = ordinal ? ordinal : typed->ordinal;
    if (is_struck_out(whole)) {
        fi_reader_refuse_struck(reader, whole);
    } else if (!in_sequence && !card.count.length &&
               fi_heading_read(reader->set, line).kind != FI_ZONE_HEADING) {
        fi_reader_report(reader, FI_FAULT, FI_AMBIGUOUS_LINE,
                         _("\"%s\" starts with a number that may be a count or the line's own"),
                         fi_reader_quote(reader, whole))
            ->remedy = _("write a count without the dot");
    } else if (card.match.card && !card.mark.length) {
        if (!ordinal && zone == FI_MAIN && fi_typed_read_title(typed, &card, comment))
            return;
        fi_reader_add(reader, &card, zone, comment);
    } else if ((may_be_a_card(&card, line) || !read_heading(typed, line, comment)) &&
               (escapes_a_separator(whole) ||
                !fi_spreadsheet_read_loose_row(reader, line, zone, comment))) {
        if (!card.match.card &&
            (!card.count.length || fi_line_may_be_no_card(&reader->scratch, &card, line))) {
            keep_unsettled(typed, line, zone, comment);
            return;
        }
        fi_reader_add(reader, &card, zone, comment);
    }
    typed->started = true;
}

/* The value of "Label: value", or of a spreadsheet's "Label,value". */
static fi_slice label_value(fi_list_reader *reader, fi_label label, const char **comment)
{
    if (label.sign == ':' && fi_slice_starts_with_any(label.rest, ",;")) {
        label.sign = label.rest.data[0];
        label.rest = fi_slice_after(label.rest, 1);
    }
    if (label.sign == ',' || label.sign == ';') {
        fi_names cells = fi_csv_read_row(&reader->scratch, &label.rest, label.sign);
        for (size_t i = 1; i < cells.count; i++)
            fi_reader_leave(reader, FI_LEFT_LINE, fi_slice_of(cells.items[i]));
        return fi_slice_of(cells.items[0]);
    }
    size_t end = fi_line_find_comment(label.rest, 0, true);
    if (end < label.rest.length)
        *comment = fi_arena_copy(&reader->scratch, fi_slice_after(label.rest, end));
    return fi_line_unmark(&reader->scratch, fi_slice_trim(fi_slice_part(label.rest, 0, end)));
}

/* On a form, "Name:" above "Deck:" is the player's. */
static void name_the_list(fi_list_reader *reader, fi_slice name, bool is_a_card)
{
    fi_list *list = reader->list;
    if (list->name && !list->player) {
        list->player = list->name;
        list->name = NULL;
    }
    fi_reader_set(reader, FI_WORD_NAME, name);
    fi_reader_leave(reader, is_a_card ? FI_LEFT_LINE : FI_LEFT_FIELD, name);
}

/* "SB:" is for one line, but "Reserves: 2 Pod" may head the lines below it too. */
static void read_labelled_card(fi_typed_reader *typed, fi_label label, fi_zone zone)
{
    enum { ABBREVIATION = 2 };
    fi_list_reader *reader = typed->reader;
    fi_slice rest = fi_slice_trim(typed->rest), next = fi_slice_of("");
    read_card_line(typed, label.rest, zone);
    fi_slice_next(&rest, '\n', &next);
    if (label.words.length > ABBREVIATION && !fi_slice_has_any(next, ":") &&
        fi_text_count_cards(reader->set, next, NULL))
        fi_reader_leave(reader, FI_LEFT_LINE, label.words);
}

/* "SB: 2 Pod", "Reserves: none" and "Arsenal: Night Shift". */
static bool read_zone_label(fi_typed_reader *typed, fi_label label, fi_slice value,
                            const char **comment)
{
    fi_list_reader *reader = typed->reader;
    fi_heading heading = fi_heading_read(reader->set, label.words);
    if (heading.kind != FI_ZONE_HEADING || !value.length || fi_slice_starts_with_any(value, "#/"))
        return false;
    fi_card_line card = fi_card_line_read(reader->set, &reader->scratch, value);
    fi_heading sized = fi_heading_read(
        reader->set,
        fi_slice_of(fi_arena_print(&reader->scratch, "%.*s %.*s", (int)label.words.length,
                                   label.words.data, (int)value.length, value.data)));
    bool is_size = !card.match.card && sized.kind == FI_ZONE_HEADING && sized.number != FI_UNKNOWN;
    /* Right under "Main: 30", "Reserves: 10" only sums the list up. */
    if (fi_word_means(fi_text_key(&reader->scratch, value), FI_WORD_NONE) ||
        (is_size && reader->headed & FI_IN(FI_MAIN) && !reader->list->count))
        return true;
    if (is_size) {
        follow_heading(typed, sized);
    } else if (heading.zone == FI_MAIN && !typed->started && !card.count_leads &&
               !(card.match.card && card.count.length)) {
        name_the_list(reader, value, card.match.card);
    } else {
        *comment = NULL;
        read_labelled_card(typed, label, heading.zone);
    }
    return true;
}

static bool read_label(fi_typed_reader *typed, fi_slice line)
{
    fi_list_reader *reader = typed->reader;
    fi_label label = fi_label_read(&reader->scratch, line);
    bool may_be_zone = label.meaning == FI_MEANINGS || label.meaning == FI_WORD_SIDE;
    if (label.meaning == FI_MEANINGS &&
        (label.sign != ':' || fi_heading_read(reader->set, label.words).kind != FI_ZONE_HEADING))
        return false;
    const char *comment = NULL;
    fi_slice value = label_value(reader, label, &comment);
    if (label.meaning == FI_WORD_SIDE)
        may_be_zone = !value.length || fi_slice_starts_with_any(value, FI_DIGITS "(") ||
                      fi_card_line_read(reader->set, &reader->scratch, value).match.card;
    if (may_be_zone ? label.sign != ':' || !read_zone_label(typed, label, value, &comment)
                    : fi_card_line_read(reader->set, &reader->scratch, line).match.card != NULL)
        return false;
    if (!may_be_zone)
        fi_reader_set(reader, label.meaning, value);
    /* The writer has no other place for these. */
    if (label.meaning > FI_WORD_SIDE && label.meaning < FI_WORD_TO_CHECK)
        fi_reader_remark(reader, line);
    else if (comment)
        fi_reader_keep_comment(reader, comment);
    return true;
}

void fi_typed_read_line(fi_typed_reader *typed, fi_slice line)
{
    fi_slice marked = line;
    fi_slice bare = fi_line_unbullet(line);
    /* The comma of "Hello," stays, since it tells prose from a name. */
    line = fi_slice_after(line, (size_t)(bare.data - line.data));
    if (fi_line_is_comment(bare)) {
        read_comment(typed, line);
    } else if (bare.length && !read_label(typed, line)) {
        if (fi_slice_has(line, "](") || fi_slice_skip(&marked, "- [ ]") ||
            fi_slice_skip(&marked, "- [x]"))
            typed->reader->list->would_lose = "links or check boxes";
        read_card_line(typed, line, typed->reader->zone);
    }
}
