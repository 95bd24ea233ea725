/* fi-draft: runs an architect draft, from the pool to the arsenals. */
#include "draft.h"

/* clang-format off */
#define SEAT(text) {"seat", 0, FI_TEXT, "SEAT", .help = text ": a number from 1, or a name"}
#define DEAL \
    {"players", 0, FI_TEXT, "N|NAMES", .help = "how many seats, or their names: Ann,Bo"}, \
    {"pool", 0, FI_TEXT, "LIST", .help = "the cards to draft, in place of playsets"}, \
    {"pool-size", 0, FI_NUMBER, "N", .help = "draw this many cards", .min = 1, .max = FI_MAX_POOL}, \
    {"picks", 0, FI_NUMBER, "N", .help = "the fewest picks a seat", .min = 1, .max = FI_MAX_POOL}, \
    CLI_SEED, CLI_CARDS, CLI_FORMAT
#define SEATS(name, text) {name, 0, FI_TEXT, "SEAT", .help = (text), .repeats = true}
#define MODE {"mode", 0, FI_CHOICE, "open|packet|booster", .help = "a face-up pool (the default), one packet going round, or one for each seat"}
#define SNAKE {"snake", 0, FI_FLAG, .help = "in open mode, run every second round backwards"}
/* clang-format on */

static const fi_option new_options[] = {
    DEAL,
    MODE,
    SNAKE,
    {"bots", 0, FI_NUMBER, "N", .help = "bots take the last N seats", .max = FI_MAX_SEATS},
    {"random-seating", 0, FI_FLAG, .help = "shuffle the seats"},
    {"shared", 0, FI_FLAG, .help = "let the file's group take part; picks must name their seat"},
    {0},
};
static const fi_option pool_options[] = {DEAL, MODE, CLI_CSV("a row a card"), CLI_OUTPUT, {0}};
static const fi_option simulate_options[] = {
    {"runs", 0, FI_NUMBER, "N", .help = "how many drafts (1000)", .min = 1, .max = 100000000},
    DEAL,
    MODE,
    SNAKE,
    CLI_CSV("a row a card"),
    CLI_OUTPUT,
    {0},
};
static const fi_option status_options[] = {CLI_CSV("a row a seat"), CLI_OUTPUT, {0}};
static const fi_option show_options[] = {
    SEAT("whose view"), CLI_CSV("a row a choice"), CLI_OUTPUT, {0}};
static const fi_option pick_options[] = {
    SEAT("who picks"),
    {"auto", 0, FI_FLAG, .help = "take what a bot would"},
    {"turn", 0, FI_NUMBER, "N", .help = "only in this turn, as show gave it", .min = 1,
     .max = INT_MAX},
    {0},
};
static const fi_option undo_options[] = {SEAT("whose pick it must be"), {0}};
static const fi_option replace_options[] = {
    SEAT("the seat to hand over"),
    {"bot", 0, FI_FLAG, .help = "to a bot; with neither option, to whichever it is not"},
    {"person", 0, FI_FLAG, .help = "back to its person"},
    {0},
};
static const fi_option play_options[] = {
    SEAT("play only this seat"),
    {"sort", 0, FI_CHOICE, FI_DRAFT_ORDERS, .help = "the order of the choices"},
    {0},
};
static const fi_option export_options[] = {
    SEAT("this seat's pile"),
    {"seats", 0, FI_FLAG, .help = "every seat's pile, one list after another"},
    {"split", 0, FI_TEXT, "FOLDER", .help = "every seat's pile, one file each in FOLDER"},
    {"force", 0, FI_FLAG, .help = "with --split: replace files that differ"},
    {"build", 0, FI_FLAG, .help = "each seat's kept arsenal, or a new one, with reserves"},
    {"rest", 0, FI_FLAG, .help = "the cards that no seat holds"},
    {"all", 0, FI_FLAG, .help = "the whole pool"},
    {"log", 0, FI_FLAG, .help = "everything that has happened"},
    CLI_CSV("a row a card, or a row an action"),
    CLI_OUTPUT,
    {0},
};
static const fi_option result_options[] = {
    SEATS("winner", "who won; repeat it for a team"),
    SEATS("loser", "who lost at that table; without it, every other seat did"),
    {"draw", 0, FI_FLAG, .help = "nobody was defeated"},
    SEATS("seat", "with --draw: each seat of the table; without it, all"),
    {0},
};
static const fi_option arsenal_options[] = {SEAT("whose it is"), {0}};
static const fi_option recover_options[] = {CLI_OUTPUT, {0}};
static const fi_option verify_options[] = {
    {"commitment", 0, FI_TEXT, "HEX", .help = "the commitment that you noted at the start"},
    CLI_OUTPUT,
    {0},
};

