#include "play/bots/features.h"

#include "base/core/numbers.h"

/* clang-format off */
enum {
    SHIP, STRUCTURE, ACTION, REACTION,
    COST, COST_ABOVE_1, COST_ABOVE_3, ONE_USE_COST, ONE_USE_COST_ABOVE_2, FURTHER_RESOURCE,
    WEAPONS, SHIP_DURABILITY, STRUCTURE_DURABILITY, SHIP_INCOME, STRUCTURE_INCOME, FURTHER_INCOME,
    OPENER, SLOW_WEAPONS, BOMBARD, SPREAD, RETALIATE, SHIP_PLATING, STRUCTURE_PLATING, POWER,
};

static const char *const figure_names[FI_FIGURE_FEATURES] = {
    "ship", "structure", "action", "reaction",
    "cost", "cost-above-1", "cost-above-3", "one-use-cost", "one-use-cost-above-2", "further-resource",
    "weapons", "ship-durability", "structure-durability", "ship-income", "structure-income", "further-income",
    "opener", "slow-weapons", "bombard", "spread", "retaliate", "ship-plating", "structure-plating", "power",
};

/* The answers come first. */
enum {
    HIT_SHIP, HIT_SHIP_HARD, HIT_STRUCTURE, STOP_CARD, STOP_REACTION,
    HIT_BASE, MEND_CARD, MEND_BASE, DRAW, GAIN, ARM, MOVE, OTHER, OWN_LOSS,
};

static const char *const effect_names[FI_EFFECT_KINDS] = {
    "hit-ship", "hit-ship-hard", "hit-structure", "stop-card", "stop-reaction",
    "hit-base", "mend-card", "mend-base", "draw", "gain", "arm", "move", "other", "own-loss",
};
/* clang-format on */

enum { FROM_HAND, SET_OFF, PAID_FOR };
static const char *const time_names[FI_EFFECT_TIMES] = {"from-hand", "set-off", "paid-for"};

/* Damage past these figures is wasted on most cards. Destroying one counts as the largest. */
enum { PLAIN_HIT = 6, HARDEST_HIT = 14, HARDEST_ON_STRUCTURE = 6, LARGEST_AMOUNT = 40 };
enum {
    UNCOUNTED_AMOUNT = 4,
    WIDEST_STOP = 4,
    USEFUL_DRAW = 6,
    LARGEST_TOTAL = 100 * FI_FEATURE_UNIT
};

/* One ability as it is being added up. `often` is how many times it counts, in hundredths. */
typedef struct {
    fi_features *features;
    const fi_ability *ability;
    int time, often;
    const fi_duel_cards *cards;
} counting;

static void add_effect(const counting *count, int effect, long amount)
{
    int *total =
        &count->features->amounts[FI_FIGURE_FEATURES + effect * FI_EFFECT_TIMES + count->time];
    *total = (int)fi_least(*total + amount * count->often, LARGEST_TOTAL);
}

static const fi_selector *selected(const fi_ability *ability, const fi_selector *selector)
{
    switch (selector->pick) {
    case FI_PICK_FIRST: return &ability->targets[0];
    case FI_PICK_SECOND: return &ability->targets[1];
    case FI_PICK_SUBJECT: return &ability->about;
    case FI_PICK_AIMED: return &ability->aimed_at;
    default: return selector;
    }
}

static void add_hit(counting count, const fi_step *step, long amount)
{
    const fi_selector *target = selected(count.ability, &step->target);
    const bool hits_all = step->target.pick == FI_PICK_EACH && target->where == FI_ANYWHERE;
    const bool is_own = target->pick == FI_PICK_SELF || target->whose == FI_YOURS;
    if (hits_all && target->kinds & FI_DEPLOYABLE)
        count.often *= 2;
    if (is_own || (hits_all && target->whose == FI_ANYONES))
        add_effect(&count, OWN_LOSS, fi_least(amount, PLAIN_HIT));
    if (is_own)
        return;
    if (target->kinds && !(target->kinds & FI_DEPLOYABLE)) {
        add_effect(&count, HIT_BASE, amount);
    } else if (target->kinds == FI_STRUCTURE) {
        add_effect(&count, HIT_STRUCTURE, fi_least(amount, HARDEST_ON_STRUCTURE));
    } else {
        add_effect(&count, HIT_SHIP, fi_least(amount, PLAIN_HIT));
        add_effect(&count, HIT_SHIP_HARD, fi_most(fi_least(amount, HARDEST_HIT) - PLAIN_HIT, 0));
    }
}

