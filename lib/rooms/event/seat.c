/* A place in the round for a player who comes late, with no other table disturbed. */
#include "base/core/language.h"
#include "rooms/event/private.h"

static bool has_room(const fi_event *event, const fi_event_match *match)
{
    return match->size < event->settings.table_size && !fi_match_is_begun(match);
}

/* The smallest table that has room; or a bye whose player may meet this one. NULL without either.
 */
static const fi_event_match *find_room(const fi_event *event, int player)
{
    const fi_round *round = fi_event_latest_round(event);
    const fi_meetings meetings = fi_meetings_of(event, event->arena);
    const fi_event_match *best = NULL;
    for (const fi_event_match *match = round->matches; match < FI_END(round->matches, round->count);
         match++) {
        const int first = *match->players;
        if (!has_room(event, match) || match->is_awarded ||
            (!match->table &&
             (event->players[first].has_dropped || fi_have_met(&meetings, player, first))))
            continue;
        best = !best || match->size <= best->size ? match : best;
    }
    return best;
}

static int free_table(fi_event *event, const fi_event_match *match)
{
    const fi_round *round = fi_event_latest_round(event);
    for (int seat = 0; seat < match->size; seat++) {
        const int fixed = event->players[match->players[seat]].fixed_table;
        if (fixed && !fi_round_table(round, fixed))
            return fixed;
        if (fixed)
            fi_event_warn(event, _("%s's fixed table is in use"),
                          event->players[match->players[seat]].name);
    }
    int number = 1;
    while (fi_round_table(round, number))
        number++;
    return number;
}

bool fi_event_seat(fi_event *event, int player, int table, bool gets_bye, fi_error *error)
{
    const fi_round *round = fi_event_latest_round(event);
    if (!event->round_count)
        return fi_fail(error, _("no round has been paired yet"));
    if (round->is_knockout)
        return fi_fail(error,
                       _("the bracket is drawn, so %s cannot enter; take back its pairing first"),
                       event->players[player].name);
    const fi_event_match *match = table      ? fi_round_table(round, table)
                                  : gets_bye ? NULL
                                             : find_room(event, player);
    if (table && !fi_round_find(round, player) && (!match || !has_room(event, match)))
        return fi_fail(error, _("that table has no free seat"));
    fi_event_action action = {FI_DID_SEAT, .player = player, .round = event->round_count - 1};
    action.seating = fi_match_of(match ? match->players : NULL, match ? match->size : 0);
    if (action.seating.size < FI_LARGEST_TABLE)
        action.seating.players[action.seating.size++] = player;
    action.table = !match ? 0 : match->table ? match->table : free_table(event, &action.seating);
    if (match && round->has_sides) {
        fi_pairing pairing = {event, .arena = event->arena};
        fi_pairing_weigh_sides(&pairing);
        fi_pairing_give_sides(&pairing, &action.seating);
    }
    return (!event->players[player].has_dropped || fi_round_find(round, player) ||
            fi_event_do(event, (fi_event_action){FI_DID_RETURN, .player = player}, error)) &&
           fi_event_do(event, action, error);
}
