"""What every command has in common: options, forms of output, refusals, standard input and help."""
import csv
import io
import json
import re
import shutil

import pytest

from harness import FIXTURES, ROOT

COMMANDS = sorted(path.name for path in (ROOT / "cmd").glob("fi-*"))
SHARED = {"cards": "--cards --with --format", "json": "--json", "csv": "--csv", "o": "--output", "lang": "--lang",
          "seed": "--seed", "color": "--color", "q": "--quiet"}
LETTERS = {"--format": "f", "--output": "o", "--quiet": "q", "--in-place": "i", "--games": "n", "--jobs": "j"}

# The shared options of each command. What works on a draft or an event takes the cards from its file, what changes
# one has no -o, and what writes only lists or paper has no colour.
OPTIONS = """
    fi-build                                   cards json csv o lang seed color q
    fi-cards,fi-diff,fi-rules                  cards json csv o lang      color q
    fi-swap,fi-validate                        cards json csv o lang      color q
    fi-duel,fi-stats                           cards json csv o lang seed color q
    fi-fmt,fi-import                           cards json csv o lang            q
    fi-print                                   cards          o lang            q
    fi-serve                                   cards json                 color q
    fi-sync                                          json     o           color q
    fi-draft,fi-event                                json       lang      color q
    fi-draft:new                               cards json       lang seed color q
    fi-draft:pool,simulate                     cards json csv o lang seed color q
    fi-draft:status,show,export                      json csv o lang      color q
    fi-draft:verify,recover                          json     o lang      color q
    fi-draft:play,pick,undo,replace,result           json       lang      color q
    fi-draft:pause,resume,arsenal                    json       lang      color q
    fi-event:seat,game,penalty,table,remove          json       lang      color q
    fi-event:new                               cards json       lang seed color q
    fi-event:check                                   json       lang seed color q
    fi-event:pair                                    json csv   lang      color q
    fi-event:add,result,drop,return,rename           json       lang      color q
    fi-event:set,undo,settle                         json       lang      color q
    fi-event:status,slips,page,recover               json     o lang      color q
    fi-event:pairings,standings,players,penalties    json csv o lang      color q
    fi-event:lists,metagame,log,entries              json csv o lang      color q
"""


def rows_of_options():
    for names, *keys in map(str.split, OPTIONS.strip().splitlines()):
        parent, _, own = names.rpartition(":")
        for name in own.split(","):
            yield f"{parent} {name}".strip(), {option for key in keys for option in SHARED[key].split()}


HAS = dict(rows_of_options())
P = "--cards practice"
LIST = "txt csv json yaml md"
TABLE = "txt csv json"

