/* One typed line: a comment, a heading, a closing, or cards. */
#include "base/core/find.h"
#include "lists/read/reader.h"

#include <string.h>

static bool opens_notes(fi_list_reader *reader, const fi_words *words)
{
    const bool opens = words->count && fi_words_phrase(words, 0, FI_WORD_NOTES) == words->count;
    reader->state.in_notes |= opens && reader->card_count;
    return opens;
}

static void read_comment(fi_list_reader *reader, fi_slice line)
{
    const fi_heading heading = fi_heading_read(reader->set, line);
    const fi_words words = fi_words_of(&reader->scratch, line);
    const bool is_zone = heading.kind == FI_ZONE_HEADING;
    fi_reader_label(reader, FI_LABEL_COMMENT);
    if (is_zone || heading.kind == FI_GROUP_HEADING)
        fi_reader_follow(reader, heading, line);
    /* Under "# Notes" a card's line is still a card, as it is under any other comment. */
    if ((!is_zone || heading.remark.length) && fi_words_name_a_zone(&words) &&
        !fi_words_phrase(&words, 0, FI_WORD_NOTES))
        fi_reader_leave(reader, line)->is_comment = true;
    /* The writer gives the other zones their headings. */
    else if (!is_zone || heading.zone == FI_MAIN)
        fi_reader_remark(reader, line);
    else if (heading.remark.length)
        fi_reader_keep_comment(reader, line);
    if (fi_slice_skip(&line, "##"))
        opens_notes(reader, &words);
}

/* "2 Arsenal" may be copies of a card that the set lacks; "10 Reserves" and "7 Ships:" are not. */
static bool may_be_a_card(const fi_card_line *card, fi_slice line)
{
    return card->quoted || (card->count_leads && !fi_slice_ends_with_any(line, ":sx") &&
                            !fi_slice_chop(&line, "deck") && !fi_slice_chop(&line, "board") &&
                            !fi_slice_chop(&line, "total") && !fi_slice_chop(&line, "card"));
}

/* A table that a mailer has taken apart has each count on a line of its own, maybe below its name.
 */
static void read_count_heading(fi_list_reader *reader, fi_slice line, long count)
{
    fi_found *last = reader->card_count ? &reader->cards[reader->card_count - 1] : NULL;
    const bool follows = last && !last->has_count && !reader->state.each &&
                         reader->steps + last->step + 1 == reader->step &&
                         (last == reader->cards || last[-1].has_count) &&
                         !fi_slice_ends_with_any(line, ":");
    fi_reader_label(reader, FI_LABEL_COUNT);
    reader->list->would_lose = "counts on lines of their own";
    if (follows) {
        last->entry.count = (int)count;
        last->has_count = true;
    } else {
        reader->state.each = count;
        reader->section++;
    }
}

static fi_holding held_below(fi_list_reader *reader)
{
    const fi_list_step *below = reader->step + 1;
    while (fi_step_is_blank(below))
        below++;
    return below->kind == FI_STEP_ROW ? (fi_holding){.copies = 1, .has_count = true}
                                      : fi_line_holds(reader->set, &reader->scratch, below->text);
}

static const fi_heading reserves = {FI_ZONE_HEADING, FI_RESERVES, .number = FI_UNKNOWN};

static bool read_heading(fi_list_reader *reader, const fi_card_line *card, fi_slice line)
{
    enum { MOST_EACH = 9 };
    const fi_words words = fi_words_of(&reader->scratch, line);
    const long each = fi_count_heading_read(&words);
    const fi_heading heading =
        may_be_a_card(card, line) ? (fi_heading){0} : fi_heading_read(reader->set, line);
    if (each && each <= MOST_EACH && !card->quoted && !held_below(reader).has_count) {
        read_count_heading(reader, line, each);
    } else if (heading.kind) {
        fi_reader_follow(reader, heading, line);
        if (heading.remark.length)
            fi_reader_leave(reader, heading.remark)->is_comment = heading.zone != FI_MAIN;
        if (heading.kind == FI_GROUP_HEADING)
            fi_reader_remark(reader, line);
    } else if (!may_be_a_card(card, line) && fi_words_announce_reserves(&words) &&
               !fi_slice_ends_with_any(line, ".?") && held_below(reader).copies) {
        fi_reader_follow(reader, reserves, line);
    } else if (words.count && opens_notes(reader, &words)) {
        fi_reader_label(reader, FI_LABEL_HEADING);
        fi_reader_keep_comment(reader, line);
    } else {
        return false;
    }
    return true;
}

