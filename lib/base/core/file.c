/* Reading files and folders, and paths. */
#include "base/core/file.h"

#include "base/core/inputs.h"
#include "base/core/language.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns 0, EFBIG past the limit, or another errno. */
static int read_all(int descriptor, size_t limit, fi_buffer *bytes)
{
    struct stat status;
    size_t expected = 16 << 10;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        expected = (size_t)status.st_size;
    if (expected > limit)
        return EFBIG;
    for (fi_buffer_reserve(bytes, expected + 1); bytes->length <= limit;) {
        char *end = fi_buffer_reserve(bytes, 1);
        size_t room = bytes->capacity - bytes->length;
        size_t wanted = limit + 1 - bytes->length;
        ssize_t got = read(descriptor, end, room < wanted ? room : wanted);
        if (got == 0)
            return 0;
        if (got < 0 && errno != EINTR)
            return errno;
        bytes->length += got > 0 ? (size_t)got : 0;
    }
    return EFBIG;
}

bool fi_file_read(fi_arena *arena, const char *path, size_t limit, const char *what,
                  fi_slice *contents, fi_error *error)
{
    bool piped = !strcmp(path, "-");
    int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    fi_buffer bytes = {0};
    int cause = descriptor < 0 ? errno : read_all(descriptor, limit, &bytes);
    fi_inputs_add(path);
    if (descriptor >= 0 && !piped)
        close(descriptor);
    if (!cause)
        *contents = (fi_slice){fi_arena_copy(arena, fi_buffer_slice(&bytes)), bytes.length};
    fi_buffer_release(&bytes);
    if (cause == EFBIG)
        return fi_fail(error, _("%s: over the limit of %zu MiB for %s"), path, limit >> 20,
                       _(what));
    return !cause || fi_fail(error, _("%s: cannot read it: %s"), path, strerror(cause));
}

bool fi_file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool fi_folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool fi_file_is_same(const char *one, const char *other)
{
    struct stat first;
    struct stat second;
    return one && other && stat(one, &first) == 0 && stat(other, &second) == 0 &&
           S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* By bytes, but numbers by their value. One that starts with 0 is like a fraction, and more zeros
 * come first: 000, 00, 01, 010, 09, 0, 1, 9, 10. */
static int compare_naturally(const void *one_item, const void *other_item)
{
    static const char digits[] = "0123456789";
    const char *one = *(const char *const *)one_item, *other = *(const char *const *)other_item;
    size_t same = 0, number = 0;
    for (; one[same] && one[same] == other[same]; same++)
        number = is_digit(one[same]) ? number : same + 1;
    const size_t length = strspn(one + number, digits);
    const size_t other_length = strspn(other + number, digits);
    if (length && other_length && length != other_length) {
        if (one[number] != '0' && other[number] != '0')
            return length < other_length ? -1 : 1;
        if (strspn(one + number, "0") >= same - number &&
            is_digit(one[same]) != is_digit(other[same]))
            return length > other_length ? -1 : 1;
    }
    return (unsigned char)one[same] - (unsigned char)other[same];
}

bool fi_folder_list(fi_arena *arena, const char *path, fi_names *names, fi_error *error)
{
    *names = (fi_names){0};
    DIR *folder = opendir(path);
    if (!folder)
        return fi_fail(error, _("%s: cannot list it: %s"), path, strerror(errno));
    errno = 0;
    for (const struct dirent *entry; (entry = readdir(folder)); errno = 0)
        if (entry->d_name[0] != '.')
            fi_names_add(names, arena, fi_arena_copy(arena, fi_slice_of(entry->d_name)));
    int cause = errno;
    closedir(folder);
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_naturally);
    return !cause || fi_fail(error, _("%s: cannot list it: %s"), path, strerror(cause));
}

char *fi_path_join(fi_arena *arena, const char *folder, const char *name)
{
    bool slashed = fi_slice_ends_with_any(fi_slice_of(folder), "/");
    return fi_arena_print(arena, "%s%s%s", folder, slashed ? "" : "/", name);
}

char *fi_path_resolve(fi_arena *arena, const char *path)
{
    char *resolved = realpath(path, NULL);
    fi_slice real = fi_slice_of(resolved ? resolved : path);
    while (real.length > 1 && fi_slice_ends_with_any(real, "/"))
        real.length--;
    char *copy = fi_arena_copy(arena, real);
    free(resolved);
    return copy;
}

char *fi_path_folder(fi_arena *arena, const char *path)
{
    size_t length = (size_t)(fi_path_name(path) - path);
    return fi_arena_copy(arena,
                         length ? (fi_slice){path, length > 1 ? length - 1 : 1} : fi_slice_of("."));
}

const char *fi_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *fi_path_stem(fi_arena *arena, const char *path)
{
    const char *name = fi_path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? fi_arena_copy(arena, (fi_slice){name, (size_t)(dot - name)}) : name;
}

bool fi_path_has_extension(const char *path, const char *extension)
{
    fi_slice name = fi_slice_of(path);
    return fi_slice_chop(&name, extension);
}

const char *fi_path_beside(fi_arena *arena, const char *holder, const char *kept)
{
    return *kept == '/' ? kept
                        : fi_arena_print(arena, "%.*s%s", (int)(fi_path_name(holder) - holder),
                                         holder, kept);
}

const char *fi_path_to_keep(fi_arena *arena, const char *holder, const char *path)
{
    const char *name = fi_path_name(path), *beside = fi_path_beside(arena, holder, name);
    return !strcmp(path, beside) || fi_file_is_same(path, beside) ? name
                                                                  : fi_path_resolve(arena, path);
}

bool fi_folder_make(fi_arena *arena, const char *path)
{
    return fi_folder_exists(path) ||
           (fi_folder_make(arena, fi_path_folder(arena, path)) &&
            (mkdir(path, 0777) == 0 || (errno == EEXIST && fi_folder_exists(path))));
}
