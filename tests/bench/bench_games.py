"""Served games on loopback: how soon a move reaches the other seat with 100 going, and whether late moves cost more."""
import json
import os
import random
import selectors
import shutil
import socket
import statistics
import tempfile
import time
from pathlib import Path
from typing import Iterator

from bench_serve import Table, close_all, drain
from measure import ROOT, Figure

GAMES, MOVES = 100, 110


def wait_for_view(stream: socket.socket) -> None:
    unread = b""
    while not (b"data: " in unread and unread.endswith(b"\n\n")):
        unread += stream.recv(1 << 20)


def play(table: Table, games: list[list[str]], streams: selectors.BaseSelector) -> list[list[float]]:
    """The delays of each game's first move, of its second and so on. Random moves make long games."""
    sockets = [key.fileobj for key in streams.get_map().values() if isinstance(key.fileobj, socket.socket)]
    delays: list[list[float]] = [[] for _ in range(MOVES)]
    dice = random.Random(1)
    for count in range(MOVES):
        for number, seats in enumerate(games):
            view = table.ask("/api/game", seats[0])
            if view["state"] != "playing":
                continue
            seat = view["waits_for"] - 1
            view = table.ask("/api/game", seats[seat])
            drain(streams, 0)
            start = time.perf_counter()
            table.send("/api/game/move", seats[seat], {"turn": view["turn"], "move": dice.choice(view["legal"])})
            wait_for_view(sockets[2 * number + 1 - seat])
            delays[count].append(1000 * (time.perf_counter() - start))
            assert "refused" not in json.loads(table.connection.getresponse().read())
    return delays


def run(folder: Path) -> Iterator[Figure]:
    # In memory, where there is one, so that the disk's flush is left out.
    memory = Path(tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else folder))
    table = Table(memory)
    try:
        wish = {"kind": "game", "seats": [{"list": (ROOT / "examples" / "practice.txt").read_text()}] * 2}
        games = [[seat["token"] for seat in table.ask("/api/rooms", table.host, wish)["seats"]] for _ in range(GAMES)]
        table.tokens = [token for seats in games for token in seats]
        streams = table.listen(len(table.tokens), b"?changes=1")
        drain(streams, 1)
        delays = play(table, games, streams)
        every = [delay for step in delays for delay in step]
        slow = statistics.quantiles(every, n=100)[98]
        yield Figure(f"a move reaches the other seat, {GAMES} games",
                     f"{statistics.median(every):.1f} ms, {slow:.1f} ms at the 99th percentile", "20 ms", slow <= 20)
        first, late = statistics.median(delays[0]), statistics.median(delays[99])
        yield Figure(f"the first move, and the hundredth of {len(delays[99])} games", f"{first:.2f} and {late:.2f} ms",
                     "no more", late <= first)
        yield Figure(f"memory with {GAMES} games", f"{table.resident_mib():.0f} MiB")
        close_all(streams)
    finally:
        table.close()
        shutil.rmtree(memory)
