/* Cards as the engine plays them: figures, powers, auras and abilities. Threads may share them. */
#ifndef FI_ENGINE_ABILITY_H
#define FI_ENGINE_ABILITY_H

#include "play/engine/tree.h"

/* A sum of triggers, which tells those of a card's own seat from those of the others. */
typedef uint64_t fi_awaited;

enum {
    /* Only in the sums of a hand. */
    FI_ENTERS_ON_TERMS = 1 << 27,
    FI_OWN_DISCOUNT = 1 << 28,
    FI_AT_ENEMY_START = 1 << 29,
    FI_TO_DEPLOY = 1 << 30, /* may be left over */
    FI_OTHERS_SHIFT = 32,
};

/* A sum also says roughly what its cards cost to use, and to answer with. Each has four bits: for
 * 0, 1, 2 and more resources. So one test rules out a whole grid. */
#define FI_TO_USE ((fi_awaited)0xF << 56)
#define FI_TO_ANSWER ((fi_awaited)0xF << 60)

/* The bits of prices of just that many resources, and of up to that many. */
static inline fi_awaited fi_costing(int resources)
{
    return ((FI_TO_USE | FI_TO_ANSWER) & UINT64_MAX / 0xF) << (resources < 3 ? resources : 3);
}

static inline fi_awaited fi_costing_at_most(int resources)
{
    return (fi_costing(resources) << 1) - fi_costing(0);
}

/* An income with a field for each resource, so that a grid's is one sum. */
typedef uint64_t fi_income;
enum { FI_INCOME_BITS = 10 };

static inline fi_awaited fi_trigger_as_met(unsigned trigger, bool is_own)
{
    return is_own ? trigger : (fi_awaited)trigger << FI_OTHERS_SHIFT;
}

typedef struct {
    unsigned kind, powers;
    /* The triggers that it waits for: in the hand; on the grid or while it lasts, as it must and as
     * it may; and those about itself. */
    fi_awaited in_hand, must, may, about_itself;
    fi_awaited of_others; /* all of the first three */
    fi_packed least_cost; /* with what it can take off itself */
    fi_price cost, income;
    fi_income yield;
    unsigned uses;                /* its abilities that are actions, a bit each */
    unsigned forced_about_itself; /* triggers */
    union {
        struct {
            int weapons, durability, bombard, spread, retaliate, plating;
        };
        int figures[FI_FIGURES];
    };
    int ceiling; /* of its repairs, if that is above its durability */
    int ability_count, aura_count;
    const fi_ability *abilities, *auras;
    const fi_card *facts;
    const fi_card *maker; /* of a token */
    const char *fault;    /* why it cannot be in a game, or NULL */
} fi_duel_card;

/* The cards of one set, in its order, and then their tokens. A card is known by its index. */
typedef struct {
    const fi_cardset *set;
    fi_duel_card *items;
    int count, token_count;
    bool frees_answers;                  /* a card lets others be played for nothing */
    bool has_theft;                      /* a card can take another seat's into its own hand */
    char letters[FI_RESOURCE_KINDS + 1]; /* of the resources, in alphabetical order */
    int kinds, wild;                     /* how many there are; the wild one's position, or -1 */
    fi_packed_layout layout;
    fi_packed unit[FI_RESOURCE_KINDS], wild_without_credits;
} fi_duel_cards;

/* Sets up the resources and every card's figures, with no ability yet. */
bool fi_duel_cards_init(fi_duel_cards *cards, fi_arena *arena, const fi_cardset *set,
                        fi_error *error);
/* A card's `fault`, which is in English, in the thread's language. */
const char *fi_duel_card_fault(const fi_duel_cards *cards, fi_arena *arena, int card);
/* Works out `plain_whose`, for an ability with no limit and one needed target that is told by its
 * kind and its seat alone. It has a bit each for the own seat, an ally and an enemy. */
void fi_ability_settle(fi_ability *ability);
/* Works out the card's sums of triggers. */
void fi_duel_card_equip(const fi_duel_cards *cards, fi_duel_card *card);
/* False if a letter is no resource, or there are too many. */
bool fi_price_read(const fi_duel_cards *cards, const char *letters, bool takes_credits,
                   fi_price *price);
/* Works out `total` and `packed` from the units. */
void fi_price_pack(const fi_duel_cards *cards, fi_price *price);

static inline bool fi_card_opens(const fi_duel_card *card)
{
    return card->kind & FI_DEPLOYABLE && !card->cost.total && card->income.total;
}

#endif
