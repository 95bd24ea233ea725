/* fi-event: runs a tournament, from the entries to the champion. */
#include "event.h"

/* clang-format off */
#define SETTINGS \
    {"name", 0, FI_TEXT, "TEXT", .help = "what its pages call the event"}, \
    {"rounds", 0, FI_NUMBER, "N", .help = "rounds before the cut; 0 for the usual number", .max = FI_MOST_MAIN_ROUNDS}, \
    {"cut", 0, FI_NUMBER, "N", .help = "end with a knockout of the best N; 0 for none", .max = FI_MOST_PLAYERS}, \
    {"best-of", 0, FI_NUMBER, "N", .help = "games in a match (3)", .min = 1, .max = FI_MOST_GAMES}, \
    {"table-size", 0, FI_NUMBER, "N", .help = "the most players at a table (2)", .min = 2, .max = FI_LARGEST_TABLE}, \
    {"team-size", 0, FI_NUMBER, "N", .help = "players in a team, in Rivals (2)", .min = 1, .max = FI_MAX_SEATS}, \
    {"points", 0, FI_TEXT, "W,D,L", .help = "for a win, a draw and a loss (3,1,0)"}, \
    {"third-place", 0, FI_CHOICE, "no|yes", .help = "the semi-finals' losers play on", .implied = "yes"}
#define TABLE(text) {"table", 0, FI_NUMBER, "N", .help = (text), .min = 1, .max = FI_LAST_TABLE}
#define BEST {"best", 0, FI_NUMBER, "N", .help = "count each player's best N events", .min = 1, .max = INT_MAX}
#define ROUND(text) {"round", 0, FI_NUMBER, "N", .help = (text), .min = 1, .max = FI_MOST_EVENT_ROUNDS}
#define CSV CLI_CSV("a table")
#define PAPER {"paper", 0, FI_TEXT, "a4|letter|a3|a5|legal|WxH", .help = "the paper, for -o FILE.pdf"}
/* clang-format on */

static const fi_option new_options[] = {
    {"style", 0, FI_CHOICE, "swiss|round-robin|knockout|double-elimination",
     .help = "how it is paired (swiss)"},
    {"draft", 0, FI_TEXT, "FILE", .help = "take a finished draft's seats, format and cards",
     .repeats = true},
    SETTINGS,
    CLI_FORMAT,
    CLI_CARDS,
    CLI_SEED,
    {0},
};
static const fi_option set_options[] = {
    SETTINGS,
    {"lists", 0, FI_CHOICE, "hidden|shown", .help = "whether the page has the lists"},
    {0},
};
static const fi_option add_options[] = {
    {"player", 0, FI_TEXT, "NAME", .help = "a player with no list yet, or whose LIST it is",
     .repeats = true},
    {"players", 0, FI_TEXT, "NAMES", .help = "several with no list yet: Ann,Bo,Cy",
     .repeats = true},
    {"roster", 0, FI_TEXT, "FILE", .help = "the same from a list of names or a spreadsheet"},
    {"team", 0, FI_TEXT, "NAME", .help = "the lists or the names are those of this team"},
    {"draft", 0, FI_TEXT, "FILE", .help = "the seats of a finished draft, with their arsenals",
     .repeats = true},
    {"force", 0, FI_FLAG, .help = "take an illegal list, or a new one after round 1"},
    {0},
};
static const fi_option settle_options[] = {
    {"entry", 0, FI_NUMBER, "N", .help = "settle this entry, with no prompt", .min = 1,
     .max = INT_MAX - 1},
    {"player", 0, FI_TEXT, "NAME", .help = "it is this player's"},
    {"new", 0, FI_FLAG, .help = "it is a new player's, even if another has that name"},
    {"answer", 0, FI_NUMBER, "N", .help = "the answer to its next question; 0 leaves that open",
     .max = INT_MAX - 1, .repeats = true},
    {"accept", 0, FI_FLAG, .help = "take it as it is: undecided, illegal, late or older"},
    {"dismiss", 0, FI_FLAG, .help = "set it aside"},
    {0},
};
static const fi_option pair_options[] = {
    {"match", 0, FI_TEXT, "PLAYER,PLAYER", .help = "these share a table", .repeats = true},
    {"bye", 0, FI_TEXT, "PLAYER", .help = "award this player a bye", .repeats = true},
    {"again", 0, FI_FLAG, .help = "pair the latest round again"},
    ROUND("pair this round, again if need be"),
    {"force", 0, FI_FLAG, .help = "pair tables with results again too"},
    {"keep", 0, FI_FLAG, .help = "keep the bracket that a correction has put in doubt"},
    CSV,
    {0},
};
static const fi_option seat_options[] = {
    TABLE("at this table, which has room"), {"bye", 0, FI_FLAG, .help = "with a bye"}, {0}};