# A command line, the schema of its JSON, the forms that -o can choose, and the file that "-" can stand for.
RUNS = [
    (f"fi-build {P} --seed 1 list.txt", "arsenal", LIST, "list.txt"),
    (f"fi-build {P} --seed 1 --suggest -n 2000 -j 1 list.txt", "suggestions", TABLE, "list.txt"),
    (f"fi-cards {P} drone", "card", TABLE, None),
    (f"fi-cards {P} --count", "card-count", TABLE, None),
    (f"fi-cards {P} --list drone", "arsenal", LIST, None),
    (f"fi-cards {P} --in list.txt", "overview", TABLE, "list.txt"),
    (f"fi-cards {P} --with deep-space/cards.csv kraken", "card", TABLE, "deep-space/cards.csv"),
    (f"fi-diff {P} list.txt list.csv", "diff", TABLE, "list.txt"),
    (f"fi-draft pool {P} --players 2 --seed 1", "arsenal", LIST, None),
    (f"fi-draft simulate {P} --runs 2 --seed 1", "draft-simulate", TABLE, None),
    ("fi-draft status open.draft", "draft-status", TABLE, "open.draft"),
    ("fi-draft show booster.draft", "draft-show", TABLE, "booster.draft"),
    ("fi-draft show played.draft", "draft-show", TABLE, "played.draft"),
    ("fi-draft export played.draft --seats", "arsenal", LIST, "played.draft"),
    ("fi-draft export played.draft --log", "draft-event", TABLE, "played.draft"),
    ("fi-draft verify open.draft", "draft-verify", "txt json", "open.draft"),
    (f"fi-duel {P} --seed 1 -n 4 -j 1 list.txt list.csv", "matchup", TABLE, "list.txt"),
    (f"fi-duel {P} --seed 1 -n 4 -j 1 --matrix list.txt list.csv", "matchup", TABLE, "list.txt"),
    (f"fi-duel {P} --coverage list.txt", "coverage", TABLE, "list.txt"),
    ("fi-duel --position position.yaml", "position", "txt json", "position.yaml"),
    ("fi-event status running.event", "event-reply", "txt json", "running.event"),
    ("fi-event pairings running.event", "event-reply", f"{TABLE} pdf", "running.event"),
    ("fi-event slips running.event", "event-reply", "txt json pdf", "running.event"),
    ("fi-event standings running.event", "event-reply", f"{TABLE} pdf", "running.event"),
    ("fi-event players running.event", "event-reply", f"{TABLE} pdf", "running.event"),
    ("fi-event lists running.event", "arsenal", LIST, "running.event"),
    ("fi-event metagame running.event", "metagame", TABLE, "running.event"),
    ("fi-event log running.event", "event-reply", TABLE, "running.event"),
    ("fi-event page running.event", None, "html", "running.event"),
    (f"fi-fmt {P} list.txt", "arsenal", LIST, "list.txt"),
    (f"fi-import {P} list.txt", "arsenal", LIST, "list.txt"),
    ("fi-rules scrap pile", "rule", TABLE, None),
    (f"fi-stats {P} list.txt", "stats", TABLE, "list.txt"),
    (f"fi-stats {P} --simulate -n 10 --seed 1 list.txt", "stats", TABLE, "list.txt"),
    (f"fi-stats {P} --field list.txt", "metagame", TABLE, "list.txt"),
    (f"fi-swap {P} list.txt --out 'Ember Snare' --in 'Thunder Veil'", "swap", LIST, "list.txt"),
    (f"fi-swap {P} first.txt --plans plans.yaml --check", "swap", TABLE, "plans.yaml"),
    (f"fi-swap {P} --check list.txt list.csv list.md", "swap", TABLE, "list.txt"),
    (f"fi-validate {P} list.txt", "report", TABLE, "list.txt"),
    (f"fi-validate {P} --all-formats list.txt", "report", TABLE, "list.txt"),
    (f"fi-validate {P} -f house.yaml list.txt", "report", TABLE, "house.yaml"),
    ("fi-cards --cards exported.csv -q", "card", TABLE, "exported.csv"),
    ("fi-validate --list-formats", "format-summary", TABLE, None),
]


@pytest.fixture
def kit(sh):
    """A folder with a file of each kind."""
    shutil.copytree(FIXTURES / "stored" / "1.1", sh.folder, dirs_exist_ok=True)
    sh("fi-swap --cards practice arsenal.txt --reset -o first.txt")
    sh.write("house.yaml", "extends: prepared\n")
    return sh


def test_the_table_has_every_command(sh):
    subcommands = [f"{command} {name}" for command in COMMANDS if "\nCommands" in sh(f"{command} --help").stdout
                   for name in sh(f"{command} --complete ''").stdout.split()]
    assert sorted(HAS) == sorted(COMMANDS + subcommands)


@pytest.mark.parametrize("command", HAS)
def test_help_and_completion_have_the_shared_options(sh, command):
    text = sh(f"{command} --help").stdout
    letters = {option: letter for letter, option in re.findall(r"^  (?:-(\w),|   ) (--[\w-]+)", text, flags=re.M)}
    assert set(letters) & set(" ".join(SHARED.values()).split()) == HAS[command]
    assert all(letters[option] == letter for option, letter in LETTERS.items() if option in letters)
    name, _, subcommand = command.partition(" ")
    assert sh(f"{name} --complete {subcommand} --").stdout.split() == list(letters)
    assert max(map(len, text.splitlines())) <= 80


def test_help_is_a_subcommand_too(sh):
    assert sh("fi-event help pair; fi-draft help").stdout == sh("fi-event pair --help; fi-draft -h").stdout


