/* Opening and closing a connection. */
#include "fetch/private.h"

#include <stdlib.h>

static void choose_certificates(CURL *curl)
{
    const char *bundle = getenv("CURL_CA_BUNDLE");
    if (!bundle || !*bundle)
        bundle = getenv("SSL_CERT_FILE");
    if (bundle && *bundle)
        curl_easy_setopt(curl, CURLOPT_CAINFO, bundle);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 1L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 2L);
}

static void configure(fi_client *client)
{
    CURL *curl = client->curl;
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "fi-sync/" FI_VERSION " (fi-toolkit)");
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, client->detail);
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, client->settings.timeout);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, client->settings.timeout * FI_TIMEOUTS_A_REPLY);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    /* To a proxy, a loopback address would mean the proxy's own machine. */
    if (client->loopback)
        curl_easy_setopt(curl, CURLOPT_PROXY, "");
    choose_certificates(curl);
}

fi_source *fi_fetch_open(fi_arena *arena, const fi_fetch_settings *settings, fi_error *error)
{
    fi_client *client = FI_NEW(arena, fi_client, 1);
    client->settings = *settings;
    if (!fi_client_read_base(client, arena, error))
        return NULL;
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK || !(client->curl = curl_easy_init())) {
        fi_fail(error, "libcurl cannot start");
        return NULL;
    }
    configure(client);
    fi_source *source = FI_NEW(arena, fi_source, 1);
    *source = (fi_source){fi_arena_print(arena, "%s%s", client->shown_origin, client->base_path),
                          .get = fi_client_get, .data = client};
    return source;
}

void fi_fetch_close(fi_source *source)
{
    const fi_client *client = source->data;
    curl_easy_cleanup(client->curl);
    curl_global_cleanup();
}
