"""No folder of lib/ uses one that comes after it, and no file of cmd/ is in a circle."""
import graphlib
import re
import subprocess
from collections import defaultdict

from harness import BUILD, ROOT

# As in docs/architecture.md.
WINGS = {"base": "core text document options",
         "cards": "sets query format context reference search sync fetch",
         "lists": "model read write edit entries check import",
         "play": "stats engine grammar effects bots solo duel invaders games builder tune",
         "rooms": "log draft swap event",
         "show": "report draw faces print",
         "serve": "."}
LIB = ROOT / "lib"
ORDER = [LIB / wing / folder for wing, folders in WINGS.items() for folder in folders.split()]


def uses(sources):
    """For each source, the others of which it calls a function."""
    homes, needs = {}, defaultdict(set)
    built = {str(BUILD / "obj" / source.relative_to(ROOT).with_suffix(".o")): source for source in sources}
    symbols = subprocess.check_output(["nm", "-AgP", *built], text=True)
    for path, name, kind in re.findall(r"^(.*): (\S+) (\w)", symbols, flags=re.M):
        if kind == "U":
            needs[built[path]].add(name)
        elif kind == "T":
            homes[name] = built[path]
    return {source: {homes[name] for name in names if name in homes} for source, names in needs.items()}


def test_a_folder_calls_only_those_before_it():
    calls = uses(LIB.rglob("*.c"))
    assert len(calls) > 100
    assert not [(source, other) for source, others in calls.items() for other in others
                if ORDER.index(other.parent) > ORDER.index(source.parent)]


def test_a_folder_includes_only_those_before_it():
    for path in LIB.rglob("*.[ch]"):
        own, text = path.parent, path.read_text()
        for folder, header in re.findall(r'#include "([\w/]+)/(\w+)', text):
            assert ORDER.index(LIB / folder) <= ORDER.index(own), (path, folder)
            assert LIB / folder == own or header != "private", (path, folder)
        assert "<fi/json.h>" not in text or ORDER.index(own) >= ORDER.index(LIB / "show/report"), path


def test_the_files_of_a_command_are_in_no_circle():
    for folder in (ROOT / "cmd").iterdir():
        graphlib.TopologicalSorter(uses(folder.glob("*.c"))).prepare()
