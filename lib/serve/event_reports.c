/* The results that players report, which wait in the notes until their table agrees. */
#include "lists/model/public.h"
#include "serve/handlers.h"

#include <stdio.h>
#include <string.h>

enum { KEY_BYTES = 16 };

static const char *report_key(char key[KEY_BYTES], int player)
{
    snprintf(key, KEY_BYTES, "%d", player + 1);
    return key;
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

json_t *fi_web_reported(const fi_web_reading *state, int player)
{
    const fi_event *event = state->event;
    json_t *score, *report = json_object_get(json_object_get(state->notes, "reports"),
                                             report_key((char[KEY_BYTES]){0}, player));
    json_int_t since = 0;
    const fi_event_match *match = fi_round_find(fi_event_latest_round(event), player);
    const char *table = NULL;
    int pairing = 0;
    /* A table that stays through a new pairing keeps its reports. */
    if (!match ||
        json_unpack(report, "{si sI so s?s}", "pairing", &pairing, "log", &since, "score", &score,
                    "table", &table) ||
        (pairing != fi_web_pairing(event) &&
         (!table || strcmp(table, fi_web_table_key(event->arena, event, match)) != 0)))
        return NULL;
    return !match->has_result && json_array_size(score) == (size_t)match->size + 1 &&
                   !is_superseded(event, match, since)
               ? score
               : NULL;
}

bool fi_web_has_new_report(const fi_web_reading *state, const json_t *before, fi_visitor visitor)
{
    const fi_event *event = state->event;
    const int player = visitor.role == FI_ENTRANT ? fi_player_of_id(event, visitor.id) : FI_NONE;
    const fi_event_match *match =
        player == FI_NONE ? NULL : fi_round_find(fi_event_latest_round(event), player);
    for (int seat = 0; match && seat < match->size; seat++) {
        char key[KEY_BYTES];
        const json_t *old = json_object_get(before, report_key(key, match->players[seat])),
                     *now = json_object_get(json_object_get(state->notes, "reports"), key);
        if (old != now && !json_equal(old, now))
            return true;
    }
    return visitor.role == FI_HOST;
}

json_t *fi_web_score(const fi_event_match *match, int player)
{
    if (match->size == 2)
        return fi_json_score(fi_match_score(match, player));
    json_t *score = json_array();
    for (int seat = 0; seat < match->size; seat++)
        json_array_append_new(score, json_integer(match->players[seat] == match->winner));
    json_array_append_new(score, json_integer(match->winner == FI_NONE && !match->is_lost_by_all));
    return score;
}

/* A report as the event takes it, the same whoever at the table has made it. */
typedef struct {
    int player; /* FI_NONE for what is no score at that table */
    fi_score score;
} claim;

static claim claim_of(const fi_event_match *match, int reporter, json_t *report)
{
    fi_score score;
    if (match->size == 2) {
        if (json_unpack(report, "[iii]", &score.won, &score.lost, &score.drawn))
            return (claim){.player = FI_NONE};
        return (claim){*match->players, reporter == *match->players
                                            ? score
                                            : (fi_score){score.lost, score.won, score.drawn}};
    }
    for (int seat = 0; seat <= match->size; seat++) {
        fi_event_match ended = *match;
        ended.is_lost_by_all = false;
        ended.winner = seat < match->size ? match->players[seat] : FI_NONE;
        json_t *possible = fi_web_score(&ended, reporter);
        const bool is_it = json_equal(report, possible);
        json_decref(possible);
        if (is_it)
            return seat < match->size ? (claim){ended.winner, {.won = 1}}
                                      : (claim){*match->players, {.drawn = 1}};
    }
    return (claim){.player = FI_NONE};
}

static bool do_the_others_agree(const fi_web_reading *state, const fi_event_match *match,
                                int player, claim own)
{
    bool is_agreed = true;
    for (int seat = 0; seat < match->size; seat++) {
        const int other = match->players[seat];
        const claim theirs = claim_of(match, other, fi_web_reported(state, other));
        is_agreed &= other == player || match->forfeits >> seat & 1 ||
                     (theirs.player == own.player && fi_score_equals(theirs.score, own.score));
    }
    return is_agreed;
}

const char *fi_web_opponents(const fi_event *event, const fi_event_match *match, int player)
{
    const char *names = NULL;
    for (int seat = 0; seat < match->size; seat++) {
        const char *name = fi_public_name(event->arena, event->players[match->players[seat]].name);
        if (match->players[seat] != player)
            names = names ? fi_arena_print(event->arena, "%s, %s", names, name) : name;
    }
    return names;
}

/* NULL after a refusal. Naming the opponent keeps a late tap from landing on a new pairing. */
static const fi_event_match *find_match(fi_web_request *request, int player, int round,
                                        const char *opponent)
{
    const fi_event *event = request->state->event;
    const fi_event_match *match = round && round == event->round_count
                                      ? fi_round_find(&event->rounds[round - 1], player)
                                      : NULL;
    if (match && match->table &&
        (!opponent || !strcmp(opponent, fi_web_opponents(event, match, player))))
        return match;
    fi_web_refuse(request, MHD_HTTP_CONFLICT, _("that is not your match now, so look again"));
    return NULL;
}

/* A result stands once all at the table have reported the same. */
void fi_web_report(fi_web_request *request)
{
    const fi_web_reading *state = request->state;
    fi_event *event = state->event;
    const int player = fi_player_of_id(event, request->visitor.id);
    const char *opponent = NULL;
    json_t *report;
    int round;
    if (!fi_web_take(request, "{si so s?s}", "round", &round, "score", &report, "opponent",
                     &opponent))
        return;
    const fi_event_match *match = find_match(request, player, round, opponent);
    if (!match)
        return;
    const claim own = claim_of(match, player, report);
    fi_error *error = &request->error;
    if (own.player == FI_NONE)
        fi_web_refuse(request, MHD_HTTP_BAD_REQUEST,
                      _("a score has the games that each player won, and then those drawn"));
    else if (match->has_result) {
        if (!fi_score_equals(own.score, fi_match_score(match, own.player)))
            fi_web_refuse(request, MHD_HTTP_CONFLICT,
                          _("this match has its result; only the organiser can change it"));
    } else if (!fi_event_check_score(event, round - 1, match, own.score, error) ||
               !fi_event_check_penalties(event, round - 1, own.player, own.score, error))
        fi_web_allow(request, false);
    else if (!do_the_others_agree(state, match, player, own))
        json_object_set_new(
            fi_notes_part(state->notes, "reports"), report_key((char[KEY_BYTES]){0}, player),
            json_pack("{ss si sI sO}", "table", fi_web_table_key(event->arena, event, match),
                      "pairing", fi_web_pairing(event), "log", (json_int_t)event->action_count,
                      "score", report));
    else if (request->has_only_notes)
        request->needs_room = true;
    else
        fi_web_allow(request, fi_event_report(event, round - 1, own.player, &own.score, error));
}
