"""Records with their draws, fields, fair costs and ratings. Few games are played, so the effects are large."""
import csv
import re

import pytest

from harness import BUILD, ROOT, SANITIZED
from test_tune import BUILT, action, own_set, write_set


def ship(name, cost, weapons, durability):
    return {"name": name, "type": "ship", "cost": cost, "income": "T", "weapons": weapons, "durability": durability,
            "text": ""}


def endless_list(sh):
    """Free cards that draw one another, and nothing to win with."""
    own_set(sh, *(action(f"Echo {letter}", "", "Draw a card.") for letter in "abcdefghijklmno"))
    sh.write("endless.txt", "".join(f"2 Echo {letter}\n" for letter in "abcdefghijklmno"))


@pytest.mark.parametrize("bot", ["learned", "search"])
def test_cards_that_draw_each_other_hold_no_bot_for_ever(sh, bot):
    endless_list(sh)
    result = sh.json(f"fi-duel endless.txt start.txt --bots {bot},learned -n 4 --seed 1 --json", "matchup")
    assert result["seats"][1]["wins"] == 4


def test_draws_at_the_limit_are_shown_wherever_wins_are(sh):
    own_set(sh)
    sh.write("own/set.yaml", re.sub(r'"weapons": \d', '"weapons": 0', sh.read("own/set.yaml")))
    sh("mkdir field; sed 's/^2/400/' start.txt | tee a.txt field/b.txt field/c.txt")
    result = sh.json("fi-duel a.txt field/b.txt -n 4 --seed 1 --json", "matchup")
    assert (result["draws"], result["at_limit"], result["seats"][0]["losses"]) == (4, 4, 0)
    for mode in ("a.txt field/b.txt", "a.txt --against field", "--matrix field"):
        text = " ".join(sh(f"fi-duel {mode} -n 4 --seed 1").stdout.split())
        assert "100" in text and "reached the limit of 200 rounds" in text
        row = next(csv.DictReader(sh(f"fi-duel {mode} -n 4 --seed 1 --csv").stdout.splitlines()))
        assert (row["wins"], row["draws"], row["losses"]) == ("0", "4", "0")


def test_the_learned_bot_beats_rules_on_a_set_that_it_never_saw(sh):
    sh.env["FI_CARDS"] = write_set(sh.folder / "unseen", "unseen")
    lists = sh("ls $FIXTURES/built-unseen/*-midrange.txt").stdout.split()
    wins = [sh.json(f"fi-duel {path} {path} --bots learned,rules -n 500 --seed 1 --json", "matchup")["seats"][0]["wins"]
            for path in lists]
    assert sum(wins) > 0.54 * 500 * len(lists) > 0


def test_the_learned_bot_holds_its_own_on_cards_of_other_styles(sh):
    """Plain cards make long games, and one real card's drawback is larger than any that it was trained on."""
    real = "--cards future-invaders $ROOT/examples/real.txt $ROOT/examples/real.txt"
    own_set(sh)
    for lists, least in (("start.txt start.txt", 0.55), (real, 0.42)):
        result = sh.json(f"fi-duel {lists} --bots learned,rules -n 600 --seed 1 --json", "matchup")
        assert result["seats"][0]["wins"] > least * 600


@pytest.mark.parametrize("options, seats, least", [("--bots learned,rules,rules,rules", 4, 0.3),
                                                   ("-f rivals --bots learned,rules,learned,rules", 4, 0.55)])
def test_the_learned_bot_wins_more_than_its_share_at_a_larger_table(sh, options, seats, least):
    result = sh.json(f"fi-duel --cards practice {options} -n 400 --seed 1 --json" +
                     f" {BUILT}/terran-aggro.txt" * seats,
                     "matchup")
    assert result["seats"][0]["wins"] > least * 400


def test_planted_cards_are_the_outliers_and_get_a_fairer_cost(sh):
    sh.env["FI_CARDS"] = "practice"
    sh.write("planted.csv", "Name,Faction,Type,Rarity,Cost,Income,Weapons,Durability,Text\n"
             "Planted Bargain,terran,ship,standard,T,T,6,18,-\n"
             "Planted Swindle,terran,ship,standard,TTTTTT,T,3,9,-\n"
             "Planted Middle,terran,ship,standard,TT,T,3,11,-\n"
             "Planted Riddle,terran,action,standard,T,-,,,Do what no phrase knows.\n")
    balance = "fi-duel --with planted.csv --balance --seed 1"
    done = sh(f"{balance} -n 1500 --json planted")
    assert "not measured" in done.stderr and "Riddle" in done.stderr
    bargain, swindle, middle = sh.json_lines("cat", "balance", stdin=done.stdout)
    assert (bargain["name"], swindle["name"]) == ("Planted Bargain", "Planted Swindle")
    assert bargain["gain"]["low"] > 0 and bargain["fair_cost"] >= 3
    assert swindle["gain"]["high"] < 0 and swindle["fair_cost"] <= 3
    assert abs(middle["fair_cost"] - 2) <= 1
    assert re.search(r"Bargain +1 +\d+ +\+.*│█", sh(f"{balance} -n 200 bargain").stdout)
    sh(f"{balance} riddle", status=3)