static void add_stop(const counting *count)
{
    const fi_ability *ability = count->ability;
    const fi_bound *bound = ability->about.bounds;
    const int below =
        ability->about.bound_count && bound->what == FI_ITS_COST && bound->most < WIDEST_STOP
            ? bound->most + 1
            : 0;
    add_effect(count, ability->triggers == FI_ON_REACTION ? STOP_REACTION : STOP_CARD,
               below ? fi_least(below, WIDEST_STOP) : WIDEST_STOP);
}

/* A boost counts as weapons for a turn: for as many turns as it lasts, and on as many ships. */
static void add_boost(const counting *count, const fi_step *step, long amount)
{
    const fi_selector *target = selected(count->ability, &step->target);
    const bool is_bane =
        (amount < 0) !=
        ((step->power & (FI_GROUNDED | FI_BEYOND_REPAIR | FI_NO_GAIN | FI_SLOW)) != 0);
    const bool is_own = target->pick == FI_PICK_SELF || target->whose == FI_YOURS;
    const long size = (step->power || step->sets ? 2
                       : amount < 0              ? -amount
                                                 : amount) *
                      (step->lasts == FI_FOR_GOOD && count->ability->triggers ? 3 : 1) *
                      (step->target.pick ? 1 : 2);
    add_effect(count,
               is_bane                      ? is_own ? OWN_LOSS : ARM
               : target->whose == FI_ENEMYS ? OWN_LOSS
                                            : ARM,
               size);
}

/* A token is as good as a part of a card of its own. */
static void add_token(const counting *count, const fi_step *step, long amount)
{
    const fi_duel_card *token = &count->cards->items[step->token];
    const bool is_own = !step->who.kinds && !step->who.pick;
    const long tokens = fi_least(amount, 3);
    add_effect(count, is_own ? ARM : OWN_LOSS,
               tokens * fi_least(token->weapons, LARGEST_AMOUNT) * 2);
    add_effect(count, is_own ? MEND_BASE : OWN_LOSS,
               tokens * fi_least(token->durability, LARGEST_AMOUNT));
    add_effect(count, is_own ? GAIN : OWN_LOSS, tokens * token->income.total * 2);
}

static void add_taking(const counting *count, const fi_step *step, long amount)
{
    const bool is_own =
        step->target.pick || step->target.whose == FI_YOURS || step->target.pile == FI_FROM_SEEN;
    const long cards = fi_least(amount, step->amount == FI_MOST_AMOUNT ? 2 : 3);
    if (step->into >= FI_INTO_GRID)
        add_effect(count, GAIN, 2 * cards);
    if (step->into <= FI_INTO_YOUR_HAND ||
        (step->into >= FI_INTO_GRID && step->target.pile != FI_FROM_HAND) ||
        (!is_own && step->target.pile == FI_FROM_HAND))
        add_effect(count, DRAW, cards);
    else if (step->target.pile == FI_FROM_HAND && step->into < FI_INTO_GRID)
        add_effect(count, OWN_LOSS, cards * UNCOUNTED_AMOUNT);
    else if (step->into < FI_INTO_GRID)
        add_effect(count, OTHER, 1);
}

