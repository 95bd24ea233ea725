"""No output replaces a room or an input, and a new one that holds something private is its owner's alone."""
import pytest

from fake_site import SAMPLE, contents

LIST = "Player: Ann\n2 Belt Skiff\n"
FINISH = "while fi-draft status --json d.draft | grep -q picking; do fi-draft pick -q --auto d.draft; done"
DRAFT = f"fi-draft new d.draft --cards practice --players Ann,Bo --seed 1 && {FINISH}"
EVENT = "fi-event new e.event && fi-event add e.event --force $ROOT/examples/entries/mail.eml"
GAME = "echo quit | fi-duel --cards practice --play $ROOT/examples/practice.txt $ROOT/examples/practice.txt --save game"


@pytest.fixture
def own(sh):
    """A designer's set, with a spreadsheet, effects and two pictures."""
    sh("cp -r $ROOT/examples/deep-space own; chmod -R u+w own")
    sh.write("a.txt", LIST)
    return sh


def refused(sh, command, reason="an input"):
    def files():
        return {path: data for path, data in contents(sh.folder).items() if not path.startswith(".home/.cache")}

    before = files()
    assert reason in sh(command, status=2).stderr
    assert files() == before


@pytest.mark.parametrize("before, command", [
    ("", "fi-cards --cards own/ type:ship -o own/cards.csv"),
    ("", "fi-cards --cards practice --with own -o own/../own/./cards.csv"),
    ("", "FI_CARDS=own fi-cards -o $PWD/own/cards.csv"),
    ("ln -s own/cards.csv link.csv", "fi-cards --cards own -o link.csv"),
    ("ln own/cards.csv hard.csv", "fi-cards --cards own -o hard.csv"),
    ("ln -s own there", "fi-cards --cards own -o there/cards.csv"),
    ("", "fi-fmt --cards own a.txt -o own/set.yaml"),
    ("", "fi-fmt --cards own a.txt -o own/effects.yaml"),
    ("", "fi-print --cards own a.txt -o own/art/planet.png"),
    ("printf 'extends: own\\ncards: []\\n' > top.yaml", "fi-fmt --cards top.yaml a.txt -o own/cards.csv"),
    ("echo 'extends: prepared' > low.yaml; echo 'extends: low' > top.yaml", "fi-fmt -f top.yaml a.txt -o low.yaml"),
    ("mkdir in; cp a.txt in", "fi-validate --cards practice in -o in/a.txt"),
    ("", "fi-fmt --cards practice -o a.txt < a.txt"),
    ("", "fi-build --cards own -n 100 --plans own/effects.yaml"),
])
def test_an_input_is_kept_however_it_is_reached(own, before, command):
    own(before)
    refused(own, command)


@pytest.mark.parametrize("name", ["set.yaml", "texts.yaml", "game.yaml", "rules.yaml"])
def test_a_set_from_the_cache_is_kept_whole(sh, name):
    sh("mkdir -p $HOME own; cp $ROOT/cards/{future-invaders,games/future-invaders}/* own; chmod -R u+w own")
    sh("fi-cards --cards own --count && ls $HOME/.cache/fi-toolkit/set-*")
    refused(sh, f"FI_CARDS=own fi-fmt $ROOT/examples/legal.txt -o own/{name}")


def test_a_synced_picture_is_kept(sh):
    sh(f"fi-sync --from {SAMPLE} -o set; mkdir -p set/images/en; echo picture > set/images/en/drone.png")
    refused(sh, "echo 1 Amber Cutter | fi-print --cards set -o set/images/en/drone.png")


@pytest.mark.parametrize("picture, options", [("p-2.png", "--dpi 30 -o p.png"), ("p-back.png", "-o p.json")])
def test_the_files_beside_a_printed_one_replace_no_picture(own, picture, options):
    own(f"mv own/art/planet.png {picture}; sed -i 's,art/planet.png,../{picture},' own/cards.csv")
    refused(own, f"echo 12 Belt Skiff | fi-print --cards own {options}")


