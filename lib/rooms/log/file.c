/* A room's file: its lock, and writing it. */
#include "base/core/file.h"

#include "base/core/language.h"
#include "rooms/log/private.h"

#include <jansson.h>
#include <string.h>

/* A room that is full keeps this much more for what it takes to undo and finish it. */
enum { LARGEST_ROOM = FI_MAX_SET_BYTES + FI_MAX_SET_BYTES / 2 };

fi_room fi_room_new(fi_arena *arena, fi_room_kind kind, const char *path)
{
    return (fi_room){arena, kind, fi_arena_copy(arena, fi_slice_of(path)), .lock = -1, .seal = ""};
}

/* It is parsed from its text, so that what is played is exactly what the file will say. */
const fi_node *fi_room_as_read(fi_document *document, const json_t *value)
{
    fi_buffer text = {0};
    fi_json_write(&text, value);
    const fi_node *node = fi_document_parse_json(document, fi_buffer_slice(&text));
    fi_buffer_release(&text);
    return node;
}

bool fi_room_begin(fi_room *room, fi_document *document, json_t *setup, json_t *texts)
{
    room->texts = texts ? fi_room_as_read(document, texts) : NULL;
    if (room->texts)
        json_object_set_new(setup, "texts_hash",
                            json_string(fi_room_commit_to(room->arena, room->texts)));
    room->setup = fi_room_as_read(document, setup);
    room->json =
        json_pack("{so so* s[]}", fi_room_forms[room->kind].key, setup, "texts", texts, "log");
    if (room->setup)
        room->commitment = room->seal = fi_room_commit_to(room->arena, room->setup);
    return !document->failed;
}

bool fi_room_load(fi_room *room, bool to_change, fi_error *error)
{
    return (!to_change || (room->lock = fi_file_lock(room->path, error)) >= 0) &&
           fi_file_read(room->arena, room->path, LARGEST_ROOM, fi_room_forms[room->kind].what,
                        &room->stored, error);
}

void fi_room_close(fi_room *room)
{
    fi_file_unlock(room->lock);
    room->lock = -1;
    json_decref(room->json);
    room->json = NULL;
}

/* The first keys tell the file's kind. */
static void write_head(fi_buffer *out, const fi_room *room)
{
    const fi_room_form *form = &fi_room_forms[room->kind];
    const char *const keys[] = {form->key, "texts"};
    fi_buffer_print(out, "{\"version\":%d,\n\"commitment\":\"%s\"", form->version,
                    room->commitment);
    for (size_t i = 0; i < FI_COUNT(keys) && json_object_get(room->json, keys[i]); i++) {
        fi_buffer_print(out, ",\n\"%s\":", keys[i]);
        fi_json_write(out, json_object_get(room->json, keys[i]));
    }
    fi_buffer_text(out, ",\n\"log\":[");
}

/* A line for each key of the file and for each action. A file that is like that is only added to.
 */
fi_slice fi_room_text(const fi_room *room)
{
    const json_t *log = json_object_get(room->json, "log");
    fi_slice old = room->stored, start = old;
    fi_buffer out = {0};
    const bool adds = room->first_new && fi_slice_chop(&old, "\n]}\n") &&
                      fi_slice_skip(&start, fi_arena_print(room->arena, "{\"version\":%d,\n",
                                                           fi_room_forms[room->kind].version));
    if (adds)
        fi_buffer_add(&out, old);
    else
        write_head(&out, room);
    for (size_t i = adds ? room->first_new : 0; i < json_array_size(log); i++) {
        fi_buffer_text(&out, i ? ",\n" : "\n");
        fi_json_write(&out, json_array_get(log, i));
    }
    fi_buffer_text(&out, json_array_size(log) ? "\n]}\n" : "]}\n");
    const size_t length = out.length;
    return (fi_slice){fi_buffer_finish(&out, room->arena), length};
}

/* With a `mode`, as a new file. */
static bool store(fi_room *room, unsigned mode, fi_error *error)
{
    const fi_slice text = fi_room_text(room);
    if (text.length > (room->is_growing || (mode && !room->is_salvaged) ? (size_t)FI_MAX_SET_BYTES
                                                                        : (size_t)LARGEST_ROOM))
        return fi_fail(error, _("%s: over the limit of 64 MiB for %s"), room->path,
                       _(fi_room_forms[room->kind].what));
    if (!(mode ? fi_file_create(room->path, text, mode, error)
               : fi_file_replace(room->path, text, error)))
        return false;
    room->is_changed = false;
    /* The lock is on the file that has just been replaced. */
    fi_room_close(room);
    return true;
}

bool fi_room_create(fi_room *room, unsigned mode, fi_error *error)
{
    const bool is_created =
        room->json ? store(room, mode, error)
                   : fi_fail(error, _("%s: it was not opened for this change"), room->path);
    fi_room_close(room);
    return is_created;
}

bool fi_room_save(fi_room *room, fi_error *error)
{
    /* First, since the lock ends with the save, and a slower process must not tell older news. */
    if (room->before_save)
        room->before_save(room->state);
    if (!room->is_changed)
        return true;
    return room->lock < 0 ? fi_fail(error, _("%s: it was not opened for this change"), room->path)
                          : store(room, 0, error);
}