static const fi_option game_options[] = {
    {"draw", 0, FI_FLAG, .help = "nobody won this player's game"}, {0}};
static const fi_option result_options[] = {
    TABLE("this table's, from its first player's side"),
    {"winner", 0, FI_TEXT, "PLAYER", .help = "this player has won"},
    {"draw", 0, FI_FLAG, .help = "the table has drawn"},
    {"double-loss", 0, FI_FLAG, .help = "all at the table lose"},
    {"force", 0, FI_FLAG, .help = "set aside what a penalty has cost"},
    ROUND("of this round, not the latest"),
    {0},
};
static const fi_option penalty_options[] = {
    {"why", 0, FI_TEXT, "TEXT", .help = "the reason, for the judges"}, {0}};
static const fi_option check_options[] = {
    {"game", 0, FI_NUMBER, "N", .help = "the list is of game N, after swaps", .min = 1,
     .max = FI_MOST_GAMES},
    {"result", 0, FI_CHOICE, "lost|won|drawn", .help = "the player's last game (lost)"},
    {"random", 0, FI_FLAG, .help = "only choose a table to check"},
    CLI_SEED,
    {0},
};
static const fi_option pairings_options[] = {
    {"by", 0, FI_CHOICE, "table|name", .help = "their order (table)"},
    ROUND("of this round, not the latest"),
    CSV,
    CLI_OUTPUT,
    PAPER,
    {0},
};
static const fi_option slips_options[] = {
    ROUND("of this round, not the latest"), CLI_OUTPUT, PAPER, {0}};
static const fi_option standings_options[] = {
    ROUND("as they were after this round"), BEST, CSV, CLI_OUTPUT, PAPER, {0}};
static const fi_option players_options[] = {CSV, CLI_OUTPUT, PAPER, {0}};
static const fi_option table_options[] = {CSV, CLI_OUTPUT, {0}};
static const fi_option lists_options[] = {CLI_PUBLIC, CLI_CSV("a row a card"), CLI_OUTPUT, {0}};
static const fi_option page_options[] = {BEST, CLI_OUTPUT, {0}};
static const fi_option output_options[] = {CLI_OUTPUT, {0}};

