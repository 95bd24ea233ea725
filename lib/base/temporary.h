/* A file that is written out of sight and then takes its name, and the clearing of those whose
 * writers were killed. */
#ifndef FI_BASE_TEMPORARY_H
#define FI_BASE_TEMPORARY_H

#include <fi/memory.h>

#include <signal.h>

typedef struct {
    fi_arena *arena;
    const char *folder;
    bool is_crowded;  /* the folder is too large to look through at every write */
    int descriptor;   /* locked, which tells others that its writer lives */
    const char *path; /* NULL while it has no name */
    bool was_named;
    sigset_t signals; /* the thread's mask before that */
} fi_temporary;

/* Removes what dead writers left in `folder`. fi_temporary_close() is due after it. */
fi_temporary fi_temporary_in(fi_arena *arena, const char *folder);
/* These set errno when they fail. After ENOTSUP from either, close it and start again with
 * `named`: a file without a name cannot be made or placed there. */
bool fi_temporary_open(fi_temporary *file, bool named, unsigned mode);
/* Unless it `replaces`, it fails with EEXIST if `path` is taken. */
bool fi_temporary_place(fi_temporary *file, const char *path, bool replaces);
/* Removes the file unless it was placed. It may then be opened again. */
void fi_temporary_close(fi_temporary *file);

/* Holds back this thread's signals that ask a program to stop, until the mask that was `before` is
 * restored. */
void fi_signals_hold(sigset_t *before);
void fi_signals_restore(const sigset_t *before);

#endif
