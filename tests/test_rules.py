"""The bundled rules texts, and how well fi-rules finds them."""
import re

import pytest
import yaml

from bench import questions
from harness import BUILD, FIXTURES, ROOT, check_schema

KINDS = ("rules", "glossary", "rulings", "reminders")
FILES = sorted(path for path in (ROOT / "cards/games").glob("*/*.yaml") if path.stem in KINDS)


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


def places(sh, path):
    return {each.words: questions.place(each, BUILD / "bin/fi-rules", sh.env) for each in questions.read(path)}


def test_questions_are_answered_among_the_three_shown(sh):
    assert not [words for words, place in places(sh, FIXTURES / "questions.tsv").items() if place > 3]


@pytest.mark.parametrize("path", questions.FILES, ids=lambda path: path.stem)
def test_nine_questions_in_ten_get_the_right_answer_first(sh, path):
    found = places(sh, path)
    missed = [words for words, place in found.items() if place > 1]
    assert found and len(missed) <= len(found) / 10, missed


@pytest.mark.parametrize("game", ["future-invaders", "invaders"])
def test_the_topics_of_a_vocabulary_are_those_of_entries(sh, game):
    entries = {(entry["kind"], entry["id"]) for entry in sh.json_lines(f"fi-rules --cards {game} --json", "rule")}
    vocabulary = yaml.load((ROOT / "cards/games" / game / "vocabulary.yaml").read_text(), yaml.CSafeLoader)
    for language in ("en", "fr"):
        topics = {(kind, name) for kind, names in vocabulary[language].items() if kind not in ("ignore", "synonyms")
                  for name in names}
        assert topics and not topics - entries


def test_an_id_of_several_words_finds_its_entry(sh):
    for name in {entry["id"] for entry in sh.json_lines("fi-rules --json", "rule") if "-" in entry["id"]}:
        assert sh.json(f"fi-rules -n 1 --json {name}", "rule")["id"] == name


def test_only_a_command_that_searches_loads_the_stemmer(sh):
    loaders = [path.name for path in (BUILD / "bin").iterdir() if "libstemmer" in sh(f"ldd '{path}'").stdout]
    assert loaders == ["fi-rules"]
