#include "list/reader.h"

#include <string.h>

fi_list_reader fi_reader_start(fi_arena *arena, const fi_cardset *set, const char *file,
                               int first_line)
{
    fi_list *list = FI_NEW(arena, fi_list, 1);
    list->file = fi_text_line(arena, fi_slice_of(file));
    list->first_line = first_line;
    list->set = set;
    return (fi_list_reader){.arena = arena, .set = set, .list = list, .line = first_line};
}

const char *fi_reader_quote(const fi_list_reader *reader, fi_slice text)
{
    enum { QUOTED_BYTES = 400, QUOTED_COLUMNS = 60 };
    return fi_text_shorten(reader->arena,
                           fi_text_line(reader->arena, fi_slice_part(text, 0, QUOTED_BYTES)),
                           QUOTED_COLUMNS);
}

void fi_reader_refuse(fi_list_reader *reader, fi_code code, fi_slice text, const char *cause,
                      const char *remedy)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_FAULT, code, reader->line,
                    "\"%s\" %s", fi_reader_quote(reader, text), cause)
        ->remedy = remedy;
}

void fi_reader_ignore(fi_list_reader *reader, fi_slice text)
{
    fi_findings_add(&reader->list->findings, reader->arena, FI_NOTE, FI_IGNORED_TEXT, reader->line,
                    "\"%s\" is no card, and plays no part", fi_reader_quote(reader, text));
}

bool fi_reader_gives_up(fi_list_reader *reader, size_t strays)
{
    fi_list *list = reader->list;
    while (reader->findings_seen < list->findings.count)
        reader->faults += list->findings.items[reader->findings_seen++].severity == FI_FAULT;
    if (reader->given_up || reader->faults + strays <= FI_MAX_CARDS)
        return reader->given_up;
    *list = (fi_list){.file = list->file, .first_line = list->first_line, .set = list->set};
    fi_findings_add(&list->findings, reader->arena, FI_FAULT, FI_BAD_FILE, reader->line,
                    "over the limit of 50,000 lines that are no cards, so this is no list")
        ->remedy = "a list has lines such as \"2 Pod\"";
    reader->given_up = true;
    return true;
}

void fi_reader_remark(fi_list_reader *reader, fi_slice text)
{
    fi_list *list = reader->list;
    FI_PUSH(reader->arena, list->remarks, list->remark_count) =
        (fi_remark){fi_arena_copy(reader->arena, text), reader->zone, reader->line};
}

void fi_reader_keep_comment(fi_list_reader *reader, const char *comment)
{
    /* Alone, "# reserves" would be a heading, and an open "<!--" an error. */
    if (*comment == '<' || fi_heading_read(reader->set, fi_slice_of(comment)).kind != FI_NO_HEADING)
        comment = fi_arena_print(reader->arena, "# Note: %s", comment + strspn(comment, "#/ "));
    fi_reader_remark(reader, fi_slice_of(comment));
}

const char **fi_reader_field(const fi_list_reader *reader, fi_label label)
{
    fi_list *list = reader->list;
    const char **const fields[] = {&list->name, &list->player, &list->format_name, &list->side};
    return fields[label];
}

void fi_reader_set(fi_list_reader *reader, fi_label label, fi_slice value)
{
    static const char *const what[] = {"name", "player", "format", "side"};
    fi_list *list = reader->list;
    const char **field = fi_reader_field(reader, label);
    const char *text = fi_text_line(reader->arena, fi_line_normalise(reader->arena, value));
    if (!*text || (*field && !strcmp(*field, text)))
        return;
    if (*field) {
        const char *first = fi_reader_quote(reader, fi_slice_of(*field));
        fi_reader_refuse(
            reader, FI_BAD_LINE, value,
            fi_arena_print(reader->arena, "is a second %s, after \"%s\"", what[label], first),
            list->form == FI_FORM_CSV ? "save each list as a sheet of its own, or head this column "
                                        "Notes if it is one list"
                                      : "put a line of --- between two lists");
        return;
    }
    *field = text;
    if (label == FI_LABEL_FORMAT)
        list->format_line = reader->line;
    if (label == FI_LABEL_SIDE)
        list->side_line = reader->line;
    if (!list->count)
        list->last_header_line = reader->line;
}

