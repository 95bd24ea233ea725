/* Packed copies of files that are slow to read, in the user's cache folder. One is used only if its
 * file and the code that read it are unchanged, so none of this can change a result. */
#ifndef FI_CORE_CACHE_H
#define FI_CORE_CACHE_H

#include "base/core/stamp.h"

#include <fi/memory.h>

/* For the whole process, before any thread starts. It is asked for, since a program that links the
 * library may not expect it to write. */
void fi_cache_turn_on(void);

/* The copies of one kind share `slots` files, which bounds the cache. */
typedef struct {
    const char *name;
    unsigned slots;
} fi_cache_kind;

/* Where one file's copy belongs. */
typedef struct {
    const char *file;
    const char *path; /* NULL if the file is to have no copy */
    fi_stamp source;
} fi_cache_place;

/* Call it before the file is read, so that a change during the reading is noticed. */
fi_cache_place fi_cache_find(fi_arena *arena, fi_cache_kind kind, const char *file, size_t limit);
/* The bytes that were written, or none. */
fi_slice fi_cache_read(fi_arena *arena, const fi_cache_place *place);
/* Whether a copy can be written, and would be true of the file as it is now. */
bool fi_cache_prepare(const fi_cache_place *place);
/* Failure is silent: it only costs time. */
void fi_cache_write(const fi_cache_place *place, fi_slice packed);

#endif
