#include "base/advice.h"
#include "base/findings.h"
#include "base/language.h"
#include "read/reader.h"

#include <string.h>

enum { MOST_NOTES = 100, MOST_SEARCHES = 100, MOST_UNKNOWN_NAMES = 2 * FI_MAX_CARDS };

fi_list_reader fi_reader_start(fi_arena *arena, const fi_cardset *set, const char *file,
                               int first_line)
{
    fi_list *list = FI_NEW(arena, fi_list, 1);
    list->file = fi_text_line(arena, fi_slice_of(file));
    list->first_line = first_line;
    list->set = set;
    return (fi_list_reader){.arena = arena,
                            .set = set,
                            .list = list,
                            .details = fi_list_change_details(list, arena),
                            .line = first_line};
}

const char *fi_reader_quote(fi_list_reader *reader, fi_slice text)
{
    enum { QUOTED_BYTES = 400, QUOTED_COLUMNS = 60 };
    return fi_text_shorten(&reader->scratch,
                           fi_text_line(&reader->scratch, fi_slice_part(text, 0, QUOTED_BYTES)),
                           QUOTED_COLUMNS);
}

const char *fi_reader_quote_card(fi_list_reader *reader, const fi_card *card)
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

void fi_reader_refuse_struck(fi_list_reader *reader, fi_slice text)
{
    fi_reader_report(reader, FI_FAULT, FI_BAD_LINE,
                     _("\"%s\" is struck out, which leaves it open whether it counts"),
                     fi_reader_quote(reader, text))
        ->remedy = _("take the line out, or put # before it");
}

bool fi_reader_goes_on(fi_list_reader *reader, size_t unsettled)
{
    fi_list *list = reader->list;
    if (!reader->places)
        fi_arena_reset(&reader->scratch);
    while (reader->findings_seen < list->findings.count)
        reader->faults += list->findings.items[reader->findings_seen++].severity == FI_FAULT;
    bool is_junk = reader->faults + unsettled > FI_MAX_CARDS;
    if (reader->given_up || (!is_junk && reader->unlisted.count <= MOST_UNKNOWN_NAMES))
        return !reader->given_up;
    *list = (fi_list){list->file, list->first_line, .set = list->set, .details = list->details};
    fi_findings_add(&list->findings, reader->arena, FI_FAULT, FI_BAD_FILE, reader->line,
                    is_junk
                        ? _("over the limit of 50,000 lines that are no cards, so this is no list")
                        : _("over the limit of 100,000 unknown names, so this is no list"))
        ->remedy = _("a list has lines such as \"2 Pod\"");
    reader->given_up = true;
    return false;
}

void fi_reader_enter(fi_list_reader *reader, fi_zone zone)
{
    reader->zone = zone;
    reader->headed |= FI_IN(zone);
    FI_PUSH(reader->arena, reader->heading_lines, reader->heading_count) = reader->line;
    if (reader->places && zone != FI_UNCOUNTED)
        reader->places->heading_lines[zone] = reader->line;
}

void fi_reader_remark(fi_list_reader *reader, fi_slice text)
{
    fi_list *list = reader->list;
    fi_list_details *details = reader->details;
    const fi_remark remark = {fi_arena_copy(reader->arena, text), reader->zone, reader->line};
    if (remark.zone == FI_UNCOUNTED)
        FI_PUSH(reader->arena, details->uncounted_remarks, details->uncounted_remark_count) =
            remark;
    else
        FI_PUSH(reader->arena, list->remarks, list->remark_count) = remark;
}

void fi_reader_keep_comment(fi_list_reader *reader, const char *comment)
{
    /* Alone, "# reserves" would be a heading, and an open "<!--" an error. */
    if (*comment == '<' || fi_heading_read(reader->set, fi_slice_of(comment)).kind != FI_NO_HEADING)
        comment = fi_arena_print(&reader->scratch, "# Note: %s", comment + strspn(comment, "#/ "));
    fi_reader_remark(reader, fi_slice_of(comment));
}

