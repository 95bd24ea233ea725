/* An ability as a typed tree: its trigger, price, limits, targets and steps. fi-effects(5) says
 * what each part means, and lib/play/effects makes them. Threads may share them. */
#ifndef FI_ENGINE_TREE_H
#define FI_ENGINE_TREE_H

#include "cards/sets/packed_cost.h"

enum {
    FI_RESOURCE_KINDS = 6,
    FI_MOST_ABILITIES = 12, /* of a card, with each mode as one */
    FI_MOST_STEPS = 16,     /* of an ability */
    FI_MOST_TARGETS = 2,    /* that an ability's user chooses */
    FI_MOST_BOUNDS = 3,     /* of a selector */
    FI_MOST_USES = 15,      /* in a limit for a turn */
    FI_MOST_UNITS = 40,     /* in a price or an income */
    FI_MOST_AMOUNT = 9999,  /* and an amount that stands for "all" */
};

/* A cost or an income, by the set's resources. */
typedef struct {
    fi_packed packed;
    fi_packed named; /* the resources that pay all but its wild letters */
    int total;
    unsigned char units[FI_RESOURCE_KINDS];
    bool takes_credits;
} fi_price;

/* Triggers: what sets an ability off. */
enum {
    FI_ON_USE = 1 << 0,
    FI_ON_ACTION = 1 << 1,
    FI_ON_REACTION = 1 << 2,
    FI_ON_EFFECT = 1 << 3, /* an ability that is neither of those */
    FI_ON_ATTACK = 1 << 4,
    FI_ON_DEPLOYING = 1 << 5,
    FI_ON_ENTERING = 1 << 6, /* the card's own condition for being deployed */
    FI_ON_DEPLOYED = 1 << 7,
    FI_ON_DESTROYED = 1 << 8,
    FI_ON_REPLACED = 1 << 9,
    FI_ON_TURN = 1 << 10,
    FI_ON_SECOND_DRAW = 1 << 11,
    FI_ON_RECYCLED = 1 << 12,
    FI_ON_SPENT = 1 << 13,
    FI_ON_BASE_FALLS = 1 << 14,
    FI_ON_TURN_END = 1 << 15,
    FI_ON_INCOME = 1 << 16,
    FI_ON_DAMAGED = 1 << 17,
    FI_ON_REPAIRED = 1 << 18,
    FI_ON_SENT_AWAY = 1 << 19,
    FI_ON_DRAWN = 1 << 20,
    FI_ON_DISCARDED = 1 << 21,
    FI_ON_ATTACK_DONE = 1 << 22,
    FI_ON_ACTION_DONE = 1 << 23,
    FI_ON_ANNOUNCEMENT = FI_ON_ACTION | FI_ON_REACTION | FI_ON_EFFECT,
};

enum {
    FI_SHIP = 1 << 0,
    FI_STRUCTURE = 1 << 1,
    FI_ACTION = 1 << 2,
    FI_REACTION = 1 << 3,
    FI_BASE = 1 << 4,
    FI_PLAYER = 1 << 5, /* unlike a base, not shared in a team */
    FI_DEPLOYABLE = FI_SHIP | FI_STRUCTURE,
    FI_ANY_CARD = FI_DEPLOYABLE | FI_ACTION | FI_REACTION,
    FI_ANY_SEAT = FI_BASE | FI_PLAYER,
};

/* Powers: what simply holds of a card on the grid, or of a seat. */
enum {
    FI_SLOW = 1 << 0,
    FI_IMMUNE = 1 << 1,
    FI_UNPREVENTABLE = 1 << 2,
    FI_SHIELDS = 1 << 3, /* the structure behind it */
    FI_BYPASSES = 1 << 4,
    FI_UNTARGETABLE = 1 << 5,
    FI_WEAPONS_ONLY = 1 << 6,
    FI_ONE_DRAW = 1 << 7,
    FI_OVERGROWN = 1 << 8,
    FI_BLOSSOMING = 1 << 9,
    FI_GROUNDED = 1 << 10,
    FI_ELUSIVE = 1 << 11, /* enemies cannot target it */
    FI_BEYOND_REPAIR = 1 << 12,
    FI_NO_GAIN = 1 << 13,
    /* No file gives these. */
    FI_REGENERATES = 1 << 14, /* by an ability of its own */
    FI_HAS_UPKEEP = 1 << 15,  /* a figure that works as its turn starts */
    /* Most grids have no others, and nothing asks a grid for these. */
    FI_COMMON_POWERS = FI_SLOW | FI_REGENERATES,
};

