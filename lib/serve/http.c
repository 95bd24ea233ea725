/* Between libmicrohttpd and the routes: a request's life, and the headers of every reply. */
#include "serve/request.h"

#include <stdlib.h>
#include <string.h>

enum { STACK_BYTES = 2 << 20 };

static const char *const headers[][2] = {
    {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; "
                                "frame-ancestors 'none'; object-src 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Accel-Buffering", "no"}, /* or nginx would hold back the stream */
};

static enum MHD_Result send_reply(fi_web_request *request)
{
    struct MHD_Response *response =
        request->response ? request->response
                          : MHD_create_response_from_buffer(
                                request->reply.length, request->reply.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    for (size_t i = 0; i < FI_COUNT(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, request->type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL,
                            request->may_be_kept ? "private, max-age=3600" : "no-store");
    if (request->status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer");
    const enum MHD_Result result =
        MHD_queue_response(request->connection, request->status, response);
    MHD_destroy_response(response);
    return result;
}

static bool check_size(fi_web_request *request, size_t size)
{
    const size_t most =
        request->route->kind == FI_ROUTE_TAKES_FILE ? FI_MAX_LIST_BYTES : FI_MOST_JSON_BYTES;
    return size <= most || fi_web_refuse(request, MHD_HTTP_CONTENT_TOO_LARGE,
                                         _("that is over the limit of %zu KiB"), most >> 10);
}

static fi_web_request *begin(fi_server *server, struct MHD_Connection *connection, const char *path,
                             const char *method)
{
    fi_web_request *request = fi_memory_resize(NULL, 1, sizeof *request);
    *request = (fi_web_request){server, connection, .path = path, .status = MHD_HTTP_OK};
    const char *language = fi_web_parameter(request, "lang");
    const char *length = fi_web_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    request->language = language && !strcmp(language, "fr") ? FI_FRENCH : FI_ENGLISH;
    fi_speak(request->language);
    if (fi_web_admit(request, method))
        check_size(request, length ? strtoul(length, NULL, 10) : 0);
    return request;
}

/* It is called for the headers, for each piece of the body, and once more at the end. A refused
 * body is still read, and dropped, since a browser shows no reply that comes before its end. */
static enum MHD_Result receive(void *server, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *piece,
                               size_t *size, void **kept)
{
    fi_web_request *request = *kept;
    (void)version;
    if (!request) {
        request = *kept = begin(server, connection, path, method);
        const bool asks_first = fi_web_header(request, MHD_HTTP_HEADER_EXPECT) != NULL;
        return asks_first && request->status != MHD_HTTP_OK ? send_reply(request) : MHD_YES;
    }
    if (*size) {
        if (request->status == MHD_HTTP_OK && check_size(request, request->body.length + *size))
            fi_buffer_add(&request->body, (fi_slice){piece, *size});
        *size = 0;
        return MHD_YES;
    }
    fi_clients_time(server, connection, 0);
    if (request->status == MHD_HTTP_OK)
        fi_web_answer(request);
    return send_reply(request);
}

static void finish(void *server, struct MHD_Connection *connection, void **kept,
                   enum MHD_RequestTerminationCode cause)
{
    fi_web_request *request = *kept;
    (void)cause;
    fi_clients_time(server, connection, FI_IDLE_SECONDS);
    if (!request)
        return;
    json_decref(request->input);
    fi_buffer_release(&request->body);
    fi_buffer_release(&request->reply);
    fi_arena_release(&request->arena);
    free(request);
    *kept = NULL;
}

/* A request's time runs from its first line, however long its connection was idle. */
static void *hear_first_line(void *server, const char *address, struct MHD_Connection *connection)
{
    (void)address;
    fi_clients_time(server, connection, FI_REQUEST_SECONDS);
    return NULL;
}

bool fi_web_start_daemon(fi_server *server, int socket, fi_error *error)
{
    /* clang-format off */
    server->daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0,
        fi_clients_admit, server, receive, server,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)FI_MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)(FI_COMMAND_SECONDS + 2 * FI_REQUEST_SECONDS),
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_URI_LOG_CALLBACK, hear_first_line, server,
        MHD_OPTION_NOTIFY_COMPLETED, finish, server,
        MHD_OPTION_NOTIFY_CONNECTION, fi_clients_note, server,
        MHD_OPTION_END);
    /* clang-format on */
    return server->daemon || fi_fail(error, "libmicrohttpd could not start");
}
