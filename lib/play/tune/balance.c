/* A card takes a few random places in built arsenals of its faction. The same games are played with
 * ordinary cards in those places, so that the luck of the shuffles cancels out. */
#include "play/tune/balance.h"

#include "cards/sets/expansion.h"
#include "play/builder/rank.h"

#include <math.h>
#include <string.h>

enum {
    ARSENALS = 6,
    COPIES = 3, /* more than a list may have, since one would be lost in the noise */
    GAMES_A_TRIAL = 8,
    HIGHEST_COST = 12,
    CARDS_AN_OUTLIER = 10,
};

/* What the cards of one faction that need the same resources are tried in. */
typedef struct {
    int faction;
    unsigned resources; /* a bit for each kind but the wild one */
    fi_trial *trials; /* with ordinary cards in their first COPIES places; NULL if there are none */
    const fi_ending *endings;
} testbed;

struct fi_balance {
    fi_arena *arena;
    const fi_format *format;
    const fi_build_options *options;
    fi_opponents *field;
    size_t trial_count;
    fi_dice dice;
    testbed *beds;
    size_t bed_count;
};

const fi_appraisal *fi_without_outliers(fi_arena *arena, const fi_appraisal *appraisal)
{
    const fi_cardset *set = appraisal->effects->cards.set;
    fi_appraisal *modest = FI_NEW(arena, fi_appraisal, 1);
    fi_ranked *ranked = NULL;
    size_t count = 0;
    *modest = *appraisal;
    modest->cards = FI_NEW(arena, fi_worth, set->count);
    for (size_t i = 0; i < set->count; i++) {
        modest->cards[i].is_played = appraisal->cards[i].is_played;
        if (!fi_card_added_by(set, &set->cards[i]) && !fi_card_changed_by(set, &set->cards[i]))
            FI_PUSH(arena, ranked, count) = (fi_ranked){appraisal->cards[i].rating, i};
    }
    fi_rank(ranked, count);
    for (size_t i = count / CARDS_AN_OUTLIER; i < count; i++)
        modest->cards[ranked[i].position] = appraisal->cards[ranked[i].position];
    return modest;
}

fi_balance *fi_balance_new(fi_arena *arena, const fi_format *format,
                           const fi_build_options *options, fi_opponents *field, size_t games)
{
    fi_balance *self = FI_NEW(arena, fi_balance, 1);
    *self = (fi_balance){arena,
                         format,
                         options,
                         field,
                         (games + GAMES_A_TRIAL - 1) / GAMES_A_TRIAL,
                         .dice = fi_dice_of(options->seed, "balance")};
    return self;
}

/* The position of the faction's resource, or -1. */
static int resource_of(const fi_duel_cards *cards, int faction)
{
    const char letter =
        (char)(faction == FI_UNKNOWN ? 0 : cards->set->factions.items[faction].letter);
    const char *found = letter ? strchr(cards->letters, letter) : NULL;
    return found ? (int)(found - cards->letters) : -1;
}

static unsigned resources_for(const fi_duel_cards *cards, const fi_card *card)
{
    unsigned resources = 0;
    for (int kind = 0; kind < cards->kinds; kind++)
        if (kind != cards->wild && (cards->items[card->index].cost.units[kind] ||
                                    kind == resource_of(cards, card->faction)))
            resources |= 1U << kind;
    return resources;
}

/* The middle half of the faction's cards, by rating. */
static fi_duel_deck ordinary_cards(const fi_balance *self, const testbed *bed)
{
    const fi_cardset *set = self->format->set;
    fi_ranked *ranked = NULL;
    size_t count = 0;
    for (size_t i = 0; i < set->count; i++)
        if (set->cards[i].faction == bed->faction && self->options->appraisal->cards[i].is_played &&
            self->options->appraisal->cards[i].rating &&
            !(resources_for(self->field->cards, &set->cards[i]) & ~bed->resources))
            FI_PUSH(self->arena, ranked, count) =
                (fi_ranked){self->options->appraisal->cards[i].rating, i};
    fi_rank(ranked, count);
    int *cards = FI_NEW(self->arena, int, count), kept = 0;
    for (size_t i = count / 4; i < count - count / 4; i++)
        cards[kept++] = (int)ranked[i].position;
    return (fi_duel_deck){cards, .count = kept};
}

/* Any of the opponents' arsenals can pay for a neutral card. */
static fi_opponents arsenals_for(const fi_balance *self, const testbed *bed)
{
    const fi_terms *factions = &self->format->set->factions;
    fi_opponents own = *self->field;
    if (!bed->resources)
        return own;
    own.opponents = NULL;
    own.count = 0;
    own.unplayed = (fi_names){0};
    bool *chosen = FI_NEW(self->arena, bool, factions->count);
    for (size_t i = 0; i < factions->count; i++) {
        const int kind = resource_of(own.cards, (int)i);
        chosen[i] = kind >= 0 && bed->resources >> kind & 1;
    }
    for (int number = 0; number < ARSENALS; number++) {
        fi_build_options wish = *self->options;
        wish.factions = chosen;
        wish.speed = (fi_speed)(number % (FI_CONTROL + 1));
        wish.seed = fi_arena_print(self->arena, "%s/balance/%d", wish.seed, number);
        const fi_list *list = fi_build(self->arena, self->format, &wish).list;
        if (list)
            fi_opponents_add(&own, self->arena, wish.appraisal, list, "own", &(fi_error){0});
    }
    return own;
}

