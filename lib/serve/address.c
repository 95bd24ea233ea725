/* Where the server listens, and the names that it answers to. */
#include "base/core/system.h"
#include "serve/request.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* An IPv6 address may end in the name of an interface. */
enum { ADDRESS_BYTES = 128 };

const char *fi_web_address_text(fi_arena *arena, const struct sockaddr *address)
{
    char text[ADDRESS_BYTES] = "";
    getnameinfo(address,
                address->sa_family == AF_INET ? sizeof(struct sockaddr_in)
                                              : sizeof(struct sockaddr_in6),
                text, sizeof text, NULL, 0, NI_NUMERICHOST);
    fi_slice rest = fi_slice_of(text);
    /* An IPv4 client of an IPv6 socket. */
    if (strchr(text, '.'))
        fi_slice_skip(&rest, "::ffff:");
    return fi_arena_print(arena, strchr(rest.data, ':') ? "[%s]" : "%s", rest.data);
}

bool fi_web_is_loopback(const struct sockaddr *address)
{
    fi_arena scratch = {0};
    const char *text = fi_web_address_text(&scratch, address);
    const bool is_loopback = !strncmp(text, "127.", strlen("127.")) || !strcmp(text, "[::1]");
    fi_arena_release(&scratch);
    return is_loopback;
}

static const char *without_port(fi_arena *arena, const char *host)
{
    const size_t length = *host == '[' ? strcspn(host, "]") + 1 : strcspn(host, ":/");
    return fi_arena_copy(arena, fi_slice_part(fi_slice_of(host), 0, length));
}

bool fi_web_is_own_host(fi_web_request *request, const char *host)
{
    const char *name = without_port(&request->arena, host);
    const fi_names *names = &request->server->host_names;
    for (size_t i = 0; i < names->count; i++)
        if (!strcasecmp(names->items[i], name))
            return true;
    struct sockaddr_storage own = {0};
    socklen_t length = sizeof own;
    const int socket =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    return !getsockname(socket, (struct sockaddr *)&own, &length) &&
           !strcmp(fi_web_address_text(&request->arena, (struct sockaddr *)&own), name);
}

static bool is_outward(const struct sockaddr *address)
{
    return !fi_web_is_loopback(address);
}

/* For a server that listens on all of them: the address that a phone nearby is likely to reach. */
static const char *outward_address(fi_arena *arena)
{
    const struct sockaddr *found = fi_system_address(arena, is_outward);
    return found ? fi_web_address_text(arena, found) : "127.0.0.1";
}

/* As a browser writes its origin: in small letters, and without the scheme's own port. */
static const char *usual_url(fi_arena *arena, const char *url)
{
    const char *host = strstr(url, "://") + strlen("://"), *path = host + strcspn(host, "/");
    const char *own_port = strncmp(url, "https", strlen("https")) ? ":80" : ":443";
    char *origin = fi_arena_print(arena, "%.*s", (int)(path - url), url),
         *port = strrchr(origin, ':');
    if (!strcmp(port, own_port))
        *port = '\0';
    for (char *at = origin; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return fi_arena_print(arena, "%s%s%s", origin, path, url[strlen(url) - 1] == '/' ? "" : "/");
}

static void name_server(fi_server *server, int socket)
{
    fi_arena *arena = &server->arena;
    struct sockaddr_storage own = {0};
    socklen_t length = sizeof own;
    char port[sizeof "65535"] = "", machine[256] = "";
    getsockname(socket, (struct sockaddr *)&own, &length);
    getnameinfo((struct sockaddr *)&own, length, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    gethostname(machine, sizeof machine - 1);
    const char *address = fi_web_address_text(arena, (struct sockaddr *)&own);
    const bool is_any = !strcmp(address, "0.0.0.0") || !strcmp(address, "[::]");
    const char *url = server->plan.url;
    server->port = (int)strtol(port, NULL, 10);
    server->is_on_loopback = fi_web_is_loopback((struct sockaddr *)&own);
    server->url = url ? usual_url(arena, url)
                      : fi_arena_print(arena, "http://%s:%s/",
                                       is_any ? outward_address(arena) : address, port);
    fi_names_add(&server->host_names, arena,
                 without_port(arena, strstr(server->url, "://") + strlen("://")));
    fi_names_add(&server->host_names, arena, "localhost");
    if (server->is_on_loopback)
        return;
    fi_names_add(&server->host_names, arena, fi_arena_print(arena, "%s", machine));
    fi_names_add(&server->host_names, arena, fi_arena_print(arena, "%s.local", machine));
}

int fi_web_listen(fi_server *server, fi_error *error)
{
    const fi_server_plan *plan = &server->plan;
    const struct addrinfo wish = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                  .ai_socktype = SOCK_STREAM};
    const char *address = strcmp(plan->address, "localhost") ? plan->address : "127.0.0.1";
    struct addrinfo *found = NULL;
    if (getaddrinfo(address, fi_arena_print(&server->arena, "%d", plan->port), &wish, &found)) {
        fi_fail(error, "\"%s\" is no IP address; 0.0.0.0 stands for all of this machine's",
                address);
        return -1;
    }
    /* So that a restart gets its port back at once. */
    const int reuses = 1, watcher = socket(found->ai_family, SOCK_STREAM, 0);
    const bool listens = watcher >= 0 && !fcntl(watcher, F_SETFD, FD_CLOEXEC) &&
                         !setsockopt(watcher, SOL_SOCKET, SO_REUSEADDR, &reuses, sizeof reuses) &&
                         !bind(watcher, found->ai_addr, found->ai_addrlen) &&
                         !listen(watcher, SOMAXCONN);
    if (listens)
        name_server(server, watcher);
    else
        fi_fail(error, "cannot listen on %s, port %d: %s%s", address, plan->port, strerror(errno),
                errno == EADDRINUSE ? "; stop the other server, or choose another port" : "");
    freeaddrinfo(found);
    if (!listens && watcher >= 0)
        close(watcher);
    return listens ? watcher : -1;
}
