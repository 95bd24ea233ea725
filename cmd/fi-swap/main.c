#include "fi-swap/swap.h"

static const fi_option options[] = {
    {"out", 0, FI_TEXT, "CARD", .repeats = true, .help = "cards that leave, such as \"2 Pod\""},
    {"in", 0, FI_TEXT, "CARD", .repeats = true, .help = "cards that come in"},
    {"in-place", 'i', FI_FLAG, .help = "replace LIST, and keep the old one for --undo"},
    {"collection", 0, FI_TEXT, "LIST", .repeats = true,
     .help = "what the player owns outside the arsenal"},
    {"result", 0, FI_CHOICE, "lost|won|drawn", .repeats = true,
     .help = "of the last game, once a step (default: lost)"},
    {"limit", 0, FI_NUMBER, "N", .min = 0, .max = FI_MAX_COPIES, .repeats = true,
     .help = "Invaders: the number that the loser named"},
    {"plans", 0, FI_TEXT, "FILE", .help = "a file of named swaps"},
    {"plan", 0, FI_TEXT, "PLAN", .help = "make this one of them"},
    {"draft", 0, FI_TEXT, "FILE", .help = "trade with the rest of this draft's pool"},
    {"seat", 0, FI_TEXT, "SEAT", .help = "the seat that trades: a number or a name"},
    {"check", 0, FI_FLAG, .help = "change nothing: audit a series, or try the plans"},
    {"table", 0, FI_FLAG, .help = "with --check: the lists are pairs, a pair a game"},
    {"undo", 0, FI_FLAG, .help = "put back the list from before the last --in-place"},
    {"reset", 0, FI_FLAG, .help = "put back the registered list"},
    {"force", 0, FI_FLAG, .help = "undo or reset even over changes made by hand"},
    CLI_FORMAT,
    CLI_CARDS,
    CLI_LANG,
    CLI_CSV("a row a card, or a row a check"),
    CLI_JSON,
    CLI_OUTPUT,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    .name = "fi-swap",
    .operands = "[LIST]...",
    .summary = "Swap cards between games, or audit the swaps of a series.",
    .options = options,
    .examples = "fi-swap arsenal.txt --out \"2 Pod\" --in \"2 Mind\" --in-place\n"
                "fi-swap arsenal.txt --undo\n"
                "fi-swap arsenal.txt --plans plans.yaml --check\n"
                "fi-swap arsenal.txt --plans plans.yaml --plan aggro -o game2.txt\n"
                "fi-swap --check game1.txt game2.txt game3.txt --result lost --result won\n"
                "fi-swap --draft friday.draft --seat Ann ann.txt --out Pod --in Mind -i\n"
                "fi-swap --check --table --limit 4 ann1.txt bo1.txt ann2.txt bo2.txt\n",
};

static void run(cli *app)
{
    /* -o over the list itself is an edit in place, in any form. */
    if (!app->arguments.operands.count || !swap_is_output(app, app->arguments.operands.items[0]))
        cli_choose_output_form(app, cli_flag(app, "check") ? "txt csv json" : CLI_LIST_FORMS);
    swap_check_usage(app);
    if (cli_flag(app, "check") && swap_is_asked(app))
        swap_trial(app);
    else if (cli_flag(app, "check"))
        swap_audit(app);
    else if (cli_flag(app, "undo") || cli_flag(app, "reset"))
        swap_restore(app);
    else
        swap_apply(app);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
