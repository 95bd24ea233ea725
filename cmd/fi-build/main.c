/* fi-build: writes a legal arsenal, completes or edits one, or suggests swaps. */
#include "fi-build/modes.h"

#include <fi/random.h>
#include <fi/text.h>

#include <string.h>

enum { SEED_BYTES = 4 };

static const fi_option options[] = {
    {"pool", 0, FI_TEXT, "LIST", .help = "use only these cards, not the whole set"},
    {"factions", 0, FI_TEXT, "NAMES", .help = "build with these, and neutral cards: terran,pirate"},
    {"speed", 0, FI_CHOICE, "aggro|midrange|control", .help = "the plan; midrange by default"},
    {"only", 0, FI_TEXT, "QUERY", .help = "add only cards that match"},
    {"size", 0, FI_NUMBER, "N", .help = "cards in the arsenal; the fewest allowed by default",
     .min = 1, .max = FI_MAX_COPIES},
    {"reserves", 0, FI_NUMBER, "N", .help = "fill the reserves up to N cards",
     .max = FI_MAX_COPIES},
    {"add", 0, FI_TEXT, "CARD", .help = "add by hand: \"2 Pod\", or \"SB: 2 Pod\" for the reserves",
     .repeats = true},
    {"remove", 0, FI_TEXT, "CARD", .help = "remove by hand, likewise", .repeats = true},
    {"in-place", 'i', FI_FLAG, .help = "replace LIST with the result"},
    {"suggest", 0, FI_FLAG, .help = "show the swaps that help LIST most"},
    CLI_SEED,
    CLI_FORMAT,
    CLI_CARDS,
    CLI_LANG,
    CLI_JSON,
    CLI_OUTPUT,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    .name = "fi-build",
    .operands = "[LIST]",
    .summary = "Build a legal arsenal, complete or edit LIST, or suggest swaps for it.",
    .options = options,
    .examples = "fi-build --cards practice --factions terran,pirate --speed aggro\n"
                "fi-build --pool shoebox.txt --reserves 10 -o arsenal.txt\n"
                "fi-build idea.txt | fi-stats --simulate\n"
                "fi-build --in-place arsenal.txt --remove Mind --add \"2 Pod\"\n"
                "fi-build --suggest arsenal.txt\n",
};

static void refuse_with(cli *app, const char *mode, const char *names)
{
    const fi_names others = fi_names_split(app->arena, names, ' ');
    for (size_t i = 0; i < others.count; i++)
        cli_at_most_one(app, fi_arena_print(app->arena, "%s %s", mode, others.items[i]));
    if (cli_flag(app, mode) && !app->arguments.operands.count)
        cli_usage(app, "--%s needs a LIST", mode);
}

static void check_usage(cli *app)
{
    static const char not_by_hand[] = "suggest factions speed only size reserves seed";
    const fi_names *operands = &app->arguments.operands;
    const char *pool = cli_text(app, "pool");
    if (operands->count > 1)
        cli_usage(app, "it takes one LIST at most; a pool goes after --pool");
    if (operands->count && pool && !strcmp(pool, "-") && !strcmp(operands->items[0], "-"))
        cli_usage(app, "the list and the pool cannot both come from standard input");
    refuse_with(app, "add", not_by_hand);
    refuse_with(app, "remove", not_by_hand);
    refuse_with(app, "suggest", "in-place size reserves");
    refuse_with(app, "in-place", "output json");
}

static const bool *chosen_factions(cli *app, const fi_cardset *set)
{
    const fi_names words = fi_names_split(app->arena, cli_text(app, "factions"), ',');
    const fi_names ids = fi_terms_ids(&set->factions, app->arena);
    bool *chosen = FI_NEW(app->arena, bool, set->factions.count);
    if (!words.count)
        cli_usage(app, "--factions needs some of %s", fi_names_join(&ids, app->arena, ", "));
    for (size_t i = 0; i < words.count; i++) {
        const int faction = fi_terms_find(&set->factions, app->arena, fi_slice_of(words.items[i]));
        if (faction == FI_UNKNOWN)
            cli_usage(app, "unknown faction \"%s\"; %s", words.items[i],
                      fi_text_advice(app->arena, words.items[i], &ids));
        chosen[faction] = true;
    }
    return chosen;
}

static const fi_tally *read_pool(cli *app, const fi_format *format)
{
    if (!cli_flag(app, "pool"))
        return NULL;
    fi_tally *pool = FI_NEW(app->arena, fi_tally, 1);
    *pool = cli_pool(app, cli_text(app, "pool"), format);
    return pool;
}

static fi_build_options read_options(cli *app, const fi_format *format)
{
    static const fi_speed speeds[] = {FI_AGGRO, FI_MIDRANGE, FI_CONTROL};
    const char *seed = cli_text(app, "seed"), *only = cli_text(app, "only");
    fi_build_options wishes = {.speed = speeds[cli_choice(app, "speed", 1)],
                               .size = cli_number(app, "size", 0),
                               .reserves = cli_number(app, "reserves", 0),
                               .seed = seed ? seed : fi_random_seed(app->arena, SEED_BYTES)};
    wishes.factions = cli_flag(app, "factions") ? chosen_factions(app, format->set) : NULL;
    wishes.only = only ? cli_query(app, format->set, only) : NULL;
    wishes.pool = read_pool(app, format);
    wishes.traits = fi_traits_load(app->arena, format->set, &app->error);
    cli_check(app, wishes.traits != NULL);
    return wishes;
}

static void run(cli *app)
{
    check_usage(app);
    cli_choose_output_form(app, cli_flag(app, "suggest") ? "txt json" : CLI_LIST_FORMS);
    const char *operand = app->arguments.operands.count ? app->arguments.operands.items[0] : NULL;
    const bool in_place = cli_flag(app, "in-place");
    cli_edit edit = in_place ? cli_begin_edit(app, operand) : (cli_edit){0};
    const fi_list *start = in_place ? edit.list : operand ? cli_one_list(app, operand, NULL) : NULL;
    const fi_format *format = start ? start->format : cli_format(app, NULL);
    fi_build_options wishes = read_options(app, format);
    wishes.start = start;
    if (start && cli_flag(app, "suggest"))
        suggest_swaps(app, start, &wishes);
    else if (start && (cli_flag(app, "add") || cli_flag(app, "remove")))
        change_list(app, in_place ? &edit : NULL, start, wishes.pool);
    else
        build_list(app, in_place ? &edit : NULL, format, &wishes);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
