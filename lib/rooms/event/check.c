/* The deck check. */
#include "base/core/language.h"
#include "base/core/numbers.h"
#include "base/core/random.h"
#include "lists/model/compare.h"
#include "rooms/event/private.h"
#include "rooms/event/register.h"

#include <stdlib.h>

static long distance(const fi_differences *differences)
{
    long copies = 0;
    for (size_t i = 0; i < differences->count; i++)
        copies += labs(differences->items[i].after - differences->items[i].before);
    return copies;
}

static const fi_list *nearest_list(const fi_event *event, const fi_event_player *player,
                                   const fi_list *list, fi_deck_check *check)
{
    const fi_list *nearest = NULL;
    for (size_t i = 0; i < player->list_count; i++) {
        const fi_list *registered = fi_event_list(event, event->arena, player, &player->lists[i]);
        const fi_differences differences = fi_list_compare(event->arena, registered, list);
        if (!nearest || distance(&differences) < distance(&check->differences)) {
            nearest = registered;
            check->registered = &player->lists[i];
            check->differences = differences;
        }
    }
    return nearest;
}

/* What the games before the one that is checked have allowed. */
typedef struct {
    int game, defeats;
    fi_result last;
} games_before;

/* By the event's record if it has each of them. Otherwise each that can have been is taken for a
 * defeat. */
static bool recall_games(const fi_event *event, int player, const fi_check_terms *terms,
                         games_before *games, fi_error *error)
{
    const fi_event_match *match = fi_round_find(fi_event_latest_round(event), player);
    const int played = terms->game - 1, defeats = played - (terms->result != FI_RESULT_LOST);
    *games =
        (games_before){terms->game, (int)fi_least(defeats, fi_most(event->settings.best_of / 2, 1)),
                       terms->result};
    if (!match || !played || match->game_count < (size_t)played ||
        match->game_count !=
            (size_t)match->score.won + (size_t)match->score.lost + (size_t)match->score.drawn)
        return true;
    games->defeats = 0;
    for (int i = 0; i < played; i++) {
        games->last = match->games[i] == player    ? FI_RESULT_WON
                      : match->games[i] == FI_NONE ? FI_RESULT_DRAWN
                                                   : FI_RESULT_LOST;
        games->defeats += games->last == FI_RESULT_LOST;
    }
    return !terms->has_result || games->last == terms->result ||
           fi_fail(error, _("the event has another result for %s in game %d"),
                   event->players[player].name, played);
}

/* Only the last list is seen, so it is held against all the swaps that were allowed. */
static fi_findings audit_swap(const fi_event *event, const fi_list *before, const fi_list *after,
                              games_before games)
{
    fi_format *format = FI_NEW(event->arena, fi_format, 1);
    const int swaps = event->format->swap.agreed ? games.game - 1 : games.defeats;
    *format = *event->format;
    if (swaps && format->swap.max < FI_UNLIMITED / FI_MOST_GAMES)
        format->swap.max *= swaps;
    fi_swap_terms terms = fi_swap_terms_of_list(event->arena, before, format, NULL);
    terms.result = games.game > 2 && swaps ? FI_RESULT_LOST : games.last;
    terms.game = games.game - 1;
    return fi_swap_audit(event->arena, &terms, before, after).findings;
}

/* A list on the table may leave its reserves out. */
static bool differs(const fi_deck_check *check, const fi_list *list, bool only_main)
{
    for (size_t i = 0; i < check->differences.count; i++) {
        const fi_zone zone = check->differences.items[i].zone;
        if (zone == FI_MAIN || (!only_main && fi_list_size(list, zone)))
            return true;
    }
    return false;
}

/* The list's legality was judged at registration, and the organiser may have insisted on it. */
static fi_findings compare(const fi_event *event, const fi_list *list, bool is_changed)
{
    fi_findings findings = {0};
    fi_findings_append(&findings, event->arena, &list->findings);
    if (is_changed)
        fi_findings_add(&findings, event->arena, FI_ERROR, FI_FINGERPRINT_MISMATCH, 0,
                        _("these are not the registered cards"));
    else if (list->question_count)
        fi_findings_add(&findings, event->arena, FI_DOUBT, FI_DOUBTFUL_READING, 0,
                        _("the registered cards were read, but a part of this list is in doubt"));
    return findings;
}

bool fi_event_check(fi_event *event, int number, const fi_list *list, const fi_check_terms *terms,
                    fi_deck_check *check, fi_error *error)
{
    static const games_before after_a_defeat = {2, 1, FI_RESULT_LOST};
    const fi_event_player *player = &event->players[number];
    fi_report report;
    games_before games;
    if (!player->list_count)
        return fi_fail(error, _("%s has no registered list to check against"), player->name);
    if (!recall_games(event, number, terms, &games, error) ||
        !fi_event_validate(event, player, list, &report, error))
        return false;
    *check = (fi_deck_check){.fingerprint = report.fingerprint};
    /* A draft has the swaps, and so says what the player has now. */
    fi_event_player now = *player;
    fi_registered_list *drafted = FI_NEW(event->arena, fi_registered_list, 1);
    const bool is_kept = fi_event_drafted_list(event, player, drafted);
    now.lists = is_kept ? drafted : now.lists;
    now.list_count = is_kept ? 1 : now.list_count;
    const fi_list *registered = nearest_list(event, &now, list, check);
    const bool is_changed = differs(check, list, is_kept);
    if (player->draft.path)
        check->findings = is_kept && is_changed ? compare(event, list, true) : report.findings;
    else if (is_changed && terms->game > 1)
        check->findings = audit_swap(event, registered, list, games);
    else
        check->findings = compare(event, list, is_changed);
    check->verdict = fi_findings_verdict(&check->findings);
    if (is_changed && terms->game == 1 && !player->draft.path) {
        const fi_findings as_swap = audit_swap(event, registered, list, after_a_defeat);
        check->would_be_a_swap = fi_findings_verdict(&as_swap) < FI_ILLEGAL;
    }
    if (check->verdict == FI_UNREADABLE)
        return fi_fail(error, _("%s cannot be read"), list->file);
    return fi_event_do(
        event, (fi_event_action){FI_DID_CHECK, .player = number, .verdict = check->verdict}, error);
}

const fi_event_match *fi_event_draw_table(const fi_event *event, const char *seed, fi_error *error)
{
    const fi_round *round = fi_event_latest_round(event);
    const fi_event_match *chosen = NULL;
    fi_random random;
    fi_random_init(&random, seed, "deck check");
    long least = LONG_MAX;
    uint32_t equals = 0;
    for (size_t i = 0; i < round->count; i++) {
        const fi_event_match *match = &round->matches[i];
        if (!match->table)
            continue;
        long burden = match->has_result ? INT_MAX / 2 : 0;
        for (int seat = 0; seat < match->size; seat++)
            burden += event->players[match->players[seat]].checks;
        equals = burden < least ? 0 : equals;
        least = burden < least ? burden : least;
        if (burden == least && !fi_random_below(&random, ++equals))
            chosen = match;
    }
    if (!chosen)
        fi_fail(error, _("no table is paired"));
    return chosen;
}
