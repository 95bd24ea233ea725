/* Players' comings and goings, and taking a change back. */
#include "event.h"

void acknowledge(cli *app, const fi_event *event, const char *start, size_t first, size_t count)
{
    for (size_t i = first; i < first + count; i++)
        if (app->json)
            cli_json(app, fi_json_action(event, i));
        else
            cli_print(app, "%s%s\n", start,
                      fi_event_action_in_words(event, app->arena, &event->actions[i]));
}

/* A player of that very name goes before a team's member. */
static bool find_member(cli *app, const fi_event *event, fi_event_action *action)
{
    const char *name = app->arguments.operands.items[1];
    for (size_t i = 0; fi_event_lookup(event, name) == FI_NONE && i < event->player_count; i++)
        if (fi_event_is_member(event, &event->players[i], name)) {
            if (action->members.count)
                cli_die(app, "%s is in two teams, so it is unclear who is meant", name);
            fi_names_add(&action->members, app->arena, name);
            action->player = (int)i;
        }
    return action->members.count;
}

/* `more` is the number of operands after the player. */
static void change_player(cli *app, fi_event_action action, size_t more)
{
    fi_event *event = open_event(app, true, 1 + more, 1 + more);
    if (action.kind != FI_DID_RENAME || !find_member(app, event, &action))
        action.player = player_at(app, event, 1);
    if (!cli_finish_change(app, &event->room,
                           action.player != FI_UNKNOWN && fi_event_do(event, action, &app->error)))
        return;
    acknowledge(app, event, "", event->action_count - 1, 1);
    const fi_round *round = fi_event_latest_round(event);
    const fi_event_match *match = fi_round_find(round, action.player);
    if (action.kind == FI_DID_DROP && match && !match->has_result)
        cli_warn(app,
                 "table %d still needs its result; or pair --again leaves %s out of this round",
                 match->table, event->players[action.player].name);
    if (action.kind == FI_DID_RETURN && !match && fi_round_missing(round) && !round->is_knockout)
        cli_note(app, "that is from the next round, or from this one after fi-event seat");
}

void event_remove(cli *app)
{
    change_player(app, (fi_event_action){.kind = FI_DID_REMOVE}, 0);
}

void event_table(cli *app)
{
    require_operands(app, 2, 2);
    long table = 0;
    if (!fi_slice_number(fi_slice_of(app->arguments.operands.items[2]), 0, FI_LAST_TABLE, &table))
        cli_usage(app, "a table's number is from 1 to %d, or 0 for none", FI_LAST_TABLE);
    change_player(app, (fi_event_action){FI_DID_TABLE, .table = (int)table}, 1);
}

void event_drop(cli *app)
{
    change_player(app, (fi_event_action){.kind = FI_DID_DROP}, 0);
}

void event_return(cli *app)
{
    change_player(app, (fi_event_action){.kind = FI_DID_RETURN}, 0);
}

void event_rename(cli *app)
{
    require_operands(app, 2, 2);
    change_player(app, (fi_event_action){FI_DID_RENAME, .name = app->arguments.operands.items[2]},
                  1);
}

void event_undo(cli *app)
{
    fi_event *event = open_event(app, true, 0, 0);
    size_t count;
    const size_t first = fi_room_last_change(&event->room, &count);
    if (!cli_finish_change(app, &event->room,
                           fi_event_do(event, (fi_event_action){.kind = FI_DID_UNDO}, &app->error)))
        return;
    acknowledge(app, event, "Taken back: ", first, count);
}

void event_recover(cli *app)
{
    require_operands(app, 0, 0);
    const char *to = cli_recovery_path(app);
    fi_event *event = fi_event_recover(&app->context, app->arena, app->arguments.operands.items[0],
                                       to, &app->error);
    if (!event)
        cli_die(app, "%s", app->error.message);
    cli_finish_change(app, &event->room, true);
    print_status(app, event);
    if (event->action_count)
        cli_note(
            app, "%s has the first %zu actions, and the last of them is: %s", to,
            event->action_count,
            fi_event_action_in_words(event, app->arena, &event->actions[event->action_count - 1]));
}
