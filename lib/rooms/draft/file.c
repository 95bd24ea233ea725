/* A draft's file: opening, auditing and saving it. */
#include "base/core/language.h"
#include "rooms/draft/private.h"

#include <strings.h>

enum { PRIVATE_MODE = 0600, SHARED_MODE = 0660 };

fi_draft *fi_draft_blank(const fi_context *context, fi_arena *arena, const char *path)
{
    fi_draft *draft = FI_NEW(arena, fi_draft, 1);
    *draft = (fi_draft){context, arena, .room = fi_room_new(arena, FI_ROOM_DRAFT, path)};
    draft->room.replay = fi_draft_replay;
    draft->room.state = draft;
    return draft;
}

fi_draft *fi_draft_open_in(const fi_context *context, fi_arena *arena, const char *path,
                           bool to_change, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, path);
    return fi_room_open(&draft->room, to_change, error) ? draft : NULL;
}

bool fi_draft_verify(const fi_context *context, fi_arena *arena, const char *path,
                     const char *commitment, fi_draft_audit *audit, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, path);
    fi_room *room = &draft->room;
    fi_names *problems = &room->problems;
    draft->is_audited = true;
    if (!fi_room_load(room, false, error) || !fi_room_read(room, error)) {
        if (!problems->count)
            return false;
        fi_names_add(problems, arena, fi_arena_copy(arena, fi_slice_of(error->message)));
    }
    if (commitment && strcasecmp(commitment, room->commitment) != 0)
        fi_names_add(problems, arena,
                     fi_arena_print(arena, _("%s: its commitment is %s, not the one that you gave"),
                                    path, room->commitment));
    *audit = (fi_draft_audit){*problems, problems->count ? NULL : draft};
    return true;
}

bool fi_draft_create(fi_draft *draft, const char *path, fi_error *error)
{
    draft->room.path = fi_arena_copy(draft->arena, fi_slice_of(path));
    return fi_room_create(&draft->room, draft->shared ? SHARED_MODE : PRIVATE_MODE, error);
}

const fi_draft *fi_draft_recover(const fi_context *context, fi_arena *arena, const char *path,
                                 const char *to, fi_error *error)
{
    fi_draft *draft = fi_draft_blank(context, arena, path);
    if (!fi_room_salvage(&draft->room, error))
        return NULL;
    fi_draft_advance(draft);
    return fi_draft_create(draft, to, error) ? draft : NULL;
}

fi_room *fi_draft_room(fi_draft *draft)
{
    return &draft->room;
}

bool fi_draft_save(fi_draft *draft, fi_error *error)
{
    return fi_room_save(&draft->room, error);
}

void fi_draft_close(fi_draft *draft)
{
    fi_room_close(&draft->room);
}
