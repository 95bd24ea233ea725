#include "cards.h"
#include "common/data.h"

static const fi_option options[] = {
    {"in", 0, FI_TEXT, "LIST", .help = "show an arsenal by type, with counts, costs and texts"},
    {"text", 't', FI_FLAG, .help = "show the cards' texts in the table"},
    {"rating", 0, FI_FLAG, .help = "show how the builder rates each card, from 0 to 1000"},
    {"sort", 's', FI_TEXT, "name|faction|type|rarity|cost|income|weapons|durability|rating,...",
     .help = "the order; a minus reverses, as in type,-cost"},
    {"count", 'c', FI_FLAG, .help = "only count the matches"},
    {"list", 'l', FI_FLAG, .help = "write the matches as a list, for the other commands"},
    {"copies", 0, FI_TEXT, "N|max",
     .help = "with --list: copies of each; max is the format's limit"},
    {"maybe", 0, FI_FLAG, .help = "include cards that match only if an unknown fact does"},
    {"arsenals", 0, FI_FLAG, .help = "list the set's prebuilt arsenals and draft pools"},
    CLI_CSV("a row a card"),
    CLI_JSON,
    CLI_LANG,
    CLI_CARDS,
    CLI_FORMAT,
    CLI_OUTPUT,
    CLI_COLOR,
    CLI_QUIET,
    {0},
};

static const fi_command command = {
    "fi-cards",
    "[QUERY]",
    "Search the cards, or show one in full. The query language: man 7 fi-query",
    options,
    .examples = "fi-cards missile cruiser\n"
                "fi-cards faction:pirate 'cost<=2' -type:reaction --sort cost\n"
                "fi-cards f:pirate,terran role:draw --text\n"
                "fi-cards --in arsenal.txt\n"
                "fi-cards --cards practice is:opener --list --copies max\n",
    .takes_queries = true,
};

static void run(cli *app)
{
    cli_at_most_one(app, "count list arsenals text");
    cli_at_most_one(app, "count list arsenals rating");
    cli_at_most_one(app, "in arsenals");
    cli_at_most_one(app, "in copies");
    cli_needs(app, "copies", "list");
    cli_choose_output_form(app, cli_flag(app, "list") ? CLI_LIST_FORMS : "txt csv json");
    if (cli_flag(app, "in"))
        search_lists(app);
    else if (cli_flag(app, "arsenals"))
        print_arsenals(app, cli_set(app));
    else
        search_set(app, cli_set(app));
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
