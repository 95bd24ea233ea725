/* What the pages see of an event. Only the organiser's half has addresses, and only a player's own
 * has that player's lists. */
#include "lists/model/public.h"
#include "serve/handlers.h"
#include "serve/views.h"
#include "show/report/event.h"
#include "show/report/event_entries.h"
#include "show/report/event_listings.h"

enum { LATEST_ACTIONS = 5 };

static json_t *public_name(const fi_event *event, int player)
{
    return fi_json_text(
        player == FI_NONE ? NULL : fi_public_name(event->arena, event->players[player].name));
}

static json_t *report_json(const fi_web_reading *state, int player)
{
    json_t *report = fi_web_reported(state, player);
    return report ? json_deep_copy(report) : json_null();
}

/* The organiser's has whole names. The score is from the side of `player`. */
static json_t *match_json(const fi_web_reading *state, const fi_round *round,
                          const fi_event_match *match, int player, bool has_whole_names,
                          bool has_reports)
{
    const fi_event *event = state->event;
    json_t *names = json_array(), *reports = json_array(), *sides = json_array(),
           *dropped = json_array(), *forfeits = NULL;
    for (int seat = 0; seat < match->size; seat++) {
        const int own = match->players[seat];
        const fi_term *side = fi_event_side(event, round, match, seat);
        json_array_append_new(names, has_whole_names ? fi_json_text(event->players[own].name)
                                                     : public_name(event, own));
        if (event->players[own].has_dropped)
            json_array_append_new(dropped, json_integer(seat));
        if (match->forfeits >> seat & 1)
            json_array_append_new(forfeits = forfeits ? forfeits : json_array(),
                                  json_integer(seat));
        if (has_reports)
            json_array_append_new(reports, report_json(state, own));
        if (side)
            json_array_append_new(sides, fi_json_text(fi_spoken_text(side->name)));
    }
    const bool is_going =
        match->size == 2 && !match->has_result && !fi_score_equals(match->score, (fi_score){0});
    return json_pack("{si so so so sb so so so* so* ss*}", "table", match->table, "players", names,
                     "sides", sides, "score",
                     match->table && match->has_result ? fi_web_score(match, player) : json_null(),
                     "double_loss", match->is_lost_by_all, "reports", reports, "dropped", dropped,
                     "forfeits", forfeits, "games", is_going ? fi_web_score(match, player) : NULL,
                     "part", match->part ? fi_bracket_part_name(match->part) : NULL);
}

static json_t *round_json(const fi_web_reading *state, int number, bool is_for_host)
{
    const fi_event *event = state->event;
    const fi_round *round = &event->rounds[number];
    json_t *matches = json_array();
    for (const fi_event_match **match = fi_round_in_order(round, event->arena); *match; match++)
        json_array_append_new(matches,
                              match_json(state, round, *match, *(*match)->players, is_for_host,
                                         is_for_host && number + 1 == event->round_count));
    return json_pack("{si so so}", "round", number + 1, "name",
                     fi_json_text(fi_event_round_name(event, event->arena, number)), "matches",
                     matches);
}

/* The name of the player's last round in the bracket, or NULL. */
static const char *reached(const fi_event *event, int player)
{
    for (int round = event->round_count; round-- && event->rounds[round].is_knockout;) {
        const fi_event_match *match = fi_round_find(&event->rounds[round], player);
        if (match)
            return match->part == FI_THIRD_PLACE ? fi_bracket_part_name(match->part)
                                                 : fi_event_round_name(event, event->arena, round);
    }
    return NULL;
}

static json_t *standings_json(const fi_event *event)
{
    json_t *rows = fi_json_standings(event, event->round_count - 1);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const char *name = json_string_value(json_object_get(row, "player"));
        json_object_update_new(
            row, json_pack("{so ss*}", "player", fi_json_text(fi_public_name(event->arena, name)),
                           "reached", reached(event, fi_event_lookup(event, name))));
    }
    return rows;
}

static json_t *bracket_json(const fi_web_reading *state)
{
    json_t *rounds = json_array();
    for (int round = 0; round < state->event->round_count; round++)
        if (state->event->rounds[round].is_knockout)
            json_array_append_new(rounds, round_json(state, round, false));
    return rounds;
}

/* A clock is for one pairing, so that a new round does not begin out of time. */
static json_t *clock_json(const fi_web_reading *state)
{
    json_t *clock = json_object_get(state->notes, "round_clock");
    const json_t *pairing = json_object_get(clock, "pairing");
    return pairing && json_integer_value(pairing) == fi_web_pairing(state->event)
               ? json_integer(json_integer_value(json_object_get(clock, "ends")))
               : json_null();
}

json_t *fi_event_shared_view(fi_served_room *served)
{
    const fi_event *event = served->state->event;
    json_t *view = fi_json_event_status(event), *standings = standings_json(event);
    /* With the seed, the lots of later rounds could be worked out. */
    json_object_del(view, "seed");
    json_object_del(view, "file");
    if (fi_event_is_over(event))
        json_object_set(view, "champion", json_object_get(json_array_get(standings, 0), "player"));
    json_object_update_new(
        view,
        json_pack(
            "{ss so so so so so}", "kind", "event", "name",
            fi_json_text(fi_event_title(event, event->arena)), "standings", standings, "latest",
            event->round_count ? round_json(served->state, event->round_count - 1, false)
                               : json_null(),
            "ends", clock_json(served->state), "conflict", fi_json_text(fi_event_conflict(event))));
    json_object_update_new(
        view, json_pack("{ss ss? sb so sb}", "format_title", fi_web_format_title(event->format),
                        "round_name",
                        event->round_count
                            ? fi_event_round_name(event, event->arena, event->round_count - 1)
                            : NULL,
                        "has_bracket", fi_event_latest_round(event)->is_knockout, "bracket",
                        bracket_json(served->state), "sign_ups",
                        !json_is_false(json_object_get(served->state->notes, "sign_ups"))));
    return view;
}

