/* Matchups and fields, as tables. */
#include "base/text/text.h"
#include "cards/sets/expansion.h"
#include "common/progress.h"
#include "common/rows.h"
#include "duel.h"
#include "play/tune/field.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 28, RATE_WIDTH = 24 };

static const char *rate_of(cli *app, fi_win_count record)
{
    const fi_estimate rate = fi_record_rate(record);
    return !record.games ? "    -"
                         : fi_arena_print(app->arena, "%5.1f%% (%.1f to %.1f)", 100 * rate.mean,
                                          100 * rate.low, 100 * rate.high);
}

static void add_record(cli *app, fi_listing *table, fi_win_count record, cli_style style)
{
    fi_listing_add(table, cli_styled(app, app->arena, style, rate_of(app, record)));
    fi_listing_put(table, "%5.1f%%", 100 * fi_record_part(record, record.draws));
    fi_listing_put(table, "%5.1f%%", 100 * fi_record_part(record, fi_record_losses(record)));
}

static void print_limit(cli *app, fi_win_count record)
{
    if (record.at_limit)
        cli_print(app, "%s.\n", fi_limit_in_words(app->arena, record));
}

/* `key` says what `other` is. */
static void print_csv_row(cli *app, const char *list, const char *key, const char *other,
                          fi_win_count record, const fi_matchup *matchup, const fi_names *unplayed)
{
    const fi_estimate rate = fi_record_rate(record);
    fi_listing row = {.arena = &app->scratch};
    fi_listing_text(&row, "list", list);
    fi_listing_text(&row, key, other);
    fi_listing_number(&row, "games", "%ld", record.games);
    fi_listing_number(&row, "wins", "%ld", record.wins);
    fi_listing_number(&row, "win_rate", "%.4f", rate.mean);
    fi_listing_number(&row, "low", "%.4f", rate.low);
    fi_listing_number(&row, "high", "%.4f", rate.high);
    fi_listing_text(&row, "played_by",
                    fi_arena_print(row.arena, "%s bot", fi_bot_name(*matchup->bots)));
    fi_listing_text(&row, "unplayed", fi_names_join(unplayed, row.arena, "; "));
    fi_listing_number(&row, "draws", "%ld", record.draws);
    fi_listing_number(&row, "losses", "%ld", fi_record_losses(record));
    fi_listing_number(&row, "at_limit", "%ld", record.at_limit);
    cli_print_csv(app, &row);
    fi_arena_reset(row.arena);
}

static void print_heading(cli *app, const setting *game, const fi_matchup *matchup,
                          const char *games)
{
    fi_names bots = {0};
    for (int seat = 0; seat < matchup->rules.seat_count; seat++)
        fi_names_add(&bots, app->arena, fi_bot_name(matchup->bots[seat]));
    cli_wrap(app,
             fi_arena_print(app->arena,
                            "%zu %s of %s, played by bots (%s), seed %s. People would play "
                            "otherwise. Ranges are 95%% intervals.",
                            matchup->games, games, game->format->name,
                            fi_names_join(&bots, app->arena, ", "),
                            fi_text_line(app->arena, fi_slice_of(game->seed))),
             0);
    if (fi_cardset_expansions(game->format->set)->count)
        cli_wrap(app,
                 fi_arena_print(app->arena, "Card set: %s",
                                fi_cardset_describe(game->format->set, app->arena)),
                 0);
    cli_print(app, "\n");
}

typedef struct {
    const char *name;
    fi_win_count record;
} row;

static int compare_rows(const void *one, const void *other)
{
    const row *rows[] = {one, other};
    const double rates[] = {fi_record_rate(rows[0]->record).mean,
                            fi_record_rate(rows[1]->record).mean};
    return rates[0] > rates[1]   ? -1
           : rates[0] < rates[1] ? 1
                                 : strcmp(rows[0]->name, rows[1]->name);
}

static void print_rows(cli *app, const char *title, row *rows, size_t count)
{
    static const fi_listing_column columns[] = {{"", .width = NAME_WIDTH},
                                                {"  wins", .width = RATE_WIDTH},
                                                {.heading = " draws"},
                                                {.heading = "losses"},
                                                {"games", .kind = FI_COLUMN_NUMBER}};
    fi_listing table = FI_LISTING(app->arena, columns);
    table.title = title;
    table.indent = 2;
    qsort(rows, count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < count; i++) {
        fi_listing_add(&table, fi_text_shorten(app->arena, rows[i].name, NAME_WIDTH - 1));
        add_record(app, &table, rows[i].record, CLI_PLAIN);
        fi_listing_put(&table, "%ld", rows[i].record.games);
    }
    cli_print_listing(app, &table);
}

