/* The server's start and end, and the thread that watches its files and clocks. */
#include "base/core/system.h"
#include "serve/served_game.h"

#include <poll.h>
#include <stdlib.h>

enum { WATCH_MILLISECONDS = 25, WATCHES_TO_A_LOOK = 20 };

static void *watch(void *data)
{
    fi_server *server = data;
    for (unsigned count = 0; !server->is_stopping; count++) {
        poll(NULL, 0, WATCH_MILLISECONDS);
        fi_clients_drop_slow(server);
        if (count % WATCHES_TO_A_LOOK == 0)
            fi_rooms_look_in_folder(server);
        size_t place = 0;
        for (fi_served_room *served; (served = fi_rooms_next(server, &place));) {
            pthread_mutex_lock(&served->lock);
            /* A request looks for itself, so a room that nobody watches can wait. */
            if (served->watchers || served->clock_seconds || count % WATCHES_TO_A_LOOK == 0)
                fi_served_room_refresh(served);
            pthread_mutex_unlock(&served->lock);
            fi_served_room_run_clocks(served);
        }
    }
    return NULL;
}

static void release(fi_server *server)
{
    for (size_t i = 0; i < server->served_count; i++)
        fi_served_room_close(server->served_rooms[i]);
    pthread_cond_destroy(&server->place_freed);
    pthread_cond_destroy(&server->game_changed);
    pthread_mutex_destroy(&server->lock);
    pthread_mutex_destroy(&server->folder_lock);
    fi_arena_release(&server->folder_arena);
    fi_arena_release(&server->picture_arena);
    fi_arena_release(&server->arena);
    free(server);
}

fi_server *fi_server_start(const fi_server_plan *plan, fi_error *error)
{
    fi_server *server = fi_memory_resize(NULL, 1, sizeof *server);
    *server = (fi_server){.plan = *plan};
    pthread_mutex_init(&server->lock, NULL);
    pthread_mutex_init(&server->folder_lock, NULL);
    pthread_cond_init(&server->place_freed, NULL);
    pthread_cond_init(&server->game_changed, NULL);
    server->programs = fi_program_folder(&server->arena);
    const int socket = fi_web_load_pages(server, error) && fi_rooms_open(server, error)
                           ? fi_web_listen(server, error)
                           : -1;
    if (socket >= 0 && fi_web_start_daemon(server, socket, error)) {
        while (server->thread_count < FI_THREADS &&
               !pthread_create(&server->threads[server->thread_count], NULL,
                               server->thread_count ? fi_games_tend : watch, server))
            server->thread_count++;
        if (server->thread_count == FI_THREADS)
            return server;
        fi_fail(error, "cannot start a thread");
        fi_server_stop(server);
        return NULL;
    }
    release(server);
    return NULL;
}

void fi_server_stop(fi_server *server)
{
    server->is_stopping = true;
    pthread_cond_broadcast(&server->game_changed);
    while (server->thread_count)
        pthread_join(server->threads[--server->thread_count], NULL);
    for (size_t i = 0; i < server->served_count; i++) {
        fi_served_room *served = server->served_rooms[i];
        pthread_mutex_lock(&served->lock);
        for (fi_watcher *one = served->watchers; one; one = one->next)
            pthread_cond_signal(&one->woken);
        pthread_mutex_unlock(&served->lock);
    }
    MHD_stop_daemon(server->daemon);
    release(server);
}

bool fi_server_is_on_loopback(const fi_server *server)
{
    return server->is_on_loopback;
}
