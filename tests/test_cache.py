"""The cache: whatever state it is in, it changes no result."""
import os
import shutil

import pytest

from harness import FIXTURES, ROOT

SET = "data/fi-toolkit/cards/future-invaders"
# Between them these show every fact of the cards, the terms and the game's numbers.
LOOK = """fi-cards --json; fi-cards --csv --lang fr; fi-validate --json list.txt; fi-stats --simulate --seed 1 list.txt
          fi-cards --json 'is:opener or is:rare'; fi-fmt --lang fr list.txt; true"""
LIST = "2 Amber Cutter\n3 corvette d'AMBRE\n1 15 Minutes\n30 Amber Slop\n"


@pytest.fixture
def cache(sh):
    """The cache's folder, for a user with a synced set."""
    shutil.copytree(FIXTURES / "stored/1.0/synced-set", sh.folder / SET)
    sh.env |= {"XDG_DATA_HOME": str(sh.folder / "data"), "XDG_CACHE_HOME": str(sh.folder / "cache")}
    sh.write("list.txt", LIST)
    return sh.folder / "cache/fi-toolkit"


def agrees_with_no_cache(sh, command=LOOK):
    """Returns what the command printed."""
    plain, cached = sh(f"unset XDG_CACHE_HOME HOME; {command}", status=None), sh(command, status=None)
    assert (cached.stdout, cached.stderr, cached.returncode) == (plain.stdout, plain.stderr, plain.returncode)
    return cached.stdout + cached.stderr


def only_copy(sh, cache):
    sh("fi-cards --count")
    (copy,) = cache.glob("set-*")
    return copy


def edit_unseen(path, old, new):
    """Neither its size nor its time tells of the change."""
    before = path.stat()
    assert len(old) == len(new) and old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_copy_is_written_once_and_then_read_in_place_of_the_yaml(sh, cache):
    written = only_copy(sh, cache).stat()
    assert "Amber Sloop" in agrees_with_no_cache(sh)
    assert only_copy(sh, cache).stat().st_mtime_ns == written.st_mtime_ns
    assert written.st_mode & 0o777 == 0o600


@pytest.mark.parametrize("options", ["--cards practice", "--cards $ROOT/cards/future-invaders", "--cards own.yaml",
                                     "--cards practice --with $ROOT/examples/deep-space", "--cards over.yaml"])
def test_every_kind_of_set_is_the_same_from_its_copy(sh, cache, options):
    sh.write("own.yaml", "game: invaders\ncards:\n" + "".join(
        f"- {{name: Made-up {n}, figures: {{drain: {n}}}, text: Text {n}, sources: [me]}}\n" for n in range(200)))
    sh.write("over.yaml", "extends: practice\ncards: [{name: Amber Silo, cost: O}]\n" + "# filler\n" * 1000)
    for _ in range(2):
        agrees_with_no_cache(sh, f"""fi-cards {options} --json; fi-validate {options} list.txt
                                     fi-build {options} --seed 1; fi-print {options} list.txt -o a.svg; cat a*.svg""")
    assert list(cache.iterdir())


def test_a_changed_set_is_read_again(sh, cache):
    only_copy(sh, cache)
    edit_unseen(sh.folder / SET / "set.yaml", "organic, ship, renowned, OOO", "organic, ship, pinnacle, OOO")
    assert "allows 1 of a Pinnacle" in agrees_with_no_cache(sh)


def test_a_new_or_changed_game_is_read_again(sh, cache):
    only_copy(sh, cache)
    game = sh.write(f"{SET}/game.yaml", (ROOT / "cards/games/future-invaders/game.yaml").read_text())
    edit_unseen(game, "name: Renowned", "name: Renowmed")
    assert "Renowmed" in agrees_with_no_cache(sh)
    edit_unseen(game, "name: Renowmed", "name: Renowted")
    assert "Renowted" in agrees_with_no_cache(sh)


def test_texts_are_the_same_from_their_copies_until_they_change(sh, cache):
    glossary = sh.write("data/fi-toolkit/texts/future-invaders/glossary.yaml",
                        (ROOT / "cards/games/future-invaders/glossary.yaml").read_text())
    look = """fi-rules --json 'when do I draw'; fi-rules --json Arsenal
              fi-duel --cards practice --coverage --json; fi-duel --cards practice --explain 'Amber Cutter'"""
    first = agrees_with_no_cache(sh, look)
    assert len(list(cache.glob("tree-*"))) > 4 and agrees_with_no_cache(sh, look) == first
    edit_unseen(glossary, "version: 1", "version: 9")
    assert "glossary.yaml:" in agrees_with_no_cache(sh, look)


def test_a_set_that_was_broken_since_is_refused(sh, cache):
    only_copy(sh, cache)
    edit_unseen(sh.folder / SET / "set.yaml", "Amber Silo, Silo d'ambre, organic", "Amber Silo, Silo d'ambre, orgXXXc")
    assert "set.yaml:16" in agrees_with_no_cache(sh)


def test_a_damaged_copy_is_replaced(sh, cache):
    copy = only_copy(sh, cache)
    good, right = copy.read_bytes(), sh("fi-cards --json").stdout
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1:] for at in range(0, len(good), len(good) // 25)]
    for damaged in [b"", good[:20], good[:-1], good + b"\0", bytes(len(good)), *flipped]:
        copy.write_bytes(damaged)
        done = sh("fi-cards --json")
        assert (done.stdout, done.stderr, copy.read_bytes()) == (right, "", good)


@pytest.mark.parametrize("spoil", ["rm $COPY; mkdir $COPY", "rm $COPY; mkfifo $COPY", "ln -sf $PWD/list.txt $COPY",
                                   "rm -r cache; touch cache", "rm $COPY; chmod 0 cache/fi-toolkit"])
def test_a_cache_that_cannot_be_used_is_done_without(sh, cache, spoil):
    sh(f"COPY={only_copy(sh, cache)}; {spoil}")
    agrees_with_no_cache(sh)
    assert sh.read("list.txt") == LIST
    sh("chmod -R u+rwx cache")


def test_a_full_disk_leaves_no_copy(sh, cache):
    agrees_with_no_cache(sh, "ulimit -f 1; fi-validate list.txt")
    assert not list(cache.iterdir())


def test_a_set_from_a_pipe_is_read_whole(sh, cache):
    assert sh(f"mkfifo set.yaml; cat {SET}/set.yaml >set.yaml & fi-cards --cards set.yaml --count").stdout == "39\n"


def test_no_home_is_made_for_the_cache(sh):
    sh("fi-cards --count")
    assert not list(sh.folder.iterdir())
    sh("mkdir $HOME; XDG_CACHE_HOME=relative fi-cards --count")
    assert [path.name for path in sh.folder.iterdir()] == [".home"]
    assert len(list(sh.folder.glob(".home/.cache/fi-toolkit/set-*"))) == 1


def test_a_relative_data_home_is_ignored(sh, cache):
    assert sh("fi-cards --count").stdout == "39\n"
    done = sh("XDG_DATA_HOME=data fi-cards --count")
    assert (done.stdout, done.stderr) == ("90\n", "")


def test_a_set_whose_folder_is_closed_is_not_passed_over(sh, cache):
    # Root can enter any folder, unless it gives that up.
    plain_user = "" if os.geteuid() else "setpriv --bounding-set=-dac_override,-dac_read_search"
    only_copy(sh, cache)
    done = sh(f"chmod 0 {SET}; {plain_user} fi-cards --count; status=$?; chmod 700 {SET}; exit $status", status=2)
    assert "set.yaml: cannot read it: Permission denied" in done.stderr
