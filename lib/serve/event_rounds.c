/* What an event's organiser does about its rounds. Each change names what it rests on. */
#include "base/core/advice.h"
#include "base/core/random.h"
#include "rooms/event/register.h"
#include "serve/handlers.h"

static int last_action(const fi_event *event, fi_event_action_kind first, fi_event_action_kind last)
{
    for (size_t i = event->action_count; i--;)
        if (event->actions[i].kind >= first && event->actions[i].kind <= last &&
            fi_room_stands(&event->room, i))
            return (int)i;
    return FI_NONE;
}

int fi_web_pairing(const fi_event *event)
{
    return last_action(event, FI_DID_PAIR, FI_DID_PAIR);
}

int fi_web_last_play(const fi_event *event)
{
    return last_action(event, FI_DID_PENALTY, FI_DID_STAND);
}

/* Each of "tables" is its players' names, and one name alone is a bye. */
static bool take_tables(fi_web_request *request, fi_pairing_options *options)
{
    const json_t *tables = json_object_get(request->input, "tables");
    fi_event_match *matches = FI_NEW(&request->arena, fi_event_match, json_array_size(tables) + 1);
    options->by_hand = matches;
    for (; options->by_hand_count < json_array_size(tables); options->by_hand_count++) {
        const json_t *names = json_array_get(tables, options->by_hand_count);
        const size_t size = json_array_size(names);
        int players[FI_LARGEST_TABLE];
        if (!size || size > FI_LARGEST_TABLE)
            return fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                                 _("a table has from 1 to %d players"), FI_LARGEST_TABLE);
        for (size_t seat = 0; seat < size; seat++) {
            const char *name = json_string_value(json_array_get(names, seat));
            players[seat] =
                fi_event_find_whole(request->state->event, name ? name : "", &request->error);
            if (!fi_web_allow(request, players[seat] != FI_UNKNOWN))
                return false;
        }
        matches[options->by_hand_count] = fi_match_of(players, (int)size);
    }
    return true;
}

/* To lose results it must rest on all of them, and otherwise only on the pairing. */
void fi_web_pair(fi_web_request *request)
{
    fi_event *event = request->state->event;
    int round, is_again = false, insists = true;
    if (!fi_web_take(request, "{si s?b s?b}", "round", &round, "again", &is_again, "force",
                     &insists))
        return;
    if (!is_again && round > 0 && round <= event->round_count) {
        if (json_array_size(json_object_get(request->input, "tables")))
            fi_web_refuse(request, MHD_HTTP_CONFLICT,
                          _("the event has moved on meanwhile, so look again"));
        return;
    }
    fi_pairing_options options = {round > 0 ? round - 1 : -1,
                                  .may_drop_results = is_again && insists};
    if ((is_again && !(insists ? fi_web_check_count(request, "last_play", fi_web_last_play(event))
                               : fi_web_check_count(request, "pairing", fi_web_pairing(event)))) ||
        !take_tables(request, &options))
        return;
    const bool is_paired = fi_event_pair(event, &options, &request->error);
    options.may_drop_results = true;
    /* A refusal saves nothing, so this only tries it. */
    if (!is_paired && is_again && fi_event_pair(event, &options, &(fi_error){0}))
        fi_web_offer_to_insist(request);
    else
        fi_web_warn_or_refuse(request, is_paired);
}

void fi_web_keep_bracket(fi_web_request *request)
{
    if (fi_web_check_count(request, "last_play", fi_web_last_play(request->state->event)))
        fi_web_act(request, (fi_event_action){.kind = FI_DID_STAND});
}

void fi_web_seat(fi_web_request *request)
{
    const int player = fi_web_take_player(request);
    int table = 0, gets_bye = false;
    if (player != FI_UNKNOWN &&
        fi_web_take(request, "{s?i s?b}", "table", &table, "bye", &gets_bye))
        fi_web_warn_or_refuse(request, fi_event_seat(request->state->event, player, table, gets_bye,
                                                     &request->error));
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

/* A page says whether it saw a result, so that it replaces none unseen. */
static bool check_is_as_seen(fi_web_request *request, int round, int player, fi_score score)
{
    const fi_event *event = request->state->event;
    const json_t *seen = json_object_get(request->input, "replaces");
    const fi_event_match *match = round >= 0 && round < event->round_count
                                      ? fi_round_find(&event->rounds[round], player)
                                      : NULL;
    if (!seen || !match || !match->has_result ||
        fi_score_equals(score, fi_match_score(match, player)))
        return true;
    json_t *now = fi_web_score(match, *match->players);
    const bool is_same = json_equal(seen, now);
    json_decref(now);
    return is_same || fi_fail(&request->error, _("this table has got another result meanwhile; %s"),
                              fi_advise(FI_ADVICE_INSIST));
}

void fi_web_result(fi_web_request *request)
{
    const int player = fi_web_take_player(request);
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
    if (!insists &&
        !(check_is_as_seen(request, round, player, score) &&
          (all_lose || fi_event_check_penalties(event, round, player, score, &request->error))))
        fi_web_offer_to_insist(request);
    else
        fi_web_warn_or_refuse(request, fi_event_report(event, round, player,
                                                       all_lose ? NULL : &score, &request->error));
}

void fi_web_event_game(fi_web_request *request)
{
    const fi_event *event = request->state->event;
    const int player = fi_web_take_player(request), round = event->round_count - 1;
    int is_drawn = false;
    if (player == FI_UNKNOWN || !fi_web_take(request, "{s?b}", "draw", &is_drawn) ||
        !check_table(request, round, player))
        return;
    const fi_event_match *match = fi_round_find(fi_event_latest_round(event), player);
    const fi_score so_far = match ? match->score : (fi_score){0};
    if (fi_web_check_count(request, "games", so_far.won + so_far.lost + so_far.drawn))
        fi_web_act(request, (fi_event_action){FI_DID_GAME, .player = player, .round = round,
                                              .score = {!is_drawn, 0, is_drawn}});
}

void fi_web_draw_table(fi_web_request *request)
{
    enum { SEED_BYTES = 8 };
    const fi_event_match *match = fi_event_draw_table(
        request->state->event, fi_random_seed(&request->arena, SEED_BYTES), &request->error);
    if (fi_web_allow(request, match != NULL) && match)
        fi_web_reply(request, json_pack("{si}", "table", match->table));
}
