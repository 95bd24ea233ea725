"""fi-draft: tampering, kills, full disks and many commands at once."""
import json
import shutil

import pytest

from drafts import Draft, resealed
from harness import FIXTURES, check_schema


@pytest.fixture
def played(sh):
    """A finished packet draft with one result, parsed."""
    draft = Draft(sh, "--players Ann,Bo --bots 2 --mode packet --seed 1")
    draft.run("result", "--winner Ann")
    return json.loads(draft.bytes())


def problems(sh, file, options=""):
    sh.write("d.draft", json.dumps(file, indent=1))
    return "\n".join(Draft(sh).verify(options, status=1)["problems"])


def test_the_hashes_are_as_the_manual_says_whatever_the_layout(sh, played):
    assert resealed(played) == played
    sh.write("d.draft", "\ufeff" + json.dumps(played, indent=2).replace("\n", "\r\n"))
    draft = Draft(sh)
    draft.run("result", "--draw")
    assert draft.verify(f"--commitment {played['commitment'].upper()}")["games"] == 2


@pytest.mark.parametrize("edit", [
    lambda setup: setup.update(seed="2"),
    lambda setup: setup.update(salt="00"),
    lambda setup: setup["pool"][0].update(count=9),
    lambda setup: setup["pool"][0].update(name="No Such Card"),
    lambda setup: setup["set"]["cards"].pop(),
    lambda setup: setup["players"].reverse(),
])
def test_an_edited_setup_fails_its_commitment(sh, played, edit):
    edit(played["setup"])
    assert "not those of the commitment" in problems(sh, played)
    assert "has been altered" in Draft(sh).run("status", status=2).stderr


def test_an_edited_card_text_fails_too(sh, played):
    sh("sed -i '/^.texts.:/s/a/b/' d.draft")
    assert "texts are not those" in Draft(sh).verify(status=1)["problems"][0]
    played["texts"][0]["text"] = "Win the game."
    assert "texts are not those" in problems(sh, played)
    assert "texts are not those" in Draft(sh).run("show", "text:win", status=2).stderr


def test_a_forged_commitment_is_not_the_noted_one(sh, played):
    played["setup"]["salt"] = "00"
    assert "not the one that you gave" in problems(sh, resealed(played), f"--commitment {played['commitment']}")


def test_legal_picks_that_were_edited_break_their_seal(sh, played):
    first, second = played["log"][:2]
    first["card"], second["card"] = second["card"], first["card"]
    assert "action 1 is not as it was recorded" in problems(sh, played)


def swap(file, seat, out=1, taken=None):
    picks = [event["card"] for event in file["log"] if event.get("seat") == seat and "card" in event]
    held = {event.get("card") for event in file["log"]}
    left = next(card["name"] for card in file["setup"]["pool"] if card["name"] not in held)
    return {"event": "swap", "seat": seat, "out": [{"name": picks[0], "count": out}],
            "in": [{"name": taken or left, "count": 1}], "arsenal": ""}


@pytest.mark.parametrize("forge, complaint", [
    (lambda file, log: log[0].update(card=log[25]["card"]), "is not on offer"),
    (lambda file, log: log[0].update(card="No Such Card"), "is not on offer"),
    (lambda file, log: log[0].update(seat=2), "it is Ann's turn"),
    (lambda file, log: log[0].update(by="person"), "is played by a bot"),
    (lambda file, log: log.insert(2, {"event": "end"}), "ends too soon"),
    (lambda file, log: log.insert(-2, log[0]), "was over by now"),
    (lambda file, log: log.append(log[0]), "the draft is over"),
    (lambda file, log: log.append({"event": "end"}), "ends once"),
    (lambda file, log: log.append({"event": "undo", "seat": 1, "picks": 2}), "does not take back the latest"),
    (lambda file, log: log.insert(0, log[-1]), "is not over"),
    (lambda file, log: file.update(log=log[:5]), "its end is missing"),
    (lambda file, log: log.append(swap(file, 1)), "Ann did not lose"),
    (lambda file, log: log.append(swap(file, 2, out=2)), "2 out and 1 in"),
    (lambda file, log: log.append(swap(file, 2, taken="No Such Card")), "the rest of the pool has 0"),
])
def test_a_forger_who_mends_the_hashes_is_caught_by_the_rules(sh, played, forge, complaint):
    forge(played, played["log"])
    assert complaint in problems(sh, resealed(played))


def test_the_log_and_verify_cover_swaps(sh, played):
    trade = swap(played, 2)
    played["log"].append(trade)
    sh.write("d.draft", json.dumps(check_schema(resealed(played), "draft")))
    draft = Draft(sh)
    audit = draft.verify()
    assert (audit["swaps"], [seat["swaps_left"] for seat in audit["seats"]]) == (1, [0, 9])
    assert draft.log()[-1] == trade
    told = draft.run("export", "--log").stdout
    assert f"Bo swaps 1 {trade['out'][0]['name']} for 1 {trade['in'][0]['name']}." in told
    assert trade["in"][0]["name"] in draft.cards("--seat Bo")
    assert "so it stands" in draft.run("undo", status=1).stderr
    draft.assert_whole()


