/* fi-build: writes a legal arsenal, completes, edits or tunes one, or suggests swaps. */
#include "base/core/file.h"
#include "fi-build/modes.h"

#include <fi/drafting.h>

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const fi_option options[] = {
    {"pool", 0, FI_TEXT, "LIST", .help = "use only these cards, not the whole set"},
    {"factions", 0, FI_TEXT, "FACTION,...",
     .help = "build with these, and neutral cards: terran,pirate"},
    {"speed", 0, FI_CHOICE, "aggro|midrange|control", .help = "the plan; midrange by default"},
    {"only", 0, FI_TEXT, "QUERY", .help = "add only cards that match"},
    {"size", 0, FI_NUMBER, "N", .help = "cards in the arsenal; the fewest allowed by default",
     .min = 1, .max = FI_MAX_COPIES},
    {"reserves", 0, FI_NUMBER, "N", .help = "fill the reserves up to N cards",
     .max = FI_MAX_COPIES},
    {"new-reserves", 0, FI_FLAG, .help = "choose all of LIST's reserves afresh"},
    {"add", 0, FI_TEXT, "CARD", .help = "add by hand: \"2 Pod\", or \"SB: 2 Pod\" for the reserves",
     .repeats = true},
    {"remove", 0, FI_TEXT, "CARD", .help = "remove by hand, likewise", .repeats = true},
    {"in-place", 'i', FI_FLAG, .help = "replace LIST with the result"},
    {"suggest", 0, FI_FLAG, .help = "show the swaps that help LIST most"},
    {"tune", 0, FI_FLAG, .help = "improve the list by playing it"},
    {"plans", 0, FI_TEXT, "FILE", .help = "write a swap for each opponent, for fi-swap",
     .is_written = true},
    {"field", 0, FI_TEXT, "FOLDER", .help = "write a metagame: lists tuned against one another"},
    {"against", 0, FI_TEXT, "LIST|FOLDER", .help = "the opponents; a tuned field by default",
     .repeats = true},
    {"keep", 0, FI_TEXT, "CARD|QUERY", .help = "never take these cards out", .repeats = true},
    {"draft", 0, FI_TEXT, "FILE", .help = "suggest or plan swaps with this draft's rest"},
    {"seat", 0, FI_TEXT, "SEAT", .help = "the seat in that draft: a number or a name"},
    {"games", 'n', FI_NUMBER, "N", "duels to play (200000; half to suggest; 1100000 for a field)",
     .min = 100, .max = 20000000},
    {"jobs", 'j', FI_NUMBER, "N", "threads (one for each core)", .min = 1, .max = FI_MOST_JOBS},
    {"effects", 0, FI_TEXT, "FILE", .help = "read cards' effects from FILE too"},
    CLI_SEED,
    CLI_FORMAT,
    CLI_CARDS,
    CLI_LANG,
    CLI_CSV("a row a card, or a row a swap"),
    CLI_JSON,
    CLI_OUTPUT,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    .name = "fi-build",
    .operands = "[LIST]",
    .summary = "Build a legal arsenal, complete, edit or tune LIST, or suggest swaps for it.",
    .options = options,
    .examples = "fi-build --cards practice --factions terran,pirate --speed aggro\n"
                "fi-build --pool shoebox.txt --reserves 10 -o arsenal.txt\n"
                "fi-build idea.txt | fi-stats --simulate\n"
                "fi-build --in-place arsenal.txt --remove Mind --add \"2 Pod\"\n"
                "fi-build --suggest arsenal.txt\n"
                "fi-build --cards practice --field metagame/\n"
                "fi-build --tune arsenal.txt --against entries/ --plans plans.yaml -o new.txt\n",
};

static void refuse_with(cli *app, const char *mode, const char *names)
{
    const fi_names others = fi_names_split(app->arena, names, ' ');
    for (size_t i = 0; i < others.count; i++)
        cli_at_most_one(app, fi_arena_print(app->arena, "%s %s", mode, others.items[i]));
    if (cli_flag(app, mode) && !app->arguments.operands.count)
        cli_usage(app, "--%s needs a LIST", mode);
}

