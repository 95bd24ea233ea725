/* A sheet of cards whose Player column, or whose column of lists' names, tells several apart. */
#include "base/language.h"
#include "entries/arrival.h"
#include "read/spreadsheet.h"

#include <string.h>

typedef struct {
    fi_arrivals *found;
    const fi_spreadsheet *sheet;
    fi_arena arena, scratch;
    const char *player, *name; /* of the last row that gave them, as a merged cell does */
    fi_index by_key;
    fi_excerpt **lists;
    size_t count;
} sorter;

static bool tells_lists_apart(const fi_column *column)
{
    return (column->role == FI_ROLE_HEADER || column->role == FI_ROLE_IN_ZONE) &&
           (column->header == FI_WORD_PLAYER || column->header == FI_WORD_NAME);
}

/* Under "Deck" or "List" there may as well be a count, a tick or a zone. */
static bool is_a_name(sorter *rows, const fi_column *column, fi_slice cell)
{
    const char *key = fi_text_key(&rows->scratch, cell);
    if (!*key || !strcmp(key, column->key))
        return false;
    return column->header == FI_WORD_PLAYER ||
           (fi_heading_read(rows->found->set, cell).kind == FI_NO_HEADING &&
            (column->role == FI_ROLE_HEADER ||
             (key[1] && !strchr(FI_DIGITS, *key) && !fi_word_means(key, FI_WORD_YES) &&
              !fi_word_means(key, FI_WORD_NO))));
}

static void follow_names(sorter *rows, const fi_names *cells)
{
    const char *player = NULL, *name = NULL;
    for (size_t i = 0; i < rows->sheet->width; i++) {
        const fi_column *column = &rows->sheet->columns[i];
        if (tells_lists_apart(column) && is_a_name(rows, column, fi_slice_of(fi_cell(cells, i))))
            *(column->header == FI_WORD_PLAYER ? &player : &name) = cells->items[i];
    }
    if (player && strcmp(player, rows->player) != 0) {
        rows->player = fi_arena_copy(rows->found->arena, fi_slice_of(player));
        rows->name = "";
    }
    if (name && strcmp(name, rows->name) != 0)
        rows->name = fi_arena_copy(rows->found->arena, fi_slice_of(name));
}

static fi_excerpt *list_for(sorter *rows, fi_slice head, int head_line)
{
    const fi_slice key =
        fi_slice_of(fi_arena_print(&rows->scratch, "%s\n%s", rows->player, rows->name));
    fi_excerpt *list = fi_index_slot(&rows->by_key, &rows->arena, key, sizeof *list);
    if (list->line_count)
        return list;
    list->origin.player = *rows->player ? rows->player : NULL;
    list->origin.part =
        fi_part_within(rows->found->arena, list->origin.player, *rows->name ? rows->name : NULL);
    fi_excerpt_add(list, rows->found->arena, head, head_line);
    return FI_PUSH(&rows->arena, rows->lists, rows->count) = list;
}

/* Moves `body` to the rows under a header that has such a column. */
static const fi_spreadsheet *find_sheet(sorter *rows, const fi_top_rows *top, fi_rows *body)
{
    enum { MOST_TITLE_ROWS = 5 };
    const fi_slice all = top->start.rest;
    for (size_t i = 0; i < top->count && i < MOST_TITLE_ROWS; i++) {
        fi_slice rest = fi_slice_after(all, (size_t)(top->rows[i].text.data - all.data));
        const fi_spreadsheet *sheet = fi_spreadsheet_find(&rows->arena, rows->found->set, &rest);
        for (size_t j = 0; sheet && sheet->block_count == 1 && j < sheet->width; j++) {
            if (!tells_lists_apart(&sheet->columns[j]))
                continue;
            *body = (fi_rows){
                rest, sheet->separator,
                .next_line = top->start.next_line +
                             fi_count_line_feeds(fi_slice_part(all, 0, all.length - rest.length))};
            return sheet;
        }
        if (sheet)
            break;
    }
    return NULL;
}

bool fi_split_by_player(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *top)
{
    enum { LONGEST_HEAD = 4096, MOST_LISTS = 10000 };
    sorter rows = {found, .player = "", .name = ""};
    fi_rows row = {0};
    rows.sheet = find_sheet(&rows, top, &row);
    const fi_slice head =
        fi_slice_part(top->start.rest, 0, top->start.rest.length - row.rest.length);
    while (rows.sheet && head.length <= LONGEST_HEAD && rows.count <= MOST_LISTS &&
           fi_rows_next(&row, &rows.scratch)) {
        /* A last row that sums up all the players' counts is nobody's. */
        if (!fi_slice_trim(row.rest).length &&
            fi_heading_read(NULL, fi_slice_of(row.cells.items[0])).kind == FI_TOTAL_HEADING)
            break;
        follow_names(&rows, &row.cells);
        if (!fi_line_is_ornament(fi_slice_trim(row.text)))
            fi_excerpt_add(list_for(&rows, head, top->start.next_line), found->arena, row.text,
                           row.line);
        fi_arena_reset(&rows.scratch);
    }
    size_t named = 0;
    for (size_t i = 0; i < rows.count; i++)
        named += rows.lists[i]->origin.part != NULL;
    if (rows.count > MOST_LISTS)
        fi_arrivals_add(found, whole, &(fi_excerpt){0})->source.fault =
            _("over the limit of 10,000 lists in one table");
    for (size_t i = 0; i < rows.count; i++)
        if (named > 1 && rows.count <= MOST_LISTS)
            fi_arrivals_add(found, whole, rows.lists[i]);
        else
            fi_buffer_release(&rows.lists[i]->text);
    fi_arena_release(&rows.scratch);
    fi_arena_release(&rows.arena);
    return named > 1;
}
