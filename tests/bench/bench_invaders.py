"""fi-duel with Invaders: the engine's speed, the bots' strength, and how even the practice decks are."""
import os
from pathlib import Path
from typing import Iterator

from bench_duel import duel, result
from measure import ROOT, Figure, medians

DECKS = (str(ROOT / "examples/invaders/invader.txt"), str(ROOT / "examples/invaders/mankind.txt"))
STARTS = 3  # a matchup is played from each start of the marker


def run(folder: Path) -> Iterator[Figure]:
    os.environ["FI_CARDS"] = "invaders-practice"
    for bot, games in (("random", 20_000), ("rules", 4_000), ("search", 4)):
        (seconds,) = medians([duel(DECKS, bot, games)], runs=1)
        yield Figure(f"{bot}, one core", f"{STARTS * games / seconds:,.1f} games a second")
    for bots, games in (("rules,rules", 20_000), ("search,search", 200), ("search,random", 100), ("random,search", 100),
                        ("search,rules", 100), ("rules,search", 100)):
        rows = result(duel(DECKS, bots, games, 2))["seats"][0]["handicaps"]
        yield Figure(f"the Invader's wins, {bots}",
                     ", ".join(f"{row['record']['wins'] / games:.1%} on {row['plot']}" for row in rows))
    os.environ["FI_CARDS"] = "practice"
