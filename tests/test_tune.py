"""fi-build's ratings, and all that it does by duels. Few games are played, so the gains asked for are large."""
import json
import random
import sys

import pytest
import yaml

from harness import ROOT

sys.path.append(str(ROOT / "tests" / "weights"))
from made_up import write_set  # noqa: E402

WEAK = "$ROOT/examples/practice.txt"
BUILT = "$FIXTURES/built"
RIVAL = f"--against {BUILT}/terran-aggro.txt"


@pytest.fixture
def practice(sh):
    sh.env["FI_CARDS"] = "practice"
    return sh


def cards(sh, command, zone="cards"):
    return {card["name"]: card["count"] for card in json.loads(sh(f"{command} --json").stdout).get(zone, [])}


def win_rate(sh, ours, theirs, games=400):
    return json.loads(sh(f"fi-duel --json --seed fresh -n {games} {ours} {theirs}").stdout)["seats"][0]["wins"] / games


def own_set(sh, *extra):
    """Fourteen plain cards that fill all but two places of an arsenal, and some to choose the last from."""
    plain = [{"name": f"Plain {letter}", "type": "ship", "cost": "T" * (at % 3), "income": "T", "weapons": 3 + at % 3,
              "durability": 9 + 3 * (at % 3), "text": ""} for at, letter in enumerate("abcdefghijklmn")]
    everything = [{"faction": "terran", "rarity": "standard", "income": "", "keywords": [], "tags": [], **card}
                  for card in plain + list(extra)]
    sh("mkdir own")
    sh.write("own/set.yaml", json.dumps({"version": 1, "name": "own", "game": "future-invaders", "complete": True,
                                         "made_up": True, "cards": everything}))
    sh.write("start.txt", "".join(f"2 {card['name']}\n" for card in plain))
    sh.env["FI_CARDS"] = "./own"


def action(name, cost, text):
    return {"name": name, "type": "action", "cost": cost, "text": text, "tags": ["effect_removal_ships"]}


def test_a_cheap_big_hit_is_an_answer_and_a_dear_small_one_is_not(sh):
    own_set(sh, action("A Pinprick", "TTT", "Deal 1 to a ship."), action("Blow", "T", "Deal 6 to a ship."))
    assert cards(sh, "fi-build --seed 1 start.txt").get("Blow") == 2
    assert "2 strong answers" in sh("fi-build --seed 1 start.txt").stderr
    assert "0 strong answers" in sh("fi-build --seed 1 start.txt --only pinprick").stderr


def test_a_draft_bot_goes_by_the_same_ratings(sh):
    own_set(sh, action("A Pinprick", "T", "Deal 1 to a ship."), action("Blow", "T", "Deal 9 to a ship."))
    sh("fi-cards --list | sed 's/^[12] /6 /' >pool.txt; fi-draft new d.json --players 2 --pool pool.txt --seed 1")
    setup = json.loads(sh.read("d.json"))["setup"]
    ratings = dict(zip((card["name"] for card in setup["pool"]), map(int, setup["ratings"].split())))
    assert ratings["Blow"] > ratings["A Pinprick"] + 150


def test_an_unplayed_card_is_rated_by_its_tags_and_never_cut(sh):
    own_set(sh, action("Riddle", "T", "Do what no phrase knows."), action("A Pinprick", "TTT", "Deal 1 to a ship."),
            {"name": "Giant", "type": "ship", "cost": "", "income": "T", "weapons": 12, "durability": 30, "text": ""})
    assert cards(sh, "fi-build --seed 1 start.txt --only type:action").get("Riddle") == 2
    sh("cp start.txt a.txt; echo '2 Riddle' >>a.txt")
    done = sh("fi-build --tune -n 4000 --seed 1 --against a.txt a.txt -o b.txt")
    assert "never cut: Riddle" in done.stderr
    assert cards(sh, "fi-fmt b.txt").items() >= {"Riddle": 2, "Giant": 2}.items()


def test_the_real_cards_can_be_advised_on_whatever_is_unknown(sh):
    sh("fi-cards --list | fi-build -q --pool - --seed 1 -o a.txt")
    advice = sh.json("fi-build --suggest -n 500 --seed 1 --json a.txt", "suggestions")
    assert not {swap["out"] for swap in advice["swaps"]} & set(advice["duels"]["unplayed"])