static const fi_command subcommands[] = {
    {"new", "FILE", "Deal a pool and begin a draft.", new_options,
     .examples = "fi-draft new friday.draft --players Ann,Bo,Cy\n"
                 "fi-draft new solo.draft --players 4 --bots 3 --mode booster --cards practice"},
    {"play", "FILE", "Draft at the terminal.", play_options,
     .examples = "fi-draft play friday.draft\nfi-draft play /srv/club/friday.draft --seat Bo"},
    {"status", "FILE", "Say whose turn it is and how the seats stand.", status_options,
     .examples = "fi-draft status friday.draft"},
    {"show", "FILE [QUERY]...", "Show a seat its choices and its pile.", show_options,
     .examples = "fi-draft show friday.draft\nfi-draft show friday.draft --seat Bo is:opener",
     .takes_queries = true},
    {"pick", "FILE [CARD]", "Take a card.", pick_options,
     .examples = "fi-draft pick friday.draft Missile Cruiser\n"
                 "fi-draft pick friday.draft --seat Bo --auto"},
    {"undo", "FILE", "Take back the latest pick, hand-over or result.", undo_options,
     .examples = "fi-draft undo friday.draft"},
    {"replace", "FILE", "Hand a seat to a bot, or back.", replace_options,
     .examples = "fi-draft replace friday.draft --seat Cy --bot"},
    {"pause", "FILE", "Stop every pick, the bots' too.", .examples = "fi-draft pause friday.draft"},
    {"resume", "FILE", "Go on after a pause.", .examples = "fi-draft resume friday.draft"},
    {"arsenal", "FILE LIST", "Keep the arsenal that a seat will play.", arsenal_options,
     .examples = "fi-draft arsenal friday.draft ann.txt --seat Ann"},
    {"export", "FILE", "Write a pile, an arsenal, the pool or the log.", export_options,
     .examples = "fi-draft export friday.draft --seat Ann --build -o ann.txt\n"
                 "fi-draft export friday.draft --build --split arsenals\n"
                 "fi-draft export friday.draft --log"},
    {"result", "FILE", "End a game, and let the defeated swap.", result_options,
     .examples = "fi-draft result friday.draft --winner Ann\n"
                 "fi-draft result friday.draft --winner Cy --loser Di"},
    {"verify", "FILE", "Replay a draft against the rules and its commitment.", verify_options,
     .examples = "fi-draft verify friday.draft"},
    {"recover", "FILE", "Save what is whole of a damaged draft.", recover_options,
     .examples = "fi-draft recover friday.draft -o saved.draft"},
    {"pool", NULL, "Only deal a pool, for a draft with paper cards.", pool_options,
     .examples = "fi-draft pool --players 4 --pool cube.txt --pool-size 160"},
    {"simulate", NULL, "Have bots draft a pool many times.", simulate_options,
     .examples = "fi-draft simulate --runs 1000 --players 8 --mode packet --pool cube.txt"},
    {0},
};

/* In the order of `subcommands`. */
static void (*const runners[])(cli *app) = {
    draft_new,     draft_play,    draft_status, draft_show,     draft_pick,   draft_undo,
    draft_replace, draft_pause,   draft_resume, draft_arsenal,  draft_export, draft_result,
    draft_verify,  draft_recover, draft_pool,   draft_simulate,
};
_Static_assert(FI_COUNT(runners) + 1 == FI_COUNT(subcommands), "each command needs its function");

static const fi_option options[] = {CLI_JSON, CLI_LANG, CLI_COLOR, CLI_QUIET, {0}};

static const fi_command command = {
    .name = "fi-draft",
    .operands = "COMMAND",
    .summary = "Run an architect draft, from the pool to the arsenals.",
    .options = options,
    .subcommands = subcommands,
    .examples = "fi-draft new friday.draft --players Ann,Bo,Bot --bots 1\n"
                "fi-draft play friday.draft\n"
                "fi-draft export friday.draft --seat Ann --build -o ann.txt",
};

static void run(cli *app)
{
    void (*const runner)(cli *) = runners[app->arguments.subcommand - subcommands];
    const bool writes_a_list =
        runner == draft_pool || (runner == draft_export && !cli_flag(app, "log"));
    if (runner != draft_recover)
        cli_choose_output_form(app, writes_a_list            ? CLI_LIST_FORMS
                                    : runner == draft_verify ? "txt json"
                                                             : "txt csv json");
    runner(app);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
