/* The reply of `arsenal/UUID`, as an item of arsenals.yaml. */
#include "base/text/text.h"
#include "cards/sync/private.h"

#include <jansson.h>
#include <string.h>

#define LEFT_OUT "that arsenal is left out"

/* NULL unless it is one of the game's. */
static const char *read_format(fi_sync *sync, fi_reply *reply, const fi_node *node)
{
    const char *name[FI_LANGUAGES];
    fi_reply_lines(reply, fi_node_get(node, "name") ? fi_node_get(node, "name") : node, name);
    const char *slug = fi_text_slug(sync->arena, fi_slice_of(name[FI_ENGLISH]));
    fi_error unknown;
    const fi_format *format = *slug ? fi_context_named_format(&sync->bundle, slug, &unknown) : NULL;
    return format && !strcmp(format->set->game, sync->game->game) ? slug : NULL;
}

/* A card that the set lacks keeps its line, if need be under a name that says what it is. */
static const char *read_card_name(fi_sync *sync, fi_reply *reply, const fi_node *map, size_t place)
{
    const fi_slice uuid = fi_slice_of(fi_reply_line(reply, fi_node_get(map, "uuid")));
    fi_sync_go_on(sync, reply, NULL, "that card goes by its name");
    const fi_card *card = fi_index_find(&sync->cards_by_uuid, uuid);
    if (card)
        return card->name[FI_ENGLISH];
    const char *names[FI_LANGUAGES];
    fi_reply_lines(reply, fi_node_get(map, "name"), names);
    fi_sync_go_on(sync, reply, NULL, "that name is not used");
    const char *name = names[FI_ENGLISH];
    const char *key = fi_text_key(sync->arena, fi_slice_of(name));
    if (!*key || strlen(name) > FI_LONGEST_NAME) {
        name = fi_arena_print(sync->arena, "Unnamed card %zu", place + 1);
        sync->set.complete = false;
    }
    if (!fi_index_find(&sync->cards_by_key, fi_slice_of(key)))
        fi_sync_warn_odd(sync, "%s has \"%s\", which is not among the cards", reply->document.file,
                         name);
    return name;
}

static void add_line(json_t *zone, const char *name, int count)
{
    if (count > 0)
        json_array_append_new(zone, json_pack("{ss si}", "name", name, "count", count));
}

/* Whether all were read. Less one of its lines, an arsenal would get a wrong verdict. */
static bool read_cards(fi_sync *sync, fi_reply *reply, const fi_node *cards, json_t *arsenal)
{
    fi_faults faults = {0};
    const size_t count = fi_reply_list(reply, cards);
    for (size_t i = 0; i < count; i++) {
        const fi_node *amount =
            fi_reply_object(reply, fi_reply_need(reply, &cards->items[i], "amount"));
        const int copies =
            amount ? fi_reply_number(reply, fi_reply_need(reply, amount, "main")) : 0;
        const int reserves = fi_reply_number(reply, fi_node_get(amount, "reserves"));
        if (!fi_sync_go_on(sync, reply, &faults, LEFT_OUT) || (copies <= 0 && reserves <= 0))
            continue;
        const char *name = read_card_name(sync, reply, &cards->items[i], i);
        add_line(json_object_get(arsenal, "cards"), name, copies);
        add_line(json_object_get(arsenal, "reserves"), name, reserves);
    }
    return !fi_faults_refuse(&faults, reply, count, count - faults.count) && !faults.count;
}

/* @name must lead to one arsenal. */
static void make_name_unique(fi_arena *arena, fi_index *names, const char *given, json_t *arsenal)
{
    const char *name = given;
    for (int number = 2;; number++) {
        const char *key = fi_text_key(arena, fi_slice_of(name));
        if (*key && !fi_index_add(names, arena, fi_slice_of(key), given))
            return;
        name = fi_arena_print(arena, "%s (%d)", given, number);
        json_object_set_new(arsenal, "name", json_string(name));
        json_object_del(arsenal, "name_fr");
    }
}

/* What the site says about playing it. */
static void add_about(fi_sync *sync, fi_reply *reply, const fi_node *map, json_t *arsenal)
{
    static const char *const keys[][2] = {{"playstyle", "playstyle"},
                                          {"difficulty", "difficulty"},
                                          {"strategy_summary", "summary"},
                                          {"game_plan", "plan"},
                                          {"reserves_game_plan", "reserves_plan"},
                                          {"extra_text", "notes"}};
    json_t *about = json_object();
    for (size_t i = 0; i < FI_COUNT(keys); i++) {
        const fi_node *node = fi_node_get(map, keys[i][0]);
        const char *texts[FI_LANGUAGES];
        fi_reply_texts(reply, fi_node_get(node, "name") ? fi_node_get(node, "name") : node, texts);
        if (fi_sync_go_on(sync, reply, NULL, "that is left out of the arsenal"))
            json_object_update_new(about,
                                   json_pack("{ss* ss*}", keys[i][1], texts[FI_ENGLISH],
                                             fi_arena_print(sync->arena, "%s_fr", keys[i][1]),
                                             texts[FI_FRENCH]));
    }
    if (json_object_size(about))
        json_object_set(arsenal, "about", about);
    json_decref(about);
}

void fi_sync_read_arsenal(fi_sync *sync, fi_reply *reply, const char *uuid, fi_index *names)
{
    const fi_node *map = fi_node_get(reply->root, "arsenal");
    if (!map)
        fi_reply_refuse(reply, reply->root, "arsenal", "an object");
    const fi_node *cards = fi_reply_need(reply, map, "cards");
    if (reply->document.failed)
        return;
    const char *name[FI_LANGUAGES];
    fi_reply_lines(reply, fi_node_get(map, "name"), name);
    if (!name[FI_ENGLISH])
        fi_reply_refuse(reply, map, "name", "a name in \"en\" or \"fr\"");
    const char *format = read_format(sync, reply, fi_node_get(map, "format"));
    if (!fi_sync_go_on(sync, reply, NULL, LEFT_OUT))
        return;
    json_t *arsenal =
        json_pack("{ss ss* ss ss* s[] s[]}", "name", name[FI_ENGLISH], "name_fr", name[FI_FRENCH],
                  "uuid", uuid, "format", format, "cards", "reserves");
    if (read_cards(sync, reply, cards, arsenal)) {
        make_name_unique(sync->arena, names, name[FI_ENGLISH], arsenal);
        add_about(sync, reply, map, arsenal);
        json_array_append(sync->arsenals, arsenal);
    }
    json_decref(arsenal);
}
