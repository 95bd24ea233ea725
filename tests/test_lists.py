"""Lists as people write them all come to the same verdict and fingerprint."""
import base64
import csv
import hashlib
import json
import quopri
import select
import subprocess

import pytest
import yaml

from harness import FIXTURES, check_schema

LISTS = FIXTURES / "lists"
CHECK = "fi-validate --cards practice --json"
STATUS = {"legal": 0, "illegal": 1, "unreadable": 2}
MAIN = [(int(line[0]), line[2:]) for line in (LISTS / "clean.txt").read_text().splitlines()]
RESERVES = [(2, "Hook Corvette"), (1, "Hook Foundry")]
FINGERPRINT = "d95e686a1401"


def lines(pattern, cards=MAIN):
    return "".join(pattern.format(n=n, name=name, i=i + 1, q='"' + name.replace('"', '""') + '"') + "\n"
                   for i, (n, name) in enumerate(cards))


def assert_reads(sh, contents, reserves=0, name="list.txt"):
    sh.write(name, contents)
    for command in (f"{CHECK} {name}", f"{CHECK} < {name}", f"fi-fmt --cards practice {name} | {CHECK}"):
        report = sh.json(command, "report")
        assert (report["size"], report["reserves"], report["fingerprint"]) == (30, reserves, FINGERPRINT)
    return report


@pytest.mark.parametrize("row", csv.DictReader((LISTS / "expected.tsv").open(), delimiter="\t"),
                         ids=lambda row: row["file"])
def test_samples(sh, row):
    report = sh.json(f"{CHECK} {LISTS / row['file']}", "report", status=STATUS[row["verdict"]])
    errors = {finding["code"] for finding in report["findings"] if finding["severity"] == "error"}
    assert (report["verdict"], errors) == (row["verdict"], {row["code"]} - {""})
    for key in ("size", "reserves", "fingerprint"):
        assert row[key] in ("", str(report[key]))


@pytest.mark.parametrize("pattern", [
    "{n} x {name}", "{n}X {name}", "{n}× {name}", "x{n} {name}", "{n} * {name}", "{n}\t{name}", "({n}) {name}",
    "[{n}] {name}", "{n}: {name}", "{n} - {name}", "{n} – {name}", "{n} copies of {name}", "0{n} {name}",
    "{n} exemplaires de {name}", "{n}\u00a0{name}", "  {n}   {name}  ", "{n}.0 {name}", "{name} × {n}", "{name} X{n}",
    "{name} {n}x", "{name} [{n}]", "{name} (x{n})", "{name}: {n}", "{name} : {n}", "{name} - {n}", "{name}, {n}",
    "{name} = {n}", "{name} ({n} copies)", "{name} *{n}", "* {n} {name}", "• {n}x {name}", "> {n} {name}",
    "- [x] {n} {name}", "- [ ] {n} {name}", "{i}. {n} {name}", "{i}) {name} x{n}", "- **{n}** `{name}`",
    "- {n} [{name}](https://example.invalid/card)", "{n} {name} # why", "{n} {name} // why", "{n} {name},",
    "{n},{q}", "{q};{n}", "{q},{n},main,,", '"{n}",{q}', "{name}\t{n}", "| {n} | {name} |", "\u200b{n} {name}",
    "{name}\t{n}\tgreat opener", "- {n} {name} <!-- why -->", "{n} {name} # as Ann wrote:",
    "{n} {name} # was ~~Tin Skiff~~",
])
def test_count_forms(sh, pattern):
    assert_reads(sh, lines(pattern))


@pytest.mark.parametrize("heading", [
    "Reserves", "RESERVES:", "Réserves :", "Reserve (3)", "## Reserves", "// Sideboard", "**Sideboard**", "[Reserves]",
    "== Reserves ==", "--- Reserves ---", "Reserves: 3", "3 Reserves", "Reserves - 3 cards", "Reserves\n---",
    "## Reserves (max 10)", "---\n\n## Reserves", "---\nReserves:",
    "Cartes de réserve", "Side:", "Reserves;;", "Reserves:\nShips",
])
def test_reserve_headings(sh, heading):
    assert_reads(sh, "Arsenal (30)\n" + lines("{n} {name}") + f"\n{heading}\n" + lines("{n} {name}", RESERVES), 3)


