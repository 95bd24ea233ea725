#include "play/bots/halving.h"

enum { FIRST_GUESSES = 22 };

#define TRUST_IN_LIKING 0.015F /* what a unit of log odds is worth in prospects */

/* Keeps the list in order, the best first. */
static void insert(fi_candidate *list, int count, fi_candidate added, float guesses)
{
    const float weight = guesses > 0 ? guesses * TRUST_IN_LIKING : 1;
    for (; count && list[count - 1].prospects + weight * list[count - 1].liking <
                        added.prospects + weight * added.liking;
         count--)
        list[count] = list[count - 1];
    list[count] = added;
}

void fi_search_offer(fi_search *search, fi_move move, float liking)
{
    insert(search->list, search->count, (fi_candidate){move, liking, 0}, 0);
    search->count += search->count < FI_MOST_CANDIDATES;
}

/* All the moves meet the same guesses. The worse half is dropped, and the rest meet as many again.
 */
fi_move fi_search_decide(fi_search *search, fi_dice *dice)
{
    fi_candidate *list = search->list;
    for (int count = search->count, met = 0, goal = FIRST_GUESSES; count > 1;
         count = (count + 1) / 2, goal *= 2) {
        for (; met < goal; met++) {
            search->imagine(search->data, (fi_dice){fi_dice_next(dice)});
            for (int i = 0; i < count; i++)
                list[i].prospects += search->play_on(search->data, &list[i].move);
        }
        for (int i = 1; i < count; i++)
            insert(list, i, list[i], (float)met);
    }
    return list[0].move;
}
