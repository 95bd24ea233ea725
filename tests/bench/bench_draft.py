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

MODES = ("open", "packet", "booster")
DRAFTS = 100
GAMES = 200


def pick_figure(folder: Path, seats: int, mode: str, target: float) -> Figure:
    """A pick and the bots' answers in the last rounds, where the log is longest."""
    path = str(folder / f"{mode}-{seats}.draft")
    output(["fi-draft", "new", path, "--players", str(seats), "--bots", str(seats - 1), "--mode", mode, "--seed", "1"])
    output(["fi-draft", "play", path], stdin="auto\n" * (28 if mode == "open" else 43))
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


def bot_win_rate(folder: Path, mode: str, number: int) -> float:
    """Seats are drawn by lot. `play` refuses a number that is too high, so the picks are even over the choices."""
    path = str(folder / f"duel-{mode}-{number}.draft")
    begun = json.loads(output(["fi-draft", "new", path, "--players", "2", "--bots", "1", "--random-seating", "--mode",
                               mode, "--seed", str(number), "--cards", "practice", "--json"]))
    dice = random.Random(number)
    highest = 80 if mode == "open" else 15
    output(["fi-draft", "play", path], stdin="".join(f"{dice.randint(1, highest)}\n" for _ in range(5000)))
    arsenals = output(["fi-draft", "export", path, "--seats", "--build"])
    duels = json.loads(output(["fi-duel", "-q", "--json", "--cards", "practice", "--seed", str(number),
                               f"--games={GAMES}", "-"], stdin=arsenals))
    return float(next(duels["seats"][seat["seat"] - 1]["wins"] for seat in begun["seats"] if seat["bot"])) / GAMES


def strength_figure(folder: Path, mode: str) -> Figure:
    """Both piles are built by the same builder and played by the same bots, so only the picks differ."""
    rates = [bot_win_rate(folder, mode, number) for number in range(DRAFTS)]
    wins = sum(rate > 0.5 for rate in rates)
    return Figure(f"a bot beats a random picker, {mode}",
                  f"{wins} of {DRAFTS} drafts, {statistics.mean(rates):.0%} of the duels", "90% of drafts",
                  wins >= 0.9 * DRAFTS)


def warning_figure(folder: Path, options: str, target: float) -> Figure:
    """On the practice cards: too little is known of the real ones for a warning to be sure."""
    reports = []
    for number in range(DRAFTS):
        path, seats = folder / "bots.draft", str(2 + number % 7)
        path.unlink(missing_ok=True)
        output(["fi-draft", "new", str(path), "--players", seats, "--bots", seats, "--seed", f"bench {number}",
                "--cards", "practice", "--mode", *options.split()])
        arsenals = output(["fi-draft", "export", str(path), "--seats", "--build"])
        reports += output(["fi-validate", "--cards", "practice", "--json"], stdin=arsenals).splitlines()
    share = statistics.mean(not json.loads(report)["findings"] for report in reports)
    return Figure(f"bots' arsenals with no warning, 2 to 8 seats, {options}", f"{share:.1%} of {len(reports)}",
                  f"{target:.0%}" if target else "", share >= target if target else None)


def run(folder: Path) -> Iterator[Figure]:
    # In memory, where there is one, so that the disk's flush is left out.
    memory = Path(tempfile.mkdtemp(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else folder))
    try:
        for mode in MODES:
            yield pick_figure(memory, 8, mode, 10)
        yield pick_figure(memory, 80, "open", 0)
        yield simulate_figure(8, "packet", 10000, 5000)
        yield simulate_figure(8, "booster", 10000, 0)
        yield simulate_figure(8, "open", 1000, 0)
        yield simulate_figure(80, "packet", 1000, 0)
        for mode in MODES:
            yield warning_figure(memory, mode, 0.95)
            yield strength_figure(memory, mode)
    finally:
        shutil.rmtree(memory)
