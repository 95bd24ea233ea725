"""Queries wherever they are taken, and the view of an arsenal against the other commands."""
import csv
import io

import pytest

from harness import ROOT

QUERY = "f:terran,pirate revenus:T armes>cost -is:rare"


@pytest.fixture
def practice(sh):
    sh.env["FI_CARDS"] = "practice"
    return sh.json_lines("fi-cards --json", "card")


def fits(card):
    return (card["faction"] in ("terran", "pirate") and "T" in card["income"]
            and card.get("weapons", -1) > len(card["cost"]) and card["rarity"] == "standard")


def test_every_command_takes_the_same_query(sh, practice):
    wanted = {card["name"] for card in practice if fits(card)}
    assert {card["name"] for card in sh.json_lines(f"fi-cards --json '{QUERY}'", "card")} == wanted
    sh("fi-cards --list > all.txt")
    assert sh.json(f"fi-stats --json --odds '{QUERY}' all.txt", "stats")["matches"] == len(wanted) > 5
    sh("fi-draft new d --players Ann,Bo --pool all.txt --seed 1")
    offer = set(sh("fi-draft show d --json | jq -r '.choices[].name'").stdout.splitlines())
    assert set(sh(f"fi-draft show d '{QUERY}' --json | jq -r '.choices[].name'").stdout.splitlines()) == wanted & offer
    assert wanted & offer


def test_a_format_and_a_draft_limit_a_role(sh, practice):
    sh.write("f.yaml", "extends: prepared\nlimits: [{cards: 'role:draw', max: 1}]\n")
    assert "role:draw" in sh("fi-validate -f f.yaml $ROOT/examples/practice.txt", status=1).stdout
    sh("sed -i 's/max: 1/max: 2/' f.yaml; fi-validate -f f.yaml $ROOT/examples/practice.txt")
    sh("fi-draft new d --players Ann,Bo -f f.yaml --seed 1 && fi-draft verify d")


def test_a_broken_traits_file_stops_only_a_query_for_a_role(sh):
    sh("mkdir s; cp $ROOT/cards/games/future-invaders/game.yaml s")
    sh.write("s/set.yaml", "game: own\ncards: [{name: Tug, type: ship}]\n")
    sh.write("s/traits.yaml", "roles: [{id: draw}]\n")
    sh("fi-cards --cards s t:ship")
    assert "traits.yaml:1: a role needs" in sh("fi-cards --cards s role:draw", status=2).stderr


@pytest.mark.parametrize("name", ["legal.txt", "undecided.txt", "mankind.txt", "entries/chat.txt", "entries/form.xlsx"])
def test_the_view_has_the_counts_of_the_charts(sh, name):
    query = "t:defender" if name == "mankind.txt" else "t:ship,action"
    views = sh.json_lines(f"fi-cards --json --in $ROOT/examples/{name} {query}", "overview")
    studies = sh.json_lines(f"fi-stats --json --odds {query} $ROOT/examples/{name}", "stats", status=None)
    for view, study in zip(views, studies, strict=True):
        keys = ["name", "size", "reserves", "matches", "matches_at_most"]
        assert [view[key] for key in keys] == [study[key] for key in keys]
        assert view["groups"]
        for group in view["groups"]:
            assert group["count"] == sum(line["count"] for line in group["cards"])
            assert group["zone"] != "main" or group["count"] == study["types"][group["type"]]


@pytest.mark.parametrize("name", ["real", "undecided", "mankind", "practice"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_view_fits_80_columns_and_its_csv_is_a_list(sh, name, language):
    sh.env["FI_CARDS"] = "practice" if name == "practice" else ""
    path = ROOT / "examples" / f"{name}.txt"
    assert max(map(len, sh(f"fi-cards --lang {language} --in {path}").stdout.splitlines())) < 80
    sh(f"fi-cards --lang {language} --in {path} -o a.csv; fi-diff {path} a.csv")
    assert sh("fi-fmt a.csv").stderr == ""
    before, after = (sh.json(f"fi-fmt --json {file}", "arsenal") for file in [path, "a.csv"])
    assert [before.get(key) for key in ["name", "player", "side"]] == [
        after.get(key) for key in ["name", "player", "side"]]


def test_csv_has_the_facts_of_json(sh, practice):
    rows = list(csv.DictReader(io.StringIO(sh("fi-cards --csv").stdout)))
    for row, card in zip(rows, practice, strict=True):
        assert [row["name"], row["cost"], int(row["cost_units"]), row["weapons"], row["text"]] == [
            card["name"], card["cost"], len(card["cost"]), str(card.get("weapons", "")),
            card["text"].replace("<b>", "").replace("</b>", "").replace("<i>", "").replace("</i>", "")]
