"""fi-event for a club: larger tables, brackets, a judge's tools, teams, sides, rosters and seasons."""
import csv
import json
import random
from collections import Counter
from itertools import combinations

import pytest

from harness import FIXTURES, check_schema

BUILT = "$FIXTURES/built"


class Event:
    def __init__(self, sh, players, options="", file="e"):
        self.sh, self.file = sh, file
        sh(f"fi-event new {file} --seed 1 {options} {'' if 'invaders' in options else '--cards practice'}")
        names = ",".join(f"P{n:02}" for n in range(1, players + 1)) if isinstance(players, int) else players
        if names:
            self(f"add --players {names}")

    def __call__(self, words, **options):
        command, _, rest = words.partition(" ")
        return self.sh(f"fi-event {command} {self.file} {rest}", **options)

    def rows(self, words):
        return [check_schema(json.loads(line), "event-reply") for line in self(f"{words} --json").stdout.splitlines()]

    def one(self, words):
        (only,) = self.rows(words)
        return only

    def tables(self, words="pairings"):
        return {match["table"]: match["players"] for match in self.one(words)["matches"]}

    def play(self, choose=min, words="pair"):
        tables = self.tables(words)
        self.sh(";".join(f"fi-event result {self.file} -q --winner '{choose(players)}'"
                         for players in tables.values()) or ":")
        return tables

    def finish(self, choose=min):
        rounds = []
        while not self.one("status")["over"]:
            rounds.append(self.play(choose))
        check_schema(json.loads(self.sh.read(self.file)), "event")
        return rounds

    def points(self):
        return {row["player"]: row["points"] for row in self.rows("standings")}


@pytest.mark.parametrize("players, size, sizes", [(17, 4, [4, 4, 3, 3, 3]), (5, 4, [3, 2]), (22, 5, [5, 5, 4, 4, 4])])
def test_larger_tables_are_few_and_even_with_no_bye(sh, players, size, sizes):
    event = Event(sh, players, f"--table-size {size}")
    reply = event.one("pair")
    assert sorted((len(match["players"]) for match in reply["matches"]), reverse=True) == sizes and not reply["bye"]
    first, second = (match["players"] for match in reply["matches"][:2])
    assert "needs its winner, or a draw" in event(f"result {first[0]} 0-1", status=1).stderr
    assert event.one(f"result --winner {first[1]}")["winner"] == first[1]
    event("result --table 2 --draw")
    assert [event.points()[name] for name in (first[1], first[0], *second)] == [2 * size - 1, 0] + [1] * len(second)


def test_larger_tables_share_out_meetings_and_first_seats_and_end_at_one(sh):
    event = Event(sh, 32, "--table-size 4 --rounds 4 --cut 16")
    *swiss, semis, final = event.finish(random.Random(1).choice)
    pairs = Counter(pair for tables in swiss for table in tables.values() for pair in combinations(sorted(table), 2))
    assert max(pairs.values()) == 1 and len(swiss) == 4
    assert max(Counter(table[0] for tables in swiss for table in tables.values()).values()) <= 2
    ranks = [row["player"] for row in event.rows("standings --round 4")]
    assert [[ranks.index(name) + 1 for name in table] for table in semis.values()][:2] == [
        [1, 8, 9, 16], [2, 7, 10, 15]]
    assert list(map(len, final.values())) == [4] and event.one("status")["champion"] in final[1]


@pytest.mark.parametrize("players", range(3, 34))
def test_double_elimination_has_the_meetings_of_brackets_manager(sh, players):
    """tests/bench/brackets.js wrote the meetings. The winner of each is found as there, from the two seeds."""
    expected = json.loads((FIXTURES / "double-elimination.json").read_text())[str(players)]
    event = Event(sh, players, "--style double-elimination")
    seeds = {row["player"]: row["rank"] for row in event.rows("standings")}
    met = []

    def choose(names):
        low, high = sorted(seeds[name] for name in names)
        met.append(f"{low}-{high}")
        winner = high if (low * 7 + high * 5 + players + met.count(met[-1])) % 3 == 0 else low
        return next(name for name in names if seeds[name] == winner)

    event.finish(choose)
    assert sorted(met) == sorted(expected["meetings"].split())
    assert [seeds[row["player"]] for row in event.rows("standings")[:3]] == expected["podium"]


def test_the_lower_brackets_winner_must_win_twice(sh):
    event = Event(sh, "Ann,Bo", "--style double-elimination")
    winners = iter(["Ann", "Bo", "Bo"])
    assert len(event.finish(lambda _: next(winners))) == 3 and event.one("status")["champion"] == "Bo"


