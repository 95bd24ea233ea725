"""--in-place, --undo and --reset: nothing is lost, whatever happens between the writes."""
import json
import shutil

import pytest

from harness import FIXTURES, check_schema

SWAP = "fi-swap --cards practice a.txt"
FIRST = f"{SWAP} -i --out Drone --in 'Hook Foundry'"
SECOND = f"{SWAP} -i --out 'Belt Skiff' --in 'Hook Corvette'"
HISTORY = ".a.txt.swaps.json"


def contents(sh):
    return (sh.folder / "a.txt").read_bytes()


def play(sh, *commands, sample="reserves.txt"):
    """The list's bytes at the start and after each command."""
    versions = [sh.write("a.txt", (FIXTURES / "lists" / sample).read_bytes()).read_bytes()]
    for command in commands:
        sh(command)
        versions.append(contents(sh))
    return versions


def unwind(sh):
    """The list's bytes now and after each undo that there is."""
    versions = [contents(sh)]
    while (done := sh(f"{SWAP} --undo", status=None)).returncode == 0:
        versions.append(contents(sh))
    assert "no swap with --in-place to take back" in done.stderr
    return versions


@pytest.mark.parametrize("sample", ["reserves.txt", "notepad-utf16.txt", "notepad-bom-crlf.txt", "windows-1252.txt",
                                    "arsenal.json", "count-first.csv"])
def test_undo_gives_back_every_byte(sh, sample):
    versions = play(sh, FIRST, SECOND, sample=sample)
    check_schema(json.loads(sh.read(HISTORY)), "history")
    assert len(set(versions)) == 3 and unwind(sh) == versions[::-1]
    assert [path.name for path in sh.folder.iterdir()] == ["a.txt"]


def test_reset_gives_the_registered_list_and_can_be_undone(sh):
    registered, first, second = play(sh, FIRST, SECOND)
    reply = sh.json(f"{SWAP} --reset --json", "swap")
    assert [card["name"] for card in reply["in"]] == ["Belt Skiff", "Drone"]
    sh(f"{SWAP} --reset", status=1)
    assert unwind(sh) == [registered, second, first, registered]


@pytest.mark.parametrize("back", ["--reset", "--undo"])
def test_an_edit_before_the_next_match_is_registered(sh, back):
    versions = play(sh, FIRST, f"{SWAP} {back}", "echo '# for Sunday' >> a.txt", SECOND, FIRST, f"{SWAP} --reset")
    assert versions[-1] == versions[3]


@pytest.mark.parametrize("back", ["--undo", "--reset"])
def test_an_edit_by_hand_is_not_overwritten(sh, back):
    registered, _, edited = play(sh, FIRST, "echo '# mine' >> a.txt")
    assert "was edited since" in sh(f"{SWAP} {back}", status=1).stderr
    sh(f"{SWAP} {back} -o old.txt")
    assert (contents(sh), sh.read("old.txt").encode()) == (edited, registered)
    sh(f"{SWAP} {back} --force")
    assert contents(sh) == registered
    if back == "--reset":
        sh(f"{SWAP} --undo")
        assert contents(sh) == edited


def test_a_swap_after_an_edit_keeps_the_edit(sh):
    *_, edited = play(sh, FIRST, "echo '# mine' >> a.txt")
    assert HISTORY in sh(SECOND).stderr
    sh(f"{SWAP} --undo")
    sh(f"{SWAP} --undo", status=1)
    assert contents(sh) == edited


def test_a_swap_of_nothing_leaves_no_trace(sh):
    before, after = play(sh, f"{SWAP} -i --out Drone --in Drone")
    assert before == after and not (sh.folder / HISTORY).exists()


def test_the_history_is_as_private_as_the_list_and_follows_links(sh):
    registered, *_ = play(sh, "chmod 600 a.txt; mkdir d; ln -s ../a.txt d/a.txt", f"cd d; {FIRST}")
    assert (sh.folder / HISTORY).stat().st_mode & 0o777 == 0o600
    assert unwind(sh)[-1] == registered and (sh.folder / "d" / "a.txt").is_symlink()


