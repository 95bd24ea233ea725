"""Invaders: its positions, its matchups and games, and one's own cards."""
import json
import re
import shutil

import pytest
import yaml

from harness import ROOT, check_schema

EXAMPLES = ROOT / "examples" / "invaders"
GAME = ROOT / "cards" / "games" / "invaders"
WORKED = sorted(path for path in (EXAMPLES / "positions").glob("*.yaml") if path.stem != "stand-ins")
PARAGRAPHS = (ROOT / "tests" / "positions" / "invaders" / "rulebook.yaml").read_text()
NOT_PLAY = {"overview", "components", "deck-building", "swaps"}
DECKS = "--cards invaders-practice $ROOT/examples/invaders/invader.txt $ROOT/examples/invaders/mankind.txt"


def positions():
    for path in WORKED:
        yield pytest.param(yaml.safe_load(path.read_text()), id=path.stem)
    for text in re.split(r"^--- # ", PARAGRAPHS, flags=re.M)[1:]:
        title, rest = text.split("\n", 1)
        yield pytest.param(yaml.safe_load(rest), id=title)


def entries(name):
    return {entry["id"] for entry in yaml.safe_load((GAME / name).read_text())["entries"]}


@pytest.mark.parametrize("position", positions())
def test_a_position_comes_out_as_expected_and_reads_back(sh, position):
    check_schema(position, "invaders-position")
    cards = position.get("cards", "invaders").replace("./", f"{EXAMPLES}/positions/")
    assert position["expect"]
    sh.write("a.json", json.dumps(position | {"cards": cards}))
    after = sh.json("fi-duel --position a.json --json", "invaders-position")
    after.pop("illegal", None)
    sh.write("b.json", json.dumps(after | {"cards": cards}))
    assert sh.json("fi-duel --position b.json --json", "invaders-position") | {"unplayed": 0} == after | {"unplayed": 0}


def test_every_rule_of_play_and_every_note_has_a_position():
    pinned = set(re.findall(r"^ruling: (\S+)", PARAGRAPHS, flags=re.M))
    assert pinned - entries("glossary.yaml") == (entries("rules.yaml") | entries("rulings.yaml")) - NOT_PLAY - entries(
        "glossary.yaml")


BUSY = """cards: invaders-practice
active: %d
seats:
- {hand: [Heat Lance, Heat Lance, Husk Soldier], deck: [Red Weed, Red Weed, Red Weed, Red Weed],
   zones: {africa: [Triple Eye, Sky Skimmer]}}
- {hand: [Town Militia, Town Militia], deck: [Dig In, Dig In], heroes: [The Pilot],
   zones: {africa: [The Admiral, Sea Wall, Sea Wall, Sea Wall]}}
"""


@pytest.mark.parametrize("seat, kinds", [(1, {"end", "play", "use", "move", "strategy", "plot"}),
                                         (2, {"end", "play", "move", "strategy", "sacrifice"})])
def test_each_legal_move_is_accepted(sh, seat, kinds):
    legal = sh.json("fi-duel --position - --json", "invaders-position", stdin=BUSY % seat)["legal"]
    assert {move["do"] for move in legal} == kinds
    for move in legal:
        sh("fi-duel --position -", stdin=f"{BUSY % seat}moves: [{json.dumps(move)}]")