/* A card's own name may hold a # or a //, so each place where a comment could start is tried. */
static fi_card_line read_card(fi_list_reader *reader, fi_slice *line, const char **comment)
{
    enum { MOST_TRIES = 4 };
    const size_t first = fi_line_find_comment(*line, 0, false);
    size_t end = first;
    fi_card_line best = {0};
    for (size_t tries = 0, cut = first; tries < MOST_TRIES;
         tries++, cut = fi_line_find_comment(*line, cut + 2, false)) {
        const fi_slice words = fi_line_unmark(
            &reader->scratch, fi_line_unbullet(fi_slice_trim(fi_slice_part(*line, 0, cut))));
        const fi_card_line card = fi_card_line_read(reader->set, &reader->scratch, words);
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

/* A mailer wraps a run of cards anywhere, even in a name. The next line is a part of this one if
 * the two make more sense together. */
static fi_run read_run(fi_list_reader *reader, fi_slice line, bool is_no_card)
{
    fi_arena *scratch = &reader->scratch;
    fi_run run = fi_run_read(reader->set, scratch, line, is_no_card);
    for (fi_list_step *next = reader->step + 1;
         run.count && run.has_commas && next->kind == FI_STEP_LINE && !next->label &&
         next->standing == reader->step->standing && !fi_step_is_blank(next);
         next++) {
        const fi_run own = fi_run_read(reader->set, scratch, next->text, false);
        const fi_slice both =
            fi_slice_of(fi_arena_print(scratch, "%.*s %.*s", (int)line.length, line.data,
                                       (int)next->text.length, next->text.data));
        const fi_run joined = fi_run_read(reader->set, scratch, both, false);
        if (!joined.count || joined.loose_ends >= run.loose_ends + own.loose_ends ||
            (joined.known <= run.known + own.known && !run.tail.length &&
             !fi_slice_has_any(next->text, ",;")))
            break;
        run = joined;
        line = both;
        next->label = FI_LABEL_CARD;
        reader->list->would_lose = "wrapped lines";
    }
    return run;
}

/* Returns the zone of the cards after "Ships:" or "Reserves:" inside a line. */
static fi_zone follow_caption(fi_list_reader *reader, fi_slice caption, fi_zone zone)
{
    const fi_words words = fi_words_of(&reader->scratch, caption);
    const fi_heading heading =
        fi_words_announce_reserves(&words) ? reserves : fi_heading_read(reader->set, caption);
    const bool is_in_a_column =
        reader->card_count && reader->cards[reader->card_count - 1].entry.line == reader->line &&
        (fi_slice_has(reader->step->text, "   ") || fi_slice_has_any(reader->step->text, "\t"));
    if (heading.kind && heading.kind != FI_TOTAL_HEADING && !is_in_a_column)
        fi_reader_follow(reader, heading, caption);
    else if (!fi_count_heading_read(&words))
        fi_reader_leave(reader, caption)->shares_its_line = true;
    return heading.kind == FI_ZONE_HEADING && !is_in_a_column ? heading.zone : zone;
}

static void add_run(fi_list_reader *reader, const fi_run *run, fi_zone zone, const char *comment)
{
    const size_t before = reader->card_count;
    size_t counted = 0;
    if (run->lead.length)
        zone = follow_caption(reader, run->lead, zone);
    for (size_t i = 0; i < run->count; i++) {
        if (run->items[i].caption.length)
            zone = follow_caption(reader, run->items[i].caption, zone);
        fi_reader_add_marked(reader, &run->items[i].line, zone, i ? NULL : comment);
        counted += run->items[i].line.count.length != 0;
    }
    if (run->tail.length && run->count == 1 && reader->card_count > before)
        fi_reader_note(reader, NULL, run->tail, NULL);
    else if (run->tail.length)
        fi_reader_leave(reader, run->tail)->shares_its_line = true;
    const fi_slice text = reader->step->text;
    if (run->count > 1 && (fi_slice_has_any(text, "<>") || fi_slice_has(text, "→"))) {
        fi_question *question =
            fi_ask(reader, FI_LEFT_OVER, N_("\"%s\" may ask for a change to the list"), text);
        fi_question_open(reader, question, before, reader->card_count, FI_OPEN_COUNT);
    } else if (counted == 1 && run->count > 1 && run->items->line.count_leads &&
               !fi_slice_is(run->items->line.count, "1")) {
        fi_question *question = fi_ask(
            reader, FI_NO_COUNT, N_("\"%s\" has one count for several cards"), reader->step->text);
        fi_question_open(reader, question, before, reader->card_count, FI_OPEN_COUNT);
    }
}

/* A separator behind a backslash is part of a name, so its line is no run of cards. */
static bool has_escapes(fi_slice line)
{
    return fi_slice_has_any(fi_line_drop_comment(line), "\\");
}

void fi_reader_take_cards(fi_list_reader *reader, fi_slice line, fi_zone zone)
{
    const fi_slice whole = line;
    const char *comment = NULL;
    const long ordinal = fi_line_take_ordinal(&line);
    const bool is_in_sequence = ordinal <= 1 || ordinal == reader->state.ordinal + 1;
    const fi_card_line card = read_card(reader, &line, &comment);
    reader->state.ordinal = ordinal ? ordinal : reader->state.ordinal;
    fi_reader_label(reader, FI_LABEL_CARD);
    if (!is_in_sequence && !card.count.length && !reader->state.in_notes &&
        fi_heading_read(reader->set, line).kind != FI_ZONE_HEADING &&
        !fi_line_reads_as_prose(line)) {
        fi_reader_report(reader, FI_FAULT, FI_AMBIGUOUS_LINE,
                         _("\"%s\" starts with a number that may be a count or the line's own"),
                         fi_reader_quote(reader, whole))
            ->remedy = _("write a count without the dot");
    } else if (card.match.card && !card.mark.length) {
        fi_reader_add_marked(reader, &card, zone, comment);
    } else if (reader->step->standing == FI_AFTER && card.count.length &&
               fi_line_asks_a_swap(line)) {
        fi_reader_leave(reader, line);
    } else if (!card.match.card && read_heading(reader, &card, line)) {
        if (comment)
            fi_reader_keep_comment(reader, fi_slice_of(comment));
    } else {
        const bool is_no_run = card.quoted || has_escapes(whole) ||
                               (reader->step->piece->is_bare && reader->step->holds_one_unknown);
        const fi_run run = is_no_run ? (fi_run){0} : read_run(reader, line, !card.match.card);
        const fi_card *meant =
            run.count == 1 && !card.match.card ? fi_reader_suggest(reader, card.name) : NULL;
        if (run.count > 1 ||
            (run.count && !card.match.card && (!meant || meant == run.items->line.match.card)))
            add_run(reader, &run, zone, comment);
        else if (card.match.card && (card.count.length || !reader->state.in_notes))
            fi_reader_add_marked(reader, &card, zone, comment);
        else
            fi_reader_take_unlisted(reader, &card, line, zone, comment);
    }
}

static fi_slice without_strikes(fi_list_reader *reader, fi_slice line)
{
    fi_buffer plain = {0};
    reader->marks |= FI_STRUCK;
    for (size_t i = 0; i < line.length; i++)
        if (line.data[i] != '~')
            fi_buffer_byte(&plain, line.data[i]);
    return fi_slice_trim(fi_slice_of(fi_buffer_finish(&plain, &reader->scratch)));
}

/* Markdown strikes out with two tildes, and chats with one at either end. */
static bool is_struck_out(fi_slice line)
{
    line = fi_line_drop_comment(line);
    return !fi_slice_has(line, "\\~") &&
           (fi_slice_has(line, "~~") ||
            (fi_slice_ends_with_any(line, "~") &&
             fi_slice_has_any(fi_slice_part(line, 0, line.length - 1), "~")));
}

/* Draftmancer has "[Settings]", and sheets such as "[Common(8)]" whose number counts no copies. */
static bool read_section(fi_list_reader *reader, fi_slice line)
{
    fi_slice inside = line;
    if (fi_slice_skip(&inside, "[") && fi_slice_chop(&inside, "]") && inside.length &&
        !fi_slice_starts_with_any(inside, "\"{ " FI_DIGITS) && !fi_slice_has_any(inside, "[]")) {
        const char *bracket = memchr(inside.data, '(', inside.length);
        reader->state.in_settings =
            fi_word_means(fi_text_key(&reader->scratch, inside), FI_WORD_SETTINGS);
        if (bracket && bracket[-1] != ' ' && strchr(FI_DIGITS, bracket[1]) &&
            !fi_heading_read(reader->set, line).kind) {
            fi_reader_follow(reader, (fi_heading){FI_GROUP_HEADING, .number = FI_UNKNOWN}, line);
            return true;
        }
    }
    if (reader->state.in_settings) {
        fi_reader_label(reader, FI_LABEL_COMMENT);
        reader->list->would_lose = "settings";
    }
    return reader->state.in_settings;
}

void fi_reader_take_line(fi_list_reader *reader, fi_slice line)
{
    const fi_card *plain = reader->state.in_settings ? NULL : fi_card_line_plain(reader->set, line);
    if (plain) {
        fi_reader_label(reader, FI_LABEL_CARD);
        fi_reader_add(reader,
                      &(fi_card_line){fi_slice_after(line, 2), fi_slice_part(line, 0, 1),
                                      .match.card = plain},
                      reader->state.zone, NULL);
        return;
    }
    fi_slice marked = line;
    if (fi_slice_has(line, "](") || fi_slice_skip(&marked, "- [ ]") ||
        fi_slice_skip(&marked, "- [x]"))
        reader->list->would_lose = "links or check boxes";
    line = is_struck_out(line) ? without_strikes(reader, line) : line;
    const fi_slice bare = fi_line_unbullet(line);
    /* The comma of "Hello," stays, since it tells prose from a name. */
    line = fi_slice_after(line, (size_t)(bare.data - line.data));
    if (!bare.length)
        fi_reader_label(reader, FI_LABEL_COMMENT);
    else if (read_section(reader, bare))
        return;
    else if (fi_line_is_comment(bare))
        read_comment(reader, line);
    else if (!fi_reader_take_caption(reader, line))
        fi_reader_take_cards(reader, line, reader->state.zone);
}