@pytest.mark.parametrize("header, main, reserve", [
    ("Name,Count,Zone", "{q},{n},Main", "{q},{n},Sideboard"),
    ("Zone\tNotes\tQty\tCard name", "\t\"two\nlines\"\t{n}\t{q}", "reserves\t\t{n}\t{q}"),
    ("sep=;\nCarte;Quantité;Réserves", "{q};{n};0", "{q};;{n}"),
    ("#,Card,Cost,Copies,Section", "{i},{q},3,{n},", "{i},{q},1,{n},Réserves"),
    ("Winter open,,\n\"Exported today, by us\",,\n,,\n,Card,Main,Side", ",{q},{n},", ",{q},0,{n}"),
    ("| Card | Qty | Zone |\n|:--|--:|---|", "| **{name}** | {n} | main |", "| {name} | {n} | reserves |"),
    ("Card,Owned,In deck,Reserve qty", "{q},4,{n},", "{q},4,0,{n}"),
    ("Card,Qty,Spare,Bench,Zone", "{q},{n},1,no,main", "{q},{n},0,x,reserves"),
    ("Card,Nom,Qty,Zone", "{q},Nom {i},{n},main", "{q},Autre {i},{n},reserves"),
    ("Card,Qty,Zone,Role", "{q},{n},main,backup", "{q},{n},reserves,"),
    ("Card,Qty,Tags,Reserves", "{q},{n},tokens,", "{q},0,,{n}"),
    ("Player,Participant,Name,Card,Qty,Zone", "Ann,7,Ships,{q},{n},main", "Ann,7,Actions,{q},{n},reserves"),
    ("Card,Qty,Deck", "{q},{n},Main", "{q},{n},Reserve"),
    ("Player:,Ann\nCard,Qty,Sideboard", "{q},{n},FALSE", "{q},{n},TRUE"),
])
def test_tables(sh, header, main, reserve):
    assert_reads(sh, header + "\n" + lines(main) + lines(reserve, RESERVES), 3, "list.csv")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings(sh, encoding, end):
    assert_reads(sh, lines("{n} {name}").replace("'", "’").replace("\n", end).encode(encoding))


@pytest.mark.parametrize("value", [
    {"cards": {name: n for n, name in MAIN}},
    {"Main": [f"{n} {name}" for n, name in MAIN], "sideboard": None},
    {"arsenal": {"cards": [{"card": name, "quantity": str(n)} for n, name in MAIN]}},
    {"verdict": "legal", "list": {"cards": {name: n for n, name in MAIN}}},
    {"cards": {"ships": [{name: n} for n, name in MAIN]}},
    [{"name": name, "count": n, "zone": "main"} for n, name in MAIN],
    {name: n for n, name in MAIN},
], ids=range(7))
def test_structured(sh, value):
    assert_reads(sh, json.dumps(value, indent="\t"), name="list.json")
    assert_reads(sh, "---\n" + yaml.safe_dump(value, allow_unicode=True) if isinstance(value, dict) and "cards" in value
                 else json.dumps(value), name="list.yaml")


@pytest.mark.parametrize("text", [
    '```json\n{"cards": %s}\n```\n', '// mine\n{"cards": %s}', '{"cards": %s,}', "```\ncards:\u00a0%s\n```"])
def test_pasted_documents(sh, text):
    assert_reads(sh, text % json.dumps({name: n for n, name in MAIN}))


def test_a_saved_reply_of_the_website(sh):
    cards = [{"name": {"en": name}, "amount": {"main": n, "reserves": int(name == "Drone")}} for n, name in MAIN]
    reply = {"arsenal": {"uuid": "1", "name": {"en": "Saved"}, "format": {"name": {"en": "Prepared"}}, "factions": [],
                         "card_count": {"main": 99}, "cards": cards + [{"name": {"en": "Tin Skiff"},
                                                                        "amount": {"main": 0, "reserves": 0}}]}}
    assert assert_reads(sh, json.dumps(reply), 1)["name"] == "Saved"


