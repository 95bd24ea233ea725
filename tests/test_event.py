"""fi-event as an organiser uses it. tests/test_pairing.py and tests/unit/test_event.c hold the pairings."""
import csv
import io
import itertools
import json
import re
import subprocess
from collections import Counter

import pytest

from harness import FIXTURES, check_schema

BUILT = sorted((FIXTURES / "built").glob("*.txt"))
NAMES = ["Ann Lee", "Bo", "Céline", "Dmitri", "Eun-ji", "Farouk", "Grace O'Neil", "Hal", "Ines", "João", "Kit", "Lou",
         "Mei", "Nils", "Omar", "Pia", "Quinn", "<img src=x> & co", "Sam, Jr."]


class Event:
    def __init__(self, sh, options="", players=""):
        self.sh = sh
        sh.env["FI_CARDS"] = "practice"
        self.run("new", f"--seed 1 {options}")
        if players:
            self.run("add", " ".join(f"--player {name}" for name in players))

    def run(self, command, more="", status=0):
        return self.sh(f"fi-event {command} e.event {more}", status=status)

    def lines(self, command, more="", status=0):
        return self.sh.json_lines(f"fi-event {command} e.event --json {more}", "event-reply", status=status)

    def one(self, command, more="", status=0):
        (only,) = self.lines(command, more, status)
        return only

    def refusal(self, command, more=""):
        before = self.sh.read("e.event")
        reason = self.one(command, more, status=1)["refused"]
        assert self.sh.read("e.event") == before
        return reason

    def report(self, player, score, more=""):
        self.sh.env["PLAYER"] = player
        return self.run("result", f'"$PLAYER" {score} {more}')

    def play(self, more="", winner=min):
        paired = self.one("pair", more)
        for match in paired["matches"]:
            self.report(winner(match["players"]), "2-0")
        return paired

    def standings(self, more=""):
        return {row["player"]: row for row in self.lines("standings", more)}


def meetings(*rounds):
    return sorted("".join(sorted(match["players"])) for paired in rounds for match in paired["matches"])


def test_nineteen_players_from_a_forms_replies_to_a_champion(sh):
    replies = io.StringIO()
    csv.writer(replies).writerows([["Timestamp", "Email Address", "Your name", "Your list"]] + [
        ["2026/12/20 10:00", f"p{number}@example.org", name, BUILT[number % len(BUILT)].read_text()]
        for number, name in enumerate(NAMES)])
    sh.write("replies.csv", replies.getvalue())
    event = Event(sh, "--cut 4 --name 'Winter Open'")
    assert [entry["player"] for entry in event.lines("add", "replies.csv")] == NAMES
    rounds = [event.play()]

    rounds.append(event.one("pair"))
    checked = event.one("check", "--random")["players"][0]
    sh.env["PLAYER"] = checked
    assert event.one("check", f'"$PLAYER" {BUILT[NAMES.index(checked) % len(BUILT)]}')["verdict"] == "legal"
    (wrong, _), *others = (match["players"] for match in rounds[-1]["matches"])
    points = event.standings()[wrong]["points"]
    event.report(wrong, "0-2")
    before = sh.read("e.event")
    sh.env["PLAYER"] = others[0][0]
    sh('strace -o /dev/null -e inject=fsync:signal=KILL fi-event result e.event "$PLAYER" 2-0; test $? = 137')
    assert sh.read("e.event") == before
    for players in others:
        event.report(players[0], "2-1")
    event.run("drop", "dmitri")

    rounds.append(event.one("pair"))
    assert "paired on the old result" in event.report(wrong, "2-0", "--round 2").stderr
    assert event.standings("--round 2")[wrong]["points"] == points + 3
    rounds[-1] = event.play("--again")
    rounds += [event.play(), event.play()]
    assert len(set(meetings(*rounds))) == 5 * 9 and "Dmitri" not in json.dumps(rounds[2:])

    best = list(event.standings())[:4]
    assert [match["players"] for match in event.play()["matches"]] == [[best[0], best[3]], [best[1], best[2]]]
    (final,) = event.one("pair")["matches"]
    assert not event.one("status")["over"]
    assert "is the champion" in event.report(max(final["players"]), "2-1").stderr
    assert event.one("status")["champion"] == max(final["players"]) == next(iter(event.standings()))
    assert "is over" in event.refusal("pair")
    check_schema(json.loads(sh.read("e.event")), "event")

    hidden = event.run("page").stdout
    event.run("set", "--lists shown")
    shown = event.run("page").stdout
    assert "Lunar Skiff" in shown and "Metagame" in shown and "Lunar Skiff" not in hidden
    for page in hidden, shown:
        assert "&lt;img src=x&gt; &amp; co" in page and "Semi-finals" in page
        assert not re.search(r"<img|<script|<link|http|example\.org|replies", page)


