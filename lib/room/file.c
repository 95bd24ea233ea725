/* A room's file: its lock, and writing it. */
#include "base/language.h"
#include "room/private.h"

#include <fi/file.h>

#include <jansson.h>
#include <string.h>

fi_room fi_room_new(fi_arena *arena, fi_room_kind kind, const char *path)
{
    return (fi_room){arena, kind, fi_arena_copy(arena, fi_slice_of(path)), .lock = -1, .seal = ""};
}

/* A line for each key of the setup and its set, and for each item of their lists. */
static void lay_out(fi_buffer *out, json_t *value)
{
    const char *key = NULL, *separator = "{\n";
    json_t *item = NULL;
    if (json_is_object(value)) {
        json_object_foreach (value, key, item) {
            fi_buffer_print(out, "%s\"%s\":", separator, key);
            if (json_object_get(item, "cards") ||
                (json_is_array(item) && !json_is_string(json_array_get(item, 0))))
                lay_out(out, item);
            else
                fi_json_write(out, item);
            separator = ",\n";
        }
        fi_buffer_text(out, "\n}");
    } else if (json_array_size(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            fi_buffer_text(out, i ? ",\n" : "[\n");
            fi_json_write(out, json_array_get(value, i));
        }
        fi_buffer_text(out, "\n]");
    } else {
        fi_json_write(out, value);
    }
}

/* The setup is parsed from its text, so that what is played is exactly what the file says. */
bool fi_room_begin(fi_room *room, fi_document *document, json_t *setup)
{
    fi_buffer out = {0};
    lay_out(&out, setup);
    json_decref(setup);
    room->setup.text = fi_slice_of(fi_buffer_finish(&out, room->arena));
    room->setup.node = fi_document_parse_json(document, room->setup.text);
    if (room->setup.node)
        room->commitment = room->seal = fi_room_commit_to(room->arena, room->setup.node);
    return room->setup.node;
}

bool fi_room_load(fi_room *room, bool to_change, fi_error *error)
{
    return (!to_change || (room->lock = fi_file_lock(room->path, error)) >= 0) &&
           fi_file_read(room->arena, room->path, FI_MAX_SET_BYTES,
                        fi_room_form_of(room->kind)->what, &room->stored, error);
}

void fi_room_close(fi_room *room)
{
    fi_file_unlock(room->lock);
    room->lock = -1;
}

static void write_part(fi_buffer *out, const char *key, fi_slice text)
{
    fi_buffer_print(out, "\"%s\":", key);
    fi_buffer_add(out, text);
    fi_buffer_text(out, ",\n");
}

/* With the first `count` actions. What was read is written as it stands. */
static fi_slice write_text(const fi_room *room, fi_arena *arena, size_t count)
{
    const fi_room_form *form = fi_room_form_of(room->kind);
    fi_buffer out = {0};
    fi_buffer_print(&out, "{\"version\":%d,\n\"commitment\":\"%s\",\n", form->version,
                    room->commitment);
    write_part(&out, form->key, room->setup.text);
    if (room->texts.node)
        write_part(&out, "texts", room->texts.text);
    fi_buffer_text(&out, "\"log\":[");
    for (size_t i = 0; i < count; i++) {
        fi_buffer_text(&out, i ? ",\n" : "\n");
        fi_buffer_add(&out, room->log[i].text);
    }
    fi_buffer_text(&out, "\n]}\n");
    return fi_slice_of(fi_buffer_finish(&out, arena));
}

bool fi_room_lock_again(fi_room *room, fi_error *error)
{
    fi_arena scratch = {0};
    const fi_slice known =
        room->stored.length ? room->stored : write_text(room, &scratch, room->saved);
    fi_room now = fi_room_new(&scratch, room->kind, room->path);
    const bool is_same =
        fi_room_load(&now, true, error) &&
        ((now.stored.length == known.length &&
          !memcmp(now.stored.data, known.data, known.length)) ||
         fi_fail(error,
                 _("%s has been changed by another program meanwhile; open it again, or save under "
                   "another name"),
                 room->path));
    room->lock = now.lock;
    if (!is_same)
        fi_room_close(room);
    fi_arena_release(&scratch);
    return is_same;
}

/* With a `mode`, as a new file. */
static bool store(fi_room *room, unsigned mode, fi_error *error)
{
    fi_arena scratch = {0};
    const fi_slice text = write_text(room, &scratch, room->count);
    const bool is_stored = text.length > FI_MAX_SET_BYTES
                               ? fi_fail(error, _("%s: over the limit of 64 MiB for %s"),
                                         room->path, _(fi_room_form_of(room->kind)->what))
                           : mode ? fi_file_create(room->path, text, mode, error)
                                  : fi_file_replace(room->path, text, error);
    fi_arena_release(&scratch);
    if (!is_stored)
        return false;
    room->stored = (fi_slice){0};
    room->saved = room->count;
    /* The lock is on the file that has just been replaced. */
    fi_room_close(room);
    return true;
}
bool fi_room_create(fi_room *room, unsigned mode, fi_error *error)
{
    return store(room, mode, error);
}

bool fi_room_save(fi_room *room, fi_error *error)
{
    if (room->saved == room->count)
        return true;
    return room->lock < 0 ? fi_fail(error, _("%s: it was not opened for this change"), room->path)
                          : store(room, 0, error);
}