@pytest.mark.parametrize("before, after, expected", [
    ("Subject: entry\n\nHi Sam,\n\nHere is my list for Saturday:\n\n", "\nThanks,\nAnna\n06 12 34 56 78\n", {}),
    ("", "\n-- \nAnna Smith\n", {}),
    ("", "\nThanks, Ann\n", {}), ("", "\nBest,\nAnn\n", {}), ("", "On Monday, Ann wrote:\n> 2 Tin Skiff\n", {}),
    ("From: Ann\nMIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n\nHello,\n\n", "", {}),
    *(("Hi Bob,\n\n", f"\n{end}\n", {}) for end in ("Ann", "- Ann", "-Ann", "A+", "Ann Smith\n06 12 34 56 78")),
    ("", "\nEnvoyé de mon iPhone\n", {}), ("", "\nAll the best,\nAnn\n", {}),
    ("", "\nOn Thu, 24 Dec 2026 at 10:00, Bob <bob@example.org>\nwrote:\n> 2 Tin Skiff\n", {}),
    ("On Thu, 24 Dec 2026, Bob wrote:\n> Please send your list\n>\n> Bob\n\nHere it is:\n", "", {}),
    ("", "\nThanks,\nName: Ann Smith\nPlayer: Ann\nFormat: rivals\n", {"format": "rivals", "player": "Ann"}),
    ("", "\nThanks\n-----Original Message-----\nFormat: Swiss\n", {"format": "prepared"}),
    ("Player: Ann\n", "\nThanks\nPlayer: Ann Lee\n", {"player": "Ann"}),
    ("Content-Transfer-Encoding: quoted-printable\nContent-Type: text/plain; charset=UTF-8\n\n", "", {}),
    ("", "\nLe 24 déc. 2026, Bob <bob@example.org> a\nécrit :\n> 2 Tin Skiff\n", {}),
    *(("", f"\n{who}:\n\n> 2 Tin Skiff\n", {}) for who in (
        "1 Jan 2027, 10:00, Bo wrote", "On Monday, Store #2 wrote", "Sideboard Games wrote",
        "On 1/1/27 10:00, Iron Galleon Games <no-reply-sb@example.org> wrote")),
    *(("Bo wrote:\n> Arsenal:\n", f"> Reserves:\n{answer}\n", {}) for answer in ("None", "No reserves")),
    ("Bo wrote:\n> Send your arsenal and\n> reserves.\n\n", "", {}),
    ("Bo wrote:\n> Reserves?\nNone.\n> Arsenal?\n", "", {}),
    ("Bo wrote:\n> Reserves:\n> 2 Tin Skiff\n\n", "", {}), ("", "Bo wrote:\n> Reserves:\n", {}),
    ("Copper Cutter\n=============\n\n", "", {"name": "Copper Cutter"}),
    ("The Long Game\n---\n\n", "", {"name": "The Long Game"}),
    ("", "Format: rivals # as Bo wrote:\n", {"format": "rivals"}),
    ("Player: Ann\nParticipant: 12\nTable: 4\nRound: 1\nPlayer ID: 12\n", "", {"player": "Ann"}),
    ("Badge: 4\nPlayer: Ann\nAge: 31\n\n", "", {"player": "Ann"}),
    ("# Qty, name\n", "", {}),
    ("Main deck: 30\nSideboard: 0\n\n", "", {}),
    ("Name: Anna\nDeck: Night Shift\n", "Reserves: none\n", {"player": "Anna", "name": "Night Shift"}),
    ("---\nname: N\nformat: rivals\n---\n", "", {"name": "N", "format": "rivals"}),
    ("Night Shift (30)\n\n", "", {"name": "Night Shift (30)"}),
    ("2026 Winter Cup\n\nFormat - rivals\n", "", {"name": "2026 Winter Cup", "format": "rivals"}),
])
def test_what_surrounds_a_list(sh, before, after, expected):
    report = assert_reads(sh, before + lines("{n} {name}") + after)
    assert {key: report.get(key) for key in ["name", *expected]} == {"name": None} | expected


