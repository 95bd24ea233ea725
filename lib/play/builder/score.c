/* The parts of the score. The weights here are our own. */
#include "play/builder/score.h"

#include "play/builder/rating.h"

#include <stdlib.h>

enum {
    ANSWERS = 700,
    CHOSEN_FACTIONS = 4800,
    /* For a card among USUAL_SIZE or more; in a smaller arsenal each card weighs more. */
    NEVER_PAYABLE = -1200,
    UNIT_LACKING = -240, /* leads the search towards paying for it */
    UNKNOWN_FACTS = -240,
    USUAL_SIZE = 30,
    SPEED_IN_DUELS = 3, /* it counts that many times less */
    USUAL_SHIPS = 60,   /* per cent */
    USUAL_STRUCTURES = 15,
};

typedef struct {
    int curve, attack;          /* weights */
    int shares[FI_CURVE_STEPS]; /* per cent of the cards, by cost */
    int waves[FI_WAVES];        /* per cent: when it matters to pay and to attack */
    int answers;                /* per cent of the cards */
} plan;

static const plan plans[] = {
    [FI_AGGRO] = {1800, 500, {44, 30, 19, 3, 4}, {10, 45, 35, 10}, 13},
    [FI_MIDRANGE] = {1400, 400, {37, 23, 23, 10, 7}, {0, 25, 45, 30}, 20},
    [FI_CONTROL] = {2800, 150, {30, 17, 23, 13, 17}, {0, 5, 35, 60}, 33},
};

/* For a game that has no fitted weights. */
static const int plain_weights[FI_PARTS] = {
    [FI_PART_QUALITY] = 2500, [FI_PART_PAID_EARLY] = 2000, [FI_PART_PAID_LATE] = 500};

/* `part` over `whole` in fixed point, and 1 at most. */
static int64_t up_to(int64_t part, int64_t whole)
{
    return part < whole ? part * FI_SURE / whole : FI_SURE;
}

static int64_t over_waves(const plan *aim, const int64_t by_wave[FI_WAVES])
{
    int64_t sum = 0;
    for (int wave = 0; wave < FI_WAVES; wave++)
        sum += by_wave[wave] * aim->waves[wave];
    return sum / 100;
}

static int64_t curve(const fi_deck *deck, const plan *aim)
{
    long fitting = 0;
    for (int step = 0; step < FI_CURVE_STEPS; step++)
        fitting += fi_least(deck->curve[step] * 100, aim->shares[step] * deck->economy.size);
    return aim->curve * up_to(fitting, deck->economy.size * 100);
}

static int64_t attack(const fi_deck *deck, const plan *aim)
{
    const int base = deck->problem->format->play.base_durability;
    const int64_t weapons = over_waves(aim, deck->economy.weapons);
    /* An attack that takes half a base a turn earns the whole weight. */
    return base ? aim->attack * up_to(2 * weapons, (int64_t)base * FI_SURE) : 0;
}

static int64_t answers(const fi_deck *deck, const plan *aim)
{
    int64_t copies = 0, payable = 0;
    for (size_t i = 0; i < deck->economy.active_count; i++) {
        const fi_cost_group *price = deck->economy.active[i];
        copies += price->answers;
        payable += price->answers * price->chance[FI_WAVES - 1];
    }
    const int64_t share = up_to(copies * 100, aim->answers * deck->economy.size);
    return copies ? ANSWERS * share * (payable / copies) / FI_SURE : 0;
}

/* One faction is always easier to pay for than two, but a player who names two wants both. */
static int64_t chosen_factions(const fi_deck *deck)
{
    const bool *chosen = deck->problem->options->factions;
    const fi_terms *factions = &deck->problem->format->set->factions;
    int64_t count = 0, sum = 0;
    for (size_t i = 0; chosen && i < factions->count; i++)
        count += chosen[i];
    for (size_t i = 0; count && i < factions->count; i++)
        sum += chosen[i] ? up_to(deck->faction_sums[i] * 3 * count, 2 * deck->economy.size) : 0;
    return count ? CHOSEN_FACTIONS * sum / count : 0;
}

/* An opener of unknown income may well pay for everything. */
static long lack_of(const fi_deck *deck, const fi_cost_group *price)
{
    return deck->possible_openers ? 0 : price->lack;
}

long fi_deck_unpaid(fi_deck *deck)
{
    long copies = 0;
    fi_economy_forecast(&deck->economy);
    for (size_t i = 0; i < deck->economy.active_count; i++)
        copies += lack_of(deck, deck->economy.active[i]) ? deck->economy.active[i]->copies : 0;
    return copies;
}

