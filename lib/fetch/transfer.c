/* Sending a request once, and saying what went wrong. */
#include "base/advice.h"
#include "fetch/private.h"

#include <time.h>

static long milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* The limit is on the bytes once unpacked, which no header tells. */
static size_t receive(const char *bytes, size_t size, size_t count, void *data)
{
    fi_transfer *transfer = data;
    const fi_observer *observer = &transfer->client->settings.observer;
    transfer->too_large = size * count > transfer->limit - transfer->body.length;
    if (transfer->too_large)
        return 0;
    fi_buffer_add(&transfer->body, (fi_slice){bytes, size * count});
    if (observer->receive)
        observer->receive(observer->data, size * count);
    return size * count;
}

static size_t receive_header(const char *bytes, size_t size, size_t count, void *data)
{
    fi_transfer *transfer = data;
    fi_reply_headers_read(&transfer->headers, transfer->arena, (fi_slice){bytes, size * count});
    return size * count;
}

/* The bytes of the request and of the reply's headers: 0 until there is a connection. */
static long traffic_of(CURL *curl)
{
    long sent = 0;
    long received = 0;
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &sent);
    curl_easy_getinfo(curl, CURLINFO_HEADER_SIZE, &received);
    return sent + received;
}

/* libcurl's own check averages over seconds, so it is late to see a silence after a fast start. */
static int watch_silence(void *data, curl_off_t total, curl_off_t heard, curl_off_t to_send,
                         curl_off_t sent)
{
    (void)total, (void)to_send, (void)sent;
    fi_transfer *transfer = data;
    const curl_off_t traffic = heard + traffic_of(transfer->client->curl);
    /* Connecting has a limit of its own. */
    if (!traffic || traffic != transfer->traffic) {
        transfer->traffic = traffic;
        transfer->heard_at = milliseconds();
    }
    return milliseconds() - transfer->heard_at >= transfer->client->settings.timeout * 1000;
}

void fi_transfer_send(fi_transfer *transfer)
{
    fi_client *client = transfer->client;
    CURL *curl = client->curl;
    transfer->body.length = 0;
    transfer->headers = (fi_reply_headers){0};
    transfer->traffic = 0;
    const long start = transfer->heard_at = milliseconds();
    curl_easy_setopt(curl, CURLOPT_URL,
                     fi_arena_print(transfer->arena, "%s%s", client->origin, transfer->path));
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)transfer->limit);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, receive_header);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, transfer);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, watch_silence);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, transfer);
    transfer->result = curl_easy_perform(curl);
    transfer->took = milliseconds() - start;
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, NULL);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &transfer->status);
}

bool fi_transfer_was_cut(const fi_transfer *transfer)
{
    return transfer->result == CURLE_PARTIAL_FILE || transfer->result == CURLE_RECV_ERROR ||
           transfer->result == CURLE_SEND_ERROR || transfer->result == CURLE_GOT_NOTHING ||
           transfer->result == CURLE_HTTP2_STREAM;
}

/* Each of the three limits is named with its own number of seconds. */
static const char *time_out_of(const fi_transfer *transfer)
{
    fi_arena *arena = transfer->arena;
    const long timeout = transfer->client->settings.timeout;
    const long seconds = (transfer->took + 500) / 1000;
    const char *advice = fi_advise(FI_ADVICE_LONGER_TIME);
    /* The system may give up on a connection before we would. */
    if (!traffic_of(transfer->client->curl))
        return fi_arena_print(arena,
                              "timed out after %ld s with no connection; are you offline? %s",
                              seconds < timeout ? seconds : timeout, advice);
    if (transfer->result == CURLE_ABORTED_BY_CALLBACK)
        return fi_arena_print(arena, "timed out after %ld s of silence from the site; %s", timeout,
                              advice);
    const long whole = timeout * FI_TIMEOUTS_A_REPLY;
    return fi_arena_print(arena, "timed out after %ld s with the reply unfinished; %s",
                          seconds < whole ? seconds : whole, advice);
}

static const char *cause_of(const fi_transfer *transfer)
{
    fi_arena *arena = transfer->arena;
    const fi_client *client = transfer->client;
    const char *detail = *client->detail ? client->detail : curl_easy_strerror(transfer->result);
    if (transfer->too_large || transfer->result == CURLE_FILESIZE_EXCEEDED)
        return fi_arena_print(arena, "over the limit of %zu MiB for a reply",
                              transfer->limit >> 20);
    if (fi_transfer_was_cut(transfer))
        return fi_arena_print(arena, "the connection was cut (%s)", detail);
    switch (transfer->result) {
    case CURLE_OK: return fi_arena_print(arena, "the site answers HTTP %ld", transfer->status);
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        return fi_arena_print(arena, "cannot reach the site; are you offline? (%s)", detail);
    case CURLE_ABORTED_BY_CALLBACK:
    case CURLE_OPERATION_TIMEDOUT: return time_out_of(transfer);
    case CURLE_PEER_FAILED_VERIFICATION:
        return fi_arena_print(arena, "the site's certificate cannot be trusted (%s)", detail);
    case CURLE_SSL_CACERT_BADFILE:
        return fi_arena_print(
            arena, "no certificates to check the site against; install ca-certificates (%s)",
            detail);
    default: return detail;
    }
}

const char *fi_transfer_describe(const fi_transfer *transfer)
{
    fi_arena *arena = transfer->arena;
    const char *led_to = transfer->path == transfer->own_path
                             ? ""
                             : fi_arena_print(arena, " (redirected to %s)", transfer->path);
    return fi_arena_print(arena, "%s%s%s: %s", transfer->client->shown_origin, transfer->own_path,
                          led_to, cause_of(transfer));
}
