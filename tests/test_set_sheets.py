"""A card set as a spreadsheet. Every card here is made up."""
import csv
import io
import re
import shutil
import zipfile

import pytest

from entries import xlsx
from harness import BUILD, FIXTURES

SAMPLE = FIXTURES / "custom" / "expansion.csv"
ROWS = list(csv.reader(SAMPLE.open()))


def as_text(rows, **options):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n"} | options).writerows(rows)
    return out.getvalue()


def cards(sh, path):
    """By name, with each picture's path from the set's folder."""
    found = {card["name"]: card for card in sh.json_lines(f"fi-cards --json --cards {path}", "card")}
    return {name: card | ({"art": card["art"].split("/art/")[1]} if "art" in card else {})
            for name, card in found.items()}


def one_card(sh, **cells):
    sh.write("one.csv", as_text([["name", *cells], ["Tug", *cells.values()]]))
    return cards(sh, "one.csv")["Tug"]


def test_the_sample(sh):
    found = cards(sh, SAMPLE)
    assert len(found) == 12
    assert found["Void Kraken"] == {
        "name": "Void Kraken", "faction": "organic", "type": "ship", "rarity": "pinnacle", "cost": "OOOOO",
        "income": "O", "weapons": 7, "durability": 20, "keywords": ["Slow"], "flavor": "It hungers.",
        "text": "Action Spend [O][O]: deal 2 to a ship.", "art": "kraken.jpg"}
    assert [found[name]["cost"] for name in ("Spore Tug", "Junk Raft", "Mutiny", "Black Market")] == [
        "", "", "PPP", "X"]
    assert found["Rust Baron"]["keywords"] == ["Plating 1", "Bombard 1"]
    assert "row 9: the cost 1 names no resource" in sh(f"fi-cards --cards {SAMPLE}").stderr


