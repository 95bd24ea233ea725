"""Runs the command cases of tests/cases/*.txt. Each has an empty folder of its own.

    == the name of a case
    $ a command
    > more of it, such as a here-document
    a line of standard output
    ! a line of standard error
    [the status, unless it is 0]

"..." stands for any text within a line, or alone for any lines. Blank lines at the end do not count.
"""
import re

import pytest

from harness import ROOT


def cases():
    for path in sorted((ROOT / "tests" / "cases").glob("*.txt")):
        parts = re.split(r"^== (.*)\n", path.read_text(), flags=re.M)
        for name, body in zip(parts[1::2], parts[2::2]):
            yield pytest.param(body, id=f"{path.stem}: {name}")


def steps(transcript):
    for step in re.split(r"^\$ ", transcript, flags=re.M)[1:]:
        command, *lines = step.rstrip("\n").split("\n")
        while lines and re.match(r">( |$)", lines[0]):
            command += "\n" + lines.pop(0)[2:]
        status = int(lines.pop()[1:-1]) if lines and re.fullmatch(r"\[\d+\]", lines[-1]) else 0
        yield (command, status, [line for line in lines if not line.startswith("! ")],
               [line[2:] for line in lines if line.startswith("! ")])


def assert_fits(expected, text, command):
    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + r"\n"
                      for line in expected)
    assert re.fullmatch(pattern + r"\n*", text), f"$ {command}\nexpected:\n" + "\n".join(expected) + f"\ngot:\n{text}"


@pytest.mark.parametrize("transcript", cases())
def test_case(sh, transcript):
    assert "$ " in transcript
    for command, status, output, messages in steps(transcript):
        done = sh(command, status=status)
        assert_fits(output, done.stdout, command)
        assert_fits(messages, done.stderr, command)
