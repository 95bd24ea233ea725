/* What duels say of a list's swaps, a field and a card's cost: as JSON, in words, and as a file of
 * plans. */
#ifndef FI_REPORT_TUNING_H
#define FI_REPORT_TUNING_H

#include "play/tune/balance.h"
#include "play/tune/tune.h"

#define FI_ADVICE_COLUMNS                                                                          \
    "out in win_rate.mean win_rate.low win_rate.high gain.mean gain.low gain.high games wins "     \
    "draws losses at_limit"
#define FI_FIELD_COLUMNS "name file share games wins draws losses at_limit"
#define FI_BALANCE_COLUMNS "name gain.mean gain.low gain.high cost fair_cost"
#define FI_SOLO_ADVICE_COLUMNS "out in stalled_turns.mean capped_win_turn.mean"

/* The line of fi-build --suggest --json; a new reference. */
json_t *fi_json_advice(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                       const fi_suggestions *advice, fi_language language);
/* Likewise, a line of fi-build --field and one of fi-duel --balance. */
json_t *fi_json_field_list(const fi_opponent *list, const char *file, fi_win_count record);
json_t *fi_json_balance(const fi_card_balance *balance, fi_language language);
/* "+2.1 (+1.4 to +2.8)", in points of per cent. */
const char *fi_gain_in_words(fi_arena *arena, fi_estimate gain);
/* The records before and after, and the gain; or that nothing helps. */
const char *fi_outcome_in_words(fi_arena *arena, const fi_tuned_change *measured);
/* "2 Pod, 1 Mind" */
const char *fi_tally_in_words(fi_arena *arena, const fi_tally *cards, fi_language language);
/* Appends the file of fi-plans(5). */
void fi_write_plans(fi_buffer *out, const fi_tuning *job, const fi_tuned_change *plans,
                    fi_language language);

#endif
