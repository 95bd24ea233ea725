"""How fast fi-build is, and how its arsenals fare against random ones."""
import json
import random
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

from measure import BIN, Figure, medians, output

BUILD = [str(BIN / "fi-build"), "-q", "--seed", "search"]
PRACTICE = ["--cards", "practice"]
PILES, PILE_SIZE, ARSENAL_SIZE, GAMES = 200, 45, 30, 4000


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


def simulate(lists: list[str]) -> list[dict[str, Any]]:
    replies = output([str(BIN / "fi-stats"), *PRACTICE, "--json", "--simulate", "--games", str(GAMES),
                      "--seed", "unseen", *lists])
    return [json.loads(line)["simulation"] for line in replies.splitlines()]


def quality(folder: Path, box: list[str]) -> Iterator[Figure]:
    """A pile comes out of one full set of copies, so any 30 of its cards are legal."""
    dealer = random.Random(1)
    built, chance = [], []
    for number in range(PILES):
        pile = dealer.sample(box, PILE_SIZE)
        built.append(str(folder / f"built-{number}.txt"))
        output([*BUILD, *PRACTICE, "--pool", write_list(folder / "pile.txt", pile), "-o", built[-1]])
        chance.append(write_list(folder / f"random-{number}.txt", dealer.sample(pile, ARSENAL_SIZE)))
    output([str(BIN / "fi-validate"), *PRACTICE, *built, *chance])
    pairs = list(zip(simulate(built), simulate(chance)))
    for name, key in ("stalled turns", "stalled_turns"), ("turn of the win", "capped_win_turn"):
        share = sum(ours[key]["mean"] < theirs[key]["mean"] for ours, theirs in pairs) / PILES
        means = [sum(pair[side][key]["mean"] for pair in pairs) / PILES for side in (0, 1)]
        yield Figure(f"built beats random on {name}, {PILES} piles",
                     f"{share:.1%} (means {means[0]:.2f} and {means[1]:.2f})", "95%", share >= 0.95)
    both = sum(all(ours[key]["mean"] < theirs[key]["mean"] for key in ("stalled_turns", "capped_win_turn"))
               for ours, theirs in pairs) / PILES
    yield Figure("built beats random on both", f"{both:.1%}", "95%", both >= 0.95)


def run(folder: Path) -> Iterator[Figure]:
    cards = practice_cards()
    box = [card["name"] for card in cards for _ in range(2 if card["rarity"] == "standard" else 1)]
    pile = write_list(folder / "timed.txt", random.Random(0).sample(box, PILE_SIZE))
    arsenal = str(folder / "arsenal.txt")
    output([*BUILD, *PRACTICE, "--pool", pile, "-o", arsenal])
    larger = ["--cards", write_larger_set(folder / "larger", cards, 10)]
    whole, from_pile, suggest, ten_times = medians(
        [[*BUILD, *PRACTICE], [*BUILD, *PRACTICE, "--pool", pile], [*BUILD, *PRACTICE, "--suggest", arsenal],
         [*BUILD, *larger, "--size", "300"]], runs=5)
    yield Figure(f"build from {len(cards)} cards", f"{whole * 1000:.0f} ms", "500 ms", whole < 0.5)
    yield Figure(f"build from a pile of {PILE_SIZE}", f"{from_pile * 1000:.0f} ms", "50 ms", from_pile < 0.05)
    yield Figure(f"build 300 cards from {len(cards) * 10:,}", f"{ten_times * 1000:.0f} ms")
    yield Figure("suggest swaps", f"{suggest * 1000:.0f} ms")
    yield from quality(folder, box)
