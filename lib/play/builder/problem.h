/* A format's rules as arithmetic: how many copies each card may have, and bounds on their sums.
 * Every doubt is resolved against the list, so a solution is legal whatever the unknown facts are.
 */
#ifndef FI_BUILDER_PROBLEM_H
#define FI_BUILDER_PROBLEM_H

#include "base/core/numbers.h"
#include "play/builder/rank.h"

#include <fi/build.h>

enum {
    FI_LARGEST_BUILD = FI_MAX_COPIES, /* so that any card's copies fit on one line */
    FI_SOLVER_WORK = 40000000,        /* steps: about a fifth of a second */
    FI_SIZE_RULE = 0,
    FI_NO_GROUP = -1,
};

/* Why copies of a card can't be used. */
typedef enum {
    FI_USABLE,
    FI_IS_UNLISTED,
    FI_IS_BANNED,
    FI_IS_FORBIDDEN, /* by its faction, or by a limit of none */
    FI_IS_OTHER_SIDE,
    FI_IS_DOUBTFUL,
    FI_IS_UNWANTED,
    FI_IS_OVER_LIMIT,
    FI_IS_UNPLAYABLE,
    FI_IS_UNPAID,
    FI_OBSTACLES,
} fi_obstacle;

typedef struct {
    const fi_card *card;
    long kept, most;   /* copies in the arsenal */
    long reserved;     /* copies that the partial list has in its reserves */
    long stock;        /* the most in the arsenal and further reserves together */
    int group;         /* what it counts as towards the most factions, or FI_NO_GROUP */
    const bool *rules; /* by rule: whether it counts towards it */
} fi_choice;

typedef struct {
    const fi_limit *limit; /* NULL for the size */
    long min, max;
} fi_quota;

typedef struct {
    const fi_format *format;
    const fi_build_options *options;
    fi_choice *choices;
    size_t count;
    fi_quota *rules;
    size_t rule_count;
    int group_count, max_groups;
    long left_out[FI_OBSTACLES]; /* copies of a pool, or cards of a set */
} fi_problem;

/* The options once for each side that the list could be for, the likeliest first, each with a
 * partial list that names it. Without sides, only the options themselves. */
const fi_build_options *fi_build_sides(fi_arena *arena, const fi_format *format,
                                       const fi_build_options *options, size_t *count);

/* Whether the options let this card be added. */
bool fi_build_wants(const fi_build_options *options, const fi_cardset *set, const fi_card *card);

fi_problem fi_problem_new(fi_arena *arena, const fi_format *format,
                          const fi_build_options *options);
/* Where a partial set is all that there is to build from, bars the cards that would keep the list
 * from being played. Returns whether that is the case. */
bool fi_problem_keep_playable(fi_arena *arena, fi_problem *problem);
/* A copy whose rules can be changed. */
fi_problem fi_problem_copy(fi_arena *arena, const fi_problem *problem);
/* The fewest and the most copies that can count towards the rule. */
long fi_problem_kept(const fi_problem *problem, size_t rule);
long fi_problem_supply(const fi_problem *problem, size_t rule);

/* Fills `copies` (by choice; may be NULL) with a solution that favours the choices that come first
 * in `order`, or in the problem if that is NULL. It takes its steps out of `work`, and says
 * FI_MAYBE if they run out. */
fi_truth fi_problem_solve(fi_arena *scratch, const fi_problem *problem, const fi_ranked *order,
                          long *work, long *copies);
/* Why the options or the partial list break a rule that no added card can mend; or NULL. The rest
 * of this header takes it that they do not. */
const char *fi_build_fault(fi_arena *arena, const fi_format *format,
                           const fi_build_options *options);
/* Why a problem has no solution: the fewest rules that conflict. */
const char *fi_problem_reason(fi_arena *arena, const fi_problem *problem);

#endif
