/* A room's notes, as in fi-serve(7). */
#include "base/core/file.h"
#include "base/core/random.h"
#include "serve/served_room.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 1, TOKEN_BYTES = FI_TOKEN_DIGITS / 2 };

static const struct {
    unsigned role;
    const char *key;
} roles[] = {{FI_HOST, "host"},
             {FI_SEAT, "seats"},
             {FI_ENTRANT, "players"},
             {FI_GUEST, "guests"},
             {FI_OWNER, "owner"}};

static json_t *new_token(void)
{
    fi_arena scratch = {0};
    json_t *token = json_string(fi_random_seed(&scratch, TOKEN_BYTES));
    fi_arena_release(&scratch);
    return token;
}

json_t *fi_notes_read(const char *path, fi_error *error)
{
    json_error_t fault;
    int version = 0;
    const char *text;
    json_t *notes = json_load_file(path, 0, &fault);
    if (notes &&
        !json_unpack_ex(notes, &fault, 0, "{sisssss{}}", "version", &version, "commitment", &text,
                        "key", &text, "tokens") &&
        version == VERSION)
        return notes;
    json_decref(notes);
    if (version > VERSION)
        fi_fail(error, "%s is of version %d, which needs a newer fi-toolkit", path, version);
    else
        fi_fail(error,
                "%s:%d: %s; mend it, or move it away and hand out new links, which loses no pick "
                "and no result",
                path, fault.line > 0 ? fault.line : 1, *fault.text ? fault.text : "bad version");
    return NULL;
}

static bool write_notes(const char *path, const json_t *notes, bool is_new, fi_error *error)
{
    char *text = json_dumps(notes, JSON_INDENT(1));
    const bool is_written = is_new ? fi_file_create(path, fi_slice_of(text), 0600, error)
                                   : fi_file_replace(path, fi_slice_of(text), error);
    free(text);
    return is_written;
}

bool fi_notes_save(const char *path, const json_t *notes, fi_error *error)
{
    return write_notes(path, notes, false, error);
}

bool fi_notes_are_for(const json_t *notes, const char *commitment)
{
    return fi_is_same_secret(commitment, json_string_value(json_object_get(notes, "commitment"))) ||
           fi_is_same_secret(commitment, json_string_value(json_object_get(notes, "next")));
}

bool fi_notes_prepare(const char *path, const char *commitment, fi_error *error)
{
    const bool is_new = !fi_file_exists(path);
    json_t *notes = is_new ? NULL : fi_notes_read(path, error);
    if (!is_new && !notes)
        return false;
    bool is_ready = fi_notes_are_for(notes, commitment);
    json_decref(notes);
    if (is_ready)
        return true;
    notes = json_pack("{sisssos{}}", "version", VERSION, "commitment", commitment, "key",
                      new_token(), "tokens");
    is_ready = write_notes(path, notes, is_new, error);
    json_decref(notes);
    return is_ready;
}

json_t *fi_notes_part(json_t *notes, const char *key)
{
    if (!json_is_object(json_object_get(notes, key)))
        json_object_set_new(notes, key, json_object());
    return json_object_get(notes, key);
}

const char *fi_notes_token(json_t *notes, fi_visitor visitor, bool replaces)
{
    size_t kind = 0;
    while (roles[kind].role != visitor.role)
        kind++;
    char number[16];
    snprintf(number, sizeof number, "%d", visitor.id + 1);
    json_t *tokens = fi_notes_part(fi_notes_part(notes, "tokens"), roles[kind].key);
    if (replaces || json_string_length(json_object_get(tokens, number)) != FI_TOKEN_DIGITS)
        json_object_set_new(tokens, number, new_token());
    return json_string_value(json_object_get(tokens, number));
}

bool fi_is_same_secret(const char *known, const char *given)
{
    return known && given && strlen(known) == strlen(given) &&
           !sodium_memcmp(known, given, strlen(known));
}

/* Every token is compared, whole, so that the time tells nothing. */
bool fi_notes_find(const json_t *notes, const char *token, fi_visitor *visitor)
{
    bool is_found = false;
    for (size_t kind = 0; kind < FI_COUNT(roles) && strlen(token) == FI_TOKEN_DIGITS; kind++) {
        const char *key;
        json_t *known, *tokens = json_object_get(json_object_get(notes, "tokens"), roles[kind].key);
        json_object_foreach (tokens, key, known) {
            long number = 0;
            if (!fi_is_same_secret(json_string_value(known), token) ||
                !fi_slice_number(fi_slice_of(key), 1, INT_MAX, &number))
                continue;
            *visitor = (fi_visitor){roles[kind].role, (int)number - 1};
            is_found = true;
        }
    }
    return is_found;
}

int fi_player_of_id(const fi_event *event, int id)
{
    const fi_event_action *action = (size_t)id < event->action_count ? &event->actions[id] : NULL;
    return action && action->kind == FI_DID_ADD && !fi_event_is_undone(event, action) &&
                   !event->players[action->player].is_removed
               ? action->player
               : FI_NONE;
}

int fi_id_of_player(const fi_event *event, int player)
{
    int id = 0;
    while (fi_player_of_id(event, id) != player)
        id++;
    return id;
}
