/* Adding to a room's log, and taking changes back. Nothing is ever taken out of it. */
#include "rooms/log/private.h"

#include <jansson.h>

size_t fi_room_last_change(const fi_room *room, size_t *count)
{
    size_t first = room->standing;
    while (first && room->log[--first].is_joined)
        continue;
    *count = room->standing - first;
    return first;
}

bool fi_room_stands(const fi_room *room, size_t position)
{
    return !room->log[position].is_undo && !room->log[position].is_undone;
}

static bool take_back(fi_room *room)
{
    size_t count = 0;
    const size_t first = fi_room_last_change(room, &count);
    for (size_t i = first; i < first + count; i++)
        room->log[i].is_undone = true;
    room->standing = count ? room->log[first].standing : 0;
    return count;
}

bool fi_room_push(fi_room *room, json_t *action, const fi_node *node, fi_slice line)
{
    const bool is_undo =
        fi_slice_is(fi_slice_of(json_string_value(json_object_get(action, "do"))), "undo");
    const bool is_allowed = !is_undo || take_back(room);
    FI_PUSH(room->arena, room->log, room->count) = (fi_room_action){
        node, json_is_true(json_object_get(action, "joined")), is_undo, .standing = room->standing};
    room->standing = is_undo ? room->standing : room->count;
    const char *seal = fi_room_seal_of_line(room, line);
    if (!seal) {
        json_object_del(action, "seal");
        seal = fi_room_next_seal(room, action);
        json_object_set_new(action, "seal", json_string(seal));
    }
    room->seal = seal;
    return is_allowed;
}

void fi_room_append(fi_room *room, json_t *action)
{
    fi_room_push(room, action, NULL, (fi_slice){0});
    json_array_append_new(json_object_get(room->json, "log"), action);
    room->is_changed = true;
}

void fi_room_forget(fi_room *room, size_t position)
{
    json_t *log = json_object_get(room->json, "log");
    for (; room->count > position; json_array_remove(log, room->count))
        room->standing = room->log[--room->count].standing;
    const json_t *seal = json_object_get(json_array_get(log, position - 1), "seal");
    room->seal =
        seal ? fi_arena_copy(room->arena, fi_slice_of(json_string_value(seal))) : room->commitment;
    room->is_changed = room->count > room->first_new;
}