def test_pairing_does_not_run_into_a_rematch(sh):
    event = Event(sh, players="ABCD")
    event.play("--match A,B --match C,D")
    event.play("--match A,C --match B,D")
    assert meetings(event.play()) == ["AD", "BC"]
    event.run("set", "--rounds 4")
    assert "without a rematch" in event.refusal("pair")
    assert "rematch" in event.run("pair", "--match A,B --match C,D").stderr


def test_six_players_never_get_a_bye(sh):
    event = Event(sh, "--rounds 3", "ABCDEF")
    assert "one more has a bye" in event.run("pair", "--bye A").stderr
    event.run("undo")
    assert [event.play()["bye"] for _ in range(3)] == [None] * 3


def test_byes_go_round_before_anyone_has_another(sh):
    event = Event(sh, "--rounds 5", "ABCDE")
    assert sorted(event.play()["bye"] for _ in range(5)) == list("ABCDE")


def test_a_bye_is_a_win_and_no_opponent(sh):
    event = Event(sh, players="ABC")
    event.play("--bye C")
    row = event.standings()["C"]
    assert [row[key] for key in ("points", "wins", "gw", "omw")] == [3, 1, 1, 0]
    assert "needs no result" in event.refusal("result", "C 2-0")
    assert "has had a bye" in event.run("pair", "--bye C --match A,B").stderr


def test_a_drop_changes_no_figure_and_can_be_mended(sh):
    event = Event(sh, players="ABCD")
    event.play()
    before = event.standings()
    event.run("drop", "B")
    assert event.standings() == {**before, "B": {**before["B"], "dropped": True}}
    assert "must return" in event.refusal("pair", "--match A,B")
    assert event.one("pair")["bye"]
    event.run("return", "B")
    assert not event.one("pair", "--again")["bye"]
    assert event.standings("--round 1") == before


def test_a_table_that_is_playing_holds_up_the_next_round_and_the_end(sh):
    event = Event(sh, "--rounds 1", "ABCD")
    event.run("pair", "--match A,B")
    event.report("A", "0-0-3")
    assert "table 2" in event.refusal("pair")
    assert [event.one("status")[key] for key in ("over", "playing", "champion")] == [False, [2], None]
    assert "would drop 1 result" in event.refusal("pair", "--again --match A,C")
    event.run("pair", "--again --force --match A,C")
    event.run("undo")
    assert event.standings()["B"]["points"] == 1


@pytest.mark.parametrize("players, rounds", [(2, 1), (3, 3), (8, 3), (9, 5), (33, 6), (65, 7), (227, 9), (410, 10)])
def test_the_usual_number_of_rounds(sh, players, rounds):
    assert Event(sh, players=[f"P{number}" for number in range(players)]).one("status")["rounds"] == rounds


@pytest.mark.parametrize("options, score, status", [
    ("", "1-0", 0), ("", "1-1-1", 0), ("", "3-0", 1), ("", "2-2", 1), ("--best-of 5", "3-2", 0),
    ("--best-of 1", "2-0", 1), ("--style knockout", "1-1", 1), ("", "2", 2), ("", "2-", 2), ("", "2-1-0-0", 2),
])
def test_what_a_score_can_be(sh, options, score, status):
    event = Event(sh, options, "AB")
    event.run("pair")
    event.run("result", f"a {score}", status=status)


