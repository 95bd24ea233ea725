"""fi-serve's routes, as a program uses them: the contract, the files as the only state, and the clock."""
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import BUILD, ROOT, check_schema
from serving import events

LIST = (ROOT / "examples" / "practice.txt").read_text()


def draft(sh, serve, mode="booster", *options):
    sh(f"fi-draft new d.draft --cards practice --players A,B,C --mode {mode} --seed 1")
    return serve("d.draft", *options)


def event(sh, serve):
    sh("fi-event new e.event --cards practice; fi-event add e.event --player A --player B --player C --player D")
    sh("fi-event pair e.event --match A,B")
    server = serve("e.event")
    return server, [player["token"] for player in server.links["players"]]


def test_the_first_line_has_every_link(sh, serve):
    sh("fi-draft new d.draft --cards practice --players A,B --bots 1; fi-event new e.event --cards practice")
    links = check_schema(serve("d.draft", "e.event").links, "serve-links")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", links["url"])
    assert [(seat["seat"], seat["name"]) for seat in links["seats"]] == [(1, "A"), (2, "B")]
    assert links["host"]["link"] == f"{links['url']}draft#{links['host']['token']}"
    assert [file["file"] for file in links["files"]] == ["d.draft", "e.event"]
    check_schema(json.loads(sh.read("d.draft.serve")), "serve")
    assert check_schema(serve().links, "serve-links")["seats"] == []


def test_a_terminal_gets_codes_that_can_be_scanned(sh):
    from PIL import Image

    sh("fi-draft new d.draft --cards practice --players A,B --bots 1")
    shown = sh("script -qec 'fi-serve d.draft --port 0 & sleep 1; until grep -q Ctrl-C log; do sleep 1; done; kill $!' "
               "-f log").stdout
    lines = re.findall(r"\x1b\[30;107m(.*?)\x1b", shown.split("Host")[0])
    rows = [[0 if block in dark else 255 for block in line] for line in lines for dark in ("▀█", "▄█")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(sum(rows, [])))
    picture.resize((8 * picture.width, 8 * picture.height), Image.NEAREST).save(sh.folder / "code.png")
    assert sh("zbarimg -q --raw --nodbus code.png").stdout.strip() == re.search(r"http\S+draft#\w+", shown)[0]


