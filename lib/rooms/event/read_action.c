/* Actions from a file. */
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/event/private.h"
#include "rooms/log/embed.h"

#define ACTION_WORDS                                                                               \
    "add list rename drop return remove table check penalty seat game result pair stand set "      \
    "format undo keep close"
#define ACTION_KEYS                                                                                \
    "do time player round score seal joined name list entry address draft members knockout "       \
    "matches tables "                                                                              \
    "awarded sides keeps_results rounds table players all_lose verdict penalty why settings "      \
    "format set unnamed number"
#define VERDICT_WORDS "legal undecided illegal unreadable"

const char *fi_read_line(fi_document *document, const fi_node *node)
{
    const char *text = fi_read_text(document, node, NULL);
    return text ? fi_text_line(document->arena, fi_slice_of(text)) : NULL;
}

const char *fi_require_line(fi_document *document, const fi_node *map, const char *key)
{
    const char *text = fi_read_line(document, fi_read_required(document, map, key));
    return text ? text : "";
}

static int read_index(fi_document *document, const fi_node *node, int most)
{
    return fi_read_number(document, node, 1, most, 1) - 1;
}

static bool read_flag(fi_document *document, const fi_node *map, const char *key)
{
    return fi_read_flag(document, fi_node_get(map, key), false);
}

static int read_count(fi_document *document, const fi_node *map, const char *key, int most)
{
    return fi_read_number(document, fi_node_get(map, key), 0, most, 0);
}

static fi_score read_score(fi_document *document, const fi_node *list)
{
    int games[3] = {0};
    if (list && fi_read_list(document, list) != FI_COUNT(games))
        fi_document_fail(document, list->line, _("a score is 3 numbers: won, lost and drawn"));
    for (size_t i = 0; list && !document->failed && i < FI_COUNT(games); i++)
        games[i] = fi_read_number(document, &list->items[i], 0, FI_MOST_GAMES, 0);
    return (fi_score){games[0], games[1], games[2]};
}

static fi_verdict read_verdict(fi_document *document, const fi_node *map)
{
    return (fi_verdict)fi_read_choice(document, fi_read_required(document, map, "verdict"),
                                      VERDICT_WORDS, 0);
}

static fi_registered_list read_list(fi_document *document, const fi_node *map)
{
    fi_read_map(document, map, "slot source verdict fingerprint reserves_fingerprint text");
    return (fi_registered_list){fi_require_line(document, map, "slot"),
                                fi_read_text(document, fi_read_required(document, map, "text"), ""),
                                fi_require_line(document, map, "source"),
                                fi_require_line(document, map, "fingerprint"),
                                fi_require_line(document, map, "reserves_fingerprint"),
                                read_verdict(document, map),
                                FI_NONE};
}

static fi_drafted_seat read_seat(fi_document *document, const fi_node *map)
{
    if (!map || !fi_read_map(document, map, "file commitment seat"))
        return (fi_drafted_seat){0};
    return (fi_drafted_seat){
        fi_require_line(document, map, "file"), fi_require_line(document, map, "commitment"),
        read_index(document, fi_read_required(document, map, "seat"), FI_MAX_SEATS)};
}

fi_event_settings fi_settings_read(fi_document *document, const fi_node *map)
{
    fi_read_map(document, map,
                "name rounds cut best_of shows_lists table_size team_size points third_place");
    /* In a file they are those of a win, a draw and a loss. */
    const fi_score points = read_score(document, fi_node_get(map, "points"));
    return (fi_event_settings){
        fi_read_line(document, fi_node_get(map, "name")),
        read_count(document, map, "rounds", FI_MOST_MAIN_ROUNDS),
        read_count(document, map, "cut", FI_MOST_PLAYERS),
        fi_read_number(document, fi_read_required(document, map, "best_of"), 1, FI_MOST_GAMES, 1),
        read_flag(document, map, "shows_lists"),
        fi_read_number(document, fi_node_get(map, "table_size"), 2, FI_LARGEST_TABLE, 2),
        read_count(document, map, "team_size", FI_MAX_SEATS),
        {[FI_RESULT_WON] = points.won,
         [FI_RESULT_DRAWN] = points.lost,
         [FI_RESULT_LOST] = points.drawn},
        read_flag(document, map, "third_place")};
}

static fi_event_match read_match(fi_document *document, const fi_node *list)
{
    int players[FI_LARGEST_TABLE], count = 0;
    if (fi_read_list(document, list) > FI_LARGEST_TABLE)
        fi_document_fail(document, list->line, _("a match has at most %d players"),
                         FI_LARGEST_TABLE);
    for (; !document->failed && list && (size_t)count < list->count; count++)
        players[count] = read_index(document, &list->items[count], FI_MOST_PLAYERS);
    return fi_match_of(players, count);
}

