/* The builder's ratings. They need the cards' abilities, so they are worked out only when wanted.
 */
#include "cards.h"
#include "play/builder/appraisal.h"

#include <string.h>

const int *rate_cards(cli *app, fi_cardset *set)
{
    if (!fi_appraisal_is_possible(set))
        return NULL;
    const fi_appraisal *appraisal = fi_appraisal_load(&app->context, app->arena, set, &app->error);
    int *ratings = FI_NEW(app->arena, int, set->count);
    if (!appraisal)
        cli_warn(app, "no card is rated: %s", app->error.message);
    for (size_t i = 0; i < set->count; i++)
        ratings[i] =
            appraisal && appraisal->cards[i].is_played ? appraisal->cards[i].rating : FI_UNKNOWN;
    return ratings;
}

fi_card_order read_order(cli *app, fi_cardset *set)
{
    fi_card_order order = {cli_text(app, "sort"), app->language, NULL};
    if (!cli_flag(app, "rating") && !(order.keys && strstr(order.keys, "rating")))
        return order;
    order.ratings = rate_cards(app, set);
    if (!order.ratings)
        cli_usage(app, "the %s set has no ratings, since the builder has no weights for it",
                  set->name);
    return order;
}

const char *rating_cell(fi_arena *arena, const int *ratings, const fi_card *card)
{
    const int rating = fi_rating_among(ratings, card);
    return rating == FI_UNKNOWN ? FI_UNKNOWN_MARK : fi_arena_print(arena, "%d", rating);
}
