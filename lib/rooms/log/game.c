#include "rooms/log/game.h"

#include "base/core/file.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/log/embed.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

enum { PRIVATE_MODE = 0600 };

static const fi_node *as_position(const fi_room *room)
{
    const fi_node *setup = room->setup;
    fi_node *position = FI_NEW(room->arena, fi_node, 1), *keys = NULL, *moves = NULL;
    size_t count = 0;
    for (size_t i = 0; i < room->count; i++)
        if (fi_room_stands(room, i))
            FI_PUSH(room->arena, moves, count) = *room->log[i].node;
    *position = (fi_node){FI_NODE_MAP, .line = setup->line};
    for (size_t i = 0; i < setup->count; i++)
        FI_PUSH(room->arena, keys, position->count) = setup->items[i];
    FI_PUSH(room->arena, keys, position->count) =
        (fi_node){FI_NODE_LIST, setup->line, "moves", .items = moves, .count = count};
    position->items = keys;
    return position;
}

/* A position, or a game of version 1, leaves the room without a setup. */
static bool open_room(fi_room *room, bool to_change, fi_error *error)
{
    return fi_room_load(room, to_change, error) &&
           (fi_room_kind_of_text(fi_text_decode(room->arena, room->stored)) != FI_ROOM_GAME ||
            (fi_room_read(room, error) && fi_room_check(room, error)));
}

const fi_node *fi_saved_game_read(fi_saved_game *saved, fi_document *document)
{
    fi_room room = fi_room_new(document->arena, FI_ROOM_GAME, document->file);
    document->failed = !open_room(&room, false, document->error);
    saved->path = room.path;
    snprintf(saved->seal, sizeof saved->seal, "%s", room.seal);
    if (document->failed || room.setup)
        return document->failed ? NULL : as_position(&room);
    const fi_slice text = fi_document_unpaste(room.arena, fi_text_decode(room.arena, room.stored));
    return fi_path_has_extension(room.path, ".json") ? fi_document_parse_json(document, text)
                                                     : fi_document_parse_yaml(document, text);
}

/* The cards as they are now, which neither a later sync nor a later grammar must change. */
static void embed_cards(fi_arena *arena, json_t *setup, const fi_effects *effects)
{
    const fi_cardset *set = effects->cards.set;
    const fi_engine *engine = fi_engine_for(&effects->cards);
    json_t *embedded = fi_json_set_without_cards(set), *cards = json_array(),
           *effect_list = json_array();
    for (size_t i = 0; i < set->count; i++) {
        json_array_append_new(cards, fi_json_card(set, &set->cards[i]));
        json_array_append_new(effect_list, engine->entry_json(arena, effects, (int)i));
    }
    json_object_set_new(embedded, "cards", cards);
    json_object_set_new(setup, "set", embedded);
    json_object_set_new(setup, "effects",
                        json_pack("{si so so*}", "version", 1, "cards", effect_list, "board",
                                  engine->settings_json ? engine->settings_json(effects) : NULL));
}

static bool is_logged_as(const fi_room *room, size_t position, const json_t *move)
{
    json_t *logged = json_copy(json_array_get(json_object_get(room->json, "log"), position));
    json_object_del(logged, "seal");
    const bool is_same = json_equal(logged, move);
    json_decref(logged);
    return is_same;
}

/* Makes the actions that stand just these moves. */
static void follow(fi_room *room, const json_t *moves)
{
    size_t kept = 0, position = 0;
    for (; position < room->standing; position++) {
        if (!fi_room_stands(room, position))
            continue;
        if (!is_logged_as(room, position, json_array_get(moves, kept)))
            break;
        kept++;
    }
    while (room->standing > position)
        fi_room_append(room, json_pack("{ss}", "do", "undo"));
    for (size_t i = kept; i < json_array_size(moves); i++)
        fi_room_append(room, json_incref(json_array_get(moves, i)));
}

static bool catch_up(fi_room *room, const fi_live_game *live, fi_error *error)
{
    fi_document document = {.arena = room->arena, .file = room->path, .error = error};
    json_t *game = fi_json_game_so_far(room->arena, live),
           *moves = json_incref(json_object_get(game, "moves"));
    if (!room->setup) {
        json_object_del(game, "version");
        json_object_del(game, "moves");
        embed_cards(room->arena, game, live->effects);
        fi_room_begin(room, &document, json_incref(game), NULL);
    }
    follow(room, moves);
    json_decref(moves);
    json_decref(game);
    return !document.failed;
}

bool fi_saved_game_save(fi_saved_game *saved, bool is_new, const fi_live_game *live,
                        fi_error *error)
{
    fi_arena arena = {0};
    fi_room room = fi_room_new(&arena, FI_ROOM_GAME, saved->path);
    const bool is_saved =
        (is_new || open_room(&room, true, error)) &&
        (!strcmp(room.seal, saved->seal) ||
         fi_fail(error,
                 _("%s has been changed by another program meanwhile; open it again, or save under "
                   "another name"),
                 room.path)) &&
        catch_up(&room, live, error) &&
        (is_new ? fi_room_create(&room, PRIVATE_MODE, error) : fi_room_save(&room, error));
    /* Without a move to log, a position has stayed as it was. */
    if (is_saved && (is_new || room.count))
        snprintf(saved->seal, sizeof saved->seal, "%s", room.seal);
    fi_room_close(&room);
    fi_arena_release(&arena);
    return is_saved;
}