def test_a_broken_card_hides_neither_its_own_gain_nor_anothers(sh):
    head = "Name,Faction,Type,Rarity,Cost,Income,Weapons,Durability,Text\nZz Big,terran,ship,standard,TT,T,8,20,-\n"
    sh.write("one.csv", head)
    sh.write("two.csv", head + "Zz Nuke,terran,action,standard,T,-,,,Deal 999 to an enemy base.\n")
    alone, both = ({card["name"]: card["gain"]["mean"] for card in sh.json_lines(
        f"fi-duel --cards practice --with {name}.csv --balance -n 600 --seed 1 --json zz", "balance")}
        for name in ("one", "two"))
    assert both["Zz Nuke"] > both["Zz Big"] == pytest.approx(alone["Zz Big"], abs=0.02) and both["Zz Big"] > 0.04


@pytest.mark.parametrize("command, line, words", [
    ("fi-duel a.txt", "# Share of the field: 0.8", "b.txt:1: a share is from 0% to 100%"),
    ("fi-build --suggest a.txt", "# Share of the field: 150%", "b.txt:1: a share is from 0% to 100%"),
    ("fi-build --suggest a.txt", "1 Ion Lancr", 'did you mean "Ion Lancer"'),
])
def test_a_slip_in_an_opponent_is_told(sh, command, line, words):
    sh(f"cp {BUILT}/terran-aggro.txt a.txt; (echo '{line}'; grep '^[0-9]' a.txt) >b.txt")
    assert words in sh(f"{command} --cards practice --against b.txt -n 100", status=2).stderr


def test_a_field_is_legal_lists_whose_shares_add_up(sh):
    sh.env["FI_CARDS"] = "practice"
    lists = sh.json_lines("fi-build --field meta -n 40000 --seed 1 --json", "field")
    assert sum(entry["share"] for entry in lists) == pytest.approx(1) and len(lists) > 1
    assert sorted(sh("ls meta/*").stdout.split()) == sorted(entry["file"] for entry in lists)
    sh("fi-validate meta")
    assert "new or empty folder" in sh("fi-build --field meta", status=2).stderr


def test_opponents_are_met_in_their_shares(sh):
    sh.env["FI_CARDS"] = "practice"
    rates = []
    for weak, strong in ((99.5, 0.5), (1, 99)):
        sh(f"mkdir -p f; (cat $ROOT/examples/practice.txt; echo '# Share of the field: {weak}%') >f/weak.txt")
        sh(f"(cat {BUILT}/pirate-aggro.txt; echo '# Share of the field: {strong}%') >f/strong.txt")
        mine = f"{BUILT}/terran-aggro.txt --against f --seed 1"
        tuned = sh(f"fi-build --tune {mine} -n 2000").stderr
        rates.append((float(re.search(r"wins ([\d.]+)%.*shares", sh(f"fi-duel {mine} -n 200").stdout)[1]),
                      float(re.search(r"wins ([\d.]+)%", tuned)[1])))
    assert min(rates[0]) > max(rates[1]) + 20


def test_cards_are_sorted_by_their_ratings(sh):
    own_set(sh, ship("Bargain", "", 9, 24), action("Blank", "", ""), action("Flood", "", "Draw 40."))
    cards = sh.json_lines("fi-cards --sort -rating --json", "card")
    assert [card["rating"] for card in cards] == sorted((card["rating"] for card in cards), reverse=True)
    assert (cards[0]["name"], cards[-1]["name"]) == ("Bargain", "Blank")
    assert next(card["rating"] for card in cards if card["name"] == "Flood") < 500
    assert "Rating" in sh("fi-cards --rating").stdout and "of 1000" in sh("fi-cards bargain").stdout


@pytest.mark.skipif(SANITIZED, reason="the tools of `make weights` leave their memory to the exit")
def test_the_trainer_writes_a_row_for_each_row_of_the_bot(sh):
    fitted = sh(f"{BUILD}/tests/train 2 practice").stdout
    kept = (ROOT / "lib/play/bots/fitted.inc").read_text()
    assert fitted != kept and re.sub(r"[-+.\de]+F", "", fitted) == re.sub(r"[-+.\de]+F", "", kept)