static json_t *waiting_json(const fi_event *event)
{
    json_t *rows = fi_json_waiting_entries(event), *row;
    size_t place;
    json_array_foreach(rows, place, row)
    {
        const json_int_t number = json_integer_value(json_object_get(row, "entry"));
        const fi_settlement_choices all =
            fi_settlement_choices_on(event, &event->entries[number - 1]);
        json_t *choices = json_array();
        for (size_t i = 0; i < all.count; i++)
            json_array_append_new(
                choices,
                json_pack("{so s{ss* sb sb sb}}", "text", fi_json_text(all.texts.items[i]), "wish",
                          "player", all.wishes[i].player, "new", all.wishes[i].is_new_player,
                          "accept", all.wishes[i].accepts, "dismiss", all.wishes[i].dismisses));
        json_object_set_new(row, "choices", choices);
    }
    return rows;
}

/* Only the latest round has reports. */
static json_t *with_new_reports(const fi_web_reading *state, json_t *before)
{
    const int latest = state->event->round_count - 1;
    json_t *view = json_copy(before), *rounds = json_copy(json_object_get(before, "rounds"));
    if (latest >= 0)
        json_array_set_new(rounds, (size_t)latest, round_json(state, latest, true));
    json_object_set_new(view, "rounds", rounds);
    return view;
}

static json_t *host_json(const fi_web_reading *state)
{
    const fi_event *event = state->event;
    json_t *rounds = json_array(), *actions = json_array();
    for (int round = 0; round < event->round_count; round++)
        json_array_append_new(rounds, round_json(state, round, true));
    for (size_t i = event->action_count; i-- && json_array_size(actions) < LATEST_ACTIONS;)
        json_array_append_new(actions, fi_json_action(event, i));
    const int doubted = fi_event_doubted_round(event);
    size_t count = 0;
    const size_t first = fi_room_last_change(&event->room, &count);
    const fi_event_action *last = count ? &event->actions[first] : NULL;
    return json_pack(
        "{ss so so si si si si so so so sI so sb}", "role", "host", "waiting", waiting_json(event),
        "penalties", fi_json_penalties(event), "pairing", fi_web_pairing(event), "last_play",
        fi_web_last_play(event), "doubted_round", doubted == FI_NONE ? 0 : doubted + 1,
        "set_rounds", event->settings.rounds, "players", fi_json_players(event), "rounds", rounds,
        "actions", actions, "log", (json_int_t)event->action_count, "undoes",
        fi_json_text(last ? fi_event_action_in_words(event, event->arena, last) : NULL),
        "has_next_round", fi_event_next_round(event) != FI_NO_NEXT_ROUND);
}

static json_t *own_match_json(const fi_web_reading *state, int player)
{
    const fi_event *event = state->event;
    const fi_round *round = fi_event_latest_round(event);
    const fi_event_match *match = fi_round_find(round, player);
    if (!match)
        return json_null();
    json_t *view = match_json(state, round, match, player, false, true);
    json_object_update_new(
        view, json_pack("{si so so so}", "seat", fi_match_seat(match, player) + 1, "opponent",
                        fi_json_text(fi_web_opponents(event, match, player)), "mine",
                        report_json(state, player), "theirs",
                        match->size == 2 ? report_json(state, fi_match_opponent(match, player))
                                         : json_null()));
    const json_t *game = json_object_get(json_object_get(state->notes, "games"),
                                         fi_web_table_key(event->arena, event, match));
    json_object_update_new(view,
                           json_pack("{sb sb}", "can_be_played", event->format->play.lanes != 0,
                                     "is_online", game != NULL));
    return view;
}

static json_t *player_json(const fi_web_reading *state, int number)
{
    const fi_event *event = state->event;
    const fi_event_player *player = &event->players[number];
    json_t *lists = json_array();
    for (const fi_registered_list *list = player->lists;
         list < FI_END(player->lists, player->list_count); list++)
        json_array_append_new(lists, json_pack("{so ss so so}", "slot", fi_json_text(list->slot),
                                               "verdict", fi_verdict_name(list->verdict),
                                               "fingerprint", fi_json_text(list->fingerprint),
                                               "text", fi_json_text(list->text)));
    json_t *penalties = json_array();
    for (size_t i = 0; i < event->penalty_count; i++)
        if (event->penalties[i].player == number)
            json_array_append_new(penalties,
                                  json_string(fi_penalty_name(event->penalties[i].kind)));
    return json_pack("{ss so so so sb so so sb}", "role", "player", "penalties", penalties,
                     "members", fi_json_names(&player->members), "name", public_name(event, number),
                     "dropped", player->has_dropped, "lists", lists, "match",
                     own_match_json(state, number), "may_send_list",
                     fi_web_may_send_list(event, number));
}

json_t *fi_event_own_view(fi_served_room *served, fi_visitor visitor, json_t *before)
{
    const fi_web_reading *state = served->state;
    if (visitor.role == FI_HOST)
        return before ? with_new_reports(state, before) : host_json(state);
    if (visitor.role == FI_ENTRANT)
        return player_json(state, fi_player_of_id(state->event, visitor.id));
    return json_pack("{ss}", "role", "guest");
}
