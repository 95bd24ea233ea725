/* From a format, a pool and a partial list to the numbers that the solver needs. */
#include "play/builder/problem.h"

#include <string.h>

typedef struct {
    fi_arena *arena;
    fi_problem *problem;
    fi_tally kept, reserved, aside;
    int side; /* the one that the partial list names, or FI_UNKNOWN */
} drafting;

static void add_rules(fi_problem *problem, fi_arena *arena)
{
    const fi_format *format = problem->format;
    const long size = problem->options->size;
    FI_PUSH(arena, problem->rules, problem->rule_count) =
        size ? (fi_quota){NULL, size, size}
             : (fi_quota){NULL, fi_most(format->size.min, 1), format->size.max};
    /* Each end of a limit is a rule, since a doubtful card counts towards only the maximum. */
    for (const fi_limit *limit = format->limits;
         limit != FI_END(format->limits, format->limit_count); limit++) {
        if (limit->copies.min)
            FI_PUSH(arena, problem->rules, problem->rule_count) =
                (fi_quota){limit, limit->copies.min, FI_UNLIMITED};
        if (limit->copies.max != FI_UNLIMITED)
            FI_PUSH(arena, problem->rules, problem->rule_count) =
                (fi_quota){limit, 0, limit->copies.max};
    }
}

static void count_groups(fi_problem *problem)
{
    const fi_format *format = problem->format;
    const fi_terms *factions = &format->set->factions;
    int counted = 0;
    for (size_t i = 0; i < factions->count; i++)
        counted += !factions->items[i].neutral;
    problem->max_groups = format->max_factions;
    problem->group_count = (int)factions->count;
    if (problem->max_groups >= counted)
        problem->max_groups = FI_UNLIMITED;
}

static bool is_trusted(const fi_format *format, const fi_card *card)
{
    return format->trusts_unknown_cards && !fi_card_is_listed(card);
}

/* A card of unknown faction may be of one that no other card has, so it is a group of its own. */
static int group_of(fi_problem *problem, const fi_card *card)
{
    if (problem->max_groups == FI_UNLIMITED || is_trusted(problem->format, card))
        return FI_NO_GROUP;
    if (card->faction == FI_UNKNOWN)
        return problem->group_count++;
    return problem->format->set->factions.items[card->faction].neutral ? FI_NO_GROUP
                                                                       : card->faction;
}

static fi_obstacle match_rules(const fi_problem *problem, const fi_card *card, bool *rules)
{
    fi_obstacle obstacle = FI_USABLE;
    rules[FI_SIZE_RULE] = true;
    for (size_t i = 1; i < problem->rule_count; i++) {
        const fi_quota *rule = &problem->rules[i];
        const fi_truth match = fi_query_match(rule->limit->cards, card);
        if (match != FI_MAYBE)
            rules[i] = match == FI_TRUE;
        else
            rules[i] = is_trusted(problem->format, card) ? rule->min > 0 : rule->min == 0;
        if (rules[i] && !rule->max && obstacle != FI_IS_FORBIDDEN)
            obstacle = match == FI_TRUE ? FI_IS_FORBIDDEN : FI_IS_DOUBTFUL;
    }
    return obstacle;
}

/* The reasons that bar a card from the reserves as well as from the arsenal. */
static fi_obstacle obstacle_to_list(const drafting *draft, const fi_card *card)
{
    const fi_format *format = draft->problem->format;
    if (fi_format_bans(format, card))
        return FI_IS_BANNED;
    if (fi_card_is_aside(format->set, card))
        return FI_IS_FORBIDDEN;
    if (!fi_card_is_listed(card) && !format->trusts_unknown_cards)
        return FI_IS_UNLISTED;
    if (draft->side == FI_UNKNOWN || card->faction == draft->side)
        return FI_USABLE;
    if (card->faction == FI_UNKNOWN)
        return format->trusts_unknown_cards ? FI_USABLE : FI_IS_DOUBTFUL;
    return format->set->factions.items[card->faction].neutral ? FI_USABLE : FI_IS_OTHER_SIDE;
}

static fi_obstacle obstacle_to_arsenal(const fi_problem *problem, const fi_card *card, bool *rules)
{
    const fi_obstacle by_limits = match_rules(problem, card, rules);
    const fi_truth allowed = fi_format_allows_faction(problem->format, card);
    if (allowed == FI_FALSE)
        return FI_IS_FORBIDDEN;
    return allowed == FI_MAYBE && fi_card_is_listed(card) && !by_limits ? FI_IS_DOUBTFUL
                                                                        : by_limits;
}

