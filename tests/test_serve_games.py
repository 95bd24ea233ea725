"""Games through fi-serve's routes."""
import json
import re

import pytest

from browser import until
from games import LISTS, Club
from harness import ROOT, check_schema


@pytest.fixture
def club(sh, serve):
    return Club(sh, serve)


def test_a_move_counts_once_and_outlives_the_server(sh, club):
    seats = club.game("Ann", "Bo")
    club.play(seats, 12)
    token, view = club.decider(seats)
    move = {"turn": view["turn"], "move": view["legal"][0]}
    other, = set(seats) - {token}
    assert club.ask("game", other)["legal"] == []
    club.ask("game/move", other, move | {"turn": club.ask("game", other)["turn"]}, 409)
    assert club.ask("game/move", token, move | {"move": {"do": "deploy", "card": "Nothing", "lane": 1}}, 409)["refused"]
    club.ask("game/move", token, move)
    after = [club.ask("game", seat) for seat in seats]
    club.server.kill()
    club.server.start()
    club.ask("game/move", token, move)
    club.ask("game/move", token, move | {"move": {"do": "surrender"}}, 409)
    assert [club.ask("game", seat) for seat in seats] == after
    end = club.play(seats)
    check_schema(json.loads(sh("cat club/*.serve").stdout), "serve")
    assert end["state"] in ("won", "drawn")
    reply = sh.json("fi-duel --position club/*.game --json", "position")
    assert (reply["state"], reply["winners"]) == (end["state"], end["winners"])
    assert [max(0, seat["base"]) for seat in reply["seats"]] == [seat["base"] for seat in end["seats"]]


def test_a_seats_replies_are_the_same_whatever_the_hidden_cards(club):
    def replies(name, seed, own_arsenal, hand, arsenal):
        ann, bo = club.position(name, [
            {"resources": "TTTT", "hand": ["Diesel Gambit", "Diesel Skiff"], "arsenal": own_arsenal,
             "ships": ["Iron Galleon"]},
            {"hand": hand, "arsenal": arsenal, "ships": [None, "Granite Skiff"]}], seed=seed)
        watcher = club.ask("game/cards", ann, {"names": []})["spectators"]
        seen = []
        for move in {"do": "deploy", "card": "Diesel Skiff", "lane": 2}, {"do": "attack", "lane": 1}, {"do": "end"}:
            seen += [club.ask("game/why", ann, {"move": {"do": "use", "card": "Copper Storm"}})]
            club.move(ann, move)
            seen += [club.ask(route, token) for route in ("game", "game/story") for token in (ann, watcher)]
            seen += [{part: club.ask("view", token)[part] for part in ("all", "own")} for token in (ann, watcher)]
            for route in "game/replay", "game/position":
                seen += [club.ask(route, ann, status=409)]
        return seen, club.ask("game", bo)["hand"]

    one, hand = replies("a", 1, ["Dawn Silo", "Ember Relay"], ["Diesel Barge", "Thunder Silo"], ["Copper Storm"] * 3)
    two, other = replies("b", 2, ["Ember Relay", "Dawn Silo"], ["Granite Lancer"] * 2, ["Thunder Galleon"] * 3)
    assert hand != other
    assert one == two
    assert not re.search("Diesel Barge|Thunder Silo|Ember Relay|seed", json.dumps(one))
    assert "Diesel Gambit" not in json.dumps(one[2])


def test_undo_and_a_draw_take_consent(club):
    seats = club.game("Ann", "Bo")
    club.play(seats, 9)
    token, before = club.decider(seats)
    other, = set(seats) - {token}
    club.move(token, before["legal"][0])
    for agree in False, True:
        after = club.ask("game", token)
        club.ask("game/wish", token, {"what": "undo", "turn": after["turn"]})
        assert club.ask("game", token)["turn"] == after["turn"]
        club.ask("game/wish", other, {"what": "undo", "seat": before["seat"], "agree": agree})
        assert (club.ask("game", token)["turn"] != after["turn"]) == agree
    now = club.ask("game", token)
    assert [now[key] for key in ("seats", "hand", "legal")] == [before[key] for key in ("seats", "hand", "legal")]
    club.ask("game/wish", token, {"what": "draw", "turn": now["turn"]})
    assert club.ask("game", other)["state"] == "playing"
    club.ask("game/wish", other, {"what": "draw", "seat": now["seat"]})
    assert club.ask("game", token)["state"] == "drawn"


@pytest.mark.parametrize("bots", [["rules"], ["learned"], ["search"], ["rules"] * 5])
def test_anyone_plays_bots_and_takes_moves_back_freely(club, bots):
    made = club.ask("play", None, {"seats": [{"name": "Ann", "list": LISTS[0]}]
                                   + [{"bot": bot, "list": LISTS[1]} for bot in bots]})
    assert "host" not in made
    ann = made["seats"][0]["token"]
    club.play([ann], 3)
    _, before = club.decider([ann])
    club.move(ann, before["legal"][0])
    club.ask("game/wish", ann, {"what": "undo", "turn": club.decider([ann])[1]["turn"]})
    assert club.ask("game", ann)["seats"] == before["seats"]
    club.ask("game/wish", ann, {"what": "draw", "turn": club.ask("game", ann)["turn"]}, 409)
    assert club.play([ann])["state"] != "playing"
    assert club.ask("rooms", club.owner)["rooms"] == []


