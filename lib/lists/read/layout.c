/* The questions that the cards' own layout raises, and the totals that a list states. */
#include "base/core/find.h"
#include "lists/read/reader.h"

static const char *why_left_out(const fi_list_reader *reader, const fi_found *card)
{
    const fi_list_step *step = &reader->steps[card->step];
    return card->marks & FI_STRUCK   ? N_("\"%s\" is struck out, and is not counted")
           : card->marks & FI_HIDDEN ? N_("\"%s\" is hidden, and is not counted")
           : card->marks & FI_NO_VALUE
               ? N_("\"%s\" has a formula with no value for its count, and is not counted")
           : step->marks & FI_QUOTED ? N_("\"%s\" is quoted, and is not counted")
                                     : N_("\"%s\" stands outside the list, and is not counted");
}

/* One question for each run of lines that are left out for one reason. */
static void ask_of_left_out(fi_list_reader *reader)
{
    for (size_t first = 0, end = 1; first < reader->card_count; first = end++) {
        const fi_found *card = &reader->cards[first];
        if (!card->is_left_out || card->entry.zone == FI_UNCOUNTED)
            continue;
        const char *why = why_left_out(reader, card);
        while (end < reader->card_count && reader->cards[end].is_left_out &&
               why_left_out(reader, &reader->cards[end]) == why)
            end++;
        reader->line = card->entry.line;
        fi_question *question =
            fi_ask(reader, FI_NOT_COUNTED, why,
                   fi_slice_of(fi_arena_print(&reader->scratch, "%d %s%s", card->entry.count,
                                              card->entry.card->name[FI_ENGLISH],
                                              end > first + 1 ? ", …" : "")));
        /* A card that its sender names later may be one to take out. */
        const bool is_said = reader->steps[card->step].standing == FI_AFTER ||
                             card->marks & FI_NO_VALUE || (reader->is_message && !card->marks);
        fi_question_open(reader, question, first, end, is_said ? FI_OPEN_COUNT : FI_OPEN_ZONE);
        fi_question_offer_zones(reader, question);
    }
}

static void ask_of_zone(fi_list_reader *reader, fi_code code, const char *pattern, fi_slice words,
                        size_t first, size_t end)
{
    fi_question *question = fi_ask(reader, code, pattern, words);
    fi_question_open(reader, question, first, end, FI_OPEN_ZONE);
    fi_question_offer_zones(reader, question);
}

static fi_slice name_of(const fi_found *card)
{
    return fi_slice_of(card->entry.card->name[FI_ENGLISH]);
}

bool fi_block_may_be_reserves(long copies, long all)
{
    enum { LARGEST_BLOCK = 15 };
    return copies <= LARGEST_BLOCK && copies * 3 <= all;
}

/* Other games' tools set the sideboard off with a blank line and no heading. */
static void ask_of_last_block(fi_list_reader *reader)
{
    size_t first = 0, end = 0, gaps = 0;
    for (size_t i = 0; i < reader->card_count; i++) {
        const fi_found *card = &reader->cards[i];
        if (!fi_reader_copies(reader, i, i + 1, FI_IN(FI_MAIN)))
            continue;
        if (end && card->paragraph != reader->cards[end - 1].paragraph) {
            first = card->section == reader->cards[end - 1].section ? i : 0;
            gaps++;
        }
        end = i + 1;
    }
    const long below = fi_reader_copies(reader, first, end, FI_IN(FI_MAIN));
    if (gaps != 1 || !first ||
        !fi_block_may_be_reserves(below, fi_reader_copies(reader, 0, end, FI_IN(FI_MAIN))) ||
        reader->headed & FI_IN(FI_RESERVES) ||
        fi_reader_copies(reader, 0, reader->card_count, FI_IN(FI_RESERVES)))
        return;
    for (size_t i = 0; i < reader->list->question_count; i++)
        for (size_t j = 0; j < reader->list->questions[i].opening_count; j++)
            if (reader->list->questions[i].openings[j].id == first)
                return;
    const char *would_lose = reader->list->would_lose;
    reader->line = reader->cards[first].entry.line;
    ask_of_zone(reader, FI_UNMARKED_RESERVES,
                N_("\"%s\" opens a last block that is set off, and may be the reserves"),
                name_of(&reader->cards[first]), first, end);

    reader->list->would_lose = would_lose;
}

