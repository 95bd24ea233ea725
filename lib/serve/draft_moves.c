/* Picks, and what a draft's host does. */
#include "rooms/draft/seat_view.h"
#include "rooms/draft/tables.h"
#include "serve/handlers.h"

#include <stdio.h>

enum { LONGEST_CLOCK = 3600 };

void fi_web_select(fi_web_request *request)
{
    fi_seat_clock *clock = &request->served->clocks[request->visitor.id];
    const char *card;
    json_int_t turn;
    if (fi_web_take(request, "{sssI}", "card", &card, "turn", &turn) && turn == clock->turn)
        snprintf(clock->selected, sizeof clock->selected, "%s", card);
}

void fi_web_pick(fi_web_request *request)
{
    const fi_web_reading *state = request->state;
    const char *card;
    json_int_t turn;
    if (!fi_web_take(request, "{sssI}", "card", &card, "turn", &turn))
        return;
    const fi_draft_answer answer =
        fi_draft_answer_turn(state->draft, request->visitor.id, (long)turn, card, &request->error);
    if (fi_web_allow(request, answer == FI_ANSWER_TAKEN || answer == FI_ANSWER_REPEATED))
        fi_web_draft(request);
}

void fi_web_draft_pace(fi_web_request *request)
{
    json_t *notes = request->state->notes;
    int is_paused = fi_draft_get_status(request->state->draft).paused;
    json_int_t seconds = json_integer_value(json_object_get(notes, "clock"));
    if (!fi_web_take(request, "{s?b s?I!}", "paused", &is_paused, "clock", &seconds))
        return;
    if (seconds < 0 || seconds > LONGEST_CLOCK) {
        fi_web_refuse(request, MHD_HTTP_CONFLICT, _("a pick may have from 1 to %d seconds"),
                      LONGEST_CLOCK);
        return;
    }
    if (!fi_web_allow(request, fi_draft_pause(request->state->draft, is_paused, &request->error)))
        return;
    json_object_set_new(notes, "clock", json_integer(seconds));
    if (json_object_get(request->input, "paused"))
        json_object_set_new(notes, "started", json_true());
}

static bool check_seat(fi_web_request *request, int number)
{
    return (number > 0 && fi_web_is_present(request->state, (fi_visitor){FI_SEAT, number - 1})) ||
           fi_web_refuse(request, MHD_HTTP_CONFLICT, _("there is no such seat or player"));
}

void fi_web_draft_undo(fi_web_request *request)
{
    const fi_draft *draft = request->state->draft;
    int seat = 0;
    if (!fi_web_take(request, "{s?i}", "seat", &seat) || (seat && !check_seat(request, seat)))
        return;
    if (seat && !fi_draft_get_status(draft).done
            ? fi_web_check_count(request, "picks", fi_draft_get_seat(draft, seat - 1).cards)
            : fi_web_check_log(request))
        fi_web_allow(request, fi_draft_undo(request->state->draft, seat ? seat - 1 : FI_NONE,
                                            &request->error));
}

void fi_web_replace(fi_web_request *request)
{
    fi_draft *draft = request->state->draft;
    int seat, is_bot;
    if (fi_web_take(request, "{sisb}", "seat", &seat, "bot", &is_bot) &&
        check_seat(request, seat) && fi_draft_get_seat(draft, seat - 1).bot != (is_bot != 0))
        fi_web_allow(request, fi_draft_replace(draft, seat - 1, is_bot, &request->error));
}

/* What is no seat's number becomes one that the draft refuses. */
static const int *seats_of(fi_web_request *request, const json_t *numbers)
{
    int *seats = FI_NEW(&request->arena, int, json_array_size(numbers) + 1);
    for (size_t i = 0; i < json_array_size(numbers); i++) {
        const json_int_t number = json_integer_value(json_array_get(numbers, i));
        seats[i] = number > 0 && number <= FI_MAX_SEATS ? (int)number - 1 : -1;
    }
    return seats;
}

void fi_web_draft_result(fi_web_request *request)
{
    json_t *winners, *losers;
    if (fi_web_take(request, "{soso}", "winners", &winners, "losers", &losers) &&
        fi_web_check_count(request, "games", fi_draft_get_status(request->state->draft).games))
        fi_web_allow(request,
                     fi_draft_end_table(request->state->draft, seats_of(request, winners),
                                        json_array_size(winners), seats_of(request, losers),
                                        json_array_size(losers), &request->error));
}
