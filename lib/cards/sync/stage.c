#include "cards/sync/stage.h"

#include "base/core/file.h"
#include "base/core/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8 };

static bool fail(const fi_staging *stage, const char *action)
{
    return fi_fail(stage->error, "%s: cannot %s: %s", stage->target, action, strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_tree(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static int sync_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    /* Some file systems cannot sync a folder. */
    bool synced =
        descriptor >= 0 && (fsync(descriptor) == 0 || (kind == FTW_DP && errno == EINVAL));
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return synced ? 0 : -1;
}

static bool take_lock(const fi_staging *stage, const fi_observer *observer)
{
    enum { PAUSE = 20 };
    for (int waited = 0; !fi_system_lock(stage->lock); waited += PAUSE) {
        if ((errno != EWOULDBLOCK && errno != EINTR) || waited >= FI_LOCK_MILLISECONDS)
            return false;
        if (!waited && observer->note)
            observer->note(observer->data, "waiting for another fi-sync to end");
        poll(NULL, 0, PAUSE);
    }
    return true;
}

/* Clears what this sync, or a killed one, left. Between the renames of swap_in_two_steps(), the
 * spare folder is the only copy. */
static void recover(const fi_staging *stage)
{
    remove_tree(stage->folder);
    if (fi_folder_exists(stage->target))
        remove_tree(stage->spare);
    else
        rename(stage->spare, stage->target);
}

bool fi_staging_open(fi_staging *stage, const fi_observer *observer)
{
    fi_arena *arena = stage->arena;
    const char *parent = fi_path_folder(arena, stage->target);
    const char *name = fi_path_name(stage->target);
    stage->folder = fi_arena_print(arena, "%s/.%s.fi-sync-new", parent, name);
    stage->spare = fi_arena_print(arena, "%s/.%s.fi-sync-old", parent, name);
    if (!strcmp(stage->target, fi_path_resolve(arena, ".")))
        return fi_fail(stage->error, "%s: cannot replace the current folder; run this from another",
                       stage->target);
    /* Now, rather than after a long download. */
    if (!fi_folder_make(arena, parent) || access(parent, W_OK) != 0)
        return fail(stage, "make a folder beside it");
    stage->lock = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (stage->lock >= 0 && take_lock(stage, observer)) {
        recover(stage);
        return true;
    }
    if (errno == EWOULDBLOCK)
        fi_fail(stage->error, "%s: another sync has held it for %d s; try again when that is done",
                stage->target, FI_LOCK_MILLISECONDS / 1000);
    else
        fail(stage, "lock it");
    fi_file_unlock(stage->lock);
    return false;
}

bool fi_staging_write(const fi_staging *stage, const char *name, fi_slice contents)
{
    const char *path = fi_path_join(stage->arena, stage->folder, name);
    const char *action = fi_arena_print(stage->arena, "write %s", name);
    const int file = fi_folder_make(stage->arena, fi_path_folder(stage->arena, path))
                         ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                         : -1;
    if (file < 0)
        return fail(stage, action);
    const bool written = fi_file_write_all(file, contents) || fail(stage, action);
    return (close(file) == 0 || fail(stage, action)) && written;
}

bool fi_staging_keep(const fi_staging *stage, const char *name, const char *old_file)
{
    fi_arena arena = {0};
    const char *path = fi_path_join(&arena, stage->folder, name);
    fi_slice contents;
    /* Not every file system has links. */
    const bool kept =
        (fi_folder_make(&arena, fi_path_folder(&arena, path)) && link(old_file, path) == 0) ||
        (fi_file_read(&arena, old_file, FI_MAX_SET_BYTES, "a card set", &contents, stage->error) &&
         fi_staging_write(stage, name, contents));
    fi_arena_release(&arena);
    return kept;
}

/* For file systems that cannot exchange two names. */
static bool swap_in_two_steps(const fi_staging *stage)
{
    if (rename(stage->target, stage->spare) != 0)
        return false;
    if (rename(stage->folder, stage->target) == 0)
        return true;
    int cause = errno;
    rename(stage->spare, stage->target);
    errno = cause;
    return false;
}

static bool swap(const fi_staging *stage)
{
    struct stat old;
    if (stat(stage->target, &old) != 0)
        return rename(stage->folder, stage->target) == 0;
    chmod(stage->folder, (old.st_mode & 07777) | S_IRWXU);
    return fi_system_exchange(stage->folder, stage->target) ||
           (errno == ENOTSUP && swap_in_two_steps(stage));
}

bool fi_staging_commit(const fi_staging *stage)
{
    if (nftw(stage->folder, sync_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0)
        return fail(stage, "write it");
    if (!swap(stage))
        return fail(stage, "replace it");
    /* The new set is in place, so this must not read as a failure. */
    fsync(stage->lock);
    return true;
}

void fi_staging_close(const fi_staging *stage)
{
    recover(stage);
    fi_file_unlock(stage->lock);
}