@pytest.mark.parametrize("name", ["terran-aggro", "pirate-midrange", "organic-invader-control"])
def test_a_plain_build_beats_the_released_builders(practice, name):
    *factions, speed = name.split("-")
    practice(f"fi-build -q --seed 1 --factions {','.join(factions)} --speed {speed} -o a.txt")
    assert win_rate(practice, "a.txt", f"{BUILT}/{name}.txt") > 0.6


def test_it_builds_well_from_a_set_that_it_has_never_seen(sh, tmp_path):
    sh.env["FI_CARDS"] = write_set(tmp_path / "unseen", "unseen")
    sh("fi-build -q --seed 1 --factions terran -o a.txt")
    assert win_rate(sh, "a.txt", "$FIXTURES/built-unseen/terran-midrange.txt") > 0.6


def test_a_faster_wish_gives_a_cheaper_arsenal(practice):
    def mean_cost(speed):
        lists = f"for seed in {{1..8}}; do fi-build -q --seed $seed --speed {speed} --json; done"
        costs = {card["name"]: len(card["cost"])
                 for card in map(json.loads, practice("fi-cards --json").stdout.splitlines())}
        return sum(costs[card["name"]] * card["count"]
                   for built in map(json.loads, practice(lists).stdout.splitlines()) for card in built["cards"])

    assert mean_cost("aggro") < mean_cost("midrange") < mean_cost("control")


def test_tuning_wins_more_and_keeps_what_it_must(practice):
    practice(f"(echo '# mine'; cat {WEAK}) >a.txt")
    tune = f"fi-build --tune -n 6000 --seed 1 {RIVAL} --keep 'Copper Snare' --keep type:structure a.txt"
    done = practice(f"{tune} -j 1 -o b.txt && fi-validate b.txt")
    assert "between bots" in done.stderr and practice.read("b.txt").startswith("# mine")
    assert practice(f"{tune} -j 3").stdout == practice.read("b.txt")
    assert cards(practice, "fi-fmt b.txt").items() >= {"Copper Snare": 2, "Dawn Silo": 2, "Thunder Silo": 2}.items()
    assert practice("fi-cards --in b.txt --count faction:pirate,organic,invader", status=1).stdout == "0\n"
    rival = RIVAL.split()[1]
    assert win_rate(practice, "b.txt", rival) > win_rate(practice, "a.txt", rival) + 0.2


def test_tuning_stays_within_a_pool_that_is_all_in_the_list(practice):
    practice(f"fi-build -q --tune -n 4000 --seed 1 --pool {WEAK} {WEAK} -o b.txt && fi-validate --pool {WEAK} b.txt")
    assert cards(practice, "fi-fmt b.txt") != cards(practice, f"fi-fmt {WEAK}")
    assert sum(cards(practice, "fi-fmt b.txt", "reserves").values()) == 10


def test_a_list_that_cannot_be_bettered_is_left_alone(practice):
    done = practice(f"fi-build --tune -n 500 --seed 1 {RIVAL} --keep 'cost>=0' {WEAK} -o b.txt")
    assert "no change is better than chance" in done.stderr
    assert cards(practice, "fi-fmt b.txt") == cards(practice, f"fi-fmt {WEAK}")


@pytest.mark.parametrize("name", ["rivals", "singleton"])
def test_a_partial_list_is_tuned_around_its_cards_in_any_format(practice, name):
    practice(f"echo '1 Amber Silo' | fi-build -q -f {name} --tune -n 1500 --seed 1 - -o b.txt && fi-validate b.txt")
    assert "Amber Silo" in cards(practice, "fi-fmt b.txt")


