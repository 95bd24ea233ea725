/* Resources and costs packed into one word, so that paying is a subtraction.
 *
 * Cards can be paid for together exactly when three kinds of sum are covered: each faction's letter
 * by that resource; all that credits cannot pay by the factions' resources; and everything by
 * everything. A purse has a field for each of those sums, with a spare top bit to catch a borrow.
 */
#ifndef SIMULATE_PURSE_H
#define SIMULATE_PURSE_H

#include <fi/list.h>

typedef uint64_t purse;

typedef struct {
    const fi_cardset *set;
    unsigned width;
    unsigned shift['Z' - 'A' + 1]; /* of a letter's own field; 0 without one */
    purse spare_bits;
    long most; /* that a field holds */
} purse_layout;

/* Has a field for each faction's resource that the arsenal makes or spends. */
purse_layout fi_purse_layout(const fi_cardset *set, const fi_tally *arsenal);
/* The caller sees to it that sums of incomes stay below `layout->most`. */
purse fi_purse_of_income(const purse_layout *layout, const char *income);
purse fi_purse_of_cost(const purse_layout *layout, const char *cost, bool takes_credits);

static inline bool purse_covers(const purse_layout *layout, purse held, purse cost)
{
    return (((held | layout->spare_bits) - cost) & layout->spare_bits) == layout->spare_bits;
}

static inline long purse_field(const purse_layout *layout, purse held, unsigned shift)
{
    return (long)(held >> shift & (purse)layout->most);
}

static inline long purse_total(const purse_layout *layout, purse held)
{
    return purse_field(layout, held, 0);
}

/* The units of one resource in a sum of incomes. */
static inline long purse_units(const purse_layout *layout, purse held, char letter)
{
    unsigned shift = layout->shift[letter - 'A'];
    if (letter == layout->set->wild)
        return purse_total(layout, held) - purse_field(layout, held, layout->width);
    return shift ? purse_field(layout, held, shift) : 0;
}

#endif
