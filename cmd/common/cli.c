/* A command's life: start-up, its options, and its end. */
#include "base/core/cache.h"
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/core/system.h"
#include "cards/context/sets.h"
#include "common/data.h"
#include "common/private.h"
#include "rooms/log/room.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void run_out_of_memory(void)
{
    fi_file_write_all(STDERR_FILENO, fi_slice_of("fi-toolkit: out of memory\n"));
    _exit(cli_exit_status(CLI_TROUBLE));
}

static void *allocate_for_json(size_t size)
{
    return fi_memory_resize(NULL, 1, size);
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

static void tell_of_cards(void *app, fi_severity severity, const char *message)
{
    if (severity == FI_ERROR)
        cli_fail(app, CLI_TROUBLE, "%s", message);
    else if (severity == FI_WARNING)
        cli_warn(app, "%s", message);
    else
        cli_note(app, "%s", message);
}

/* Sets and formats are looked up by name or by path, and "-" is neither. */
static void name_standard_input(cli *app)
{
    fi_arguments *arguments = &app->arguments;
    const fi_names options = fi_names_split(app->arena, "cards with format", ' ');
    bool is_taken = fi_names_has(&arguments->operands, "-");
    for (size_t i = 0; i < arguments->given_count; i++) {
        fi_given_option *given = &arguments->given[i];
        if (strcmp(given->value, "-") != 0 || !fi_names_has(&options, given->option->name))
            continue;
        if (is_taken)
            cli_usage(app, "standard input can be read only once; give --%s a file",
                      given->option->name);
        given->value = "/dev/stdin";
        is_taken = true;
    }
}

static void take_common_options(cli *app)
{
    name_standard_input(app);
    const char *output = cli_text(app, "output");
    app->output_file = output && strcmp(output, "-") != 0 ? output : NULL;
    cli_start_protecting(app);
    cli_at_most_one(app, "json csv");
    app->json = cli_flag(app, "json");
    app->quiet = cli_flag(app, "quiet");
    app->language = (fi_language)cli_choice(app, "lang", FI_ENGLISH);
    fi_speak(app->language);
    app->terminal = !app->output_file && isatty(STDOUT_FILENO);
    app->color = wants_color(app);
    if (cli_text(app, "cards"))
        app->context.cards = cli_text(app, "cards");
    const fi_names expansions = fi_arguments_values(&app->arguments, app->arena, "with");
    for (size_t i = 0; i < expansions.count; i++)
        fi_context_add_expansion(&app->context, expansions.items[i]);
    if (app->context.cards && fi_room_has_format(app->context.cards))
        fi_context_adopt(&app->context, cli_kept_format(app, app->context.cards));
    fi_context_listen(&app->context, tell_of_cards, app);
}

/* Parsing stops at the first fault, which may come before --json. */
static bool has_json_among(int argc, char *const *argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        if (!strcmp(argv[i], "--json"))
            return true;
    return false;
}

static void parse_and_run(cli *app, int argc, char *const *argv, void (*run)(cli *app))
{
    const fi_command *command = app->arguments.command;
    const bool parsed =
        fi_arguments_parse(&app->arguments, app->arena, command, argc, argv, &app->error);
    const char *refusals = getenv("FI_REFUSALS");
    app->refuses_in_json = (refusals && !strcmp(refusals, "json")) ||
                           (parsed ? cli_flag(app, "json") : has_json_among(argc, argv));
    if (!parsed)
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
        if (cli_has_spent_query(app))
            cli_fail(app, CLI_TROUBLE,
                     "the pattern takes too many steps, so some cards were not searched; make it "
                     "simpler");
    }
}

int cli_main(const fi_command *command, int argc, char *const *argv, void (*run)(cli *app))
{
    cli app = {.arguments.command = command, .arena = &app.context.arena};
    const char *advice = getenv("FI_ADVICE");
    if (!advice || strcmp(advice, "plain") != 0)
        fi_advice_use(cli_advice);
    fi_memory_on_exhaustion(run_out_of_memory);
    /* Jansson would leave out of a reply whatever it has no memory for. */
    json_set_alloc_funcs(allocate_for_json, free);
    /* A file size limit is then a failed write like any other, and is reported. */
    signal(SIGXFSZ, SIG_IGN);
    fi_program_set_name(argv[0]);
    fi_context_init(&app.context, NULL);
    fi_cache_turn_on();
    if (argc > 1 && !strcmp(argv[1], "--complete"))
        cli_complete(&app, argc - 2, argv + 2);
    else
        parse_and_run(&app, argc, argv, run);
    cli_flush(&app);
    if (app.output_file && (app.out.length || app.status == CLI_YES)) {
        cli_require_replaceable(&app, "-o", app.output_file);
        cli_check(&app, cli_write_file(&app, app.output_file, fi_buffer_slice(&app.out)));
    }
    cli_write_refusals(&app);
    fi_buffer_release(&app.out);
    fi_buffer_release(&app.csv_header);
    fi_arena_release(&app.scratch);
    fi_context_release(&app.context);
    return cli_exit_status(app.status);
}
