/* From a file's text to a room whose commitment and seals have been checked. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/log/private.h"

#include <jansson.h>
#include <string.h>

const fi_node *fi_read_required(fi_document *document, const fi_node *map, const char *key)
{
    const fi_node *node = fi_node_get(map, key);
    if (!node)
        fi_document_fail(document, map ? map->line : 0, _("\"%s\" is missing here"), key);
    return node;
}

void fi_room_add_problem(fi_room *room, int line, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const char *problem = fi_arena_vprint(room->arena, pattern, values);
    va_end(values);
    fi_names_add(&room->problems, room->arena,
                 fi_arena_print(room->arena, "%s:%d: %s", room->path, line, problem));
}

void fi_room_refuse(fi_room *room, size_t position, const char *why)
{
    fi_room_add_problem(room, room->log[position].node->line, _("action %zu breaks the rules: %s"),
                        position + 1, why);
}

static const fi_node *read_root(const fi_room *room, fi_document *document, fi_slice text)
{
    const fi_room_form *form = &fi_room_forms[room->kind];
    const bool is_json = fi_slice_starts_with_any(fi_slice_trim(text), "{");
    const fi_node *root = is_json ? fi_document_parse_json(document, text) : NULL;
    fi_read_version(document, root, form->version);
    if (!fi_node_get(root, form->key))
        fi_document_fail(document, 0, "%s", _(form->is_not_one));
    if (!root || !fi_read_map(document, root,
                              fi_arena_print(room->arena, "version commitment %s%s log", form->key,
                                             room->kind == FI_ROOM_DRAFT ? " texts" : "")))
        return NULL;
    if (fi_read_required(document, root, "log") != &root->items[root->count - 1])
        fi_document_fail(document, root->line, _("\"log\" must come last"));
    fi_read_required(document, root, "version");
    return document->failed ? NULL : root;
}

static void read_log(fi_room *room, fi_document *document, const fi_node *log, fi_slice text)
{
    fi_slice line = {0};
    int number = 0;
    const json_t *actions = json_object_get(room->json, "log");
    bool is_sealed = true;
    for (size_t i = 0, count = fi_read_list(document, log); i < count && !document->failed; i++) {
        const fi_node *node = &log->items[i];
        while (number < node->line && fi_slice_next(&text, '\n', &line))
            number++;
        const bool is_allowed = fi_room_push(room, json_array_get(actions, i), node, line);
        const char *seal = fi_read_text(document, fi_node_get(node, "seal"), "");
        if (is_sealed && !(is_sealed = !strcmp(seal, room->seal)))
            fi_room_add_problem(room, node->line,
                                _("action %zu is not as it was recorded: its seal is wrong"),
                                i + 1);
        if (!is_allowed)
            fi_room_refuse(room, i, _("there is nothing to take back"));
    }
    room->first_new = room->count;
}

static void read_parts(fi_room *room, fi_document *document, const fi_node *root, fi_slice text)
{
    const fi_room_form *form = &fi_room_forms[room->kind];
    room->setup = fi_node_get(root, form->key);
    room->texts = fi_node_get(root, "texts");
    room->commitment = room->seal =
        fi_read_text(document, fi_read_required(document, root, "commitment"), "");
    if (!document->failed &&
        strcmp(room->commitment, fi_room_commit_to(room->arena, room->setup)) != 0)
        fi_room_add_problem(room, room->setup->line, "%s", _(form->has_other_setup));
    read_log(room, document, fi_node_get(root, "log"), text);
}

bool fi_room_read(fi_room *room, fi_error *error)
{
    fi_document document = {room->arena, room->path, error, .json = &room->json};
    const fi_slice text = fi_text_decode(room->arena, room->stored);
    const fi_node *root = read_root(room, &document, text);
    document.json = NULL;
    if (root)
        read_parts(room, &document, root, text);
    if (room->lock < 0 && !room->is_salvaged)
        fi_room_close(room);
    if (room->replay && !document.failed)
        room->replay(room->state, &document);
    return !document.failed;
}

bool fi_room_check(const fi_room *room, fi_error *error)
{
    return !room->problems.count ||
           fi_fail(error, _("%s; the file has been altered, so go back to a copy of it"),
                   room->problems.items[0]);
}

bool fi_room_open(fi_room *room, bool to_change, fi_error *error)
{
    const bool is_read = fi_room_load(room, to_change, error) && fi_room_read(room, error);
    if (fi_room_check(room, error) && is_read)
        return true;
    fi_room_close(room);
    const fi_advice advice = fi_room_forms[room->kind].how_to_recover;
    if (advice != FI_ADVICES && fi_room_sound_text(room).length)
        fi_fail(error, _("%s; %s"), fi_arena_copy(room->arena, fi_slice_of(error->message)),
                fi_advise(advice));
    return false;
}
