"""Entries as they arrive: each kind of file gives the list that was sent, with its player."""
import csv
import itertools
import json
import random
from collections import defaultdict
from xml.sax.saxutils import escape, quoteattr

import pytest

from entries import CHECK, Deck, alarms, archive, cards_of, docx, html, letter, lines, mail, table, xlsx
from harness import FIXTURES

SAMPLES = defaultdict(list)
for sample in csv.DictReader((FIXTURES / "entries" / "expected.tsv").open(), delimiter="\t"):
    SAMPLES[sample["file"]].append(sample)

ANN, BO = Deck.random(random.Random(1)), Deck.random(random.Random(2))
BOTH = {"Ann": ANN, "Bo": BO}


def assert_holds(sh, contents, expected, name="entry"):
    """`expected` is pairs of a player and a deck. They must also outlive fi-import."""
    sh.write(name, contents)
    reports = sh.json_lines(f"{CHECK} {name}", "report")
    assert [alarms(report) for report in reports] == [[]] * len(expected)
    for command in (f"fi-fmt --cards practice --json {name}",
                    f"fi-import --cards practice < {name} | fi-fmt --cards practice --json"):
        read = sh.json_lines(command, "arsenal")
        assert [(one["player"], cards_of(one)) for one in read] == [(who, deck.cards()) for who, deck in expected]
    return reports


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(sh, name):
    rows = SAMPLES[name]
    cards = "" if name.startswith("invaders") else "--cards practice"
    done = sh(f"fi-validate {cards} --strict --json $FIXTURES/entries/{name}", status=None)
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    if rows[0]["rule"] == "ask" and reports[0].get("questions"):
        assert [report["verdict"] in (rows[0]["verdict"], "undecided") for report in reports] == [True]
        return
    for report, row in zip(reports, rows, strict=True):
        assert all(row[key] in ("", str(report.get(key)))
                   for key in ("player", "verdict", "size", "reserves", "fingerprint"))
        assert row["rule"] == "ask" or not report.get("questions")


@pytest.mark.parametrize("encoding, charset", [("base64", "utf-8"), ("quoted-printable", "cp1252"), ("8bit", "utf-8"),
                                               ("base64", "utf-16"), ("quoted-printable", "gb18030")])
@pytest.mark.parametrize("subtype", ["plain", "html"])
def test_mail(sh, encoding, charset, subtype):
    deck = Deck([card for card in ANN.main if card[1] != "Déjà Vu"] + [(2, "Déjà Vu")], ANN.reserves)
    body = letter(deck.text())
    assert_holds(sh, mail(html(body) if subtype == "html" else body, "Zoé <z@example.org>", subtype=subtype,
                          cte=encoding, charset=charset), [("Zoé", deck)])


@pytest.mark.parametrize("attachments", [
    [("deck.txt", ANN.text().encode("utf-16"))], [("deck.docx", docx(ANN.text()))],
    [("deck.zip", archive({"a.txt": ANN.text()}))],
    [("deck.xlsx", xlsx({"Sheet1": [("Qty", "Card", "Zone"), *ANN.rows()]}))],
    [("main.txt", lines(ANN.main).encode()), ("sideboard.txt", lines(ANN.reserves).encode())],
], ids=range(5))
def test_attachments(sh, attachments):
    (report,) = assert_holds(sh, mail("Hi,\n\nIt is attached.\n", attachments=attachments), [("Ann Lee", ANN)])
    assert report["source"].startswith(attachments[0][0])


def test_a_covering_letter_that_changes_the_list_is_not_passed_over(sh):
    sh.write("a.eml", mail(f"Please take out 1 {ANN.main[0][1]}.\n", attachments=[("a.txt", ANN.text().encode())]))
    assert alarms(sh.json(f"{CHECK} a.eml", "report", status=3)) == ["left-over", "doubtful-reading"]


def test_a_mailbox_and_a_forwarded_message(sh):
    forwarded = "FYI\n\n---------- Forwarded message ---------\nFrom: Bo <bo@example.org>\nSubject: list\n\n"
    box = b"".join(b"From a@example.org Sun Dec 20 10:00:00 2026\n" + message + b"\n"
                   for message in (mail(letter(ANN.text())), mail(forwarded + BO.text(), "Judge <j@example.org>")))
    reports = assert_holds(sh, box, [("Ann Lee", ANN), ("Bo", BO)])
    assert [report["source"] for report in reports] == ["message 1", "message 2"]


@pytest.mark.parametrize("opening", [
    "{who} — Today at 9:41 PM\n", "{who}\n — \n20/12/2026 21:41\n", "[21:41] {who}: ", "{who}  9:41 PM\n",
    "[20/12/2026, 21:41:07] {who}: ", "12/20/26, 9:41 PM - {who}: ", "{who}, [20.12.2026 21:41]\n",
    "{who}\n  9:41 PM\n", "21:41 <{who}> "])
