/* The routes, one after another. Only `cards` must be there. */
#include "sync/private.h"

#include <fi/file.h>

typedef struct {
    const char *route, *top_key;
    fi_rule_kind kind;
    const char *without; /* what comes of its absence */
} text_route;

static const text_route text_routes[] = {
    {"rulings", "rulings", FI_RULING, "the bundled summaries are used"},
    {"rules", "cards", FI_RULE, "the bundled summaries are used"},
    {"reminders", "cards", FI_REMINDER, "the bundled summaries are used"},
    {"lore", "cards", FI_LORE, "the set has no lore cards"},
};

fi_reply_status fi_sync_get(fi_sync *sync, const char *route, const char *top_key, fi_reply *reply,
                            const fi_node **value)
{
    const fi_source *source = sync->request->source;
    const char *place =
        source->cards_only ? source->name : fi_path_join(sync->arena, source->name, route);
    *reply = (fi_reply){.document = {.arena = sync->arena, .file = place, .error = sync->error}};
    fi_arena bytes_arena = {0};
    fi_source_reply got = {0};
    fi_reply_status status =
        source->get(source, &(fi_source_request){route, .limit = FI_MAX_SET_BYTES}, &bytes_arena,
                    &got, sync->error);
    if (status == FI_REPLY_GOT)
        *value = fi_reply_parse(reply, got.body, top_key);
    fi_arena_release(&bytes_arena);
    return reply->document.failed ? FI_REPLY_FAILED : status;
}

static bool download_cards(fi_sync *sync)
{
    fi_reply reply;
    const fi_node *list = NULL;
    fi_sync_step(sync, "cards", 0, 1);
    fi_reply_status status = fi_sync_get(sync, "cards", "cards", &reply, &list);
    if (status == FI_REPLY_MISSING)
        return fi_fail(sync->error, "%s; is that the API's base, which ends in /api/?",
                       sync->error->message);
    if (status == FI_REPLY_FAILED && reply.root && sync->request->source->cards_only)
        return fi_fail(sync->error,
                       "%s; one file must be the reply of \"cards\", and the other "
                       "routes go with it in a folder",
                       sync->error->message);
    if (status == FI_REPLY_GOT)
        fi_sync_read_cards(sync, &reply, list);
    return status == FI_REPLY_GOT && !reply.document.failed;
}

static bool download_texts(fi_sync *sync, const text_route *route)
{
    fi_reply reply;
    const fi_node *list = NULL;
    fi_reply_status status = fi_sync_get(sync, route->route, route->top_key, &reply, &list);
    if (status == FI_REPLY_MISSING)
        fi_sync_warn(sync, "%s; %s", sync->error->message, route->without);
    else if (status == FI_REPLY_GOT)
        fi_sync_read_entries(sync, route->kind, &reply, list);
    return status != FI_REPLY_FAILED && !reply.document.failed;
}

static bool download_arsenals(fi_sync *sync)
{
    fi_reply reply;
    const fi_node *list = NULL;
    fi_reply_status status = fi_sync_get(sync, "arsenals", "arsenals", &reply, &list);
    if (status == FI_REPLY_MISSING)
        fi_sync_warn(sync, "%s; the set has no arsenals", sync->error->message);
    return status == FI_REPLY_GOT ? fi_sync_read_arsenals(sync, &reply, list)
                                  : status == FI_REPLY_MISSING;
}

bool fi_sync_download(fi_sync *sync)
{
    if (!download_cards(sync))
        return false;
    if (sync->request->source->cards_only)
        return true;
    for (size_t i = 0; i < FI_COUNT(text_routes); i++) {
        fi_sync_step(sync, "texts", i, FI_COUNT(text_routes));
        if (!download_texts(sync, &text_routes[i]))
            return false;
    }
    return download_arsenals(sync);
}
