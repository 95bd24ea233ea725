/* Registration. */
#include "base/core/language.h"
#include "common/report.h"
#include "event.h"
#include "lists/model/origin.h"

#include <fi/file.h>

#include <string.h>
#include <strings.h>

static void tell_problem(cli *app, const fi_registration *result)
{
    const fi_list *list = result->report.list;
    const bool is_held = result->outcome == FI_ENTRY_HELD;
    cli_fail(app,
             is_held                                   ? CLI_UNDECIDED
             : result->report.verdict == FI_UNREADABLE ? CLI_TROUBLE
                                                       : CLI_NO,
             "%s%s%s is %s: %s", list ? fi_list_place(list, app->arena) : "",
             list && result->player ? ": " : "", result->player ? result->player : "",
             is_held ? "held" : "refused", result->reason);
}

/* An entry that is added again may have been settled since, so the register has the last word. */
static void print_outcome(cli *app, const fi_registration *result, const fi_event_entry *kept)
{
    static const char *const outcomes[] = {"registered", "list replaced", "registered already"};
    const char *name = result->player ? result->player : "?";
    if (result->outcome == FI_ENTRY_DISMISSED)
        cli_print(app, "%s: entry %d is dismissed\n", name, result->entry + 1);
    else if (result->outcome == FI_ENTRY_OLDER)
        cli_print(app, "%s: %s is passed over, since %s\n", name,
                  fi_list_place(result->report.list, app->arena), result->reason);
    else if (kept)
        cli_print(app, "%s: %s, %s, fingerprint %s\n", name, outcomes[result->outcome],
                  fi_verdict_name(kept->list.verdict), kept->list.fingerprint);
    else
        cli_print(app, "%s: %s\n", name,
                  result->outcome == FI_ENTRY_UNCHANGED ? outcomes[result->outcome]
                                                        : "registered, with no list yet");
}

void tell_registration(cli *app, const fi_event *event, const fi_registration *result)
{
    const fi_report *report = &result->report;
    const fi_event_entry *kept = result->entry == FI_NONE ? NULL : &event->entries[result->entry];
    const bool is_past = result->outcome == FI_ENTRY_OLDER ||
                         (kept && result->outcome == FI_ENTRY_UNCHANGED && !kept->wait);
    if (app->json)
        cli_json(app, fi_json_registration(result));
    else if (report->list && !is_past)
        cli_tell_findings(app, report->list->file, &report->findings);
    if (result->outcome == FI_ENTRY_REFUSED || result->outcome == FI_ENTRY_HELD)
        tell_problem(app, result);
    else if (!app->json)
        print_outcome(app, result, kept);
    if (kept && kept->wait)
        cli_raise(app, CLI_UNDECIDED);
    if (report->list && !is_past && report->list->format_name &&
        strcasecmp(report->list->format_name, event->format->name) != 0)
        cli_warn(app, "%s names the format %s, and was judged in %s",
                 fi_list_place(report->list, app->arena), report->list->format_name,
                 event->format->name);
    if (report->list)
        cli_hint_at_another_set(app, report->list);
}

static void keep_list(cli *app, fi_list *list, const fi_list_source *source, void *data)
{
    cli_lists *lists = data;
    (void)source;
    FI_PUSH(app->arena, lists->items, lists->count) = list;
}

static void finish_adding(cli *app, fi_event *event, const fi_registration *results, size_t count)
{
    cli_finish_change(app, &event->room, true);
    for (size_t i = 0; i < count; i++)
        tell_registration(app, event, &results[i]);
}

/* Typing or unpacking may take long, so the lists are read before the event is locked. */
static fi_event *add_lists(cli *app, const fi_names *players)
{
    const fi_names *operands = &app->arguments.operands;
    const fi_event *unlocked = open_event(app, false, 0, SIZE_MAX);
    cli_lists lists = {0};
    cli_walk(app, &(fi_names){operands->items + 1, operands->count - 1}, unlocked->format,
             app->arena, keep_list, &lists);
    if (players->count > 1)
        cli_usage(app, "with a LIST, --player names the one player whose list it is");
    if (players->count && lists.count > 1 && !unlocked->format->sides)
        cli_die(app, _("that is %zu lists, but a player has one"), lists.count);
    fi_event *event = lock_event(app, unlocked);
    const fi_register_options options = {cli_text(app, "player"), cli_text(app, "team"),
                                         cli_flag(app, "force")};
    finish_adding(app, event, fi_event_register(event, lists.items, lists.count, &options),
                  lists.count);
    if (app->status != CLI_YES && fi_event_waiting(event))
        cli_note(app, "fi-event entries shows what waits, and fi-event settle settles it");
    return event;
}

