#include "duel.h"

static const fi_option options[] = {
    {"games", 'n', FI_NUMBER, "N", "games in each matchup (2000, or 200 with search)", .min = 1,
     .max = FI_MAX_GAMES},
    {"bots", 0, FI_TEXT, "random|rules|learned|search,...",
     .help = "the bot of each seat, or of all (learned; in Invaders, rules)"},
    {"handicap", 0, FI_TEXT, "SIDE", .help = "Invaders: start the plot marker to help this side"},
    {"jobs", 'j', FI_NUMBER, "N", "threads (one for each core)", .min = 1, .max = FI_MOST_JOBS},
    {"against", 0, FI_TEXT, "FOLDER", .help = "meet each list there, one at a time",
     .repeats = true},
    {"matrix", 0, FI_FLAG, .help = "play all the lists against each other"},
    {"balance", 0, FI_FLAG, .help = "say what each card that a query finds gains, and should cost"},
    {"trace", 0, FI_NUMBER, "N", "tell one game, or game N, move by move", "1", 1,
     .max = FI_MAX_GAMES},
    {"position", 0, FI_TEXT, "FILE",
     .help = "make a position's moves, and show what comes of them"},
    {"play", 0, FI_FLAG, .help = "play the first list yourself"},
    {"people", 0, FI_TEXT, "NAME,...", .help = "who plays at the keyboard, by seat; - is a bot"},
    {"save", 0, FI_TEXT, "FILE", .help = "keep the game in FILE after every move"},
    {"resume", 0, FI_TEXT, "FILE", .help = "play on from a saved game or a position"},
    {"coverage", 0, FI_FLAG, .help = "say which cards of the set, or of the lists, are played"},
    {"explain", 0, FI_FLAG, .help = "say what the engine does with each card that a query finds"},
    {"effects", 0, FI_TEXT, "FILE", .help = "read cards' effects from FILE too"},
    CLI_CSV("a table"),
    CLI_JSON,
    CLI_SEED,
    CLI_FORMAT,
    CLI_CARDS,
    CLI_LANG,
    CLI_OUTPUT,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    "fi-duel",
    "[LIST...]",
    "Play arsenals against each other, between bots or at the keyboard.",
    options,
    .takes_queries = true,
    .examples = "fi-duel mine.txt theirs.txt\n"
                "fi-duel mine.txt --against entries/\n"
                "fi-duel --balance --cards practice type:reaction\n"
                "fi-duel --play mine.txt theirs.txt --save game.json\n"
                "fi-duel --cards invaders-practice invader.txt mankind.txt\n"
                "fi-duel --position what-if.yaml\n",
};

static void check_options(cli *app)
{
    cli_at_most_one(app, "against matrix balance trace position play resume coverage explain");
    cli_at_most_one(app, "json csv trace play resume");
    cli_at_most_one(app, "output play resume");
    cli_at_most_one(app, "csv position explain");
    cli_at_most_one(app, "games trace position play resume coverage explain");
    cli_at_most_one(app, "bots balance position resume coverage explain");
    cli_at_most_one(app, "handicap balance position resume coverage explain");
    cli_needs(app, "people", "play");
    if (!cli_flag(app, "resume"))
        cli_needs(app, "save", "play");
    cli_choose_output_form(app, cli_flag(app, "trace") ? "txt"
                                : cli_flag(app, "position") || cli_flag(app, "explain")
                                    ? "txt json"
                                    : "txt json csv");
    if ((cli_flag(app, "position") || cli_flag(app, "resume")) && app->arguments.operands.count)
        cli_usage(app, "a position or a saved game holds its own cards, and takes no list");
}

static void run_lists(cli *app)
{
    const fi_names against = fi_arguments_values(&app->arguments, app->arena, "against");
    if (!app->arguments.operands.count)
        cli_usage(app, "it needs a list for each seat");
    const cli_lists lists = cli_all_lists(app, &app->arguments.operands);
    const setting game = load_setting(app, lists.count ? lists.items[0] : NULL);
    const entrants own = enter_lists(app, &game, &lists);
    if (against.count) {
        const cli_lists others = cli_all_lists(app, &against);
        const entrants field = enter_lists(app, &game, &others);
        run_field(app, &game, &own, &field);
    } else if (cli_flag(app, "matrix")) {
        run_field(app, &game, &own, NULL);
    } else if (own.count < lists.count) {
        return;
    } else if (cli_flag(app, "trace")) {
        run_trace(app, &game, &own);
    } else if (cli_flag(app, "play")) {
        run_new_game(app, &game, &own);
    } else {
        run_matchup(app, &game, &own);
    }
}

static void run(cli *app)
{
    check_options(app);
    if (cli_flag(app, "position"))
        run_position(app);
    else if (cli_flag(app, "resume"))
        run_saved_game(app);
    else if (cli_flag(app, "coverage"))
        run_coverage(app);
    else if (cli_flag(app, "explain"))
        run_explain(app);
    else if (cli_flag(app, "balance"))
        run_balance(app);
    else
        run_lists(app);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
