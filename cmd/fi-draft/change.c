/* The commands that change a draft. */
#include "common/report.h"
#include "draft.h"
#include "rooms/draft/arsenal.h"
#include "rooms/draft/tables.h"

static bool finish(cli *app, fi_draft *draft, bool is_allowed, int viewer)
{
    fi_room *room = fi_draft_room(draft);
    if (!cli_finish_change(app, room, is_allowed))
        return false;
    if (app->json)
        cli_json(app, fi_json_draft_change(draft, room->first_new, viewer));
    else
        draft_print_news(app, draft, room->first_new, viewer);
    return true;
}

static void tell_turn(cli *app, const fi_draft *draft)
{
    if (!app->json)
        draft_print_turn(app, draft);
    draft_warn_of_short_seats(app, draft);
}

void draft_pick(cli *app)
{
    const char *path = draft_path(app, true);
    const char *name = draft_words(app);
    if (!name == !cli_flag(app, "auto"))
        cli_usage(app, "name the card to pick, or give --auto%s", name ? ", but not both" : "");
    fi_draft *draft = cli_open_draft(app, app->arena, path, true);
    const long turn = cli_number(app, "turn", 0);
    const int seat = draft_seat(
        app, draft, turn ? fi_draft_seat_of_turn(draft, turn) : fi_draft_get_status(draft).next,
        "pick");
    const fi_draft_answer answer = turn ? fi_draft_answer_turn(draft, seat, turn, name, &app->error)
                                   : fi_draft_pick(draft, seat, name, &app->error)
                                       ? FI_ANSWER_TAKEN
                                       : FI_ANSWER_REFUSED;
    if (!finish(app, draft, answer == FI_ANSWER_TAKEN || answer == FI_ANSWER_REPEATED, seat))
        return;
    const char *excess =
        answer == FI_ANSWER_TAKEN
            ? fi_draft_excess(draft, &app->scratch, fi_draft_room(draft)->first_new, app->language)
            : NULL;
    if (excess)
        cli_warn(app, "%s", excess);
    if (answer == FI_ANSWER_REPEATED)
        cli_note(app, "turn %ld has this pick already, so no second card is taken", turn);
    tell_turn(app, draft);
}

void draft_undo(cli *app)
{
    fi_draft *draft = cli_open_draft(app, app->arena, draft_path(app, false), true);
    bool of_pick = !fi_draft_get_status(draft).games;
    int seat = draft_seat(app, draft, FI_NONE, of_pick ? "undo" : NULL);
    bool was_done = fi_draft_get_status(draft).done;
    if (!finish(app, draft, fi_draft_undo(draft, seat, &app->error), FI_NONE))
        return;
    if (was_done && fi_draft_is_secret(draft))
        cli_warn(app, "the draft had ended, so its seed and its packets may have been seen");
    tell_turn(app, draft);
}

void draft_replace(cli *app)
{
    const char *path = draft_path(app, false);
    cli_at_most_one(app, "bot person");
    if (!cli_flag(app, "seat"))
        cli_usage(app, "say which seat changes hands with --seat");
    fi_draft *draft = cli_open_draft(app, app->arena, path, true);
    int seat = draft_seat(app, draft, FI_NONE, NULL);
    bool bot =
        cli_flag(app, "bot") || (!cli_flag(app, "person") && !fi_draft_get_seat(draft, seat).bot);
    if (finish(app, draft, fi_draft_replace(draft, seat, bot, &app->error), FI_NONE))
        tell_turn(app, draft);
}

static void set_paused(cli *app, bool pauses)
{
    fi_draft *draft = cli_open_draft(app, app->arena, draft_path(app, false), true);
    if (finish(app, draft, fi_draft_pause(draft, pauses, &app->error), FI_NONE))
        tell_turn(app, draft);
}

void draft_pause(cli *app)
{
    set_paused(app, true);
}

void draft_resume(cli *app)
{
    set_paused(app, false);
}

