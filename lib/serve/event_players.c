/* What players do in an event to join it and to send a list. */
#include "rooms/event/register.h"
#include "serve/handlers.h"

#include <string.h>

enum { SHORTEST_RECEIPT = 32, LONGEST_RECEIPT = 64, LONGEST_NAME_BYTES = 400 };

/* Guests fill at most a part of the event, and one machine only a little of that. Behind a proxy
 * all come from this machine. */
static bool check_sign_up(fi_web_request *request)
{
    enum { MOST_SIGN_UPS = 1024, MOST_IN_A_ROUND_ROBIN = 64, MOST_FROM_ONE_MACHINE = 32 };
    const fi_event *event = request->state->event;
    fi_served_room *served = request->served;
    if (event->round_count)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT,
                             _("the event has begun; ask the organiser for a late entry"));
    const struct sockaddr *address =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    bool has_room = !json_is_false(json_object_get(request->state->notes, "sign_ups")) &&
                    event->player_count <
                        (event->style == FI_ROUND_ROBIN ? MOST_IN_A_ROUND_ROBIN : MOST_SIGN_UPS);
    pthread_mutex_lock(&served->lock);
    if (has_room && !fi_web_is_loopback(address)) {
        int *count = fi_index_slot(&served->sign_ups, &served->arena,
                                   fi_slice_of(fi_web_address_text(&request->arena, address)),
                                   sizeof *count);
        has_room = *count < MOST_FROM_ONE_MACHINE;
        *count += has_room;
    }
    pthread_mutex_unlock(&served->lock);
    return has_room ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("only the organiser can register you now"));
}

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
    if (is_new && !(check_sign_up(request) && fi_web_register(request, name)))
        return;
    player = is_new ? (int)event->player_count - 1 : player;
    const fi_visitor own = {FI_ENTRANT, fi_id_of_player(event, player)};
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
    const json_t *members = json_object_get(request->input, "members");
    fi_roster_entry wish = {.name = name};
    /* Accents take no room on a page, but every phone is sent them. */
    bool is_short = strlen(name) <= LONGEST_NAME_BYTES;
    for (size_t i = 0; i < json_array_size(members) && i <= FI_MAX_SEATS; i++) {
        const json_t *member = json_array_get(members, i);
        is_short &= json_string_length(member) <= LONGEST_NAME_BYTES;
        if (json_string_length(member))
            fi_names_add(&wish.members, &request->arena, json_string_value(member));
    }
    if (!is_short)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that name is too long"));
    const fi_registration entry = fi_event_register_name(request->state->event, &wish);
    return entry.outcome != FI_ENTRY_REFUSED ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", entry.reason);
}

bool fi_web_may_send_list(const fi_event *event, int player)
{
    return !fi_event_has_played(event, player);
}

typedef struct {
    const char *name; /* NULL once it has been paired */
    size_t used;      /* the bytes that its lists take in the file */
    bool is_team;
} sender;

static sender find_sender(fi_web_request *request)
{
    enum { ENTRY_BYTES = 1000 };
    fi_served_room *served = request->served;
    sender own = {0};
    pthread_mutex_lock(&served->lock);
    const fi_event *event = served->state->event;
    const int player = fi_player_of_id(event, request->visitor.id);
    if (player != FI_NONE && fi_web_may_send_list(event, player)) {
        own.name = fi_arena_copy(&request->arena, fi_slice_of(event->players[player].name));
        own.is_team = event->players[player].members.count;
    }
    for (const fi_event_entry *entry = event->entries;
         entry != FI_END(event->entries, event->entry_count); entry++)
        if (entry->player == player)
            own.used += ENTRY_BYTES + fi_slice_of(entry->list.text).length;
    pthread_mutex_unlock(&served->lock);
    return own;
}

/* Each player has a share of the file, and half of it stays the organiser's. What would be stored
 * of an upload is known only once it has been read. */
static bool check_room_for_list(fi_web_request *request, size_t used)
{
    enum { OWN_SHARE_BYTES = 64 << 10, PLAYERS_SHARE_BYTES = 32 << 20 };
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-fmt", "-", NULL);
    fi_web_add_cards(request, &command);
    if (!fi_web_run(request, &command))
        return false;
    if (request->reply.length > OWN_SHARE_BYTES / 2)
        return fi_web_refuse(request, MHD_HTTP_CONFLICT,
                             _("that is too long for a list; send only your cards"));
    struct stat file = {0};
    stat(request->served->path, &file);
    return (used + request->reply.length <= OWN_SHARE_BYTES &&
            file.st_size < PLAYERS_SHARE_BYTES) ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT,
                         _("the event has had many lists, so give yours to the organiser"));
}

void fi_web_enter(fi_web_request *request)
{
    fi_web_command command = fi_web_command_of(request, FI_WORK_QUICK, "fi-event", "add",
                                               request->served->path, "-", "--json", NULL);
    if (request->visitor.role == FI_HOST) {
        fi_web_pass_parameter(request, &command, "player");
        fi_web_pass_parameter(request, &command, "team");
        if (fi_web_parameter(request, "force"))
            fi_web_add_word(request, &command, "--force");
        fi_web_run(request, &command);
        return;
    }
    const sender own = find_sender(request);
    fi_web_add_option(request, &command, own.is_team ? "team" : "player", own.name);
    if (own.is_team)
        fi_web_pass_parameter(request, &command, "player");
    if (!own.name)
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("you have been paired, so only the organiser can take your list now"));
    else if (check_room_for_list(request, own.used))
        fi_web_run(request, &command);
}