static void print_seats(cli *app, const char **names, size_t count, const fi_matchup_result *result,
                        bool take_turns)
{
    static const fi_listing_column columns[] = {{"", .width = NAME_WIDTH + 2},
                                                {"  wins", .width = RATE_WIDTH},
                                                {.heading = " draws"},
                                                {.heading = "losses"}};
    fi_listing table = FI_LISTING(app->arena, columns);
    for (size_t seat = 0; seat < count; seat++) {
        const fi_seat_result *own = &result->seats[seat];
        fi_listing_add(&table, names[seat]);
        add_record(app, &table, own->all, CLI_BOLD);
        if (!take_turns)
            continue;
        fi_listing_add(&table, "  when it starts");
        add_record(app, &table, own->starting, CLI_PLAIN);
        fi_listing_add(&table, "  otherwise");
        add_record(app, &table, fi_record_not_starting(own), CLI_PLAIN);
    }
    cli_print_listing(app, &table);
}

static void print_causes(cli *app, const setting *game, const char **names, size_t count,
                         const fi_matchup_result *result)
{
    static const fi_listing_column columns[] = {{.heading = ""},
                                                {.heading = ""},
                                                {"games", .kind = FI_COLUMN_NUMBER},
                                                {"", .kind = FI_COLUMN_NUMBER}};
    fi_listing table = FI_LISTING(app->arena, columns);
    table.title = "How the games were won";
    table.indent = 2;
    for (size_t seat = 0; seat < count; seat++)
        for (int i = 0; game->engine->causes[i].id; i++) {
            const long wins = result->seats[seat].wins_by_cause[i];
            if (!wins)
                continue;
            fi_listing_add(&table, names[seat]);
            fi_listing_add(&table, _(game->engine->causes[i].words));
            fi_listing_put(&table, "%ld", wins);
            fi_listing_put(&table, "%.1f%%", 100.0 * (double)wins / (double)result->games);
        }
    cli_print(app, "\n");
    cli_print_listing(app, &table);
}

static void print_starts(cli *app, const char **names, size_t count, const fi_matchup *matchup,
                         const fi_matchup_result *result)
{
    fi_listing table = fi_listing_of(app->arena, &(fi_listing_column){"", .width = 8}, 1);
    table.title = fi_arena_print(app->arena, "Wins by where the marker starts (%d in these games)",
                                 matchup->rules.marker);
    table.indent = 2;
    for (size_t seat = 0; seat < count; seat++)
        FI_PUSH(app->arena, table.columns, table.column_count) =
            (fi_listing_column){names[seat], .width = RATE_WIDTH};
    for (size_t i = 0; i < result->start_count; i++) {
        fi_listing_put(&table, "on %d", result->starts[i].marker);
        for (size_t seat = 0; seat < count; seat++)
            fi_listing_add(&table, rate_of(app, result->starts[i].seats[seat].all));
    }
    cli_print(app, "\n");
    cli_print_listing(app, &table);
}

static void print_matchup(cli *app, const setting *game, const entrants *seats,
                          const fi_matchup *matchup, const fi_matchup_result *result)
{
    const char **names = name_seats(app, seats->items, seats->count);
    const bool take_turns = !game->format->table.one_of_each_side;
    print_seats(app, names, seats->count, result, take_turns);
    if (game->engine->causes)
        print_causes(app, game, names, seats->count, result);
    if (result->start_count)
        print_starts(app, names, seats->count, matchup, result);
    cli_print(app, "\n");
    const fi_win_count first = {result->games, result->wins_by_turn_order[0], result->draws,
                                result->at_limit};
    if (take_turns)
        cli_print(app, "The first to play %s.\n", fi_record_in_words(app->arena, first));
    cli_print(app, "A game lasts %.1f rounds on average.\n",
              fi_estimate_mean(result->rounds, 1, FI_MOST_ROUNDS).mean);
    print_limit(app, first);
    for (size_t seat = 0; seat < seats->count; seat++)
        print_unplayed(app, names[seat], &seats->items[seat].unplayed);
    for (size_t seat = 0; seat < seats->count; seat++) {
        const fi_tally *tally = &seats->items[seat].tally;
        row *rows = FI_NEW(app->arena, row, tally->count);
        for (size_t i = 0; i < tally->count; i++)
            rows[i] = (row){fi_card_name(tally->items[i].card, app->language),
                            result->seats[seat].when_drawn[i]};
        cli_print(app, "\n");
        print_rows(app, fi_arena_print(app->arena, "%s, with a card in its hand", names[seat]),
                   rows, tally->count);
    }
    cli_print(app, "\n");
    cli_wrap(app,
             fi_arena_print(
                 app->arena,
                 "More cards are seen in long games, so compare cards with as many copies, and not "
                 "with their list.%s",
                 game->engine == &fi_lanes_engine
                     ? " fi-build --suggest measures what a swap would gain."
                     : ""),
             0);
}

