#include "show/report/event.h"

#include "cards/sets/expansion.h"
#include "show/report/event_listings.h"
#include "show/report/lists.h"

static json_t *name_json(const fi_event *event, int player)
{
    return fi_json_text(player == FI_NONE ? NULL : event->players[player].name);
}

json_t *fi_json_event_status(const fi_event *event)
{
    const fi_event_settings *settings = &event->settings;
    json_t *playing = json_array();
    for (const fi_event_match **match =
             fi_round_in_order(fi_event_latest_round(event), event->arena);
         *match; match++)
        if (!(*match)->has_result)
            json_array_append_new(playing, json_integer((*match)->table));
    const int champion = fi_event_champion(event);
    json_t *reply = json_pack(
        "{so so so so ss so si si si si sI sI so sb so sb}", "file", fi_json_text(event->room.path),
        "name", fi_json_text(settings->name), "format", fi_json_text(event->format->name), "set",
        fi_json_text(event->format->set->name), "style", fi_event_style_name(event->style), "seed",
        fi_json_text(event->seed), "rounds", fi_event_main_rounds(event), "cut", settings->cut,
        "best_of", settings->best_of, "round", event->round_count, "players",
        (json_int_t)fi_event_field(event), "active", (json_int_t)fi_event_active(event), "playing",
        playing, "over", champion != FI_NONE, "champion", name_json(event, champion), "shows_lists",
        settings->shows_lists);
    json_object_update_new(
        reply,
        json_pack("{si si s[iii] sb so}", "table_size", settings->table_size, "team_size",
                  fi_event_team_size(event), "points", fi_event_points(event, FI_RESULT_WON),
                  fi_event_points(event, FI_RESULT_DRAWN), fi_event_points(event, FI_RESULT_LOST),
                  "third_place", settings->has_third_place, "conflict",
                  fi_json_text(fi_event_conflict(event))));
    return fi_json_tell_expansions(reply, event->format->set);
}

static json_t *table_json(const fi_event *event, const fi_round *round, const fi_event_match *match)
{
    static const char *const parts[] = {NULL,    "third-place", "upper",
                                        "lower", "grand-final", "decider"};
    json_t *names = json_array(), *sides = round->has_sides ? json_array() : NULL;
    for (int seat = 0; seat < match->size; seat++) {
        json_array_append_new(names, name_json(event, match->players[seat]));
        if (sides)
            json_array_append_new(sides,
                                  fi_json_text(fi_event_side(event, round, match, seat)->id));
    }
    const bool has_score =
        match->size == 2 && (match->has_result || !fi_score_equals(match->score, (fi_score){0}));
    return json_pack("{si so so* ss* so* so* so*}", "table", match->table, "players", names,
                     "sides", sides, "bracket", parts[match->part],
                     match->has_result ? "score" : "games",
                     has_score ? fi_json_score(match->score) : NULL, "winner",
                     match->has_result ? name_json(event, match->winner) : NULL, "double_loss",
                     match->is_lost_by_all ? json_true() : NULL);
}

json_t *fi_json_match(const fi_event *event, int round, const fi_event_match *match)
{
    json_t *reply = json_pack("{si}", "round", round + 1);
    json_object_update_new(reply, table_json(event, &event->rounds[round], match));
    return reply;
}

json_t *fi_json_round(const fi_event *event, int number)
{
    const fi_round *round = &event->rounds[number];
    json_t *matches = json_array(), *byes = json_array();
    for (const fi_event_match **match = fi_round_in_order(round, event->arena); *match; match++)
        if ((*match)->table)
            json_array_append_new(matches, table_json(event, round, *match));
        else
            json_array_append_new(byes, name_json(event, *(*match)->players));
    json_t *reply = json_pack("{sisosO}", "round", number + 1, "matches", matches, "bye",
                              json_array_size(byes) ? json_array_get(byes, 0) : json_null());
    if (json_array_size(byes) > 1)
        json_object_set(reply, "byes", byes);
    json_decref(byes);
    return reply;
}

json_t *fi_json_registration(const fi_registration *result)
{
    static const char *const outcomes[] = {"added", "replaced", "unchanged", "refused",
                                           "older", "held",     "dismissed"};
    return json_pack("{sosssososo}", "player", fi_json_text(result->player), "result",
                     outcomes[result->outcome], "reason", fi_json_text(result->reason), "report",
                     result->report.list ? fi_json_report(&result->report) : json_null(), "entry",
                     result->entry == FI_NONE ? json_null() : json_integer(result->entry + 1));
}

json_t *fi_json_deck_check(const fi_event *event, int player, const fi_list *list,
                           const fi_deck_check *check, fi_language language)
{
    json_t *compared = fi_json_differences(list, list, &check->differences, false, language);
    json_t *reply = json_pack(
        "{so so ss ss ss sO so sb}", "player", name_json(event, player), "file",
        fi_json_text(list->file), "verdict", fi_verdict_name(check->verdict), "registered",
        check->registered->fingerprint, "fingerprint", check->fingerprint.digits, "differences",
        json_object_get(compared, "differences"), "findings", fi_json_findings(&check->findings),
        "would_be_a_swap", check->would_be_a_swap);
    json_decref(compared);
    return reply;
}

