/* fi-event game, result and penalty. */
#include "event.h"

#include <string.h>

static const char *match_in_words(cli *app, const fi_event *event, const fi_event_match *match,
                                  int player)
{
    static const char *const ended[] = {"loses to", "beats", "draws with"}, *const going[] = {
                                                                                "trails", "leads",
                                                                                "is level with"};
    player = match->size > 2 && match->winner != FI_NONE ? match->winner : player;
    const fi_score score = fi_match_score(match, player);
    const fi_result lead = score.won > score.lost   ? FI_RESULT_WON
                           : score.won < score.lost ? FI_RESULT_LOST
                                                    : FI_RESULT_DRAWN;
    const char *all = fi_event_names(event, match, FI_NONE, match->size > 2 ? ", " : " and ");
    if (match->is_lost_by_all || (match->size > 2 && match->winner == FI_NONE))
        return fi_arena_print(app->arena, "%s %s", all,
                              match->is_lost_by_all ? "lose"
                              : match->has_result   ? "draw"
                                                    : "play on");
    return fi_arena_print(app->arena, match->size > 2 ? "%s %s %s" : "%s %s %s %s",
                          event->players[player].name, (match->has_result ? ended : going)[lead],
                          fi_event_names(event, match, player, ", "),
                          fi_score_write(app->arena, score));
}

static void tell_what_follows(cli *app, const fi_event *event)
{
    const char *obstacle = obstacle_to_pairing(app, event);
    if (fi_event_conflict(event))
        cli_warn(app, "%s", fi_event_conflict(event));
    else if (fi_event_is_over(event))
        cli_note(app, "the event is over, and %s is the champion",
                 event->players[fi_event_champion(event)].name);
    else if (obstacle)
        cli_note(app, "all results are in, but %s", obstacle);
    else if (!fi_round_missing(fi_event_latest_round(event)))
        cli_note(app, "all results are in; fi-event pair makes the next round");
}

/* A match as it now stands, from the side of one of its players, and what follows from that. */
static void print_match(cli *app, const fi_event *event, int round, int player)
{
    const fi_event_match *match = fi_round_find(&event->rounds[round], player);
    if (app->json) {
        cli_json(app, fi_json_match(event, round, match));
        return;
    }
    cli_print(app, "Round %d, table %d: %s\n", round + 1, match->table,
              match_in_words(app, event, match, player));
    for (int seat = 0; round + 1 == event->round_count && match->game_count && seat < match->size;
         seat++) {
        const fi_event_player *own = &event->players[match->players[seat]];
        if (own->may_swap)
            cli_note(app, "%s may now swap, with fi-swap --draft and --seat %d", own->name,
                     own->draft.seat + 1);
    }
    tell_what_follows(app, event);
}

/* A member stands for its team. */
static int side_named(cli *app, const fi_event *event, const char *name)
{
    int found = FI_UNKNOWN, count = 0;
    for (size_t team = 0; team < event->player_count; team++)
        if (fi_event_is_member(event, &event->players[team], name) && !count++)
            found = (int)team;
    return count == 1 && fi_event_lookup(event, name) == FI_NONE
               ? found
               : fi_event_find(event, name, &app->error);
}

void event_game(cli *app)
{
    fi_event *event = open_event(app, true, 1, 1);
    const bool is_drawn = cli_flag(app, "draw");
    const fi_event_action action = {
        FI_DID_GAME, .player = side_named(app, event, app->arguments.operands.items[1]),
        .round = event->round_count - 1, .score = {!is_drawn, 0, is_drawn}};
    if (cli_finish_change(app, &event->room,
                          action.player != FI_UNKNOWN && fi_event_do(event, action, &app->error)))
        print_match(app, event, action.round, action.player);
}

