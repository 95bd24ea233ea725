/* The one file that may look beyond POSIX. Linux's own calls each have a way round them; flock(),
 * getifaddrs() and TIOCGWINSZ, which come from BSD, are required. */
#undef _XOPEN_SOURCE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif

#include "base/core/system.h"

#include "base/core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

static const char *program_name;

void fi_program_set_name(const char *argv0)
{
    program_name = argv0;
}

/* As the shell found it. */
static const char *find_program(fi_arena *arena, const char *name)
{
    if (strchr(name, '/'))
        return fi_file_exists(name) ? name : NULL;
    /* An empty entry, even the last, is the current folder. */
    const char *folders = getenv("PATH");
    fi_slice rest = fi_slice_of(folders ? fi_arena_print(arena, "%s:", folders) : NULL);
    for (fi_slice folder; fi_slice_next(&rest, ':', &folder);) {
        const char *path =
            fi_path_join(arena, folder.length ? fi_arena_copy(arena, folder) : ".", name);
        if (fi_file_exists(path) && access(path, X_OK) == 0)
            return path;
    }
    return NULL;
}

const char *fi_program_folder(fi_arena *arena)
{
    char told[PATH_MAX];
    const ssize_t length = readlink("/proc/self/exe", told, sizeof told);
    if (length > 0)
        return fi_path_folder(arena, fi_arena_copy(arena, (fi_slice){told, (size_t)length}));
    const char *found = program_name ? find_program(arena, program_name) : NULL;
    return found ? fi_path_folder(arena, fi_path_resolve(arena, found)) : NULL;
}

int64_t fi_system_change_time(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec time = status->st_ctimespec;
#else
    const struct timespec time = status->st_ctim;
#endif
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

long fi_system_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? cores : 1;
#else
    return 1;
#endif
}

fi_terminal_size fi_system_terminal_size(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0
               ? (fi_terminal_size){size.ws_row, size.ws_col}
               : (fi_terminal_size){0};
}

const struct sockaddr *fi_system_address(fi_arena *arena, bool (*suits)(const struct sockaddr *))
{
    struct sockaddr_in *found = NULL;
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0)
        return NULL;
    for (const struct ifaddrs *own = all; own && !found; own = own->ifa_next)
        if (own->ifa_addr && own->ifa_addr->sa_family == AF_INET && own->ifa_flags & IFF_RUNNING &&
            suits(own->ifa_addr))
            found = memcpy(FI_NEW(arena, struct sockaddr_in, 1), own->ifa_addr, sizeof *found);
    freeifaddrs(all);
    return (const struct sockaddr *)found;
}

bool fi_system_socket_pair(int ends[2])
{
#ifdef SOCK_CLOEXEC
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
#else
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
#endif
}

/* POSIX's fcntl() locks would not keep out another thread. */
bool fi_system_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

/* The flags of Linux's renameat2(), for which not every C library has a function. */
enum { KEEP_EXISTING = 1, EXCHANGE = 2 };

static bool rename_with(const char *from, const char *to, unsigned flags)
{
#ifdef SYS_renameat2
    if (syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, flags) == 0)
        return true;
    errno = errno == EINVAL || errno == ENOSYS ? ENOTSUP : errno;
#else
    (void)from, (void)to, (void)flags;
    errno = ENOTSUP;
#endif
    return false;
}

bool fi_system_exchange(const char *one, const char *other)
{
    return rename_with(one, other, EXCHANGE);
}

bool fi_system_rename_new(const char *from, const char *to)
{
    if (rename_with(from, to, KEEP_EXISTING))
        return true;
    /* A link fails on an existing name too. It comes second because a memory stick has none. */
    if (errno != ENOTSUP || link(from, to) != 0)
        return false;
    unlink(from);
    return true;
}

/* Systems refuse these two in many ways, and a real fault will show again with a named file. */

int fi_system_open_unnamed(const char *folder, unsigned mode)
{
#ifdef O_TMPFILE
    const int descriptor = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, (mode_t)mode);
    if (descriptor >= 0)
        return descriptor;
#else
    (void)folder, (void)mode;
#endif
    errno = ENOTSUP;
    return -1;
}

bool fi_system_give_name(int unnamed, const char *path)
{
    char own[sizeof "/proc/self/fd/-2147483648"];
    snprintf(own, sizeof own, "/proc/self/fd/%d", unnamed);
    if (linkat(AT_FDCWD, own, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0)
        return true;
    errno = errno == EEXIST ? EEXIST : ENOTSUP;
    return false;
}