const char **fi_reader_header(const fi_list_reader *reader, fi_meaning label)
{
    fi_list *list = reader->list;
    const char **const headers[] = {&list->name, &list->player, &list->format_name, &list->side};
    return headers[label - FI_WORD_NAME];
}

static const char *second_header(fi_list_reader *reader, fi_meaning label, const char *text)
{
    const char *first = fi_reader_quote(reader, fi_slice_of(*fi_reader_header(reader, label)));
    return fi_arena_print(&reader->scratch,
                          label == FI_WORD_NAME     ? _("\"%s\" is a second name, after \"%s\"")
                          : label == FI_WORD_PLAYER ? _("\"%s\" is a second player, after \"%s\"")
                          : label == FI_WORD_FORMAT ? _("\"%s\" is a second format, after \"%s\"")
                                                    : _("\"%s\" is a second side, after \"%s\""),
                          fi_reader_quote(reader, fi_slice_of(text)), first);
}

static void set_header(fi_list_reader *reader, fi_meaning label, const char *text)
{
    fi_list *list = reader->list;
    const char **header = fi_reader_header(reader, label);
    if (*header && strcmp(*header, text) != 0)
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE, "%s", second_header(reader, label, text))
            ->remedy = list->form == FI_FORM_CSV ? _("head this column Notes if it is one list")
                                                 : _("put a line of --- between two lists");
    if (*header)
        return;
    *header = fi_arena_copy(reader->arena, fi_slice_of(text));
    if (label == FI_WORD_FORMAT)
        list->format_line = reader->line;
    if (label == FI_WORD_SIDE)
        list->side_line = reader->line;
    if (!list->count)
        list->last_header_line = reader->line;
}

/* A doubt that an earlier reading wrote down, so that converting a list does not clear it. */
static void doubt_again(fi_list_reader *reader, const char *text, bool is_open)
{
    fi_question *doubt = fi_reader_doubt(
        reader, FI_LEFT_OVER, _("mend the list if need be, then take this line out"),
        N_("\"%s\" is still in doubt"), fi_reader_quote(reader, fi_slice_of(text)));
    doubt->message = doubt->spoken = fi_arena_copy(reader->arena, fi_slice_of(text));
    doubt->is_open |= is_open;
    doubt->is_harmless = !doubt->is_open;
}

