/* One request, with its retries and redirects. */
#include "base/advice.h"
#include "fetch/private.h"
#include "sync/address.h"

#include <errno.h>
#include <string.h>
#include <time.h>

enum { MOST_REDIRECTS = 5, FIRST_WAIT_MS = 500, LONGEST_WAIT_MS = 60000 };
enum { HTTP_OK = 200, NOT_FOUND = 404, GONE = 410, TOO_MANY_REQUESTS = 429, SERVER_ERROR = 500 };

typedef struct {
    fi_client *client;
    fi_arena *arena;
    const char *path;
    size_t limit;
    fi_buffer body;
    curl_off_t heard; /* bytes, when `heard_at` was last set */
    long heard_at;
    CURLcode result;
    long status;
    bool too_large;
} request;

static long milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* The limit is on the bytes once unpacked, which no header tells. */
static size_t receive(const char *bytes, size_t size, size_t count, void *data)
{
    request *asking = data;
    const fi_observer *observer = &asking->client->settings.observer;
    asking->too_large = size * count > asking->limit - asking->body.length;
    if (asking->too_large)
        return 0;
    fi_buffer_add(&asking->body, (fi_slice){bytes, size * count});
    if (observer->receive)
        observer->receive(observer->data, size * count);
    return size * count;
}

/* libcurl's own check averages over seconds, so it is late to see a silence after a fast start. */
static int watch_silence(void *data, curl_off_t total, curl_off_t heard, curl_off_t to_send,
                         curl_off_t sent)
{
    (void)total, (void)to_send, (void)sent;
    request *asking = data;
    if (heard != asking->heard) {
        asking->heard = heard;
        asking->heard_at = milliseconds();
    }
    return milliseconds() - asking->heard_at >= asking->client->settings.timeout * 1000;
}

static void send_once(request *asking)
{
    fi_client *client = asking->client;
    CURL *curl = client->curl;
    asking->body.length = 0;
    asking->heard = 0;
    asking->heard_at = milliseconds();
    curl_easy_setopt(curl, CURLOPT_URL,
                     fi_arena_print(asking->arena, "%s%s", client->origin, asking->path));
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)asking->limit);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, asking);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, watch_silence);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, asking);
    asking->result = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, NULL);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &asking->status);
}

static bool was_cut(const request *asking)
{
    return asking->result == CURLE_PARTIAL_FILE || asking->result == CURLE_RECV_ERROR ||
           asking->result == CURLE_SEND_ERROR || asking->result == CURLE_GOT_NOTHING ||
           asking->result == CURLE_HTTP2_STREAM;
}

static bool is_busy(const request *asking)
{
    return !asking->result &&
           (asking->status == TOO_MANY_REQUESTS || asking->status >= SERVER_ERROR);
}

static long seconds_asked(const request *asking)
{
    curl_off_t seconds = 0;
    curl_easy_getinfo(asking->client->curl, CURLINFO_RETRY_AFTER, &seconds);
    return seconds < 0 ? 0 : seconds > INT_MAX / 1000 ? INT_MAX / 1000 : (long)seconds;
}

static const char *cause_of(const request *asking)
{
    fi_arena *arena = asking->arena;
    const fi_client *client = asking->client;
    const char *detail = *client->detail ? client->detail : curl_easy_strerror(asking->result);
    if (asking->too_large || asking->result == CURLE_FILESIZE_EXCEEDED)
        return fi_arena_print(arena, "over the limit of %zu MiB for a reply", asking->limit >> 20);
    if (was_cut(asking))
        return fi_arena_print(arena, "the connection was cut (%s)", detail);
    switch (asking->result) {
    case CURLE_OK: return fi_arena_print(arena, "the site answers HTTP %ld", asking->status);
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        return fi_arena_print(arena, "cannot reach the site; are you offline? (%s)", detail);
    case CURLE_ABORTED_BY_CALLBACK:
    case CURLE_OPERATION_TIMEDOUT:
        return fi_arena_print(arena, "timed out after %ld s; are you offline? %s",
                              client->settings.timeout, fi_advise(FI_ADVICE_LONGER_TIME));
    case CURLE_PEER_FAILED_VERIFICATION:
        return fi_arena_print(arena, "the site's certificate cannot be trusted (%s)", detail);
    case CURLE_SSL_CACERT_BADFILE:
        return fi_arena_print(
            arena, "no certificates to check the site against; install ca-certificates (%s)",
            detail);
    default: return detail;
    }
}

