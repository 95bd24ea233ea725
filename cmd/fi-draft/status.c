/* How a draft stands, with nothing in it that any seat may not know. */
#include "draft.h"

#include <fi/text.h>

const char *draft_mode_name(fi_draft_mode mode)
{
    return mode == FI_DRAFT_OPEN ? "open" : "packet";
}

static bool is_short(const fi_draft *draft, int seat)
{
    return fi_draft_get_status(draft).done && !fi_draft_is_ready(draft, seat);
}

static long swaps_left(cli *app, const fi_draft *draft, int seat)
{
    if (!fi_draft_get_seat(draft, seat).defeated)
        return 0;
    return fi_draft_format(draft)->swap.max - fi_draft_swapped(draft, &app->scratch, seat).in.size;
}

static json_t *seat_json(cli *app, const fi_draft *draft, int seat)
{
    fi_draft_seat facts = fi_draft_get_seat(draft, seat);
    bool unlimited = facts.defeated && fi_draft_format(draft)->swap.max == FI_UNLIMITED;
    return json_pack("{si so sb si sb so}", "seat", seat + 1, "name",
                     fi_json_text(fi_draft_seat_name(draft, seat)), "bot", facts.bot, "picks",
                     facts.cards, "defeated", facts.defeated, "swaps_left",
                     unlimited ? json_null() : json_integer(swaps_left(app, draft, seat)));
}

json_t *draft_status_json(cli *app, const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    const fi_format *format = fi_draft_format(draft);
    json_t *seats = json_array();
    json_t *short_seats = json_array();
    for (int seat = 0; seat < status.rules.seats; seat++) {
        json_array_append_new(seats, seat_json(app, draft, seat));
        if (is_short(draft, seat))
            json_array_append_new(short_seats, json_integer(seat + 1));
    }
    json_t *reply = json_pack(
        "{ss so si ss sb sb sI sI si so so}", "state", status.done ? "done" : "picking", "next",
        status.done ? json_null() : json_integer(status.next + 1), "picks", status.picks, "mode",
        draft_mode_name(status.rules.mode), "snake", status.rules.snake, "shared", status.shared,
        "pool", (json_int_t)status.pool, "rest", (json_int_t)status.rest, "games", status.games,
        "seats", seats, "short", short_seats);
    json_object_update_new(reply,
                           json_pack("{ss ss sb ss ss* sb ss*}", "format", format->name, "set",
                                     format->set->name, "made_up", format->set->made_up,
                                     "commitment", status.commitment, "seal", status.seal,
                                     "seed_chosen", status.seed_chosen, "seed", status.seed));
    json_object_set_new(reply, "set_date", fi_json_text(format->set->date));
    return reply;
}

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
        if (is_short(draft, seat))
            cli_warn(app, "the pool ran out, and %s is short: %s", seat_label(app, draft, seat),
                     shortfall(app, draft, seat));
}

static const char *seat_note(cli *app, const fi_draft *draft, int seat)
{
    fi_draft_seat facts = fi_draft_get_seat(draft, seat);
    fi_names notes = {0};
    if (facts.bot)
        fi_names_add(&notes, &app->scratch, "bot");
    if (is_short(draft, seat))
        fi_names_add(&notes, &app->scratch,
                     fi_arena_print(&app->scratch, "short: %s", shortfall(app, draft, seat)));
    if (facts.defeated && fi_draft_format(draft)->swap.max == FI_UNLIMITED)
        fi_names_add(&notes, &app->scratch, "may swap");
    else if (facts.defeated)
        fi_names_add(&notes, &app->scratch,
                     fi_arena_print(&app->scratch, "may swap %ld", swaps_left(app, draft, seat)));
    return fi_names_join(&notes, &app->scratch, ", ");
}

static void print_seats(cli *app, const fi_draft *draft, const fi_draft_status *status)
{
    size_t width = 0;
    for (int seat = 0; seat < status->rules.seats; seat++) {
        size_t own = fi_text_width(fi_slice_of(fi_draft_seat_name(draft, seat)));
        width = own > width ? own : width;
    }
    for (int seat = 0; seat < status->rules.seats; seat++) {
        int cards = fi_draft_get_seat(draft, seat).cards;
        const char *note = seat_note(app, draft, seat);
        cli_print(app, "%s%3d  ", seat == status->next ? "*" : " ", seat + 1);
        cli_cell(app, seat == status->next ? CLI_BOLD : CLI_PLAIN, fi_draft_seat_name(draft, seat),
                 width + 1);
        cli_print(app, "%3d card%s%s%s\n", cards, fi_plural(cards), *note ? ", " : "", note);
    }
}

void draft_print_turn(cli *app, const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    if (!status.done)
        cli_print(app, "%s is next, in round %d.\n", fi_draft_seat_name(draft, status.next),
                  status.picks / status.rules.seats + 1);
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
    cli_paint(app, CLI_BOLD, status.rules.mode == FI_DRAFT_OPEN ? "Open draft" : "Packet draft");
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
    const fi_draft *draft = draft_open(app, draft_path(app, false), FI_DRAFT_READ);
    if (app->json)
        cli_json(app, draft_status_json(app, draft));
    else
        draft_print_status(app, draft);
}
