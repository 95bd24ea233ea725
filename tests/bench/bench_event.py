"""fi-event: pairing round 6 of large events, as a whole command with the disk's flush."""
import json
import random
import shutil
import statistics
import subprocess
from pathlib import Path
from typing import Iterator

from event_log import append, result
from measure import BIN, ROOT, Figure, output, peak_mib, run_once

SCORES = [[2, 0, 0], [2, 1, 0], [0, 2, 0], [1, 2, 0]] * 5 + [[1, 1, 1]]
PEERS = BIN.parent / "peers"
PEER = """
import { Swiss } from "tournament-pairings";
import { readFileSync } from "fs";
const players = JSON.parse(readFileSync(0, "utf8")), start = performance.now();
Swiss(players, 6);
console.log((performance.now() - start) / 1000);
"""


def after_five_rounds(folder: Path, players: int, size: int) -> tuple[Path, list[dict[str, object]]]:
    """The event, in which everyone has a list, and its players as the peer takes them."""
    path, dice = folder / f"{players}-{size}.event", random.Random(players)
    cards = (ROOT / "tests" / "fixtures" / "built" / "terran-midrange.txt").read_text()
    output(["fi-event", "new", str(path), "--cards=practice", "--rounds=6", "--seed=bench", f"--table-size={size}"])
    output(["fi-event", "add", str(path)], "---\n".join(f"Player: P{number + 1}\n{cards}" for number in range(players)))
    met: dict[str, list[str]] = {}
    for number in range(1, 6):
        tables = [match["players"]
                  for match in json.loads(output(["fi-event", "pair", "--json", str(path)]))["matches"]]
        append(path, [result(number, dice.choice(table), dice.choice(SCORES) if size == 2 else [1, 0, 0])
                      for table in tables])
        for table in tables:
            for one in table:
                met.setdefault(one, []).extend(other for other in table if other != one)
    rows = map(json.loads, output(["fi-event", "standings", "--json", str(path)]).splitlines())
    return path, [{"id": row["player"], "score": row["points"], "avoid": met[row["player"]]} for row in rows]


def peer(players: list[dict[str, object]]) -> str:
    if not (PEERS / "node_modules" / "tournament-pairings").exists():
        return "skipped: `make peers` installs it"
    done = subprocess.run(["node", "--input-type=module", "-e", PEER], cwd=PEERS, input=json.dumps(players), text=True,
                          capture_output=True, check=True)
    return f"{float(done.stdout):.1f} s, for the pairing alone"


def run(folder: Path) -> Iterator[Figure]:
    for count, size, target in (512, 2, 0.03), (512, 4, 0.1), (2048, 2, 2), (4096, 2, None), (4096, 4, None):
        path, players = after_five_rounds(folder, count, size)
        pair = ["fi-event", "pair", "--json", str(folder / "copy.event")]
        times = []
        for _ in range(5):
            shutil.copy(path, pair[-1])
            times.append(run_once(pair))
        shutil.copy(path, pair[-1])
        name, seconds = f"pair round 6, {count:,} at tables of {size}", statistics.median(times)
        measured = f"{seconds * 1000:.0f} ms, {peak_mib(pair):.0f} MiB"
        yield Figure(name, measured, f"{target} s", seconds < target) if target else Figure(name, measured)
        if (count, size) == (512, 2):
            yield Figure("tournament-pairings, the same round", peer(players))
