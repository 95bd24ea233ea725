/* What can be saved of a file that was cut short or altered: all before the damage. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/log/private.h"

#include <jansson.h>
#include <string.h>

/* The value after one of these signs, or NULL. */
static json_t *take_value(fi_slice *rest, const char *signs)
{
    json_error_t end;
    *rest = fi_slice_trim(*rest);
    if (!fi_slice_starts_with_any(*rest, signs))
        return NULL;
    json_t *value =
        json_loadb(rest->data + 1, rest->length - 1,
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &end);
    *rest = fi_slice_after(*rest, value ? 1 + (size_t)end.position : rest->length);
    return value;
}

/* The keys before the log. Returns whether the log is next. */
static bool take_head(fi_slice *rest, json_t *file)
{
    for (json_t *key; (key = take_value(rest, "{,"));) {
        const char *name = json_is_string(key) ? json_string_value(key) : "";
        const bool is_log = !strcmp(name, "log");
        if (!is_log)
            json_object_set_new(file, name, take_value(rest, ":"));
        json_decref(key);
        *rest = fi_slice_trim(*rest);
        if (is_log)
            return fi_slice_skip(rest, ":");
    }
    return false;
}

static void take_sealed_actions(fi_slice rest, fi_room *sound)
{
    for (json_t *action; (action = take_value(&rest, "[,"));) {
        const char *seal = json_string_value(json_object_get(action, "seal"));
        seal = fi_arena_copy(sound->arena, fi_slice_of(seal ? seal : ""));
        fi_room_append(sound, action);
        if (strcmp(seal, sound->seal) != 0) {
            fi_room_forget(sound, sound->count - 1);
            return;
        }
    }
}

fi_slice fi_room_sound_text(const fi_room *damaged)
{
    const fi_room_form *form = &fi_room_forms[damaged->kind];
    fi_room sound = fi_room_new(damaged->arena, damaged->kind, damaged->path);
    fi_slice rest = fi_text_decode(sound.arena, damaged->stored), text = {0};
    json_t *file = json_object();
    fi_error ignored;
    fi_document document = {sound.arena, sound.path, .error = &ignored};
    const char *commitment = NULL;
    json_t *setup;
    int version;
    if (take_head(&rest, file) &&
        !json_unpack(file, "{si ss so}", "version", &version, "commitment", &commitment, form->key,
                     &setup) &&
        version <= form->version && fi_room_begin(&sound, &document, json_incref(setup), NULL) &&
        !strcmp(commitment, sound.commitment)) {
        json_object_set(sound.json, "texts", json_object_get(file, "texts"));
        take_sealed_actions(rest, &sound);
        text = fi_room_text(&sound);
    }
    fi_room_close(&sound);
    json_decref(file);
    return text;
}

bool fi_room_salvage(fi_room *room, fi_error *error)
{
    if (!fi_room_load(room, false, error))
        return false;
    const fi_slice text = fi_room_sound_text(room);
    if (!text.length)
        return fi_fail(error,
                       _("%s does not begin as %s does, so nothing can be recovered from it"),
                       room->path, _(fi_room_forms[room->kind].what));
    room->stored = text;
    room->is_salvaged = true;
    if (fi_room_read(room, error) && fi_room_check(room, error))
        return true;
    fi_room_close(room);
    return false;
}
