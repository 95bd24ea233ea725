"""fi-stats against enumeration, against a second reading of the rules, and against itself."""
import itertools
import json
import math
import random
from collections import Counter
from fractions import Fraction
from statistics import mean

import pytest
import yaml

from harness import ROOT, SANITIZED, check_schema
from stats_referee import Referee, can_pay, is_opener

DRILL = "fi-stats --cards $FIXTURES/stats/cards"
EIGHT_OPENERS = "5 Skiff\n3 Well\n6 Gunship\n4 Hulk\n12 Flare\n"


def stream(orders):
    return "---\n".join("".join(f"1 {name}\n" for name in order) for order in orders)


def many(sh, command, stdin):
    """Lines of JSON, of which only the first few are worth the time of a schema check."""
    replies = [json.loads(line) for line in sh(f"{command} --json", stdin=stdin).stdout.splitlines()]
    for reply in replies[:3]:
        check_schema(reply, "stats")
    return replies


def cards_of(sh, cards):
    return {card["name"]: card for card in map(json.loads, sh(f"fi-cards --cards {cards} --json").stdout.splitlines())}


def holds(estimate, exact, widths=1.0):
    """Whether the interval, stretched about its mean, holds the exact value."""
    below, above = estimate["mean"] - estimate["low"], estimate["high"] - estimate["mean"]
    return estimate["mean"] - widths * below - 1e-9 <= exact <= estimate["mean"] + widths * above + 1e-9


def test_eight_openers_in_thirty(sh):
    reply = sh.json(f"{DRILL} --json", "stats", stdin=EIGHT_OPENERS)
    assert reply["openers"] == 8
    assert {key: round(odds, 4) for key, odds in reply["opening"].items()} == {
        "first_hand": 0.8152, "with_one_redraw": 0.9785, "in_format": 1}


@pytest.mark.parametrize("turn, at_least", [(0, 1), (1, 2), (3, 3), (4, 0), (2, 6), (20, 2)])
def test_odds_agree_with_enumeration(sh, turn, at_least):
    shapes = [(size, ships) for size in (3, 6, 9, 12) for ships in range(size + 1)]
    lists = stream(["Skiff"] * ships + ["Flare"] * (size - ships) for size, ships in shapes)
    replies = many(sh, f"{DRILL} --odds type:ship --turn {turn} --at-least {at_least}", lists)
    assert len(replies) == len(shapes)
    for (size, ships), reply in zip(shapes, replies):
        places = list(itertools.combinations(range(size), ships))
        assert reply["odds"] == pytest.approx(mean(sum(at < 5 + turn for at in each) >= at_least for each in places))
        for key, seen in (("first_hand", 5), ("with_one_redraw", 10)):
            assert reply["opening"][key] == pytest.approx(mean(any(at < seen for at in each) for each in places))


@pytest.mark.parametrize("ships, others, turn, at_least",
                         [(3000, 6000, 2995, 1020), (9999, 9999, 1995, 1100), (2, 9999, 0, 2)])
def test_odds_are_exact_on_huge_lists(sh, ships, others, turn, at_least):
    seen = 5 + turn
    ways = sum(math.comb(ships, found) * math.comb(others, seen - found)
               for found in range(at_least, min(seen, at_least + 200) + 1))
    reply = sh.json(f"{DRILL} --json --odds skiff --turn {turn} --at-least {at_least}", "stats",
                    stdin=f"{ships} Skiff\n{others} Flare\n")
    assert reply["odds"] == pytest.approx(float(Fraction(ways, math.comb(ships + others, seen))), rel=1e-9)


def test_unknown_facts_give_the_odds_of_both_extremes(sh):
    def odds(lines, status):
        return sh.json(f"{DRILL} --json --odds type:ship --turn 2", "stats", stdin=lines + "20 Flare\n", status=status)
    unsure, fewest, most = odds("4 Skiff\n6 Rumour\n", 3), odds("4 Skiff\n6 Flare\n", 0), odds("10 Skiff\n", 0)
    assert (unsure["odds"], unsure["odds_at_most"]) == (fewest["odds"], most["odds"])
    assert (unsure["opening"], unsure["opening_at_most"]) == (fewest["opening"], most["opening"])
    assert (unsure["openers"], unsure["openers_at_most"], unsure["left_out"]) == (4, 10, 6)


