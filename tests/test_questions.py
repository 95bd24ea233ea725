"""A verdict is a proof: no reading of the words that were not understood gives another."""
import json
import random
from collections import Counter

import pytest

from entries import CHECK, Deck, alarms, docx, html, lines, mail, table, xlsx
from harness import BUILD

ENTRIES = 300


def verdict(cards):
    copies = Counter()
    for n, name in cards:
        copies[name] += n
    return "legal" if copies.total() >= 30 and max(copies.values()) <= 2 else "illegal"


def made_up(dice):
    words = ["".join(dice.choice("bdgkvzjq") + dice.choice("aeiou") for _ in range(dice.randint(2, 3))) + "zk"
             for _ in range(dice.randint(1, 4))]
    return dice.choice([str.lower, str.capitalize, str.upper])(" ".join(words))


def random_cards(dice):
    """A legal arsenal or a near miss, and a few neighbouring lines of it to say something of."""
    cards = Deck.random(dice, dice.choice([29, 30, 30, 31, 34])).main
    if dice.random() < 0.2:
        cards.append((1, next(name for n, name in cards if n == 2)))
    first = dice.choice([0, len(cards) - 3, len(cards) - 1, dice.randrange(len(cards) - 3)])
    return cards, first, min(first + dice.randint(1, 3), len(cards))


def chat(messages):
    return "".join(f"20/12/2026, 18:{10 + i} - Ann Lee: {text.strip()}\n" for i, text in enumerate(messages))


FILES = [("txt", str), ("docx", docx), ("html", html),
         ("xlsx", lambda text: xlsx({"S": [(line,) for line in text.split("\n")]}))]
MESSAGES = [("eml", mail), ("eml", lambda text: mail(html(text), subtype="html")), ("txt", lambda text: chat([text])),
            ("csv", lambda text: table([("Timestamp", "Player", "List"), ("2026-12-20 10:00", "Ann Lee", text)]))]


def readings_of(cards, first, end, counts=True):
    """The arsenal as it stands, without those lines, and with other counts on them."""
    rest = cards[:first] + cards[end:]
    changed = [cards[:first] + [(count(n), name) for n, name in cards[first:end]] + cards[end:]
               for count in (lambda n: n + 1, lambda n: 1, lambda n: 2)]
    return [cards, rest] + (changed if counts else [])


def heading(dice, words):
    cards, first, end = random_cards(dice)
    first = first or 1
    text = lines(cards[:first]) + dice.choice(["", "\n"]) + words + dice.choice(["", ":"]) + "\n" + lines(cards[first:])
    readings = readings_of(cards, first, len(cards)) + readings_of(cards, first, max(end, first))
    return dice.choice(FILES + MESSAGES), text, readings


def first_heading(dice, words):
    cards, _, _ = random_cards(dice)
    text = f"{words}:\n{lines(cards[:2])}\n{made_up(dice)}:\n{lines(cards[2:])}"
    return dice.choice(FILES + MESSAGES), text, readings_of(cards, 0, 2) + readings_of(cards, 2, len(cards))


def suffix(dice, words):
    cards, first, end = random_cards(dice)
    pattern = "{n} {name}" + dice.choice([" (%s)", " - %s", " %s", " [%s]", ", %s", "\t%s"]) % words
    text = lines(cards[:first]) + lines(cards[first:end], pattern) + lines(cards[end:])
    return dice.choice(FILES + MESSAGES), text, readings_of(cards, first, end)


def column(dice, words):
    cards, first, end = random_cards(dice)
    label, usual = dice.choice([made_up(dice), "Notes", ""]), dice.choice(["", made_up(dice)])
    rows = [(n, name, words if first <= i < end else usual) for i, (n, name) in enumerate(cards)]
    save = dice.choice([
        ("csv", table), ("csv", lambda rows: table(rows, ";")), ("xlsx", lambda rows: xlsx({"S": rows})),
        ("json", lambda rows: json.dumps({"cards": [dict(zip(["count", "name", label or "k"], row))
                                                    for row in rows[1:]]}))])
    return save, [("Qty", "Card", label), *rows], readings_of(cards, first, end)


