"""The server's routes on loopback, each for a small club and a large one, and how soon each page is drawn."""
import importlib
import json
import os
import statistics
import time
from pathlib import Path
from typing import Any, Iterator, Optional
from urllib.parse import quote

from bench_pages import write_set
from bench_serve import Table
from measure import Figure, output

Browser = importlib.import_module("browser").Browser

# Cards in the set, players in the event, and seats in the draft.
SIZES = (240, 8, 2), (5000, 512, 8)


class Timer(Table):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.times: dict[str, list[float]] = {}

    def call(self, route: str, token: str = "", body: Optional[object] = None, name: str = "") -> Any:
        """A text is sent as it is, as a file would be."""
        start = time.perf_counter()
        self.connection.request("GET" if body is None else "POST", f"/api/{route}",
                                body.encode() if isinstance(body, str) else None if body is None else json.dumps(body),
                                {"Authorization": f"Bearer {token}"} if token else {})
        response = self.connection.getresponse()
        contents = response.read()
        self.times.setdefault(name or route.split("?")[0], []).append(time.perf_counter() - start)
        assert response.status == 200, (route, contents)
        return json.loads(contents) if contents.startswith(b"{") and b"}\n{" not in contents else None

    def look(self, route: str, token: str = "", body: Optional[object] = None, name: str = "") -> Any:
        return [self.call(route, token, body, name) for _ in range(3)][-1]

    def draw(self, name: str, path: str, words: str) -> None:
        page = Browser(Path.cwd())
        for _ in range(3):
            start = time.perf_counter()
            page.open(f"http://127.0.0.1:{self.port}/{path}").sees(words)
            self.times.setdefault(f"the page of {name}", []).append(time.perf_counter() - start)
        page.close()


def use_builder(server: Timer, arsenal: str) -> None:
    for route in ("cards", "search?q=type:ship", "rules?q=draw+a+card&limit=5", "translations?lang=fr",
                  "picture?card=" + quote(server.call("read", body=arsenal)["cards"][0]["name"])):
        server.look(route)
    for route in "validate", "stats", "write?to=csv", "print":
        server.look(route, body=arsenal)
    server.look("complete", body="Name: New\n")
    server.look("duel", body=f"{arsenal}---\n{arsenal}")
    server.call("suggest", body=arsenal)
    server.look("qr", body={"text": arsenal[:500]})
    server.draw("the builder", "", " cards")


def play_game(server: Timer, arsenal: str) -> None:
    seats = [seat["token"] for seat in server.look("play", body={"seats": [{"list": arsenal}] * 2})["seats"]]
    server.draw("a game", f"game#{seats[0]}", "Hint")
    server.look("game/stops", seats[0], {"always": False})
    server.call("game/wish", seats[0], {"what": "draw", "turn": server.call("game", seats[0])["turn"]})
    server.call("game/wish", seats[1], {"what": "draw", "seat": 1, "agree": False})
    while (view := server.call("game", seats[0]))["state"] == "playing":
        seat = seats[view["waits_for"] - 1]
        hint = server.call("game/hint", seat)
        server.call("game/why", seat, {"move": {"do": "attack", "lane": 1}})
        server.call("game/move", seat, {"turn": hint["turn"], "move": hint["move"]})
    for route in "game/story", "game/replay?step=9", "game/position?step=9":
        server.look(route, seats[0])
    server.look("game/cards", seats[0], {"names": []})
    server.look("game/branch", seats[0], {"step": 9, "seat": 1})


