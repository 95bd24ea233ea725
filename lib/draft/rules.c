/* What each event may do. Live changes and replays both come through here. */
#include "draft/private.h"

bool fi_draft_check_turn(const fi_draft *draft, int seat, fi_error *error)
{
    if (draft->done || fi_draft_state_is_spent(&draft->state))
        return fi_fail(error, "the draft is over, so nothing more can be picked");
    int next = fi_draft_state_seat(&draft->state, draft->state.picks);
    return seat == next || fi_fail(error, "it is %s's turn, not %s's", draft->players[next].name,
                                   draft->players[seat].name);
}

static bool apply_pick(fi_draft *draft, const fi_draft_event *pick, fi_error *error)
{
    const fi_draft_player *player = &draft->players[pick->seat];
    int kind = fi_draft_state_kind(&draft->state, pick->card);
    if (!fi_draft_check_turn(draft, pick->seat, error))
        return false;
    if (player->bot != (pick->by == FI_BY_BOT))
        return fi_fail(error, "%s is played by a %s", player->name, player->bot ? "bot" : "person");
    if (!fi_draft_state_offers(&draft->state, kind))
        return fi_fail(error, "\"%s\" is not on offer to %s", pick->card->name[FI_ENGLISH],
                       player->name);
    draft->pickers[draft->state.picks] = pick->by;
    fi_draft_state_pick(&draft->state, kind);
    return true;
}

bool fi_draft_find_undo(const fi_draft *draft, fi_draft_event *undo, fi_error *error)
{
    *undo = (fi_draft_event){.kind = FI_EVENT_UNDO, .seat = FI_NONE};
    if (draft->game)
        return !draft->game->has_swaps ||
               fi_fail(error, "cards have been swapped since the last result, so it stands; "
                              "a swap is taken back by swapping the same cards the other way");
    for (int pick = draft->state.picks - 1; pick >= 0; pick--) {
        undo->seat = fi_draft_state_seat(&draft->state, pick);
        undo->picks = draft->state.picks - pick;
        if (draft->pickers[pick] != FI_BY_BOT && !draft->players[undo->seat].bot)
            return true;
    }
    return fi_fail(error, "there is no pick by a person to take back");
}

static bool apply_undo(fi_draft *draft, const fi_draft_event *undo, fi_error *error)
{
    fi_draft_event allowed;
    if (!fi_draft_find_undo(draft, &allowed, error))
        return false;
    if (undo->seat != allowed.seat || undo->picks != allowed.picks)
        return fi_fail(error, "this undo does not take back the latest pick or result");
    if (draft->game) {
        draft->game = draft->game->previous;
        draft->games--;
        return true;
    }
    for (int i = 0; i < undo->picks; i++)
        fi_draft_state_unpick(&draft->state);
    draft->done = false;
    return true;
}

static bool apply_replace(fi_draft *draft, const fi_draft_event *replace, fi_error *error)
{
    fi_draft_player *player = &draft->players[replace->seat];
    bool bot = replace->by == FI_BY_BOT;
    if (player->bot == bot)
        return fi_fail(error, "%s is played by a %s already", player->name, bot ? "bot" : "person");
    player->bot = bot;
    return true;
}

static bool apply_end(fi_draft *draft, fi_error *error)
{
    if (draft->done || draft->state.picks % draft->state.rules.seats)
        return fi_fail(error, "a draft ends once, and only after a whole round");
    draft->done = true;
    return true;
}

static bool apply_result(fi_draft *draft, const fi_draft_event *result, fi_error *error)
{
    int seats = draft->state.rules.seats;
    if (!draft->done)
        return fi_fail(error, "the draft is not over, so no game has been played; finish it first");
    for (size_t i = 1; i < result->winner_count; i++)
        if (result->winners[i] <= result->winners[i - 1])
            return fi_fail(error, "name each winner once");
    if (result->winner_count == (size_t)seats)
        return fi_fail(error, "not every seat can win; record a draw instead");
    fi_swap_round *game = FI_NEW(draft->arena, fi_swap_round, 1);
    game->windows = FI_NEW(draft->arena, fi_swap_window, (size_t)seats);
    for (int seat = 0; seat < seats; seat++)
        game->windows[seat].defeated = result->winner_count > 0;
    for (size_t i = 0; i < result->winner_count; i++)
        game->windows[result->winners[i]].defeated = false;
    game->previous = draft->game;
    draft->game = game;
    draft->games++;
    return true;
}

static bool dispatch(fi_draft *draft, const fi_draft_event *event, fi_error *error)
{
    switch (event->kind) {
    case FI_EVENT_PICK: return apply_pick(draft, event, error);
    case FI_EVENT_UNDO: return apply_undo(draft, event, error);
    case FI_EVENT_REPLACE: return apply_replace(draft, event, error);
    case FI_EVENT_END: return apply_end(draft, error);
    case FI_EVENT_RESULT: return apply_result(draft, event, error);
    default: return fi_draft_apply_swap(draft, &event->swap, error);
    }
}

bool fi_draft_apply(fi_draft *draft, const fi_draft_event *event, fi_error *error)
{
    if (!dispatch(draft, event, error))
        return false;
    fi_log_append(&draft->log, fi_draft_event_json(event));
    FI_PUSH(draft->arena, draft->events, draft->event_count) = *event;
    return true;
}

bool fi_draft_is_finished(const fi_draft *draft)
{
    fi_arena scratch = {0};
    bool finished = fi_draft_state_is_finished(&draft->state, &scratch);
    fi_arena_release(&scratch);
    return finished;
}
