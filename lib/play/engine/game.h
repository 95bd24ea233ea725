/* A game: one flat value, with no pointer into itself. Three calls drive it: the board's `decider`
 * says whose decision it is, fi_view_moves() which moves are legal, and fi_game_play() makes one.
 * Nothing here allocates but fi_game_new(). A game is for one thread at a time. */
#ifndef FI_ENGINE_GAME_H
#define FI_ENGINE_GAME_H

#include "play/engine/board.h"
#include "play/engine/dice.h"

typedef enum {
    FI_MOVE_PASS, /* also keeps a hand, and declines */
    FI_MOVE_END,
    FI_MOVE_REDRAW,
    FI_MOVE_DEPLOY,
    FI_MOVE_DRAW,
    FI_MOVE_RECYCLE,
    FI_MOVE_USE,
    FI_MOVE_ATTACK,
    FI_MOVE_CHOOSE,
    FI_MOVE_PAY,
    FI_MOVE_BOTTOM, /* the card that was looked at */
} fi_move_kind;

/* Sixteen bytes, since every decision lists its moves. */
typedef struct {
    unsigned char kind;      /* an fi_move_kind */
    unsigned char pay_first; /* resources, a bit each, for wild letters; no listed move has any */
    short slot;              /* where a card goes, attacks from or is used from */
    int card;                /* or -1 */
    short ability; /* use: which of the card's. choose: a mode, a resource or a target's index */
    short trigger; /* use: the task that it answers, or -1 */
    short targets[FI_MOST_TARGETS]; /* places. An attack has one only to pass a ship by */
} fi_move;

static inline fi_move fi_move_of(fi_move_kind kind, int card, int slot)
{
    return (fi_move){(unsigned char)kind, 0, (short)slot, card, 0, -1, {FI_NOWHERE, FI_NOWHERE}};
}

/* Bits for the first copy of each card in a hand: a field of FI_HAND_BITS for each fi_hand_role. */
typedef struct {
    fi_awaited triggers; /* that its cards wait for */
    uint64_t roles;
    uint64_t open; /* those that can be paid for; all, where there are boosts */
} fi_hand_sums;

/* What one seat may know. It borrows from the game, and holds until the next move. */
typedef struct {
    const fi_board *board;
    int seat, seen_count;
    const int *hand, *owned;
    const int *seen; /* the hidden cards that it is looking at, with an arsenal's top last */
    const fi_hand_sums *sums;
} fi_view;

/* These take the view of the task's seat. Without its `hand`, any card there may fit. */
bool fi_condition_holds(const fi_view *view, const fi_task *task, const fi_condition *condition);
int fi_scaled_amount(const fi_view *view, const fi_task *task, const fi_step *step);
/* Whether the ability of `task` may be used at this time and again, and its costs can be met. */
bool fi_limits_allow(const fi_view *view, const fi_task *task);
/* Whether a step could be done in full. */
bool fi_can_do(const fi_view *view, const fi_task *task, const fi_step *step);
/* Whether the card's own text lets it be deployed in that slot. */
bool fi_may_enter(const fi_view *view, int card, int slot);

static inline int fi_step_amount(const fi_view *view, const fi_task *task, const fi_step *step)
{
    return step->scale ? fi_scaled_amount(view, task, step) : step->amount;
}

static inline const fi_step *fi_task_step(const fi_board *board, const fi_task *task)
{
    return &fi_task_ability(board, task)->steps[task->step];
}

typedef enum {
    FI_NEWS_TURN,
    FI_NEWS_UPKEEP, /* what follows is the doing of a keyword that the card was granted */
    FI_NEWS_INCOME,
    FI_NEWS_DREW, /* `card` is for that seat alone */
    FI_NEWS_REDREW,
    FI_NEWS_RECYCLED,
    FI_NEWS_DEPLOYING,
    FI_NEWS_USED,
    FI_NEWS_ATTACK,
    FI_NEWS_RESOLVING, /* what follows is this task's doing */
    FI_NEWS_KEYWORD,   /* the next loss, if there is one, owes something to the one in `amount` */
    FI_NEWS_LOSS,
    FI_NEWS_REPAIR,
    FI_NEWS_DESTROYED,
    FI_NEWS_REPLACED,
    FI_NEWS_FAILED,
    FI_NEWS_STEP,   /* that its task is at; `amount` is what a boost adds */
    FI_NEWS_SECRET, /* the same, and `card` is for that seat alone */
    FI_NEWS_OUT,
    FI_NEWS_BY_HAND, /* at the seat that does it; `card` is -1 if it stays hidden */
} fi_news_kind;

enum { FI_BOMBARD, FI_SPREAD_SHOT, FI_RETALIATE, FI_PLATING };

typedef enum { FI_HAND_ADJUSTS, FI_HAND_PUTS, FI_HAND_MAKES } fi_hand_verb;

