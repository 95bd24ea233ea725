/* The games that a draft's seats and an event's tables begin from their own pages. */
#include "base/core/file.h"
#include "lists/model/public.h"
#include "rooms/draft/tables.h"
#include "rooms/event/register.h"
#include "serve/served_game.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static fi_served_room *game_named(const fi_server *server, const json_t *file)
{
    size_t place = 0;
    for (fi_served_room *served; json_is_string(file) && (served = fi_rooms_next(server, &place));)
        if (served->kind == FI_ROOM_GAME &&
            !strcmp(fi_path_name(served->path), json_string_value(file)))
            return served;
    return NULL;
}

/* A room's own copy of the cards may lack texts and effects, so it is the last choice. */
static json_t *notes_for(const fi_web_request *request, const fi_format *format, json_t *link)
{
    const fi_server_plan *plan = &request->server->plan;
    const char *set = format->set->name;
    const bool is_known = !strcmp(set, plan->format->set->name) || fi_names_has(&plan->sets, set);
    json_object_update_new(link,
                           json_pack("{ss ss}", "kind", fi_web_kind_name(request->served->kind),
                                     "key", request->served->key));
    return json_pack("{s[] ss ss sb so}", "seats", "cards", is_known ? set : request->served->path,
                     "format", format->name, "gathering", true, "reports_to", link);
}

static json_t *add_seat(fi_web_request *request, json_t *notes, const char *name)
{
    json_t *seats = json_object_get(notes, "seats"), *seat = json_object();
    json_array_append_new(seats, seat);
    fi_web_name_seat(&request->arena, notes, (int)json_array_size(seats) - 1,
                     fi_public_name(&request->arena, name));
    return seat;
}

static bool add_player(fi_web_request *request, json_t *notes, int number, size_t member)
{
    fi_arena *arena = &request->arena;
    const fi_event *event = request->state->event;
    const fi_event_player *player = &event->players[number];
    const char *name = player->members.count ? player->members.items[member % player->members.count]
                                             : player->name;
    json_t *seat = add_seat(request, notes, name);
    json_object_set_new(seat, "player", json_integer(fi_id_of_player(event, number)));
    if (player->draft.path)
        return !json_object_set_new(
            seat, "draft",
            json_pack("{so si}", "file",
                      fi_json_text(fi_path_beside(arena, event->room.path, player->draft.path)),
                      "seat", player->draft.seat + 1));
    for (const fi_registered_list *kept = player->lists;
         kept != FI_END(player->lists, player->list_count); kept++)
        if (!player->members.count || !strcmp(kept->slot, name)) {
            json_t *list = fi_json_list(fi_event_list(event, arena, player, kept), FI_ENGLISH);
            json_object_set_new(seat, "list", fi_web_take_list(request, notes, list));
            json_decref(list);
            return true;
        }
    return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("%s has no registered list"),
                         fi_public_name(arena, name));
}

const char *fi_web_table_key(fi_arena *arena, const fi_event *event, const fi_event_match *match)
{
    const char *key = fi_arena_print(arena, "%d", event->round_count);
    for (int seat = 0; seat < match->size; seat++)
        key = fi_arena_print(arena, "%s %d", key, fi_id_of_player(event, match->players[seat]));
    return key;
}

/* The teams' members take every other seat. */
static fi_served_room *begin_match(fi_web_request *request, const fi_event_match *match,
                                   int team_size)
{
    const fi_event *event = request->state->event;
    json_t *notes =
        notes_for(request, event->format, json_pack("{si}", "round", event->round_count));
    for (int seat = 0; seat < match->size * team_size; seat++)
        if (!add_player(request, notes, match->players[seat % match->size],
                        (size_t)(seat / match->size))) {
            json_decref(notes);
            return NULL;
        }
    return fi_web_new_game(request, notes, "table");
}

void fi_web_event_play(fi_web_request *request)
{
    const fi_event *event = request->state->event;
    const int player = fi_player_of_id(event, request->visitor.id),
              team_size = fi_event_team_size(event) ? fi_event_team_size(event) : 1;
    const fi_event_match *match = fi_round_find(fi_event_latest_round(event), player);
    int round, member = 1;
    if (!fi_web_take(request, "{si s?i}", "round", &round, "member", &member))
        return;
    if (!match || !match->table || round != event->round_count || member < 1 ||
        member > team_size) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that is not your match now, so look again"));
        return;
    }
    json_t *games = fi_notes_part(request->state->notes, "games");
    const char *key = fi_web_table_key(&request->arena, event, match);
    fi_served_room *game = game_named(request->server, json_object_get(games, key));
    if (!game && match->has_result)
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("this match has its result; only the organiser can change it"));
    else if (game || (game = begin_match(request, match, team_size))) {
        json_object_set_new(games, key, fi_json_text(fi_path_name(game->path)));
        fi_web_reply(request,
                     fi_web_seat_link(request->server, game,
                                      (member - 1) * match->size + fi_match_seat(match, player)));
    }
}

