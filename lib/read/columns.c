/* What a column holds, by its label, and the check on marks and numbers that nothing explains. */
#include "base/language.h"
#include "read/record.h"

#include <string.h>

typedef struct fi_mark {
    size_t entry;
    const char *key; /* NULL for a number */
    long number;
} left_mark;

static fi_column_role plain_role(const char *key)
{
    static const struct {
        fi_meaning meaning;
        fi_column_role role;
    } roles[] = {{FI_WORD_CARD_COLUMN, FI_ROLE_CARD},   {FI_WORD_NAME_COLUMN, FI_ROLE_NAME},
                 {FI_WORD_COUNT, FI_ROLE_COUNT},        {FI_WORD_NUMBER, FI_ROLE_NUMBER},
                 {FI_WORD_OWNED, FI_ROLE_OWNED},        {FI_WORD_ZONE_COLUMN, FI_ROLE_ZONE},
                 {FI_WORD_LIST_COLUMN, FI_ROLE_HEADER}, {FI_WORD_PLAYER, FI_ROLE_HEADER},
                 {FI_WORD_FORMAT, FI_ROLE_HEADER},      {FI_WORD_FACT, FI_ROLE_FACT},
                 {FI_WORD_ADDRESS, FI_ROLE_HEADER},     {FI_WORD_NOTES, FI_ROLE_NOTES},
                 {FI_WORD_FIELD, FI_ROLE_FACT},         {FI_WORD_DOUBTFUL, FI_ROLE_DOUBTFUL}};
    for (size_t i = 0; i < FI_COUNT(roles); i++)
        if (fi_word_means(key, roles[i].meaning))
            return roles[i].role;
    return FI_ROLE_UNKNOWN;
}

fi_heading fi_column_zone(fi_arena *arena, const fi_cardset *set, const char *label)
{
    fi_buffer spaced = {0};
    for (const char *at = label; *at; at++) {
        if (at > label && *at >= 'A' && *at <= 'Z' && at[-1] >= 'a' && at[-1] <= 'z')
            fi_buffer_byte(&spaced, ' ');
        fi_buffer_byte(&spaced, *at);
    }
    fi_names words = fi_word_keys(arena, fi_buffer_slice(&spaced)), kept = {0};
    fi_buffer_release(&spaced);
    for (size_t i = 0; i < words.count; i++)
        if (!fi_word_means(words.items[i], FI_WORD_AFFIX))
            fi_names_add(&kept, arena, words.items[i]);
    return fi_heading_read(set, fi_slice_of(fi_names_join(&kept, arena, " ")));
}

fi_column fi_column_of(fi_arena *arena, const fi_cardset *set, const char *label)
{
    const char *key = strcmp(label, "#") != 0 ? fi_text_key(arena, fi_slice_of(label)) : "n";
    fi_column column = {label, key, plain_role(key), .header = fi_label_meaning(key)};
    if (fi_word_means(key, FI_WORD_LIST_COLUMN))
        column.header = FI_WORD_NAME;
    if (column.role != FI_ROLE_UNKNOWN || !*key)
        return column;
    const fi_heading heading = fi_column_zone(arena, set, label);
    if (heading.kind == FI_ZONE_HEADING) {
        column.role = FI_ROLE_IN_ZONE;
        column.zone = heading.zone;
        column.header = heading.zone == FI_MAIN ? FI_WORD_NAME : column.header;
    } else if (column.header == FI_WORD_SIDE) {
        column.role = FI_ROLE_HEADER;
    }
    return column;
}

fi_column *fi_reader_column(fi_list_reader *reader, const char *label)
{
    fi_column *column =
        fi_index_slot(&reader->columns_by_key, reader->arena, fi_slice_of(label), sizeof *column);
    if (!column->label) {
        *column = fi_column_of(&reader->scratch, reader->set, label);
        column->key = NULL;
        column->label = fi_arena_copy(reader->arena, fi_slice_of(label));
    }
    return column;
}

