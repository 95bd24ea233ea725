"""fi-swap against a model of the rules, and its plans, replies and usage errors."""
import json
import random
import shlex
from collections import Counter

import pytest

from harness import FIXTURES, ROOT, check_schema

SWAP = "fi-swap --cards practice"
LIST = FIXTURES / "lists" / "reserves.txt"


def as_text(main, reserves=()):
    def lines(cards):
        return "".join(f"{count}x {name}\n" for name, count in Counter(cards).items())
    return lines(main) + (f"Reserves:\n{lines(reserves)}" if reserves else "")


def counted(cards):
    return Counter({card["name"]: card["count"] for card in cards})


def codes(reply):
    return {finding["code"] for finding in reply["findings"] if finding["severity"] == "error"}


def reasons(main, stock, after, result):
    entering, leaving = after - main, main - after
    broken = {"uneven-swap": entering.total() != leaving.total(),
              "too-many-swaps": max(entering.total(), leaving.total()) > 10,
              "not-in-pool": stock is not None and entering - stock,
              "not-defeated": result != "lost" and after != main,
              "too-many-copies": max(after.values()) > 2,
              "too-few-cards": after.total() < 30}
    return {code for code, is_broken in broken.items() if is_broken}


@pytest.mark.parametrize("source", ["any", "reserves", "collection"])
def test_swaps_conserve_cards_and_the_audit_agrees(sh, source):
    names = sh("fi-cards --cards practice --json rarity:standard | jq -r .name").stdout.splitlines()[:40]
    dice, seen = random.Random(source), Counter()
    for _ in range(40):
        cards = dice.sample(names * 2, 46)
        main, stock = Counter(cards[:30]), None if source == "any" else Counter(cards[30:])
        size, result = dice.randint(1, 14), dice.choice(["lost"] * 8 + ["won", "drawn"])
        leaving = cards[:size]
        entering = cards[30:29 + size] + dice.choice([cards[-1:]] * 4 + [[], cards[:1], [dice.choice(names)]])
        after = main - Counter(leaving) + Counter(entering)
        sh.write("before.txt", as_text(main, stock if source == "reserves" else ()))
        sh.write("after.txt", as_text(after))
        sh.write("own.txt", as_text(stock))
        terms = f"--json --result {result}" + " --collection own.txt" * (source == "collection")
        moves = shlex.join([f"--out={name}" for name in leaving] + [f"--in={name}" for name in entering])
        expected = reasons(main, stock, after, result)
        made = sh.json(f"{SWAP} before.txt {terms} {moves}", "swap", status=int(bool(expected)))
        audited = sh.json(f"{SWAP} --check before.txt after.txt {terms}", "swap", status=int(bool(expected)))
        assert codes(made) == codes(audited) == expected
        assert (counted(made["out"]), counted(made["in"])) == (main - after, after - main)
        assert (made["out"], made["in"], made["source"]) == (audited["out"], audited["in"], source)
        assert ("list" in made) == (not expected)
        if not expected:
            assert counted(made["list"]["cards"]) == after
            assert counted(made["list"]["reserves"]) == (main + stock - after if source == "reserves" else {})
        seen[bool(expected)] += 1
    assert min(seen[True], seen[False]) >= 8


def test_the_effect_on_openers_and_curve(sh):
    sh.write("a.txt", "2 Charter Lancer\n1 Belt Gambit\n1 Belt Skiff\n2 Cinder Spire\n")
    sh.write("small.yaml", "name: small\nextends: prepared\nsize: {min: 6}\nplay: {hand: 2}\n")
    reply = sh.json(f"{SWAP} -f small.yaml a.txt --json --out '2 Charter Lancer' --in '2 Belt Foundry'", "swap")
    before, after = reply["before"], reply["after"]
    assert (before["openers"], before["curve"], after["openers"], after["curve"]) == (2, [3, 1, 2], 0, [1, 1, 2, 2])
    assert before["opening_chance"]["low"] == pytest.approx(1 - 4 / 6 * 3 / 5)
    assert (after["opening_chance"]["high"], after["mean_cost"]) == (0, pytest.approx(11 / 6))
    assert "no-opener" in [finding["code"] for finding in reply["new_warnings"]]


