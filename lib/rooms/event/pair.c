/* What pairing a round takes in every style: whether it may be done, and pairings by hand. */
#include "base/core/advice.h"
#include "base/core/language.h"
#include "play/builder/rank.h"
#include "rooms/event/private.h"
#include "rooms/event/register.h"

enum { MOST_NAMED = 6 };

static const char *name_of(const fi_event *event, int player)
{
    return event->players[player].name;
}

static bool check_results_are_in(const fi_event *event, fi_error *error)
{
    const fi_round *round = fi_event_latest_round(event);
    const size_t missing = fi_round_missing(round);
    fi_names tables = {0};
    for (size_t i = 0; missing && i < round->count && tables.count < MOST_NAMED; i++) {
        const fi_event_match *match = &round->matches[i];
        if (match->table && !match->has_result)
            fi_names_add(&tables, event->arena,
                         fi_arena_print(event->arena, _("table %d (%s)"), match->table,
                                        fi_event_names(event, match, FI_NONE,
                                                       match->size > 2 ? ", " : _(" against "))));
    }
    return !missing ||
           fi_fail(
               error,
               P_("round %d lacks %zu result: %s%s", "round %d lacks %zu results: %s%s", missing),
               event->round_count, missing, fi_names_join(&tables, event->arena, ", "),
               missing > tables.count ? "..." : "");
}

static bool check_nothing_is_lost(fi_event *event, const fi_pairing_options *options,
                                  const fi_round *made, fi_error *error)
{
    long results = 0;
    for (const fi_round *round = &event->rounds[options->round];
         round < FI_END(event->rounds, event->round_count); round++)
        for (size_t i = 0; i < round->count; i++)
            results += fi_match_is_begun(&round->matches[i]);
    for (size_t i = 0; results && i < made->count; i++) {
        const fi_event_match *old =
            fi_round_find(&event->rounds[options->round], *made->matches[i].players);
        results -=
            old && fi_match_is_begun(old) && fi_match_has_same_players(old, &made->matches[i]);
    }
    if (results && !options->may_drop_results)
        return fi_fail(error,
                       P_("pairing round %d again would drop %ld result; %s",
                          "pairing round %d again would drop %ld results; %s", results),
                       options->round + 1, results, fi_advise(FI_ADVICE_INSIST));
    if (results)
        fi_event_warn(
            event,
            P_("%ld result was dropped; an undo brings back the old pairings and results",
               "%ld results were dropped; an undo brings back the old pairings and results",
               results),
            results);
    return true;
}

static bool check_round_is_due(const fi_event *event, fi_error *error)
{
    const char *conflict = fi_event_conflict(event);
    if (conflict)
        return fi_fail(error, "%s", conflict);
    if (!check_results_are_in(event, error))
        return false;
    const bool has_bracket = fi_event_latest_round(event)->is_knockout;
    if (fi_event_next_round(event) == FI_NO_NEXT_ROUND)
        return has_bracket ? fi_fail(error,
                                     P_("the event is over after %d round",
                                        "the event is over after %d rounds", event->round_count),
                                     event->round_count)
                           : fi_fail(error,
                                     P_("the event is over after %d round; to go on, %s",
                                        "the event is over after %d rounds; to go on, %s",
                                        event->round_count),
                                     event->round_count, fi_advise(FI_ADVICE_MORE_ROUNDS));
    return has_bracket || fi_event_active(event) >= 2 ||
           fi_fail(error, _("a round needs at least 2 players, and the event has %zu"),
                   fi_event_active(event));
}

/* Returns by player whether they are in a pairing by hand; NULL if one cannot be. */
static bool *check_by_hand(const fi_event *event, const fi_pairing_options *options,
                           fi_error *error)
{
    bool *is_taken = FI_NEW(event->arena, bool, event->player_count);
    for (const fi_event_match *match = options->by_hand;
         match != FI_END(options->by_hand, options->by_hand_count); match++)
        for (int seat = 0; seat < match->size; seat++) {
            const int player = match->players[seat];
            if (seat == event->settings.table_size)
                fi_fail(error, _("a table has at most %d players in this event"), seat);
            else if (is_taken[player] || event->players[player].has_dropped)
                fi_fail(error,
                        is_taken[player] ? _("%s is named twice")
                                         : _("%s has dropped, and must return first"),
                        name_of(event, player));
            else if ((is_taken[player] = true))
                continue;
            return NULL;
        }
    return is_taken;
}

