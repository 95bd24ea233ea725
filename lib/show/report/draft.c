#include "show/report/draft.h"

#include "base/document/document.h"
#include "cards/sets/expansion.h"

#include <math.h>

static json_t *seat_json(const fi_draft *draft, int seat)
{
    fi_draft_seat facts = fi_draft_get_seat(draft, seat);
    bool unlimited = facts.defeated && fi_draft_format(draft)->swap.max == FI_UNLIMITED;
    const bool queues = fi_draft_get_status(draft).rules.mode == FI_DRAFT_BOOSTER;
    return json_pack("{si so sb si sb so so*}", "seat", seat + 1, "name",
                     fi_json_text(fi_draft_seat_name(draft, seat)), "bot", facts.bot, "picks",
                     facts.cards, "defeated", facts.defeated, "swaps_left",
                     unlimited ? json_null() : json_integer(fi_draft_swaps_left(draft, seat)),
                     "packets", queues ? json_integer(fi_draft_place_of(draft, seat).queue) : NULL);
}

json_t *fi_json_draft_status(const fi_draft *draft)
{
    fi_draft_status status = fi_draft_get_status(draft);
    const fi_format *format = fi_draft_format(draft);
    json_t *seats = json_array();
    json_t *short_seats = json_array();
    for (int seat = 0; seat < status.rules.seats; seat++) {
        json_array_append_new(seats, seat_json(draft, seat));
        if (fi_draft_is_short(draft, seat))
            json_array_append_new(short_seats, json_integer(seat + 1));
    }
    json_t *reply = json_pack(
        "{ss so si ss sb sb sI sI si so so}", "state", status.done ? "done" : "picking", "next",
        status.done ? json_null() : json_integer(status.next + 1), "picks", status.picks, "mode",
        fi_draft_mode_name(status.rules.mode), "snake", status.rules.snake, "shared", status.shared,
        "pool", (json_int_t)status.pool, "rest", (json_int_t)status.rest, "games", status.games,
        "seats", seats, "short", short_seats);
    json_object_update_new(reply,
                           json_pack("{ss ss sb ss ss* sb ss*}", "format", format->name, "set",
                                     format->set->name, "made_up", format->set->made_up,
                                     "commitment", status.commitment, "seal", status.seal,
                                     "seed_chosen", status.seed_chosen, "seed", status.seed));
    json_object_set_new(reply, "paused", json_boolean(status.paused));
    json_object_set_new(reply, "set_date", fi_json_text(format->set->date));
    return fi_json_tell_expansions(reply, format->set);
}

json_t *fi_json_draft_actions(const fi_draft *draft, size_t first, int viewer)
{
    json_t *actions = json_array();
    for (size_t i = first; i < fi_draft_log_length(draft); i++) {
        fi_draft_action action = fi_draft_action_seen(draft, i, viewer);
        json_array_append_new(actions, fi_draft_action_json(&action));
    }
    return actions;
}

json_t *fi_json_draft_change(const fi_draft *draft, size_t first, int viewer)
{
    json_t *reply = fi_json_draft_status(draft);
    json_object_set_new(reply, "events", fi_json_draft_actions(draft, first, viewer));
    return reply;
}

static fi_tally matching(fi_arena *arena, fi_tally cards, const fi_query *query)
{
    fi_tally kept = {0};
    for (size_t i = 0; i < cards.count; i++)
        if (!query || fi_query_match(query, cards.items[i].card) == FI_TRUE)
            FI_PUSH(arena, kept.items, kept.count) = cards.items[i];
    return kept;
}

