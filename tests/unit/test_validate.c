#include "support.h"

#include <string.h>

#define KNOWN "rarity: standard, tags: []"

static const char cards[] =
    "cards:\n"
    "- {name: Well, faction: terran, type: structure, cost: '', income: T, " KNOWN "}\n"
    "- {name: Bank, faction: neutral, type: structure, cost: '', income: X, " KNOWN "}\n"
    "- {name: Rig, faction: terran, type: ship, cost: T, income: TT, " KNOWN "}\n"
    "- {name: Titan, faction: terran, type: ship, cost: TTT, income: '', " KNOWN "}\n"
    "- {name: Loop, faction: pirate, type: ship, cost: P, income: PP, " KNOWN "}\n"
    "- {name: Hire, faction: terran, type: action, cost: TX, income: '', " KNOWN "}\n"
    "- {name: Toll, faction: neutral, type: action, cost: XX, income: '', " KNOWN "}\n"
    "- {name: Gift, faction: terran, type: action, cost: '', income: T, " KNOWN "}\n"
    "- {name: Mint, faction: terran, type: action, cost: '', income: '', rarity: standard, tags: "
    "[effect_resources_generation]}\n"
    "- {name: Warp Gate, faction: invader, type: structure, cost: III, income: I, " KNOWN "}\n"
    "- {name: Fog, type: ship, cost: '', tags: []}\n"
    "- {name: Mist, faction: terran, type: action, cost: '', income: ''}\n";

/* The codes, in the order of their lines. */
static const char *codes_of(fi_context *context, const char *format_yaml, const char *text)
{
    const fi_format *format = format_from(context, set_from(context, cards), format_yaml);
    fi_report report = fi_validate(&context->arena, list_from(context, format, text), format, NULL);
    fi_names codes = {0};
    for (size_t i = 0; i < report.findings.count; i++)
        fi_names_add(&codes, &context->arena, fi_code_name(report.findings.items[i].code));
    return fi_names_join(&codes, &context->arena, " ");
}

static void costs_are_paid_by_resource(void **state)
{
    static const char *const cases[][2] = {
        {"Well\nRig\nTitan", ""},
        {"2 Well\n1 Titan", "unpayable-cost"},
        {"1 Well\n2 Loop", "unpayable-cost"},
        {"2 Well\n1 Hire\n1 Toll", ""},
        {"Well\nBank\nToll", ""},
        {"Well\nBank\nHire", "unpayable-cost"},
        {"Gift\nRig", "no-opener unpayable-cost"},
        {"Mint\nRig", ""},
        {"Well\nWarp Gate\nLoop", ""},
        {"Fog\nLoop", ""},
        {"Well\nMist\nLoop", ""},
        {"Rig\nSB: Well", "no-opener unpayable-cost"},
    };
    for (size_t i = 0; i < FI_COUNT(cases); i++)
        assert_string_equal(codes_of(*state, "{}", cases[i][0]), cases[i][1]);
}

static void each_rule_has_its_finding(void **state)
{
    static const char *const cases[][3] = {
        {"size: {max: 1}", "2 Well", "too-many-cards"},
        {"reserves: {max: 1}", "1 Well\nSB: 2 Rig", "too-many-reserves"},
        {"{}", "2 Well\nSB: 9 Well", ""},
        {"reserves: {share_copy_limit: true}", "2 Well\nSB: 1 Well", "too-many-copies"},
        {"copies: 1", "2 Fog", "too-many-copies"},
        {"copies: {pinnacle: 0}", "Fog", "unknown-fact"},
        {"banned: [rig]", "Well\nSB: Rig", "banned-card"},
        {"banned: [Nova]", "Well\nNova", "unmatched-rule unknown-card banned-card"},
        {"factions: {max: 1}", "Well\nBank", ""},
        {"factions: {max: 1}", "Fog", ""},
        {"factions: {max: 1}", "Well\nFog", "unknown-fact"},
        {"factions: {max: 1}", "Mint\nLoop", "too-many-factions"},
        {"factions: {allowed: [pirate]}", "Bank\nWell\nFog", "faction-not-allowed unknown-fact"},
        {"limits: [{cards: 'type:ship', max: 2}]", "1 Well\n2 Rig\n1 Titan", "limit-broken"},
        {"limits: [{cards: 'faction:terran', min: 2}]", "Well\nFog", "unknown-fact"},
        {"limits: [{cards: 'faction:terran', min: 3}]", "Well\nFog", "limit-broken"},
        {"limits: [{cards: 'faction:terran', min: 1, max: 2}]", "Well\nFog", ""},
        {"{unknown_cards: trust, limits: [{cards: 'type:ship', min: 1, max: 1}]}", "1 Well\n2 Nova",
         ""},
    };
    for (size_t i = 0; i < FI_COUNT(cases); i++)
        if (strcmp(codes_of(*state, cases[i][0], cases[i][1]), cases[i][2]) != 0)
            fail_msg("%s on %s gives %s", cases[i][0], cases[i][1],
                     codes_of(*state, cases[i][0], cases[i][1]));
}

static void a_tie_is_a_finding(void **state)
{
    fi_context *context = *state;
    const fi_format *format =
        format_from(context, set_from(context, "cards: [{name: Mark 3}, {name: 2 Mark}]"), "{}");
    assert_true(has_finding(&list_from(context, format, "2 Mark 3")->findings, FI_AMBIGUOUS_LINE));
    assert_true(fi_list_is_whole(list_from(context, format, "2x Mark 3"), false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(costs_are_paid_by_resource),
                                       TEST(each_rule_has_its_finding), TEST(a_tie_is_a_finding)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