@pytest.mark.parametrize("line, schema, forms, _", RUNS, ids=[run[0] for run in RUNS])
def test_the_extension_chooses_the_form_or_is_refused(kit, line, schema, forms, _):
    for form in "txt csv json yaml md pdf html xlsx".split():
        done = kit(f"{line} -o out.{form}", status=0 if form in forms.split() else 2)
        assert (kit.folder / f"out.{form}").exists() == (form in forms.split()) and not done.stdout
        assert form in forms.split() or f"cannot be written as .{form}" in done.stderr
    if "pdf" in forms:
        assert (kit.folder / "out.pdf").read_bytes().startswith(b"%PDF")
    if "csv" in forms:
        table = kit(f"{line} --csv").stdout
        assert table == kit.read("out.csv")
        assert len({len(row) for row in csv.reader(io.StringIO(table.split("---\n")[0]))}) == 1
        assert kit.json(f"{line} --csv --json", "refusal", status=2)["usage"]
    if schema:
        answers = kit.json_lines(f"{line} --json", schema)
        assert answers and not any(isinstance(answer.get("refused"), str) for answer in answers)
        # A swap's --json is its report, around the list that out.json gets.
        assert [json.loads(text) for text in kit.read("out.json").splitlines()] in \
            (answers, [answer.get("list") for answer in answers])


@pytest.mark.parametrize("line, file", [(run[0], run[3]) for run in RUNS if run[3]])
def test_a_dash_is_standard_input(kit, line, file):
    def figures(text):
        return re.findall(r"\d+", text)

    piped = kit(f"{line.replace(file, '-')} <{file}").stdout
    assert figures(piped) == figures(kit(line).stdout)


@pytest.mark.parametrize("line", ["fi-draft new - --players 2", "fi-draft pick - --auto", "fi-draft play -",
                                  "fi-event new -", "fi-event add - --player Zoe", "fi-event undo -", "fi-serve -",
                                  "fi-fmt -i -", "fi-swap - --undo", "fi-validate --with - -", "fi-diff - -"])
def test_standard_input_is_neither_changed_nor_read_twice(kit, line):
    assert kit.json(f"{line} --json", "refusal", status=2)["usage"]
    assert not (kit.folder / "-").exists()


@pytest.mark.parametrize("line", [run[0] for run in RUNS])
def test_quiet_colour_and_language_are_honoured(kit, line):
    name = max((command for command in HAS if line.startswith(command)), key=len)
    plain = kit(f"{line} --lang en").stdout
    assert "\033" not in plain and not kit(f"{line} -q --lang fr").stderr
    if "--color" in HAS[name]:
        assert re.sub(r"\033\[[\d;]*m", "", kit(f"{line} --color=always").stdout) == plain


@pytest.mark.parametrize("command", HAS)
def test_a_bad_command_line_is_refused_in_json(sh, command):
    for options in ("--json --no-such-option", "--no-such-option --json"):
        reason = ("unknown option --json" if options.startswith("--json") and "--json" not in HAS[command]
                  else "unknown option --no-such-option")
        assert sh.json(f"{command} {options}", "refusal", status=2) == {
            "refused": reason, "command": command.split()[0], "status": 2, "usage": True, "input": None,
            "findings": [], "causes": [{"input": None, "line": None, "message": reason}]}
    if "--cards" in HAS[command] and "--json" in HAS[command]:
        operands = {"fi-diff": "a b", "fi-duel": "a b", "fi-swap": "a --out Pod", "fi-draft new": "a --players 2",
                    "fi-event new": "a", "fi-draft pool": "--players 2"}.get(command, "")
        sh.write("a", "1 Pod\n")
        refusal = sh.json(f"{command} {operands} --cards no-such-set --json", "refusal", status=2)
        assert "no-such-set" in refusal["refused"]


REFUSALS = [(line.replace(file, "missing"), 2, "missing") for line, _, _, file in RUNS
            if file and not line.startswith(("fi-validate", "fi-event page")) and "--matrix" not in line] + [
    ("fi-sync --from missing", 2, "missing"),
    ("fi-serve missing", 2, "missing"),
    ("fi-event pare running.event", 2, 'did you mean "pair" or "page"|did you mean "page" or "pair"'),
    ("fi-cards 'cost<'", 2, "cost"),
    (f"fi-stats {P} list.txt -o no/folder.json", 2, "cannot write"),
    (f"fi-fmt {P} list.txt missing -o out.json", 2, "missing"),
    (f"fi-build {P} --pool list.txt --size 200", 1, "200"),
    (f"fi-build {P} list.txt --remove Drone", 1, "cannot remove"),
    ("fi-build --suggest $ROOT/examples/undecided.txt", 3, "need a legal list"),
    ("fi-draft pick open.draft No Such Card", 1, "not on offer"),
    ("fi-draft result open.draft --winner Ann", 1, "not over"),
    ("fi-draft export booster.draft --rest", 1, "."),
    ("fi-event pair running.event", 1, "lacks 1 result"),
    ("fi-event drop running.event Zoe", 1, "no player"),
    ("fi-event pairings running.event --round 9 -o out.json", 1, "round"),
    (f"fi-swap {P} list.txt --undo", 1, "no swap"),
]