def test_chats(sh, opening):
    messages = [("Judge", "lists please, 2 hours left"), ("Ann", lines(ANN.main)), ("Bo", BO.text()),
                ("Ann", "Sideboard:\n" + lines(ANN.reserves)), ("Bo", "good luck all")]
    assert_holds(sh, "".join(opening.format(who=who) + text.strip() + "\n" for who, text in messages), BOTH.items())


def test_a_correction_in_a_chat_is_a_second_list_of_the_same_player(sh):
    sh.write("chat.txt", f"Ann — Today at 9:41 PM\n{ANN.text()}Ann — Today at 9:50 PM\n{BO.text()}")
    assert [alarms(report) for report in sh.json_lines(f"{CHECK} chat.txt", "report")] == [[], ["same-player"]]
    sh(f"{CHECK} --strict chat.txt", status=1)


def test_later_cards_in_a_chat_are_not_added_in_silence(sh):
    talk = [("Ann", lines(ANN.main[1:])), ("Bo", "your best card?\n"), ("Ann", lines(ANN.main[:1]))]
    sh.write("chat.txt", "".join(f"{who} — Today at 9:41 PM\n{text}" for who, text in talk))
    assert sh.json(f"{CHECK} chat.txt", "report", status=3)["size"] == 30 - ANN.main[0][0]


def test_a_logo_or_a_copy_beside_a_list_is_no_second_entry(sh):
    extras = [("logo.png", b"\x89PNG"), ("deck.txt", ANN.text().encode())]
    assert_holds(sh, mail(letter(ANN.text()), attachments=extras), [("Ann Lee", ANN)])


def test_a_report_names_a_list_as_the_commands_take_it(sh):
    sh.write("form.csv", table(SHEETS["form"]))
    sh.write("bo.txt", BO.text())
    sh("fi-diff --cards practice 'form.csv[row 3]' bo.txt")
    assert "no such list" in sh("fi-diff --cards practice 'form.csv[row 9]' bo.txt", status=2).stderr


def side_by_side(columns):
    return [sum(row, ()) for row in itertools.zip_longest(*columns, fillvalue=("",) * len(columns[0][0]))]


SHEETS = {
    "form": [("When", "Who are you?", "Paste it", "Anything to swap in?", "Favourite card"),
             *(("2026-12-20", who, lines(deck.main), lines(deck.reserves), "Drone") for who, deck in BOTH.items())],
    "french form": [("Horodateur", "Votre réserve", "Nom du deck", "Votre pseudo", "Votre liste"),
                    *(("20/12/2026", lines(deck.reserves), "Nuit", who, lines(deck.main))
                      for who, deck in BOTH.items())],
    "columns": side_by_side([[(who,), *((line,) for line in deck.text().splitlines())] for who, deck in BOTH.items()]),
    "pairs": side_by_side([[(who, ""), ("Qty", "Card"), *deck.main, ("", "Reserves"), *deck.reserves]
                           for who, deck in BOTH.items()]),
    "counts": [("Card", "Zone", "Ann", "Bo"), *((name, zone, n, "") for n, name, zone in ANN.rows()),
               *((name, zone, "", n) for n, name, zone in BO.rows())],
    "player column": [("Player", "Qty", "Card", "Zone"),
                      *((who, *row) for who, deck in BOTH.items() for row in deck.rows()), ("Total", 66, "", "")],
    "player once": [("Winter Cup", "", "", ""), ("Player", "Qty", "Card", "Zone"),
                    *(("" if i else who, *row) for who, deck in BOTH.items() for i, row in enumerate(deck.rows()))],
}


@pytest.mark.parametrize("layout", SHEETS)
@pytest.mark.parametrize("save", [table, lambda rows: table(rows, ";"), lambda rows: xlsx({"Sheet1": rows})],
                         ids=["commas", "semicolons", "xlsx"])
def test_several_players_in_one_table(sh, layout, save):
    assert all(report["source"] for report in assert_holds(sh, save(SHEETS[layout]), BOTH.items()))


def test_a_form_with_its_questions_down_the_side(sh):
    rows = [("Player", "Ann"), ("Decklist", lines(ANN.main)), ("Reserves", lines(ANN.reserves))]
    assert_holds(sh, table(rows), [("Ann", ANN)])


def test_every_sheet_of_a_workbook(sh):
    head = [("Qty", "Card")]
    assert_holds(sh, xlsx({"Read me": [("Fill in the next sheets.",)], "Deck": head + ANN.main,
                           "Sideboard": head + ANN.reserves}), [(None, ANN)])
    assert_holds(sh, xlsx({who: [("Qty", "Card", "Zone"), *deck.rows()] for who, deck in BOTH.items()}), BOTH.items())


