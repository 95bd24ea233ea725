/* --replies. All of a player's lists go in one message. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "lists/check/reply.h"
#include "validate.h"

typedef struct reply {
    const char *path, *player, *address;
    fi_verdict worst;
    fi_buffer text;
    int64_t sent; /* when its only list was, or 0 */
} reply;

static const char *keep(cli *app, const char *text)
{
    return text ? fi_arena_copy(app->arena, fi_slice_of(text)) : NULL;
}

/* Two players of one name may have two addresses, and must not see each other's lists. */
static reply *reply_to(cli *app, replies *all, const fi_list *list)
{
    const char *address = list->origin.address;
    const char *key = fi_arena_print(&app->scratch, "%s %s",
                                     fi_text_key(&app->scratch, fi_slice_of(list->player)),
                                     address ? address : "");
    reply *own = list->player
                     ? fi_index_slot(&all->by_player, app->arena, fi_slice_of(key), sizeof *own)
                     : FI_NEW(app->arena, reply, 1);
    if (own->path)
        return own;
    *own = (reply){cli_folder_path(app, &all->folder, list, "txt"), keep(app, list->player),
                   .address = keep(app, address)};
    return FI_PUSH(app->arena, all->items, all->count) = own;
}

void add_reply(cli *app, replies *all, const fi_report *report)
{
    if (!all->folder.path)
        return;
    reply *own = reply_to(app, all, report->list);
    const fi_origin *origin = &report->list->origin;
    const bool is_dated = (origin->address || origin->handle) && !origin->other_time &&
                          report->list->count && report->verdict != FI_UNREADABLE &&
                          !report->format->sides;
    const int64_t sent = is_dated ? origin->time : 0;
    /* A player who has mended a list needs no word on the old one. */
    if (sent && sent < own->sent)
        return;
    const bool is_latest = sent > own->sent && own->sent;
    if (is_latest) {
        own->text.length = 0;
        own->worst = FI_LEGAL;
    }
    own->sent = own->text.length ? 0 : sent;
    own->worst = report->verdict > own->worst ? report->verdict : own->worst;
    fi_reply_write_report(&own->text, report, is_latest);
}

void write_replies(cli *app, replies *all)
{
    all->folder.is_own = fi_is_reply;
    for (size_t i = 0; i < all->count; i++) {
        reply *own = all->items[i];
        fi_buffer message = {0};
        fi_reply_write_opening(&message, own->player, own->address, own->worst);
        fi_buffer_add(&message, fi_buffer_slice(&own->text));
        cli_folder_put(app, &all->folder, own->path, fi_buffer_slice(&message));
        fi_buffer_release(&message);
        fi_buffer_release(&own->text);
    }
    if (all->folder.path)
        cli_note(app, P_("%zu message in %s", "%zu messages in %s", all->folder.written),
                 all->folder.written, all->folder.path);
}
