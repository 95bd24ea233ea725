/* What takes everyone's consent in a game: an undo and a draw. */
#include "serve/served_game.h"

#include <string.h>

static bool has_agreed(const json_t *wish, int seat)
{
    const json_t *agreed = json_object_get(wish, "agreed");
    for (size_t i = 0; i < json_array_size(agreed); i++)
        if (json_integer_value(json_array_get(agreed, i)) == seat + 1)
            return true;
    return false;
}

/* Bots allow every undo. */
static void grant_if_agreed(fi_live_game *live, json_t *notes, const json_t *wish, bool is_draw)
{
    const fi_board *board = fi_game_board(live->game);
    const int seats = board->rules.seat_count;
    for (int seat = 0; seat < seats; seat++)
        if (live->players[seat].is_person && !board->seats[seat].fate && !has_agreed(wish, seat))
            return;
    if (!is_draw)
        fi_live_game_undo(live, (int)json_integer_value(json_object_get(wish, "seat")) - 1);
    for (int seat = 0; is_draw && seat < seats; seat++)
        if (!board->seats[seat].fate)
            fi_live_game_play(live, (fi_play_entry){seat, .kind = FI_MOVE_AGREE});
    json_object_del(notes, "wish");
}

static const char *obstacle_to(const fi_web_request *request, const json_t *wish, const char *what)
{
    const fi_live_game *live = fi_web_live(request);
    const fi_board *board = fi_game_board(live->game);
    if (wish)
        return fi_slice_is(fi_slice_of(json_string_value(json_object_get(wish, "what"))), what)
                   ? NULL
                   : _("answer the open request first");
    if (strcmp(what, "draw") != 0)
        return fi_web_chosen_moves(&live->log, request->visitor.id) ||
                       (live->has_held_move && live->held_move.seat == request->visitor.id)
                   ? NULL
                   : _("there is no move to take back");
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        if (!live->players[seat].is_person && !board->seats[seat].fate)
            return _("a bot plays on, and agrees to no draw");
    return board->seats[request->visitor.id].fate ? _("that seat is no longer playing") : NULL;
}

bool fi_web_offer(fi_web_request *request, const char *what)
{
    fi_live_game *live = fi_web_live(request);
    json_t *notes = request->state->notes, *wish = fi_web_wish(notes, &live->log);
    const int seat = request->visitor.id;
    const char *obstacle = obstacle_to(request, wish, what);
    if (!fi_web_check_is_playing(request) || !fi_web_check_game_has_room(request))
        return false;
    if (obstacle)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", obstacle);
    if (!wish) {
        wish = json_pack("{ss si si s[]}", "what", what, "seat", seat + 1, "moves",
                         fi_web_chosen_moves(&live->log, seat), "agreed");
        json_object_set_new(notes, "wish", wish);
    }
    if (!has_agreed(wish, seat))
        json_array_append_new(json_object_get(wish, "agreed"), json_integer(seat + 1));
    grant_if_agreed(live, notes, wish, !strcmp(what, "draw"));
    return true;
}

/* An answer names who has asked, so that it never becomes a new request or answers another. */
void fi_web_game_wish(fi_web_request *request)
{
    json_t *notes = request->state->notes;
    const json_t *wish = fi_web_wish(notes, &fi_web_live(request)->log);
    const char *what;
    int asker = 0, turn = 0, agrees = true;
    if (!fi_web_take(request, "{ss s?i s?i s?b}", "what", &what, "seat", &asker, "turn", &turn,
                     "agree", &agrees))
        return;
    const bool is_current = asker ? json_integer_value(json_object_get(wish, "seat")) == asker
                                  : turn == request->state->game->turns[request->visitor.id];
    if (strcmp(what, "undo") != 0 && strcmp(what, "draw") != 0)
        fi_web_refuse(request, MHD_HTTP_BAD_REQUEST, _("the request cannot be understood: %s"),
                      what);
    else if (!is_current)
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("the game has moved on meanwhile, so look again"));
    else if (!asker && wish && !has_agreed(wish, request->visitor.id) && !strcmp(what, "undo"))
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("answer the open request first"));
    else if (agrees)
        fi_web_offer(request, what);
    else
        json_object_del(notes, "wish");
}
