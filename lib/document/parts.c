/* A part travels as its group, its kind and then each text after its length, with a colon after
 * each number. */
#include "document/parts.h"

#include "base/language.h"
#include "base/system.h"

#include <fi/file.h>
#include <fi/text.h>

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static void write_field(fi_buffer *out, fi_slice field)
{
    fi_buffer_print(out, "%zu:", field.length);
    fi_buffer_add(out, field);
}

void fi_part_write(fi_buffer *out, const fi_part *part)
{
    const char *const texts[] = {part->place, part->title, part->player, part->address,
                                 part->fault};
    fi_buffer_print(out, "%ld:%d:", part->group, (int)part->kind);
    for (size_t i = 0; i < FI_COUNT(texts); i++)
        write_field(out, fi_slice_of(texts[i]));
    write_field(out, part->text);
}

static bool read_number(fi_slice *rest, long most, long *number)
{
    fi_slice digits;
    return fi_slice_next(rest, ':', &digits) && fi_slice_number(digits, 0, most, number);
}

static bool read_field(fi_slice *rest, fi_slice *field)
{
    long length = 0;
    if (!read_number(rest, LONG_MAX, &length) || (size_t)length > rest->length)
        return false;
    *field = fi_slice_part(*rest, 0, (size_t)length);
    *rest = fi_slice_after(*rest, (size_t)length);
    return true;
}

static bool read_part(fi_arena *arena, fi_slice *rest, fi_part *part)
{
    const char **const texts[] = {&part->place, &part->title, &part->player, &part->address,
                                  &part->fault};
    long kind = 0;
    if (!read_number(rest, LONG_MAX, &part->group) || !read_number(rest, FI_PART_ATTACHMENT, &kind))
        return false;
    part->kind = (fi_part_kind)kind;
    for (size_t i = 0; i < FI_COUNT(texts); i++) {
        fi_slice field;
        if (!read_field(rest, &field))
            return false;
        *texts[i] = field.length ? fi_text_line(arena, field) : NULL;
    }
    return read_field(rest, &part->text);
}

bool fi_parts_read(fi_arena *arena, fi_slice bytes, fi_parts *parts)
{
    while (bytes.length || !parts->count)
        if (!read_part(arena, &bytes, &FI_PUSH(arena, parts->items, parts->count)))
            return false;
    return true;
}

/* Returns 0 or an errno. The program has `socket` for its input and its output. */
static int start(fi_arena *arena, const char *program, const char *name, int socket, pid_t *child)
{
    /* Its faults become findings. */
    char french[] = "--lang=fr";
    char *const arguments[] = {fi_arena_copy(arena, fi_slice_of(program)),
                               fi_arena_print(arena, "--parts=%s", fi_path_name(name)),
                               fi_spoken() == FI_FRENCH ? french : NULL, NULL};
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    cause = cause ? cause : posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    cause = cause ? cause : posix_spawn(child, program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

/* fi-import reads all before it writes. A socket, unlike a pipe, raises no signal if it has died.
 */
static void exchange(int socket, fi_slice bytes, fi_buffer *reply)
{
    enum { PIECE = 64 << 10 };
    ssize_t done = 0;
    while (bytes.length &&
           ((done = send(socket, bytes.data, bytes.length, MSG_NOSIGNAL)) >= 0 || errno == EINTR))
        bytes = fi_slice_after(bytes, done > 0 ? (size_t)done : 0);
    shutdown(socket, SHUT_WR);
    while ((done = read(socket, fi_buffer_reserve(reply, PIECE), PIECE)) > 0 ||
           (done < 0 && errno == EINTR))
        reply->length += done > 0 ? (size_t)done : 0;
}

/* Returns why it failed, or NULL. */
static const char *run(fi_arena *arena, const char *program, const char *name, fi_slice bytes,
                       fi_buffer *reply)
{
    int ends[2], status = 0;
    pid_t child = 0;
    if (!fi_system_socket_pair(ends))
        return fi_arena_print(arena, _("cannot run fi-import: %s"), strerror(errno));
    const int cause = start(arena, program, name, ends[1], &child);
    close(ends[1]);
    if (!cause)
        exchange(ends[0], bytes, reply);
    close(ends[0]);
    if (cause)
        return fi_arena_print(arena,
                              _("this kind of file needs fi-import, and %s cannot be run: %s"),
                              program, strerror(cause));
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status ? _("fi-import could not unpack it within its limits of memory and time") : NULL;
}

fi_parts fi_parts_unpack(fi_arena *arena, const char *name, fi_slice bytes)
{
    fi_parts parts = {0};
    fi_buffer reply = {0};
    const char *folder = fi_program_folder(arena);
    const char *fault =
        run(arena, fi_path_join(arena, folder ? folder : "/", "fi-import"), name, bytes, &reply);
    const size_t length = reply.length;
    const fi_slice written = {fi_buffer_finish(&reply, arena), length};
    if (!fault && !fi_parts_read(arena, written, &parts))
        fault = _("fi-import gave an answer that cannot be read; install the commands again, all "
                  "together");
    parts.count = fault ? 0 : parts.count;
    if (fault)
        FI_PUSH(arena, parts.items, parts.count) = (fi_part){.fault = fault};
    return parts;
}
