/* What a seat does in a game. */
#include "serve/served_game.h"

#include <string.h>

enum { MOST_ACTIONS = 20000 };

bool fi_web_check_is_playing(fi_web_request *request)
{
    const fi_live_game *live = fi_web_live(request);
    const char *obstacle =
        fi_is_noted(request->state->notes, "gathering") ? _("the game has not begun")
        : fi_board_is_over(fi_game_board(live->game))   ? _("the game is over")
        : !live->players[request->visitor.id].is_person ? _("a bot plays that seat")
                                                        : NULL;
    return !obstacle || fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", obstacle);
}

bool fi_web_check_game_has_room(fi_web_request *request)
{
    return request->state->game->kept.room.count < MOST_ACTIONS ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the game has had too many moves for that"));
}

static bool is_made_as(const json_t *logged, json_t *move, int seat, json_int_t turn)
{
    bool is_same = json_integer_value(json_object_get(logged, "turn")) == turn &&
                   json_integer_value(json_object_get(logged, "seat")) == seat + 1 &&
                   json_object_get(move, "do");
    const char *key;
    json_t *value;
    json_object_foreach (move, key, value)
        is_same &= !strcmp(key, "when") || json_equal(value, json_object_get(logged, key));
    return is_same;
}

static bool is_repeat(const fi_web_request *request, json_t *move, json_int_t turn)
{
    const json_t *log = json_object_get(request->state->game->kept.room.json, "log");
    const int seat = request->visitor.id;
    bool is_found = is_made_as(
        json_object_get(json_object_get(request->state->notes, "held"), "move"), move, seat, turn);
    for (size_t i = json_array_size(log); !is_found && i--;)
        is_found = is_made_as(json_array_get(log, i), move, seat, turn);
    return is_found;
}

/* False if it cannot even be read, and has been refused. */
static bool match(fi_web_request *request, json_t *move, fi_play_entry *entry, fi_refusal *refusal)
{
    fi_served_game *game = request->state->game;
    const fi_naming naming = fi_web_naming(&request->arena, game);
    fi_request wanted;
    if (!fi_web_check_is_playing(request) ||
        !fi_web_allow(request, fi_served_game_read_move(game, move, request->visitor.id, &wanted,
                                                        &request->error)))
        return false;
    if (wanted.kind >= FI_MOVE_BY_HAND &&
        !fi_web_allows_by_hand(request->state->notes, game, game->kept.live.game, wanted.seat))
        *refusal = (fi_refusal){.rule = "disputes",
                                .message = _("this game counts, and no card in sight needs that")};
    else
        *refusal = fi_request_match(&naming, game->kept.live.game, &wanted, entry);
    return wanted.kind < FI_MOVE_BY_HAND || fi_web_check_game_has_room(request);
}

static json_t *refusal_json(const fi_refusal *refusal)
{
    return json_pack("{so ss?}", "refused", fi_json_text(refusal->message), "rule", refusal->rule);
}

void fi_web_why(fi_web_request *request)
{
    fi_play_entry entry;
    fi_refusal refusal;
    if (match(request, json_object_get(request->input, "move"), &entry, &refusal))
        fi_web_reply(request, refusal_json(&refusal));
}

void fi_web_move(fi_web_request *request)
{
    json_t *move;
    json_int_t turn;
    if (!fi_web_take(request, "{sI so}", "turn", &turn, "move", &move))
        return;
    const char *verb = json_string_value(json_object_get(move, "do"));
    const int own_turn = request->state->game->turns[request->visitor.id];
    fi_play_entry entry;
    fi_refusal refusal;
    if (turn != own_turn) {
        if (turn <= 0 || !is_repeat(request, move, turn))
            fi_web_refuse(request, MHD_HTTP_CONFLICT,
                          _("the game has moved on meanwhile, so look again"));
    } else if (verb && !strcmp(verb, "agree")) {
        fi_web_offer(request, "draw");
    } else if (match(request, move, &entry, &refusal)) {
        entry.turn = own_turn;
        if (json_integer_value(json_object_get(request->state->notes, "late")) ==
            request->visitor.id + 1)
            json_object_del(request->state->notes, "late");
        request->status = refusal.rule ? MHD_HTTP_CONFLICT : MHD_HTTP_OK;
        if (refusal.rule)
            fi_web_reply(request, refusal_json(&refusal));
        else
            fi_live_game_play(fi_web_live(request), entry);
    }
}

void fi_web_hint(fi_web_request *request)
{
    fi_live_game *live = fi_web_live(request);
    const fi_board *board = fi_game_board(live->game);
    if (!fi_web_check_is_playing(request))
        return;
    if (json_object_get(request->state->notes, "reports_to")) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("this game counts, so it has no hints"));
    } else if (board->decider != request->visitor.id) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("it is not your move"));
    } else {
        const fi_naming naming = fi_web_naming(&request->arena, request->state->game);
        const fi_move move = fi_live_game_hint(live);
        fi_web_reply(
            request,
            json_pack(
                "{si so so}", "turn", request->state->game->turns[board->decider], "move",
                fi_json_move(board, &(fi_play_entry){board->decider, move.kind, .move = move}),
                "text", fi_json_text(fi_web_say_move(&naming, board, &move))));
    }
}

void fi_web_stops(fi_web_request *request)
{
    int stops;
    if (!fi_web_take(request, "{sb}", "always", &stops))
        return;
    fi_web_live(request)->stops_always[request->visitor.id] = stops;
    json_object_set_new(fi_seat_notes(request->state->notes, request->visitor.id), "stops",
                        json_boolean(stops));
}
