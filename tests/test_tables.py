"""Several lists as one game, and the deck rules of Invaders."""
import json

import pytest

from harness import check_schema


def table(sh, arguments, status):
    *lists, last = map(json.loads, sh(f"fi-validate --json --table {arguments}", status=status).stdout.splitlines())
    for report in lists:
        check_schema(report, "report")
    return check_schema(last, "table")["table"]


def codes(result):
    return [finding["code"] for finding in result["findings"]]


def decks(sh, mankind, invader):
    sh.write("m.txt", f"Format: invaders\nSide: Mankind\n{mankind} Made-up Soldier\nHeroes\n11 Made-up Hero\n")
    sh.write("i.txt", f"Format: invaders\n{invader} Kraken Warmachine\n")


@pytest.mark.parametrize("players, durability", [(2, None), (3, None), (4, 60), (5, None), (6, 90), (8, 120)])
def test_rivals(sh, players, durability):
    result = table(sh, "-f rivals" + " $ROOT/examples/legal.txt" * players, 0 if durability else 1)
    assert (result["base_durability"], codes(result)) == (durability, [] if durability else ["table-size"])


def test_the_lists_share_the_pool(sh):
    one = "$ROOT/examples/legal.txt"
    assert set(codes(table(sh, f"--pool {one} {one} {one}", 1))) == {"not-in-pool"}
    sh(f"grep -v '^[A-Z][a-z]*: ' {one} > one.txt; cat one.txt one.txt > two.txt")
    assert table(sh, f"--pool two.txt {one} {one}", 0)["verdict"] == "legal"


def test_a_table_is_no_better_than_its_lists(sh):
    assert table(sh, "$ROOT/examples/{legal,undecided}.txt", 3)["verdict"] == "undecided"
    assert table(sh, "$ROOT/examples/legal.txt absent.txt", 2)["verdict"] == "unreadable"


@pytest.mark.parametrize("size, marker, found", [
    (70, 10, []), (71, 11, []), (80, 11, []), (81, 12, []), (90, 12, []), (91, 12, ["beyond-the-rules"])])
def test_the_plot_marker(sh, size, marker, found):
    decks(sh, size, size)
    result = table(sh, "m.txt i.txt", 0)
    assert (result["plot_marker"], codes(result)) == (marker, found)


@pytest.mark.parametrize("sizes, arguments, status, marker, found", [
    ((70, 70), "m.txt i.txt --handicap mankind", 0, 9, []),
    ((70, 70), "m.txt i.txt --handicap invader", 0, 11, []),
    ((70, 70), "m.txt i.txt --handicap martian", 2, 10, ["bad-handicap"]),
    ((75, 75), "m.txt i.txt --handicap mankind", 1, 11, ["bad-handicap"]),
    ((70, 71), "m.txt i.txt", 1, None, ["unequal-sizes"]),
    ((69, 69), "m.txt i.txt", 1, None, []),
    ((70, 70), "m.txt m.txt", 1, 10, ["wrong-sides"]),
    ((70, 70), "m.txt", 1, None, ["table-size"]),
    ((70, 70), "m.txt $ROOT/examples/legal.txt", 1, None, ["mixed-formats"]),
])
def test_invaders_tables(sh, sizes, arguments, status, marker, found):
    decks(sh, *sizes)
    result = table(sh, arguments, status)
    assert (result["plot_marker"], codes(result)) == (marker, found)


@pytest.mark.parametrize("text, status, found", [
    ("Side: Mankind\n70 Made-up Soldier", 0, []),
    ("Side: Mankind\n69 Made-up Soldier\nHeroes of the Resistance:\n11 Made-up Hero", 1, ["too-few-cards"]),
    ("Side: Mankind\nHeroes\n11 Made-up Hero\nLocations\n70 Made-up Town", 0, []),
    ("Side: Mankind\n70 Made-up Soldier\n1 Kraken Warmachine", 1, ["faction-not-allowed"]),
    ("70 Kraken Warmachine\n1 Mako Combat Walker", 1, ["faction-not-allowed"]),
    ("Side: Mankind\n69 Made-up Soldier\nHero deck:\n3 Made-up Hero", 1, ["too-few-cards"]),
    ("Side: Mankind\n40 Made-up Soldier\nDeck total 40", 1, ["too-few-cards"]),
    ("70 Made-up Soldier", 3, ["unknown-side"]),
    ("Side: Martian\n70 Made-up Soldier", 2, ["unknown-side"]),
    ("Side: Invader\n70 Kraken Warmachin", 0, ["unknown-card"]),
])
def test_invaders_decks(sh, text, status, found):
    for command in ("fi-validate -f invaders --json",
                    "fi-fmt -f invaders --to csv | fi-validate --cards invaders --json"):
        assert codes(sh.json(command, "report", stdin=text, status=status)) == found


def test_the_facts_of_the_invaders_rulebook(sh):
    cards = [json.loads(line) for line in sh("fi-cards -f invaders --json").stdout.splitlines()]
    defenders = sh("fi-cards -f invaders --json type:defender | jq -r 'select(.type) | .name'").stdout.splitlines()
    assert defenders == ["'Mako' Combat Walker", "'Ramses'-class Submarine", "Refugees' Shanty Town",
                         "'Saladin'-class VTOL Aircraft"]
    assert {card["name"].split()[0]: card["figures"] for card in cards if card.get("figures")} == {
        "'Kraken'": {"discard": 1, "drain": 2, "power": 3}, "'Medusa'": {"power": 5}, "'Squid'": {"power": 2},
        "Nanobot": {"discard": 0, "drain": "", "power": ""}, "NORAD": {"discard": 5, "drain": ""},
        "Mount": {"tokens": 8},
        "'Ramses'-class": {"power": 1}, "Refugees'": {"power": 1}, "'Saladin'-class": {"power": 1}}
