/* What the pages see of a draft. Cards come only through draft/seat_view.h. */
#include "rooms/draft/arsenal.h"
#include "serve/handlers.h"
#include "serve/views.h"
#include "show/report/draft.h"
#include "show/report/swap.h"

#include <fi/stats.h>

enum { LATEST_ACTIONS = 12 };

static json_t *deadline_json(const fi_seat_clock *clock)
{
    return clock->deadline ? json_integer(clock->deadline) : json_null();
}

static json_t *pile_json(const fi_draft *draft, fi_arena *scratch, int seat)
{
    const fi_tally pile = fi_draft_pile(draft, scratch, seat);
    return fi_json_tally(&pile, FI_ENGLISH);
}

json_t *fi_draft_shared_view(fi_served_room *served, fi_arena *scratch)
{
    const fi_draft *draft = served->state->draft;
    const json_t *notes = served->state->notes;
    const size_t actions = fi_draft_log_length(draft);
    fi_error secret;
    json_t *view = fi_json_draft_status(draft), *seats = json_object_get(view, "seats");
    for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++)
        json_object_update_new(json_array_get(seats, (size_t)seat),
                               json_pack("{sb so so*}", "may_pick", fi_draft_may_pick(draft, seat),
                                         "deadline", deadline_json(&served->clocks[seat]), "pile",
                                         fi_draft_may_see_pile(draft, FI_NONE, seat, &secret)
                                             ? pile_json(draft, scratch, seat)
                                             : NULL));
    fi_tally rest;
    const bool shows_rest = fi_draft_get_status(draft).done &&
                            fi_draft_pool_seen(draft, scratch, false, &rest, &secret);
    json_object_update_new(
        view,
        json_pack("{ss sb sI sI so so*}", "kind", "draft", "started",
                  json_is_true(json_object_get(notes, "started")), "clock",
                  json_integer_value(json_object_get(notes, "clock")), "log", (json_int_t)actions,
                  "events",
                  fi_json_draft_actions(
                      draft, actions > LATEST_ACTIONS ? actions - LATEST_ACTIONS : 0, FI_NONE),
                  "left_over", shows_rest ? fi_json_tally(&rest, FI_ENGLISH) : NULL));
    return view;
}

static json_t *choices_json(const fi_draft *draft, fi_arena *scratch, int seat)
{
    const fi_draft_rows rows = fi_draft_offer(draft, scratch, seat, NULL);
    json_t *choices = json_array();
    for (const fi_draft_row *row = rows.items; row < FI_END(rows.items, rows.count); row++)
        json_array_append_new(choices, json_pack("{so sI sb si}", "name",
                                                 fi_json_text(row->card->name[FI_ENGLISH]), "count",
                                                 (json_int_t)row->count, "at_limit", row->at_limit,
                                                 "rating", row->rating));
    return choices;
}

static json_t *curve_json(const fi_draft *draft, fi_arena *scratch, const fi_tally *cards)
{
    const fi_traits traits = {.set = fi_draft_format(draft)->set};
    const fi_profile profile = fi_tally_profile(scratch, &traits, cards);
    return fi_json_curve(&profile.curve);
}

static json_t *arsenal_json(const fi_web_reading *state, fi_arena *scratch, int seat,
                            const fi_tally *pile)
{
    const fi_list *list = fi_web_saved_arsenal(state, scratch, seat);
    if (!list)
        return json_null();
    const fi_report report =
        fi_validate(scratch, list, list->format, &(fi_validate_options){.pool = pile});
    return json_pack("{sososb}", "cards", fi_json_tally(&report.main, FI_ENGLISH), "report",
                     fi_json_report(&report), "open",
                     fi_draft_check_arsenal_is_open(state->draft, seat, &(fi_error){0}));
}

json_t *fi_draft_own_view(fi_served_room *served, fi_arena *scratch, fi_visitor visitor)
{
    if (visitor.role == FI_HOST)
        return json_pack("{ss}", "role", "host");
    const fi_draft *draft = served->state->draft;
    const int seat = visitor.id;
    const fi_tally pile = fi_draft_pile(draft, scratch, seat);
    json_t *view =
        json_pack("{ss si so so}", "role", "seat", "seat", seat + 1, "pile",
                  fi_json_tally(&pile, FI_ENGLISH), "curve", curve_json(draft, scratch, &pile));
    if (fi_draft_get_status(draft).done) {
        json_object_set_new(view, "arsenal", arsenal_json(served->state, scratch, seat, &pile));
        json_object_set_new(view, "games", fi_web_games_of_seat(served->state->notes, seat));
        return view;
    }
    const fi_draft_place place = fi_draft_place_of(draft, seat);
    json_object_update_new(view, json_pack("{sI so si si si}", "turn",
                                           (json_int_t)fi_draft_turn(draft, seat), "choices",
                                           choices_json(draft, scratch, seat), "waits_for",
                                           fi_draft_awaited(draft, seat) + 1, "round", place.round,
                                           "packet", place.packet));
    return view;
}

void fi_web_draft(fi_web_request *request)
{
    fi_web_reply(request, fi_json_draft_view(request->state->draft, &request->arena,
                                             request->visitor.id, NULL, request->language));
}

void fi_web_draft_cards(fi_web_request *request)
{
    fi_draft *draft = request->state->draft;
    const fi_format *format = fi_draft_format(draft);
    const int viewer = request->visitor.role == FI_SEAT ? request->visitor.id : FI_NONE;
    fi_tally seen = {0};
    if (!request->state->has_texts && !fi_draft_load_texts(draft, &request->error)) {
        fi_web_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                      _("the server cannot read its file just now; tell the host"));
        return;
    }
    request->state->has_texts = true;
    for (size_t i = 0; i < format->set->count; i++) {
        const fi_card *card = &format->set->cards[i];
        if (fi_draft_card_seen(draft, &request->arena, viewer, card->name[FI_ENGLISH]))
            FI_PUSH(&request->arena, seen.items, seen.count) = (fi_stack){.card = card};
    }
    fi_web_reply(request, fi_web_cards_json(request, format, &seen));
}

void fi_web_draft_search(fi_web_request *request)
{
    const char *query = fi_web_parameter(request, "q");
    fi_web_command command = fi_web_command_of(
        request, FI_WORK_QUICK, "fi-draft", "show", request->served->path, "-q", "--json",
        fi_arena_print(&request->arena, "--seat=%d", request->visitor.id + 1), NULL);
    fi_web_add_word(request, &command, "--");
    fi_web_add_word(request, &command, query ? query : "");
    fi_web_run(request, &command);
}