static fi_finding *report_on(fi_list_reader *reader, fi_severity severity, fi_code code,
                             const fi_card *card, const char *message)
{
    fi_finding *finding = fi_findings_add(&reader->list->findings, reader->arena, severity, code,
                                          reader->line, "%s", message);
    finding->card = card->name[FI_ENGLISH];
    return finding;
}

static bool read_count(fi_list_reader *reader, fi_slice text, const fi_card *card, long *count)
{
    if (!text.length || fi_count_read(text, count))
        return true;
    const char *digits = fi_arena_copy(reader->arena, text);
    bool too_large = !digits[strspn(digits, FI_DIGITS)];
    const char *message =
        fi_arena_print(reader->arena,
                       too_large ? "the count %s is over the limit of 9,999 copies a line"
                                 : "\"%s\" is not a number of copies",
                       fi_reader_quote(reader, text));
    report_on(reader, FI_FAULT, FI_BAD_COUNT, card, message)->remedy =
        "write a whole number from 1 to 9999";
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
        line->name.length > LONGEST_NAME ? "" : fi_text_key(reader->arena, line->name);
    if (!*key) {
        fi_reader_refuse(reader, FI_BAD_LINE, line->name, "is not a card's name",
                         "put # before it if it is a comment");
        return NULL;
    }
    if (!line->quoted && holds_more_cards(line->name)) {
        fi_reader_refuse(reader, FI_BAD_LINE, line->name, "is not one card",
                         "write one card and one count a line");
        return NULL;
    }
    const fi_card *card = fi_index_find(&reader->unlisted, fi_slice_of(key));
    if (!card) {
        card = fi_card_unlisted(reader->arena, line->name);
        fi_index_add(&reader->unlisted, reader->arena, fi_slice_of(key), card);
    }
    return card;
}

void fi_reader_add(fi_list_reader *reader, const fi_card_line *line, fi_zone zone,
                   const char *comment)
{
    fi_arena *arena = reader->arena;
    const fi_card *card = line->match.card ? line->match.card : stand_in(reader, line);
    long count = 1;
    if (!card || !read_count(reader, line->count, card, &count))
        return;
    const char *name = card->name[FI_ENGLISH];
    if (line->rival) {
        report_on(reader, FI_FAULT, FI_AMBIGUOUS_LINE, card,
                  fi_arena_print(arena, "this line could mean \"%s\" or \"%s\"", name,
                                 line->rival->name[FI_ENGLISH]))
            ->remedy = "write the count, an x, and the name as the card spells it";
        return;
    }
    if (!count) {
        report_on(reader, FI_NOTE, FI_ZERO_COUNT, card,
                  fi_arena_print(arena, "\"%s\" has a count of 0, and plays no part", name));
        fi_reader_remark(reader, fi_slice_of(fi_arena_print(arena, "# 0 copies: %s %s", name,
                                                            comment ? comment : "")));
        return;
    }
    if (line->match.former)
        report_on(reader, FI_NOTE, FI_RENAMED_CARD, card,
                  fi_arena_print(arena, "\"%s\" is now called \"%s\"",
                                 fi_reader_quote(reader, line->name), name))
            ->remedy = "fi-fmt --in-place brings the list up to date";
    reader->list->french_lines += line->match.card && !line->match.former &&
                                  card->name[FI_FRENCH] &&
                                  strcmp(fi_text_key(arena, line->name), card->key) != 0;
    reader->counted += line->count.length != 0;
    reader->uncounted += line->count.length == 0;
    reader->leading_counts += line->count_leads;
    FI_PUSH(arena, reader->list->entries, reader->list->count) =
        (fi_entry){card, (int)count, zone, reader->line, comment};
}

void fi_reader_add_named(fi_list_reader *reader, fi_slice name, fi_slice count, fi_zone zone)
{
    name = fi_line_normalise(reader->arena, name);
    fi_card_line line = {.name = name,
                         .count = fi_line_normalise(reader->arena, count),
                         .quoted = true,
                         .match = fi_cardset_match(reader->set, reader->arena, name)};
    fi_reader_add(reader, &line, zone, NULL);
}