void fi_reader_set(fi_list_reader *reader, fi_meaning label, fi_slice value)
{
    const char *text = fi_text_line(&reader->scratch, fi_line_normalise(&reader->scratch, value));
    if (!*text)
        return;
    if (label <= FI_WORD_SIDE)
        set_header(reader, label, text);
    else if (label >= FI_WORD_TO_CHECK)
        doubt_again(reader, text, label == FI_WORD_TO_SETTLE);
    else if (label == FI_WORD_ADDRESS && strchr(text, '@') && !reader->details->address)
        reader->details->address = fi_arena_copy(reader->arena, fi_slice_of(text));
    else
        fi_reader_leave(reader, label == FI_WORD_NOTES ? FI_LEFT_LINE : FI_LEFT_FIELD, value);
    reader->is_message |= label == FI_WORD_MAIL;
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

static void keep_entry(fi_list_reader *reader, const fi_card_line *line, fi_entry entry)
{
    fi_list *list = reader->list;
    fi_list_details *details = reader->details;
    if (entry.zone == FI_UNCOUNTED) {
        if (!details->uncounted_count)
            fi_reader_report(reader, FI_NOTE, FI_NOT_COUNTED,
                             _("\"%s\" and the other cards of the maybeboard are not counted"),
                             fi_reader_quote(reader, line->name))
                ->card = entry.card->name[FI_ENGLISH];
        FI_PUSH(reader->arena, details->uncounted, details->uncounted_count) = entry;
        return;
    }
    list->french_lines += line->match.card && !line->match.former && entry.card->name[FI_FRENCH] &&
                          strcmp(fi_text_key(&reader->scratch, line->name), entry.card->key) != 0;
    reader->counted += line->count.length != 0;
    reader->uncounted += line->count.length == 0;
    reader->leading_counts += line->count_leads;
    FI_PUSH(reader->arena, list->entries, list->count) = entry;
}

/* "(ship)" only repeats a fact, and a list with a set after every name needs one note. */
static void pass_over_mark(fi_list_reader *reader, fi_slice mark, fi_heading heading)
{
    if (heading.kind == FI_ZONE_HEADING ||
        (heading.kind == FI_GROUP_HEADING && heading.number == FI_UNKNOWN))
        return;
    reader->list->would_lose = "marks beside the names";
    if (!fi_reader_leave(reader, FI_LEFT_BESIDE, mark) && !reader->has_marks)
        fi_reader_report(reader, FI_NOTE, FI_IGNORED_TEXT,
                         _("\"%s\" is passed over, as is any other set or printing mark"),
                         fi_reader_quote(reader, mark));
    reader->has_marks = true;
}

static void note_renaming(fi_list_reader *reader, const fi_card *card, fi_slice former)
{
    fi_finding *finding =
        fi_reader_report(reader, FI_NOTE, FI_RENAMED_CARD, _("\"%s\" is now called \"%s\""),
                         fi_reader_quote(reader, former), fi_spoken_text(card->name));
    finding->card = card->name[FI_ENGLISH];
    finding->remedy = fi_advise(FI_ADVICE_TIDY);
}

void fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment)
{
    const fi_card *card = line->match.card ? line->match.card : stand_in(reader, line);
    long count = 1;
    if (!card || !read_count(reader, line->count, card, &count))
        return;
    const char *name = card->name[FI_ENGLISH];
    if (line->rival) {
        fi_finding *finding = fi_reader_report(
            reader, FI_FAULT, FI_AMBIGUOUS_LINE, _("\"%s\" or \"%s\" could be meant by this line"),
            fi_reader_quote_card(reader, card), fi_spoken_text(line->rival->name));
        finding->card = name;
        finding->remedy = _("write the count, an x, and the name as the card spells it");
        return;
    }
    /* "2 Pod (sideboard)" gives its own zone, but "(1 in reserve)" is for the check to doubt. */
    fi_heading marked = fi_heading_read(reader->set, line->mark);
    marked.kind =
        marked.number == FI_UNKNOWN && !marked.remark.length ? marked.kind : FI_NO_HEADING;
    fi_entry entry = {card, (int)count, marked.kind == FI_ZONE_HEADING ? marked.zone : zone,
                      reader->line, comment};
    if (reader->places) {
        reader->place.entry = entry;
        reader->place.name = line->name;
        FI_PUSH(reader->arena, reader->places->items, reader->places->count) = reader->place;
    }
    if (!count) {
        fi_reader_report(reader, FI_NOTE, FI_ZERO_COUNT,
                         _("\"%s\" has a count of 0, and plays no part"),
                         fi_reader_quote_card(reader, card))
            ->card = name;
        fi_reader_remark(reader, fi_slice_of(fi_arena_print(
                                     &reader->scratch, line->match.card ? "0 %s  %s" : "# 0 %s  %s",
                                     name, comment ? comment : "")));
        return;
    }
    if (line->match.former)
        note_renaming(reader, card, line->name);
    keep_entry(reader, line, entry);
    if (line->mark.length)
        pass_over_mark(reader, line->mark, marked);
    else if (line->match.quality == FI_MATCH_LOOSE && fi_slice_ends_with_any(line->name, "*") &&
             !fi_slice_starts_with_any(line->name, "*"))
        fi_reader_leave(reader, FI_LEFT_BESIDE, fi_slice_of("*"));
    if (comment)
        fi_reader_leave(reader, FI_LEFT_CARD_COMMENT, fi_slice_of(comment));
}