@pytest.mark.parametrize("line, status, reason", REFUSALS)
def test_a_refusal_is_json_and_keeps_its_status_and_message(kit, line, status, reason):
    refusal, *_ = kit.json_lines(f"{line} --json", "refusal", status=status)
    assert refusal["status"] == status and re.search(reason, refusal["refused"])
    plain = kit(line, status=status)
    assert plain.stderr == kit(f"{line} --json", status=status).stderr != ""
    assert "refused\":" not in plain.stdout and not (kit.folder / "out.json").exists()


def test_each_list_that_is_refused_has_its_line_and_findings(kit):
    kit.write("bad.txt", "1 Drone\n0.5 Drone\n")
    missing, bad = kit.json_lines(f"fi-stats {P} --json missing bad.txt", "refusal", status=2)
    assert (missing["input"], [found["code"] for found in missing["findings"]]) == ("missing", ["bad-file"])
    assert bad["refused"].startswith("bad.txt:2: ") and bad["findings"][0]["line"] == 2


def test_refusals_never_stand_among_answers(kit):
    assert kit.json(f"fi-stats {P} --json missing list.txt missing", "stats", status=2)["file"] == "list.txt"
    assert kit.json(f"fi-swap {P} --json list.txt --out Drone --in Heartwood", "swap", status=1)["refused"] is True
    assert kit.json("fi-validate --json missing", "report", status=2)["verdict"] == "unreadable"


@pytest.mark.parametrize("search", ["fi-cards zzyzx", "fi-cards --arsenals", "fi-rules zzyzx", "fi-rules --lore"])
def test_a_search_that_finds_nothing_has_an_empty_answer(sh, search):
    assert sh(f"{search} --json", status=1).stdout == ""


def test_a_refusal_is_not_taken_for_a_list(sh):
    assert sh.json("fi-build --size x --json | fi-fmt --json", "refusal", status=2)["input"] == "-"


def test_a_refusal_keeps_its_status_when_nobody_reads_it(sh):
    sh("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; fi-cards --json --no-such-option >&4", status=2)


@pytest.mark.parametrize("line, header, row", [
    ("fi-draft status played.draft", "seat,name,bot,picks,defeated,swaps_left,packets", "2,Bo,yes,30,yes,9,"),
    ("fi-draft export played.draft --log", "event,seat,card,by,picks,winners,table,round,withdrawn,out,in,arsenal",
     "swap,2,,,,,,,,1 Drone 2,1 Amber Snare,90926466b09d"),
    (f"fi-swap {P} --check first.txt list.txt",
     "file,plan,step,result,verdict,swapped,out,in,before_fingerprint,after_fingerprint,findings",
     'list.txt,,1,lost,legal,3,"2 Copper Harvest; 1 Thunder Veil","2 Dawn Galleon; 1 Ember Snare",4400d805d7ab,'
     "d5b6e5e27011,"),
])
def test_a_table_has_its_cells(kit, line, header, row):
    lines = kit(f"{line} --csv").stdout.splitlines()
    assert lines[0] == header and row in lines


def test_a_seat_s_choices_as_csv_are_those_of_its_view(kit):
    rows = list(csv.DictReader(io.StringIO(kit("fi-draft show booster.draft --seat Bo --csv").stdout)))
    choices = kit.json("fi-draft show booster.draft --seat Bo --json", "draft-show")["choices"]
    assert [{"name": row["name"], "count": int(row["count"])} for row in rows] == choices
    assert choices and all(row["faction"] and row["type"] for row in rows)


@pytest.mark.parametrize("form", LIST.split())
def test_an_earlier_list_is_written_in_the_form_of_its_extension(kit, form):
    kit(f"fi-swap {P} arsenal.txt --reset -o old.{form}")
    assert kit.read(f"old.{form}") == (kit.read("first.txt") if form == "txt" else
                                       kit(f"fi-fmt {P} first.txt -o want.{form}; cat want.{form}").stdout)
