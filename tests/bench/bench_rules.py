"""fi-rules: how fast it answers, and how often its best match is the right one."""
import json
import subprocess
from pathlib import Path
from typing import Iterator

from measure import BIN, ROOT, Figure, medians, output

RULES = str(BIN / "fi-rules")
QUESTION = "can I recycle a card with no income"


def rank(game: str, language: str, question: str, answers: str) -> int:
    done = subprocess.run([RULES, "--cards", game, "--lang", language, "--summaries", "--json", question],
                          capture_output=True, text=True)
    found = [json.loads(line)["id"] in answers.split() for line in done.stdout.splitlines()]
    return found.index(True) + 1 if True in found else 1000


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
    lines = (ROOT / "tests/fixtures/questions.tsv").read_text().splitlines()[1:]
    ranks = [rank(*line.split("\t")) for line in lines]
    yield Figure("fi-rules, model-written questions (used in tuning)",
                 f"of {len(ranks)}, {ranks.count(1)} answered first, {sum(place <= 3 for place in ranks)} in the top 3")