def test_a_merged_cell_is_about_each_of_its_rows(sh):
    rows = [("Qty", "Card", "Zone"), *ANN.rows("", "")]
    rows[-2] = (*rows[-2][:2], "Reserves")
    merged = f'<mergeCells><mergeCell ref="C{len(rows) - 1}:C{len(rows)}"/></mergeCells>'
    assert_holds(sh, xlsx({"Sheet1": rows}, merged), [(None, ANN)])


def test_a_zone_that_the_game_lacks_is_asked_about(sh):
    sh.write("a.o8d", octgn([("Main", ANN.main), ("Plots", BO.main)]))
    assert "Plots" in sh.json(f"{CHECK} a.o8d", "report", status=3)["questions"][0]["text"]


def test_a_tracked_deletion_is_gone_and_a_struck_card_is_not_counted(sh):
    assert_holds(sh, docx(ANN.text(), "<w:p><w:del><w:r><w:t>1 Drone</w:t></w:r></w:del></w:p>"), [(None, ANN)])
    sh.write("a.docx", docx(ANN.text(), "<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>1 Drone</w:t></w:r></w:p>"))
    report = sh.json(f"{CHECK} a.docx", "report")
    assert (report["size"], report["reserves"], alarms(report)) == (30, 3, ["not-counted"])


@pytest.mark.parametrize("name", ["list.odt", "list.docx", "form.ods", "form.xlsx"])
def test_files_that_libreoffice_saved(sh, name):
    for report in sh.json_lines(f"{CHECK} $FIXTURES/office/{name}", "report"):
        assert (report["player"], report["fingerprint"], report["reserves"]) == ("Player A", "d95e686a1401", 3)
        assert not alarms(report)


def tabletop(piles):
    return json.dumps({"ObjectStates": [{"Name": "Deck", "Nickname": title, "ContainedObjects": [
        {"Name": "Card", "Nickname": name} for n, name in cards for _ in range(n)]} for title, cards in piles]})


def octgn(sections):
    return '<?xml version="1.0"?>\n<deck game="1">' + "".join(f"<section name={quoteattr(title)}>" + "".join(
        f'<card qty="{n}" id="1">{escape(name)}</card>\n' for n, name in cards) + "</section>"
        for title, cards in sections) + "</deck>"


@pytest.mark.parametrize("contents", [
    tabletop([("Sideboard", ANN.reserves), ("Mine", ANN.main)]), octgn([("Main", ANN.main), ("Side", ANN.reserves)]),
    '[Settings]\n{\n"layouts": {"a": 3}\n}\n[Early(8)]\n' + ANN.text("[Reserves]"),
    '<?xml version="1.0"?><Deck>' + "".join(f'<Cards Quantity="{n}" Sideboard="{side}" Name={quoteattr(name)}/>'
                                            for n, name, side in ANN.rows("false", "true")) + "</Deck>",
], ids=["tabletop", "octgn", "draftmancer", "magic online"])
def test_other_tools(sh, contents):
    assert_holds(sh, contents, [(None, ANN)])