@pytest.mark.parametrize("before, after, verdict", [
    ("Tin Skif: 1\n\n", "", "illegal"), ("", "Tin Skif\n", "illegal"), ("", "2 Star Lancer\n", "illegal"),
    ("Hi,\n\n", "\nTin Skif\n", "undecided"), ("", "Ann\n", "undecided"), ("Badge: 1\n", "", "undecided"),
    ("Hi,\n\n", '\n"Star Thing"\n', "undecided"), ("Operation: Overlord x1\n\n", "", "undecided"),
    ("Hi,\n\n", "\nReserves:\n\nStar Lancer\n", "undecided"), ("Hi,\n\n", "\nAllies\nStar Lancer x2\n", "undecided"),
    ("Hi,\n\n", "\nAllies\n10 Star Lancer\n", "undecided")])
def test_what_may_be_a_card_is_no_part_of_the_surroundings(sh, before, after, verdict):
    assert sh.json(CHECK, "report", stdin=before + lines("{n} {name}") + after, status=None)["verdict"] == verdict


@pytest.mark.parametrize("text, size", [
    ("Hi,\n\n2 Pod\n\nStar Lancer\nVoid Reaper\n\nThanks,\nAnn\n", 4), ("Star Lancer: 2\n\n2 Pod\n", 4),
    ("Ann wrote:\n> Star Lancer x2\n> Void Reaper x2\n\nThanks\n", 4)])
def test_a_partial_set_passes_over_no_name(sh, text, size):
    assert sh.json("fi-validate --json", "report", stdin=text, status=None)["size"] >= size


@pytest.mark.parametrize("tail", [
    "1 ~~Tin Skiff~~", "-- \n1 Tin Skiff", "SB: ~~1 Tin Skiff~~", "~~SB: 1 Tin Skiff~~", "~1 Tin Skiff~",
    "\n> Late game\n> 1 Tin Skiff", "\nThanks\n1 Tin Skiff"])
def test_a_line_that_is_set_aside_is_asked_about(sh, tail):
    short = lines("{n} {name}", [(MAIN[0][0] - 1, MAIN[0][1])] + MAIN[1:])
    report = sh.json(CHECK, "report", stdin=short + tail + "\n", status=3)
    assert (report["size"], report["reserves"]) == (29, 0) and "1 Tin Skiff" in report["questions"][0]["text"]


@pytest.mark.parametrize("after", ["Thanks\nPS: swap 1 Cinder Storm for 1 Belt Storm", "Thanks, and no Cinder Storm"])
def test_a_card_named_in_a_signature_gets_a_warning(sh, after):
    report = sh.json(CHECK, "report", stdin="Hi,\n\n" + lines("{n} {name}") + f"\n{after}\n", status=3)
    assert report["fingerprint"] == FINGERPRINT and "take out 1 Cinder Storm" in str(report["questions"])


@pytest.mark.parametrize("before, heading", [
    ("On Friday, Bo wrote:\n> Arsenal:\n\n", "\n> Reserves:\n>\n\n"), ("", "Reserves: # as Bo wrote:\n")])
def test_a_heading_counts_in_a_reply(sh, before, heading):
    assert_reads(sh, before + lines("{n} {name}") + heading + lines("{n} {name}", RESERVES), 3)


@pytest.mark.parametrize("before, after, verdict", [
    ("", "Please add 3 Iron Galleon, as you wrote:", "undecided"),
    ("", "Please drop Cinder Storm, as you wrote:", "undecided"),
    ("", "**3 Iron Galleon** # as Bo wrote:", "illegal"),
    ("Deck for Saturday 14:00:\n> 3 Iron Galleon\n", "", "undecided"),
    ("Bo wrote:\n> Reserves:\n", "", "undecided")])
def test_a_quotation_hides_nothing_that_the_sender_said(sh, before, after, verdict):
    report = sh.json(CHECK, "report", stdin=before + lines("{n} {name}") + f"{after}\n", status=None)
    assert report["verdict"] == verdict


@pytest.mark.parametrize("title", ["Copper Cutter\n", "Copper Cutter\n\n", "**Copper Cutter**\n\n"])
def test_a_first_line_that_may_be_a_card_or_a_title_decides_no_verdict(sh, title):
    sh.write("a.txt", title + lines("{n} {name}", [(MAIN[0][0] - 1, MAIN[0][1]), *MAIN[1:]]))
    assert "is counted as a card, though" in str(sh.json(f"{CHECK} a.txt", "report", status=3)["findings"])
    sh(f"fi-fmt --cards practice a.txt | {CHECK}", status=3)