def test_a_view_tells_the_last_turns_of_the_whole_story(club):
    seats = [{"list": LISTS[0]}, {"bot": "rules", "list": LISTS[1]}]
    ann = club.ask("play", None, {"seats": seats})["seats"][0]["token"]
    for step in range(40):
        view = club.decider([ann])[1]
        assert view["story"][-3:] == club.ask("game/story", ann)["story"][-3:]
        if step >= 24 and view["may_undo"] and view["legal"]:
            club.ask("game/wish", ann, {"what": "undo", "turn": view["turn"]})
        elif view["legal"]:
            club.move(ann, view["legal"][-1] if step % 2 else view["legal"][0])


def test_rivals_win_together(club):
    made = club.ask("play", None, {"format": "rivals", "seats": [{"list": text} for text in LISTS]})
    assert club.play([seat["token"] for seat in made["seats"]])["winners"] in ([1, 3], [2, 4], [])


def test_what_a_game_cannot_be(club):
    seat = {"list": LISTS[0]}
    for wish in [{"seats": [seat]}, {"seats": [seat] * 7}, {"seats": [seat, {"list": "600 Dawn Silo"}]},
                 {"seats": [seat, {"list": "30 Nothing Known"}]}, {"seats": [seat, seat | {"bot": "x"}]},
                 {"seats": [seat] * 2, "cards": "club"}, {"seats": [seat] * 2, "clock": -1}]:
        assert club.ask("play", None, wish, 409)["refused"]
    assert not list(club.sh.folder.glob("club/*/*"))


def test_an_invitation_a_surrender_and_a_rematch_with_a_swap(club):
    ann = club.ask("play", None, {"seats": [{"name": "Ann", "list": (ROOT / "examples/practice.txt").read_text()},
                                            {}]})["seats"][0]["token"]
    view, bo = club.ask("game", ann), "ab" * 16
    assert view["state"] == "waiting"
    club.ask("game/ready", view["invitations"]["2"],
             {"played": view["played"], "name": "Bo", "list": LISTS[1], "token": bo})
    club.ask("game", view["invitations"]["2"], status=401)
    club.move(ann, {"do": "surrender"})
    view = club.ask("game", bo)
    assert (view["winners"], view["people"][1]["name"]) == ([2], "Bo")
    swap = {"played": view["played"], "out": [{"name": "Dawn Silo", "count": 2}]}
    club.ask("game/ready", ann, swap | {"in": [{"name": "Smoke Lancer", "count": 2}]}, 409)
    for _ in range(2):
        club.ask("game/ready", ann, swap | {"in": [{"name": "Dawn Decree", "count": 2}]})
        club.ask("game/ready", bo, {"played": view["played"]})
    assert club.ask("game", bo)["played"] == view["played"] + 1
    club.move(bo, {"do": "surrender"})
    names = [stack["name"] for stack in club.ask("game", ann)["list"]["cards"]]
    assert "Dawn Decree" in names and "Dawn Silo" not in names


def test_a_clock_moves_for_a_seat_while_someone_watches(club):
    seats = club.game("Ann", "Bo", clock=1)
    token, view = club.decider(seats)
    with club.server.open("/api/stream", token):
        until(lambda: club.ask("game", token)["round"] > view["round"])
    assert club.ask("game", token)["late"] in (1, 2)


