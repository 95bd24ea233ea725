/* fi-event pair and seat. */
#include "event.h"

#include <string.h>

/* A name may have a comma of its own, so the longest whole name is taken at each step. */
static bool read_match(cli *app, const fi_event *event, const char *text, fi_event_match *match)
{
    const fi_names parts = fi_names_split(app->arena, text, ',');
    if (parts.count < 2)
        cli_usage(app, "--match takes a table's players, as in --match Ann,Bo");
    *match = fi_match_of(NULL, 0);
    for (size_t first = 0, end; first < parts.count; first = end) {
        int player = FI_UNKNOWN;
        for (end = parts.count + !!first; player == FI_UNKNOWN && --end > first + 1;)
            player = fi_event_find_whole(
                event,
                fi_names_join(&(fi_names){parts.items + first, end - first}, app->arena, ", "),
                &app->error);
        player =
            player == FI_UNKNOWN ? fi_event_find(event, parts.items[first], &app->error) : player;
        if (player == FI_UNKNOWN)
            return false;
        if (match->size == FI_LARGEST_TABLE)
            return fi_fail(&app->error, "over the limit of %d players at a table",
                           FI_LARGEST_TABLE);
        match->players[match->size++] = player;
    }
    return true;
}

static bool read_by_hand(cli *app, const fi_event *event, fi_pairing_options *options)
{
    const fi_names tables = fi_arguments_values(&app->arguments, app->arena, "match"),
                   byes = fi_arguments_values(&app->arguments, app->arena, "bye");
    options->by_hand_count = tables.count + byes.count;
    fi_event_match *matches = FI_NEW(app->arena, fi_event_match, options->by_hand_count);
    options->by_hand = matches;
    for (size_t i = 0; i < tables.count; i++)
        if (!read_match(app, event, tables.items[i], &matches[i]))
            return false;
    for (size_t i = 0; i < byes.count; i++) {
        const int player = fi_event_find(event, byes.items[i], &app->error);
        if (player == FI_UNKNOWN)
            return false;
        matches[tables.count + i] = fi_match_of(&player, 1);
    }
    return true;
}

void event_pair(cli *app)
{
    cli_at_most_one(app, "again round keep");
    cli_at_most_one(app, "match keep");
    cli_at_most_one(app, "bye keep");
    fi_event *event = open_event(app, true, 0, 0);
    const bool keeps = cli_flag(app, "keep");
    const int round = event->round_count + !(keeps || cli_flag(app, "again"));
    fi_pairing_options options = {(int)cli_number(app, "round", round) - 1,
                                  .may_drop_results = cli_flag(app, "force")};
    if (cli_finish_change(
            app, &event->room,
            keeps ? fi_event_do(event, (fi_event_action){.kind = FI_DID_STAND}, &app->error)
                  : read_by_hand(app, event, &options) &&
                        fi_event_pair(event, &options, &app->error)))
        print_view(app, event, FI_VIEW_PAIRINGS, options.round);
}

void event_seat(cli *app)
{
    cli_at_most_one(app, "table bye");
    fi_event *event = open_event(app, true, 1, 1);
    const int player = player_at(app, event, 1);
    if (!cli_finish_change(app, &event->room,
                           player != FI_UNKNOWN &&
                               fi_event_seat(event, player, (int)cli_number(app, "table", 0),
                                             cli_flag(app, "bye"), &app->error)))
        return;
    const fi_round *round = fi_event_latest_round(event);
    const fi_event_match *match = fi_round_find(round, player);
    fi_names names = {0};
    for (int seat = 0; seat < match->size; seat++)
        fi_names_add(&names, app->arena, fi_event_seat_name(event, app->arena, round, match, seat));
    if (app->json)
        cli_json(app, fi_json_round(event, event->round_count - 1));
    else if (match->table)
        cli_print(app, "Round %d, table %d: %s\n", event->round_count, match->table,
                  fi_names_join(&names, app->arena, match->size > 2 ? ", " : " against "));
    else
        cli_print(app, "Round %d: %s has a bye\n", event->round_count,
                  fi_event_seat_name(event, app->arena, round, match, 0));
}
