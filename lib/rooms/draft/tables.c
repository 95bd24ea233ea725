/* The results of games, which open and close the seats' rights to swap. */
#include "rooms/draft/tables.h"

#include "base/core/file.h"
#include "base/core/language.h"
#include "rooms/draft/private.h"

#include <stdlib.h>

static int compare_seats(const void *one, const void *other)
{
    const int left = *(const int *)one, right = *(const int *)other;
    return (left > right) - (left < right);
}

static bool is_among(int seat, const int *sorted, size_t count)
{
    return count && bsearch(&seat, sorted, count, sizeof seat, compare_seats);
}

bool fi_draft_is_at_table(const fi_draft_action *result, int seat)
{
    return !result->table_size || is_among(seat, result->table, result->table_size);
}

bool fi_draft_is_winner(const fi_draft_action *result, int seat)
{
    return is_among(seat, result->winners, result->winner_count);
}

static bool check_seats(const fi_draft *draft, const int *seats, size_t count, const char *repeated,
                        fi_error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (seats[i] < 0 || seats[i] >= draft->state.rules.seats)
            return fi_fail(error, _("the draft has no seat %ld"), seats[i] + 1L);
        if (i && seats[i] <= seats[i - 1])
            return fi_fail(error, "%s", repeated);
    }
    return true;
}

static bool check_result(const fi_draft *draft, const fi_draft_action *result, fi_error *error)
{
    if (!draft->done)
        return fi_fail(error,
                       _("the draft is not over, so no game has been played; finish it first"));
    if (!check_seats(draft, result->winners, result->winner_count, _("name each winner once"),
                     error) ||
        !check_seats(draft, result->table, result->table_size,
                     _("name each seat of the table once"), error))
        return false;
    for (size_t i = 0; i < result->winner_count; i++)
        if (!fi_draft_is_at_table(result, result->winners[i]))
            return fi_fail(error, _("%s is not at this table, and cannot win there"),
                           draft->players[result->winners[i]].name);
    return result->winner_count < (size_t)draft->state.rules.seats ||
           fi_fail(error, _("not every seat can win; record a draw instead"));
}

bool fi_draft_apply_result(fi_draft *draft, const fi_draft_action *result, fi_error *error)
{
    if (!check_result(draft, result, error))
        return false;
    if (result->source)
        return fi_draft_apply_match(draft, result, error);
    draft->games++;
    for (int seat = 0; seat < draft->state.rules.seats; seat++) {
        if (!fi_draft_is_at_table(result, seat))
            continue;
        fi_swap_window *window = FI_NEW(draft->arena, fi_swap_window, 1);
        window->game = draft->games;
        window->defeated = result->winner_count && !fi_draft_is_winner(result, seat);
        window->previous = draft->players[seat].window;
        draft->players[seat].window = window;
    }
    return true;
}

/* The seats of both lists, in order. */
static const int *sorted_seats(fi_arena *arena, const int *some, size_t count, const int *more,
                               size_t more_count)
{
    int *sorted = FI_NEW(arena, int, count + more_count + 1);
    for (size_t i = 0; i < count + more_count; i++)
        sorted[i] = i < count ? some[i] : more[i - count];
    qsort(sorted, count + more_count, sizeof *sorted, compare_seats);
    return sorted;
}

fi_draft_action fi_draft_won_by(fi_arena *arena, const int *winners, size_t count)
{
    return (fi_draft_action){FI_DRAFT_RESULT, FI_NONE,
                             .winners = sorted_seats(arena, winners, count, winners, 0),
                             .winner_count = count};
}

/* Games after an event, or after its file has gone, are the draft's own again. */
static bool record_own_result(fi_draft *draft, const fi_draft_action *result, fi_error *error)
{
    fi_draft_leader leader = fi_draft_get_leader(draft);
    const fi_event_stage stage = leader.stage;
    if (stage != FI_STAGE_LEFT && stage != FI_STAGE_OVER && fi_file_exists(leader.path))
        return fi_fail(
            error, _("this draft takes its results from the event %s, so record the game there"),
            fi_path_name(leader.path));
    leader.stage = FI_STAGE_LEFT;
    return fi_draft_apply(draft, result, error) &&
           (stage == FI_STAGE_LEFT || fi_draft_set_leader(draft, leader, error));
}

bool fi_draft_result(fi_draft *draft, const int *winners, size_t count, fi_error *error)
{
    const fi_draft_action result = fi_draft_won_by(draft->arena, winners, count);
    return record_own_result(draft, &result, error);
}

bool fi_draft_end_table(fi_draft *draft, const int *winners, size_t winner_count, const int *losers,
                        size_t loser_count, fi_error *error)
{
    fi_draft_action result = fi_draft_won_by(draft->arena, winners, winner_count);
    result.table = sorted_seats(draft->arena, winners, winner_count, losers, loser_count);
    result.table_size = winner_count + loser_count;
    if (!result.table_size)
        return fi_fail(error, _("name the seats of the table"));
    return record_own_result(draft, &result, error);
}

bool fi_draft_repeats_result(const fi_draft *draft)
{
    json_t *latest[2] = {NULL, NULL};
    for (size_t i = draft->action_count, found = 0; i-- && found < 2;)
        if (draft->actions[i].kind == FI_DRAFT_RESULT || draft->actions[i].kind == FI_DRAFT_UNDO)
            latest[found++] = fi_draft_action_json(&draft->actions[i]);
    const bool repeats = json_equal(latest[0], latest[1]);
    json_decref(latest[0]);
    json_decref(latest[1]);
    return repeats;
}
