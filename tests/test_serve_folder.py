"""fi-serve FOLDER, its streams of changes, and what nobody can use up."""
import concurrent.futures
import contextlib
import json
import resource
import socket

from browser import until
from harness import ROOT
from serving import events

LIST = (ROOT / "examples" / "practice.txt").read_text()


def club(sh, serve):
    sh("mkdir club")
    server = serve("--cards=practice", "club")
    return server, server.links["owner"]["token"]


def test_only_the_owner_makes_rooms_and_names_no_file(sh, serve):
    server, owner = club(sh, serve)
    draft = server.ask("rooms", owner, {"kind": "draft", "name": "../x", "mode": "open", "snake": True,
                                        "seats": [{"name": "Ann"}, {"name": "Bo", "bot": "rules"}]})
    assert server.ask("draft", draft["seats"][0]["token"])["choices"]
    assert [seat["bot"] for seat in draft["seats"]] == [False, True]
    event = server.ask("rooms", owner, {"kind": "event", "cut": 2, "points": [2, 1, 0],
                                        "seats": [{"name": "Ann", "list": LIST}, {"name": "Bo"}]})
    view = server.ask("view", event["seats"][0]["token"])
    assert (view["all"]["cut"], view["all"]["points"], view["own"]["lists"][0]["verdict"]) == (2, [2, 1, 0], "legal")
    for wish, status in [({"kind": "x"}, 400), ({"kind": "event", "with": "x"}, 400),
                         ({"kind": "event", "cut": 1}, 422),
                         ({"kind": "event", "cards": "club"}, 409), ({"kind": "event", "format": "./x.yaml"}, 409),
                         ({"recover": "../x"}, 409), ({"kind": "event", "drafts": [draft["host"]["token"]]}, 422)]:
        server.ask("rooms", owner, wish, status)
    for token, status in (None, 401), (event["host"]["token"], 403), (draft["seats"][0]["token"], 403):
        server.ask("rooms", token, status=status)
        server.ask("rooms", token, {"kind": "event"}, status)
    server.ask("view", owner, status=403)
    assert sorted(room["kind"] for room in server.ask("rooms", owner)["rooms"]) == ["draft", "event"]
    assert sh("ls | grep -v '^[.]' | grep -c x; true").stdout == "0\n"
    fresh = server.ask("owner", owner, {"replace": True})["token"]
    server.ask("rooms", owner, status=401)
    server.kill()
    server.start()
    assert server.links["owner"]["token"] == fresh
    assert sh("stat -c %a club/.fi-serve").stdout == "600\n"


def test_rooms_come_go_and_are_recovered(sh, serve):
    server, owner = club(sh, serve)

    def names():
        return [room["name"] for room in server.ask("rooms", owner)["rooms"]]

    sh("echo hello >club/notes.txt; fi-event new club/a.event --name One")
    token = server.ask("rooms", owner)["rooms"][0]["host"]["token"]
    sh("fi-event new b.event --name Two; mv b.event club/a.event")
    until(lambda: names() == ["Two"])
    server.ask("view", token, status=401)
    sh("fi-event add club/a.event --players Ann; fi-event add club/a.event --players Bo")
    sh("head -c -30 club/a.event >cut; mv cut club/cut.event; rm club/a.event")
    until(lambda: names() == [])
    assert [one["file"] for one in server.ask("rooms", owner)["damaged"]] == ["cut.event"]
    assert [seat["name"] for seat in server.ask("rooms", owner, {"recover": "cut.event"})["seats"]] == ["Ann"]


def changed(old, path, value, start=None, count=None):
    if not path:
        return value if start is None else old[:start] + value + old[start + count:]
    copy = old.copy()
    copy[path[0]] = changed(old[path[0]] if path[1:] or start is not None else None, path[1:], value, start, count)
    return copy


