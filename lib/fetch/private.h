/* A connection to one host. */
#ifndef FI_FETCH_PRIVATE_H
#define FI_FETCH_PRIVATE_H

#include <fi/fetch.h>

#include <curl/curl.h>

/* A reply that trickles in for longer than this many time-outs is given up. */
enum { FI_TIMEOUTS_A_REPLY = 20 };

typedef struct {
    fi_fetch_settings settings;
    const char *origin;       /* scheme, user, host and port: what every request starts with */
    const char *shown_origin; /* without the user and the password */
    const char *base_path;
    bool loopback;
    CURL *curl;
    char detail[CURL_ERROR_SIZE];
} fi_client;

/* Fills in the client's origins, path and `loopback` from its settings. */
bool fi_client_read_base(fi_client *client, fi_arena *arena, fi_error *error);

/* The `get` of a source whose data is a client. */
fi_reply_status fi_client_get(const fi_source *source, const fi_source_request *question,
                              fi_arena *arena, fi_source_reply *reply, fi_error *error);

/* What is kept of a reply's headers. */
typedef struct {
    fi_validators validators;
    const char *date;
} fi_reply_headers;

/* For curl_slist_free_all(). */
struct curl_slist *fi_request_headers(fi_arena *arena, const fi_validators *held);
void fi_reply_headers_read(fi_reply_headers *headers, fi_arena *arena, fi_slice line);
/* Only those that can be relied on. */
fi_validators fi_reply_headers_validators(const fi_reply_headers *headers);

/* One request, and what came of sending it last. */
typedef struct {
    fi_client *client;
    fi_arena *arena;
    const char *own_path, *path; /* as it was asked for, and after any redirects */
    size_t limit;
    fi_buffer body;
    fi_reply_headers headers;
    curl_off_t traffic;  /* bytes either way, when `heard_at` was last set */
    long heard_at, took; /* milliseconds */
    CURLcode result;
    long status;
    bool too_large;
} fi_transfer;

/* transfer.c. It follows no redirect and does not try again. */
void fi_transfer_send(fi_transfer *transfer);
bool fi_transfer_was_cut(const fi_transfer *transfer);
/* Its address and what went wrong. */
const char *fi_transfer_describe(const fi_transfer *transfer);

#endif
