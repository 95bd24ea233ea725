/* Paths, and files that are replaced whole or not at all, and locked. */
#ifndef FI_CORE_FILE_H
#define FI_CORE_FILE_H

#include <fi/file.h>

/* Writes beside `path`, syncs and renames. On failure the old file is untouched and nothing is
 * left behind. A link is followed, permissions are kept, and a device, a pipe or /dev/stdout is
 * written to. */
bool fi_file_replace(const char *path, fi_slice contents, fi_error *error);
/* The same, but a new file has `mode`, less the umask, from its first moment. A `mode` for the
 * owner alone also closes a file that is replaced. */
bool fi_file_write(const char *path, fi_slice contents, unsigned mode, fi_error *error);
/* The same for a new file of exactly `mode`; it fails if `path` exists. */
bool fi_file_create(const char *path, fi_slice contents, unsigned mode, fi_error *error);
/* Writes everything to a descriptor. On failure errno says why. */
bool fi_file_write_all(int descriptor, fi_slice contents);

/* Waits for the exclusive lock on an existing file that may be replaced meanwhile. Returns a
 * handle for fi_file_unlock(), or -1. The lock covers one read and one fi_file_replace(), and ends
 * with the process at the latest. */
int fi_file_lock(const char *path, fi_error *error);
/* That gives up after this long; this one after any time. */
enum { FI_LOCK_MILLISECONDS = 30000 };
int fi_file_lock_within(const char *path, int milliseconds, fi_error *error);
void fi_file_unlock(int lock);

bool fi_file_exists(const char *path);
bool fi_folder_exists(const char *path);
/* Makes it, and those above it, unless it exists. On failure errno says why. */
bool fi_folder_make(fi_arena *arena, const char *path);
/* Whether both name one regular file. Either may be NULL. */
bool fi_file_is_same(const char *one, const char *other);
/* The names in a folder, without hidden ones, with numbers in their natural order. */
bool fi_folder_list(fi_arena *arena, const char *path, fi_names *names, fi_error *error);

char *fi_path_join(fi_arena *arena, const char *folder, const char *name);
/* Absolute and without links if it exists; otherwise as given, less any slashes at its end. */
char *fi_path_resolve(fi_arena *arena, const char *path);
char *fi_path_folder(fi_arena *arena, const char *path);
/* How the file `holder` names another: by its name alone if it is beside it, so that their folder
 * can be moved. The second turns that into a path again. */
const char *fi_path_to_keep(fi_arena *arena, const char *holder, const char *path);
const char *fi_path_beside(fi_arena *arena, const char *holder, const char *kept);
/* The last part of `path`, as a pointer into it. */
const char *fi_path_name(const char *path);
/* The same without its extension. */
const char *fi_path_stem(fi_arena *arena, const char *path);
/* Whether `path` ends in `extension` (".csv"), in any case. */
bool fi_path_has_extension(const char *path, const char *extension);

#endif