static int64_t faults(const fi_deck *deck)
{
    int64_t points = UNKNOWN_FACTS * (int64_t)deck->unknown;
    for (size_t i = 0; i < deck->economy.active_count; i++) {
        const int64_t lack = lack_of(deck, deck->economy.active[i]);
        points +=
            lack ? (NEVER_PAYABLE + UNIT_LACKING * lack) * deck->economy.active[i]->copies : 0;
    }
    return points * FI_POINT * USUAL_SIZE / fi_least(deck->economy.size, USUAL_SIZE);
}

/* A rating has allowed for the card's cost, so only a better or worse economy counts here. */
static int64_t beyond_usual(const fi_cost_group *price)
{
    static const int usual_percent[] = {100, 90, 65, 42, 27, 16, 8};
    const long units = fi_least(price->units, FI_COUNT(usual_percent) - 1);
    return over_waves(&plans[FI_MIDRANGE], price->chance) - usual_percent[units] * FI_SURE / 100;
}

/* A grid has few slots, so each further card of a type adds less than the one before. */
static int64_t off_usual(const fi_deck *deck, long copies, int usual_percent)
{
    const int64_t off = copies * FI_SURE / deck->economy.size - usual_percent * FI_SURE / 100;
    return off * off / FI_SURE;
}

int64_t fi_deck_strength(fi_deck *deck, int64_t parts[FI_PARTS])
{
    const fi_appraisal *appraisal = deck->problem->options->appraisal;
    const long size = deck->economy.size;
    int64_t quality = 0, early = 0, late = 0, strength = 0;
    long ships = 0, structures = 0;
    fi_economy_forecast(&deck->economy);
    for (size_t i = 0; i < deck->economy.active_count; i++) {
        const fi_cost_group *price = deck->economy.active[i];
        quality += price->chance[FI_WAVES - 1] * price->quality;
        early += beyond_usual(price) * price->copies;
        late += price->chance[FI_WAVES - 1] * price->copies;
        ships += price->deployed[FI_ARMED_ROW];
        structures += price->deployed[FI_UNARMED_ROW];
    }
    parts[FI_PART_QUALITY] = quality / FI_RATING_FAIR / size;
    parts[FI_PART_PAID_EARLY] = early / size;
    parts[FI_PART_PAID_LATE] = late / size;
    parts[FI_PART_SHIPS] = off_usual(deck, ships, USUAL_SHIPS);
    parts[FI_PART_STRUCTURES] = off_usual(deck, structures, USUAL_STRUCTURES);
    parts[FI_PART_ONE_USE] =
        off_usual(deck, size - ships - structures, 100 - USUAL_SHIPS - USUAL_STRUCTURES);
    for (int part = 0; part < FI_PARTS; part++)
        strength += parts[part] * (appraisal ? appraisal->parts : plain_weights)[part];
    return strength;
}

int64_t fi_deck_score(fi_deck *deck)
{
    const plan *aim = &plans[deck->problem->options->speed];
    int64_t parts[FI_PARTS];
    const int64_t strength = fi_deck_strength(deck, parts);
    const int64_t speed = curve(deck, aim) + attack(deck, aim) + answers(deck, aim);
    return strength + speed / (deck->is_in_duels ? SPEED_IN_DUELS : 1) + chosen_factions(deck) +
           faults(deck);
}

/* In hundredths of a unit, with the dearest cards counted alike. */
static long mean_cost(const plan *aim)
{
    long sum = 0;
    for (int step = 0; step < FI_CURVE_STEPS; step++)
        sum += (long)step * aim->shares[step];
    return sum;
}

fi_speed fi_speed_of(const fi_tally *cards)
{
    long units = 0, known = 0;
    for (const fi_stack *stack = cards->items; stack != FI_END(cards->items, cards->count); stack++)
        if (stack->card->cost) {
            units += fi_least(fi_card_units(stack->card->cost), FI_CURVE_STEPS - 1) * stack->count;
            known += stack->count;
        }
    fi_speed nearest = FI_MIDRANGE;
    for (fi_speed speed = FI_AGGRO; speed <= FI_CONTROL; speed++)
        if (labs(100 * units - known * mean_cost(&plans[speed])) <
            labs(100 * units - known * mean_cost(&plans[nearest])))
            nearest = speed;
    return nearest;
}
