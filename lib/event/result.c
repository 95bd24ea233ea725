/* Results, their corrections, and what those mean for later rounds and for a draft. */
#include "base/advice.h"
#include "base/language.h"
#include "event/private.h"

#include <string.h>

static void warn_of_later_rounds(fi_event *event, int round)
{
    const fi_round *next = &event->rounds[round + 1];
    const bool is_unplayed = round + 2 == event->round_count;
    fi_event_warn(event, _("round %d was paired on the old result, and stays as it is%s%s"),
                  round + 2, is_unplayed || next->is_knockout ? _("; ") : "",
                  is_unplayed || next->is_knockout ? fi_advise(FI_ADVICE_PAIR_AGAIN) : "");
}

bool fi_event_report(fi_event *event, int round, int player, fi_score score, fi_error *error)
{
    const fi_event_match *match = round >= 0 && round < event->round_count
                                      ? fi_round_find(&event->rounds[round], player)
                                      : NULL;
    const fi_event_match before = match ? *match : (fi_event_match){0};
    const fi_score old = fi_match_score(&before, player);
    if (before.table && before.has_result && !memcmp(&old, &score, sizeof score))
        return true;
    const fi_action action = {FI_DID_RESULT, .player = player, .round = round, .score = score};
    if (!fi_event_do(event, action, error) || !match)
        return false;
    if (before.has_result)
        fi_event_warn(event, _("this takes the place of %s for %s"),
                      fi_score_write(event->arena, old), event->players[player].name);
    if (before.has_result && fi_match_winner(&before) == fi_match_winner(match))
        return true;
    if (round + 1 < event->round_count)
        warn_of_later_rounds(event, round);
    else
        fi_event_tell_draft(event, match);
    return true;
}

bool fi_event_undo(fi_event *event, fi_error *error)
{
    size_t count;
    const fi_action *last = fi_event_last_change(event, &count);
    const fi_action undone = last ? *last : (fi_action){0};
    const bool is_current = undone.kind == FI_DID_RESULT && undone.round + 1 == event->round_count;
    const int winner =
        is_current ? fi_match_winner(fi_round_find(&event->rounds[undone.round], undone.player))
                   : 0;
    if (!fi_event_do(event, (fi_action){.kind = FI_DID_UNDO}, error))
        return false;
    const fi_event_match *match =
        is_current ? fi_round_find(&event->rounds[undone.round], undone.player) : NULL;
    if (match && fi_match_winner(match) != winner)
        fi_event_tell_draft(event, match);
    return true;
}
