/* The running server: its limits, its state and its connections. */
#ifndef FI_SERVE_PRIVATE_H
#define FI_SERVE_PRIVATE_H

#include "base/core/language.h"
#include "serve/served_room.h"
#include "serve/server.h"

#include <microhttpd.h>
#include <stdatomic.h>

enum {
    FI_MOST_CONNECTIONS = 2000,
    FI_MOST_STREAMS = 1000,        /* so that pages which only watch leave room for a pick */
    FI_MOST_FROM_ONE_ADDRESS = 64, /* unless that is this machine, where a proxy would be */
    FI_MOST_JSON_BYTES = 64 << 10,
    FI_REQUEST_SECONDS = 20, /* for a whole request to arrive */
    FI_IDLE_SECONDS = 90,    /* between two requests on one connection */
    FI_COMMAND_SECONDS = 60,
    FI_MOST_ROOMS = 100000,
    FI_THREADS = 4,
    FI_HEARTBEAT_SECONDS = 10,
};

/* Each kind has its own few places, so that long work never queues before short work. */
typedef enum { FI_WORK_QUICK, FI_WORK_PICTURE, FI_WORK_LONG, FI_WORK_KINDS } fi_work;
/* So has each rank, so that a guest's work never queues before a player's, nor theirs before the
 * host's. */
typedef enum { FI_RANK_GUEST, FI_RANK_PLAYER, FI_RANK_HOST, FI_RANKS } fi_rank_of_visitor;

/* A file of the folder, as it was last looked at. */
typedef struct fi_folder_file {
    const char *path;
    struct stat status;
    fi_served_room *served;
    fi_error fault; /* why a room cannot be served, or "" */
    struct fi_folder_file *next;
} fi_folder_file;

struct fi_server {
    fi_server_plan plan;
    fi_arena arena; /* unchanged once it listens */
    const char *url, *programs;
    const char *games_folder; /* for the games that players begin; NULL if there can be none */
    fi_names host_names;
    int port;
    bool is_on_loopback;
    fi_index pages;                /* of fi_page, by path */
    fi_served_room **served_rooms; /* only added to, so any thread may walk them */
    atomic_size_t served_count;
    struct MHD_Daemon *daemon;
    pthread_t threads[FI_THREADS]; /* one watches the files, and the others tend games */
    int thread_count;
    atomic_bool is_stopping;
    atomic_int streams;

    pthread_mutex_t folder_lock; /* for the next three */
    fi_arena folder_arena;
    fi_index folder_names;
    fi_folder_file *folder_files;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t place_freed, game_changed;
    fi_index guests; /* when each other machine may next begin a game */
    int running[FI_RANKS][FI_WORK_KINDS];
    char owner_token[FI_TOKEN_DIGITS + 1]; /* "" without a folder */
    struct fi_client *clients;
    fi_arena picture_arena;
    fi_index pictures;
    size_t picture_bytes;
};

/* address.c */
/* The listening socket, or -1. It fills in the server's URL and names. */
int fi_web_listen(fi_server *server, fi_error *error);
bool fi_web_is_loopback(const struct sockaddr *address);
/* An address as a Host header has it. */
const char *fi_web_address_text(fi_arena *arena, const struct sockaddr *address);

/* clients.c */
enum MHD_Result fi_clients_admit(void *data, const struct sockaddr *address, socklen_t length);
void fi_clients_note(void *data, struct MHD_Connection *connection, void **client,
                     enum MHD_ConnectionNotificationCode change);
/* Gives the connection so long from now to send its request; 0 stops its time. */
void fi_clients_time(fi_server *server, struct MHD_Connection *connection, int seconds);
void fi_clients_drop_slow(fi_server *server);

/* rooms.c */
bool fi_rooms_open(fi_server *server, fi_error *error);
/* Serves the rooms that have come into the folder, and retires those that have left it. */
void fi_rooms_look_in_folder(fi_server *server);
/* Walks the rooms that are not retired, from a `*place` of 0. NULL at the end. */
fi_served_room *fi_rooms_next(const fi_server *server, size_t *place);
/* Whether it is a game that players began, which is none of the owner's business. */
bool fi_rooms_is_players_own(const fi_server *server, const fi_served_room *served);
/* Reads the owner's token, which is made if there is none, and with `replaces` in any case. */
bool fi_rooms_read_owner(fi_server *server, bool replaces, fi_error *error);

/* http.c */
bool fi_web_start_daemon(fi_server *server, int socket, fi_error *error);

/* pages.c */
bool fi_web_load_pages(fi_server *server, fi_error *error);

#endif
