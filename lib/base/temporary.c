/* Where the system allows, the file has no name until it is whole, so a kill leaves nothing. To
 * replace another it needs a hidden name for a moment, and only SIGKILL can strike then. */
#include "base/temporary.h"

#include "base/system.h"

#include <fi/file.h>
#include <fi/random.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { NAME_DIGITS = 12, CROWDED_BYTES = 16 << 10, QUIET_SECONDS = 5, ABANDONED_SECONDS = 3600 };

static const char prefix[] = ".fi-", suffix[] = ".part";
/* The first release's files, which their writers do not lock. */
static const char unlocked_suffix[] = ".tmp";
/* An empty file that is in a crowded folder while a hidden name is, and so tells the next writer
 * to look. It is only a hint: one that is lost among several writers delays the clearing. */
static const char hint_name[] = ".fi-writing.part";

void fi_signals_hold(sigset_t *before)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < FI_COUNT(numbers); i++)
        sigaddset(&held, numbers[i]);
    pthread_sigmask(SIG_BLOCK, &held, before);
}

void fi_signals_restore(const sigset_t *before)
{
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static bool is_named_with(const char *name, const char *ending)
{
    const size_t start = strlen(prefix);
    return !strncmp(name, prefix, start) &&
           strspn(name + start, "0123456789abcdef") == NAME_DIGITS &&
           !strcmp(name + start + NAME_DIGITS, ending);
}

static void clear_if_dead(int folder, const char *name)
{
    const bool locks = is_named_with(name, suffix);
    struct stat status;
    if ((!locks && !is_named_with(name, unlocked_suffix)) ||
        fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISREG(status.st_mode))
        return;
    const int descriptor =
        locks ? openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC) : -1;
    const bool is_free = descriptor >= 0 && fi_system_lock(descriptor);
    const bool is_held = descriptor >= 0 && !is_free && errno == EWOULDBLOCK;
    /* Where no lock can tell, only age can. */
    if (is_free || (!is_held && time(NULL) - status.st_mtime > ABANDONED_SECONDS))
        unlinkat(folder, name, 0);
    fi_file_unlock(descriptor);
}

static void clear_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        clear_if_dead(dirfd(folder), entry->d_name);
    closedir(folder);
}

static const char *hint_path(const fi_temporary *file)
{
    return fi_path_join(file->arena, file->folder, hint_name);
}

static bool is_empty_file(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && !status.st_size;
}

fi_temporary fi_temporary_in(fi_arena *arena, const char *folder)
{
    fi_temporary file = {.arena = arena, .folder = folder, .descriptor = -1};
    struct stat status;
    if (stat(folder, &status) != 0)
        return file;
    file.is_crowded = status.st_size > CROWDED_BYTES;
    const bool is_hinted = is_empty_file(hint_path(&file));
    /* So of many writes in a row to a crowded folder, only the first looks through it. */
    if (!file.is_crowded || is_hinted || time(NULL) - status.st_mtime >= QUIET_SECONDS)
        clear_folder(folder);
    if (is_hinted)
        unlink(hint_path(&file));
    return file;
}

static const char *choose_name(fi_temporary *file)
{
    if (!file->was_named)
        fi_signals_hold(&file->signals);
    file->was_named = true;
    const int hint = file->is_crowded
                         ? open(hint_path(file), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)
                         : -1;
    if (hint >= 0)
        close(hint);
    return fi_arena_print(file->arena, "%s/%s%s%s", file->folder, prefix,
                          fi_random_seed(file->arena, NAME_DIGITS / 2), suffix);
}

static bool open_named(fi_temporary *file, unsigned mode)
{
    enum { MOST_TRIES = 100 };
    for (int i = 0; i < MOST_TRIES; i++) {
        const char *path = choose_name(file);
        file->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode_t)mode);
        if (file->descriptor < 0)
            return false;
        file->path = path;
        /* Before it is locked, another writer may take it for a dead one's. */
        if ((fi_system_lock(file->descriptor) || errno != EWOULDBLOCK) && fi_file_exists(path))
            return true;
        fi_temporary_close(file);
    }
    errno = EAGAIN;
    return false;
}

bool fi_temporary_open(fi_temporary *file, bool named, unsigned mode)
{
    if (named)
        return open_named(file, mode);
    file->descriptor = fi_system_open_unnamed(file->folder, mode);
    return file->descriptor >= 0;
}

bool fi_temporary_place(fi_temporary *file, const char *path, bool replaces)
{
    if (!file->path) {
        if (fi_system_give_name(file->descriptor, path))
            return true;
        if (errno != EEXIST || !replaces)
            return false;
        fi_system_lock(file->descriptor);
        const char *hidden = choose_name(file);
        if (!fi_system_give_name(file->descriptor, hidden))
            return false;
        file->path = hidden;
    }
    if (replaces ? rename(file->path, path) != 0 : !fi_system_rename_new(file->path, path))
        return false;
    file->path = NULL;
    return true;
}

void fi_temporary_close(fi_temporary *file)
{
    if (file->path)
        unlink(file->path);
    if (file->descriptor >= 0)
        close(file->descriptor);
    if (file->was_named && file->is_crowded && is_empty_file(hint_path(file)))
        unlink(hint_path(file));
    if (file->was_named)
        fi_signals_restore(&file->signals);
    file->path = NULL;
    file->descriptor = -1;
    file->was_named = false;
}
