/* What the bots share. Worth is in whole numbers, so that every machine plays alike: 10 is about a
 * point of a base's durability. */
#ifndef FI_BOTS_PRIVATE_H
#define FI_BOTS_PRIVATE_H

#include "play/bots/bot.h"
#include "play/bots/net.h"

enum { WORTH_OF_GAME = 5000, LIFE_SCALE = 8, PER_RESOURCE = 8, SMALL_GAIN = 12 };
enum { FI_ON_ARRIVAL = FI_ON_DEPLOYED | FI_ON_ENTERING };

/* Of a card on the grid: for being there, and for each LIFE_SCALE of its durability. */
typedef struct {
    int standing, per_durability;
    int stake; /* what else is lost with it */
} card_worth;

/* A move, and how much the learned bot likes it, in log odds. */
typedef struct {
    const fi_move *move;
    float score;
} fi_option;

typedef struct {
    fi_part to_play, to_own;
} fi_card_parts;

struct fi_bot_room {
    fi_net net;
    fi_card_parts *card_parts;
    bool *is_surveyed; /* by card, as the parts are */
    fi_option *options;
    card_worth *cards;
    int *playable, playable_count;
    fi_move *moves;
    int *worths, room;
    fi_game *imagined, *trial;
};

/* One seat's outlook on a board. */
typedef struct {
    const fi_board *board;
    const card_worth *worths;
    int seat;
    const int *hand;    /* NULL when it looks with another's eyes */
    unsigned attackers; /* its lanes that have yet to attack in this turn */
} outlook;

static inline outlook fi_outlook_of(const fi_bot_room *bots, const fi_view *view)
{
    return (outlook){view->board, bots->cards, view->seat, view->hand,
                     view->seat == view->board->active ? fi_board_attackers(view->board) : 0};
}

/* worth.c */
card_worth fi_worth_of_card(const fi_duel_card *card);

static inline int fi_worth_of_unit(const outlook *own, int card, int durability)
{
    return own->worths[card].standing + own->worths[card].per_durability * durability / LIFE_SCALE;
}

int fi_worth_of_base(int durability);
/* These are gains for the outlook's seat, and negative for a loss. */
int fi_worth_of_harm(const outlook *own, int place, int amount, const fi_cause *cause);
/* What standing in that slot adds, or takes away. */
int fi_worth_of_slot(const outlook *own, int card, int durability, int slot);
int fi_worth_of_drawing(const outlook *own, int seat, int count);

/* foresee.c */
/* What a task would gain for its own seat, whose outlook this is. */
int fi_worth_of_task(const outlook *own, const fi_task *task);
/* The same for the steps of an ability from `task->step` on. It changes the task's counts. */
int fi_worth_of_steps(const outlook *own, fi_task *task);
/* What a step of the first group would do to one place. */
int fi_worth_of_doing(const outlook *own, const fi_task *task, const fi_step *step, int place,
                      int amount);
/* Of the abilities that a deployment sets off. */
int fi_worth_of_arriving(const outlook *own, int card, int slot);
int fi_worth_of_deploying(const outlook *own, int card, int slot);
int fi_worth_in_hand(const outlook *own, int card);

/* foresee_cards.c: these too are gains for the outlook's seat. */
int fi_worth_of_boost(const outlook *own, const fi_step *step, int place, int amount);
/* Of one card of `owner` going where the step takes it. */
int fi_worth_of_taking(const outlook *own, const fi_step *step, int owner, int card);
/* Leaves in `task` how many cards it would take. */
int fi_worth_of_takings(const outlook *own, fi_task *task, const fi_step *step);
int fi_worth_of_tokens(const outlook *own, fi_task *task, const fi_step *step);

static inline fi_view fi_view_of_outlook(const outlook *own)
{
    return (fi_view){own->board, own->seat, .hand = own->hand};
}

/* 1 if what is good for that seat is good for the outlook's, and otherwise -1. */
static inline int fi_sympathy(const outlook *own, int seat)
{
    return fi_board_allies(own->board, own->seat, seat) ? 1 : -1;
}

/* rules.c */
/* Gives each of the listed moves its worth. A pass or an end has 0. */
void fi_weigh_moves(fi_bot_room *bots, const fi_view *view, int count);
int fi_worth_of_use(const outlook *own, const fi_move *move);
/* 1 if it passes a ship by, and that is better. */
int fi_worth_of_attack(const outlook *own, const fi_move *move);
bool fi_rules_is_idle(const fi_view *view);
fi_move fi_rules_choose(fi_bot_room *bots, const fi_view *view, bool *had_choice);

/* learned.c */
/* Makes options of those listed moves that are worth a thought, and returns how many: at least 1.
 */
int fi_learned_options(fi_bot_room *bots, const fi_view *view, int count);

static inline const fi_option *fi_best_option(const fi_option *options, int count)
{
    const fi_option *best = options;
    for (const fi_option *option = options + 1; option < options + count; option++)
        best = option->score > best->score ? option : best;
    return best;
}

bool fi_learned_is_idle(const fi_view *view);
fi_move fi_learned_choose(fi_bot_room *bots, const fi_view *view, bool *had_choice);

/* prospects.c */
/* Of the active seat and of its foe, at the first decision of a main phase: from -1 for a sure loss
 * to 1 for a sure win. It sees both hands, so a player may only ask it of an imagined game. */
void fi_judge_prospects(fi_bot_room *bots, const fi_game *game, float prospects[2]);

/* The same once the game is over for the seat. A draw is half a loss, so that it presses. */
static inline float fi_outcome_for(const fi_board *board, int seat)
{
    return fi_has_won(board, seat)                             ? 1
           : board->phase == FI_WON || board->seats[seat].fate ? -1
                                                               : -0.5F;
}

/* Which of those two is the seat's, or -1 for neither. */
static inline int fi_prospects_of(const fi_board *board, int seat)
{
    const fi_seat *active = &board->seats[board->active];
    return seat == board->active ? 0 : active->left == seat && active->right == seat ? 1 : -1;
}

/* search.c */
fi_move fi_search_choose(fi_bot_room *bots, const fi_view *view, fi_dice *dice, bool *had_choice);

#endif