void fi_column_leave(fi_column *column, fi_list_reader *reader, const char *mark, long number)
{
    enum { MOST_MARKS = 2 * FI_MAX_CARDS };
    const fi_list *list = reader->list;
    if (!list->count || list->entries[list->count - 1].line != reader->line ||
        reader->marks++ > MOST_MARKS)
        return;
    if (!column->mark_count)
        FI_PUSH(reader->arena, reader->columns, reader->column_count) = column;
    FI_PUSH(reader->arena, column->marks, column->mark_count) = (left_mark){
        list->count - 1, mark ? fi_arena_copy(reader->arena, fi_slice_of(mark)) : NULL, number};
}

/* The mark that most of the arsenal's rows have, which is then the plain one; "" for none. */
static const char *usual_mark(const fi_column *column, const fi_list *list)
{
    const char *usual = "";
    size_t lead = 0, rows = 0, copies = 0;
    for (size_t i = 0; i < column->mark_count; i++) {
        const char *key = column->marks[i].key ? column->marks[i].key : "";
        usual = lead ? usual : key;
        lead = strcmp(key, usual) != 0 ? lead - 1 : lead + 1;
    }
    for (size_t i = 0; i < column->mark_count; i++)
        copies += column->marks[i].key && !strcmp(column->marks[i].key, usual);
    for (size_t i = 0; i < list->count; i++)
        rows += list->entries[i].zone == FI_MAIN;
    /* A tick under "In deck" is the plain mark, however few rows have it. */
    return copies * 2 > rows || column->role == FI_ROLE_IN_ZONE ? usual : "";
}

/* A number may be the count. A row that is marked unlike most may be out of the arsenal. */
static void check_column(fi_list_reader *reader, const fi_column *column)
{
    const fi_list *list = reader->list;
    const char *usual = usual_mark(column, list);
    const left_mark *mark = column->marks, *end = FI_END(mark, column->mark_count);
    fi_question readings = {0};
    for (size_t i = 0; i < list->count; i++) {
        const fi_entry *entry = &list->entries[i];
        const left_mark own = mark < end && mark->entry == i ? *mark++ : (left_mark){i, "", 0};
        while (mark < end && mark->entry == i)
            mark++;
        bool is_odd = own.key ? entry->zone == FI_MAIN && strcmp(own.key, usual) != 0
                              : own.number != entry->count;
        if (is_odd)
            fi_doubt_move(&readings, reader->arena, entry, own.key ? FI_UNCOUNTED : entry->zone,
                          own.number);
        readings.line = is_odd && !readings.line ? entry->line : readings.line;
    }
    if (!readings.line)
        return;
    reader->line = readings.line;
    fi_question *doubt = fi_reader_doubt(
        reader, FI_LEFT_OVER,
        _("give the copies under Count and the zone under Zone; call anything else Notes"),
        column->marks->key ? N_("\"%s\" marks some cards, which may not be meant for the arsenal")
                           : N_("\"%s\" holds numbers that may be counts, but play no part"),
        fi_reader_quote(reader, fi_slice_of(column->label)));
    doubt->more = readings.more;
    doubt->fewer = readings.fewer;
}

void fi_columns_check(fi_list_reader *reader)
{
    enum { MOST_COLUMNS = 20 };
    for (size_t i = 0; i < reader->column_count && i < MOST_COLUMNS && !reader->given_up; i++)
        if (!reader->columns[i]->holds_counts)
            check_column(reader, reader->columns[i]);
    if (reader->column_count > MOST_COLUMNS)
        fi_reader_doubt(reader, FI_LEFT_OVER, _("take them out"),
                        N_("\"%s\" is one of too many columns or keys of unknown meaning"),
                        fi_reader_quote(reader, fi_slice_of(reader->columns[MOST_COLUMNS]->label)))
            ->is_open = true;
}