static const fi_command subcommands[] = {
    {"new", "FILE", "Begin an event.", new_options,
     .examples = "fi-event new open.event -f competitive --cut 4\n"
                 "fi-event new pods.event --table-size 4\n"
                 "fi-event new friday.event --draft friday.draft"},
    {"add", "FILE [LIST|FOLDER]...", "Register players, and check their lists.", add_options,
     .examples = "fi-event add open.event replies.xlsx entries/\n"
                 "fi-event add open.event --players Ann,Bo,Cy\n"
                 "fi-event add open.event --roster members.xlsx"},
    {"entries", "FILE", "Show the entries that wait: refused, undecided or held.", table_options,
     .examples = "fi-event entries open.event"},
    {"settle", "FILE", "Settle the entries that wait.", settle_options,
     .examples = "fi-event settle open.event\nfi-event settle open.event --entry 7 --player Ann"},
    {"pair", "FILE", "Pair the next round.", pair_options,
     .examples = "fi-event pair open.event\nfi-event pair open.event --again --match Ann,Bo"},
    {"seat", "FILE PLAYER", "Put a late or returning player into this round.", seat_options,
     .examples = "fi-event seat open.event Eve"},
    {"game", "FILE WINNER", "Record one game of a match.", game_options,
     .examples = "fi-event game open.event Ann"},
    {"result", "FILE [PLAYER] [WON-LOST[-DRAWN]]", "Record or correct a match's result.",
     result_options,
     .examples = "fi-event result open.event Ann 2-1\nfi-event result open.event --table 3 0-2\n"
                 "fi-event result pods.event --winner Bo"},
    {"penalty", "FILE PLAYER warning|game|match|disqualify", "Give a penalty.", penalty_options,
     .examples = "fi-event penalty open.event Cy game --why 'ten minutes late'"},
    {"table", "FILE PLAYER N", "Give a player a fixed table; 0 for none.",
     .examples = "fi-event table open.event Di 1"},
    {"remove", "FILE PLAYER", "Take out a player who has not been paired.",
     .examples = "fi-event remove open.event Cy"},
    {"drop", "FILE PLAYER", "Leave a player out of the coming rounds.",
     .examples = "fi-event drop open.event Cy"},
    {"return", "FILE PLAYER", "Bring back a player who dropped.",
     .examples = "fi-event return open.event Cy"},
    {"rename", "FILE PLAYER NAME", "Change a player's name.",
     .examples = "fi-event rename open.event Cy Cyril"},
    {"check", "FILE [PLAYER LIST]", "Check a deck against the register.", check_options,
     .examples =
         "fi-event check open.event --random\nfi-event check open.event Ann counted.txt --game 2"},
    {"set", "FILE", "Change the rounds, the cut or what is shown.", set_options,
     .examples = "fi-event set open.event --rounds 4\nfi-event set open.event --lists shown"},
    {"undo", "FILE", "Take back the last change.", .examples = "fi-event undo open.event"},
    {"recover", "FILE", "Save what is whole of a damaged event.", output_options,
     .examples = "fi-event recover open.event -o saved.event"},
    {"status", "FILE", "Say where the event stands, and what is next.", output_options,
     .examples = "fi-event status open.event"},
    {"pairings", "FILE", "Show a round's pairings and results.", pairings_options,
     .examples = "fi-event pairings open.event --by name -o wall.pdf"},
    {"slips", "FILE", "Make a round's result slips.", slips_options,
     .examples = "fi-event slips open.event -o slips.pdf"},
    {"standings", "FILE...", "Show the standings, or a season's table.", standings_options,
     .examples =
         "fi-event standings open.event\nfi-event standings week*.event --best 6 -o season.pdf"},
    {"players", "FILE", "Show the register.", players_options,
     .examples = "fi-event players open.event"},
    {"penalties", "FILE", "Show the penalties.", players_options,
     .examples = "fi-event penalties open.event"},
    {"lists", "FILE [PLAYER]", "Write the registered lists.", lists_options,
     .examples = "fi-event lists open.event Ann\nfi-event lists open.event | fi-print --sheet -o "
                 "sheets.pdf"},
    {"metagame", "FILE", "Show what is played, and how it fares.", table_options,
     .examples = "fi-event metagame open.event"},
    {"page", "FILE...", "Write the event, or a season, as one web page.", page_options,
     .examples = "fi-event page open.event -o open.html"},
    {"log", "FILE", "Show all that has happened.", table_options,
     .examples = "fi-event log open.event"},
    {0},
};

/* In the order of `subcommands`. */
static void (*const runners[])(cli *app) = {
    event_new,    event_add,      event_entries, event_settle,    event_pair,    event_seat,
    event_game,   event_result,   event_penalty, event_table,     event_remove,  event_drop,
    event_return, event_rename,   event_check,   event_set,       event_undo,    event_recover,
    event_status, event_pairings, event_slips,   event_standings, event_players, event_penalties,
    event_lists,  event_metagame, event_page,    event_log,
};
_Static_assert(FI_COUNT(runners) + 1 == FI_COUNT(subcommands), "each command needs its function");

static const fi_option options[] = {CLI_JSON, CLI_LANG, CLI_COLOR, CLI_QUIET, {0}};

static const fi_command command = {
    .name = "fi-event",
    .operands = "COMMAND",
    .summary = "Run a tournament, from the entries to the champion.",
    .options = options,
    .subcommands = subcommands,
    .examples = "fi-event new open.event --cut 4\n"
                "fi-event add open.event entries/\n"
                "fi-event pair open.event\n"
                "fi-event result open.event Ann 2-1\n"
                "fi-event standings open.event",
};

static void run(cli *app)
{
    runners[app->arguments.subcommand - subcommands](app);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
