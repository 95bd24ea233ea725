"""fi-duel: the engine's speed, and the bots' strength."""
import json
import statistics
from pathlib import Path
from typing import Any, Iterator

from measure import ROOT, Figure, medians, output, peak_mib

LISTS = sorted(str(path) for path in (ROOT / "tests" / "fixtures" / "built").glob("*.txt"))
PAIRS = list(zip(LISTS, LISTS[4:] + LISTS[:4]))[::3]


def duel(pair: tuple[str, str], bots: str, games: int, jobs: int = 1) -> list[str]:
    return ["fi-duel", "-q", "--json", "--seed", "bench", "--bots", bots, f"--games={games}", f"--jobs={jobs}", *pair]


def result(command: list[str]) -> Any:
    return json.loads(output(command))


def mirror_wins(bots: str, games: int) -> list[float]:
    return [result(duel((path, path), bots, games, 2))["seats"][0]["wins"] / games for path in LISTS]


def spread(rates: list[float]) -> str:
    return f"{statistics.mean(rates):.1%} ({min(rates):.1%} to {max(rates):.1%} by list)"


def run(folder: Path) -> Iterator[Figure]:
    randoms = [duel(pair, "random", 50_000) for pair in PAIRS]
    solo = ["fi-stats", "--simulate", "--turns", "10", "--games", "500000", "--seed", "bench", LISTS[0]]
    *times, solo_time = medians([*randoms, solo], runs=3)
    speed = sum(result(command)["decisions"] for command in randoms) / sum(times)
    games = 50_000 * len(PAIRS) / sum(times)
    yield Figure("random play, one core", f"{speed / 1e6:.2f} M decisions, {games:,.0f} games a second",
                 "2 M decisions", speed >= 2e6)
    yield Figure("the solo simulator, in the same run", f"{500_000 / solo_time:,.0f} ten-turn games a second")
    times = medians([duel(pair, "rules", 15_000, jobs) for pair in PAIRS for jobs in (1, 2)], runs=3)
    one, two = (15_000 * len(PAIRS) / sum(times[start::2]) for start in (0, 1))
    yield Figure("rules, one core", f"{one:,.0f} games a second (slowest pair {15_000 / max(times):,.0f})", "10,000",
                 one >= 10_000)
    yield Figure("rules, two cores", f"{two / one:.2f} times that", "1.7 times", two / one >= 1.7)
    yield Figure("memory for ten times the games", " then ".join(
        f"{peak_mib(duel(PAIRS[0], 'rules', games)):.1f} MiB" for games in (2_000, 20_000)))
    rates = mirror_wins("rules,random", 2_000)
    yield Figure("rules beats random", spread(rates), "95%", statistics.mean(rates) >= 0.95)
    rates = mirror_wins("search,rules", 100)
    yield Figure("search beats rules", spread(rates), "60%", statistics.mean(rates) >= 0.6)