def test_a_replay_its_positions_and_playing_on(sh, club):
    seats = club.game("Ann", "Bo")
    end = club.play(seats)
    last = club.ask("game/replay?step=99999", seats[0])
    assert last["board"]["seats"] == end["seats"] and last["hands"][1] == club.ask("game", seats[1])["hand"]
    assert all(99 <= sum(chance["percent"]) <= 101 for chance in last["chances"])
    assert [seat for seat in (1, 2) if last["chances"][-1]["percent"][seat - 1] == 100] == end["winners"]
    step = last["chances"][len(last["chances"]) // 2]["step"]
    middle = club.ask(f"game/replay?step={step}", seats[0])
    sh.write("p.json", json.dumps(club.ask(f"game/position?step={step}", seats[0])))
    assert ([sorted(seat["hand"]) for seat in sh.json("fi-duel --position p.json --json", "position")["seats"]]
            == [sorted(hand) for hand in middle["hands"]])
    seat = middle["board"]["active"]
    branch = club.ask("game/branch", seats[0], {"step": step, "seat": seat})["token"]
    assert club.ask("game", branch)["hand"] == middle["hands"][seat - 1]
    assert club.play([branch])["state"] != "playing"
    assert club.ask("game", seats[0])["seats"] == end["seats"]


def test_by_hand_is_seen_by_all_and_saved(sh, club):
    ann, bo = club.position("a", [{"hand": ["Dawn Silo"], "arsenal": ["Ember Relay"]},
                                  {"arsenal": ["Dawn Silo"], "ships": ["Iron Galleon", "Granite Skiff"]}])
    for move in [{"do": "adjust", "target": {"seat": 2}, "durability": -3},
                 {"do": "adjust", "target": {"seat": 1}, "resource": "T", "amount": 2},
                 {"do": "put", "target": {"seat": 2, "ship": 1}, "into": "scrap"},
                 {"do": "make", "to": {"seat": 1, "ship": 3}, "weapons": 3, "durability": 4}]:
        club.move(ann, move)
    first, second = club.ask("game", bo)["seats"]
    assert (first["resources"], first["ships"][2]["durability"], second["scrap"]) == ("TT", 4, ["Iron Galleon"])
    assert first["base"] - second["base"] == 3
    assert json.dumps(club.ask("game/story", bo)).lower().count("by hand") == 4
    assert sh.json("fi-duel --position club/a.game --json", "position")["seats"][1]["base"] == second["base"]


def test_by_hand_at_the_terminal(sh, club):
    club.position("a", [{"arsenal": ["Ember Relay"]}, {"base": 9, "arsenal": ["Dawn Silo"], "ships": ["Iron Galleon"]}])
    sh(r"printf 'adjust 2 base -4\nput 2 ship 1 in scrap\nput top in hand\nmake ship 2 3/4\nquit\n' "
       "| fi-duel --resume club/a.game")
    first, second = sh.json("fi-duel --position club/a.game --json", "position")["seats"]
    assert (second["base"], second["scrap"], first["hand"]) == (5, ["Iron Galleon"], ["Ember Relay"])
    assert first["ships"][1]["durability"] == 4


def test_a_tables_games_are_reported_to_its_event(club):
    event = club.ask("rooms", club.owner, {"kind": "event", "seats": [
        {"name": name, "list": text} for name, text in zip(("Ann", "Bo"), LISTS)]})
    club.ask("event/pair", event["host"]["token"], {"round": 1})
    players = [seat["token"] for seat in event["seats"]]
    ann, bo = (club.ask("event/play", player, {"round": 1})["token"] for player in players)
    for reported in "game", "match":
        played = club.ask("game", ann)["played"]
        for seat in ann, bo:
            club.ask("game/ready", seat, {"played": played})
        for route in "game/hint", "game/position":
            club.ask(route, ann, status=409)
        club.move(ann, {"do": "adjust", "target": {"seat": 1}, "durability": 5}, 409)
        club.move(ann, {"do": "surrender"})
        until(lambda: club.ask("game", bo)["reported"] == reported)
    club.ask("game/position", bo, status=409)
    first = club.ask("view", players[0])["all"]["standings"][0]
    assert (first["player"], first["points"]) == ("Bo", 3)


def test_a_drafts_seats_play_their_arsenals(club):
    draft = club.ask("rooms", club.owner, {"kind": "draft", "mode": "booster",
                                           "seats": [{"name": "Ann"}, {"name": "Bo", "bot": "rules"}]})
    seat, host = draft["seats"][0]["token"], draft["host"]["token"]
    club.ask("draft/play", seat, {"seats": [1, 2]}, 409)
    for bot in True, False:
        club.ask("draft/replace", host, {"seat": 1, "bot": bot})
    club.ask("draft/arsenal", seat, {"build": True})
    ann = club.ask("draft/play", seat, {"seats": [1, 2]})["token"]
    club.ask("game/ready", ann, {"played": 0})
    club.decider([ann])
    club.move(ann, {"do": "surrender"})
    until(lambda: club.ask("game", ann)["reported"] == "game")
    assert club.ask("view", host)["all"]["games"] == 1


def test_a_game_that_cannot_be_played_names_no_card_of_a_secret_list(sh, serve):
    sh("""fi-cards --list | fi-build -q --pool - >list; fi-event new e.event
          for name in Ann Bo; do fi-event add e.event list --player $name --force; done; fi-event pair e.event""")
    server = serve("e.event")
    assert server.ask("event/play", server.links["players"][0]["token"], {"round": 1}, 409) == {
        "refused": "not every card of these lists can be played on a page, so play this game with cards"}


def test_only_a_finished_game_makes_way_for_another(sh, club):
    wish = {"seats": [{"list": {"cards": [{"name": "Dawn Silo", "count": 30}]}}] * 2}
    first, second, *_ = [club.ask("play", None, wish)["seats"][0]["token"] for _ in range(200)]
    sh("touch -d '2 days ago' club/games-in-play/*.game")
    club.ask("play", None, wish, 503)
    club.move(second, {"do": "surrender"})
    club.ask("play", None, wish)
    assert club.ask("game", first)["state"] == "playing"
    assert len(list(sh.folder.glob("club/games-in-play/*.game"))) == 200


def test_a_game_of_invaders_has_no_page(sh):
    done = sh("cp $FIXTURES/stored/2.0/invaders-game.json a.game; timeout 20 fi-serve --port 0 a.game", status=2)
    assert "a game of Invaders has no page" in done.stderr
