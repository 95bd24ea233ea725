/* Learns and swaps by turns, so that each round of games is about a better arsenal. */
#include "play/tune/coach.h"

enum {
    ROUNDS = 10,
    CARDS_A_SWAP = 7, /* of one round: more would outrun what has been learnt */
    ROUND_PERCENT = 9,
    MEASURING_PERCENT = 5,
};

void fi_coach_train(fi_coach *coach, int rounds, size_t percent)
{
    for (int round = 0; round < rounds; round++) {
        fi_coach_learn(coach, percent);
        fi_coach_improve(coach, (int)coach->deck->size / CARDS_A_SWAP + 1);
    }
}

fi_list *fi_without_reserves(fi_arena *arena, const fi_list *list)
{
    fi_list *bare = fi_list_copy(arena, list);
    const fi_tally reserves = fi_list_tally(arena, list, FI_IN(FI_RESERVES));
    for (size_t i = 0; i < reserves.count; i++)
        fi_list_remove(bare, arena, FI_RESERVES, reserves.items[i].card, reserves.items[i].count);
    return bare;
}

fi_list *fi_tune(fi_arena *arena, const fi_list *list, const fi_tuning *job,
                 fi_tuned_change *result, fi_error *error)
{
    fi_coach *coach = fi_coach_new(arena, fi_without_reserves(arena, list), job,
                                   fi_dice_of(job->options->seed, "tune"), error);
    if (!coach)
        return NULL;
    const fi_deck *deck = coach->deck;
    for (size_t i = 0; job->is_own_list && i < deck->problem->count; i++)
        if (!fi_fits_factions(job, deck, deck->problem->choices[i].card))
            deck->problem->choices[i].most = 0;
    fi_coach_train(coach, ROUNDS, ROUND_PERCENT);
    *result = fi_coach_measure(coach, MEASURING_PERCENT);
    return result->change.in.count ? fi_coach_list(coach, list) : fi_list_copy(arena, list);
}
