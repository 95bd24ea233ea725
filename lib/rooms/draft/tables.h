/* Games at several tables of one draft, each ending in its own time. */
#ifndef FI_DRAFT_TABLES_H
#define FI_DRAFT_TABLES_H

#include <fi/drafting.h>

/* Ends one table's game: its losers may swap afresh, its winners may not, and no other seat's right
 * changes. With no winners, `losers` are the seats of a drawn table, and none of them may swap.
 * Seats count from 0. It fails, and changes nothing, while picking goes on, and unless it is given
 * at least one seat, each of them the draft's and named once. Each call is one more game. */
bool fi_draft_end_table(fi_draft *draft, const int *winners, size_t winner_count, const int *losers,
                        size_t loser_count, fi_error *error);

/* The one event whose results a draft takes. While that is under way, the draft takes no others. */
typedef struct {
    const char *source, *path; /* both NULL if there has never been one */
    fi_event_stage stage;
} fi_draft_leader;

fi_draft_leader fi_draft_get_leader(const fi_draft *draft);
/* It borrows the source. The same leader again is no change. */
bool fi_draft_set_leader(fi_draft *draft, fi_draft_leader leader, fi_error *error);

typedef struct {
    int round, game; /* from 1, and from 0 */
    const int *seats;
    size_t seat_count;
    int winner; /* one of them, or FI_NONE for a draw */
} fi_match_outcome;

/* Makes the draft's results from its leader just these, given in the order played. It adds,
 * corrects and withdraws as needed, so the same call again changes nothing. */
bool fi_draft_follow(fi_draft *draft, const fi_match_outcome *outcomes, size_t count,
                     fi_error *error);

/* Whether the result just recorded says the same as the one before. */
bool fi_draft_repeats_result(const fi_draft *draft);

/* Whether the seat played in the game that this result ends. */
bool fi_draft_is_at_table(const fi_draft_action *result, int seat);
bool fi_draft_is_winner(const fi_draft_action *result, int seat);

#endif
