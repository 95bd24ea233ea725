"""fi-serve on loopback: how soon a pick reaches 256 open pages, what a report costs, and whether its memory grows."""
import http.client
import json
import os
import re
import selectors
import shutil
import socket
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Iterator, Optional

from measure import Figure, output

CLIENTS, PICKS, REQUESTS, PHONES = 256, 300, 100_000, 300


def new_draft(path: Path, mode: str, seats: int) -> Path:
    output(["fi-draft", "new", str(path), "--cards=practice", f"--players={seats}", f"--mode={mode}", "--picks=45"])
    return path


class Table:
    def __init__(self, path: Path) -> None:
        self.process = subprocess.Popen(["fi-serve", "-q", "--json", "--port=0", str(path)], stdout=subprocess.PIPE)
        assert self.process.stdout
        links = json.loads(self.process.stdout.readline())
        self.port: int = links["port"]
        self.host: str = (links.get("owner") or links["host"])["token"]
        self.tokens: list[str] = [seat["token"] for seat in links.get("players") or links.get("seats", [])]
        self.connection = http.client.HTTPConnection("127.0.0.1", self.port)

    def send(self, path: str, token: str, body: Optional[object] = None) -> None:
        self.connection.request("GET" if body is None else "POST", path, None if body is None else json.dumps(body),
                                {"Authorization": f"Bearer {token}"} if token else {})

    def ask(self, path: str, token: str, body: Optional[object] = None) -> Any:
        self.send(path, token, body)
        return json.loads(self.connection.getresponse().read())

    def next_pick(self) -> tuple[str, dict[str, object]]:
        token = self.tokens[self.ask("/api/draft", self.tokens[0])["next"] - 1]
        view = self.ask("/api/draft", token)
        return token, {"card": view["choices"][0]["name"], "turn": view["turn"]}

    def listen(self, count: int, query: bytes = b"") -> selectors.BaseSelector:
        """With HTTP/1.0 the events come as they are, not in chunks."""
        streams = selectors.DefaultSelector()
        for number in range(count):
            stream = socket.create_connection(("127.0.0.1", self.port))
            stream.sendall(b"GET /api/stream" + query + b" HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer "
                           + self.tokens[number % len(self.tokens)].encode() + b"\r\n\r\n")
            streams.register(stream, selectors.EVENT_READ)
        if not query:
            arrivals(streams, self.ask("/api/view", self.host)["all"]["picks"])
        return streams

    def busy_ms(self) -> float:
        return sum(int(path.read_text().split()[0])
                   for path in Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")) / 1e6

    def resident_mib(self) -> float:
        return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]) / 1024

    def close(self) -> None:
        self.process.terminate()
        self.process.communicate()


def arrivals(streams: selectors.BaseSelector, picks: int) -> list[float]:
    """When each stream had the whole of a view with so many picks."""
    unread = {descriptor: b"" for descriptor in (key.fd for key in streams.get_map().values())}
    times = []
    while unread:
        for key, _ in streams.select():
            piece = os.read(key.fd, 1 << 20)
            if key.fd not in unread:
                continue
            unread[key.fd] += piece
            if piece.endswith(b"\n\n") and b'"picks":%d,"mode"' % picks in unread[key.fd]:
                times.append(time.perf_counter())
                del unread[key.fd]
    return times


def close_all(streams: selectors.BaseSelector) -> None:
    for key in streams.get_map().values():
        assert isinstance(key.fileobj, socket.socket)
        key.fileobj.close()


def delay_figure(table: Table, name: str, has_target: bool) -> Figure:
    streams, delays = table.listen(CLIENTS), []
    for count in range(1, PICKS + 1):
        token, pick = table.next_pick()
        start = time.perf_counter()
        table.send("/api/draft/pick", token, pick)
        delays += [1000 * (arrival - start) for arrival in arrivals(streams, count)]
        table.connection.getresponse().read()
    close_all(streams)
    slow = statistics.quantiles(delays, n=100)[98]
    return Figure(f"a pick reaches {CLIENTS} pages, {name}",
                  f"{statistics.median(delays):.0f} ms, {slow:.0f} ms at the 99th percentile",
                  "100 ms" if has_target else "", slow <= 100 if has_target else None)


def memory_figure(table: Table) -> Figure:
    """Mostly views. Among them are 250 picks, 1,000 other changes, 1,000 verdicts and 100 streams."""
    sizes = []
    for hundred in range(REQUESTS // 100):
        if hundred % 4 == 0:
            table.ask("/api/draft/pick", *table.next_pick())
        table.ask("/api/draft/pace", table.host, {"clock": 3600 - hundred % 2})
        table.ask("/api/validate", "", {"cards": []})
        for number in range(98):
            table.ask(("/api/view", "/api/draft", "/api/draft/cards", "/nothing")[number % 4], table.tokens[number % 8])
        if hundred % 10 == 0:
            close_all(table.listen(1))
        sizes.append(table.resident_mib())
    early, late = sizes[len(sizes) // 10], sizes[-1]
    return Figure(f"memory after {REQUESTS // 10:,} and {REQUESTS:,} requests", f"{early:.1f} and {late:.1f} MiB",
                  "flat", late < 1.25 * early)


def drain(streams: selectors.BaseSelector, quiet: float) -> int:
    """The bytes that come until there is none for so many seconds."""
    size = 0
    while ready := streams.select(quiet):
        size += sum(len(os.read(key.fd, 1 << 20)) for key, _ in ready)
    return size


def report_figures(path: Path) -> Iterator[Figure]:
    """Each player's phone shows its own match, and the organiser's page is open too."""
    output(["fi-event", "new", str(path), "--cards=practice"])
    output(["fi-event", "add", str(path), "--players=" + ",".join(f"Player {number}" for number in range(PHONES))])
    output(["fi-event", "pair", str(path)])
    table = Table(path)
    matches = [table.ask("/api/view", token)["own"]["match"] for token in table.tokens]
    table.tokens.append(table.host)
    streams = table.listen(PHONES + 1, b"?changes=1&without=standings,latest,bracket")
    drain(streams, 1)
    for seat, name in (1, "an unconfirmed report"), (2, "a confirmed one"):
        senders = [token for token, match in zip(table.tokens, matches) if match["seat"] == seat
                   and match["table"] <= 40]
        sizes, times = [], []
        for token in senders:
            start = table.busy_ms()
            table.ask("/api/event/report", token, {"round": 1, "score": [2, 0, 0] if seat == 1 else [0, 2, 0]})
            sizes.append(drain(streams, 0.05) / 1000)
            times.append(table.busy_ms() - start)
        size, busy = statistics.median(sizes), statistics.median(times)
        yield Figure(f"{name}, with {PHONES} phones", f"{size:.1f} kB sent, {busy:.1f} ms of the server's time",
                     *(("100 kB, 5 ms", size <= 100 and busy <= 5) if seat == 1 else ("", None)))
    close_all(streams)
    table.close()


def run(folder: Path) -> Iterator[Figure]:
    # In memory, where there is one, so that the disk's flush is left out.
    memory = Path(tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else folder))
    try:
        for mode, seats in ("booster", 8), ("open", 8), ("booster", 64):
            table = Table(new_draft(memory / f"{mode}{seats}", mode, seats))
            yield delay_figure(table, f"{seats} seats in {mode} mode", seats == 8)
            table.close()
        table = Table(new_draft(memory / "long", "booster", 8))
        yield memory_figure(table)
        table.close()
        yield from report_figures(memory / "large.event")
    finally:
        shutil.rmtree(memory)
