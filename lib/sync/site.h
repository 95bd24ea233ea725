/* A source that can be asked whether a file has changed. fi_source is a released type with no room
 * for that, so such a source is an fi_source whose `data` is an fi_site. */
#ifndef FI_SYNC_SITE_H
#define FI_SYNC_SITE_H

#include <fi/sync.h>

/* What a site gave to know one version of a file by: its ETag and Last-Modified, or NULL. */
typedef struct {
    const char *etag, *modified;
} fi_validators;

typedef struct {
    const char *route; /* as for a source's `get`, and so is `limit` */
    size_t limit;
    fi_validators held; /* of the copy that the caller has */
    bool is_optional;   /* a lasting refusal, such as HTTP 403, then counts as missing */
} fi_site_request;

typedef struct {
    bool unchanged; /* the caller's copy is current, and there is no body */
    fi_slice body;
    fi_validators validators;
} fi_site_reply;

typedef struct {
    /* The reply lives in `arena`. `error` is filled unless the result is FI_REPLY_GOT. */
    fi_reply_status (*ask)(void *data, const fi_site_request *request, fi_arena *arena,
                           fi_site_reply *reply, fi_error *error);
    void *data;
} fi_site;

/* The source borrows `name` and `site`. */
fi_source fi_site_source(const char *name, fi_site *site);
/* Asks any source. One that is no site sends the whole file every time. */
fi_reply_status fi_source_ask(const fi_source *source, const fi_site_request *request,
                              fi_arena *arena, fi_site_reply *reply, fi_error *error);

/* As fi_sync_run(), but every picture is downloaded again, whatever the site says of it. */
bool fi_sync_run_forced(fi_context *context, const fi_sync_request *request, fi_sync_report *report,
                        fi_error *error);

#endif