def test_the_match_for_third_place_ranks_its_two(sh):
    event = Event(sh, 4, "--style knockout --third-place")
    event.play()
    final, third = event.one("pair")["matches"]
    assert (final.get("bracket"), third["bracket"]) == (None, "third-place")
    event("result --table 1 2-0")
    assert not event.one("status")["over"]
    event("result --table 2 0-2")
    assert [row["player"] for row in event.rows("standings")] == final["players"] + third["players"][::-1]
    assert "Third place" in event("page").stdout and "Third place" in event("pairings").stdout


def test_a_ninth_player_changes_no_round_and_reopens_nothing(sh):
    event = Event(sh, 8)
    event.play()
    event("add --players Late")
    assert "Round 2 of 3" in event("pair").stdout
    event.play(words="pairings")
    event.play()
    assert "the event is over" in event("add --players Later", status=1).stderr and event.one("status")["over"]


@pytest.mark.parametrize("mend", ["pair --round 2", "pair --keep"])
def test_a_corrected_semi_final_stops_the_bracket(sh, mend):
    event = Event(sh, 4, "--style knockout")
    beaten, winner = sorted(event.play()[1])
    event("pair")
    assert f"{winner} should have had the place of {beaten}" in event(f"result --round 1 --winner {winner}").stderr
    assert "should have had" in event(f"result --winner {beaten}", status=1).stderr
    assert (winner in event.tables(mend)[1]) == (mend != "pair --keep")
    event("result --table 1 2-0")
    assert event.one("status")["over"]


def test_a_corrected_score_that_changes_the_cut_stops_it(sh):
    event = Event(sh, "A,B,C,D,E,F", "--rounds 1 --cut 2")
    event("pair --match A,D --match B,E")
    sh("fi-event result e A 2-0; fi-event result e B 2-0; fi-event result e C 2-1")
    event("pair")
    event("result --round 1 C 2-0-1")
    assert event.one("status")["conflict"] is None
    assert "C should have had the place of B" in event("result --round 1 B 2-1").stderr
    event("result --winner B", status=1)
    event("result --round 1 B 2-0")
    event("result --winner B")


def test_a_latecomer_takes_the_bye_and_no_table_changes(sh):
    event = Event(sh, 5)
    first = event.one("pair")
    event("result --table 2 2-1")
    before = event.one("pairings")["matches"]
    event("add --players Late,Later")
    seated = event.one("seat Late")
    assert seated["matches"] == before + [{"table": 3, "players": [first["bye"], "Late"]}] and not seated["bye"]
    assert event.one("seat later")["bye"] == "Later" and "already" in event("seat Later", status=1).stderr
    again = event.one(f"pair --again --match Later,{before[0]['players'][0]}")
    assert before[1] in again["matches"]
    assert "would drop 1 result" in event(f"pair --again --match Late,{before[1]['players'][0]}", status=1).stderr


def test_a_latecomer_joins_a_short_table(sh):
    event = Event(sh, 7, "--table-size 4")
    short = next(number for number, table in event.tables("pair").items() if len(table) == 3)
    event("add --players Late,Later")
    assert event.tables("seat Late")[short][3] == "Late" and event.one("seat Later")["bye"] == "Later"


def test_awarded_byes_stay_and_a_fixed_table_is_kept_to(sh):
    event = Event(sh, 8)
    event("table P08 12")
    assert "is P08's" in event("table P07 12", status=1).stderr
    assert event.one("pair --bye P01 --bye P02")["byes"] == ["P01", "P02"]
    event("add --players Late")
    assert event.one("seat Late")["byes"] == ["P01", "P02", "Late"]
    assert "P08" in event.play(words="pairings")[12] and "P08" in event.tables("pair")[12]


def test_games_end_a_match_at_the_wins_needed(sh):
    event = Event(sh, "'Ann Lee,Bo Lee'")
    event("pair")
    assert "fits several" in event("game lee", status=1).stderr
    assert "Ann Lee leads Bo Lee 1-0" in event("game ann").stdout and "so far" in event("pairings").stdout
    assert "score" not in event.one("game bo") and event.one("status")["playing"] == [1]
    assert event.one("game bo")["winner"] == "Bo Lee" and "is over" in event("game ann", status=1).stderr


def test_two_who_did_not_come_get_nothing(sh):
    event = Event(sh, 4, "--points 5,2,1")
    tables = event.tables("pair")
    assert "--double-loss" in event("result --table 1 0-0", status=1).stderr
    assert event.one("result --table 1 --double-loss")["double_loss"]
    assert event.one("result --table 2 --draw")["score"] == [0, 0, 3]
    assert [event.points()[name] for name in tables[1] + tables[2]] == [1, 1, 2, 2]
    assert [row["result"] for row in csv.DictReader(event("pairings --csv").stdout.splitlines())] == ["lost", "drawn"]