@pytest.mark.parametrize("text", [
    "Pod\n\n2 Scout\nMind", "Arsenal:\nPod\n\n2 Scout\n1 Mind", "# Ships\nPod\n\n3 Scout"])
def test_a_first_card_may_go_without_its_count(sh, text):
    report = sh.json("fi-validate --json", "report", stdin=text, status=1)
    assert report["size"] == 4 and "may be the list" not in str(report["findings"])


@pytest.mark.parametrize("header, row", [
    ("Count,Card,Deck", "{n},{q},%s"), ("Deck,Card,Count", "%s,{q},{n}"), ("List,Qty,Name,Zone", "%s,{n},{q},main"),
    ("Deck,Card,Count\nShips,,", "%s,{q},{n}")])
@pytest.mark.parametrize("again", ["", "Copper Cutter"])
def test_a_sheet_that_is_called_after_a_card(sh, header, row, again):
    text = f"{header}\n" + lines(row % "Copper Cutter", MAIN[:1]) + lines(row % again, MAIN[1:])
    assert assert_reads(sh, text)["name"] == "Copper Cutter"


@pytest.mark.parametrize("name", ["Rush", "Mind"])
def test_a_sheet_of_a_row_a_copy_may_give_its_name_once(sh, name):
    text = f"Deck,Card\n{name},Pod\n,Pod\n,Scout\n"
    assert sh("fi-fmt", stdin=text).stdout == f"Name: {name}\n\n2 Pod\n1 Scout\n"


def test_one_card_under_side_is_not_lost(sh):
    assert "Mind" in sh("fi-fmt | grep '^1 '", stdin="Card,Count,Side,Zone\nPod,2,Mind,main\nScout,2,,main\n").stdout


@pytest.mark.parametrize("label", ["Card", "Name"])
def test_a_sheet_of_unlisted_cards_that_is_called_after_a_listed_one(sh, label):
    text = f"Deck,{label},Count\nPod,Star Lancer,2\nPod,Void Reaper,1\n"
    assert sh("fi-fmt", stdin=text).stdout == "Name: Pod\n\n2 Star Lancer\n1 Void Reaper\n"


@pytest.mark.parametrize("name, encode", [("quoted-printable", quopri.encodestring), ("base64", base64.encodebytes)])
def test_an_encoded_mail_is_decoded(sh, name, encode):
    sh.write("a.eml", f"MIME-Version: 1.0\nContent-Transfer-Encoding: {name}\n\n".encode()
             + encode(lines("{n} {name}").encode()))
    assert sh.json(f"{CHECK} a.eml", "report")["fingerprint"] == FINGERPRINT


def test_a_row_a_copy_may_repeat_a_second_name(sh):
    copies = [(1, name) for n, name in sorted(MAIN, reverse=True) for _ in range(n)]
    assert_reads(sh, "Card,Nom\n" + lines("{q},Autre {name}", copies).replace(", ", " "))


def test_a_name_with_a_comma_may_go_without_quotes(sh):
    assert_reads(sh, "Card,Qty\n" + lines("{name},{n}"))


def test_empty_cells_are_no_part_of_a_name(sh):
    assert assert_reads(sh, "Player: Ann;;\nCard;Qty;Zone\n" + lines("{q};{n};main"))["player"] == "Ann"


@pytest.mark.parametrize("name, kept", [("title-and-total.txt", "Name: "), ("french.txt", "Feinte de cendre")])
def test_tidying_in_place_keeps_a_title_and_the_language(sh, name, kept):
    sh(f"cat {LISTS / name} >a.txt; fi-fmt --cards practice -i a.txt && fi-fmt --cards practice --check a.txt")
    assert kept in sh.read("a.txt") and sh.json(f"{CHECK} a.txt", "report")["fingerprint"] == FINGERPRINT


def test_a_named_pipe_in_a_folder_is_not_waited_for(sh):
    sh(f"mkdir in; mkfifo in/a; cp {LISTS}/clean.txt in")
    reports = sh.json_lines(f"{CHECK} in", "report", status=2, timeout=60)
    assert [report["verdict"] for report in reports] == ["unreadable", "legal"]