/* The tables that have begun and the awarded byes, unless a pairing by hand takes from them. */
static fi_round tables_that_stay(const fi_event *event, const fi_round *old, bool *is_taken)
{
    fi_round kept = {0};
    for (const fi_event_match *match = old->matches; match != FI_END(old->matches, old->count);
         match++) {
        bool stays = fi_match_is_begun(match) ||
                     (match->is_awarded && !event->players[*match->players].has_dropped);
        for (int seat = 0; seat < match->size; seat++)
            stays &= !is_taken[match->players[seat]];
        for (int seat = 0; stays && seat < match->size; seat++)
            is_taken[match->players[seat]] = true;
        if (stays) {
            FI_PUSH(event->arena, kept.matches, kept.count) =
                fi_match_of(match->players, match->size);
            kept.matches[kept.count - 1].is_awarded = match->is_awarded;
        }
    }
    return kept;
}

static fi_pairing begin(const fi_event *event, const bool *is_taken)
{
    fi_arena *arena = event->arena;
    fi_pairing pairing = {event,
                          arena,
                          fi_event_standings(event, arena, event->round_count),
                          FI_NEW(arena, const fi_event_standing *, event->player_count),
                          fi_meetings_of(event, arena),
                          .free = FI_NEW(arena, int, event->player_count)};
    fi_ranked *lots = FI_NEW(arena, fi_ranked, event->player_count);
    for (size_t i = 0; i < event->player_count; i++) {
        pairing.of_player[pairing.standings[i].player] = &pairing.standings[i];
        if (!is_taken[i] && !event->players[i].has_dropped)
            lots[pairing.free_count++] = (fi_ranked){
                (int64_t)(fi_event_lot(event, 1 + (uint64_t)event->round_count, (int)i) >> 1), i};
    }
    fi_rank(lots, pairing.free_count);
    for (size_t i = 0; i < pairing.free_count; i++)
        pairing.free[i] = (int)lots[i].position;
    if (fi_event_has_sides(event))
        fi_pairing_weigh_sides(&pairing);
    return pairing;
}

static int64_t rank_of(const fi_pairing *pairing, int player)
{
    return pairing->of_player[player] - pairing->standings;
}

void fi_pairing_add(fi_pairing *pairing, int one, int other)
{
    const bool turns = other != FI_NONE && rank_of(pairing, other) < rank_of(pairing, one);
    FI_PUSH(pairing->arena, pairing->round.matches, pairing->round.count) =
        fi_match_of((int[]){turns ? other : one, turns ? one : other}, 2);
}

static void warn_of_broken_rules(fi_event *event, const fi_pairing *pairing,
                                 const fi_event_match *match)
{
    const int one = match->players[0], other = match->players[1];
    const fi_event_standing *own = pairing->of_player[one];
    if (match->size == 1 && own->byes)
        fi_event_warn(event, _("%s has had a bye before"), name_of(event, one));
    else if (match->size == 2 && fi_have_met(&pairing->meetings, one, other))
        fi_event_warn(event, _("%s and %s have met before, so this is a rematch"),
                      name_of(event, one), name_of(event, other));
    else if (match->size == 2 && event->style == FI_SWISS &&
             own->points != pairing->of_player[other]->points)
        fi_event_warn(
            event,
            P_("%s has %d points and %s has %d", "%s has %d points and %s has %d", own->points),
            name_of(event, one), own->points, name_of(event, other),
            pairing->of_player[other]->points);
}

