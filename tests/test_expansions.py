"""--with and extends. Every card and fact that these files give is made up."""
import json
import shutil

import pytest

from harness import ROOT, check_schema

EXAMPLE = ROOT / "examples" / "deep-space"
NAMES = [line.split(",")[0] for line in (EXAMPLE / "cards.csv").read_text().splitlines()[1:]]
PRACTICE = ROOT / "examples" / "practice.txt"
MINE = "--cards practice --with mine.csv"
COMMANDS = sorted(path.name for path in (ROOT / "cmd").glob("fi-*"))
BARGE = {"card": "Diesel Barge", "fact": "weapons", "from": "1", "to": "4"}
TOLD = [{"name": "mine", "file": "mine.csv", "added": 12, "filled": 0, "changes": [BARGE]}]


@pytest.fixture
def mine(sh):
    """The example's twelve cards and one change, in mine.csv, and a list with all of them."""
    sh.write("mine.csv", (EXAMPLE / "cards.csv").read_text() + "Diesel Barge,,,,,,4,,,,,,\n")
    shutil.copytree(EXAMPLE / "art", sh.folder / "art")
    shutil.copy(EXAMPLE / "list.txt", sh.folder)
    return sh


def card(sh, options, name):
    return next(card for card in sh.json_lines(f"fi-cards --json {options}", "card") if card["name"] == name)


