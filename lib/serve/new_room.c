/* Making a room in the owner's folder, with the command that makes its kind. */
#include "base/core/file.h"
#include "base/core/random.h"
#include "serve/served_game.h"

#include <string.h>
#include <time.h>

/* The options that a request may set by a key of their name, with "_" for "-". None is a file. */
static const char draft_options[] = "players bots mode snake picks pool_size random_seating seed";
static const char event_options[] =
    "name style rounds cut third_place best_of table_size team_size points seed";

const char *fi_web_new_path(fi_web_request *request, const char *start, fi_room_kind kind)
{
    enum { RANDOM_BYTES = 3 };
    char day[32];
    const time_t now = time(NULL);
    strftime(day, sizeof day, "%Y-%m-%d-%H%M", localtime_r(&now, &(struct tm){0}));
    return fi_arena_print(&request->arena, "%s%s%s-%s.%s",
                          start ? start
                                : fi_path_resolve(&request->arena, request->server->plan.folder),
                          start ? "" : "/", day, fi_random_seed(&request->arena, RANDOM_BYTES),
                          fi_web_kind_name(kind));
}

static const char *as_value(fi_arena *arena, const json_t *value)
{
    fi_names parts = {0};
    for (size_t i = 0; i < json_array_size(value); i++)
        fi_names_add(&parts, arena, as_value(arena, json_array_get(value, i)));
    return json_is_integer(value)  ? fi_arena_print(arena, "%lld", json_integer_value(value))
           : json_is_string(value) ? json_string_value(value)
                                   : fi_names_join(&parts, arena, ",");
}

static bool add_options(fi_web_request *request, fi_web_command *command, const char *known)
{
    fi_arena *arena = &request->arena;
    const fi_names options = fi_names_split(arena, known, ' '),
                   others = fi_names_split(arena, "kind name seats cards format pool drafts", ' ');
    const char *key;
    json_t *value;
    json_object_foreach (request->input, key, value) {
        const bool is_option = fi_names_has(&options, key);
        if (!is_option && !fi_names_has(&others, key))
            return fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                                 _("the request cannot be understood: %s"), key);
        char *name = fi_arena_copy(arena, fi_slice_of(key));
        for (char *at = name; (at = strchr(at, '_'));)
            *at = '-';
        if (is_option && json_is_true(value))
            fi_web_add_word(request, command, fi_arena_print(arena, "--%s", name));
        else if (is_option && !json_is_false(value) && !json_is_null(value))
            fi_web_add_option(request, command, name, as_value(arena, value));
    }
    return true;
}

/* By name only, since either option could name a file. */
bool fi_web_check_cards(fi_web_request *request, const char *set, const char *name)
{
    const fi_server_plan *plan = &request->server->plan;
    const fi_format **format = plan->formats;
    while (name && *format && strcmp((*format)->name, name) != 0)
        format++;
    return ((!set || fi_names_has(&plan->sets, set)) && (!name || *format)) ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such card set or format"));
}

/* The builder's stand in for those that are not given. */
static bool add_cards(fi_web_request *request, fi_web_command *command, fi_room_kind kind)
{
    const fi_server_plan *plan = &request->server->plan;
    const char *set = NULL, *name = NULL;
    if (!fi_web_take(request, "{s?s s?s}", "cards", &set, "format", &name))
        return false;
    if (!fi_web_check_cards(request, set, name))
        return false;
    for (size_t i = 0; i < plan->options.count; i++) {
        const bool is_format = !strncmp(plan->options.items[i], "--format", strlen("--format"));
        if (is_format ? !name && kind != FI_ROOM_DRAFT : !set)
            fi_web_add_word(request, command, plan->options.items[i]);
    }
    fi_web_add_option(request, command, "cards", set);
    fi_web_add_option(request, command, "format", name);
    return true;
}

static const char *text_of_seat(const fi_web_request *request, size_t seat, const char *key)
{
    return json_string_value(
        json_object_get(json_array_get(json_object_get(request->input, "seats"), seat), key));
}

static bool is_bot(const json_t *seat)
{
    return json_is_true(json_object_get(seat, "bot")) ||
           json_is_string(json_object_get(seat, "bot"));
}

static bool make_draft(fi_web_request *request, const char *path)
{
    const json_t *seats = json_object_get(request->input, "seats");
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-draft", "new", path, "--json", NULL);
    fi_names names = {0};
    size_t bots = 0;
    for (size_t seat = 0; seat < json_array_size(seats); seat++) {
        const char *name = text_of_seat(request, seat, "name");
        if (name && strchr(name, ','))
            return fi_web_refuse(request, MHD_HTTP_CONFLICT,
                                 _("a seat's name cannot have a comma"));
        fi_names_add(&names, &request->arena,
                     name ? name : fi_arena_print(&request->arena, _("Seat %zu"), seat + 1));
        if (bots && !is_bot(json_array_get(seats, seat)))
            return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("bots take the last seats"));
        bots += is_bot(json_array_get(seats, seat));
    }
    if (names.count)
        fi_web_add_option(request, &command, "players",
                          fi_names_join(&names, &request->arena, ","));
    if (bots)
        fi_web_add_option(request, &command, "bots", fi_arena_print(&request->arena, "%zu", bots));
    command.input = fi_slice_of(json_string_value(json_object_get(request->input, "pool")));
    fi_web_add_option(request, &command, "pool", command.input.length ? "-" : NULL);
    return add_options(request, &command, draft_options) &&
           add_cards(request, &command, FI_ROOM_DRAFT) && fi_web_run(request, &command);
}

