"""The files of questions in tests/fixtures, and where fi-rules puts their answers."""
import json
import subprocess
from pathlib import Path
from typing import NamedTuple

FILES = sorted((Path(__file__).resolve().parent.parent / "fixtures").glob("questions*.tsv"))
UNANSWERED = 1000


class Question(NamedTuple):
    game: str
    language: str
    words: str
    answers: str


def read(path: Path) -> list[Question]:
    """A file whose questions are all on Future Invaders may leave out the first column."""
    rows = [line.split("\t") for line in path.read_text().splitlines() if not line.startswith(("#", "lang\t"))]
    return [Question(*(row if len(row) == 4 else ["future-invaders", *row])) for row in rows]


def place(question: Question, program: Path, env: dict[str, str] | None = None) -> int:
    """1 if a right answer comes first."""
    done = subprocess.run([str(program), "--cards", question.game, "--lang", question.language, "--summaries",
                           "--json", "--", question.words], capture_output=True, encoding="utf-8", env=env)
    assert done.returncode in (0, 1), done.stderr
    right = [json.loads(line)["id"] in question.answers.split() for line in done.stdout.splitlines()]
    return right.index(True) + 1 if True in right else UNANSWERED
