"""fi-duel: the engine's speed, the bots' strength, a field and fair costs."""
import json
import os
import statistics
import sys
from pathlib import Path
from typing import Any, Iterator

from measure import ROOT, Figure, medians, output, peak_mib, run_once

sys.path.append(str(ROOT / "tests" / "weights"))
from made_up import write_set  # noqa: E402

Pair = tuple[str, str]


def duel(pair: Pair, bots: str, games: int, jobs: int = 1) -> list[str]:
    return ["fi-duel", "-q", "--json", "--seed", "bench", "--bots", bots, f"--games={games}", f"--jobs={jobs}", *pair]


def result(command: list[str]) -> Any:
    return json.loads(output(command))


def beats(lists: list[str], bot: str, other: str, games: int, target: float) -> Figure:
    rates = [result(duel((path, path), f"{bot},{other}", games, 2))["seats"][0]["wins"] / games for path in lists]
    mean = statistics.mean(rates)
    return Figure(f"{bot} beats {other}", f"{mean:.1%} ({min(rates):.1%} to {max(rates):.1%} by list)",
                  f"{target:.0%}", mean >= target)


def speeds(pairs: list[Pair]) -> Iterator[Figure]:
    for bot, games in (("random", 20_000), ("rules", 6_000), ("learned", 6_000), ("search", 4)):
        commands = [duel(pair, bot, games) for pair in pairs]
        seconds = sum(medians(commands, runs=1))
        decisions = sum(result(command)["decisions"] for command in commands)
        yield Figure(f"{bot}, one core",
                     f"{games * len(pairs) / seconds:,.0f} games, {decisions / seconds:,.0f} decisions a second")
    one, two = medians([duel(pairs[0], "learned", 15_000, jobs) for jobs in (1, 2)], runs=1)
    yield Figure("learned, two cores", f"{one / two:.2f} times one", "1.7 times", one / two >= 1.7)
    yield Figure("memory for ten times the games", " then ".join(
        f"{peak_mib(duel(pairs[0], 'learned', games)):.1f} MiB" for games in (2_000, 20_000)))


def metagame(folder: Path) -> Iterator[Figure]:
    seconds = run_once(["fi-build", "--seed=bench", "--field", str(folder)])
    yield Figure("a field", f"{seconds:.0f} s, {len(list(folder.iterdir()))} lists", "about 60 s")
    scores = []
    for faction in ("terran", "pirate", "organic", "invader"):
        mine = f"{folder}-{faction}.txt"
        output(["fi-build", "-q", "--tune", "--seed=new", "--factions", faction, "--against", str(folder), "-o", mine])
        score = 0.0
        for path in folder.iterdir():
            matchup = result(duel((mine, str(path)), "learned", 500, 2))
            share = int(path.read_text().split()[-1].rstrip("%")) / 100
            score += share * (matchup["seats"][0]["wins"] + matchup["draws"] / 2) / 500
        scores.append(score)
    yield Figure("the best of four newly tuned lists against it", f"{max(scores):.1%}", "at most 60%",
                 max(scores) <= 0.6)


def costs() -> Iterator[Figure]:
    card = json.loads(output(["fi-cards", "--json", "--sort=-rating"]).splitlines()[0])["name"]
    yield Figure("the fair cost of the best card", f"{run_once(['fi-duel', '--balance', card]):.1f} s", "a few seconds")
    yield Figure("those of the whole set", f"{run_once(['fi-duel', '--balance']):.0f} s", "about 60 s")


def run(folder: Path) -> Iterator[Figure]:
    for cards, built in (("practice", "built"), (write_set(folder / "unseen", "unseen"), "built-unseen")):
        os.environ["FI_CARDS"] = cards
        lists = sorted(str(path) for path in (ROOT / "tests" / "fixtures" / built).glob("*.txt"))
        yield Figure("cards", "the practice set" if cards == "practice" else "a random set that no fit saw")
        yield from speeds(list(zip(lists, lists[4:] + lists[:4]))[::3])
        yield beats(lists, "rules", "random", 500, 0.95)
        yield beats(lists, "learned", "rules", 2_000, 0.65)
        yield beats(lists, "search", "rules", 50, 0.85)
        yield from metagame(folder / built)
        yield from costs()
    os.environ["FI_CARDS"] = "practice"
