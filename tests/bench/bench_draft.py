"""fi-draft: the time of a pick, drafts a second, and how well a bot drafts."""
import json
import os
import random
import shutil
import statistics
import tempfile
from pathlib import Path
from typing import Iterator

from measure import Figure, medians, output, run_once

DUELS = 100


def pick_figure(folder: Path, seats: int, mode: str, target: float) -> Figure:
    """A pick and the bots' answers in the last rounds, where the log is longest."""
    path = str(folder / f"{mode}-{seats}.draft")
    output(["fi-draft", "new", path, "--players", str(seats), "--bots", str(seats - 1), "--mode", mode, "--seed", "1"])
    output(["fi-draft", "play", path], stdin="auto\n" * 28)
    before = Path(path).read_bytes()
    times = []
    for _ in range(31):
        Path(path).write_bytes(before)
        times.append(run_once(["fi-draft", "pick", path, "--auto"]))
    milliseconds = 1000 * statistics.median(times)
    return Figure(f"a pick, {seats} seats, {mode}", f"{milliseconds:.1f} ms",
                  f"under {target:.0f} ms" if target else "", milliseconds < target if target else None)


def simulate_figure(seats: int, mode: str, runs: int, target: int) -> Figure:
    (seconds,) = medians([["fi-draft", "simulate", "--runs", str(runs), "--players", str(seats), "--mode", mode]], 3)
    return Figure(f"simulate, {seats} seats, {mode}", f"{runs / seconds:,.0f} drafts a second",
                  f"{target:,}" if target else "", runs / seconds >= target if target else None)


def win_turn(path: str, seat: int) -> float:
    arsenal = output(["fi-draft", "export", path, "--seat", str(seat), "--build"])
    report = json.loads(output(["fi-stats", "--simulate", "--games", "4000", "--seed", "1", "--json"], stdin=arsenal))
    return float(report["simulation"]["capped_win_turn"]["mean"])


def bot_wins(folder: Path, mode: str, duel: int) -> bool:
    """Seats are drawn by lot. `play` refuses a number that is too high, so the picks are even over the choices."""
    path = str(folder / f"duel-{mode}-{duel}.draft")
    begun = json.loads(output(["fi-draft", "new", path, "--players", "2", "--bots", "1", "--random-seating", "--mode",
                               mode, "--seed", str(duel), "--json"]))
    dice = random.Random(duel)
    output(["fi-draft", "play", path], stdin="".join(f"{dice.randint(1, 80)}\n" for _ in range(5000)))
    bot, picker = sorted(begun["seats"], key=lambda seat: not seat["bot"])
    return win_turn(path, bot["seat"]) < win_turn(path, picker["seat"])


def run(folder: Path) -> Iterator[Figure]:
    # In memory, where there is one, so that the disk's flush is left out.
    memory = Path(tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else folder))
    try:
        for mode in ("open", "packet"):
            yield pick_figure(memory, 8, mode, 10)
        yield pick_figure(memory, 80, "open", 0)
        yield simulate_figure(8, "packet", 10000, 5000)
        yield simulate_figure(8, "open", 1000, 0)
        yield simulate_figure(80, "packet", 1000, 0)
        for mode in ("open", "packet"):
            wins = sum(bot_wins(memory, mode, duel) for duel in range(DUELS))
            yield Figure(f"a bot beats a random picker, {mode}", f"{wins} of {DUELS} drafts", "90%",
                         wins >= 0.9 * DUELS)
    finally:
        shutil.rmtree(memory)