@pytest.mark.parametrize("make, room, reason", [
    ("fi-draft new d.draft --players 2", "d.draft", "a draft or an event"),
    ("fi-event new e.event", "e.event", "a draft or an event"), (GAME, "game", "a saved game")])
def test_a_room_is_kept(sh, make, room, reason):
    sh.write("a.txt", LIST)
    sh(f"{make}; mkdir out; ln -s ../{room} out/ann.txt; ln -s {room} p-2.png")
    for command in (f"fi-fmt a.txt -o {room}", f"fi-build -n 100 --plans {room}", "fi-import a.txt --split out --force",
                    "echo 12 Belt Skiff | fi-print --dpi 30 -o p.png"):
        refused(sh, f"export FI_CARDS=practice; {command}", reason)
    refused(sh, "fi-validate --cards practice a.txt --replies out", "from no earlier run")


def test_a_folder_of_outputs_replaces_no_input_that_is_yet_to_be_read(sh):
    sh.write("in/1.txt", LIST)
    sh.write("out/ann.txt", "Player: Bo\n3 Belt Skiff\n")
    sh("ln -s ../out/ann.txt in/2.txt")
    assert "out/ann.txt is an input" in sh("fi-import --cards practice in --split out --force", status=2).stderr
    assert sh.read("out/ann.txt") == "Player: Bo\n3 Belt Skiff\n"


@pytest.mark.parametrize("command", ["fi-build -i", "fi-fmt -i --to json", "fi-swap -i --out Foo"])
def test_a_set_s_spreadsheet_is_not_edited_as_a_list(sh, command):
    sh.write("x.csv", "Name\nFoo\nBar\n")
    refused(sh, f"{command} --cards practice --with x.csv x.csv", "holds the cards of the set")


def test_other_files_are_replaced_and_edits_are_made(own):
    for _ in range(2):
        own("fi-cards --cards own -o own/found.csv; fi-print --cards own a.txt --dpi 30 -o own/art/proof.png")
        own("fi-duel --cards own own/list.txt own/list.txt -n 2 --json -o own/result.json")
    own("echo 2x belt skiff > own/b.txt; fi-fmt --cards own -i own/b.txt")
    assert "2 Belt Skiff" in own.read("own/b.txt")
    own("cp $ROOT/examples/legal.txt c.txt; chmod u+w c.txt")
    own("fi-swap c.txt --out Infestor --in 'Orbital Cannon' -o c.txt && ! cmp c.txt $ROOT/examples/legal.txt")


def modes(sh, command):
    sh.write("a.txt", LIST)
    sh(f"umask 022; cp $ROOT/examples/entries/mail.eml .; chmod 644 a.txt mail.eml; {command}", status=None)
    return set(sh("find out* -printf '%m\\n'").stdout.split())


@pytest.mark.parametrize("command, expected", [
    ("fi-validate a.txt --replies out", {"700", "600"}),
    ("fi-import a.txt --split out", {"700", "600"}),
    ("fi-import a.txt --public --split out", {"755", "644"}),
    ("fi-import a.txt -o out", {"600"}),
    ("fi-import mail.eml --public -o out", {"644"}),
    ("fi-fmt mail.eml -o out.txt; fi-validate mail.eml -o out.csv", {"600"}),
    ("echo '# ask ann@example.org' >> a.txt; fi-fmt a.txt -o out", {"600"}),
    ("fi-fmt mail.eml --public -o out", {"644"}),
    ("fi-fmt a.txt -o out; fi-cards -o out.csv; cat a.txt | fi-print -o out.pdf", {"644"}),
    ("chmod 600 a.txt; fi-fmt a.txt -o out; fi-print a.txt -o out.pdf", {"600"}),
    ("fi-print --sheet a.txt -o out.pdf", {"600"}),
    ("touch out; chmod 640 out; fi-import mail.eml -o out", {"600"}),
    ("touch out; chmod 640 out; fi-fmt a.txt -o out", {"640"}),
    (f"{GAME}; fi-duel --position game -o out.json && mv game out", {"600"}),
])
def test_who_can_read_a_new_file(sh, command, expected):
    assert modes(sh, command) == expected


