/* What the parts of a room share. */
#ifndef FI_LOG_PRIVATE_H
#define FI_LOG_PRIVATE_H

#include "base/core/advice.h"
#include "rooms/log/room.h"

/* The messages are for _(). */
typedef struct {
    const char *key; /* of its setup */
    int version;     /* the newest, which is the one that is written */
    const char *what, *is_not_one, *has_other_setup;
    fi_advice how_to_recover; /* FI_ADVICES if there is no way */
} fi_room_form;

extern const fi_room_form fi_room_forms[]; /* by kind */

/* Adds an action to the log, and gives it the seal that is due. False if it is an undo with nothing
 * to take back. `line` is the file's line that has the action, or empty. */
bool fi_room_push(fi_room *room, struct json_t *action, const fi_node *node, fi_slice line);
/* The text of a file with the room's setup and log, or with only its whole and sealed actions.
 * The second is empty if even the setup is not whole. */
fi_slice fi_room_text(const fi_room *room);
fi_slice fi_room_sound_text(const fi_room *damaged);
/* The seal at the end of a line, if that is just as it was written and sealed; otherwise NULL. */
const char *fi_room_seal_of_line(const fi_room *room, fi_slice line);
/* Of an action that has none. */
const char *fi_room_next_seal(const fi_room *room, const struct json_t *action);

#endif
