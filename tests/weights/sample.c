/* Usage: sample SET WEIGHTS SEED
 * Plays many arsenals near those that the builder likes, and prints a row for each: its games, its
 * wins, the parts of its strength, and its cards' features. fit.py reads the rows. */
#include "decks.h"
#include "play/bots/features.h"

#include <stdio.h>
#include <stdlib.h>

enum { BUILDS = 30, VARIANTS = 40, MOST_SWAPS = 20, GAMES = 24 };

/* Returns the row without its games and wins. */
static const char *describe(const deck_maker *maker, fi_deck *deck)
{
    const fi_duel_cards *cards = &maker->effects->cards;
    double sums[FI_FEATURES] = {0};
    int64_t parts[FI_PARTS];
    fi_deck_strength(deck, parts);
    for (size_t choice = 0; choice < deck->problem->count; choice++)
        for (long copy = 0; copy < deck->copies[choice]; copy++) {
            const int card = deck->problem->choices[choice].card->index;
            const fi_features features = fi_features_of(cards, &cards->items[card]);
            const double chance =
                (double)deck->merits[choice].price->chance[FI_WAVES - 1] / FI_SURE;
            for (int i = 0; i < FI_FEATURES; i++)
                sums[i] += chance * features.amounts[i] / FI_FEATURE_UNIT;
        }
    fi_buffer row = {0};
    for (int part = 0; part < FI_PARTS; part++)
        fi_buffer_print(&row, ",%.4f", (double)parts[part] / FI_SURE);
    for (int i = 0; i < FI_FEATURES; i++)
        fi_buffer_print(&row, ",%.4f", sums[i] / (double)deck->economy.size);
    return fi_buffer_finish(&row, maker->arena);
}

static void print_variants(deck_maker *maker, const fi_opponents *field, fi_deck *deck)
{
    const size_t *built = fi_deck_save(deck, maker->arena);
    fi_trial trials[VARIANTS];
    const char *rows[VARIANTS];
    for (size_t variant = 0; variant < VARIANTS; variant++) {
        fi_deck_restore(deck, built);
        vary(maker, deck, MOST_SWAPS);
        trials[variant].first_game = variant * GAMES;
        trials[variant].deck = cards_of(maker, deck);
        rows[variant] = describe(maker, deck);
    }
    const fi_ending *endings = fi_opponents_play(field, maker->arena, trials, VARIANTS, GAMES,
                                                 (fi_dice){fi_dice_next(&maker->dice)});
    for (size_t variant = 0; variant < VARIANTS; variant++)
        printf("%d,%ld%s\n", GAMES, fi_count_endings(endings + variant * GAMES, GAMES).wins,
               rows[variant]);
}

static void print_rows(deck_maker *maker, const fi_opponents *field)
{
    printf("games,wins");
    for (int part = 0; part < FI_PARTS; part++)
        printf(",arsenal:%s", fi_part_names[part]);
    for (int i = 0; i < FI_FEATURES; i++)
        printf(",card:%s", fi_feature_name(maker->arena, i));
    printf("\n");
    for (int build = 0; build < BUILDS; build++) {
        fi_deck *deck = build_one(maker, build, false);
        if (deck)
            print_variants(maker, field, deck);
    }
}

static bool sample_set(fi_context *context, char *const *arguments, fi_error *error)
{
    deck_maker maker;
    fi_opponents field;
    if (!deck_maker_init(&maker, context, arguments[0], arguments[1], arguments[2], error) ||
        !fi_opponents_init(&field, maker.arena, maker.format, maker.effects, error))
        return false;
    fi_opponents_vary(&field, maker.arena, maker.format, &maker.options, 0);
    print_rows(&maker, &field);
    return true;
}

int main(int argc, char **argv)
{
    fi_context context;
    fi_error error = {.message = "usage: sample SET WEIGHTS SEED"};
    fi_context_init(&context, NULL);
    const bool is_done = argc == 4 && sample_set(&context, argv + 1, &error);
    if (!is_done)
        fprintf(stderr, "%s\n", error.message);
    fi_context_release(&context);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