@pytest.mark.parametrize("text", [LIST, "3 Amber Cutter\n1 Nonsense", "", "\0\xff"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_verdict_is_that_of_the_command(sh, serve, text, language):
    expected = sh(f"fi-validate --json --cards practice -f competitive --lang {language}", stdin=text, status=None)
    server = serve("--cards=practice", "-f", "competitive")
    assert server.ask(f"validate?lang={language}", body=text) == json.loads(expected.stdout)


def test_a_commands_refusal_is_in_words_for_a_page(serve):
    refused = serve("--cards=practice").ask("complete?plain=1", body="3 Amber Cutter", status=422)["refused"]
    assert '3 copies of "Amber Cutter"' in refused and not re.search(r"fi-build|-:|^\d+:|\[", refused, flags=re.M)


@pytest.mark.parametrize("operand", ["-", "a:1: b.txt"])
def test_a_refusal_has_its_places_apart_from_its_causes(sh, operand):
    text = "# Made up\n3 Amber Cutter\n"
    sh.write("a:1: b.txt", text)
    refusal = sh.json(f"fi-build --cards practice --json -- '{operand}'", "refusal", stdin=text, status=1)
    heading, cause = refusal["causes"]
    assert (heading["input"], heading["line"], cause["input"], cause["line"]) == (None, None, operand, 2)
    assert refusal["refused"] == f"{heading['message']}\n{operand}:2: {cause['message']}"


@pytest.mark.parametrize("route", ["read", "write?to=csv", "print"])
def test_a_refusal_has_the_findings_whatever_form_was_asked_for(serve, route):
    refused = serve("--cards=practice").ask(route, body="2 Amber Cutter\n-3 Drone", status=422)["refused"]
    assert refused == '"-3" is not a number of copies; write a whole number from 1 to 9999'


@pytest.mark.parametrize("mode", ["open", "packet", "booster"])
def test_a_pick_names_its_turn(sh, serve, mode):
    server = draft(sh, serve, mode)
    own = server.seats[0]
    view = server.ask("draft", own)
    assert view == json.loads(sh("fi-draft show d.draft --seat 1 --json").stdout)
    first, second = ({"card": choice["name"], "turn": view["turn"]} for choice in view["choices"][:2])
    server.ask("draft/pick", own, first | {"card": "Nothing"}, 409)
    server.ask("draft/pick", own, first | {"turn": view["turn"] + 3}, 409)
    server.ask("draft/pick", server.seats[1], first, 409)
    server.ask("draft/pick", own, {"card": first["card"]}, 400)
    with ThreadPoolExecutor(6) as taps:
        list(taps.map(lambda _: server.ask("draft/pick", own, first), range(6)))
    server.ask("draft/pick", own, second, 409)
    server.kill()
    assert json.loads(sh("fi-draft verify d.draft --json").stdout)["picks"] == 1
    server.start()
    assert server.seats[0] == own and server.ask("draft/pick", own, first)["picked"][0]["name"] == first["card"]


def test_pages_and_commands_finish_a_draft_together(sh, serve):
    sh("fi-draft new d.draft --cards practice --players 3 --mode booster --picks 30 --seed 1")
    server = serve("d.draft")

    def play(seat):
        for view in events(server.open("/api/stream", server.seats[seat])):
            if view["all"]["state"] == "done":
                return sum(stack["count"] for stack in view["own"]["pile"])
            if view["own"]["choices"] and seat:
                server.ask("draft/pick", server.seats[seat],
                           {"card": view["own"]["choices"][0]["name"], "turn": view["own"]["turn"]})
            elif view["own"]["choices"]:
                sh(f"fi-draft pick d.draft --auto --turn {view['own']['turn']}")

    with ThreadPoolExecutor(3) as seats:
        piles = set(seats.map(play, range(3)))
    assert len(piles) == 1 and piles.pop() >= 30
    sh("fi-draft verify d.draft")


def test_the_clock_takes_the_selected_card_and_waits_while_paused(sh, serve):
    server = draft(sh, serve, "booster", "--clock=1")
    view = server.ask("draft", server.seats[0])
    pick = {"card": view["choices"][-1]["name"], "turn": view["turn"]}
    server.ask("draft/select", server.seats[0], pick)
    assert "paused" in server.ask("draft/pick", server.seats[0], pick, 409)["refused"]
    assert not any(seat["deadline"] for seat in server.ask("view", server.host)["all"]["seats"])
    server.ask("draft/pace", server.host, {"paused": False})
    next(view for view in events(server.open("/api/stream", server.host))
         if all(seat["picks"] for seat in view["all"]["seats"]))
    server.ask("draft/pace", server.host, {"paused": True})
    picks = [entry for entry in json.loads(sh.read("d.draft"))["log"] if entry.get("seat") == 1]
    assert (picks[0]["card"], picks[0]["by"]) == (pick["card"], "person")
    server.kill()
    server.start()
    assert server.ask("view", server.host)["all"]["paused"]


def test_a_pick_that_cannot_be_saved_is_not_acknowledged(sh, serve):
    server = draft(sh, serve)
    view = server.ask("draft", server.seats[0])
    pick = {"card": view["choices"][0]["name"], "turn": view["turn"]}
    subprocess.run(["prlimit", f"--pid={server.process.pid}", "--fsize=1000:"], check=True)
    assert "could not save" in server.ask("draft/pick", server.seats[0], pick, 503)["refused"]
    assert server.ask("draft", server.seats[0]) == view
    subprocess.run(["prlimit", f"--pid={server.process.pid}", "--fsize=unlimited:"], check=True)
    server.ask("draft/pick", server.seats[0], pick)


def test_a_file_that_breaks_is_told_and_mends(sh, serve):
    server = draft(sh, serve)
    stream = events(server.open("/api/stream", server.seats[0]))
    next(stream)
    sh("mv d.draft away")
    assert "tell the host" in next(stream)["fault"]
    assert "d.draft" in server.ask("view", server.host, status=503)["refused"]
    sh("mv away d.draft")
    assert next(stream)["own"]["choices"]


def test_a_new_draft_of_the_same_name_gets_new_links(sh, serve):
    old = draft(sh, serve)
    sh("rm d.draft; fi-draft new d.draft --cards practice --players 3")
    old.ask("draft", old.seats[0], status=503)
    serve("d.draft").ask("draft", old.seats[0], status=401)


def test_a_result_needs_both_players(sh, serve):
    server, (a, b, c, _) = event(sh, serve)

    def report(token, score, status=200, **more):
        server.ask("event/report", token, {"round": 1, "score": score} | more, status)
        return server.ask("view", a)["own"]["match"]["score"]

    assert report(a, [2, 0, 0]) is None and report(a, [2, 0, 0]) is None
    assert report(c, [0, 2, 0]) is None and report(b, [2, 0, 0]) is None
    for score in [3, 0, 0], [-1, 2, 0], [0, 0, 10**6]:
        report(b, score, 409)
    report(b, [0, 2, 0], 409, opponent="C")
    assert report(b, [0, 2, 0]) == report(b, [0, 2, 0]) == report(b, [2, 0, 0], 409) == [2, 0, 0]
    sh("fi-event undo e.event")
    assert report(b, [0, 2, 0]) is None
    sh("fi-event pair e.event --again --match A,B")
    assert report(a, [2, 0, 0]) == [2, 0, 0]
    sh("fi-event undo e.event; fi-event pair e.event --again --match A,C")
    assert report(a, [2, 0, 0]) is None


def test_a_name_cannot_swell_every_view(sh, serve):
    sh("fi-event new e.event --cards practice")
    server = serve("e.event")
    server.ask("event/join", server.links["guests"]["token"], {"name": "e" + "\u0301" * 3000}, 409)
    assert server.ask("view", server.host)["all"]["players"] == 0


@pytest.mark.parametrize("name", ["prepared", "club.yaml"])
def test_the_live_check_has_the_events_format(sh, serve, name):
    sh.write("club.yaml", "name: club\nextends: prepared\n")
    sh(f"fi-event new e.event --cards practice -f {name}")
    server = serve("e.event")
    report = server.ask("validate", server.host, "Format: architect\n" + re.sub("Format:.*\n", "", LIST))
    assert (report["format"], report["verdict"]) == (name.removesuffix(".yaml"), "legal")


def test_a_restart_keeps_the_hosts_clock(sh, serve):
    server = draft(sh, serve, "booster", "--clock=60")
    server.ask("draft/pace", server.host, {"clock": 30})
    server.kill()
    server.start()
    assert server.ask("view", server.host)["all"]["clock"] == 30
    server.kill()
    assert serve("d.draft", "--clock=45").ask("view", server.host)["all"]["clock"] == 45


def test_a_seats_undo_rests_on_its_own_picks(sh, serve):
    server = draft(sh, serve)
    for seat in server.seats[:2]:
        server.pick_any(seat)
    for status in 200, 409:
        server.ask("draft/undo", server.host, {"seat": 1, "picks": 1}, status)
    assert [seat["picks"] for seat in server.ask("view", server.host)["all"]["seats"]] == [0, 1, 0]


def test_only_the_organiser_hears_what_is_wrong_with_the_file(sh, serve):
    server, (a, *_) = event(sh, serve)
    sh("echo 'a secret line' >>e.event")
    for route, body in ("event/page", None), ("validate", LIST.encode()), ("search?q=amber", None):
        assert "tell the host" in server.ask(route, a, body, 503)["refused"]
    assert "e.event" in server.ask("event/page", server.host, None, 503)["refused"]


def test_the_organisers_result_keeps_a_penalty(sh, serve):
    server, (a, *_) = event(sh, serve)
    sh("fi-event penalty e.event A game")
    result = {"round": 1, "player": "A", "score": [2, 0, 0]}
    assert "penalty" in server.ask("event/result", server.host, result, 409)["refused"]
    server.ask("event/result", server.host, result | {"force": True})
    assert server.ask("view", a)["own"]["match"]["score"] == [2, 0, 0]


def test_the_organisers_requests_can_come_twice(sh, serve):
    server, _ = event(sh, serve)
    for _ in range(2):
        for name in "AC":
            server.ask("event/result", server.host, {"round": 1, "player": name, "score": [2, 0, 0]})
        server.ask("event/pair", server.host, {"round": 2})
        server.ask("event/drop", server.host, {"player": "D"})
    log = server.ask("view", server.host)["own"]["log"]
    assert log == 4 + 1 + 2 + 1 + 1
    server.ask("event/undo", server.host, {"log": log})
    server.ask("event/undo", server.host, {"log": log}, 409)
    for wish in {"rounds": -1}, {"cut": 10**6}:
        server.ask("event/set", server.host, wish, 409)
    assert json.loads(sh("fi-event status e.event --json").stdout)["round"] == 2


def test_a_player_sends_only_a_legal_list_of_their_own(sh, serve):
    sh("fi-event new e.event --cards practice; fi-event add e.event --player A --player B")
    server = serve("e.event")
    own = server.links["players"][0]["token"]
    assert server.ask("event/enter?force=1", own, "1 Amber Cutter")["result"] == "refused"
    assert server.ask("event/enter?player=B", own, "Player: B\n" + LIST)["player"] == "A"


def test_two_servers_share_a_draft(sh, serve):
    one, other = draft(sh, serve), serve("d.draft")
    other.ask("draft/pick", one.seats[0], one.pick_any(one.seats[0]))
    assert other.ask("view", one.host)["all"]["picks"] == 1


def test_a_name_is_not_taken_over(sh, serve):
    sh("fi-event new e.event --cards practice")
    server = serve("e.event")
    guest, receipt = server.links["guests"]["token"], {"receipt": "a" * 32}
    own = server.ask("event/join", guest, {"name": "Ann"} | receipt)
    assert server.ask("event/join", guest, {"name": "Ann"} | receipt) == own
    for other in {}, {"receipt": "b" * 32}, {"receipt": ""}:
        server.ask("event/join", guest, {"name": "ann"} | other, 409)
    sh("fi-event undo e.event; fi-event add e.event --player Bo")
    server.ask("view", own["token"], status=401)


@pytest.mark.parametrize("arguments, message", [
    ("none.draft", "none.draft: "), ("$ROOT/examples/legal.txt", "legal.txt"), ("d.draft ./d.draft", "named twice"),
    ("--listen here", "no IP address"), ("--url example.org", "--url takes"), ("--port $TAKEN", "in use"),
    ("b.draft", "b.draft.serve:1: "),
])
def test_what_stops_it_from_starting(sh, serve, arguments, message):
    sh("fi-draft new d.draft --cards practice --players 2; cp d.draft b.draft")
    sh.write("b.draft.serve", "{")
    sh.env["TAKEN"] = str(serve().port)
    assert message in sh(f"fi-serve {arguments}", status=2).stderr


def test_the_manual_has_every_route():
    routes = set(re.findall(r'\{"(\w+)", "(/api/[\w/]+)"', (ROOT / "lib" / "serve" / "routes.c").read_text()))
    assert len(routes) > 30
    assert routes == set(re.findall(r"^\.It Li (GET|POST) (\S+)", (ROOT / "man" / "fi-serve.7").read_text(), re.M))


def test_no_other_command_needs_its_libraries():
    users = [path.name for path in (BUILD / "bin").iterdir() if b"libmicrohttpd" in path.read_bytes()]
    assert users == ["fi-serve"]
