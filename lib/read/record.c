#include "read/record.h"

#include "base/language.h"

#include <string.h>

typedef enum { BLANK, WORDS, TICK, CROSS, NUMBER } cell_kind;

/* A lone sign, such as a check mark or a star, is a tick. */
static cell_kind kind_of(fi_arena *scratch, fi_slice text)
{
    static const char *const crosses[] = {"-", "–", "—", "☐", "✗", "✘", "❌", "[ ]", "/"};
    const char *key = fi_text_key(scratch, text);
    if (!text.length)
        return BLANK;
    if (fi_slice_starts_with_any(text, FI_DIGITS) ||
        (fi_slice_starts_with_any(text, "x+") && strpbrk(key, FI_DIGITS)))
        return NUMBER;
    for (size_t i = 0; i < FI_COUNT(crosses); i++)
        if (fi_slice_is(text, crosses[i]))
            return CROSS;
    if (fi_word_means(key, FI_WORD_NO))
        return CROSS;
    return fi_word_means(key, FI_WORD_YES) || (!*key && !fi_slice_has_any(text, "?#")) ? TICK
                                                                                       : WORDS;
}

static const fi_field *elect(const fi_field *fields, size_t count, fi_column_role first,
                             fi_column_role last)
{
    const fi_field *best = NULL;
    for (size_t i = 0; i < count; i++) {
        fi_column_role role = fields[i].column->role;
        if (role >= first && role <= last && (!best || role < best->column->role))
            best = &fields[i];
    }
    return best;
}

fi_record fi_record_of(const fi_field *fields, size_t count)
{
    return (fi_record){elect(fields, count, FI_ROLE_CARD, FI_ROLE_NAME),
                       elect(fields, count, FI_ROLE_COUNT, FI_ROLE_OWNED)};
}

/* What a record's fields say of its copies. */
typedef struct {
    fi_list_reader *reader;
    fi_record record;
    fi_zone zone;
    bool has_zone, has_zone_column, is_refused, holds_more;
    bool is_spread;                            /* over the columns of several zones */
    const fi_field *in_zone[FI_UNCOUNTED + 1]; /* columns headed by a zone, with a count or blank */
    bool *used;
} reading;

static void give_zone(reading *row, fi_zone zone)
{
    /* A tick under Reserves beats a cross under Main, and a maybeboard beats "main". */
    if (!row->has_zone || row->zone == FI_MAIN || zone == FI_RESERVES)
        row->zone = zone;
    row->has_zone = true;
}

static bool use_in_zone(reading *row, const fi_field *field, cell_kind kind)
{
    const fi_zone zone = field->column->zone;
    if (kind == WORDS && field->column->header == FI_MEANINGS &&
        fi_slice_starts_with_any(field->text, "#-"))
        kind = NUMBER; /* a bad count */
    if ((kind == NUMBER || kind == BLANK) && !row->in_zone[zone]) {
        row->in_zone[zone] = field;
        return true;
    }
    if (zone == FI_MAIN ? kind == CROSS : kind == TICK)
        give_zone(row, zone == FI_MAIN ? FI_UNCOUNTED : zone);
    return kind == CROSS || (kind == TICK && zone != FI_MAIN);
}

/* Returns whether the field was used for a zone or a header. */
static bool use_field(reading *row, const fi_field *field)
{
    fi_list_reader *reader = row->reader;
    const fi_column *column = field->column;
    const cell_kind kind = kind_of(&reader->scratch, field->text);
    const fi_heading heading =
        kind == WORDS ? fi_heading_read(reader->set, field->text) : (fi_heading){0};
    bool is_free_text = column->role == FI_ROLE_NOTES || column->role == FI_ROLE_FACT ||
                        (column->role == FI_ROLE_HEADER &&
                         (column->header != FI_WORD_NAME || row->has_zone_column));
    if (heading.kind == FI_ZONE_HEADING && !heading.remark.length &&
        (column->role == FI_ROLE_ZONE || heading.number == FI_UNKNOWN) &&
        (!is_free_text || (heading.zone == FI_RESERVES && column->role != FI_ROLE_HEADER))) {
        give_zone(row, heading.zone);
        return true;
    }
    const char *key =
        column->role == FI_ROLE_ZONE ? fi_text_key(&reader->scratch, field->text) : "";
    if (!strcmp(key, "m") || fi_word_means(key, FI_WORD_SHORT_ZONE)) {
        give_zone(row, *key == 'm' ? FI_MAIN : FI_RESERVES);
        return true;
    }
    if (column->role == FI_ROLE_IN_ZONE && use_in_zone(row, field, kind))
        return true;
    if (column->role == FI_ROLE_ZONE && kind != BLANK && heading.kind != FI_GROUP_HEADING) {
        fi_reader_report(reader, FI_FAULT, FI_BAD_LINE, _("\"%s\" is no zone"),
                         fi_reader_quote(reader, field->text))
            ->remedy = _("write main or reserves");
        row->is_refused = true;
    }
    bool is_header =
        column->role == FI_ROLE_HEADER || (column->role == FI_ROLE_IN_ZONE && kind == WORDS &&
                                           column->header != FI_MEANINGS && field->text.length > 1);
    if (is_header)
        fi_reader_set(reader, column->header, field->text);
    /* Once "Deck" has given a name, its empty cells are no missing counts. */
    if (is_header && column->header == FI_WORD_NAME && !row->record.count && !field->node)
        field->column->role = FI_ROLE_HEADER;
    return is_header || kind == BLANK;
}

