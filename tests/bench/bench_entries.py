"""Packed entries, the refusal of those past a limit, and the lists that cost most to read."""
import zipfile
from pathlib import Path
from typing import Iterator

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


def run(folder: Path) -> Iterator[Figure]:
    text = (ROOT / "tests/fixtures/lists/clean.txt").read_text()
    one, many = medians([[VALIDATE, str(ROOT / "tests/fixtures/office/form.xlsx")],
                         [VALIDATE, pack(folder / "all.zip", {f"{i}.txt": text for i in range(1000)})]], 9)
    yield Figure("one .xlsx, and a .zip of 1,000 lists", f"{one * 1000:.0f} and {many * 1000:.0f} ms")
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