def test_changes_add_up_to_the_view_and_spare_other_tables(sh, serve):
    sh("fi-event new e.event --cards practice --cut 2 --rounds 1; fi-event add e.event --players A,B,C,D")
    server = serve("e.event")
    a, b, c, d = (player["token"] for player in server.links["players"])
    steps = [("event/add", server.host, {"name": "Bb"}), ("event/remove", server.host, {"player": "Bb"}),
             ("event/pair", server.host, {"round": 1, "tables": [["A", "B"]]}),
             ("event/report", a, {"round": 1, "score": [2, 0, 0]}),
             ("event/report", b, {"round": 1, "score": [0, 2, 0]}),
             ("event/report", d, {"round": 1, "score": [2, 1, 0]}),
             ("event/report", c, {"round": 1, "score": [1, 2, 0]}),
             ("event/pair", server.host, {"round": 2})]
    with contextlib.ExitStack() as streams:
        pages = {token: events(streams.enter_context(server.open("/api/stream?changes=1", token)))
                 for token in (server.host, c)}
        views = {token: next(page) for token, page in pages.items()}
        for route, sender, body in steps:
            server.ask(route, sender, body)
            for token in [server.host] if sender == a else pages:
                update, whole = next(pages[token]), server.ask("view", token)
                for half in "all", "own":
                    for change in update[half]:
                        views[token][half] = changed(views[token][half], *change)
                    assert views[token][half] == whole[half]
    assert not {"standings", "latest"} & set(server.ask("view?without=standings,latest", c)["all"])


def test_one_link_cannot_take_every_stream(sh, serve):
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most := resource.getrlimit(resource.RLIMIT_NOFILE)[1]), most))
    sh("fi-event new e.event --cards practice; fi-event add e.event --players A")
    server = serve("e.event")
    guests = server.links["guests"]["token"]
    with contextlib.ExitStack() as streams:
        statuses = [streams.enter_context(server.open("/api/stream", guests)).status for _ in range(1001)]
        assert (statuses.count(200), statuses[-1]) == (1000, 503)
        for token in server.host, server.links["players"][0]["token"]:
            assert next(events(streams.enter_context(server.open("/api/stream", token))))["own"]


def test_guests_work_does_not_queue_before_the_organisers(sh, serve):
    sh("fi-event new e.event --cards practice; fi-event add e.event --players A,B; fi-event pair e.event")
    server = serve("e.event")

    def suggest():
        with server.open("/api/suggest", body=LIST) as response:
            return response.status

    with concurrent.futures.ThreadPoolExecutor(20) as crowd:
        wishes = [crowd.submit(suggest) for _ in range(20)]
        concurrent.futures.wait(wishes, return_when="FIRST_COMPLETED")
        assert server.fetch("/api/event/paper?show=slips", server.host).startswith(b"%PDF")
        # On a slow machine the queue turns guests away, which is not serving them first.
        assert [wish.result() for wish in wishes if wish.done()].count(200) < 10
        server.kill()


def test_a_guest_uses_up_only_their_own_share(sh, serve):
    sh("fi-event new e.event --cards practice --style round-robin; seq -f P%g 62 | fi-event add e.event --roster -")
    server = serve("e.event")
    guests = server.links["guests"]["token"]
    greedy, other = (server.ask("event/join", guests, {"name": name})["token"] for name in ("Greedy", "Other"))
    assert "only the organiser" in server.ask("event/join", guests, {"name": "Late"}, 409)["refused"]
    server.ask("event/add", server.host, {"name": "Late"})
    assert "too long" in server.ask("event/enter", greedy, LIST + "# padding\n" * 100_000, 409)["refused"]
    statuses = []
    for number in range(6):
        with server.open("/api/event/enter", greedy, f"{number + 1} Amber Cutter\n" + "# padding\n" * 2000) as reply:
            statuses.append(reply.status)
    assert statuses == [200] * 3 + [409] * 3
    assert server.ask("event/enter", other, LIST)["result"] == "added"
    assert "a player has one" in server.ask("event/enter", other, f"{LIST}---\n{LIST}", 422)["refused"]


def test_the_organiser_closes_sign_ups(sh, serve):
    sh("fi-event new e.event --cards practice")
    server = serve("e.event")
    for is_open, status in (False, 409), (True, 200):
        server.ask("event/set", server.host, {"sign_ups": is_open})
        server.ask("event/join", server.links["guests"]["token"], {"name": "Ann"}, status)


def test_a_kept_connection_may_be_idle(serve):
    server = serve("--cards=practice")
    with socket.create_connection(("127.0.0.1", server.port)) as kept, \
            socket.create_connection(("127.0.0.1", server.port)) as slow:
        request = b"GET /api/translations HTTP/1.1\r\nHost: localhost\r\n\r\n"
        for _ in range(2):
            kept.sendall(request)
            reply = b""
            while not reply.endswith(b"{}\n"):
                reply += kept.recv(4096) or b"cut off{}\n"
            assert json.loads(reply.split(b"\r\n\r\n")[-1]) == {}
            if slow.fileno() >= 0:
                # This returns once the server has cut off a request that began later than that one ended.
                slow.sendall(request[:-2])
                assert slow.recv(1) == b""
                slow.close()