def last_block(dice, _):
    cards, _, _ = random_cards(dice)
    first = len(cards) - dice.randint(1, 4)
    text = f"{lines(cards[:first])}\n{lines(cards[first:])}"
    return dice.choice(FILES[:3] + MESSAGES), text, readings_of(cards, first, len(cards), False)


def afterwards(dice, words):
    cards, _, _ = random_cards(dice)
    text, words = lines(cards), f"{words} {made_up(dice).lower()}"
    save, text = dice.choice([
        (dice.choice(MESSAGES), f"{text}\n{words}\n"), (MESSAGES[0], f"Hi,\n\n{text}\nThanks,\nAnn\n\n{words}\n"),
        (("txt", chat), [text, "thanks", words]), (MESSAGES[0], words + "\n\n" + lines(cards, "> {n} {name}")),
        (("eml", lambda cover: mail(cover, attachments=[("a.txt", lines(cards).encode())])), words)])
    return save, text, [cards[:10], Deck.random(dice).main]


def harmless(dice, words):
    """What every card has alike, and what is marked as a note, leave one reading."""
    cards, _, _ = random_cards(dice)
    save, text = dice.choice([(dice.choice(FILES + MESSAGES), f"{words}\n\n{lines(cards)}"),
                              (dice.choice(FILES), f"{lines(cards)}\nNotes:\n{words}\n"),
                              (dice.choice(FILES), lines(cards, "{n} {name} (%s)" % words)),
                              (dice.choice(FILES), lines(cards[:5]) + f"# {words}\n" + lines(cards[5:]))])
    return save, text, [cards]


def judge(sh, command, entries):
    """Fails on a verdict that a reading would change. Returns how often each verdict came."""
    for i, ((extension, save), contents, _) in enumerate(entries):
        sh.write(f"in/{i}.{extension}", save(contents))
    reports = [json.loads(line) for line in sh(f"{command} --explain in", status=None).stdout.splitlines()]
    assert len(reports) == len(entries)
    for report, (_, contents, readings) in zip(reports, entries):
        assert report["verdict"] == "undecided" or {report["verdict"]} == set(map(verdict, readings)), contents
        assert "was not read" not in str(report["findings"])
    return Counter(report["verdict"] for report in reports)


@pytest.mark.parametrize("say", [heading, first_heading, suffix, column, last_block, afterwards])
def test_made_up_words_give_no_verdict_that_a_reading_would_change(sh, say):
    dice = random.Random(say.__name__)
    assert judge(sh, CHECK, [say(dice, made_up(dice)) for _ in range(ENTRIES)])["undecided"]


def test_made_up_words_that_set_no_card_apart_raise_no_question(sh):
    dice = random.Random(1)
    assert set(judge(sh, CHECK, [harmless(dice, made_up(dice)) for _ in range(ENTRIES)])) == {"legal", "illegal"}


def in_english(dice):
    """An entry as a player writes it, with the one arsenal that is meant."""
    cards, _, _ = random_cards(dice)
    main, spare = cards[:-2], cards[-2:]
    size = sum(n for n, _ in main)
    rows = [("Qty", "Card", "Zone"), *Deck(main, spare).rows()]
    typed = dice.choice([
        Deck(main, spare).text(dice.choice(["Reserves:", "Sideboard", "Maybeboard",
                                            f"{sum(n for n, _ in spare)} Reserves"])),
        f"Reserves:\n{lines(spare)}\nArsenal:\n{lines(main)}", lines(main) + lines(spare, "SB: {n} {name}"),
        lines(main) + lines(spare, "{n} {name} (sideboard)"), f"Player: Ann\n\n{lines(main)}\nTotal: {size}\n",
        f"{lines(main)}{size} cards\n", "2 copies each:\n" + lines([c for c in main if c[0] == 2], "{name}") +
        "1 copy each:\n" + lines([c for c in main if c[0] == 1], "{name}")])
    save, contents = dice.choice([
        (dice.choice(FILES + MESSAGES[:3]), typed), (dice.choice(FILES + MESSAGES[:3]), typed), (("csv", table), rows),
        (("xlsx", lambda rows: xlsx({"S": rows})), [("Qty", "Card"), *main, (size, "Total")]),
        (("xlsx", xlsx), {"Deck": main, "Sideboard": spare}),
        (("json", json.dumps), {"cards": lines(main).splitlines(), "reserves": lines(spare).splitlines()}),
        (MESSAGES[0], f"Hello,\n\n{lines(main + spare)}\nPlease drop the last two lines.\n\nThanks,\nAnn\n")])
    return save, contents, [main]


