/* What an event's organiser does about its players and settings. A request that comes twice does no
 * more than once. */
#include "serve/handlers.h"

#include <string.h>

enum { LONGEST_ROUND_MINUTES = 24 * 60 };

void fi_web_warn_or_refuse(fi_web_request *request, bool is_allowed)
{
    if (fi_web_allow(request, is_allowed))
        fi_web_reply(request, json_pack("{so}", "warnings",
                                        fi_json_names(&request->state->event->room.warnings)));
}

void fi_web_act(fi_web_request *request, fi_event_action action)
{
    fi_web_warn_or_refuse(request, fi_event_do(request->state->event, action, &request->error));
}

int fi_web_take_player(fi_web_request *request)
{
    const fi_event *event = request->state->event;
    const char *name;
    if (request->visitor.role == FI_ENTRANT)
        return fi_player_of_id(event, request->visitor.id);
    if (!fi_web_take(request, "{ss}", "player", &name))
        return FI_UNKNOWN;
    const int player = fi_event_find_whole(event, name, &request->error);
    fi_web_allow(request, player != FI_UNKNOWN);
    return player;
}

static void set_dropped(fi_web_request *request, bool drops)
{
    const int player = fi_web_take_player(request);
    if (player != FI_UNKNOWN && request->state->event->players[player].has_dropped != drops)
        fi_web_act(request,
                   (fi_event_action){drops ? FI_DID_DROP : FI_DID_RETURN, .player = player});
}

void fi_web_drop(fi_web_request *request)
{
    set_dropped(request, true);
}

void fi_web_return(fi_web_request *request)
{
    set_dropped(request, false);
}

void fi_web_add(fi_web_request *request)
{
    const char *name;
    if (fi_web_take(request, "{ss}", "name", &name))
        fi_web_register(request, name);
}

void fi_web_rename(fi_web_request *request)
{
    fi_event_action action = {FI_DID_RENAME, .player = fi_web_take_player(request)};
    if (action.player != FI_UNKNOWN && fi_web_take(request, "{ss}", "name", &action.name))
        fi_web_act(request, action);
}

void fi_web_remove(fi_web_request *request)
{
    const fi_event_action action = {FI_DID_REMOVE, .player = fi_web_take_player(request)};
    if (action.player != FI_UNKNOWN)
        fi_web_act(request, action);
}

void fi_web_fix_table(fi_web_request *request)
{
    fi_event_action action = {FI_DID_TABLE, .player = fi_web_take_player(request)};
    if (action.player == FI_UNKNOWN || !fi_web_take(request, "{si}", "table", &action.table))
        return;
    if (action.table < 0 || action.table > FI_LAST_TABLE)
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("a table's number is from 1 to %d"),
                      FI_LAST_TABLE);
    else if (action.table != request->state->event->players[action.player].fixed_table)
        fi_web_act(request, action);
}

/* It rests on how many the player has had, so that one sent twice is given once. */
void fi_web_penalty(fi_web_request *request)
{
    const fi_event *event = request->state->event;
    fi_event_action action = {FI_DID_PENALTY, .player = fi_web_take_player(request)};
    const char *kind;
    if (action.player == FI_UNKNOWN ||
        !fi_web_take(request, "{ss s?s}", "kind", &kind, "why", &action.why))
        return;
    while (strcmp(kind, fi_penalty_name(action.penalty)) != 0)
        if (action.penalty++ == FI_DISQUALIFICATION) {
            fi_web_refuse(request, MHD_HTTP_BAD_REQUEST, _("the request cannot be understood: %s"),
                          kind);
            return;
        }
    json_int_t earlier = 0;
    for (size_t i = 0; i < event->penalty_count; i++)
        earlier += event->penalties[i].player == action.player;
    if (fi_web_check_count(request, "penalties", earlier))
        fi_web_act(request, action);
}

void fi_web_event_undo(fi_web_request *request)
{
    if (fi_web_check_log(request))
        fi_web_act(request, (fi_event_action){.kind = FI_DID_UNDO});
}

static bool are_same(const fi_event_settings *one, const fi_event_settings *other)
{
    return !strcmp(one->name ? one->name : "", other->name ? other->name : "") &&
           one->rounds == other->rounds && one->cut == other->cut &&
           one->best_of == other->best_of && one->shows_lists == other->shows_lists &&
           one->table_size == other->table_size && one->team_size == other->team_size &&
           one->has_third_place == other->has_third_place &&
           !memcmp(one->points, other->points, sizeof one->points);
}

void fi_web_set(fi_web_request *request)
{
    const fi_event_settings old = request->state->event->settings;
    fi_event_settings wanted = old;
    int shows_lists = old.shows_lists, has_third_place = old.has_third_place, is_open = FI_UNKNOWN;
    if (!fi_web_take(request, "{s?s s?i s?i s?i s?i s?i s?[iii] s?b s?b s?b!}", "name",
                     &wanted.name, "rounds", &wanted.rounds, "cut", &wanted.cut, "best_of",
                     &wanted.best_of, "table_size", &wanted.table_size, "team_size",
                     &wanted.team_size, "points", &wanted.points[FI_RESULT_WON],
                     &wanted.points[FI_RESULT_DRAWN], &wanted.points[FI_RESULT_LOST], "third_place",
                     &has_third_place, "shows_lists", &shows_lists, "sign_ups", &is_open))
        return;
    wanted.shows_lists = shows_lists;
    wanted.has_third_place = has_third_place;
    if (is_open != FI_UNKNOWN)
        json_object_set_new(request->state->notes, "sign_ups", json_boolean(is_open));
    if (!are_same(&wanted, &old))
        fi_web_act(request, (fi_event_action){FI_DID_SET, .settings = wanted});
}

void fi_web_round_clock(fi_web_request *request)
{
    const fi_web_reading *state = request->state;
    int minutes;
    if (!fi_web_take(request, "{si}", "minutes", &minutes))
        return;
    if (minutes < 0 || minutes > LONGEST_ROUND_MINUTES)
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("a round may have from 1 to %d minutes"),
                      LONGEST_ROUND_MINUTES);
    else if (!minutes)
        json_object_del(state->notes, "round_clock");
    else
        json_object_set_new(state->notes, "round_clock",
                            json_pack("{sisI}", "pairing", fi_web_pairing(state->event), "ends",
                                      fi_web_now() + 60000 * (json_int_t)minutes));
}
