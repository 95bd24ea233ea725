"""The files that users keep, as releases 1.1 and 2.0 wrote them: each opens whole, and can be carried on.

Never write them again: a new release adds a folder beside the old ones. The files of 1.0 and the synced sets are
opened in test_draft.py, test_swap_history.py and test_sync*.py.
"""
import json
import shutil

import pytest

from drafts import Draft
from harness import FIXTURES, standing_moves

STORED = FIXTURES / "stored"
REGISTERED, SWAPPED_ONCE, SWAPPED_TWICE = "4400d805d7ab", "bc16ca4829c5", "d5b6e5e27011"


@pytest.fixture
def kept(sh):
    shutil.copytree(STORED / "1.1", sh.folder, dirs_exist_ok=True)
    return sh


def verdict(sh, name, options="", status=0):
    return sh.json(f"fi-validate --cards practice {name} {options} --json", "report", status=status)


def standings(sh, event):
    rows = sh.json_lines(f"fi-event standings {event} --json", "event-reply")
    return [(row["player"], row["points"]) for row in rows]


def play_out(sh, event):
    """The first name in the alphabet wins each match that is left. Returns the champion."""
    for _ in range(10):
        status = sh.json(f"fi-event status {event} --json", "event-reply")
        if status["over"]:
            return status["champion"]
        pairings = sh.json(f"fi-event {'pairings' if status['playing'] else 'pair'} {event} --json", "event-reply")
        for match in pairings["matches"]:
            if "score" not in match:
                sh(f"fi-event result {event} {min(match['players'])} {status['best_of'] // 2 + 1}-0")
    pytest.fail("the event does not end")


@pytest.mark.parametrize("mode, pool, picks, next_seat", [("open", 80, 4, 1), ("packet", 120, 6, 1),
                                                          ("booster", 165, 4, 2)])
def test_a_draft_goes_on(kept, mode, pool, picks, next_seat):
    draft = Draft(kept, file=f"{mode}.draft")
    status = draft.verify()
    assert [status[key] for key in ("mode", "pool", "picks", "next", "undos")] == [mode, pool, picks, next_seat, 1]
    assert draft.change("pick", "--auto")["picks"] > picks
    draft.finish()
    draft.assert_whole()
    kept(f"fi-draft export {draft.file} --seats --build | fi-validate --cards {draft.file}")


def test_a_draft_keeps_its_own_cards_its_result_and_its_swap(kept):
    shutil.rmtree(kept.folder / "deep-space")
    draft = Draft(kept, file="played.draft")
    status = draft.verify()
    assert [status[key] for key in ("state", "picks", "games", "swaps")] == ["done", 120, 1, 1]
    assert [seat["swaps_left"] for seat in status["seats"]] == [0, 9, 0, 0]
    assert {card["name"] for card in kept.json_lines("fi-cards --cards played.draft --json", "card")} == \
        set(draft.cards("--all"))
    kept("fi-swap --draft played.draft --seat Bo bo.txt -i --out 'Amber Snare' --in 'Drone 2'")
    assert draft.verify()["swaps"] == 2
    draft.assert_whole()


@pytest.mark.parametrize("event, actions, table", [
    ("running", 21, [("Ann", 6), ("Di", 4), ("Édith", 3), ("Cy", 1), ("Bo", 0)]),
    ("knockout", 4, [("Cy", 3), ("Ann", 0), ("Bo", 0)]),
    ("drafted", 10, [("Ann", 3), ("Bo", 0), ("Di", 0), ("Cy", 0)]),
    ("finished", 11, [("Ann", 9), ("Bo", 6), ("Cy", 3)]),
])
def test_an_event_goes_on_to_its_champion(kept, event, actions, table):
    event += ".event"
    assert len(kept.json_lines(f"fi-event log {event} --json", "event-reply")) == actions
    assert standings(kept, event) == table
    assert play_out(kept, event) == "Ann"
    assert "Ann" in kept(f"fi-event page {event}").stdout


def test_an_event_keeps_its_lists(kept):
    reports = kept.json_lines("fi-event lists running.event | fi-validate --cards running.event --json", "report")
    assert [report["player"] for report in reports] == ["Ann", "Bo", "Cy", "Di", "Édith"]
    assert reports[2]["fingerprint"] == "d1e4b4b36204"


def test_a_finished_event_can_be_corrected(kept):
    kept("fi-event undo finished.event && fi-event result finished.event Bo 1-0")
    assert play_out(kept, "finished.event") == "Bo"


def test_an_event_still_finds_its_draft(kept):
    kept("fi-event result drafted.event Cy 2-0")
    seats = Draft(kept, file="played.draft").verify()["seats"]
    assert [seat["name"] for seat in seats if seat["defeated"]] == ["Bo", "Di"]


def tokens(name):
    return json.loads((STORED / "1.1" / name).read_text())["tokens"]


def test_the_links_to_a_draft_still_work(kept, serve):
    given = tokens("booster.draft.serve")
    server = serve("booster.draft")
    assert (server.host, server.seats) == (given["host"]["1"], list(given["seats"].values()))
    view = server.ask("view", server.host)["all"]
    assert (view["paused"], view["clock"]) == (True, 3600)
    server.ask("draft/pace", server.host, {"paused": False})
    server.pick_any(given["seats"]["2"])
    assert Draft(kept, file="booster.draft").verify()["picks"] == 5


