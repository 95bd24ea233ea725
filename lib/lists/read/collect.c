#include "base/core/advice.h"
#include "base/core/findings.h"
#include "lists/read/reader.h"

#include <string.h>

enum { MOST_NOTES = 100, MOST_SEARCHES = 100, MOST_UNKNOWN_NAMES = 2 * FI_MAX_CARDS };

const char *fi_reader_quote(fi_list_reader *reader, fi_slice text)
{
    enum { QUOTED_BYTES = 400, QUOTED_COLUMNS = 80 };
    return fi_text_shorten(&reader->scratch,
                           fi_text_line(&reader->scratch, fi_slice_part(text, 0, QUOTED_BYTES)),
                           QUOTED_COLUMNS);
}

static const char *quote_card(fi_list_reader *reader, const fi_card *card)
{
    return fi_reader_quote(reader, fi_slice_of(fi_spoken_text(card->name)));
}

const fi_card *fi_reader_suggest(fi_list_reader *reader, fi_slice name)
{
    const char *near =
        reader->searches++ < MOST_SEARCHES
            ? fi_cardset_suggest(reader->set, &reader->scratch, fi_reader_quote(reader, name))
            : NULL;
    return near ? fi_cardset_find(reader->set, &reader->scratch, fi_slice_of(near)) : NULL;
}

fi_finding *fi_reader_report(fi_list_reader *reader, fi_severity severity, fi_code code,
                             const char *pattern, ...)
{
    /* Past the limit, the caller fills in a spare. */
    if (severity == FI_NOTE && ++reader->notes > MOST_NOTES)
        return FI_NEW(&reader->scratch, fi_finding, 1);
    va_list values;
    va_start(values, pattern);
    fi_finding *finding = fi_findings_vadd(&reader->list->findings, reader->arena, severity, code,
                                           reader->line, pattern, values);
    va_end(values);
    return finding;
}

bool fi_reader_goes_on(fi_list_reader *reader)
{
    fi_list *list = reader->list;
    if (!reader->options.places && reader->scratch.block)
        fi_arena_reset(&reader->scratch);
    while (reader->findings_seen < list->findings.count)
        reader->faults += list->findings.items[reader->findings_seen++].severity == FI_FAULT;
    const bool is_junk =
        reader->faults + reader->loose_count + reader->columns_by_key.count > FI_MAX_CARDS;
    if (reader->has_given_up || (!is_junk && reader->unlisted.count <= MOST_UNKNOWN_NAMES))
        return !reader->has_given_up;
    *list = (fi_list){list->file, list->first_line, .set = list->set, .origin = list->origin};
    fi_findings_add(&list->findings, reader->arena, FI_FAULT, FI_BAD_FILE, reader->line,
                    is_junk
                        ? _("over the limit of 50,000 lines that are no cards, so this is no list")
                        : _("over the limit of 100,000 unknown names, so this is no list"))
        ->remedy = _("a list has lines such as \"2 Pod\"");
    reader->has_given_up = true;
    return false;
}

void fi_reader_label(fi_list_reader *reader, fi_label label)
{
    if (reader->label_count == 1)
        *reader->labels = (unsigned char)label;
    else
        memset(reader->labels, (int)label, reader->label_count);
}

long fi_reader_copies(const fi_list_reader *reader, size_t first, size_t end, unsigned zones)
{
    long copies = 0;
    for (size_t i = first; i < end; i++)
        if (!reader->cards[i].is_left_out && zones & FI_IN(reader->cards[i].entry.zone))
            copies += reader->cards[i].entry.count;
    return copies;
}

bool fi_reader_is_short(const fi_list_reader *reader)
{
    const fi_format *format = reader->options.format;
    return format &&
           fi_reader_copies(reader, 0, reader->card_count, FI_IN(FI_MAIN)) < format->size.min;
}

fi_loose *fi_reader_leave(fi_list_reader *reader, fi_slice text)
{
    const fi_state *state = &reader->state;
    fi_loose *loose = &FI_PUSH(reader->arena, reader->loose, reader->loose_count);
    *loose = (fi_loose){fi_slice_of(fi_arena_copy(reader->arena, text)),
                        (size_t)(reader->step - reader->steps),
                        reader->card_count,
                        reader->labels,
                        reader->label_count,
                        reader->paragraph,
                        reader->section,
                        state->zone,
                        .in_notes = state->in_notes,
                        .in_signature = state->in_signature,
                        .in_small_print = state->in_small_print};
    return loose;
}

