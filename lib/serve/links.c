/* Tokens, and the links that carry them. A token stands after the "#", which no browser sends. */
#include "serve/served_game.h"

bool fi_web_is_present(const fi_web_reading *state, fi_visitor visitor)
{
    if (visitor.role == FI_SEAT)
        return state->draft ? visitor.id < fi_draft_get_status(state->draft).rules.seats
                            : fi_seat_notes(state->notes, visitor.id) != NULL;
    if (visitor.role == FI_ENTRANT)
        return state->event && fi_player_of_id(state->event, visitor.id) != FI_NONE;
    return visitor.role == FI_HOST || (visitor.role == FI_GUEST && !state->draft);
}

bool fi_web_knows(const fi_served_room *served, const char *token, fi_visitor *visitor)
{
    return !served->is_retired && fi_notes_find(served->state->notes, token, visitor) &&
           fi_web_is_present(served->state, *visitor);
}

/* Only the token's own room is read again, unless none knows it: it may be new. */
fi_served_room *fi_web_room_of(fi_server *server, const char *token, fi_visitor *visitor)
{
    for (int reads_all = 0; reads_all < 2; reads_all++) {
        size_t place = 0;
        for (fi_served_room *served; (served = fi_rooms_next(server, &place));) {
            pthread_mutex_lock(&served->lock);
            bool is_known = reads_all || fi_web_knows(served, token, visitor);
            const int64_t version = served->version;
            if (is_known)
                fi_served_room_refresh(served);
            if (reads_all || served->version != version)
                is_known = fi_web_knows(served, token, visitor);
            pthread_mutex_unlock(&served->lock);
            if (is_known)
                return served;
        }
    }
    return NULL;
}

bool fi_web_find_visitor(fi_web_request *request, const char *token)
{
    fi_server *server = request->server;
    pthread_mutex_lock(&server->lock);
    const bool is_owner = *server->owner_token && fi_is_same_secret(server->owner_token, token);
    pthread_mutex_unlock(&server->lock);
    request->token = token;
    request->visitor = (fi_visitor){FI_OWNER, 0};
    request->served = is_owner ? NULL : fi_web_room_of(server, token, &request->visitor);
    if (!is_owner && !request->served)
        request->visitor = (fi_visitor){0};
    return request->visitor.role;
}

const char *fi_web_kind_name(fi_room_kind kind)
{
    return kind == FI_ROOM_DRAFT ? "draft" : kind == FI_ROOM_EVENT ? "event" : "game";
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
        whose = (fi_visitor){FI_ENTRANT, fi_id_of_player(state->event, player)};
    } else if (name || json_object_get(request->input, "seat")) {
        whose = (fi_visitor){FI_SEAT, seat > 0 ? seat - 1 : INT_MAX};
    }
    if (!fi_web_is_present(state, whose))
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such seat or player"));
    else
        fi_web_reply(request,
                     fi_web_link_json(request->server, fi_web_kind_name(request->served->kind),
                                      fi_notes_token(state->notes, whose, replaces)));
}

static json_t *link_of(const fi_server *server, const fi_served_room *served, fi_visitor visitor,
                       json_t *facts)
{
    const char *token = fi_notes_token(served->state->notes, visitor, false);
    json_object_update_new(facts, fi_web_link_json(server, fi_web_kind_name(served->kind), token));
    return facts;
}

static json_t *room_links(const fi_server *server, const fi_served_room *served)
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
    const json_t *noted;
    for (int seat = 0; (noted = fi_seat_notes(served->state->notes, seat)); seat++)
        json_array_append_new(seats, link_of(server, served, (fi_visitor){FI_SEAT, seat},
                                             json_pack("{si sO sb}", "seat", seat + 1, "name",
                                                       json_object_get(noted, "name"), "bot",
                                                       json_object_get(noted, "bot") != NULL)));
    json_t *links =
        json_pack("{sososo}", "file", fi_json_text(served->name), "host",
                  link_of(server, served, (fi_visitor){FI_HOST, 0}, json_object()), "seats", seats);
    for (int id = 0; event && (size_t)id < event->action_count; id++) {
        const int player = fi_player_of_id(event, id);
        if (player != FI_NONE)
            json_array_append_new(
                players,
                link_of(server, served, (fi_visitor){FI_ENTRANT, id},
                        json_pack("{so}", "name", fi_json_text(event->players[player].name))));
    }
    if (event) {
        const char *token = fi_notes_token(served->state->notes, (fi_visitor){FI_GUEST, 0}, false);
        json_object_update_new(links, json_pack("{sOsoso}", "players", players, "guests",
                                                fi_web_link_json(server, "event", token), "wall",
                                                fi_web_link_json(server, "wall", token)));
    }
    if (served->kind == FI_ROOM_GAME)
        json_object_set_new(links, "guests",
                            link_of(server, served, (fi_visitor){FI_GUEST, 0}, json_object()));
    json_decref(players);
    return links;
}

json_t *fi_web_room_links(const fi_server *server, fi_served_room *served)
{
    pthread_mutex_lock(&served->lock);
    json_t *links = room_links(server, served);
    pthread_mutex_unlock(&served->lock);
    return links;
}

json_t *fi_web_seat_link(const fi_server *server, fi_served_room *served, int seat)
{
    pthread_mutex_lock(&served->lock);
    json_t *link = link_of(server, served, (fi_visitor){FI_SEAT, seat}, json_object());
    pthread_mutex_unlock(&served->lock);
    return link;
}

json_t *fi_web_owner_link(fi_server *server)
{
    pthread_mutex_lock(&server->lock);
    json_t *link = fi_web_link_json(server, "owner", server->owner_token);
    pthread_mutex_unlock(&server->lock);
    return link;
}

json_t *fi_server_links(fi_server *server)
{
    json_t *files = json_array();
    size_t place = 0;
    for (fi_served_room *served; (served = fi_rooms_next(server, &place));)
        if (!fi_rooms_is_players_own(server, served))
            json_array_append_new(files, fi_web_room_links(server, served));
    json_t *links = json_pack("{sosns[]si}", "url", fi_json_text(server->url), "host", "seats",
                              "port", server->port);
    json_object_update(links, json_array_get(files, 0));
    json_object_set_new(links, "files", files);
    if (server->plan.folder)
        json_object_set_new(links, "owner", fi_web_owner_link(server));
    return links;
}
