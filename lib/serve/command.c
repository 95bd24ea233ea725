/* Runs another command of the toolkit for a request. Whatever reads an upload or may take long runs
 * this way, so that it can neither crash the server nor hold up a pick. */
#include "serve/command.h"

#include "base/core/file.h"
#include "base/core/system.h"
#include "serve/handlers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MOST_OUTPUT = 128 << 20, PIECE = 64 << 10, STREAMS = 2, TICK_MILLISECONDS = 200 };

static const struct {
    int places, niceness;
} kinds[FI_RANKS][FI_WORK_KINDS] = {
    [FI_RANK_GUEST] = {{8, 2}, {3, 3}, {2, 15}},
    [FI_RANK_PLAYER] = {{8, 1}, {3, 3}, {2, 10}},
    [FI_RANK_HOST] = {{4, 0}, {3, 3}, {2, 1}},
};

static fi_rank_of_visitor rank_of(const fi_web_request *request)
{
    const unsigned role = request->visitor.role;
    return role & (FI_HOST | FI_OWNER)     ? FI_RANK_HOST
           : role & (FI_SEAT | FI_ENTRANT) ? FI_RANK_PLAYER
                                           : FI_RANK_GUEST;
}

fi_web_command fi_web_command_of(fi_web_request *request, fi_work work, ...)
{
    fi_web_command command = {work, .input = fi_buffer_slice(&request->body),
                              .type = "application/json"};
    va_list words;
    va_start(words, work);
    for (const char *word = va_arg(words, const char *); word; word = va_arg(words, const char *))
        fi_names_add(&command.words, &request->arena, word);
    va_end(words);
    fi_web_add_option(request, &command, "lang", fi_web_language(request));
    return command;
}

void fi_web_add_option(fi_web_request *request, fi_web_command *command, const char *name,
                       const char *value)
{
    if (value)
        fi_names_add(&command->words, &request->arena,
                     fi_arena_print(&request->arena, "--%s=%s", name, value));
}

void fi_web_pass_parameter(fi_web_request *request, fi_web_command *command, const char *name)
{
    fi_web_add_option(request, command, name, fi_web_parameter(request, name));
}

void fi_web_add_word(fi_web_request *request, fi_web_command *command, const char *word)
{
    fi_names_add(&command->words, &request->arena, word);
}

static bool take_place(fi_server *server, fi_rank_of_visitor rank, fi_work work)
{
    const struct timespec limit = {.tv_sec = fi_web_now() / 1000 + FI_REQUEST_SECONDS};
    pthread_mutex_lock(&server->lock);
    while (server->running[rank][work] == kinds[rank][work].places &&
           !pthread_cond_timedwait(&server->place_freed, &server->lock, &limit))
        continue;
    const bool is_free = server->running[rank][work] < kinds[rank][work].places;
    server->running[rank][work] += is_free;
    pthread_mutex_unlock(&server->lock);
    return is_free;
}

static void free_place(fi_server *server, fi_rank_of_visitor rank, fi_work work)
{
    pthread_mutex_lock(&server->lock);
    server->running[rank][work]--;
    pthread_cond_broadcast(&server->place_freed);
    pthread_mutex_unlock(&server->lock);
}

typedef struct {
    pid_t id;                       /* of its process group too */
    struct pollfd streams[STREAMS]; /* its input and its output */
    fi_buffer *output;
    fi_slice input;
} child;

static char *const *as_array(fi_arena *arena, const char *first, const char *const *rest,
                             size_t count)
{
    char **array = FI_NEW(arena, char *, count + 2);
    for (size_t i = 0; i <= count; i++)
        array[i] = fi_arena_copy(arena, fi_slice_of(i ? rest[i - 1] : first));
    return array;
}

/* A page has no flags for advice to name. The first setting of a name is the one that counts. */
static char *const *environment(fi_web_request *request)
{
    fi_names settings = {0};
    fi_names_add(&settings, &request->arena, "FI_REFUSALS=json");
    for (char *const *setting = environ; *setting; setting++)
        fi_names_add(&settings, &request->arena, *setting);
    return as_array(&request->arena,
                    fi_web_parameter(request, "plain") ? "FI_ADVICE=plain" : "FI_ADVICE=",
                    settings.items, settings.count);
}

/* Returns 0 or an errno. */
static int start(fi_web_request *request, const fi_names *words, child *run)
{
    fi_arena *arena = &request->arena;
    const char *folder = request->server->programs;
    const char *program = fi_path_join(arena, folder ? folder : "/", words->items[0]);
    int theirs[STREAMS], cause = 0;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t settings;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigmask(&settings, &none);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    for (int i = 0; i < STREAMS; i++) {
        int ends[2] = {-1, -1};
        if (!cause)
            cause = !fi_system_socket_pair(ends) || fcntl(ends[0], F_SETFL, O_NONBLOCK) != 0
                        ? errno
                        : posix_spawn_file_actions_adddup2(&actions, ends[1], i);
        run->streams[i] = (struct pollfd){ends[0], i ? POLLIN : POLLOUT, 0};
        theirs[i] = ends[1];
    }
    if (!cause)
        cause = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!cause)
        cause = posix_spawn(&run->id, program, &actions, &settings,
                            as_array(arena, program, words->items + 1, words->count - 1),
                            environment(request));
    for (int i = 0; i < STREAMS; i++)
        if (theirs[i] >= 0)
            close(theirs[i]);
    posix_spawnattr_destroy(&settings);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void close_stream(struct pollfd *stream)
{
    if (stream->fd >= 0)
        close(stream->fd);
    stream->fd = -1;
}

