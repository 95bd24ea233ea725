"""Random lists in random forms and noise: each is read exactly or flagged, and no ordinary one raises an alarm."""
import json
import os
import random

import pytest

from entries import CHECK, Deck, alarms, card_names, cards_of, docx, html, letter, lines, mail, table, xlsx

LISTS = int(os.environ.get("FI_DRESSED_LISTS", 150))
PATTERNS = ["{n} {name}", "{n}x {name}", "{name} x{n}", "- {n} {name}", "{name} ({n})", "{n}\t{name}",
            "{n} {name} (PRA) 17", "{n} {name} [foil]", "{n} {name}  # a must"]
HEADINGS = ["Reserves:", "Sideboard", "RESERVES (3)", "## Réserves", "// Sideboard", "Reserves (max 10):"]
ABOVE = ["", "Night Shift\n\n", "Player: Ann\nDate: 20 December 2026\n\n", "# tuned on Monday\n", "Main deck\n"]


def typed(dice, deck):
    text = dice.choice(ABOVE) + deck.text(dice.choice(HEADINGS), dice.choice(PATTERNS))
    return text + dice.choice(["", "", "\nMaybeboard:\n2 Drone\n"])


def sheet(dice, deck):
    label, main, reserves = dice.choice([("Zone", "main", "reserves"), ("Side", "", "x"), ("List", "Main", "Side"),
                                         ("Sideboard", "FALSE", "TRUE"), ("Reserve?", "", "✓")])
    rows = [("Qty", "Card", label, "Type", "Notes")] + [
        (*row, "ship", dice.choice(["", "", "good early"])) for row in deck.rows(main, reserves)]
    order = dice.sample(range(5), 5)
    return [[row[i] for i in order] for row in rows]


def structured(dice, deck):
    return json.dumps(dice.choice([
        {"cards": [{"name": name, "count": n, "sideboard": side} for n, name, side in deck.rows(False, True)]},
        {"main": {name: n for n, name in deck.main}, "sideboard": {name: n for n, name in deck.reserves}},
        [{"card": {"name": name}, "quantity": n, "zone": zone} for n, name, zone in deck.rows()],
    ]), indent=dice.choice([None, 2]))


def wrapped(dice, text):
    return dice.choice([
        lambda: text.replace("\n", dice.choice(["\n", "\r\n"])).encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"])),
        lambda: letter(text), lambda: docx(text), lambda: mail(letter(text), cte="base64"),
        lambda: mail(html(letter(text)), subtype="html"), lambda: f"ann — Today at 9:41 PM\nmine:\n{text}",
    ])()


def ordinary(dice, deck):
    return dice.choice([
        lambda: wrapped(dice, typed(dice, deck)), lambda: wrapped(dice, typed(dice, deck)),
        lambda: table(sheet(dice, deck), dice.choice(",;\t")), lambda: xlsx({"Sheet1": sheet(dice, deck)}),
        lambda: structured(dice, deck),
    ])()


def odd(dice, deck):
    """The reserves, or one more card, are given in a way that no reader is sure to know."""
    main, (n, last) = deck.main[:-1], deck.main[-1]
    rest = Deck(main, deck.reserves).text()
    run = ", ".join(f"{n} {name}" for n, name in deck.reserves)
    mark = dice.choice(["x", "1", "yes", "*", "SB", "bench"])
    return dice.choice([
        lambda: wrapped(dice, deck.text(dice.choice(["My reserves are these:", "Reservs", "Side board for game 2",
                                                     "Extra:", "Swaps", "# for the sideboard"]))),
        lambda: wrapped(dice, f"{lines(deck.main)}\nAnd in reserve I have {run}.\n"),
        lambda: wrapped(dice, f"{lines(deck.main)}Reserves: {run}\n"),
        lambda: wrapped(dice, lines(deck.main) + lines(deck.reserves, "{n} {name} " + dice.choice(
            ["(side)", "- sideboard", "# reserve", "[SB]", "(in reserve)"]))),
        lambda: wrapped(dice, f"{rest}\nOh, and I also play {n} {last} in it.\n"),
        lambda: wrapped(dice, f"Note: add {n} {last}\n{rest}"),
        lambda: table([("Qty", "Card", dice.choice(["S", "", "Flag", "Status"])), *deck.rows("", mark)]),
        lambda: table([("Qty", "Card", "", "Qty", "Card"), *(
            (*card, "", *(deck.reserves[i] if i < 2 else ("", ""))) for i, card in enumerate(deck.main))]),
        lambda: json.dumps({"cards": [{"name": name, "count": n, "spare": side}
                                      for n, name, side in deck.rows(False, True)]}),
        lambda: json.dumps({"cards": {name: n for n, name in deck.main},
                            "others": {name: n for n, name in deck.reserves}}),
    ])()


@pytest.mark.parametrize("dress", [ordinary, odd])
def test_dressed_lists(sh, dress):
    decks = []
    for seed in range(LISTS):
        dice = random.Random(seed)
        deck = Deck.random(dice, dice.choice([30, 30, 29, 27]))
        if dice.random() < 0.2:
            deck.main[-1] = (3, deck.main[-1][1])
        decks.append(deck)
        sh.write(f"in/{seed}", dress(dice, deck))
    assert len(card_names()) > 100
    reports = [json.loads(line) for line in sh(f"{CHECK} in", status=None).stdout.splitlines()]
    written = iter(sh("fi-fmt --cards practice --json in", status=None).stdout.splitlines())
    for seed, (deck, report) in enumerate(zip(decks, reports, strict=True)):
        is_legal = sum(n for n, _ in deck.main) >= 30 and deck.main[-1][0] < 3
        is_exact = report["verdict"] != "unreadable" and cards_of(json.loads(next(written))) == deck.cards()
        raised = set(alarms(report)) - {"too-few-cards", "too-many-copies", "same-player"}
        context = (seed, (sh.folder / "in" / str(seed)).read_bytes()[-600:], report["findings"])
        assert is_exact or raised, context
        assert is_legal or report["verdict"] != "legal" or raised, context
        if dress is ordinary:
            assert is_exact and not raised and (report["verdict"] == "legal") == is_legal, context