def test_undo_takes_back_every_kind_of_change_a_command_at_a_time(sh):
    event = Event(sh, players="AB")
    seen = []
    for command, more in [("add", f"{BUILT[0]} {BUILT[1]}"), ("rename", "A Ann"), ("set", "--cut 2"), ("drop", "B"),
                          ("return", "B"), ("pair", ""), ("result", "Ann 2-0"), ("result", "Ann 1-2"),
                          ("check", f"{BUILT[0].stem} {BUILT[0]}")]:
        seen.append([event.lines(view) for view in ("status", "players", "standings")])
        event.run(command, more)
    for state in reversed(seen):
        event.run("undo")
        assert [event.lines(view) for view in ("status", "players", "standings")] == state
    renames = [row["text"] for row in event.lines("log") if row["action"] == "rename" and row["undone"]]
    assert renames == ["A is now Ann"]
    event.run("undo")
    assert "nothing to take back" in event.refusal("undo")


@pytest.mark.parametrize("players", ["AB", "ABCDE", "ABCDEFGH"])
def test_a_round_robin_has_every_meeting_once(sh, players):
    event = Event(sh, "--style round-robin", players)
    rounds = [event.play() for _ in range(len(players) - 1 + len(players) % 2)]
    assert meetings(*rounds) == list(map("".join, itertools.combinations(players, 2)))
    assert sorted(paired["bye"] for paired in rounds if paired["bye"]) == list(players) * (len(players) % 2)
    assert event.one("status")["champion"] == "A"


def test_a_round_robin_makes_up_for_a_late_entry_and_an_absence(sh):
    event = Event(sh, "--style round-robin", "ABCD")
    rounds = [event.play()]
    sh("fi-event add e.event --player E && fi-event drop e.event B")
    rounds.append(event.play())
    event.run("return", "B")
    while not event.one("status")["over"]:
        rounds.append(event.play())
    assert meetings(*rounds) == list(map("".join, itertools.combinations("ABCDE", 2)))


def test_a_cut_gives_its_byes_to_the_best_and_passes_over_a_drop(sh):
    event = Event(sh, "--rounds 2 --cut 6", "ABCDEFGH")
    event.play()
    event.play()
    ranked = list(event.standings())
    event.run("drop", ranked.pop(2))
    paired = event.play(winner=lambda players: players[1])
    assert paired["byes"] == ranked[:2]
    assert [match["players"] for match in paired["matches"]] == [[ranked[3], ranked[4]], [ranked[2], ranked[5]]]
    assert "cannot enter" in event.run("add", "--player Z", status=1).stderr
    event.run("drop", ranked[5])
    paired = event.play()
    assert (meetings(paired), paired["bye"]) == (["".join(sorted([ranked[0], ranked[4]]))], ranked[1])


def test_a_knockout_of_five_has_four_matches_and_can_be_arranged_by_hand(sh):
    event = Event(sh, "--style knockout", "ABCDE")
    rounds = [event.play("--match D,E"), event.play(), event.play()]
    assert meetings(rounds[0]) == ["DE"] and len(meetings(*rounds)) == 4
    ranked = list(event.standings())
    assert (ranked[0], ranked[-1]) == ("A", "E")


def test_a_list_is_checked_and_is_final_from_round_one(sh):
    event = Event(sh, players="B")
    sh(f"cp {BUILT[0]} ann.txt; head -5 ann.txt >cy.txt; cp {BUILT[1]} other.txt")
    added, refused = event.lines("add", "ann.txt cy.txt", status=1)
    assert (added["result"], refused["result"], refused["report"]["verdict"]) == ("added", "refused", "illegal")
    assert event.one("add", "ann.txt")["result"] == "unchanged"
    assert event.one("add", "other.txt --player ANN")["result"] == "replaced"
    event.run("add", "cy.txt --force")
    assert [(row["player"], row["verdict"]) for row in event.lines("players")] == [
        ("ann", "legal"), ("B", None), ("cy", "illegal")]
    assert "no list yet from B" in event.run("pair").stderr
    assert event.one("add", "ann.txt")["result"] == "older"
    assert "final" in event.one("add", f"{BUILT[2]} --player ann", status=1)["reason"]
    event.run("add", "ann.txt --player B")
    sh("fi-event lists e.event ann | fi-diff - other.txt")


