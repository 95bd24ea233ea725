"""An event and its draft agree, and both outlive damage to their files."""
import json

import pytest

from harness import SANITIZED, check_schema
from test_club import Event
from test_pairing import append


def draft(sh, players="Ann,Bo", file="d", options=""):
    sh.env["FI_CARDS"] = "practice"
    sh(f"fi-draft new {file} --players {players} --mode booster --seed {file} {options}")
    sh(f"yes auto | fi-draft play {file} >/dev/null", status=None)


def may_swap(sh):
    return [seat["name"] for seat in sh.json("fi-draft status d --json", "draft-status")["seats"] if seat["defeated"]]


def names(sh, command, zone="cards"):
    return [card["name"] for card in json.loads(sh(f"{command} --json").stdout).get(zone, [])]


def fingerprint(sh, command):
    return json.loads(sh(f"{command} | fi-validate --json").stdout)["fingerprint"]


def own_arsenal(sh, seat, file):
    """The bot's, with one unused pick in place of its first card."""
    sh(f"fi-draft export d --seat {seat} --build -o {file}")
    cards, reserves = (names(sh, f"fi-fmt {file}", zone) for zone in ("cards", "reserves"))
    unused = next(name for name in reserves if name not in cards)
    sh(f"fi-build -i {file} --remove '{cards[0]}' --remove 'SB: {unused}' --add '{unused}'")


def test_a_copy_of_an_event_leaves_the_draft_alone(sh):
    draft(sh)
    sh("fi-event new e --draft d; fi-event pair e; cp e backup")
    assert "Bo may now swap" in sh("fi-event result e Ann 2-0").stderr
    done = sh("fi-event result backup Bo 2-0")
    assert "the draft follows e" in done.stderr and "may now swap" not in done.stderr and may_swap(sh) == ["Bo"]
    sh("mkdir old; mv e old/e; mv backup e2; fi-event result e2 Bo 2-1")
    assert may_swap(sh) == ["Ann"]


def test_only_the_event_gives_results_until_it_is_over(sh):
    draft(sh)
    sh("fi-event new e --draft d; fi-event pair e")
    assert "from the event e" in sh("fi-draft result d --winner Bo", status=1).stderr
    assert "playing in e" in sh("fi-event new f --draft d", status=1).stderr
    for winner, loser in (("Ann", "Bo"), ("Bo", "Ann"), ("Ann", "Bo")):
        assert f"{loser} may now swap" in sh(f"fi-event game e {winner}").stderr and may_swap(sh) == [loser]
    sh("fi-draft result d --winner Bo")
    assert "games of its own" in sh("fi-event result e Ann 2-0").stderr and may_swap(sh) == ["Ann"]
    check_schema(json.loads(sh.read("d")), "draft")


@pytest.mark.parametrize("way", ["fi-draft arsenal d ann.txt", "fi-event add e ann.txt"])
def test_the_arsenal_that_a_seat_built_is_the_one_that_is_registered(sh, way):
    draft(sh)
    own_arsenal(sh, "Ann", "ann.txt")
    assert "a bot's arsenal stands in for that of Ann, Bo" in sh("fi-event new e --draft d").stderr
    sh(f"{way}; fi-event pair e")
    assert len({fingerprint(sh, source) for source in ("cat ann.txt", "fi-event lists e Ann",
                                                       "fi-draft export d --seat Ann --build")}) == 1


def test_once_games_have_begun_only_a_swap_changes_an_arsenal(sh):
    draft(sh)
    sh("fi-event new e --draft d; fi-event pair e; fi-event game e Ann; fi-draft export d --seat Bo --build -o bo.txt")
    for seat in ("Ann", "Bo"):
        own_arsenal(sh, seat, "other.txt")
        assert "only by a swap" in sh("fi-draft arsenal d other.txt", status=1).stderr
        sh(f"fi-event check e {seat} other.txt --game 2", status=1)
    cards, rest = names(sh, "fi-fmt bo.txt"), names(sh, "fi-draft export d --rest")
    own = next(name for name in names(sh, "fi-fmt bo.txt", "reserves") if name not in cards + rest)
    new = next(name for name in rest if name not in cards + names(sh, "fi-fmt other.txt"))
    swap = f"fi-swap --draft d --seat Bo --out '{cards[1]}' --in '{new}' -i"
    assert "not the arsenal that the draft has" in sh(f"{swap} other.txt", status=1).stderr
    sh(f"{swap} bo.txt; fi-swap --draft d --seat Bo --out '{cards[2]}' --in '{own}' -i bo.txt")
    sh("fi-event check e Bo bo.txt --game 2; fi-draft verify d")
    assert fingerprint(sh, "cat bo.txt") == fingerprint(sh, "fi-draft export d --seat Bo --build")
    assert fingerprint(sh, "cat bo.txt") == fingerprint(sh, "fi-event lists e Bo")
    assert sh.json("fi-draft status d --json", "draft-status")["seats"][1]["swaps_left"] == 8
    assert sum(card["count"] for card in json.loads(sh("fi-draft export d --seat Bo --json").stdout)["cards"]) == 45


