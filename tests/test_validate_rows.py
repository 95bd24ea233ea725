"""The columns of fi-validate's rows. The players are made up."""
import select
import subprocess

from harness import ROOT

CHECK = "fi-validate --cards practice"
CARDS = "".join(line for line in (ROOT / "examples" / "practice.txt").read_text().splitlines(True) if line[0].isdigit())
LONG = "Marie-Éléonore de la Ceinture"


def entry(player):
    return f"Player: {player}\n{CARDS}"


def aligned_rows(text):
    heading, *lines = text.split("\n\n")[0].splitlines()
    rows = [line for line in lines if not line.startswith(" ")]
    assert {row.index(" prepared ") + 1 for row in rows} == {heading.index("FORMAT")}
    return rows


def test_long_names_widen_their_columns(sh):
    name = "z" * 70 + ".txt"
    sh.write("a.txt", entry("Ann"))
    sh.write("b.txt", entry("Bo") + "1 No Such Card\n")
    sh.write(name, entry(LONG))
    text = sh(f"{CHECK} a.txt b.txt {name}", status=1).stdout
    assert aligned_rows(text)[2].startswith(f"{name}  {LONG}  prepared")
    assert text.splitlines()[3].startswith("    b.txt:")


def test_names_after_the_look_ahead_are_shortened(sh):
    sh.write("all.txt", "---\n".join(entry(f"P{i}") for i in range(1200)))
    sh.write("é" * 70 + "-last.txt", entry(LONG))
    rows = aligned_rows(sh(f"{CHECK} all.txt *-last.txt").stdout)
    assert len(rows) == 1201 and all(row.startswith("all.txt") for row in rows[:-1])
    assert rows[-1].startswith("…éé") and "-last.txt Marie-Éléonor… prepared" in rows[-1]


def test_no_row_is_held_while_a_pipe_is_waited_for(sh):
    lines = []
    with subprocess.Popen(CHECK.split(), env=sh.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        for player, count in ("Ann", 2), (LONG, 1):
            run.stdin.write(f"{entry(player)}---\n".encode())
            for _ in range(count):
                assert select.select([run.stdout], [], [], 120)[0]
                lines.append(run.stdout.readline().decode())
        run.communicate()
    assert len(aligned_rows("".join(lines))) == 2