def test_a_registration_outlives_renamings(sh):
    def write_set(*cards):
        sh.write("set.yaml", json.dumps({"complete": True, "cards": [
            {"name": name, "former_names": former, "rarity": "standard"} for name, *former in cards]}))

    check = "fi-validate --cards ./set.yaml -f any.yaml --json a.txt"
    sh.write("any.yaml", "size: {min: 1}")
    sh.write("a.txt", "1 Alpha\n2 Beta\n1 Gamma\n")
    write_set(["Alpha"], ["Beta"], ["Gamma", "Early"])
    check += " --expect " + sh.json(check, "report")["fingerprint"]
    write_set(["Zeta", "Alpha"], ["Delta", "Older", "Beta"], ["Gamma", "Early"])
    assert sh.json(check, "report")["verdict"] == "legal"
    sh.write("a.txt", "2 Zeta\n1 Delta\n1 Gamma\n")
    sh(check, status=1)
    sh.write("a.txt", "1 Zeta\n2 Delta\n1 Gamma\n")
    sh(check)
    write_set(["Zeta", "Alpha"], ["Alpha"], ["Delta", "Beta"], ["Gamma"])
    sh(check, status=1)


def test_a_comment_that_may_be_a_heading_gets_a_warning(sh):
    report = sh.json(CHECK, "report", stdin=lines("{n} {name}") + "## Sideboard vs pirates\n1 Tin Skiff\n")
    assert report["size"] == 31 and "unknown-heading" in [finding["code"] for finding in report["findings"]]


def test_markdown_under_a_cards_heading_is_not_yaml(sh):
    assert_reads(sh, "cards:\n" + lines("- {n} {name}") + "## Reserves\n" + lines("- {n} {name}", RESERVES), 3)


def test_french_headings(sh):
    report = assert_reads(sh, "Nom : Nuit #2\nJoueur : Zoé\nFormat : Préparé\n\nVaisseaux (30)\n" + lines("{n} {name}")
                          + "Total : 30 cartes\n")
    assert (report["name"], report["player"], report["format"]) == ("Nuit #2", "Zoé", "prepared")


@pytest.mark.parametrize("tail, code", [
    ("1.5 Tin Skiff", "bad-count"), ("Tin Skiff -1", "bad-count"), ("10000 Tin Skiff", "bad-count"),
    ("1,000 Tin Skiff", "bad-count"), ("???", "bad-line"),
    ("7. Tin Skiff", "ambiguous-line"), ("Format: ../formats/prepared.yaml", "unknown-format"),
    ("Qty,Card\n#REF!,Tin Skiff", "bad-count"), ("Card,Qty,Zone\n,2,main", "bad-line"),
    ("Card,Qty\nTin Skiff,", "bad-count"),
    ("Name,Card,Qty\nAnn,Tin Skiff,1\nAnn,Tin Cutter,1\nBo,Sap Silo,1", "bad-line"),
    ("Participant,Card,Qty\nAnn,Tin Skiff,1\nBo,Sap Silo,1", "bad-line"),
    ])
def test_doubtful_lines_are_never_guessed(sh, tail, code):
    report = sh.json(CHECK, "report", stdin=lines("{n} {name}") + tail + "\n", status=2)
    (finding,) = [finding for finding in report["findings"] if finding["severity"] == "error"]
    assert finding["code"] == code and finding["line"] >= 18


@pytest.mark.parametrize("tail", [
    "Reservs:\n1 Tin Skiff", "Res:\n1 Tin Skiff", "For game 2:\n1 Tin Skiff", "1 Tin Skiff (R)", "1 Tin Skiff *",
    "Qty,Card,,Qty,Card\n0,Tin Cutter,,1,Tin Skiff", "Card,Qty,Zone\nTin Skiff,1,attic",
    "Card,Qty,Status\nTin Skiff,1,swap",
    "Card,Qty,Bench\nTin Skiff,1,x", "Card,Anzahl\nTin Skiff,3", "Tin Skiff (three)", "I also play one Tin Skiff."])
def test_a_verdict_that_rests_on_a_doubt_is_undecided(sh, tail):
    short = lines("{n} {name}", [(MAIN[0][0] - 1, MAIN[0][1])] + MAIN[1:])
    assert "doubtful-reading" in str(sh.json(CHECK, "report", stdin=short + tail + "\n", status=3)["findings"])