def test_each_penalty_costs_what_it_says(sh):
    event = Event(sh, "A,B,C,D,E,F")
    event("penalty A warning --why 'a private matter'")
    event("pair --match A,B --match C,D")
    assert "A trails B 0-1" in event("penalty A game").stdout
    event("penalty C match")
    event("penalty E disqualify")
    assert all("leaves out" in event(f"result {result}", status=1).stderr for result in ("A 2-0", "C 2-1", "E 1-1"))
    event("game B")
    assert "next match" in event("penalty B match").stderr and "disqualified" in event("return E", status=1).stderr
    assert event.rows("standings")[-1]["player"] == "E"
    assert event.points() == {"A": 0, "B": 3, "C": 0, "D": 3, "E": 0, "F": 3}
    for opponent in "DF":
        matches = event.one(f"pair --round 2 --force --match B,{opponent}")["matches"]
        assert [match.get("winner") for match in matches if "winner" in match] == [opponent]
    served = [(row["round"], row["served_in"]) for row in event.rows("penalties")]
    assert served == [(None, None)] + [(1, 1)] * 3 + [(1, 2)]
    page = event("page").stdout
    assert "the loss of a match" in page and "private" not in page and "warning" not in page


def test_one_who_left_before_round_1_is_neither_counted_nor_published(sh):
    event = Event(sh, "Ann,Bo,Typo")
    event(f"add {BUILT}/pirate-aggro.txt --player Gone")
    sh("fi-event drop e Gone; fi-event remove e Typo; fi-event set e --lists shown; fi-event pair e")
    assert event.one("status")["players"] == 2 and set(event.points()) == {"Ann", "Bo"}
    assert "Gone" not in event("page").stdout + event("lists", status=1).stdout
    assert "Typo" not in event("players").stdout and "can only drop" in event("remove Ann", status=1).stderr
    event("add --players Typo")


def test_a_round_robin_refuses_its_101st_player(sh):
    event = Event(sh, 100, "--style round-robin")
    assert "limit of 100" in event("add --players More", status=1).stderr and len(event.tables("pair")) == 50


def test_a_team_is_whole_and_nobody_is_in_two(sh):
    event = Event(sh, "", "-f rivals")
    for name in ("Ann", "Bo", "Cy", "Di"):
        sh(f"(echo Player: {name}; cat {BUILT}/pirate-aggro.txt) >{name}.txt")
    sh("(echo Player: Ed; echo 3 Drone) >Ed.txt")
    for wrong, words in [("Ann.txt Bo.txt Cy.txt --team Red", "would have 3"),
                         ("Ann.txt Ed.txt --team Red", "would have 1"),
                         ("Ann.txt", "teams of 2"), ("--players Solo", "teams of 2")]:
        assert words in event(f"add {wrong}", status=1).stderr and not event.rows("players")
    event("add Ann.txt Bo.txt --team Red")
    assert "in the team Red" in event("add Bo.txt Cy.txt --team Blue", status=1).stderr
    assert "would have 3" in event("add Cy.txt --team Red", status=1).stderr
    event("add --team Blue --players Cy,Di")
    event("add Di.txt --team Blue")
    assert [(row["player"], row["members"]) for row in event.rows("players")][0] == ("Blue", ["Cy", "Di"])
    for taken in "Cy", "Ann":
        assert "already" in event(f"rename Di {taken}", status=1).stderr
    assert "Di is now Dinah" in event("rename Di Dinah").stdout
    sh("sed -i s/Di$/Dinah/ Di.txt")
    assert "registered already" in event("add Di.txt --team Blue").stdout
    event.finish()
    assert [(row["player"], row["points"]) for row in event.rows("standings --best 1")][:2] == [("Cy", 3), ("Dinah", 3)]


def test_sides_are_shared_out_and_follow_the_decks(sh):
    event = Event(sh, 14, "-f invaders --rounds 4")
    sh("fi-event add e $ROOT/examples/mankind.txt --player Man; fi-event add e $ROOT/examples/invader.txt --player Inv")
    sides = Counter()
    for _ in range(4):
        event.play()
        sides.update((row["player"], row["side"]) for row in event.rows("pairings --by name"))
    assert sides["Man", "mankind"] == sides["Inv", "invader"] == 4
    assert all(abs(sides[f"P{n:02}", "mankind"] - 2) <= 1 for n in range(1, 15))
    assert "Man (Mankind)" in event("slips").stdout