#define FI_POWER_WORDS                                                                             \
    "slow immune unpreventable shields bypasses untargetable weapons-only one-draw overgrown "     \
    "blossoming grounded elusive beyond-repair no-gain"

typedef enum {
    /* The figures, which a boost can change. */
    FI_ITS_WEAPONS,
    FI_ITS_FULL_DURABILITY,
    FI_ITS_BOMBARD,
    FI_ITS_SPREAD,
    FI_ITS_RETALIATE,
    FI_ITS_PLATING,
    FI_ITS_WEAKEN,
    FI_ITS_REGENERATE,
    FI_ITS_REPAIR,
    /* What else can be asked of a card. The last four are 0 or 1. */
    FI_ITS_DURABILITY,
    FI_ITS_DAMAGE,
    FI_ITS_COST,
    FI_ITS_INCOME,
    FI_IT_IS_A_TOKEN,
    FI_IT_HAS_ARRIVED,
    FI_IT_HAS_ATTACKED,
    FI_IT_IS_PRESENT,
    /* Of all that a selector takes in. */
    FI_THEIR_NUMBER,
    FI_THEIR_RESOURCES,
    /* Of the ability so far. */
    FI_LAST_COUNTED,
    FI_LAST_REMAINING,
    FI_LAST_WAS_DONE,
    FI_IS_YOUR_TURN,
    FI_DESTROYED_SO_FAR,
    FI_FIGURES = FI_ITS_DURABILITY,
} fi_quantity;

#define FI_FIGURE_WORDS                                                                            \
    "weapons full-durability bombard spread retaliate plating weaken regenerate repair"
#define FI_CARD_QUANTITY_WORDS                                                                     \
    FI_FIGURE_WORDS " durability damage cost income token arrived attacked present"
#define FI_QUANTITY_WORDS                                                                          \
    FI_CARD_QUANTITY_WORDS " number resources counted remaining done turn destroyed"

/* One thing that an ability knows of. It is still known after it has left the grid. */
typedef enum {
    FI_PICK_EACH,  /* none: a selector then takes in all that fits */
    FI_PICK_FIRST, /* of the chosen targets */
    FI_PICK_SECOND,
    FI_PICK_SELF,
    FI_PICK_SUBJECT, /* what the trigger is about */
    FI_PICK_CAUSE,   /* the ship that harmed the subject */
    FI_PICK_AIMED,   /* the target of the action or the attack that is answered */
    FI_PICK_CURRENT, /* the one whose turn it is, in a step on several */
    FI_PICK_MADE,    /* what a step last put on the grid, or had picked */
    FI_PICK_TAKEN,   /* the card that a step last took from a pile */
} fi_pick;

typedef enum {
    FI_ANYONES,
    FI_YOURS,
    FI_ENEMYS,
    FI_THEIRS,
    FI_ACTIVES,
    FI_OWNERS, /* these two are of `whose_of` */
    FI_HOLDERS,
} fi_whose;

/* Seen from `where_of`. */
typedef enum {
    FI_ANYWHERE,
    FI_OPPOSITE,
    FI_FACING,
    FI_IN_LANE,
    FI_IN_LINE, /* in its lane, or opposite */
    FI_BESIDE_IT,
    FI_IN_ITS_SLOT,
} fi_where;

typedef enum {
    FI_FROM_GRID,
    FI_FROM_HAND,
    FI_FROM_SCRAP,
    FI_FROM_ARSENAL,
    FI_FROM_TOP,
    FI_FROM_SEEN,
    FI_FROM_FALLEN, /* wherever a card went that has left the grid */
} fi_source_pile;

