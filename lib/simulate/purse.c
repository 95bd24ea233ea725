#include "simulate/purse.h"

/* The total comes first, then the factions' total, then their letters. */
enum { TOTAL_FIELDS = 2, PURSE_BITS = 64, WIDEST_FIELD = 16 };

purse_layout fi_purse_layout(const fi_cardset *set, const fi_tally *arsenal)
{
    purse_layout layout = {.set = set};
    fi_resources used = {0};
    for (size_t i = 0; i < arsenal->count; i++) {
        fi_resources_add(&used, arsenal->items[i].card->cost, 1);
        fi_resources_add(&used, arsenal->items[i].card->income, 1);
    }
    unsigned fields = TOTAL_FIELDS;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (used.units[letter - 'A'] && letter != set->wild)
            layout.shift[letter - 'A'] = fields++;
    layout.width = PURSE_BITS / fields < WIDEST_FIELD ? PURSE_BITS / fields : WIDEST_FIELD;
    for (size_t i = 0; i < FI_COUNT(layout.shift); i++)
        layout.shift[i] *= layout.width;
    for (unsigned field = 1; field <= fields; field++)
        layout.spare_bits |= (purse)1 << (field * layout.width - 1);
    layout.most = (1L << (layout.width - 1)) - 1;
    return layout;
}

static purse pack(const purse_layout *layout, const char *letters, bool wild_is_credits)
{
    purse packed = 0;
    for (; *letters; letters++) {
        bool wild = *letters == layout->set->wild;
        packed += 1;
        packed += wild && wild_is_credits ? 0 : (purse)1 << layout->width;
        packed += wild ? 0 : (purse)1 << layout->shift[*letters - 'A'];
    }
    return packed;
}

purse fi_purse_of_income(const purse_layout *layout, const char *income)
{
    return pack(layout, income, true);
}

purse fi_purse_of_cost(const purse_layout *layout, const char *cost, bool takes_credits)
{
    /* No income reaches a full field, so that stands for any cost too great to pack. */
    return fi_card_units(cost) >= layout->most ? (purse)layout->most
                                               : pack(layout, cost, takes_credits);
}
