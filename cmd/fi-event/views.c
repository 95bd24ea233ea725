/* What people look at. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "base/core/system.h"
#include "common/rows.h"
#include "event.h"
#include "show/report/event_entries.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const char *obstacle_to_pairing(cli *app, const fi_event *event)
{
    const bool is_due = event->round_count && !fi_event_is_over(event) &&
                        !fi_round_missing(fi_event_latest_round(event));
    return is_due && !fi_event_can_pair(event, &app->error)
               ? fi_arena_copy(app->arena, fi_slice_of(app->error.message))
               : NULL;
}

static const char *next_step(cli *app, const fi_event *event)
{
    if (!event->round_count)
        return _("Registration is open: fi-event add takes entries, and pair begins round 1.");
    if (fi_event_conflict(event))
        return fi_arena_print(app->arena, _("The bracket stands still: %s."),
                              fi_event_conflict(event));
    const int round = event->round_count - 1;
    const char *name = fi_event_round_name(event, app->arena, round);
    fi_names tables = {0};
    for (const fi_event_match **match = fi_round_in_order(&event->rounds[round], app->arena);
         *match; match++)
        if (!(*match)->has_result)
            fi_names_add(&tables, app->arena, fi_arena_print(app->arena, "%d", (*match)->table));
    if (tables.count)
        return fi_arena_print(app->arena,
                              P_("%s: no result yet from table %s.",
                                 "%s: no result yet from tables %s.", tables.count),
                              name, fi_names_join(&tables, app->arena, ", "));
    const char *obstacle = obstacle_to_pairing(app, event);
    if (obstacle)
        return fi_arena_print(app->arena, _("%s: all results are in, but %s."), name, obstacle);
    if (!fi_event_is_over(event))
        return fi_arena_print(app->arena, _("%s: all results are in, and fi-event pair goes on."),
                              name);
    return fi_arena_print(app->arena, _("It is over, and %s is the champion."),
                          event->players[fi_event_champion(event)].name);
}

void print_status(cli *app, const fi_event *event)
{
    const fi_event_settings *settings = &event->settings;
    const int rounds = fi_event_main_rounds(event);
    if (app->json) {
        json_t *status = fi_json_event_status(event);
        json_object_set_new(status, "obstacle", fi_json_text(obstacle_to_pairing(app, event)));
        json_object_set_new(status, "waiting", fi_json_waiting_names(event));
        cli_json(app, status);
        return;
    }
    cli_paint(app, CLI_BOLD, fi_event_title(event, app->arena));
    cli_print(app, ": %s", fi_event_style_name(event->style));
    if (rounds)
        cli_print(app, ", %d round%s", rounds, fi_plural(rounds));
    if (settings->cut)
        cli_print(app, ", top %d", settings->cut);
    cli_print(app, settings->has_third_place ? ", with third place" : "");
    cli_print(app, settings->table_size > 2 ? ", tables of %d" : ", best of %d",
              settings->table_size > 2 ? settings->table_size : settings->best_of);
    if (settings->points[FI_RESULT_WON] || settings->table_size > 2)
        cli_print(app, ", points %d,%d,%d", fi_event_points(event, FI_RESULT_WON),
                  fi_event_points(event, FI_RESULT_DRAWN), fi_event_points(event, FI_RESULT_LOST));
    cli_print(
        app,
        "\n  format   %s, with %s\n  %s  %zu, of whom %zu dropped\n  lists    %s on its page\n",
        event->format->name, fi_cardset_describe(event->format->set, app->arena),
        fi_event_team_size(event) ? "teams  " : "players", fi_event_field(event),
        fi_event_field(event) - fi_event_active(event), settings->shows_lists ? "shown" : "hidden");
    const char *waiting = fi_event_waiting(event);
    if (waiting)
        cli_wrap(app,
                 fi_arena_print(app->arena, _("%s. See fi-event entries and settle."), waiting), 0);
    cli_wrap(app, next_step(app, event), 0);
}

void event_status(cli *app)
{
    cli_choose_output_form(app, "txt json");
    print_status(app, open_event(app, false, 0, 0));
}

static bool print_data(cli *app, const fi_event *event, fi_event_view view, int round)
{
    if (view == FI_VIEW_STANDINGS)
        return cli_print_rows(app, fi_json_standings(event, round), FI_STANDING_COLUMNS);
    if (view == FI_VIEW_PLAYERS)
        return cli_print_rows(app, fi_json_players(event), FI_PLAYER_COLUMNS);
    if (view == FI_VIEW_PENALTIES)
        return cli_print_rows(app, fi_json_penalties(event), FI_PENALTY_COLUMNS);
    if (!app->json || view == FI_VIEW_NAMES)
        return cli_print_rows(app, fi_json_tables(event, round, view == FI_VIEW_NAMES),
                              FI_TABLE_COLUMNS);
    cli_json(app, fi_json_round(event, round));
    return true;
}

void print_view(cli *app, const fi_event *event, fi_event_view view, int round)
{
    if (!cli_allow(app, fi_event_choose_round(event, view, &round, &app->error)) ||
        print_data(app, event, view, round))
        return;
    const fi_listing listing = fi_event_listing(event, app->arena, view, round);
    fi_listing_write_text(&app->out, &listing);
}

static char *option_for(cli *app, const char *name, const char *value)
{
    return fi_arena_print(app->arena, "--%s=%s", name, value);
}

_Noreturn static void hand_to_fi_print(cli *app, fi_event_view view)
{
    static const char *const passed_on[] = {"round", "best", "paper", "lang", "output"};
    if (app->json || cli_flag(app, "csv"))
        cli_usage(app, "-o %s is a printed page, so leave out --%s", app->output_file,
                  app->json ? "json" : "csv");
    const char *folder = fi_program_folder(app->arena);
    const fi_names views = fi_names_split(app->arena, FI_EVENT_VIEW_CHOICES, '|');
    const fi_names *files = &app->arguments.operands;
    char **arguments = FI_NEW(app->arena, char *, 4 + files->count + FI_COUNT(passed_on));
    size_t count = 0;
    arguments[count++] = fi_path_join(app->arena, folder ? folder : "/", "fi-print");
    arguments[count++] = option_for(app, "show", views.items[view]);
    for (size_t i = 0; i < files->count; i++)
        arguments[count++] = option_for(app, "event", files->items[i]);
    if (app->quiet)
        arguments[count++] = fi_arena_print(app->arena, "--quiet");
    for (size_t i = 0; i < FI_COUNT(passed_on); i++)
        if (cli_flag(app, passed_on[i]))
            arguments[count++] = option_for(app, passed_on[i], cli_text(app, passed_on[i]));
    execv(arguments[0], arguments);
    cli_die(app, "a printed page needs fi-print, and %s cannot be run: %s", arguments[0],
            strerror(errno));
}

static void print_season(cli *app)
{
    if (cli_flag(app, "round"))
        cli_usage(app, "a season has only its standings, and no rounds");
    const fi_season season = cli_open_season(app, &app->arguments.operands);
    const fi_listing listing = fi_season_listing(&season, app->arena);
    if (!cli_print_rows(app, fi_json_season(&season), FI_SEASON_COLUMNS))
        fi_listing_write_text(&app->out, &listing);
}

static void show(cli *app, fi_event_view view)
{
    static const char *const printed[] = {".pdf", ".svg", ".png"};
    require_operands(app, 0, view == FI_VIEW_STANDINGS ? SIZE_MAX : 0);
    for (size_t i = 0; app->output_file && i < FI_COUNT(printed); i++)
        if (fi_path_has_extension(app->output_file, printed[i]))
            hand_to_fi_print(app, view);
    cli_choose_output_form(app, view == FI_VIEW_SLIPS ? "txt json pdf" : "txt csv json pdf");
    if (cli_flag(app, "paper"))
        cli_usage(app, "--paper needs -o FILE.pdf");
    if (is_season(app)) {
        print_season(app);
        return;
    }
    fi_event *event = open_event(app, false, 0, 0);
    if (view == FI_VIEW_PLAYERS)
        fi_event_take_arsenals(event);
    print_view(app, event, view, (int)cli_number(app, "round", 0) - 1);
}

void event_pairings(cli *app)
{
    show(app, cli_choice(app, "by", 0) ? FI_VIEW_NAMES : FI_VIEW_PAIRINGS);
}

void event_slips(cli *app)
{
    show(app, FI_VIEW_SLIPS);
}

void event_standings(cli *app)
{
    if (app->output_file && fi_path_has_extension(app->output_file, ".html") && is_season(app))
        event_page(app);
    else
        show(app, FI_VIEW_STANDINGS);
}

void event_players(cli *app)
{
    app->is_private = true;
    show(app, FI_VIEW_PLAYERS);
}

void event_penalties(cli *app)
{
    app->is_private = true;
    show(app, FI_VIEW_PENALTIES);
}
