#include "rooms/draft/plan.h"

#include "base/core/advice.h"
#include "base/core/language.h"
#include "base/text/text.h"
#include "rooms/draft/private.h"

#include <string.h>

enum { WIDEST_NAME = 60 };

/* Three packets of half an arsenal each: a seat can leave out a third of its pile. */
enum { PASSES = 3, PACKETS_IN_ARSENAL = 2 };

static bool check_names(fi_arena *arena, const fi_names *names, fi_error *error)
{
    fi_index keys = {0};
    for (size_t i = 0; i < names->count; i++) {
        const char *name = fi_text_line(arena, fi_slice_of(names->items[i]));
        const char *key = fi_text_key(arena, fi_slice_of(name));
        if (fi_text_width(fi_slice_of(name)) > WIDEST_NAME)
            return fi_fail(error, _("the name \"%s\" is over the limit of %d columns"),
                           fi_text_shorten(arena, name, WIDEST_NAME), WIDEST_NAME);
        if (!key[strspn(key, "0123456789")])
            return fi_fail(error, _("the name \"%s\" needs a letter, since seats go by number too"),
                           name);
        if (fi_index_add(&keys, arena, fi_slice_of(key), name))
            return fi_fail(error, _("two players are called \"%s\"; tell them apart"), name);
    }
    return true;
}

bool fi_draft_check_plan(const fi_draft_plan *plan, fi_error *error)
{
    const fi_draft_rules *rules = &plan->rules;
    if (rules->seats > FI_MAX_SEATS)
        return fi_fail(error, _("%d players is over the limit of %d seats"), rules->seats,
                       FI_MAX_SEATS);
    if (rules->seats < 2)
        return fi_fail(error, _("a draft needs at least 2 players, who may be bots"));
    if (plan->names.count && plan->names.count != (size_t)rules->seats)
        return fi_fail(error, _("name every seat or none"));
    if (plan->bots < 0 || plan->bots > rules->seats)
        return fi_fail(error, _("%d bots do not fit in %d seats; count the bots among the players"),
                       plan->bots, rules->seats);
    if (rules->mode == FI_DRAFT_BOOSTER && rules->snake)
        return fi_fail(error, _("%s is for open mode; in booster mode all pick at once"),
                       fi_advise(FI_ADVICE_SNAKE_ORDER));
    if (rules->mode == FI_DRAFT_PACKET && rules->snake)
        return fi_fail(error, _("%s is for open mode, since packets always go round one way"),
                       fi_advise(FI_ADVICE_SNAKE_ORDER));
    if (rules->mode == FI_DRAFT_PACKET && rules->packet < 1)
        return fi_fail(error, _("a packet needs at least 1 card"));
    fi_arena scratch = {0};
    bool fine = check_names(&scratch, &plan->names, error);
    fi_arena_release(&scratch);
    return fine;
}

/* A format with no draft of its own is dealt like architect, in proportion to its size. */
static bool borrow_sizes(fi_context *context, fi_format *format, fi_error *error)
{
    const fi_format *model = fi_context_named_format(context, FI_USUAL_DRAFT_FORMAT, error);
    if (!model)
        return false;
    if (model->set != format->set || !model->size.min)
        return fi_fail(error,
                       _("the %s format has no draft; give it a \"draft\" as in fi-format(5)"),
                       format->name);
    const long cards = (long)model->draft.cards_per_player * format->size.min / model->size.min;
    if (!format->draft.cards_per_player)
        format->draft.cards_per_player = cards < FI_MAX_POOL ? (int)cards : FI_MAX_POOL;
    if (!format->draft.packet)
        format->draft.packet = model->draft.packet;
    return true;
}

bool fi_draft_plan_format(fi_draft_plan *plan, fi_context *context, const fi_format *format,
                          fi_error *error)
{
    fi_format *own = FI_NEW(&context->arena, fi_format, 1);
    *own = *format;
    if (!(own->draft.cards_per_player && own->draft.packet) && !borrow_sizes(context, own, error))
        return false;
    plan->format = own;
    plan->rules.packet = plan->rules.mode == FI_DRAFT_PACKET ? own->draft.packet : 0;
    return true;
}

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

/* Of a pool that is given, packet mode leaves a few cards a seat to swap with. */
static int ample_picks(const fi_draft_plan *plan)
{
    enum { LEFT_A_SEAT = 4 };
    const int picks = PASSES * booster_packet(plan->format);
    const long size = chosen_size(plan);
    const long most =
        size / plan->rules.seats - (plan->rules.mode == FI_DRAFT_PACKET ? LEFT_A_SEAT : 0);
    return size && most < picks ? (int)(most > 0 ? most : 0) : picks;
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
    if (rules.mode == FI_DRAFT_BOOSTER)
        rules.packet = rules.packet ? rules.packet : booster_packet(plan->format);
    if (rules.mode != FI_DRAFT_OPEN)
        rules.picks = rules.picks ? rules.picks : ample_picks(plan);
    return rules;
}

long fi_draft_plan_pool_size(const fi_draft_plan *plan)
{
    if (plan->size || plan->source)
        return chosen_size(plan);
    const fi_draft_rules rules = fi_draft_plan_rules(plan);
    if (rules.mode != FI_DRAFT_OPEN)
        return fi_draft_pool_with_rest(plan, rules.picks);
    const int usual = plan->format->draft.cards_per_player;
    return (long)rules.seats * (rules.picks > usual ? rules.picks : usual);
}

long fi_draft_largest_rest(const fi_draft *draft)
{
    const fi_draft_state *state = &draft->state;
    return state->size - fi_draft_state_sure_rounds(state) * state->rules.seats;
}