@pytest.mark.parametrize("text, status, message", [
    ("seats: [{hand: [Daddy Long Legs]}]\nmoves: [{seat: 1, do: play, card: Daddy Long Legs, zone: africa}]", 3,
     'a.yaml:3: this rests on "Daddy Long Legs", which has unknown discard cost'),
    ("seats: [{zones: {africa: [Daddy Long Legs]}}]\nmoves: [{seat: 1, do: end}]", 3, "which has unknown power"),
    ("seats: [{hand: [Nanobot Kill-Swarm]}, {zones: {africa: [Guerilla Fighters]}}]\n"
     "moves: [{seat: 1, do: play, card: Nanobot Kill-Swarm}]", 3, '"Guerilla Fighters", which has unknown type'),
    ("seats: [{hand: [Some Other Card]}]", 3, 'a.yaml:2: the invaders set has no card "Some Other Card"'),
    ("seats: [{zones: {asia: []}}]", 2, 'a.yaml:2: "asia" is none of pacific, eurasia, africa'),
    ("seats: [{zones: [New York]}]", 2, '"zones" must be a map by zone'),
    ("seats: [{zones: {africa: [Nanobot Kill-Swarm]}}]", 2, "has no power, so it is never in a zone"),
    ("seats: [{}, {zones: {africa: [New York, New York, New York, New York, New York]}}]", 2, "a zone has 4 slots"),
    ("seats: [{side: mankind}, {side: mankind}]", 2, "both seats have this side"),
    ("seats: [{}, {}, {}]", 2, "invaders takes at most 2 players, not 3"),
    ("plot: 13", 2, "a.yaml:2: "),
    ("power: {africa: 4}", 2, "a.yaml:2: "),
    ("moves: [{seat: 1, do: strategy, strategy: sun}]", 2, '"sun" is none of the strategies autopsies, '),
    ("moves: [{seat: 1, do: play}]", 2, 'this move needs "card"'),
    ("moves: [{seat: 1, do: play, card: New York}]", 1,
     "a.yaml:2: move 1 is illegal: New York is not in the hand (fi-rules -f invaders playing-cards)"),
])
def test_a_fault_is_named_with_its_line(sh, text, status, message):
    sh.write("a.yaml", "format: invaders\n" + text)
    assert message in sh("fi-duel --position a.yaml", status=status).stderr


def test_a_strategy_whose_icon_is_lost_is_unplayed_until_it_is_set(sh):
    sh.write("a.yaml", """format: invaders
seats: [{hand: [Nanobot Kill-Swarm], strategies: [moon]}]
moves: [{seat: 1, do: play, card: Nanobot Kill-Swarm}]""")
    assert sh.json("fi-duel --position a.yaml --json", "invaders-position")["unplayed"] == ["Atomise the Moon"]
    sh.write("icons.yaml", "board: {icons: {moon: Nanobot Kill-Swarm}}")
    assert "too few other cards" in sh("fi-duel --position a.yaml --effects icons.yaml", status=1).stderr


@pytest.mark.parametrize("query, names", [
    ("power>=3", "Big"), ("puissance<1", "Weak"), ("power>discard", "Big"), ("discard:0,1 -power:5", "Shot Weak"),
    ("power=5 --maybe", "Big Vague"),
])
def test_a_query_compares_the_games_figures(sh, query, names):
    sh.write("set.yaml", """{version: 1, name: mine, game: invaders, cards: [
        {name: Big, figures: {discard: 2, power: 5}}, {name: Weak, figures: {discard: 0, power: -1}},
        {name: Shot, figures: {discard: 1, power: ""}}, {name: Vague}]}""")
    words, _, option = query.partition(" --")
    found = sh(f"fi-cards --cards set.yaml --list '{words}' {option and '--' + option}").stdout
    assert found.split()[1::2] == names.split()


def test_the_numbers_are_data(sh):
    sh.write("board.yaml", "board: {draws: 1, ops_tokens: 4, zones: [{id: moon, power: 1}], falls: [[moon]]}")
    after = sh.json("fi-duel -f invaders --effects board.yaml --position - --json", "invaders-position", stdin="""
seats: [{zones: {moon: ["'Squid' Lander Vehicle"]}}, {deck: [New York, New York, New York]}]
moves: [{seat: 1, do: end}]""")
    assert [len(after["seats"][1][pile]) for pile in ("discard", "hand", "deck")] == [1, 1, 1]
    assert after["seats"][1]["ops"] == 4


def test_the_practice_decks_are_legal_even_and_played_in_full(sh):
    sh(f"fi-validate --table {DECKS}")
    reply = sh.json(f"fi-duel {DECKS} --seed 1 --json", "matchup")
    assert reply["plot"] == 10 and reply["wins_by_turn_order"][0] == reply["seats"][0]["wins"]
    for seat in reply["seats"]:
        assert 0.45 < seat["win_rate"]["mean"] < 0.55 and not seat["unplayed"]
        assert sum(seat["won_by"].values()) == seat["wins"] == seat["handicaps"][1]["record"]["wins"]
    assert [row["plot"] for row in reply["seats"][0]["handicaps"]] == [9, 10, 11]
    low, usual, high = (row["record"]["wins"] for row in reply["seats"][0]["handicaps"])
    assert low < usual < high
    assert sh.json(f"fi-duel {DECKS} --seed 1 --json --handicap mankind -j1", "matchup")["seats"][0]["wins"] == low
    text = sh(f"fi-duel {DECKS} -n 200").stdout
    assert "the plot marker reached 0" in text and re.search(r"on 9 .*\n +on 10 .*\n +on 11 ", text)