@pytest.mark.parametrize("edit, complaint", [
    (lambda file: file.update(version=4), "version 4"),
    (lambda file: file.update(setup=file.pop("setup")), '"log" must come last'),
    (lambda file: file["log"][3].update(seat=3), '"seat" must be a whole number from 1 to 2'),
    (lambda file: file["log"][3].pop("card"), '"card" is missing'),
    (lambda file: file["setup"].update(players=[{}] * 257), "limit of 256"),
    (lambda file: file["setup"].update(pool=[]), "the pool is empty"),
    (lambda file: [card.update(count=9999) for card in file["setup"]["pool"]], "limit of 100,000"),
])
def test_what_is_no_draft_is_trouble(sh, played, edit, complaint):
    edit(played)
    sh.write("d.draft", json.dumps(resealed(played), indent=1))
    assert complaint in Draft(sh).run("verify", status=2).stderr


@pytest.mark.parametrize("mode", ["packet", "booster"])
def test_many_picks_at_once_all_count(sh, mode):
    draft = Draft(sh, f"--players 4 --mode {mode}")
    replies = sh("for i in $(seq 24); do fi-draft pick d.draft --auto --json >$i.json & done; wait; cat *.json")
    assert sorted(json.loads(line)["picks"] for line in replies.stdout.splitlines()) == list(range(1, 25))
    draft.finish()
    draft.assert_whole()


def test_one_of_many_picks_for_a_seat_counts(sh):
    draft = Draft(sh, "--players Ann,Bo --shared")
    statuses = sh("for i in $(seq 10); do (fi-draft pick d.draft --seat Ann --auto >&2; echo $?) & done; wait")
    assert sorted(statuses.stdout.split()) == ["0"] + ["1"] * 9
    assert draft.verify()["picks"] == 1


needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
# LeakSanitizer cannot run under a tracer; the other sanitizers can.
TRACE = "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 strace -o /dev/null"
at_each_step = pytest.mark.parametrize("call, nth, kept", [
    ("flock", 1, False), ("write", 1, False), ("fsync", 1, False), ("rename,renameat,renameat2", 1, False),
    ("fsync", 2, True), ("write", 2, True)])


@needs_strace
@at_each_step
def test_a_kill_at_each_step_leaves_the_draft_before_or_after(sh, call, nth, kept):
    draft = Draft(sh, "--players 3 --bots 2")
    done = sh(f"{TRACE} -e inject={call}:signal=KILL:when={nth} fi-draft pick d.draft --auto; exit $?", 137)
    assert done.stdout == ""
    assert draft.verify()["picks"] == 3 * kept
    assert draft.change("pick", "--auto")["picks"] == 3 * kept + 3
    draft.assert_whole()


@needs_strace
@at_each_step
def test_a_booster_pick_that_is_sent_again_after_a_kill_counts_once(sh, call, nth, kept):
    draft = Draft(sh, "--players 3 --bots 2 --mode booster")
    pick = f"--turn {draft.show()['turn']} --auto"
    sh(f"{TRACE} -e inject={call}:signal=KILL:when={nth} fi-draft pick d.draft {pick}; exit $?", 137)
    assert draft.verify()["seats"][0]["picks"] == kept
    assert draft.change("pick", pick)["seats"][0]["picks"] == 1
    draft.finish()
    draft.assert_whole()


@needs_strace
@at_each_step
def test_a_kill_leaves_a_table_s_result_and_the_version_together(sh, call, nth, kept):
    shutil.copy(FIXTURES / "stored/1.0/swapped.draft", sh.folder / "d.draft")
    sh(f"{TRACE} -e inject={call}:signal=KILL:when={nth} fi-draft result d.draft --winner 1 --loser 2; exit $?", 137)
    assert (Draft(sh).verify()["games"], json.loads(Draft(sh).bytes())["version"]) == ((2, 3) if kept else (1, 1))


@pytest.mark.parametrize("mode", ["open", "booster"])
@pytest.mark.parametrize("failing", [
    "ulimit -f 4;",
    pytest.param(f"{TRACE} -e inject=write:error=ENOSPC:when=1", marks=needs_strace),
    pytest.param(f"{TRACE} -e inject=fsync:error=EIO:when=1", marks=needs_strace),
])
def test_a_full_disk_acknowledges_nothing_and_changes_nothing(sh, failing, mode):
    draft = Draft(sh, f"--players 2 --mode {mode}")
    before = draft.bytes()
    for command in ("pick d.draft --auto", "new other.draft --players 2"):
        done = sh(f"{failing} fi-draft {command}", status=2)
        assert done.stdout == "" and "cannot write it" in done.stderr
    assert draft.bytes() == before
    assert [path.name for path in sh.folder.iterdir()] == ["d.draft"]