static void check_field_usage(cli *app)
{
    const fi_names others =
        fi_names_split(app->arena,
                       "pool factions speed only size reserves new-reserves add remove in-place "
                       "suggest tune plans against keep draft seat",
                       ' ');
    for (size_t i = 0; i < others.count; i++)
        cli_at_most_one(app, fi_arena_print(app->arena, "field %s", others.items[i]));
    if (app->arguments.operands.count)
        cli_usage(app, "--field builds its own lists, and takes none");
    cli_choose_output_form(app, "txt csv json");
}

static void check_duel_usage(cli *app)
{
    static const char *const of_duels[] = {"against", "keep", "draft", "games", "jobs"};
    const bool plays =
        cli_flag(app, "tune") || cli_flag(app, "suggest") || cli_flag(app, "plans") ||
        (cli_flag(app, "against") && (cli_flag(app, "reserves") || cli_flag(app, "new-reserves")));
    for (size_t i = 0; !plays && i < FI_COUNT(of_duels); i++)
        if (cli_flag(app, of_duels[i]))
            cli_usage(app, "--%s needs --tune, --suggest, --plans or --field", of_duels[i]);
    refuse_with(app, "keep", "");
}

static void check_usage(cli *app)
{
    static const char not_by_hand[] =
        "suggest factions speed only size reserves new-reserves seed tune plans "
        "against keep draft games jobs effects";
    const fi_names *operands = &app->arguments.operands;
    const char *pool = cli_text(app, "pool");
    if (operands->count > 1)
        cli_usage(app, "it takes one LIST at most; a pool goes after --pool");
    if (operands->count && pool && !strcmp(pool, "-") && !strcmp(operands->items[0], "-"))
        cli_usage(app, "the list and the pool cannot both come from standard input");
    refuse_with(app, "add", not_by_hand);
    refuse_with(app, "remove", not_by_hand);
    refuse_with(app, "suggest", "in-place size reserves new-reserves tune plans");
    refuse_with(app, "new-reserves", "draft");
    refuse_with(app, "draft", "pool format tune in-place size reserves");
    cli_needs(app, "seat", "draft");
    check_duel_usage(app);
    refuse_with(app, "in-place", "output json csv");
}

/* The same for each spelling of a file that need not exist yet. */
static const char *place_of(cli *app, const char *path)
{
    return fi_path_join(app->arena, fi_path_resolve(app->arena, fi_path_folder(app->arena, path)),
                        fi_path_name(path));
}

/* Before the games, which may take minutes. */
static void check_plans(cli *app)
{
    const char *plans = cli_text(app, "plans");
    if (app->output_file && (fi_file_is_same(plans, app->output_file) ||
                             !strcmp(place_of(app, plans), place_of(app, app->output_file))))
        cli_usage(app, "-o would replace %s, which --plans writes; choose another name", plans);
    if (access(fi_path_folder(app->arena, plans), W_OK) != 0)
        cli_die(app, "%s: cannot write it: %s", plans, strerror(errno));
}

static const fi_draft *open_draft(cli *app)
{
    if (!cli_flag(app, "draft"))
        return NULL;
    fi_draft *draft =
        fi_draft_open_in(&app->context, app->arena, cli_text(app, "draft"), false, &app->error);
    cli_check(app, draft && fi_draft_load_texts(draft, &app->error));
    return draft;
}

static void run(cli *app)
{
    if (cli_flag(app, "field")) {
        check_field_usage(app);
        write_field(app);
        return;
    }
    check_usage(app);
    if (cli_flag(app, "plans"))
        check_plans(app);
    cli_choose_output_form(app, cli_flag(app, "suggest") ? "txt csv json" : CLI_LIST_FORMS);
    const char *operand = app->arguments.operands.count ? app->arguments.operands.items[0] : NULL;
    const bool in_place = cli_flag(app, "in-place");
    const fi_draft *draft = open_draft(app);
    cli_edit edit = in_place ? cli_begin_edit(app, operand) : (cli_edit){0};
    const fi_list *start = in_place ? edit.list : NULL;
    if (operand && !in_place)
        start = cli_one_list(app, operand, draft ? fi_draft_format(draft) : NULL);
    const request asked =
        read_request(app, start ? start->format : cli_format(app, NULL), start, draft);
    if (start && cli_flag(app, "suggest"))
        suggest_swaps(app, start, &asked);
    else if (start && (cli_flag(app, "add") || cli_flag(app, "remove")))
        change_list(app, in_place ? &edit : NULL, start, asked.wishes.pool);
    else
        build_list(app, in_place ? &edit : NULL, &asked);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
