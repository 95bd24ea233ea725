/* One table of cards for several players: with a column that says whose each row is, with a block
 * of columns under each name, or with a column of counts under each. */
#include "lists/entries/arrival.h"
#include "lists/read/columns.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 8, MOST_LISTS = 10000 };

typedef struct {
    fi_arrivals *found;
    const fi_arrival *whole;
    const fi_piece *page;
    const fi_columns *table;
    size_t top; /* its header, or else its first row, among the page's items */
} sheet;

static const fi_columns *columns_at(const sheet *on, size_t first)
{
    fi_sample rows;
    rows.count = 0;
    for (size_t i = first; i < on->page->count && rows.count < FI_SAMPLED_ROWS; i++)
        if (on->page->items[i].kind == FI_PIECE_ROW &&
            fi_filled_cells(&on->page->items[i], 0, SIZE_MAX))
            rows.items[rows.count++] = &on->page->items[i];
    return rows.count && rows.items[0] == &on->page->items[first]
               ? fi_columns_find(on->found->arena, on->found->set, &rows, true)
               : NULL;
}

/* Whoever sent a sheet of several players' lists is not each of them. */
static fi_arrival *add_list(const sheet *on, const char *player, const char *place, fi_piece page,
                            size_t titles)
{
    fi_arrival *list = fi_arrivals_add(on->found, on->whole, place);
    list->sender = player ? (fi_sender){player, .time = on->whole->sender.time} : list->sender;
    list->is_message = false;
    fi_arrival_add(on->found, list, page, FI_OWN);
    fi_arrival_add(on->found, list, (fi_piece){.items = on->page->items, .count = titles},
                   FI_BESIDE);
    return list;
}

/* Rows with the same player and list, which an empty cell repeats. */

typedef struct {
    const char *names[3]; /* of the player, the list and the address */
    fi_piece page;
} owner;

static int naming_of(const fi_column *column)
{
    if (column->role != FI_ROLE_HEADER && column->role != FI_ROLE_IN_ZONE)
        return -1;
    return column->header == FI_WORD_PLAYER    ? 0
           : column->header == FI_WORD_NAME    ? 1
           : column->header == FI_WORD_ADDRESS ? 2
                                               : -1;
}

/* Under "Deck" or "List" there may as well be a count, a tick or a zone. */
static bool names_a_list(const sheet *on, const fi_column *column, fi_slice cell, const char *key)
{
    return *key && strcmp(key, column->key) != 0 &&
           (column->header != FI_WORD_NAME ||
            (!fi_heading_read(on->found->set, cell).kind &&
             (column->role == FI_ROLE_HEADER ||
              (key[1] && !strchr(FI_DIGITS, *key) && !fi_word_means(key, FI_WORD_YES) &&
               !fi_word_means(key, FI_WORD_NO)))));
}

/* Returns whether the row is another list's than the one above. */
static bool follow_names(const sheet *on, const fi_piece *row, owner *current)
{
    fi_arena *arena = on->found->arena;
    bool has_changed = false;
    for (int naming = 0; naming < (int)FI_COUNT(current->names); naming++) {
        for (size_t i = 0; i < on->table->width && i < row->count; i++) {
            const fi_slice cell = row->items[i].text;
            if (naming_of(&on->table->items[i]) != naming || !cell.length ||
                fi_slice_is(cell, current->names[naming]) ||
                !names_a_list(on, &on->table->items[i], cell, fi_text_key(arena, cell)))
                continue;
            if (!naming)
                current->names[1] = current->names[2] = "";
            current->names[naming] = fi_text_line(arena, cell);
            has_changed = true;
        }
    }
    return has_changed;
}

static owner *owner_of(const sheet *on, fi_index *by_key, const owner *current)
{
    fi_arena *arena = on->found->arena;
    const char *key =
        fi_arena_print(arena, "%s %s %s", fi_text_key(arena, fi_slice_of(current->names[0])),
                       fi_text_key(arena, fi_slice_of(current->names[1])),
                       fi_text_key(arena, fi_slice_of(current->names[2])));
    return fi_index_slot(by_key, arena, fi_slice_of(key), sizeof(owner));
}

