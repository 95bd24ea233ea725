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

/* What a card in a hand is good for. Each is where its field starts in a hand's sums. */
enum { FI_HAND_BITS = 21 };
typedef enum { FI_DEPLOYS = 0, FI_ACTS = FI_HAND_BITS, FI_ANSWERS = 2 * FI_HAND_BITS } fi_hand_role;

/* Likewise for a card on the grid, with a bit for each slot. */
typedef enum { FI_WITH_FORCED = 0, FI_WITH_OPTIONS = 16, FI_WITH_ACTIONS = 32 } fi_ability_kind;

/* An income with a field for each resource, so that a grid's is one sum. */
typedef uint64_t fi_income;
enum { FI_INCOME_BITS = 10 };

static inline fi_awaited fi_trigger_as_met(unsigned trigger, bool is_own)
{
    return is_own ? trigger : (fi_awaited)trigger << FI_OTHERS_SHIFT;
}

/* Triggers that cards wait for, whoever's they are. Most that happen are among none of these. */
typedef struct {
    unsigned all, optional;
    unsigned of_others, forced; /* without those about a card itself */
} fi_heard;

typedef struct {
    unsigned kind, powers;
    /* The triggers that it waits for: in the hand; on the grid or while it lasts, as it must and as
     * it may; and those about itself. */
    fi_awaited in_hand, must, may, about_itself;
    fi_heard heard;
    uint64_t roles, able; /* the lowest bit of each fi_hand_role and fi_ability_kind that it has */
    fi_packed least_use;  /* the price of its action on the grid, if it has just one */
    fi_price cost, income;
    fi_income yield;
    unsigned uses; /* its abilities that are actions, a bit each */
    unsigned forced_about_itself, optional_about_itself; /* triggers */
    union {
        struct {
            short weapons, durability, bombard, spread, retaliate, plating;
        };
        short figures[FI_FIGURES];
    };
    bool has_one_action; /* in the hand, and no more, at a cost that it cannot change itself */
    int ceiling;         /* of its repairs, if that is above its durability */
    int ability_count, aura_count;
    const fi_ability *abilities, *auras;
    const fi_card *facts;
    const fi_card *maker; /* of a token */
    const char *fault;    /* why it cannot be in a game, or NULL */
    char spare[16];       /* makes its size a power of two, which is quicker to index */
} fi_duel_card;

/* The cards of one set, in its order, and then their tokens. The last two of those are a blank ship
 * and a blank structure, for people to make. A card is known by its index. */
typedef struct {
    const fi_cardset *set;
    fi_duel_card *items;
    fi_packed *least_costs; /* by card, with what it can take off itself */
    int count, token_count;
    bool frees_answers;                  /* a card lets others be played for nothing */
    bool has_theft;                      /* a card can take another seat's into its own hand */
    char letters[FI_RESOURCE_KINDS + 1]; /* of the resources, in alphabetical order */
    int kinds, wild;                     /* how many there are; the wild one's position, or -1 */
    fi_packed_layout layout;
    fi_packed unit[FI_RESOURCE_KINDS], wild_without_credits;
    /* Another game's cards have only `set`, `count` and these. */
    const struct fi_engine *engine;
    const void *own;
} fi_duel_cards;

/* Sets up the resources and every card's figures, with no ability yet. */
bool fi_duel_cards_init(fi_duel_cards *cards, fi_arena *arena, const fi_cardset *set,
                        fi_error *error);
/* A card's `fault`, which is in English, in the thread's language. */
const char *fi_duel_card_fault(const fi_duel_cards *cards, fi_arena *arena, int card);
/* Works out what lets the engine take a short way with the ability. */
void fi_ability_settle(fi_ability *ability);
/* Works out the sums of each card and token. */
void fi_duel_cards_equip(fi_duel_cards *cards, fi_arena *arena);
/* False if a letter is no resource, or there are too many. */
bool fi_price_read(const fi_duel_cards *cards, const char *letters, bool takes_credits,
                   fi_price *price);
/* Works out `total` and `packed` from the units. */
void fi_price_pack(const fi_duel_cards *cards, fi_price *price);

static inline void fi_card_add_figure(fi_duel_card *card, fi_quantity figure, int amount)
{
    const int sum = card->figures[figure] + amount;
    card->figures[figure] = (short)(sum < FI_MOST_AMOUNT ? sum : FI_MOST_AMOUNT);
}

static inline bool fi_card_opens(const fi_duel_card *card)
{
    return card->kind & FI_DEPLOYABLE && !card->cost.total && card->income.total;
}

#endif