def test_without_the_word_tables_there_are_more_questions_and_no_wrong_verdict(sh):
    dice = random.Random(2)
    entries = [in_english(dice) for _ in range(2 * ENTRIES)]
    usual = judge(sh, CHECK, entries)
    wordless = f"{BUILD}/tests/wordless-validate --cards practice --json"
    reports = [json.loads(line) for line in sh(f"{wordless} in", status=None).stdout.splitlines()]
    for report, (_, contents, (meant,)) in zip(reports, entries, strict=True):
        assert report["verdict"] in ("undecided", "unreadable", verdict(meant)), (report["file"], contents)
    assert sum(report["verdict"] == "undecided" for report in reports) > 2 * usual["undecided"]


DECK = Deck.random(random.Random(3))
FIRST, LAST = DECK.main[0], DECK.main[-1]
ABSENT = DECK.reserves[0][1]


def answers(sh, contents):
    sh.write("entry", contents)
    (question,) = sh.json(f"{CHECK} entry", "report", status=3)["questions"]
    return [[(change["copies"], change["name"], change["zone"]) for change in answer["changes"]]
            for answer in question["answers"]]


@pytest.mark.parametrize("words", ["oops swap one {old} for {new}", "Please replace a {old} with a {new}.",
                                   "1 {old} out, 1 {new} in", "make it one {new} instead of one {old}",
                                   "remplace un {old} par un {new} stp"])
def test_a_plain_swap_is_offered(sh, words):
    offered = answers(sh, chat([lines(DECK.main), words.format(old=FIRST[1], new=ABSENT)]))
    assert offered[0] == [] and sorted(offered[1]) == [(-1, FIRST[1], "main"), (1, ABSENT, "main")]


def test_the_last_card_and_the_zones_are_offered(sh):
    assert [(-1, LAST[1], "main")] in answers(sh, chat([lines(DECK.main), "actually take the last one out"]))
    assert answers(sh, lines(DECK.main[:-1]) + "For game two:\n" + lines([LAST]))[1:] == [
        [(-LAST[0], LAST[1], "main"), (*LAST, "reserves")], [(-LAST[0], LAST[1], "main")]]


@pytest.mark.parametrize("tail, verdict", [(f"\n2 {ABSENT}\n", "legal"),
                                           (f"1 {DECK.main[1][1]}\n" * 3 + f"Zork:\n1 {ABSENT}\n", "illegal")])
def test_a_question_that_changes_no_verdict_is_a_warning(sh, tail, verdict):
    report = sh.json(CHECK, "report", stdin=lines(DECK.main) + tail, status=None)
    assert report["verdict"] == verdict and len(report["questions"]) == 1 and "doubtful-reading" not in alarms(report)


def test_unknown_words_over_a_card_may_take_it_out(sh):
    name = next(name for n, name in DECK.main if n == 2)
    sh(CHECK, stdin=lines(DECK.main) + f"1 {name}\nZork:\n1 {name}\n", status=3)


@pytest.mark.parametrize("words", [
    "Is there parking at the hall, or should I take the bus?", "PS I can give 2 people a lift from the station.",
    "Let me know if I've got anything wrong.", "Je peux aider à installer les tables, à samedi !", "👍", "No reserves."])
def test_small_talk_raises_no_question(sh, words):
    sh.write("a.eml", mail(f"Hi,\n\n{lines(DECK.main)}\n{words}\n\nAnn\n"))
    assert not alarms(sh.json(f"{CHECK} a.eml", "report"))


@pytest.mark.parametrize("words", [
    "make that 2", "not the last one", "I left one at home", "that can go", "my friend has not given it back",
    "and another please", "Only 1", "Bitte die letzte Karte streichen", f"and a {FIRST[1].split()[-1]}, please"])