static fi_round read_pairings(fi_document *document, const fi_node *map)
{
    const fi_node *list = fi_read_required(document, map, "matches"),
                  *tables = fi_node_get(map, "tables"), *awarded = fi_node_get(map, "awarded");
    fi_round round = {.count = fi_read_list(document, list),
                      .is_knockout = read_flag(document, map, "knockout"),
                      .has_sides = read_flag(document, map, "sides")};
    const size_t numbered = fi_read_list(document, tables),
                 awards = fi_read_list(document, awarded);
    round.matches = FI_NEW(document->arena, fi_event_match, round.count);
    for (size_t i = 0, next = 1, award = 0; i < round.count; i++) {
        fi_event_match *match = &round.matches[i];
        *match = read_match(document, &list->items[i]);
        if (match->size > 1)
            match->table = fi_read_number(document, i < numbered ? &tables->items[i] : NULL, 1,
                                          FI_LAST_TABLE, (int)next++);
        match->is_awarded = award < awards && read_index(document, &awarded->items[award],
                                                         FI_MOST_PLAYERS) == *match->players;
        award += match->is_awarded;
    }
    return round;
}

static fi_names read_members(fi_document *document, const fi_node *map)
{
    const fi_names members = fi_read_names(document, fi_node_get(map, "members"));
    for (size_t i = 0; i < members.count; i++)
        members.items[i] = fi_text_line(document->arena, fi_slice_of(members.items[i]));
    return members;
}

static void read_details(fi_document *document, const fi_node *map, fi_event_action *action)
{
    switch (action->kind) {
    case FI_DID_ADD:
    case FI_DID_RENAME:
        action->name = fi_require_line(document, map, "name");
        action->is_unnamed = read_flag(document, map, "unnamed");
        action->draft = read_seat(document, fi_node_get(map, "draft"));
        action->members = read_members(document, map);
        break;
    case FI_DID_LIST:
    case FI_DID_KEEP:
        action->entry = fi_event_entry_read(document, action->kind == FI_DID_KEEP
                                                          ? fi_read_required(document, map, "entry")
                                                          : fi_node_get(map, "entry"));
        action->list = read_list(document, fi_read_required(document, map, "list"));
        break;
    case FI_DID_CLOSE:
        action->closed =
            read_index(document, fi_read_required(document, map, "number"), INT_MAX - 1);
        break;
    case FI_DID_PAIR:
        action->pairings = read_pairings(document, map);
        action->keeps_results = read_flag(document, map, "keeps_results");
        action->planned_rounds = read_count(document, map, "rounds", FI_MOST_MAIN_ROUNDS);
        break;
    case FI_DID_SEAT:
        action->seating = read_match(document, fi_read_required(document, map, "players"));
        break;
    case FI_DID_GAME:
    case FI_DID_RESULT:
        action->score = read_score(document, fi_read_required(document, map, "score"));
        action->is_lost_by_all = read_flag(document, map, "all_lose");
        break;
    case FI_DID_CHECK: action->verdict = read_verdict(document, map); break;
    case FI_DID_PENALTY:
        action->penalty = (fi_penalty_kind)fi_read_choice(
            document, fi_read_required(document, map, "penalty"), FI_PENALTY_WORDS, 0);
        action->why = fi_read_line(document, fi_node_get(map, "why"));
        break;
    case FI_DID_SET:
        action->settings = fi_settings_read(document, fi_read_required(document, map, "settings"));
        break;
    default: break;
    }
}

fi_event_action fi_event_action_read(const fi_context *context, fi_document *document,
                                     const fi_node *map)
{
    fi_read_map(document, map, ACTION_KEYS);
    fi_event_action action = {
        (fi_event_action_kind)fi_read_choice(document, fi_read_required(document, map, "do"),
                                             ACTION_WORDS, 0),
        fi_require_line(document, map, "time"),
        read_flag(document, map, "joined"),
        .address = fi_read_line(document, fi_node_get(map, "address")),
        .table = read_count(document, map, "table", FI_LAST_TABLE),
    };
    if (action.kind < FI_DID_PAIR)
        action.player =
            read_index(document, fi_read_required(document, map, "player"), FI_MOST_PLAYERS);
    if (action.kind >= FI_DID_SEAT && action.kind <= FI_DID_PAIR)
        action.round =
            read_index(document, fi_read_required(document, map, "round"), FI_MOST_EVENT_ROUNDS);
    if (action.kind == FI_DID_FORMAT)
        action.format = fi_read_embedded_format(context, document, map);
    read_details(document, map, &action);
    return action;
}