static fi_roster roster_of(cli *app, const fi_names *players, bool has_teams)
{
    const fi_names groups = fi_arguments_values(&app->arguments, app->arena, "players");
    const char *file = cli_text(app, "roster");
    fi_roster roster = {0};
    fi_slice bytes;
    if (file)
        cli_check(
            app,
            fi_file_read(app->arena, file, FI_MAX_SET_BYTES, "a roster", &bytes, &app->error) &&
                fi_roster_read(app->arena, file, bytes, has_teams, &roster, &app->error));
    for (size_t i = 0; i <= groups.count; i++) {
        const fi_names names = i ? fi_names_split(app->arena, groups.items[i - 1], ',') : *players;
        for (size_t at = 0; at < names.count; at++)
            FI_PUSH(app->arena, roster.items, roster.count) =
                (fi_roster_entry){.name = names.items[at]};
    }
    if (!roster.count)
        cli_usage(app, "--players takes names, as in --players Ann,Bo");
    if (!cli_flag(app, "team"))
        return roster;
    fi_roster_entry *team = FI_NEW(app->arena, fi_roster_entry, 1);
    team->name = cli_text(app, "team");
    for (size_t i = 0; i < roster.count; i++)
        fi_names_add(&team->members, app->arena, roster.items[i].name);
    return (fi_roster){team, 1};
}

/* A roster can be added again when it has grown. */
static fi_event *add_players(cli *app, const fi_names *players)
{
    require_operands(app, 0, 0);
    cli_require_file(app, app->arguments.operands.items[0], "an event");
    const fi_event *unlocked = open_event(app, false, 0, 0);
    const fi_roster roster =
        roster_of(app, players, fi_event_team_size(unlocked) && !cli_flag(app, "team"));
    fi_event *event = lock_event(app, unlocked);
    fi_registration *results = FI_NEW(app->arena, fi_registration, roster.count);
    bool *is_named = FI_NEW(app->arena, bool, FI_MOST_PLAYERS);
    for (size_t i = 0; i < roster.count; i++) {
        const int known =
            cli_flag(app, "roster") ? fi_event_lookup(event, roster.items[i].name) : FI_NONE;
        results[i] = known != FI_NONE && !is_named[known]
                         ? (fi_registration){event->players[known].name, FI_ENTRY_UNCHANGED,
                                             .entry = FI_NONE}
                         : fi_event_register_name(event, &roster.items[i]);
        if (results[i].outcome != FI_ENTRY_REFUSED)
            is_named[known == FI_NONE ? event->player_count - 1 : (size_t)known] = true;
    }
    finish_adding(app, event, results, roster.count);
    return event;
}

const fi_registration *register_drafts(cli *app, fi_event *event, size_t *count)
{
    const fi_names paths = fi_arguments_values(&app->arguments, app->arena, "draft");
    fi_registration *results = NULL;
    for (size_t i = 0; i < paths.count; i++) {
        const fi_draft *draft = cli_open_draft(app, app->arena, paths.items[i], false);
        const fi_registration *seats =
            fi_event_register_draft(event, draft, paths.items[i], &app->error);
        if (!seats)
            return NULL;
        for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
            FI_PUSH(app->arena, results, *count) = seats[seat];
    }
    return results;
}

static void add_drafts(cli *app)
{
    fi_event *event = open_event(app, true, 0, 0);
    const char *format = event->format->name, *set = event->format->set->name;
    size_t count = 0;
    const fi_registration *seats = register_drafts(app, event, &count);
    if (!cli_finish_change(app, &event->room, seats != NULL) || !seats)
        return;
    for (size_t i = 0; i < count; i++)
        tell_registration(app, event, &seats[i]);
    if (strcmp(format, event->format->name) != 0 || strcmp(set, event->format->set->name) != 0)
        cli_note(app, "the event takes the draft's format and cards: %s, with %s",
                 event->format->name, event->format->set->name);
}

void event_add(cli *app)
{
    const fi_names players = fi_arguments_values(&app->arguments, app->arena, "player");
    cli_at_most_one(app, "draft player roster");
    cli_at_most_one(app, "draft players roster");
    cli_at_most_one(app, "draft team");
    if (cli_flag(app, "draft")) {
        add_drafts(app);
        return;
    }
    const bool has_names = cli_flag(app, "players") || cli_flag(app, "roster");
    if (has_names && app->arguments.operands.count > 1)
        cli_usage(app, "--players and --roster take no LIST; a name with spaces needs quotes");
    const bool has_lists = !has_names && (app->arguments.operands.count > 1 || !players.count ||
                                          (cli_flag(app, "team") && players.count == 1));
    const fi_event *event = (has_lists ? add_lists : add_players)(app, &players);
    bool has_newcomer = false;
    for (size_t i = event->room.first_new; i < event->action_count; i++)
        has_newcomer |= event->actions[i].kind == FI_DID_ADD;
    if (event->round_count && has_newcomer)
        cli_note(app,
                 "a late entry plays from the next round, or from this one after fi-event seat");
}
