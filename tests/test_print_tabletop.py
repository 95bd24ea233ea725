"""fi-print --to tts: the saved object, its sheets, and reading it back."""
import json
from urllib.parse import unquote

import pytest
from PIL import Image

from printed import ARSENAL, ONE_A_PAGE, PRINT, difference, own_set, ship


def piles(sh, name="deck.json"):
    return json.loads(sh.read(name))["ObjectStates"]


def test_the_object_has_a_pile_for_each_zone(sh):
    said = sh(f"{PRINT} {ARSENAL} --to tts --base-url https://example.org/my/ -o 'a deck.json'").stderr
    assert "upload these to https://example.org/my/: a deck-1.png, a deck-back.png" in said
    main, reserves = piles(sh, "a deck.json")
    assert [(pile["Name"], pile["Nickname"], len(pile["DeckIDs"])) for pile in (main, reserves)] == [
        ("DeckCustom", "Night Shift", 30), ("DeckCustom", "Reserves", 3)]
    assert main["Transform"]["posX"] != reserves["Transform"]["posX"]
    for pile in (main, reserves):
        assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
        assert {card["Name"] for card in pile["ContainedObjects"]} == {"Card"}
        assert len(pile["Transform"]) == 9 and pile["Transform"]["rotY"] == pile["Transform"]["rotZ"] == 180
        assert pile["CustomDeck"]["1"].items() >= {
            "FaceURL": "https://example.org/my/a%20deck-1.png", "BackURL": "https://example.org/my/a%20deck-back.png",
            "BackIsHidden": True, "UniqueBack": False, "Type": 0}.items()


def test_each_id_leads_to_its_face_over_several_sheets(sh):
    sh("fi-cards --cards practice --list | grep -v : | grep . | head -n 72 >many.txt")
    assert "only this computer" in sh(f"{PRINT} many.txt -o deck.json").stderr
    (pile,) = piles(sh)
    assert pile["DeckIDs"] == [*range(100, 170), 200, 201]
    for card in (pile["ContainedObjects"][place] for place in (0, 13, 69, 71)):
        number, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        assert sheet["FaceURL"].startswith("file:///") and 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        picture = Image.open(unquote(sheet["FaceURL"][len("file://"):]))
        assert picture.mode == "RGB" and max(picture.size) <= 4096
        width, height = picture.width / sheet["NumWidth"], picture.height / sheet["NumHeight"]
        assert width / height == pytest.approx(63 / 88, abs=0.005) and width > 400
        row, column = divmod(slot, sheet["NumWidth"])
        face = picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        sh(f"echo 1 {card['Nickname']} | {PRINT} {ONE_A_PAGE} --dpi 254 -o one.png")
        assert difference(*(each.resize((63, 88)) for each in (face, Image.open(sh.folder / "one.png")))) < 1
    assert Image.open(sh.folder / "deck-back.png").size == (630, 880)


@pytest.mark.parametrize("cards, options, contents", [
    ("practice", "", ARSENAL.read_text()), ("practice", "--lang fr", "2 Amber Silo\nReserves:\n2 Drone\n"),
    ("practice", "", "Name: Sideboard\nPlayer: Zoé, \"Z\"\nFormat: singleton\n2 Drone\nReserves:\n1 Amber Silo\n"),
    ("practice", "", "1 Drone\n"),
    ("practice", "", "1 Grab, Then Run\n1 15 Minutes\n1 Not Known\nReserves:\n1 Drone\n"),
    ("invaders", "", "Format: invaders\nSide: mankind\n2 New York\nHeroes:\n1 Some Hero\n"),
    ("./own", "", "Name: [b]old\n2 Plan [B]\n")], ids=range(7))
def test_it_reads_back_as_the_same_list(sh, cards, options, contents):
    own_set(sh, [ship("Plan [B]"), ship("Plan")])
    sh.write("list.txt", contents)
    sh(f"fi-print --cards {cards} {options} list.txt -o deck.json; fi-import --cards {cards} deck.json >back.txt")
    before, *after = (sorted(sh(f"fi-fmt --cards {cards} --to csv {name}").stdout.splitlines())
                      for name in ("list.txt", "deck.json", "back.txt"))
    assert after == [before, before]
    given, read = sh.json_lines(f"fi-validate --cards {cards} --json list.txt deck.json", "report", status=None)
    assert all(given[key] == read[key] for key in ("verdict", "fingerprint"))


def test_a_pile_of_one_is_a_lone_card(sh):
    sh.write("list.txt", "2 Drone\nReserves:\n1 Amber Silo\n")
    sh(f"{PRINT} list.txt -o deck.json")
    _, lone = piles(sh)
    assert (lone["Name"], lone["Nickname"], lone["CardID"]) == ("CardCustom", "Amber Silo", 101) and lone["CustomDeck"]
    sh(f"{PRINT} list.txt --no-reserves -o deck.json")
    assert len(piles(sh)) == 1


def test_a_picture_that_cannot_be_written_leaves_the_old_object(sh):
    sh.write("deck.json", "old")
    sh("mkdir deck-back.png")
    assert "deck-back.png" in sh(f"echo 2 Drone | {PRINT} -o deck.json", status=2).stderr
    assert sh.read("deck.json") == "old"
