/* A small seeded stream (SplitMix64), the same on every machine. A game is copied thousands of
 * times a second, which the half a kilobyte of an fi_random is too much for. */
#ifndef FI_ENGINE_DICE_H
#define FI_ENGINE_DICE_H

#include "base/core/random.h"

typedef struct {
    uint64_t state;
} fi_dice;

static inline uint64_t fi_dice_next(fi_dice *dice)
{
    uint64_t mixed = dice->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* A roll can be made before its bound is known. */
static inline unsigned fi_dice_roll(fi_dice *dice)
{
    return (unsigned)(fi_dice_next(dice) >> 32);
}

static inline int fi_roll_below(unsigned roll, int bound)
{
    return (int)((uint64_t)roll * (unsigned)bound >> 32);
}

/* From 0 to `bound` - 1. */
static inline int fi_dice_below(fi_dice *dice, int bound)
{
    return fi_roll_below(fi_dice_roll(dice), bound);
}

/* One of many streams that do not depend on each other. */
static inline fi_dice fi_dice_branch(fi_dice dice, uint64_t number)
{
    dice.state ^= number * 0xD1B54A32D192ED03U;
    return (fi_dice){fi_dice_next(&dice)};
}

static inline fi_dice fi_dice_of(const char *seed, const char *purpose)
{
    fi_random random;
    fi_random_init(&random, seed, purpose);
    const uint64_t high = fi_random_below(&random, UINT32_MAX);
    return (fi_dice){high << 32 | fi_random_below(&random, UINT32_MAX)};
}

static inline void fi_dice_shuffle(fi_dice *dice, int *items, int count)
{
    for (; count > 1; count--) {
        const int chosen = fi_dice_below(dice, count), item = items[chosen];
        items[chosen] = items[count - 1];
        items[count - 1] = item;
    }
}

#endif
