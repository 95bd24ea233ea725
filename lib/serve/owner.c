/* What the folder's owner sees: its rooms, and what a new one can be made of. */
#include "base/core/file.h"
#include "serve/served_game.h"
#include "show/report/event_listings.h"

static json_t *facts_of(fi_web_request *request, const fi_web_reading *state)
{
    if (state->event)
        return json_pack("{so sI si sb}", "name",
                         fi_json_text(fi_event_title(state->event, &request->arena)), "players",
                         (json_int_t)fi_event_field(state->event), "round",
                         state->event->round_count, "over", fi_event_is_over(state->event));
    if (!state->draft) {
        json_t *names = json_array();
        for (int seat = 0; fi_seat_notes(state->notes, seat); seat++)
            json_array_append(names, json_object_get(fi_seat_notes(state->notes, seat), "name"));
        return json_pack("{sn sI so sb}", "name", "players", (json_int_t)json_array_size(names),
                         "names", names, "over", fi_is_noted(state->notes, "over"));
    }
    const fi_draft_status status = fi_draft_get_status(state->draft);
    json_t *names = json_array();
    for (int seat = 0; seat < status.rules.seats; seat++)
        json_array_append_new(names, fi_json_text(fi_draft_seat_name(state->draft, seat)));
    return json_pack("{sO? si so sb}", "name", json_object_get(state->notes, "name"), "players",
                     status.rules.seats, "names", names, "over", status.done);
}

static json_t *room_json(fi_web_request *request, fi_served_room *served)
{
    const char *kind = fi_web_kind_name(served->kind);
    pthread_mutex_lock(&served->lock);
    fi_served_room_refresh(served);
    json_t *room = facts_of(request, served->state);
    json_object_update_new(
        room,
        json_pack(
            "{ss so sI so so*}", "kind", kind, "file", fi_json_text(fi_path_name(served->path)),
            "changed", 1000 * (json_int_t)served->files[0].st_mtime, "host",
            fi_web_link_json(request->server, kind,
                             fi_notes_token(served->state->notes, (fi_visitor){FI_HOST, 0}, false)),
            "fault", *served->fault.message ? fi_json_text(served->fault.message) : NULL));
    pthread_mutex_unlock(&served->lock);
    return room;
}

static json_t *formats_json(const fi_server_plan *plan)
{
    json_t *formats = json_array();
    for (const fi_format **format = plan->formats; *format; format++)
        json_array_append_new(formats,
                              json_pack("{so so sb}", "name", fi_json_text((*format)->name),
                                        "title", fi_json_text(fi_web_format_title(*format)),
                                        "teams", (*format)->table.teams != 0));
    return formats;
}

void fi_web_rooms(fi_web_request *request)
{
    fi_server *server = request->server;
    json_t *rooms = json_array(), *damaged = json_array();
    fi_rooms_look_in_folder(server);
    size_t place = 0;
    for (fi_served_room *served; (served = fi_rooms_next(server, &place));)
        if (!fi_rooms_is_players_own(server, served))
            json_array_append_new(rooms, room_json(request, served));
    pthread_mutex_lock(&server->folder_lock);
    for (const fi_folder_file *file = server->folder_files; file; file = file->next)
        if (*file->fault.message)
            json_array_append_new(damaged, json_pack("{so so}", "file",
                                                     fi_json_text(fi_path_name(file->path)),
                                                     "fault", fi_json_text(file->fault.message)));
    pthread_mutex_unlock(&server->folder_lock);
    fi_web_reply(request, json_pack("{so so so so so so so}", "rooms", rooms, "damaged", damaged,
                                    "formats", formats_json(&server->plan), "format",
                                    fi_json_text(server->plan.format->name), "sets",
                                    fi_json_names(&server->plan.sets), "set",
                                    fi_json_text(server->plan.format->set->name), "url",
                                    fi_json_text(server->url)));
}

void fi_web_owner(fi_web_request *request)
{
    int replaces = false;
    if (fi_web_take(request, "{s?b!}", "replace", &replaces) &&
        fi_web_allow(request,
                     !replaces || fi_rooms_read_owner(request->server, true, &request->error)))
        fi_web_reply(request, fi_web_owner_link(request->server));
}
