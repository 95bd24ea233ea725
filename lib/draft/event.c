/* The log's events, to and from JSON. */
#include "draft/private.h"

#include <jansson.h>
#include <stdio.h>

static const char *const kind_names[] = {"pick", "undo", "replace", "end", "result", "swap"};
static const char *const picker_names[] = {"person", "bot", "hint"};

static json_t *seats_json(const int *seats, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(seats[i] + 1));
    return list;
}

json_t *fi_draft_event_json(const fi_draft_event *event)
{
    json_t *map = json_pack("{ss}", "event", kind_names[event->kind]);
    if (event->seat != FI_NONE)
        json_object_set_new(map, "seat", json_integer(event->seat + 1));
    if (event->card)
        json_object_set_new(map, "card", fi_json_text(event->card->name[FI_ENGLISH]));
    if (event->kind == FI_EVENT_PICK || event->kind == FI_EVENT_REPLACE)
        json_object_set_new(map, "by", json_string(picker_names[event->by]));
    if (event->kind == FI_EVENT_UNDO)
        json_object_set_new(map, "picks", json_integer(event->picks));
    if (event->kind == FI_EVENT_RESULT)
        json_object_set_new(map, "winners", seats_json(event->winners, event->winner_count));
    if (event->table_size)
        json_object_set_new(map, "table", seats_json(event->table, event->table_size));
    if (event->source)
        json_object_update_new(
            map, json_pack("{sosi}", "source", fi_json_text(event->source), "round", event->round));
    if (event->is_withdrawn)
        json_object_set_new(map, "withdrawn", json_true());
    if (event->kind == FI_EVENT_SWAP) {
        json_object_set_new(map, "out", fi_json_tally(&event->swap.out, FI_ENGLISH));
        json_object_set_new(map, "in", fi_json_tally(&event->swap.in, FI_ENGLISH));
        json_object_set_new(map, "arsenal", fi_json_text(event->swap.arsenal.digits));
    }
    return map;
}

static int add_bytes(const char *bytes, size_t length, void *out)
{
    fi_buffer_add(out, (fi_slice){bytes, length});
    return 0;
}

void fi_draft_write_json(fi_buffer *out, const json_t *value)
{
    json_dump_callback(value, add_bytes, out, JSON_COMPACT | JSON_ENCODE_ANY);
}

static int read_seat(const fi_draft *draft, fi_document *document, const fi_node *node)
{
    return node ? fi_read_number(document, node, 1, draft->state.rules.seats, 1) - 1 : FI_NONE;
}

static const int *read_seats(const fi_draft *draft, fi_document *document, const fi_node *list,
                             size_t *count)
{
    *count = fi_read_list(document, list);
    int *seats = FI_NEW(document->arena, int, *count);
    for (size_t i = 0; i < *count; i++)
        seats[i] = read_seat(draft, document, &list->items[i]);
    return seats;
}

static void read_result(const fi_draft *draft, fi_document *document, const fi_node *map,
                        fi_draft_event *event)
{
    const fi_node *table = fi_node_get(map, "table");
    event->winners = read_seats(draft, document, fi_node_get(map, "winners"), &event->winner_count);
    event->table = read_seats(draft, document, table, &event->table_size);
    event->source = fi_read_text(document, fi_node_get(map, "source"), NULL);
    event->round = fi_read_number(document, fi_node_get(map, "round"), 1, INT_MAX, 0);
    event->is_withdrawn = fi_read_flag(document, fi_node_get(map, "withdrawn"), false);
    if (table && !event->table_size)
        fi_document_fail(document, table->line, "\"table\" needs at least one seat");
}

static const fi_card *read_card(const fi_draft *draft, fi_document *document, const fi_node *node)
{
    fi_slice name = fi_slice_of(fi_read_text(document, node, ""));
    const fi_card *card = fi_cardset_find(draft->state.format->set, document->arena, name);
    return card ? card : fi_card_unlisted(document->arena, name);
}

static fi_draft_swap read_swap(const fi_draft *draft, fi_document *document, const fi_node *map)
{
    const fi_cardset *set = draft->state.format->set;
    fi_draft_swap swap = {.seat = read_seat(draft, document, fi_node_get(map, "seat"))};
    swap.out = fi_draft_read_tally(document, set, fi_node_get(map, "out"));
    swap.in = fi_draft_read_tally(document, set, fi_node_get(map, "in"));
    snprintf(swap.arsenal.digits, sizeof swap.arsenal.digits, "%s",
             fi_read_text(document, fi_node_get(map, "arsenal"), ""));
    return swap;
}

static void check_keys(fi_document *document, const fi_node *map, fi_draft_event_kind kind)
{
    static const char *const keys[] = {"event seal seat card by",
                                       "event seal picks seat",
                                       "event seal seat by",
                                       "event seal",
                                       "event seal winners table source round withdrawn",
                                       "event seal seat out in arsenal"};
    fi_read_map(document, map, keys[kind]);
    if (kind == FI_EVENT_PICK || kind == FI_EVENT_REPLACE || kind == FI_EVENT_SWAP)
        fi_draft_require(document, map, "seat");
}

fi_draft_event fi_draft_read_event(const fi_draft *draft, fi_document *document, const fi_node *map)
{
    fi_draft_event event = {0};
    event.kind = (fi_draft_event_kind)fi_read_choice(
        document, fi_draft_require(document, map, "event"), "pick undo replace end result swap", 0);
    check_keys(document, map, event.kind);
    event.seat = read_seat(draft, document, fi_node_get(map, "seat"));
    event.by =
        (fi_draft_picker)fi_read_choice(document, fi_node_get(map, "by"), "person bot hint", 0);
    event.picks = fi_read_number(document, fi_node_get(map, "picks"), 0, FI_MAX_POOL, 0);
    if (event.kind == FI_EVENT_PICK)
        event.card = read_card(draft, document, fi_draft_require(document, map, "card"));
    if (event.kind == FI_EVENT_RESULT)
        read_result(draft, document, map, &event);
    if (event.kind == FI_EVENT_SWAP)
        event.swap = read_swap(draft, document, map);
    return event;
}
