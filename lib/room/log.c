/* Adding to a room's log, and taking changes back. Nothing is ever taken out of it. */
#include "room/private.h"

#include <jansson.h>
#include <string.h>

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

bool fi_room_push(fi_room *room, fi_room_action action)
{
    const bool is_allowed = !action.is_undo || take_back(room);
    action.standing = room->standing;
    FI_PUSH(room->arena, room->log, room->count) = action;
    if (!action.is_undo)
        room->standing = room->count;
    return is_allowed;
}

void fi_room_append(fi_room *room, json_t *action)
{
    const char *verb = json_string_value(json_object_get(action, "do"));
    fi_buffer text = {0};
    room->seal = fi_room_seal_new(room, action);
    json_object_set_new(action, "seal", json_string(room->seal));
    fi_json_write(&text, action);
    fi_room_push(room,
                 (fi_room_action){.text = fi_slice_of(fi_buffer_finish(&text, room->arena)),
                                  .is_joined = json_is_true(json_object_get(action, "joined")),
                                  .is_undo = verb && !strcmp(verb, "undo")});
    json_decref(action);
}
