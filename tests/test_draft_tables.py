"""fi-draft at real tables: turns, a result for each table, every seat's list, and the file's version."""
import json
import shlex
import shutil

import pytest

from drafts import Draft, counter, resealed
from harness import FIXTURES, ROOT, check_schema

MODES = ["open", "packet", "booster"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("bots", [0, 1])
def test_a_repeated_pick_takes_no_second_card(sh, mode, bots):
    draft = Draft(sh, f"--players Ann,Bo --bots {bots} --mode {mode} --seed 1")
    view = draft.show()
    card, other = (f"--turn {view['turn']} {shlex.quote(choice['name'])}" for choice in view["choices"][:2])
    assert draft.change("pick", card)["events"][0]["seat"] == 1
    after = draft.bytes()
    assert draft.change("pick", card)["events"] == []
    for options, why in ((other, "another answer"), (f"--turn {view['turn']} --auto", "another answer"),
                         ("--turn 99 --auto", "has not come yet"), (f"--seat Bo {card}", "another seat's")):
        assert why in draft.run("pick", options, status=1).stderr
    assert draft.bytes() == after


@pytest.mark.parametrize("mode", MODES)
def test_an_undo_ends_the_turns_that_it_changes(sh, mode):
    draft = Draft(sh, f"--players Ann,Bo --bots 1 --mode {mode} --seed 1")
    first = draft.show()
    draft.run("pick", f"--turn {first['turn']} --auto")
    second = draft.show()
    draft.run("undo")
    for view in (first, second):
        assert "ended by an undo" in draft.run("pick", f"--turn {view['turn']} --auto", status=1).stderr
    again = draft.show()
    assert again["choices"] == first["choices"]
    assert draft.change("pick", f"--turn {again['turn']} --auto")["seats"][0]["picks"] == 1


def test_an_undo_ends_the_turn_of_a_seat_that_loses_its_packet_and_no_other(sh):
    draft = Draft(sh, "--players Ann,Bo,Cy --mode booster")
    for seat in ("Ann", "Bo"):
        draft.run("pick", f"--seat {seat} --auto")
    anns, cys = (draft.show(f"--seat {seat}")["turn"] for seat in ("Ann", "Cy"))
    draft.run("undo", "--seat Bo")
    draft.run("pick", "--seat Bo --auto")
    draft.run("pick", f"--turn {anns} --auto", status=1)
    draft.run("pick", f"--turn {cys} --auto")


def test_the_last_pick_can_be_repeated_after_the_end(sh):
    draft = Draft(sh, "--players Ann,Bo --bots 1 --mode booster --seed 1")
    draft.run("play", stdin="auto\n" * 44)
    turn = draft.show()["turn"]
    assert [draft.change("pick", f"--turn {turn} --auto")["state"] for _ in range(2)] == ["done"] * 2
    assert draft.show("--seat Ann")["turn"] is None


def swap_one(sh, draft, seat, status=0):
    draft.run("export", f"--seat {seat} --build -o list.txt")
    pile, pool = draft.cards(f"--seat {seat}"), draft.cards("--rest")
    gone = {card["name"] for event in draft.log() for card in event.get("out", []) + event.get("in", [])}
    arsenal = json.loads(draft.run("export", f"--seat {seat} --build --json").stdout)["cards"]
    out = next(name for name in counter(arsenal) if name not in gone)
    taken = next(name for name in pool if name not in pile and name not in gone)
    return sh(f"fi-swap --draft d.draft --seat {seat} -i list.txt --out {shlex.quote(out)} --in {shlex.quote(taken)}",
              status=status)


def swaps_left(draft):
    return [seat["swaps_left"] for seat in draft.verify()["seats"]]


@pytest.mark.parametrize("mode", MODES)
def test_a_table_s_result_leaves_the_other_tables_alone(sh, mode):
    draft = Draft(sh, f"--players Ann,Bo,Cy,Di --bots 4 --mode {mode} --seed 1")
    assert draft.change("result", "--winner Ann --loser Bo")["events"] == \
        [{"event": "result", "winners": [1], "table": [1, 2]}]
    assert "Di's table has no result yet" in swap_one(sh, draft, "Di", status=1).stderr
    swap_one(sh, draft, "Bo")
    draft.run("result", "--winner Cy --loser Di")
    assert swaps_left(draft) == [0, 9, 0, 10]
    assert "Ann did not lose game 1" in swap_one(sh, draft, "Ann", status=1).stderr
    swap_one(sh, draft, "Bo")
    draft.run("undo")
    assert swaps_left(draft) == [0, 8, 0, 0]
    assert "so it stands" in draft.run("undo", status=1).stderr
    draft.run("result", "--winner Di --loser Cy")
    draft.run("result", "--draw --seat Ann --seat Bo")
    assert swaps_left(draft) == [0, 0, 10, 0]
    draft.run("undo")
    assert swaps_left(draft) == [0, 8, 10, 0]
    draft.run("result", "--winner Cy")
    assert swaps_left(draft) == [10, 10, 0, 10]
    check_schema(json.loads(draft.bytes()), "draft")
    draft.assert_whole()


def test_tables_that_end_at_once_all_count(sh):
    draft = Draft(sh, "--players 12 --bots 12 --mode booster")
    sh("for i in 1 3 5 7 9 11; do fi-draft result d.draft --winner $i --loser $((i + 1)) & done; wait")
    assert swaps_left(draft) == [0, 10] * 6


@pytest.mark.parametrize("table, status, complaint", [
    ([2, 3], 1, "is not at this table"), ([2, 1], 1, "each seat of the table once"), ([], 2, "at least one seat"),
])
def test_a_forged_table_is_caught(sh, table, status, complaint):
    draft = Draft(sh, "--players 3 --bots 3")
    file = json.loads(draft.bytes())
    file["log"].append({"event": "result", "winners": [1], "table": table})
    sh.write("d.draft", json.dumps(resealed(file), indent=1))
    done = draft.run("verify", status=status)
    assert complaint in done.stdout + done.stderr


@pytest.mark.parametrize("build", ["", "--build"])
def test_every_seat_is_exported_as_it_is_alone(sh, build):
    draft = Draft(sh, "--players 'Ann Lee,../Bo,Zoé' --bots 3 --mode booster")
    alone = [draft.run("export", f"--seat {seat} {build}").stdout for seat in (1, 2, 3)]
    assert draft.run("export", f"--seats {build}").stdout == "---\n".join(alone)
    lines = draft.run("export", f"--seats {build} --json").stdout.splitlines()
    assert [json.loads(line)["player"] for line in lines] == ["Ann Lee", "../Bo", "Zoé"]
    draft.run("export", f"--split out {build}")
    assert [path.read_text() for path in sorted((sh.folder / "out").iterdir())] == alone
    sh.write("out/bo.txt", "mine")
    assert "left as it is" in draft.run("export", f"--split out {build}", status=2).stderr
    assert (sh.folder / "out/bo.txt").read_text() == "mine"
    draft.run("export", f"--split out --force {build}")
    assert (sh.folder / "out/bo.txt").read_text() == alone[1]


def test_some_of_the_arsenals_never_pass_for_all(sh):
    draft = Draft(sh, "--players Ann,Bo --bots 1 --seed 1")
    draft.run("play", stdin="auto\n" * 29)
    draft.run("replace", "--seat Bo --person")
    draft.run("pick", "--auto")
    done = draft.run("export", "--seats --build", status=1)
    assert "Ann" in done.stdout and "Bo's pile makes no legal arsenal" in done.stderr
    draft.run("export", "--seats --build -o all.txt", status=1)
    assert not (sh.folder / "all.txt").exists()


def version(draft):
    return json.loads(draft.bytes())["version"]


@pytest.mark.parametrize("lay_out", [
    lambda text: text,
    lambda text: json.dumps(json.loads(text), indent=3),
    lambda text: text.replace('"version":1,\n', "").replace('\n"log":', '\n"version" : 1 ,\n"log":'),
])
def test_a_released_file_is_version_1_until_it_is_changed(sh, lay_out):
    sh.write("d.draft", lay_out((FIXTURES / "stored/1.0/in-progress.draft").read_text()))
    draft = Draft(sh)
    commitment = draft.status()["commitment"]
    assert version(draft) == 1
    draft.run("pick", f"--turn {draft.show()['turn']} --auto")
    assert version(draft) == 3
    draft.finish()
    draft.run("result", "--winner 1")
    draft.run("result", "--winner 1 --loser 2")
    draft.run("undo")
    assert version(draft) == 3 and draft.verify(f"--commitment {commitment}")["games"] == 1


def test_a_new_file_says_the_newest_version(sh):
    assert version(Draft(sh, "--players 2")) == 3
    sh.write("mine/game.yaml", "factions: [{id: sun, name: Sun, letter: S}]\ntypes: [{id: plant, name: Plant}]\n")
    sh.write("mine/set.yaml", "name: garden\ngame: garden\ncomplete: true\ncards:\n" + "".join(
        f"- {{name: Herb {i}, faction: sun, type: plant, cost: S}}\n" for i in range(30)))
    sh.write("plot.yaml", "game: garden\nsize: {min: 10}\ndraft: {cards_per_player: 15, packet: 5}\n")
    drafts = [Draft(sh, f"--players 2 --mode {mode} --cards ./mine -f plot.yaml", mode) for mode in MODES]
    assert list(map(version, drafts)) == [3, 3, 3]


def test_the_fuzzer_starts_from_a_sound_booster_draft(sh):
    shutil.copy(ROOT / "tests/fuzz/corpus/draft/tables.draft", sh.folder / "d.draft")
    assert [Draft(sh).verify()[key] for key in ("mode", "games", "undos")] == ["booster", 2, 1]


def test_a_seat_cannot_undo_another_tables_result(sh):
    sh("fi-draft new t.draft --cards practice --players A,B,C,D --bots 4 --seed 1")
    sh("fi-draft result t.draft --winner A --loser B; fi-draft result t.draft --winner C --loser D")
    assert "another table" in sh("fi-draft undo t.draft --seat A", status=1).stderr
    assert "same way" in sh("fi-draft result t.draft --winner C --loser D").stderr
    sh("fi-draft undo t.draft --seat C")
