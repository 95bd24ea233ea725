"""fi-duel: matchups, traces, and games at the keyboard."""
import csv
import re
import subprocess

import pytest

from harness import BUILD, ROOT, SANITIZED, standing_moves


@pytest.fixture
def duel(sh):
    sh.env["FI_CARDS"] = "practice"
    for name in ("terran", "pirate", "organic"):
        sh(f"mkdir -p field; tee field/{name}.txt <$FIXTURES/built/{name}-midrange.txt >{name[0]}")
    return sh


def test_a_matchup_adds_up_and_does_not_depend_on_threads(duel):
    one, three = (duel.json(f"fi-duel t p o -n 300 --seed s -j {jobs} --json", "matchup") for jobs in (1, 3))
    assert one == three != duel.json("fi-duel t p o -n 300 --seed x --json", "matchup") | {"seed": "s"}
    assert sum(seat["wins"] for seat in one["seats"]) == sum(one["wins_by_turn_order"]) == 300 - one["draws"]
    for seat in one["seats"]:
        assert seat["starting"]["games"] == 100
        assert seat["win_rate"]["low"] < seat["wins"] / 300 < seat["win_rate"]["high"]
        assert all(50 < card["when_drawn"]["games"] <= 300 for card in seat["cards"])


def test_each_bot_beats_the_one_before(duel):
    assert duel.json("fi-duel t t --bots rules,random -n 400 --seed s --json", "matchup")["seats"][0]["wins"] >= 380
    if not SANITIZED:
        assert duel.json("fi-duel p p --bots search,rules -n 80 --seed s --json", "matchup")["seats"][0]["wins"] >= 48


def test_bots_do_not_go_by_names(duel):
    duel("mkdir set; cp $ROOT/cards/practice/*.yaml set; cp t u")
    duel(r"sed -i -E 's/(Dawn|Diesel|Iron) (\w+)/\1 \2x/' set/*.yaml u")
    assert duel.read("u") != duel.read("t")
    plain, renamed = (duel.json(f"fi-duel {options} -n 50 --seed s --json", "matchup")
                      for options in ("t t", "--cards set u u"))
    assert (plain["decisions"], plain["seats"][0]["wins"]) == (renamed["decisions"], renamed["seats"][0]["wins"])


def test_a_field_and_a_matrix_hold_the_plain_matchups(duel):
    plain = duel.json("fi-duel field/organic.txt field/pirate.txt -n 40 --seed s --json", "matchup")
    for mode in ("field/organic.txt --against field", "--matrix field"):
        lines = duel.json_lines(f"fi-duel {mode} -n 40 --seed s --json", "matchup")
        assert [line.pop("share", None) for line in lines] == [pytest.approx(1 / 3) if "against" in mode else None] * 3
        assert plain in lines
        text = duel(f"fi-duel {mode} -n 40 --seed s").stdout
        assert "played by bots" in text and "terran" in text
        rows = csv.DictReader(duel(f"fi-duel {mode} -n 40 --seed s --csv").stdout.splitlines())
        assert ("field/organic.txt", "field/pirate.txt", str(plain["seats"][0]["wins"])) in [
            (row["list"], row["against"], row["wins"]) for row in rows]


def test_one_bad_list_stops_no_other(duel):
    duel.write("field/odd.txt", "30 No Such Card\n")
    done = duel("fi-duel t --against field -n 10", status=3)
    assert 'odd.txt:1: "No Such Card" cannot be played' in done.stderr and "pirate" in done.stdout


def test_rivals_win_by_teams(duel):
    wins = [seat["wins"] for seat in duel.json("fi-duel -f rivals t p o t -n 40 --json", "matchup")["seats"]]
    assert wins[0] == wins[2] and wins[1] == wins[3] and 30 < wins[0] + wins[1] <= 40


@pytest.mark.parametrize("arguments, status, message", [
    ("t", 2, "at least 2 players"),
    ("t p --bots rules,rules,rules", 2, "one for each of the 2 seats"),
    ("t p --bots clever", 2, 'no bot "clever"'),
    ("-f rivals t p o t p", 2, "equal teams"),
    ("-f invaders $ROOT/examples/invader.txt $ROOT/examples/mankind.txt", 3, "it has unknown discard cost"),
    ("--cards future-invaders $ROOT/examples/undecided.txt $ROOT/examples/real.txt", 3,
     '"Assault Ship" cannot be played'),
])
def test_refusals(duel, arguments, status, message):
    done = duel(f"fi-duel {arguments}", status=status)
    assert message in done.stderr and not done.stdout


def test_real_cards_play_and_every_report_names_the_unplayed(sh):
    sh("cp $ROOT/examples/real.txt a; cp a b; echo 1 Warp Gate >>b")
    result = sh.json("fi-duel a b -n 200 --json", "matchup")
    assert [seat["unplayed"] for seat in result["seats"]] == [[], ["Warp Gate"]] and result["draws"] < 20
    for mode in ("-n 2", "-n 2 --csv", "-n 2 --matrix", "--trace", "--play"):
        assert re.search(r"(Unplayed.*|bot,)Warp Gate", sh(f"fi-duel a b {mode}").stdout, flags=re.S)


