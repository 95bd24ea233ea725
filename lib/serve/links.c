/* Tokens, and the links that carry them. A token stands after the "#", which no browser sends. */
#include "serve/handlers.h"

bool fi_web_is_present(const fi_web_reading *state, fi_visitor visitor)
{
    if (visitor.role == FI_SEAT)
        return state->draft && visitor.id < fi_draft_get_status(state->draft).rules.seats;
    if (visitor.role == FI_PLAYER)
        return state->event && fi_player_of_id(state->event, visitor.id) != FI_NONE;
    return visitor.role == FI_HOST || state->event;
}

bool fi_web_knows(const fi_served_room *served, const char *token, fi_visitor *visitor)
{
    return fi_notes_find(served->state->notes, token, visitor) &&
           fi_web_is_present(served->state, *visitor);
}

bool fi_web_find_visitor(fi_web_request *request, const char *token)
{
    const fi_server *server = request->server;
    request->served = NULL;
    request->token = token;
    for (size_t i = 0; !request->served && i < server->served_count; i++) {
        fi_served_room *served = &server->served_rooms[i];
        pthread_mutex_lock(&served->lock);
        fi_served_room_refresh(served);
        if (fi_web_knows(served, token, &request->visitor))
            request->served = served;
        pthread_mutex_unlock(&served->lock);
    }
    return request->served != NULL;
}

json_t *fi_web_link_json(const fi_server *server, const char *page, const char *token)
{
    return json_pack("{ssso}", "token", token, "link",
                     json_sprintf("%s%s#%s", server->url, page, token));
}

void fi_web_link(fi_web_request *request)
{
    const fi_web_reading *state = request->state;
    const char *name = NULL;
    int seat = 0, is_for_guests = false, replaces = false;
    if (!fi_web_take(request, "{s?i s?s s?b s?b!}", "seat", &seat, "player", &name, "guests",
                     &is_for_guests, "replace", &replaces))
        return;
    fi_visitor whose = {is_for_guests ? FI_GUEST : FI_HOST, 0};
    if (name && state->event) {
        const int player = fi_event_find_whole(state->event, name, &request->error);
        if (!fi_web_allow(request, player != FI_UNKNOWN))
            return;
        whose = (fi_visitor){FI_PLAYER, fi_id_of_player(state->event, player)};
    } else if (name || json_object_get(request->input, "seat")) {
        whose = (fi_visitor){FI_SEAT, seat > 0 ? seat - 1 : INT_MAX};
    }
    if (!fi_web_is_present(state, whose))
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such seat or player"));
    else
        fi_web_reply(request, fi_web_link_json(request->server, state->draft ? "draft" : "event",
                                               fi_notes_token(state->notes, whose, replaces)));
}

static json_t *link_of(const fi_server *server, const fi_served_room *served, fi_visitor visitor,
                       json_t *facts)
{
    const char *token = fi_notes_token(served->state->notes, visitor, false);
    json_object_update_new(facts,
                           fi_web_link_json(server, served->is_draft ? "draft" : "event", token));
    return facts;
}

static json_t *room_links(const fi_server *server, const fi_served_room *served, const char *file)
{
    const fi_draft *draft = served->state->draft;
    const fi_event *event = served->state->event;
    json_t *seats = json_array(), *players = json_array();
    for (int seat = 0; draft && seat < fi_draft_get_status(draft).rules.seats; seat++)
        json_array_append_new(seats,
                              link_of(server, served, (fi_visitor){FI_SEAT, seat},
                                      json_pack("{sisosb}", "seat", seat + 1, "name",
                                                fi_json_text(fi_draft_seat_name(draft, seat)),
                                                "bot", fi_draft_get_seat(draft, seat).bot)));
    json_t *links =
        json_pack("{sososo}", "file", fi_json_text(file), "host",
                  link_of(server, served, (fi_visitor){FI_HOST, 0}, json_object()), "seats", seats);
    for (int id = 0; event && (size_t)id < event->action_count; id++) {
        const int player = fi_player_of_id(event, id);
        if (player != FI_NONE)
            json_array_append_new(
                players,
                link_of(server, served, (fi_visitor){FI_PLAYER, id},
                        json_pack("{so}", "name", fi_json_text(event->players[player].name))));
    }
    if (event) {
        const char *token = fi_notes_token(served->state->notes, (fi_visitor){FI_GUEST, 0}, false);
        json_object_update_new(links, json_pack("{sOsoso}", "players", players, "guests",
                                                fi_web_link_json(server, "event", token), "wall",
                                                fi_web_link_json(server, "wall", token)));
    }
    json_decref(players);
    return links;
}

json_t *fi_server_links(fi_server *server)
{
    json_t *files = json_array();
    for (size_t i = 0; i < server->served_count; i++) {
        fi_served_room *served = &server->served_rooms[i];
        pthread_mutex_lock(&served->lock);
        json_array_append_new(files, room_links(server, served, server->plan.files.items[i]));
        pthread_mutex_unlock(&served->lock);
    }
    json_t *links = json_pack("{sosns[]si}", "url", fi_json_text(server->url), "host", "seats",
                              "port", server->port);
    json_object_update(links, json_array_get(files, 0));
    json_object_set_new(links, "files", files);
    return links;
}
