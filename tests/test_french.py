"""The catalogue is whole, and French changes the words and nothing else."""
import csv
import gettext
import io
import json
import re
import shutil

import pytest

from harness import BUILD, FIXTURES, ROOT

NBSP = "\u00a0"
PRACTICE = "$ROOT/examples/practice.txt"
FILES = {
    "house.yaml": "extends: prepared\nsize: {max: 31}\nreserves: {max: 1}\nbanned: [Amber Silo, Zzyzx]\n"
                  "factions: {max: 1, allowed: [terran, pirate]}\nlimits: [{cards: 'type:reaction', min: 1}]\n",
    "house.txt": "30 Amber Corvette\n1 Amber Silo\n2 Belt Skiff\nReserves:\n2 Drone\n",
    "odd/count.txt": "0 Drone\n-2 Belt Skiff\n",
    "odd/format.txt": "Format: nonesuch\n2 Drone\n",
    "odd/rival.txt": "2 Mark 3\n",
    "odd/renamed.txt": "2 Old Skiff\n2 Drone\n2 Belt Storm\nZzyzx\n2 Amber Silo\nTotal: 40\n",
    "odd/deep.json": "[" * 100 + "]" * 100,
    "odd/deep.txt": "cards: " + "[" * 100 + "]" * 100,
    "odd/damaged.zip": "PK\3\4 and no more",
    "odd/ann.txt": "Player: Ann\n2 Drone\n---\nPlayer: Ann\n1 Drone\n",
    "more.yaml": "extends: practice\ncards:\n- {name: Mark 3}\n- {name: 2 Mark}\n"
                 "- {name: Belt Skiff, weapons: 5, former_names: [Old Skiff]}\n",
    "small.txt": "Format: invaders\nSide: mankind\n71 Soldier\n",
    "large.txt": "Format: invaders\nSide: mankind\n99 Soldier\n",
    "sideless.txt": "Format: invaders\n70 Soldier\n",
    "rarity.yaml": "game: future-invaders\ncards: [{name: Drone}]\n",
    "ann.txt": "Player: Ann\n30 Drone\n",
    "bo.txt": "Player: Bo\n31 Belt Skiff\n",
}
RUNS = [
    "fi-validate --cards practice $FIXTURES/lists $FIXTURES/entries $FIXTURES/office $ROOT/tests/fuzz/corpus/list",
    "fi-validate $FIXTURES/entries $ROOT/examples/*.txt $ROOT/tests/fuzz/corpus/import",
    "fi-validate --cards ./more.yaml odd",
    "fi-validate --cards ./rarity.yaml odd/ann.txt",
    "fi-validate --cards practice -f house.yaml --pool ann.txt --expect 000000000000 house.txt",
    "fi-validate --table small.txt large.txt",
    "fi-validate --table large.txt large.txt sideless.txt --handicap nobody",
    "fi-validate --table large.txt large.txt",
    "fi-validate --table small.txt ann.txt",
    "echo 70 The Pilot | fi-validate --cards invaders-practice",
    f"fi-swap --cards practice {PRACTICE} --result won --out '12 Drone' --in '11 Dawn Decree'",
    "fi-swap --cards practice --check ann.txt bo.txt",
]


def catalogue():
    """Each English message with its French, a pair for each plural form."""
    with open(BUILD / "config" / "fr.mo", "rb") as file:
        entries = gettext.GNUTranslations(file)._catalog
    return [(key if isinstance(key, str) else key[0], text) for key, text in entries.items() if key]


def take_findings(value, found):
    """Moves the words of every finding out of a reply, into `found`."""
    if isinstance(value, dict) and "code" in value:
        found.append((value["code"], value.pop("message")))
    if isinstance(value, dict) and "answers" in value:
        found += [("doubtful-reading", part.pop("text")) for part in (value, *value["answers"])]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        take_findings(inner, found)


def test_every_marked_message_is_translated(sh):
    sh(f"make -s -C '{ROOT}' lint-translations BUILD=$PWD")
    assert sh.read("messages.pot").count("\nmsgid ") > 700


@pytest.mark.parametrize("fault", ["missing", "fuzzy", "wrong value"])
def test_a_fault_in_the_catalogue_is_caught(sh, fault):
    entry = '#, c-format\nmsgid "add %ld"\nmsgstr "ajoutez-en %ld"\n'
    changed = {"missing": "", "fuzzy": entry.replace("#, ", "#, fuzzy, "),
               "wrong value": entry.replace("en %ld", "en %s")}[fault]
    sh(f"ln -s '{ROOT}'/{{Makefile,mk,lib,cmd,scripts,web}} .")
    sh.write("po/fr.po", (ROOT / "po" / "fr.po").read_text().replace(entry, changed))
    assert re.search(r"fr\.po|messages\.pot", sh("make -s lint-translations", status=2).stderr)


def test_no_finding_is_worded_without_a_mark(sh):
    patterns = "-k -kfi_findings_add:6 -kfi_check_report:6 -kfi_check_doubt:3 -kfi_reader_report:4 -kREPORT:4"
    # The remarks on a set's files are for its designer, and are in English.
    sources = "$(find $ROOT/lib $ROOT/cmd -name \\*.c | grep -Ev '/lib/cards/(sets|context)/')"
    unmarked = sh(f"xgettext {patterns} --from-code=UTF-8 --omit-header -o - {sources}").stdout
    assert re.findall(r'^msgid "(.*)"', unmarked, re.M) == ["%s"]
    assert not [path for path in ROOT.glob("lib/**/*.c") if re.search(r'remedy =\s+"', path.read_text())]