def test_an_undecided_list_is_registered_and_stays_undecided(sh):
    sh("fi-event new e.event")
    sh("fi-event add e.event $ROOT/examples/undecided.txt", status=3)
    sh("fi-event lists e.event | fi-validate", status=3)


def test_an_address_is_no_name_and_guards_a_players_list(sh):
    event = Event(sh)
    for name, sender, cards in [("a", "sam@example.org", 0), ("b", "Sam <other@example.org>", 1)]:
        sh.write(f"{name}.eml", f"From: {sender}\nTo: club@example.org\nSubject: list\n\n{BUILT[cards].read_text()}")
    assert event.one("add", "a.eml")["player"] == "sam"
    assert event.one("add", "b.eml")["player"] == "Sam"
    assert [row["address"] for row in event.lines("players")] == ["other@example.org", "sam@example.org"]
    event.run("add", "--player typed@example.org")
    event.run("set", "--lists shown")
    assert "@example" not in event.run("page").stdout + event.run("standings").stdout


def test_a_deck_check_tells_a_swap_from_another_arsenal(sh):
    event = Event(sh)
    event.run("add", "$ROOT/examples/practice.txt --player A")
    sh("fi-swap -q $ROOT/examples/practice.txt --out 'Dawn Silo' --in 'Diesel Skiff' -o swapped.txt")
    sh("fi-build -q $ROOT/examples/practice.txt --remove 'Dawn Silo' --add 'Tin Skiff' -o foreign.txt")
    sh("sed '/^Reserves/,$d' $ROOT/examples/practice.txt >main.txt")
    event.run("check", "A main.txt")
    check = event.one("check", "A swapped.txt", status=1)
    assert check["would_be_a_swap"] and {"Dawn Silo", "Diesel Skiff"} == {one["name"] for one in check["differences"]}
    event.run("check", "A swapped.txt --game 2")
    event.run("check", "A swapped.txt --game 3 --result won")
    assert "not-defeated" in event.run("check", "A swapped.txt --game 2 --result won", status=1).stdout
    assert "Tin Skiff" in event.run("check", "A foreign.txt --game 2", status=1).stdout


def test_a_deck_check_goes_by_the_games_that_are_recorded(sh):
    event = Event(sh)
    for name in "AB":
        event.run("add", f"$ROOT/examples/practice.txt --player {name}")
    sh("fi-swap -q $ROOT/examples/practice.txt --out 'Dawn Silo' --in 'Diesel Skiff' -o swapped.txt")
    event.run("pair")
    event.run("game", "A")
    event.run("check", "B swapped.txt --game 2")
    assert "not-defeated" in event.run("check", "A swapped.txt --game 2", status=1).stdout
    assert "another result" in event.run("check", "A swapped.txt --game 2 --result lost", status=1).stderr
    event.run("game", "B")
    event.run("check", "A swapped.txt --game 3")


def test_a_list_for_another_format_is_pointed_out(sh):
    sh("sed s/prepared/singleton/ $ROOT/examples/practice.txt >other.txt")
    assert "names the format singleton" in Event(sh).run("add", "other.txt --player A").stderr


def test_a_random_check_goes_to_a_table_that_is_playing_and_unchecked(sh):
    event = Event(sh, players="ABCDEFGH")
    event.run("add", f"{BUILT[0]} --player C")
    event.run("pair", "--match A,B --match C,D")
    event.report("A", "2-0")
    event.run("check", f"C {BUILT[0]}")
    assert {event.one("check", f"--random --seed {seed}")["table"] for seed in range(12)} == {3, 4}


