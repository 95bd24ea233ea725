#include "cards/sets/packed_cost.h"

enum { LETTERS = 'Z' - 'A' + 1 };

/* The rule: whether a unit counts toward what credits cannot pay. A cost can be paid exactly when
 * each faction's letter, that sum, and the sum of all are covered. */
static bool is_beyond_credits(bool is_wild, bool wild_is_credits)
{
    return !is_wild || !wild_is_credits;
}

bool fi_card_takes_credits(const fi_cardset *set, const fi_card *card)
{
    return card->faction != FI_UNKNOWN && set->factions.items[card->faction].neutral;
}

long fi_cost_lack(const fi_cost *cost, const long *held)
{
    long named = 0, usable = 0;
    for (int kind = 0; kind < cost->kinds; kind++) {
        named += cost->needs[kind] && cost->needs[kind] > held[kind]
                     ? cost->needs[kind] - held[kind]
                     : 0;
        usable +=
            is_beyond_credits(kind == cost->wild, true) || cost->takes_credits ? held[kind] : 0;
    }
    return named > cost->units - usable ? named : cost->units - usable;
}

void fi_resources_add(fi_resources *resources, const char *letters, long times)
{
    for (; letters && *letters; letters++)
        resources->units[*letters - 'A'] += times;
}

fi_truth fi_resources_can_pay(const fi_resources *resources, const fi_cardset *set,
                              const fi_card *card)
{
    if (!card->cost || !*card->cost)
        return card->cost ? FI_TRUE : FI_MAYBE;
    /* Most costs have only their faction's resource, and a count of that decides. */
    const char first = *card->cost;
    long same = 1;
    while (card->cost[same] == first)
        same++;
    if (first != set->wild && (!card->cost[same] || resources->units[first - 'A'] < same))
        return resources->units[first - 'A'] < same ? FI_FALSE : FI_TRUE;
    int needs[LETTERS];
    long held[LETTERS];
    fi_cost cost = {needs, 0, -1, fi_card_units(card->cost), fi_card_takes_credits(set, card)};
    for (const char *letter = set->resources; *letter; letter++, cost.kinds++) {
        cost.wild = *letter == set->wild ? cost.kinds : cost.wild;
        held[cost.kinds] = resources->units[*letter - 'A'];
        needs[cost.kinds] = 0;
        for (const char *own = card->cost; *own && *letter != set->wild; own++)
            needs[cost.kinds] += *own == *letter;
    }
    if (!fi_cost_lack(&cost, held))
        return FI_TRUE;
    cost.takes_credits = true;
    return card->faction == FI_UNKNOWN && !fi_cost_lack(&cost, held) ? FI_MAYBE : FI_FALSE;
}

char fi_resources_take_any(fi_resources *held, const fi_cardset *set, bool takes_credits)
{
    char taken = set->wild;
    if (!takes_credits || !held->units[set->wild - 'A'])
        for (char letter = 'Z'; letter >= 'A'; letter--)
            if (letter != set->wild && held->units[letter - 'A'])
                taken = letter;
    held->units[taken - 'A']--;
    return taken;
}

/* The total comes first, then the sum that credits cannot pay, then the factions' letters. */
enum { TOTAL_FIELDS = 2, WORD_BITS = 64, WIDEST_FIELD = 16 };

fi_packed_layout fi_packed_layout_of(const fi_cardset *set, const fi_resources *used)
{
    fi_packed_layout layout = {.set = set};
    unsigned fields = TOTAL_FIELDS;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (used->units[letter - 'A'] && letter != set->wild)
            layout.shift[letter - 'A'] = fields++;
    layout.width = WORD_BITS / fields < WIDEST_FIELD ? WORD_BITS / fields : WIDEST_FIELD;
    for (size_t i = 0; i < FI_COUNT(layout.shift); i++)
        layout.shift[i] *= layout.width;
    for (unsigned field = 1; field <= fields; field++)
        layout.spare_bits |= (fi_packed)1 << (field * layout.width - 1);
    layout.most = (1L << (layout.width - 1)) - 1;
    return layout;
}

static fi_packed pack(const fi_packed_layout *layout, const char *letters, bool wild_is_credits)
{
    fi_packed packed = 0;
    for (; *letters; letters++) {
        bool wild = *letters == layout->set->wild;
        packed += 1;
        packed += is_beyond_credits(wild, wild_is_credits) ? (fi_packed)1 << layout->width : 0;
        packed += wild ? 0 : (fi_packed)1 << layout->shift[*letters - 'A'];
    }
    return packed;
}

fi_packed fi_pack_income(const fi_packed_layout *layout, const char *income)
{
    return pack(layout, income, true);
}

fi_packed fi_pack_cost(const fi_packed_layout *layout, const char *cost, bool takes_credits)
{
    /* No income reaches a full field, so that stands for any cost too great to pack. */
    return fi_card_units(cost) >= layout->most ? (fi_packed)layout->most
                                               : pack(layout, cost, takes_credits);
}
