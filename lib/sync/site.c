#include "sync/site.h"

static fi_reply_status get(const fi_source *source, const char *route, size_t limit,
                           fi_arena *arena, fi_slice *body, fi_error *error)
{
    const fi_site *site = source->data;
    const fi_site_request request = {.route = route, .limit = limit};
    fi_site_reply reply = {0};
    fi_reply_status status = site->ask(site->data, &request, arena, &reply, error);
    *body = reply.body;
    return status;
}

fi_source fi_site_source(const char *name, fi_site *site)
{
    return (fi_source){.name = name, .get = get, .data = site};
}

fi_reply_status fi_source_ask(const fi_source *source, const fi_site_request *request,
                              fi_arena *arena, fi_site_reply *reply, fi_error *error)
{
    *reply = (fi_site_reply){0};
    if (source->get != get)
        return source->get(source, request->route, request->limit, arena, &reply->body, error);
    const fi_site *site = source->data;
    return site->ask(site->data, request, arena, reply, error);
}
