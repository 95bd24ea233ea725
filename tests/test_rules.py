"""The bundled rules texts, and how well fi-rules finds them."""
import re

import pytest
import yaml

from harness import FIXTURES, ROOT, check_schema

KINDS = ("rules", "glossary", "rulings", "reminders")
FILES = sorted(path for path in (ROOT / "cards/games").glob("*/*.yaml") if path.stem in KINDS)
QUESTIONS = [line.split("\t") for line in (FIXTURES / "questions.tsv").read_text().splitlines()[1:]]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_bundled_file_is_whole_in_both_languages(path):
    contents = yaml.load(path.read_text(), yaml.CSafeLoader)
    entries = contents["entries"]
    for entry in entries:
        entry.update({"date": entry["date"].isoformat()} if "date" in entry else {})
        assert all(entry[key] for key in ("id", "title", "title_fr", "text", "text_fr"))
        assert re.findall(r"\[\w\]", entry["text"]) == re.findall(r"\[\w\]", entry["text_fr"]), entry["id"]
    assert check_schema(contents, "rules-file")["summary"] and len({entry["id"] for entry in entries}) == len(entries)


@pytest.mark.parametrize("game, count, month", [("future-invaders", 39, "2024-11"), ("invaders", 8, "")])
def test_every_ruling_has_its_date_and_the_cards_that_it_names(sh, game, count, month):
    rulings = sh.json_lines(f"fi-rules --cards {game} --rulings --json", "rule")
    names = sh(f"fi-cards --cards {game} --json | jq -r .name").stdout.splitlines()
    assert len(rulings) == count
    for ruling in rulings:
        assert ruling["summary"] and ruling.get("date", "")[:7] == month
        assert all(card in names and card in ruling["text"] for card in ruling["cards"]), ruling["id"]


def test_the_glossary_has_every_keyword_of_the_bundled_cards(sh):
    explained = {entry.get("keyword") for entry in sh.json_lines("fi-rules --glossary --json", "rule")}
    used = sh("(fi-cards --json; fi-cards --cards practice --json) | jq -r '.keywords[]?'").stdout.splitlines()
    assert used and {keyword.rstrip(" 0123456789") for keyword in used} <= explained


def test_questions_are_answered_among_the_three_shown(sh):
    missed = []
    for game, language, question, answers in QUESTIONS:
        best = sh.json_lines(f'fi-rules --cards {game} --lang {language} -n 3 --json "{question}"', "rule", status=None)
        missed += [] if {entry["id"] for entry in best} & set(answers.split()) else [question]
    assert not missed
