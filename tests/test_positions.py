"""The rules, the rulings and the cards, each as a position with its outcome."""
import json
import re

import pytest
import yaml

from harness import ROOT, check_schema

FOLDER = ROOT / "tests" / "positions"
GAME = ROOT / "cards" / "games" / "future-invaders"
RULINGS = sorted((ROOT / "examples" / "rulings").glob("*.yaml"))
CONDUCT = {"marked-cards", "outdated-tracker", "no-chance-to-react", "forgotten-effect", "handling-cards"}
NOT_PLAY = {"arsenal", "card-layout", "architect", "fair-play", "disputes", "credits"}


def positions():
    for path in RULINGS:
        yield pytest.param(path.parent, yaml.safe_load(path.read_text()), id=path.stem)
    for path in sorted(FOLDER.glob("*.yaml")):
        for text in re.split(r"^--- # ", path.read_text(), flags=re.M)[1:]:
            title, rest = text.split("\n", 1)
            yield pytest.param(FOLDER, yaml.safe_load(rest), id=f"{path.stem}: {title}")


def entries(name):
    return {entry["id"] for entry in yaml.safe_load((GAME / name).read_text())["entries"]}


@pytest.mark.parametrize("folder, position", positions())
def test_a_position_comes_out_as_expected_and_reads_back(sh, folder, position):
    check_schema(position, "position")
    cards = str(folder / position["cards"]) if "/" in position["cards"] else position["cards"]
    assert position["expect"]
    sh.write("a.json", json.dumps(position | {"cards": cards}))
    after = sh.json("fi-duel --position a.json --json", "position")
    after.pop("illegal", None)
    sh.write("b.json", json.dumps(after | {"cards": cards}))
    assert sh.json("fi-duel --position b.json --json", "position") | {"unplayed": 0} == after | {"unplayed": 0}


def test_every_ruling_and_rule_of_play_has_a_position():
    linked = {yaml.safe_load(path.read_text())["ruling"] for path in RULINGS}
    assert linked == {path.stem for path in RULINGS} == entries("rulings.yaml") - CONDUCT and len(linked) == 34
    pinned = set(re.findall(r"^ruling: (\S+)", (FOLDER / "rulebook.yaml").read_text(), flags=re.M))
    assert pinned == entries("rules.yaml") - NOT_PLAY


def test_a_ruling_names_its_entry(sh):
    assert "fi-rules all-bases-fall" in sh("fi-duel --position $ROOT/examples/rulings/all-bases-fall.yaml").stdout


def test_the_rulings_real_cards_are_real_and_the_others_say_so(sh):
    real = {card["name"]: card for card in sh.json_lines("fi-cards --json", "card")}
    for card in sh.json_lines("fi-cards --json --cards $ROOT/examples/rulings/cards", "card"):
        if not card["name"].startswith("Stand-in "):
            assert card | {"sources": 0} == {key: real[card["name"]][key] for key in card} | {"sources": 0}


EXAMPLE = """version: 1
round: 3
seats:
- {resources: TT, hand: [Diesel Gambit, Drone], arsenal: [Drone], scrap: [Diesel Skiff], ships: [Iron Sentinel]}
- {base: 12, arsenal: [Drone], ships: [null, null, Smoke Lancer, null]}
"""


def test_each_legal_move_is_accepted(sh):
    sh.write("a.yaml", EXAMPLE)
    legal = sh.json("fi-duel --cards practice --position a.yaml --json", "position")["legal"]
    assert {move["do"] for move in legal} >= {"end", "draw", "attack", "use", "recycle"}
    for move in legal:
        sh("fi-duel --cards practice --position -", stdin=f"{EXAMPLE}moves: [{json.dumps(move)}]")


@pytest.mark.parametrize("more, status, message", [
    ("expect: {seats: [{}, {base: 11}]}", 1, 'a.yaml:6: "base" is 12, which is not what was expected'),
    ("expect: {illegal: {move: 1}}", 1, 'a.yaml:6: "illegal" is not there'),
    ("moves:\n- {seat: 1, do: attack, lane: 2}", 1, "a.yaml:7: move 1 is illegal: seat 1 has no ship in lane 2"),
    ("moves:\n- {seat: 1, do: attack}", 2, 'a.yaml:7: this move needs "lane"'),
    ("moves:\n- {seat: 3, do: end}", 2, "a.yaml:7: "),
    ("moves:\n- {seat: 1, do: use, card: Diesel Gambitt}", 2, 'did you mean "Diesel Gambit"?'),
    ("- {ships: [Diesel Gambit]}", 2, 'a.yaml:6: "Diesel Gambit" is not a ship'),
    ("- {scrap: [Diesel Gambit]}", 2, "never in a scrap pile"),
    ("- {ships: [Drone, Drone, Drone, Drone, Drone]}", 2, "a row has 4 slots, not 5"),
    ("- {resources: Q}", 2, "a.yaml:6: resources are"),
    ("format: rivals", 2, "rivals takes at least 4 players, not 2"),
    ("activ: 2", 2, 'did you mean "active"'),
])
def test_a_fault_is_named_with_its_line(sh, more, status, message):
    sh.write("a.yaml", EXAMPLE + more)
    assert message in sh("fi-duel --cards practice --position a.yaml", status=status).stderr


def test_a_card_with_an_unknown_figure_is_undecided(sh):
    done = sh("fi-duel --position -", stdin="seats: [{hand: [Scout]}, {}]", status=3)
    assert '"Scout" cannot be played: it has unknown income, weapons, durability' in done.stderr
