/* The packed form of paying agrees with the rule. */
#include "cards/packed_cost.h"
#include "support.h"

#include <fi/random.h>

static void packed_costs_agree_with_the_rule(void **state)
{
    const fi_cardset *set = named_format(*state, "prepared")->set;
    const uint32_t letters = (uint32_t)fi_card_units(set->resources);
    fi_resources all = {0};
    fi_resources_add(&all, set->resources, 1);
    const fi_packed_layout layout = fi_packed_layout_of(set, &all);
    fi_random random;
    fi_random_init(&random, "1", "payment");
    long payable = 0;
    for (size_t i = 0; i < 100 * set->count; i++) {
        const fi_card *card = &set->cards[i % set->count];
        char income[8] = {0};
        fi_resources held = {0};
        for (uint32_t left = fi_random_below(&random, sizeof income); left > 0; left--)
            income[left - 1] = set->resources[fi_random_below(&random, letters)];
        fi_resources_add(&held, income, 1);
        const bool covers = fi_resources_cover(&held, set, card) == FI_TRUE;
        assert_int_equal(covers, fi_packed_covers(&layout, fi_pack_income(&layout, income),
                                                  fi_pack_cost(&layout, card->cost,
                                                               fi_card_takes_credits(set, card))));
        payable += covers;
    }
    assert_in_range(payable, 10 * set->count, 90 * set->count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(packed_costs_agree_with_the_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
