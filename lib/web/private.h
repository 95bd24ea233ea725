/* What the parts of the server share. */
#ifndef FI_WEB_PRIVATE_H
#define FI_WEB_PRIVATE_H

#include "base/language.h"
#include "web/room.h"
#include "web/server.h"

#include <microhttpd.h>
#include <stdatomic.h>

enum {
    FI_MOST_CONNECTIONS = 2000,
    FI_MOST_STREAMS = 1000,        /* so that pages which only watch leave room for a pick */
    FI_MOST_FROM_ONE_ADDRESS = 64, /* unless that is this machine, where a proxy would be */
    FI_MOST_JSON_BYTES = 64 << 10,
    FI_REQUEST_SECONDS = 20, /* for a whole request to arrive */
    FI_COMMAND_SECONDS = 60,
    FI_HEARTBEAT_SECONDS = 10,
};

/* Each kind has its own few places, so that long work never queues before short work. */
typedef enum { FI_WORK_QUICK, FI_WORK_PICTURE, FI_WORK_LONG, FI_WORK_KINDS } fi_work;

struct fi_server {
    fi_server_plan plan;
    fi_arena arena; /* unchanged once it listens */
    const char *url, *programs;
    fi_names host_names;
    int port;
    bool is_on_loopback;
    fi_index pages; /* of fi_page, by path */
    fi_room *rooms;
    size_t room_count;
    struct MHD_Daemon *daemon;
    pthread_t watcher;
    atomic_bool is_stopping;
    atomic_int streams;

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t place_freed;
    int running[FI_WORK_KINDS];
    struct fi_client *clients;
    fi_arena picture_arena;
    fi_index pictures;
    size_t picture_bytes;
};

typedef struct fi_route fi_route;

/* It lives from the headers' arrival to the end of the reply. */
typedef struct fi_web_request {
    fi_server *server;
    struct MHD_Connection *connection;
    const fi_route *route;
    const char *path;
    fi_arena arena;
    fi_buffer body;
    json_t *input; /* the body, where the route takes JSON */
    fi_language language;
    fi_room *room; /* NULL without a token */
    const char *token;
    fi_visitor visitor;
    fi_room_state *state; /* where the route looks at the room or changes it */
    fi_error error;

    unsigned status;
    const char *type;
    bool may_be_kept; /* by the browser */
    fi_buffer reply;
    struct MHD_Response *response; /* in the place of `reply` */
} fi_web_request;

typedef enum {
    FI_ROUTE_ALONE,      /* holds no lock, so it may take long */
    FI_ROUTE_TAKES_FILE, /* the same, and its body is a file in the place of JSON */
    FI_ROUTE_LOOKS,      /* at the room as it was last read */
    FI_ROUTE_CHANGES,    /* the room's files, which are saved unless it refuses */
} fi_route_kind;

typedef void fi_handler(fi_web_request *request);

struct fi_route {
    const char *method, *path;
    fi_handler *handle;
    unsigned roles; /* FI_ANYONE needs no token */
    fi_route_kind kind;
};

/* routes.c. The first is for when the headers are in; false if it has refused the request. */
bool fi_web_admit(fi_web_request *request, const char *method);
void fi_web_answer(fi_web_request *request);

/* reply.c */
/* Takes the reference. */
void fi_web_reply(fi_web_request *request, json_t *value);
/* Both return false. The second refuses with the request's error, as the rules' answer. */
bool fi_web_refuse(fi_web_request *request, unsigned status, const char *pattern, ...)
    FI_PRINTF(3, 4);
bool fi_web_allow(fi_web_request *request, bool is_allowed);
/* json_unpack() of the body, or a refusal. */
bool fi_web_take(fi_web_request *request, const char *pattern, ...);
/* From the address, or NULL. */
const char *fi_web_parameter(const fi_web_request *request, const char *name);
const char *fi_web_header(const fi_web_request *request, const char *name);
const char *fi_web_language(const fi_web_request *request);

/* address.c */
/* The listening socket, or -1. It fills in the server's URL and names. */
int fi_web_listen(fi_server *server, fi_error *error);
bool fi_web_is_loopback(const struct sockaddr *address);
/* An address as a Host header has it. */
const char *fi_web_address_text(fi_arena *arena, const struct sockaddr *address);
/* Whether "HOST[:PORT]" names this server. */
bool fi_web_is_own_host(fi_web_request *request, const char *host);

