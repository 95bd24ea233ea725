/* A connection to one host. */
#ifndef FI_FETCH_PRIVATE_H
#define FI_FETCH_PRIVATE_H

#include <fi/fetch.h>

#include <curl/curl.h>

typedef struct {
    fi_fetch_settings settings;
    const char *origin;       /* scheme, user, host and port: what every request starts with */
    const char *shown_origin; /* without the user and the password */
    const char *base_path;
    bool loopback;
    CURL *curl;
    struct curl_slist *headers;
    char detail[CURL_ERROR_SIZE];
} fi_client;

/* Fills in the client's origins, path and `loopback` from its settings. */
bool fi_client_read_base(fi_client *client, fi_arena *arena, fi_error *error);

fi_reply_status fi_client_get(const fi_source *source, const char *route, size_t limit,
                              fi_arena *arena, fi_slice *body, fi_error *error);

#endif
