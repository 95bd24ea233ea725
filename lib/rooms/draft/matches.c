/* The results that an event gives a draft. They can be corrected and withdrawn, and a seat's swaps
 * after a match count against its limit whatever becomes of the result. */
#include "base/core/file.h"
#include "base/core/language.h"
#include "rooms/draft/private.h"
#include "rooms/draft/tables.h"

#include <string.h>

static fi_draft_match *find_match(const fi_draft *draft, const fi_draft_action *result)
{
    for (fi_draft_match *match = draft->matches; match; match = match->earlier)
        if (match->result.round == result->round && match->result.game == result->game &&
            !strcmp(match->result.source, result->source) &&
            match->result.table_size == result->table_size &&
            !memcmp(match->result.table, result->table, result->table_size * sizeof *result->table))
            return match;
    return NULL;
}

static void unlink_window(fi_swap_window **latest, const fi_swap_window *window)
{
    while (*latest && *latest != window)
        latest = &(*latest)->previous;
    if (*latest)
        *latest = window->previous;
}

static fi_draft_match *add_match(fi_draft *draft, const fi_draft_action *result)
{
    fi_draft_match *match = FI_NEW(draft->arena, fi_draft_match, 1);
    *match = (fi_draft_match){*result, FI_NEW(draft->arena, fi_swap_window, result->table_size),
                              .earlier = draft->matches};
    match->result.is_withdrawn = true;
    draft->games++;
    for (size_t i = 0; i < result->table_size; i++)
        match->windows[i].game = draft->games;
    draft->withdrawn_games++;
    return draft->matches = match;
}

bool fi_draft_apply_match(fi_draft *draft, const fi_draft_action *result, fi_error *error)
{
    if (result->table_size < 2)
        return fi_fail(error, _("an event's match has at least two seats"));
    fi_draft_match *match = find_match(draft, result);
    match = match ? match : add_match(draft, result);
    const bool stood = !match->result.is_withdrawn;
    for (size_t side = 0; side < result->table_size; side++) {
        fi_swap_window *window = &match->windows[side],
                       **latest = &draft->players[result->table[side]].window;
        window->defeated = result->winner_count && !fi_draft_is_winner(result, result->table[side]);
        if (result->is_withdrawn) {
            unlink_window(latest, window);
        } else if (!stood) {
            window->previous = *latest;
            *latest = window;
        }
    }
    draft->withdrawn_games += (int)result->is_withdrawn - (int)!stood;
    match->result = *result;
    return true;
}

static fi_draft_action as_action(fi_draft *draft, const char *source,
                                 const fi_match_outcome *outcome)
{
    fi_draft_action result =
        fi_draft_won_by(draft->arena, &outcome->winner, outcome->winner != FI_NONE);
    result.table = fi_draft_won_by(draft->arena, outcome->seats, outcome->seat_count).winners;
    result.table_size = outcome->seat_count;
    result.source = source;
    result.round = outcome->round;
    result.game = outcome->game;
    return result;
}

static bool says_the_same(const fi_draft_action *one, const fi_draft_action *other)
{
    return !one->is_withdrawn && one->winner_count == other->winner_count &&
           (!one->winner_count || *one->winners == *other->winners);
}

fi_draft_leader fi_draft_get_leader(const fi_draft *draft)
{
    const fi_draft_action *leader = &draft->leader;
    return (fi_draft_leader){
        leader->source,
        leader->file ? fi_path_beside(draft->arena, draft->room.path, leader->file) : NULL,
        leader->stage};
}

bool fi_draft_set_leader(fi_draft *draft, fi_draft_leader leader, fi_error *error)
{
    const fi_draft_action *old = &draft->leader;
    const fi_draft_action action = {
        FI_DRAFT_FOLLOW, FI_NONE, .source = leader.source, .stage = leader.stage,
        .file = fi_path_to_keep(draft->arena, draft->room.path, leader.path)};
    return (old->source && !strcmp(old->source, action.source) && !strcmp(old->file, action.file) &&
            old->stage == action.stage) ||
           fi_draft_apply(draft, &action, error);
}

bool fi_draft_follow(fi_draft *draft, const fi_match_outcome *outcomes, size_t count,
                     fi_error *error)
{
    const char *source = draft->leader.source;
    for (fi_draft_match *match = draft->matches; match; match = match->earlier)
        match->is_wanted = strcmp(match->result.source, source) != 0;
    for (size_t i = 0; i < count; i++) {
        const fi_draft_action result = as_action(draft, source, &outcomes[i]);
        const fi_draft_match *known = find_match(draft, &result);
        if (!(known && says_the_same(&known->result, &result)) &&
            !fi_draft_apply(draft, &result, error))
            return false;
        find_match(draft, &result)->is_wanted = true;
    }
    for (const fi_draft_match *match = draft->matches; match; match = match->earlier) {
        fi_draft_action withdrawal = match->result;
        withdrawal.is_withdrawn = true;
        withdrawal.winner_count = 0;
        if (!match->is_wanted && !match->result.is_withdrawn &&
            !fi_draft_apply(draft, &withdrawal, error))
            return false;
    }
    return true;
}
