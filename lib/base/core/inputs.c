/* Only paths are noted at first. The disk is asked about them when an output turns out to exist
 * already, so a run that writes new files pays next to nothing. */
#include "base/core/inputs.h"

#include "base/core/file.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

static struct {
    bool is_started;
    fi_arena arena;
    fi_names files, folders; /* not yet looked at */
    fi_index seen;           /* their names, by device and inode */
} record;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void fi_inputs_start(void)
{
    record.is_started = true;
}

static void note(fi_names *paths, const char *path)
{
    if (!record.is_started || !path)
        return;
    pthread_mutex_lock(&lock);
    fi_names_add(paths, &record.arena, fi_arena_copy(&record.arena, fi_slice_of(path)));
    pthread_mutex_unlock(&lock);
}

void fi_inputs_add(const char *path)
{
    note(&record.files, path && !strcmp(path, "-") ? "/dev/stdin" : path);
}

void fi_inputs_add_folder(const char *path)
{
    note(&record.folders, path);
}

static const char **name_of(const struct stat *status)
{
    const uint64_t identity[] = {(uint64_t)status->st_dev, status->st_ino};
    return fi_index_slot(&record.seen, &record.arena,
                         (fi_slice){(const char *)identity, sizeof identity}, sizeof(char *));
}

/* A folder is kept too, so that a link back to it makes no circle. */
static void look_at(const char *path, bool enters)
{
    struct stat status;
    if (stat(path, &status) != 0 || (S_ISDIR(status.st_mode) && !enters) || *name_of(&status))
        return;
    *name_of(&status) = path;
    fi_names names = {0};
    fi_error unlisted;
    if (S_ISDIR(status.st_mode))
        fi_folder_list(&record.arena, path, &names, &unlisted);
    for (size_t i = 0; i < names.count; i++)
        look_at(fi_path_join(&record.arena, path, names.items[i]), true);
}

const char *fi_inputs_find(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < record.files.count; i++)
        look_at(record.files.items[i], false);
    for (size_t i = 0; i < record.folders.count; i++)
        look_at(record.folders.items[i], true);
    record.files = record.folders = (fi_names){0};
    const char *name = *name_of(&status);
    pthread_mutex_unlock(&lock);
    return name;
}