static void add_step(const counting *count, const fi_step *step)
{
    /* What is counted is taken to be a few. */
    const long given =
        step->scale
            ? step->scale->plus +
                  step->amount *
                      (step->scale->measure.what == FI_THEIR_NUMBER ? 2 : UNCOUNTED_AMOUNT) /
                      step->scale->every
            : step->amount;
    const long amount = fi_most(
        fi_least(given, step->scale ? fi_least(step->scale->most, LARGEST_AMOUNT) : LARGEST_AMOUNT),
        -LARGEST_AMOUNT);
    const fi_selector *target = selected(count->ability, &step->target);
    switch (step->verb) {
    case FI_DO_DAMAGE: add_hit(*count, step, amount); break;
    case FI_DO_DESTROY: add_hit(*count, step, HARDEST_HIT); break;
    case FI_DO_SEND:
        add_hit(*count, step, step->into == FI_INTO_HAND ? PLAIN_HIT : HARDEST_HIT);
        break;
    case FI_DO_SEIZE:
        add_hit(*count, step, HARDEST_HIT);
        add_effect(count, target->whose == FI_YOURS ? OWN_LOSS : GAIN, 3);
        break;
    case FI_DO_HOLD: add_hit(*count, step, PLAIN_HIT); break;
    case FI_DO_REPAIR:
        add_effect(count, target->kinds == FI_BASE ? MEND_BASE : MEND_CARD, amount);
        break;
    case FI_DO_BOOST: add_boost(count, step, amount); break;
    case FI_DO_READY: add_effect(count, ARM, 3); break;
    /* Past a hand's worth, more cards only bring the end of the arsenal nearer. */
    case FI_DO_DRAW:
        add_effect(count, target->whose > FI_YOURS ? OWN_LOSS : DRAW,
                   amount > 2 * USEFUL_DRAW ? 0 : fi_least(amount, USEFUL_DRAW));
        break;
    case FI_DO_TRADE:
    case FI_DO_GAIN: add_effect(count, GAIN, fi_most(step->resources.total, 1) * amount); break;
    case FI_DO_TOKEN: add_token(count, step, amount); break;
    case FI_DO_FAIL:
    case FI_DO_PREVENT:
    case FI_DO_REDIRECT: add_stop(count); break;
    case FI_DO_MOVE:
    case FI_DO_SWAP: add_effect(count, MOVE, 1); break;
    /* A player guards such a card, so the loss seldom comes. */
    case FI_DO_LOSE: add_effect(count, OWN_LOSS, UNCOUNTED_AMOUNT); break;
    case FI_DO_TAKE: add_taking(count, step, amount); break;
    case FI_DO_PAY: add_effect(count, OWN_LOSS, step->resources.total); break;
    case FI_DO_SEE:
    case FI_DO_IF:
    case FI_DO_ELSE:
    case FI_DO_MAY:
    case FI_DO_DISCOUNT:
    case FI_DO_CHOOSE:
    case FI_DO_WAIT:
    case FI_DO_LAST: break;
    default: add_effect(count, OTHER, 1); break;
    }
}

/* A rough guess at how often a trigger comes in a card's life. The weights correct its scale. */
static int times_set_off(const fi_ability *ability)
{
    if (!ability->triggers ||
        ability->triggers & (FI_ON_TURN | FI_ON_TURN_END | FI_ON_INCOME | FI_ON_DRAWN |
                             FI_ON_ATTACK | FI_ON_ATTACK_DONE | FI_ON_DAMAGED))
        return 2 * FI_FEATURE_UNIT;
    if (ability->about.pick != FI_PICK_SELF ||
        ability->triggers & (FI_ON_DEPLOYED | FI_ON_ENTERING))
        return FI_FEATURE_UNIT;
    return FI_FEATURE_UNIT / (ability->triggers & FI_ON_DESTROYED ? 2 : 4);
}

