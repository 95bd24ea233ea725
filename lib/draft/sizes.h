/* How many cards a draft deals, picks and leaves over. */
#ifndef FI_DRAFT_SIZES_H
#define FI_DRAFT_SIZES_H

#include <fi/drafting.h>

/* The plan's rules, with the usual figures of booster mode where it leaves them 0. */
fi_draft_rules fi_draft_plan_rules(const fi_draft_plan *plan);
long fi_draft_plan_pool_size(const fi_draft_plan *plan);

/* The picks a seat that leave room to choose an arsenal, as far as the plan's own pool allows. */
int fi_draft_roomy_picks(const fi_draft_plan *plan);
/* The pool that leaves a rest to swap with after so many picks a seat. */
long fi_draft_pool_with_rest(const fi_draft_plan *plan, int picks);
/* The most cards that can be left when picking ends. */
long fi_draft_largest_rest(const fi_draft *draft);

#endif
