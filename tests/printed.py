"""Measures fi-print's real output, with poppler and PIL."""
import json
import re
from collections import namedtuple
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageStat

from harness import FIXTURES

MM = 25.4 / 72
Word = namedtuple("Word", "text left top right bottom")
ARSENAL = FIXTURES / "lists" / "reserves.txt"
ONE_A_PAGE = "--paper 63x88 --margin 0 --no-marks"
PRINT = "fi-print --cards practice"


def words(sh, pdf="p.pdf"):
    """Each page's words, placed in millimetres."""
    root = ElementTree.fromstring(sh(f"pdftotext -bbox {pdf} -").stdout)
    return [[Word(word.text, *(float(word.get(side)) * MM for side in ("xMin", "yMin", "xMax", "yMax")))
             for word in page] for page in root.findall(".//{*}page")]


def text(sh, pdf="p.pdf"):
    return " ".join(sh(f"pdftotext -raw {pdf} -").stdout.split())


def raster(sh, page=1, per_mm=4, pdf="p.pdf", crop=""):
    sh(f"pdftoppm -gray -singlefile -r {per_mm * 25.4} -f {page} -l {page} {crop} {pdf} page")
    return Image.open(sh.folder / "page.pgm").copy()


def inked(picture, per_mm=4):
    """The box around all that is dark, in millimetres."""
    return [edge / per_mm for edge in picture.point(lambda grey: 255 * (grey < 128)).getbbox()]


def paper(sh):
    size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", sh("pdfinfo p.pdf").stdout)
    return [float(points) * MM for points in size.groups()]


def own_set(sh, cards, texts=(), **keys):
    facts = {"version": 1, "name": "own", "game": "future-invaders", "cards": cards, **keys}
    sh.write("own/set.yaml", json.dumps(facts, ensure_ascii=False))
    sh.write("own/texts.yaml", json.dumps({"version": 1, "cards": list(texts)}, ensure_ascii=False))
    sh.write("own.txt", "".join(f"1 {card['name']}\n" for card in cards))
    return "fi-print --cards ./own own.txt -o p.pdf"


def own_reminder(sh, **entry):
    sh.write(".home/.local/share/fi-toolkit/texts/future-invaders/reminders.yaml",
             json.dumps({"version": 1, "entries": [{"id": "house", "title": "House rule", **entry}]}))


def assert_words_inside_cards(sh):
    """On A4, each word is well within one card, or is the ruler's."""
    pages = words(sh)
    assert all(pages)
    for word in (word for page in pages for word in page if word.top < 16.5 + 3 * 88):
        left, top = (word.left - 10.5) % 63, (word.top - 16.5) % 88
        assert 2.6 < left and left + word.right - word.left < 60.4, word
        assert 2.0 < top and top + word.bottom - word.top < 87, word


def ship(name, **facts):
    """A card with every fact known."""
    return {"name": name, "faction": "terran", "type": "ship", "rarity": "standard", "cost": "T", "income": "T",
            "weapons": 2, "durability": 8, "keywords": [], "text": "", **facts}


def faces(sh, command, per_mm=4):
    """Each card of the command by itself, in colour, from a PDF."""
    sh(f"rm -f face-*; {command} {ONE_A_PAGE} && pdftoppm -r {per_mm * 25.4} p.pdf face")
    return [Image.open(path).copy() for path in sorted(sh.folder.glob("face-*.ppm"))]


def part(picture, left, top, right, bottom, per_mm=4):
    return picture.crop([round(edge * per_mm) for edge in (left, top, right, bottom)])


def difference(one, other):
    """The mean, in levels of grey."""
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]
