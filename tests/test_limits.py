"""Each limit on lists, sets, formats and queries is refused by name, within 256 MiB."""
import pytest

from entries import archive, docx
from harness import SANITIZED

# The sanitizers reserve far more address space than the cap.
CAP = "" if SANITIZED else "ulimit -v 262144; "
JUNK = "50,000 lines that are no cards"
BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join(['*' + a] * 8)}]\n" for a, b in zip("abcdefghijk", "bcdefghijkl"))


@pytest.mark.parametrize("command, words", [
    ("yes '1 Pod' | fi-validate", "4 MiB a list"),
    ("fi-validate /dev/zero", "4 MiB a list"),
    ("yes z | head -c 4000K | fi-validate", JUNK),
    ("(echo 1 Pod; yes '?' | head -c 4000K) | fi-validate --json", JUNK),
    ("(echo Name,Count; yes Pod,z | head -c 4000K) | fi-fmt", JUNK),
    ("(printf '1 Pod\\n-- \\n'; yes Pod | head -c 4000K) | fi-validate", JUNK),
    ("(echo cards:; yes -- '- []' | head -n 800000) | fi-validate", JUNK),
    ("(echo cards: [Pod]; seq -f 'k%g: [x]' 200000) | fi-validate", JUNK),
    ("echo '10000 Pod' | fi-validate", "9,999 copies a line"),
    ("yes '[' | head -n 100000 | tr -d '\\n' | fi-validate", "64 levels of nesting"),
    ("(printf '[%.0s' {1..65}; printf ']%.0s' {1..65}) | fi-validate", "64 levels of nesting"),
    ("(printf 'cards: '; printf '[%.0s' {1..99999}) | fi-validate", "64 levels of nesting"),
    ("fi-cards $(printf '(%.0s' {1..65})", "64 levels of nesting"),
    ("fi-validate bomb.yaml", "YAML aliases"),
    ("fi-validate -f bomb.yaml", "YAML aliases"),
    ("fi-cards --cards bomb.yaml", "YAML aliases"),
    ("truncate -s 65M big.yaml; fi-cards --cards big.yaml", "64 MiB"),
    ("fi-cards --cards /dev/zero", "64 MiB"),
    ("seq -f '- {name: c%g}' 50001 > many.yaml; fi-cards --cards many.yaml", "50,000 cards"),
    ("yes -- '- {name: c}' | head -c 60M > many.yaml; fi-cards --cards many.yaml", "50,000 cards"),
    ("(echo 'cards: |'; yes '  c' | head -c 60M) > many.yaml; fi-cards --cards many.yaml", "50,000 cards"),
    ("yes $'1 Pod\\n---' | fi-validate --table", "256 seats"),
])
def test_refused(sh, command, words):
    sh.write("bomb.yaml", BOMB)
    done = sh(CAP + command, status=2)
    assert "over the limit" in done.stdout + done.stderr and words in done.stdout + done.stderr


def test_the_largest_set_and_many_unknown_names_are_read(sh):
    sh("seq -f '- {name: card %g, faction: pirate, type: ship}' 50000 > many.yaml")
    sh("seq -f '1 crad x%g' 50000 > list.txt")
    assert sh(CAP + "fi-cards --cards many.yaml --count").stdout == "50000\n"
    assert sh(CAP + "fi-validate --cards many.yaml list.txt", status=3).stdout.count("[unknown-card]") == 50000


def test_a_file_of_junk_stops_no_other_and_is_left_as_it_is(sh):
    sh.write("in/a.txt", "1 Pod\n" + "?\n" * 2_000_000)
    sh("cp in/a.txt a.txt; cp $ROOT/examples/legal.txt in/b.txt")
    junk, legal = sh.json_lines(CAP + "fi-validate --json in", "report", status=2)
    assert [(finding["code"], finding["line"]) for finding in junk["findings"]] == [("bad-file", 50002)]
    assert legal["verdict"] == "legal"
    sh(CAP + "fi-fmt --in-place in/a.txt", status=2)
    sh("cmp a.txt in/a.txt")


def test_every_bad_line_up_to_the_limit_is_reported(sh):
    sh.write("list.txt", "1 Pod\n" + "1.5 Pod\n" * 50000)
    done = sh(CAP + "fi-validate list.txt", status=2)
    assert done.stdout.count("[bad-count]") == 50000


@pytest.mark.parametrize("make", [
    "seq -f '1 c%g' 380000", "yes '0 Drone' | head -c 4090K", "yes '1 Drone # a' | head -c 4090K",
    "seq -f '1 unknown name %g' 99999", "echo Card,Qty,Mark; yes Drone,1,x | head -c 4090K", "yes 1 a | head -c 4090K",
    "echo '{\"cards\":['; yes '\"1 a\",' | head -n 490000; echo '\"a\"]}'", "yes 'a — 9:41' | head -c 4090K",
    "yes Drone, | tr -d '\\n' | head -c 4090K", "echo Player,Card; seq -f 'p%g,Drone' 280000",
])
def test_no_list_exhausts_the_memory_or_stops_the_next(sh, make):
    sh(f"mkdir in; ({make}) > in/a.txt; fi-build -q --cards practice -o in/b.txt", status=None)
    for command in ("fi-validate --json", "fi-fmt --json"):
        done = sh(f"{CAP}{command} --cards practice in | tail -n 1", status=None)
        assert "out of memory" not in done.stderr and ('"legal"' in done.stdout or '"count":2' in done.stdout)


def nested(depth):
    return archive({"a.zip": nested(depth - 1)}) if depth else b"1 Pod\n"


@pytest.mark.parametrize("make, words", [
    (lambda: archive({"a.txt": "1 Pod\n" * 6_000_000}), "32 MiB unpacked"),
    (lambda: archive({str(i): "" for i in range(10001)}), "10,000 members"),
    (lambda: nested(5), "4 packed files"),
    (lambda: docx("", "<w:p>" * 300), "256 elements"),
    (lambda: b"PK\3\4" + bytes(64 << 20), "64 MiB"),
    (lambda: archive({"mimetype": "", "content.xml": (
        '<d><b><spreadsheet><table><table-row number-rows-repeated="999999"><table-cell '
        'number-columns-repeated="999"><p>1</p></table-cell></table-row></table></spreadsheet></b></d>')}),
     "1,000,000 cells"),
], ids=range(6))
def test_packed_files_past_a_limit_are_refused(sh, make, words):
    sh.write("entry", make())
    done = sh(CAP + "fi-validate entry", status=2)
    assert "over the limit" in done.stdout and words in done.stdout
