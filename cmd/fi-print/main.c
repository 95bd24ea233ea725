/* fi-print: cards, reference cards, trackers and registration sheets. */
#include "common/rooms.h"
#include "print.h"
#include "show/report/event_listings.h"

/* clang-format off */
static const fi_option options[] = {
    {"no-reserves", 0, FI_FLAG, .help = "leave out the lists' reserves"},
    {"missing-from", 0, FI_TEXT, "LIST", .help = "leave out the copies that LIST has", .repeats = true},
    {"changed-since", 0, FI_TEXT, "OLD", .help = "only cards that differ from an earlier copy of the set"},
    {"no-cards", 0, FI_FLAG, .help = "leave out the lists' own cards, as with --rulings"},
    {"no-owners", 0, FI_FLAG, .help = "do not mark whose each card is, with several lists"},
    {"reminders", 0, FI_FLAG, .help = "reminder cards, and the format's own rules"},
    {"rules", 0, FI_FLAG, .help = "the rules, as cards"},
    {"glossary", 0, FI_FLAG, .help = "the glossary, as cards"},
    {"rulings", 0, FI_FLAG, .help = "the rulings; with lists, those on their cards"},
    {"lore", 0, FI_FLAG, .help = "the lore cards, once synced"},
    {"trackers", 0, FI_FLAG, .help = "trackers for the base and the resources"},
    {"counters", 0, FI_FLAG, .help = "durability counters for ships and structures"},
    {"mat", 0, FI_FLAG, .help = "a play mat, over as many sheets as it takes"},
    {"players", 0, FI_NUMBER, "N", .help = "trackers, counters and mats for a table of N", .min = 1, .max = FI_MAX_SEATS},
    {"plans", 0, FI_TEXT, "FILE", .help = "a card for each swap plan in FILE"},
    {"overview", 0, FI_FLAG, .help = "each list as one picture to post"},
    {"sheet", 0, FI_FLAG, .help = "a registration sheet for each list, not its cards"},
    {"with-cards", 0, FI_FLAG, .help = "with --sheet, the cards too"},
    {"event", 0, FI_TEXT, "FILE", .help = "an event's pages, in place of cards; several make a season", .repeats = true},
    {"best", 0, FI_NUMBER, "N", .help = "in a season, count each player's best N events", .min = 1, .max = INT_MAX},
    {"show", 0, FI_CHOICE, FI_EVENT_VIEW_CHOICES, .help = "which of them (default: pairings)"},
    {"round", 0, FI_NUMBER, "N", .help = "of this round, not the latest", .min = 1, .max = FI_MOST_EVENT_ROUNDS},
    {"faces", 0, FI_CHOICE, "images|drawn", .help = "use synced pictures, or draw every card"},
    {"ink-saver", 0, FI_FLAG, .help = "outlines on white"},
    {"paper", 0, FI_TEXT, "a4|letter|a3|a5|legal|WxH", .help = "the paper (default: from the locale)"},
    {"card-size", 0, FI_TEXT, "WxH", .help = "a card's size (default: 63x88 mm)"},
    {"gap", 0, FI_TEXT, "MM", .help = "space between cards"},
    {"bleed", 0, FI_TEXT, "MM", .help = "extra border around each card"},
    {"margin", 0, FI_TEXT, "MM", .help = "the edge that the printer cannot reach (default: 5)"},
    {"no-marks", 0, FI_FLAG, .help = "no crop marks and no ruler"},
    {"backs", 0, FI_FLAG, .help = "a page of backs after each page"},
    {"duplex", 0, FI_CHOICE, "long|short", .help = "the edge that the paper turns on (default: long)"},
    {"back-offset", 0, FI_TEXT, "X,Y", .help = "move the backs right and down, in mm"},
    {"to", 0, FI_CHOICE, "pdf|svg|png|text|tts", .help = "what to write (default: by extension, or pdf)"},
    {"base-url", 0, FI_TEXT, "URL", .help = "with --to tts, where the pictures will be hosted"},
    {"page", 0, FI_NUMBER, "N", .help = "only page N", .min = 1, .max = 100000},
    {"dpi", 0, FI_NUMBER, "N", .help = "the resolution of PNG (default: 300)", .min = 30, .max = 1200},
    CLI_OUTPUT, CLI_FORMAT, CLI_CARDS, CLI_LANG, CLI_QUIET,
    {0},
};
/* clang-format on */

