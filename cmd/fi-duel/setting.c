/* From the options and the lists to what the engine takes. */
#include "base/core/file.h"
#include "base/text/text.h"
#include "cards/format/figure.h"
#include "duel.h"

#include <fi/validate.h>

#include <string.h>

setting load_setting(cli *app, const fi_list *first)
{
    setting game = {.format = first && first->format ? first->format : cli_format(app, NULL)};
    game.effects = cli_effects(app, game.format->set, cli_text(app, "effects"));
    game.engine = fi_engine_for(&game.effects->cards);
    game.seed = cli_flag(app, "seed") ? cli_text(app, "seed") : fi_random_seed(app->arena, 4);
    return game;
}

fi_found_cards find_cards(cli *app, const setting *game)
{
    fi_cardset *set = game->format->set;
    const char *words = fi_names_join(&app->arguments.operands, app->arena, " ");
    const fi_card *named = fi_cardset_find(set, app->arena, fi_slice_of(words));
    const fi_query *query = named ? NULL : cli_query(app, set, words);
    fi_found_cards found = {.set = set};
    for (const fi_card *card = set->cards; card < FI_END(set->cards, set->count); card++)
        if (named ? card == named : fi_query_match(query, card) == FI_TRUE)
            FI_PUSH(app->arena, found.items, found.count) = card;
    const char *near = found.count ? NULL : fi_cardset_suggest(set, app->arena, words);
    if (!found.count)
        cli_fail(app, CLI_NO, "no card of the %s set matches%s", set->name,
                 near ? fi_arena_print(app->arena, "; did you mean \"%s\"?", near) : "");
    return found;
}

static void tell_unplayable(cli *app, const fi_entrant *entrant)
{
    enum { MOST_TOLD = 5 };
    const fi_names *causes = &entrant->unplayable;
    for (size_t i = 0; i < causes->count && i < MOST_TOLD; i++)
        cli_fail(app, CLI_UNDECIDED, "%s", causes->items[i]);
    if (causes->count > MOST_TOLD)
        cli_fail(app, CLI_UNDECIDED, "%s: and %zu more; --coverage names them all",
                 entrant->list->file, causes->count - MOST_TOLD);
    cli_hint_at_another_set(app, entrant->list);
}

static bool enter(cli *app, const setting *game, const fi_list *list, fi_entrant *entrant)
{
    if (!cli_require_whole(app, list, false))
        return false;
    if (list->set != game->format->set) {
        cli_fail(app, CLI_TROUBLE, "%s: the list is of the %s set, and this game is of %s",
                 list->file, list->set->name, game->format->set->name);
        return false;
    }
    if (!fi_entrant_make(entrant, app->arena, game->effects, list, &app->error)) {
        cli_fail(app, CLI_TROUBLE, "%s", app->error.message);
        return false;
    }
    if (entrant->unplayable.count) {
        tell_unplayable(app, entrant);
        if (app->json)
            cli_json(app, fi_json_unplayable(entrant));
    } else if (fi_validate(app->arena, list, game->format, NULL).verdict == FI_ILLEGAL) {
        cli_warn(app, "%s is not legal in %s, but is played as it is; fi-validate says why",
                 list->file, game->format->name);
    }
    if (entrant->doubt)
        cli_warn(app, "%s", entrant->doubt);
    return !entrant->unplayable.count;
}

entrants enter_lists(cli *app, const setting *game, const cli_lists *lists)
{
    entrants all = {FI_NEW(app->arena, fi_entrant, lists->count), 0};
    bool is_entered = true;
    for (size_t i = 0; i < lists->count; i++) {
        const fi_list *list = lists->items[i];
        /* A list against itself has its faults told once. */
        if (is_entered || strcmp(list->file, lists->items[i - 1]->file) != 0)
            all.count += is_entered = enter(app, game, list, &all.items[all.count]);
    }
    return all;
}

bool can_meet(const setting *game, const fi_entrant pair[2])
{
    return !game->format->table.one_of_each_side || pair[0].deck.side != pair[1].deck.side;
}

/* Where the marker starts, by the larger list or by --handicap; 0 in a game without one. */
static int start_of_marker(cli *app, const setting *game, const fi_entrant *seats, size_t count)
{
    const fi_table_figure *marker = fi_table_marker(&game->format->table);
    const fi_table_options options = {.handicap = cli_text(app, "handicap")};
    if (!marker && !options.handicap)
        return 0;
    fi_report *reports = FI_NEW(app->arena, fi_report, count);
    long size = 0;
    for (size_t seat = 0; seat < count; seat++) {
        reports[seat] = fi_validate(app->arena, seats[seat].list, game->format, NULL);
        size = seats[seat].tally.size > size ? seats[seat].tally.size : size;
    }
    const fi_table_report table = fi_validate_table(app->arena, reports, count, &options);
    for (const fi_finding *finding = table.findings.items;
         finding < FI_END(table.findings.items, table.findings.count); finding++)
        if (finding->code == FI_BAD_HANDICAP)
            cli_usage(app, "%s; %s", finding->message, finding->remedy);
        else
            cli_warn(app, "%s", finding->message);
    return !marker ? 0
           : options.handicap && marker->handicap
               ? marker->handicap[fi_terms_find(&game->format->set->factions, app->arena,
                                                fi_slice_of(options.handicap))]
               : fi_table_figure_for(marker, size);
}

