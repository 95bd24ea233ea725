/* What an event's organiser does. A request that comes twice does no more than once. */
#include "serve/handlers.h"

enum { LONGEST_ROUND_MINUTES = 24 * 60 };

static void reply_with_warnings(fi_web_request *request, bool is_allowed)
{
    if (fi_web_allow(request, is_allowed))
        fi_web_reply(request, json_pack("{so}", "warnings",
                                        fi_json_names(&request->state->event->room.warnings)));
}

static void act(fi_web_request *request, fi_event_action action)
{
    reply_with_warnings(request, fi_event_do(request->state->event, action, &request->error));
}

/* Whom the organiser names, or else the player who asks. FI_UNKNOWN after a refusal. */
static int take_player(fi_web_request *request)
{
    const fi_event *event = request->state->event;
    const char *name;
    if (request->visitor.role == FI_PLAYER)
        return fi_player_of_id(event, request->visitor.id);
    if (!fi_web_take(request, "{ss}", "player", &name))
        return FI_UNKNOWN;
    const int player = fi_event_find_whole(event, name, &request->error);
    fi_web_allow(request, player != FI_UNKNOWN);
    return player;
}

static void set_dropped(fi_web_request *request, bool drops)
{
    const int player = take_player(request);
    if (player != FI_UNKNOWN && request->state->event->players[player].has_dropped != drops)
        act(request, (fi_event_action){drops ? FI_DID_DROP : FI_DID_RETURN, .player = player});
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
    fi_event_action action = {FI_DID_RENAME, .player = take_player(request)};
    if (action.player != FI_UNKNOWN && fi_web_take(request, "{ss}", "name", &action.name))
        act(request, action);
}

/* Pairing a round again drops its results, so it must rest on all that has happened. */
void fi_web_pair(fi_web_request *request)
{
    fi_event *event = request->state->event;
    int round, is_again = false;
    if (!fi_web_take(request, "{si s?b}", "round", &round, "again", &is_again) ||
        (is_again ? !fi_web_check_log(request) : round > 0 && round <= event->round_count))
        return;
    const fi_pairing_options options = {round > 0 ? round - 1 : -1, .may_drop_results = is_again};
    reply_with_warnings(request, fi_event_pair(event, &options, &request->error));
}

/* Naming the table's players keeps a score from landing on a new pairing. */
static bool check_table(fi_web_request *request, int round, int player)
{
    const fi_event *event = request->state->event;
    const json_t *names = json_object_get(request->input, "players");
    const fi_event_match *match = round >= 0 && round < event->round_count
                                      ? fi_round_find(&event->rounds[round], player)
                                      : NULL;
    bool is_same = match && json_array_size(names) == (size_t)match->size;
    for (size_t i = 0; is_same && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        const int other = name ? fi_event_find_whole(event, name, &request->error) : FI_UNKNOWN;
        is_same = fi_match_seat(match, other) != FI_NONE;
    }
    return !names || is_same ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT,
                         _("those players do not share a table now, so look again"));
}

void fi_web_result(fi_web_request *request)
{
    const int player = take_player(request);
    fi_event *event = request->state->event;
    fi_score score;
    int round, insists = false, all_lose = false;
    if (player == FI_UNKNOWN ||
        !fi_web_take(request, "{si s[iii] s?b s?b}", "round", &round, "score", &score.won,
                     &score.lost, &score.drawn, "force", &insists, "double_loss", &all_lose))
        return;
    round = round > 0 ? round - 1 : -1;
    if (!check_table(request, round, player))
        return;
    reply_with_warnings(
        request,
        (insists || all_lose ||
         fi_event_check_penalties(event, round, player, score, &request->error)) &&
            fi_event_report(event, round, player, all_lose ? NULL : &score, &request->error));
}

void fi_web_event_undo(fi_web_request *request)
{
    if (fi_web_check_log(request))
        act(request, (fi_event_action){.kind = FI_DID_UNDO});
}

void fi_web_set(fi_web_request *request)
{
    const fi_event_settings old = request->state->event->settings;
    fi_event_settings wanted = old;
    int shows_lists = old.shows_lists;
    if (!fi_web_take(request, "{s?i s?i s?b!}", "rounds", &wanted.rounds, "cut", &wanted.cut,
                     "shows_lists", &shows_lists))
        return;
    wanted.shows_lists = shows_lists;
    if (wanted.rounds != old.rounds || wanted.cut != old.cut ||
        wanted.shows_lists != old.shows_lists)
        act(request, (fi_event_action){FI_DID_SET, .settings = wanted});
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
