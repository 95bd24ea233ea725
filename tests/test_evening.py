"""Whole events through the real commands: a drafted evening, and an Invaders match."""
import json
import shutil
from collections import Counter

import pytest

from harness import BUILD, ROOT


def cards(sh, command):
    """Every card of the list that a command writes."""
    written = json.loads(sh(f"{command} | fi-fmt --json").stdout)
    return Counter(card["name"] for card in written["cards"] + written["reserves"] for _ in range(card["count"]))


def last_line(done):
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.skipif(not (BUILD / "bin" / "fi-print").exists(), reason="fi-print was left out of the build")
def test_a_drafted_evening(sh):
    sh.env["FI_CARDS"] = "practice"
    sh("fi-draft new friday.json --players Ann,Bo --seed friday")
    sh('while [ "$(fi-draft status friday.json --json | jq -r .state)" = picking ]; do '
       'for pick in 1 2 3 4 5 6 7 8 9 10; do fi-draft pick friday.json --auto || break; done; done')
    sh("fi-draft export friday.json --all -o pool.txt")
    for name in ("Ann", "Bo"):
        sh(f"fi-draft export friday.json --seat {name} -o {name}-pile.txt")
        sh(f"fi-build -f architect --pool {name}-pile.txt --seed {name} -o {name}.txt")
    table = "fi-validate -f architect --table --pool pool.txt Ann.txt Bo.txt --json"
    assert last_line(sh(table))["table"]["verdict"] == "legal"
    assert "Pages:" in sh("fi-print Ann.txt Bo.txt -o cards.pdf && pdfinfo cards.pdf").stdout

    rest = cards(sh, "fi-draft export friday.json --rest")
    leaving = json.loads(sh("fi-fmt --json Bo.txt").stdout)["cards"][0]["name"]
    entering = min(set(rest) - set(cards(sh, "cat Ann-pile.txt Bo-pile.txt | grep '^[0-9]'")))
    sh.env.update(OUT=leaving, IN=entering)
    swap = 'fi-swap --draft friday.json --seat Bo Bo.txt --out "1x $OUT" --in "1x $IN" --in-place'
    assert "[not-defeated]" in sh(swap, status=1).stderr
    sh("fi-draft result friday.json --winner Ann; cp Bo.txt Bo-1.txt; fi-draft export friday.json --rest -o rest.txt")
    assert "[not-defeated]" in sh(swap.replace("Bo", "Ann"), status=1).stderr
    sh(swap)

    assert cards(sh, "fi-draft export friday.json --rest") == rest - Counter([entering]) + Counter([leaving])
    assert cards(sh, "cat Bo.txt") == cards(sh, "cat Bo-1.txt") - Counter([leaving]) + Counter([entering])
    assert last_line(sh(table))["table"]["verdict"] == "legal"
    sh("fi-swap --check -f architect Bo-1.txt Bo.txt --collection rest.txt")
    assert entering in sh("fi-draft export friday.json --log").stdout.splitlines()[-1]
    sh("fi-draft verify friday.json")


def test_a_three_game_invaders_match(sh):
    for side in ("mankind", "invader"):
        shutil.copy(ROOT / "examples" / f"{side}.txt", sh.folder)
    between_games = [
        (4, "lost", "--out '4 Example Militia' --in '4 Example Saboteurs'",
         "won", "--out '3 Alien Legionnaires' --out 'Example Walker' --in '4 Example Siege Beast'"),
        (3, "won", "--out '3 New York' --in '2 Example Militia' --in 'Example Night Raid'",
         "lost", "--out '3 Example Siege Beast' --in '3 Alien Legionnaires'"),
    ]
    sh("cp mankind.txt m1.txt; cp invader.txt i1.txt")
    for game, (limit, mankind_result, mankind, invader_result, invader) in enumerate(between_games, 2):
        sh(f"fi-swap -i mankind.txt --limit {limit + 1} {mankind}", status=1)
        sh(f"fi-swap -i mankind.txt --limit {limit} --result {mankind_result} {mankind}; cp mankind.txt m{game}.txt")
        sh(f"fi-swap -i invader.txt --limit {limit} --result {invader_result} {invader}; cp invader.txt i{game}.txt")
    for game in (1, 2, 3):
        table = last_line(sh(f"fi-validate --table m{game}.txt i{game}.txt --json"))["table"]
        assert (table["verdict"], table["plot_marker"]) == ("legal", 10)
    assert cards(sh, "cat m3.txt") == cards(sh, "cat m1.txt") and "1 Example Captain" in sh.read("m3.txt")

    audit = "fi-swap --check --table --json m1.txt i1.txt m2.txt i2.txt"
    lines = sh.json_lines(f"{audit} i3.txt m3.txt --limit 4 --limit 3 --result lost --result won", "swap")
    assert [line.get("swapped") or line["table"]["verdict"] for line in lines] == [4, 4, "legal", 3, 3, "legal"]
    assert not any(line.get("findings") or line.get("table", {}).get("findings") for line in lines)
    sh(f"{audit} m3.txt i3.txt --limit 4", status=1)
    assert [finding["code"] for finding in last_line(sh(f"{audit} m3.txt i2.txt", status=1))["table"]["findings"]] == [
        "uneven-swap"]
    sh("fi-swap --reset mankind.txt && cmp mankind.txt m1.txt")
