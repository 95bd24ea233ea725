/* Reading a served room and its notes, and changing them. */
#include "serve/served_room.h"

#include "base/core/file.h"
#include "base/core/language.h"
#include "base/core/system.h"
#include "serve/served_game.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

int64_t fi_web_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void release(fi_web_reading *state)
{
    if (state->room)
        fi_room_close(state->room);
    json_decref(state->notes);
    json_decref(state->notes_as_read);
    fi_arena_release(&state->arena);
    *state = (fi_web_reading){0};
}

static bool read_room(const fi_served_room *served, fi_web_reading *state, bool to_change,
                      fi_error *error)
{
    if (served->kind == FI_ROOM_GAME)
        return (state->commitment = fi_room_commitment_of_file(&state->arena, served->path)) ||
               fi_fail(error, _("%s is no longer a saved game"), fi_path_name(served->path));
    if (served->kind == FI_ROOM_DRAFT)
        state->draft =
            fi_draft_open_in(served->context, &state->arena, served->path, to_change, error);
    else
        state->event =
            fi_event_open(served->context, &state->arena, served->path, to_change, error);
    state->room = state->draft   ? fi_draft_room(state->draft)
                  : state->event ? &state->event->room
                                 : NULL;
    state->commitment = state->room ? state->room->commitment : NULL;
    return state->room;
}

static bool is_same_room(const fi_served_room *served, const fi_web_reading *state)
{
    return served->kind == FI_ROOM_GAME ? fi_notes_are_for(state->notes, state->commitment)
                                        : !strcmp(state->commitment, served->commitment);
}

static bool read_files(const fi_served_room *served, fi_web_reading *state, bool to_change,
                       fi_error *error)
{
    state->notes = fi_notes_read(served->notes_path, error);
    return state->notes && read_room(served, state, to_change, error) &&
           (is_same_room(served, state) ||
            fi_fail(error, _("%s has been replaced by another; start the server again"),
                    fi_path_name(served->path)));
}

bool fi_file_has_changed(const char *path, struct stat *before)
{
    struct stat now = {0};
    stat(path, &now);
    const bool is_same = now.st_ino == before->st_ino && now.st_size == before->st_size &&
                         fi_system_change_time(&now) == fi_system_change_time(before);
    *before = now;
    return !is_same;
}

static void discard(fi_web_reading *state)
{
    if (state)
        release(state);
    free(state);
}

static bool differ_only_in_reports(json_t *one, json_t *other)
{
    json_t *rests[] = {json_copy(one), json_copy(other)};
    json_object_del(rests[0], "reports");
    json_object_del(rests[1], "reports");
    const bool is_same = json_equal(rests[0], rests[1]);
    json_decref(rests[0]);
    json_decref(rests[1]);
    return is_same;
}

/* A report concerns one table, so the room is kept and few pages are woken. Each view that is made
 * uses up some of the reading's arena, so that is not kept for ever. */
static bool take_reports(fi_served_room *served)
{
    enum { MOST_USES = 200 };
    fi_web_reading *state = served->state;
    if (*served->fault.message || !state || !state->event || state->uses++ >= MOST_USES)
        return false;
    json_t *before = state->notes, *notes = fi_notes_read(served->notes_path, &(fi_error){0});
    if (!notes || !differ_only_in_reports(before, notes)) {
        json_decref(notes);
        return false;
    }
    state->notes = notes;
    fi_views_outdate_reports(served);
    for (fi_watcher *one = served->watchers; one; one = one->next)
        if (fi_web_has_new_report(state, json_object_get(before, "reports"), one->visitor))
            pthread_cond_signal(&one->woken);
    json_decref(before);
    return true;
}

static void wake_all(const fi_served_room *served)
{
    for (fi_watcher *one = served->watchers; one; one = one->next)
        pthread_cond_signal(&one->woken);
}

void fi_served_room_fail(fi_served_room *served, const fi_error *error)
{
    served->fault = *error;
    served->version++;
    wake_all(served);
}

void fi_served_room_refresh(fi_served_room *served)
{
    const bool is_file_new = fi_file_has_changed(served->path, &served->files[0]);
    if (!fi_file_has_changed(served->notes_path, &served->files[1]) && !is_file_new)
        return;
    served->version++;
    if (!is_file_new && take_reports(served))
        return;
    fi_web_reading *fresh = fi_memory_resize(NULL, 1, sizeof *fresh);
    *fresh = (fi_web_reading){0};
    if (read_files(served, fresh, false, &served->fault)) {
        discard(served->state);
        served->state = fresh;
        served->fault.message[0] = '\0';
        fi_views_forget(served);
        fi_served_room_wind_clocks(served);
    } else {
        served->is_replaced = fresh->commitment && !is_same_room(served, fresh);
        discard(fresh);
    }
    wake_all(served);
}

