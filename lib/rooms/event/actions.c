/* Actions as JSON. */
#include "rooms/event/private.h"
#include "rooms/log/embed.h"

#include <jansson.h>

const char *fi_event_action_name(fi_event_action_kind kind)
{
    static const char *const names[] = {"add",    "list",   "rename", "drop",    "return",
                                        "remove", "table",  "check",  "penalty", "seat",
                                        "game",   "result", "pair",   "stand",   "set",
                                        "format", "undo",   "keep",   "close"};
    return names[kind];
}

const char *fi_penalty_name(fi_penalty_kind kind)
{
    static const char *const names[] = {"warning", "game", "match", "disqualify"};
    return names[kind];
}

/* These two leave out what is 0. */
static void put_number(json_t *map, const char *key, int number)
{
    if (number)
        json_object_set_new(map, key, json_integer(number));
}

static void put_flag(json_t *map, const char *key, bool flag)
{
    if (flag)
        json_object_set_new(map, key, json_true());
}

json_t *fi_settings_write(const fi_event_settings *settings)
{
    const int *points = settings->points;
    json_t *map = json_pack("{si si si sb so*}", "rounds", settings->rounds, "cut", settings->cut,
                            "best_of", settings->best_of, "shows_lists", settings->shows_lists,
                            "name", fi_json_optional(settings->name));
    put_number(map, "table_size", settings->table_size > 2 ? settings->table_size : 0);
    put_number(map, "team_size", settings->team_size);
    put_flag(map, "third_place", settings->has_third_place);
    if (points[FI_RESULT_WON])
        json_object_set_new(map, "points",
                            json_pack("[iii]", points[FI_RESULT_WON], points[FI_RESULT_DRAWN],
                                      points[FI_RESULT_LOST]));
    return map;
}

json_t *fi_json_score(fi_score score)
{
    return json_pack("[iii]", score.won, score.lost, score.drawn);
}

static json_t *players_json(const fi_event_match *match)
{
    json_t *players = json_array();
    for (int seat = 0; seat < match->size; seat++)
        json_array_append_new(players, json_integer(match->players[seat] + 1));
    return players;
}

static void put_pairings(json_t *map, const fi_event_action *action)
{
    const fi_round *round = &action->pairings;
    json_t *matches = json_array(), *tables = json_array(), *awarded = json_array();
    bool are_in_order = true;
    int count = 0;
    for (const fi_event_match *match = round->matches; match < FI_END(round->matches, round->count);
         match++) {
        json_array_append_new(matches, players_json(match));
        json_array_append_new(tables, json_integer(match->table));
        are_in_order &= !match->table || match->table == ++count;
        if (match->is_awarded)
            json_array_append_new(awarded, json_integer(*match->players + 1));
    }
    json_object_update_new(map,
                           json_pack("{sb so sO* sO*}", "knockout", round->is_knockout, "matches",
                                     matches, "tables", are_in_order ? NULL : tables, "awarded",
                                     json_array_size(awarded) ? awarded : NULL));
    json_decref(tables);
    json_decref(awarded);
    put_flag(map, "sides", round->has_sides);
    put_flag(map, "keeps_results", action->keeps_results);
    put_number(map, "rounds", action->planned_rounds);
}

static void put_registration(json_t *map, const fi_event_action *action)
{
    const fi_registered_list *list = &action->list;
    json_object_update_new(map, json_pack("{so* so* so*}", "name", fi_json_optional(action->name),
                                          "unnamed", action->is_unnamed ? json_true() : NULL,
                                          "address", fi_json_optional(action->address)));
    if (action->draft.path)
        json_object_set_new(map, "draft",
                            json_pack("{sosssi}", "file", fi_json_text(action->draft.path),
                                      "commitment", action->draft.commitment, "seat",
                                      action->draft.seat + 1));
    if (action->kind == FI_DID_LIST || action->kind == FI_DID_KEEP)
        json_object_set_new(map, "list",
                            json_pack("{sososossssso}", "slot", fi_json_text(list->slot), "source",
                                      fi_json_text(list->source), "verdict",
                                      fi_json_text(fi_verdict_name(list->verdict)), "fingerprint",
                                      list->fingerprint, "reserves_fingerprint",
                                      list->reserves_fingerprint, "text",
                                      fi_json_text(list->text)));
    if (action->entry)
        json_object_set_new(map, "entry", fi_event_entry_write(action->entry));
    if (action->members.count)
        json_object_set_new(map, "members", fi_json_names(&action->members));
}

json_t *fi_event_action_write(const fi_event_action *action)
{
    json_t *map =
        json_pack("{ss ss}", "do", fi_event_action_name(action->kind), "time", action->time);
    put_flag(map, "joined", action->is_joined);
    if (action->kind < FI_DID_PAIR)
        put_number(map, "player", action->player + 1);
    if (action->kind >= FI_DID_SEAT && action->kind <= FI_DID_PAIR)
        put_number(map, "round", action->round + 1);
    put_registration(map, action);
    put_number(map, "table", action->table);
    switch (action->kind) {
    case FI_DID_CLOSE: put_number(map, "number", action->closed + 1); break;
    case FI_DID_PAIR: put_pairings(map, action); break;
    case FI_DID_SEAT: json_object_set_new(map, "players", players_json(&action->seating)); break;
    case FI_DID_GAME:
    case FI_DID_RESULT:
        json_object_set_new(map, "score", fi_json_score(action->score));
        put_flag(map, "all_lose", action->is_lost_by_all);
        break;
    case FI_DID_CHECK:
        json_object_set_new(map, "verdict", json_string(fi_verdict_name(action->verdict)));
        break;
    case FI_DID_PENALTY:
        json_object_update_new(map,
                               json_pack("{ss so*}", "penalty", fi_penalty_name(action->penalty),
                                         "why", fi_json_optional(action->why)));
        break;
    case FI_DID_SET:
        json_object_set_new(map, "settings", fi_settings_write(&action->settings));
        break;
    case FI_DID_FORMAT: json_object_update_new(map, fi_json_node(action->embedded)); break;
    default: break;
    }
    return map;
}