def test_a_draft_events_results_open_its_swaps(sh):
    event = Event(sh, "-f architect")
    sh("fi-draft new d.draft --players A,B,C,D --bots 4 --mode booster --seed 1")
    assert [entry["report"]["verdict"] for entry in event.lines("add", "--draft d.draft")] == ["legal"] * 4
    assert "not-in-pool" in json.dumps(event.one("add", f"{BUILT[0]} --player A", status=1))

    def defeated():
        seats = json.loads(sh("fi-draft status d.draft --json").stdout)["seats"]
        return "".join(name for name, seat in zip("ABCD", seats) if seat["defeated"])

    event.run("pair", "--match A,B")
    for player, score, losers in ("A", "2-0", "B"), ("C", "0-2", "BC"), ("A", "1-2", "AC"):
        event.report(player, score)
        assert defeated() == losers
    event.run("undo")
    assert defeated() == "BC"
    sh("fi-event lists e.event B | sed '/^Reserves/,$d' >b.txt && fi-draft export d.draft --rest --json >rest.json")
    leaving = json.loads(sh("fi-fmt --json b.txt").stdout)["cards"][0]["name"]
    rest = json.loads(sh.read("rest.json"))["cards"]
    coming = next(card["name"] for card in rest if card["name"] not in sh.read("b.txt"))
    sh(f"fi-swap --draft d.draft --seat B b.txt --out '{leaving}' --in '{coming}' --in-place")
    games = sh("fi-draft status d.draft --json").stdout
    event.report("B", "0-2")
    assert sh("fi-draft status d.draft --json").stdout == games
    event.report("B", "2-0")
    event.report("B", "0-2")
    assert sh("fi-draft status d.draft --json").stdout.count('"swaps_left":9') == 1
    assert json.loads(sh("fi-draft status d.draft --json").stdout)["games"] == 2
    assert "correct it there" in sh("fi-draft undo d.draft", status=1).stderr
    event.run("pair", "--again --force")
    assert defeated() == ""
    sh("mv d.draft away; fi-event undo e.event; mv away d.draft")
    assert defeated() == ""
    event.report("B", "0-2")
    assert defeated() == "BC"
    sh("fi-draft verify d.draft")
    sh("mkdir moved; mv e.event d.draft moved; fi-event check moved/e.event B b.txt")


def test_two_pods_keep_their_seats_apart(sh):
    event = Event(sh, "-f architect")
    sh("for d in a b; do fi-draft new $d.draft --players 2 --bots 2 --seed $d; done")
    event.run("add", "--draft a.draft")
    assert [entry["player"] for entry in event.lines("add", "--draft b.draft")] == ["Seat 1 (b)", "Seat 2 (b)"]
    event.run("add", "--draft a.draft", status=1)


def test_nobody_is_champion_while_the_bracket_contradicts_itself(sh):
    event = Event(sh, "--style knockout")
    event.run("add", "--player A --player B --player C --player d@example.org")
    event.run("pair", "--match A,B")
    event.report("A", "2-0")
    event.report("d", "0-2")
    event.run("pair")
    event.report("A", "2-0")
    assert event.one("status")["champion"] == "A"
    assert "B should have had" in event.run("result", "A 0-2 --round 1").stderr
    assert event.one("status")["champion"] is None and "B should have had" in event.run("status").stdout
    assert sorted(event.one("pair", "--round 2 --force")["matches"][0]["players"]) == ["B", "C"]


def test_teams_and_decks_of_two_sides(sh):
    event = Event(sh, "-f rivals")
    event.run("add", f"--team Reds {BUILT[0]} {BUILT[1]}")
    event.run("add", f"--team Blues {BUILT[2]} {BUILT[3]}")
    assert meetings(event.one("pair")) == ["BluesReds"]
    event.run("check", f"Reds {BUILT[1]}")
    del sh.env["FI_CARDS"]
    sh("fi-event new i.event -f invaders; for side in mankind invader; do fi-build -q -f invaders --factions $side "
       "-o $side.txt; done; fi-event add i.event --player A mankind.txt invader.txt")
    assert [row["slot"] for row in sh.json_lines("fi-event players i.event --json", "event-reply")] == [
        "mankind", "invader"]
    sh("fi-event check i.event A invader.txt")


