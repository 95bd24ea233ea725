"""A kill leaves the old file whole."""
import json
import os
import signal

import pytest

from fake_site import SAMPLE

TRACE = "strace -o /dev/null"
# As on a system that has no unnamed files, or no /proc by which to name them.
NO_UNNAMED = "-e inject=linkat:error=ENOENT"
RENAMES = "rename,renameat,renameat2"
WRITE = "fi-fmt $ROOT/examples/legal.txt -o out/list.txt"
SYNC = f"fi-sync -q --from {SAMPLE} -o"


@pytest.fixture
def out(sh):
    sh.write("out/list.txt", "1 Pod\n")
    return sh.folder / "out"


def hidden(folder):
    return sorted(name for name in os.listdir(folder) if name.startswith("."))


def kill(sh, command, call, nth=1, name="KILL", more=""):
    status = 128 + signal.Signals[f"SIG{name}"]
    sh(f"{TRACE} {more} -e inject={call}:signal={name}:when={nth} {command}; exit $?", status)


@pytest.mark.parametrize("command", [
    WRITE, "fi-draft new out/d.draft --players 2", "fi-print --reminders -o out/cards.pdf",
    "fi-import $ROOT/examples/legal.txt -o out/list.txt"], ids=lambda command: command.split()[0])
def test_a_kill_while_the_file_is_filled_leaves_nothing(sh, out, command):
    kill(sh, command, "fsync")
    assert os.listdir(out) == ["list.txt"] and sh.read("out/list.txt") == "1 Pod\n"


@pytest.mark.parametrize("name", ["INT", "TERM", "HUP"])
@pytest.mark.parametrize("call, nth, more", [("linkat", 2, ""), ("fsync", 2, NO_UNNAMED)], ids=["unnamed", "named"])
def test_a_signal_waits_while_the_file_has_a_hidden_name(sh, out, name, call, nth, more):
    kill(sh, WRITE, call, nth, name, more)
    assert os.listdir(out) == ["list.txt"] and sh.read("out/list.txt") == sh("fi-fmt $ROOT/examples/legal.txt").stdout


@pytest.mark.parametrize("call, nth, more", [(RENAMES, 1, ""), ("write", 2, NO_UNNAMED)], ids=["unnamed", "named"])
def test_a_kill_before_the_rename_leaves_the_old_file_and_hinders_no_write(sh, out, call, nth, more):
    kill(sh, WRITE, call, nth, more=more)
    assert [name[-5:] for name in hidden(out)] == [".part"] and sh.read("out/list.txt") == "1 Pod\n"
    sh(f"{WRITE} && fi-fmt $ROOT/examples/legal.txt | cmp - out/list.txt")


def test_without_unnamed_files_a_new_file_is_private_and_replaces_none(sh, out):
    new = f"{TRACE} {NO_UNNAMED} fi-draft new out/d.draft --players 2"
    sh(new)
    before = sh.read("out/d.draft")
    assert "exists already" in sh(new, status=2).stderr
    assert sh.read("out/d.draft") == before and (out / "d.draft").stat().st_mode & 0o777 == 0o600 and not hidden(out)


@pytest.mark.parametrize("name, call", [("INT", "mkdir,mkdirat"), ("TERM", "fsync"), ("HUP", "renameat2")])
def test_a_signal_waits_for_a_sync_s_folder(sh, out, name, call):
    sh(f"{SYNC} out/set")
    kill(sh, f"{SYNC} out/set", call, name=name)
    assert not hidden(out) and json.loads(sh("fi-sync --status --json -o out/set").stdout)["cards"]
