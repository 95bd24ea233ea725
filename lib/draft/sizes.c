#include "draft/sizes.h"

#include "draft/private.h"

/* Three packets of half an arsenal each: a seat can leave out a third of its pile. */
enum { PASSES = 3, PACKETS_IN_ARSENAL = 2 };

static int booster_packet(const fi_format *format)
{
    const int cards = format->size.min < FI_MAX_POOL ? format->size.min : FI_MAX_POOL;
    return cards ? (cards + PACKETS_IN_ARSENAL - 1) / PACKETS_IN_ARSENAL : 1;
}

/* 0 if the plan leaves it to the format. */
static long chosen_size(const fi_draft_plan *plan)
{
    return plan->size || !plan->source ? plan->size : plan->source->size;
}

int fi_draft_roomy_picks(const fi_draft_plan *plan)
{
    const int picks = PASSES * booster_packet(plan->format);
    const long size = chosen_size(plan);
    return size < (long)picks * plan->rules.seats && size ? (int)(size / plan->rules.seats) : picks;
}

/* Each seat adds as much to the rest as it does in a draft with no extra picks. */
long fi_draft_pool_with_rest(const fi_draft_plan *plan, int picks)
{
    const int needed = plan->format->size.min, usual = plan->format->draft.cards_per_player;
    const long spare = usual > needed ? usual - needed : 1;
    return plan->rules.seats * (spare + (picks > needed ? picks : needed));
}

fi_draft_rules fi_draft_plan_rules(const fi_draft_plan *plan)
{
    fi_draft_rules rules = plan->rules;
    if (rules.mode == FI_DRAFT_BOOSTER) {
        rules.packet = rules.packet ? rules.packet : booster_packet(plan->format);
        rules.picks = rules.picks ? rules.picks : fi_draft_roomy_picks(plan);
    }
    return rules;
}

long fi_draft_plan_pool_size(const fi_draft_plan *plan)
{
    if (plan->size || plan->source)
        return chosen_size(plan);
    const fi_draft_rules rules = fi_draft_plan_rules(plan);
    if (rules.mode == FI_DRAFT_BOOSTER)
        return fi_draft_pool_with_rest(plan, rules.picks);
    const int usual = plan->format->draft.cards_per_player;
    return (long)rules.seats * (rules.picks > usual ? rules.picks : usual);
}

long fi_draft_largest_rest(const fi_draft *draft)
{
    const fi_draft_state *state = &draft->state;
    return state->size - fi_draft_state_sure_rounds(state) * state->rules.seats;
}
