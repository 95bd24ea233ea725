"""fi-validate against `cat` as the floor, and against npm's mtg-decklist-parser."""
import shutil
from pathlib import Path
from typing import Iterator

from measure import BIN, PEERS, ROOT, Figure, medians, peak_mib

VALIDATE = str(BIN / "fi-validate")
LIST = (ROOT / "tests/fixtures/lists/clean.txt").read_text()
PARSER = PEERS / "mtg-decklist-parser"
# The package is bundled for browsers, which have `self`.
PARSE = ("globalThis.self = globalThis;"
         "const {Decklist} = require(process.argv[1]), fs = require('fs');"
         "for (const f of process.argv.slice(2)) console.log(new Decklist(fs.readFileSync(f, 'utf8')).deck.length)")


def against_cat(name: str, options: list[str], files: list[str], runs: int, target: float) -> Figure:
    cat, ours = medians([["cat", *files], [VALIDATE, *options, *files]], runs)
    return Figure(name, f"{ours * 1000:.2f} ms, {ours / cat:.2f} times cat", f"{target} times", ours / cat <= target)


def against_peer(name: str, files: list[str]) -> Figure:
    node = shutil.which("node")
    if not node or not PARSER.exists():
        return Figure(name, "skipped: `make peers` installs it")
    peer, ours = medians([["env", "-i", node, "-e", PARSE, str(PARSER), *files], [VALIDATE, *files]], 5)
    return Figure(name, f"{peer * 1000:.0f} ms, {peer / ours:.1f} times ours")


def files_figures(folder: Path) -> Iterator[Figure]:
    files = [f"{number}.txt" for number in range(10000)]
    for name in files:
        (folder / name).write_text(LIST)
    yield against_cat("one list, cold process", [], files[:1], 500, 2.5)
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
    yield from files_figures(folder)
    yield from growth_figures(folder)
