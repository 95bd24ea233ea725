#include "cards.h"
#include "cards/sort.h"
#include "common/data.h"
#include "report/lookups.h"

#include <fi/text.h>

#include <string.h>

static const fi_option options[] = {
    {"sort", 's', FI_TEXT, "KEY,...",
     .help = "order by name, faction, type, rarity or a figure; -KEY reverses"},
    {"count", 'c', FI_FLAG, .help = "only count the matches"},
    {"list", 'l', FI_FLAG, .help = "write the matches as a list, for the other commands"},
    {"copies", 0, FI_TEXT, "N|max",
     .help = "with --list: copies of each; max is the format's limit"},
    {"maybe", 0, FI_FLAG, .help = "include cards that match only if an unknown fact does"},
    {"arsenals", 0, FI_FLAG, .help = "list the set's prebuilt arsenals and draft pools"},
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
                "fi-cards --cards practice is:opener --list --copies max\n",
    .takes_queries = true,
};

static bool is_for_reading(const cli *app)
{
    return !app->json && !cli_flag(app, "count") && !cli_flag(app, "list");
}

/* A name may hold what the query language reserves, as "Hit or Miss (Promo)" does. */
static const fi_query *parse_query(cli *app, fi_cardset *set, const char *text,
                                   const fi_card *named)
{
    const fi_query *query =
        named ? fi_query_parse(app->arena, set, text, FI_SEARCH_SUMMARIES, &app->error)
              : cli_query(app, set, text);
    return query && named && fi_query_match(query, named) != FI_TRUE ? NULL : query;
}

static card_selection select_cards(cli *app, fi_cardset *set, const char *text,
                                   const fi_card *named)
{
    const fi_query *query = parse_query(app, set, text, named);
    fi_truth needed = cli_flag(app, "maybe") ? FI_MAYBE : FI_TRUE;
    card_selection cards = {.set = set};
    long open = 0;
    for (size_t i = 0; i < set->count; i++) {
        const fi_card *card = &set->cards[i];
        fi_truth match = query ? fi_query_match(query, card) : FI_FALSE;
        if (match >= needed || card == named)
            FI_PUSH(app->arena, cards.items, cards.count) = card;
        else
            open += match == FI_MAYBE;
    }
    if (open)
        cli_note(
            app, "%ld more card%s may match, but the facts are unknown; --maybe includes them%s",
            open, fi_plural(open), set->complete ? "" : ", and fi-sync gets the full card list");
    return cards;
}

static int surely_allowed(const fi_format *format, const fi_card *card)
{
    if (fi_format_bans(format, card) || fi_format_allows_faction(format, card) != FI_TRUE)
        return 0;
    int copies = fi_format_copy_limit(format, card).min;
    for (size_t i = 0; i < format->limit_count; i++) {
        const fi_limit *limit = &format->limits[i];
        if (limit->copies.max < copies && fi_query_match(limit->cards, card) != FI_FALSE)
            copies = limit->copies.max;
    }
    return copies;
}

static void write_list(cli *app, const card_selection *cards)
{
    const char *given = cli_text(app, "copies");
    bool most = given && !strcmp(given, "max");
    long copies = 1;
    if (given && !most && !fi_slice_number(fi_slice_of(given), 1, FI_MAX_COPIES, &copies))
        cli_usage(app, "--copies takes max or a whole number from 1 to 9999, not \"%s\"", given);
    const fi_format *format = cli_format(app, NULL);
    fi_list *list = fi_list_new(app->arena, format);
    list->format_name = cli_flag(app, "format") && strcmp(format->set->game, FI_DEFAULT_GAME) != 0
                            ? format->name
                            : NULL;
    for (size_t i = 0; i < cards->count; i++) {
        if (most)
            copies = surely_allowed(format, cards->items[i]);
        if (copies > FI_MAX_COPIES)
            cli_usage(app, "%s has no copy limit, so give --copies a number", format->name);
        if (copies)
            FI_PUSH(app->arena, list->entries, list->count) =
                (fi_entry){.card = cards->items[i], .count = (int)copies};
    }
    fi_list_write(&app->out, list, cli_output_form(app, FI_FORM_TEXT), app->language);
}

static void write_json(cli *app, const card_selection *cards)
{
    for (size_t i = 0; i < cards->count; i++)
        cli_json(app, fi_json_card(cards->set, cards->items[i]));
    if (cards->set->made_up && app->terminal)
        cli_note(app, "these cards are made up");
}

static void show_in_full(cli *app, const card_selection *cards, const fi_card *card)
{
    enum { MOST_NAMED = 10 };
    fi_names others = {0};
    print_card(app, cards->set, card);
    for (size_t i = 0; i < cards->count && others.count <= MOST_NAMED; i++)
        if (cards->items[i] != card)
            fi_names_add(&others, app->arena,
                         others.count < MOST_NAMED ? fi_card_name(cards->items[i], app->language)
                                                   : "…");
    if (others.count)
        cli_wrap(app,
                 fi_arena_print(app->arena, "\nAlso matching: %s",
                                fi_names_join(&others, app->arena, ", ")),
                 0);
}

static void report_nothing(cli *app, const fi_cardset *set, const char *text)
{
    const char *near = fi_cardset_suggest(set, app->arena, text);
    cli_raise(app, CLI_NO);
    cli_note(app, "no card in the %s set matches%s", fi_cardset_describe(set, app->arena),
             near ? fi_arena_print(app->arena, "; did you mean \"%s\"?", near) : "");
}

static void search(cli *app, fi_cardset *set)
{
    const char *text = fi_names_join(&app->arguments.operands, app->arena, " ");
    fi_match match = fi_cardset_match(set, app->arena, fi_slice_of(text));
    const fi_card *named =
        match.quality == FI_MATCH_SPELT || !strpbrk(text, "-:<>=/") ? match.card : NULL;
    card_selection cards = select_cards(app, set, text, named);
    if (!fi_cards_sort(cards.items, cards.count, cli_text(app, "sort"), app->language, &app->error))
        cli_usage(app, "--sort does not take %s", app->error.message);
    if (!cards.count)
        report_nothing(app, set, text);
    if (cli_flag(app, "count") && app->json)
        cli_json(app, fi_json_count(cards.count));
    else if (cli_flag(app, "count"))
        cli_print(app, "%zu\n", cards.count);
    else if (cli_flag(app, "list"))
        write_list(app, &cards);
    else if (!is_for_reading(app))
        write_json(app, &cards);
    else if (named || cards.count == 1)
        show_in_full(app, &cards, named ? named : cards.items[0]);
    else if (cards.count)
        print_card_table(app, &cards);
}

static void run(cli *app)
{
    cli_at_most_one(app, "count list arsenals");
    cli_needs(app, "copies", "list");
    cli_choose_output_form(app, cli_flag(app, "list") ? CLI_LIST_FORMS : "txt json");
    fi_cardset *set = cli_set(app);
    if (cli_flag(app, "arsenals")) {
        print_arsenals(app, set);
        return;
    }
    if (!cli_flag(app, "count") && !cli_flag(app, "list"))
        cli_check(app, fi_cardset_load_texts(set, &app->error));
    search(app, set);
}

int main(int argc, char **argv)
{
    return cli_main(&command, argc, argv, run);
}