@pytest.mark.parametrize("more, plot", [(1, 11), (10, 11), (11, 12)])
def test_the_marker_starts_by_the_size_of_the_decks(sh, more, plot):
    for side, card in ("invader", "Scout Pod"), ("mankind", "Sea Wall"):
        sh.write(f"{side}.txt", (EXAMPLES / f"{side}.txt").read_text().replace("\n\n", f"\n\n{more} {card}\n", 1))
    duel = "fi-duel --cards invaders-practice mankind.txt invader.txt -n 2"
    assert sh.json(f"{duel} --json", "matchup")["plot"] == plot
    assert "a handicap is for lists of 70 cards" in sh(f"{duel} --handicap invader", status=2).stderr


@pytest.mark.parametrize("bots, seat", [("search,random", 0), ("random,search", 1)])
def test_search_beats_random_on_either_side(sh, bots, seat):
    assert sh.json(f"fi-duel {DECKS} --bots {bots} -n 6 --seed 1 --json", "matchup")["seats"][seat]["wins"] >= 5


def test_a_built_list_has_its_heroes_apart_and_a_verdict_wants_them_there(sh):
    sh.env["FI_CARDS"] = "invaders-practice"
    sh("fi-build --factions mankind -o b.txt && fi-duel $ROOT/examples/invaders/invader.txt b.txt -n 2")
    assert "70, and 11 under Heroes" in sh("fi-validate b.txt").stdout
    assert "misplaced-card" in sh("sed '/Heroes/d; /^$/d' b.txt | fi-validate", status=1).stdout
    assert "misplaced-card" in sh("fi-validate -f invaders --cards invaders", status=1,
                                  stdin="Side: Invader\n70 Example\nHeroes:\n1 Somebody").stdout


def test_two_people_see_the_discards_and_undo_by_agreement(sh):
    said = sh(f"fi-duel {DECKS} --play --people Ann,Bo --seed 3", stdin="1\n0\nundo\nn\npiles\nundo\ny\nquit\n").stdout
    assert said.count("is taken back") == 1
    assert said.index("Discards of Bo, the top last: -") < said.index("is taken back")


def test_a_field_pairs_only_lists_of_different_sides(sh):
    lines = sh.json_lines(f"fi-duel {DECKS} $ROOT/examples/invaders/invader.txt --matrix -n 10 --json", "matchup")
    assert len(lines) == 2


@pytest.mark.parametrize("command, message", [
    ("fi-duel invader.txt invader.txt", "are of the same side"),
    ("fi-duel invader.txt mankind.txt --bots learned", "use random, rules or search"),
    ("fi-duel invader.txt mankind.txt --handicap moon", 'no handicap for "moon"'),
    ("fi-duel --balance", "needs the builder"),
    ("sed '/Heroes/,$d' mankind.txt >a.txt; fi-duel invader.txt a.txt", 'a.txt: it needs its 11 heroes'),
    ("sed '/Heroes/d' mankind.txt >a.txt; fi-duel invader.txt a.txt", 'is a hero; move it under "Heroes:"'),
])
def test_refusals(sh, command, message):
    done = sh(f"cp $ROOT/examples/invaders/*.txt .; export FI_CARDS=invaders-practice; {command}", status=2)
    assert message in done.stderr


@pytest.mark.parametrize("entry, message", [
    ("{when: played, steps: [{do: explode}]}", "e.yaml:2: "),
    ("{when: played, steps: [{do: cancel}]}", '"cancel" goes with "when: opponent-plays"'),
    ("{when: played, steps: [{do: mobile}]}", 'go with "when: always"'),
    ("{when: used}", "this one has no power"),
    ("{when: played, steps: [{do: destroy, where: here}]}", "for a card that stays in a zone"),
    ("{when: played, steps: [{do: draw, cards: tank}]}", 'unknown key "cards"'),
    ("{when: played, steps: [{do: destroy, amount: 8}, {do: zone}]}", "over the limit of 8 targets"),
    ("{steps: []}", 'an ability needs "when"'),
])
def test_a_bad_entry_is_refused(sh, entry, message):
    sh.write("e.yaml", f"cards:\n- {{name: Red Weed, abilities: [{entry}]}}")
    assert message in sh("fi-duel --cards invaders-practice --effects e.yaml --coverage", status=2).stderr


