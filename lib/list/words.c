/* One typed line: a comment, a heading or a card. */
#include "list/typed.h"

#include <string.h>

static long size_so_far(text_reader *text)
{
    const fi_list *list = text->reader->list;
    for (; text->summed < list->count; text->summed++)
        text->sizes[list->entries[text->summed].zone] += list->entries[text->summed].count;
    return text->sizes[FI_MAIN] + text->sizes[FI_RESERVES] + text->sizes[FI_ASIDE];
}

void fi_typed_follow_heading(text_reader *text, fi_heading heading)
{
    fi_list_reader *reader = text->reader;
    text->has_main_heading |= heading.kind == FI_ZONE_HEADING && heading.zone == FI_MAIN;
    if (heading.kind == FI_ZONE_HEADING)
        reader->zone = heading.zone;
    else if (reader->zone == FI_ASIDE) /* It is one group of cards among others. */
        reader->zone = FI_MAIN;
    text->size_at_heading = size_so_far(text);
}

static bool reads_as_heading(fi_slice comment)
{
    enum { MOST_SPACES = 3 };
    size_t spaces = 0;
    for (size_t i = 0; i < comment.length; i++)
        spaces += comment.data[i] == ' ';
    return spaces <= MOST_SPACES && !memmem(comment.data, comment.length, ": ", 2);
}

static void read_comment(text_reader *text, fi_slice line)
{
    fi_list_reader *reader = text->reader;
    fi_heading heading = fi_heading_read(reader->set, line);
    bool is_zone = heading.kind == FI_ZONE_HEADING;
    if (is_zone || heading.kind == FI_GROUP_HEADING)
        fi_typed_follow_heading(text, heading);
    if (heading.kind == FI_DOUBTFUL_HEADING && reader->zone == FI_MAIN && reader->list->count &&
        reads_as_heading(line))
        fi_findings_add(&reader->list->findings, reader->arena, FI_WARNING, FI_UNKNOWN_HEADING,
                        reader->line,
                        "\"%s\" is only a comment, so the cards below it count in the arsenal",
                        fi_reader_quote(reader, line))
            ->remedy = "write Reserves: if they should not";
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
    fi_heading heading = fi_heading_read(reader->set, line);
    if (heading.kind == FI_NO_HEADING ||
        (heading.kind == FI_DOUBTFUL_HEADING && !fi_slice_ends_with_any(line, ":")))
        return false;
    if (heading.kind == FI_DOUBTFUL_HEADING)
        fi_reader_refuse(reader, FI_BAD_LINE, line,
                         "leaves it open whether the cards under it count",
                         "write Reserves: or Arsenal:");
    else if (heading.kind != FI_TOTAL_HEADING)
        fi_typed_follow_heading(text, heading);
    else if (heading.number != FI_UNKNOWN)
        FI_PUSH(reader->arena, text->totals, text->total_count) = (struct stated_total){
            heading.number, size_so_far(text) - text->size_at_heading, reader->line};
    if (heading.kind == FI_GROUP_HEADING)
        fi_reader_remark(reader,
                         comment ? fi_slice_of(fi_arena_print(reader->arena, "%.*s  %s",
                                                              (int)line.length, line.data, comment))
                                 : line);
    else if (comment)
        fi_reader_keep_comment(reader, comment);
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

/* The number in "Area 51", "Units (20)" or an opening "2026 Winter Cup". */
static bool may_be_no_count(const text_reader *text, const fi_card_line *card)
{
    enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };
    long year = 0;
    return card->count_is_bare || (!text->started && !card->quoted &&
                                   fi_slice_number(card->count, FIRST_YEAR, LAST_YEAR, &year));
}

static bool may_be_field(const text_reader *text, const fi_card_line *card, fi_slice line)
{
    enum { MOST_FIELDS = 12 };
    /* Only a complete set can tell that it is no card. */
    return text->reader->set->complete && !fi_slice_has_any(card->name, ":") &&
           !text->reader->list->count && text->stray_count < MOST_FIELDS && card->count.length &&
           !card->count_leads && !card->quoted && fi_slice_has_any(line, ":");
}

static void keep_stray(text_reader *text, const fi_card_line *card, fi_slice line, fi_zone zone,
                       const char *comment)
{
    FI_PUSH(text->reader->arena, text->strays, text->stray_count) =
        (fi_stray){*card,
                   line,
                   comment,
                   zone,
                   text->reader->line,
                   .is_first = !text->started,
                   .opens_mail = text->is_mail && !text->reader->list->count,
                   .may_be_field = may_be_field(text, card, line)};
}

/* A heading, or a row of cells. */
static bool read_as_no_card(text_reader *text, const fi_card_line *card, fi_slice line,
                            const char *comment)
{
    return (!may_be_a_card(card, line) && read_heading(text, line, comment)) ||
           (!comment && fi_table_read_loose_row(text->reader, line));
}

static bool is_struck_out(fi_slice line)
{
    line.length = fi_line_find_comment(line, 0, false);
    return memmem(line.data, line.length, "~~", 2) && !memmem(line.data, line.length, "\\~", 2);
}

void fi_typed_read_card_line(text_reader *text, fi_slice line, fi_zone zone)
{
    fi_list_reader *reader = text->reader;
    const char *comment = NULL;
    fi_slice whole = line;
    long ordinal = take_ordinal(&line);
    fi_card_line card = read_card(reader, &line, &comment);
    bool in_sequence = ordinal <= 1 || ordinal == text->ordinal + 1;
    text->ordinal = ordinal ? ordinal : text->ordinal;
    if (is_struck_out(whole))
        fi_reader_refuse(reader, FI_BAD_LINE, whole,
                         "is struck out, which leaves it open whether it counts",
                         "take the line out, or put # before it");
    else if (!in_sequence && !card.count.length)
        fi_reader_refuse(reader, FI_AMBIGUOUS_LINE, whole,
                         "starts with a number that may be a count or the line's own",
                         "write a count without the dot");
    else if (!card.match.card && read_as_no_card(text, &card, line, comment))
        return;
    else if (card.match.card || (card.count.length && !may_be_no_count(text, &card) &&
                                 !may_be_field(text, &card, line)))
        fi_reader_add(reader, &card, zone, comment);
    else
        keep_stray(text, &card, line, zone, comment);
}

bool fi_typed_is_comment(fi_slice line)
{
    fi_slice rest = line;
    return fi_slice_skip(&rest, "#") || fi_slice_skip(&rest, "//") ||
           fi_slice_skip(&rest, "http://") || fi_slice_skip(&rest, "https://") ||
           (fi_slice_skip(&rest, "<!--") && fi_slice_chop(&rest, "-->"));
}

void fi_typed_read_words(text_reader *text, fi_slice line)
{
    fi_slice marked = line;
    fi_slice bare = fi_line_unbullet(line);
    if (fi_typed_is_comment(bare)) {
        read_comment(text, fi_slice_part(line, (size_t)(bare.data - line.data), line.length));
        return;
    }
    /* The comma of "Hello," stays, since it tells prose from a name. */
    line = fi_slice_after(line, (size_t)(bare.data - line.data));
    if (!bare.length || fi_typed_read_label(text, line))
        return;
    if (memmem(line.data, line.length, "](", 2) || fi_slice_skip(&marked, "- [ ]") ||
        fi_slice_skip(&marked, "- [x]"))
        text->reader->list->unkept = "links or check boxes";
    bool first = !text->started;
    fi_typed_read_card_line(text, line, text->reader->zone);
    text->title_open = first && text->stray_count;
    text->started = true;
}