void run_matchup(cli *app, const setting *game, const entrants *seats)
{
    const fi_matchup matchup = plan_matchup(app, game, seats->items, seats->count);
    cli_progress meter = cli_progress_start(app, "game", SIZE_MAX);
    const fi_progress progress = {cli_progress_show, &meter};
    fi_matchup_result result = fi_matchup_play(app->arena, &matchup, &progress);
    fi_matchup_try_handicaps(&result, app->arena, &matchup, game->format, &progress);
    if (app->json) {
        cli_json(app,
                 fi_json_matchup(&matchup, &result, seats->items, game->format->name, game->seed));
    } else if (!cli_wants_csv(app)) {
        print_heading(app, game, &matchup, matchup.games == 1 ? "game" : "games");
        print_matchup(app, game, seats, &matchup, &result);
    } else {
        for (size_t seat = 0; seat < seats->count; seat++) {
            const fi_entrant *own = &seats->items[seat];
            const fi_matchup seated = {.bots = &matchup.bots[seat]};
            print_csv_row(app, own->list->file, "when_drawn", "", result.seats[seat].all, &seated,
                          &own->unplayed);
            for (size_t i = 0; i < own->tally.count; i++)
                print_csv_row(app, own->list->file, "when_drawn",
                              fi_card_name(own->tally.items[i].card, app->language),
                              result.seats[seat].when_drawn[i], &seated, &(fi_names){0});
        }
    }
}

static fi_win_count sum_of(const fi_win_count *records, size_t count)
{
    fi_win_count sum = {0};
    for (size_t i = 0; i < count; i++)
        fi_record_add(&sum, records[i], 1);
    return sum;
}

/* Names are cut so that the table fits, for as long as they stay of some use. */
static size_t width_beside_matrix(const cli *app, size_t count)
{
    enum { NARROWEST = 16 };
    const size_t left = cli_width(app) > 4 * count ? cli_width(app) - 4 * count : 0;
    return left < NARROWEST || left > NAME_WIDTH ? NAME_WIDTH : left;
}

static void print_square(cli *app, const entrants *all, const fi_win_count *records, bool of_draws)
{
    const char **names = name_seats(app, all->items, all->count);
    const size_t width = width_beside_matrix(app, all->count);
    const char *title =
        cli_styled(app, app->arena, CLI_BOLD, of_draws ? "% drawn against" : "% won against");
    fi_listing table =
        fi_listing_of(app->arena, &(fi_listing_column){title, .width = width + 1}, 1);
    for (size_t other = 0; other < all->count; other++)
        FI_PUSH(app->arena, table.columns, table.column_count) =
            (fi_listing_column){fi_arena_print(app->arena, "%zu", other + 1), FI_COLUMN_NUMBER,
                                .is_tight = true, .width = 4};
    for (size_t own = 0; own < all->count; own++, records += all->count) {
        fi_listing_put(&table, "%3zu %s", own + 1,
                       fi_text_shorten(app->arena, names[own], width - 5));
        for (size_t other = 0; other < all->count; other++)
            fi_listing_put(&table, !records[other].games ? "-" : "%.0f",
                           100 * fi_record_part(records[other], of_draws ? records[other].draws
                                                                         : records[other].wins));
    }
    fi_listing_write_text(&app->out, &table);
    cli_print(app, "\n");
}

/* A row's losses are the column of the same number. */
static void print_matrix(cli *app, const entrants *all, const fi_win_count *records)
{
    const char **names = name_seats(app, all->items, all->count);
    row *rows = FI_NEW(app->arena, row, all->count);
    bool has_draws = false;
    for (size_t i = 0; i < all->count * all->count; i++)
        has_draws |= 200 * records[i].draws > records[i].games;
    print_square(app, all, records, false);
    if (has_draws)
        print_square(app, all, records, true);
    for (size_t own = 0; own < all->count; own++)
        rows[own] = (row){names[own], sum_of(&records[own * all->count], all->count)};
    print_rows(app, "Against all the others", rows, all->count);
}

static const int *shares_of(cli *app, const entrants *field)
{
    const fi_list **lists = FI_NEW(app->arena, const fi_list *, field->count);
    for (size_t other = 0; other < field->count; other++)
        lists[other] = field->items[other].list;
    const int *shares = fi_shares_of(app->arena, lists, field->count, &app->error);
    cli_check(app, shares != NULL);
    return shares;
}

static double part_of(const int *shares, size_t count, size_t own)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += shares[i];
    return shares[own] / total;
}

