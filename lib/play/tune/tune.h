/* Improves a legal list by playing it, as fi-build(1) describes. What is reported is measured on
 * games that the search did not see. The same job gives the same result on every machine, with any
 * number of threads. Results live in the arena. */
#ifndef FI_TUNE_TUNE_H
#define FI_TUNE_TUNE_H

#include "play/tune/opponents.h"

#include <fi/swap.h>

typedef struct {
    const fi_build_options *options; /* with a seed, and with an appraisal if there is a field */
    const fi_opponents *field;       /* with an opponent; only advice can do without a field */
    fi_tally keep;                   /* cards that must not leave */
    size_t games;                    /* about as many as it may play */
    bool is_own_list;                /* the player's, and not one that was just built */
} fi_tuning;

/* The same games without a change and with it, and what it adds to the share that is won. */
typedef struct {
    fi_swap_change change; /* empty unless it beats chance */
    long games;
    fi_win_count before, after;
    fi_estimate gain;
} fi_tuned_change;

/* A card that comes in from the reserves leaves its place there to one that goes out. NULL on a
 * fault. */
fi_list *fi_tune(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                 fi_tuned_change *result, fi_error *error);

enum { FI_MOST_ADVICE = 3 };

/* One copy for another. */
typedef struct {
    const fi_card *out, *in;
    fi_tuned_change duels; /* all zero without a field */
    fi_simulation solo;
} fi_suggestion;

typedef struct {
    fi_suggestion as_it_is;              /* with no cards */
    fi_suggestion swaps[FI_MOST_ADVICE]; /* the best first; any or all of them are legal */
    size_t count;
} fi_suggestions;

/* The swaps that win more duels; or without a field, that do better in solo games. */
bool fi_tune_advise(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                    fi_suggestions *result, fi_error *error);

/* Fills the reserves up to the options' number, for the matchups that the list loses, and fills
 * `plans` with a swap for each opponent. If the list is to have no reserves, the plans draw on the
 * options' cards. NULL on a fault. */
fi_list *fi_tune_prepare(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                         fi_tuned_change *plans, fi_error *error);
/* Of such plans: a tenth of the job's games, or an even share if that is more. */
size_t fi_games_an_opponent(const fi_tuning *job);
fi_list *fi_without_reserves(fi_arena *arena, const fi_list *list);

#endif