def codes(report):
    return [finding["code"] for finding in report["findings"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_with_goes_wherever_cards_does(sh, command):
    has_subcommands = "\nCommands" in sh(f"{command} --help").stdout
    for subcommand in sh(f"{command} --complete ''").stdout.split() if has_subcommands else [""]:
        options = sh(f"{command} --complete {subcommand} --").stdout.split()
        assert ("--with" in options) == ("--cards" in options)


@pytest.mark.parametrize("command, schema", [
    ("fi-validate list.txt", "report"), ("fi-stats list.txt", "stats"), ("fi-cards --in list.txt", "overview"),
    (f"fi-duel list.txt {PRACTICE} --games 10", "matchup"), ("fi-build --suggest -n 100 list.txt", "suggestions"),
    ("fi-draft simulate --runs 1", "draft-simulate"), ("fi-draft new a.draft --players 2", "draft-status"),
    ("fi-event new a.event", "event-reply")])
def test_reports_tell_of_the_expansion(mine, command, schema):
    assert mine.json(f"{command} {MINE} --json", schema)["expansions"] == TOLD
    done = mine(f"rm -f a.*; {command} {MINE}")
    assert 'mine.csv changes "Diesel Barge": weapons from 1 to 4' in done.stderr
    if "suggest" not in command:
        assert "mine.csv adds 12 cards, changes 1 card" in " ".join(done.stdout.split())


def test_the_other_commands_know_its_cards(mine):
    assert "1 Void Kraken" in mine(f"echo 1 void kraken | fi-fmt {MINE}").stdout
    assert "1 Void Kraken" in mine(f"echo 1 void kraken | fi-import {MINE}").stdout
    assert "Void Kraken" in mine(f"fi-diff {MINE} {PRACTICE} <(echo 1 void kraken)", status=1).stdout
    assert "1 Void Kraken" in mine(f"fi-build {MINE} <(echo 1 void kraken) --seed 1").stdout
    assert "Void Kraken" in mine(f"fi-print {MINE} list.txt -o a.pdf && pdftotext a.pdf -").stdout
    assert "Void Kraken\n" in mine(f"fi-cards --complete {MINE} 'Void K'").stdout


def test_a_change_keeps_the_other_facts(mine):
    before, after = card(mine, "--cards practice", "Diesel Barge"), card(mine, MINE, "Diesel Barge")
    assert after == before | {"weapons": 4, "changed_by": "mine.csv"}
    assert card(mine, MINE, "Molt")["added_by"] == "mine.csv"
    assert "mine.csv changes weapons from 1 to 4" in mine(f"fi-cards {MINE} diesel barge").stdout
    assert "Molt (a home-made card)" in mine(f"fi-cards {MINE} molt").stdout
    report = mine.json(f"fi-validate {MINE} --strict --json {PRACTICE}", "report")
    assert (report["verdict"], report["set"], codes(report)) == (
        "legal", "practice+mine", ["own-facts", "changed-card"])
    assert (report["findings"][1]["card"], report["findings"][1]["line"]) == ("Diesel Barge", 9)


def test_a_change_can_decide_a_verdict(sh):
    sh.write("mine.csv", "Name,Rarity\nDiesel Barge,Pinnacle\n")
    assert "too-many-copies" in codes(sh.json(f"fi-validate {MINE} --json {PRACTICE}", "report", status=1))


def test_a_list_without_its_cards_does_not_rest_on_it(sh):
    assert not codes(sh.json(f"fi-validate --cards practice --with {EXAMPLE} --json {PRACTICE}", "report"))


@pytest.mark.parametrize("rarity, status", [("standard", 0), ("pinnacle", 1), ("", 3)])
def test_own_facts_fill_gaps(sh, rarity, status):
    sh.write("facts.csv", f"Name,Rarity,Cost\nScout,{rarity},\n")
    report = sh.json("fi-validate --with facts.csv --json $ROOT/examples/undecided.txt", "report", status=status)
    assert ("own-facts" in codes(report)) == bool(rarity) == bool(report["expansions"][0]["filled"])
    assert card(sh, "--with facts.csv", "Scout").get("cost") == card(sh, "", "Scout").get("cost")
    text = sh("fi-validate --with facts.csv $ROOT/examples/undecided.txt", status=status).stdout
    assert ("the verdict rests on your own file: in this list, facts.csv fills in 1 card" in text) == bool(rarity)


@pytest.mark.parametrize("name", ["practice", "future-invaders", "invaders"])
def test_a_set_laid_over_itself_changes_nothing(sh, name):
    sh(f"fi-cards --cards {name} -o all.csv; fi-cards --cards {name} --json | jq -s . > all.json")
    assert sh(f"fi-cards --cards {name} --with all.csv --with all.json --json").stdout == sh(
        f"fi-cards --cards {name} --json").stdout


def test_later_files_lie_over_earlier_ones(mine):
    mine.write("later.yaml", "- {name: Molt, cost: OO}\n- {name: Cotre d'ambre, type: structure}\n")
    options = f"{MINE} --with later.yaml --with ./mine.csv"
    molt, cutter = card(mine, options, "Molt"), card(mine, options, "Amber Cutter")
    assert (molt["cost"], molt["added_by"], molt["changed_by"]) == ("OO", "mine.csv", "later.yaml")
    assert cutter["type"] == "structure" and "weapons" not in cutter and cutter["durability"] == 10
    assert card(mine, options, "Void Kraken")["art"] == f"{mine.folder}/art/nebula.png"
    assert mine.json(f"fi-validate {options} --json list.txt", "report")["set"] == "practice+mine+later"


def test_likely_slips_are_warned_of(sh):
    sh.write("mine.csv", "Name,Keywords,Name FR\nAmber Cuter,Slow,\nAmber Corvette,-,\nAaa,,Cotre d'ambre\n")
    said = sh(f"fi-cards {MINE} --count").stderr
    assert 'row 2: "Amber Cuter" is added as a new card; did you mean to change "Amber Cutter"?' in said
    assert '"Amber Corvette" loses the keyword Slow, but its text still has it' in said
    assert card(sh, MINE, "Amber Cutter")["name_fr"] == "Cotre d'ambre" and "row 4: the French name" in said


def test_one_card_under_two_names_is_a_mistake(sh):
    sh.write("mine.csv", "Name,Cost\nAmber Cutter,O\nCotre d'ambre,P\n")
    assert "row 3" in sh(f"fi-cards {MINE}", status=2).stderr


def test_extends(sh):
    shutil.copytree(EXAMPLE, sh.folder / "sets" / "first")
    sh.write("sets/second.yaml", "extends: first\nmark: S\nfactions: [{id: ghost, letter: G}]\n"
             "cards: [{name: Wisp, faction: ghost, cost: 2G}]\n")
    report = sh.json("fi-validate --cards sets/second.yaml --json sets/first/list.txt", "report")
    assert report["set"] == "second"
    assert [(each["name"], each["mark"], each["added"], each.get("game_keys")) for each in report["expansions"]] == [
        ("deep-space", "DS", 12, None), ("second", "S", 1, ["factions"])]
    assert [card(sh, "--cards sets/second.yaml", name).get("mark") for name in ("Wisp", "Molt", "Amber Silo")] == [
        "S", "DS", None]
    assert sh("fi-cards --cards practice --with sets/first --count").stderr == ""
    assert "it extends practice, but is laid over the future-invaders" in sh("fi-cards --with sets/first").stderr


@pytest.mark.parametrize("text, cause", [
    ("extends: a.yaml", "a.yaml:1: \"extends\" leads back to a.yaml, in a circle"),
    ("extends: practise", 'a.yaml:1: unknown card set "practise"; did you mean "practice"?'),
    ("extends: practice\ngame: invaders", "these cards are for invaders, but the practice set is for")])
def test_extends_refusals(sh, text, cause):
    sh.write("a.yaml", f"{text}\ncards: []\n")
    assert cause in sh("fi-cards --cards a.yaml", status=2).stderr


def test_the_limit_on_expansions(sh):
    sh("for i in {1..65}; do printf 'Name\\nc%s\\n' $i > $i.csv; done")
    assert sh("fi-cards --count --with={1..64}.csv -q").stdout == "154\n"
    assert "64 expansions" in sh("fi-cards --with={1..65}.csv", status=2).stderr


def test_it_follows_the_format_to_another_game(sh):
    sh.write("mine.csv", "Name,Faction,Figures\nPaper Tank,Mankind,power 2\n'Squid' Lander Vehicle,,drain 9\n")
    assert card(sh, "-f invaders --with mine.csv", "Paper Tank")["figures"] == {"power": 2}
    assert card(sh, "-f invaders --with mine.csv", "'Squid' Lander Vehicle")["figures"] == {"power": 2, "drain": 9}


def test_a_list_of_another_game_is_left_alone(mine):
    own, other = mine.json_lines(f"fi-validate {MINE} --json list.txt $ROOT/examples/mankind.txt", "report")
    assert (own["set"], other["set"]) == ("practice+mine", "invaders")


def test_a_draft_and_an_event_outlive_the_file(mine):
    mine(f"fi-draft new a.draft {MINE} --players Ann,Bo --bots 2 --seed 1 "
         f"--pool <(fi-cards -q {MINE} --list --copies max f:organic,pirate,neutral)")
    mine(f"fi-event new a.event {MINE} -f architect && fi-event new b.event {MINE}")
    mine("fi-event new plain.event --cards practice -f architect && rm mine.csv")
    check_schema(json.loads(mine.read("a.draft"))["setup"]["set"], "set")
    assert mine.json("fi-draft verify a.draft --json", "draft-verify")["expansions"] == TOLD
    piles = mine("fi-draft export a.draft --seat 1; fi-draft export a.draft --seat 2").stdout
    assert any(name in piles for name in NAMES) and "--with" in piles
    mine("fi-event add a.event --draft a.draft")
    assert "practice+mine" in mine("fi-event add plain.event --draft a.draft", status=None).stderr
    mine("fi-event add b.event --player Ann list.txt")
    assert "1 Void Kraken" in mine("fi-event lists b.event").stdout
    assert mine.json("fi-event status b.event --json", "event-reply")["expansions"] == TOLD


def coverage(sh, options):
    return {each["name"]: each for each in sh.json_lines(f"fi-duel --coverage --json {options}", "coverage",
                                                         status=None)}


def test_games_read_its_keywords_texts_and_effects(mine):
    by_text, by_entry = coverage(mine, MINE), coverage(mine, f"--cards {EXAMPLE}")
    assert [name for name in NAMES if by_text[name]["status"] != "played"] == ["Mutiny"]
    assert all(by_entry[name]["status"] == "played" for name in NAMES)
    assert coverage(mine, f"{MINE} --effects {EXAMPLE}/effects.yaml")["Mutiny"]["status"] == "played"


def test_a_new_text_drops_what_told_of_the_old(sh):
    sh.write("a.csv", "Name,Text\nMutiny,Draw two.\nAmber Silo,Sing.\n")
    played = coverage(sh, f"--cards {EXAMPLE} --with a.csv")
    assert (played["Mutiny"]["status"], played["Mutiny"]["file"]) == ("played", None)
    assert played["Amber Silo"]["status"] == "unplayed"
    assert "text_fr" not in card(sh, f"--cards {EXAMPLE} --with a.csv", "Amber Silo")


def test_an_unknown_text_is_not_played_as_none(sh):
    sh.write("mine.csv", "Name,Faction,Type,Cost,Income,Weapons,Durability,Text\nTug,Pirate,Ship,0,P,1,1,?\n")
    assert coverage(sh, MINE)["Tug"]["status"] == "unplayed"


def test_a_change_tells_in_games(sh):
    sh.write("mine.csv", "Name,Weapons\nDiesel Barge,30\n")
    duel = f"fi-duel {PRACTICE} {EXAMPLE}/list.txt --cards {EXAMPLE} --games 200 --seed 1 --json"
    wins = [sh.json(f"{duel} {more}", "matchup")["seats"][0]["wins"] for more in ("", "--with mine.csv")]
    assert wins[1] > wins[0] + 20


def test_its_folder_brings_texts_arsenals_and_keywords(sh):
    sh.write("mine/set.yaml", "cards: [{name: Tug, keywords: [Stealth]}]\n")
    sh.write("mine/texts.yaml", "cards: [{name: Tug, text: Hush.}, {name: Amber Silo, text: Sing.}]\n")
    sh.write("mine/arsenals.yaml", "arsenals: [{name: Tugs, cards: [2 Tug]}]\n")
    sh.write("mine/glossary.yaml", "entries: [{id: stealth, title: Stealth, text: Nobody sees it.}]\n")
    options = "--cards practice --with mine"
    assert card(sh, options, "Tug")["text"] == "Hush." and card(sh, options, "Amber Silo")["changed_by"] == "mine"
    assert "2 Tug" in sh(f"fi-fmt {options} @tugs").stdout
    assert "Nobody sees it." in sh(f"fi-rules {options} stealth").stdout


def test_a_saved_game_outlives_the_file(mine):
    mine(f"fi-duel {MINE} --play list.txt list.txt --seed 1 --save game", stdin="0\n", status=None)
    mine("rm mine.csv")
    assert json.loads(mine.read("game"))["game"]["set"]["expansions"][0]["file"] == "mine.csv"
    assert any(name in mine("fi-duel --position game").stdout for name in NAMES)


def test_own_cards_keep_their_looks_through_csv(sh):
    own = f"--cards practice --with {EXAMPLE}"
    sh(f"fi-cards {own} Void Kraken -o again.csv")
    assert card(sh, "--cards practice --with again.csv", "Void Kraken")["weapons"] == 7
    sh("fi-cards --cards practice --with again.csv Void Kraken -o twice.csv")
    assert f"It hungers.,{EXAMPLE}/art/nebula.png,A. Program," in sh.read("twice.csv")