/* The player from whose side the result is; FI_UNKNOWN, with `app->error`, if there is none. */
static int reporter(cli *app, const fi_event *event, int round)
{
    const int table = (int)cli_number(app, "table", 0);
    if (!table)
        return cli_flag(app, "winner") ? side_named(app, event, cli_text(app, "winner"))
                                       : side_named(app, event, app->arguments.operands.items[1]);
    const fi_event_match *match = round >= 0 && round < event->round_count
                                      ? fi_round_table(&event->rounds[round], table)
                                      : NULL;
    const int player = !match                    ? FI_UNKNOWN
                       : cli_flag(app, "winner") ? side_named(app, event, cli_text(app, "winner"))
                                                 : *match->players;
    if (!match)
        fi_fail(&app->error, "round %d has no table %d", round < 0 ? 1 : round + 1, table);
    else if (player != FI_UNKNOWN && fi_match_seat(match, player) == FI_NONE)
        fi_fail(&app->error, "%s is not at table %d", event->players[player].name, table);
    else
        return player;
    return FI_UNKNOWN;
}

void event_result(cli *app)
{
    cli_at_most_one(app, "winner draw double-loss");
    const bool wins = cli_flag(app, "winner"), all_lose = cli_flag(app, "double-loss");
    const bool has_score = !wins && !all_lose && !cli_flag(app, "draw");
    const size_t operands = (size_t)has_score + (!wins && !cli_flag(app, "table"));
    if (app->arguments.operands.count != 1 + operands)
        cli_usage(app, "result takes FILE PLAYER SCORE, with --table N for the PLAYER or --draw "
                       "for the SCORE, or else FILE "
                       "--winner PLAYER; a name with spaces needs quotes");
    const char *text = app->arguments.operands.items[operands];
    fi_score score = {0};
    if (has_score && !fi_score_read(text, &score))
        cli_usage(
            app, "\"%s\" is no score; give the games won and lost, as in 2-1, or 1-1-1 with a draw",
            text);
    fi_event *event = open_event(app, true, operands, operands);
    const int round = (int)cli_number(app, "round", event->round_count) - 1,
              player = reporter(app, event, round);
    score = has_score || player == FI_UNKNOWN ? score
                                              : fi_event_closing_score(event, round, player, wins);
    if (!cli_finish_change(
            app, &event->room,
            player != FI_UNKNOWN &&
                (all_lose || cli_flag(app, "force") ||
                 fi_event_check_penalties(event, round, player, score, &app->error)) &&
                fi_event_report(event, round, player, all_lose ? NULL : &score, &app->error)))
        return;
    if (score.won + score.lost == 1 && !score.drawn && event->settings.best_of > 1 && !all_lose)
        cli_note(
            app,
            "this ends the match; if it goes on, undo this and record the game with fi-event game");
    print_match(app, event, round, player);
}

void event_penalty(cli *app)
{
    require_operands(app, 2, 2);
    fi_event_action action = {FI_DID_PENALTY, .why = cli_text(app, "why")};
    const char *kind = app->arguments.operands.items[2];
    while (strcmp(kind, fi_penalty_name(action.penalty)) != 0)
        if (action.penalty++ == FI_DISQUALIFICATION)
            cli_usage(app, "\"%s\" is no penalty; give warning, game, match or disqualify", kind);
    fi_event *event = open_event(app, true, 2, 2);
    action.player = side_named(app, event, app->arguments.operands.items[1]);
    if (!cli_finish_change(app, &event->room,
                           action.player != FI_UNKNOWN && fi_event_do(event, action, &app->error)))
        return;
    acknowledge(app, event, "", event->action_count - 1, 1);
    const fi_penalty *given = &event->penalties[event->penalty_count - 1];
    long earlier = 0;
    for (const fi_penalty *own = event->penalties; own < given; own++)
        earlier += own->player == action.player;
    if (earlier)
        cli_note(app, "%s has had %ld before; see fi-event penalties",
                 event->players[action.player].name, earlier);
    if (given->served_in != FI_NONE && !app->json)
        print_match(app, event, given->served_in, action.player);
    else if (given->served_in == FI_NONE &&
             (given->kind == FI_GAME_LOSS || given->kind == FI_MATCH_LOSS))
        cli_note(app, "it falls on the next match");
}
