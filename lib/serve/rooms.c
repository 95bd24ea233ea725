/* The rooms that are served: those that were named, and those of the folder. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "serve/private.h"

#include <stdio.h>

fi_served_room *fi_rooms_next(const fi_server *server, size_t *place)
{
    while (*place < server->served_count)
        if (!server->served_rooms[(*place)++]->is_retired)
            return server->served_rooms[*place - 1];
    return NULL;
}

static bool is_served(const fi_server *server, const char *path)
{
    size_t place = 0;
    for (const fi_served_room *served; (served = fi_rooms_next(server, &place));)
        if (fi_file_is_same(path, served->path))
            return true;
    return false;
}

static fi_served_room *add(fi_server *server, const char *path, fi_error *error)
{
    if (server->served_count == FI_MOST_ROOMS) {
        fi_fail(error, _("%s: over the limit of %d rooms"), path, FI_MOST_ROOMS);
        return NULL;
    }
    fi_served_room *served =
        fi_served_room_open(server->plan.context, path, server->plan.clock, error);
    server->served_rooms[server->served_count] = served;
    server->served_count += served != NULL;
    return served;
}

static void retire_if_gone(fi_folder_file *file)
{
    fi_served_room *served = file->served;
    pthread_mutex_lock(&served->lock);
    if (*served->fault.message && (served->is_replaced || !fi_file_exists(file->path))) {
        served->is_retired = true;
        file->served = NULL;
        file->status = (struct stat){0};
    }
    pthread_mutex_unlock(&served->lock);
}

static void note_file(fi_server *server, const char *path)
{
    fi_arena *arena = &server->folder_arena;
    fi_folder_file *file =
        fi_index_slot(&server->folder_names, arena, fi_slice_of(path), sizeof *file);
    if (file->path)
        return;
    file->path = fi_arena_copy(arena, fi_slice_of(path));
    fi_folder_file **link = &server->folder_files;
    while (*link)
        link = &(*link)->next;
    *link = file;
}

void fi_rooms_look_in_folder(fi_server *server)
{
    fi_arena scratch = {0};
    const char *const folders[] = {server->plan.folder, server->games_folder};
    pthread_mutex_lock(&server->folder_lock);
    for (size_t folder = 0; folder < FI_COUNT(folders); folder++) {
        fi_names names = {0};
        if (folders[folder])
            fi_folder_list(&scratch, folders[folder], &names, &(fi_error){0});
        for (size_t i = 0; i < names.count; i++)
            if (!fi_path_has_extension(names.items[i], ".serve"))
                note_file(server, fi_path_join(&scratch, folders[folder], names.items[i]));
    }
    for (fi_folder_file *file = server->folder_files; file; file = file->next) {
        if (file->served)
            retire_if_gone(file);
        if (file->served || !fi_file_has_changed(file->path, &file->status))
            continue;
        file->fault.message[0] = '\0';
        if (fi_room_kind_of_file(file->path) && !is_served(server, file->path))
            file->served = add(server, file->path, &file->fault);
    }
    pthread_mutex_unlock(&server->folder_lock);
    fi_arena_release(&scratch);
}

bool fi_rooms_is_players_own(const fi_server *server, const fi_served_room *served)
{
    fi_slice name = fi_slice_of(served->name);
    return server->games_folder && fi_slice_skip(&name, server->games_folder) && *name.data == '/';
}

bool fi_rooms_read_owner(fi_server *server, bool replaces, fi_error *error)
{
    fi_arena scratch = {0};
    const char *path = fi_path_join(&scratch, server->plan.folder, ".fi-serve");
    const int lock = fi_notes_prepare(path, "", error) ? fi_file_lock(path, error) : -1;
    json_t *notes = lock < 0 ? NULL : fi_notes_read(path, error);
    const char *token = notes ? fi_notes_token(notes, (fi_visitor){FI_OWNER, 0}, replaces) : NULL;
    const bool is_read = token && fi_notes_save(path, notes, error);
    pthread_mutex_lock(&server->lock);
    if (is_read)
        snprintf(server->owner_token, sizeof server->owner_token, "%s", token);
    pthread_mutex_unlock(&server->lock);
    fi_file_unlock(lock);
    json_decref(notes);
    fi_arena_release(&scratch);
    return is_read;
}

bool fi_rooms_open(fi_server *server, fi_error *error)
{
    const fi_server_plan *plan = &server->plan;
    server->served_rooms = FI_NEW(&server->arena, fi_served_room *, FI_MOST_ROOMS);
    for (size_t i = 0; i < plan->files.count; i++) {
        const char *path = plan->files.items[i];
        if (is_served(server, path))
            return fi_fail(error, "%s is named twice", path);
        if (!add(server, path, error))
            return false;
    }
    const char *home = plan->folder ? plan->folder : plan->context->user_folder;
    server->games_folder =
        home ? fi_path_join(&server->arena, fi_path_resolve(&server->arena, home), "games-in-play")
             : NULL;
    fi_rooms_look_in_folder(server);
    return !plan->folder || fi_rooms_read_owner(server, false, error);
}
