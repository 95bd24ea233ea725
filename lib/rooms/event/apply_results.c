/* How games, results and penalties change a match. */
#include "base/core/language.h"
#include "rooms/event/private.h"

static int wins_needed(const fi_event *event)
{
    return event->settings.best_of / 2 + 1;
}

bool fi_event_check_score(const fi_event *event, int round, const fi_event_match *match,
                          fi_score score, fi_error *error)
{
    const int best_of = event->settings.best_of, needed = wins_needed(event);
    if (score.won < 0 || score.lost < 0 || score.drawn < 0 || score.drawn > FI_MOST_GAMES)
        return fi_fail(error, _("a score counts from 0 to %d games"), FI_MOST_GAMES);
    if (match->size > 2 && (score.lost || score.won + score.drawn != 1))
        return fi_fail(error, _("a table of %d needs its winner, or a draw"), match->size);
    if (score.won > needed || score.lost > needed ||
        score.won + score.lost > best_of + event->rounds[round].is_knockout * !(best_of % 2))
        return fi_fail(error,
                       P_("%s is no score in a best of %d, which ends at %d win",
                          "%s is no score in a best of %d, which ends at %d wins", needed),
                       fi_score_write(event->arena, score), best_of, needed);
    if (event->rounds[round].is_knockout && score.won == score.lost)
        return fi_fail(error, _("a knockout match needs a winner; play on until one leads"));
    return true;
}

static int winner_by(const fi_event_match *match, int player, fi_score score)
{
    return score.won > score.lost   ? player
           : score.won < score.lost ? fi_match_opponent(match, player)
                                    : FI_NONE;
}

static void set_score(fi_event_match *match, int player, fi_score score)
{
    match->score =
        player == *match->players ? score : (fi_score){score.lost, score.won, score.drawn};
}

/* Of two players. The match ends by itself. */
static void add_game(const fi_event *event, int round, fi_event_match *match, int winner)
{
    fi_score *score = &match->score;
    ++*(winner == FI_NONE ? &score->drawn : winner == *match->players ? &score->won : &score->lost);
    match->has_result =
        score->won >= wins_needed(event) || score->lost >= wins_needed(event) ||
        (score->won + score->lost >= event->settings.best_of && !event->rounds[round].is_knockout);
    match->winner = match->has_result ? winner_by(match, *match->players, *score) : FI_NONE;
}

/* A result tells of the last game, which a correction replaces. */
static void finish(fi_event *event, const fi_event_action *action, fi_event_match *match)
{
    const int winner = winner_by(match, action->player, action->score);
    if (match->has_result && match->game_count)
        match->games[match->game_count - 1] = winner;
    else
        FI_PUSH(event->arena, match->games, match->game_count) = winner;
    set_score(match, action->player, action->score);
    match->has_result = true;
    match->is_lost_by_all = action->is_lost_by_all;
    match->winner = winner;
    match->forfeits = match->size > 2 ? match->forfeits : 0;
}

bool fi_event_apply_result(fi_event *event, const fi_event_action *action, fi_error *error)
{
    const char *name = event->players[action->player].name;
    if (action->round < 0 || action->round >= event->round_count)
        return fi_fail(error, _("round %d has not been paired"),
                       action->round < 0 ? 1 : action->round + 1);
    fi_event_match *match = fi_round_find(&event->rounds[action->round], action->player);
    if (!match || !match->table)
        return fi_fail(error,
                       match ? _("%s has the bye in round %d, which needs no result")
                             : _("%s is not paired in round %d"),
                       name, action->round + 1);
    if (action->kind == FI_DID_GAME && match->has_result)
        return fi_fail(error, _("%s's match is over; to correct it, give its result"), name);
    if (action->kind == FI_DID_GAME && match->size == 2) {
        if (match->score.drawn == FI_MOST_GAMES)
            return fi_fail(error, _("a score counts from 0 to %d games"), FI_MOST_GAMES);
        const int winner = winner_by(match, action->player, action->score);
        FI_PUSH(event->arena, match->games, match->game_count) = winner;
        add_game(event, action->round, match, winner);
        return true;
    }
    if (match->size > 2 && action->score.won &&
        match->forfeits >> fi_match_seat(match, action->player) & 1)
        return fi_fail(error, _("a penalty has cost %s this game"), name);
    if (!action->is_lost_by_all &&
        !fi_event_check_score(event, action->round, match, action->score, error))
        return false;
    finish(event, action, match);
    return true;
}

/* The match ends once at most one player is left in it. */
static void forfeit(const fi_event *event, fi_event_match *match, int player)
{
    match->forfeits |= 1U << fi_match_seat(match, player);
    const int left = match->size - __builtin_popcount(match->forfeits);
    if (left > 1)
        return;
    match->has_result = true;
    match->is_lost_by_all = !left;
    match->winner = left ? match->players[__builtin_ctz(~match->forfeits)] : FI_NONE;
    set_score(match, match->winner, (fi_score){left * wins_needed(event), 0, 0});
}

void fi_event_serve_penalties(fi_event *event)
{
    const int round = event->round_count - 1;
    for (fi_penalty *own = event->penalties; own != FI_END(event->penalties, event->penalty_count);
         own++) {
        fi_event_match *match = fi_round_find(fi_event_latest_round(event), own->player);
        if (own->kind == FI_CAUTION || own->served_in != FI_NONE || !match || !match->table ||
            match->forfeits >> fi_match_seat(match, own->player) & 1)
            continue;
        /* One who has won only by a forfeit can still forfeit too. */
        if (match->has_result &&
            !(match->forfeits && !match->game_count && own->kind != FI_GAME_LOSS))
            continue;
        if (own->kind == FI_GAME_LOSS && match->size == 2)
            add_game(event, round, match, fi_match_opponent(match, own->player));
        else
            forfeit(event, match, own->player);
        own->served_in = round;
    }
}

bool fi_event_apply_penalty(fi_event *event, const fi_event_action *action, fi_error *error)
{
    fi_event_player *player = &event->players[action->player];
    if (player->is_disqualified)
        return fi_fail(error, _("%s is disqualified"), player->name);
    player->is_disqualified = action->penalty == FI_DISQUALIFICATION;
    player->has_dropped |= player->is_disqualified;
    FI_PUSH(event->arena, event->penalties, event->penalty_count) =
        (fi_penalty){action->player, action->penalty, action->why,
                     event->round_count ? event->round_count - 1 : FI_NONE, FI_NONE};
    fi_event_serve_penalties(event);
    return true;
}
