/* Every route, who may use it, and what is locked for it. fi-serve(7) describes them. */
#include "serve/served_game.h"

#include <string.h>

enum { IN_ROOM = FI_HOST | FI_SEAT | FI_ENTRANT | FI_GUEST };

/* clang-format off */
static const fi_route routes[] = {
    {"GET", "/api/cards", fi_web_cards, FI_ANYONE, FI_ROUTE_ALONE},
    {"GET", "/api/picture", fi_web_picture, FI_ANYONE, FI_ROUTE_ALONE},
    {"GET", "/api/search", fi_web_search, FI_ANYONE, FI_ROUTE_ALONE},
    {"GET", "/api/rules", fi_web_rules, FI_ANYONE, FI_ROUTE_ALONE},
    {"POST", "/api/validate", fi_web_validate, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/stats", fi_web_stats, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/read", fi_web_read, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/write", fi_web_write, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/complete", fi_web_complete, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/suggest", fi_web_suggest, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/duel", fi_web_duel, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/print", fi_web_print, FI_ANYONE, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/play", fi_web_play, FI_ANYONE, FI_ROUTE_ALONE},
    {"POST", "/api/qr", fi_web_qr, FI_ANYONE, FI_ROUTE_ALONE},
    {"GET", "/api/translations", fi_web_translations, FI_ANYONE, FI_ROUTE_ALONE},

    {"GET", "/api/rooms", fi_web_rooms, FI_OWNER, FI_ROUTE_ALONE},
    {"POST", "/api/rooms", fi_web_new_room, FI_OWNER, FI_ROUTE_ALONE},
    {"POST", "/api/owner", fi_web_owner, FI_OWNER, FI_ROUTE_ALONE},
    {"GET", "/api/season", fi_web_season, FI_OWNER | FI_HOST, FI_ROUTE_ALONE},

    {"GET", "/api/view", fi_web_view, IN_ROOM, FI_ROUTE_LOOKS},
    {"GET", "/api/stream", fi_web_stream, IN_ROOM, FI_ROUTE_ALONE},
    {"POST", "/api/link", fi_web_link, FI_HOST, FI_ROUTE_CHANGES},

    {"GET", "/api/draft", fi_web_draft, FI_SEAT, FI_ROUTE_LOOKS},
    {"GET", "/api/draft/cards", fi_web_draft_cards, FI_SEAT | FI_HOST, FI_ROUTE_LOOKS},
    {"GET", "/api/draft/search", fi_web_draft_search, FI_SEAT, FI_ROUTE_ALONE},
    {"POST", "/api/draft/select", fi_web_select, FI_SEAT, FI_ROUTE_LOOKS},
    {"POST", "/api/draft/pick", fi_web_pick, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/arsenal", fi_web_arsenal, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/swap", fi_web_swap, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/play", fi_web_draft_play, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/pace", fi_web_draft_pace, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/undo", fi_web_draft_undo, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/replace", fi_web_replace, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/draft/result", fi_web_draft_result, FI_HOST, FI_ROUTE_CHANGES},

    {"GET", "/api/game", fi_web_game, IN_ROOM, FI_ROUTE_LOOKS},
    {"GET", "/api/game/story", fi_web_game_story, IN_ROOM, FI_ROUTE_LOOKS},
    {"POST", "/api/game/cards", fi_web_game_cards, IN_ROOM, FI_ROUTE_LOOKS},
    {"POST", "/api/game/why", fi_web_why, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/game/move", fi_web_move, FI_SEAT, FI_ROUTE_CHANGES},
    {"GET", "/api/game/hint", fi_web_hint, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/game/wish", fi_web_game_wish, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/game/stops", fi_web_stops, FI_SEAT, FI_ROUTE_CHANGES},
    {"POST", "/api/game/ready", fi_web_ready, FI_SEAT, FI_ROUTE_CHANGES},
    {"GET", "/api/game/replay", fi_web_replay, IN_ROOM, FI_ROUTE_CHANGES},
    {"GET", "/api/game/position", fi_web_position, IN_ROOM, FI_ROUTE_CHANGES},
    {"POST", "/api/game/branch", fi_web_branch, IN_ROOM, FI_ROUTE_CHANGES},

    {"POST", "/api/event/play", fi_web_event_play, FI_ENTRANT, FI_ROUTE_CHANGES},
    {"GET", "/api/event/page", fi_web_event_page, IN_ROOM, FI_ROUTE_ALONE},
    {"GET", "/api/event/paper", fi_web_paper, FI_HOST, FI_ROUTE_ALONE},
    {"GET", "/api/event/table", fi_web_event_table, IN_ROOM, FI_ROUTE_ALONE},
    {"GET", "/api/event/lists", fi_web_event_lists, IN_ROOM, FI_ROUTE_LOOKS},
    {"GET", "/api/event/draw", fi_web_draw_table, FI_HOST, FI_ROUTE_LOOKS},
    {"POST", "/api/event/roster", fi_web_roster, FI_HOST, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/event/check", fi_web_check, FI_HOST, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/event/settle", fi_web_settle, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/remove", fi_web_remove, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/fix", fi_web_fix_table, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/seat", fi_web_seat, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/game", fi_web_event_game, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/penalty", fi_web_penalty, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/keep", fi_web_keep_bracket, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/join", fi_web_join, FI_GUEST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/enter", fi_web_enter, FI_ENTRANT | FI_HOST, FI_ROUTE_TAKES_FILE},
    {"POST", "/api/event/report", fi_web_report, FI_ENTRANT, FI_ROUTE_NOTES},
    {"POST", "/api/event/drop", fi_web_drop, FI_ENTRANT | FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/return", fi_web_return, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/add", fi_web_add, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/rename", fi_web_rename, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/pair", fi_web_pair, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/result", fi_web_result, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/undo", fi_web_event_undo, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/set", fi_web_set, FI_HOST, FI_ROUTE_CHANGES},
    {"POST", "/api/event/clock", fi_web_round_clock, FI_HOST, FI_ROUTE_CHANGES},
};
/* clang-format on */

static const fi_route page_route = {"GET", "", fi_web_page, FI_ANYONE, FI_ROUTE_ALONE};

/* A page of another site must not act here, even through a name that leads to this machine. */
static bool check_origin(fi_web_request *request)
{
    const char *origin = fi_web_header(request, MHD_HTTP_HEADER_ORIGIN);
    const char *host = fi_web_header(request, MHD_HTTP_HEADER_HOST);
    if (!host || !fi_web_is_own_host(request, host))
        return fi_web_refuse(request, MHD_HTTP_FORBIDDEN,
                             _("this server does not answer to that name; use its own link"));
    const char *site = origin ? strstr(origin, "://") : NULL;
    const size_t length = origin ? strlen(origin) : 0;
    const char *url = request->server->url;
    return !origin || (site && !strcmp(site + strlen("://"), host)) ||
           (!strncmp(url, origin, length) && url[length] == '/' && site) ||
           fi_web_refuse(request, MHD_HTTP_FORBIDDEN, _("only this server's own pages may use it"));
}

static bool find_route(fi_web_request *request, const char *method)
{
    request->route = &page_route;
    for (size_t i = 0; i < FI_COUNT(routes); i++)
        if (!strcmp(routes[i].path, request->path) &&
            (request->route == &page_route || !strcmp(routes[i].method, method)))
            request->route = &routes[i];
    return !strcmp(request->route->method, strcmp(method, "HEAD") ? method : "GET") ||
           fi_web_refuse(request, MHD_HTTP_METHOD_NOT_ALLOWED, _("this address takes only %s"),
                         request->route->method);
}

static bool is_under(const char *path, const char *start)
{
    return !strncmp(path, start, strlen(start));
}

static bool is_for_another_kind(const fi_web_request *request)
{
    for (fi_room_kind kind = FI_ROOM_DRAFT; request->served && kind <= FI_ROOM_GAME; kind++)
        if (is_under(request->path + strlen("/api/"), fi_web_kind_name(kind)))
            return kind != request->served->kind;
    return false;
}

static bool check_token(fi_web_request *request)
{
    fi_slice token = fi_slice_of(fi_web_header(request, MHD_HTTP_HEADER_AUTHORIZATION));
    const bool is_open = request->route->roles == FI_ANYONE;
    if (is_open && (!token.length || request->route == &page_route))
        return true;
    if (!fi_slice_skip(&token, "Bearer ") || !fi_web_find_visitor(request, token.data))
        return fi_web_refuse(request, MHD_HTTP_UNAUTHORIZED,
                             _("this link is not valid, or has been replaced; ask the host for "
                               "yours"));
    return is_open ||
           ((request->route->roles & request->visitor.role) && !is_for_another_kind(request)) ||
           fi_web_refuse(request, MHD_HTTP_FORBIDDEN, _("this link does not allow that"));
}

bool fi_web_admit(fi_web_request *request, const char *method)
{
    return check_origin(request) && find_route(request, method) && check_token(request);
}

static bool read_input(fi_web_request *request)
{
    json_error_t fault;
    if (request->route->kind == FI_ROUTE_TAKES_FILE || strcmp(request->route->method, "POST") != 0)
        return true;
    request->input = request->body.length
                         ? json_loadb(request->body.data, request->body.length, 0, &fault)
                         : json_object();
    return request->input || fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                                           _("the request cannot be understood: %s"), fault.text);
}

static void look(fi_web_request *request)
{
    fi_served_room *served = request->served;
    pthread_mutex_lock(&served->lock);
    request->state = served->state;
    if (*served->fault.message)
        fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                      fi_web_fault(served, request->visitor));
    else if (served->kind == FI_ROOM_GAME && !served->game)
        fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                      _("the server is busy; try again in a moment"));
    else
        request->route->handle(request);
    pthread_mutex_unlock(&served->lock);
}