/* Typed columns of one length only save room, but a short one at the right may be the reserves. */
static void ask_of_short_column(fi_list_reader *reader)
{
    size_t lines = 0, doubled = 0;
    for (size_t i = 0; i < reader->card_count; i++) {
        const fi_list_step *step = &reader->steps[reader->cards[i].step];
        const bool is_second = i && reader->cards[i - 1].step == reader->cards[i].step;
        if (is_second && (step->kind != FI_STEP_LINE || !fi_slice_has(step->text, "  ")))
            return;
        lines += !is_second;
        doubled += is_second;
    }
    fi_question *question = NULL;
    for (size_t i = 1; doubled && doubled * 2 <= lines && i < reader->card_count; i++) {
        if (reader->cards[i - 1].step != reader->cards[i].step)
            continue;
        reader->line = question ? reader->line : reader->cards[i].entry.line;
        question = question ? question
                            : fi_ask(reader, FI_UNKNOWN_HEADING, FI_UNHEADED_BLOCK,
                                     name_of(&reader->cards[i]));
        fi_question_open(reader, question, i, i + 1, FI_OPEN_ZONE);
    }
    if (question)
        fi_question_offer_zones(reader, question);
}

static bool has_minus(const fi_list_reader *reader, const fi_found *card)
{
    const fi_list_step *step = &reader->steps[card->step];
    fi_slice text = fi_slice_trim(step->text);
    if (card->is_left_out || step->kind != FI_STEP_LINE || step->piece->node)
        return false;
    return fi_slice_skip(&text, "-") || fi_slice_skip(&text, "−");
}

/* A minus is a bullet, unless the other lines all go without one: then it may take cards out. */
static void ask_of_signs(fi_list_reader *reader, fi_zone zone)
{
    size_t lines = 0, minuses = 0;
    for (const fi_found *card = reader->cards; card < reader->cards + reader->card_count; card++) {
        if (card->entry.zone != zone)
            continue;
        lines++;
        if (fi_slice_starts_with_any(reader->steps[card->step].text, FI_DIGITS "+"))
            continue;
        if (!has_minus(reader, card))
            return;
        minuses++;
    }
    fi_question *question = NULL;
    fi_answer answer = {.text = _("a minus takes cards out")};
    for (size_t i = 0; minuses && minuses * 2 < lines && i < reader->card_count; i++) {
        const fi_entry *entry = &reader->cards[i].entry;
        if (entry->zone != zone || !has_minus(reader, &reader->cards[i]))
            continue;
        reader->line = question ? reader->line : entry->line;
        question = question ? question
                            : fi_ask(reader, FI_LEFT_OVER,
                                     N_("\"%s\" is counted, though its minus may take it out"),
                                     reader->steps[reader->cards[i].step].text);
        fi_question_open(reader, question, i, i + 1, FI_OPEN_COUNT);
        FI_PUSH(reader->arena, answer.shifts.items, answer.shifts.count) =
            (fi_shift){entry->card, zone, -2L * entry->count};
    }
    if (question)
        FI_PUSH(reader->arena, question->answers, question->answer_count) = answer;
}

static bool has_box(const fi_list_reader *reader, const fi_found *card, const char *box)
{
    fi_slice text = fi_slice_trim(reader->steps[card->step].text);
    text = fi_slice_trim(fi_slice_after(text, fi_slice_starts_with_any(text, "-*+")));
    return !card->is_left_out && fi_slice_skip(&text, box);
}

/* Check boxes say nothing while they are all alike. */
static void ask_of_boxes(fi_list_reader *reader)
{
    bool has_ticks = false;
    for (size_t i = 0; i < reader->card_count; i++)
        has_ticks |= fi_slice_starts_with_any(reader->steps[reader->cards[i].step].text, "[-*+") &&
                     has_box(reader, &reader->cards[i], "[x]");
    fi_question *question = NULL;
    for (size_t i = 0; has_ticks && i < reader->card_count; i++) {
        if (!has_box(reader, &reader->cards[i], "[ ]"))
            continue;
        reader->line = question ? reader->line : reader->cards[i].entry.line;
        question = question ? question
                            : fi_ask(reader, FI_LEFT_OVER,
                                     N_("\"%s\" is counted, though it is not ticked as others are"),
                                     name_of(&reader->cards[i]));
        fi_question_open(reader, question, i, i + 1, FI_OPEN_ZONE);
    }
    if (question)
        fi_question_offer_zones(reader, question);
}

/* A first line that is the only one without a count may be the title: a card's name, or a near
 * miss of one above the first heading. */
static void ask_of_title(fi_list_reader *reader)
{
    const fi_found *first = reader->cards;
    const fi_list_step *step = &reader->steps[first->step];
    if (reader->card_count < 2 || reader->list->name || first->section || first->is_left_out ||
        (!fi_card_is_listed(first->entry.card) && first[1].section == first->section) ||
        step->kind != FI_STEP_LINE || step->piece->node || first->entry.zone != FI_MAIN ||
        first[1].step == first->step)
        return;
    for (size_t i = 0; i < reader->card_count; i++)
        if (reader->cards[i].has_count != (i != 0))
            return;
    for (size_t i = 0; i < reader->loose_count; i++)
        if (reader->loose[i].step <= first->step && !reader->loose[i].is_field)
            return;
    reader->line = first->entry.line;
    ask_of_zone(reader, FI_NO_COUNT,
                N_("\"%s\" is counted as a card, though it may be the list's title"),
                name_of(first), 0, 1);
}

