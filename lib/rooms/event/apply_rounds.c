/* How a pairing, and a seat in it, change the state. */
#include "base/core/language.h"
#include "rooms/event/private.h"

static const fi_score score_of_a_bye = {2, 0, 0};

static bool fits_bracket(const fi_event *event, int number, const fi_round *round)
{
    const bool is_large = event->settings.table_size > 2;
    if (!number || !event->rounds[number - 1].is_knockout)
        return !round->is_knockout || is_large || !(round->count & (round->count - 1));
    const fi_bracket_shape shape = fi_bracket_shape_of(event, number);
    const bool may_have_third =
        shape.upper == 1 && !is_large && event->style != FI_DOUBLE_ELIMINATION;
    return round->is_knockout &&
           (round->count == shape.upper + shape.lower + (shape.ending != FI_PLAIN_MATCH) ||
            (may_have_third && round->count == 2));
}

static bool check_pairings(const fi_event *event, const fi_event_action *action, fi_error *error)
{
    const fi_round *round = &action->pairings;
    bool is_seated[FI_MOST_PLAYERS] = {0};
    if (action->round > event->round_count ||
        action->round >= (round->is_knockout ? FI_MOST_EVENT_ROUNDS : FI_MOST_MAIN_ROUNDS))
        return fi_fail(error, _("round %d is not due"), action->round + 1);
    if (!round->count || !fits_bracket(event, action->round, round))
        return fi_fail(error, _("round %d cannot have %zu matches"), action->round + 1,
                       round->count);
    for (size_t i = 0; i < round->count; i++) {
        const fi_event_match *match = &round->matches[i];
        bool is_sound =
            (match->size || round->is_knockout) && match->size <= event->settings.table_size;
        for (int seat = 0; is_sound && seat < match->size; seat++) {
            const int player = match->players[seat];
            is_sound = player < (int)event->player_count && !is_seated[player] &&
                       !event->players[player].is_removed;
            is_seated[player] = true;
        }
        if (!is_sound)
            return fi_fail(error, _("match %zu has a player who cannot be in it"), i + 1);
    }
    return true;
}

static fi_event_match as_begun(fi_event_match match)
{
    if (match.size < 2) {
        match.has_result = true;
        match.winner = *match.players;
        match.score = score_of_a_bye;
    }
    return match;
}

static void index_places(const fi_event *event, fi_round *round)
{
    round->place_count = event->player_count;
    round->places = FI_NEW(event->arena, int, round->place_count);
    for (size_t i = 0; i < round->count; i++)
        for (int seat = 0; seat < round->matches[i].size; seat++)
            round->places[round->matches[i].players[seat]] = (int)i + 1;
}

static fi_bracket_part part_at(const fi_event *event, int number, size_t position)
{
    const bool is_double = event->style == FI_DOUBLE_ELIMINATION;
    if (!number || !event->rounds[number - 1].is_knockout)
        return is_double ? FI_UPPER : FI_PLAIN_MATCH;
    const fi_bracket_shape shape = fi_bracket_shape_of(event, number);
    if (position < shape.upper)
        return is_double ? FI_UPPER : FI_PLAIN_MATCH;
    return !is_double ? FI_THIRD_PLACE : shape.lower ? FI_LOWER : shape.ending;
}

/* The match as the old round has it, if its table stays and has begun. */
static const fi_event_match *kept_form(const fi_round *old, const fi_event_match *match)
{
    const fi_event_match *before = fi_round_find(old, *match->players);
    return before && fi_match_is_begun(before) && fi_match_has_same_players(before, match) ? before
                                                                                           : NULL;
}

/* What the bracket rests on, so that a later correction can be told. */
static void note_entrants(fi_event *event, int number)
{
    const fi_round *before = &event->rounds[number - 1];
    for (size_t i = 0; before->is_knockout && i < before->count; i++)
        before->matches[i].advanced = before->matches[i].accepted = before->matches[i].winner;
    if (before->is_knockout)
        return;
    event->was_out = FI_NEW(event->arena, bool, event->player_count);
    for (size_t i = 0; i < event->player_count; i++)
        event->was_out[i] = event->players[i].has_dropped;
    fi_event_accept_bracket(event);
}

bool fi_event_apply_pairing(fi_event *event, const fi_event_action *action, fi_error *error)
{
    if (!check_pairings(event, action, error))
        return false;
    const int number = action->round;
    fi_round *round = &event->rounds[number];
    const fi_round old =
        action->keeps_results && number < event->round_count ? *round : (fi_round){0};
    *round = action->pairings;
    round->matches = NULL;
    for (round->count = 0; round->count < action->pairings.count;) {
        const fi_event_match *given = &action->pairings.matches[round->count],
                             *kept = kept_form(&old, given);
        fi_event_match match = kept ? *kept : as_begun(*given);
        match.table = given->table;
        match.part = part_at(event, number, round->count);
        FI_PUSH(event->arena, round->matches, round->count) = match;
    }
    index_places(event, round);
    event->round_count = number + 1;
    event->planned_rounds = number ? event->planned_rounds : action->planned_rounds;
    if (number && round->is_knockout)
        note_entrants(event, number);
    for (fi_penalty *own = event->penalties; own != FI_END(event->penalties, event->penalty_count);
         own++) {
        const fi_event_match *match = fi_round_find(round, own->player);
        if (own->served_in > number ||
            (own->served_in == number && !(match && kept_form(&old, match))))
            own->served_in = FI_NONE;
    }
    fi_event_serve_penalties(event);
    return true;
}

bool fi_event_apply_seat(fi_event *event, const fi_event_action *action, fi_error *error)
{
    const fi_event_match *seating = &action->seating;
    fi_round *round = &event->rounds[action->round];
    if (action->round + 1 != event->round_count || round->is_knockout)
        return fi_fail(error, _("round %d is not due"), action->round + 1);
    if (fi_round_find(round, action->player))
        return fi_fail(error, _("%s is in round %d already"), event->players[action->player].name,
                       action->round + 1);
    fi_event_match others = *seating;
    const int seat = fi_match_seat(seating, action->player);
    if (seat != FI_NONE)
        others.players[seat] = FI_NONE;
    others = fi_match_of(others.players, others.size);
    fi_event_match *match = fi_round_find(round, *others.players);
    if (seat == FI_NONE || seating->size > event->settings.table_size ||
        !action->table != !others.size ||
        (others.size &&
         (!match || !fi_match_has_same_players(match, &others) || fi_match_is_begun(match))))
        return fi_fail(error, _("that table has no free seat"));
    const fi_event_match old = match ? *match : *seating;
    match = match ? match : &FI_PUSH(event->arena, round->matches, round->count);
    *match = as_begun(*seating);
    match->table = action->table;
    match->forfeits = old.forfeits;
    index_places(event, round);
    fi_event_serve_penalties(event);
    return true;
}