def test_the_french_keeps_commands_and_flags_and_is_well_set():
    for english, french in catalogue():
        names = r"\bfi-[a-z]+|(?<![\w-])--?[a-z][a-z-]*"
        assert re.findall(names, english) == re.findall(names, french), english
        assert not re.search(r'"| [:;?!»]|«(?!\u00a0)|(?<!\u00a0)[;?»]', french), french


def test_every_code_is_french_and_nothing_else_differs(sh):
    for name, text in FILES.items():
        sh.write(name, text)
    seen = set()
    for command in RUNS:
        results, words = [], {"en": [], "fr": []}
        for language, found in words.items():
            done = sh(f"{command} --json --lang {language}", status=None)
            replies = [json.loads(line) for line in done.stdout.splitlines()]
            take_findings(replies, found)
            results.append((done.returncode, replies))
        assert words["en"], command
        if command.startswith("fi-validate"):  # the others name cards in their replies
            assert results[0] == results[1], command
        for (code, english), (same_code, french) in zip(words["en"], words["fr"], strict=True):
            assert code == same_code
            assert not set(english.split("; ")) & set(re.split(r"\u00a0?; ", french)), french
            seen.add(code)
    assert seen == set(re.findall(r'X\(\w+, "(.*?)"\)', (ROOT / "include/fi/finding.h").read_text()))


@pytest.mark.parametrize("locale", ["LC_ALL=C", "LC_ALL=fr_FR.UTF-8 LANGUAGE=fr", "LC_ALL= LANG=de_DE LANGUAGE=de"])
def test_the_option_alone_chooses_the_language(sh, locale):
    assert ": legal in prepared" in sh(f"{locale} fi-validate $ROOT/examples/legal.txt").stdout
    assert ": légale au format prepared" in sh(f"{locale} fi-validate --lang fr $ROOT/examples/legal.txt").stdout


def test_a_program_that_is_moved_takes_its_french_along(sh):
    sh("mkdir -p moved/bin moved/share/fi-toolkit; cp -r $ROOT/cards $ROOT/formats moved/share/fi-toolkit")
    shutil.copy(BUILD / "bin" / "fi-validate", sh.folder / "moved" / "bin")
    assert "légale" in sh("moved/bin/fi-validate --lang fr $ROOT/examples/legal.txt").stdout


def test_csv_changes_only_in_its_findings(sh):
    english, french = (list(csv.DictReader(io.StringIO(
        sh(f"fi-validate --cards practice --csv --lang {language} $FIXTURES/lists", status=2).stdout)))
        for language in ("en", "fr"))
    assert [row.pop("findings") for row in english] != [row.pop("findings") for row in french]
    assert english == french


def test_a_reply_is_french_and_leaves_out_what_is_for_the_organiser(sh):
    sh.write("a.txt", "Player: Anne\n3 Amber Cutter\n")
    sh.write("b.txt", "Player: Bo\n" + (FIXTURES / "lists" / "clean.txt").read_text() + "Actually, drop 2 Drone\n")
    sh("fi-validate --cards practice --lang fr --replies out a.txt b.txt", status=1)
    anne, bo = sh.read("out/anne.txt"), sh.read("out/bo.txt")
    assert anne.startswith("Subject: Votre liste est à corriger\n\nBonjour Anne,\n")
    assert f"- 3 exemplaires de «{NBSP}Cotre d'ambre{NBSP}», mais" in anne and "  3 Cotre d'ambre\n" in anne
    assert "le verdict dépend" in bo and "expéditeur" not in bo


def test_what_an_event_stores_is_the_same_in_both_languages(sh):
    sh.write("a.txt", (FIXTURES / "lists" / "clean.txt").read_text() + "Actually, drop a Belt Skiff\n")
    sh("fi-event new en.event --cards practice --seed 1; cp en.event fr.event")
    stored = []
    for language in ("en", "fr"):
        sh(f"fi-event add {language}.event a.txt --player Ann --lang {language}", status=None)
        stored.append([entry["list"] for entry in json.loads(sh.read(f"{language}.event"))["log"] if "list" in entry])
    assert stored[0] == stored[1] and 'may ask for a change' in stored[1][0]["text"]


@pytest.mark.parametrize("command, words", [
    ("fi-cards 'cost<=2 (type:ship'", "une parenthèse ( n’est jamais refermée"),
    ("fi-build --cards practice --size 5", "le format prepared demande au moins 30 cartes, et non 5"),
    ("fi-duel $ROOT/examples/legal.txt $ROOT/examples/legal.txt", "elle a des données inconnues ("),
    ("fi-draft new d --players Ann,Bo --cards practice; fi-draft undo d", "aucun choix à annuler"),
    ("fi-event new e; fi-event pair e", "une ronde demande au moins 2 joueurs, et le tournoi en a 0"),
])
def test_refusals_are_french(sh, command, words):
    done = sh(f"{command} --lang fr", status=None)
    assert done.returncode and words in done.stderr
