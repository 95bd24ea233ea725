/* The replies of fi-event --json. Each is a new reference. Those that are arrays hold flat objects,
 * a line or a row of CSV each, with the keys of their COLUMNS. */
#ifndef FI_REPORT_EVENT_H
#define FI_REPORT_EVENT_H

#include "rooms/event/register.h"
#include "rooms/event/season.h"

json_t *fi_json_event_status(const fi_event *event);
json_t *fi_json_round(const fi_event *event, int number);
json_t *fi_json_match(const fi_event *event, int round, const fi_event_match *match);
json_t *fi_json_registration(const fi_registration *result);
json_t *fi_json_deck_check(const fi_event *event, int player, const fi_list *list,
                           const fi_deck_check *check, fi_language language);

#define FI_TABLE_COLUMNS "round table player opponent won lost drawn result seat side"
json_t *fi_json_tables(const fi_event *event, int number, bool by_name);
#define FI_STANDING_COLUMNS "rank player points omw gw ogw wins losses draws dropped disqualified"
json_t *fi_json_standings(const fi_event *event, int round);
#define FI_PLAYER_COLUMNS                                                                          \
    "player address dropped checks slot verdict fingerprint reserves_fingerprint source "          \
    "fixed_table members"
json_t *fi_json_players(const fi_event *event);
#define FI_PENALTY_COLUMNS "round player penalty served_in why"
json_t *fi_json_penalties(const fi_event *event);
#define FI_SEASON_COLUMNS "rank player points events"
json_t *fi_json_season(const fi_season *season);
#define FI_ACTION_COLUMNS "number time action text undone"
json_t *fi_json_actions(const fi_event *event);
json_t *fi_json_action(const fi_event *event, size_t index);

#endif
