"""How fast fi-build is, and how its arsenals fare in duels."""
import json
import random
import statistics
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

from measure import BIN, ROOT, Figure, medians, output

sys.path.append(str(ROOT / "tests" / "weights"))
from made_up import write_set  # noqa: E402

BUILD = [str(BIN / "fi-build"), "-q", "--seed", "search"]
PRACTICE = ["--cards", "practice"]
PILES, PILE_SIZE, ARSENAL_SIZE = 200, 45, 30
FIXTURES = ROOT / "tests" / "fixtures"


def practice_cards() -> list[dict[str, Any]]:
    return [json.loads(line) for line in output([str(BIN / "fi-cards"), *PRACTICE, "--json"]).splitlines()]


def write_list(path: Path, names: list[str]) -> str:
    path.write_text("".join(f"{count} {name}\n" for name, count in sorted(Counter(names).items())))
    return str(path)


def write_larger_set(folder: Path, cards: list[dict[str, Any]], times: int) -> str:
    facts = ("faction", "type", "rarity", "cost", "income", "weapons", "durability", "keywords", "tags")
    copies = [{"name": f"{card['name']} mark {mark}", **{fact: card[fact] for fact in facts if fact in card}}
              for mark in range(times) for card in cards]
    folder.mkdir()
    (folder / "set.yaml").write_text(json.dumps({"version": 1, "name": "larger", "game": "future-invaders",
                                                 "complete": True, "made_up": True, "cards": copies}))
    return str(folder)


def wins(cards: list[str], ours: str, theirs: str, games: int, bots: str = "learned") -> float:
    reply = output(["fi-duel", "-q", "--json", *cards, "--seed=unseen", f"--games={games}", f"--bots={bots}",
                    ours, theirs])
    return float(json.loads(reply)["seats"][0]["wins"]) / games


def spread(rates: list[float]) -> str:
    return f"{statistics.mean(rates):.1%} ({min(rates):.1%} to {max(rates):.1%} over {len(rates)} lists)"


def rebuild(folder: Path, cards: list[str], released: Path, *options: str) -> list[tuple[str, str]]:
    """Each list of the released builder, whose name is its wishes, after ours for the same wishes."""
    pairs = []
    for theirs in sorted(released.glob("*.txt")):
        *factions, speed = theirs.stem.split("-")
        pairs.append((str(folder / theirs.name), str(theirs)))
        output(["fi-build", "-q", *cards, "--seed=1", f"--factions={','.join(factions)}", f"--speed={speed}", *options,
                "-o", pairs[-1][0]])
    return pairs


def against_the_release(folder: Path) -> Iterator[Figure]:
    kinds: list[tuple[str, list[str], float]] = [("plain", [], 0.6), ("tuned", ["--tune"], 0.7)]
    for name, options, target in kinds:
        start = time.monotonic()
        pairs = rebuild(folder, PRACTICE, FIXTURES / "built", *options)
        if options:
            yield Figure("a tuned build", f"{(time.monotonic() - start) / len(pairs):.1f} s")
        rates = [wins(PRACTICE, *pair, 2000) for pair in pairs]
        yield Figure(f"a {name} build beats the released builder's", spread(rates), f"{target:.0%}",
                     statistics.mean(rates) >= target)
        yield Figure("the same between search bots",
                     spread([wins(PRACTICE, *pair, 100, "search") for pair in pairs[::2]]))
    unseen = ["--cards", write_set(folder / "unseen", "unseen")]
    pairs = rebuild(folder, unseen, FIXTURES / "built-unseen")
    yield Figure("a plain build, on a random set", spread([wins(unseen, *pair, 2000) for pair in pairs]))


def against_chance(folder: Path, box: list[str]) -> Figure:
    """A pile comes out of one full set of copies, so any 30 of its cards are legal."""
    dealer, built, better = random.Random(1), str(folder / "built.txt"), 0
    for _ in range(PILES):
        pile = dealer.sample(box, PILE_SIZE)
        output([*BUILD, *PRACTICE, "--pool", write_list(folder / "pile.txt", pile), "-o", built])
        better += wins(PRACTICE, built, write_list(folder / "random.txt", dealer.sample(pile, ARSENAL_SIZE)), 400) > 0.5
    return Figure(f"built beats random from the same pile, {PILES} piles", f"{better / PILES:.1%}", "95%",
                  better >= 0.95 * PILES)


def run(folder: Path) -> Iterator[Figure]:
    cards = practice_cards()
    box = [card["name"] for card in cards for _ in range(2 if card["rarity"] == "standard" else 1)]
    pile = write_list(folder / "timed.txt", random.Random(0).sample(box, PILE_SIZE))
    arsenal = str(folder / "arsenal.txt")
    output([*BUILD, *PRACTICE, "--pool", pile, "-o", arsenal])
    larger = ["--cards", write_larger_set(folder / "larger", cards, 10)]
    whole, from_pile, suggest, ten_times = medians(
        [[*BUILD, *PRACTICE], [*BUILD, *PRACTICE, "--pool", pile], [*BUILD, *PRACTICE, "--suggest", arsenal],
         [*BUILD, *larger, "--size", "300"]], runs=3)
    yield Figure(f"build from {len(cards)} cards", f"{whole * 1000:.0f} ms", "500 ms", whole < 0.5)
    yield Figure(f"build from a pile of {PILE_SIZE}", f"{from_pile * 1000:.0f} ms", "50 ms", from_pile < 0.05)
    yield Figure(f"build 300 cards from {len(cards) * 10:,}", f"{ten_times * 1000:.0f} ms")
    yield Figure("suggest swaps", f"{suggest:.1f} s")
    yield against_chance(folder, box)
    yield from against_the_release(folder)