static json_t *seat_json(const fi_event *event, int round, const fi_event_match *match, int player)
{
    const fi_score score = fi_match_score(match, player);
    const int seat = fi_match_seat(match, player);
    const fi_term *side = fi_event_side(event, &event->rounds[round], match, seat);
    json_t *row = json_pack(
        "{si so so so so* ss*}", "round", round + 1, "table",
        match->table ? json_integer(match->table) : json_null(), "player", name_json(event, player),
        "opponent", fi_json_text(match->table ? fi_event_names(event, match, player, ", ") : NULL),
        "seat", match->table ? json_integer(seat + 1) : NULL, "side", side ? side->id : NULL);
    if (match->has_result)
        json_object_update_new(row, json_pack("{si si si ss}", "won", score.won, "lost", score.lost,
                                              "drawn", score.drawn, "result",
                                              fi_result_name(fi_match_result(match, player))));
    return row;
}

json_t *fi_json_tables(const fi_event *event, int number, bool by_name)
{
    const fi_round *round = &event->rounds[number];
    json_t *rows = json_array();
    for (const int *player = fi_event_by_name(event, event->arena); by_name && *player != FI_NONE;
         player++)
        if (fi_round_find(round, *player))
            json_array_append_new(rows,
                                  seat_json(event, number, fi_round_find(round, *player), *player));
    for (const fi_event_match **match = fi_round_in_order(round, event->arena); !by_name && *match;
         match++)
        for (int seat = 0; seat < (event->settings.table_size > 2 ? (*match)->size : 1); seat++)
            json_array_append_new(rows, seat_json(event, number, *match, (*match)->players[seat]));
    return rows;
}

json_t *fi_json_standings(const fi_event *event, int round)
{
    const fi_event_standing *standings = fi_event_standings(event, event->arena, round + 1);
    json_t *rows = json_array();
    for (size_t rank = 0, field = fi_event_field(event); rank < field; rank++) {
        const fi_event_standing *own = &standings[rank];
        const fi_event_player *player = &event->players[own->player];
        json_array_append_new(
            rows, json_pack("{sI so si sf sf sf si si si sb so*}", "rank", (json_int_t)rank + 1,
                            "player", name_json(event, own->player), "points", own->points, "omw",
                            own->omw, "gw", own->gw, "ogw", own->ogw, "wins", own->wins, "losses",
                            own->losses, "draws", own->draws, "dropped", player->has_dropped,
                            "disqualified", player->is_disqualified ? json_true() : NULL));
    }
    return rows;
}

json_t *fi_json_players(const fi_event *event)
{
    static const fi_registered_list none = {0};
    json_t *rows = json_array();
    for (const int *number = fi_event_by_name(event, event->arena); *number != FI_NONE; number++) {
        const fi_event_player *player = &event->players[*number];
        for (size_t slot = 0; !slot || slot < player->list_count; slot++) {
            const fi_registered_list *list = player->list_count ? &player->lists[slot] : &none;
            json_array_append_new(
                rows,
                json_pack("{so so sb si so so so so so so* so*}", "player",
                          fi_json_text(player->name), "address", fi_json_text(player->address),
                          "dropped", player->has_dropped, "checks", player->checks, "slot",
                          fi_json_text(list->slot && *list->slot ? list->slot : NULL), "verdict",
                          fi_json_text(list->text ? fi_verdict_name(list->verdict) : NULL),
                          "fingerprint", fi_json_text(list->fingerprint), "reserves_fingerprint",
                          fi_json_text(list->reserves_fingerprint), "source",
                          fi_json_text(list->source), "fixed_table",
                          player->fixed_table ? json_integer(player->fixed_table) : NULL, "members",
                          player->members.count ? fi_json_names(&player->members) : NULL));
        }
    }
    return rows;
}

static json_t *round_or_null(int round)
{
    return round == FI_NONE ? json_null() : json_integer(round + 1);
}

json_t *fi_json_penalties(const fi_event *event)
{
    json_t *rows = json_array();
    for (const fi_penalty *own = event->penalties;
         own != FI_END(event->penalties, event->penalty_count); own++)
        json_array_append_new(
            rows,
            json_pack("{so so ss so so}", "round", round_or_null(own->round), "player",
                      name_json(event, own->player), "penalty", fi_penalty_name(own->kind),
                      "served_in", round_or_null(own->served_in), "why", fi_json_text(own->why)));
    return rows;
}

json_t *fi_json_season(const fi_season *season)
{
    json_t *rows = json_array();
    for (const fi_season_line *line = season->lines; line != FI_END(season->lines, season->count);
         line++)
        json_array_append_new(rows, json_pack("{si so si si}", "rank", line->rank, "player",
                                              fi_json_text(line->name), "points", line->points,
                                              "events", line->events));
    return rows;
}

json_t *fi_json_action(const fi_event *event, size_t index)
{
    const fi_event_action *action = &event->actions[index];
    return json_pack("{sI so ss so sb}", "number", (json_int_t)index + 1, "time",
                     fi_json_text(action->time), "action", fi_event_action_name(action->kind),
                     "text", fi_json_text(fi_event_action_in_words(event, event->arena, action)),
                     "undone", fi_event_is_undone(event, action));
}

json_t *fi_json_actions(const fi_event *event)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < event->action_count; i++)
        json_array_append_new(rows, fi_json_action(event, i));
    return rows;
}