def test_charts_count_what_the_cards_say(sh):
    cards = cards_of(sh, "practice")
    names = random.Random(1).choices(sorted(cards), k=200)
    reply = sh.json("fi-stats --cards practice --json", "stats", stdin=stream([names]))
    held = [cards[name] for name in names]
    for key, fact in (("types", "type"), ("factions", "faction"), ("rarities", "rarity")):
        assert +Counter(reply[key]) == Counter(card[fact] for card in held)
    assert +Counter(dict(enumerate(reply["curve"]))) == Counter(len(card["cost"]) for card in held)
    assert +Counter(reply["costs"]) == Counter("".join(card["cost"] for card in held))
    assert +Counter(reply["income"]) == Counter("".join(card["income"] for card in held))
    assert reply["roles"]["ship_answers"] == sum("effect_removal_ships" in card["tags"] for card in held) > 0
    assert (reply["openers"], reply["left_out"]) == (sum(map(is_opener, held)), 0)


@pytest.mark.parametrize("name, redraws, second", [("prepared", 99, False), ("competitive", 1, True)])
def test_random_games_keep_the_rules_and_the_policy(sh, name, redraws, second):
    cards, chance, orders = cards_of(sh, "practice"), random.Random(name), []
    for _ in range(250):
        factions = chance.sample(["terran", "invader", "organic", "pirate"], chance.randint(1, 3)) + ["neutral"]
        pool = [card for card in cards.values() if card["faction"] in factions]
        orders.append([card["name"] for card in chance.choices(pool, k=chance.randint(8, 32))])
    command = f"fi-stats --cards practice -f {name} --trace --no-shuffle {'--second' * second}"
    replies = many(sh, command, stream(orders))
    for order, reply in zip(orders, replies, strict=True):
        Referee(cards, order, redraws, second).check(reply["trace"])
    steps = [step for reply in replies for turn in reply["trace"]["turns"] for step in turn["deployed"]]
    assert {reply["trace"]["end"] for reply in replies} == {"won", "ran_out"}
    assert any(step["replaced"] for step in steps) and any("X" in step["paid"] for step in steps)


def test_simulation_agrees_with_playing_every_order(sh):
    sh.write("small.yaml", "name: small\nextends: prepared\nplay: {hand: 2, redraws: 1, base_durability: 9}\n")
    names = ["Skiff", "Well", "Hulk", "Gunship"] + ["Flare"] * 4
    orders = sorted(set(itertools.permutations(names)))
    games = [reply["trace"] for reply in many(sh, f"{DRILL} -f small.yaml --trace --no-shuffle", stream(orders))]
    won = [len(game["turns"]) for game in games if game["end"] == "won"]
    hulk = cards_of(sh, "$FIXTURES/stats/cards")["Hulk"]
    exact = {
        "won": len(won) / len(games),
        "ran_out": mean(game["end"] == "ran_out" for game in games),
        "win_turn": mean(won),
        "capped_win_turn": (sum(min(turn, 5) for turn in won) + 5 * (len(games) - len(won))) / len(games),
        "redraws": mean(len(game["redrawn"]) for game in games),
        "stalled_turns": mean(sum(turn["stalled"] for turn in game["turns"][:4]) for game in games),
    }
    result = sh.json(f"{DRILL} -f small.yaml --simulate --turns 4 --games 100000 --seed 1 --json", "stats",
                     stdin=stream([names]))["simulation"]
    assert 0 < exact["won"] < 1
    assert {key: holds(result[key], value, widths=2) for key, value in exact.items()} == dict.fromkeys(exact, True)
    third, incomes = result["by_turn"][2], [Counter(game["turns"][2]["income"]) for game in games]
    assert holds(third["income"], mean(sum(income.values()) for income in incomes), widths=2)
    assert third["income_by_resource"]["T"] == third["income"]
    assert holds(third["won"], sum(turn <= 3 for turn in won) / len(games), widths=2)
    assert holds(third["stalled"], mean(game["turns"][2]["stalled"] for game in games), widths=2)
    (payable,) = (card["payable"] for card in result["cards"] if card["name"] == "Hulk")
    assert holds(payable[2], mean(can_pay([hulk], income) for income in incomes), widths=2)


