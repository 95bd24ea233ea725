/* Planning a draft: its format, and how many cards it deals, picks and leaves over. */
#ifndef FI_DRAFT_PLAN_H
#define FI_DRAFT_PLAN_H

#include <fi/drafting.h>

#define FI_USUAL_DRAFT_FORMAT "architect"

/* Gives a plan that has its mode the format, and the size of its packets. Fails if the format has
 * no draft, and cannot be dealt like the usual one. */
bool fi_draft_plan_format(fi_draft_plan *plan, fi_context *context, const fi_format *format,
                          fi_error *error);

/* The plan's rules, with the usual figures of booster mode where it leaves them 0. */
fi_draft_rules fi_draft_plan_rules(const fi_draft_plan *plan);
long fi_draft_plan_pool_size(const fi_draft_plan *plan);

/* The pool that leaves a rest to swap with after so many picks a seat. */
long fi_draft_pool_with_rest(const fi_draft_plan *plan, int picks);
/* The most cards that can be left when picking ends. */
long fi_draft_largest_rest(const fi_draft *draft);

#endif