static fi_bot_kind bot_named(cli *app, const setting *game, const char *name)
{
    fi_names names = {0};
    for (fi_bot_kind bot = FI_BOT_RANDOM; bot < FI_BOT_KINDS; bot++)
        if (game->engine->bots >> bot & 1 && !strcmp(name, fi_bot_name(bot)))
            return bot;
        else if (game->engine->bots >> bot & 1)
            fi_names_add(&names, app->arena, fi_bot_name(bot));
    const char *last = names.items[--names.count];
    cli_usage(app, "there is no bot \"%s\"; use %s or %s", name,
              fi_names_join(&names, app->arena, ", "), last);
}

fi_matchup plan_matchup(cli *app, const setting *game, const fi_entrant *seats, size_t count)
{
    fi_matchup matchup = {.seed = fi_dice_of(game->seed, "duel"), .games = 2000};
    if (!fi_game_rules_of(&matchup.rules, game->format, game->effects, (int)count, &app->error))
        cli_usage(app, "%s; give a list for each seat", app->error.message);
    if (!can_meet(game, seats))
        cli_usage(app, "%s and %s are of the same side; give a list for each", seats[0].list->file,
                  seats[1].list->file);
    matchup.rules.marker = start_of_marker(app, game, seats, count);
    const fi_names names = fi_names_split(
        app->arena,
        cli_flag(app, "bots") ? cli_text(app, "bots") : fi_bot_name(game->engine->usual_bot), ',');
    if (names.count != 1 && names.count != count)
        cli_usage(app, "--bots takes one name, or one for each of the %zu seats", count);
    fi_bot_kind *bots = FI_NEW(app->arena, fi_bot_kind, count);
    fi_duel_deck *decks = FI_NEW(app->arena, fi_duel_deck, count);
    for (size_t seat = 0; seat < count; seat++) {
        bots[seat] = bot_named(app, game, names.items[names.count > 1 ? seat : 0]);
        matchup.games = bots[seat] == FI_BOT_SEARCH ? 200 : matchup.games;
        decks[seat] = seats[seat].deck;
    }
    matchup.bots = bots;
    matchup.decks = decks;
    matchup.games = (size_t)cli_number(app, "games", (long)matchup.games);
    matchup.jobs = (int)cli_number(app, "jobs", fi_parallel_cores());
    fi_rules_make_room(&matchup.rules, decks);
    return matchup;
}

const char **name_seats(cli *app, const fi_entrant *seats, size_t count)
{
    const char **names = FI_NEW(app->arena, const char *, count);
    for (size_t seat = 0; seat < count; seat++) {
        fi_slice stem = fi_slice_of(fi_path_name(seats[seat].list->file));
        fi_slice_chop(&stem, ".txt");
        const char *player = seats[seat].list->player;
        names[seat] =
            fi_text_shorten(app->arena, player ? player : fi_arena_copy(app->arena, stem), 20);
    }
    bool are_alike = false;
    for (size_t seat = 0; seat < count; seat++)
        are_alike |= fi_names_has(&(fi_names){names, seat}, names[seat]);
    for (size_t seat = 0; are_alike && seat < count; seat++)
        names[seat] = fi_arena_print(app->arena, "%s #%zu", names[seat], seat + 1);
    return names;
}

void print_unplayed(cli *app, const char *whose, const fi_names *cards)
{
    if (cards->count)
        cli_wrap(app,
                 fi_arena_print(app->arena, _("Unplayed in %s (fi-duel --coverage says why): %s."),
                                whose, fi_names_join(cards, app->arena, ", ")),
                 0);
}

void print_news(cli *app, fi_narrator *narrator)
{
    fi_slice rest = fi_slice_of(fi_narrator_take(narrator));
    for (fi_slice line; fi_slice_next(&rest, '\n', &line);) {
        const char *text = fi_arena_copy(narrator->naming.arena, line);
        if (fi_slice_skip(&line, "-- ")) {
            cli_paint(app, CLI_BOLD, text);
            cli_print(app, "\n");
        } else {
            cli_wrap(app, text, 2);
        }
    }
}
