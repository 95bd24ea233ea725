"""fi-rules: how fast it answers, and how often its best match is the right one."""
import json
from pathlib import Path
from typing import Iterator

import questions
from measure import BIN, Figure, medians, output

RULES = str(BIN / "fi-rules")
QUESTION = "can I recycle a card with no income"


def tenfold_set(folder: Path) -> Path:
    entries = [json.loads(line) for line in output([RULES, "--summaries", "--json"]).splitlines()]
    folder.mkdir()
    (folder / "set.yaml").write_text("cards: [{name: Made up}]\n")
    (folder / "lore.yaml").write_text(json.dumps([{"title": entry["title"], "text": entry["text"]}
                                                  for entry in entries * 9], ensure_ascii=False))
    return folder


def run(folder: Path) -> Iterator[Figure]:
    large = tenfold_set(folder / "rules-tenfold")
    usual, tenfold = medians([[RULES, "--summaries", QUESTION], [RULES, "--cards", str(large), QUESTION]], 20)
    yield Figure("fi-rules, a question", f"{usual * 1000:.1f} ms")
    yield Figure("fi-rules, ten times the entries", f"{tenfold * 1000:.1f} ms")
    for path in questions.FILES:
        places = [questions.place(question, BIN / "fi-rules") for question in questions.read(path)]
        first, shown = places.count(1), sum(place <= 3 for place in places)
        yield Figure(f"fi-rules, {path.name} (model-labelled)",
                     f"of {len(places)}, {first} first, {shown} in the top 3", "90% first",
                     10 * first >= 9 * len(places))
