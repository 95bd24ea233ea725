/* The API's base address. */
#include "fetch/private.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>

enum { LOOPBACK_NET = 127 };

/* "" if the address has no such part. */
static const char *part_of(fi_arena *arena, CURLU *url, CURLUPart part)
{
    char *text = NULL;
    curl_url_get(url, part, &text, 0);
    const char *copy = fi_arena_copy(arena, fi_slice_of(text));
    curl_free(text);
    return copy;
}

static bool is_loopback(fi_arena *arena, const char *host)
{
    fi_slice name = fi_slice_of(host);
    fi_slice_chop(&name, ".");
    if (fi_slice_skip(&name, "[") && fi_slice_chop(&name, "]")) {
        struct in6_addr address;
        return inet_pton(AF_INET6, fi_arena_copy(arena, name), &address) == 1 &&
               (IN6_IS_ADDR_LOOPBACK(&address) || IN6_IS_ADDR_UNSPECIFIED(&address) ||
                (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[12] == LOOPBACK_NET));
    }
    /* Unlike inet_pton(), it reads short forms such as 127.1. */
    const in_addr_t address = inet_addr(fi_arena_copy(arena, name));
    if (address != (in_addr_t)-1)
        return ntohl(address) >> 24 == LOOPBACK_NET || address == INADDR_ANY;
    return fi_slice_chop(&name, "localhost") && (!name.length || fi_slice_chop(&name, "."));
}

static const char *origin_of(fi_arena *arena, CURLU *url)
{
    fi_slice origin = fi_slice_of(part_of(arena, url, CURLUPART_URL));
    fi_slice_chop(&origin, "/");
    return fi_arena_copy(arena, origin);
}

static bool split(fi_client *client, fi_arena *arena, CURLU *url)
{
    const char *scheme = part_of(arena, url, CURLUPART_SCHEME);
    if ((strcasecmp(scheme, "http") != 0 && strcasecmp(scheme, "https") != 0) ||
        strpbrk(client->settings.base, "?#"))
        return false;
    const char *path = part_of(arena, url, CURLUPART_PATH);
    bool slashed = fi_slice_ends_with_any(fi_slice_of(path), "/");
    client->base_path = slashed ? path : fi_arena_print(arena, "%s/", path);
    client->loopback = is_loopback(arena, part_of(arena, url, CURLUPART_HOST));
    curl_url_set(url, CURLUPART_PATH, "/", 0);
    client->origin = origin_of(arena, url);
    curl_url_set(url, CURLUPART_USER, NULL, 0);
    curl_url_set(url, CURLUPART_PASSWORD, NULL, 0);
    client->shown_origin = origin_of(arena, url);
    return true;
}

bool fi_client_read_base(fi_client *client, fi_arena *arena, fi_error *error)
{
    CURLU *url = curl_url();
    bool valid = url && curl_url_set(url, CURLUPART_URL, client->settings.base, 0) == CURLUE_OK &&
                 split(client, arena, url);
    curl_url_cleanup(url);
    return valid ||
           fi_fail(error, "\"%s\" is not an address like " FI_OFFICIAL_API, client->settings.base);
}
