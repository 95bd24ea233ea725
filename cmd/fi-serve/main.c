#include "base/core/advice.h"
#include "base/core/file.h"
#include "common/data.h"
#include "links.h"
#include "rooms/log/room.h"
#include "serve/server.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static const fi_option options[] = {
    {"listen", 0, FI_TEXT, "ADDRESS", .help = "0.0.0.0 lets phones in (127.0.0.1)"},
    {"port", 0, FI_NUMBER, "N", .help = "0 takes a free one (8037)", .max = 65535},
    {"url", 0, FI_TEXT, "URL", .help = "the address of a proxy in front of it"},
    {"clock", 0, FI_NUMBER, "SECONDS", .help = "the time for each pick; 0 for none", .max = 3600},
    CLI_CARDS,
    CLI_FORMAT,
    CLI_JSON,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    "fi-serve",
    "[FOLDER] [DRAFT|EVENT|GAME]...",
    "Give the table its pages: a builder, drafts, events and games, on any phone.",
    options,
    .examples = "fi-serve --cards practice\n"
                "fi-serve club/ --listen 0.0.0.0\n"
                "fi-serve friday.draft --listen 0.0.0.0 --clock 45\n"
                "fi-serve open.event --listen 0.0.0.0\n",
};

/* With no choice of cards, the builder has the set that the first file was begun with. */
static void choose_set(cli *app, const fi_names *files)
{
    if (app->context.cards || !files->count || !fi_room_has_format(files->items[0]))
        return;
    const fi_format *kept = cli_kept_format(app, files->items[0]);
    const fi_names names = fi_context_set_names(&app->context);
    if (fi_names_has(&names, kept->set->name))
        app->context.cards = kept->set->name;
}

static fi_names card_options(cli *app)
{
    fi_names words = {0};
    if (app->context.cards)
        fi_names_add(&words, app->arena,
                     fi_arena_print(app->arena, "--cards=%s", app->context.cards));
    for (size_t i = 0; i < app->arguments.given_count; i++) {
        const fi_given_option *given = &app->arguments.given[i];
        if (!strcmp(given->option->name, "with") || !strcmp(given->option->name, "format"))
            fi_names_add(&words, app->arena,
                         fi_arena_print(app->arena, "--%s=%s", given->option->name, given->value));
    }
    return words;
}

static const fi_format **named_formats(cli *app)
{
    const fi_names names = fi_context_format_names(&app->context);
    const fi_format **formats = FI_NEW(app->arena, const fi_format *, names.count + 1);
    for (size_t i = 0, count = 0; i < names.count; i++) {
        formats[count] = fi_context_named_format(&app->context, names.items[i], &app->error);
        count += formats[count] != NULL;
    }
    return formats;
}

static const char *take_operands(cli *app, fi_names *files)
{
    const char *folder = NULL;
    for (size_t i = 0; i < app->arguments.operands.count; i++) {
        const char *path = app->arguments.operands.items[i];
        if (fi_folder_exists(path) && folder)
            cli_usage(app, "it serves one folder, not both %s and %s", folder, path);
        if (fi_folder_exists(path)) {
            folder = path;
            continue;
        }
        cli_require_file(app, path, "a draft or an event");
        if (fi_room_kind_of_file(path) != FI_ROOM_GAME)
            cli_kept_format(app, path);
        fi_names_add(files, app->arena, path);
    }
    return folder;
}

static const char *proxy_url(cli *app)
{
    fi_slice rest = fi_slice_of(cli_text(app, "url"));
    if (cli_flag(app, "url") &&
        (!(fi_slice_skip(&rest, "https://") || fi_slice_skip(&rest, "http://")) || !rest.length ||
         fi_slice_has_any(rest, "#? ")))
        cli_usage(app, "--url takes an address such as https://cards.example.org/");
    return cli_text(app, "url");
}

/* Each client is a socket, and the usual limit is 1,024. */
static void allow_more_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max < 8192 ? files.rlim_max : 8192;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

static void run(cli *app)
{
    fi_names files = {0};
    const char *folder = take_operands(app, &files);
    choose_set(app, &files);
    const fi_format *format = cli_format(app, NULL);
    cli_check(app, fi_cardset_load_texts(format->set, &app->error));
    const fi_server_plan plan = {&app->context,
                                 format,
                                 named_formats(app),
                                 cli_flag(app, "format"),
                                 fi_context_set_names(&app->context),
                                 card_options(app),
                                 files,
                                 folder,
                                 cli_flag(app, "listen") ? cli_text(app, "listen") : "127.0.0.1",
                                 (int)cli_number(app, "port", 8037),
                                 proxy_url(app),
                                 (int)cli_number(app, "clock", FI_UNKNOWN)};
    static const char *const plain_advice[FI_ADVICES];
    fi_advice_use(plain_advice);
    allow_more_files();
    sigset_t ends;
    sigemptyset(&ends);
    sigaddset(&ends, SIGINT);
    sigaddset(&ends, SIGTERM);
    sigprocmask(SIG_BLOCK, &ends, NULL);
    signal(SIGPIPE, SIG_IGN);
    fi_server *server = fi_server_start(&plan, &app->error);
    cli_check(app, server != NULL);
    print_links(app, fi_server_links(server));
    cli_flush(app);
    if (fi_server_is_on_loopback(server) && !plan.url)
        cli_note(app, "only this machine can open these; --listen 0.0.0.0 lets phones in");
    cli_note(app, "Ctrl-C stops it; the same command brings back the same links");
    int signal_number;
    sigwait(&ends, &signal_number);
    fi_server_stop(server);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
