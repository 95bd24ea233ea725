#include "draft/table.h"

#include <fi/build.h>

#include <stdlib.h>
#include <string.h>

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

int fi_draft_copy_limit(const fi_format *format, const fi_card *card)
{
    if (fi_format_bans(format, card) || fi_format_allows_faction(format, card) != FI_TRUE)
        return 0;
    return smaller(fi_format_copy_limit(format, card).min, FI_MAX_COPIES);
}

fi_table fi_table_new(fi_arena *arena, const fi_format *format, const fi_draft_rules *rules,
                      const fi_tally *cards)
{
    fi_table table = {
        .format = format,
        .rules = *rules,
        .cards = *cards,
        .limit = FI_NEW(arena, int, cards->count),
        .taken = FI_NEW(arena, int, (size_t)cards->size),
        .rest = FI_NEW(arena, int, cards->count),
        .held = FI_NEW(arena, int, cards->count *(size_t)rules->seats),
        .counted = FI_NEW(arena, int, (size_t)rules->seats),
    };
    for (size_t kind = 0; kind < cards->count; kind++)
        table.limit[kind] = fi_draft_copy_limit(format, cards->items[kind].card);
    return table;
}

void fi_table_deal(fi_table *table, int *deck, int size)
{
    size_t seats = (size_t)table->rules.seats;
    memset(table->rest, 0, table->cards.count * sizeof(int));
    memset(table->held, 0, table->cards.count * seats * sizeof(int));
    memset(table->counted, 0, seats * sizeof(int));
    table->deck = deck;
    table->size = size;
    table->picks = 0;
    for (int i = 0; i < size; i++)
        table->rest[deck[i]]++;
}

static int compare_key(const void *key, const void *stack)
{
    return strcmp(key, ((const fi_stack *)stack)->card->key);
}

int fi_table_kind(const fi_table *table, const fi_card *card)
{
    const fi_stack *found =
        bsearch(card->key, table->cards.items, table->cards.count, sizeof *found, compare_key);
    return found ? (int)(found - table->cards.items) : FI_UNKNOWN;
}

int fi_table_seat(const fi_table *table, int pick)
{
    int seats = table->rules.seats;
    bool backwards = table->rules.snake && pick / seats % 2;
    return backwards ? seats - 1 - pick % seats : pick % seats;
}

int fi_table_packet_end(const fi_table *table)
{
    int packet = table->rules.packet;
    return smaller((table->picks / packet + 1) * packet, table->size);
}

static int *find_in_packet(const fi_table *table, int kind)
{
    for (int i = table->picks, end = fi_table_packet_end(table); i < end; i++)
        if (table->deck[i] == kind)
            return &table->deck[i];
    return NULL;
}

bool fi_table_offers(const fi_table *table, int kind)
{
    if (kind == FI_UNKNOWN)
        return false;
    return table->rules.mode == FI_DRAFT_OPEN ? table->rest[kind] > 0
                                              : find_in_packet(table, kind) != NULL;
}

int *fi_table_held(const fi_table *table, int seat)
{
    return table->held + (size_t)seat * table->cards.count;
}

void fi_table_move(fi_table *table, int seat, int kind, int copies)
{
    int *held = &fi_table_held(table, seat)[kind];
    int limit = table->limit[kind];
    table->counted[seat] += smaller(*held + copies, limit) - smaller(*held, limit);
    table->rest[kind] -= copies;
    *held += copies;
}

void fi_table_pick(fi_table *table, int kind)
{
    if (table->rules.mode == FI_DRAFT_PACKET) {
        int *place = find_in_packet(table, kind);
        *place = table->deck[table->picks];
        table->deck[table->picks] = kind;
    }
    fi_table_move(table, fi_table_seat(table, table->picks), kind, 1);
    table->taken[table->picks++] = kind;
}

void fi_table_unpick(fi_table *table)
{
    table->picks--;
    fi_table_move(table, fi_table_seat(table, table->picks), table->taken[table->picks], -1);
}

fi_tally fi_table_tally(const fi_table *table, fi_arena *arena, const int *copies)
{
    fi_tally tally = {0};
    for (size_t kind = 0; kind < table->cards.count; kind++) {
        if (copies[kind] <= 0)
            continue;
        FI_PUSH(arena, tally.items, tally.count) =
            (fi_stack){.card = table->cards.items[kind].card, .count = copies[kind]};
        tally.size += copies[kind];
    }
    return tally;
}

bool fi_table_is_ready(const fi_table *table, fi_arena *scratch, int seat)
{
    if (table->counted[seat] < table->format->size.min)
        return false;
    fi_tally pile = fi_table_tally(table, scratch, fi_table_held(table, seat));
    bool ready = fi_build_is_possible(scratch, table->format, &pile) == FI_TRUE;
    fi_arena_reset(scratch);
    return ready;
}

bool fi_table_is_spent(const fi_table *table)
{
    return table->picks >= table->size - table->size % table->rules.seats;
}

bool fi_table_is_finished(const fi_table *table, fi_arena *scratch)
{
    int seats = table->rules.seats;
    if (!table->picks || table->picks % seats)
        return false;
    if (fi_table_is_spent(table))
        return true;
    if (table->picks / seats < table->rules.picks)
        return false;
    /* Counting is far cheaper than the builder's answer, so it goes first for every seat. */
    for (int seat = 0; seat < seats; seat++)
        if (table->counted[seat] < table->format->size.min)
            return false;
    for (int seat = 0; seat < seats; seat++)
        if (!fi_table_is_ready(table, scratch, seat))
            return false;
    return true;
}