static int *copy_of(fi_arena *arena, fi_duel_deck deck)
{
    return memcpy(FI_NEW(arena, int, (size_t)deck.count), deck.cards,
                  (size_t)deck.count * sizeof(int));
}

static void prepare(const fi_balance *self, testbed *bed)
{
    const fi_duel_deck ordinary = ordinary_cards(self, bed);
    const fi_opponents arsenals = arsenals_for(self, bed);
    fi_dice dice = self->dice;
    if (!arsenals.count || !ordinary.count)
        return;
    bed->trials = FI_NEW(self->arena, fi_trial, self->trial_count);
    for (size_t i = 0; i < self->trial_count; i++) {
        const fi_duel_deck deck =
            arsenals.opponents[fi_dice_below(&dice, (int)arsenals.count)].deck;
        int *cards = copy_of(self->arena, deck);
        fi_dice_shuffle(&dice, cards, deck.count);
        for (int place = 0; place < COPIES && place < deck.count; place++)
            cards[place] = ordinary.cards[fi_dice_below(&dice, ordinary.count)];
        bed->trials[i] = (fi_trial){{cards, .count = deck.count}, i * GAMES_A_TRIAL};
    }
    bed->endings = fi_opponents_play(self->field, self->arena, bed->trials, self->trial_count,
                                     GAMES_A_TRIAL, self->dice);
}

static const testbed *testbed_for(fi_balance *self, const fi_card *card)
{
    const unsigned resources = resources_for(self->field->cards, card);
    for (size_t i = 0; i < self->bed_count; i++)
        if (self->beds[i].faction == card->faction && self->beds[i].resources == resources)
            return &self->beds[i];
    testbed *bed = &FI_PUSH(self->arena, self->beds, self->bed_count);
    *bed = (testbed){card->faction, .resources = resources};
    prepare(self, bed);
    return bed;
}

/* Units come and go in the resource that it has most of, or else in its faction's. */
static fi_price priced_at(const fi_duel_cards *cards, const fi_card *card, int total)
{
    fi_price cost = cards->items[card->index].cost;
    for (int left = total - cost.total; left; left += left < 0 ? 1 : -1) {
        int most = resource_of(cards, card->faction);
        most = most >= 0 ? most : cards->wild >= 0 ? cards->wild : 0;
        for (int kind = 0; kind < cards->kinds; kind++)
            most = cost.units[kind] > cost.units[most] ? kind : most;
        cost.units[most] = (unsigned char)(cost.units[most] + (left < 0 ? -1 : 1));
    }
    return cost;
}

static fi_card_balance try_at(fi_balance *self, const testbed *bed, const fi_card *card, int cost)
{
    fi_arena scratch = {0};
    const int number = fi_opponents_reprice(self->field, self->arena, card->index,
                                            priced_at(self->field->cards, card, cost));
    const size_t games = self->trial_count * GAMES_A_TRIAL;
    fi_trial *trials = FI_NEW(&scratch, fi_trial, self->trial_count);
    for (size_t i = 0; i < self->trial_count; i++) {
        int *cards = copy_of(&scratch, bed->trials[i].deck);
        trials[i] = bed->trials[i];
        trials[i].deck.cards = cards;
        for (int place = 0; place < COPIES && place < trials[i].deck.count; place++)
            cards[place] = number;
    }
    const fi_ending *endings = fi_opponents_play(self->field, &scratch, trials, self->trial_count,
                                                 GAMES_A_TRIAL, self->dice);
    const fi_estimate gain = fi_gain_of(endings, bed->endings, games);
    const fi_card_balance result = {card,
                                    {gain.mean / COPIES, gain.low / COPIES, gain.high / COPIES},
                                    cost,
                                    cost,
                                    fi_count_endings(endings, games)};
    fi_arena_release(&scratch);
    return result;
}

/* It goes a resource at a time, until the gain may be nothing or has changed its sign. */
bool fi_balance_card(fi_balance *self, const fi_card *card, fi_card_balance *result)
{
    const testbed *bed = testbed_for(self, card);
    if (!bed->trials)
        return false;
    fi_card_balance last = *result =
        try_at(self, bed, card, self->field->cards->items[card->index].cost.total);
    const int step = result->gain.mean > 0 ? 1 : -1;
    while (step > 0 ? last.gain.low > 0 : last.gain.high < 0) {
        if (step > 0 ? last.cost >= HIGHEST_COST : !last.cost) {
            result->fair_cost = FI_NO_FAIR_COST;
            break;
        }
        const fi_card_balance next = try_at(self, bed, card, last.cost + step);
        if (next.gain.mean * step > 0 || fabs(next.gain.mean) < fabs(last.gain.mean))
            result->fair_cost = next.cost;
        last = next;
    }
    return true;
}
