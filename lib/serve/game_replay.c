/* A game that is over: stepping through it, where it turned, and playing on from any move. */
#include "serve/served_game.h"

#include <string.h>

enum { PLAY_OUTS = 200, MOST_JUDGED_TURNS = 60 };

/* A step is a move that is no pass, with the passes after it. Returns the log's length there. */
static size_t length_at(const fi_move_log *log, long step)
{
    size_t length = 0;
    while (length < log->count && (log->items[length].kind == FI_MOVE_PASS || step-- > 0))
        length++;
    return length;
}

static long step_count(const fi_move_log *log, size_t length)
{
    long count = 0;
    for (size_t i = 0; i < length; i++)
        count += log->items[i].kind != FI_MOVE_PASS;
    return count;
}

/* A game that counts keeps its arsenals secret, since its match may go on. */
static bool take_step(fi_web_request *request, bool shows_arsenals, fi_move_log *so_far)
{
    const fi_live_game *live = fi_web_live(request);
    long step = (long)json_integer_value(json_object_get(request->input, "step"));
    fi_slice_number(fi_slice_of(fi_web_parameter(request, "step")), 0, INT_MAX, &step);
    *so_far = (fi_move_log){&request->arena, live->log.items, length_at(&live->log, step)};
    if (!fi_board_is_over(fi_game_board(live->game)))
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the game is not over"));
    return !shows_arsenals || !json_object_get(request->state->notes, "reports_to") ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT,
                         _("this game counts, so its arsenals stay secret"));
}

static json_t *chance_json(const fi_live_game *live, const fi_game *game, long step,
                           fi_arena *arena)
{
    const fi_board *board = fi_game_board(game);
    float *shares = FI_NEW(arena, float, (size_t)board->rules.seat_count);
    json_t *all = json_array();
    fi_bot_play_out(live->bots, game, fi_board_is_over(board) ? 1 : PLAY_OUTS, shares);
    for (int seat = 0; seat < board->rules.seat_count; seat++)
        json_array_append_new(all, json_integer((json_int_t)(100 * shares[seat] + 0.5F)));
    return json_pack("{sI si si so}", "step", (json_int_t)step, "round", board->round, "active",
                     board->active + 1, "percent", all);
}

/* Each seat's chance as each turn's moves begin, and at the end. */
static json_t *chances_json(fi_arena *arena, const fi_live_game *live)
{
    const fi_board *last = fi_game_board(live->game);
    const int stride = 1 + last->round * last->rules.seat_count / MOST_JUDGED_TURNS;
    fi_game *game = fi_game_after(arena, live->start, &live->log, 0);
    const fi_board *board = fi_game_board(game);
    json_t *chances = json_array();
    int judged = -1, turns = 0;
    for (size_t i = 0; i < live->log.count; fi_entry_play(game, &live->log.items[i++]))
        if (board->question == FI_ASK_TURN && board->active != judged) {
            judged = board->active;
            if (turns++ % stride == 0)
                json_array_append_new(chances,
                                      chance_json(live, game, step_count(&live->log, i), arena));
        }
    json_array_append_new(chances,
                          chance_json(live, game, step_count(&live->log, live->log.count), arena));
    return chances;
}

/* The move that was made next, and the search bot's if that is another. */
static json_t *next_json(const fi_naming *naming, const fi_live_game *live, const fi_game *game,
                         size_t length)
{
    const fi_play_entry *made = length < live->log.count ? &live->log.items[length] : NULL;
    if (!made || made->kind >= FI_MOVE_SURRENDER)
        return json_null();
    const fi_view view = fi_game_view(game, made->seat);
    bool had_choice;
    fi_dice dice = {length};
    const fi_move liked = fi_bot_choose(live->bots, FI_BOT_SEARCH, &view, &dice, &had_choice);
    const char *text = fi_web_say_move(naming, view.board, &made->move),
               *other = fi_web_say_move(naming, view.board, &liked);
    return json_pack("{si so so?}", "seat", made->seat + 1, "text", fi_json_text(text), "liked",
                     fi_slice_is(fi_slice_of(text), other) ? NULL : fi_json_text(other));
}

