#include "play/builder/appraisal.h"

#include "base/core/file.h"
#include "play/bots/features.h"
#include "play/builder/problem.h"
#include "play/builder/rating.h"

enum {
    NEWEST_VERSION = 1,
    LARGEST_WEIGHT = 100000,
    /* An answer earns this much from what it stops or removes, and rates this much in all. */
    LEAST_ANSWERING = FI_RATING_FAIR / 5,
    LEAST_ANSWER_RATING = FI_RATING_FAIR * 4 / 5,
};

const char *const fi_part_names[FI_PARTS] = {"quality",    "paid-early",      "paid-late",
                                             "ship-share", "structure-share", "one-use-share"};

static const char *weights_file(fi_arena *arena, const fi_cardset *set)
{
    return set->game_folder ? fi_path_join(arena, set->game_folder, "weights.yaml") : NULL;
}

bool fi_appraisal_is_possible(const fi_cardset *set)
{
    fi_arena scratch = {0};
    fi_duel_cards cards;
    fi_error ignored;
    const char *file = weights_file(&scratch, set);
    const bool is_possible =
        file && fi_file_exists(file) && fi_duel_cards_init(&cards, &scratch, set, &ignored);
    fi_arena_release(&scratch);
    return is_possible;
}

static void read_weights(fi_document *document, const fi_node *map, const fi_names *keys,
                         int *weights)
{
    if (map && fi_read_map(document, map, fi_names_join(keys, document->arena, " ")))
        for (size_t i = 0; i < keys->count; i++)
            weights[i] = fi_read_number(document, fi_node_get(map, keys->items[i]), -LARGEST_WEIGHT,
                                        LARGEST_WEIGHT, 0);
}

static bool load_weights(fi_document *document, int *features, int *parts)
{
    fi_names feature_keys = {0}, part_keys = {0};
    for (int i = 0; i < FI_FEATURES; i++)
        fi_names_add(&feature_keys, document->arena, fi_feature_name(document->arena, i));
    for (int i = 0; i < FI_PARTS; i++)
        fi_names_add(&part_keys, document->arena, fi_part_names[i]);
    const fi_node *root = fi_document_load(document, FI_MAX_LIST_BYTES, "a game's weights");
    fi_read_version(document, root, NEWEST_VERSION);
    if (root && fi_read_map(document, root, "version card arsenal")) {
        read_weights(document, fi_node_get(root, "card"), &feature_keys, features);
        read_weights(document, fi_node_get(root, "arsenal"), &part_keys, parts);
    }
    return !document->failed;
}

static fi_worth worth_of(const fi_effects *effects, const int *weights, int card)
{
    const fi_duel_card *played = &effects->cards.items[card];
    if (played->fault || effects->coverage[card].gaps.count)
        return (fi_worth){.rating = fi_card_rating(effects->cards.set, played->facts)};
    if (!(played->kind & FI_DEPLOYABLE) && !played->ability_count)
        return (fi_worth){.is_played = true};
    const fi_features features = fi_features_of(&effects->cards, played);
    int64_t sum = 0, answering = 0;
    for (int i = 0; i < FI_FEATURES; i++) {
        const int64_t points = (int64_t)features.amounts[i] * weights[i];
        sum += points;
        answering += fi_feature_is_answer(i) ? points : 0;
    }
    const long rating = fi_least(fi_most((long)(sum / FI_FEATURE_UNIT), 0), FI_RATING_MAX);
    return (fi_worth){(int)rating, true,
                      answering / FI_FEATURE_UNIT >= LEAST_ANSWERING &&
                          rating >= LEAST_ANSWER_RATING};
}

const fi_appraisal *fi_appraisal_make(fi_arena *arena, const fi_effects *effects, const char *file,
                                      fi_error *error)
{
    fi_appraisal *appraisal = FI_NEW(arena, fi_appraisal, 1);
    fi_document document = {.arena = arena,
                            .file = file ? file : weights_file(arena, effects->cards.set),
                            .error = error};
    int weights[FI_FEATURES] = {0};
    if (!load_weights(&document, weights, appraisal->parts))
        return NULL;
    appraisal->effects = effects;
    appraisal->cards = FI_NEW(arena, fi_worth, (size_t)effects->cards.count);
    for (int card = 0; card < effects->cards.count; card++)
        appraisal->cards[card] = worth_of(effects, weights, card);
    return appraisal;
}

const fi_appraisal *fi_appraisal_load(const fi_context *context, fi_arena *arena, fi_cardset *set,
                                      fi_error *error)
{
    const fi_effects *effects = fi_effects_load(context, arena, set, NULL, error);
    return effects ? fi_appraisal_make(arena, effects, NULL, error) : NULL;
}

fi_worth fi_appraise(const fi_appraisal *appraisal, const fi_cardset *set, const fi_card *card)
{
    return appraisal && fi_card_is_listed(card) ? appraisal->cards[card->index]
                                                : (fi_worth){.rating = fi_card_rating(set, card)};
}
