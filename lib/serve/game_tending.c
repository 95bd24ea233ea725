/* What games do by themselves: a bot's thinking, the clock, reporting a result, and being loaded
 * and unloaded. A few threads go round all games, one step of one game at a time. */
#include "serve/served_game.h"

enum { NAP_MILLISECONDS = 100, IDLE_MILLISECONDS = 5 * 60 * 1000 };

/* Another program may have played on. Both need the lock. */
static bool is_behind(const fi_served_room *served)
{
    const fi_served_game *game = served->game;
    return !game || game->is_stale ||
           (served->files[0].st_size && (size_t)served->files[0].st_size != game->shown_bytes);
}

static bool has_work(fi_served_room *served)
{
    fi_served_game *game = served->game;
    const json_t *notes = served->state->notes;
    if (*served->fault.message)
        return false;
    /* Nobody runs out of time at an empty table. */
    if (game && game->deadline && !served->watchers)
        game->deadline = fi_web_now() + 1000 * json_integer_value(json_object_get(notes, "clock"));
    return (served->watchers && is_behind(served)) ||
           (game && (game->is_deferred || (game->deadline && game->deadline <= fi_web_now()))) ||
           (fi_is_noted(notes, "over") && json_object_get(notes, "reports_to") &&
            !json_object_get(notes, "reported"));
}

/* What a seat does that says nothing: it passes, ends its turn, or takes the first choice. */
static void run_out_of_time(fi_live_game *live, json_t *notes)
{
    const fi_view view = fi_game_view(live->game, fi_game_board(live->game)->decider);
    json_object_set_new(notes, "late", json_integer(view.seat + 1));
    fi_view_moves(&view, live->moves, live->most_moves);
    fi_live_game_play(live, (fi_play_entry){view.seat, live->moves->kind, .move = *live->moves});
}

static void take_step(fi_server *server, fi_served_room *served, fi_web_reading *state)
{
    fi_live_game *live = &state->game->kept.live;
    pthread_mutex_lock(&served->lock);
    const bool is_late = state->game->deadline && state->game->deadline <= fi_web_now();
    const bool is_deferred = state->game->is_deferred;
    pthread_mutex_unlock(&served->lock);
    if (is_deferred)
        fi_live_game_search(live);
    else if (is_late)
        run_out_of_time(live, state->notes);
    else if (fi_board_is_over(fi_game_board(live->game)))
        fi_web_report_game(server, state);
}

static bool tend(fi_server *server, fi_served_room *served, bool only_loads, fi_error *error)
{
    fi_web_reading state;
    bool is_done = fi_served_room_begin(served, &state, error);
    if (is_done && !only_loads)
        take_step(server, served, &state);
    is_done = is_done && fi_served_room_end(served, &state, true, error);
    pthread_mutex_lock(&served->lock);
    if (!is_done)
        fi_served_room_fail(served, error);
    served->used_at = fi_web_now();
    pthread_mutex_unlock(&served->lock);
    return is_done;
}

bool fi_web_ready_game(fi_web_request *request)
{
    fi_served_room *served = request->served;
    pthread_mutex_lock(&served->lock);
    const bool is_ready = !is_behind(served) && !*served->fault.message;
    served->used_at = fi_web_now();
    /* A fault may have passed, as when a disk was full. */
    if (!is_ready)
        served->files[0] = (struct stat){0};
    pthread_mutex_unlock(&served->lock);
    return is_ready || tend(request->server, served, true, &request->error) ||
           fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                         request->visitor.role == FI_HOST
                             ? request->error.message
                             : _("the server cannot read its file just now; tell the host"));
}

/* Returns whether it did any work. */
static bool visit(fi_server *server, fi_served_room *served)
{
    pthread_mutex_lock(&served->lock);
    const bool is_free = !served->is_tended,
               works = is_free && !served->is_retired && has_work(served);
    const bool rests = is_free && !works && served->game && !served->watchers &&
                       (served->is_retired || fi_web_now() - served->used_at > IDLE_MILLISECONDS);
    served->is_tended |= works || rests;
    pthread_mutex_unlock(&served->lock);
    if (!works && !rests)
        return false;
    if (works) {
        tend(server, served, false, &(fi_error){0});
    } else {
        pthread_mutex_lock(&served->changing);
        fi_served_game_unload(served);
        pthread_mutex_unlock(&served->changing);
    }
    pthread_mutex_lock(&served->lock);
    served->is_tended = false;
    pthread_mutex_unlock(&served->lock);
    return works;
}

void *fi_games_tend(void *data)
{
    fi_server *server = data;
    while (!server->is_stopping) {
        bool has_worked = false;
        for (size_t i = 0; i < server->served_count && !server->is_stopping; i++)
            if (server->served_rooms[i]->kind == FI_ROOM_GAME)
                has_worked |= visit(server, server->served_rooms[i]);
        const int64_t end = fi_web_now() + NAP_MILLISECONDS;
        pthread_mutex_lock(&server->lock);
        if (!has_worked)
            pthread_cond_timedwait(&server->game_changed, &server->lock,
                                   &(struct timespec){end / 1000, end % 1000 * 1000000});
        pthread_mutex_unlock(&server->lock);
    }
    return NULL;
}