typedef enum { FI_NEEDED, FI_IF_ANY, FI_IF_WANTED } fi_need;

typedef struct {
    fi_quantity what;
    int least, most;
} fi_bound;

/* Which cards, bases or players something is about. All zero, it asks for nothing. */
typedef struct {
    fi_pick pick;
    fi_whose whose;
    fi_where where;
    fi_pick whose_of, where_of;
    fi_source_pile pile;
    unsigned kinds;
    bool other, empty;
    bool looks_at_card;  /* one of the following is set */
    bool weaker;         /* in full durability, than the first target */
    int faction;         /* its index plus 1, negative for any other */
    unsigned has, lacks; /* powers */
    int bound_count;
    fi_bound bounds[FI_MOST_BOUNDS];
    /* Only for a target. */
    int extreme;        /* a quantity plus 1 of which it has most; negative for least */
    int if_first_costs; /* it is chosen only if the first target costs this much */
    fi_need need;
    bool may_repeat; /* the first target */
} fi_selector;

typedef struct {
    fi_quantity what;
    fi_selector of;
} fi_measure;

/* A step's amount is then `plus`, and its own for each `every` that is measured, up to `most`. */
typedef struct {
    fi_measure measure;
    int every, plus, most;
} fi_scale;

typedef struct fi_condition {
    fi_measure measure;
    const fi_measure *less; /* is taken from it, or NULL */
    int least, most;
    bool is_denied;
    bool of_any_enemy; /* it is tried with each as FI_PICK_CURRENT */
    bool is_either;    /* so `next` is an alternative, and no further demand */
    const struct fi_condition *next;
} fi_condition;

typedef enum {
    FI_DO_DAMAGE,
    FI_DO_REPAIR,
    FI_DO_DESTROY,
    FI_DO_SEND,
    FI_DO_HOLD,
    FI_DO_READY,
    FI_DO_BOOST,
    FI_DO_DRAW,
    FI_DO_GAIN,
    FI_DO_FORFEIT,
    FI_DO_STOP_INCOME,
    FI_DO_SEE,
    FI_DO_REPRIEVE,
    FI_DO_LOSE,
    /* Those above are done to each thing selected; those below are done once. */
    FI_DO_CHOOSE,
    FI_DO_MOVE,
    FI_DO_SWAP,
    FI_DO_PAY,
    FI_DO_MATCH,
    FI_DO_FAIL,
    FI_DO_PREVENT,
    FI_DO_CONVERT,
    FI_DO_WAIT,
    FI_DO_LAST,
    FI_DO_IF,
    FI_DO_ELSE,
    FI_DO_DISCOUNT, /* only in an aura */
    /* These may ask a seat something. */
    FI_DO_MAY,
    FI_DO_TAKE,
    FI_DO_TOKEN,
    FI_DO_SEIZE,
    FI_DO_TRADE,
    FI_DO_DEMAND,
    FI_DO_LOOK,
    FI_DO_REDIRECT,
    FI_DO_KEEP_ONE,
} fi_verb;

/* Where a card is sent. Only the second is not its owner's. */
typedef enum {
    FI_INTO_HAND,
    FI_INTO_YOUR_HAND,
    FI_INTO_SCRAP,
    FI_INTO_TOP,
    FI_INTO_BOTTOM,
    FI_INTO_SHUFFLE,
    FI_INTO_NOWHERE,
    FI_INTO_GRID,
    FI_INTO_EMPTY_SLOT,
} fi_destination;

#define FI_DESTINATION_WORDS "hand your-hand scrap top bottom shuffle nowhere grid empty-slot"

/* How long a boost lasts. "Its" turn is that of the seat that holds the card. */
typedef enum {
    FI_FOR_GOOD,
    FI_FOR_THIS_TURN,
    FI_FOR_THIS_ATTACK,
    FI_UNTIL_YOUR_TURN,
    FI_THROUGH_YOUR_TURN,
    FI_THROUGH_ITS_TURN,
    FI_DURING_ITS_TURN,
} fi_term_of_boost;

