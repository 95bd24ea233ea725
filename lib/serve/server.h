/* The server of fi-serve(1). Each connection has a thread, and all state is in the files. */
#ifndef FI_SERVE_SERVER_H
#define FI_SERVE_SERVER_H

#include <fi/context.h>

#include <jansson.h>

/* All of it is borrowed until the server has stopped. */
typedef struct {
    const fi_context *context;
    const fi_format *format;   /* the builder's, with its set's texts loaded */
    const fi_format **formats; /* all that have a name, and then NULL */
    bool is_format_fixed;      /* for the builder */
    fi_names sets;             /* that a new room may have */
    fi_names options;          /* that make a command use the same cards and format */
    fi_names files;            /* drafts and events */
    const char *folder;        /* whose rooms are served too, or NULL */
    const char *address;
    int port;
    const char *url; /* by which others reach it through a proxy, or NULL */
    int clock;       /* seconds for a pick, 0 for none; FI_UNKNOWN keeps what each draft has */
} fi_server_plan;

typedef struct fi_server fi_server;

/* It listens once this returns. NULL on failure. The caller must ignore SIGPIPE. */
fi_server *fi_server_start(const fi_server_plan *plan, fi_error *error);
/* Finishes the changes that are under way, and frees it. */
void fi_server_stop(fi_server *server);
/* A new reference to the line of fi-serve --json. */
json_t *fi_server_links(fi_server *server);
bool fi_server_is_on_loopback(const fi_server *server);

/* A QR code as rows of '1' for dark and '0' for light, with no margin; none if `text` is too long.
 */
fi_names fi_qr_rows(fi_arena *arena, fi_slice text);

#endif