static void print_field(cli *app, const entrants *own, const entrants *field, const int *shares,
                        const fi_win_count *records)
{
    const char **names = name_seats(app, own->items, own->count),
               **others = name_seats(app, field->items, field->count);
    for (size_t i = 0; i < own->count; i++, records += field->count) {
        row *rows = FI_NEW(app->arena, row, field->count);
        fi_win_count all = {0};
        bool are_even = true;
        size_t met = 0;
        for (size_t other = 0; other < field->count; other++) {
            rows[met] = (row){others[other], records[other]};
            met += records[other].games > 0;
            fi_record_add(&all, records[other], shares[other]);
            are_even &= shares[other] == *shares;
        }
        cli_print(app, i ? "\n" : "");
        print_rows(app,
                   fi_arena_print(app->arena, "%s %s %s", names[i],
                                  fi_record_in_words(app->arena, all),
                                  are_even ? "of all" : "by the field's shares"),
                   rows, met);
    }
}

/* The matchups of a field are one run for the person who waits. */
typedef struct {
    cli_progress meter;
    size_t before, total;
} field_progress;

static void show_field_progress(void *data, size_t done, size_t total)
{
    field_progress *whole = data;
    cli_progress_show(&whole->meter, whole->before + done, whole->total * total);
    whole->before += done == total ? total : 0;
}

/* Gives the wins of each of the two. In a format of teams, each list fills its team's seats.
 * `share` is the second's of its field, or negative. */
static fi_matchup meet(cli *app, const setting *game, const fi_entrant pair[2], double share,
                       field_progress *progress, fi_win_count records[2])
{
    const size_t count = game->format->table.teams ? (size_t)game->format->table.players.min : 2;
    fi_entrant *seats = FI_NEW(app->arena, fi_entrant, count);
    for (size_t seat = 0; seat < count; seat++)
        seats[seat] = pair[seat % 2];
    const fi_matchup matchup = plan_matchup(app, game, seats, count);
    if (share < 0 && matchup.bots[0] != matchup.bots[1])
        cli_usage(app, "--matrix takes one bot, or the order of the lists would decide");
    fi_arena_reset(&app->scratch);
    const fi_matchup_result result =
        fi_matchup_play(&app->scratch, &matchup, &(fi_progress){show_field_progress, progress});
    if (app->json) {
        json_t *reply = fi_json_matchup(&matchup, &result, seats, game->format->name, game->seed);
        if (share >= 0)
            json_object_set_new(reply, "share", json_real(share));
        cli_json(app, reply);
    }
    for (int seat = 0; seat < 2; seat++)
        records[seat] = result.seats[seat].all;
    return matchup;
}

static void print_field_csv(cli *app, const entrants *own, const entrants *others,
                            const fi_win_count *records, const fi_matchup *matchup)
{
    for (size_t i = 0; i < own->count; i++)
        for (size_t j = 0; j < others->count; j++, records++)
            if (records->games)
                print_csv_row(app, own->items[i].list->file, "against", others->items[j].list->file,
                              *records, matchup, &own->items[i].unplayed);
}

void run_field(cli *app, const setting *game, const entrants *own, const entrants *field)
{
    const entrants *others = field ? field : own;
    field_progress progress = {cli_progress_start(app, "game", SIZE_MAX), 0, 0};
    for (size_t i = 0; i < own->count; i++)
        for (size_t j = field ? 0 : i + 1; j < others->count; j++)
            progress.total += can_meet(game, (fi_entrant[]){own->items[i], others->items[j]});
    if (!progress.total) {
        cli_fail(app, app->status ? app->status : CLI_TROUBLE,
                 "there are no two lists that can meet");
        return;
    }
    const int *shares = shares_of(app, others);
    fi_win_count *records = FI_NEW(app->arena, fi_win_count, own->count * others->count), both[2];
    fi_matchup matchup = {0};
    fi_win_count all = {0};
    for (size_t i = 0; i < own->count; i++)
        for (size_t j = field ? 0 : i + 1; j < others->count; j++) {
            const fi_entrant pair[] = {own->items[i], others->items[j]};
            if (!can_meet(game, pair))
                continue;
            matchup = meet(app, game, pair, field ? part_of(shares, field->count, j) : -1,
                           &progress, both);
            records[i * others->count + j] = both[0];
            fi_record_add(&all, both[0], 1);
            if (!field)
                records[j * own->count + i] = both[1];
        }
    if (!app->json && cli_wants_csv(app) && matchup.bots)
        print_field_csv(app, own, others, records, &matchup);
    if (app->json || cli_wants_csv(app) || !matchup.bots)
        return;
    print_heading(app, game, &matchup, "games a pair");
    if (field)
        print_field(app, own, field, shares, records);
    else
        print_matrix(app, own, records);
    print_limit(app, all);
    for (size_t i = 0; i < own->count + (field ? field->count : 0); i++) {
        const fi_entrant *one = i < own->count ? &own->items[i] : &others->items[i - own->count];
        print_unplayed(app, one->list->file, &one->unplayed);
    }
}
