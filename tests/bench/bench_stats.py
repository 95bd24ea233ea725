"""fi-stats: the simulator's speed, and the time to a chart."""
import json
from pathlib import Path
from typing import Iterator

from measure import Figure, medians, output, peak_mib

TARGET_GAMES_A_SECOND = 200_000
GAMES = 200_000


def arsenal(folder: Path, factions: str, times: int) -> str:
    """30 cards of these factions, `times` over: 8 openers, 16 other ships and structures, and 6 more."""
    def some(query: str, count: int) -> list[str]:
        cards = output(["fi-cards", "--json", f"({factions}) rarity:standard {query}"]).splitlines()
        return [json.loads(card)["name"] for card in cards[::len(cards) // count][:count]]
    names = some("is:opener", 4) + some("cost>0 (type:ship or type:structure)", 8) + some("type:action", 3)
    path = folder / f"{len(factions.split(' or '))}-factions-{30 * times}.txt"
    path.write_text("".join(f"{2 * times} {name}\n" for name in names))
    return str(path)


def simulation(path: str, games: int) -> list[str]:
    return ["fi-stats", "--simulate", "--turns", "10", "--games", str(games), "--seed", "bench", path]


def run(folder: Path) -> Iterator[Figure]:
    pair = "faction:terran or faction:pirate"
    usual, large = arsenal(folder, pair, 1), arsenal(folder, pair, 10)
    mixed = arsenal(folder, f"{pair} or faction:organic or faction:invader or faction:neutral", 1)
    times = medians([simulation(path, GAMES) for path in (usual, mixed, large)], runs=3)
    for name, seconds in zip(("30 cards of two factions", "30 cards of all factions"), times):
        yield Figure(f"ten-turn games, {name}", f"{GAMES / seconds:,.0f} a second",
                     f"{TARGET_GAMES_A_SECOND:,} a second", GAMES / seconds >= TARGET_GAMES_A_SECOND)
    yield Figure("ten-turn games, 300 cards", f"{GAMES / times[2]:,.0f} a second")
    yield Figure("memory for ten times the games", " then ".join(
        f"{peak_mib(simulation(usual, games)):.1f} MiB" for games in (GAMES, 10 * GAMES)))
    charts, simulated = medians([["fi-stats", usual], ["fi-stats", "--simulate", usual]], runs=21)
    yield Figure("charts and opening odds", f"{charts * 1000:.1f} ms")
    yield Figure("--simulate with its usual 20,000 games", f"{simulated * 1000:.1f} ms")