def test_a_swap_keeps_the_other_keys_of_a_list(sh):
    data = json.loads((FIXTURES / "lists" / "arsenal.json").read_text())
    before = sh.write("a.txt", json.dumps({**data, "notes": "mine"})).read_bytes()
    sh(FIRST)
    assert contents(sh) != before and json.loads(contents(sh))["notes"] == "mine"


@pytest.mark.parametrize("text, message", [
    ('{"version": 2, "new": 1}', "this file is version 2"),
    ('{"version": 1, "steps": [{"kind"', "not valid JSON"),
    ('{"steps": []}', 'needs "version"'),
    ('{"version": 1, "steps": [{"kind": "swap", "before": ""}]}', "a step needs"),
    ('{"version": 1, "steps": [{"kind": "swap", "before_base64": "?"}]}', "not base64"),
])
def test_a_damaged_or_newer_history_is_left_alone(sh, text, message):
    (before,) = play(sh)
    sh.write(HISTORY, text)
    for command in (FIRST, f"{SWAP} --undo --force"):
        assert message in sh(command, status=2).stderr
    assert (contents(sh), sh.read(HISTORY)) == (before, text)


def test_a_history_over_the_limit_is_refused(sh):
    play(sh, f"truncate -s 33M {HISTORY}")
    assert "limit of 32 MiB" in sh(FIRST, status=2).stderr


@pytest.mark.parametrize("fault", ["signal=KILL", "error=ENOSPC"])
@pytest.mark.parametrize("call", ["fsync", "rename,renameat,renameat2"])
@pytest.mark.parametrize("command", [FIRST, f"{SWAP} --undo", f"{SWAP} --reset"], ids=["swap", "undo", "reset"])
def test_an_interruption_at_any_write_loses_nothing(sh, command, call, fault):
    *earlier, wanted = play(sh, SECOND, f"{SECOND}; cp {HISTORY} saved", command)
    outcomes = set()
    for moment in range(1, 5 if call == "fsync" else 4):
        sh.write("a.txt", earlier[-1])
        sh.write(HISTORY, sh.read("saved"))
        done = sh(f"strace -o /dev/null -e inject={call}:{fault}:when={moment} {command}; exit $?", status=None)
        took_effect = contents(sh) == wanted
        outcomes.add(took_effect)
        assert done.returncode in (137, 0 if took_effect else 2), done.stderr
        expected = earlier if not took_effect else earlier[:-1] if "undo" in command else earlier + [wanted]
        assert unwind(sh) == expected[::-1]
    assert outcomes == {True, False}


def test_a_file_size_limit_changes_nothing(sh):
    (before,) = play(sh)
    assert "Nothing was changed" in sh(f"(ulimit -f 0; {FIRST}) 2>&1 | cat", status=2).stdout
    assert unwind(sh) == [before]
    sh(f"{SWAP} --out Drone --in 'Hook Foundry' > /dev/full", status=2)


def test_swaps_at_the_same_time_all_count(sh):
    (registered,) = play(sh, sample="clean.txt")
    pairs = zip(["Drone", "Belt Skiff", "Belt Gambit", "Cinder Feint", "Cinder Spire", "Cinder Gambit"],
                ["Lancer", "Decree", "Raider", "Snare", "Spire", "Veil"])
    sh(" ".join(f"{SWAP} -i --out '{old}' --in 'Charter {new}' &" for old, new in pairs) + " wait")
    versions = unwind(sh)
    assert [version.count(b"Charter") for version in versions] == [6, 5, 4, 3, 2, 1, 0]
    assert versions[-1] == registered


def test_the_history_of_version_1_0_opens_whole(sh):
    stored = FIXTURES / "stored" / "1.0" / "swap"
    shutil.copy(stored / "arsenal.txt", sh.folder / "a.txt")
    shutil.copy(stored / "history.json", sh.folder / HISTORY)
    versions = unwind(sh)
    assert [version.count(b"Hook") for version in versions] == [1, 0, 2, 1, 0]
    assert versions[-1] == versions[1] == (FIXTURES / "lists" / "windows-1252.txt").read_bytes()