@pytest.mark.parametrize("contents, cause", [
    (b"%PDF-1.7\n", "PDF"), (b"\x89PNG\r\n\x1a\n", "picture"), (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
    (tabletop([("", [(30, "")])]), "only pictures"),
    ('<?xml version="1.0"?><svg/>', "holds no deck"), ('<?xml version="1.0"?>\n<deck><a></deck>', "line 2"),
    (docx(ANN.text())[:-40], "damaged"), (archive({}), "no files"), (xlsx({"Sheet1": []}), "empty"),
    ('<?xml version="1.0"?><!DOCTYPE d [<!ENTITY e SYSTEM "mine.txt">]><deck><card>&e;</card></deck>', "entities"),
], ids=range(10))
def test_refusals_give_their_cause_and_stop_no_other(sh, contents, cause):
    sh.write("in/a", contents)
    sh.write("in/b", ANN.text())
    refused, legal = sh.json_lines(f"{CHECK} in", "report", status=2)
    assert cause in refused["findings"][0]["message"] and legal["verdict"] == "legal"


def test_an_archive_names_its_members_and_makes_no_path_of_them(sh):
    sh.write("in/all.zip", archive({"../../out.txt": ANN.text(), "__MACOSX/._a": "\0", "x/.DS_Store": "\0",
                                    "/tmp/b.eml": mail(BO.text(), '"../Bo" <b@example.org>'), "c.pdf": "%PDF-1"}))
    assert "all.zip[c.pdf]" in sh("fi-import --cards practice in --split lists", status=2).stderr
    assert sh("find . -type f | sort").stdout.split() == ["./in/all.zip", "./lists/bo.txt", "./lists/out.txt"]


def test_split_keeps_a_list_that_was_mended_by_hand(sh):
    sh.write("in/form.csv", table(SHEETS["form"]))
    split = "fi-import --cards practice in --split lists"
    sh(f"{split} && {split} && echo '# mended' >> lists/bo.txt")
    assert "--force" in sh(split, status=2).stderr and "mended" in sh.read("lists/bo.txt")
    sh(f"{split} --force")
    assert sh.read("lists/bo.txt").startswith("Source: in/form.csv[row 3]\nPlayer: Bo\n")
    sh(f"{split.replace('lists', 'in/lists')}", status=2)
    assert sh("ls in").stdout == "form.csv\n"


@pytest.mark.parametrize("command", ["fi-import", "fi-fmt"])
def test_a_public_list_has_nothing_private(sh, command):
    sh.write("a.eml", mail(letter("Phone: 06 12 34 56 78\n# my secret\n" + ANN.text()), "ann@example.org"))
    assert sh(f"{command} --cards practice --public a.eml").stdout == ANN.text()


def test_a_doubt_outlives_conversion(sh):
    sh.write("a.txt", ANN.text() + f"\nPlease drop one {ANN.main[0][1]}, it was a mistake.\n")
    for form in ("text", "csv", "json", "yaml", "markdown"):
        sh(f"fi-fmt --cards practice --to {form} a.txt | {CHECK}", status=3)


def test_replies(sh):
    short = Deck(ANN.main[1:], ANN.reserves)
    sh.write("in/1.eml", mail(letter(short.text())))
    sh.write("in/2.eml", mail(letter(BO.text()), "Bo <bo@example.org>"))
    sh.write("in/3.eml", mail("See the photo.", "Cy <cy@example.org>", [("list.jpg", b"\xff\xd8\xff\xe0")]))
    sh("fi-validate --cards practice in --replies out", status=2)
    ann, bo, cy = (sh.read(f"out/{name}.txt") for name in ("ann-lee", "bo", "cy"))
    assert ann.startswith("To: ann@example.org\nSubject: Your list needs a change\n\nHello Ann Lee,\n")
    assert f"add {ANN.main[0][0]}" in ann and "is legal" in bo and "Ann" not in bo and "picture" in cy


def test_a_register_holds_both_fingerprints(sh):
    sh.write("a.txt", ANN.text())
    sh.write("b.txt", Deck(ANN.main, BO.reserves).text())
    (row,) = csv.DictReader(sh("fi-validate --cards practice --csv a.txt").stdout.splitlines())
    expect = f"{CHECK} --expect {row['fingerprint']}"
    sh(f"{expect}:{row['reserves_fingerprint']} a.txt && {expect} b.txt")
    assert alarms(sh.json(f"{expect}:{row['reserves_fingerprint']} b.txt", "report", status=1)) == [
        "fingerprint-mismatch"]
    sh(f"{expect}: a.txt", status=2)


def test_an_audit_across_two_players_gets_a_warning(sh):
    sh.write("a.txt", "Player: Ann\n" + ANN.text())
    sh.write("b.txt", "Player: Bo\n" + ANN.text())
    assert "different-players" in sh("fi-swap --cards practice --check a.txt b.txt").stdout
    assert "different-players" not in sh("fi-swap --cards practice --check a.txt a.txt").stdout


def test_diff(sh):
    sh.write("a.txt", ANN.text())
    sh.write("b.xlsx", xlsx({"Sheet1": [("Qty", "Card", "Zone"), *((n, name.upper(), zone)
                                                                   for n, name, zone in reversed(ANN.rows()))]}))
    assert sh("fi-diff --cards practice a.txt b.xlsx").stdout == ""
    n, name = ANN.reserves[0]
    sh.write("c.txt", Deck(ANN.main + [(n, name)], ANN.reserves[1:]).text())
    assert sh.json("fi-diff --cards practice --json b.xlsx c.txt", "diff", status=1)["differences"] == [
        {"zone": "main", "name": name, "before": 0, "after": n},
        {"zone": "reserves", "name": name, "before": n, "after": 0}]
    sh("fi-diff a.txt nowhere.txt", status=2)


def test_only_fi_import_links_the_heavy_libraries(sh):
    assert "libgmime" in sh("ldd $(which fi-import)").stdout
    assert not any(name in sh("ldd $(which fi-validate)").stdout for name in ("libzip", "libxml", "libgmime"))
    sh.write("a.docx", docx(ANN.text()))
    sh("mkdir -p bin share; cp $(which fi-validate) bin; ln -s $ROOT share/fi-toolkit")
    assert "needs fi-import" in sh("bin/fi-validate a.docx", status=2).stdout
