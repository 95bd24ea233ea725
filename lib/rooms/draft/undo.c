/* Taking back a pick, a hand-over or a result. This is an action of the draft's own rules, and not
 * the room's undo of the last change: it may leave later picks standing, and turn numbers count
 * what it took back. */
#include "base/core/language.h"
#include "rooms/draft/private.h"

static bool is_by_person(const fi_draft *draft, const fi_taken *taken)
{
    return fi_draft_choice_of(draft, taken)->by != FI_BY_BOT && !draft->players[taken->seat].bot;
}

/* FI_NONE if there is none. With FI_NONE for `seat`, any person's will do. */
static int latest_pick(const fi_draft *draft, int seat)
{
    for (int pick = draft->state.picks - 1; pick >= 0; pick--) {
        const fi_taken *taken = &draft->state.taken[pick];
        if ((seat == FI_NONE || taken->seat == seat) && is_by_person(draft, taken))
            return pick;
    }
    return FI_NONE;
}

static bool played_last_game(const fi_draft *draft, int seat)
{
    const fi_swap_window *window = draft->players[seat].window;
    return window && window->game == draft->games;
}

static bool check_result_can_go(const fi_draft *draft, int asker, fi_error *error)
{
    if (draft->matches && draft->matches->windows[0].game == draft->games)
        return fi_fail(error, _("the last result came from an event, so correct it there"));
    if (asker != FI_NONE && !played_last_game(draft, asker))
        return fi_fail(error, _("the last result is of another table than %s's"),
                       draft->players[asker].name);
    for (int seat = 0; seat < draft->state.rules.seats; seat++)
        if (played_last_game(draft, seat) && draft->players[seat].window->net)
            return fi_fail(error, _("cards have been swapped since the last result, so it stands"));
    return true;
}

/* Counts the picks that go with this one. No other person's may be among them. */
static bool count_lost_picks(const fi_draft *draft, int pick, fi_draft_action *undo,
                             fi_error *error)
{
    const fi_draft_state *state = &draft->state;
    int kept[FI_MAX_SEATS];
    fi_draft_state_without(state, pick, kept);
    undo->seat = state->taken[pick].seat;
    undo->picks = 1;
    for (int i = pick + 1; i < state->picks; i++) {
        const fi_taken *later = &state->taken[i];
        if (later->round < kept[later->seat])
            continue;
        if (is_by_person(draft, later))
            return fi_fail(error,
                           _("a later pick of %s's rests on %s's, and must be taken back first"),
                           draft->players[later->seat].name, draft->players[undo->seat].name);
        undo->picks++;
    }
    return true;
}

/* Of the picks that stand, the first one from this position of the log on. */
static int first_pick_since(const fi_draft *draft, size_t position)
{
    int pick = draft->state.picks;
    while (pick && fi_draft_choice_of(draft, &draft->state.taken[pick - 1])->position >= position)
        pick--;
    return pick;
}

/* The seat that was last handed to a bot, if no person has picked since; or FI_NONE. */
static int latest_hand_over(const fi_draft *draft)
{
    int latest = 0;
    for (int seat = 1; seat < draft->state.rules.seats; seat++)
        latest =
            draft->players[seat].handed_over > draft->players[latest].handed_over ? seat : latest;
    const size_t since = draft->players[latest].handed_over;
    for (int pick = first_pick_since(draft, since); since && pick < draft->state.picks; pick++)
        if (fi_draft_choice_of(draft, &draft->state.taken[pick])->by != FI_BY_BOT)
            return FI_NONE;
    return since ? latest : FI_NONE;
}

/* Logs of version 2 undo a pick even where a hand-over came after it. */
static bool find_undo(const fi_draft *draft, int seat, bool takes_hand_over, fi_draft_action *undo,
                      fi_error *error)
{
    *undo = (fi_draft_action){.kind = FI_DRAFT_UNDO, .seat = FI_NONE};
    if (draft->games)
        return check_result_can_go(draft, seat, error);
    if (draft->leader.stage != FI_STAGE_LEFT)
        return fi_fail(error, _("an event has registered the seats, so their picks stand"));
    const int handed = takes_hand_over ? latest_hand_over(draft) : FI_NONE;
    if (handed != FI_NONE && (seat == FI_NONE || seat == handed)) {
        undo->seat = handed;
        undo->is_hand_over = true;
        undo->picks =
            draft->state.picks - first_pick_since(draft, draft->players[handed].handed_over);
        return true;
    }
    const int whose = draft->state.rules.mode == FI_DRAFT_BOOSTER ? seat : FI_NONE;
    const int pick = latest_pick(draft, whose);
    if (pick != FI_NONE)
        return count_lost_picks(draft, pick, undo, error);
    if (whose != FI_NONE)
        return fi_fail(error, _("%s has no pick by a person to take back"),
                       draft->players[seat].name);
    return fi_fail(error, _("there is no pick by a person to take back"));
}

bool fi_draft_find_undo(const fi_draft *draft, int seat, fi_draft_action *undo, fi_error *error)
{
    return find_undo(draft, seat, true, undo, error);
}

static void take_back_result(fi_draft *draft)
{
    for (int seat = 0; seat < draft->state.rules.seats; seat++)
        if (played_last_game(draft, seat))
            draft->players[seat].window = draft->players[seat].window->previous;
    draft->games--;
}

/* A seat whose choices change gets a new turn, so that an answer to the old ones takes nothing. */
static void take_back_picks(fi_draft *draft, int pick, const int *kept)
{
    fi_draft_state *state = &draft->state;
    const int seats = state->rules.seats;
    bool loses_picks[FI_MAX_SEATS], could_pick[FI_MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) {
        loses_picks[seat] = kept[seat] < state->made[seat];
        could_pick[seat] = fi_draft_state_may_pick(state, seat);
        draft->players[seat].arsenal = NULL;
    }
    fi_draft_state_take_back(state, pick, kept);
    for (int seat = 0; seat < seats; seat++)
        draft->players[seat].past_turns +=
            loses_picks[seat] || (could_pick[seat] && !fi_draft_state_may_pick(state, seat));
    draft->done = false;
}

static void take_back_pick(fi_draft *draft, int pick)
{
    int kept[FI_MAX_SEATS];
    fi_draft_state_without(&draft->state, pick, kept);
    take_back_picks(draft, pick, kept);
}

static void take_back_hand_over(fi_draft *draft, const fi_draft_action *undo)
{
    const int first = draft->state.picks - undo->picks;
    int kept[FI_MAX_SEATS] = {0};
    for (int pick = 0; pick < first; pick++)
        kept[draft->state.taken[pick].seat]++;
    take_back_picks(draft, first, kept);
    draft->players[undo->seat].bot = false;
    draft->players[undo->seat].handed_over = 0;
}

bool fi_draft_apply_undo(fi_draft *draft, const fi_draft_action *undo, fi_error *error)
{
    fi_draft_action allowed;
    if (!find_undo(draft, undo->seat, undo->is_hand_over, &allowed, error))
        return false;
    if (undo->seat != allowed.seat || undo->picks != allowed.picks ||
        undo->is_hand_over != allowed.is_hand_over)
        return fi_fail(error, _("this undo does not take back the latest pick or result"));
    if (draft->games)
        take_back_result(draft);
    else if (undo->is_hand_over)
        take_back_hand_over(draft, undo);
    else
        take_back_pick(draft, latest_pick(draft, undo->seat));
    return true;
}
