"""fi-draft --shared: the folder that it needs, and a draft between users who share only a group."""
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from drafts import Draft
from harness import BUILD, Shell

ANN, BO, STRANGER, CLUB = 60001, 60002, 60003, 60000


@pytest.mark.parametrize("mode, warned", [("700", True), ("1777", True), ("3770", True), ("2770", False)])
def test_a_folder_that_shuts_others_out_is_warned_of(sh, mode, warned):
    begun = sh(f"mkdir -m {mode} club && fi-draft new club/d --players 2 --shared")
    assert ("other users cannot pick" in begun.stderr) == warned
    assert sh("fi-draft new club/private --players 2").stderr == ""


@pytest.fixture
def host():
    """A shell in a folder that other users can reach, as pytest's own and the build may not be."""
    if os.geteuid() or not shutil.which("setpriv"):
        pytest.skip("needs root and setpriv")
    with tempfile.TemporaryDirectory() as folder:
        sh = Shell(Path(folder))
        sh(f"mkdir bin share && cp {BUILD}/bin/fi-draft bin && cp -rL {BUILD}/share/fi-toolkit share && "
           f"chmod -R a+rX . && mkdir -m 2770 club && chgrp {CLUB} club")
        yield sh


def user(uid, groups=f"--groups {CLUB}"):
    """Runs fi-draft as a numeric user, who needs no account."""
    return f"umask 077; LSAN_OPTIONS= setpriv --reuid {uid} --regid {uid} {groups} bin/fi-draft"


def test_two_users_pick_at_once_and_a_stranger_cannot_look(host):
    draft = Draft(host, "--players Ann,Bo --shared --mode packet", "club/d")
    tries = [f"(for i in $(seq 8); do {user(uid)} pick club/d --seat {seat} --auto >&2; echo $?; done) &"
             for seat, uid in ((1, ANN), (2, BO))]
    statuses = host(" ".join(tries) + " wait").stdout.split()
    assert set(statuses) <= {"0", "1"} and draft.verify()["picks"] == statuses.count("0") > 0
    for uid in (ANN, BO):
        host(f"{user(uid)} pick club/d --seat {draft.status()['next']} --auto")
    assert host("stat -c '%a %u %g' club/d; ls -A club").stdout == f"660 {BO} {CLUB}\nd\n"
    assert "Permission denied" in host(f"{user(STRANGER, '--clear-groups')} status club/d", status=2).stderr


def test_a_private_draft_is_closed_to_the_group(host):
    Draft(host, "--players 2", "club/d")
    for command in ("status club/d", "pick club/d --auto"):
        assert "Permission denied" in host(f"{user(BO)} {command}", status=2).stderr


def test_a_group_that_the_folder_does_not_pass_on_is_warned_of_and_then_kept(host):
    assert "with chgrp" in host("chmod g-s club; fi-draft new club/d --players 2 --shared").stderr
    host(f"chgrp {CLUB} club/d; {user(ANN)} pick club/d --seat 1 --auto; {user(BO)} pick club/d --seat 2 --auto")
    assert Draft(host, file="club/d").verify()["picks"] == 2
