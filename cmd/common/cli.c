/* A command's life: start-up, its options, and its end. */
#include "common/private.h"

#include <fi/file.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_TROUBLE = 2 };

static void run_out_of_memory(void)
{
    fi_file_write_all(STDERR_FILENO, fi_slice_of("fi-toolkit: out of memory\n"));
    _exit(EXIT_TROUBLE);
}

static void *allocate_for_json(size_t size)
{
    return fi_memory_resize(NULL, 1, size);
}

int cli_exit_status(cli_status status)
{
    static const int statuses[] = {
        [CLI_YES] = 0, [CLI_NO] = 1, [CLI_TROUBLE] = EXIT_TROUBLE, [CLI_UNDECIDED] = 3};
    return statuses[status];
}

static bool wants_color(const cli *app)
{
    const char *when = cli_text(app, "color");
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if (when && strcmp(when, "auto") != 0)
        return !strcmp(when, "always");
    return app->terminal && !(no_color && *no_color) && !(terminal && !strcmp(terminal, "dumb"));
}

static bool edits_lists(const cli *app)
{
    return fi_command_option(app->arguments.command, app->arguments.subcommand,
                             fi_slice_of("--in-place"));
}

void cli_protect_input(cli *app, const char *path)
{
    if (fi_file_is_same(app->output_file, path))
        cli_usage(app, "-o would replace %s, which is an input; choose another name%s",
                  strcmp(path, "/dev/stdin") != 0 ? path : app->output_file,
                  edits_lists(app) ? ", or --in-place to change a list" : "");
}

/* The operands of a command that edits lists are left to the walk, since it may take -o over its
 * list for --in-place. */
static void protect_inputs(cli *app)
{
    const fi_arguments *arguments = &app->arguments;
    for (size_t i = 0; !edits_lists(app) && i < arguments->operands.count; i++)
        cli_protect_input(app, arguments->operands.items[i]);
    for (size_t i = 0; i < arguments->given_count; i++) {
        const fi_option *option = arguments->given[i].option;
        if (option->letter != 'o' && option->value &&
            (strstr(option->value, "FILE") || strstr(option->value, "LIST")))
            cli_protect_input(app, arguments->given[i].value);
    }
}

static void take_common_options(cli *app)
{
    const char *output = cli_text(app, "output");
    app->output_file = output && strcmp(output, "-") != 0 ? output : NULL;
    protect_inputs(app);
    cli_protect_draft(app, app->output_file);
    app->json = cli_flag(app, "json");
    app->quiet = cli_flag(app, "quiet");
    app->language = (fi_language)cli_choice(app, "lang", FI_ENGLISH);
    app->terminal = !app->output_file && isatty(STDOUT_FILENO);
    app->color = wants_color(app);
    if (cli_text(app, "cards"))
        app->context.cards = cli_text(app, "cards");
}

static void parse_and_run(cli *app, int argc, char *const *argv, void (*run)(cli *app))
{
    const fi_command *command = app->arguments.command;
    if (!fi_arguments_parse(&app->arguments, app->arena, command, argc, argv, &app->error))
        cli_usage(app, "%s", app->error.message);
    if (cli_flag(app, "help")) {
        fi_command_write_help(&app->out, command, app->arguments.subcommand);
    } else if (cli_flag(app, "version")) {
        cli_print(app, "%s (fi-toolkit) " FI_VERSION "\n", command->name);
    } else if (command->subcommands && !app->arguments.subcommand) {
        cli_usage(app, "it needs a command, such as %s", command->subcommands[0].name);
    } else {
        take_common_options(app);
        run(app);
    }
}

int cli_main(const fi_command *command, int argc, char *const *argv, void (*run)(cli *app))
{
    cli app = {.arguments.command = command, .arena = &app.context.arena};
    fi_memory_on_exhaustion(run_out_of_memory);
    /* Jansson would leave out of a reply whatever it has no memory for. */
    json_set_alloc_funcs(allocate_for_json, free);
    /* A file size limit is then a failed write like any other, and is reported. */
    signal(SIGXFSZ, SIG_IGN);
    fi_context_init(&app.context, NULL);
    if (argc > 1 && !strcmp(argv[1], "--complete"))
        cli_complete(&app, argc - 2, argv + 2);
    else
        parse_and_run(&app, argc, argv, run);
    cli_flush(&app);
    if (app.output_file && (app.out.length || app.status == CLI_YES))
        cli_check(&app, fi_file_replace(app.output_file, fi_buffer_slice(&app.out), &app.error));
    fi_buffer_release(&app.out);
    fi_arena_release(&app.scratch);
    fi_context_release(&app.context);
    return cli_exit_status(app.status);
}

const char *cli_text(const cli *app, const char *name)
{
    return fi_arguments_value(&app->arguments, name);
}

bool cli_flag(const cli *app, const char *name)
{
    return cli_text(app, name) != NULL;
}

long cli_number(const cli *app, const char *name, long fallback)
{
    fi_slice_number(fi_slice_of(cli_text(app, name)), LONG_MIN, LONG_MAX, &fallback);
    return fallback;
}

int cli_choice(const cli *app, const char *name, int fallback)
{
    for (size_t i = 0; i < app->arguments.given_count; i++) {
        const fi_given_option *given = &app->arguments.given[i];
        fi_slice words =
            fi_slice_of(strcmp(given->option->name, name) != 0 ? "" : given->option->value);
        fi_slice word;
        for (int position = 0; fi_slice_next(&words, '|', &word); position++)
            if (fi_slice_is(word, given->value))
                return position;
    }
    return fallback;
}

void cli_at_most_one(cli *app, const char *names)
{
    fi_names options = fi_names_split(app->arena, names, ' ');
    const char *first = NULL;
    for (size_t i = 0; i < options.count; i++) {
        if (!cli_flag(app, options.items[i]))
            continue;
        if (first)
            cli_usage(app, "--%s and --%s do not go together", first, options.items[i]);
        first = options.items[i];
    }
}

void cli_needs(cli *app, const char *name, const char *needed)
{
    if (cli_flag(app, name) && !cli_flag(app, needed))
        cli_usage(app, "--%s needs --%s", name, needed);
}
