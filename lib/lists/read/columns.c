/* What each column holds: by its label, and where that leaves it open, by its cells. */
#include "lists/read/columns.h"

#include <string.h>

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
                 {FI_WORD_FIELD, FI_ROLE_FACT},         {FI_WORD_SENT, FI_ROLE_FACT}};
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
    const fi_words words = fi_words_of(arena, fi_slice_of(fi_buffer_finish(&spaced, arena)));
    fi_names kept = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!fi_word_is(&words.items[i], FI_WORD_AFFIX))
            fi_names_add(&kept, arena, words.items[i].key);
    return fi_heading_read(set, fi_slice_of(fi_names_join(&kept, arena, " ")));
}

fi_column fi_column_of(fi_arena *arena, const fi_cardset *set, const char *label)
{
    const char *key = strcmp(label, "#") != 0 ? fi_text_key(arena, fi_slice_of(label)) : "n";
    fi_column column = {label, key, plain_role(key), .header = fi_caption_meaning(key)};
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

static bool is_question(fi_arena *scratch, fi_slice text)
{
    const fi_meaning meaning = fi_caption_read(scratch, text).meaning;
    return meaning == FI_WORD_TO_CHECK || meaning == FI_WORD_TO_SETTLE;
}

bool fi_row_may_be_header(const fi_cardset *set, fi_arena *scratch, const fi_piece *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (fi_count_read(row->items[i].text, &(long){0}) ||
            fi_cardset_find(set, scratch, row->items[i].text) ||
            is_question(scratch, row->items[i].text) ||
            (fi_slice_starts_with_any(row->items[i].text, FI_DIGITS) &&
             fi_piece_holds(set, &row->items[i])))
            return false;
    return fi_filled_cells(row, 0, row->count) && !row->node;
}

typedef struct {
    fi_arena *arena;
    const fi_cardset *set;
    fi_columns *table;
    const fi_piece *const *rows; /* under the header */
    size_t count;
} finder;

static fi_slice text_at(const finder *look, size_t row, size_t column)
{
    return row < look->count ? fi_cell_at(look->rows[row], column)->text : fi_slice_of("");
}

static void count_cells(const finder *look, size_t position)
{
    enum { TRIED_FOR_CARDS = 12 };
    fi_column *column = &look->table->items[position];
    fi_arena scratch = {0};
    for (size_t row = 0, tried = 0; row < look->count; row++) {
        const fi_slice text = text_at(look, row, position);
        const bool is_number = fi_count_read(text, &(long){0});
        column->filled += text.length != 0;
        column->numbers += is_number;
        column->ticks += column->role == FI_ROLE_IN_ZONE && fi_cell_is_tick(&scratch, text);
        if (!text.length || is_number || column->role == FI_ROLE_FACT || tried++ >= TRIED_FOR_CARDS)
            continue;
        const fi_card_line card = fi_card_line_read(look->set, &scratch, fi_line_unbullet(text));
        column->cards += card.match.card || (!look->set->complete && card.count_leads &&
                                             fi_line_holds(look->set, &scratch, text).counted);
    }
    fi_arena_release(&scratch);
}

static bool numbers_the_rows(const finder *look, size_t column)
{
    enum { FEWEST = 3, ENOUGH = 5 };
    size_t row = 0;
    for (long number = 0; row < ENOUGH && fi_count_read(text_at(look, row, column), &number) &&
                          (size_t)number == row + 1;)
        row++;
    return row == ENOUGH || (row >= FEWEST && row == look->count);
}

/* Whether the column's first name is repeated in the next row, or left to stand for it. */
static bool keeps_its_value(const finder *look, size_t column)
{
    const char *first = NULL;
    for (size_t row = 0; row < look->count; row++) {
        const fi_slice text = text_at(look, row, column);
        const char *key =
            fi_heading_read(look->set, text).kind ? "" : fi_text_key(look->arena, text);
        if (first)
            return !*key || !strcmp(key, first);
        first = *key ? key : NULL;
    }
    return first;
}

static size_t find_role(const fi_columns *table, fi_column_role first, fi_column_role last)
{
    size_t i = 0;
    while (i < table->width && (table->items[i].role < first || table->items[i].role > last ||
                                table->items[i].is_told_by_cells))
        i++;
    return i;
}

/* A list may be called after a card. Its name then stays the same while the cards change. */
static bool holds_a_header(const finder *look, size_t position)
{
    const fi_columns *table = look->table;
    const fi_meaning header = table->items[position].header;
    const size_t cards = find_role(table, FI_ROLE_CARD, FI_ROLE_NAME);
    if (header == FI_MEANINGS || cards == table->width || !keeps_its_value(look, position))
        return false;
    const bool has_zones = find_role(table, FI_ROLE_ZONE, FI_ROLE_ZONE) < table->width;
    /* One card alone under "Side" is more likely the reserves. */
    if (header != FI_WORD_NAME)
        return has_zones && (look->count < 2 || text_at(look, 1, position).length);
    return has_zones || table->items[cards].role == FI_ROLE_CARD || table->items[cards].cards ||
           !keeps_its_value(look, cards);
}

static bool has_header_column(const fi_columns *table, fi_meaning header)
{
    for (size_t i = 0; i < table->width; i++)
        if (table->items[i].role == FI_ROLE_HEADER && table->items[i].header == header)
            return true;
    return false;
}

static void look_below(const finder *look, size_t position)
{
    fi_columns *table = look->table;
    fi_column *column = &table->items[position];
    const size_t cards = find_role(table, FI_ROLE_CARD, FI_ROLE_CARD);
    const size_t words = column->filled - column->numbers;
    /* Beside "Card", a "Name" that different cards share is the list's or the player's. */
    const bool is_who =
        !strcmp(column->key, "participant") ||
        (column->role == FI_ROLE_NAME && cards < table->width && !column->cards &&
         look->count > 1 && !fi_heading_read(look->set, text_at(look, 0, position)).kind &&
         keeps_its_value(look, position) && !keeps_its_value(look, cards));
    const bool may_hold_cards = column->role == FI_ROLE_IN_ZONE ||
                                column->role == FI_ROLE_UNKNOWN || column->role == FI_ROLE_OWNED ||
                                (column->role == FI_ROLE_HEADER && column->header == FI_WORD_NAME);
    if ((column->role == FI_ROLE_NUMBER || column->role == FI_ROLE_UNKNOWN) &&
        numbers_the_rows(look, position)) {
        column->role = FI_ROLE_FACT;
    } else if (column->header == FI_WORD_SIDE && holds_a_header(look, position) &&
               column->filled == look->count) {
        column->role = FI_ROLE_HEADER;
    } else if (is_who) {
        const fi_meaning header = column->role == FI_ROLE_NAME ? FI_WORD_NAME : FI_WORD_PLAYER;
        column->role = has_header_column(table, header) ? FI_ROLE_FACT : FI_ROLE_HEADER;
        column->header = header;
    } else if (may_hold_cards && column->cards &&
               (column->cards * 3 >= words || column->cards > 3) &&
               !holds_a_header(look, position)) {
        column->role = FI_ROLE_CARD;
        column->is_told_by_cells = true;
    }
}

/* Without a name that the set has, the names are the words beside the numbers. */
static void find_unlisted_names(const finder *look)
{
    fi_columns *table = look->table;
    fi_column *words = NULL;
    size_t others = 0, numbers = 0;
    for (fi_column *column = table->items; column < table->items + table->width; column++) {
        if (column->role <= FI_ROLE_NAME)
            return;
        numbers += column->numbers * 2 > look->count;
        others += !column->numbers && column->filled * 2 > look->count;
        words = !words && !column->numbers && column->filled * 2 > look->count &&
                        column->role == FI_ROLE_UNKNOWN
                    ? column
                    : words;
    }
    if (words && numbers && (others == 1 || !look->set->complete))
        *words = (fi_column){words->label, words->key, FI_ROLE_CARD, .is_told_by_cells = true,
                             .filled = words->filled};
}

static bool is_numeric(const fi_column *column)
{
    return column->role == FI_ROLE_COUNT || column->role == FI_ROLE_NUMBER ||
           (column->role == FI_ROLE_UNKNOWN && column->numbers &&
            column->numbers * 2 >= column->filled);
}

/* Between two columns of cards, a block starts after an empty column, or with its counts if they
 * come first. */
static size_t find_boundary(const fi_columns *table, size_t first, size_t cards, size_t next)
{
    bool counts_lead = false;
    for (size_t i = first; i < cards; i++)
        counts_lead |= is_numeric(&table->items[i]);
    for (size_t i = next - 1; i > cards; i--)
        if (!table->items[i].filled && !*table->items[i].key)
            return i + 1;
    return counts_lead && next - 1 > cards && is_numeric(&table->items[next - 1]) ? next - 1 : next;
}

static void find_blocks(const finder *look)
{
    fi_columns *table = look->table;
    size_t first = 0, cards = SIZE_MAX;
    for (size_t i = 0; i < table->width; i++) {
        const fi_column *column = &table->items[i];
        if (column->role > FI_ROLE_NAME)
            continue;
        /* "Card" and "Nom" are one card's two names. */
        if (cards != SIZE_MAX &&
            (column->is_told_by_cells || table->items[cards].is_told_by_cells ||
             !strcmp(column->key, table->items[cards].key))) {
            const size_t boundary = find_boundary(table, first, cards, i);
            FI_PUSH(look->arena, table->blocks, table->block_count) =
                (fi_block){first, .end = boundary};
            first = boundary;
        }
        cards = cards == SIZE_MAX || cards < first ? i : cards;
    }
    if (cards != SIZE_MAX)
        FI_PUSH(look->arena, table->blocks, table->block_count) =
            (fi_block){first, .end = table->width};
}

/* A block with no label for its counts has them in its first column of numbers. */
static void find_counts(const fi_columns *table, const fi_block *block)
{
    fi_column *first = NULL;
    for (fi_column *column = table->items + block->first; column < table->items + block->end;
         column++) {
        if (column->role >= FI_ROLE_COUNT && column->role <= FI_ROLE_IN_ZONE &&
            (column->role < FI_ROLE_IN_ZONE || column->numbers))
            return;
        first = !first && is_numeric(column) ? column : first;
    }
    if (first) {
        first->role = FI_ROLE_COUNT;
        first->is_told_by_cells = true;
    }
}

/* Returns how many of the labels are known. */
static size_t read_labels(const finder *look)
{
    fi_columns *table = look->table;
    size_t known = 0;
    table->items = FI_NEW(look->arena, fi_column, table->width);
    for (size_t i = 0; i < table->width; i++) {
        const fi_piece *cell = table->header ? fi_cell_at(table->header, i) : NULL;
        const char *label = fi_text_line(look->arena, cell ? cell->text : fi_slice_of(""));
        table->items[i] = fi_column_of(look->arena, look->set, label);
        if (cell && cell->marks & FI_HIDDEN && table->items[i].role != FI_ROLE_FACT)
            table->items[i].role = FI_ROLE_UNKNOWN;
        known += table->items[i].role != FI_ROLE_UNKNOWN ||
                 fi_heading_read(look->set, fi_slice_of(label)).kind == FI_GROUP_HEADING;
    }
    return known;
}

/* "Name,Night Shift" and "Thanks,Ann" are no headers, but "Name,Level" right above "Pod,2" is. */
static bool is_header(const finder *look, size_t known, bool is_first)
{
    const fi_columns *table = look->table;
    const size_t labels = fi_filled_cells(table->header, 0, table->width);
    const size_t names = find_role(table, FI_ROLE_CARD, FI_ROLE_NAME);
    if (known > 1 && names < table->width)
        return true;
    if (!look->count || (!known && !is_first) ||
        fi_slice_ends_with_any(table->header->items->text, ":"))
        return false;
    if (names < table->width)
        return (table->items[names].role == FI_ROLE_CARD && labels > 1) ||
               fi_piece_holds(look->set, fi_cell_at(look->rows[0], names));
    return labels > 1 &&
           (known > 1 || table->items->header > FI_WORD_ADDRESS ||
            table->items->role == FI_ROLE_IN_ZONE) &&
           fi_piece_holds(look->set, look->rows[0]);
}

fi_columns *fi_columns_find(fi_arena *arena, const fi_cardset *set, const fi_sample *rows,
                            bool is_first)
{
    enum { WIDEST = 2000 };
    const fi_piece *first = rows->items[0];
    const bool has_header = fi_row_may_be_header(set, arena, first);
    fi_columns *table = FI_NEW(arena, fi_columns, 1);
    const finder look = {arena, set, table, rows->items + has_header, rows->count - has_header};
    *table = (fi_columns){first->separator, .header = has_header ? first : NULL,
                          .line = first->line, .is_past_header = !has_header};
    for (size_t i = 0; i < rows->count; i++)
        table->width = rows->items[i]->count > table->width ? rows->items[i]->count : table->width;
    if (table->width > WIDEST)
        return NULL;
    const size_t known = read_labels(&look);
    if (has_header && !is_header(&look, known, is_first))
        return NULL;
    for (size_t i = 0; i < table->width; i++)
        count_cells(&look, i);
    for (size_t i = 0; i < table->width; i++)
        look_below(&look, i);
    find_unlisted_names(&look);
    find_blocks(&look);
    for (size_t i = 0; i < table->block_count; i++)
        find_counts(table, &table->blocks[i]);
    return table->block_count ? table : NULL;
}