static bool split_rows(const sheet *on)
{
    fi_arena *arena = on->found->arena;
    fi_index by_key = {0};
    owner current = {{"", "", ""}, {0}}, **owners = NULL, *own = NULL;
    size_t count = 0, named = 0;
    for (size_t i = on->top + 1; i < on->page->count && count <= MOST_LISTS; i++) {
        const fi_piece *row = &on->page->items[i];
        /* A last row that sums up all the players' counts is nobody's. */
        if (i + 1 == on->page->count &&
            fi_heading_read(NULL, fi_cell_at(row, 0)->text).kind == FI_TOTAL_HEADING)
            break;
        if (row->kind == FI_PIECE_ROW ? !fi_filled_cells(row, 0, row->count)
                                      : fi_line_is_ornament(row->text))
            continue;
        own = follow_names(on, row, &current) || !own ? owner_of(on, &by_key, &current) : own;
        if (!own->page.count) {
            *own = current;
            fi_piece_add(arena, &own->page, on->page->items[on->top]);
            FI_PUSH(arena, owners, count) = own;
            named += *own->names[0] || *own->names[1];
        }
        fi_piece_add(arena, &own->page, *row);
    }
    if (named > 1 && count > MOST_LISTS)
        fi_arrivals_add_fault(on->found, on->whole,
                              _("over the limit of 10,000 lists in one table"));
    for (size_t i = 0; named > 1 && count <= MOST_LISTS && i < count; i++) {
        const char *player = *owners[i]->names[0] ? owners[i]->names[0] : NULL,
                   *name = *owners[i]->names[1] ? owners[i]->names[1] : NULL;
        add_list(on, player, fi_part_within(arena, player, name), owners[i]->page, on->top);
    }
    return named > 1;
}

/* Names above the columns. */

/* Any words that no reader knows, or those after "Player:". */
static const char *name_in(const sheet *on, fi_slice cell)
{
    fi_arena *arena = on->found->arena;
    const fi_caption caption = fi_caption_read(arena, cell);
    const char *name = fi_text_line(
        arena,
        caption.meaning == FI_WORD_PLAYER || caption.meaning == FI_WORD_NAME ? caption.rest : cell);
    const fi_column column = fi_column_of(arena, on->found->set, name);
    return *column.key && !strchr(name, ':') && column.role == FI_ROLE_UNKNOWN &&
                   !fi_heading_read(on->found->set, fi_slice_of(name)).kind &&
                   !fi_count_read(cell, &(long){0}) &&
                   !fi_line_holds(on->found->set, arena, cell).known
               ? name
               : NULL;
}

/* The column of the block's name in `row`, or its end. */
static size_t find_name(const sheet *on, const fi_piece *row, const fi_block *block)
{
    size_t at = block->end;
    for (size_t i = block->first; i < block->end && at == block->end; i++)
        at = name_in(on, fi_cell_at(row, i)->text) ? i : at;
    return at;
}

/* A column before all the players' may label a row, as "Format" or "Reserves" does. */
static fi_piece page_of_block(const sheet *on, const fi_block *block, size_t first_row,
                              size_t margin)
{
    fi_arena *arena = on->found->arena;
    fi_piece page = {.kind = FI_PIECE_PAGE};
    for (size_t i = first_row; i < on->page->count; i++) {
        const fi_piece *whole = &on->page->items[i];
        fi_piece row = *whole;
        row.items = NULL;
        row.count = 0;
        for (size_t j = 0; whole->kind == FI_PIECE_ROW && j < block->end; j++)
            if (j < margin || j >= block->first)
                fi_piece_add(arena, &row, *fi_cell_at(whole, j));
        if (fi_filled_cells(&row, 0, row.count) || whole->kind != FI_PIECE_ROW)
            fi_piece_add(arena, &page, row);
    }
    return page;
}

static bool split_blocks(const sheet *on)
{
    enum { MOST_CELLS = 1000000 };
    const fi_columns *table = on->table;
    fi_piece *pages = FI_NEW(on->found->arena, fi_piece, table->block_count);
    for (size_t at = 0; at <= on->top && table->width * on->page->count <= MOST_CELLS; at++) {
        const fi_piece *names = &on->page->items[at];
        const size_t first = find_name(on, names, table->blocks);
        const size_t margin =
            first == 1 && table->items->role > FI_ROLE_IN_ZONE && table->items->filled;
        size_t whole = 0, named = 0;
        while (named < table->block_count &&
               find_name(on, names, &table->blocks[named]) < table->blocks[named].end)
            named++;
        for (size_t i = 0; named == table->block_count && i < named; i++) {
            pages[i] = page_of_block(on, &table->blocks[i], at + 1, margin);
            whole += fi_piece_holds(on->found->set, &pages[i]) >= FI_WHOLE_LIST;
        }
        for (size_t i = 0; whole > 1 && i < table->block_count; i++) {
            const char *player =
                name_in(on, names->items[find_name(on, names, &table->blocks[i])].text);
            add_list(on, player, player, pages[i], at);
        }
        if (whole > 1)
            return true;
    }
    return false;
}

