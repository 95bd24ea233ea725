"""Each line of TRUST in fi-serve(1)."""
import json
import re
import select
import shutil
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from browser import until
from harness import BUILD, ROOT
from serving import events

ROUTES = re.findall(r'\{"(\w+)", "(/api/[\w/]+)", \w+, ([\w |]+),', (ROOT / "lib" / "serve" / "routes.c").read_text())
LIST = (ROOT / "examples" / "practice.txt").read_text()
DRAFT = "fi-draft new d.draft --cards practice --players A,B --mode booster --seed 1"


@pytest.fixture
def server(sh, serve):
    sh(DRAFT)
    return serve("d.draft")


def all_that_is_told(server, token):
    """Every route's answer to this token, with an empty request."""
    told = json.dumps(next(events(server.open("/api/stream", token))))
    for method, path, _ in ROUTES:
        if path not in ("/api/stream", "/api/cards", "/api/event/drop"):
            with server.open(path, token, "{}" if method == "POST" else None) as response:
                told += response.read().decode(errors="replace")
    return told


def test_tokens_are_long_private_and_in_no_log(sh, server):
    tokens = [server.host, *server.seats]
    assert len(set(tokens)) == 3 and all(re.fullmatch("[0-9a-f]{32}", token) for token in tokens)
    assert stat.S_IMODE((sh.folder / "d.draft.serve").stat().st_mode) == 0o600
    server.pick_any(server.seats[0])
    told = all_that_is_told(server, server.seats[0]) + server.stop() + sh.read("d.draft")
    assert not any(token in told for token in tokens)


def test_tokens_are_compared_in_constant_time(sh):
    calls = sh(f"nm -u {BUILD}/obj/lib/serve/notes.o").stdout.split()
    assert "sodium_memcmp" in calls and "memcmp" not in calls and "strncmp" not in calls


def test_a_wrong_or_missing_token_gets_401(server):
    almost = server.seats[0][:-1] + "01"[server.seats[0].endswith("0")]
    guarded = [route for route in ROUTES if route[2] != "FI_ANYONE"]
    assert len(guarded) > 25
    for method, path, _ in guarded:
        for token in None, almost, server.seats[0][:-1], server.seats[0] + "0":
            server.fetch(f"{path}?token={server.host}", token, "{}" if method == "POST" else None, 401)


def test_a_token_can_be_replaced_by_the_host_alone(server):
    stream = events(server.open("/api/stream", server.seats[0]))
    next(stream)
    server.ask("link", server.seats[1], {"seat": 1}, 403)
    fresh = server.ask("link", server.host, {"seat": 1, "replace": True})["token"]
    assert list(stream) == []
    server.ask("draft", server.seats[0], status=401)
    server.kill()
    server.start()
    assert server.seats[0] == fresh and server.ask("draft", fresh)["seat"] == 1


def test_the_seat_comes_from_the_token(server):
    assert server.ask("draft?seat=2", server.seats[0])["seat"] == 1
    theirs = server.ask("draft", server.seats[1])
    server.ask("draft/pick", server.seats[0], {"seat": 2, "turn": theirs["turn"], "card": theirs["choices"][0]["name"]},
               409)
    for route in "pace", "undo", "replace", "result":
        server.ask(f"draft/{route}", server.seats[0], {}, 403)
    assert server.ask("draft", server.seats[1]) == theirs


def test_no_reply_has_anothers_packet_or_pile(sh, server):
    picked = server.pick_any(server.seats[1])["card"]
    own = {choice["name"] for choice in server.ask("draft", server.seats[0])["choices"]}
    secret = {card["name"] for card in server.ask("cards")["cards"]} - own
    assert picked in secret
    for token, hidden in (server.seats[0], secret), (server.host, secret | own):
        told = all_that_is_told(server, token)
        assert not [name for name in hidden if f'"{name}"' in told] and '"seed"' not in told
    server.ask("validate", server.seats[0], f"1 {picked}", 403)
    signature = server.ask("draft/cards", server.seats[0])["cards"][0]["signature"]
    server.fetch(f"/api/picture?card={quote(picked)}&signature={signature}", status=404)


def test_no_reply_has_anothers_list_or_address(sh, serve):
    sh("fi-event new e.event --cards practice --seed sesame; fi-event add e.event --player B")
    sh("fi-event add e.event --player cy@example.org")
    sh("fi-event add e.event", stdin="Player: A\nEmail: ann@example.org\n" + LIST)
    sh("fi-event pair e.event")
    server = serve("e.event")
    assert "ann@example.org" in all_that_is_told(server, server.host)
    for token in server.links["players"][0]["token"], server.links["guests"]["token"]:
        told = all_that_is_told(server, token)
        assert "example.org" not in told and "sesame" not in told
        assert "Copper Snare" not in json.dumps(server.ask("view", token)) + str(server.fetch("/api/event/page", token))
    server.ask("event/enter?player=A&force=1", server.links["players"][0]["token"], LIST, 409)
    server.ask("event/set", server.host, {"shows_lists": True})
    assert b"Copper Snare" in server.fetch("/api/event/page", server.links["guests"]["token"])