json_t *fi_json_draft_view(const fi_draft *draft, fi_arena *arena, int seat, const fi_query *query,
                           fi_language language)
{
    fi_draft_status status = fi_draft_get_status(draft);
    fi_tally choices = matching(arena, fi_draft_choices(draft, arena, seat), query);
    fi_tally pile = seat == FI_NONE ? (fi_tally){0} : fi_draft_pile(draft, arena, seat);
    const bool has_turn = seat != FI_NONE && !status.done;
    const bool waits = has_turn && !fi_draft_may_pick(draft, seat);
    return json_pack("{so ss so so so sb so so}", "seat",
                     seat == FI_NONE ? json_null() : json_integer(seat + 1), "state",
                     status.done ? "done" : "picking", "next",
                     status.done ? json_null() : json_integer(status.next + 1), "choices",
                     fi_json_tally(&choices, language), "picked", fi_json_tally(&pile, language),
                     "ready", seat != FI_NONE && fi_draft_is_ready(draft, seat), "turn",
                     has_turn ? json_integer(fi_draft_turn(draft, seat)) : json_null(), "waits_for",
                     waits ? json_integer(fi_draft_awaited(draft, seat) + 1) : json_null());
}

json_t *fi_json_draft_choices(const fi_draft *draft, fi_arena *arena, int seat,
                              const fi_query *query, fi_language language)
{
    const fi_tally choices = matching(arena, fi_draft_choices(draft, arena, seat), query);
    json_t *rows = fi_json_tally(&choices, language);
    for (size_t i = 0; i < choices.count; i++)
        json_object_update_missing_new(
            json_array_get(rows, i),
            fi_json_card(fi_draft_format(draft)->set, choices.items[i].card));
    return rows;
}

json_t *fi_json_draft_audit(const fi_draft_audit *audit)
{
    json_t *reply = json_pack("{sb so}", "verified", audit->draft != NULL, "problems",
                              fi_json_names(&audit->problems));
    if (!audit->draft)
        return reply;
    json_object_update_new(reply, fi_json_draft_status(audit->draft));
    json_object_set_new(reply, "undos",
                        json_integer(fi_draft_count_actions(audit->draft, FI_DRAFT_UNDO)));
    json_object_set_new(reply, "swaps",
                        json_integer(fi_draft_count_actions(audit->draft, FI_DRAFT_SWAP)));
    return reply;
}

static json_t *figure_json(double value)
{
    return json_real(round(value * 1e4) / 1e4);
}

static json_t *ratio_json(long part, long whole)
{
    return figure_json((double)part / (double)whole);
}

static json_t *card_picks_json(fi_language language, const fi_draft_card_picks *picks)
{
    return json_pack("{so sI sI so so}", "name", fi_json_text(fi_card_name(picks->card, language)),
                     "dealt", (json_int_t)picks->dealt, "picked", (json_int_t)picks->picked,
                     "pick_rate", ratio_json(picks->picked, picks->dealt), "mean_pick",
                     picks->picked ? figure_json(picks->turn) : json_null());
}

json_t *fi_json_draft_trials(const fi_draft_plan *plan, const fi_draft_trials *trials,
                             fi_language language)
{
    json_t *seats = json_array();
    json_t *cards = json_array();
    for (int seat = 0; seat < plan->rules.seats; seat++)
        json_array_append_new(seats, json_integer(trials->short_by_seat[seat]));
    for (size_t i = 0; i < trials->card_count; i++)
        json_array_append_new(cards, card_picks_json(language, &trials->cards[i]));
    json_t *reply = json_pack(
        "{sI si ss sI so so sb so so sI so so so}", "runs", (json_int_t)trials->runs, "players",
        plan->rules.seats, "mode", fi_draft_mode_name(plan->rules.mode), "pool",
        (json_int_t)trials->pool, "format", fi_json_text(plan->format->name), "set",
        fi_json_text(plan->format->set->name), "made_up", plan->format->set->made_up, "seed",
        fi_json_text(plan->seed), "mean_picks",
        ratio_json(trials->picks, trials->runs * plan->rules.seats), "short_runs",
        (json_int_t)trials->short_runs, "short_rate", ratio_json(trials->short_runs, trials->runs),
        "short_by_seat", seats, "cards", cards);
    return fi_json_tell_expansions(reply, plan->format->set);
}