static bool handle(void *data, fi_web_reading *state)
{
    fi_web_request *request = data;
    request->state = state;
    if (fi_web_is_present(state, request->visitor))
        request->route->handle(request);
    else
        fi_web_refuse(request, MHD_HTTP_UNAUTHORIZED, _("this link does not allow that"));
    request->state = NULL;
    return request->status == MHD_HTTP_OK && !request->needs_room;
}

static void change(fi_web_request *request)
{
    fi_served_room *served = request->served;
    fi_web_reading state;
    bool is_done = true;
    request->has_only_notes = request->route->kind == FI_ROUTE_NOTES;
    if (request->has_only_notes)
        is_done = fi_served_room_note(served, handle, request, &request->error);
    if (!request->has_only_notes || request->needs_room) {
        request->has_only_notes = request->needs_room = false;
        is_done = fi_served_room_begin(served, &state, &request->error) &&
                  fi_served_room_end(served, &state, handle(request, &state), &request->error);
    }
    if (is_done)
        return;
    /* The cause may quote the file, which has what is secret. */
    if (request->visitor.role == FI_HOST)
        fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "%s", request->error.message);
    else
        fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                      _("the server could not save that; tell the host, and try again"));
}

void fi_web_answer(fi_web_request *request)
{
    /* The token may have been replaced while the body was on its way. */
    if (!read_input(request) || (request->body.length && !check_token(request)))
        return;
    const bool is_for_game = request->route->roles != FI_ANYONE && request->served &&
                             request->served->kind == FI_ROOM_GAME;
    if (is_for_game && !fi_web_ready_game(request))
        return;
    switch (request->served ? request->route->kind : FI_ROUTE_ALONE) {
    case FI_ROUTE_TAKES_FILE:
    case FI_ROUTE_ALONE: request->route->handle(request); break;
    case FI_ROUTE_LOOKS: look(request); break;
    case FI_ROUTE_NOTES:
    case FI_ROUTE_CHANGES: change(request); break;
    }
    if (is_for_game && request->route->kind == FI_ROUTE_CHANGES)
        pthread_cond_signal(&request->server->game_changed);
    if (!request->type)
        fi_web_reply(request, json_object());
}
