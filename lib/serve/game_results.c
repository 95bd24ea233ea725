/* Giving a game's result to the draft or the event that it was played for. */
#include "rooms/draft/tables.h"
#include "serve/served_game.h"

static fi_served_room *source_of(const fi_server *server, const json_t *notes)
{
    const char *key =
        json_string_value(json_object_get(json_object_get(notes, "reports_to"), "key"));
    size_t place = 0;
    fi_served_room *served;
    while ((served = fi_rooms_next(server, &place)) && !fi_is_same_secret(served->key, key))
        continue;
    return served;
}

static int player_at(const fi_event *event, const json_t *notes, int seat)
{
    return fi_player_of_id(
        event, (int)json_integer_value(json_object_get(fi_seat_notes(notes, seat), "player")));
}

/* NULL unless the game's players still have a match to finish in its round. */
static const fi_event_match *match_of(const fi_event *event, const json_t *notes)
{
    const int first = player_at(event, notes, 0);
    const json_int_t round =
        json_integer_value(json_object_get(json_object_get(notes, "reports_to"), "round"));
    const fi_event_match *match = round == event->round_count && first != FI_NONE
                                      ? fi_round_find(fi_event_latest_round(event), first)
                                      : NULL;
    for (int seat = 0; match && fi_seat_notes(notes, seat); seat++)
        if (match->has_result || fi_match_seat(match, player_at(event, notes, seat)) == FI_NONE)
            return NULL;
    return match;
}

bool fi_web_note_match(fi_web_request *request, json_t *notes)
{
    fi_served_room *source = source_of(request->server, notes);
    if (!source || source->kind != FI_ROOM_EVENT)
        return true;
    pthread_mutex_lock(&source->lock);
    fi_served_room_refresh(source);
    const fi_event_match *match = match_of(source->state->event, notes);
    if (match)
        json_object_set_new(json_object_get(notes, "reports_to"), "games",
                            json_integer((json_int_t)match->game_count));
    pthread_mutex_unlock(&source->lock);
    return match || fi_web_refuse(request, MHD_HTTP_CONFLICT,
                                  _("that is not your match now, so look again"));
}

/* It counts only if no other game has been recorded since it was dealt, so never twice. */
static const char *tell_event(fi_event *event, const json_t *notes, const fi_board *board)
{
    const fi_event_match *match = match_of(event, notes);
    const bool is_won = board->phase == FI_WON;
    const int player = player_at(event, notes, is_won ? board->winner : 0);
    if (!match ||
        (json_int_t)match->game_count !=
            json_integer_value(json_object_get(json_object_get(notes, "reports_to"), "games")) ||
        !fi_event_do(event,
                     (fi_event_action){FI_DID_GAME, .player = player,
                                       .round = event->round_count - 1,
                                       .score = {is_won, 0, !is_won}},
                     &(fi_error){0}))
        return "refused";
    return match_of(event, notes) ? "game" : "match";
}

static const char *tell_draft(fi_draft *draft, const json_t *notes, const fi_board *board)
{
    int sides[2][FI_MAX_SEATS];
    size_t counts[2] = {0};
    for (int seat = 0; seat < board->rules.seat_count; seat++) {
        const bool has_won = fi_has_won(board, seat);
        sides[has_won][counts[has_won]++] =
            (int)json_integer_value(
                json_object_get(json_object_get(fi_seat_notes(notes, seat), "draft"), "seat")) -
            1;
    }
    return fi_draft_end_table(draft, sides[true], counts[true], sides[false], counts[false],
                              &(fi_error){0})
               ? "game"
               : "refused";
}

void fi_web_report_game(fi_server *server, fi_web_reading *state)
{
    json_t *notes = state->notes;
    if (!json_object_get(notes, "reports_to") || json_object_get(notes, "reported"))
        return;
    const fi_board *board = fi_game_board(state->game->kept.live.game);
    fi_served_room *source = source_of(server, notes);
    const char *outcome = "refused";
    fi_web_reading room;
    fi_error error;
    if (source && fi_served_room_begin(source, &room, &error)) {
        const char *told = room.event   ? tell_event(room.event, notes, board)
                           : room.draft ? tell_draft(room.draft, notes, board)
                                        : outcome;
        outcome = fi_served_room_end(source, &room, true, &error) ? told : outcome;
    }
    json_object_set_new(notes, "reported", json_string(outcome));
}
