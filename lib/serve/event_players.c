/* What players do in an event: join, send a list, report a result, and drop. */
#include "lists/model/public.h"
#include "rooms/event/register.h"
#include "serve/handlers.h"

#include <string.h>

enum { SHORTEST_RECEIPT = 32, LONGEST_RECEIPT = 64 };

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
    const fi_registration entry =
        fi_event_register_name(request->state->event, &(fi_roster_entry){.name = name});
    return entry.outcome != FI_ENTRY_REFUSED ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, "%s", entry.reason);
}

bool fi_web_may_send_list(const fi_event *event, int player)
{
    return !fi_event_has_played(event, player);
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
    if (!is_host && !name)
        return;
    fi_web_add_option(request, &command, "player", name);
    if (is_host && fi_web_parameter(request, "force"))
        fi_names_add(&command.words, &request->arena, "--force");
    fi_web_run(request, &command);
}

int fi_web_pairing(const fi_event *event)
{
    for (size_t i = event->action_count; i--;)
        if (event->actions[i].kind == FI_DID_PAIR && fi_room_stands(&event->room, i))
            return (int)i;
    return FI_NONE;
}

static const char *report_key(const fi_event *event, int player)
{
    return fi_arena_print(event->arena, "%d", player + 1);
}

/* A result that anyone has entered since, even one that was undone, ends a report. */
static bool is_superseded(const fi_event *event, const fi_event_match *match, json_int_t since)
{
    for (size_t i = (size_t)since; i < event->action_count; i++) {
        const fi_event_action *action = &event->actions[i];
        if (action->kind == FI_DID_RESULT && action->round + 1 == event->round_count &&
            fi_match_seat(match, action->player) != FI_NONE)
            return true;
    }
    return false;
}

bool fi_web_reported(const fi_web_reading *state, int player, fi_score *score)
{
    const fi_event *event = state->event;
    json_t *report =
        json_object_get(json_object_get(state->notes, "reports"), report_key(event, player));
    json_int_t since = 0;
    int pairing = 0;
    if (json_unpack(report, "{si sI s[iii]}", "pairing", &pairing, "log", &since, "score",
                    &score->won, &score->lost, &score->drawn) ||
        pairing != fi_web_pairing(event))
        return false;
    const fi_event_match *match = fi_round_find(fi_event_latest_round(event), player);
    return match && !match->has_result && !is_superseded(event, match, since);
}

/* NULL after a refusal. Naming the opponent keeps a late tap from landing on a new pairing. */
static const fi_event_match *find_match(fi_web_request *request, int player, int round,
                                        const char *opponent)
{
    const fi_event *event = request->state->event;
    const fi_event_match *match = round && round == event->round_count
                                      ? fi_round_find(&event->rounds[round - 1], player)
                                      : NULL;
    const int other = match && match->table ? fi_match_opponent(match, player) : FI_NONE;
    if (other != FI_NONE &&
        (!opponent || !strcmp(opponent, fi_public_name(event->arena, event->players[other].name))))
        return match;
    fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that is not your match now, so look again"));
    return NULL;
}

/* A result stands once both players have reported the same. */
void fi_web_report(fi_web_request *request)
{
    const fi_web_reading *state = request->state;
    fi_event *event = state->event;
    const int player = fi_player_of_id(event, request->visitor.id);
    const char *opponent = NULL;
    fi_score score, theirs;
    int round;
    if (!fi_web_take(request, "{si s[iii] s?s}", "round", &round, "score", &score.won, &score.lost,
                     &score.drawn, "opponent", &opponent))
        return;
    const fi_event_match *match = find_match(request, player, round, opponent);
    if (match && match->has_result && !fi_score_equals(score, fi_match_score(match, player)))
        fi_web_refuse(request, MHD_HTTP_CONFLICT,
                      _("this match has its result; only the organiser can change it"));
    if (!match || match->has_result ||
        !fi_web_allow(
            request,
            fi_event_check_score(event, round - 1, match, score, &request->error) &&
                fi_event_check_penalties(event, round - 1, player, score, &request->error)))
        return;
    if (fi_web_reported(state, fi_match_opponent(match, player), &theirs) &&
        fi_score_equals(score, (fi_score){theirs.lost, theirs.won, theirs.drawn}))
        fi_web_allow(request, fi_event_report(event, round - 1, player, &score, &request->error));
    else
        json_object_set_new(fi_notes_part(state->notes, "reports"), report_key(event, player),
                            json_pack("{si sI so}", "pairing", fi_web_pairing(event), "log",
                                      (json_int_t)event->action_count, "score",
                                      fi_json_score(score)));
}