static void add_copies(reading *row, const fi_field *count, fi_zone zone)
{
    fi_list_reader *reader = row->reader;
    const fi_field *name = row->record.name;
    fi_card_line line =
        count ? fi_card_line_of(reader->set, &reader->scratch, name->text, count->text)
              : fi_card_line_read(reader->set, &reader->scratch,
                                  fi_line_normalise(&reader->scratch, name->text));
    reader->place.name_field = name;
    reader->place.count_field = count;
    reader->place.holds_more = row->holds_more;
    /* Beside another zone's count, 0 or nothing is the usual way to say "not in this one". */
    if (count && row->is_spread && (!count->text.length || fi_slice_is(count->text, "0"))) {
        reader->place.entry = (fi_entry){line.match.card, 0, zone, reader->line, NULL};
        if (reader->places && line.match.card)
            FI_PUSH(reader->arena, reader->places->items, reader->places->count) = reader->place;
    } else if (fi_cell_find_strike(name->text)) {
        fi_reader_refuse_struck(reader, name->text);
    } else if (count && !count->text.length) {
        fi_reader_report(reader, FI_FAULT, FI_BAD_COUNT, _("\"%s\" has an empty count"),
                         fi_reader_quote(reader, name->text))
            ->remedy = _("write how many copies, or 0");
    } else {
        fi_reader_add(reader, &line, zone, NULL);
    }
}

static void leave_field(reading *row, const fi_field *field, long copies)
{
    fi_list_reader *reader = row->reader;
    const fi_column_role role = field->column->role;
    const cell_kind kind = kind_of(&reader->scratch, field->text);
    const char *key = fi_text_key(&reader->scratch, field->text);
    long number = 0;
    reader->list->would_lose = field->node ? "other keys" : "other columns";
    if (role == FI_ROLE_FACT || role == FI_ROLE_OWNED || role == FI_ROLE_NUMBER ||
        (row->has_zone && (role == FI_ROLE_DOUBTFUL || fi_word_means(key, FI_WORD_DOUBTFUL))))
        return;
    if (role == FI_ROLE_NOTES || (kind == WORDS && strlen(key) > 1))
        fi_reader_leave(reader, FI_LEFT_BESIDE, field->text);
    else if (kind != NUMBER || role == FI_ROLE_DOUBTFUL)
        fi_column_leave(field->column, reader,
                        kind == CROSS || !strcmp(key, "0") ? "no"
                        : kind == WORDS                    ? key
                                                           : "yes",
                        0);
    else if (fi_count_read(field->text, &number) && number != copies)
        fi_column_leave(field->column, reader, NULL, number);
}

/* Under "Reserves", a 1 beside a count may be one more copy or a tick; the other rows tell. */
static void doubt_a_one(reading *row, const fi_field *field, const fi_field *main)
{
    bool has_count = main && main->text.length && !fi_slice_is(main->text, "0");
    if (!field || !field->text.length || fi_slice_is(field->text, "0"))
        return;
    field->column->holds_counts |=
        !has_count || !fi_slice_is(field->text, "1") || main == row->in_zone[FI_MAIN];
    fi_column_leave(field->column, row->reader, NULL, 0);
}

static long count_in(const fi_field *field)
{
    long count = 0;
    return field && fi_count_read(field->text, &count) ? count : 0;
}

bool fi_record_read(fi_list_reader *reader, const fi_field *fields, size_t count, fi_zone zone)
{
    reading row = {reader, fi_record_of(fields, count), zone,
                   .used = FI_NEW(&reader->scratch, bool, count)};
    size_t filled_zones = 0;
    if (!row.record.name)
        return false;
    row.has_zone_column = elect(fields, count, FI_ROLE_ZONE, FI_ROLE_ZONE);
    for (size_t i = 0; i < count; i++) {
        row.used[i] = &fields[i] == row.record.name || &fields[i] == row.record.count ||
                      use_field(&row, &fields[i]);
        row.holds_more |= !row.used[i] && fields[i].column->role != FI_ROLE_FACT;
    }
    const fi_field *main = row.in_zone[FI_MAIN];
    if (!main || (!main->text.length && row.record.count))
        main = row.record.count;
    for (fi_zone other = FI_RESERVES; other <= FI_UNCOUNTED; other++)
        filled_zones += row.in_zone[other] && row.in_zone[other]->text.length;
    row.is_spread = filled_zones != 0;
    long copies = count_in(main);
    for (fi_zone other = FI_RESERVES; other <= FI_UNCOUNTED; other++)
        copies += count_in(row.in_zone[other]);
    row.holds_more |= copies > count_in(main) && count_in(main);
    if (row.is_refused)
        return true;
    if (main || copies == 0)
        add_copies(&row, main, row.zone);
    doubt_a_one(&row, row.in_zone[FI_RESERVES], main);
    for (size_t i = 0; i < count; i++)
        if (!row.used[i] ||
            (&fields[i] == row.record.count && main != row.record.count && fields[i].text.length))
            leave_field(&row, &fields[i], copies);
    row.is_spread = true;
    for (fi_zone other = FI_RESERVES; other <= FI_UNCOUNTED; other++)
        if (row.in_zone[other])
            add_copies(&row, row.in_zone[other], other);
    return row.has_zone;
}