def test_suggested_swaps_are_legal_and_gain_what_they_say(practice):
    names = [json.loads(line)["name"] for line in practice("fi-cards --json").stdout.splitlines()]
    practice.write("pile.txt", "".join(f"1 {card}\n" for card in random.Random(2).sample(names, 70)))
    practice("head -30 pile.txt >a.txt; cp a.txt all.txt")
    advice = practice.json("fi-build --suggest a.txt --pool pile.txt --against a.txt -n 15000 --json --seed 1",
                           "suggestions")
    gains = [swap["gain"]["mean"] for swap in advice["swaps"]]
    assert len(gains) >= 2 and gains == sorted(gains, reverse=True)
    for swap in advice["swaps"]:
        edit = f'fi-build --pool pile.txt --remove "1 {swap["out"]}" --add "1 {swap["in"]}"'
        practice(f"{edit} --in-place all.txt && {edit} a.txt -o one.txt")
        assert swap["gain"]["low"] > 0
        assert win_rate(practice, "one.txt", "a.txt", 1500) == pytest.approx(swap["win_rate"]["mean"], abs=0.05)
        solo = json.loads(practice("fi-stats one.txt --simulate --games 20000 --seed 9 --json").stdout)["simulation"]
        for figure in "stalled_turns", "capped_win_turn":
            assert solo[figure]["mean"] == pytest.approx(swap[figure]["mean"], abs=0.08)


def test_a_game_without_weights_is_advised_on_by_solo_games(sh):
    own_set(sh, action("A Pinprick", "TTT", "Deal 1 to a ship."),
            {"name": "Giant", "type": "ship", "cost": "", "income": "T", "weapons": 12, "durability": 30, "text": ""})
    sh("cp $ROOT/cards/games/future-invaders/game.yaml own")
    sh("cp start.txt a.txt; echo '2 A Pinprick' >>a.txt")
    advice = sh.json("fi-build --suggest --json --seed 1 a.txt", "suggestions")
    assert "duels" not in advice and advice["swaps"][0]["in"] == "Giant"
    assert advice["swaps"][0]["capped_win_turn"]["high"] < advice["before"]["capped_win_turn"]["low"]
    assert "Turn of the win" in sh("fi-build --suggest a.txt").stdout


@pytest.mark.parametrize("speed", ["aggro", "control"])
def test_advice_takes_the_lists_own_speed(practice, speed):
    practice(f"fi-build -q --seed 1 --speed {speed} -o a.txt")
    suggest = f"fi-build --suggest -n 100 --json {RIVAL} a.txt"
    assert practice.json(suggest, "suggestions")["duels"]["speed"] == speed
    assert practice.json(f"{suggest} --speed midrange", "suggestions")["duels"]["speed"] == "midrange"


def test_the_advice_can_be_pasted_into_a_shell(sh):
    own_set(sh, action("A Pinprick", "TTT", "Deal 1 to a ship."),
            {"name": 'The "$Giant"', "type": "ship", "cost": "", "weapons": 12, "durability": 30, "text": ""})
    sh("cp start.txt a.txt; echo '2 A Pinprick' >>a.txt")
    advice = sh("fi-build --suggest a.txt -n 4000 --against a.txt --seed 1").stderr.split("first swap, use ")[1]
    assert 'The "$Giant"' in sh(f"fi-build a.txt {advice}").stdout


def test_advice_from_a_drafts_rest_is_a_swap_that_the_draft_takes(practice):
    practice("fi-draft new d.json --players 2 --bots 1 --seed 1 && (seq 80; seq 80) | fi-draft play d.json")
    practice("fi-draft export d.json --seat 1 --build -o a.txt")
    practice("fi-draft result d.json --winner 2")
    advice = practice.json("fi-build --suggest a.txt --draft d.json --seat 1 -n 12000 --seed 1 --json", "suggestions")
    swap = advice["swaps"][0]
    practice(f'fi-swap --draft d.json --seat 1 a.txt --out "{swap["out"]}" --in "{swap["in"]}" --in-place')


def test_advice_does_not_give_away_packets_to_come(practice):
    practice("fi-draft new d.json --players 2 --mode packet --seed 1")
    assert "still to come" in practice(f"fi-build --suggest {WEAK} --draft d.json", status=2).stderr