/* The owner knows a room by its host's token. NULL after a refusal. */
static const fi_served_room *room_named(fi_web_request *request, const json_t *token)
{
    fi_visitor visitor = {0};
    const fi_served_room *served =
        json_is_string(token) ? fi_web_room_of(request->server, json_string_value(token), &visitor)
                              : NULL;
    if (!served)
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such draft"));
    return served;
}

static bool make_event(fi_web_request *request, const char *path)
{
    const json_t *drafts = json_object_get(request->input, "drafts");
    fi_web_command command =
        fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "new", path, "--json", NULL);
    for (size_t i = 0; i < json_array_size(drafts); i++) {
        const fi_served_room *draft = room_named(request, json_array_get(drafts, i));
        if (!draft)
            return false;
        fi_web_add_option(request, &command, "draft", draft->path);
    }
    bool is_made = add_options(request, &command, event_options) &&
                   (json_array_size(drafts) || add_cards(request, &command, FI_ROOM_EVENT)) &&
                   fi_web_run(request, &command);
    for (size_t seat = 0; is_made && text_of_seat(request, seat, "name"); seat++) {
        command =
            fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "add", path, "--json", NULL);
        command.input = fi_slice_of(text_of_seat(request, seat, "list"));
        fi_web_add_option(request, &command, "player", text_of_seat(request, seat, "name"));
        if (command.input.length)
            fi_web_add_word(request, &command, "-");
        is_made = fi_web_run(request, &command);
    }
    return is_made;
}

/* The name is only compared with those of the folder's files. NULL after a refusal. */
static const char *recover(fi_web_request *request, const char *name)
{
    fi_server *server = request->server;
    pthread_mutex_lock(&server->folder_lock);
    const fi_folder_file *file = server->folder_files;
    while (file && strcmp(fi_path_name(file->path), name) != 0)
        file = file->next;
    pthread_mutex_unlock(&server->folder_lock);
    if (!file || !fi_room_has_format(file->path)) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that is no draft or event of this folder"));
        return NULL;
    }
    const fi_room_kind kind = fi_room_kind_of_file(file->path);
    const char *path = fi_web_new_path(request, NULL, kind);
    const fi_web_command command = fi_web_command_of(
        request, FI_WORK_QUICK, kind == FI_ROOM_DRAFT ? "fi-draft" : "fi-event", "recover",
        fi_path_resolve(&request->arena, file->path), "--json", "-o", path, NULL);
    return fi_web_run(request, &command) ? path : NULL;
}

fi_served_room *fi_web_serve_new(fi_web_request *request, const char *path, json_t *notes)
{
    fi_rooms_look_in_folder(request->server);
    path = fi_path_resolve(&request->arena, path);
    size_t place = 0;
    fi_served_room *served;
    while ((served = fi_rooms_next(request->server, &place)) && strcmp(served->path, path) != 0)
        continue;
    fi_web_reading state;
    bool is_served = served ? fi_served_room_begin(served, &state, &request->error)
                            : fi_fail(&request->error, _("the new room cannot be opened"));
    if (served && is_served) {
        fi_web_make_tokens(&state);
        json_object_update(state.notes, notes);
        is_served = fi_served_room_end(served, &state, true, &request->error);
    }
    json_decref(notes);
    return fi_web_allow(request, is_served) ? served : NULL;
}

static const char *make(fi_web_request *request, const char *kind)
{
    const bool is_draft = !strcmp(kind, "draft");
    if (!is_draft && strcmp(kind, "event") != 0) {
        fi_web_refuse(request, MHD_HTTP_BAD_REQUEST, _("the request cannot be understood: %s"),
                      kind);
        return NULL;
    }
    const char *path = fi_web_new_path(request, NULL, is_draft ? FI_ROOM_DRAFT : FI_ROOM_EVENT);
    return (is_draft ? make_draft : make_event)(request, path) ? path : NULL;
}

void fi_web_new_room(fi_web_request *request)
{
    const char *kind = "", *name = NULL, *damaged = NULL;
    if (!fi_web_take(request, "{s?s s?s s?s}", "kind", &kind, "name", &name, "recover", &damaged))
        return;
    const bool is_game = !strcmp(kind, "game");
    const char *path = damaged ? recover(request, damaged) : is_game ? NULL : make(request, kind);
    fi_served_room *served = path
                                 ? fi_web_serve_new(request, path, json_pack("{ss*}", "name", name))
                             : is_game && !damaged ? fi_web_make_game(request, NULL)
                                                   : NULL;
    if (!served)
        return;
    json_t *links = fi_web_room_links(request->server, served);
    if (served->kind == FI_ROOM_EVENT)
        json_object_set(links, "seats", json_object_get(links, "players"));
    fi_web_reply(request, links);
}