def test_a_trace_tells_a_game_of_the_matchup(duel):
    wins = duel.json("fi-duel t p -n 6 --seed s --json", "matchup")["seats"][0]["wins"]
    traces = [duel(f"fi-duel t p --trace={game} --seed s").stdout for game in range(1, 7)]
    assert sum(trace.splitlines()[-1].startswith("t wins") for trace in traces) == wins
    assert all(" attacks" in trace and "base 30 -> " in trace for trace in traces)
    assert max(len(line) for line in traces[0].splitlines()) < 80


def test_a_game_is_told_and_played_in_french(duel):
    english, french = (duel(f"fi-duel t p --trace --seed s --lang {language}").stdout for language in ("en", "fr"))
    winner, last = re.search(r"(\w+) wins in round (\d+)\.\n$", english).groups()
    assert french.endswith(f"{winner} gagne au tour de table {last}.\n")
    assert re.findall(r"(\d+)\s+->\s+(\d+)", english) == re.findall(r"(\d+)\s+->\s+(\d+)", french)
    assert re.search(r"^  t ne reçoit rien et pioche \w", french, flags=re.M)
    played = play(duel, "--play t p --seed 1 --lang fr", "help", "hint", "nonsense", *["1 1", "0"] * 400)
    assert "pioche une carte" in played and "finir le tour" in played
    for text in french, played:
        assert not re.search(r"\b(?:draws?|deploys?|collects|attacks?|lane|hand|Round|turn|the)\b", text)


def play(duel, options, *lines):
    return duel(f"fi-duel {options}", stdin="".join(f"{line}\n" for line in lines)).stdout


def state(duel, name):
    return duel.json(f"fi-duel --position {name} --json", "position")


def test_a_person_plays_to_the_end_and_sees_no_secret(duel):
    text = play(duel, "--play t p --seed 1 --save g", "help", "hint", "card", "board", "nonsense", *["1 1", "0"] * 400)
    assert "Hint: " in text and "That is no move here" in text and re.search(r"wins in round \d+\.\n$", text)
    assert "draws a card" in text
    assert not re.search(r"^  Bot .*draws (?!a card)", text, flags=re.M)
    assert standing_moves(duel.read("g")) and state(duel, "g")["state"] == "won"


def test_a_saved_game_goes_on_as_it_would_have_whatever_becomes_of_the_set(duel):
    moves = ["1 1", "0"] * 2
    duel("mkdir set; cp $ROOT/cards/practice/*.yaml set")
    play(duel, "--cards set --play t p --seed 2 --save whole", *moves, *moves)
    assert "Saved" in play(duel, "--cards set --play t p --seed 2", *moves, "save half", "quit")
    duel("rm -r set")
    play(duel, "--resume half", *moves)
    assert duel.read("half") == duel.read("whole")
    assert "exists already" in duel("fi-duel --play t p --save whole", status=2).stderr


def test_undo_takes_back_a_move_and_all_that_followed(duel):
    play(duel, "--play t p --seed 3 --save before", "0")
    play(duel, "--play t p --seed 3 --save after", "0", "0", "0", "undo", "undo")
    before, after = duel.read("before"), duel.read("after")
    assert standing_moves(before) == standing_moves(after) and state(duel, "before") == state(duel, "after")
    assert after.startswith(before.removesuffix("\n]}\n")) and '"do":"undo"' in after
    for name in "before", "after":
        play(duel, f"--resume {name}", "1 1", "0")
    assert standing_moves(duel.read("before")) == standing_moves(duel.read("after")) != standing_moves(before)
    assert "no move to take back" in play(duel, "--play t p --seed 3", "undo")


POSITION = "{round: 3, active: 2, seats: [{%s, arsenal: [Drone]}, {hand: [Drone], ships: [Iron Sentinel]}]}"


@pytest.mark.parametrize("seat, questions", [
    ("resources: XXXX, hand: [Charter Veil]", ["React?"]),
    ("hand: [Charter Snare], scrap: [Drone]", []),
    ("hand: [15 Minutes]", ["has yet to attack. Use an action?"]),
])
def test_a_person_is_asked_only_with_something_to_play(duel, seat, questions):
    duel.write("a.yaml", POSITION % seat)
    text = " ".join(play(duel, "--resume a.yaml", "", "", "", "quit").split())
    assert re.findall(r"React\?|has yet to attack. Use an action\?", text)[:1] == questions
    assert text.count("Use an action?") <= 1 and "-- Round 4, Seat 1 --" in text
    assert duel.read("a.yaml") == POSITION % seat


def test_friends_surrender_or_agree(duel):
    assert re.search(r"(Ann|Bo) wins", play(duel, "--play t p --people Ann,Bo --seed 1", "surrender"))
    assert "is drawn" in play(duel, "--play t p --people Ann,Bo --seed 1", "agree", "y")
    assert "Bot plays on" in play(duel, "--play t p --seed 1", "agree")


def test_a_move_allocates_nothing():
    for source in [*ROOT.glob("lib/play/engine/*.c"), *ROOT.glob("lib/play/bots/*.c")]:
        built = BUILD / "obj" / source.relative_to(ROOT).with_suffix(".o")
        symbols = subprocess.check_output(["nm", "-uP", built], text=True)
        calls = re.findall(r"^(fi_arena|fi_buffer|fi_memory|\w*alloc\b)", symbols, flags=re.M)
        assert bool(calls) == (source.name in ("ability.c", "setup.c", "bot.c", "features.c")), source
