#include "serve/served_game.h"

#include "base/core/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS_A_GAME = 100000 };

static bool does(const json_t *action, const char *word)
{
    return fi_slice_is(fi_slice_of(json_string_value(json_object_get(action, "do"))), word);
}

/* That another seat has passed would tell that it was asked, and so what it holds. */
static void count_actions(fi_served_game *game)
{
    const json_t *log = json_object_get(game->kept.room.json, "log");
    for (; game->counted < json_array_size(log); game->counted++) {
        const json_t *action = json_array_get(log, game->counted);
        const json_int_t seat = json_integer_value(json_object_get(action, "seat"));
        if (does(action, "pass"))
            game->passes[(size_t)(seat - 1) % FI_MAX_SEATS]++;
        else
            game->public_actions +=
                !does(action, "undo") || !does(json_array_get(log, game->counted - 1), "undo");
    }
}

static void wind_clock(fi_served_game *game, const json_t *notes)
{
    const fi_live_game *live = &game->kept.live;
    const fi_board *board = fi_game_board(live->game);
    const json_int_t seconds = json_integer_value(json_object_get(notes, "clock"));
    const int turn = game->turns[board->decider] % TURNS_A_GAME * FI_MAX_SEATS + board->decider;
    if (!seconds || fi_board_is_over(board) || !live->players[board->decider].is_person ||
        fi_is_noted(notes, "gathering"))
        game->deadline = 0;
    else if (!game->deadline || turn != game->timed_turn)
        game->deadline = fi_web_now() + 1000 * seconds;
    game->timed_turn = turn;
}

static void show(fi_served_room *served, fi_served_game *game, const json_t *notes)
{
    const fi_live_game *live = &game->kept.live;
    const int played = (int)(json_integer_value(json_object_get(notes, "played")) % 1000);
    count_actions(game);
    pthread_mutex_lock(&served->lock);
    if (live->log.count >= game->shown_room) {
        game->shown_room = 2 * live->log.count + 1;
        game->shown.items =
            fi_memory_resize(game->shown.items, game->shown_room, sizeof *game->shown.items);
    }
    for (game->shown.count = 0; game->shown.count < live->log.count; game->shown.count++)
        game->shown.items[game->shown.count] = live->log.items[game->shown.count];
    for (int seat = 0; seat < fi_game_board(live->game)->rules.seat_count; seat++)
        game->turns[seat] = played * TURNS_A_GAME + 1 + game->public_actions + game->passes[seat];
    wind_clock(game, notes);
    game->shown_bytes = game->kept.text.length;
    game->is_deferred = fi_live_game_is_deferred(live) && !fi_is_noted(notes, "gathering");
    served->game = game;
    served->files[0] = (struct stat){0};
    fi_views_forget(served);
    pthread_mutex_unlock(&served->lock);
}

static void discard(fi_served_game *game)
{
    if (!game)
        return;
    fi_kept_game_close(&game->kept);
    json_decref(game->chances);
    free(game->shown.items);
    free(game);
}

void fi_served_game_unload(fi_served_room *served)
{
    pthread_mutex_lock(&served->lock);
    fi_served_game *game = served->game;
    served->game = NULL;
    pthread_mutex_unlock(&served->lock);
    discard(game);
}

bool fi_served_game_read_move(fi_served_game *game, json_t *move, int seat, fi_request *request,
                              fi_error *error)
{
    fi_document document = {.arena = &game->kept.scratch, .file = "move", .error = error};
    fi_position position = {&document, .effects = game->kept.live.effects,
                            .game = game->kept.live.game};
    json_t *own = json_is_object(move) ? json_copy(move) : json_object();
    if (!json_object_get(own, "seat"))
        json_object_set_new(own, "seat", json_integer(seat + 1));
    const fi_node *node = fi_room_as_read(&document, own);
    json_decref(own);
    if (node)
        *request = fi_request_read(&position, node);
    return node && !document.failed &&
           (request->seat == seat || fi_fail(error, _("that is another seat's move")));
}

/* A kill may have come between the new file and its notes. */
static void take_over_notes(json_t *notes, const fi_kept_game *kept)
{
    const fi_live_game *live = &kept->live;
    json_t *seats = json_object_get(notes, "seats");
    if (fi_is_same_secret(kept->room.commitment,
                          json_string_value(json_object_get(notes, "next")))) {
        static const char *const stale[] = {"next", "gathering", "over", "wish",
                                            "held", "reported",  "late"};
        json_object_set(notes, "commitment", json_object_get(notes, "next"));
        json_object_set_new(notes, "played",
                            json_integer(json_integer_value(json_object_get(notes, "played")) + 1));
        for (size_t i = 0; i < FI_COUNT(stale); i++)
            json_object_del(notes, stale[i]);
        for (size_t i = 0; i < json_array_size(seats); i++) {
            json_t *seat = json_array_get(seats, i), *list = json_object_get(seat, "next_list");
            if (list)
                json_object_set(seat, "list", list);
            json_object_del(seat, "next_list");
            json_object_del(seat, "ready");
        }
    }
    const size_t count = (size_t)fi_game_board(live->game)->rules.seat_count;
    if (json_array_size(seats) == count)
        return;
    json_object_set_new(notes, "seats", seats = json_array());
    for (const fi_player *player = live->players; player < live->players + count; player++)
        json_array_append_new(seats,
                              json_pack("{so ss*}", "name", fi_json_text(player->name), "bot",
                                        player->is_person ? NULL : fi_bot_name(player->bot)));
    json_object_set_new(notes, "cards", fi_json_text(live->effects->cards.set->name));
}

