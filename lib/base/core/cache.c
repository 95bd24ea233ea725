#include "base/core/cache.h"

#include "base/core/file.h"
#include "reader_version.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

/* A smaller file loads as fast without a copy. */
enum { SMALLEST_FILE = 4 << 10 };

/* A copy's file is this and then the packed bytes. */
typedef struct {
    fi_stamp source, packed;
} copy_header;

static bool is_on;

void fi_cache_turn_on(void)
{
    is_on = true;
}

static const char *find_folder(fi_arena *arena)
{
    const char *cache_home = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache_home && *cache_home == '/')
        return fi_path_join(arena, cache_home, "fi-toolkit");
    return home && *home == '/' ? fi_path_join(arena, home, ".cache/fi-toolkit") : NULL;
}

/* The same file is read differently by other code, and is named for the path that it was given. */
static fi_stamp stamp_of_name(const char *file)
{
    fi_stamp stamp = {0};
    fi_stamp_add(&stamp, fi_slice_of(FI_READER_VERSION));
    fi_stamp_add(&stamp, fi_slice_of(utf8proc_version()));
    fi_stamp_add(&stamp, fi_slice_of(file));
    return stamp;
}

fi_cache_place fi_cache_find(fi_arena *arena, fi_cache_kind kind, const char *file, size_t limit)
{
    fi_cache_place place = {.file = file};
    fi_stamp slot = {0};
    struct stat status;
    if (!is_on || stat(file, &status) != 0 || status.st_size < SMALLEST_FILE ||
        (size_t)status.st_size > limit || !strcmp(file, "-"))
        return place;
    const char *folder = find_folder(arena);
    place.source = stamp_of_name(file);
    fi_stamp_add(&slot, fi_slice_of(file));
    if (folder && fi_stamp_add_file(&place.source, file))
        place.path = fi_arena_print(arena, "%s/%s-%u", folder, kind.name,
                                    (slot.bytes[0] + 256U * slot.bytes[1]) % kind.slots);
    return place;
}

/* Another user's copy is not trusted, since whoever writes it decides what is legal. */
static fi_slice read_copy(fi_arena *arena, int descriptor, const fi_stamp *source)
{
    struct stat status;
    copy_header header;
    fi_stamp found = {0};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid() ||
        status.st_size > FI_MAX_SET_BYTES ||
        read(descriptor, &header, sizeof header) != sizeof header ||
        !fi_stamp_equal(&header.source, source))
        return (fi_slice){0};
    char *bytes = fi_arena_alloc(arena, 1, (size_t)status.st_size);
    const ssize_t length = read(descriptor, bytes, (size_t)status.st_size);
    const fi_slice packed = {bytes, length > 0 ? (size_t)length : 0};
    fi_stamp_add(&found, packed);
    return fi_stamp_equal(&header.packed, &found) ? packed : (fi_slice){0};
}

fi_slice fi_cache_read(fi_arena *arena, const fi_cache_place *place)
{
    const int descriptor =
        place->path ? open(place->path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return (fi_slice){0};
    const fi_slice packed = read_copy(arena, descriptor, &place->source);
    close(descriptor);
    return packed;
}

/* Only in folders of the user's own, so that a run under sudo leaves nothing of root's at home. */
static bool make_own_folder(fi_arena *arena, const char *folder, int most_new_folders)
{
    struct stat status;
    if (stat(folder, &status) == 0)
        return S_ISDIR(status.st_mode) && status.st_uid == geteuid() && access(folder, W_OK) == 0;
    return most_new_folders &&
           make_own_folder(arena, fi_path_folder(arena, folder), most_new_folders - 1) &&
           mkdir(folder, 0700) == 0;
}

bool fi_cache_prepare(const fi_cache_place *place)
{
    enum { MOST_NEW_FOLDERS = 2 }; /* .cache/fi-toolkit, but never a home */
    if (!place->path)
        return false;
    fi_arena scratch = {0};
    fi_stamp now = stamp_of_name(place->file);
    const bool is_ready =
        make_own_folder(&scratch, fi_path_folder(&scratch, place->path), MOST_NEW_FOLDERS) &&
        fi_stamp_add_file(&now, place->file) && fi_stamp_equal(&now, &place->source);
    fi_arena_release(&scratch);
    return is_ready;
}

void fi_cache_write(const fi_cache_place *place, fi_slice packed)
{
    fi_buffer file = {0};
    copy_header header = {.source = place->source};
    fi_error ignored;
    fi_stamp_add(&header.packed, packed);
    fi_buffer_add(&file, (fi_slice){(const char *)&header, sizeof header});
    fi_buffer_add(&file, packed);
    /* Whatever is there goes, so that no link is followed and no pipe is written to. */
    unlink(place->path);
    fi_file_create(place->path, fi_buffer_slice(&file), 0600, &ignored);
    fi_buffer_release(&file);
}
