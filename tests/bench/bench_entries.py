"""Packed entries, the refusal of those past a limit, and the lists that cost most to read."""
import zipfile
from pathlib import Path
from typing import Iterator
from xml.sax.saxutils import escape

from measure import BIN, ROOT, Figure, medians, peak_mib

VALIDATE = str(BIN / "fi-validate")
ANY_STATUS = (0, 1, 2, 3)


def pack(path: Path, members: dict[str, str]) -> str:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return str(path)


def refusals(folder: Path) -> Figure:
    cells = ('<d><b><spreadsheet><table><table-row number-rows-repeated="999999"><table-cell '
             'number-columns-repeated="999"><p>1</p></table-cell></table-row></table></spreadsheet></b></d>')
    (folder / "large").write_bytes(b"PK\3\4" + bytes(64 << 20))
    (folder / "mailbox").write_text("From a Sun Dec 20 10:00:00 2026\nFrom: a@example.org\nTo: b\n\n1 Pod\n\n" * 10001)
    files = [pack(folder / "bomb", {"a.txt": "1 Pod\n" * 50_000_000}), "large", "mailbox",
             pack(folder / "members", {str(i): "" for i in range(100_000)}),
             pack(folder / "cells", {"mimetype": "", "content.xml": cells})]
    commands = [[VALIDATE, name] for name in files]
    seconds, memory = max(medians(commands, 3, (2,))), max(peak_mib(command) for command in commands)
    return Figure("the slowest and largest of five refusals", f"{seconds:.2f} s, {memory:.0f} MiB", "1 s, 256 MiB",
                  seconds < 1 and memory < 256)


def many_players(folder: Path, text: str) -> Iterator[Figure]:
    def row(*cells: str) -> str:
        return "<row>" + "".join(f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' for cell in cells) + "</row>"

    rows = row("Player", "Deck list") + "".join(row(f"Player {i}", text) for i in range(500))
    pack(folder / "form.xlsx", {
        "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Form" r:id="i"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="i" Target="s.xml"/></Relationships>',
        "xl/s.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"})
    (folder / "chat.txt").write_text("".join(
        f"20/12/2026, 18:10 - Player {i // 10}: " + ("see you all on Saturday\n" if i % 10 else text)
        for i in range(2000)))
    times = medians([[VALIDATE, "--cards", "practice", name] for name in ("form.xlsx", "chat.txt")], 9)
    for name, seconds in zip(("a workbook of 500 players", "a chat of 2,000 messages, 200 of them lists"), times):
        yield Figure(name, f"{seconds * 1000:.0f} ms", "50 ms", seconds < 0.05)


def run(folder: Path) -> Iterator[Figure]:
    text = (ROOT / "tests/fixtures/lists/clean.txt").read_text()
    one, many = medians([[VALIDATE, str(ROOT / "tests/fixtures/office/form.xlsx")],
                         [VALIDATE, pack(folder / "all.zip", {f"{i}.txt": text for i in range(1000)})]], 9)
    yield Figure("one .xlsx, and a .zip of 1,000 lists", f"{one * 1000:.0f} and {many * 1000:.0f} ms")
    yield from many_players(folder, text)
    yield refusals(folder)
    for name, line in (("zeros", "0 Drone\n"), ("unknown", "1 a\n")):
        (folder / name).write_text(line * (4_000_000 // len(line)))
    memory = max(peak_mib([VALIDATE, "--json", name]) for name in ("zeros", "unknown"))
    yield Figure("4 MB of `0 Drone`, or of `1 a`", f"{memory:.0f} MiB", "256 MiB", memory < 256)
    for count in (20_000, 200_000):
        (folder / str(count)).write_text("1 Drone # again\n" * count)
    small, large = medians([[str(BIN / "fi-fmt"), name] for name in ("20000", "200000")], 3, ANY_STATUS)
    yield Figure("fi-fmt on 20,000 and 200,000 commented repeats", f"{small:.2f} and {large:.2f} s", "linear",
                 large / small < 13)
