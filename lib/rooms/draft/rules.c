/* What each action may do. Live changes and replays both come through here. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/draft/private.h"
#include "rooms/draft/turns.h"

bool fi_draft_check_turn(const fi_draft *draft, int seat, fi_error *error)
{
    const fi_draft_state *state = &draft->state;
    if (draft->done || fi_draft_state_is_spent(state))
        return fi_fail(error, _("the draft is over, so nothing more can be picked"));
    if (draft->is_paused)
        return fi_fail(error, _("the draft is paused; %s"), fi_advise(FI_ADVICE_RESUME));
    if (fi_draft_state_may_pick(state, seat))
        return true;
    const char *own = draft->players[seat].name;
    const char *awaited = draft->players[fi_draft_state_awaited(state, seat)].name;
    if (state->rules.mode == FI_DRAFT_BOOSTER)
        return fi_fail(error, _("%s has no packet now, and waits for %s"), own, awaited);
    return fi_fail(error, _("it is %s's turn, not %s's"), awaited, own);
}

fi_draft_choice *fi_draft_choice_of(const fi_draft *draft, const fi_taken *taken)
{
    return &draft->choices[taken->round * draft->state.rules.seats + taken->seat];
}

static bool apply_pick(fi_draft *draft, const fi_draft_action *pick, fi_error *error)
{
    fi_draft_state *state = &draft->state;
    fi_draft_player *player = &draft->players[pick->seat];
    int kind = fi_draft_state_kind(state, pick->card);
    if (!fi_draft_check_turn(draft, pick->seat, error))
        return false;
    if (player->bot != (pick->by == FI_BY_BOT))
        return fi_fail(error,
                       player->bot ? _("%s is played by a bot") : _("%s is played by a person"),
                       player->name);
    if (!fi_draft_state_offers(state, pick->seat, kind))
        return fi_fail(error, _("\"%s\" is not on offer to %s"), fi_spoken_text(pick->card->name),
                       player->name);
    fi_draft_state_pick(state, pick->seat, kind);
    *fi_draft_choice_of(draft, &state->taken[state->picks - 1]) =
        (fi_draft_choice){pick->by, fi_draft_turn(draft, pick->seat), draft->action_count};
    player->past_turns++;
    return true;
}

static bool apply_replace(fi_draft *draft, const fi_draft_action *replace, fi_error *error)
{
    fi_draft_player *player = &draft->players[replace->seat];
    bool bot = replace->by == FI_BY_BOT;
    if (player->bot == bot)
        return fi_fail(
            error, bot ? _("%s is played by a bot already") : _("%s is played by a person already"),
            player->name);
    player->bot = bot;
    player->handed_over = bot && !draft->done ? draft->action_count + 1 : 0;
    return true;
}

static bool apply_end(fi_draft *draft, fi_error *error)
{
    const fi_draft_state *state = &draft->state;
    const int fewest = state->made[fi_draft_state_next(state)];
    if (draft->done || state->picks != fewest * state->rules.seats)
        return fi_fail(error, _("a draft ends once, and only after a whole round"));
    draft->done = true;
    return true;
}

bool fi_draft_carry_out(fi_draft *draft, const fi_draft_action *action, fi_error *error)
{
    switch (action->kind) {
    case FI_DRAFT_PICK: return apply_pick(draft, action, error);
    case FI_DRAFT_UNDO: return fi_draft_apply_undo(draft, action, error);
    case FI_DRAFT_REPLACE: return apply_replace(draft, action, error);
    case FI_DRAFT_END: return apply_end(draft, error);
    case FI_DRAFT_RESULT: return fi_draft_apply_result(draft, action, error);
    case FI_DRAFT_ARSENAL: return fi_draft_apply_arsenal(draft, action, error);
    case FI_DRAFT_FOLLOW: draft->leader = *action; return true;
    case FI_DRAFT_PAUSE:
    case FI_DRAFT_RESUME:
        draft->is_paused = !draft->done && action->kind == FI_DRAFT_PAUSE;
        return !draft->done ||
               fi_fail(error, _("the draft is over, so nothing more can be picked"));
    default: return fi_draft_apply_swap(draft, &action->swap, error);
    }
}

bool fi_draft_apply(fi_draft *draft, const fi_draft_action *action, fi_error *error)
{
    if (!fi_draft_carry_out(draft, action, error))
        return false;
    FI_PUSH(draft->arena, draft->actions, draft->action_count) = *action;
    fi_room_append(&draft->room, fi_draft_action_json(action));
    return true;
}
