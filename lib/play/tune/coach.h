/* Learns from games what each card is worth to one arsenal against one field.
 *
 * Trying one swap at a time would need thousands of games for each. So every game is played with
 * several random swaps, and the result is shared out among them. It learns only how far each card
 * is from what the builder's score expects, so few games already help. Its arithmetic is the same
 * on every machine. */
#ifndef FI_TUNE_COACH_H
#define FI_TUNE_COACH_H

#include "play/builder/score.h"
#include "play/tune/tune.h"

/* What is known of a choice, in log odds. */
typedef struct {
    double effect, precision; /* of a copy, beyond the score's guess; 1 over the variance of that */
    double gain;              /* expected of the last swap that fi_coach_improve() made for it */
} fi_belief;

typedef struct {
    fi_arena *arena;
    const fi_tuning *job;
    fi_deck *deck;
    const size_t *first_slots;
    const fi_ending *first_endings; /* in the games that measure, once they have been played */
    fi_belief *beliefs;             /* by choice */
    fi_dice dice, games;
    size_t games_played;
    double first_rate; /* the share of the first round's games that were won */
} fi_coach;

/* A choice for a slot of the deck. */
typedef struct {
    size_t slot, in;
    double gain; /* the expected one, in log odds */
} fi_exchange;

typedef struct {
    fi_exchange *items; /* the best first */
    size_t count;
} fi_exchanges;

/* It locks the job's cards. It also locks those that are not played, since games would undervalue
 * them, and never brings one in. NULL if the list is not legal, or too large for a duel. */
fi_coach *fi_coach_new(fi_arena *arena, const fi_list *list, const fi_tuning *job, fi_dice dice,
                       fi_error *error);
/* A player who names no factions wants more of the deck's own, and neutral cards. */
bool fi_fits_factions(const fi_tuning *job, const fi_deck *deck, const fi_card *card);
/* The legal swaps that it expects to help. With `hope`, all of them, and a card that has been tried
 * little gets the benefit of that many standard errors. */
fi_exchanges fi_coach_advice(fi_coach *coach, fi_arena *arena, double hope);
/* Makes the best swap, up to `most` times. */
void fi_coach_improve(fi_coach *coach, int most);
/* A card has its slot's place in the order, and so in every shuffle. */
fi_duel_deck fi_coach_cards(const fi_coach *coach, fi_arena *arena, const size_t *slots);
/* `percent` of the job's games, and enough for an interval. */
size_t fi_coach_games(const fi_coach *coach, size_t percent);
/* Plays about that many games, or fewer long ones, with arsenals near the present one. */
void fi_coach_learn(fi_coach *coach, size_t percent);
/* Learns and improves by turns. */
void fi_coach_train(fi_coach *coach, int rounds, size_t percent);
/* `list`, which was the first arsenal, with the changes so far. */
fi_list *fi_coach_list(const fi_coach *coach, const fi_list *list);
/* The present arsenal against the first, in games that it has not learnt from. `percent` must be
 * the same each time. */
fi_tuned_change fi_coach_measure(fi_coach *coach, size_t percent);

#endif
