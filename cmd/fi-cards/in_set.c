/* A search of the whole set. */
#include "cards.h"
#include "common/data.h"

#include <string.h>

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

static void write_list(cli *app, const fi_found_cards *cards)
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
    fi_list_write(&app->out, list, list_form(app), app->language);
}

static void write_json(cli *app, const fi_found_cards *cards, const int *ratings)
{
    for (size_t i = 0; i < cards->count; i++) {
        json_t *card = fi_json_card(cards->set, cards->items[i]);
        const int rating = fi_rating_among(ratings, cards->items[i]);
        if (ratings)
            json_object_set_new(card, "rating",
                                rating == FI_UNKNOWN ? json_null() : json_integer(rating));
        cli_json(app, card);
    }
    if (cards->set->made_up && app->terminal)
        cli_note(app, "these cards are made up");
}

static bool has_own_look(const fi_card *card)
{
    return card->art || card->artist || card->mark || fi_translate(card->flavor, FI_FRENCH);
}

static void write_csv(cli *app, const fi_found_cards *cards, const int *ratings)
{
    const fi_card_wording wording = {&app->scratch, cards->set, app->language};
    bool has_looks = false;
    for (size_t i = 0; i < cards->count; i++)
        has_looks |= has_own_look(cards->items[i]);
    for (size_t i = 0; !i || i < cards->count; i++) {
        const fi_card *card = cards->count ? cards->items[i] : NULL;
        fi_listing row = fi_card_listing(&wording, card);
        if (card && has_looks) {
            fi_listing_text(&row, "flavor", fi_translate(card->flavor, app->language));
            fi_listing_text(&row, "art", card->art);
            fi_listing_text(&row, "artist", card->artist);
            fi_listing_text(&row, "mark", card->mark);
        }
        if (card && ratings)
            fi_listing_text(&row, "rating", rating_cell(&app->scratch, ratings, card));
        cli_print_csv(app, &row);
        fi_arena_reset(&app->scratch);
    }
}

static void show_in_full(cli *app, const fi_found_cards *cards, const fi_card *card,
                         const int *ratings)
{
    enum { MOST_NAMED = 10 };
    fi_names others = {0};
    print_card(app, cards->set, card, ratings);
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
    if (!cli_has_spent_query(app))
        cli_note(app, "no card in the %s set matches%s", fi_cardset_describe(set, app->arena),
                 near ? fi_arena_print(app->arena, "; did you mean \"%s\"?", near) : "");
}

void search_set(cli *app, fi_cardset *set)
{
    if (!cli_flag(app, "count") && !cli_flag(app, "list"))
        cli_check(app, fi_cardset_load_texts(set, &app->error));
    const fi_search search = read_search(app, set);
    const fi_found_cards cards = fi_search_set(app->arena, &search, set);
    note_open_matches(app, set, cards.may_match);
    const fi_card_order order = read_order(app, set);
    if (!fi_cards_sort(cards.items, cards.count, order, &app->error))
        cli_usage(app, "--sort does not take %s", app->error.message);
    if (!cards.count)
        report_nothing(app, set, typed_query(app));
    if (cli_flag(app, "count"))
        print_count(app, cards.count);
    else if (cli_flag(app, "list"))
        write_list(app, &cards);
    else if (app->json)
        write_json(app, &cards, order.ratings);
    else if (cli_wants_csv(app))
        write_csv(app, &cards, order.ratings);
    else if (search.named || cards.count == 1)
        show_in_full(app, &cards, search.named ? search.named : cards.items[0],
                     order.ratings ? order.ratings : rate_cards(app, set));
    else if (cards.count)
        print_card_table(app, &cards, order.ratings);
}