/* An attack that waits for another's answer has been acknowledged, but is not in the file yet. */
static void take_held_move(fi_served_game *game, const json_t *notes)
{
    fi_live_game *live = &game->kept.live;
    const fi_board *board = fi_game_board(live->game);
    json_t *move;
    json_int_t length;
    fi_request request;
    if (json_unpack(json_object_get(notes, "held"), "{so sI}", "move", &move, "moves", &length) ||
        length < 0 || (size_t)length > live->log.count || board->question != FI_ASK_ACTION ||
        !fi_served_game_read_move(game, move, board->active, &request, &(fi_error){0}))
        return;
    for (size_t i = (size_t)length; i < live->log.count; i++)
        if (live->log.items[i].kind != FI_MOVE_PASS)
            return;
    fi_game *later = fi_game_after(&game->kept.scratch, live->start, &live->log, live->log.count);
    const fi_move pass = fi_move_of(FI_MOVE_PASS, -1, 0);
    while (fi_game_board(later)->question == FI_ASK_ACTION)
        fi_game_play(later, &pass);
    live->has_held_move = !fi_request_match(&(fi_naming){.arena = &game->kept.scratch}, later,
                                            &request, &live->held_move)
                               .rule;
    live->stops_now = true;
}

static void note_held_move(fi_served_game *game, json_t *notes)
{
    const fi_live_game *live = &game->kept.live;
    if (!live->has_held_move || !live->held_move.turn) {
        json_object_del(notes, "held");
        return;
    }
    fi_board *board = fi_game_arrange(
        fi_game_after(&game->kept.scratch, live->start, &live->log, live->log.count));
    board->question = FI_ASK_TURN;
    json_object_set_new(notes, "held",
                        json_pack("{so sI}", "move", fi_json_move(board, &live->held_move), "moves",
                                  (json_int_t)live->log.count));
}

static bool play_on(fi_served_game *game, json_t *notes, fi_error *error)
{
    fi_live_game *live = &game->kept.live;
    if (!fi_is_noted(notes, "gathering"))
        fi_live_game_advance(live);
    note_held_move(game, notes);
    if (fi_board_is_over(fi_game_board(live->game)))
        json_object_set_new(notes, "over", json_true());
    else
        json_object_del(notes, "over");
    const bool is_saved = fi_kept_game_save(&game->kept, error);
    fi_arena_reset(&game->kept.scratch);
    return is_saved;
}

bool fi_served_game_load(fi_served_room *served, fi_web_reading *state, fi_error *error)
{
    fi_served_game *old = state->game = served->game;
    if (old && !old->is_stale && fi_kept_game_is_current(&old->kept)) {
        fi_arena_reset(&old->kept.scratch);
        return true;
    }
    fi_served_game *game = fi_memory_resize(NULL, 1, sizeof *game);
    memset(game, 0, sizeof *game);
    bool is_loaded =
        fi_kept_game_open(&game->kept, served->context->data_folder, served->path, error);
    if (is_loaded) {
        fi_live_game *live = &game->kept.live;
        take_over_notes(state->notes, &game->kept);
        live->defers_search = true;
        for (int seat = 0; fi_seat_notes(state->notes, seat); seat++)
            live->stops_always[seat] = fi_is_noted(fi_seat_notes(state->notes, seat), "stops");
        fi_live_game_resume(live);
        take_held_move(game, state->notes);
        is_loaded = play_on(game, state->notes, error);
    }
    if (is_loaded)
        show(served, state->game = game, state->notes);
    discard(is_loaded ? old : game);
    return is_loaded;
}

bool fi_served_game_save(fi_served_room *served, fi_web_reading *state, fi_error *error)
{
    const bool is_saved = play_on(state->game, state->notes, error);
    if (is_saved)
        show(served, state->game, state->notes);
    pthread_mutex_lock(&served->lock);
    state->game->is_stale |= !is_saved;
    pthread_mutex_unlock(&served->lock);
    return is_saved;
}

/* The notes name both games for a moment, so that no kill loses the links. */
bool fi_served_game_replace(fi_served_room *served, fi_web_reading *state, const char *path,
                            fi_error *error)
{
    json_object_set_new(state->notes, "next",
                        fi_json_text(fi_room_commitment_of_file(&state->arena, path)));
    if (!fi_notes_save(served->notes_path, state->notes, error))
        return false;
    return (!rename(path, served->path) || fi_fail(error, _("the new room cannot be opened"))) &&
           fi_served_game_load(served, state, error);
}