static const fi_command command = {
    .name = "fi-print",
    .operands = "[LIST...]",
    .summary = "Print cards, reminders, trackers, mats and registration sheets.",
    .options = options,
    .examples = "fi-print arsenal.txt -o arsenal.pdf\n"
                "fi-print new.txt --missing-from old.txt --backs | lp\n"
                "fi-cards faction:pirate --list | fi-print -o pirates.pdf\n"
                "fi-print --reminders --trackers -f rivals --lang fr -o table.pdf\n"
                "fi-print arsenal.txt --overview -o arsenal.png\n"
                "fi-print mine.txt --to tts --base-url https://example.org/cards -o deck.json\n"
                "fi-print --sheet entries/ -o sheets.pdf\n",
};

static void add_season(cli *app, fi_print_job *job, const fi_names *paths)
{
    if (cli_choice(app, "show", FI_VIEW_STANDINGS) != FI_VIEW_STANDINGS || cli_flag(app, "round"))
        cli_usage(app, "a season has only its standings, and no rounds");
    const fi_season season = cli_open_season(app, paths);
    const fi_listing listing = fi_season_listing(&season, app->arena);
    fi_print_add_listing(job, &listing);
}

static void add_event(cli *app, fi_print_job *job)
{
    if (app->arguments.operands.count || wants_references(app) || cli_flag(app, "sheet"))
        cli_usage(app, "--event prints only the event's pages; print the rest in another run");
    const fi_names paths = fi_arguments_values(&app->arguments, app->arena, "event");
    if (paths.count > 1 || cli_flag(app, "best")) {
        add_season(app, job, &paths);
        return;
    }
    const fi_event *event =
        fi_event_open(&app->context, app->arena, cli_text(app, "event"), false, &app->error);
    cli_check(app, event != NULL);
    const fi_event_view view = (fi_event_view)cli_choice(app, "show", FI_VIEW_PAIRINGS);
    app->is_private = view >= FI_VIEW_PLAYERS;
    int round = (int)cli_number(app, "round", 0) - 1;
    if (!fi_event_choose_round(event, view, &round, &app->error)) {
        cli_fail(app, CLI_NO, "%s", app->error.message);
        return;
    }
    const fi_listing listing = fi_event_listing(event, app->arena, view, round);
    fi_print_add_listing(job, &listing);
}

static void check_usage(cli *app)
{
    cli_needs(app, "show", "event");
    cli_needs(app, "round", "event");
    cli_needs(app, "best", "event");
    if (!cli_flag(app, "counters") && !cli_flag(app, "mat"))
        cli_needs(app, "players", "trackers");
    cli_needs(app, "with-cards", "sheet");
    cli_needs(app, "duplex", "backs");
    cli_needs(app, "back-offset", "backs");
    cli_at_most_one(app, "no-cards with-cards");
    if (cli_flag(app, "overview"))
        refuse_beside(app, "--overview",
                      "sheet event no-cards missing-from changed-since " PAPER_OPTIONS
                      " " REFERENCE_OPTIONS);
    if (wants_tabletop(app))
        check_tabletop(app);
    else if (cli_flag(app, "base-url"))
        cli_usage(app, "--base-url needs --to tts");
}

static void run(cli *app)
{
    check_usage(app);
    fi_print_options chosen = read_options(app);
    fi_print_form form = wants_tabletop(app) ? FI_PRINT_PNG : choose_form(app);
    cli_progress meter = cli_progress_start(app, "page", 50);
    chosen.progress = cli_progress_show;
    chosen.progress_data = &meter;
    fi_print_job *job = fi_print_open(&chosen, &app->error);
    cli_check(app, job != NULL);
    if (cli_flag(app, "event"))
        add_event(app, job);
    else
        gather(app, job);
    check_job(app, job);
    cli_check_outputs(app);
    /* A registration sheet holds an entry, which the other players are not to see. */
    app->is_private |= cli_flag(app, "sheet");
    const bool is_empty = !fi_print_status_of(job)->size;
    if (wants_tabletop(app) && !is_empty)
        deliver_tabletop(app, job);
    else if (!is_empty)
        deliver(app, job, form, &meter);
    else if (app->status == CLI_YES)
        cli_fail(app, CLI_NO, "there is nothing to print%s",
                 !cli_flag(app, "missing-from")
                     ? (cli_flag(app, "changed-since") ? ": no card has changed" : "")
                 : cli_flag(app, "changed-since") ? ": no card is missing or has changed"
                                                  : ": no card is missing");
    fi_print_close(job);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