def test_everyday_words_that_may_ask_for_a_change_are_no_small_talk(sh, words):
    sh.write("a.eml", mail(f"Hi,\n\n{lines(DECK.main)}\nThanks,\nAnn\n\n{words}\n"))
    sh(f"{CHECK} a.eml", status=3)


def test_each_piece_has_one_label(sh):
    sh.write("a.eml", mail("Hi,\nPlayer: Ann\n# mine\n2 copies each:\nDrone\nReserves:\nTotal: 2\n\nzork blat\n"))
    report = sh.json(f"{CHECK} --explain a.eml", "report", status=3)
    assert [(piece["place"], piece["label"]) for piece in report["pieces"]] == [
        ("line 1", "talk"), ("line 2", "header"), ("line 3", "comment"), ("line 4", "count"), ("line 5", "card"),
        ("line 6", "heading"), ("line 7", "total"), ("line 9", "unknown"), ("subject", "talk")]
    assert "unknown  zork blat" in sh("fi-validate --cards practice --explain a.eml", status=3).stdout
    assert "pieces" not in sh.json(f"{CHECK} a.eml", "report", status=3)


def test_a_table_aligned_with_spaces_is_read(sh):
    rows = "Qty  Card                      Note\n" + "".join(f"{n:<5}{name:<26}foil\n" for n, name in DECK.main)
    report = sh.json(CHECK, "report", stdin=rows)
    assert (report["verdict"], report["size"], report.get("questions")) == ("legal", sum(n for n, _ in DECK.main), None)


def test_a_sender_s_name_under_a_list_is_no_card(sh):
    letter = f"From: Ann Lee <ann@example.org>\nSubject: Entry\n\n{lines(DECK.main)}Could you confirm?\nAnn\n"
    report = sh.json(CHECK, "report", stdin=letter)
    assert (report["verdict"], report["size"]) == ("legal", sum(n for n, _ in DECK.main))


@pytest.mark.parametrize("above, below", [
    ("", f"1 {FIRST[1]} -> {ABSENT}\n"), ("", "\nignore the bottom line, it is from my old build\n"),
    (f"Wherever it says {FIRST[1]} please read {ABSENT}.\n\n", "")])
def test_words_in_a_file_that_change_its_list_raise_a_question(sh, above, below):
    assert sh.json(CHECK, "report", stdin=above + lines(DECK.main) + below, status=None)["questions"]


def test_a_form_s_message_that_names_a_card_raises_a_question(sh):
    form = table([("Player", "Deck list", "Message to the organiser"),
                  ("Ann", lines(DECK.main), f"Please double up {FIRST[1]}, I typed it wrong")])
    assert sh.json(CHECK, "report", stdin=form, status=3)["questions"]


def test_unknown_words_on_a_card_in_a_file_s_note_raise_a_question(sh):
    sh(CHECK, stdin=f"{lines(DECK.main)}\nZork the {FIRST[1]} gleep.\n", status=3)


def with_comment(comment):
    return lines(DECK.main[:-1]) + f"{LAST[0]} {LAST[1]} {comment}\n"


@pytest.mark.parametrize("text", [
    *map(with_comment, ["// actually 3", "# x3", "# +1", "# 0", "# make it three", "# not anymore", "# swapped"]),
    "cards:\n" + lines(DECK.main, "  {name!r}: {n}").rstrip() + "  # count these as zero\n",
    f"{lines(DECK.main)}- 1 {FIRST[1]}\n", f"{lines(DECK.main)}\nThe final card is only a spare.\n",
    lines(DECK.main[1:], "- [x] {n} {name}") + lines([FIRST], "- [ ] {n} {name}"),
    with_comment("# the second is a spare"), f"{lines(DECK.main)}\nThose two can start after all.\n",
    f"All the 2s should be 3s.\n\n{lines(DECK.main)}", f"{lines(DECK.main)}Notes: drop 2 {FIRST[1]}\n"],
    ids=lambda text: text[:8] + text[-24:])
def test_what_amends_a_file_s_list_raises_a_question(sh, text):
    assert sh.json(CHECK, "report", stdin=text, status=3)["questions"]