static bool pair_main_round(fi_event *event, fi_pairing *pairing, const fi_pairing_options *options,
                            fi_error *error)
{
    bool has_bye = false;
    for (size_t i = 0; i < options->by_hand_count; i++) {
        fi_event_match *match =
            &FI_PUSH(pairing->arena, pairing->round.matches, pairing->round.count);
        *match = options->by_hand[i];
        has_bye |= match->is_awarded = match->size == 1;
        warn_of_broken_rules(event, pairing, match);
    }
    if (event->settings.table_size > 2)
        return fi_pair_large_tables(pairing, error);
    if (has_bye && pairing->free_count % 2)
        fi_event_warn(event, _("that leaves an odd number of players, so one more has a bye"));
    return (event->style == FI_SWISS ? fi_pair_swiss : fi_pair_round_robin)(pairing, error);
}

static void give_sides(fi_event *event, fi_pairing *pairing)
{
    fi_round *round = &pairing->round;
    round->has_sides = pairing->leans;
    for (fi_event_match *match = round->matches;
         round->has_sides && match < FI_END(round->matches, round->count); match++)
        if (match->size == 2 && !fi_pairing_give_sides(pairing, match))
            fi_event_warn(event, _("%s and %s have decks of only the same side"),
                          name_of(event, match->players[0]), name_of(event, match->players[1]));
}

static void warn_of_missing_lists(fi_event *event)
{
    fi_names without = {0};
    for (size_t i = 0; i < event->player_count; i++)
        if (!event->players[i].has_dropped && !event->players[i].list_count)
            fi_names_add(&without, event->arena, event->players[i].name);
    if (without.count && without.count < fi_event_active(event))
        fi_event_warn(event, _("no list yet from %s"), fi_names_join(&without, event->arena, ", "));
}

/* It changes only the warnings. */
static bool make_round(fi_event *event, const fi_pairing_options *options, fi_round *round,
                       fi_error *error)
{
    if (options->round < 0 || options->round > event->round_count)
        return fi_fail(error, _("no such round has been paired; round %d is the next"),
                       event->round_count + 1);
    fi_event before = *event;
    before.round_count = options->round;
    const fi_round old =
        options->round < event->round_count ? event->rounds[options->round] : (fi_round){0};
    bool *is_taken = check_by_hand(event, options, error);
    if (!is_taken || !check_round_is_due(&before, error))
        return false;
    const char *waiting = fi_event_waiting(event);
    if (waiting)
        fi_event_warn(event, "%s", waiting);
    const bool is_knockout = fi_event_next_round(&before) == FI_NEXT_KNOCKOUT_ROUND;
    const fi_round kept = is_knockout || old.is_knockout || options->may_drop_results
                              ? (fi_round){0}
                              : tables_that_stay(event, &old, is_taken);
    fi_pairing pairing = begin(&before, is_taken);
    pairing.round = kept;
    if (is_knockout ? !fi_pair_knockout(&pairing, options, error)
                    : !pair_main_round(event, &pairing, options, error))
        return false;
    if (is_knockout && options->round && options->by_hand_count)
        fi_event_warn(event, _("pairings by hand take the place of the bracket's own"));
    if (!options->round)
        warn_of_missing_lists(event);
    give_sides(event, &pairing);
    fi_number_tables(&pairing, &old);
    *round = pairing.round;
    return check_nothing_is_lost(event, options, round, error);
}

bool fi_event_pair(fi_event *event, const fi_pairing_options *options, fi_error *error)
{
    fi_event_action action = {FI_DID_PAIR, .round = options->round,
                              .keeps_results = options->round < event->round_count};
    if (!make_round(event, options, &action.pairings, error))
        return false;
    if (!options->round && event->style == FI_SWISS)
        action.planned_rounds = fi_event_usual_rounds(event, fi_event_active(event));
    if (!event->round_count)
        fi_event_take_arsenals(event);
    return fi_event_do(event, action, error);
}

bool fi_event_can_pair(const fi_event *event, fi_error *error)
{
    fi_event trial = *event;
    fi_round unused;
    trial.room.warnings = (fi_names){0};
    return make_round(&trial, &(fi_pairing_options){.round = event->round_count}, &unused, error);
}