static const char *describe(const request *asking)
{
    return fi_arena_print(asking->arena, "%s%s: %s", asking->client->shown_origin, asking->path,
                          cause_of(asking));
}

static void wait_to_retry(const request *asking, long wait)
{
    const fi_observer *observer = &asking->client->settings.observer;
    if (observer->note)
        observer->note(observer->data, fi_arena_print(asking->arena, "%s; trying again in %g s",
                                                      describe(asking), (double)wait / 1000));
    struct timespec left = {wait / 1000, wait % 1000 * 1000000};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}

static void send_patiently(request *asking)
{
    long back_off = FIRST_WAIT_MS;
    send_once(asking);
    for (long retry = 0; retry < asking->client->settings.retries; retry++) {
        long asked = seconds_asked(asking) * 1000;
        if ((!is_busy(asking) && !was_cut(asking)) || asked > LONGEST_WAIT_MS)
            return;
        wait_to_retry(asking, asked > back_off ? asked : back_off);
        back_off = back_off * 2 < LONGEST_WAIT_MS ? back_off * 2 : LONGEST_WAIT_MS;
        send_once(asking);
    }
}

/* Only the path of a redirect is followed, on the same host. False if it has none to follow. */
static bool follow_redirects(request *asking, fi_error *error)
{
    for (int redirects = 0;; redirects++) {
        const char *location = NULL;
        send_patiently(asking);
        curl_easy_getinfo(asking->client->curl, CURLINFO_REDIRECT_URL, &location);
        if (asking->result || !location)
            return true;
        const char *path = fi_address_path(asking->arena, location);
        if (redirects == MOST_REDIRECTS || !strcmp(path, asking->path))
            return fi_fail(error,
                           "%s%s: the site keeps redirecting, last to %s; no other host is "
                           "contacted, so if the site has moved, %s",
                           asking->client->shown_origin, asking->path, location,
                           fi_advise(FI_ADVICE_GIVE_ADDRESS));
        asking->path = path;
    }
}

static fi_reply_status conclude(const request *asking, fi_slice *body, fi_error *error)
{
    if (!asking->result && asking->status == HTTP_OK) {
        fi_slice bytes = fi_buffer_slice(&asking->body);
        *body = (fi_slice){fi_arena_copy(asking->arena, bytes), bytes.length};
        return FI_REPLY_GOT;
    }
    if (is_busy(asking) && seconds_asked(asking))
        fi_fail(error, "%s; it asks to try again in %ld s", describe(asking),
                seconds_asked(asking));
    else
        fi_fail(error, "%s%s", describe(asking), is_busy(asking) ? "; try again later" : "");
    bool missing = !asking->result && (asking->status == NOT_FOUND || asking->status == GONE);
    return missing ? FI_REPLY_MISSING : FI_REPLY_FAILED;
}

fi_reply_status fi_client_get(const fi_source *source, const char *route, size_t limit,
                              fi_arena *arena, fi_slice *body, fi_error *error)
{
    fi_client *client = source->data;
    request asking = {.client = client, .arena = arena, .limit = limit, .path = route};
    if (route[0] != '/')
        asking.path = fi_arena_print(arena, "%s%s", client->base_path, route);
    fi_reply_status status =
        follow_redirects(&asking, error) ? conclude(&asking, body, error) : FI_REPLY_FAILED;
    fi_buffer_release(&asking.body);
    return status;
}
