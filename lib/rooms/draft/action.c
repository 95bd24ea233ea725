/* The log's actions, to and from JSON. */
#include "base/core/language.h"
#include "rooms/draft/private.h"
#include "rooms/log/embed.h"

#include <jansson.h>
#include <stdio.h>

static const char *const kind_names[] = {"pick", "undo",    "replace", "end",    "result",
                                         "swap", "arsenal", "pause",   "resume", "follow"};
static const char *const stage_names[] = {"left", "entries", "games", "over"};
static const char *const picker_names[] = {"person", "bot", "hint"};

static json_t *seats_json(const int *seats, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(seats[i] + 1));
    return list;
}

json_t *fi_draft_action_json(const fi_draft_action *action)
{
    json_t *map = json_pack("{ss}", "event", kind_names[action->kind]);
    if (action->seat != FI_NONE)
        json_object_set_new(map, "seat", json_integer(action->seat + 1));
    if (action->card)
        json_object_set_new(map, "card", fi_json_text(action->card->name[FI_ENGLISH]));
    if (action->kind == FI_DRAFT_PICK || action->kind == FI_DRAFT_REPLACE)
        json_object_set_new(map, "by", json_string(picker_names[action->by]));
    if (action->kind == FI_DRAFT_UNDO)
        json_object_set_new(map, "picks", json_integer(action->picks));
    if (action->kind == FI_DRAFT_RESULT)
        json_object_set_new(map, "winners", seats_json(action->winners, action->winner_count));
    if (action->table_size)
        json_object_set_new(map, "table", seats_json(action->table, action->table_size));
    json_object_update_new(
        map, json_pack("{so* so* so* so* so* so*}", "source", fi_json_optional(action->source),
                       "round", action->round ? json_integer(action->round) : NULL, "game",
                       action->game ? json_integer(action->game + 1) : NULL, "withdrawn",
                       action->is_withdrawn ? json_true() : NULL, "hand_over",
                       action->is_hand_over ? json_true() : NULL, "file",
                       fi_json_optional(action->file)));
    if (action->kind == FI_DRAFT_FOLLOW)
        json_object_set_new(map, "stage", json_string(stage_names[action->stage]));
    if (action->arsenal.count)
        json_object_set_new(map, "cards", fi_json_tally(&action->arsenal, FI_ENGLISH));
    if (action->kind == FI_DRAFT_SWAP) {
        json_object_set_new(map, "out", fi_json_tally(&action->swap.out, FI_ENGLISH));
        json_object_set_new(map, "in", fi_json_tally(&action->swap.in, FI_ENGLISH));
        json_object_set_new(map, "arsenal", fi_json_text(action->swap.arsenal.digits));
    }
    return map;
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
                        fi_draft_action *action)
{
    const fi_node *table = fi_node_get(map, "table");
    action->winners =
        read_seats(draft, document, fi_node_get(map, "winners"), &action->winner_count);
    action->table = read_seats(draft, document, table, &action->table_size);
    action->game = fi_read_number(document, fi_node_get(map, "game"), 1, INT_MAX, 1) - 1;
    action->round = fi_read_number(document, fi_node_get(map, "round"), 1, INT_MAX, 0);
    action->is_withdrawn = fi_read_flag(document, fi_node_get(map, "withdrawn"), false);
    if (table && !action->table_size)
        fi_document_fail(document, table->line, _("\"table\" needs at least one seat"));
}

static const fi_card *read_card(fi_document *document, const fi_cardset *set, const fi_node *node)
{
    fi_slice name = fi_slice_of(fi_read_text(document, node, ""));
    const fi_card *card = fi_cardset_find(set, document->arena, name);
    return card ? card : fi_card_unlisted(document->arena, name);
}

static fi_entry read_entry(fi_document *document, const fi_cardset *set, const fi_node *map)
{
    fi_read_map(document, map, "name count");
    return (fi_entry){
        .card = read_card(document, set, fi_read_required(document, map, "name")),
        .count =
            fi_read_number(document, fi_read_required(document, map, "count"), 1, FI_MAX_POOL, 1),
        .line = map->line,
    };
}

fi_tally fi_draft_read_tally(fi_document *document, const fi_cardset *set, const fi_node *list)
{
    fi_list cards = {.set = set};
    for (size_t i = 0, count = fi_read_list(document, list); i < count && !document->failed; i++)
        FI_PUSH(document->arena, cards.entries, cards.count) =
            read_entry(document, set, &list->items[i]);
    return fi_list_tally(document->arena, &cards, FI_IN(FI_MAIN));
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

static void check_keys(fi_document *document, const fi_node *map, fi_draft_action_kind kind)
{
    static const char *const keys[] = {"event seal seat card by",
                                       "event seal picks seat hand_over",
                                       "event seal seat by",
                                       "event seal",
                                       "event seal winners table source round game withdrawn",
                                       "event seal seat out in arsenal",
                                       "event seal seat source cards",
                                       "event seal",
                                       "event seal",
                                       "event seal source file stage"};
    fi_read_map(document, map, keys[kind]);
    if (kind == FI_DRAFT_PICK || kind == FI_DRAFT_REPLACE || kind == FI_DRAFT_SWAP ||
        kind == FI_DRAFT_ARSENAL)
        fi_read_required(document, map, "seat");
    if (kind == FI_DRAFT_FOLLOW && fi_read_required(document, map, "source"))
        fi_read_required(document, map, "file");
}

fi_draft_action fi_draft_read_action(const fi_draft *draft, fi_document *document,
                                     const fi_node *map)
{
    fi_draft_action action = {0};
    action.kind = (fi_draft_action_kind)fi_read_choice(
        document, fi_read_required(document, map, "event"),
        "pick undo replace end result swap arsenal pause resume follow", 0);
    check_keys(document, map, action.kind);
    action.seat = read_seat(draft, document, fi_node_get(map, "seat"));
    action.by =
        (fi_draft_picker)fi_read_choice(document, fi_node_get(map, "by"), "person bot hint", 0);
    action.picks = fi_read_number(document, fi_node_get(map, "picks"), 0, FI_MAX_POOL, 0);
    action.source = fi_read_text(document, fi_node_get(map, "source"), NULL);
    action.file = fi_read_text(document, fi_node_get(map, "file"), NULL);
    action.stage = (fi_event_stage)fi_read_choice(document, fi_node_get(map, "stage"),
                                                  "left entries games over", 0);
    action.is_hand_over = fi_read_flag(document, fi_node_get(map, "hand_over"), false);
    if (action.kind == FI_DRAFT_ARSENAL)
        action.arsenal =
            fi_draft_read_tally(document, draft->state.format->set, fi_node_get(map, "cards"));
    if (action.kind == FI_DRAFT_PICK)
        action.card =
            read_card(document, draft->state.format->set, fi_read_required(document, map, "card"));
    if (action.kind == FI_DRAFT_RESULT)
        read_result(draft, document, map, &action);
    if (action.kind == FI_DRAFT_SWAP)
        action.swap = read_swap(draft, document, map);
    return action;
}
