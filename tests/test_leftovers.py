"""A kill leaves no file for good, and clearing up harms no other file."""
import fcntl
import json
import os
import signal
import time

import pytest

from fake_site import SAMPLE

TRACE = "strace -o /dev/null"
# As on a system that has no unnamed files, or no /proc by which to name them.
NO_UNNAMED = "-e inject=linkat:error=ENOENT"
RENAMES = "rename,renameat,renameat2"
WRITE = "fi-fmt $ROOT/examples/legal.txt -o out/list.txt"
SYNC = f"fi-sync -q --from {SAMPLE} -o"
DEAD, RELEASED = ".fi-0123456789ab.part", ".fi-0123456789ab.tmp"


@pytest.fixture
def out(sh):
    sh.write("out/list.txt", "1 Pod\n")
    return sh.folder / "out"


def hidden(folder):
    return sorted(name for name in os.listdir(folder) if name.startswith("."))


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2, follow_symlinks=False)


def crowd(folder):
    for number in range(2000):
        os.link(folder / "list.txt", folder / f"the-list-of-player-{number}.txt")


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


@pytest.mark.parametrize("crowded", [False, True], ids=["small", "crowded"])
@pytest.mark.parametrize("call, nth, more", [(RENAMES, 1, ""), ("write", 2, NO_UNNAMED)], ids=["unnamed", "named"])
def test_the_next_write_clears_what_a_kill_left(sh, out, crowded, call, nth, more):
    if crowded:
        crowd(out)
    kill(sh, WRITE, call, nth, more=more)
    assert hidden(out) and sh.read("out/list.txt") == "1 Pod\n"
    sh("fi-draft new out/d.draft --players 2")
    assert not hidden(out)


def test_without_unnamed_files_a_new_file_is_private_and_replaces_none(sh, out):
    new = f"{TRACE} {NO_UNNAMED} fi-draft new out/d.draft --players 2"
    sh(new)
    before = sh.read("out/d.draft")
    assert "exists already" in sh(new, status=2).stderr
    assert sh.read("out/d.draft") == before and (out / "d.draft").stat().st_mode & 0o777 == 0o600 and not hidden(out)


def test_only_dead_writers_files_are_cleared(sh, out):
    live, recent = ".fi-aaaaaaaaaaaa.part", ".fi-bbbbbbbbbbbb.tmp"
    users = [".fi-notes.tmp", ".fi-0123456789ab.tmp~", ".fi-0123456789abc.part", ".fi-writing.part", ".list.txt.swp"]
    for name in [DEAD, RELEASED, live, recent, *users]:
        sh.write(f"out/{name}", "text")
    (out / ".fi-cccccccccccc.tmp").symlink_to("list.txt")
    os.mkfifo(out / ".fi-dddddddddddd.part")
    for name in set(hidden(out)) - {DEAD, recent}:
        age(out / name, 7200)
    kept = [name for name in hidden(out) if name not in (DEAD, RELEASED)]
    with open(out / live) as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        sh(WRITE)
    assert hidden(out) == kept


@pytest.mark.parametrize("call, more", [("linkat", ""), ("fsync", NO_UNNAMED)], ids=["unnamed", "named"])
def test_a_stopped_writer_keeps_its_file(sh, out, call, more):
    stop = f"{more} -e inject={call}:signal=STOP:when=2"
    sh(f"""strace -o trace {stop} sh -c 'echo $$ >&3; exec "$@"' - {WRITE} 3>pid &
           until grep -qs 'stopped by' trace || ! kill -0 $!; do sleep 0.02; done
           fi-fmt $ROOT/examples/legal.txt -o out/other.txt; ls -A out >during; kill -CONT $(cat pid); wait $!""")
    assert ".part" in sh.read("during") and not hidden(out) and sh.read("out/list.txt") == sh.read("out/other.txt")


def test_a_crowded_folder_is_looked_through_only_after_a_pause(sh, out):
    crowd(out)
    age(sh.write(f"out/{RELEASED}", ""), 7200)
    age(out, -3600)  # changed just now, however slow this machine is
    sh(f"strace -y -o trace -e getdents64 {WRITE}")
    assert "/out>" not in sh.read("trace") and hidden(out) == [RELEASED]
    age(out, 60)
    sh(f"strace -y -o trace -e getdents64 {WRITE}")
    assert "/out>" in sh.read("trace") and not hidden(out)


@pytest.mark.parametrize("name, call", [("INT", "mkdir,mkdirat"), ("TERM", "fsync"), ("HUP", "renameat2")])
def test_a_signal_waits_for_a_sync_s_folder(sh, out, name, call):
    sh(f"{SYNC} out/set")
    kill(sh, f"{SYNC} out/set", call, name=name)
    assert not hidden(out) and json.loads(sh("fi-sync --status --json -o out/set").stdout)["cards"]


def test_a_sync_clears_what_any_killed_one_left_in_that_folder(sh, out):
    kill(sh, f"{SYNC} out/first", "fsync")
    assert hidden(out) == [".first.fi-sync-new"]
    for name in ".moved.fi-sync-old", ".done.fi-sync-old", "done", ".a.fi-sync-pictures", ".b.fi-sync-pictures":
        sh.write(f"out/{name}/file", name)
    age(out / ".a.fi-sync-pictures", 31 * 24 * 3600)
    sh(f"{SYNC} out/second")
    assert hidden(out) == [".b.fi-sync-pictures"]
    assert sh.read("out/moved/file") == ".moved.fi-sync-old" and sh.read("out/done/file") == "done"
