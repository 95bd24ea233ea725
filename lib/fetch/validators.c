/* The headers of a conditional request.
 *
 * Last-Modified is sent back as it came. With CURLOPT_TIMECONDITION, libcurl would also drop the
 * body of a file that was replaced by an older one. */
#include "fetch/private.h"

enum { LONGEST_VALIDATOR = 256 };

/* It goes into a request and into a file, and may have been read from either. */
static bool is_fit(fi_slice value)
{
    for (size_t i = 0; i < value.length; i++)
        if ((unsigned char)value.data[i] < ' ' || (unsigned char)value.data[i] > '~')
            return false;
    return value.length && value.length <= LONGEST_VALIDATOR;
}

static struct curl_slist *add_header(struct curl_slist *headers, fi_arena *arena, const char *name,
                                     const char *value)
{
    if (!is_fit(fi_slice_of(value)))
        return headers;
    struct curl_slist *longer =
        curl_slist_append(headers, fi_arena_print(arena, "%s: %s", name, value));
    return longer ? longer : headers;
}

struct curl_slist *fi_request_headers(fi_arena *arena, const fi_validators *held)
{
    /* The order of the site's lists depends on the caller's language. */
    struct curl_slist *headers = add_header(NULL, arena, "Accept-Language", "en");
    headers = add_header(headers, arena, "If-None-Match", held->etag);
    return add_header(headers, arena, "If-Modified-Since", held->modified);
}

void fi_reply_headers_read(fi_reply_headers *headers, fi_arena *arena, fi_slice line)
{
    const char **value = fi_slice_skip(&line, "ETag:")            ? &headers->validators.etag
                         : fi_slice_skip(&line, "Last-Modified:") ? &headers->validators.modified
                         : fi_slice_skip(&line, "Date:")          ? &headers->date
                                                                  : NULL;
    if (value && is_fit(fi_slice_trim(line)))
        *value = fi_arena_copy(arena, fi_slice_trim(line));
}

fi_validators fi_reply_headers_validators(const fi_reply_headers *headers)
{
    fi_validators validators = headers->validators;
    /* A file that is fetched in the second of its change may change again under the same date. */
    if (validators.modified && headers->date &&
        curl_getdate(validators.modified, NULL) >= curl_getdate(headers->date, NULL))
        validators.modified = NULL;
    return validators;
}
