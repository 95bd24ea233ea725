/* The board: all of a game that every seat may know. Seats and lanes count from 0 here. */
#ifndef FI_ENGINE_BOARD_H
#define FI_ENGINE_BOARD_H

#include "play/engine/ability.h"

enum {
    FI_MOST_LANES = 8,
    FI_MOST_DUEL_CARDS = 10000, /* of a seat */
    FI_MOST_ROUNDS = 200,
    FI_MOST_TURN_MOVES = 2000, /* ends a loop of free cards */
    FI_MOST_TASKS = 96,
    FI_MOST_WAITING = 16,
    FI_MOST_BOOSTS = 128,
    FI_MOST_DISPLACED = 8,
    FI_REMEMBERED = 8,
};

/* A slot is a ship's lane, FI_BACK_ROW plus a structure's lane, or one of the others. */
enum {
    FI_BACK_ROW = FI_MOST_LANES,
    FI_SLOT_BASE = 2 * FI_MOST_LANES, /* also stands for the player */
    FI_SLOT_HAND,
    FI_SLOT_LASTING,
    FI_SLOTS_A_SEAT = 32,
    FI_FRONT_SLOTS = (1 << FI_BACK_ROW) - 1,
};

static inline unsigned fi_slots_for(unsigned kinds)
{
    return (kinds & FI_SHIP ? FI_FRONT_SLOTS : 0) |
           (kinds & FI_STRUCTURE ? FI_FRONT_SLOTS << FI_BACK_ROW : 0) |
           (kinds & FI_ANY_SEAT ? 1U << FI_SLOT_BASE : 0);
}

/* A place is a seat's slot as one number. */
enum { FI_NOWHERE = -1 };

static inline int fi_place(int seat, int slot)
{
    return seat * FI_SLOTS_A_SEAT + slot;
}

static inline int fi_seat_at(int place)
{
    return (int)((unsigned)place / FI_SLOTS_A_SEAT);
}

static inline int fi_slot_at(int place)
{
    return (int)((unsigned)place % FI_SLOTS_A_SEAT);
}

/* Takes the lowest slot out of a set of them, which has a bit for each. */
static inline int fi_take_slot(unsigned *slots)
{
    const int slot = __builtin_ctz(*slots);
    *slots &= *slots - 1;
    return slot;
}

