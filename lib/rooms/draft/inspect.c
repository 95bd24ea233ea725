/* Looking at a draft. */
#include "base/core/language.h"
#include "base/text/nearest.h"
#include "base/text/text.h"
#include "rooms/draft/private.h"
#include "rooms/draft/turns.h"

#include <string.h>

const fi_format *fi_draft_format(const fi_draft *draft)
{
    return draft->state.format;
}

const char *fi_draft_seat_name(const fi_draft *draft, int seat)
{
    return draft->players[seat].name;
}

int fi_draft_find_seat(const fi_draft *draft, const char *text, fi_error *error)
{
    int seats = draft->state.rules.seats;
    long number = 0;
    if (fi_slice_number(fi_slice_trim(fi_slice_of(text)), 1, seats, &number))
        return (int)number - 1;
    const char *key = fi_text_key(draft->arena, fi_slice_of(text));
    fi_names names = {0};
    for (int seat = 0; seat < seats; seat++) {
        if (!strcmp(draft->players[seat].key, key))
            return seat;
        fi_names_add(&names, draft->arena, draft->players[seat].name);
    }
    const char *near = fi_text_guesses(draft->arena, text, &names);
    fi_fail(error, _("%s has no seat \"%s\"; %s"), draft->room.path, text,
            near ? fi_arena_print(draft->arena, _("did you mean \"%s\"?"), near)
                 : fi_arena_print(draft->arena, _("give a number from 1 to %d or a name"), seats));
    return FI_UNKNOWN;
}

fi_draft_status fi_draft_get_status(const fi_draft *draft)
{
    const fi_draft_state *state = &draft->state;
    return (fi_draft_status){
        .rules = state->rules,
        .done = draft->done,
        .shared = draft->shared,
        .paused = draft->is_paused,
        .next = draft->done ? FI_NONE : fi_draft_state_next(state),
        .picks = state->picks,
        .games = draft->games - draft->withdrawn_games,
        .pool = state->size,
        .rest = state->size - state->picks,
        .commitment = draft->room.commitment,
        .seal = draft->done ? draft->room.seal : NULL,
        .seed = draft->done ? draft->seed : NULL,
        .seed_chosen = draft->seed_chosen,
    };
}

fi_draft_seat fi_draft_get_seat(const fi_draft *draft, int seat)
{
    const fi_draft_state *state = &draft->state;
    const fi_swap_window *window = draft->players[seat].window;
    return (fi_draft_seat){
        .bot = draft->players[seat].bot,
        .cards = state->made[seat],
        .counted = state->counted[seat],
        .defeated = window && window->defeated,
    };
}

bool fi_draft_is_ready(const fi_draft *draft, int seat)
{
    return fi_draft_state_is_ready(&draft->state, seat);
}
size_t fi_draft_log_length(const fi_draft *draft)
{
    return draft->action_count;
}

const fi_draft_action *fi_draft_log(const fi_draft *draft)
{
    return draft->actions;
}
fi_tally fi_draft_pile(const fi_draft *draft, fi_arena *arena, int seat)
{
    return fi_draft_state_tally(&draft->state, arena, fi_draft_state_held(&draft->state, seat));
}

fi_tally fi_draft_rest(const fi_draft *draft, fi_arena *arena)
{
    return fi_draft_state_tally(&draft->state, arena, draft->state.rest);
}

fi_tally fi_draft_pool(const fi_draft *draft)
{
    return draft->state.cards;
}
fi_tally fi_draft_choices(const fi_draft *draft, fi_arena *arena, int seat)
{
    const fi_draft_state *state = &draft->state;
    if (!draft->done && state->rules.mode == FI_DRAFT_OPEN)
        return fi_draft_rest(draft, arena);
    if (!fi_draft_may_pick(draft, seat))
        return (fi_tally){0};
    int *copies = FI_NEW(arena, int, state->cards.count);
    const fi_packet packet = fi_draft_state_packet(state, seat);
    for (int i = 0; i < packet.count; i++)
        copies[packet.cards[i]]++;
    return fi_draft_state_tally(state, arena, copies);
}

int fi_draft_copies_wanted(const fi_draft *draft, int seat, const fi_card *card)
{
    const fi_draft_state *state = &draft->state;
    int kind = fi_draft_state_kind(state, card);
    return kind == FI_UNKNOWN ? 0 : state->limit[kind] - fi_draft_state_held(state, seat)[kind];
}