void fi_web_replay(fi_web_request *request)
{
    fi_served_game *own = request->state->game;
    const fi_live_game *live = fi_web_live(request);
    const fi_naming naming = fi_web_naming(&request->arena, own);
    fi_move_log so_far;
    if (!take_step(request, false, &so_far))
        return;
    const fi_game *game = fi_game_after(&request->arena, live->start, &so_far, so_far.count);
    json_t *hands = json_array();
    for (int seat = 0; seat < fi_game_board(game)->rules.seat_count; seat++)
        json_array_append_new(hands, fi_web_pile(game, seat, FI_HAND));
    own->chances = own->chances ? own->chances : chances_json(&request->arena, live);
    fi_web_reply(request,
                 json_pack("{sI sI so so so so sO}", "step",
                           (json_int_t)step_count(&so_far, so_far.count), "steps",
                           (json_int_t)step_count(&live->log, live->log.count), "board",
                           fi_web_board(&naming, game), "hands", hands, "story",
                           fi_web_story(&naming, live->start, &so_far, FI_NARRATE_ALL, 2), "next",
                           next_json(&naming, live, game, so_far.count), "chances", own->chances));
}

/* A board can be written only when nothing is under way, so the moves since then follow it. */
void fi_web_position(fi_web_request *request)
{
    fi_arena *arena = &request->arena;
    const fi_live_game *live = fi_web_live(request);
    fi_move_log so_far;
    if (!take_step(request, true, &so_far))
        return;
    fi_game *game = fi_game_after(arena, live->start, &so_far, 0);
    fi_live_game part = {
        .players = live->players, .seed = live->seed, .start = live->start, .log = so_far};
    for (size_t i = 0; i <= so_far.count; i++) {
        if (fi_game_board(game)->question == FI_ASK_TURN)
            part.log = (fi_move_log){arena, so_far.items + i, so_far.count - i};
        if (i < so_far.count)
            fi_entry_play(game, &so_far.items[i]);
    }
    if (part.log.count < so_far.count)
        part.start = fi_game_after(arena, live->start, &so_far, so_far.count - part.log.count);
    json_t *position = fi_json_game_so_far(arena, &part);
    json_object_set_new(position, "cards", fi_json_text(live->effects->cards.set->name));
    fi_web_reply(request, position);
}

/* The asker takes one seat, and bots the others. */
void fi_web_branch(fi_web_request *request)
{
    fi_arena *arena = &request->arena;
    const json_t *notes = request->state->notes;
    fi_live_game copy = *fi_web_live(request);
    const int seats = fi_game_board(copy.start)->rules.seat_count;
    int own = request->visitor.role == FI_SEAT ? request->visitor.id + 1 : 1;
    if (!fi_web_take(request, "{s?i}", "seat", &own) || !take_step(request, true, &copy.log))
        return;
    if (own < 1 || own > seats ||
        fi_board_is_over(
            fi_game_board(fi_game_after(arena, copy.start, &copy.log, copy.log.count)))) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("the game is over"));
        return;
    }
    const char *path = fi_web_admit_guest_game(request) ? fi_web_game_path(request, "guest") : NULL;
    fi_player *players = FI_NEW(arena, fi_player, (size_t)seats);
    json_t *noted = json_array();
    for (int seat = 0; seat < seats; seat++) {
        const fi_player *old = &copy.players[seat];
        players[seat] =
            (fi_player){old->name, seat + 1 == own, old->is_person ? FI_BOT_LEARNED : old->bot};
        json_array_append_new(
            noted, json_pack("{so ss* sO*}", "name", fi_json_text(old->name), "bot",
                             players[seat].is_person ? NULL : fi_bot_name(players[seat].bot),
                             "list", json_object_get(fi_seat_notes(notes, seat), "list")));
    }
    copy.players = players;
    /* The old numbers would pass for repeats in the new game. */
    copy.log.items =
        memcpy(FI_NEW(arena, fi_play_entry, copy.log.count + 1), fi_web_live(request)->log.items,
               copy.log.count * sizeof(fi_play_entry));
    for (size_t i = 0; i < copy.log.count; i++)
        copy.log.items[i].turn = 0;
    fi_served_room *served =
        path && fi_web_allow(
                    request,
                    fi_saved_game_save(&(fi_saved_game){.path = fi_web_hidden_path(request, path)},
                                       true, &copy, &request->error))
            ? fi_web_serve_game(request, path,
                                json_pack("{sO sO* sO*}", "seats", noted, "cards",
                                          json_object_get(notes, "cards"), "format",
                                          json_object_get(notes, "format")))
            : NULL;
    json_decref(noted);
    if (served)
        fi_web_reply(request, fi_web_seat_link(request->server, served, own - 1));
}
