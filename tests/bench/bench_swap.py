"""A swap, an audit and a file of plans, at the usual size and at ten times that."""
import json
from pathlib import Path
from typing import Iterator

from measure import ROOT, Figure, medians

ARSENAL = str(ROOT / "examples" / "practice.txt")
PLAN = {"out": ["2 Copper Harvest"], "in": ["2 Dawn Galleon"]}


def deck(path: Path, size: int, swapped: int) -> str:
    cards = "".join(f"1 Example {'new' if index < swapped else 'old'} {index}z\n" for index in range(size))
    path.write_text(f"Format: invaders\nSide: Mankind\n{cards}")
    return str(path)


def run(folder: Path) -> Iterator[Figure]:
    commands = {"one swap": ["fi-swap", ARSENAL, "--out", PLAN["out"][0], "--in", PLAN["in"][0]]}
    for scale in (1, 10, 100):
        plans = folder / f"plans-{scale}.json"
        plans.write_text(json.dumps({f"plan {index}": PLAN for index in range(8 * scale)}))
        commands[f"--check of {8 * scale} plans"] = ["fi-swap", "--check", ARSENAL, "--plans", str(plans)]
    for scale in (1, 10, 100):
        games = [deck(folder / f"{scale}-{game}.txt", 70 * scale, 10 * scale * game) for game in range(3)]
        commands[f"--check of three games, {70 * scale} names"] = ["fi-swap", "--check", *games]
    for name, seconds in zip(commands, medians(list(commands.values()), 20)):
        yield Figure(name, f"{seconds * 1000:.1f} ms")