def test_an_event_takes_the_format_and_the_cards_of_its_drafts(sh):
    draft(sh)
    draft(sh, "Cy,Di", "d2")
    del sh.env["FI_CARDS"]
    sh("fi-event new e -q; fi-event add e --draft d; fi-event add e --draft d2")
    status = sh.json("fi-event status e --json", "event-reply")
    assert (status["format"], status["set"], status["players"]) == ("architect", "practice", 4)
    sh("fi-event undo e; fi-event undo e; fi-draft result d --winner Ann")
    assert sh.json("fi-event status e --json", "event-reply")["set"] == "future-invaders"


@pytest.mark.parametrize("mode", ["open", "packet", "booster"])
def test_a_pause_stops_every_pick_and_a_hand_over_can_be_undone(sh, mode):
    def picks():
        return sh.json("fi-draft status d --json", "draft-status")["picks"]

    sh(f"fi-draft new d --players Ann,Bo,Cy --bots 2 --mode {mode} --cards practice; fi-draft pick d --seat Ann --auto")
    before = picks()
    sh("fi-draft pause d; fi-draft replace d --seat Ann --bot; fi-draft play d")
    assert "paused" in sh("fi-draft pick d --auto", status=1).stderr and picks() == before
    assert "The draft is over" in sh("fi-draft resume d").stdout
    assert "hand-over is taken back" in sh("fi-draft undo d").stdout and picks() == before
    sh("fi-draft pick d --seat Ann --auto; fi-draft verify d")


@pytest.mark.parametrize("cut", [3, 40, 900])
@pytest.mark.parametrize("tool, show", [("fi-draft", "export {} --log"), ("fi-event", "log {}")])
def test_all_that_is_whole_is_recovered_from_a_cut_file(sh, tool, show, cut):
    if tool == "fi-draft":
        sh("fi-draft new e --players 3 --bots 3 --cards practice")
    else:
        Event(sh, 8).play()
    whole = sh(f"{tool} {show.format('e')}").stdout.splitlines()
    sh(f"head -c -{cut} e >cut; cp cut copy")
    kept = sum(line.rstrip(",").endswith('"}') and '"seal"' in line for line in sh.read("cut").splitlines())
    assert f"{tool} recover" in sh(f"{tool} status cut", status=2).stderr
    sh(f"{tool} recover cut -o new; cmp cut copy")
    assert sh(f"{tool} {show.format('new')}").stdout.splitlines() == (whole if tool == "fi-draft" else whole[:kept])
    sh(f"{tool} recover cut -o new", status=2)
    assert "nothing can be recovered" in sh(f"head -c 500 e >cut; {tool} recover cut -o none", status=2).stderr


@pytest.mark.skipif(SANITIZED, reason="a file of 64 MiB takes too long")
def test_a_full_event_takes_no_entry_but_can_be_undone_and_finished(sh):
    event = Event(sh, "Ann,Bo")
    append(sh.folder / "e", [{"do": "penalty", "player": 1, "penalty": "warning", "why": "x" * (64 << 20)}])
    assert "over the limit of 64 MiB" in event("add --players Cy", status=2).stderr
    sh("fi-event undo e -q >/dev/null; fi-event pair e; fi-event result e Ann 2-0")
    assert event.one("status")["champion"] == "Ann"


def test_a_club_goes_through_three_evenings_to_a_season(sh):
    club = "Ann,Bo,Cy,Di,Ed,Flo,Gus"
    swiss = Event(sh, club, file="swiss")
    swiss("pair")
    swiss("add --players Hal")
    swiss("seat Hal")
    swiss("penalty Ann match --why late")
    for players in swiss.tables().values():
        if "Ann" not in players:
            swiss(f"result --winner {min(players)}")
    swiss("pair")
    killed = "strace -o /dev/null -e inject=rename,renameat,renameat2:signal=KILL fi-event result swiss --table 1 2-0"
    assert sh(killed, status=None).returncode and len(swiss.one("status")["playing"]) == 4
    swiss.play(words="pairings")
    swiss.finish()

    pods = Event(sh, club + ",Hal", "--table-size 4", file="cut")
    pods.play()
    sh("truncate -s -40 cut; fi-event recover cut -o pods")
    pods.file = "pods"
    assert len(pods.one("status")["playing"]) == 1
    pods.play(words="pairings")
    pods.finish()

    draft(sh, "Ann,Bo,Cy,Di")
    drafted = Event(sh, "", file="drafted")
    drafted("add --draft d")
    drafted.finish()

    evenings = [event.points() for event in (swiss, pods, drafted)]
    assert [evening["Ann"] for evening in evenings] == [6, 21, 9]
    season = sh.json_lines("fi-event standings swiss pods drafted --json", "event-reply")
    assert {row["player"]: (row["points"], row["events"]) for row in season} == {
        name: (sum(evening.get(name, 0) for evening in evenings), 2 + (name < "E")) for name in evenings[0]}
    assert season[0]["player"] == "Ann"
