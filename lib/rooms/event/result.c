/* Results, their corrections, and what those mean for later rounds and for a draft. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "rooms/event/private.h"

static const fi_event_match *match_in(const fi_event *event, int round, int player)
{
    return round >= 0 && round < event->round_count ? fi_round_find(&event->rounds[round], player)
                                                    : NULL;
}

fi_score fi_event_closing_score(const fi_event *event, int round, int player, bool wins)
{
    const fi_event_match *match = match_in(event, round, player);
    const int best_of = event->settings.best_of;
    const bool is_so = match && match->has_result &&
                       fi_match_result(match, player) == (wins ? FI_RESULT_WON : FI_RESULT_DRAWN);
    const fi_score score =
        match && (is_so || !match->has_result) ? fi_match_score(match, player) : (fi_score){0};
    if (is_so)
        return score;
    if (wins)
        return (fi_score){best_of / 2 + 1,
                          score.lost < best_of - best_of / 2 ? score.lost : score.lost - 1,
                          score.drawn};
    const int each = score.won < score.lost ? score.won : score.lost, left = best_of - 2 * each;
    return (fi_score){each, each, left > score.drawn ? left : score.drawn};
}

bool fi_event_check_penalties(const fi_event *event, int round, int player, fi_score score,
                              fi_error *error)
{
    const fi_event_match *match = match_in(event, round, player);
    for (const fi_penalty *own = event->penalties;
         match && match->size == 2 && own != FI_END(event->penalties, event->penalty_count);
         own++) {
        if (own->served_in != round || fi_match_seat(match, own->player) == FI_NONE)
            continue;
        int *lost = own->player == player ? &score.lost : &score.won;
        const int won = own->player == player ? score.won : score.lost;
        if (own->kind == FI_GAME_LOSS ? --*lost < 0 : *lost <= won)
            return fi_fail(error, _("that leaves out %s's penalty; %s"),
                           event->players[own->player].name, fi_advise(FI_ADVICE_INSIST));
    }
    return true;
}

static void warn_of_later_rounds(fi_event *event, int round)
{
    const bool is_latest = round + 2 == event->round_count;
    if (round + 1 < event->round_count && !fi_event_conflict(event) &&
        !event->rounds[round].is_knockout)
        fi_event_warn(event, _("round %d was paired on the old result, and stays as it is%s%s"),
                      round + 2, is_latest ? _("; ") : "",
                      is_latest ? fi_advise(FI_ADVICE_PAIR_AGAIN) : "");
}

static void warn_of_mixed_drafts(fi_event *event, const fi_event_match *match)
{
    const fi_drafted_seat *seat = NULL;
    bool is_mixed = false;
    for (int i = 0; i < match->size && !seat; i++)
        seat = event->players[match->players[i]].draft.path
                   ? &event->players[match->players[i]].draft
                   : NULL;
    for (int i = 0; seat && i < match->size; i++)
        is_mixed |= !fi_event_is_from_draft(event, match->players[i], seat);
    if (is_mixed)
        fi_event_warn(event, _("these players are not of one draft, so the result opens no swaps"));
}

bool fi_event_report(fi_event *event, int round, int player, const fi_score *score, fi_error *error)
{
    const fi_event_match *match = match_in(event, round, player);
    const fi_event_match before = match ? *match : fi_match_of(NULL, 0);
    const fi_score old = fi_match_score(&before, player);
    if (before.table && before.has_result &&
        (score ? !before.is_lost_by_all && fi_score_equals(old, *score) &&
                     (before.size == 2 || !score->lost)
               : before.is_lost_by_all))
        return true;
    const fi_event_action action = {FI_DID_RESULT, .player = player, .round = round,
                                    .score = score ? *score : (fi_score){0},
                                    .is_lost_by_all = !score};
    if (!fi_event_do(event, action, error) || !match)
        return false;
    if (before.has_result && before.size > 2 && before.winner != FI_NONE)
        fi_event_warn(event, _("this takes the place of %s's win"),
                      event->players[before.winner].name);
    else if (before.has_result)
        fi_event_warn(event, _("this takes the place of %s for %s"),
                      fi_score_write(event->arena, old), event->players[player].name);
    if (before.has_result && before.winner == match->winner &&
        before.is_lost_by_all == match->is_lost_by_all)
        return true;
    warn_of_later_rounds(event, round);
    warn_of_mixed_drafts(event, match);
    return true;
}
