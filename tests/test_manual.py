"""The README and the man pages say what the commands do."""
import re
import shutil

import pytest

from harness import ROOT
from test_cases import assert_fits

PAGES = sorted((ROOT / "man").iterdir())
COMMANDS = sorted(path.name for path in (ROOT / "cmd").glob("fi-*"))


def blocks(path):
    text = path.read_text()
    if path.suffix == ".md":
        return re.findall(r"^```console\n(.*?)^```", text, flags=re.M | re.S)
    found = re.findall(r"^\.Bd -literal[^\n]*\n(.*?)^\.Ed", text, flags=re.M | re.S)
    return [block.replace(r"\&", "").replace(r"\-", "-").replace(r"\(dq", '"').replace(r"\(aq", "'")
            .replace(r"\e", "\\") for block in found]


def examples(path):
    for block in blocks(path):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *output = step.rstrip("\n").split("\n")
            while output and (command.endswith(("\\", "|")) or re.match(r">( |$)", output[0])):
                command += "\n" + re.sub(r"^> ?", "", output.pop(0))
            status = int(output.pop()[1:-1]) if output and re.fullmatch(r"\[\d\]", output[-1]) else 0
            yield command, output, status


@pytest.mark.parametrize("path", [path for path in [ROOT / "README.md", *PAGES] if any(examples(path))],
                         ids=lambda path: path.name)
def test_examples(sh, path):
    shutil.copytree(ROOT / "examples", sh.folder / "examples")
    for command, output, status in examples(path):
        if setting := re.fullmatch(r"export (\w+)=(\w+)|unset (\w+)", command):
            sh.env[setting[1] or setting[3]] = setting[2] or ""
        done = sh(f"set +o pipefail; {command}", status=status)
        assert not re.search(r"unknown option|--help\"|No such file|not found", done.stderr), command
        if output:
            assert_fits(output, done.stdout, command)


def helps(sh, command):
    text = sh(f"{command} --help").stdout
    subcommands = sh(f"{command} --complete ''").stdout.split() if "\nCommands" in text else []
    return [text] + [sh(f"{command} {name} --help").stdout for name in subcommands]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_synopsis_has_the_options_of_the_help(sh, command):
    texts = helps(sh, command)
    options = {pair for text in texts for pair in re.findall(r"^  (?:-(\w),|   ) --([\w-]+)", text, flags=re.M)}
    options -= {("h", "help"), ("", "version")}
    synopsis = (ROOT / "man" / f"{command}.1").read_text().split(".Sh SYNOPSIS")[1].split(".Sh ")[0]
    longs = set(re.findall(r" -([a-z][\w-]+)", synopsis))
    letters = set("".join(re.findall(r"Fl ([a-z]+)\b", synopsis)))
    assert longs <= {name for _, name in options} and letters <= {letter for letter, _ in options}
    assert not {name for letter, name in options if name not in longs and letter not in letters}
    assert all("\nExamples:\n" in text for text in texts)
    assert re.fullmatch(rf"{command} \(fi-toolkit\) [\d.]+\n", sh(f"{command} --version").stdout)


def test_references_lead_to_pages():
    names = {path.name for path in PAGES}
    for path in PAGES:
        assert {f"{page}.{section}" for page, section in re.findall(r"Xr (fi-\S+) (\d)", path.read_text())} <= names