@pytest.mark.parametrize("text", [
    *map(with_comment, ["# 2 for 1", "# 1 drop", "# the best card here", "// only 1 against pirates"]),
    lines(DECK.main, "- {n} {name}"), f"{lines(DECK.main)}Notes:\nAgainst pirates\ndrop 2 {FIRST[1]}\n",
    json.dumps({"saved": "today", "deck": {"name": "A", "mainboard": [f"{n} {name}" for n, name in DECK.main]}}),
    mail("Thanks, got it.\n\nOn 20 Dec 2026, Bo Ray <bo@example.org> wrote:\n" +
         lines(DECK.main, "> {n} {name}")).decode()],
    ids=lambda text: text[:8] + text[-24:])
def test_what_only_stands_near_a_list_changes_nothing(sh, text):
    report = sh.json(CHECK, "report", stdin=text)
    assert not alarms(report) and report["size"] == sum(n for n, _ in DECK.main)


def test_each_player_line_heads_a_list(sh):
    sh.write("a.txt", f"Ours.\nName: A\nPlayer: Ann\n{lines(DECK.main)}\nName: B\nPlayer: Bo\n{lines(DECK.main[1:])}")
    assert [(report["player"], report["name"], report["verdict"])
            for report in sh.json_lines(f"{CHECK} a.txt", "report", status=1)] == [
        ("Ann", "A", "legal"), ("Bo", "B", "illegal")]


def test_a_side_that_looks_like_a_count_reads_back_from_a_table(sh):
    listed = json.dumps({"side": "3", "cards": [{"name": "Drone", "count": 2}]})
    assert sh("fi-fmt --to csv | fi-fmt", stdin=listed).stdout == sh("fi-fmt", stdin=listed).stdout


@pytest.mark.parametrize("reply, status", [("yes pls", 3), ("Oui merci", 3), ("thanks", 0)])
def test_agreeing_to_another_s_offer_raises_a_question(sh, reply, status):
    text = chat([lines(DECK.main)])
    text += "20/12/2026, 18:20 - Sam: Shall I put it down as a single?\n"
    text += f"20/12/2026, 18:21 - Ann Lee: {reply}\n"
    sh.write("chat.txt", text)
    sh(f"{CHECK} chat.txt", status=status)


@pytest.mark.parametrize("header, verdicts", [
    ("Copies owned,Sleeved for Saturday", ["undecided"]), ("Was,Now", ["undecided"]),
    ("Ann Lee,bo", ["illegal", "legal"])])
def test_columns_of_counts_are_lists_only_under_players_names(sh, header, verdicts):
    sh.write("a.csv", table([("Card", *header.split(",")), *((name, n + 2, n) for n, name in DECK.main)]))
    output = sh(f"{CHECK} a.csv; true").stdout
    assert [json.loads(line)["verdict"] for line in output.splitlines()] == verdicts


def test_a_hash_in_a_quoted_yaml_value_is_no_comment(sh):
    sh.write("a.yaml", 'cards:\n- {name: "Pod # reserves", count: 2}\n- {name: Drone, count: 2}\n')
    report = sh.json("fi-validate --json a.yaml; true", "report")
    assert report["size"] == 4 and "left-over" not in [finding["code"] for finding in report["findings"]]


def test_a_title_that_is_nearly_a_card_s_name_is_no_sure_card(sh):
    sh(CHECK, stdin=f"{ABSENT}z\n\nShips:\n{lines(DECK.main)}", status=3)


@pytest.mark.parametrize("above, below", [
    ("", "Zork bazk."), ("", "and the same again"), ("", "On reflection, shuffle those in with the rest."),
    ("Anything slanted stays in the box until game two.", "")])
def test_words_around_a_file_s_list_that_are_no_small_talk_raise_a_question(sh, above, below):
    sh(CHECK, stdin=f"{above}\n\n{lines(DECK.main)}\n{below}\n", status=3)


@pytest.mark.parametrize("more, status", [(0, 0), (1, 3)])
def test_a_total_of_both_zones_raises_a_question_only_if_it_differs(sh, more, status):
    main, reserves = (sum(n for n, _ in cards) for cards in (DECK.main, DECK.reserves))
    sh(CHECK, stdin=f"{DECK.text()}\nTotal: {main + more} cards + {reserves} in reserve\n", status=status)


