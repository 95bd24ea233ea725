/* What the files of fi-event share. */
#ifndef CMD_EVENT_H
#define CMD_EVENT_H

#include "common/data.h"
#include "common/rooms.h"
#include "show/report/event.h"
#include "show/report/event_listings.h"

#include <fi/drafting.h>

/* After the file come from `fewest` to `most` other operands. */
void require_operands(cli *app, size_t fewest, size_t most);
/* The event of the first operand, once require_operands() is content. */
fi_event *open_event(cli *app, bool to_change, size_t fewest, size_t most);
/* The event again, under its lock. Lists that were read under its format stay valid. */
fi_event *lock_event(cli *app, const fi_event *unlocked);
/* The player whom this operand names; FI_UNKNOWN, with `app->error`, if there is none. */
int player_at(cli *app, const fi_event *event, size_t operand);
/* Why the next round cannot be paired although it is due; otherwise NULL. */
const char *obstacle_to_pairing(cli *app, const fi_event *event);
/* Says what became of an entry, and raises the status by it. */
void tell_registration(cli *app, const fi_event *event, const fi_registration *result);
/* Registers the seats of each --draft. NULL, with `app->error`, on failure; otherwise one for each.
 */
const fi_registration *register_drafts(cli *app, fi_event *event, size_t *count);
/* So many actions from `first` on, as a reply. */
void acknowledge(cli *app, const fi_event *event, const char *start, size_t first, size_t count);
/* Whether several events are named, or --best. */
bool is_season(const cli *app);
void print_status(cli *app, const fi_event *event);
/* `round` is negative for the latest. */
void print_view(cli *app, const fi_event *event, fi_event_view view, int round);

void event_new(cli *app);
void event_add(cli *app);
void event_entries(cli *app);
void event_settle(cli *app);
void event_pair(cli *app);
void event_seat(cli *app);
void event_game(cli *app);
void event_result(cli *app);
void event_penalty(cli *app);
void event_table(cli *app);
void event_remove(cli *app);
void event_drop(cli *app);
void event_return(cli *app);
void event_rename(cli *app);
void event_check(cli *app);
void event_set(cli *app);
void event_undo(cli *app);
void event_recover(cli *app);
void event_status(cli *app);
void event_pairings(cli *app);
void event_slips(cli *app);
void event_standings(cli *app);
void event_players(cli *app);
void event_penalties(cli *app);
void event_lists(cli *app);
void event_metagame(cli *app);
void event_page(cli *app);
void event_log(cli *app);

#endif