def test_unknown_facts_are_bounds_and_never_zero(sh):
    done = sh(f"fi-swap {ROOT}/examples/legal.txt --out Pod --in 'Orbital Cannon'")
    assert "% to " in done.stderr and "of unknown cost" in done.stderr


PLANS = [
    "version: 1\nplans:\n  Rush:\n    out: [2 Drone]\n    in: [Hook Corvette, 1 Hook Foundry]\n",
    "Rush:\n  out: Drone x2\n  in:\n  - Hook Corvette\n  - hook foundry (1)\n",
    "version: 1\nRush:\n  out: {Drone: 2}\n  in: [{Hook Corvette: 1}, {name: Hook Foundry}]\n",
    "- name: Rush\n  out: [Drone, Drone]\n  in: |\n    1 Hook Corvette  # fast\n\n    # slow\n    1 Hook Foundry\n",
    '{"plans": [{"name": "Rush", "out": [{"name": "Drone", "count": 2}], "in": ["Hook Corvette", "Hook Foundry"]}]}',
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("plans", PLANS)
def test_plans_in_every_shape(sh, plans, encoding):
    sh.write("plans.yaml", plans.replace("\n", "\r\n").encode(encoding))
    reply = sh.json(f"{SWAP} {LIST} --plans plans.yaml --check --json", "swap")
    assert (reply["plan"], counted(reply["out"])) == ("Rush", {"Drone": 2})
    assert counted(reply["in"]) == {"Hook Corvette": 1, "Hook Foundry": 1}


def test_plans_fit_their_schema(sh):
    plans = check_schema(json.loads(PLANS[-1]), "plans")
    sh.write("plans.json", json.dumps(plans))
    assert sh.json(f"{SWAP} {LIST} --plans plans.json --plan rush --json", "swap")["plan"] == "Rush"


@pytest.mark.parametrize("plans, message", [
    ("", "no plans here"),
    ("version: 1\n", "no plans here"),
    ("version: 2\nplans: {a: {}}\n", "plans.yaml:1: this file is version 2"),
    ("a: {outt: Drone}\n", 'plans.yaml:1: unknown key "outt"; did you mean "out"?'),
    ("a: {}\nA!: {}\n", 'plans.yaml:2: the plan "A!" is given twice, first on line 1'),
    ("- out: Drone\n", "plans.yaml:1: a plan needs a name"),
    ("a:\n  out: [0 Drone]\n", "plans.yaml:2: "),
    ("a:\n  out: {Drone: 10000}\n", "from 1 to 9999"),
    ("a:\n  out: [[Drone]]\n", "plans.yaml:2: expected text"),
    ("a: 2 Drone\n", "must be keys with values"),
])
def test_a_fault_in_the_plans_is_named(sh, plans, message):
    sh.write("plans.yaml", plans)
    assert message in sh(f"{SWAP} {LIST} --plans plans.yaml --check", status=2).stderr


@pytest.mark.parametrize("arguments, message", [
    ("a.txt", "say what to swap"),
    ("a.txt --out 2 Drone", "quote a card with its count"),
    ("a.txt --out '-1 Drone'", "--out: "),
    ("a.txt --out ''", "--out: "),
    ("-i --out Drone", "needs the name of a list's file"),
    ("/dev/null --out Drone", "has no cards"),
    ("a.txt --out Drone --limit 3", "prepared sets its own"),
    ("a.txt --out Drone --force", "--force needs"),
    ("a.txt --undo --out Drone", "do not go together"),
    ("a.txt --seat 1", "--seat needs --draft"),
    ("a.txt --out Drone --collection a.txt --collection a.txt", "once a player"),
    ("a.txt --out Drone --json -o ./a.txt", "would replace a.txt"),
    ("--draft a.txt --seat 1 -o a.txt", "would replace a.txt"),
    ("--draft a.txt --seat 1 -i a.txt", "is the draft"),
    ("--out Drone --collection -", "read only once"),
    ("--check --table x y z w --collection a.txt --collection /dev/null -o a.txt", "would replace a.txt"),
    ("--check --table x y z w --collection /dev/null --collection a.txt -o a.txt", "would replace a.txt"),
    ("--check a.txt", "one after each"),
    ("--check --table a.txt a.txt a.txt", "a pair of lists"),
    ("--check --table -f rivals a.txt a.txt a.txt a.txt", "rivals needs 4"),
    ("--check -f invaders a.txt a.txt --limit 3 --limit 4", "once a step"),
])
def test_usage_errors(sh, arguments, message):
    sh.write("a.txt", LIST.read_text())
    assert message in sh(f"{SWAP} {arguments}", status=2).stderr


def test_a_swap_of_thousands_of_names(sh):
    def cards(word):
        return [f"{word} number {index}z" for index in range(3000)]
    sh.write("a.txt", "Format: invaders\nSide: Mankind\n" + as_text(cards("Old"), cards("New")))
    sh.write("plans.json", json.dumps({"all": {"out": cards("Old"), "in": cards("New")}}))
    sh("fi-swap -q a.txt --plans plans.json --plan all -o b.txt && fi-swap --check a.txt b.txt")
    assert sh.read("b.txt").partition("Reserves")[0].count("New number") == 3000


@pytest.mark.parametrize("swap", ["--out 'hangar 18' --in '7 Samurai' --out 'Hangar (2)' --in '2 Area 51'",
                                  "--plans plans.yaml --plan a"])
def test_a_number_in_an_owned_name_is_no_count(sh, swap):
    sh.write("a.txt", "Format: invaders\nSide: Mankind\n" + as_text({"Hangar 18": 60, "Hangar": 8, "Hangar 2": 2}))
    sh.write("own.txt", as_text({"7 Samurai": 1, "Area 51": 2}))
    sh.write("plans.yaml", "a: {out: [Hangar 18, Hangar (2)], in: [7 Samurai, Area 51, Area 51]}")
    reply = sh.json(f"fi-swap a.txt --collection own.txt --json {swap}", "swap")
    assert counted(reply["out"]) == {"Hangar 18": 1, "Hangar": 2}
    assert counted(reply["in"]) == {"7 Samurai": 1, "Area 51": 2}


def test_output_over_the_list_can_be_undone(sh):
    sh.write("a.txt", LIST.read_text())
    assert sh(f"{SWAP} a.txt -o ./a.txt --out Drone --in 'Hook Corvette'").stdout == ""
    assert sh.read("a.txt") != LIST.read_text()
    sh(f"{SWAP} --undo a.txt && cmp a.txt {LIST}")


def test_other_commands_read_the_list_in_a_reply(sh):
    swap = f"{SWAP} {LIST} --out Drone --in 'Hook Corvette' --json"
    report = json.loads(sh(f"{swap} | fi-validate --cards practice --json").stdout)
    assert (report["fingerprint"], report["verdict"]) == (sh.json(swap, "swap")["after"]["fingerprint"], "legal")


def test_the_games_of_a_stream_are_told_apart(sh):
    sh(f"{SWAP} {LIST} --out Drone --in 'Hook Corvette' -o b.txt")
    audit = sh(f"fi-fmt --cards practice --json {LIST} b.txt | {SWAP} --check").stdout
    assert audit.startswith("after game 1 (lost), -:1 -> -:2: allowed: 1 card")


def test_heroes_are_not_swapped(sh):
    done = sh("fi-swap $ROOT/examples/mankind.txt --out 'Example Pilot' --in 'Example Saboteurs'", status=1)
    assert "Heroes take no part in a swap [not-in-arsenal]" in done.stderr


def test_a_refusal_leaves_out_the_warnings_of_the_list_that_is_not_made(sh):
    sh.write("a.txt", "2 Charter Lancer\n1 Belt Gambit\n1 Belt Skiff\n2 Cinder Spire\n")
    said = sh(f"{SWAP} a.txt --out '2 Charter Lancer' --in '2 Belt Foundry'", status=1).stderr
    assert "[too-few-cards]" in said and "warning" not in said