void fi_reader_follow(fi_list_reader *reader, fi_heading heading, fi_slice text)
{
    fi_state *state = &reader->state;
    fi_reader_label(reader, heading.kind == FI_TOTAL_HEADING ? FI_LABEL_TOTAL : FI_LABEL_HEADING);
    if (reader->step->standing != FI_OWN || reader->marks & (FI_HIDDEN | FI_STRUCK))
        return;
    FI_PUSH(reader->arena, reader->headings, reader->heading_count) =
        (fi_heading_line){heading, reader->card_count, reader->line,
                          .text = fi_slice_of(fi_arena_copy(reader->arena, text))};
    if (heading.kind == FI_TOTAL_HEADING)
        return;
    reader->section++;
    state->in_notes = false;
    /* The game's own uncounted cards are one group among others. */
    if (heading.kind == FI_GROUP_HEADING && state->zone == FI_ASIDE)
        state->zone = FI_MAIN;
    if (heading.kind != FI_ZONE_HEADING)
        return;
    *state = (fi_state){heading.zone, .ordinal = state->ordinal};
    reader->headed |= FI_IN(heading.zone);
    if (reader->options.places && heading.zone != FI_UNCOUNTED)
        reader->options.places->heading_lines[heading.zone] = reader->line;
}

void fi_reader_remark(fi_list_reader *reader, fi_slice text)
{
    fi_list *list = reader->list;
    const fi_remark remark = {fi_arena_copy(reader->arena, text), reader->state.zone, reader->line};
    if (reader->step->standing != FI_OWN || (!text.length && reader->state.in_signature))
        return;
    if (remark.zone == FI_UNCOUNTED)
        FI_PUSH(reader->arena, list->uncounted_remarks, list->uncounted_remark_count) = remark;
    else
        FI_PUSH(reader->arena, list->remarks, list->remark_count) = remark;
}

void fi_reader_keep_comment(fi_list_reader *reader, fi_slice words)
{
    const fi_words all = fi_words_of(&reader->scratch, words);
    const bool is_marked = fi_slice_starts_with_any(words, "#/") && fi_line_is_comment(words);
    /* Alone, "# reserves" would be a heading, and an open "<!--" an error. */
    const bool needs_caption = fi_slice_starts_with_any(words, "<") || fi_words_name_a_zone(&all) ||
                               fi_heading_read(reader->set, words).kind;
    while (needs_caption && fi_slice_starts_with_any(words, "#/ "))
        words = fi_slice_after(words, 1);
    fi_reader_remark(reader, fi_slice_of(fi_arena_print(&reader->scratch, "%s%s",
                                                        needs_caption ? "# Note: "
                                                        : is_marked   ? ""
                                                                      : "# ",
                                                        fi_text_line(&reader->scratch, words))));
}

static bool read_count(fi_list_reader *reader, fi_slice text, const fi_card *card, long *count)
{
    if (!text.length || fi_count_read(text, count))
        return true;
    const char *digits = fi_arena_copy(&reader->scratch, text);
    fi_finding *finding = fi_reader_report(
        reader, FI_FAULT, FI_BAD_COUNT,
        digits[strspn(digits, FI_DIGITS)] ? _("\"%s\" is not a number of copies")
                                          : _("\"%s\" is over the limit of 9,999 copies a line"),
        fi_reader_quote(reader, text));
    finding->card = card->name[FI_ENGLISH];
    finding->remedy = _("write a whole number from 1 to 9999");
    return false;
}

/* Whether the name goes on with ", 2 Pod". */
static bool holds_more_cards(fi_slice name)
{
    for (size_t i = 0; i + 1 < name.length; i++)
        if (strchr(",;\t|", name.data[i]) &&
            fi_slice_starts_with_any(fi_slice_trim(fi_slice_part(name, i + 1, i + 4)), FI_DIGITS))
            return true;
    return false;
}