static size_t end_of(const fi_list_reader *reader, const fi_heading_line *heading, bool only_zones)
{
    while (++heading < reader->headings + reader->heading_count)
        if (only_zones ? heading->heading.kind == FI_ZONE_HEADING
                       : heading->heading.kind != FI_TOTAL_HEADING)
            return heading->below;
    return reader->card_count;
}

/* Where does a zone end that no heading closes? "Reserves: 2 Pod" may be only for its own line, and
 * reserves may come before an arsenal that has no heading, or only those of its groups. */
static void ask_of_reach(fi_list_reader *reader, const fi_heading_line *heading)
{
    const size_t end = end_of(reader, heading, true), group = end_of(reader, heading, false);
    size_t first = heading->below + heading->own_cards;
    if (heading->heading.kind != FI_ZONE_HEADING || heading->heading.zone != FI_RESERVES ||
        first >= end)
        return;
    while (heading->own_cards && first < end &&
           reader->steps[reader->cards[first].step].is_indented)
        first++;
    const bool has_arsenal = fi_reader_copies(reader, 0, reader->card_count, FI_IN(FI_MAIN));
    if (!heading->own_cards && has_arsenal)
        first = group > heading->below ? group : end;
    reader->line = heading->line;
    if (first < end && !reader->cards[first].block)
        ask_of_zone(reader, FI_UNKNOWN_HEADING,
                    N_("\"%s\" may not be meant for all the cards under it"), heading->text, first,
                    end);
}

/* The number in "Reserves (10)" may be a limit, so only more cards than that are a surprise. */
static void check_total(fi_list_reader *reader, const fi_heading_line *line, size_t group)
{
    const bool is_total = line->heading.kind == FI_TOTAL_HEADING;
    const long stated = line->heading.number;
    if (stated == FI_UNKNOWN ||
        (!is_total && (line->heading.kind != FI_ZONE_HEADING || line->heading.zone != FI_RESERVES)))
        return;
    const long size =
        fi_reader_copies(reader, 0, reader->card_count, FI_IN(is_total ? FI_MAIN : FI_RESERVES));
    if (is_total
            ? stated == size ||
                  stated == fi_reader_copies(reader, 0, reader->card_count, FI_IN_ANY_ZONE) ||
                  stated == fi_reader_copies(reader, 0, reader->card_count, FI_IN(FI_RESERVES)) ||
                  stated == fi_reader_copies(reader, group, line->below, ~0U)
            : size <= stated)
        return;
    fi_finding *finding = fi_findings_add(
        &reader->list->findings, reader->arena, FI_WARNING, FI_TOTAL_MISMATCH, line->line,
        is_total ? P_("the total says %ld, but the arsenal has %ld card",
                      "the total says %ld, but the arsenal has %ld cards", size)
                 : P_("the heading says %ld, but the reserves have %ld card",
                      "the heading says %ld, but the reserves have %ld cards", size),
        stated, size);
    finding->remedy = _("look for a missing or doubled line");
    fi_finding_set_figures(finding, size, stated);
}

static bool has_signs(const fi_list_reader *reader)
{
    for (size_t i = 0; i < reader->card_count; i++) {
        const fi_slice text = reader->steps[reader->cards[i].step].text;
        if (!text.length || !fi_is_ascii_letter_or_digit(*text.data))
            return true;
    }
    return false;
}

void fi_ask_of_layout(fi_list_reader *reader)
{
    enum { MOST_HEADINGS = 200 };
    if (!reader->card_count)
        return;
    ask_of_left_out(reader);
    ask_of_title(reader);
    if (has_signs(reader)) {
        ask_of_boxes(reader);
        ask_of_signs(reader, FI_MAIN);
        ask_of_signs(reader, FI_RESERVES);
    }
    if (reader->cards->paragraph != reader->cards[reader->card_count - 1].paragraph)
        ask_of_last_block(reader);
    ask_of_short_column(reader);
    for (size_t i = 0, group = 0; i < reader->heading_count && i < MOST_HEADINGS && !reader->faults;
         i++) {
        ask_of_reach(reader, &reader->headings[i]);
        check_total(reader, &reader->headings[i], group);
        group = reader->headings[i].heading.kind == FI_TOTAL_HEADING ? group
                                                                     : reader->headings[i].below;
    }
}