static void unlock(fi_served_room *served, fi_web_reading *state)
{
    fi_file_unlock(state->notes_lock);
    release(state);
    pthread_mutex_unlock(&served->changing);
}

bool fi_served_room_begin(fi_served_room *served, fi_web_reading *state, fi_error *error)
{
    pthread_mutex_lock(&served->changing);
    *state = (fi_web_reading){.notes_lock = fi_file_lock(served->notes_path, error)};
    const bool is_read = state->notes_lock >= 0 && read_files(served, state, true, error);
    state->notes_as_read = json_deep_copy(state->notes);
    if (is_read && (served->kind != FI_ROOM_GAME || fi_served_game_load(served, state, error)))
        return true;
    unlock(served, state);
    return false;
}

/* The room goes first: notes that a kill leaves behind it are only out of date. */
static bool save(fi_served_room *served, fi_web_reading *state, fi_error *error)
{
    return (state->game ? fi_served_game_save(served, state, error)
                        : fi_room_save(state->room, error)) &&
           (json_equal(state->notes, state->notes_as_read) ||
            fi_notes_save(served->notes_path, state->notes, error));
}

static void catch_up(fi_served_room *served, bool has_new_notes)
{
    pthread_mutex_lock(&served->lock);
    /* A new token leaves the size as it was, and the file's time may be too coarse to tell. */
    if (has_new_notes)
        served->files[1] = (struct stat){0};
    fi_served_room_refresh(served);
    pthread_mutex_unlock(&served->lock);
}

bool fi_served_room_end(fi_served_room *served, fi_web_reading *state, bool saves, fi_error *error)
{
    const bool is_done = !saves || save(served, state, error);
    const bool has_new_notes = !json_equal(state->notes, state->notes_as_read);
    unlock(served, state);
    catch_up(served, has_new_notes);
    return is_done;
}

bool fi_served_room_note(fi_served_room *served, bool (*change)(void *data, fi_web_reading *state),
                         void *data, fi_error *error)
{
    pthread_mutex_lock(&served->changing);
    fi_web_reading own = {.notes_lock = fi_file_lock(served->notes_path, error)};
    pthread_mutex_lock(&served->lock);
    fi_served_room_refresh(served);
    const bool is_whole = own.notes_lock >= 0 &&
                          (!*served->fault.message || fi_fail(error, "%s", served->fault.message));
    fi_web_reading lent = *served->state;
    own.notes = lent.notes = json_copy(lent.notes);
    json_object_set_new(own.notes, "reports", json_copy(fi_notes_part(own.notes, "reports")));
    const bool saves = is_whole && change(data, &lent);
    pthread_mutex_unlock(&served->lock);
    const bool is_done =
        is_whole && (!saves || fi_notes_save(served->notes_path, own.notes, error));
    unlock(served, &own);
    catch_up(served, saves);
    return is_done;
}

void fi_web_make_tokens(fi_web_reading *state)
{
    fi_notes_token(state->notes, (fi_visitor){FI_HOST, 0}, false);
    for (int seat = 0; fi_web_is_present(state, (fi_visitor){FI_SEAT, seat}); seat++)
        fi_notes_token(state->notes, (fi_visitor){FI_SEAT, seat}, false);
    if (!state->draft)
        fi_notes_token(state->notes, (fi_visitor){FI_GUEST, 0}, false);
    for (int id = 0; state->event && (size_t)id < state->event->action_count; id++)
        if (fi_player_of_id(state->event, id) != FI_NONE)
            fi_notes_token(state->notes, (fi_visitor){FI_ENTRANT, id}, false);
}

/* A clock that is new waits for the host, so that it does not run while people find their links.
 * A restart with the same option leaves what the host has set since. */
static void set_clock(fi_web_reading *state, int seconds)
{
    const json_t *before = json_object_get(state->notes, "clock_option");
    if (before && json_integer_value(before) == seconds)
        return;
    json_object_set_new(state->notes, "clock_option", json_integer(seconds));
    if (seconds && !json_integer_value(json_object_get(state->notes, "clock")) &&
        fi_draft_pause(state->draft, true, &(fi_error){0}))
        json_object_set_new(state->notes, "started", json_false());
    json_object_set_new(state->notes, "clock", json_integer(seconds));
}

