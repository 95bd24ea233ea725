/* The open connections. libmicrohttpd's time limit starts again with each byte, so one that sends
 * a request drop by drop is cut off here. */
#include "serve/private.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

typedef struct fi_client {
    int socket;
    char address[64];
    int64_t deadline; /* 0 while it waits for the server */
    struct fi_client *next;
} fi_client;

static void write_address(char text[64], const struct sockaddr *address)
{
    fi_arena scratch = {0};
    strncat(text, fi_web_address_text(&scratch, address), 63);
    fi_arena_release(&scratch);
}

enum MHD_Result fi_clients_admit(void *data, const struct sockaddr *address, socklen_t length)
{
    fi_server *server = data;
    char text[64] = "";
    int count = 0;
    (void)length;
    if (fi_web_is_loopback(address))
        return MHD_YES;
    write_address(text, address);
    pthread_mutex_lock(&server->lock);
    for (const fi_client *client = server->clients; client; client = client->next)
        count += !strcmp(client->address, text);
    pthread_mutex_unlock(&server->lock);
    return count < FI_MOST_FROM_ONE_ADDRESS ? MHD_YES : MHD_NO;
}

static int64_t new_deadline(int seconds)
{
    return seconds ? fi_web_now() + 1000 * (int64_t)seconds : 0;
}

static fi_client *new_client(struct MHD_Connection *connection, fi_client *next)
{
    fi_client *client = fi_memory_resize(NULL, 1, sizeof *client);
    *client = (fi_client){
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .deadline = new_deadline(FI_REQUEST_SECONDS), .next = next};
    write_address(
        client->address,
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    return client;
}

void fi_clients_note(void *data, struct MHD_Connection *connection, void **client,
                     enum MHD_ConnectionNotificationCode change)
{
    fi_server *server = data;
    pthread_mutex_lock(&server->lock);
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        *client = server->clients = new_client(connection, server->clients);
    } else {
        fi_client **link = &server->clients;
        while (*link != *client)
            link = &(*link)->next;
        *link = (*link)->next;
        free(*client);
        *client = NULL;
    }
    pthread_mutex_unlock(&server->lock);
}

void fi_clients_time(fi_server *server, struct MHD_Connection *connection, int seconds)
{
    pthread_mutex_lock(&server->lock);
    fi_client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client)
        client->deadline = new_deadline(seconds);
    pthread_mutex_unlock(&server->lock);
}

void fi_clients_drop_slow(fi_server *server)
{
    const int64_t now = fi_web_now();
    pthread_mutex_lock(&server->lock);
    for (fi_client *client = server->clients; client; client = client->next) {
        if (!client->deadline || client->deadline > now)
            continue;
        shutdown(client->socket, SHUT_RDWR);
        client->deadline = 0;
    }
    pthread_mutex_unlock(&server->lock);
}