def run_draft(server: Timer, count: int) -> None:
    links = server.call("rooms", server.host, {"kind": "draft", "mode": "booster", "seats": [
        {"name": f"Seat {number}", "bot": number > 0} for number in range(count)]}, "rooms, a new draft")
    host, seat = links["host"]["token"], links["seats"][0]["token"]
    server.call("draft/pace", host, {"paused": False})
    server.draw("a draft", f"draft#{seat}", "Your pick")
    for route in "draft/cards", "draft/search?q=type:ship":
        server.look(route, seat)
    while (view := server.call("draft", seat))["choices"]:
        pick = {"card": view["choices"][0]["name"], "turn": view["turn"]}
        server.call("draft/select", seat, pick)
        server.call("draft/pick", seat, pick)
    server.look("draft/arsenal", seat, {"build": True})
    server.call("draft/play", seat, {"seats": [1, 2]})
    for bot in True, False:
        server.call("draft/replace", host, {"seat": 1, "bot": bot})
    loss = {"games": 0, "winners": [2], "losers": [1]}
    server.call("draft/result", host, loss)
    server.call("draft/undo", host, {"log": server.call("view", host, name="view of a draft")["all"]["log"]})
    server.call("draft/result", host, loss)
    view = server.call("view", seat, name="view of a draft")
    cards = view["own"]["arsenal"]["cards"]
    spare = next(card for card in view["own"]["pile"] if card["name"] not in {kept["name"] for kept in cards})
    server.call("draft/swap", seat, {"cards": cards, "out": [cards[0] | {"count": 1}], "in": [spare | {"count": 1}]})


def run_event(server: Timer, count: int, arsenal: str) -> None:
    links = server.call("rooms", server.host, {"kind": "event"}, "rooms, a new event")
    host = links["host"]["token"]
    server.call("event/roster", host, "".join(f"Player {number}\n" for number in range(count)))
    for number in range(count):
        server.call(f"event/enter?player=Player+{number}", host, arsenal)
    server.call("event/join", links["guests"]["token"], {"name": "Guest"})
    for route, body in [("remove", {"player": "Guest"}),
                        ("add", {"name": "Late"}), ("rename", {"player": "Late", "name": "Later"}),
                        ("remove", {"player": "Later"}), ("fix", {"player": "Player 0", "table": 1}),
                        ("drop", {"player": "Player 1"}), ("return", {"player": "Player 1"}), ("set", {"rounds": 3}),
                        ("penalty", {"player": "Player 0", "kind": "warning", "penalties": 0})]:
        server.call(f"event/{route}", host, body)
    player = server.call("link", host, {"player": "Player 0"})["token"]
    for number in 1, 2:
        server.call("event/pair", host, {"round": number})
        table = server.call("event/play", player, {"round": number})["token"]
        server.call("game/ready", table, {"played": 0})
        server.call("event/game", host, {"round": number, "player": "Player 0", "games": 0})
        server.call("event/report", player, {"round": number, "score": [2, 0, 0]})
        for match in server.call("view", host, name="view of an event")["all"]["latest"]["matches"]:
            server.call("event/result", host, {"round": number, "player": match["players"][0], "score": [2, 0, 0]})
    server.call("event/undo", host, {"log": server.call("view", host, name="view of an event")["own"]["log"]})
    server.call("event/clock", host, {"minutes": 50})
    server.look("event/check?player=Player+0", host, arsenal)
    for route in ("event/page", "event/paper?show=standings", "event/table?show=metagame", "event/draw", "season",
                  "event/lists?player=Player+0"):
        server.look(route, host)
    server.look("rooms", server.host)
    server.look("owner", server.host, {})
    server.draw("an organiser", f"event#{host}", "Round 2")
    server.draw("a player", f"event#{player}", "Round 2")
    server.call("event/enter?player=Player+0", host, arsenal.replace("\n", "\n1 Nothing Known\n", 1))
    server.call("event/settle", host, {"entry": count + 1, "dismiss": True})
    server.call("event/add", host, {"name": "Last"})
    server.call("event/seat", host, {"player": "Last", "bye": True})


def measure(folder: Path, cards: int, players: int, seats: int) -> dict[str, list[float]]:
    folder.mkdir()
    os.environ["FI_CARDS"] = "practice"
    write_set(folder.with_suffix(".json"), cards)
    os.environ["FI_CARDS"] = str(folder.with_suffix(".json"))
    arsenal = output(["fi-build", "-q", "--seed=1"])
    server = Timer(folder)
    try:
        use_builder(server, arsenal)
        play_game(server, arsenal)
        run_draft(server, seats)
        run_event(server, players, arsenal)
    finally:
        server.close()
        os.environ["FI_CARDS"] = "practice"
    return server.times


def run(folder: Path) -> Iterator[Figure]:
    small, large = (measure(folder / f"club-{size[0]}", *size) for size in SIZES)
    for name in small:
        yield Figure(name, "; ".join(f"{statistics.median(times[name]) * 1000:.1f} ms" for times in (small, large)))
