/* What a handler reads of its request, and how it answers. */
#include "base/text/text.h"
#include "serve/request.h"

void fi_web_reply(fi_web_request *request, json_t *value)
{
    request->type = "application/json";
    request->reply.length = 0;
    fi_json_write_line(&request->reply, value);
}

bool fi_web_refuse(fi_web_request *request, unsigned status, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    const char *reason = fi_arena_vprint(&request->arena, pattern, values);
    va_end(values);
    request->status = status;
    request->may_be_kept = false;
    fi_web_reply(request,
                 json_pack("{ss}", "refused", fi_text_safe(&request->arena, fi_slice_of(reason))));
    return false;
}

bool fi_web_allow(fi_web_request *request, bool is_allowed)
{
    return is_allowed || fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", request->error.message);
}

void fi_web_offer_to_insist(fi_web_request *request)
{
    fi_web_allow(request, false);
    fi_web_reply(request, json_pack("{so sb}", "refused", fi_json_text(request->error.message),
                                    "may_insist", true));
}

bool fi_web_take(fi_web_request *request, const char *pattern, ...)
{
    json_error_t fault;
    va_list values;
    va_start(values, pattern);
    const bool is_taken = !json_vunpack_ex(request->input, &fault, 0, pattern, values);
    va_end(values);
    return is_taken || fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                                     _("the request cannot be understood: %s"), fault.text);
}

static bool check_has_not_moved(fi_web_request *request, bool is_same)
{
    return is_same || fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s",
                                    request->served->kind == FI_ROOM_DRAFT
                                        ? _("the draft has moved on meanwhile, so look again")
                                        : _("the event has moved on meanwhile, so look again"));
}

bool fi_web_check_log(fi_web_request *request)
{
    json_int_t seen;
    return fi_web_take(request, "{sI}", "log", &seen) &&
           check_has_not_moved(request, seen == (json_int_t)request->state->room->count);
}

bool fi_web_check_count(fi_web_request *request, const char *key, json_int_t count)
{
    const json_t *seen = json_object_get(request->input, key);
    return json_is_integer(seen) ? check_has_not_moved(request, json_integer_value(seen) == count)
                                 : fi_web_check_log(request);
}

const char *fi_web_parameter(const fi_web_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *fi_web_header(const fi_web_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *fi_web_language(const fi_web_request *request)
{
    return request->language == FI_FRENCH ? "fr" : "en";
}