/* What a person does in the place of a card's text. */
typedef struct {
    fi_hand_verb verb;
    int place; /* what is adjusted or put; FI_NOWHERE for a card of the seat's own `pile` */
    int card;  /* in that pile; -1 for an arsenal's top */
    fi_pile pile;
    int to; /* an empty slot, or FI_NOWHERE for `into` */
    fi_destination into;
    int resource; /* adjust: its position, or -1 for the figures */
    int amount;   /* of that resource, or of durability */
    int weapons;
} fi_by_hand;

/* Something that has just happened, at `place`. */
typedef struct {
    fi_news_kind kind;
    int place, card, amount;
    const fi_task *task; /* that it belongs to, or NULL */
    const fi_by_hand *by_hand;
} fi_news;

typedef struct fi_listener {
    void (*hear)(struct fi_listener *self, const fi_board *board, const fi_news *news);
} fi_listener;

typedef struct fi_game fi_game;

typedef struct {
    const int *cards; /* sorted, unless nothing will guess at hidden cards */
    int count;
    int aside; /* the cards after those, which a game keeps apart */
    int side;  /* a faction, where a list is all of one */
} fi_duel_deck;

/* An empty table. */
fi_game *fi_game_new(fi_arena *arena, const fi_game_rules *rules);
/* Both must have been made under the same rules. */
void fi_game_copy(fi_game *to, const fi_game *from);
/* Who is told what happens from now on; NULL for nobody. A copy keeps its own. */
void fi_game_listen(fi_game *game, fi_listener *listener);
/* From now on, `marks[seat * cards->count + card]` is set to `mark` as a card is drawn, and to 0 if
 * it is redrawn. That is much quicker than listening. A copy keeps its own. */
void fi_game_mark_draws(fi_game *game, size_t *marks, size_t mark);
/* Starts afresh with a deck for each seat: shuffles, and deals the hands. */
void fi_game_deal(fi_game *game, const fi_duel_deck *decks, int first, fi_dice dice);
/* Gives the game the stream for its shuffles and random picks. */
void fi_game_seed(fi_game *game, fi_dice dice);
/* Runs a dealt or arranged game up to its first decision. */
void fi_game_advance(fi_game *game);

const fi_board *fi_game_board(const fi_game *game);
fi_view fi_game_view(const fi_game *game, int seat);
/* Any pile, hidden or not: for a referee, never for a player. */
const int *fi_game_pile(const fi_game *game, int seat, fi_pile pile);

/* Room for the moves of any decision that a real game comes to. */
int fi_game_move_room(const fi_game_rules *rules);
/* The seat's legal moves, none unless it is the decider. A pass or an end comes first. */
int fi_view_moves(const fi_view *view, fi_move *moves, int room);
/* One of those at random, which is faster than listing them. */
fi_move fi_view_random_move(const fi_view *view, fi_move *moves, int room, fi_dice *dice,
                            bool *had_choice);
/* The ability that a move of kind FI_MOVE_USE would start. */
void fi_move_task(const fi_board *board, int seat, const fi_move *move, fi_task *task);
/* What a deployment or a use would cost. */
static inline fi_price fi_move_price(const fi_board *board, int seat, const fi_move *move)
{
    const fi_duel_card *card = fi_board_card(board, move->card);
    fi_price room;
    return *fi_board_price(board, seat, card,
                           move->kind == FI_MOVE_USE ? &card->abilities[move->ability] : NULL,
                           move->trigger, &room);
}

/* Makes a legal move of the decider, and runs up to the next decision. */
void fi_game_play(fi_game *game, const fi_move *move);
/* Any seat may do these at any time. The game is drawn once all have agreed within a turn. */
void fi_game_surrender(fi_game *game, int seat);
void fi_game_agree_to_draw(fi_game *game, int seat);

/* by_hand.c. Any seat may do this whenever nothing is under way. The first gives the reason why it
 * cannot, for _(), or else NULL. */
const char *fi_game_check_by_hand(const fi_game *game, int seat, const fi_by_hand *change);
void fi_game_do_by_hand(fi_game *game, int seat, const fi_by_hand *change);

/* For a copy that is then thrown away. The first makes the active seat's attack from that lane with
 * nothing set off by it, and the second shuffles every arsenal. */
void fi_game_try_attack(fi_game *game, int lane);
void fi_game_shuffle(fi_game *game, fi_dice dice);

/* For setting up a position on an empty table: change the board, add cards, and then say that it is
 * arranged. */
fi_board *fi_game_arrange(fi_game *game);
/* In an arsenal, it goes under the others. */
void fi_game_add_card(fi_game *game, int seat, fi_pile pile, int card);
fi_unit *fi_game_add_unit(fi_game *game, int place, int card, bool has_arrived);
/* False if the board has as many as it can. */
bool fi_board_add_boost(fi_board *board, fi_boost boost);
/* A unit whose durability is 0 gets all of it. */
void fi_game_arranged(fi_game *game);

/* Makes `game` one that the view could be of. The seat's own arsenal is shuffled, and the others'
 * hidden cards come from `guess`. */
typedef int fi_guesser(void *data, int seat, fi_dice *dice);
void fi_game_imagine(fi_game *game, const fi_view *view, fi_guesser *guess, void *data,
                     fi_dice dice);

#endif