static void add_ability(fi_features *features, const fi_duel_cards *cards, const fi_duel_card *card,
                        const fi_ability *ability)
{
    counting count = {features, ability, FROM_HAND, FI_FEATURE_UNIT, cards};
    if (card->kind & FI_DEPLOYABLE && (ability->triggers == FI_ON_USE || ability->price.total)) {
        count.time = PAID_FOR;
        count.often /= 1 + ability->price.total;
    } else if (card->kind & FI_DEPLOYABLE || ability->is_lasting) {
        count.time = SET_OFF;
        count.often = times_set_off(ability);
    }
    /* Modes share one use, with a little more for the choice; a condition holds half the time. */
    count.often = ability->mode_count > 1 ? count.often * 5 / 4 / ability->mode_count : count.often;
    count.often = ability->condition ? count.often * 2 / 3 : count.often;
    const int often = count.often;
    for (int i = 0, governed = 0; i < ability->step_count; i++) {
        const fi_step *step = &ability->steps[i];
        count.often = governed > 0 ? often / 2 : often;
        add_step(&count, step);
        governed = step->verb == FI_DO_MAY       ? governed - 1
                   : step->length > governed - 1 ? step->length
                                                 : governed - 1;
    }
}

static void set(fi_features *features, int feature, long amount)
{
    features->amounts[feature] =
        (int)fi_least(fi_most(amount, 0), LARGEST_AMOUNT) * FI_FEATURE_UNIT;
}

static void set_figures(fi_features *features, const fi_duel_card *card)
{
    const unsigned helpful = FI_IMMUNE | FI_UNPREVENTABLE | FI_SHIELDS | FI_BYPASSES |
                             FI_UNTARGETABLE | FI_WEAPONS_ONLY | FI_ONE_DRAW;
    const bool is_ship = card->kind == FI_SHIP;
    int income = card->income.total;
    for (const fi_ability *aura = card->auras; aura < FI_END(card->auras, card->aura_count); aura++)
        income += aura->steps->verb == FI_DO_DISCOUNT && !aura->steps->target.pick;
    set(features, is_ship ? SHIP : STRUCTURE, 1);
    set(features, COST, card->cost.total);
    set(features, COST_ABOVE_1, card->cost.total - 1);
    set(features, COST_ABOVE_3, card->cost.total - 3);
    set(features, WEAPONS, card->weapons);
    set(features, is_ship ? SHIP_DURABILITY : STRUCTURE_DURABILITY, card->durability);
    set(features, is_ship ? SHIP_INCOME : STRUCTURE_INCOME, income > 0);
    set(features, FURTHER_INCOME, income - 1);
    set(features, OPENER, fi_card_opens(card));
    set(features, SLOW_WEAPONS, card->powers & FI_SLOW ? card->weapons : 0);
    set(features, BOMBARD, card->bombard);
    set(features, SPREAD, card->spread);
    set(features, RETALIATE, card->retaliate);
    set(features, is_ship ? SHIP_PLATING : STRUCTURE_PLATING, card->plating);
    set(features, POWER, (card->powers & helpful) != 0);
}

fi_features fi_features_of(const fi_duel_cards *cards, const fi_duel_card *card)
{
    fi_features features = {0};
    int resources = 0;
    for (int kind = 0; kind < cards->kinds; kind++)
        resources += kind != cards->wild && card->cost.units[kind];
    set(&features, FURTHER_RESOURCE, resources - 1);
    if (card->kind & FI_DEPLOYABLE) {
        set_figures(&features, card);
    } else {
        set(&features, card->kind == FI_ACTION ? ACTION : REACTION, 1);
        set(&features, ONE_USE_COST, card->cost.total);
        set(&features, ONE_USE_COST_ABOVE_2, card->cost.total - 2);
    }
    for (int i = 0; i < card->ability_count; i++)
        add_ability(&features, cards, card, &card->abilities[i]);
    for (int i = 0; i < card->aura_count; i++)
        add_ability(&features, cards, card, &card->auras[i]);
    return features;
}

const char *fi_feature_name(fi_arena *arena, int feature)
{
    const int effect = feature - FI_FIGURE_FEATURES;
    return effect < 0 ? figure_names[feature]
                      : fi_arena_print(arena, "%s-%s", effect_names[effect / FI_EFFECT_TIMES],
                                       time_names[effect % FI_EFFECT_TIMES]);
}

bool fi_feature_is_answer(int feature)
{
    return feature >= FI_FIGURE_FEATURES &&
           (feature - FI_FIGURE_FEATURES) / FI_EFFECT_TIMES <= STOP_REACTION;
}