static int place_among(const json_t *numbers, int number)
{
    for (size_t i = 0; i < json_array_size(numbers); i++)
        if (json_integer_value(json_array_get(numbers, i)) == number)
            return (int)i;
    return FI_NONE;
}

static bool check_table(fi_web_request *request, const json_t *seats)
{
    const fi_draft *draft = request->state->draft;
    if (!fi_draft_get_status(draft).done)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the draft is not over"));
    if (fi_draft_get_leader(draft).source && fi_draft_get_leader(draft).stage != FI_STAGE_LEFT &&
        fi_draft_get_leader(draft).stage != FI_STAGE_OVER)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT,
                             _("an event pairs these seats, so play from its page"));
    bool is_table = place_among(seats, request->visitor.id + 1) != FI_NONE;
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_int_t number = json_integer_value(json_array_get(seats, i));
        is_table &= number > 0 && number <= fi_draft_get_status(draft).rules.seats &&
                    place_among(seats, (int)number) == (int)i;
    }
    return is_table ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such seat or player"));
}

/* A seat has begun one game at a time. One that nobody has played in makes way for the next. */
static bool make_way(fi_web_request *request, fi_served_room *old)
{
    if (!old)
        return true;
    pthread_mutex_lock(&old->lock);
    const bool is_done = fi_is_noted(old->state->notes, "gathering") ||
                         json_object_get(old->state->notes, "reported");
    pthread_mutex_unlock(&old->lock);
    if (is_done) {
        unlink(old->path);
        unlink(old->notes_path);
    }
    return is_done ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("finish the game that you began first"));
}

static fi_served_room *begin_table(fi_web_request *request, const json_t *seats)
{
    const fi_draft *draft = request->state->draft;
    json_t *notes = notes_for(request, fi_draft_format(draft), json_object());
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const int number = (int)json_integer_value(json_array_get(seats, i));
        json_object_update_new(
            add_seat(request, notes, fi_draft_seat_name(draft, number - 1)),
            json_pack("{s{so si} ss*}", "draft", "file", fi_json_text(request->served->path),
                      "seat", number, "bot",
                      number != request->visitor.id + 1 && fi_draft_get_seat(draft, number - 1).bot
                          ? "learned"
                          : NULL));
    }
    return fi_web_new_game(request, notes, "table");
}

/* A game goes by the seat that began it. */
void fi_web_draft_play(fi_web_request *request)
{
    const int own = request->visitor.id + 1;
    json_t *seats = NULL, *games = fi_notes_part(request->state->notes, "games");
    int beginner = own;
    if (!fi_web_take(request, "{s?o s?i}", "seats", &seats, "of", &beginner))
        return;
    const char *key = fi_arena_print(&request->arena, "%d", seats ? own : beginner);
    const json_t *noted = json_object_get(games, key);
    fi_served_room *game = game_named(request->server, json_object_get(noted, "file"));
    if (seats && !(game && json_equal(seats, json_object_get(noted, "seats")))) {
        if (!check_table(request, seats) || !make_way(request, game) ||
            !(game = begin_table(request, seats)))
            return;
        json_object_set_new(
            games, key,
            json_pack("{so sO}", "file", fi_json_text(fi_path_name(game->path)), "seats", seats));
    }
    const int seat = place_among(json_object_get(json_object_get(games, key), "seats"), own);
    if (game && seat != FI_NONE)
        fi_web_reply(request, fi_web_seat_link(request->server, game, seat));
    else
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("the draft has moved on meanwhile, so look again"));
}

json_t *fi_web_games_of_seat(const json_t *notes, int seat)
{
    json_t *own = json_array(), *game;
    const char *key;
    json_object_foreach (json_object_get(notes, "games"), key, game)
        if (place_among(json_object_get(game, "seats"), seat + 1) != FI_NONE)
            json_array_append_new(own, json_pack("{sI sO}", "of", (json_int_t)strtol(key, NULL, 10),
                                                 "seats", json_object_get(game, "seats")));
    return own;
}
