"""fi-validate against `cat` as the floor, and against npm's mtg-decklist-parser."""
import json
import os
import shutil
import uuid
from pathlib import Path
from typing import Any, Iterator

from measure import BIN, PEERS, ROOT, Figure, medians, output, peak_mib

VALIDATE = str(BIN / "fi-validate")
LIST = (ROOT / "tests/fixtures/lists/clean.txt").read_text()
PARSER = PEERS / "mtg-decklist-parser"
# The package is bundled for browsers, which have `self`.
PARSE = ("globalThis.self = globalThis;"
         "const {Decklist} = require(process.argv[1]), fs = require('fs');"
         "for (const f of process.argv.slice(2)) console.log(new Decklist(fs.readFileSync(f, 'utf8')).deck.length)")


def against_cat(name: str, options: list[str], files: list[str], runs: int, target: float = 0) -> Figure:
    cat, ours = medians([["cat", *files], [VALIDATE, *options, *files]], runs)
    measured = f"{ours * 1000:.2f} ms, {ours / cat:.2f} times cat"
    return Figure(name, measured, f"{target} times", ours / cat <= target) if target else Figure(name, measured)


def against_peer(name: str, files: list[str]) -> Figure:
    node = shutil.which("node")
    if not node or not PARSER.exists():
        return Figure(name, "skipped: `make peers` installs it")
    peer, ours = medians([["env", "-i", node, "-e", PARSE, str(PARSER), *files], [VALIDATE, *files]], 5)
    return Figure(name, f"{peer * 1000:.0f} ms, {peer / ours:.1f} times ours")


def as_on_site(card: dict[str, Any], ending: str) -> dict[str, Any]:
    models = json.loads((ROOT / "tests/fixtures/site/api/cards").read_text())["cards"]
    terms = {kind: next(model[kind] for model in models if model[kind]["name"]["en"].lower().startswith(card[kind]))
             for kind in ("faction", "type", "rarity")}
    return terms | {"uuid": str(uuid.uuid4()), "name": {"en": card["name"] + ending, "fr": card["name_fr"] + ending},
                    "cost": card["cost"], "income": card["income"], "weapons": card.get("weapons", 0),
                    "durability": card.get("durability", 0), "body": {"en": card["text"], "fr": card["text_fr"]},
                    "tags": {"names": card["tags"]}}


def sync_practice_cards(folder: Path, copies: int) -> None:
    """Syncs the practice cards, once or twice over."""
    practice = [json.loads(line) for line in output([str(BIN / "fi-cards"), "--json"]).splitlines()]
    cards = [as_on_site(card, ending) for ending in ("", " II")[:copies] for card in practice]
    (folder / "reply.json").write_text(json.dumps({"cards": cards}))
    shutil.rmtree(folder / "fi-toolkit", ignore_errors=True)
    output([str(BIN / "fi-sync"), "--from", str(folder / "reply.json")])


def cold_figures(folder: Path) -> Iterator[Figure]:
    """On a synced set, as users have. The first run fills the cache, and is not counted."""
    (folder / "one.txt").write_text(LIST)
    options = ["--cards", "future-invaders"]
    for copies in (1, 2):
        sync_practice_cards(folder, copies)
        yield against_cat(f"one list, new process, {240 * copies} synced cards", options, ["one.txt"], 500, 2)
    cache = os.environ["XDG_CACHE_HOME"]
    os.environ["XDG_CACHE_HOME"] = os.devnull
    yield against_cat("the same with no cache", options, ["one.txt"], 200)
    os.environ["XDG_CACHE_HOME"] = cache


def files_figures(folder: Path) -> Iterator[Figure]:
    files = [f"{number}.txt" for number in range(10000)]
    for name in files:
        (folder / name).write_text(LIST)
    yield against_cat("10,000 list files", [], files, 15, 1.5)
    yield against_cat("10,000 list files, --json", ["--json"], files, 15, 1.5)
    peak = peak_mib([VALIDATE, *files])
    yield Figure("10,000 list files, memory", f"{peak:.1f} MiB", "16 MiB", peak < 16)
    yield against_peer("mtg-decklist-parser, one list", files[:1])
    yield against_peer("mtg-decklist-parser, 10,000 files", files)


def growth(name: str, commands: list[list[str]], statuses: tuple[int, ...] = (0,)) -> Figure:
    small, large = medians(commands, 3, statuses)
    memory = " and ".join(f"{peak_mib(command):.1f}" for command in commands)
    return Figure(name, f"{small * 1000:.0f} and {large * 1000:.0f} ms; {memory} MiB", "linear", large / small < 13)


def growth_figures(folder: Path) -> Iterator[Figure]:
    for scale in (1, 10):
        (folder / f"stream{scale}").write_text((LIST + "---\n") * 10000 * scale)
        (folder / f"unknown{scale}").write_text("".join(f"1 Crad x{n}\n" for n in range(10000 * scale)))
        (folder / f"set{scale}").write_text("".join(
            f"- {{name: Card {n}, faction: pirate, type: ship, rarity: standard, cost: PP, income: P}}\n"
            for n in range(5000 * scale)))
    yield growth("streams of 10,000 and 100,000 lists", [[VALIDATE, f"stream{n}"] for n in (1, 10)])
    yield growth("10,000 and 100,000 unknown names", [[VALIDATE, f"unknown{n}"] for n in (1, 10)], (1,))
    yield growth("sets of 5,000 and 50,000 cards",
                 [[VALIDATE, "--cards", f"./set{n}", "0.txt"] for n in (1, 10)], (1, 3))


def run(folder: Path) -> Iterator[Figure]:
    yield from cold_figures(folder)
    yield from files_figures(folder)
    yield from growth_figures(folder)