def by_cost(cards):
    return f"Cost 0\n{lines(cards[:3])}\n1-drops\n{lines(cards[3:6])}\nCost 2+\n{lines(cards[6:])}"


@pytest.mark.parametrize("text", [
    "Qty  Card                      Type  Cost\n---  ----  ----  ----\n" +
    lines(DECK.main, "{n}    {name:<26}Ship  3"),
    "deck: Swarm\narsenal:\n" + lines(DECK.main, "  {name!r}: {n}"), by_cost(DECK.main),
    "Ann Lee / Swarm Of Little Ships / Spring Open\n\n" + lines(DECK.main),
    *(f"{lines(DECK.main)}\n{words}\n" for words in [
        f"{sum(n for n, _ in DECK.main)} cards in total", "Submitted by Ann Lee", "Last updated 10 March 2027", "ann",
        "Ann (she/her)", "P.S. Is there parking near the venue?"])],
    ids=lambda text: text[:8] + text[-24:])
def test_an_ordinary_file_raises_no_question(sh, text):
    name = "ann_lee.yaml" if text.startswith("deck:") else "ann_lee.txt"
    sh.write(name, text)
    report = sh.json(f"{CHECK} {name}", "report")
    assert not alarms(report) and report["size"] == sum(n for n, _ in DECK.main)


def test_columns_called_after_counts_are_no_players(sh):
    names = [name for _, name in DECK.main + Deck.random(random.Random(4)).main]
    sheet = table([("Two copies", "One copy"), ("\n".join(names[:10]), "\n".join(names[10:20]))])
    assert sh.json(CHECK, "report", stdin=sheet, status=3)["verdict"] == "undecided"


@pytest.mark.parametrize("head, player", [
    ("Name: Ann Lee\nDeck name: Swarm", "Ann Lee"), ("Deck name: Swarm\nName: Ann Lee", "Ann Lee"),
    ("Nom : Lee\nPrénom : Ann\nNom du deck : Swarm", "Lee Ann"), ("Prénom : Ann\nNom : Lee\nTitre : Swarm", "Ann Lee"),
    ("First name: Ann\nLast name: Lee\nName: Swarm", "Ann Lee")])
def test_a_name_beside_the_decks_is_the_players(sh, head, player):
    report = sh.json(CHECK, "report", stdin=f"{head}\n\n{lines(DECK.main)}")
    assert (report["name"], report["player"], alarms(report)) == ("Swarm", player, [])


def test_a_counted_word_in_lower_case_may_be_no_card(sh):
    assert sh.json(CHECK, "report", stdin=f"{lines(DECK.main)}2 comments\n", status=3)["verdict"] == "undecided"


def test_a_card_that_is_named_like_a_zone_heads_no_zone(sh):
    cards = [*DECK.main, (2, "Reserves Depot")]
    sheet = "Card," + ",".join(f'"{name}"' for _, name in cards) + "\nHow many," + ",".join(str(n) for n, _ in cards)
    report = sh.json(CHECK, "report", stdin=sheet)
    assert (report["size"], report["reserves"]) == (sum(n for n, _ in cards), 0)


@pytest.mark.parametrize("line", ["Pod twice", "a pair of Pods", "2+1 Pod"])
def test_a_count_that_is_not_understood_may_be_any(sh, line):
    sh(f"sed 's/^2 Pod/{line}/' $ROOT/examples/legal.txt | fi-validate", status=3)


@pytest.mark.parametrize("top", ["Winter Open;;", "Winter Open;;\\n;;\\nPlayer:;Ann;"])
def test_a_title_over_a_header_is_no_card_that_the_set_lacks(sh, top):
    sh(f"(printf '{top}\\n'; tail -n +2 $ROOT/examples/entries/sheet.csv) >t.csv")
    report = sh.json("fi-validate --json t.csv", "report")
    assert (report["name"], report["fingerprint"], report["findings"]) == ("Winter Open", "6700de94c2ee", [])
