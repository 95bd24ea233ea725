#include "rooms/log/kept_game.h"

#include "base/core/file.h"
#include "base/core/language.h"
#include "rooms/log/private.h"

#include <fcntl.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

static bool replay(fi_kept_game *kept, fi_saved_game *saved, const char *path, fi_error *error)
{
    fi_document *document = FI_NEW(&kept->arena, fi_document, 1);
    *document = (fi_document){.arena = &kept->arena, .file = path, .error = error};
    fi_position *position = &kept->position;
    const fi_player *players =
        fi_saved_game_open(saved, position, &kept->context, document, &(fi_position_options){0});
    if (!players)
        return false;
    fi_live_game_start(&kept->live, &kept->arena, &kept->scratch, position->effects, position->game,
                       players, fi_read_text(document, fi_node_get(position->root, "seed"), ""));
    fi_refusal refusal;
    const bool is_played = fi_position_play(position, false, &kept->live.log, &refusal);
    position->document = NULL;
    return is_played && (!refusal.move || fi_fail(error, _("%s:%d: move %zu is illegal: %s"), path,
                                                  refusal.line, refusal.move, refusal.message));
}

/* The file is written as it would be now, so that it only has to be added to. */
static bool take_log(fi_kept_game *kept, const fi_saved_game *saved, fi_error *error)
{
    fi_room stored = fi_room_new(&kept->scratch, FI_ROOM_GAME, saved->path);
    if (!fi_room_open(&stored, true, error))
        return false;
    const fi_slice text = fi_room_text(&stored);
    const bool is_taken =
        (!strcmp(stored.seal, saved->seal) ||
         fi_fail(error, _("%s has been changed by another program meanwhile"), saved->path)) &&
        ((text.length == stored.stored.length &&
          !memcmp(text.data, stored.stored.data, text.length)) ||
         fi_file_replace(saved->path, text, error));
    fi_buffer_add(&kept->text, text);
    kept->room = fi_room_new(&kept->arena, FI_ROOM_GAME, saved->path);
    kept->room.commitment = kept->room.seal =
        fi_arena_copy(&kept->arena, fi_slice_of(stored.commitment));
    kept->room.json = json_pack("{s[]}", "log");
    for (size_t i = 0; i < stored.count; i++)
        fi_room_append(&kept->room,
                       json_incref(json_array_get(json_object_get(stored.json, "log"), i)));
    kept->saved_moves = kept->live.log.count;
    fi_room_close(&stored);
    return is_taken;
}

bool fi_kept_game_open(fi_kept_game *kept, const char *data_folder, const char *path,
                       fi_error *error)
{
    fi_saved_game saved;
    *kept = (fi_kept_game){.room.lock = -1};
    fi_context_init(&kept->context, data_folder);
    kept->context.cards = NULL;
    if (!replay(kept, &saved, fi_arena_copy(&kept->arena, fi_slice_of(path)), error))
        return false;
    fi_narrator_take(&kept->live.narrator);
    const bool is_logged =
        *saved.seal && fi_node_get(kept->position.root, "moves")->count == kept->live.log.count;
    return (is_logged || fi_saved_game_save(&saved, false, &kept->live, error)) &&
           take_log(kept, &saved, error);
}

void fi_kept_game_close(fi_kept_game *kept)
{
    fi_buffer_release(&kept->live.narrator.text);
    fi_buffer_release(&kept->text);
    fi_room_close(&kept->room);
    fi_context_release(&kept->context);
    fi_arena_release(&kept->scratch);
    fi_arena_release(&kept->arena);
}

/* The last seal rests on all before it. */
bool fi_kept_game_is_current(const fi_kept_game *kept)
{
    /* The commitment stands at the start, and the last seal at the end. */
    enum { END_BYTES = 128 };
    char end[END_BYTES + 1];
    const size_t start = kept->text.length - END_BYTES;
    const int file = open(kept->room.path, O_RDONLY | O_CLOEXEC);
    const bool is_same = file >= 0 && pread(file, end, sizeof end, (off_t)start) == END_BYTES &&
                         !memcmp(end, kept->text.data + start, END_BYTES) &&
                         pread(file, end, END_BYTES, 0) == END_BYTES &&
                         !memcmp(end, kept->text.data, END_BYTES);
    if (file >= 0)
        close(file);
    return is_same;
}

static void log_action(fi_kept_game *kept, json_t *action)
{
    kept->text.length -= strlen(kept->room.count ? "\n]}\n" : "]}\n");
    fi_buffer_text(&kept->text, kept->room.count ? ",\n" : "\n");
    fi_room_append(&kept->room, action);
    fi_json_write(&kept->text, action);
    fi_buffer_text(&kept->text, "\n]}\n");
}

bool fi_kept_game_save(fi_kept_game *kept, fi_error *error)
{
    fi_live_game *live = &kept->live;
    const char *path = kept->room.path;
    fi_narrator_take(&live->narrator);
    if (live->untouched == kept->saved_moves && live->log.count == kept->saved_moves)
        return true;
    const int lock = fi_file_lock(path, error);
    bool is_saved =
        lock >= 0 && (fi_kept_game_is_current(kept) ||
                      fi_fail(error, _("%s has been changed by another program meanwhile"), path));
    for (; kept->saved_moves > live->untouched; kept->saved_moves--)
        log_action(kept, json_pack("{ss}", "do", "undo"));
    json_t *moves = fi_json_moves(&kept->scratch, live->start, &live->log, kept->saved_moves);
    for (size_t i = 0; i < json_array_size(moves); i++)
        log_action(kept, json_incref(json_array_get(moves, i)));
    json_decref(moves);
    kept->saved_moves = live->untouched = live->log.count;
    is_saved = is_saved && fi_file_replace(path, fi_buffer_slice(&kept->text), error);
    fi_file_unlock(lock);
    return is_saved;
}