/* The list may be typed, so it is read before the draft is locked. */
void draft_arsenal(cli *app)
{
    const fi_names *operands = &app->arguments.operands;
    if (operands->count != 2)
        cli_usage(app, "arsenal takes FILE LIST");
    const fi_draft *unlocked = cli_open_draft(app, app->arena, operands->items[0], false);
    const fi_list *list = cli_one_list(app, operands->items[1], fi_draft_format(unlocked));
    if (!list->player && !cli_flag(app, "seat"))
        cli_usage(app, "the list names no player; say whose it is with --seat");
    const int seat = fi_draft_find_seat(
        unlocked, cli_flag(app, "seat") ? cli_text(app, "seat") : list->player, &app->error);
    cli_check(app, seat != FI_UNKNOWN);
    /* Before the end, a verdict would tell which cards are in the pool. */
    if (!cli_allow(app, fi_draft_get_status(unlocked).done ||
                            fi_fail(&app->error, "the draft is not over")))
        return;
    const fi_tally pile = fi_draft_pile(unlocked, app->arena, seat);
    const fi_report report = fi_validate(app->arena, list, fi_draft_format(unlocked),
                                         &(fi_validate_options){.pool = &pile});
    cli_tell_findings(app, list->file, &report.findings);
    if (report.verdict >= FI_ILLEGAL || list->question_count) {
        cli_fail(app,
                 cli_verdict_status(report.verdict > FI_UNDECIDED ? report.verdict : FI_UNDECIDED),
                 "%s is not kept", list->file);
        return;
    }
    fi_draft *draft = cli_open_draft(app, app->arena, operands->items[0], true);
    if (finish(app, draft, fi_draft_keep_arsenal(draft, seat, &report.main, NULL, &app->error),
               FI_NONE))
        cli_note(app, "the fingerprint of %s's arsenal is %s", fi_draft_seat_name(draft, seat),
                 report.fingerprint.digits);
}

void draft_recover(cli *app)
{
    const char *path = draft_path(app, false), *to = cli_recovery_path(app);
    const fi_draft *draft = fi_draft_recover(&app->context, app->arena, path, to, &app->error);
    cli_check(app, draft != NULL);
    if (app->json)
        cli_json(app, fi_json_draft_status(draft));
    else
        draft_print_status(app, draft);
    cli_note(app, "%s has all that was whole; fi-draft export --log shows where that ends", to);
}

static void print_defeated(cli *app, const fi_draft *draft, size_t position)
{
    const fi_draft_action result = fi_draft_action_seen(draft, position, FI_NONE);
    fi_names names = {0};
    for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
        if (fi_draft_get_seat(draft, seat).defeated && fi_draft_is_at_table(&result, seat))
            fi_names_add(&names, app->arena, fi_draft_seat_name(draft, seat));
    int most = fi_draft_format(draft)->swap.max;
    if (!names.count || !most) {
        cli_print(app, "Nobody%s may swap.\n", result.table_size ? " at this table" : "");
        return;
    }
    cli_print(app, "%s may swap%s with fi-swap --draft%s.\n",
              fi_names_join(&names, app->arena, ", "),
              most == FI_UNLIMITED ? "" : fi_arena_print(app->arena, " up to %d", most),
              names.count > 1 ? ": first come, first served" : "");
}

typedef struct {
    int *items;
    size_t count;
} seat_list;

static seat_list seats_of(cli *app, const fi_draft *draft, const char *option)
{
    const fi_names names = fi_arguments_values(&app->arguments, app->arena, option);
    const seat_list seats = {FI_NEW(app->arena, int, names.count), names.count};
    for (size_t i = 0; i < names.count; i++) {
        seats.items[i] = fi_draft_find_seat(draft, names.items[i], &app->error);
        cli_check(app, seats.items[i] != FI_UNKNOWN);
    }
    return seats;
}

void draft_result(cli *app)
{
    const char *path = draft_path(app, false);
    const bool drawn = cli_flag(app, "draw");
    cli_at_most_one(app, "winner draw");
    cli_needs(app, "loser", "winner");
    cli_needs(app, "seat", "draw");
    if (!cli_flag(app, "winner") && !drawn)
        cli_usage(app, "say how the game ended, with --winner SEAT or --draw");
    fi_draft *draft = cli_open_draft(app, app->arena, path, true);
    const seat_list winners = seats_of(app, draft, "winner");
    const seat_list others = seats_of(app, draft, drawn ? "seat" : "loser");
    if (drawn && others.count == 1)
        cli_usage(app, "give --seat for each seat of the drawn table");
    const bool allowed = others.count
                             ? fi_draft_end_table(draft, winners.items, winners.count, others.items,
                                                  others.count, &app->error)
                             : fi_draft_result(draft, winners.items, winners.count, &app->error);
    if (!finish(app, draft, allowed, FI_NONE))
        return;
    if (!app->json)
        print_defeated(app, draft, fi_draft_room(draft)->first_new);
    if (fi_draft_repeats_result(draft))
        cli_note(app,
                 "the game before ended the same way; if this is that game, undo takes it back");
}
