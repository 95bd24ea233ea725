/* A page's view as a text/event-stream. It begins with the whole view, so a page that has been away
 * needs nothing but a new stream. */
#include "serve/handlers.h"
#include "serve/views.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    fi_watcher watcher;
    fi_server *server;
    fi_served_room *served;
    fi_web_request *request; /* its reply holds the update that is being sent */
    size_t sent;
    int64_t version;
    fi_seen_view seen;
} stream;

/* False if there is nothing new to tell. */
static bool write_update(stream *own)
{
    fi_web_request *request = own->request;
    fi_served_room *served = own->served;
    if (own->version == served->version ||
        (served->kind == FI_ROOM_GAME && !served->game && !*served->fault.message))
        return false;
    own->version = served->version;
    request->reply.length = 0;
    fi_buffer_text(&request->reply, "data: ");
    if (!*served->fault.message)
        return fi_view_write(request, &own->seen, fi_web_parameter(request, "changes"));
    fi_view_release(&own->seen);
    fi_json_write_line(
        &request->reply,
        json_pack("{so}", "fault", fi_json_text(fi_web_fault(served, request->visitor))));
    return true;
}

/* False once the stream is to end. A heartbeat finds out a client that has gone. */
static bool wait_for_update(stream *own)
{
    fi_web_request *request = own->request;
    fi_served_room *served = own->served;
    const struct timespec limit = {.tv_sec = fi_web_now() / 1000 + FI_HEARTBEAT_SECONDS};
    bool goes_on, has_update = false;
    pthread_mutex_lock(&served->lock);
    do {
        goes_on = !own->server->is_stopping && !own->watcher.is_evicted &&
                  fi_web_knows(served, request->token, &request->visitor);
        has_update = goes_on && write_update(own);
    } while (goes_on && !has_update &&
             !pthread_cond_timedwait(&own->watcher.woken, &served->lock, &limit));
    pthread_mutex_unlock(&served->lock);
    own->sent = 0;
    request->reply.length = has_update ? request->reply.length : 0;
    fi_buffer_text(&request->reply, has_update ? "\n" : ":\n\n");
    return goes_on;
}

static ssize_t read_updates(void *data, uint64_t position, char *out, size_t most)
{
    stream *own = data;
    const fi_buffer *update = &own->request->reply;
    (void)position;
    if (own->sent == update->length && !wait_for_update(own))
        return MHD_CONTENT_READER_END_OF_STREAM;
    const size_t left = update->length - own->sent, size = left < most ? left : most;
    memcpy(out, update->data + own->sent, size);
    own->sent += size;
    return (ssize_t)size;
}

/* With the lock held. Returns how many of the room's watchers then have the visitor's link. */
static int count_peers(const fi_served_room *served, fi_visitor visitor, int step)
{
    int count = 0;
    for (fi_watcher *one = served->watchers; one; one = one->next)
        if (one->visitor.role == visitor.role && one->visitor.id == visitor.id &&
            !one->is_evicted) {
            one->peers += step;
            count++;
        }
    return count;
}

static void count_out(fi_server *server, const fi_served_room *served, fi_watcher *watcher)
{
    if (watcher->is_evicted)
        return;
    watcher->is_evicted = true;
    count_peers(served, watcher->visitor, -1);
    server->streams--;
    pthread_cond_signal(&watcher->woken);
}

static void leave(void *data)
{
    stream *own = data;
    pthread_mutex_lock(&own->served->lock);
    count_out(own->server, own->served, &own->watcher);
    fi_watcher **link = &own->served->watchers;
    while (*link != &own->watcher)
        link = &(*link)->next;
    *link = own->watcher.next;
    fi_view_release(&own->seen);
    pthread_mutex_unlock(&own->served->lock);
    pthread_cond_destroy(&own->watcher.woken);
    free(own);
}

/* Ends a stream of the link that has the most, if that is more than `least`. */
static bool make_room(fi_server *server, int least)
{
    for (int evicts = 0, most = least + 1; evicts < 2; evicts++) {
        size_t place = 0;
        for (fi_served_room *served; (served = fi_rooms_next(server, &place));) {
            fi_watcher *oldest = NULL;
            pthread_mutex_lock(&served->lock);
            for (fi_watcher *one = served->watchers; one; one = one->next)
                if (!one->is_evicted && one->peers >= most)
                    most = (oldest = one)->peers;
            if (evicts && oldest)
                count_out(server, served, oldest);
            pthread_mutex_unlock(&served->lock);
            if (evicts && oldest)
                return true;
        }
    }
    return false;
}

void fi_web_stream(fi_web_request *request)
{
    enum { PIECE = 16 << 10 };
    fi_served_room *served = request->served;
    stream *own = fi_memory_resize(NULL, 1, sizeof *own);
    *own = (stream){{.visitor = request->visitor}, request->server, served, .request = request};
    pthread_cond_init(&own->watcher.woken, NULL);
    request->token = fi_arena_copy(&request->arena, fi_slice_of(request->token));
    request->type = "text/event-stream";
    pthread_mutex_lock(&served->lock);
    const int peers = own->watcher.peers = count_peers(served, request->visitor, 1) + 1;
    own->watcher.next = served->watchers;
    served->watchers = &own->watcher;
    pthread_mutex_unlock(&served->lock);
    if (request->server->streams++ < FI_MOST_STREAMS ||
        make_room(request->server, request->visitor.role == FI_HOST ? peers - 1 : peers))
        request->response =
            MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, PIECE, read_updates, own, leave);
    if (request->response)
        return;
    leave(own);
    fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                  _("the server is busy; try again in a moment"));
}