def test_a_practice_cards_text_is_what_the_engine_does(sh):
    texts = {card["name"]: card["text"] for card in sh.json_lines("fi-cards --cards invaders-practice --json", "card")}
    explained = sh.json_lines("fi-duel --cards invaders-practice --explain --json", "coverage")
    assert {card["name"]: " ".join(card["explanation"]) for card in explained} == texts
    assert {card["status"] for card in explained} == {"played"}


def test_a_real_card_without_an_entry_is_reported(sh):
    gaps = {card["name"]: card["gaps"] for card in sh.json_lines("fi-duel -f invaders --coverage --json", "coverage")}
    assert gaps["'Kraken' Warmachine"] == ["its text is not known"] and gaps["Nanobot Kill-Swarm"] == []


def test_ones_own_cards_are_typed_into_the_spreadsheet(sh):
    shutil.copytree(EXAMPLES / "own-cards", sh.folder / "box")
    assert "changes" not in sh("fi-cards --cards box --count").stderr
    with (sh.folder / "box" / "cards.csv").open("a") as sheet:
        sheet.write("Walker,Invader,Desolator,1,,4,,\nRay,Invader,Scourge,0,1,,,Destroy a Defender.\n"
                    "Guard,Mankind,Defender,0,,-1,,\nWall,Mankind,Location,1,?,3,,\nChief,Mankind,Hero,,,2,,\n")
    sh.write("a.txt", "Format: invaders\n60 Walker\n10 Ray\n")
    sh.write("b.txt", "Format: invaders\n70 Guard\nHeroes:\n11 Chief\n")
    seats = sh.json("fi-duel --cards box a.txt b.txt -n 20 --json", "matchup")["seats"]
    assert seats[0]["unplayed"] == ["Ray", "Drain the Indian Ocean", "Atomise the Moon"] and seats[0]["wins"] == 20
    done = sh("sed -i 's/70 Guard/70 Wall/' b.txt; fi-duel --cards box a.txt b.txt", status=3)
    assert 'b.txt:2: "Wall" cannot be played: it has unknown drain cost' in done.stderr
    done = sh("sed -i '/^Wall/s/?,3/0,/' box/cards.csv; fi-duel --cards box a.txt b.txt", status=3)
    assert '"Wall" cannot be played: it has unknown power' in done.stderr
    assert "effects.yaml:5: no card has" in sh("sed -i 's/ocean: ~/ocean: Tentacel/' box/effects.yaml; "
                                               "fi-duel --cards box --coverage").stderr
    sh("fi-cards --cards box -o again.csv")
    assert sh.json("fi-cards -f invaders --with again.csv --json | grep -w Ray", "card")["figures"] == {
        "discard": 0, "drain": 1, "power": ""}


def test_a_trace_is_a_game_of_the_matchup(sh):
    wins = sh.json(f"fi-duel {DECKS} --seed 7 -n 1 --json", "matchup")["seats"][0]["wins"]
    lines = sh(f"fi-duel {DECKS} --seed 7 --trace").stdout.splitlines()
    assert lines[-1].startswith("invader wins" if wins else "mankind wins") and max(map(len, lines)) <= 80


def test_a_game_at_the_keyboard_is_saved_and_played_on_without_its_files(sh):
    sh("cp -r $ROOT/cards/invaders-practice set")
    lists = "$ROOT/examples/invaders/invader.txt $ROOT/examples/invaders/mankind.txt"
    typed = "1 1\n1\n1\n1\nhint\nquit\n"
    first = sh(f"fi-duel --cards ./set {lists} --play --seed 1 --save g.json", stdin=typed).stdout
    assert "Hint: " in first and "Player plays" in first and "Bot draws" not in first
    check_schema(json.loads((sh.folder / "g.json").read_text()), "saved-game")
    rest = sh("rm -r set; fi-duel --resume g.json", stdin="undo\n" + "0\n1 1\n" * 60).stdout
    assert "taken back" in rest and "Bot draws 2 cards" in rest and re.search(r"\w+ wins in round \d+: ", rest)
    assert sh.json("fi-duel --position g.json --json", "invaders-position")["state"] == "won"


def test_a_position_with_unknown_figures_is_not_played_on(sh):
    done = sh("fi-duel --resume $ROOT/examples/invaders/positions/kraken.yaml", status=2)
    assert "has unknown figures" in done.stderr