def test_the_file_holds_all_that_it_needs(sh):
    sh("mkdir set; cp $ROOT/cards/practice/*.yaml set")
    sh.write("club.yaml", "extends: prepared\nlimits: [{cards: 'text:draw', max: 1}]")
    event = Event(sh, "--cards ./set -f club.yaml")
    sh("rm -r set club.yaml")
    assert "limit-broken" in event.run("add", "$ROOT/examples/practice.txt", status=1).stderr


def test_the_metagame_counts_lists_and_matches(sh):
    event = Event(sh)
    sh("mkdir f; cp $FIXTURES/built/{terran-aggro,pirate-aggro,terran-pirate-aggro}.txt f")
    event.run("add", "f")
    event.play("--bye terran-aggro")
    rows = {row["name"]: row for row in sh.json_lines("fi-event metagame e.event --json", "metagame")}
    assert [[rows[name][key] for key in ("lists", "matches", "wins")] for name in ("Terran", "Pirate")] == [
        [2, 1, 0], [2, 2, 1]]
    copies = Counter()
    for line in sh("cat f/*").stdout.splitlines():
        copies[line[2:]] += int(line[0])
    field = sh.json_lines("fi-stats --field f --json", "metagame")
    assert {row["name"]: row["copies"] for row in field if row["kind"] == "card"} == copies
    assert re.search(r"Pirate +2 +67% +\d+% +50% +2\n", event.run("metagame").stdout)


@pytest.mark.parametrize("view, pages", [("pairings", 1), ("pairings --by name", 2), ("slips", 5), ("standings", 2),
                                         ("players", 2)])
def test_each_view_has_everyone_as_text_and_on_paper(sh, view, pages):
    names = [f"Zoë{number}x" for number in range(50)]
    event = Event(sh, players=names)
    event.run("pair")
    event.run(view, "-o a.pdf --paper a4")
    paper = sh("pdftotext -layout a.pdf -").stdout
    assert paper.count("\f") == pages
    for text in paper, event.run(view).stdout:
        assert set(re.findall(r"Zoë\d+x", text)) == set(names)


def test_a_table_as_csv_has_the_figures_of_its_json(sh):
    event = Event(sh, players=["=1+1", "'A, \"B\"'", "C"])
    event.play()
    rows = list(csv.DictReader(io.StringIO(event.run("standings", "--csv").stdout)))
    assert [(row["player"].lstrip("'"), float(row["omw"])) for row in rows] == [
        (row["player"], pytest.approx(row["omw"])) for row in event.lines("standings")]
    assert not any(row["player"].startswith("=") for row in rows)


def test_results_at_the_same_time_all_count(sh):
    event = Event(sh, players=[f"P{number}" for number in range(24)])
    racers = [subprocess.Popen(["fi-event", "result", "e.event", match["players"][0], "2-0"], cwd=sh.folder, env=sh.env,
                               stdout=subprocess.DEVNULL) for match in event.one("pair")["matches"]]
    assert [racer.wait() for racer in racers] == [0] * 12
    assert event.one("status")["playing"] == []


def test_a_full_disk_acknowledges_nothing(sh):
    event = Event(sh, players="AB")
    before = sh.read("e.event")
    assert not sh("ulimit -f 0; fi-event pair e.event", status=2).stdout
    assert (sh.read("e.event"), sh("ls -A").stdout) == (before, "e.event\n")
    event.run("pair")


@pytest.mark.parametrize("command, words", [
    ("sed -i 's/\\[2,0,0\\]/[0,2,0]/' e.event; fi-event standings e.event", "seal is wrong"),
    ("sed -i 's/\"best_of\":3/\"best_of\":5/' e.event; fi-event standings e.event", "commitment"),
    ("sed -i 's/\"version\":2/\"version\":3/' e.event; fi-event standings e.event", "version"),
    ("echo '2 Pod' >a.txt; fi-event pair a.txt", "not an event"),
    ("fi-event new e.event", "exists"),
    ("fi-event standings e.event -o e.event", "would replace"),
    ("fi-event result e.event Ann Lee 2-0", "needs quotes"),
])
def test_trouble_is_told(sh, command, words):
    Event(sh, players="AB").play()
    assert words in sh(command, status=2).stderr