def test_plans_use_the_reserves_and_gain_what_they_say(practice):
    practice(f"mkdir field; cp {BUILT}/pirate-aggro.txt field/a.txt; cp {BUILT}/organic-control.txt field/b.txt")
    practice(f"fi-build {BUILT}/terran-midrange.txt --against field --plans p.yaml -n 10000 --seed 1 -o a.txt")
    practice("fi-validate a.txt && fi-swap a.txt --plans p.yaml --check")
    assert sum(cards(practice, "fi-fmt a.txt", "reserves").values()) == 10
    assert cards(practice, "fi-fmt a.txt") == cards(practice, f"fi-fmt {BUILT}/terran-midrange.txt")
    plans = yaml.safe_load(practice.read("p.yaml"))["plans"]
    assert list(plans) == ["a", "b"]
    for name, plan in plans.items():
        practice(f"fi-swap a.txt --plans p.yaml --plan {name} -o swapped.txt")
        said = float(plan["note"].split("wins ")[-1].split("%")[0]) / 100
        assert win_rate(practice, "swapped.txt", f"field/{name}.txt", 1000) == pytest.approx(said, abs=0.07)
        assert said > win_rate(practice, "a.txt", f"field/{name}.txt") + 0.1


def test_reserves_are_for_the_matchup_that_is_lost(sh):
    """Only one opponent is beaten by hitting structures, and no rating would choose that card."""
    fort = {"name": "Fort", "type": "structure", "cost": "", "income": "T", "durability": 60,
            "text": "As your turn opens, deal 6 to the base opposite."}
    own_set(sh, fort, action("Wrecker", "", "Destroy a structure."), action("Shot", "", "Deal 6 to a ship."),
            action("A Pinprick", "TTT", "Deal 1 to a ship."))
    sh("mkdir field; cp start.txt a.txt; echo '2 A Pinprick' >>a.txt; cp start.txt field/forts.txt")
    sh("echo '2 Fort' >>field/forts.txt; echo '30 Plain a' >field/easy.txt")
    build = "fi-build -q a.txt --reserves 2 --only type:action --seed 1"
    assert cards(sh, build, "reserves") == {"Shot": 2}
    assert cards(sh, f"{build} --against field -n 12000", "reserves") == {"Wrecker": 2}


@pytest.mark.parametrize("options, words", [
    ("--tune --keep 'Diesel Barje'", 'did you mean "Diesel Barge"'),
    ("--tune --keep 'Belt Storm'", "--add puts it in"),
    ("--tune --against none.txt", "none.txt"),
    ("--plans none/p.yaml", "cannot write"),
    ("--plans a.txt", "would replace a.txt"),
    ("--plans b.txt -o b.txt", "would replace b.txt"),
    ("--plans field/x.txt --against field", "would replace field/x.txt"),
])
def test_a_mistake_is_told_and_changes_nothing(practice, options, words):
    practice(f"mkdir field; cp {WEAK} a.txt; cp a.txt field/x.txt")
    assert words in practice(f"fi-build -n 100 a.txt {options}", status=2).stderr
    practice(f"cmp a.txt {WEAK} && cmp field/x.txt {WEAK} && test ! -e b.txt")


@pytest.mark.parametrize("factions", ["terran,pirate", "organic,pirate", "terran,organic,invader"])
def test_every_named_faction_gets_its_share(practice, factions):
    for seed in range(4):
        practice(f"fi-build -q --factions {factions} --seed {seed} -o a.txt")
        shares = json.loads(practice("fi-validate --json a.txt").stdout)["factions"]
        assert min(shares[name] for name in factions.split(",")) >= 20 // len(factions.split(","))


def test_an_opponent_that_is_no_arsenal_is_left_out_and_an_illegal_one_is_named(practice):
    practice(f"mkdir field; cp {BUILT}/pirate-aggro.txt field/fine.txt; echo '3 Tin Skiff' >field/few.txt")
    practice("echo '30 Tin Cutter' >field/many.txt; touch field/none.txt")
    done = practice(f"fi-build --suggest -n 100 --json --against field {WEAK}", status=2)
    assert json.loads(done.stdout)["duels"]["opponents"] == ["fine", "many"]
    assert "few.txt is left out" in done.stderr and "many.txt is not legal" in done.stderr


def test_reserves_can_be_chosen_afresh(practice):
    old, new = (cards(practice, f"fi-build -q --seed 1 {WEAK} {more}", "reserves") for more in ("", "--new-reserves"))
    assert sum(new.values()) == sum(old.values()) and len(new.keys() & old.keys()) < 2
