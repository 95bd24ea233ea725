/* What the parts of a room share. */
#ifndef FI_ROOM_PRIVATE_H
#define FI_ROOM_PRIVATE_H

#include "room/room.h"

/* The messages are for _(). */
typedef struct {
    const char *key; /* of its setup */
    int version;     /* the newest, which is the one that is written */
    const char *what, *is_not_one, *has_other_setup;
} fi_room_form;

const fi_room_form *fi_room_form_of(fi_room_kind kind);

/* Adds an action to the log. False if it is an undo with nothing to take back. */
bool fi_room_push(fi_room *room, fi_room_action action);

/* The seal that follows the room's latest: of a new action, and of one parsed from `text`. */
const char *fi_room_seal_new(const fi_room *room, const struct json_t *action);
const char *fi_room_seal_read(const fi_room *room, const fi_node *action, fi_slice text);

#endif
