/* What POSIX.1-2008 has no call for. Everything else in lib/ and cmd/ keeps to that standard. */
#ifndef FI_CORE_SYSTEM_H
#define FI_CORE_SYSTEM_H

#include <fi/memory.h>

struct sockaddr;
struct stat;

/* For systems that do not tell where a program is. Call it before any thread starts. */
void fi_program_set_name(const char *argv0);
/* The folder of the running program, or NULL if it cannot be found. */
const char *fi_program_folder(fi_arena *arena);

/* When the file or its status last changed, in nanoseconds. */
int64_t fi_system_change_time(const struct stat *status);

/* At least 1. */
long fi_system_cores(void);

typedef struct {
    size_t rows, columns;
} fi_terminal_size;

/* Of standard output. What is not known is 0. */
fi_terminal_size fi_system_terminal_size(void);

/* This machine's first IPv4 address that is in use and that `suits`, or NULL. */
const struct sockaddr *fi_system_address(fi_arena *arena, bool (*suits)(const struct sockaddr *));

/* The rest set errno when they fail, to ENOTSUP if the system or file system lacks the means. */

/* Connected sockets, which no program that another thread starts can inherit. */
bool fi_system_socket_pair(int ends[2]);
/* Takes the exclusive lock of an open file or folder, until it is closed. It fails with
 * EWOULDBLOCK rather than wait. */
bool fi_system_lock(int descriptor);
/* Gives each the other's name, in one step. */
bool fi_system_exchange(const char *one, const char *other);
/* Renames, unless `to` exists. */
bool fi_system_rename_new(const char *from, const char *to);
/* A new file in `folder` to write to, which vanishes unless it is given a name; or -1. */
int fi_system_open_unnamed(const char *folder, unsigned mode);
/* Fails with EEXIST if `path` is taken. */
bool fi_system_give_name(int unnamed, const char *path);

#endif