/* The compiler's own is a call, on processors that it cannot count on. */
static inline int fi_count_bits(unsigned bits)
{
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

static inline int fi_count_lanes(unsigned lanes)
{
    return (int)((lanes * 0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28);
}

/* A card on the grid. */
typedef struct {
    int card, durability;
    int serial;      /* tells it from a later card in its slot; never 0 */
    unsigned powers; /* with boosts and auras */
    uint64_t
        uses; /* four bits for each ability in this turn, and from FI_USED_UP one for the game */
    short figures[FI_FIGURES]; /* with boosts and auras */
    short owner;               /* a seat */
    bool arrived, attacked;    /* in this turn */
    bool is_gone;              /* it is only remembered */
    signed char rests_in;      /* the pile that it then went to, or -1 */
} fi_unit;

enum { FI_USE_BITS = 4, FI_USED_UP = FI_USE_BITS * FI_MOST_ABILITIES };

/* A change to one figure, or a power given or, with a negative amount, taken away. */
typedef struct {
    int serial; /* of its unit; for a seat, -1 less the seat */
    int amount;
    unsigned power;
    short seat; /* whose turn ends it */
    unsigned char figure, lasts;
} fi_boost;

/* A place, and the unit that was there: the unit is followed if it moves. */
typedef struct {
    int place, serial;
} fi_mark;

/* An arsenal's top is its last card. FI_OWNED is the seat's list, in the set's order. */
typedef enum { FI_SCRAP, FI_REMOVED, FI_HAND, FI_ARSENAL, FI_OWNED, FI_PILES } fi_pile;
enum { FI_OPEN_PILES = FI_HAND };

typedef enum { FI_IN_PLAY, FI_BASE_FELL, FI_RAN_OUT, FI_SURRENDERED, FI_LOST_BY_CARD } fi_fate;

typedef struct {
    /* Sums of its grid. */
    unsigned occupied;
    unsigned idle_lanes;  /* whose ships cannot attack now */
    unsigned powers;      /* of its cards on the grid; not to be asked for FI_COMMON_POWERS */
    uint64_t able_slots;  /* see fi_slots_with() */
    fi_awaited must, may; /* of those and of the cards that last */
    fi_income income;
    fi_packed packed_income; /* unless it has overflowed */
    unsigned own_powers;     /* these two are the seat's and its base's, by boosts and auras */
    int plating;
    int counts[FI_PILES];
    unsigned piles[FI_PILES];     /* where they are, in bytes from the board's start */
    fi_packed at_hand, spendable; /* its resources; and those with the scrap pile */
    fi_awaited means;             /* the bits of the prices that may be within that */
    int held[FI_RESOURCE_KINDS], in_scrap[FI_RESOURCE_KINDS];
    int side;        /* the first seat of its team, which keeps the base */
    int left, right; /* the seats that the halves of its grid face */
    int base;
    fi_fate fate;
    unsigned char turns_left; /* after its base has fallen, by a card's grace; otherwise 0 */
    int redraws, drawn;
    bool has_no_income, agrees_to_draw;
    fi_unit units[FI_SLOT_BASE];
    int shown[FI_REMEMBERED], shown_count; /* the last cards that it played */
} fi_seat;

static inline unsigned fi_slots_with(const fi_seat *seat, fi_ability_kind kind)
{
    return (uint16_t)(seat->able_slots >> kind);
}

typedef enum {
    FI_TASK_TRIGGER, /* has happened, and is kept while it can be answered */
    FI_TASK_WINDOW,
    FI_TASK_ABILITY,
    FI_TASK_DEPLOY,
    FI_TASK_ATTACK,
    FI_TASK_FALL,
} fi_task_kind;

typedef enum { FI_TO_AIM, FI_TO_ANNOUNCE, FI_TO_RESOLVE, FI_TO_FINISH } fi_task_stage;

/* Something under way. The tasks are a stack, so the last of a chain resolves first. */
typedef struct {
    fi_task_kind kind;
    fi_task_stage stage;
    unsigned trigger;
    int seat, actor; /* whose card it is, and who brought it about */
    int card, ability, step;
    fi_mark source, targets[FI_MOST_TARGETS];
    int answers;          /* the task that set it off, or -1. A window: its first trigger */
    int count, remaining; /* what the last step counted, and the durability that it found */
    int progress;         /* within a step or a window */
    fi_mark made;
    int taken; /* a card, or -1 */
    unsigned
        options_taken; /* the slots of `current` that have answered this trigger by an option */
    short current;     /* a place */
    short left,
        tally; /* of a step that asks: what the seat has still to do, and what all have done */
    short destroyed;
    short seen_seat, seen,
        put_back; /* the cards on an arsenal that are looked at, and those above */
    unsigned char units[FI_RESOURCE_KINDS]; /* that were spent */
    bool holds_card, is_halved;
    bool is_trial;           /* so its card is still in the hand */
    bool is_begun, was_done; /* this step for one seat; the step before */
    bool is_answered, is_in_chain, fails, is_harmless, is_by_attack;
} fi_task;

typedef enum { FI_SETTING_UP, FI_TURN_START, FI_TURN_MAIN, FI_WON, FI_DRAWN } fi_phase;
typedef enum { FI_UNDECIDED_YET, FI_CHOSE_TO_DEPLOY, FI_CHOSE_TO_DRAW } fi_turn_choice;

typedef enum {
    FI_ASK_NOTHING,
    FI_ASK_REDRAW,
    FI_ASK_TURN,
    FI_ASK_ACTION, /* outside the seat's main phase */
    FI_ASK_REACTION,
    FI_ASK_TARGET,
    FI_ASK_STEP, /* what the top task's step wants to know */
} fi_decision_kind;

typedef struct {
    const fi_duel_cards *cards;
    int seat_count, teams; /* `teams` is 0 without them */
    int lanes, hand, redraws, full_base;
    int most_cards; /* of any seat */
    bool is_of_1_1; /* a game that release 1.1 saved goes on by its ways, or it would not replay */
    int marker, track; /* where a game's marker starts, and the top of its track; or 0 */
} fi_game_rules;

enum { FI_LASTS = -1, FI_WAITS_FOR_END = -2 };

typedef struct {
    fi_game_rules rules;
    /* These are the rules' cards', one step nearer. */
    const fi_duel_card *cards;
    const fi_packed *least_costs;
    fi_packed spare_bits;
    fi_phase phase;
    fi_decision_kind question;
    int decider, active, first, round;
    int winner;          /* a side */
    int asked;           /* the seats that have passed since the last move */
    unsigned open_lanes; /* none, unless the active seat may attack */
    unsigned per_lane;   /* 65536ths, to divide by the lanes quickly */
    unsigned all_slots;  /* of a seat, with its base */
    fi_turn_choice choice;
    bool is_fighting, is_ending, has_ended, owes_draw, someone_is_losing, has_losers;
    bool has_boosts; /* or auras, or had them when figures were last worked out */
    bool has_changed_hands;
    bool has_plain_targets; /* no teams, nobody out, and no card has been safe from targeting */
    bool has_marks;         /* for this turn, other than the active seat's arrivals and attacks */
    int turn_moves, serials;
    int depth, waiting_count, boost_count, displaced_count;
    fi_task tasks[FI_MOST_TASKS];
    fi_task waiting[FI_MOST_WAITING]; /* `progress` is the seat waited for, or one of those above */
    fi_boost boosts[FI_MOST_BOOSTS];
    fi_unit displaced[FI_MOST_DISPLACED]; /* the last that were gone when their slot was filled */
    fi_seat seats[];                      /* and then the open piles */
} fi_board;

static inline const fi_duel_card *fi_board_card(const fi_board *board, int card)
{
    return &board->cards[card];
}

static inline const fi_unit *fi_board_unit(const fi_board *board, int place)
{
    return &board->seats[fi_seat_at(place)].units[fi_slot_at(place)];
}

static inline bool fi_board_has_unit(const fi_board *board, int place)
{
    return place != FI_NOWHERE && board->seats[fi_seat_at(place)].occupied >> fi_slot_at(place) & 1;
}

static inline const fi_duel_card *fi_board_card_at(const fi_board *board, int place)
{
    return fi_board_card(board, fi_board_unit(board, place)->card);
}

static inline const int *fi_board_pile(const fi_board *board, int seat, fi_pile pile)
{
    return (const void *)((const char *)board + board->seats[seat].piles[pile]);
}

static inline int fi_board_base(const fi_board *board, int seat)
{
    return board->seats[board->seats[seat].side].base;
}

static inline bool fi_board_allies(const fi_board *board, int one, int other)
{
    return board->seats[one].side == board->seats[other].side;
}

static inline bool fi_board_is_over(const fi_board *board)
{
    return board->phase >= FI_WON;
}

static inline bool fi_has_won(const fi_board *board, int seat)
{
    return board->phase == FI_WON && board->seats[seat].side == board->winner;
}

/* The seat that is `steps` after `seat`, in or out of the game; `steps` is at most a full circle.
 */
static inline int fi_board_seat_after(const fi_board *board, int seat, int steps)
{
    return seat + steps - (seat + steps >= board->rules.seat_count ? board->rules.seat_count : 0);
}

/* The place of the ship that faces this slot's lane, whether or not there is one. */
static inline int fi_board_opposite(const fi_board *board, int seat, int slot)
{
    const int lane = slot % FI_MOST_LANES, lanes = board->rules.lanes;
    return fi_place(2 * lane < lanes ? board->seats[seat].left : board->seats[seat].right,
                    lanes - 1 - lane);
}

static inline const fi_ability *fi_task_ability(const fi_board *board, const fi_task *task)
{
    return &fi_board_card(board, task->card)->abilities[task->ability];
}

static inline fi_mark fi_board_mark(const fi_board *board, int place)
{
    return (fi_mark){place,
                     fi_board_has_unit(board, place) ? fi_board_unit(board, place)->serial : 0};
}

static inline int fi_unit_weapons(const fi_unit *unit)
{
    return unit->figures[FI_ITS_WEAPONS];
}

/* A marked unit as it is, or as it was when it left; NULL for any other mark. */
const fi_unit *fi_board_recall(const fi_board *board, fi_mark mark);
/* Where the unit or the seat of a boost is, or FI_NOWHERE. */
int fi_board_place_of(const fi_board *board, int serial);
/* Looks for a marked unit all over the grids. */
int fi_board_follow(const fi_board *board, fi_mark mark);

/* Where a marked unit is now, or FI_NOWHERE. Any other mark gives its place. */
static inline int fi_board_find(const fi_board *board, fi_mark mark)
{
    if (!mark.serial || (fi_board_has_unit(board, mark.place) &&
                         fi_board_unit(board, mark.place)->serial == mark.serial))
        return mark.place;
    return fi_board_follow(board, mark);
}

/* The durability that a unit or a base can be repaired to. */
static inline int fi_board_ceiling(const fi_board *board, int place)
{
    if (fi_slot_at(place) == FI_SLOT_BASE)
        return board->rules.full_base;
    const int full = fi_board_unit(board, place)->figures[FI_ITS_FULL_DURABILITY];
    return full > fi_board_card_at(board, place)->ceiling ? full
                                                          : fi_board_card_at(board, place)->ceiling;
}

/* What stands behind a ship's or structure's place: a structure or the base. */
static inline int fi_board_behind(const fi_board *board, int place)
{
    if (fi_slot_at(place) < FI_BACK_ROW && fi_board_has_unit(board, place + FI_BACK_ROW))
        return place + FI_BACK_ROW;
    return fi_place(fi_seat_at(place), FI_SLOT_BASE);
}

/* What a ship in this lane would hit. */
static inline int fi_board_target(const fi_board *board, int seat, int lane)
{
    const int opposite = fi_board_opposite(board, seat, lane);
    return fi_board_has_unit(board, opposite) ? opposite : fi_board_behind(board, opposite);
}

/* False in the first round, for all but the last seat. */
bool fi_board_allows_attacks(const fi_board *board);

/* The lanes of the active seat that have still to attack. */
static inline unsigned fi_board_attackers(const fi_board *board)
{
    const fi_seat *seat = &board->seats[board->active];
    return seat->occupied & ~seat->idle_lanes & board->open_lanes;
}

typedef enum { FI_BY_EFFECT, FI_BY_WEAPONS, FI_BY_RETALIATION } fi_means;

typedef struct {
    fi_mark source; /* a card on the grid, or else a slot of whoever is responsible */
    unsigned powers;
    fi_means means;
    bool is_attack;
} fi_cause;

int fi_board_loss_by_powers(const fi_board *board, int place, int amount, int plated,
                            const fi_cause *cause);

/* What is left of `amount` after all that protects the unit in `place`. */
static inline int fi_board_loss(const fi_board *board, int place, int amount, const fi_cause *cause)
{
    const int plating = fi_board_unit(board, place)->figures[FI_ITS_PLATING];
    const int plated = amount > plating ? amount - plating : 0;
    return (board->seats[fi_seat_at(place)].powers | cause->powers) & ~(unsigned)FI_COMMON_POWERS
               ? fi_board_loss_by_powers(board, place, amount, plated, cause)
               : plated;
}

/* The slots of `seat` that the selector takes in, for an ability or a would-be ability. */
unsigned fi_select(const fi_board *board, const fi_selector *selector, const fi_task *task,
                   int seat);
/* The first place that it takes in, or FI_NOWHERE. */
int fi_select_one(const fi_board *board, const fi_selector *selector, const fi_task *task);
/* The same as fi_select() for the ability's target `index`, given those before it. */
unsigned fi_select_targets(const fi_board *board, const fi_task *task, int index, int seat);
/* By kind and by what it says of the card. `unit` is NULL for a card that is not on a grid. */
bool fi_selects_card(const fi_selector *selector, const fi_duel_card *card, const fi_unit *unit);
int fi_quantity_of(const fi_duel_card *card, const fi_unit *unit, fi_quantity what);
bool fi_is_whose(const fi_board *board, const fi_selector *selector, const fi_task *task, int seat);
/* Its place is FI_NOWHERE if there is no such thing. */
fi_mark fi_picked(const fi_board *board, fi_pick pick, const fi_task *task);

/* The card's cost to the seat, after every aura that changes it. */
void fi_board_discount(const fi_board *board, int seat, const fi_duel_card *card, fi_price *price);

/* What the seat has to pay to deploy a card, or for one of its abilities, in answer to the task
 * `trigger` unless that is -1. The result may be in `room`. */
static inline const fi_price *fi_board_price(const fi_board *board, int seat,
                                             const fi_duel_card *card, const fi_ability *ability,
                                             int trigger, fi_price *room)
{
    static const fi_price nothing;
    if (trigger >= 0 && board->tasks[trigger].kind == FI_TASK_ABILITY &&
        fi_task_ability(board, &board->tasks[trigger])->frees_answers)
        return &nothing;
    if (ability && (card->kind & FI_DEPLOYABLE || ability->is_lasting))
        return &ability->price;
    if (!board->has_boosts && !card->aura_count)
        return &card->cost;
    fi_board_discount(board, seat, card, room);
    return room;
}

/* How many units it lacks without recycling. */
int fi_board_lack(const fi_board *board, const int *held, const fi_price *price);

/* Zero if `held` covers the cost. */
static inline fi_packed fi_board_shortfall(const fi_board *board, fi_packed held, fi_packed cost)
{
    return ~((held | board->spare_bits) - cost) & board->spare_bits;
}

static inline bool fi_board_must_recycle(const fi_board *board, int seat, const fi_price *price)
{
    return fi_board_shortfall(board, board->seats[seat].at_hand, price->packed);
}

static inline bool fi_board_affords(const fi_board *board, int seat, const fi_price *price)
{
    return !fi_board_shortfall(board, board->seats[seat].spendable, price->packed);
}

#endif
