/* One request, from its route to its reply. */
#ifndef FI_SERVE_REQUEST_H
#define FI_SERVE_REQUEST_H

#include "serve/private.h"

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
    fi_served_room *served; /* NULL without a token */
    const char *token;
    fi_visitor visitor;
    fi_web_reading *state;           /* where the route looks at the room or changes it */
    bool has_only_notes, needs_room; /* a handler sets the second if the first will not do */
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
    FI_ROUTE_NOTES,      /* the same, but it is first tried with only the notes to change */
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
/* The same refusal, with word that the request would pass with "force". */
void fi_web_offer_to_insist(fi_web_request *request);
/* json_unpack() of the body, or a refusal. */
bool fi_web_take(fi_web_request *request, const char *pattern, ...);
/* What would do more when sent twice names the length of the log that its sender saw. Refuses if
 * that is not its length now. */
bool fi_web_check_log(fi_web_request *request);
/* The same for a change that rests on less: the number under `key`, or else the whole log. */
bool fi_web_check_count(fi_web_request *request, const char *key, json_int_t count);
/* From the address, or NULL. */
const char *fi_web_parameter(const fi_web_request *request, const char *name);
const char *fi_web_header(const fi_web_request *request, const char *name);
const char *fi_web_language(const fi_web_request *request);

/* address.c. Whether "HOST[:PORT]" names this server. */
bool fi_web_is_own_host(fi_web_request *request, const char *host);

#endif