def test_exact_odds_are_within_the_interval_about_19_times_in_20(sh):
    sh.write("a.txt", EIGHT_OPENERS)
    runs = 20 if SANITIZED else 100
    done = sh(f"for seed in $(seq {runs}); do {DRILL} -f competitive --simulate --games 2000 --turns 1 --seed $seed"
              " --json a.txt; done")
    inside = [holds(reply["simulation"][figure], exact)
              for reply in map(json.loads, done.stdout.splitlines())
              for figure, exact in (("first_hand", reply["opening"]["first_hand"]),
                                    ("kept_hand", reply["opening"]["in_format"]),
                                    ("redraws", 1 - reply["opening"]["first_hand"]))]
    assert len(inside) == 3 * runs and 0.88 <= mean(inside) < 1


def test_a_seed_gives_one_game_to_hand_trace_and_simulation(sh):
    command = f"{DRILL} --hand --trace --simulate --games 1 --json"
    fresh = sh.json(command, "stats", stdin=EIGHT_OPENERS)
    assert sh.json(f"{command} --seed {fresh['seed']}", "stats", stdin=EIGHT_OPENERS) == fresh
    reordered = "".join(reversed(EIGHT_OPENERS.splitlines(keepends=True)))
    replies = [sh.json(f"{command} --seed {seed}", "stats", stdin=reordered) for seed in (fresh["seed"], 1, 2)]
    assert replies[0] == fresh and replies[1]["trace"] != replies[2]["trace"]
    for reply in replies[1:]:
        assert reply["hand"] == reply["trace"]["hand"]
        assert reply["simulation"]["win_turn"] == {"mean": len(reply["trace"]["turns"]), "low": 1, "high": 100}


def test_every_section_fits_the_schema_on_partial_sets(sh):
    reply = sh.json("fi-stats --json --odds pod --hand --trace --simulate --games 50 --lang fr", "stats",
                    stdin="9 Pod\n9 Mind\n2 Dart\n3 Hatch\n1 Ring Station\n")
    assert reply["simulation"]["left_out"] == 5
    assert [card["payable"] for card in reply["simulation"]["cards"] if card["name"] == "Hatch"] == [None]
    assert "Station en anneau" in [card["name"] for card in reply["simulation"]["cards"]]
    other_game = sh.json("fi-stats -f invaders --json --hand", "stats", stdin="70 Made-up Card\n")
    assert len(other_game["hand"]) == 5 and "opening" not in other_game


def test_the_largest_lists_need_little_memory(sh):
    sh.write("names.txt", "".join(f"9999 Made-up Card {number}\n" for number in range(30000)))
    limit = "" if SANITIZED else "ulimit -v 262144; "
    reply = sh.json(f"{limit}fi-stats --json --odds is:opener --turn 1000000 names.txt", "stats", status=3)
    assert (reply["left_out"], reply["odds"], reply["odds_at_most"]) == (299970000, 0, 1)
    assert "limit of 10000" in sh(f"{limit}fi-stats -q --simulate names.txt", status=2).stderr


def test_bundled_traits_fit_their_schema_and_name_tags_that_cards_have(sh):
    traits = check_schema(yaml.safe_load((ROOT / "cards/games/future-invaders/traits.yaml").read_text()), "traits")
    known = {tag for card in cards_of(sh, "future-invaders").values() for tag in card.get("tags", [])}
    assert set() < {tag for role in traits["roles"] for tag in role["tags"]} <= known