def test_no_request_names_a_file(sh, server):
    sh.write("secret.yaml", "extends: prepared\nname: sesame")
    for path in "/d.draft.serve", "/../d.draft", "/%2e%2e/cards/practice/set.yaml", f"/{sh.folder}/d.draft", "/web/":
        server.fetch(path, status=404)
    told = server.fetch("/api/validate?format=secret.yaml", body="Format: ./secret.yaml\n1 Amber Cutter")
    told += server.fetch("/api/validate", body="Format: secret\n1 Amber Cutter")
    for query in "--output=made", "--in=secret.yaml", "-omade":
        told += server.open(f"/api/search?q={query}").read()
        told += server.open(f"/api/draft/search?q={query}", server.seats[0]).read()
        told += server.open(f"/api/write?to={query}", body=LIST).read()
    assert b"sesame" not in told and not (sh.folder / "made").exists()


@pytest.mark.parametrize("url", ["https://cards.example.org/friday", "https://Cards.Example.org:443"])
def test_only_its_own_name_and_pages(serve, url):
    server = serve(f"--url={url}")
    for host in "evil.example", "127.0.0.1.evil.example", "203.0.113.5", "localhost.example.org":
        server.fetch("/", status=403, headers={"Host": host})
    for host in "cards.example.org", f"localhost:{server.port}":
        server.fetch("/", headers={"Host": host})
    for origin in "http://evil.example", "null", "https://cards.example.org.evil.example", "http://127.0.0.1:1":
        server.ask("validate", body=LIST, status=403, headers={"Origin": origin})
    server.ask("validate", body=LIST, headers={"Origin": "https://cards.example.org"})
    for path, method in ("/", "GET"), ("/api/cards", "GET"), ("/api/validate", "OPTIONS"), ("/nothing", "GET"):
        headers = server.open(path, method=method).headers
        assert not [name for name in headers if name.lower().startswith("access-control")]
        assert re.fullmatch(r"default-src 'self'(; [a-z-]+ '(self|none)')*", headers["Content-Security-Policy"])
    assert not [path for path in (ROOT / "web").iterdir() if re.search(r"https?://(?!www.w3.org)", path.read_text())]


def test_bodies_are_limited(server):
    server.ask("validate", body=b"x" * ((4 << 20) + 1), status=413)
    server.ask("draft/pick", server.seats[0], b" " * ((64 << 10) + 1), 413)
    server.ask("validate", body=(b"x" * (1 << 20) for _ in range(5)), status=413)
    server.ask("draft/pick", server.seats[0], b"[" * 60000, 400)


def test_connections_are_limited(server):
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    request = f"GET /api/stream HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {server.seats[1]}\r\n\r\n".encode()
    streams = []
    for _ in range(1001):
        streams.append(socket.create_connection(("127.0.0.1", server.port)))
        streams[-1].sendall(request)
        status = streams[-1].recv(12)
    assert status == b"HTTP/1.1 503"
    server.pick_any(server.seats[0])
    for stream in streams:
        stream.close()


def test_a_slow_client_holds_up_nobody_and_is_cut_off(server):
    slow = socket.create_connection(("127.0.0.1", server.port))
    slow.sendall(b"POST /api/draft/pick HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n"
                 + f"Authorization: Bearer {server.seats[0]}\r\n\r\n".encode())
    server.pick_any(server.seats[0])
    with pytest.raises(OSError):
        for _ in range(9000):
            slow.sendall(b" ")
            select.select([], [], [], 0.05)


def test_a_command_that_hangs_or_crashes_holds_up_nobody(sh, serve):
    sh(f"{DRAFT}; mkdir bin; ln -s {BUILD}/share share")
    shutil.copy(BUILD / "bin" / "fi-serve", sh.folder / "bin")
    sh.write("bin/fi-validate", "#!/bin/sh\nkill -SEGV $$\n")
    sh.write("bin/fi-stats", "#!/bin/sh\necho 'fi-stats: out of memory' >&2; exit 2\n")
    for name in "fi-print", "fi-cards":
        sh.write(f"bin/{name}", f"#!/bin/sh\ntouch {name}.runs; until [ -e over ]; do sleep 0.1; done; echo '{{}}'\n")
    sh("chmod +x bin/*")
    server = serve("d.draft", program=sh.folder / "bin" / "fi-serve")
    for route in "validate", "stats":
        assert "could not finish" in server.ask(route, body=LIST, status=422)["refused"]
    assert "needs fi-duel" in server.ask("duel", body=LIST, status=503)["refused"]
    with ThreadPoolExecutor(2) as others:
        waiting = [others.submit(server.fetch, "/api/print", None, LIST), others.submit(server.fetch, "/api/search")]
        until(lambda: len(list(sh.folder.glob("*.runs"))) == 2)
        server.pick_any(server.seats[0])
        assert not any(one.done() for one in waiting)
        sh("touch over")
    assert [one.result() for one in waiting] == [b"{}\n"] * 2