static const fi_card *stand_in(fi_list_reader *reader, const fi_card_line *line)
{
    enum { LONGEST_NAME = 200 };
    const char *key =
        line->name.length > LONGEST_NAME ? "" : fi_text_key(&reader->scratch, line->name);
    if (!*key || (!line->quoted && holds_more_cards(line->name))) {
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                         *key ? _("\"%s\" is not one card") : _("\"%s\" is not a card's name"),
                         fi_reader_quote(reader, line->name))
            ->remedy = *key ? _("write one card and one count a line")
                            : _("put # before it if it is a comment");
        return NULL;
    }
    const fi_card *card = fi_index_find(&reader->unlisted, fi_slice_of(key));
    if (!card) {
        card = fi_card_unlisted(reader->arena, line->name);
        fi_index_add(&reader->unlisted, reader->arena, fi_slice_of(card->key), card);
    }
    return card;
}

static void refuse_rival(fi_list_reader *reader, const fi_card *card, const fi_card *rival)
{
    fi_finding *finding = fi_reader_report(reader, FI_FAULT, FI_AMBIGUOUS_LINE,
                                           _("\"%s\" or \"%s\" could be meant by this line"),
                                           quote_card(reader, card), fi_spoken_text(rival->name));
    finding->card = card->name[FI_ENGLISH];
    finding->remedy = _("write the count, an x, and the name as the card spells it");
}

static void note_zero(fi_list_reader *reader, const fi_entry *entry)
{
    const char *name = entry->card->name[FI_ENGLISH];
    fi_reader_report(reader, FI_NOTE, FI_ZERO_COUNT,
                     _("\"%s\" has a count of 0, and plays no part"),
                     quote_card(reader, entry->card))
        ->card = name;
    const fi_slice line = fi_slice_of(
        fi_arena_print(&reader->scratch, "0 %s  %s", name, entry->comment ? entry->comment : ""));
    if (fi_card_is_listed(entry->card))
        fi_reader_remark(reader, line);
    else
        fi_reader_keep_comment(reader, fi_slice_trim(line));
}

static void note_name(fi_list_reader *reader, const fi_card_line *line)
{
    const fi_card *card = line->match.card;
    if (card && line->match.former) {
        fi_finding *finding =
            fi_reader_report(reader, FI_NOTE, FI_RENAMED_CARD, _("\"%s\" is now called \"%s\""),
                             fi_reader_quote(reader, line->name), fi_spoken_text(card->name));
        finding->card = card->name[FI_ENGLISH];
        finding->remedy = fi_advise(FI_ADVICE_TIDY);
    } else if (card && card->name[FI_FRENCH] && !fi_slice_is(line->name, card->name[FI_ENGLISH])) {
        reader->list->french_lines +=
            strncmp(fi_text_key(&reader->scratch, line->name), card->key, strlen(card->key)) != 0;
    }
}

bool fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment)
{
    const fi_card *card = line->match.card ? line->match.card : stand_in(reader, line);
    fi_places *places = reader->options.places;
    long count = reader->state.each ? reader->state.each : 1;
    if (!card || !read_count(reader, line->count, card, &count))
        return false;
    if (line->rival) {
        refuse_rival(reader, card, line->rival);
        return false;
    }
    const fi_entry entry = {card, (int)count, zone, reader->line, comment};
    const bool is_left_out = reader->marks & (FI_HIDDEN | FI_STRUCK | FI_APART | FI_NO_VALUE) ||
                             reader->step->standing != FI_OWN || reader->state.in_signature ||
                             reader->state.in_notes;
    if (places && !is_left_out) {
        reader->place.entry = entry;
        reader->place.name = line->name;
        FI_PUSH(reader->arena, places->items, places->count) = reader->place;
    }
    if (!count) {
        note_zero(reader, &entry);
        return false;
    }
    note_name(reader, line);
    FI_PUSH(reader->arena, reader->cards, reader->card_count) =
        (fi_found){entry,
                   (size_t)(reader->step - reader->steps),
                   reader->paragraph,
                   reader->section,
                   reader->block,
                   line->count.length != 0,
                   is_left_out,
                   (unsigned char)reader->marks};
    reader->counted_cards += !is_left_out;
    return true;
}