@pytest.mark.parametrize("text, names", [
    ("Ann Lee\r\nBo\r\n\r\nZoé\r\n", ["Ann Lee", "Bo", "Zoé"]),
    ("Tonight:\n1. Ann Lee <ann@example.org>\n2) Bo\n- Zoé\n# Di is away\n", ["Ann Lee", "Bo", "Zoé"]),
    ("Friday night players\nAnn Lee\nPlayer 2\nTotal: 2\n", ["Ann Lee", "Player 2"]),
    ("Ann Lee, Bo, Zoé", ["Ann Lee", "Bo", "Zoé"]),
    ("Lee, Ann\nRoe, Bo\n", ["Lee, Ann", "Roe, Bo"]),
    ("Ann Lee,ann@example.org\nBo,bo@example.org\n", ["Ann Lee", "Bo"]),
    ("Members\n#;Prénom;Nom;Courriel;Paid\n1;Ann;Lee;ann@example.org;yes\n2;Bo;;;no\n", ["Ann Lee", "Bo"]),
    ("```csv\nName,Note\n**Ann Lee**,late; paid\nBo,\n```\n", ["Ann Lee", "Bo"]),
    ("Timestamp,Email Address,Your name,Team\n1/2/2027,ann@example.org,Ann Lee,x\n", ["Ann Lee"]),
])
def test_a_roster_is_any_list_of_names(sh, text, names):
    event = Event(sh, "")
    sh.write("roster", text)
    assert [row["player"] for row in event.rows("add --roster roster")] == names
    assert {row["result"] for row in event.rows("add --roster roster")} == {"unchanged"}
    assert event.rows("players")[0]["address"] == ("ann@example.org" if "@" in text else None)


@pytest.mark.parametrize("text", ["Team,Player 1,Player 2\nRed,Ann,Bo\nBlue,Cy,Di\n", "Red: Ann, Bo\nBlue: Cy, Di\n",
                                  "Team,Name\nRed,Ann\n,Bo\nBlue,Cy\n,Di\n"])
def test_a_roster_of_teams(sh, text):
    event = Event(sh, "", "-f rivals")
    event("add --roster -", stdin=text)
    assert [(row["player"], *row["members"]) for row in event.rows("players")] == [
        ("Blue", "Cy", "Di"), ("Red", "Ann", "Bo")]
    event("pair")
    assert event.one("result Bo 2-0")["winner"] == "Red"


def test_a_roster_neither_loses_a_row_nor_takes_a_waiting_list(sh):
    event = Event(sh, "")
    assert "-:2: it is unclear" in event("add --roster -", stdin="Ann\nWaiting list:\nEd\n", status=2).stderr
    assert event("add --roster -", stdin="Name,Email\nAnn,\n,bo@example.org\n").stdout.count("registered") == 2


def test_a_family_shares_an_address_and_no_points(sh):
    for file, names in (("a", "Ann Lee,Tom Lee"), ("b", "Tom Lee"), ("c", "Ann Lee")):
        event = Event(sh, "Zed,Zoe" if file == "a" else "Zed", "--rounds 1", file=file)
        event("add --roster -", stdin="".join(f"{name} <lee@example.org>\n" for name in names.split(",")))
        event.finish()
    for files, events in (("a b c", 2), ("b c", 1)):
        rows = sh.json_lines(f"fi-event standings {files} --json", "event-reply")
        assert {row["player"]: row["events"] for row in rows if "Lee" in row["player"]} == {
            "Ann Lee": events, "Tom Lee": events}


def test_a_season_goes_by_address_and_then_by_name(sh):
    for file, roster in (("a", "Ann <a@example.org>\nChristopher\n"), ("b", "Annie Lee <A@example.org>\nCristopher\n"),
                         ("c", "ann\nChristopher\n")):
        event = Event(sh, "", file=file)
        event("add --roster -", stdin=roster)
        event.finish(lambda names: min(names, key=str.lower))
    done = sh("fi-event standings a b c --best 2 --json")
    assert sh.json_lines("cat", "event-reply", stdin=done.stdout) == [
        {"rank": 1, "player": "ann", "points": 6, "events": 3},
        {"rank": 2, "player": "Christopher", "points": 0, "events": 2},
        {"rank": 2, "player": "Cristopher", "points": 0, "events": 1}]
    assert "Christopher and Cristopher count as two" in done.stderr
    assert "same event" in sh("cp a a2; fi-event standings a a2", status=2).stderr
    sh("for form in csv html pdf; do fi-event standings a b c -o season.$form; done; pdftotext season.pdf season.txt")
    assert all("Cristopher" in sh.read(f"season.{form}") and "@" not in sh.read(f"season.{form}").replace("@media", "")
               for form in ("csv", "html", "txt"))


@pytest.mark.parametrize("options, words", [
    ("--table-size 4 --best-of 3", "one game"), ("--table-size 3 --style round-robin", "tables of two"),
    ("--table-size 3 -f invaders", "not played at tables of 3"), ("--third-place", "a cut of 4"),
    ("--points 1,3,0", "go down"), ("--team-size 2", "not played in teams")])
def test_settings_that_do_not_go_together(sh, options, words):
    assert words in sh(f"fi-event new e {options}", status=2).stderr
