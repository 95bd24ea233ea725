"""Completion, through the shells themselves."""
import os
import pty
import select

import pytest

from harness import ROOT

CASES = [
    ("fi-validate --all", "fi-validate --all-formats"),
    ("fi-validate -f sing", "fi-validate -f singleton"),
    ("fi-validate --format=riv", "fi-validate --format=rivals"),
    ("fi-validate my-", "fi-validate my-list.txt"),
    ("fi-fmt --to ma", "fi-fmt --to markdown"),
    ("fi-cards Mobi", "fi-cards Mobile Base"),
    ("fi-cards Missile\\ C", "fi-cards Missile Cruiser"),
    ("fi-cards 'Missile S", "fi-cards Missile Strike"),
    ("fi-cards faction:pi", "fi-cards faction:pirate"),
    ("fi-cards f:pirate,te", "fi-cards f:pirate,terran"),
    ("fi-cards role:dr", "fi-cards role:draw"),
    ("fi-stats --odds is:ra", "fi-stats --odds is:rare"),
    ("fi-cards --in my-", "fi-cards --in my-list.txt"),
    ("fi-cards --cards practice Heartw", "fi-cards --cards practice Heartwood"),
    ("fi-draft veri", "fi-draft verify"),
    ("fi-duel --bots rules,se", "fi-duel --bots rules,search"),
    ("fi-duel --posi", "fi-duel --position"),
    ("fi-event stand", "fi-event standings"),
    ("fi-event standings running.event --pap", "fi-event standings running.event --paper"),
    ("fi-event slips running.event --paper let", "fi-event slips running.event --paper letter"),
    ("fi-event result running.event A", "fi-event result running.event Ann"),
    ("fi-event pair running.event --match Ann,B", "fi-event pair running.event --match Ann,Bo"),
    ("fi-serve runn", "fi-serve running.event"),
    ("fi-import --spl", "fi-import --split"),
    ("fi-build --factions terran,pi", "fi-build --factions terran,pirate"),
    ("fi-cards --sort type,du", "fi-cards --sort type,durability"),
    ("fi-swap --cards practice --plans plans.yaml --plan A", "fi-swap --cards practice --plans plans.yaml --plan Ann"),
]
CASES += [(f"{command.name} --vers", f"{command.name} --version") for command in sorted((ROOT / "cmd").glob("fi-*"))]
SHELLS = {
    "bash": (["bash", "--norc", "-i"], f"source {ROOT}/completions/fi-toolkit.bash"),
    "zsh": (["zsh", "-fi"], f"bindkey -e; cp {ROOT}/completions/fi-toolkit.zsh _fi; fpath+=$PWD; "
                            "autoload compinit; compinit -u -D"),
}


def lay_out_files(sh):
    sh.write("my-list.txt", "")
    sh("cp $FIXTURES/stored/1.1/{running.event,plans.yaml} .")


def read_until(terminal, mark):
    seen = b""
    while mark not in seen:
        assert select.select([terminal], [], [], 120)[0], seen
        seen += os.read(terminal, 4096)


@pytest.mark.parametrize("shell", SHELLS)
def test_tab(sh, shell):
    arguments, setup = SHELLS[shell]
    sh(f"command -v {shell}")
    lay_out_files(sh)
    child, terminal = pty.fork()
    if not child:
        try:
            os.chdir(sh.folder)
            os.execvpe(arguments[0], arguments, sh.env | {"TERM": "vt100"})
        finally:
            os._exit(127)  # The copy of pytest must not go on with the other tests.
    os.write(terminal, f"{setup}; PS1=$'rea''dy> '\n".encode())
    for typed, _ in CASES:
        read_until(terminal, b"ready> ")
        # Ctrl-A goes to the start, to have the completed words written out.
        os.write(terminal, f"{typed}\t\x01echo >>lines \n".encode())
    read_until(terminal, b"ready> ")
    os.close(terminal)
    os.waitpid(child, 0)
    assert sh.read("lines").splitlines() == [completed for _, completed in CASES]


@pytest.mark.parametrize("typed, completed", CASES)
def test_fish(sh, typed, completed):
    lay_out_files(sh)
    sh.env["LINE"] = typed
    (offer,) = sh(f"fish -c 'source {ROOT}/completions/fi-toolkit.fish; complete -C $LINE'").stdout.splitlines()
    assert completed.endswith(" " + offer.split("\t")[0])


def test_a_draft_s_modes_orders_and_losers_are_offered(sh):
    sh("fi-draft new d --players Ann,Bo")
    typed = ("new d --mode b", "play d --sort r", "result d --winner Ann --loser b", "pick d --tu")
    assert [sh(f"fi-draft --complete {words}").stdout for words in typed] == \
        ["booster\n", "rating\n", "Bo\n", "--turn\n"]


def test_a_draft_offers_its_seats_and_no_more_cards_than_it_shows(sh):
    sh("fi-draft new d --players Ann,Bo --mode packet --shared --cards practice --seed 1")
    assert sh("fi-draft --complete pick d --seat ''").stdout == "Ann\nBo\n"
    assert sh("fi-swap --complete --draft d --seat b").stdout == "Bo\n"
    assert sh("fi-draft --complete show d faction:pi").stdout == "faction:pirate\n"
    choices = sh("fi-draft show d --seat Ann --json | jq -r '.choices[].name'").stdout
    assert choices and sh("fi-draft --complete pick d --seat Ann ''").stdout == choices
    assert sh("fi-draft --complete pick d ''; fi-draft --complete pick d --seat Bo ''").stdout == ""
