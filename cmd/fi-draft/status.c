/* How a draft stands, with nothing in it that any seat may not know. */
#include "base/text/text.h"
#include "draft.h"

static const char *shortfall(cli *app, const fi_draft *draft, int seat)
{
    int counted = fi_draft_get_seat(draft, seat).counted;
    int needed = fi_draft_format(draft)->size.min;
    if (counted < needed)
        return fi_arena_print(&app->scratch, "%d of its cards count, and an arsenal needs %d",
                              counted, needed);
    return "its cards do not meet the format's limits";
}

static const char *seat_label(cli *app, const fi_draft *draft, int seat)
{
    const char *name = fi_draft_seat_name(draft, seat);
    if (fi_slice_is(fi_slice_of(name), fi_arena_print(&app->scratch, "Seat %d", seat + 1)))
        return fi_arena_print(&app->scratch, "seat %d", seat + 1);
    return fi_arena_print(&app->scratch, "seat %d (%s)", seat + 1, name);
}

void draft_warn_of_short_seats(cli *app, const fi_draft *draft)
{
    for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
        if (fi_draft_is_short(draft, seat))
            cli_warn(app, "the pool ran out, and %s is short: %s", seat_label(app, draft, seat),
                     shortfall(app, draft, seat));
}

static const char *seat_note(cli *app, const fi_draft *draft, int seat)
{
    fi_draft_seat facts = fi_draft_get_seat(draft, seat);
    fi_names notes = {0};
    if (facts.bot)
        fi_names_add(&notes, &app->scratch, "bot");
    const int queue = fi_draft_place_of(draft, seat).queue;
    if (queue)
        fi_names_add(&notes, &app->scratch,
                     fi_arena_print(&app->scratch, "%d packet%s", queue, fi_plural(queue)));
    if (fi_draft_is_short(draft, seat))
        fi_names_add(&notes, &app->scratch,
                     fi_arena_print(&app->scratch, "short: %s", shortfall(app, draft, seat)));
    if (facts.defeated && fi_draft_format(draft)->swap.max == FI_UNLIMITED)
        fi_names_add(&notes, &app->scratch, "may swap");
    else if (facts.defeated)
        fi_names_add(
            &notes, &app->scratch,
            fi_arena_print(&app->scratch, "may swap %ld", fi_draft_swaps_left(draft, seat)));
    return fi_names_join(&notes, &app->scratch, ", ");
}

static void print_seats(cli *app, const fi_draft *draft, const fi_draft_status *status)
{
    static const fi_listing_column columns[] = {{0}, {.is_tight = true}, {0}};
    fi_listing table = FI_LISTING(&app->scratch, columns);
    for (int seat = 0; seat < status->rules.seats; seat++) {
        int cards = fi_draft_get_seat(draft, seat).cards;
        const char *note = seat_note(app, draft, seat);
        const bool picks = fi_draft_may_pick(draft, seat);
        fi_listing_put(&table, "%s%3d", picks ? "*" : " ", seat + 1);
        fi_listing_add(&table, cli_styled(app, table.arena, picks ? CLI_BOLD : CLI_PLAIN,
                                          fi_draft_seat_name(draft, seat)));
        fi_listing_put(&table, "%3d card%s%s%s", cards, fi_plural(cards), *note ? ", " : "", note);
    }
    cli_print_listing(app, &table);
}

void draft_print_turn(cli *app, const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    fi_names picking = {0};
    for (int seat = 0; seat < status.rules.seats; seat++)
        if (fi_draft_may_pick(draft, seat))
            fi_names_add(&picking, &app->scratch, fi_draft_seat_name(draft, seat));
    if (status.paused)
        cli_print(app, "Nobody picks until fi-draft resume.\n");
    else if (picking.count > 1)
        cli_print(app, "%s may pick.\n", fi_names_join(&picking, &app->scratch, ", "));
    else if (!status.done)
        cli_print(app, "%s is next, in round %d.\n", fi_draft_seat_name(draft, status.next),
                  fi_draft_place_of(draft, status.next).round);
    else if (status.games)
        cli_print(app, "The draft is over, and %d game%s been played.\n", status.games,
                  status.games == 1 ? " has" : "s have");
    else
        cli_print(app,
                  "The draft is over; fi-draft export --seat SEAT --build gives an arsenal.\n");
}

void draft_print_status(cli *app, const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    const fi_format *format = fi_draft_format(draft);
    static const char *const titles[] = {"Open draft", "Packet draft", "Booster draft"};
    cli_paint(app, CLI_BOLD, titles[status.rules.mode]);
    cli_print(app, "%s%s: %d of %ld cards picked\n", status.rules.snake ? ", snake order" : "",
              status.shared ? ", shared" : "", status.picks, status.pool);
    cli_print(app, "Format %s, cards %s\n", format->name,
              fi_cardset_describe(format->set, &app->scratch));
    print_seats(app, draft, &status);
    draft_print_turn(app, draft);
    cli_print(app, "Commitment: %s\n", status.commitment);
    if (status.seed)
        cli_print(app, "Seal: %s\nSeed: %s\n", status.seal,
                  fi_text_line(&app->scratch, fi_slice_of(status.seed)));
    if (status.seed_chosen)
        cli_print(app, "The seed was chosen by whoever began the draft.\n");
}

void draft_status(cli *app)
{
    const fi_draft *draft = cli_open_draft(app, app->arena, draft_path(app, false), false);
    if (!cli_print_reply(app, fi_json_draft_status(draft), "seats", FI_SEAT_COLUMNS))
        draft_print_status(app, draft);
}
