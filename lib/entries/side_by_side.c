/* A spreadsheet with each player's name above a column: of cards, of counts and cards, or of counts
 * beside one column of cards for all. */
#include "base/language.h"
#include "entries/arrival.h"
#include "read/record.h"

#include <string.h>

typedef struct {
    size_t first, end; /* columns */
    fi_excerpt list;
} block;

typedef struct {
    fi_arrivals *found;
    fi_arena arena;
    size_t *cards, *numbers, *filled; /* for each column, in the first rows */
    size_t first_card_row;
    block *blocks;
    size_t count;
    size_t shared; /* the one column of cards, or SIZE_MAX */
} layout;

static void survey(layout *sheet, const fi_top_rows *top)
{
    const fi_cardset *set = sheet->found->set;
    for (size_t row = top->count; row-- > 0;) {
        for (size_t i = 0; i < top->rows[row].cells.count; i++) {
            const fi_slice cell = fi_slice_of(top->rows[row].cells.items[i]);
            long number = 0;
            const bool is_number = fi_count_read(cell, &number);
            const fi_card_line card = cell.length && !is_number
                                          ? fi_card_line_read(set, &sheet->arena, cell)
                                          : (fi_card_line){0};
            /* A name that the set lacks is told by its count, in its cell or in the one before. */
            const bool is_card =
                card.match.card ||
                (!set->complete && card.name.length && row &&
                 (card.count_leads ||
                  (i && fi_count_read(fi_slice_of(top->rows[row].cells.items[i - 1]), &number))));
            sheet->cards[i] += is_card;
            sheet->numbers[i] += is_number;
            sheet->filled[i] += cell.length != 0;
            sheet->first_card_row = is_card ? row : sheet->first_card_row;
        }
    }
}

static bool holds_cards(const layout *sheet, size_t first, size_t end)
{
    while (first < end && sheet->cards[first] < FI_FEWEST_LIST_LINES)
        first++;
    return first < end;
}

/* Any word that no reader knows. */
static bool is_a_name(layout *sheet, const char *label)
{
    const fi_cardset *set = sheet->found->set;
    return *label && !strchr(label, ':') &&
           fi_column_of(&sheet->arena, set, label).role == FI_ROLE_UNKNOWN &&
           fi_heading_read(set, fi_slice_of(label)).kind == FI_NO_HEADING &&
           *fi_text_key(&sheet->arena, fi_slice_of(label));
}

static void add_block(layout *sheet, const char *player, size_t first, size_t end)
{
    player = fi_arena_copy(sheet->found->arena, fi_slice_of(player));
    FI_PUSH(&sheet->arena, sheet->blocks, sheet->count) =
        (block){first, end, {.origin = {.part = player, .player = player}}};
}

/* Every column of cards must have a name above it. */
static bool find_blocks(layout *sheet, const fi_names *labels, size_t width)
{
    sheet->count = 0;
    for (size_t first = 0, end = 1; first < width; first = end++) {
        while (end < width && !*fi_cell(labels, end))
            end++;
        if (!holds_cards(sheet, first, end))
            continue;
        if (!is_a_name(sheet, fi_cell(labels, first)))
            return false;
        add_block(sheet, labels->items[first], first, end);
    }
    return sheet->count > 1;
}

/* "Card,Ann,Bob": no column says that it is the count. */
static bool find_counts(layout *sheet, const fi_names *labels)
{
    sheet->count = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const fi_column_role role =
            fi_column_of(&sheet->arena, sheet->found->set, labels->items[i]).role;
        if (role >= FI_ROLE_COUNT && role <= FI_ROLE_IN_ZONE)
            return false;
        if (sheet->shared == SIZE_MAX && holds_cards(sheet, i, i + 1))
            sheet->shared = i;
        else if (sheet->numbers[i] && sheet->numbers[i] + 1 == sheet->filled[i] &&
                 is_a_name(sheet, labels->items[i]))
            add_block(sheet, labels->items[i], i, i + 1);
    }
    return sheet->count > 1 && sheet->shared != SIZE_MAX;
}

