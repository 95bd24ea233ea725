/* A seat's choices as a table, in the order that it asks for. */
#include "draft/private.h"
#include "draft/seat_view.h"

#include <fi/text.h>

#include <stdlib.h>
#include <string.h>

/* An unknown fact, being negative, sorts last. */
static int compare_facts(int one, int other)
{
    return ((unsigned)one > (unsigned)other) - ((unsigned)one < (unsigned)other);
}

static int compare_rows(const void *one, const void *other)
{
    const fi_card *left = ((const fi_draft_row *)one)->card;
    const fi_card *right = ((const fi_draft_row *)other)->card;
    int order = compare_facts(left->faction, right->faction);
    order = order ? order : compare_facts(fi_card_units(left->cost), fi_card_units(right->cost));
    return order ? order : strcmp(left->key, right->key);
}

fi_draft_rows fi_draft_rows_of(fi_arena *arena, const fi_tally *cards)
{
    fi_draft_rows rows = {FI_NEW(arena, fi_draft_row, cards->count), .count = cards->count};
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] =
            (fi_draft_row){.card = cards->items[i].card, .count = cards->items[i].count};
    qsort(rows.items, rows.count, sizeof *rows.items, compare_rows);
    return rows;
}

fi_draft_rows fi_draft_offer(const fi_draft *draft, fi_arena *arena, int viewer,
                             const fi_query *query)
{
    fi_tally choices = fi_draft_choices(draft, arena, viewer);
    fi_draft_rows all = fi_draft_rows_of(arena, &choices);
    fi_draft_rows kept = {.items = all.items};
    for (size_t i = 0; i < all.count; i++) {
        fi_draft_row row = all.items[i];
        row.number = i + 1;
        row.rating = draft->state.ratings[fi_draft_state_kind(&draft->state, row.card)];
        row.at_limit = fi_draft_copies_wanted(draft, viewer, row.card) <= 0;
        if (!query || fi_query_match(query, row.card) == FI_TRUE)
            kept.items[kept.count++] = row;
    }
    return kept;
}

typedef struct {
    fi_draft_row row;
    int rank;
    const char *name;
} ranked_row;

static int highest_first(int figure)
{
    return figure < 0 ? FI_UNKNOWN : INT_MAX - figure;
}

static int rank_of(const fi_draft_row *row, fi_draft_order order)
{
    switch (order) {
    case FI_ORDER_COST: return fi_card_units(row->card->cost);
    case FI_ORDER_TYPE: return row->card->type;
    case FI_ORDER_RATING: return highest_first(row->rating);
    case FI_ORDER_INCOME: return highest_first(fi_card_units(row->card->income));
    case FI_ORDER_WEAPONS: return highest_first(row->card->weapons);
    case FI_ORDER_DURABILITY: return highest_first(row->card->durability);
    default: return 0;
    }
}

static int compare_ranked(const void *one, const void *other)
{
    const ranked_row *left = one, *right = other;
    int order = compare_facts(left->rank, right->rank);
    order = order ? order : strcmp(left->name, right->name);
    return order ? order : compare_rows(&left->row, &right->row);
}

void fi_draft_sort_rows(fi_draft_rows *rows, fi_arena *scratch, fi_draft_order order,
                        fi_language language)
{
    ranked_row *ranked = FI_NEW(scratch, ranked_row, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        const fi_draft_row *row = &rows->items[i];
        const fi_slice name = fi_slice_of(fi_card_name(row->card, language));
        ranked[i] = (ranked_row){*row, rank_of(row, order),
                                 order == FI_ORDER_NAME ? fi_text_key(scratch, name) : ""};
    }
    qsort(ranked, rows->count, sizeof *ranked, compare_ranked);
    for (size_t i = 0; i < rows->count; i++)
        rows->items[i] = ranked[i].row;
    rows->shows_ratings = order == FI_ORDER_RATING;
}
