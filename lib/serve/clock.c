/* A draft's clock. It runs here, so that a phone which sleeps holds nobody up. */
#include "serve/served_room.h"

#include <string.h>

enum { RETRY_MILLISECONDS = 5000 };

void fi_served_room_wind_clocks(fi_served_room *served)
{
    const fi_draft *draft = served->state->draft;
    if (!draft)
        return;
    const json_t *notes = served->state->notes;
    const json_int_t seconds =
        fi_draft_get_status(draft).paused ? 0 : json_integer_value(json_object_get(notes, "clock"));
    const int allowed = seconds > 0 && seconds < INT_MAX ? (int)seconds : 0;
    for (int seat = 0; seat < fi_draft_get_status(draft).rules.seats; seat++) {
        fi_seat_clock *clock = &served->clocks[seat];
        const long turn = fi_draft_turn(draft, seat);
        if (turn != clock->turn)
            *clock = (fi_seat_clock){.turn = turn};
        if (!allowed || !fi_draft_may_pick(draft, seat))
            clock->deadline = 0;
        else if (!clock->deadline || allowed != served->clock_seconds)
            clock->deadline = fi_web_now() + 1000 * (int64_t)allowed;
    }
    served->clock_seconds = allowed;
}

/* FI_NONE if no seat's time is up. If its pick then fails, it is tried again in a while. */
static int find_late_seat(fi_served_room *served, fi_seat_clock *late)
{
    const int64_t now = fi_web_now();
    int found = FI_NONE;
    pthread_mutex_lock(&served->lock);
    for (int seat = 0; found == FI_NONE && seat < FI_MAX_SEATS; seat++) {
        fi_seat_clock *clock = &served->clocks[seat];
        if (!clock->deadline || clock->deadline > now)
            continue;
        *late = *clock;
        clock->deadline = now + RETRY_MILLISECONDS;
        found = seat;
    }
    pthread_mutex_unlock(&served->lock);
    return found;
}

void fi_served_room_run_clocks(fi_served_room *served)
{
    fi_seat_clock late;
    fi_web_reading state;
    fi_error error;
    const int seat = find_late_seat(served, &late);
    if (seat == FI_NONE || !fi_served_room_begin(served, &state, &error))
        return;
    if (!*late.selected || fi_draft_answer_turn(state.draft, seat, late.turn, late.selected,
                                                &error) == FI_ANSWER_REFUSED)
        fi_draft_answer_turn(state.draft, seat, late.turn, NULL, &error);
    fi_served_room_end(served, &state, true, &error);
}
