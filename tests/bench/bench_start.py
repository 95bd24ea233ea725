"""Small jobs, whose time goes on starting and loading."""
from pathlib import Path
from typing import Iterator

from measure import ROOT, Figure, medians

EXAMPLES = ROOT / "examples"
LIST = str(EXAMPLES / "practice.txt")
JOBS = {
    "a question for fi-rules": ["fi-rules", "--cards=future-invaders", "what happens when my deck runs out"],
    "a position": ["fi-duel", "--position", str(EXAMPLES / "rulings/all-bases-fall.yaml")],
    "a position of Invaders": ["fi-duel", "--position", str(EXAMPLES / "invaders/positions/attack.yaml")],
    "an entry in a mail": ["fi-validate", "--cards=future-invaders", str(EXAMPLES / "entries/mail.eml")],
    "30 cards as a PDF": ["fi-print", LIST, "-o", "a.pdf"],
    "the same with --overview": ["fi-print", LIST, "--overview", "-o", "a.png"],
    "the same with --to tts": ["fi-print", "-q", LIST, "--to", "tts", "-o", "a.json"],
}


def run(folder: Path) -> Iterator[Figure]:
    for name, seconds in zip(JOBS, medians(list(JOBS.values()), runs=21, statuses=(0, 1, 3))):
        yield Figure(name, f"{1000 * seconds:.1f} ms")