/* A column before the players' may label a row ("Format") or head those below it ("Reserves"). */
static void add_cells(const layout *sheet, block *own, const fi_rows *row, fi_arena *scratch)
{
    fi_arena *arena = sheet->found->arena;
    const fi_slice margin = fi_slice_of(sheet->blocks[0].first ? row->cells.items[0] : "");
    const fi_heading_kind heading = fi_heading_read(sheet->found->set, margin).kind;
    const char *first = fi_cell(&row->cells, own->first);
    fi_names cells = {0};
    for (size_t i = own->first; i < own->end; i++)
        fi_names_add(&cells, scratch, fi_cell(&row->cells, i));
    while (cells.count > 1 && !*cells.items[cells.count - 1])
        cells.count--;
    if (*first && margin.length &&
        (heading == FI_TOTAL_HEADING ||
         fi_label_meaning(fi_text_key(scratch, margin)) != FI_MEANINGS ||
         (heading == FI_ZONE_HEADING && own->list.line_count < 3 &&
          !fi_text_count_cards(sheet->found->set, fi_slice_of(first), NULL) && cells.count == 1)))
        first = fi_arena_print(scratch, "%.*s: %s",
                               (int)(margin.length - fi_slice_ends_with_any(margin, ":")),
                               margin.data, first);
    else if (heading != FI_ZONE_HEADING && margin.length &&
             !fi_slice_starts_with_any(margin, FI_DIGITS))
        fi_excerpt_add(&own->list, arena,
                       fi_slice_of(fi_arena_print(scratch, "# %s", fi_text_line(scratch, margin))),
                       row->line);
    else if (heading == FI_ZONE_HEADING)
        fi_excerpt_add(&own->list, arena, margin, row->line);
    if (cells.count == 1)
        fi_excerpt_add(&own->list, arena, fi_slice_of(first), row->line);
    else
        fi_excerpt_add_row(&own->list, arena, &cells, row->line);
}

/* The columns that are no player's, such as the zone, go to each list. */
static void add_count(const layout *sheet, block *own, const fi_rows *row, fi_arena *scratch)
{
    const char *count = own->list.line_count ? fi_cell(&row->cells, own->first) : "Count";
    const char *name = own->list.line_count ? fi_cell(&row->cells, sheet->shared) : "Card";
    fi_names cells = {0};
    if ((!*count || !strcmp(count, "0")) &&
        fi_heading_read(sheet->found->set, fi_slice_of(name)).kind != FI_ZONE_HEADING)
        return;
    fi_names_add(&cells, scratch, count);
    for (size_t i = 0, next = 0; i < row->cells.count; i++)
        if (next < sheet->count && sheet->blocks[next].first == i)
            next++;
        else
            fi_names_add(&cells, scratch, i == sheet->shared ? name : row->cells.items[i]);
    fi_excerpt_add_row(&own->list, sheet->found->arena, &cells, row->line);
}

static void cut_lists(layout *sheet, const fi_arrival *whole, const fi_top_rows *top, int header)
{
    enum { MOST_ROWS = 1000000 };
    fi_arena scratch = {0};
    size_t rows = 0;
    for (fi_rows row = top->start; rows < MOST_ROWS && fi_rows_next(&row, &scratch);
         fi_arena_reset(&scratch)) {
        for (block *own = sheet->blocks; own < FI_END(sheet->blocks, sheet->count); own++, rows++) {
            if (row.number < header)
                fi_names_add(&own->list.origin.cover, sheet->found->arena,
                             fi_arena_copy(sheet->found->arena, row.text));
            else if (sheet->shared != SIZE_MAX)
                add_count(sheet, own, &row, &scratch);
            else if (row.number > header)
                add_cells(sheet, own, &row, &scratch);
        }
    }
    for (size_t i = 0; i < sheet->count; i++)
        fi_arrivals_add(sheet->found, whole, &sheet->blocks[i].list)->source.fault =
            rows < MOST_ROWS ? NULL
                             : _("over the limit of 1,000,000 rows in all the players' columns");
    fi_arena_release(&scratch);
}

bool fi_split_columns(fi_arrivals *found, const fi_arrival *whole, const fi_top_rows *top)
{
    enum { MOST_TOP_ROWS = 8 };
    layout sheet = {found, .shared = SIZE_MAX};
    size_t header = 0;
    sheet.cards = FI_NEW(&sheet.arena, size_t, top->width);
    sheet.numbers = FI_NEW(&sheet.arena, size_t, top->width);
    sheet.filled = FI_NEW(&sheet.arena, size_t, top->width);
    if (top->width > 1)
        survey(&sheet, top);
    const size_t above = sheet.first_card_row <= MOST_TOP_ROWS ? sheet.first_card_row : 0;
    while (header < above && !find_blocks(&sheet, &top->rows[header].cells, top->width))
        header++;
    const bool is_split =
        header < above || (above && find_counts(&sheet, &top->rows[--header].cells));
    if (is_split)
        cut_lists(&sheet, whole, top, top->rows[header].number);
    fi_arena_release(&sheet.arena);
    return is_split;
}