@pytest.mark.parametrize("tail", ["Maybe:\n1 Tin Skiff", "Removed:\n1 Tin Skiff", "That is all, I think.",
                                  "\nThanks,\nAnn\n10 Downing Street\n75011 Paris", "\n2 replies"])
def test_what_is_plainly_no_part_of_the_list(sh, tail):
    assert_reads(sh, lines("{n} {name}") + tail + "\n")


@pytest.mark.parametrize("line", ["20 December 2026", "06 12 34 56 78", "10:30", "10 am start", "12 High Street"])
def test_numbers_that_count_no_cards_are_not_trusted(sh, line):
    text = f"Format: invaders\nSide: Mankind\n69 Made-up Soldier\n{line}\n"
    assert sh.json("fi-validate --json", "report", stdin=text, status=3)["size"] == 69


@pytest.mark.parametrize("text, line", [
    ('{"cards": [{"name": "Drone", "count": 1.5}]}', 1), ('{"cards": [\n[]]}', 2),
    ('{"cards": [{"count": 2}]}', 1), ('[{"cards": []}]', 1), ('{"cards": {"Drone": null}}', 1), ('{"cards": "x"}', 1),
])
def test_faults_in_json_have_their_line(sh, text, line):
    assert sh.json(CHECK, "report", stdin=text, status=2)["findings"][0]["line"] == line


def test_the_canonical_form_gives_the_fingerprint(sh):
    canonical = sh(f"fi-fmt --cards practice --to canonical {LISTS}/reserves.txt").stdout
    assert hashlib.sha256(canonical.encode()).hexdigest()[:12] == FINGERPRINT


@pytest.mark.parametrize("form, load", [("json", json.loads), ("yaml", yaml.safe_load)])
def test_written_lists_fit_their_schema(sh, form, load):
    written = check_schema(load(sh(f"fi-fmt --cards practice --to {form} {LISTS}/reserves.txt").stdout), "arsenal")
    assert [(card["count"], card["name"]) for card in written["cards"]] == MAIN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_stream_keeps_its_lists_and_lines_apart(sh, encoding):
    sh.write("all.txt", ("---\n" + (lines("{n} {name}") + "---\n") * 700).replace("\n", "\r\n").encode(encoding))
    reports = [json.loads(line) for line in sh(f"cat all.txt | {CHECK}").stdout.splitlines()]
    assert [(report["line"], report["fingerprint"]) for report in reports] == [
        (2 + 18 * i, FINGERPRINT) for i in range(700)]


def test_a_cut_json_line_spoils_no_other(sh):
    whole = json.dumps({"cards": {name: n for n, name in MAIN}})
    reports = sh.json_lines(CHECK, "report", stdin=f"{whole}\n{whole[:40]}\n{whole}\n", status=2)
    assert [report["verdict"] for report in reports] == ["legal", "unreadable", "legal"]


def test_each_row_comes_before_the_next_list_is_sent(sh):
    with subprocess.Popen(CHECK.split(), env=sh.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for _ in range(2):
            run.stdin.write(lines("{n} {name}") + "---\n")
            run.stdin.flush()
            assert select.select([run.stdout], [], [], 120)[0]
            assert json.loads(run.stdout.readline())["verdict"] == "legal"


@pytest.mark.parametrize("null", ["null", "Null", "NULL", "~"])
def test_yaml_has_four_words_for_null(sh, null):
    sh.write("a.yaml", f"name: {null}\nplayer: '{null}'\nreserves: {null}\ncards: [2 Pod]\n")
    assert sh("fi-fmt a.yaml").stdout == sh("fi-fmt", stdin=f"Player: {null}\n2 Pod\n").stdout
    sh.write("set.yaml", f"cards: [{{name: nULL, cost: {null}}}]\n")
    (card,) = sh.json_lines("fi-cards --cards set.yaml --json", "card")
    assert card["name"] == "nULL" and "cost" not in card


def test_fmt_refuses_nothing_at_all_but_takes_a_list_that_is_only_begun(sh):
    sh.write("mine.txt", "2 Pod\n")
    assert "has no cards" in sh("fi-fmt -o mine.txt", status=2).stderr and sh.read("mine.txt") == "2 Pod\n"
    assert "Name: Soon" in sh("fi-fmt", stdin="name: Soon\n").stdout
