/* Writing files whole or not at all. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/core/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool fi_file_write_all(int descriptor, fi_slice contents)
{
    while (contents.length) {
        ssize_t written = write(descriptor, contents.data, contents.length);
        if (written < 0 && errno != EINTR)
            return false;
        contents = fi_slice_after(contents, written > 0 ? (size_t)written : 0);
    }
    return true;
}

/* These return 0 or an errno. */

static int finish(int descriptor, bool written)
{
    int cause = written ? 0 : errno;
    return close(descriptor) != 0 && !cause ? errno : cause;
}

static int write_through(const char *path, fi_slice contents)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : finish(descriptor, fi_file_write_all(descriptor, contents));
}

static bool copy_permissions(int descriptor, const struct stat *model)
{
    /* Only root may give a file away, but a shared file must at least keep its group. */
    bool owned = fchown(descriptor, model->st_uid, model->st_gid) == 0 ||
                 fchown(descriptor, (uid_t)-1, model->st_gid) == 0;
    (void)owned;
    /* A memory stick's file system has no permissions to set. */
    return fchmod(descriptor, model->st_mode & 0777) == 0 || errno == EPERM || errno == ENOTSUP;
}

static int sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return descriptor < 0 ? errno : finish(descriptor, fsync(descriptor) == 0);
}

static bool fill(int descriptor, fi_slice contents, const struct stat *model)
{
    return (!model || copy_permissions(descriptor, model)) &&
           fi_file_write_all(descriptor, contents) && fsync(descriptor) == 0;
}

static int write_beside(const char *path, fi_slice contents, unsigned mode,
                        const struct stat *model, bool replace)
{
    fi_arena arena = {0};
    fi_temporary file = {&arena, .folder = fi_path_folder(&arena, path)};
    int cause = ENOTSUP;
    for (int named = false; named <= true && cause == ENOTSUP; named++) {
        const bool is_placed = fi_temporary_open(&file, named, mode) &&
                               fill(file.descriptor, contents, model) &&
                               fi_temporary_place(&file, path, replace);
        cause = is_placed ? 0 : errno;
        fi_temporary_close(&file);
    }
    /* The file is in place, so a folder that cannot be synced must not read as a failure. */
    if (!cause)
        sync_folder(file.folder);
    fi_arena_release(&arena);
    return cause;
}

/* /dev/stdout and its like stand for an open file, which may be shared or appended to. */
static long descriptor_named(const char *path)
{
    fi_slice name = fi_slice_of(path);
    long descriptor = fi_slice_is(name, "/dev/stdout")   ? STDOUT_FILENO
                      : fi_slice_is(name, "/dev/stderr") ? STDERR_FILENO
                                                         : -1;
    if (fi_slice_skip(&name, "/dev/fd/") || fi_slice_skip(&name, "/proc/self/fd/"))
        fi_slice_number(name, 0, INT_MAX, &descriptor);
    return descriptor;
}

/* Where the links lead, whether or not a file is there. */
static const char *follow_links(fi_arena *arena, const char *path)
{
    enum { MOST_LINKS = 40 };
    char target[PATH_MAX];
    ssize_t length = 0;
    for (int i = 0; i < MOST_LINKS && descriptor_named(path) < 0 &&
                    (length = readlink(path, target, sizeof target)) > 0;
         i++) {
        const char *next = fi_arena_copy(arena, (fi_slice){target, (size_t)length});
        path = *next == '/' ? next : fi_path_join(arena, fi_path_folder(arena, path), next);
    }
    return path;
}

static int replace(const char *path, fi_slice contents, unsigned mode)
{
    struct stat old;
    const long descriptor = descriptor_named(path);
    if (descriptor >= 0)
        return fi_file_write_all((int)descriptor, contents) ? 0 : errno;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? write_beside(path, contents, mode, NULL, true) : errno;
    if (!S_ISREG(old.st_mode))
        return write_through(path, contents);
    /* What is for its owner alone stays so, whatever file it replaces. */
    if (!(mode & 077))
        old.st_mode &= (mode_t)~077U;
    return access(path, W_OK) != 0 ? errno : write_beside(path, contents, 0600, &old, true);
}

bool fi_file_replace(const char *path, fi_slice contents, fi_error *error)
{
    return fi_file_write(path, contents, 0666, error);
}

bool fi_file_write(const char *path, fi_slice contents, unsigned mode, fi_error *error)
{
    fi_arena arena = {0};
    int cause = replace(follow_links(&arena, path), contents, mode);
    fi_arena_release(&arena);
    return !cause || fi_fail(error, _("%s: cannot write it: %s"), path, strerror(cause));
}

bool fi_file_create(const char *path, fi_slice contents, unsigned mode, fi_error *error)
{
    const struct stat model = {.st_mode = (mode_t)mode, .st_uid = (uid_t)-1, .st_gid = (gid_t)-1};
    int cause = write_beside(path, contents, 0600, &model, false);
    if (cause == EEXIST)
        return fi_fail(error, _("%s: it exists already; choose another name"), path);
    return !cause || fi_fail(error, _("%s: cannot write it: %s"), path, strerror(cause));
}
