"""fi-sync from saved replies, so that no network is measured."""
import json
from pathlib import Path
from typing import Iterator

from measure import BIN, ROOT, Figure, medians, peak_mib


def saved_reply(path: Path, count: int) -> Path:
    models = json.loads((ROOT / "tests/fixtures/site/api/cards").read_text())["cards"]
    cards = [dict(models[number % len(models)], uuid=str(number),
                  name={"en": f"Card {number}", "fr": f"Carte {number}"}) for number in range(count)]
    path.write_text(json.dumps({"cards": cards}, indent=4))
    return path


def run(folder: Path) -> Iterator[Figure]:
    for count in (400, 4000):
        reply = saved_reply(folder / f"cards-{count}.json", count)
        command = [str(BIN / "fi-sync"), "-q", "--from", str(reply), "-o", str(folder / f"synced-{count}")]
        (seconds,) = medians([command], 5)
        yield Figure(f"fi-sync, {count:,} saved cards", f"{seconds * 1000:.0f} ms, {peak_mib(command):.0f} MiB")