bool fi_build_wants(const fi_build_options *options, const fi_cardset *set, const fi_card *card)
{
    if (!options->pool && !fi_card_is_listed(card))
        return false;
    if (options->only && fi_query_match(options->only, card) != FI_TRUE)
        return false;
    return !options->factions ||
           (card->faction != FI_UNKNOWN &&
            (options->factions[card->faction] || set->factions.items[card->faction].neutral));
}

/* Sets the choice's bounds, and returns what keeps its other copies out. */
static fi_obstacle bound_choice(const drafting *draft, fi_choice *choice, bool *rules, long owned)
{
    const fi_format *format = draft->problem->format;
    const fi_card *card = choice->card;
    const fi_range limits = fi_format_copy_limit(format, card);
    const long limit = fi_card_is_listed(card) ? limits.min : limits.max;
    const fi_obstacle to_arsenal = obstacle_to_arsenal(draft->problem, card, rules);
    fi_obstacle to_list = obstacle_to_list(draft, card);
    if (!to_list && !fi_build_wants(draft->problem->options, format->set, card))
        to_list = FI_IS_UNWANTED;
    const long stock = format->reserves_share_copy_limit ? fi_least(owned, limit) : owned;
    choice->stock = to_list ? choice->kept : stock - choice->reserved;
    choice->most = to_arsenal ? 0 : fi_least(choice->stock, limit);
    return to_list ? to_list : to_arsenal ? to_arsenal : FI_IS_OVER_LIMIT;
}

static void add_choice(drafting *draft, const fi_card *card, long owned)
{
    fi_problem *problem = draft->problem;
    bool *rules = FI_NEW(draft->arena, bool, problem->rule_count);
    fi_choice choice = {.card = card,
                        .kept = fi_tally_copies(&draft->kept, card),
                        .reserved = fi_tally_copies(&draft->reserved, card),
                        .rules = rules};
    owned -= fi_tally_copies(&draft->aside, card);
    const fi_obstacle obstacle = bound_choice(draft, &choice, rules, owned);
    problem->left_out[obstacle] +=
        problem->options->pool ? owned - choice.reserved - choice.most : !choice.most;
    if (!(problem->options->reserves ? choice.stock : choice.most))
        return;
    choice.group = group_of(problem, card);
    problem->choices[problem->count++] = choice;
}

static void add_choices(drafting *draft)
{
    fi_problem *problem = draft->problem;
    const fi_tally *pool = problem->options->pool;
    const fi_cardset *set = problem->format->set;
    const size_t count = pool ? pool->count : set->count;
    problem->choices = FI_NEW(draft->arena, fi_choice, count + draft->kept.count);
    for (size_t i = 0; i < count; i++)
        add_choice(draft, pool ? pool->items[i].card : &set->cards[i],
                   pool ? pool->items[i].count : FI_UNLIMITED);
    for (size_t i = 0; !pool && i < draft->kept.count; i++)
        if (!fi_card_is_listed(draft->kept.items[i].card))
            add_choice(draft, draft->kept.items[i].card, FI_UNLIMITED);
}

static void take_start(drafting *draft, const fi_list *start)
{
    fi_slice side = fi_slice_of(start->side);
    fi_slice_skip(&side, "the ");
    draft->kept = fi_list_tally(draft->arena, start, FI_IN(FI_MAIN));
    draft->reserved = fi_list_tally(draft->arena, start, FI_IN(FI_RESERVES));
    draft->aside = fi_list_tally(draft->arena, start, FI_IN(FI_ASIDE));
    if (draft->problem->format->sides && start->side)
        draft->side = fi_terms_find(&start->set->factions, draft->arena, side);
}

fi_problem fi_problem_new(fi_arena *arena, const fi_format *format, const fi_build_options *options)
{
    fi_problem problem = {.format = format, .options = options};
    drafting draft = {.arena = arena, .problem = &problem, .side = FI_UNKNOWN};
    if (options->start)
        take_start(&draft, options->start);
    add_rules(&problem, arena);
    count_groups(&problem);
    add_choices(&draft);
    return problem;
}

fi_problem fi_problem_copy(fi_arena *arena, const fi_problem *problem)
{
    fi_problem copy = *problem;
    copy.rules = memcpy(FI_NEW(arena, fi_quota, problem->rule_count), problem->rules,
                        problem->rule_count * sizeof *problem->rules);
    return copy;
}

long fi_problem_kept(const fi_problem *problem, size_t rule)
{
    long sum = 0;
    for (size_t i = 0; i < problem->count; i++)
        sum += problem->choices[i].rules[rule] ? problem->choices[i].kept : 0;
    return sum;
}

long fi_problem_supply(const fi_problem *problem, size_t rule)
{
    int64_t sum = 0;
    for (size_t i = 0; i < problem->count; i++)
        sum += problem->choices[i].rules[rule] ? problem->choices[i].most : 0;
    return sum < FI_UNLIMITED ? (long)sum : FI_UNLIMITED;
}
