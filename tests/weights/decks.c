#include "decks.h"

enum { RATING_NOISE = 200, FOR_DRAWING = 350 };

bool deck_maker_init(deck_maker *maker, fi_context *context, const char *set, const char *weights,
                     const char *seed, fi_error *error)
{
    fi_arena *arena = &context->arena;
    context->cards = set;
    context->user_folder = NULL;
    *maker = (deck_maker){arena, fi_context_format(context, NULL, error),
                          .dice = fi_dice_of(seed, "weights")};
    if (!maker->format ||
        !(maker->effects = fi_effects_load(context, arena, maker->format->set, NULL, error)))
        return false;
    maker->options = fi_build_defaults(arena, maker->format, &(fi_build_options){.seed = seed});
    maker->options.appraisal = fi_appraisal_make(arena, maker->effects, weights, error);
    return maker->options.appraisal;
}

static bool draws_cards(const fi_duel_card *card)
{
    for (int i = 0; i < card->ability_count; i++)
        for (int step = 0; step < card->abilities[i].step_count; step++)
            if (card->abilities[i].steps[step].verb == FI_DO_DRAW)
                return true;
    return false;
}

/* Wrong ratings make the builder try cards that it would otherwise never learn about. */
static const fi_appraisal *with_noise(deck_maker *maker, bool loves_drawing)
{
    const fi_appraisal *exact = maker->options.appraisal;
    fi_appraisal *noisy = FI_NEW(maker->arena, fi_appraisal, 1);
    *noisy = *exact;
    noisy->cards = FI_NEW(maker->arena, fi_worth, maker->format->set->count);
    for (size_t card = 0; card < maker->format->set->count; card++) {
        noisy->cards[card] = exact->cards[card];
        noisy->cards[card].rating += fi_dice_below(&maker->dice, RATING_NOISE);
        if (loves_drawing && draws_cards(&maker->effects->cards.items[card]))
            noisy->cards[card].rating += FOR_DRAWING;
    }
    return noisy;
}

fi_deck *build_one(deck_maker *maker, int number, bool loves_drawing)
{
    const fi_terms *factions = &maker->format->set->factions;
    bool *chosen = FI_NEW(maker->arena, bool, factions->count);
    for (int pick = 0; pick <= number % 2; pick++)
        chosen[fi_dice_below(&maker->dice, (int)factions->count)] = true;
    fi_build_options wish = maker->options;
    wish.factions = chosen;
    wish.speed = (fi_speed)(number % 3);
    wish.appraisal = with_noise(maker, loves_drawing);
    const fi_list *list = fi_build(maker->arena, maker->format, &wish).list;
    return list ? fi_deck_of_list(maker->arena, list, &wish, &(fi_error){0}) : NULL;
}

void vary(deck_maker *maker, fi_deck *deck, int most)
{
    const int choices = (int)deck->problem->count;
    for (int swaps = fi_dice_below(&maker->dice, most + 1); swaps > 0;) {
        const size_t slot = (size_t)fi_dice_below(&maker->dice, (int)deck->size),
                     in = (size_t)fi_dice_below(&maker->dice, choices);
        if (!deck->merits[in].is_played || !fi_deck_allows(deck, slot, in))
            continue;
        fi_deck_put(deck, slot, in);
        swaps--;
    }
}

fi_duel_deck cards_of(const deck_maker *maker, const fi_deck *deck)
{
    int *cards = FI_NEW(maker->arena, int, (size_t)deck->economy.size), count = 0;
    for (size_t choice = 0; choice < deck->problem->count; choice++)
        for (long copy = 0; copy < deck->copies[choice]; copy++)
            cards[count++] = deck->problem->choices[choice].card->index;
    return (fi_duel_deck){cards, .count = count};
}
