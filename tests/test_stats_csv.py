"""Each table of fi-stats --csv has the figures of --json."""
import csv
import io

from pytest import approx, mark

LISTS = "$ROOT/examples/real.txt $ROOT/examples/undecided.txt"


def both(sh, options, status=0):
    text = sh(f"fi-stats --csv {options} {LISTS}", status=status).stdout
    header, *rows = csv.reader(io.StringIO(text))
    assert len(set(header)) == len(header)
    return ([dict(zip(header, row, strict=True)) for row in rows],
            sh.json_lines(f"fi-stats --json {options} {LISTS}", "stats", status=status))


def test_charts_and_a_simulation_share_a_row(sh):
    for row, study in zip(*both(sh, "--charts --simulate --games 200 --turns 12 --seed 1"), strict=True):
        games = study["simulation"]
        expected = {"size": study["size"], "mean_cost": study["mean_cost"], "cost_8_or_more": sum(study["curve"][8:]),
                    "cost_unknown": study["left_out_of"]["cost"], "openers_at_most": study["openers_at_most"],
                    "opener_in_first_hand_at_most": study["opening_at_most"]["first_hand"],
                    "never_deployed": games["left_out"], "won_by_turn_12": games["by_turn"][11]["won"]["mean"],
                    "income_on_turn_3": games["by_turn"][2]["income"]["mean"],
                    "stalled_on_turn_2": games["by_turn"][1]["stalled"]["mean"]}
        expected |= {f"cost_{cost}": copies for cost, copies in enumerate(study["curve"][:8])}
        for prefix, key in [("type", "types"), ("faction", "factions"), ("rarity", "rarities"), ("role", "roles"),
                            ("income", "income"), ("costs", "costs")]:
            expected |= {f"{prefix}_{bar}": copies for bar, copies in study[key].items()}
        for key in ["capped_win_turn", "won", "win_turn", "ran_out", "kept_hand", "redraws", "stalled_turns"]:
            expected |= {key: games[key]["mean"], f"{key}_low": games[key]["low"], f"{key}_high": games[key]["high"]}
        assert {key: float(row[key]) for key in expected} == approx(expected, rel=1e-4)
        assert (row["name"], row["seed"], row["card_texts_played"]) == (study["name"], "1", "no")


def test_odds_have_a_row_a_turn_and_keep_their_range(sh):
    rows, studies = both(sh, "--odds=-income:T", status=3)
    turns = [turn for study in studies for turn in study["odds_by_turn"]]
    for row, turn in zip(rows, turns, strict=True):
        assert {key: float(row[key]) for key in turn} == approx(turn, rel=1e-10)
        assert row["query"] == "'-income:T"


def test_hands_have_a_row_each(sh):
    rows, studies = both(sh, "--hand --seed 3")
    hands = [(hand, hand is study["hand"]) for study in studies for hand in [*study["redrawn"], study["hand"]]]
    assert [(row["hand"].split("; "), row["kept"] == "yes") for row in rows] == hands
    assert len(hands) > len(studies)


def test_a_trace_has_a_row_a_turn(sh):
    rows, studies = both(sh, "--trace --seed 3")
    for study in studies:
        start, *turns = [row for row in rows if row["name"] == study["name"]]
        trace = study["trace"]
        assert (start["hand"].split("; "), start["base"], start["arsenal"]) == (trace["hand"], "30", "25")
        assert [(row["drawn"], row["deployed"], int(row["income"]), int(row["base"])) for row in turns] == [
            (turn["drawn"] or "", "; ".join(step["card"] for step in turn["deployed"]), sum(turn["income"].values()),
             turn["base"]) for turn in trace["turns"]]
        assert [row["end"] for row in turns] == [""] * (len(turns) - 1) + [trace["end"]]


def test_a_figure_that_does_not_exist_is_an_empty_cell(sh):
    sh("fi-stats -q --simulate --charts --games 5 -o a.csv", stdin="30 Zzyzx\n")
    (row,) = csv.DictReader(io.StringIO(sh.read("a.csv")))
    assert [row[key] for key in ["mean_cost", "win_turn", "won", "cost_unknown"]] == ["", "", "0", "30"]


def test_another_game_does_not_go_under_the_wrong_header(sh):
    done = sh(f"fi-stats --csv {LISTS} $ROOT/examples/mankind.txt $ROOT/examples/legal.txt", status=2)
    assert len(done.stdout.splitlines()) == 4 and "mankind.txt: the invaders set needs other columns" in done.stderr


@mark.parametrize("options", ["--hand --trace", "--odds pod --charts", "--simulate --hand", "--json"])
def test_two_forms_or_two_tables_are_refused(sh, options):
    refusals = sh.json_lines(f"fi-stats --csv {options} {LISTS}", "refusal", status=2)
    assert len(refusals) == (options == "--json")