/* Notes of release 1.1 have the pause and the finished arsenals, which belong in the draft. */
static void move_notes_to_draft(fi_web_reading *state)
{
    if (json_is_true(json_object_get(state->notes, "paused")))
        fi_draft_pause(state->draft, true, &(fi_error){0});
    json_object_del(state->notes, "paused");
    for (int seat = 0; seat < fi_draft_get_status(state->draft).rules.seats; seat++) {
        const fi_list *list = fi_web_saved_arsenal(state, &state->arena, seat);
        if (list)
            fi_web_save_arsenal(state, seat, list, &(fi_error){0});
    }
}

/* Only opening it makes a game of version 1 version 2, which has a commitment. */
static bool bring_game_up_to_date(const fi_served_room *served, fi_error *error)
{
    fi_kept_game kept;
    const bool is_open =
        fi_kept_game_open(&kept, served->context->data_folder, served->path, error);
    fi_kept_game_close(&kept);
    return is_open;
}

/* A game that has been served before is not loaded until someone comes to it. */
static bool prepare_game(fi_served_room *served, fi_error *error)
{
    fi_arena *arena = &served->arena;
    if (!fi_room_commitment_of_file(arena, served->path) && !bring_game_up_to_date(served, error))
        return false;
    served->commitment = fi_room_commitment_of_file(arena, served->path);
    if (!served->commitment)
        return fi_fail(error, _("%s is no longer a saved game"), served->path);
    if (!fi_notes_prepare(served->notes_path, served->commitment, error))
        return false;
    fi_served_room_refresh(served);
    if (!served->state)
        return fi_fail(error, "%s", served->fault.message);
    served->key = fi_arena_copy(
        arena, fi_slice_of(json_string_value(json_object_get(served->state->notes, "key"))));
    fi_web_reading state;
    if (json_object_size(json_object_get(served->state->notes, "tokens")))
        return true;
    if (!fi_served_room_begin(served, &state, error))
        return false;
    fi_web_make_tokens(&state);
    return fi_served_room_end(served, &state, true, error);
}

static bool prepare(fi_served_room *served, int clock, fi_error *error)
{
    fi_arena *arena = &served->arena;
    fi_web_reading state = {0};
    if (read_room(served, &state, false, error))
        served->commitment = fi_arena_copy(arena, fi_slice_of(state.room->commitment));
    release(&state);
    if (!served->commitment || !fi_notes_prepare(served->notes_path, served->commitment, error) ||
        !fi_served_room_begin(served, &state, error))
        return false;
    served->key =
        fi_arena_copy(arena, fi_slice_of(json_string_value(json_object_get(state.notes, "key"))));
    fi_web_make_tokens(&state);
    if (state.draft)
        move_notes_to_draft(&state);
    if (state.draft && clock != FI_UNKNOWN)
        set_clock(&state, clock);
    return fi_served_room_end(served, &state, true, error) &&
           (served->state || fi_fail(error, "%s", served->fault.message));
}

fi_served_room *fi_served_room_open(const fi_context *context, const char *path, int clock,
                                    fi_error *error)
{
    const fi_room_kind kind = fi_room_kind_of_file(path);
    fi_served_room *served = fi_memory_resize(NULL, 1, sizeof *served);
    *served =
        (fi_served_room){context, .version = fi_web_now(), .kind = kind ? kind : FI_ROOM_DRAFT};
    served->name = fi_arena_copy(&served->arena, fi_slice_of(path));
    served->path = fi_path_resolve(&served->arena, path);
    served->notes_path = fi_arena_print(&served->arena, "%s.serve", served->path);
    pthread_mutex_init(&served->changing, NULL);
    pthread_mutex_init(&served->lock, NULL);
    if (kind == FI_ROOM_GAME ? prepare_game(served, error) : prepare(served, clock, error))
        return served;
    fi_served_room_close(served);
    return NULL;
}

void fi_served_room_close(fi_served_room *served)
{
    fi_served_game_unload(served);
    fi_views_forget(served);
    discard(served->state);
    pthread_mutex_destroy(&served->lock);
    pthread_mutex_destroy(&served->changing);
    fi_arena_release(&served->arena);
    free(served);
}