#define FI_LASTS_WORDS                                                                             \
    "for-good this-turn this-attack until-your-turn through-your-turn through-its-turn "           \
    "during-its-turn"

typedef enum { FI_GO_ON, FI_STOP_UNLESS_DONE, FI_STOP_IF_DONE, FI_STOP_UNLESS_PAID } fi_stop;
typedef enum { FI_YOU_CHOOSE, FI_OWNER_CHOOSES, FI_YOU_OFFER_TWO, FI_CHANCE_CHOOSES } fi_chooser;

typedef struct {
    fi_verb verb;
    int amount;
    const fi_scale *scale; /* or NULL */
    fi_stop stop;
    bool asks;
    fi_selector target;
    fi_selector to;  /* a slot or a card; for damage, the card that deals it */
    fi_selector who; /* if it has kinds: the players who each pick one of the targets */
    fi_price resources;
    const fi_condition *condition;
    int length; /* if, else, may: the steps after it that it governs */
    int up_to;  /* repair: a limit other than the card's own */
    int token;  /* its card */
    fi_destination into;
    fi_quantity figure; /* a boost is of this, unless it has a power */
    unsigned power;
    fi_term_of_boost lasts;
    fi_chooser chooser;
    bool sets;        /* boost: the figure becomes the amount. take: as many stay */
    bool is_optional; /* take: up to the amount */
    bool is_in_order; /* take: all, but in an order that is chosen */
    bool is_shown;    /* see */
    bool at_end;      /* wait: for this turn's end */
    bool across;      /* swap: between two seats' grids */
    bool same_owner;  /* redirect */
    bool halved;      /* take, into the grid */
} fi_step;

/* The "else" of an "if", or NULL. It is the last step that the "if" governs. */
static inline const fi_step *fi_step_else(const fi_step *step)
{
    const fi_step *last = step + step->length;
    return step->verb == FI_DO_IF && last->verb == FI_DO_ELSE ? last : NULL;
}

enum {
    FI_SO_OFTEN = 1 << 0, /* `uses` times a turn */
    FI_OWN_TURN = 1 << 1,
    FI_BEFORE_COMBAT = 1 << 2,
    FI_ENEMY_TURN_START = 1 << 3,
    FI_EMPTY_HAND = 1 << 4,
    FI_ENEMY_TURN = 1 << 5,
    FI_ONCE_A_GAME = 1 << 6,
    /* No file gives these. */
    FI_ON_CONDITION = 1 << 7,
    FI_HAS_COSTS = 1 << 8,
};

#define FI_LIMIT_WORDS                                                                             \
    "once-a-turn own-turn before-combat enemy-turn-start empty-hand enemy-turn once-a-game"

typedef struct {
    unsigned triggers, limits;
    bool is_reaction; /* it answers the trigger, which nothing else then can */
    bool is_optional; /* true of every reaction */
    bool is_lasting;  /* it works while its action card lasts */
    bool frees_answers;
    bool by_attack;
    fi_price price;
    int target_count, step_count;
    const fi_step *steps;
    fi_selector targets[FI_MOST_TARGETS];
    fi_selector about, aimed_at, cause; /* the trigger's subject, one of its targets, its cause */
    fi_whose by;                        /* who caused the trigger */
    int resource;                       /* the one whose spending sets it off, plus 1 */
    int toll; /* that a base loses for each of its cards that this destroys */
    int uses;
    /* It has no limit, a plain trigger, and at most one target, which is needed and is told by its
     * kind and its seat alone. The slots that may then fit are of an enemy and of the own seat. */
    bool is_plain;
    unsigned plain_slots[2];
    bool asks_nothing;      /* no target, mode or step of it is chosen */
    bool has_plain_trigger; /* fi_meets_trigger() tells all */
    const fi_condition *condition;
    int mode, mode_count; /* the modes of a "choose one" stand side by side, and share limits */
    const char *text;     /* the paragraph that it was read from, or NULL */
} fi_ability;

#endif
