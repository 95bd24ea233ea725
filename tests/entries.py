"""Random lists of practice cards, and the files that people wrap them in."""
import csv
import functools
import io
import json
import subprocess
import zipfile
from collections import Counter
from dataclasses import dataclass
from email.message import EmailMessage
from xml.sax.saxutils import escape

from harness import BUILD

CHECK = "fi-validate --cards practice --json"
ADVICE = ("no-opener", "unpayable-cost")


@functools.cache
def card_names():
    """Those of which a list may have two, and that no count can be taken for."""
    found = subprocess.run([BUILD / "bin" / "fi-cards", "--cards", "practice", "--json", "rarity:standard"],
                           capture_output=True, text=True, check=True).stdout
    return [name for name in (json.loads(line)["name"] for line in found.splitlines())
            if not any(letter.isdigit() for letter in name)]


@dataclass
class Deck:
    main: list
    reserves: list

    @classmethod
    def random(cls, dice, size=30):
        names = dice.sample(card_names(), 40)
        main = []
        while (left := size - sum(count for count, _ in main)) > 0:
            main.append((min(left, dice.choice((1, 2, 2))), names.pop()))
        return cls(main, [(2, names.pop()), (1, names.pop())])

    def text(self, heading="Reserves:", pattern="{n} {name}"):
        return f"{lines(self.main, pattern)}\n{heading}\n{lines(self.reserves, pattern)}"

    def rows(self, main="main", reserves="reserves"):
        return [(n, name, zone) for cards, zone in ((self.main, main), (self.reserves, reserves)) for n, name in cards]

    def cards(self):
        return tuple(Counter({name: n for n, name in zone}) for zone in (self.main, self.reserves))


def lines(cards, pattern="{n} {name}"):
    return "".join(pattern.format(n=n, name=name) + "\n" for n, name in cards)


def cards_of(written):
    """The same as Deck.cards(), of a list in JSON."""
    return tuple(Counter({card["name"]: card["count"] for card in written[zone]}) for zone in ("cards", "reserves"))


def alarms(report):
    return [finding["code"] for finding in report["findings"]
            if finding["severity"] != "note" and finding["code"] not in ADVICE]


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def archive(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as files:
        for name, contents in members.items():
            files.writestr(name, contents)
    return packed.getvalue()


def xlsx(sheets, merged=""):
    def sheet(rows):
        return "<worksheet><sheetData>" + "".join("<row>" + "".join(
            f"<c><v>{cell}</v></c>" if isinstance(cell, int) else f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
            for cell in row) + "</row>" for row in rows) + f"</sheetData>{merged}</worksheet>"

    numbered = list(enumerate(sheets))
    return archive({
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets>' + "".join(
            f'<sheet name="{name}" r:id="i{i}"/>' for i, name in numbered) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": "<Relationships>" + "".join(
            f'<Relationship Id="i{i}" Target="s{i}.xml"/>' for i, _ in numbered) + "</Relationships>",
    } | {f"xl/s{i}.xml": sheet(sheets[name]) for i, name in numbered})


def docx(text, more=""):
    body = "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in text.splitlines())
    return archive({"word/document.xml": f'<w:document xmlns:w="w"><w:body>{body}{more}</w:body></w:document>'})


def mail(body, sender="Ann Lee <ann@example.org>", attachments=(), **options):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, "entries@example.org", "My list"
    message.set_content(body, **options)
    for name, contents in attachments:
        message.add_attachment(contents, "application", "octet-stream", filename=name)
    return bytes(message)


def letter(text):
    return f"Hello,\n\nHere is my list for Saturday.\n\n{text}\nThanks,\nAnn\n"


def html(text):
    return "<html><body>" + "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.splitlines())