def test_who_can_read_what_an_event_writes(sh):
    def written(*views):
        commands = [f"fi-event {view} e.event -o out{number}" for number, view in enumerate(views)]
        return modes(sh, "rm -f out*; " + " && ".join(commands) + " || rm out*")

    sh(f"{EVENT}; fi-event add e.event --player Bo && fi-event pair e.event")
    assert written("players", "players --csv", "lists", "log --json", "metagame") == {"600"}
    assert modes(sh, "rm out*; fi-event players e.event -o out.pdf") == {"600"}
    assert written("lists --public", "page", "standings", "pairings") == {"644"}
    sh("fi-event set e.event --lists shown")
    assert written("page", "metagame") == {"644"}


def test_who_can_read_what_a_draft_writes(sh):
    sh(DRAFT)
    assert modes(sh, "fi-draft export d.draft --split out") == {"700", "600"}
    assert modes(sh, "rm -r out; fi-draft export d.draft --seat Ann -o out1 && fi-draft export d.draft --log -o out2 &&"
                     "fi-draft show d.draft --seat Bo -o out3 || rm out*") == {"600"}
    assert modes(sh, "rm out*; fi-draft status d.draft -o out") == {"644"}


def test_the_untidy_files_can_be_written_as_json(sh):
    sh.write("a.txt", "pod\n")
    sh("fi-fmt --check a.txt -o out.json", status=1)
    assert sh.json("cat out.json", "untidy") == {"file": "a.txt"}


def test_replies_replace_only_replies(sh):
    sh("fi-import -q $ROOT/examples/entries --split lists; cp -r lists before", status=None)
    assert "left as it is" in sh("fi-validate $ROOT/examples/entries --replies lists", status=2).stderr
    sh("diff -r lists before")
    for language in "en", "fr", "en":
        sh(f"fi-validate $ROOT/examples/entries --replies sent --lang {language}", status=1)
    assert "Your list is legal" in sh("cat sent/*").stdout


@pytest.mark.parametrize("name", ["main", "Maybeboard", "Ships"])
def test_no_copies_of_an_unknown_name_are_not_written_as_a_heading(sh, name):
    sh.write("a.txt", f'3 Dawn Silo\nReserves:\n1 Dawn Decree\n0x "{name}"\n2 Hook Corvette\n')
    written = sh.json("fi-fmt --cards practice a.txt | fi-fmt --cards practice --to json", "arsenal")
    assert [card["name"] for card in written["reserves"]] == ["Dawn Decree", "Hook Corvette"]


def test_an_unknown_name_is_not_written_as_the_card_that_it_starts_with(sh):
    sh.write("a.csv", "count,name\n2,Dawn Silo  Annex\n")
    written = sh.json("fi-fmt --cards practice --to text a.csv | fi-fmt --cards practice --to json", "arsenal")
    assert written["cards"] == [{"name": "Dawn Silo  Annex", "count": 2}]


@pytest.mark.parametrize("convert", ["fi-cards --in $Q --list >new", "fi-cards --in $Q --csv >new",
                                     "fi-print $Q -o new.json; mv new.json new"])
def test_no_other_form_of_a_list_settles_its_question(sh, convert):
    sh(f"Q=$ROOT/examples/entries/question.eml; {convert}")
    assert "fingerprint  cde6b29eba88" in sh("fi-validate new", status=3).stdout


def test_what_is_printed_to_be_shared_has_no_phone_number(sh):
    sh("""(echo '[21/12/2026, 10:00:00] +33 6 11 22 33 44: my deck'; grep '^[0-9R]' $ROOT/examples/legal.txt) >chat.txt
          fi-print chat.txt --overview -o all.pdf; fi-print chat.txt -o deck.json""")
    for text in sh("pdftotext all.pdf -").stdout, sh.read("deck.json"):
        assert "Player 344" in text and "11 22" not in text
