/* A field for a player who names no opponents. */
#include "play/builder/score.h"
#include "play/tune/field.h"

enum { OPPONENTS = 12, TRYING_GAMES = 480 };

#define FAIR_RATE 0.25
#define FAIR_RATE_WHEN_TUNED 0.12

static const fi_tally *random_pile(fi_arena *arena, const fi_format *format, long size,
                                   fi_dice *dice)
{
    const fi_cardset *set = format->set;
    fi_tally *pile = FI_NEW(arena, fi_tally, 1);
    int *box = NULL;
    size_t count = 0;
    for (size_t card = 0; card < set->count; card++)
        for (long copy = fi_least(fi_format_copy_limit(format, &set->cards[card]).min, size);
             copy > 0; copy--)
            FI_PUSH(arena, box, count) = (int)card;
    fi_dice_shuffle(dice, box, (int)count);
    for (size_t i = 0; i < count && i < (size_t)size; i++)
        FI_PUSH(arena, pile->items, pile->count) = (fi_stack){&set->cards[box[i]], .count = 1};
    fi_tally_settle(pile);
    return pile;
}

/* Each faction alone at two speeds, and then beside its neighbour. Returns the wish in words. */
static const char *wish_factions(fi_arena *arena, const fi_format *format, size_t number,
                                 fi_build_options *wish)
{
    const fi_terms *terms = &format->set->factions;
    bool *chosen = FI_NEW(arena, bool, terms->count);
    size_t *open = FI_NEW(arena, size_t, terms->count), count = 0;
    for (size_t i = 0; i < terms->count; i++)
        if (!terms->items[i].neutral && (!format->allowed_factions || format->allowed_factions[i]))
            open[count++] = i;
    if (!count)
        return "any";
    const size_t one = open[number % count];
    const size_t other = number >= 2 * count ? open[(number + 1) % count] : one;
    chosen[one] = chosen[other] = true;
    wish->factions = chosen;
    return one == other
               ? terms->items[one].id
               : fi_arena_print(arena, "%s-%s", terms->items[one].id, terms->items[other].id);
}

void fi_opponents_vary(fi_opponents *field, fi_arena *arena, const fi_format *format,
                       const fi_build_options *options, long pile)
{
    fi_dice dice = fi_dice_of(options->seed, "field");
    field->pile = pile;
    for (size_t number = 0; number < OPPONENTS; number++) {
        fi_build_options wish = {.speed = (fi_speed)(number % (FI_CONTROL + 1)),
                                 .seed =
                                     fi_arena_print(arena, "%s/field/%zu", options->seed, number),
                                 .traits = options->traits,
                                 .appraisal = options->appraisal};
        wish.pool = pile ? random_pile(arena, format, pile, &dice) : NULL;
        const char *kind = wish.pool ? "pile" : wish_factions(arena, format, number, &wish);
        fi_list *list = fi_build(arena, format, &wish).list;
        if (!list) {
            wish.pool = NULL;
            wish.factions = NULL;
            kind = "any";
            list = fi_build(arena, format, &wish).list;
        }
        fi_error too_large;
        if (!list ||
            !fi_opponents_add(field, arena, options->appraisal, list,
                              fi_arena_print(arena, "%s-%s", kind, fi_speed_name(wish.speed)),
                              &too_large))
            continue;
        fi_build_options *kept = FI_NEW(arena, fi_build_options, 1);
        *kept = wish;
        field->opponents[field->count - 1].wish = kept;
    }
}

static double rate_against(const fi_opponents *field, fi_duel_deck deck, fi_dice dice)
{
    return fi_record_rate(fi_opponents_meet(field, deck, TRYING_GAMES, dice)).mean;
}

void fi_opponents_match(fi_opponents *field, fi_arena *arena, const fi_list *list,
                        const fi_build_options *options, size_t games)
{
    /* In tenths of the list's size. */
    static const long piles[] = {0, 40, 20, 13};
    const fi_opponents empty = *field;
    const fi_dice dice = fi_dice_of(options->seed, "match");
    fi_opponents own = empty;
    fi_error unplayable;
    if (!fi_opponents_add(&own, arena, options->appraisal, list, "own", &unplayable))
        return;
    for (size_t i = 0; i < FI_COUNT(piles); i++) {
        *field = empty;
        fi_opponents_vary(field, arena, list->format, options,
                          piles[i] * own.opponents->deck.count / 10);
        if (!field->count)
            return;
        if (rate_against(field, own.opponents->deck, dice) < FAIR_RATE)
            continue;
        fi_opponents tuned = *field;
        if (!piles[i])
            fi_field_tune(&tuned, arena, games);
        if (rate_against(&tuned, own.opponents->deck, dice) >= FAIR_RATE_WHEN_TUNED)
            *field = tuned;
        return;
    }
}
