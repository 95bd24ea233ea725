/* What players do in an event to join it and to send a list. */
#include "rooms/event/register.h"
#include "serve/handlers.h"

#include <string.h>

enum { SHORTEST_RECEIPT = 32, LONGEST_RECEIPT = 64, LONGEST_NAME_BYTES = 400 };

/* A page sends a random receipt, by which it gets its link again if the first reply was lost. */
void fi_web_join(fi_web_request *request)
{
    fi_event *event = request->state->event;
    json_t *notes = request->state->notes;
    const char *name, *receipt = NULL;
    if (!fi_web_take(request, "{ss s?s}", "name", &name, "receipt", &receipt))
        return;
    if (receipt && (strlen(receipt) < SHORTEST_RECEIPT || strlen(receipt) > LONGEST_RECEIPT))
        receipt = NULL;
    int player = fi_event_find_whole(event, name, &request->error);
    const bool is_new = player == FI_UNKNOWN;
    if (is_new && event->round_count) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("the event has begun; ask the organiser for a late entry"));
        return;
    }
    if (is_new && !fi_web_register(request, name))
        return;
    player = is_new ? (int)event->player_count - 1 : player;
    const fi_visitor own = {FI_PLAYER, fi_id_of_player(event, player)};
    const char *token = fi_notes_token(notes, own, false);
    json_t *receipts = fi_notes_part(notes, "receipts");
    if (is_new && receipt)
        json_object_set_new(receipts, token, json_string(receipt));
    if (is_new || fi_is_same_secret(json_string_value(json_object_get(receipts, token)), receipt))
        fi_web_reply(request, fi_web_link_json(request->server, "event", token));
    else
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("that name is registered already; if it is yours, ask the organiser for "
                        "your link"));
}

bool fi_web_register(fi_web_request *request, const char *name)
{
    /* Accents take no room on a page, but every phone is sent them. */
    if (strlen(name) > LONGEST_NAME_BYTES)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that name is too long"));
    const fi_registration entry =
        fi_event_register_name(request->state->event, &(fi_roster_entry){.name = name});
    return entry.outcome != FI_ENTRY_REFUSED ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", entry.reason);
}

bool fi_web_may_send_list(const fi_event *event, int player)
{
    return !fi_event_has_played(event, player);
}

/* Most of the file's room stays the organiser's, so that padded lists cannot end an event. */
static bool check_room_for_lists(fi_web_request *request)
{
    enum { PLAYERS_SHARE_BYTES = 8 << 20 };
    struct stat file;
    return stat(request->served->path, &file) || file.st_size < PLAYERS_SHARE_BYTES ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT,
                         _("the event has had many lists, so give yours to the organiser"));
}

/* NULL after a refusal. */
static const char *name_of_sender(fi_web_request *request)
{
    fi_served_room *served = request->served;
    const char *name = NULL;
    pthread_mutex_lock(&served->lock);
    const fi_event *event = served->state->event;
    const int player = fi_player_of_id(event, request->visitor.id);
    if (player != FI_NONE && fi_web_may_send_list(event, player))
        name = fi_arena_copy(&request->arena, fi_slice_of(event->players[player].name));
    pthread_mutex_unlock(&served->lock);
    if (!name)
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("you have been paired, so only the organiser can take your list now"));
    return name;
}

void fi_web_enter(fi_web_request *request)
{
    const bool is_host = request->visitor.role == FI_HOST;
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "add",
                                               request->served->path, "-", "--json", NULL);
    const char *name = is_host ? fi_web_parameter(request, "player") : name_of_sender(request);
    if (!is_host && (!name || !check_room_for_lists(request)))
        return;
    fi_web_add_option(request, &command, "player", name);
    if (is_host && fi_web_parameter(request, "force"))
        fi_names_add(&command.words, &request->arena, "--force");
    fi_web_run(request, &command);
}
