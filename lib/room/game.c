#include "room/game.h"

#include "room/embed.h"

#include <fi/file.h>
#include <fi/text.h>

#include <jansson.h>

enum { PRIVATE_MODE = 0600 };

typedef struct {
    const fi_room *room;
    fi_node *position;
} reading;

static void read_as_position(void *state, fi_document *document)
{
    reading *into = state;
    const fi_room *room = into->room;
    const fi_node *setup = room->setup.node;
    fi_node *moves = FI_NEW(room->arena, fi_node, room->count + 1),
            *keys = FI_NEW(room->arena, fi_node, setup->count + 1);
    size_t count = 0;
    for (size_t i = 0; i < room->count; i++)
        if (fi_room_stands(room, i))
            moves[count++] = *room->log[i].node;
    for (size_t i = 0; i < setup->count; i++)
        keys[i] = setup->items[i];
    keys[setup->count] = (fi_node){FI_NODE_LIST, setup->line, "moves", NULL, moves, .count = count};
    fi_read_required(document, setup, "set");
    *into->position = *setup;
    into->position->items = keys;
    into->position->count++;
}

const fi_node *fi_saved_game_open(fi_room *room, fi_document *document)
{
    *room = fi_room_new(document->arena, FI_ROOM_GAME, document->file);
    document->failed = !fi_file_read(room->arena, room->path, FI_MAX_SET_BYTES, "a position",
                                     &room->stored, document->error);
    if (document->failed)
        return NULL;
    const fi_slice text = fi_text_decode(room->arena, room->stored);
    if (fi_room_kind_of_text(text) != FI_ROOM_GAME)
        return (fi_path_has_extension(room->path, ".json")
                    ? fi_document_parse_json
                    : fi_document_parse_yaml)(document, fi_document_unpaste(room->arena, text));
    reading into = {room, FI_NEW(room->arena, fi_node, 1)};
    const bool is_read = fi_room_read(room, read_as_position, &into, document->error);
    document->failed = !fi_room_check(room, document->error) || !is_read;
    return document->failed ? NULL : into.position;
}

/* The cards as they are now, which a later sync must not change. */
static void embed_cards(json_t *setup, const fi_effects *effects)
{
    const fi_cardset *set = effects->cards.set;
    json_t *embedded = fi_json_set_without_cards(set), *cards = json_array(),
           *entries = json_array();
    for (size_t i = 0; i < set->count; i++) {
        json_array_append_new(cards, fi_json_card(set, &set->cards[i]));
        if (effects->coverage[i].entry)
            json_array_append_new(entries, fi_json_node(effects->coverage[i].entry));
    }
    json_object_set_new(embedded, "cards", cards);
    json_object_set_new(setup, "set", embedded);
    json_object_set_new(setup, "effects", json_pack("{si so}", "version", 1, "cards", entries));
}

static bool is_logged_as(const fi_room_action *action, const json_t *move)
{
    json_t *logged = json_loadb(action->text.data, action->text.length, 0, NULL);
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
        if (!is_logged_as(&room->log[position], json_array_get(moves, kept)))
            break;
        kept++;
    }
    while (room->standing > position)
        fi_room_append(room, json_pack("{ss}", "do", "undo"));
    for (size_t i = kept; i < json_array_size(moves); i++)
        fi_room_append(room, json_incref(json_array_get(moves, i)));
}

/* A game of version 1 has no setup yet, like a new one. */
static bool catch_up(fi_room *room, const fi_live_game *live, fi_error *error)
{
    fi_arena scratch = {0};
    fi_document document = {.arena = room->arena, .file = room->path, .error = error};
    json_t *game = fi_json_game_so_far(&scratch, live),
           *moves = json_incref(json_object_get(game, "moves"));
    if (!room->setup.node) {
        json_object_del(game, "version");
        json_object_del(game, "moves");
        embed_cards(game, live->effects);
        fi_room_begin(room, &document, json_incref(game));
    }
    follow(room, moves);
    json_decref(moves);
    json_decref(game);
    fi_arena_release(&scratch);
    return !document.failed;
}

bool fi_saved_game_create(fi_room *room, const fi_live_game *live, fi_error *error)
{
    return catch_up(room, live, error) && fi_room_create(room, PRIVATE_MODE, error);
}

bool fi_saved_game_save(fi_room *room, const fi_live_game *live, fi_error *error)
{
    if (!catch_up(room, live, error))
        return false;
    const bool is_saved = room->saved == room->count ||
                          (fi_room_lock_again(room, error) && fi_room_save(room, error));
    fi_room_close(room);
    return is_saved;
}