def test_the_links_to_an_event_still_work_and_a_report_waits(kept, serve):
    cy = tokens("running.event.serve")["players"]["5"]
    server = serve("running.event")
    view = server.ask("view", cy)
    assert (view["own"]["name"], view["own"]["match"]["theirs"]) == ("Cy", [2, 1, 0])
    assert view["all"]["ends"] == 1798545641711
    server.ask("event/report", cy, {"round": 2, "score": [1, 2, 0]})
    assert ("Bo", 3) in standings(kept, "running.event")


@pytest.mark.parametrize("form", ["txt", "csv", "json", "yaml", "md"])
def test_a_list_reads_without_a_doubt(kept, form):
    report = verdict(kept, f"list.{form}", "--strict")
    assert [report[key] for key in ("fingerprint", "size", "reserves")] == [SWAPPED_TWICE, 30, 10]


def test_a_history_goes_back_and_its_plans_apply(kept):
    for fingerprint in (SWAPPED_ONCE, REGISTERED):
        kept("fi-swap --cards practice arsenal.txt --undo")
        assert verdict(kept, "arsenal.txt")["fingerprint"] == fingerprint
    swap = kept.json("fi-swap --cards practice arsenal.txt --plans plans.yaml --plan Ann -i --json", "swap")
    assert swap["swapped"] == 6
    kept("fi-swap --cards practice arsenal.txt --reset")
    assert verdict(kept, "arsenal.txt", f"--expect {REGISTERED}:4aebdfac8027")["verdict"] == "legal"


def test_a_saved_game_plays_on_to_its_end(kept):
    game = kept.json("fi-duel --position game.json --json", "position")
    assert (game["round"], game["active"], [seat["base"] for seat in game["seats"]]) == (4, 1, [12, 28])
    before = json.loads(kept.read("game.json"))["moves"]
    kept("fi-duel --resume game.json", stdin="0\n" * 100)
    assert standing_moves(kept.read("game.json"))[:len(before)] == before
    assert kept.json("fi-duel --position game.json --json", "position")["state"] == "won"


@pytest.mark.parametrize("name", ["position.yaml", "position.json"])
def test_a_position_comes_to_the_same(kept, name):
    now = kept.json(f"fi-duel --cards practice --position {name} --json", "position")
    assert now["seats"] == json.loads(kept.read("position.json"))["seats"] and now["seats"][1]["base"] == 8
    kept(f"fi-duel --cards practice --resume {name} --save on.json", stdin="0\nquit\n")
    assert standing_moves(kept.read("on.json"))


@pytest.mark.parametrize("cards, count, name, cost", [
    ("deep-space", 252, "Void Kraken", "OOOOO"), ("expansion.xlsx", 12, "Acid Rain", "O"),
    ("expansion.ods", 12, "Acid Rain", "O"), ("exported.csv", 10, "Amber Galleon", "")])
def test_a_set_has_its_cards(kept, cards, count, name, cost):
    costs = {card["name"]: card["cost"] for card in kept.json_lines(f"fi-cards --cards {cards} --json", "card")}
    assert (len(costs), costs[name]) == (count, cost)
    assert name in kept(f"fi-print --cards {cards} --to text", stdin=f"1 {name}\n").stdout


def test_a_set_keeps_its_effects(kept):
    card = kept.json("fi-duel --cards deep-space --coverage - --json", "coverage", stdin="1 Mutiny\n")
    assert card["status"] == "played"


def test_a_house_format_keeps_its_rules(kept):
    report = verdict(kept, "list.txt", "-f club.yaml", status=1)
    assert report["format"] == "club"
    (error,) = [found for found in report["findings"] if found["severity"] == "error"]
    assert (error["have"], error["allowed"]) == (30, 40)


@pytest.fixture
def of_2_0(sh):
    shutil.copytree(STORED / "2.0", sh.folder, dirs_exist_ok=True)
    return sh


def test_the_rooms_of_2_0_go_on(of_2_0):
    draft = Draft(of_2_0, file="packet.draft")
    assert [draft.verify()[key] for key in ("mode", "picks", "undos")] == ["packet", 2, 1]
    draft.finish()
    draft.assert_whole()
    assert standings(of_2_0, "running.event")[0] == ("Ann", 3) and play_out(of_2_0, "running.event") == "Ann"


@pytest.mark.parametrize("name, schema", [("game.json", "position"), ("invaders-game.json", "invaders-position")])
def test_a_game_of_2_0_plays_on_to_its_end(of_2_0, name, schema):
    assert of_2_0.json(f"fi-duel --position {name} --json", schema)["round"] > 1
    of_2_0(f"fi-duel --resume {name}", stdin="0\n1\n\n" * 200)
    assert of_2_0.json(f"fi-duel --position {name} --json", schema)["state"] == "won"


def test_a_set_and_a_position_of_invaders(of_2_0):
    stored = json.loads(of_2_0.read("invaders-position.json"))
    for command in ("--cards invaders-set --position invaders-position.json", "--position invaders-game.json"):
        now = of_2_0.json(f"fi-duel {command} --json", "invaders-position")
        assert (now["seats"], now["plot"]) == (stored["seats"], 11)


def test_a_synced_set_keeps_its_plans_and_its_cards_before(of_2_0):
    assert of_2_0.json("fi-cards --cards synced-set --arsenals --json", "arsenal-summary")["playstyle"] == "Rush"
    printed = of_2_0("fi-print --cards synced-set @practice-terran --changed-since synced-set/before --to text").stdout
    assert "Diesel Barge" in printed and "Copper" not in printed