/* clients.c */
enum MHD_Result fi_clients_admit(void *data, const struct sockaddr *address, socklen_t length);
void fi_clients_note(void *data, struct MHD_Connection *connection, void **client,
                     enum MHD_ConnectionNotificationCode change);
/* Starts or stops the time that the connection has for sending a request. */
void fi_clients_time(fi_server *server, struct MHD_Connection *connection, bool is_running);
void fi_clients_drop_slow(fi_server *server);

/* http.c */
bool fi_web_start_daemon(fi_server *server, int socket, fi_error *error);

/* pages.c */
bool fi_web_load_pages(fi_server *server, fi_error *error);
fi_handler fi_web_page;

/* command.c */
typedef struct {
    fi_work work;
    fi_names words; /* the command's name, and its arguments */
    fi_slice input;
    const char *type; /* of its output */
} fi_web_command;

/* The command with these words, up to a NULL, in the request's language and with its body. */
fi_web_command fi_web_command_of(fi_web_request *request, fi_work work, ...);
/* Adds "--name=value", unless `value` is NULL. */
void fi_web_add_option(fi_web_request *request, fi_web_command *command, const char *name,
                       const char *value);
/* Replies with its output; or, if it has none and failed, refuses with its messages. */
bool fi_web_run(fi_web_request *request, const fi_web_command *command);

/* cards.c */
/* Adds the options for the request's cards: its room's, or else the builder's. */
void fi_web_add_cards(fi_web_request *request, fi_web_command *command);
/* The set's terms and these cards, or for NULL all of them. */
json_t *fi_web_cards_json(fi_web_request *request, const fi_format *format, const fi_tally *cards);
fi_handler fi_web_cards, fi_web_picture, fi_web_qr;

/* builder.c */
fi_handler fi_web_validate, fi_web_stats, fi_web_read, fi_web_write, fi_web_search, fi_web_complete,
    fi_web_suggest, fi_web_duel, fi_web_print;

/* stream.c */
fi_handler fi_web_view, fi_web_stream;
/* The room's fault, as far as the visitor may know it. */
const char *fi_web_fault(const fi_room *room, fi_visitor visitor);

/* links.c */
/* Finds the token's room and visitor. */
bool fi_web_find_visitor(fi_web_request *request, const char *token);
/* The same for one room, whose lock is held. */
bool fi_web_knows(const fi_room *room, const char *token, fi_visitor *visitor);
/* Whether there is such a seat or player. */
bool fi_web_is_present(const fi_room_state *state, fi_visitor visitor);
json_t *fi_web_link_json(const fi_server *server, const char *page, const char *token);
fi_handler fi_web_link;

/* The two halves of a page's view: what all may see, and what is the visitor's own. */
json_t *fi_draft_shared_view(fi_room *room, fi_arena *scratch);
json_t *fi_draft_own_view(fi_room *room, fi_arena *scratch, fi_visitor visitor);
json_t *fi_event_shared_view(fi_room *room, fi_language language);
json_t *fi_event_own_view(fi_room *room, fi_visitor visitor, fi_language language);

/* draft_*.c */
fi_handler fi_web_draft, fi_web_draft_cards, fi_web_draft_search, fi_web_select, fi_web_pick,
    fi_web_draft_pace, fi_web_draft_undo, fi_web_replace, fi_web_draft_result, fi_web_arsenal,
    fi_web_swap;
/* The seat's arsenal as the page last saved it, with any swaps made since; or NULL. */
const fi_list *fi_web_saved_arsenal(const fi_room_state *state, fi_arena *arena, int seat);

/* event_*.c */
fi_handler fi_web_join, fi_web_enter, fi_web_report, fi_web_drop, fi_web_return, fi_web_add,
    fi_web_rename, fi_web_pair, fi_web_result, fi_web_event_undo, fi_web_set, fi_web_round_clock,
    fi_web_paper, fi_web_event_page;
/* Adds a player with no list, or refuses. */
bool fi_web_register(fi_web_request *request, const char *name);
/* Only until the player is first paired, so that no list is chosen against a known opponent. */
bool fi_web_may_send_list(const fi_event *event, int player);
/* What the player has said of the latest round's match, while it has no result. */
bool fi_web_reported(const fi_room_state *state, int player, fi_score *score);
/* The number of the action that paired the latest round, or FI_NONE. */
int fi_web_pairing(const fi_event *event);

#endif
