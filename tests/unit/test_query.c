#include "support.h"

static const char cards[] = "cards:\n"
                            "- {name: Tug Boat, name_fr: Remorqueur, faction: terran, type: ship, "
                            "rarity: standard, cost: '', income: T,\n"
                            "   weapons: 2, durability: 5, keywords: [Bombard 2], tags: "
                            "[effect_draw], text: '<b>Draw</b> one.'}\n"
                            "- {name: Zap, type: action, summary: Draw two.}\n";

static void terms_have_three_values(void **state)
{
    static const struct {
        const char *query;
        fi_truth tug, zap;
    } cases[] = {
        {"", FI_TRUE, FI_TRUE},
        {"boat TUG", FI_TRUE, FI_FALSE},
        {"\"boat tug\"", FI_FALSE, FI_FALSE},
        {"remorq", FI_TRUE, FI_FALSE},
        {"/^z.p$/", FI_FALSE, FI_TRUE},
        {"faction:Terriens", FI_TRUE, FI_MAYBE},
        {"-faction:terran", FI_FALSE, FI_MAYBE},
        {"faction:terran type:ship", FI_TRUE, FI_FALSE},
        {"faction:pirate or type:action", FI_FALSE, FI_TRUE},
        {"zap or tug and cost>0", FI_FALSE, FI_TRUE},
        {"-(zap or rarity:pinnacle)", FI_TRUE, FI_FALSE},
        {"cost=0 income >= 1", FI_TRUE, FI_MAYBE},
        {"weapons<3", FI_TRUE, FI_FALSE},
        {"weapons<2", FI_FALSE, FI_FALSE},
        {"durability!=4", FI_TRUE, FI_FALSE},
        {"keyword:bombard", FI_TRUE, FI_MAYBE},
        {"keyword:\"bombard 1\"", FI_FALSE, FI_MAYBE},
        {"keyword:bomb", FI_FALSE, FI_MAYBE},
        {"tag:draw", FI_TRUE, FI_MAYBE},
        {"text:\"draw one\"", FI_TRUE, FI_MAYBE},
        {"text:/two/", FI_FALSE, FI_TRUE},
        {"is:opener", FI_TRUE, FI_FALSE},
        {"is:known", FI_TRUE, FI_FALSE},
    };
    fi_context *context = *state;
    fi_cardset *set = set_from(context, cards);
    fi_error error;
    for (size_t i = 0; i < FI_COUNT(cases); i++) {
        const fi_query *query =
            fi_query_parse(&context->arena, set, cases[i].query, FI_SEARCH_SUMMARIES, &error);
        if (!query || fi_query_match(query, &set->cards[0]) != cases[i].tug ||
            fi_query_match(query, &set->cards[1]) != cases[i].zap)
            fail_msg("%s", cases[i].query);
    }
    assert_int_equal(
        fi_query_match(fi_query_parse(&context->arena, set, "text:two", FI_FACTS_ONLY, &error),
                       &set->cards[1]),
        FI_MAYBE);
}

static void faults_say_what_is_wrong(void **state)
{
    static const char *const cases[][2] = {
        {"(a", "never closed"},      {"a)", "has no ("},
        {"a or", "term is missing"}, {"cost<x", "whole number"},
        {"type:", "needs a value"},  {"type:shop", "did you mean \"ship\""},
        {"/(/", "not valid"},        {"\"a", "never closed"},
        {"- a", "needs a term"},     {"type<2", "takes a colon"},
        {"<2", "needs a field"},     {"is:good", "use one of"},
    };
    fi_context *context = *state;
    fi_cardset *set = set_from(context, cards);
    for (size_t i = 0; i < FI_COUNT(cases); i++) {
        fi_error error;
        assert_null(fi_query_parse(&context->arena, set, cases[i][0], FI_FACTS_ONLY, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_runaway_pattern_is_unknown(void **state)
{
    fi_context *context = *state;
    fi_cardset *set =
        set_from(context, "cards: [{name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab}]");
    fi_error error;
    assert_int_equal(
        fi_query_match(fi_query_parse(&context->arena, set, "/^(a+)+$/", FI_FACTS_ONLY, &error),
                       set->cards),
        FI_MAYBE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(terms_have_three_values),
                                       TEST(faults_say_what_is_wrong),
                                       TEST(a_runaway_pattern_is_unknown)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