FRENCH = "Nom Faction Type Rareté Coût Revenus Armes Durabilité Mots-clés Texte Ambiance Illustration".split()
SAVED = {
    "semicolons.csv": ("\ufeff" + as_text(ROWS, delimiter=";", lineterminator="\r\n")),
    "hint.csv": "sep=;\n" + as_text(ROWS, delimiter=";"),
    "tabs.tsv": as_text(ROWS, delimiter="\t"),
    "unicode.txt": as_text(ROWS, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "no-extension": as_text(ROWS, quoting=csv.QUOTE_ALL),
    "mac.csv": as_text(ROWS, lineterminator="\r"),
    "french.csv": as_text([FRENCH] + ROWS[1:], delimiter=";").encode("cp1252"),
    "table.md": "".join(f"| {' | '.join(row)} |\n" for row in [ROWS[0], ["---"] * 12] + ROWS[1:]),
    "dressed.csv": as_text([["", *row, ""] for row in [
        ["Name", "My set"], [], [label.upper() + " " for label in ROWS[0]], ["Organics"], *ROWS[1:6], [""] * 12,
        [label.upper() for label in ROWS[0]], *ROWS[6:], ["Total", "", "", "", "", "", "17", "65"]]]),
    "reversed.csv": as_text(row[::-1] for row in ROWS),
    "windows.csv": as_text(ROWS).replace("art/", "art\\"),
    "padded.csv": as_text([f"{cell}\u00a0" if cell else cell for cell in row] for row in ROWS),
    "inline.xlsx": xlsx({"Cards": [[int(cell) if cell.isdigit() else cell for cell in row] for row in ROWS]}),
    # Written by openpyxl and odfpy.
    "book.xlsx": SAMPLE.with_suffix(".xlsx").read_bytes(),
    "book.ods": SAMPLE.with_suffix(".ods").read_bytes(),
}


@pytest.mark.parametrize("name", SAVED)
def test_it_reads_the_same_however_it_is_saved(sh, name):
    sh.write(name, SAVED[name])
    assert cards(sh, name) == cards(sh, SAMPLE)


def test_a_pipe_may_hold_either_form(sh):
    assert sh(f"fi-cards --cards <(cat {SAMPLE}) --count").stdout == "12\n"
    assert sh("fi-cards --cards <(printf 'columns: [type, name, cost]\\ncards: [[ship, Tug, P]]') --count"
              ).stdout == "1\n"


def test_a_workbook_tells_what_it_passes_over(sh):
    said = sh(f"fi-cards --cards {SAMPLE.with_suffix('.xlsx')}").stderr
    assert "expansion.xlsx, Notes: this sheet has no columns of cards" in said
    assert 'expansion.xlsx, Organics: row 3: unknown column is passed over: "Done?"' in said
    assert "expansion.xlsx, Others: row 11: this card is struck out" in said


@pytest.mark.parametrize("ending, member", [(".xlsx", "xl/media/image1.png"), (".ods", "Pictures/1.png")])
def test_a_picture_within_a_workbook_is_a_warning(sh, ending, member):
    book = sh.write("a" + ending, SAMPLE.with_suffix(ending).read_bytes())
    assert "pictures" not in sh(f"fi-cards --cards {book}").stderr
    with zipfile.ZipFile(book, "a") as files:
        files.writestr(member, "")
    assert f"warning: {book}: pictures within the workbook are passed over" in sh(f"fi-cards --cards {book}").stderr
    sh.write("a.csv", "Name,Art\nTug,#VALUE!\n")
    assert "warning: a.csv: row 2: its art is #VALUE!" in sh("fi-cards --cards a.csv").stderr


def test_a_workbook_needs_fi_import(sh):
    (sh.folder / "bin").mkdir()
    shutil.copy(BUILD / "bin" / "fi-cards", sh.folder / "bin")
    (sh.folder / "share").symlink_to(BUILD / "share")
    assert "needs fi-import" in sh(f"bin/fi-cards --cards {SAMPLE.with_suffix('.ods')}", status=2).stderr
    assert sh(f"bin/fi-cards --cards {SAMPLE} --count").stdout == "12\n"


def test_unknown_columns_are_noted_and_typos_warned_of(sh):
    sh.write("a.csv", "Name,Rarety,Notes,Unused,Type\nTug,standard,fine,,ship\n")
    said = sh("fi-cards --cards a.csv").stderr
    assert 'warning: a.csv: row 1: the column "Rarety" is passed over; did you mean "rarity"?' in said
    assert 'unknown column is passed over: "Notes"\n' in said
    assert sh("fi-cards -q --cards a.csv").stderr == ""


def test_a_longer_name_for_a_missing_column_is_a_warning(sh):
    assert one_card(sh, **{"Resource cost": "2T", "ATK": "3"}) == {"name": "Tug", "cost": "TT", "weapons": 3}
    sh.write("a.csv", "Name,Card cost to play,Max HP,Type,Type notes,Card number\nTug,T,3,ship,fine,1\n")
    said = sh("fi-cards --cards a.csv").stderr
    assert re.findall(r'did you mean "(\w+)"', said) == ["cost", "durability"]
    assert 'passed over: "Type notes", "Card number"' in said


@pytest.mark.parametrize("written, cost", [
    ("PPP", "PPP"), ("3P", "PPP"), ("3 p", "PPP"), ("P P P", "PPP"), ("[P][P][P]", "PPP"), ("3[P]", "PPP"),
    ("3 scrap", "PPP"), ("2PX", "PPX"), ("2P + 1X", "PPX"), ("1 pétrole, 2 crédits", "TXX"), ("1 credit", "X"),
    ("0", ""), ("0.0", ""), ("Free", ""), ("-", ""), ("", ""), ("?", None)])
def test_costs(sh, written, cost):
    assert one_card(sh, type="ship", cost=written).get("cost") == cost


@pytest.mark.parametrize("written", ["2PP", "P3", "3Q", "-1", "1.5", "10000P", "5000P 5000X", "cheap"])
def test_a_cost_is_not_guessed(sh, written):
    sh.write("a.csv", f"Name,Cost\nTug,{written}\n")
    assert 'a.csv: row 2: "cost" must have' in sh("fi-cards --cards a.csv", status=2).stderr


@pytest.mark.parametrize("written, number", [("7.00", 7), ("7,0", 7), ("7.0E+00", 7), ("1.25e+02", 125), ("2E+1", 20)])
def test_numbers_as_a_cell_shows_them(sh, written, number):
    assert one_card(sh, weapons=written)["weapons"] == number


@pytest.mark.parametrize("written", ["7.5", "1,000", "1.25E+01", "7+"])
def test_a_number_is_not_guessed(sh, written):
    sh.write("a.csv", f'Name,Weapons\nTug,"{written}"\n')
    assert f'row 2: "weapons" must be a whole number from 0 to 9999, not "{written}"' in sh(
        "fi-cards --cards a.csv", status=2).stderr


@pytest.mark.parametrize("column", ["Text", "Flavor", "Keyword 2", "Cost", "Weapons"])
@pytest.mark.parametrize("error", ["#NAME?", "#N/A", "Err:509"])
def test_a_formulas_error_is_a_mistake_in_any_column(sh, column, error):
    sh.write("a.csv", f"Name,Keyword 1,{column}\nTug,Slow,{error}\n")
    assert f"is {error}, the error of a formula" in sh("fi-cards --cards a.csv", status=2).stderr.split("row 2")[1]
    assert one_card(sh, text="#1 in the belt!")["text"] == "#1 in the belt!"


def test_sums_and_sheets_without_names_are_passed_over(sh):
    sh.write("a.xlsx", xlsx({"One": [["", "Name", "Weapons", "Durability"], ["", "Tug", 1, 2], ["Total", "", 1, 2]],
                             "Two": [["Faction", "Type", "Cost"], ["Pirate", "Ship", "P"]]}))
    done = sh("fi-cards --cards a.xlsx --count")
    assert done.stdout == "1\n" and 'a.xlsx, One: row 3: "Total" is taken for no card' in done.stderr
    assert "warning: a.xlsx, Two: row 1: these columns have no Name" in done.stderr


def test_yaml_takes_the_same_costs(sh):
    sh.write("a.yaml", "- {name: Tug, cost: 0, income: 2P}\n")
    assert cards(sh, "a.yaml")["Tug"] == {"name": "Tug", "cost": "", "income": "PP"}


def test_unknown_is_never_zero(sh):
    assert one_card(sh, type="ship", rarity="", weapons="n/a", durability="") == {"name": "Tug", "type": "ship"}
    assert one_card(sh, faction="pirate", cost="", text="") == {"name": "Tug", "faction": "pirate"}
    assert one_card(sh, type="action", weapons="0", durability="-") == {"name": "Tug", "type": "action"}
    sh.write("cut.csv", "Name,Type,Cost\nTug,ship\n")
    assert "cost" not in cards(sh, "cut.csv")["Tug"]


@pytest.mark.parametrize("written", ["Slow / Plating2", "Slow. Plating: 2.", "Slow\nPlating (2)", "Slow, Plating  2"])
def test_keywords_as_people_type_them(sh, written):
    assert one_card(sh, keywords=written)["keywords"] == ["Slow", "Plating 2"]


def test_a_designers_own_keywords_stay_as_they_are(sh):
    own = ["Boost +1/+1", "Drain -2", "Hit/Run", "Guard (ships)", "Aim (range 2)", "Speed 1.5", "7"]
    assert one_card(sh, keywords=", ".join(own))["keywords"] == own


def test_columns_are_joined_and_lines_kept(sh):
    cells = {"Keyword 1": "Slow", "Keyword 2": "Plating 1; Deny", "Ability 1": "One.\nTwo.", "Ability 2": "Three.",
             "Figures": "power 3, drain: -1"}
    wanted = {"name": "Tug", "keywords": ["Slow", "Plating 1", "Deny"], "text": "One.\nTwo.\nThree.",
              "figures": {"power": 3, "drain": -1}}
    assert one_card(sh, **cells) == wanted
    sh.write("one.xlsx", xlsx({"Cards": [["Name", *cells], ["Tug", *cells.values()]]}))
    assert cards(sh, "one.xlsx")["Tug"] == wanted


MISTAKEN = [["Name", "Faction", "Type", "Cost", "Weapons", "Text"],
            ["Tug", "Pirat", "boat", "Q", "many", "Two\nlines"],
            [],
            ["Raft", "Pirate", "Ship", "P", "1", ""],
            ["", "Pirate", "Ship", "P", "1", ""],
            ["raft!", "Pirate", "Ship", "P", "-1", ""]]


@pytest.mark.parametrize("name, contents", [("a.csv", as_text(MISTAKEN)), ("a.xlsx", xlsx({"Cards": MISTAKEN}))],
                         ids=["csv", "xlsx"])
def test_every_mistake_is_told_with_its_row(sh, name, contents):
    sh.write(name, contents)
    done = sh(f"fi-cards -q --cards {name}", status=2)
    assert re.findall(rf"{name}: row (\d+): (\S+ \S+)", done.stderr) == [
        ("2", "unknown faction"), ("2", "unknown type"), ("2", '"cost" must'), ("2", '"weapons" must'),
        ("5", "this card"), ("6", '"raft!" cannot'), ("6", '"weapons" must')]
    assert '"Raft" on row 4' in done.stderr and "these 7 mistakes" in done.stderr and not done.stdout


def test_every_mistake_of_every_file_is_told(sh):
    sh.write("a.yaml", "- {name: Tug, colour: red, type: boat}\n- {name: Raft, weapons: x}\n")
    sh.write("b.csv", "Name,Type,Text\nFlare,action,Draw, then stop.\n")
    said = sh("fi-validate --with a.yaml --with gone.csv --with b.csv $ROOT/examples/legal.txt", status=2).stderr
    assert re.findall(r"a\.yaml:(\d)", said) == ["1", "1", "2"]
    assert "gone.csv" in said and "b.csv: row 2: this row has more cells" in said and "these 5 mistakes" in said


@pytest.mark.parametrize("make, cause", [
    ("echo Tug,ship,P > a.csv", "no row names the columns"),
    (": > a.csv", "no row names the columns"),
    ("echo Name,Type > a.csv", "there are no cards"),
    ("printf 'Name,Cost,Coût,cost\\nTug,P,P,X\\n' > a.csv", '"Cost" and "cost" both give the cost'),
    ("printf 'Name,Figures\\nTug,3\\n' > a.csv", "names with numbers"),
    ("printf '\\xD0\\xCF\\x11\\xE0 old' > a.csv", "save it as .xlsx"),
    ("head -c 3000 $FIXTURES/custom/expansion.xlsx > a.csv", "damaged"),
    ("(echo Name; seq -f c%g 50001) > a.csv", "50,000 cards"),
    ("(echo Name,Type; seq -f c%g,boat 2000) > a.csv", "1,000 mistakes"),
    ("(echo Name,Type; head -c 1M /dev/zero | tr '\\0' '\\n') > a.csv", "1,048,576 rows"),
    ("(echo Name,Type; printf ',%.0s' {1..70000}) > a.csv", "row 2: over the limit of 64 KiB a row")])
def test_refusals(sh, make, cause):
    said = sh(f"{make}; fi-cards --cards a.csv", status=2).stderr
    assert cause in said and "a.csv" in said


def test_paths_start_from_the_file_that_has_them(sh):
    sh.write("mine/set.yaml", "name: mine\nmark: M\ncards: sheets/a.csv\n")
    sh.write("mine/sheets/a.csv", "Name,Art,Mark\nTug,../tug.png,\nRaft,/pictures/raft.png,R\n")
    raft, tug = sh.json_lines("fi-cards --cards mine --json", "card")
    assert (tug["art"], tug["mark"]) == (f"{sh.folder}/mine/sheets/../tug.png", "M")
    assert (raft["art"], raft["mark"]) == ("/pictures/raft.png", "R")


@pytest.mark.parametrize("option", ["--cards", "--with"])
def test_the_output_does_not_replace_it(sh, option):
    shutil.copy(SAMPLE, sh.folder)
    assert "which is an input" in sh(f"fi-cards {option} expansion.csv -o expansion.csv", status=2).stderr
    assert sh.read("expansion.csv") == SAMPLE.read_text()