static void pass_on(child *run, int number)
{
    struct pollfd *stream = &run->streams[number];
    fi_buffer *output = number ? run->output : NULL;
    const ssize_t done = output
                             ? read(stream->fd, fi_buffer_reserve(output, PIECE), PIECE)
                             : send(stream->fd, run->input.data, run->input.length, MSG_NOSIGNAL);
    if (done > 0 && output)
        output->length += (size_t)done;
    else if (done > 0)
        run->input = fi_slice_after(run->input, (size_t)done);
    else if (!done || (errno != EAGAIN && errno != EINTR))
        close_stream(stream);
}

/* Returns its status as waitpid() has it. */
static int follow(const fi_server *server, child *run)
{
    const int64_t deadline = fi_web_now() + 1000 * (int64_t)FI_COMMAND_SECONDS;
    while (run->streams[1].fd >= 0) {
        if (server->is_stopping || fi_web_now() > deadline || run->output->length > MOST_OUTPUT) {
            kill(-run->id, SIGKILL);
            break;
        }
        const int ready = poll(run->streams, STREAMS, TICK_MILLISECONDS);
        for (int i = 0; ready > 0 && i < STREAMS; i++)
            if (run->streams[i].revents)
                pass_on(run, i);
    }
    int status = 0;
    while (waitpid(run->id, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

/* Without their places: a page sends its list as one line, so those would mislead. */
static void add_reasons(fi_names *reasons, fi_arena *arena, const json_t *refusal)
{
    const json_t *findings = json_object_get(refusal, "findings");
    const json_t *parts = json_array_size(findings) ? findings : json_object_get(refusal, "causes");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const json_t *message = json_object_get(json_array_get(parts, i), "message");
        fi_names_add(reasons, arena, fi_arena_copy(arena, fi_slice_of(json_string_value(message))));
    }
}

/* A command that cannot read the room may quote it, which only the host may see. */
static bool check_room(fi_web_request *request)
{
    fi_served_room *served = request->served;
    if (!served)
        return true;
    pthread_mutex_lock(&served->lock);
    fi_served_room_refresh(served);
    const bool is_whole =
        !*served->fault.message || fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "%s",
                                                 fi_web_fault(served, request->visitor));
    pthread_mutex_unlock(&served->lock);
    return is_whole;
}

/* A command that has no answer writes its refusals in place of one, as in refusal.schema.json. */
static bool check_answer(fi_web_request *request)
{
    fi_names reasons = {0};
    bool is_refusal = true;
    for (fi_slice rest = fi_buffer_slice(&request->reply), line;
         is_refusal && fi_slice_next(&rest, '\n', &line);) {
        json_t *value = json_loadb(line.data, line.length, 0, NULL);
        is_refusal = json_is_string(json_object_get(value, "refused"));
        if (is_refusal)
            add_reasons(&reasons, &request->arena, value);
        json_decref(value);
    }
    return !reasons.count || fi_web_refuse(request, MHD_HTTP_UNPROCESSABLE_CONTENT, "%s",
                                           fi_names_join(&reasons, &request->arena, "\n"));
}

bool fi_web_run(fi_web_request *request, const fi_web_command *command)
{
    const char *name = command->words.items[0];
    const fi_rank_of_visitor rank = rank_of(request);
    if (!take_place(request->server, rank, command->work))
        return fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                             _("the server is busy; try again in a moment"));
    request->reply.length = 0;
    child run = {.output = &request->reply, .input = command->input};
    const int cause = start(request, &command->words, &run);
    if (!cause)
        setpriority(PRIO_PROCESS, (id_t)run.id, kinds[rank][command->work].niceness);
    int status = cause ? 0 : follow(request->server, &run);
    for (int i = 0; i < STREAMS; i++)
        close_stream(&run.streams[i]);
    free_place(request->server, rank, command->work);
    request->type = command->type;
    if (cause)
        return fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                             _("this needs %s, which cannot be run: %s"), name, strerror(cause));
    if (status && !check_room(request))
        return false;
    /* A search that finds nothing ends with 1 and no output, and that is its answer. */
    if (!WIFEXITED(status) || (WEXITSTATUS(status) > 1 && !request->reply.length))
        return fi_web_refuse(request, MHD_HTTP_UNPROCESSABLE_CONTENT,
                             _("%s could not finish that within its limits of time and memory"),
                             name);
    return !WEXITSTATUS(status) || check_answer(request);
}
