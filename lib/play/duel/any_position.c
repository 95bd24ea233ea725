/* What the positions of every game have in common: their frame, their reply, and `expect`. */
#include "play/duel/live_game.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { NEWEST_VERSION = 1 };

#define KEYS                                                                                       \
    "version round active seats moves format cards rules ruling expect state winners legal "       \
    "unplayed illegal players seed set effects "

bool fi_position_check_version(fi_document *document, const fi_node *root)
{
    if (!root || root->kind == FI_NODE_NULL)
        return fi_document_fail(document, 0, "the position is empty; it needs at least \"seats\"");
    fi_read_version(document, root, NEWEST_VERSION);
    return !document->failed;
}

bool fi_position_read(fi_position *position, fi_document *document, const fi_node *root,
                      const fi_format *format, const fi_effects *effects)
{
    const fi_engine *engine = fi_engine_for(&effects->cards);
    *position = (fi_position){.document = document, .root = root, .effects = effects};
    if (!fi_position_check_version(document, root) ||
        !fi_read_map(document, root,
                     fi_arena_print(document->arena, KEYS "%s", engine->position_keys)) ||
        !engine->read_position(position, format))
        return false;
    engine->seed(position->game,
                 fi_dice_of(fi_read_text(document, fi_node_get(root, "seed"), ""), "chance"));
    return !document->failed;
}

bool fi_position_play(fi_position *position, bool settles, fi_move_log *log, fi_refusal *refusal)
{
    *refusal = (fi_refusal){0};
    return fi_engine_of(position->game)->play_position(position, settles, log, refusal);
}

void fi_entry_play(fi_game *game, const fi_play_entry *entry)
{
    fi_engine_of(game)->play(game, entry);
}

void fi_move_log_play(fi_move_log *log, fi_game *game, fi_play_entry entry)
{
    if (log)
        FI_PUSH(log->arena, log->items, log->count) = entry;
    fi_entry_play(game, &entry);
}

json_t *fi_json_position(fi_arena *scratch, const fi_game *game, const fi_names *unplayed,
                         const fi_refusal *refusal)
{
    const fi_engine *engine = fi_engine_of(game);
    const fi_standing standing = engine->standing(game);
    const bool is_over = standing.decider < 0;
    const int most_moves = engine->move_room(engine->rules(game));
    fi_move *moves = FI_NEW(scratch, fi_move, (size_t)most_moves);
    json_t *map = engine->board_json(scratch, game), *winners = json_array(), *legal = json_array();
    for (int seat = 0; is_over && seat < engine->rules(game)->seat_count; seat++)
        if (engine->ending(game, seat) == FI_ENDS_WON)
            json_array_append_new(winners, json_integer(seat + 1));
    for (int i = 0, count = engine->moves(game, moves, most_moves); i < count; i++)
        json_array_append_new(
            legal,
            engine->whole_move_json(
                game, &(fi_play_entry){standing.decider, (int)moves[i].kind, .move = moves[i]}));
    json_object_update_new(map, json_pack("{ss so so so}", "state",
                                          standing.is_drawn ? "drawn"
                                          : is_over         ? "won"
                                                            : "playing",
                                          "winners", winners, "legal", legal, "unplayed",
                                          fi_json_names(unplayed)));
    if (refusal->move)
        json_object_set_new(map, "illegal",
                            json_pack("{sI si ss so}", "move", (json_int_t)refusal->move, "line",
                                      refusal->line, "rule", refusal->rule, "message",
                                      fi_json_text(refusal->message)));
    return map;
}

json_t *fi_json_moves(fi_arena *scratch, const fi_game *start, const fi_move_log *log, size_t first)
{
    json_t *moves = json_array();
    fi_game *game = fi_game_after(scratch, start, log, first);
    for (size_t i = first; i < log->count; i++) {
        json_array_append_new(moves, fi_engine_of(game)->move_json(game, &log->items[i]));
        fi_entry_play(game, &log->items[i]);
    }
    return moves;
}

json_t *fi_json_game_so_far(fi_arena *scratch, const fi_live_game *live)
{
    const fi_engine *engine = fi_engine_of(live->start);
    json_t *map = engine->board_json(scratch, live->start), *players = json_array();
    for (const fi_player *player = live->players;
         player < live->players + engine->rules(live->start)->seat_count; player++)
        json_array_append_new(players,
                              json_pack("{so ss*}", "name", fi_json_text(player->name), "bot",
                                        player->is_person ? NULL : fi_bot_name(player->bot)));
    json_object_update_new(map, json_pack("{so so so}", "players", players, "seed",
                                          fi_json_text(live->seed), "moves",
                                          fi_json_moves(scratch, live->start, &live->log, 0)));
    return map;
}

/* A card on the grid may be expected by its name alone. */
static bool is_same_value(const fi_node *expected, const json_t *found, const char *written)
{
    if (expected->kind == FI_NODE_NULL)
        return !found || json_is_null(found);
    if (expected->kind != FI_NODE_TEXT)
        return expected->kind == FI_NODE_MAP
                   ? json_is_object(found)
                   : (!found || json_is_array(found)) && json_array_size(found) == expected->count;
    const char *text =
        json_string_value(json_is_object(found) ? json_object_get(found, "name") : found);
    return !strcmp(expected->text, text ? text : written);
}

bool fi_position_meets(fi_document *document, const fi_node *expected, const json_t *position)
{
    char *written = position ? json_dumps(position, JSON_ENCODE_ANY | JSON_COMPACT) : NULL;
    if (!is_same_value(expected, position, written ? written : "nothing"))
        fi_document_fail(document, expected->line, "%s is %.300s, which is not what was expected",
                         expected->key ? fi_arena_print(document->arena, "\"%s\"", expected->key)
                                       : "an item",
                         written ? written : "not there");
    free(written);
    for (size_t i = 0; i < expected->count && !document->failed; i++) {
        const fi_node *part = &expected->items[i];
        fi_position_meets(document, part,
                          part->key ? json_object_get(position, part->key)
                                    : json_array_get(position, i));
    }
    return !document->failed;
}
