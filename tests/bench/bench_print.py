"""fi-print on 300 and 3,000 drawn cards, beside PDFKit's plain text boxes if it is installed."""
import json
import os
import re
import shutil
from pathlib import Path
from typing import Iterator, Optional

from measure import ROOT, Figure, medians, output, peak_mib

PEERS = Path(os.environ.get("FI_PEERS", ROOT / "build" / "peers" / "node_modules"))


def printing(folder: Path, names: list[str]) -> list[str]:
    path = folder / f"{len(names)}.txt"
    path.write_text("".join(f"1 {name}\n" for name in names))
    return ["fi-print", "--paper", "a4", str(path), "-o", str(path.with_suffix(".pdf"))]


def pdfkit(folder: Path, cards: list[dict[str, str]]) -> Optional[list[str]]:
    node = shutil.which("node")
    if not node or not (PEERS / "pdfkit").is_dir():
        return None
    boxes = [{"name": card["name"], "text": re.sub("<.*?>", "", card.get("text", ""))} for card in cards]
    (folder / "boxes.json").write_text(json.dumps(boxes))
    font = output(["fc-match", "-f", "%{file}", "Roboto,DejaVu Sans"])
    # Without the environment, whose NODE_OPTIONS or extra certificates could slow Node's start.
    return ["env", "-i", node, str(Path(__file__).with_name("pdfkit_boxes.js")), str(PEERS), font,
            str(folder / "boxes.json"), str(folder / "boxes.pdf")]


def run(folder: Path) -> Iterator[Figure]:
    every = [json.loads(line) for line in output(["fi-cards", "--json"]).splitlines()]
    cards = (every * 2)[:300]
    names = [card["name"] for card in cards]
    usual, large, peer = printing(folder, names), printing(folder, names * 10), pdfkit(folder, cards)
    seconds = medians([usual, large, printing(folder, names[:30])] + ([peer] if peer else []), 5)
    yield Figure("30 drawn cards", f"{seconds[2]:.3f} s")
    label = f"300 drawn cards, {len(every)} different"
    if peer:
        yield Figure(label, f"{seconds[0]:.3f} s", f"under PDFKit's {seconds[3]:.3f} s for plain boxes",
                     seconds[0] < seconds[3])
    else:
        yield Figure(label, f"{seconds[0]:.3f} s", "PDFKit skipped: npm install --prefix build/peers pdfkit")
    size = (folder / "300.pdf").stat().st_size
    yield Figure("their PDF", f"{size / 1e6:.2f} MB", "under 1 MB", size < 1e6)
    yield Figure("3,000 drawn cards", f"{seconds[1]:.3f} s, {peak_mib(large):.0f} MiB",
                 f"at most ten times that, {10 * seconds[0]:.2f} s", seconds[1] <= 10 * seconds[0])
