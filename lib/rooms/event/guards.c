#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/event/private.h"

static bool allows_entry(const fi_event *event, const fi_event_action *action, fi_error *error)
{
    if (event->round_count && !fi_event_latest_round(event)->is_knockout && fi_event_is_over(event))
        return fi_fail(error, _("the event is over; for one more to play, %s"),
                       fi_advise(FI_ADVICE_MORE_ROUNDS));
    const bool is_new = action->kind == FI_DID_ADD || !fi_event_takes_part(event, action->player);
    return event->style != FI_ROUND_ROBIN || !is_new ||
           fi_event_field(event) < FI_MOST_MAIN_ROUNDS ||
           fi_fail(error, _("over the limit of %d players in a round robin"), FI_MOST_MAIN_ROUNDS);
}

static bool allows_result(const fi_event *event, const fi_event_action *action, fi_error *error)
{
    const int doubted = fi_event_doubted_round(event);
    if (doubted != FI_NONE && action->round >= doubted)
        return fi_fail(error, "%s", fi_event_conflict(event));
    if (!action->is_lost_by_all)
        return !fi_score_equals(action->score, (fi_score){0}) ||
               fi_fail(error, _("0-0 tells of no game; %s"), fi_advise(FI_ADVICE_NO_GAMES));
    const fi_round *latest = fi_event_latest_round(event);
    const fi_event_match *match = fi_round_find(latest, action->player);
    return action->round + 1 != event->round_count || !latest->is_knockout ||
           fi_bracket_goes_on(event) || !match || match->part == FI_THIRD_PLACE ||
           fi_fail(error, _("a final needs a winner"));
}

bool fi_event_allows(const fi_event *event, const fi_event_action *action, fi_error *error)
{
    if (action->name && !fi_event_check_shown_name(event, action->player, action->name, error))
        return false;
    switch (action->kind) {
    case FI_DID_RETURN: return event->style != FI_ROUND_ROBIN || allows_entry(event, action, error);
    case FI_DID_ADD: return allows_entry(event, action, error);
    case FI_DID_GAME:
    case FI_DID_RESULT: return allows_result(event, action, error);
    case FI_DID_STAND:
        return fi_event_conflict(event) ||
               fi_fail(error, _("no correction has put the bracket in doubt"));
    case FI_DID_UNDO:
        return event->room.standing || fi_fail(error, _("there is nothing to take back"));
    default: return true;
    }
}