/* "Sleeved for Saturday" and "Now" say which counts they are, not whose. */
static bool is_a_person(const sheet *on, const char *label)
{
    const fi_words words = fi_words_of(on->found->arena, fi_slice_of(label)), none = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!fi_word_is_capital(&words.items[i]) &&
            (fi_word_is(&words.items[i], FI_WORD_TALK) ||
             fi_column_of(on->found->arena, on->found->set, words.items[i].key).role !=
                 FI_ROLE_UNKNOWN))
            return false;
    return words.count != 1 || !fi_is_small_talk(fi_slice_of(label), &words, &none);
}

static bool holds_a_player_s_counts(const sheet *on, const fi_column *column)
{
    return (column->role == FI_ROLE_UNKNOWN ||
            (column->role == FI_ROLE_COUNT && column->is_told_by_cells)) &&
           column->numbers >= FI_SOME_LIST && column->numbers == column->filled &&
           name_in(on, fi_slice_of(column->label)) && is_a_person(on, column->label);
}

/* The columns that are no player's, such as the zone, go to each list. */
static fi_piece page_of_counts(const sheet *on, size_t own, size_t cards)
{
    fi_arena *arena = on->found->arena;
    fi_piece page = {.kind = FI_PIECE_PAGE};
    for (const fi_piece *whole = on->page->items + on->top + 1;
         whole < on->page->items + on->page->count; whole++) {
        const fi_piece *count = fi_cell_at(whole, own), *name = fi_cell_at(whole, cards);
        fi_piece row = {FI_PIECE_ROW, whole->marks, .line = whole->line};
        if (fi_heading_read(on->found->set, whole->count ? name->text : whole->text).kind)
            fi_piece_add(arena, &page,
                         (fi_piece){FI_PIECE_LINE, .line = whole->line,
                                    .text = whole->count ? name->text : whole->text});
        else if (count->text.length && !fi_slice_is(count->text, "0") && name->text.length)
            for (size_t i = 0; i < on->table->width; i++)
                if (i == own || !holds_a_player_s_counts(on, &on->table->items[i]))
                    fi_piece_add(arena, &row,
                                 fi_keyed(fi_cell_at(whole, i), i == own ? "count"
                                                                : i == cards
                                                                    ? "card"
                                                                    : on->table->items[i].label));
        if (row.count)
            fi_piece_add(arena, &page, row);
    }
    return page;
}

/* "Card,Ann,Bo": no column says that it is the count. */
static bool split_counts(const sheet *on)
{
    enum { MOST_PLAYERS = 200 };
    const fi_columns *table = on->table;
    size_t players = 0, cards = 0;
    for (size_t i = table->width; i-- > 0;) {
        const fi_column *column = &table->items[i];
        if (column->role >= FI_ROLE_COUNT && column->role <= FI_ROLE_IN_ZONE &&
            !column->is_told_by_cells)
            return false;
        players += holds_a_player_s_counts(on, column);
        cards = column->role <= FI_ROLE_NAME ? i : cards;
    }
    for (size_t i = 0; players > 1 && players <= MOST_PLAYERS && i < table->width; i++)
        if (holds_a_player_s_counts(on, &table->items[i]))
            add_list(on, table->items[i].label, table->items[i].label, page_of_counts(on, i, cards),
                     on->top);
    return players > 1 && players <= MOST_PLAYERS;
}

bool fi_split_players(fi_arrivals *found, const fi_arrival *whole)
{
    sheet on = {found, whole, .page = &whole->passages->piece};
    while (on.top < on.page->count && on.top < MOST_TITLE_ROWS &&
           !(on.table = columns_at(&on, on.top)))
        on.top++;
    if (!on.table || fi_piece_holds(found->set, &(fi_piece){FI_PIECE_PAGE, .items = on.page->items,
                                                            .count = on.top}))
        return false;
    const size_t first = found->count;
    bool has_names = false;
    for (size_t i = 0; i < on.table->width; i++)
        has_names |= naming_of(&on.table->items[i]) >= 0;
    if (on.table->block_count == 1 && on.table->header && has_names && split_rows(&on))
        return true;
    const bool is_split =
        on.table->block_count > 1 ? split_blocks(&on) : on.table->header && split_counts(&on);
    fi_arrivals_find_versions(found, first, whole);
    return is_split;
}
